package dev.rampart.scenarios.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.scenarios.defence.Board;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.bukkit.Material;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;

/** Stopping, visiting and closing games, and players who do nothing. */
class ModerationTest extends LobbyScenario {
  @Test
  void aStopRestoresEveryoneAndLeavesNothingToResume() {
    Board ada = play("Ada");
    ada.use(Board.BASIC, 3, 1);
    Actor bo = server.join("Bo").give(new ItemStack(Material.APPLE));
    ada.actor.run("/td invite Bo");
    bo.run("/td accept Ada");
    new Board(server, bo).use(Board.BASIC, 4, 1);
    assertThat(bo.run("/td stop Ada").getFirst()).contains("rampart.td.stop");

    assertThat(server.console("td stop Bo")).containsExactly("The game of Bo is stopped.");

    for (Actor actor : List.of(ada.actor, bo)) {
      Board.awaitHome(server, actor);
      assertThat(actor.count(item -> true)).isEqualTo(actor.count(Material.APPLE)).isEqualTo(1);
      assertThat(chat(actor)).contains("An admin has stopped your game.");
      assertThat(actor.runAwaiting("/td resume").getFirst()).contains("No game is waiting");
    }
    assertThat(server.entities()).isEmpty();
    assertThat(server.console("td stop Bo")).containsExactly("Bo is not in a game.");
  }

  @Test
  void anAdminListsGamesAndVisitsOneThatHasNoRoom() {
    configure("games_max: 1, spectators_max: 0");
    Board ada = play("Ada");
    ada.actor.run("/td pause");
    server.join("Bo").run("/td join yard");
    Actor admin = server.join("Admin").op();
    assertThat(admin.run("/td spectate Ada")).containsExactly("That game is full.");

    admin.run("/td visit Ada");
    new Board(server, admin);

    assertThat(admin.run("/td games"))
        .containsExactly(
            "Arenas in use: 1 of 1",
            "Ada Yard, paused, wave 0, 0 min, 1 watching Visit Stop",
            "In the queue: Bo");
    assertThat(server.console("td stop Bo")).containsExactly("Bo no longer waits for a game.");
    server.console("td stop Admin");
    Board.awaitHome(server, admin);
    assertThat(Board.isPlaying(server, ada.actor)).isTrue();
  }

  @Test
  void closedArenasStayClosedAcrossARestartAndKeepTheirGames() {
    List<String> heard = new ArrayList<>();
    hear(heard, "MaintenanceEvent", "isClosed");
    Board ada = play("Ada");
    ada.use(Board.BASIC, 3, 1);
    Actor bo = server.join("Bo");
    bo.run("/td join yard");
    String notice = "The arenas are closed for maintenance: New <red>maps";

    server.console("td close New <red>maps");
    assertThat(chat(bo)).contains(notice, "no longer in the queue");
    assertThat(bo.run("/td spectate Ada")).containsExactly(notice);
    server.tick(40);
    assertThat(Board.isPlaying(server, ada.actor)).isTrue();
    server.console("td close now");
    ada.awaitHome();
    assertThat(ada.actor.count(Material.APPLE)).isEqualTo(1);
    assertThat(heard).containsExactly("MaintenanceEvent true");

    server.restart();
    ada.actor.join();
    assertThat(ada.actor.run("/td join yard")).containsExactly(notice);
    ada.actor.screen().clear();
    ada.actor.run("/td resume");
    ada.actor.awaitLine("The arenas are closed");
    Board.join(server, server.join("Admin").op(), "yard").quit();

    server.console("td open");
    assertThat(resume(ada.actor).gold()).isEqualTo(90);
  }

  @Test
  void tenIdleMinutesBeforeTheFirstWaveSendAPlayerHomeWithTheGameAsItStood() {
    Board ada = play("Ada");
    ada.use(Board.BASIC, 3, 1);

    server.tick(9 * 1200 - 40);
    assertThat(chat(ada.actor)).doesNotContain("still there");
    server.tick(1200);
    assertThat(chat(ada.actor)).containsOnlyOnce("sent home in 60 seconds");
    assertThat(Board.isPlaying(server, ada.actor)).isTrue();
    server.tick(100);

    assertThat(Board.isHome(ada.actor)).isTrue();
    assertThat(ada.actor.count(Material.APPLE)).isEqualTo(1);
    assertThat(resume(ada.actor).gold()).isEqualTo(90);
  }

  @Test
  void lookingAroundCountsAsBeingThereAndAPauseDoesNot() {
    configure("idle_minutes: 1");
    server.installPacketEvents();
    Board ada = play("Ada");
    Board bo = play("Bo");
    bo.actor.speak(Locale.FRANCE).run("/td pause");

    server.tick(700);
    assertThat(chat(ada.actor)).contains("sent home in 30 seconds");
    ada.actor.lookAt(0, 0, 0);
    server.tick(600);

    assertThat(Board.isPlaying(server, ada.actor)).isTrue();
    assertThat(Board.isHome(bo.actor)).isTrue();
    assertThat(chat(bo.actor)).contains("Tu n'as rien fait pendant 1 min");
    ada.awaitHome();
  }
}
