package dev.rampart.scenarios.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.Folders;
import dev.rampart.driver.Screen;
import dev.rampart.scenarios.defence.Board;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import net.milkbowl.vault.economy.Economy;
import net.milkbowl.vault.economy.EconomyResponse;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RewardsTest extends CampaignScenario {
  /** Each level's reward is one item. */
  @BeforeEach
  void writeLevels() {
    String level =
        """
        {"levels": [{"map": "a.json", "rewards": ["/rampart give {player} void_ingot"],
                     "victory": "%s", "victory_value": 20, "repeat_rewards": %s}]}
        """;
    server.write("campaigns/once/campaign.json", level.formatted("defend", false));
    server.write("campaigns/again/campaign.json", level.formatted("defend", true));
    server.write("campaigns/free/campaign.json", level.formatted("free", false));
    for (String campaign : List.of("once", "again", "free")) {
      server.write("campaigns/" + campaign + "/a.json", MAP);
    }
  }

  @ParameterizedTest
  @CsvSource({"once/a, 1", "again/a, 2"})
  void commandsRunAtHomeForTheFirstWinOrForEach(String level, int count) {
    Actor alice = server.join("Alice");
    win(alice, level);
    assertThat(rewardCount(alice)).isEqualTo(1);
    assertThat(alice.screen().messages()).noneMatch(line -> line.contains("during your game"));

    server.restart();
    alice.join();
    win(alice, level);

    assertThat(rewardCount(alice)).isEqualTo(count);
  }

  @Test
  void rewardsOutlastStoppingTheServerBeforeTheWinnerIsHome() {
    lingerAfterGames(60);
    Actor alice = server.join("Alice");
    enter(alice, "once/a");
    alice.run("/td start");
    server.tick(40);
    assertThat(Screen.plain(alice.screen().titles)).contains("Victory!");

    server.restart();
    alice.join();

    assertThat(rewardCount(alice)).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"td cheat Alice", "td setwave 1 Alice"})
  void assistedGamesEarnNothingAndUseNothingUp(String command) {
    Actor alice = server.join("Alice");
    enter(alice, "once/a");
    server.console(command);
    finish(alice);
    assertThat(rewardCount(alice)).isZero();

    win(alice, "once/a");
    assertThat(rewardCount(alice)).isEqualTo(1);
  }

  @Test
  void freePlayEarnsNothing() {
    Actor alice = server.join("Alice");
    enter(alice, "free/a");
    alice.run("/td quit");
    assertThat(rewardCount(alice)).isZero();
  }

  @Test
  void teammatesEarnThemAndSpectatorsDoNot() {
    Actor alice = server.join("Alice");
    Actor bo = server.join("Bo");
    Actor cy = server.join("Cy");
    enter(alice, "once/a");
    alice.run("/td invite Bo");
    bo.run("/td accept Alice");
    cy.run("/td spectate Alice");
    server.tickUntil(40, () -> !bo.sidebar().isEmpty() && !cy.sidebar().isEmpty());
    new Board(server, bo).use(Board.BASIC, 3, 1);

    finish(alice);

    assertThat(Stream.of(alice, bo, cy).map(this::rewardCount)).containsExactly(1, 1, 0);
  }

  @Test
  void moneyIsPaidForTheFirstWinOnly() {
    List<Double> paid = new ArrayList<>();
    Economy economy =
        (player, amount) -> {
          paid.add(amount);
          return new EconomyResponse(amount, amount, EconomyResponse.ResponseType.SUCCESS, null);
        };
    server.neighbours().addEconomy(economy);
    Actor alice = server.join("Alice");
    win(alice, "north/gate", "north/keep", "north/keep");
    server.awaitRewards();

    assertThat(paid).containsExactly(25.0);
  }

  @Test
  void moneyThatNoEconomyPaysIsLogged() {
    Actor alice = server.join("Alice");
    win(alice, "north/gate", "north/keep");
    server.awaitRewards();

    assertThat(server.log().warnings()).anyMatch(it -> it.contains("not paid a reward of 25"));
    assertThat(alice.screen().messages())
        .noneMatch(it -> it.contains("You received"))
        .anyMatch(it -> it.contains("waiting for the server to have an economy"));
  }

  @Test
  void rewardsArriveEvenIfTheirLevelHasGone() {
    lingerAfterGames(60);
    Actor alice = server.join("Alice");
    enter(alice, "once/a");
    alice.run("/td start");
    server.tick(40);
    server.stop();

    server.write("campaigns/once/a.json", "{");
    Folders.delete(server.dataFolder().resolve("last-valid-files.json"));
    server.log().allowError("campaigns/once");
    alice.join();

    assertThat(rewardCount(alice)).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aCrashAfterTheWinNeitherLosesNorDoublesThem(boolean areSavesLost) {
    Actor alice = server.join("Alice");
    server.failSaves(areSavesLost);
    win(alice, "once/a");
    assertThat(rewardCount(alice)).isEqualTo(1);

    server.crash();
    alice.join();
    assertThat(rewardCount(alice)).isEqualTo(1);
    win(alice, "once/a");

    assertThat(rewardCount(alice)).isEqualTo(1);
  }

  @Test
  void aNameWithASpaceEarnsThemToo() {
    Actor bea = server.join("Bea");
    Actor beaLou = server.join("Bea Lou");
    win(beaLou, "once/a");

    assertThat(Stream.of(beaLou, bea).map(this::rewardCount)).containsExactly(1, 0);
    assertThat(beaLou.screen().messages()).anyMatch(it -> it.contains("You received the rewards"));
  }

  @Test
  void thoseThatCanNeverWorkAreNamedAndSkipped() {
    server.write(
        "campaigns/once/campaign.json",
        """
        {"levels": [{"map": "a.json", "victory": "defend", "victory_value": 20, "reward_money": -1,
          "rewards": ["rampart give {player} vod_ingot", "rampart give {player} void_ingot 0",
                      "rampart gve {player} void_ingot", "say a\\nop b", "pay %player% 5",
                      "job addxp {player}", "give {player} diamond"]}]}
        """);
    Actor alice = server.join("Alice");
    win(alice, "once/a");

    assertThat(rewardCount(alice)).isEqualTo(1);
    assertThat(server.consoleAwaiting("rampart rewards")).containsExactly("No reward is waiting.");
    assertThat(String.join("\n", server.log().warnings()))
        .contains(
            "levels[0].reward_money: must be from 0",
            "rewards[0]: unknown item `vod_ingot`",
            "rewards[1]: the amount must be from 1",
            "rewards[2]: unknown command `gve`",
            "rewards[3]: a command is one line",
            "rewards[4]: only {player} becomes",
            "rewards[5]: expected /job addxp");
  }

  @Test
  void misspeltVanillaItemIsNamedAtTheLoad() {
    server.write(
        "campaigns/once/campaign.json",
        """
        {"levels": [{"map": "a.json", "victory": "defend", "victory_value": 20,
          "rewards": ["give {player} dimond 3", "give {player} diamond[rarity=epic]"]}]}
        """);
    server.write(
        "content/jobs.yml", "extra_rewards: [{level: 2, commands: ['give {player} emerlad']}]");
    server.join("Alice");

    assertThat(String.join("\n", server.log().warnings()))
        .contains(
            "rewards[0]: unknown item `dimond`; did you mean `diamond`?",
            "commands: unknown item `emerlad`; did you mean `emerald`?")
        .doesNotContain("rewards[1]", "skipped");
  }

  /** The first release kept a fact for each reward that waited, and a claim for each granted. */
  @ParameterizedTest
  @CsvSource({"due, false, 1", "granted, true, 1", "due, true, 0", ", true, 0"})
  void whatTheFirstReleaseOwedIsPaidAndWhatItPaidIsNot(String stage, boolean isClaimed, int count) {
    String key = "\"td.owed.once/a.first\"";
    UUID id = new UUID(0, 1);
    server.write(
        "pending-writes.jsonl",
        """
        {"version":2,"batch":{"writer":"w","number":1,"writes":[],"rescue":{"player":{\
        "player":"%s","dossier":{"name":{"stamp":1,"value":"Alice"},"counters":{},\
        "facts":{%s:{"stamp":1,"value":%s}},"claims":{%s}}}}}}
        """
            .formatted(
                id,
                key,
                stage == null ? "null" : "\"" + stage + " once/a\"",
                isClaimed ? key + ":\"token\"" : ""));
    Actor alice = new Actor(server, "Alice", id);
    alice.join();
    assertThat(rewardCount(alice)).isEqualTo(count);

    win(alice, "once/a");

    assertThat(rewardCount(alice)).isEqualTo(count);
  }

  private void win(Actor actor, String... levels) {
    for (String level : levels) {
      enter(actor, level);
      finish(actor);
    }
  }

  private int rewardCount(Actor actor) {
    server.awaitRewards();
    return actor.count(item -> true);
  }
}
