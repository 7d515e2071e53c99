package dev.rampart.scenarios.crash;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.scenarios.Scenario;
import dev.rampart.scenarios.defence.Board;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.bukkit.Material;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * A crash before each single command of a join, and of each way to leave.
 *
 * <p>Each point has a player of its own, whose file stays as it was at that point. One real crash
 * then serves them all.
 */
class CrashPointsTest extends Scenario {
  private static final int POINTS_MIN = 10;
  private static final int PANIC_POINTS = 100;
  private static final int RECOVERY_POINTS_MAX = 200;

  private final Faults faults = new Faults(server, new Random(0));
  private final List<Actor> players = new ArrayList<>();
  private int playerCount;

  @BeforeEach
  void writeLevel() {
    // Jobs are off, since a new biome may earn an item.
    server.write(
        "config.yml",
        """
        defence: {blocks_per_tick: 100000, settle_ticks: 0, games_max: 200}
        modules: {jobs: {enabled: false}, skills: {enabled: false}}
        equipment: {introduction: false}
        """);
    server.write(
        "levels/lane.json", "{\"grid\": [\"S.C\"], \"waves\": [\"wave=1:entityType=ZOMBIE\"]}");
  }

  @Test
  void ofJoining() {
    while (isCutShort(newPlayer(), this::join)) {
      server.tick(2);
    }
    crashAndExpect(own());
  }

  @Test
  void ofLeavingWithGifts() {
    while (isCutShort(newPlayerInGame(), this::leave)) {
      server.tick(2);
    }
    crashAndExpect(own(), gift());
  }

  @Test
  void ofHangingUpWithGifts() {
    while (isCutShort(newPlayerInGame(), Actor::quit)) {
      server.tick(2);
    }
    crashAndExpect(own(), gift());
  }

  @Test
  void ofRecoveringFromAnEarlierCrash() {
    List<Actor> stranded =
        IntStream.range(0, RECOVERY_POINTS_MAX).mapToObj(index -> newPlayerInGame()).toList();
    faults.reboot();
    assertThat(stranded).anyMatch(player -> !isCutShort(player, this::logIn));
    crashAndExpect(own(), gift());
  }

  @Test
  void andPanicsAtEveryPointOfClosingGamesWithSpectators() {
    for (int handlers = 0; handlers < PANIC_POINTS; handlers++) {
      Actor host = newPlayerInGame();
      Actor watcher = newPlayer();
      watcher.run("/td spectate " + host.player().getName());
      new Board(server, watcher);
      watcher.give(gift());

      server.console("rampart drill " + handlers);
      host.run("/td quit");
      server.tick(3);
      server.console("rampart drill");
      server.tick(3);
      leave(host);
      Board.awaitHome(server, watcher);

      for (Actor player : List.of(host, watcher)) {
        assertThat(player.contents())
            .as("a panic at point " + handlers)
            .filteredOn(it -> it != null)
            .containsExactly(own(), gift());
        player.quit();
      }
    }
  }

  private Actor newPlayer() {
    Actor player = server.join("Player" + playerCount++);
    player.give(own()).player().saveData();
    return player;
  }

  private Actor newPlayerInGame() {
    Actor player = newPlayer();
    join(player);
    player.give(gift()).player().saveData();
    return player;
  }

  private void join(Actor player) {
    Board.join(server, player, "lane");
  }

  private void leave(Actor player) {
    player.run("/td quit");
    Board.awaitHome(server, player);
  }

  private void logIn(Actor player) {
    player.join();
    Board.awaitHome(server, player);
  }

  /** Freezes the disk one command later than for the last player. False if the act ended first. */
  private boolean isCutShort(Actor player, Consumer<Actor> act) {
    faults.crashAfter(players.size());
    players.add(player);
    act.accept(player);
    final boolean isCutShort = faults.hasCrashed();
    server.failSaves(true);
    if (player.player().isOnline()) {
      player.quit();
    }
    faults.thaw();
    return isCutShort;
  }

  private void crashAndExpect(ItemStack... items) {
    faults.reboot();
    for (Actor player : players) {
      String point = "a crash at point " + players.indexOf(player);
      logIn(player);
      assertThat(player.contents()).as(point).filteredOn(it -> it != null).containsExactly(items);
      assertThat(Board.isInArena(player) || player.player().getAllowFlight()).as(point).isFalse();
    }
    assertThat(players).hasSizeGreaterThan(POINTS_MIN);
  }

  /** No constant, since the real API makes no item before a server runs. */
  private static ItemStack own() {
    return new ItemStack(Material.DIAMOND, 7);
  }

  private static ItemStack gift() {
    return new ItemStack(Material.APPLE);
  }
}
