package dev.rampart.scenarios.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.scenarios.defence.Board;
import java.util.List;
import org.bukkit.Location;
import org.junit.jupiter.api.Test;

/** A saved game is lost only by its own player's choice. */
class SavedGamesTest extends LobbyScenario {
  @Test
  void quittingCallsOffGamesThatAreStillBeingFetched() {
    Actor ada = interrupt("Ada").op();
    ada.run("/td edit new Keep");
    mark(ada, "floor", 0, 0);
    mark(ada, "floor", 12, 6);
    mark(ada, "spawn", 0, 3);
    mark(ada, "exit", 12, 3);

    for (String command : List.of("/td resume", "/td edit preview", "/td watch yard")) {
      ada.run(command);
      assertThat(ada.run("/td quit")).as(command).containsExactly("That game will not be opened.");
      server.awaitRewards();
      assertThat(Board.isHome(ada)).as(command).isTrue();
    }

    assertThat(resume(ada).gold()).isEqualTo(90);
    assertThat(chat(ada)).doesNotContain("This is a preview");
  }

  @Test
  void aPreviewReplacesNoSavedGameAndFinishesNothing() {
    Actor ada = interrupt("Ada").op();
    server.write("waves/one.yml", "waveEntities: [wave=1:entityType=ZOMBIE:amount=1:speed=20]");
    ada.run("/td edit new Keep");
    mark(ada, "floor", 0, 0);
    mark(ada, "floor", 12, 6);
    mark(ada, "spawn", 0, 3);
    mark(ada, "exit", 12, 3);

    ada.run("/td edit preview one.yml");
    Board preview = arrival(ada);
    ada.run("/td start");
    preview.awaitHome();
    ada.runAwaiting("/td edit save one.yml");
    ada.awaitLine("Saved levels/keep.json");

    Board resumed = resume(ada);
    assertThat(resumed.gold()).isEqualTo(90);
    assertThat(chat(ada)).contains("Victory").doesNotContain("your saved game");
    ada.run("/td start");
    resumed.awaitHome();
    assertThat(placeholder(ada, "td_levels_finished")).isEqualTo("1");
  }

  @Test
  void neitherAnInheritedGameNorTheMoveOfGuestsReplacesOne() {
    Actor ada = interrupt("Ada");
    Actor bo = interrupt("Bo");
    final Board host = Board.join(server, ada, "yard");
    ada.awaitLine("Your first move here");
    ada.run("/td invite Bo");
    bo.run("/td accept Ada");
    Board guest = new Board(server, bo);
    awaitStore(bo);
    guest.use(Board.BASIC, 3, 1);
    guest.use(Board.BASIC, 4, 1);

    server.console("td close");
    ada.player().teleport(server.world().getSpawnLocation());
    host.awaitHome();
    assertThat(ada.run("/td resume")).containsExactly("The arenas are closed for maintenance.");
    server.console("td open");
    assertThat(chat(bo)).contains("This game is not saved");
    guest.quit();

    Board first = resume(ada);
    assertThat(first.gold()).isEqualTo(90);
    first.quit();
    assertThat(resume(bo).gold()).isEqualTo(90);
  }

  @Test
  void aLongGameOutlastsQuittingUntilItIsDiscarded() {
    configure("quit_keeps_minutes: 0");
    Board board = play("Ada");
    board.use(Board.BASIC, 3, 1);

    board.quit();

    assertThat(chat(board.actor)).contains("go back to your game", "Give it up now");
    Board again = resume(board.actor);
    assertThat(again.gold()).isEqualTo(90);
    assertThat(board.actor.run("/td discard").getFirst()).contains("in a game already");
    again.quit();
    board.actor.run("/td discard");
    board.actor.awaitLine("You gave up your saved game");
    board.actor.run("/td resume");
    board.actor.awaitLine("No game is waiting");
  }

  private static void awaitStore(Actor actor) {
    actor.run("/td watch meadow");
    actor.awaitLine("Nobody holds place 1");
  }

  private void mark(Actor actor, String what, int x, int z) {
    actor.moveTo(new Location(server.world(), x + 0.5, 66, z + 1.5));
    actor.lookAt(x + 0.5, 64, z + 0.5).run("/td edit mark " + what);
  }
}
