package dev.rampart.scenarios.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.scenarios.defence.Board;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Waiting for an arena. */
class QueueTest extends LobbyScenario {
  @Test
  void playersSeeTheirPlaceMayLeaveAndAreServedInTurn() {
    List<String> heard = new ArrayList<>();
    hear(heard, "QueueJoinEvent", "getPlayer", "getLevel", "getPlace");
    hear(heard, "QueueLeaveEvent", "getPlayer", "getReason");
    final Board ada = play("Ada");
    Actor bo = queue("Bo");
    Actor cy = queue("Cy");
    Actor di = queue("Di");
    assertThat(chat(di)).contains("number 3 in the queue");
    assertThat(placeholder(di, "td_queue")).isEqualTo("3");

    assertThat(bo.run("/td queue leave")).containsExactly("You left the queue.");
    server.tick();
    assertThat(di.screen().actionBar()).isEqualTo("Number 2 in the queue for Yard");
    assertThat(di.run("/td queue").getFirst()).startsWith("You are number 2 of 2");
    assertThat(List.of(bo, cy, di))
        .map(it -> placeholder(it, "td_queue_place"))
        .containsExactly("0", "1", "2");

    ada.actor.run("/td quit");
    assertThat(bo.run("/td join yard")).as("the free arena is Cy's").containsExactly(FULL);
    Board board = new Board(server, cy);
    di.quit();
    board.quit();
    new Board(server, bo);

    assertThat(placeholder(bo, "td_queue")).isEqualTo("0");
    assertThat(heard)
        .containsExactly(
            "QueueJoinEvent Bo yard 1",
            "QueueJoinEvent Cy yard 2",
            "QueueJoinEvent Di yard 3",
            "QueueLeaveEvent Bo LEFT",
            "QueueJoinEvent Bo yard 3",
            "QueueLeaveEvent Cy SERVED",
            "QueueLeaveEvent Di LEFT",
            "QueueLeaveEvent Bo SERVED");
  }

  @Test
  void anArenaIsKeptForOneWhoCannotComeButNotForEver() {
    configure("games_max: 1, queue_turn_seconds: 3");
    Board ada = play("Ada");
    Actor bo = queue("Bo");
    Actor cy = queue("Cy");
    List.of(bo, cy).forEach(it -> it.player().setFallDistance(20));

    ada.quit();
    assertThat(chat(bo)).contains("kept for you for 3 seconds", "while falling");
    assertThat(chat(cy)).doesNotContain("kept for you");
    cy.awaitLine("An arena is free");
    cy.player().setFallDistance(0);

    new Board(server, cy);
    assertThat(chat(bo)).contains("no longer in the queue");
    assertThat(Board.isHome(bo)).isTrue();
  }

  @Test
  void resumedAndWatchedGamesWaitLikeAnyOther() {
    Actor cy = server.join("Cy");
    win(cy, "yard");
    Actor bo = interrupt("Bo");
    final Board ada = play("Ada");
    bo.run("/td resume");
    bo.awaitLine("Or just wait: you are number 1");
    cy.run("/td watch yard");
    cy.awaitLine("Or just wait: you are number 2");

    ada.actor.run("/td quit");
    Board resumed = arrival(bo);
    assertThat(resumed.gold()).isEqualTo(90);
    assertThat(placeholder(cy, "td_queue_place")).isEqualTo("1");
    resumed.quit();
    cy.awaitLine("This is a recording of Cy");
  }

  @Test
  void theQueueHasALimitAndAnotherWishKeepsThePlace() {
    configure("games_max: 1, queue_max: 2");
    final Board ada = play("Ada");
    Actor bo = queue("Bo");
    Actor cy = queue("Cy");
    Actor di = server.join("Di");
    assertThat(di.run("/td join yard")).containsExactly(FULL);
    assertThat(di.run("/td queue").getFirst()).contains("not in the queue");

    bo.run("/td join yard:hard");
    server.write("levels/yard.json", Board.yard(700, "wave=1:entityType=ZOMBIE"));
    di.op().run("/rampart reload");
    di.awaitLine("Reloaded");
    ada.quit();

    assertThat(new Board(server, bo).gold()).as("as it is now").isGreaterThan(100);
    assertThat(placeholder(bo, "td_level")).isEqualTo("yard:hard");
    assertThat(cy.run("/td quit")).containsExactly("You left the queue.");
  }

  private Actor queue(String name) {
    Actor actor = server.join(name);
    assertThat(actor.run("/td join yard")).containsExactly(FULL);
    server.tick();
    return actor;
  }
}
