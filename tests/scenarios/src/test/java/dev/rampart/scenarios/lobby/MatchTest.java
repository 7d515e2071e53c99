package dev.rampart.scenarios.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.Items;
import dev.rampart.driver.Screen;
import dev.rampart.driver.client.Figure;
import dev.rampart.driver.client.Network;
import dev.rampart.scenarios.defence.Board;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.bukkit.Material;
import org.bukkit.entity.EntityType;
import org.junit.jupiter.api.Test;

/** Playing, leaving and watching a versus match. */
class MatchTest extends VersusScenario {
  @Test
  void twoStrangersPlayToTheEndAreRatedAndWatchItAgain() {
    List<String> heard = new ArrayList<>();
    hear(heard, "GameEndEvent");
    hear(heard, "MatchStartEvent");
    hear(heard, "MatchEndEvent", "getOutcome");
    hear(heard, "RatingChangeEvent", "getBefore", "getAfter");
    Actor ada = player("Ada");
    Actor bo = player("Bo");
    List<Board> boards = meetInQueue(ada, bo);
    Board red = boards.getFirst();
    Board blue = boards.getLast();
    assertThat(chat(bo)).contains("A rated match against Ada", "Use the horn");
    assertThat(bo.run("/td send zombie")).containsExactly("That send unlocks in 3 s.");
    assertThat(bo.run("/td pause").getFirst()).contains("cannot be paused");
    assertThat(bo.run("/td speed 2").getFirst()).contains("cannot be paused or sped up");
    assertThat(server.console("td cheat Bo")).containsExactly("That cannot be done in versus.");

    assertThat(blue.use(Board.BASIC, 3, 1)).containsExactly("Aim at your own board.");
    blue.use(Board.BASIC, 3, BLUE_ROW + 1);
    assertThat(List.of(red.gold(), blue.gold())).containsExactly(150, 140);
    Material bare = red.floor(5, 1).getType();
    assertThat(red.floor(3, BLUE_ROW + 1).getType()).isNotEqualTo(bare);
    assertThat(red.floor(3, 1).getType()).isEqualTo(bare);

    blue.use(SEND);
    assertThat(Items.lore(bo.menu().item(1)).toString())
        .contains("Cost: 25 gold", "Income: +2 every 10 s", "Unlocks 1:30");
    bo.awaitLine("New send");
    assertThat(bo.menu().item(0).getType()).isEqualTo(Material.ZOMBIE_SPAWN_EGG);
    bo.menu().click(0);
    server.tick(6);
    assertThat(bo.sidebar()).contains("Gold: 130", "Income: +21 every 10 s");
    assertThat(ada.sidebar()).contains("Their income: +21", "Enemies on your board: 1");
    assertThat(red.all(EntityType.ZOMBIE))
        .singleElement()
        .matches(it -> it.getLocation().getZ() < red.floor(0, BLUE_ROW).getZ());
    server.tickUntil(200, () -> bo.sidebar().contains("Their castle: 1 / 2"));
    bo.menu().click(0);
    bo.awaitLine("Rating: 1016 \\(\\+16\\)");

    assertThat(chat(ada)).contains("Defeat. The castle of Ada has fallen.", "Rating: 984 (-16)");
    assertThat(Screen.plain(bo.screen().titles)).contains("Victory!");
    assertHome(ada, bo);
    watchAgain(ada);
    assertThat(heard)
        .containsExactly(
            "MatchStartEvent",
            "MatchEndEvent BLUE_WON",
            "RatingChangeEvent 1000 984",
            "RatingChangeEvent 1000 1016");
  }

  private void watchAgain(Actor ada) {
    String id = placeholder(ada, "td_last_game");
    assertThat(server.consoleAwaiting("td replay " + id).toString()).contains(id);
    assertThat(server.dataFolder().resolve("replays/" + id + ".html")).exists();
    ada.run("/td watch versus");
    ada.awaitLine("This is a recording of Ada, Bo");
    assertThat(ada.sidebar()).contains("North: Ada", "South: Bo");
    ada.awaitLine("Victory for Bo! The castle of Ada has fallen");
    assertHome(ada);
    assertThat(server.entities()).isEmpty();
  }

