package dev.rampart.scenarios.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.LookUps;
import dev.rampart.scenarios.defence.Board;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Nobody gets out of a versus loss, and nobody loses by a slip. */
class FairPlayTest extends VersusScenario {
  @Test
  void leavingInTheCountdownForfeitsAndAStopRightAfterItStillRates() {
    server.write(
        "config.yml",
        "{defence: {countdown_seconds: 30, landscapes: false, blocks_per_tick: 20000},"
            + " modules: {jobs: {enabled: false}}, equipment: {introduction: false}}");
    Actor ada = player("Ada");
    Actor bo = player("Bo");
    meetInQueue(ada, bo);

    bo.player().teleport(server.world().getSpawnLocation());
    assertHome(bo);
    for (String command : List.of("/td join yard", "/td spectate Ada")) {
      assertThat(bo.run(command)).anyMatch(it -> it.contains("Your match is still running"));
    }
    bo.run("/td quit");
    server.tick();
    assertThat(chat(ada)).contains("Forfeited by Bo").doesNotContain("Rating");
    server.restart();

    List.of(ada, bo).forEach(Actor::join);
    assertHome(ada, bo);
    assertThat(ratings(ada, bo)).containsExactly("1016", "984");
    bo.run("/td watch versus");
    bo.awaitLine("Victory for Ada");
  }

  @Test
  void fourWhomOthersQueuePlayToTheEndAndAnEarlyLeaverGainsNothing() {
    Actor ada = player("Ada");
    Actor bo = player("Bo").permit("rampart.td.queue.versus", false);
    Actor cy = player("Cy");
    final Actor di = player("Di");
    ada.run("/td join versus.2v2");
    assertThat(server.console("td join versus.2v2 Bo"))
        .containsExactly("Bo is in the queue for Versus 2v2.");
    assertThat(new LookUps(server).startGame(cy, "versus.2v2")).isEqualTo("QUEUED");
    di.run("/td queue versus 2v2");
    Board board = awaitStart(ada, bo, cy, di).getFirst();
    assertThat(ada.sidebar()).contains("Against Bo, Cy");
    assertThat(new LookUps(server).startGame(cy, "versus")).isEqualTo("REFUSED");

    for (Actor leaver : List.of(di, bo, cy)) {
      leaver.run("/td quit");
      server.tick();
    }
    ada.awaitLine("Rating");

    board.awaitHome();
    assertThat(ratings(ada, di, bo, cy)).containsExactly("1016", "984", "1000", "1000");
    assertHome(ada, bo, cy, di);
  }
}
