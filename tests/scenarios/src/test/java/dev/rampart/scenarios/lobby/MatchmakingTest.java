package dev.rampart.scenarios.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.Screen;
import dev.rampart.scenarios.defence.Board;
import java.util.ArrayList;
import java.util.List;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.block.Sign;
import org.bukkit.block.sign.Side;
import org.junit.jupiter.api.Test;

/** The ways into a versus match, and the rating. */
class MatchmakingTest extends VersusScenario {
  @Test
  void friendsGainNoMoreThanTheLimitAndStrikesClearTheBoard() {
    Actor ada = player("Ada");
    Actor bo = player("Bo");
    // Elo's rule, from level ratings: 16, 15, 13 and 12, then what is left of 60.
    for (int points : new int[] {1016, 1031, 1044, 1056, 1060, 1060}) {
      ada.screen().clear();
      meetInQueue(ada, bo);
      bo.run("/td quit");
      ada.awaitLine("Rating: " + points);
    }
    assertThat(chat(ada)).contains("(no change)", "more than 60 points up");
    assertThat(server.consoleAwaiting("td versus top")).endsWith("1. Ada 1060", "2. Bo 940");

    server.console("td strike player Ada");
    server.await(() -> placeholder(bo, "td_rating_top_1_name").equals("Bo"));
    // The way home closes any menu.
    assertHome(ada, bo);
    bo.run("/td top versus");
    server.await(() -> bo.menu().isOpen());
    assertThat(bo.menu().names()).containsExactly("1. Bo", "Your rating: 940");
  }

  @Test
  void challengesAreAnsweredOrExpireAndAreNotRated() {
    Actor ada = player("Ada");
    Actor bo = player("Bo");
    assertThat(ada.run("/td versus challenge Ada").getFirst()).contains("other players");
    ada.run("/td versus challenge Bo");
    assertThat(bo.screen().chat.toString()).contains("/td versus accept Ada");
    bo.run("/td versus decline Ada");
    assertThat(ada.run("/td versus challenge Bo").getFirst()).contains("has just declined");
    bo.run("/td versus challenge Ada");
    ada.awaitLine("The versus offer of Bo has expired");
    assertThat(ada.run("/td versus accept").getFirst()).contains("No such offer");

    ada.run("/td versus");
    ada.menu().click(ada.menu().find("Challenge a player"));
    server.tick();
    ada.menu().click(ada.menu().find("Bo"));
    server.tick();
    bo.run("/td versus accept Ada");
    awaitStart(ada, bo);
    bo.run("/td quit");
    ada.awaitLine("Victory");
    assertHome(ada, bo);

    Actor cy = player("Cy");
    Actor di = player("Di");
    ada.run("/td versus challenge Bo Cy Di");
    assertThat(chat(di)).contains("Ada, Di against Bo, Cy");
    List.of(bo, cy, di).forEach(it -> it.run("/td versus accept"));
    awaitStart(ada, bo, cy, di);
    assertThat(di.sidebar()).contains("Gold: 300", "Your castle: 4 / 4", "Against Bo, Cy");
    assertThat(ratings(ada, bo)).containsOnly("1000");
  }

  @Test
  void pairsStayTogetherAndLeaversLoseThoughTheirSideWins() {
    Actor ada = player("Ada");
    Actor bo = player("Bo");
    Actor cy = player("Cy");
    final Actor di = player("Di");
    cy.run("/td queue versus 2v2");
    ada.run("/td queue versus 2v2 Bo");
    bo.run("/td versus accept Ada");
    server.tick();
    assertThat(bo.run("/td queue").getFirst()).startsWith("You are number 3 of 3");
    assertThat(placeholder(bo, "td_versus_queue_place")).isEqualTo("3");
    assertThat(placeholder(di, "td_versus_queue_2v2")).isEqualTo("3");
    di.run("/td queue versus 2V2");
    List<Board> boards = awaitStart(ada, bo, cy, di);
    assertThat(ada.sidebar()).contains("Against Cy, Di");
    boards.getFirst().use(Board.BASIC, 3, 1);
    assertThat(boards.get(1).gold()).isEqualTo(290);

    bo.run("/td quit");
    ada.awaitLine("New send");
    boards.getFirst().use(SEND);
    ada.menu().shiftClick(0);
    ada.awaitLine("Rating");

    assertThat(ratings(ada, bo, cy, di)).containsExactly("1016", "984", "1000", "1000");
    assertHome(ada, bo, cy, di);
  }

  @Test
  void matchesWaitTheirTurnForAnArenaAndFallThroughAtNoCost() {
    configureVersus("games_max: 1");
    List<String> heard = new ArrayList<>();
    hear(heard, "QueueLeaveEvent", "getPlayer", "getLevel", "getReason");
    Actor ada = player("Ada").op();
    Block sign = server.set(3, 64, 0, "oak_sign");
    ada.lookAt(3.5, 64.5, 0.5).runAwaiting("/td lobby sign versus");
    final Board busy = play("Cy");
    ada.rightClick(sign, BlockFace.WEST);
    server.tick();
    assertThat(List.of(1, 2))
        .map(it -> Screen.plain(((Sign) sign.getState()).getSide(Side.FRONT).line(it)))
        .containsExactly("Versus 1v1", "1 in the queue");
    Actor bo = player("Bo");
    bo.run("/td queue versus");
    bo.awaitLine("Your match starts as soon as an arena is free");
    Actor di = player("Di");
    di.run("/td join yard");

    bo.player().setFallDistance(20);
    busy.quit();
    ada.awaitLine("Bo cannot come just now");
    assertThat(placeholder(di, "td_queue_place")).as("the arena is kept").isEqualTo("1");
    di.run("/td queue leave");
    bo.player().setFallDistance(0);
    bo.awaitLine("Your arena is being built");
    bo.run("/td quit");
    assertThat(chat(ada)).contains("The match is off, since Bo cannot play");
    assertThat(ada.run("/td queue").getFirst()).startsWith("You are number 1 of 1");

    server.console("td close");
    assertThat(bo.run("/td versus practice").getFirst()).contains("closed for maintenance");
    assertHome(ada, bo);
    assertThat(ratings(ada, bo)).containsOnly("1000");
    assertThat(heard)
        .endsWith(
            "QueueLeaveEvent Ada versus.1v1 SERVED",
            "QueueLeaveEvent Bo versus.1v1 SERVED",
            "QueueLeaveEvent Ada versus.1v1 DROPPED");
  }
}
