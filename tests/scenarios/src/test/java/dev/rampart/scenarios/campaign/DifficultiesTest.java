package dev.rampart.scenarios.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.LookUps;
import dev.rampart.scenarios.defence.Board;
import org.bukkit.Material;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DifficultiesTest extends CampaignScenario {
  @Test
  void theMenuStartsHardWhichHasItsOwnMedalAndTopTen() {
    server.write(
        "content/difficulties.yml", "hard: {factors: {enemy_health: 3, castle_health: 0.25}}");
    Actor alice = server.join("Alice");
    alice.run("/campaign north");
    choose(alice, "Difficulty: Normal");
    assertThat(lore(alice, "Difficulty: Hard")).contains("Enemies' health: 300%", "Click for Easy");
    choose(alice, "The Gate (Hard)");

    assertThat(new Board(server, alice).line("Castle: ")).isEqualTo("5 / 5");
    assertThat(alice.sidebar()).anyMatch(line -> line.contains("❤ 9"));
    assertThat(placeholder(alice, "td_level")).isEqualTo("north/gate:hard");
    finish(alice);
    assertThat(String.join("\n", alice.screen().messages()))
        .containsSubsequence("gold medal of The Gate (Hard)", "Now open: The Keep (Hard)");

    server.restart();
    alice.join();
    alice.run("/campaign");
    assertThat(lore(alice, "North")).contains("1 of 2 levels finished", "Medals: 1 of 6");
    choose(alice, "North");
    assertThat(lore(alice, "The Gate")).contains("Normal: ○ no medal", "Hard: ● gold medal");
    assertThat(lore(alice, "The Keep")).doesNotContain("Locked");
    choose(alice, "Top ten");
    choose(alice, "Difficulty: Normal");
    choose(alice, "The Gate (Hard)");
    server.await(() -> alice.menu().title().equals("Top ten: The Gate (Hard)"));
    assertThat(lore(alice, "1. Alice")).contains("Castle health: 5");
    assertThat(placeholder(alice, "td_top_north/gate:hard_1_name")).isEqualTo("Alice");
    assertThat(placeholder(alice, "td_top_north/gate_1_name")).isEmpty();
    assertThat(placeholder(alice, "campaign_north_medals_hard")).isEqualTo("1");
  }

  @Test
  void whatWasStoredBeforeDifficultiesIsNormal() {
    Actor alice = server.join("Alice");
    // A store that stops with writes waiting starts the file afresh.
    server.stop();
    server.write(
        "pending-writes.jsonl",
        """
        {"version":1,"batch":{"writer":"old","number":1,"writes":[\
        {"stamp":1,"write":{"add":{"player":"%1$s","key":"td.finished.north/gate","amount":1}}},\
        {"stamp":2,"write":{"score":{"replay":"{}","score":{"id":"abc","level":"north/gate",\
        "players":[["%1$s","Alice"]],"won":true,"wave":1,"castle_health":20,"ticks":20,\
        "time_ms":1}}}}]}}
        """
            .formatted(alice.player().getUniqueId()));
    alice.join();

    alice.run("/td join");
    assertThat(lore(alice, "The Gate")).contains("Easy: ○", "Normal: ● silver medal", "Hard: ○");
    server.await(() -> placeholder(alice, "td_top_north/gate_1_name").equals("Alice"));
    alice.run("/td top north/gate:normal");
    server.await(() -> alice.menu().title().equals("Top ten: The Gate"));
  }

  @Test
  void easyAndAssistedGamesOpenTheNextLevelButCountForLess() {
    Actor alice = server.join("Alice");
    assertThat(alice.complete("/td join north/gate:"))
        .containsExactly("north/gate:easy", "north/gate:hard");
    assertThat(alice.run("/td join north/gate:esy").getFirst()).contains("mean north/gate:easy?");
    enter(alice, "north/gate:easy");
    finish(alice);
    assertThat(alice.screen().messages()).contains("Try it on Normal");
    assertThat(placeholder(alice, "td_levels_finished")).isEqualTo("0");

    enter(alice, "north/keep:hard");
    server.console("td cheat Alice");
    finish(alice);

    assertThat(placeholder(alice, "td_levels_finished")).isEqualTo("1");
    assertThat(placeholder(alice, "td_medals")).isEqualTo("1");
    assertThat(placeholder(alice, "td_medals_easy")).isEqualTo("1");
  }

  @ParameterizedTest
  @CsvSource({"false, true, 1", "true, true, 2", "true, false, 1"})
  void firstWinsPayOnceUnlessTheLevelSaysOtherwise(boolean each, boolean easyPays, int count) {
    server.write("content/difficulties.yml", "easy: {rewards: %s}".formatted(easyPays));
    server.write("campaigns/paid/a.json", MAP);
    server.write(
        "campaigns/paid/campaign.json",
        """
        {"levels": [{"map": "a.json", "rewards": ["give {player} diamond"], "victory": "defend",
                     "victory_value": 20, "rewards_per_difficulty": %s}]}
        """
            .formatted(each));
    Actor alice = server.join("Alice");

    for (String level : new String[] {"paid/a:easy", "paid/a:hard", "paid/a:hard"}) {
      enter(alice, level);
      finish(alice);
    }
    server.await(() -> alice.count(Material.DIAMOND) >= count);
    server.restart();
    alice.join();

    assertThat(alice.count(Material.DIAMOND)).isEqualTo(count);
    assertThat(alice.runAwaiting("/rampart rewards")).noneMatch(line -> line.contains("iamond"));
  }

  private String placeholder(Actor actor, String key) {
    return new LookUps(server).placeholder(actor, key);
  }
}
