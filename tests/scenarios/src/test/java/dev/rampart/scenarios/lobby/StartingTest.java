package dev.rampart.scenarios.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.LookUps;
import dev.rampart.scenarios.defence.Board;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What the console and other plugins can start, read and hear. */
class StartingTest extends LobbyScenario {
  @Test
  void theConsoleStartsAGameForAPlayerWhoMayNotTypeIt() {
    Actor ada = server.join("Ada").permit("rampart.td.join", false);
    Actor bo = server.join("Bo");
    assertThat(placeholder(ada, "td_games")).isEqualTo("0");
    assertThat(bo.run("/td join yard Ada").getFirst()).contains("rampart.td.join.others");
    assertThat(server.console("td join frontier/level2 Ada").getFirst())
        .contains("Ada cannot start", "locked");

    assertThat(server.console("td join yard Ada")).containsExactly("Ada is starting Yard.");
    new Board(server, ada);
    assertThat(server.console("td join yard Bo").getFirst()).contains("Bo waits in the queue");
    server.tick();

    Map.of(
            "td_games",
            "1",
            "td_players",
            "1",
            "td_players_yard",
            "1",
            "td_players_meadow",
            "0",
            "td_arenas_free",
            "0",
            "td_queue",
            "1",
            "td_closed",
            "false")
        .forEach((key, value) -> assertThat(placeholder(bo, key)).as(key).isEqualTo(value));
  }

  @Test
  void playerWhoMayNotTypeJoinResumesTheirSavedGame() {
    Actor ada = interrupt("Ada").permit("rampart.td.join", false);

    assertThat(resume(ada).gold()).isEqualTo(90);
  }

  @Test
  void aPluginStartsAGameAndLearnsWhatCameOfIt() {
    Actor ada = server.join("Ada");
    assertThat(start(ada, "nowhere")).isEqualTo("UNKNOWN_LEVEL");
    assertThat(start(ada, "yard")).isEqualTo("STARTED");
    new Board(server, ada);
    assertThat(start(ada, "yard")).isEqualTo("REFUSED");
    assertThat(start(server.join("Bo"), "yard")).isEqualTo("QUEUED");
  }

  @Test
  void pluginsHearOfStartsPausesResumedGamesAndNewMedals() {
    List<String> heard = new ArrayList<>();
    hear(heard, "GameStartEvent");
    hear(heard, "GameResumeEvent");
    hear(heard, "GamePauseEvent", "isPaused");
    hear(heard, "MedalEarnEvent", "getPlayer", "getLevel", "getDifficulty");

    Board board = resume(interrupt("Ada"));
    List.of("/td pause", "/td pause", "/td start").forEach(board.actor::run);
    board.awaitHome();
    win(board.actor, "yard");

    assertThat(heard)
        .containsExactly(
            "GameStartEvent",
            "GameResumeEvent",
            "GamePauseEvent true",
            "GamePauseEvent false",
            "MedalEarnEvent Ada yard normal",
            "GameStartEvent");
  }

  @Test
  void pluginsHearOfANewWeekAndOfItsFirstFinish() {
    server.write("content/weekly.yml", "levels: [yard]");
    Actor ada = server.join("Ada");
    server.await(() -> placeholder(ada, "td_weekly_level").equals("Yard"));
    List<String> heard = new ArrayList<>();
    hear(heard, "WeeklyStartEvent", "getLevel");
    hear(heard, "WeeklyFinishEvent", "getLevel", "getPlayer");

    server.clock().advance(Duration.ofDays(7));
    server.await(() -> !heard.isEmpty());
    win(ada, "weekly");
    win(ada, "weekly");

    String week = "weekly:" + (server.clock().millis() / 86_400_000 + 3) / 7;
    assertThat(heard)
        .containsExactly("WeeklyStartEvent " + week, "WeeklyFinishEvent " + week + " Ada");
  }

  private String start(Actor actor, String level) {
    return new LookUps(server).startGame(actor, level);
  }
}
