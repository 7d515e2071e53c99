package dev.rampart.scenarios.defence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.scenarios.Scenario;
import org.bukkit.entity.Player;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** It is noon for whoever is in the arenas' world, and for nobody else. */
class ArenaTimeTest extends Scenario {
  private static final long NOON = 6000;
  private static final long MIDNIGHT = 18_000;

  private Actor ada;

  @BeforeEach
  void joinAtMidnight() {
    Board.writeYard(server, 100, "wave=1:entityType=ZOMBIE");
    ada = server.join("Ada");
    server.world().setTime(MIDNIGHT);
  }

  @Test
  void otherWorldsKeepTheirTime() {
    server.disablePlugin();
    server.enablePlugin();
    server.tick();
    Board.join(server, ada, "yard");

    assertThat(server.world().getTime()).isEqualTo(MIDNIGHT);
    assertThat(ada.player().getPlayerTime()).isEqualTo(NOON);
  }

  @Test
  void leavingBringsBackTheWorldsTime() {
    Board.join(server, ada, "yard");
    ada.run("/td quit");

    assertThat(ada.player().getPlayerTime()).isEqualTo(MIDNIGHT);
  }

  @Test
  void soDoesDying() {
    Board.join(server, ada, "yard");
    ada.die();
    ada.respawn();

    assertThat(ada.player().getPlayerTime()).isEqualTo(MIDNIGHT);
  }

  @Test
  void soDoesStoppingThePlugin() {
    Board.join(server, ada, "yard");
    server.disablePlugin();

    assertThat(ada.player().getPlayerTime()).isEqualTo(MIDNIGHT);
  }

  @Test
  void timeThatAnotherPluginGaveThePlayerComesBack() {
    ada.player().setPlayerTime(1000, false);
    Board.join(server, ada, "yard");
    assertThat(ada.player().getPlayerTime()).isEqualTo(NOON);
    ada.run("/td quit");

    assertThat(ada.player().getPlayerTime()).isEqualTo(1000);
  }

  @Test
  void visitorsSeeNoonToo() {
    Actor guest = new Actor(server, "Guest").permit("rampart.td.visit", true);
    guest.join();
    Player visitor = guest.player();
    visitor.teleport(server.bukkit().getWorld(Board.WORLD).getSpawnLocation());
    assertThat(visitor.getPlayerTime()).isEqualTo(NOON);

    server.disablePlugin();
    assertThat(visitor.getPlayerTime()).isEqualTo(MIDNIGHT);
    server.enablePlugin();
    assertThat(visitor.getPlayerTime()).isEqualTo(NOON);

    visitor.teleport(server.world().getSpawnLocation());
    assertThat(visitor.getPlayerTime()).isEqualTo(MIDNIGHT);
  }
}
