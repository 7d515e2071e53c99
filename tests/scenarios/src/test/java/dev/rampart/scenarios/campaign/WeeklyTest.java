package dev.rampart.scenarios.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.LookUps;
import dev.rampart.scenarios.defence.Board;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.bukkit.Material;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The clock starts on a Thursday at noon, in week 2922. */
class WeeklyTest extends CampaignScenario {
  private static final Duration REST_OF_WEEK = Duration.ofDays(3).plusHours(12);
  private static final String SECRET =
      "Games of the weekly challenge cannot be watched until it ends.";

  /** The Keep is locked in its campaign. */
  @BeforeEach
  void writeChallenge() {
    writeTable("north/keep", 3);
  }

  @Test
  void theMenuShowsTheTwistAndStartsTheGameWhichHasItsOwnBoard() {
    Actor alice = join("Alice");
    alice.run("/td join");
    choose(alice, "Weekly challenge: The Keep");
    assertThat(lore(alice, "Weekly challenge: The Keep"))
        .contains("Twist: Rich", "More gold.", "Ends in 3 d 12 h 0 min", "earns a reward");
    choose(alice, "Weekly challenge: The Keep");

    assertThat(new Board(server, alice).gold()).isEqualTo(1500);
    assertThat(alice.screen().messages()).contains("Twist: Rich");
    finish(alice);
    server.await(() -> alice.count(Material.EMERALD) == 1);
    enter(alice, "weekly");
    finish(alice);

    alice.run("/td weekly");
    assertThat(lore(alice, "Weekly challenge")).contains("Finished").doesNotContain("a reward");
    choose(alice, "This week's top ten");
    server.await(() -> alice.menu().title().equals("Top ten: The Keep (Weekly challenge)"));
    assertThat(lore(alice, "1. Alice")).contains("once the challenge ends");
    assertThat(List.of("weekly_top_1_name", "top_north/keep_1_name", "medals", "weekly_days"))
        .map(key -> placeholder(alice, "td_" + key))
        .containsExactly("Alice", "", "0", "3");
    alice.speak(Locale.FRANCE).run("/td weekly");
    assertThat(lore(alice, "Défi de la semaine")).contains("Variante : Rich");
    server.awaitRewards();
    assertThat(alice.count(Material.EMERALD)).isEqualTo(1);
  }

  @Test
  void gamesShareOneSeedAndCannotBeWatchedUntilTheWeekEnds() throws IOException {
    Actor alice = join("Alice").op();
    Actor bo = server.join("Bo").op();
    enter(alice, "weekly");
    assertThat(bo.run("/td spectate Alice")).contains(SECRET);
    List.of("/td list", "/td games").forEach(bo::run);
    assertThat(bo.screen().chat.toString()).doesNotContain("/td spectate", "/td visit");
    assertThat(bo.screen().chat.toString()).contains("/td stop Alice");
    assertThat(alice.run("/td invite Bo")).contains("The weekly challenge is played alone.");
    finish(alice);
    enter(bo, "weekly");
    finish(bo);
    String id = placeholder(alice, "td_last_game");
    assertThat(bo.runAwaiting("/td replay " + id)).contains(SECRET);
    assertThat(server.dataFolder().resolve("replays")).doesNotExist();
    assertThat(bo.runAwaiting("/td watch weekly")).contains(SECRET);

    pass(REST_OF_WEEK);

    assertThat(seedOf(bo, id)).isEqualTo(seedOf(bo, placeholder(bo, "td_last_game")));
  }

  @Test
  void aSavedGameStaysInItsWeekAndIsWatchedOnceThatIsOver() {
    Actor alice = join("Alice");
    Board.join(server, alice, "weekly").use(Board.BASIC, 3, 1);
    alice.quit();
    alice.join();
    alice.run("/td resume");
    server.await(() -> Board.isPlaying(server, alice));
    assertThat(new Board(server, alice).gold()).isEqualTo(1490);
    finish(alice);
    server.await(() -> placeholder(alice, "td_weekly_top_1_name").equals("Alice"));
    Board.join(server, alice, "weekly").use(Board.BASIC, 3, 1);
    alice.quit();

    pass(REST_OF_WEEK);

    alice.join();
    alice.run("/td resume");
    alice.awaitLine("That challenge is over");
    alice.run("/td watch weekly:last");
    alice.awaitLine("This is a recording of Alice");
  }