  @Test
  void lostConnectionsHaveTheirGraceAndNoStopCostsRating() {
    Actor ada = player("Ada");
    Actor bo = player("Bo");
    meetInQueue(ada, bo).getLast().use(Board.BASIC, 3, BLUE_ROW + 1);
    bo.quit();
    server.tick(20);
    assertThat(ada.screen().bossBarNames().toString()).contains("Bo is away, and forfeits in");
    bo.join();
    assertThat(new Board(server, bo).gold()).isEqualTo(140);
    server.tick(GRACE_TICKS);
    assertThat(server.console("td games").toString()).contains("Ada against Bo, playing");

    server.console("td stop Ada");
    assertThat(chat(bo)).contains("You are back in the match", "no rating changes");
    assertHome(ada, bo);
    meetInQueue(ada, bo);
    List.of(ada, bo).forEach(Actor::quit);
    server.tick(GRACE_TICKS + 2);
    List.of(ada, bo).forEach(Actor::join);
    assertHome(ada, bo);
    meetInQueue(ada, bo);
    server.restart();
    List.of(ada, bo).forEach(Actor::join);
    assertHome(ada, bo);
    assertThat(ratings(ada, bo)).containsOnly("1000");

    meetInQueue(ada, bo);
    bo.quit();
    ada.awaitLine("Rating: 1016");
    assertThat(chat(ada)).contains("Victory! Forfeited by Bo.");
    bo.join();
    assertHome(ada, bo);
    assertThat(ratings(bo)).containsExactly("984");
  }

  @Test
  void practiceOnPacketsShowsBothBoardsUpToTheLateWaves() {
    server.write("content/versus.yml", "figures: {late: {from_seconds: 6, waves: 2}}");
    final Network network = server.installPacketEvents();
    Actor ada = player("Ada");
    ada.run("/td join");
    ada.menu().click(ada.menu().find("Versus"));
    server.tick();
    ada.menu().click(ada.menu().find("Practice"));
    server.tick();
    ada.menu().click(ada.menu().find("Even"));
    Board board = awaitStart(ada).getFirst();
    board.use(Board.BASIC, 3, 1);
    Actor bo = player("Bo");
    bo.run("/td spectate Ada");
    assertThat(server.console("td list").toString()).contains("Gorge, Ada against the bot");
    ada.run("/td speed 2");

    ada.awaitLine("The late waves are here");
    server.tick(10);
    int border = board.floor(0, BLUE_ROW - 1).getZ();
    for (Actor viewer : List.of(ada, bo)) {
      List<Figure> figures = network.client(viewer).figures();
      assertThat(figures.stream().filter(it -> it.look().type() == EntityType.WITHER_SKELETON))
          .anyMatch(it -> it.at().z() < border)
          .anyMatch(it -> it.at().z() > border);
    }
    assertThat(bo.screen().bossBarNames()).containsExactly("Late wave 1 of 2");
    assertThat(server.console("rampart status").toString()).doesNotContain("In play: 1 towers");

    ada.run("/td pause");
    ada.run("/td quit");
    bo.awaitLine("Victory for the bot! Forfeited by Ada");
    assertHome(ada, bo);
    assertThat(network.client(bo).figures()).isEmpty();
    assertThat(ratings(ada)).containsExactly("1000");
  }

  @Test
  void anIdlerForfeitsOnTheBundledMapWithItsLandscape() {
    configure("idle_minutes: 1, versus_grace_seconds: 2");
    server.write("content/versus.yml", "{}");
    Actor ada = player("Ada").speak(Locale.FRANCE);
    Actor bo = player("Bo");
    Board red = meetInQueue(ada, bo).getFirst();
    assertThat(ada.sidebar()).contains("Ton château : 30 / 30", "Vagues finales : 12 min");
    assertThat(bo.player().getLocation().getYaw() - ada.player().getLocation().getYaw())
        .isIn(180f, -180f);

    server.tick(600);
    red.aim(3, 1);
    server.tickUntil(700, () -> chat(bo).contains("your seat is kept for 2 seconds"));
    assertThat(bo.run("/td queue versus").getFirst()).contains("still running");
    ada.awaitLine("Cote : 1016");

    assertThat(red.floor(7, -3).getRelative(0, -1, 0).getType()).isNotEqualTo(Material.AIR);
    assertThat(chat(bo)).contains("You have forfeited", "Rating: 984", "before you are ranked: 4");
    assertHome(ada, bo);
  }
}
