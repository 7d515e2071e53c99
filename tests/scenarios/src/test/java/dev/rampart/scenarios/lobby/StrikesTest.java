package dev.rampart.scenarios.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Taking scores and players off the boards. */
class StrikesTest extends LobbyScenario {
  @Test
  void aStruckScoreMakesRoomAndCanBePutBack() {
    Actor ada = server.join("Ada");
    win(ada, "yard");
    win(server.join("Bo"), "yard");
    server.await(() -> !placeholder(ada, "td_top_yard_2_name").isEmpty());
    final String first = placeholder(ada, "td_top_yard_1_name");
    String second = placeholder(ada, "td_top_yard_2_name");
    assertThat(server.consoleAwaiting("td strike score yard 3").getFirst())
        .contains("Nobody holds place 3");

    String answer = server.consoleAwaiting("td strike score yard 1").getFirst();
    server.await(() -> placeholder(ada, "td_top_yard_1_name").equals(second));

    assertThat(answer).contains("of " + first + " (yard) is struck");
    server.consoleAwaiting("td unstrike score " + answer.split(" ")[2]);
    server.await(() -> placeholder(ada, "td_top_yard_1_name").equals(first));
  }

  @Test
  void aStruckPlayerIsOnNoBoardAtAnyDifficultyOrWeekEvenAfterACrash() {
    server.write("content/weekly.yml", "levels: [yard]");
    Actor ada = server.join("Ada");
    server.await(() -> placeholder(ada, "td_weekly_level").equals("Yard"));
    List.of("yard:easy", "weekly").forEach(level -> win(ada, level));
    server.await(() -> placeholder(ada, "td_weekly_top_1_name").equals("Ada"));
    ada.quit();

    assertThat(server.consoleAwaiting("td strike player ada").getFirst()).contains("Ada is struck");
    server.await(() -> placeholder(ada, "td_weekly_top_1_name").isEmpty());
    server.crash();
    ada.join();
    win(ada, "yard");

    server.await(() -> placeholder(ada, "td_weekly_level").equals("Yard"));
    for (String level : List.of("yard", "yard:easy", "weekly")) {
      assertThat(server.consoleAwaiting("td top " + level)).noneMatch(it -> it.contains("Ada"));
    }
    assertThat(server.consoleAwaiting("td strike list")).endsWith("All scores of Ada Undo");
    server.consoleAwaiting("td unstrike player Ada");
    for (String board : List.of("td_top_yard", "td_top_yard:easy", "td_weekly_top")) {
      server.await(() -> placeholder(ada, board + "_1_name").equals("Ada"));
    }
  }
}