  @Test
  void changedFilesShowOnlyFromTheNextWeek() {
    Actor alice = join("Alice");
    writeTable("meadow", 2);
    server.write("campaigns/north/campaign.json", "{\"enabled\": false}");
    server.restart();
    alice.join();
    awaitChallenge(alice, "The Keep");
    server.console("rampart reload");
    server.await(() -> server.log().lines().stream().anyMatch(it -> it.contains("eloaded")));

    Board board = Board.join(server, alice, "weekly");
    assertThat(board.gold()).isEqualTo(1500);
    board.quit();
    pass(REST_OF_WEEK);

    awaitChallenge(alice, "Meadow");
    assertThat(Board.join(server, alice, "weekly").gold()).isEqualTo(500);
  }

  @Test
  void gamesEndWithTheWeekAndPlacesArePaidOnce() {
    Board.writeYard(server, 100, "wave=1:entityType=ZOMBIE:amount=1:speed=0");
    writeTable("yard", 1);
    Actor alice = server.join("Alice");
    awaitChallenge(alice, "Yard");
    enter(alice, "weekly");
    alice.run("/td start");
    pass(REST_OF_WEEK.minusMinutes(10));
    alice.awaitLine(".*ends in 10 min");

    pass(Duration.ofMinutes(10));
    alice.awaitLine(".*Your game counts as it stands");
    Board.awaitHome(server, alice);
    server.await(() -> placeholder(alice, "td_weekly_last_top_1_name").equals("Alice"));
    assertThat(placeholder(alice, "td_weekly_top_1_name")).isEmpty();
    assertThat(alice.run("/td join weekly:2922")).anyMatch(line -> line.contains("is over"));

    pass(Duration.ofMinutes(5));
    alice.awaitLine(".*rewards for place 1");
    server.restart();
    alice.join();
    awaitChallenge(alice, "Yard");
    server.awaitRewards();
    assertThat(alice.count(Material.DIAMOND)).isEqualTo(5);
  }

  @Test
  void anEndedWeekStaysEndedWhenTheClockIsSetBack() {
    Actor alice = join("Alice");
    writeTable("meadow", 1);
    server.clock().advance(Duration.ofDays(4));
    server.restart();
    alice.join();
    awaitChallenge(alice, "Meadow");

    server.clock().set(Duration.ofDays(-2));
    server.restart();
    alice.join();

    awaitChallenge(alice, "Meadow");
    assertThat(server.console("td weekly")).anyMatch(line -> line.contains("Ends in 8 d 12 h"));
  }

  @Test
  void itCanBeSwitchedOff() {
    server.write("content/weekly.yml", "enabled: false");
    Actor alice = server.join("Alice");

    for (String command : List.of("/td weekly", "/td join weekly", "/td top weekly")) {
      assertThat(alice.run(command)).contains("There is no weekly challenge on this server.");
    }
    alice.run("/td join");
    assertThat(alice.menu().names()).noneMatch(name -> name.contains("Weekly"));
  }

  /** With one twist, which multiplies the starting gold. */
  private void writeTable(String level, int goldFactor) {
    server.write(
        "content/weekly.yml",
        """
        levels: [%s]
        finish: {rewards: ["give {player} emerald"]}
        places: [{rewards: ["give {player} diamond 5"]}]
        twists:
          rich: {name: Rich, description: More gold., factors: {starting_gold: %d}}
          glass_castle: {enabled: false}
          inheritance: {enabled: false}
          lucky_shots: {enabled: false}
          no_beams: {enabled: false}
          no_refunds: {enabled: false}
          stampede: {enabled: false}
          swarm: {enabled: false}
        """
            .formatted(level, goldFactor));
  }

  private Actor join(String name) {
    Actor actor = server.join(name);
    awaitChallenge(actor, "The Keep");
    return actor;
  }

  private void awaitChallenge(Actor actor, String title) {
    server.await(() -> placeholder(actor, "td_weekly_level").equals(title));
  }

  private void pass(Duration time) {
    server.clock().advance(time);
    server.tick();
  }

  private String seedOf(Actor asker, String id) throws IOException {
    asker.run("/td replay " + id);
    asker.awaitLine("Saved replays/" + id);
    String recording = Files.readString(server.dataFolder().resolve("replays/" + id + ".json"));
    return recording.replaceAll(".*?\"seed\":(\\d+),.*", "$1");
  }

  private String placeholder(Actor actor, String key) {
    return new LookUps(server).placeholder(actor, key);
  }
}
