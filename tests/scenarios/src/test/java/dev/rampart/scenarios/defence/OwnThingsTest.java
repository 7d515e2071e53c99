package dev.rampart.scenarios.defence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.Items;
import dev.rampart.driver.Menu;
import dev.rampart.driver.game.Combat;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.World;
import org.bukkit.WorldCreator;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.ItemMeta;
import org.bukkit.persistence.PersistentDataType;
import org.bukkit.scoreboard.Scoreboard;
import org.junit.jupiter.api.Test;

/** However a game ends, the player has exactly what they came with, and no tool. */
class OwnThingsTest extends OwnThingsScenario {
  @Test
  void theGameGivesFlightAndLeavesTheModeAlone() {
    ada.player().setGameMode(GameMode.ADVENTURE);
    play();

    assertThat(ada.player().isFlying()).isTrue();
    assertThat(ada.player().getFlySpeed()).isEqualTo(0.3f);
    assertThat(ada.player().getGameMode()).isEqualTo(GameMode.ADVENTURE);
    assertThat(ada.player().isInvulnerable()).isFalse();
    assertThat(ada.count(Material.DIAMOND)).isZero();
    ada.run("/td quit");
    assertHome();
  }

  @Test
  void theirOwnScoreboardComesBack() {
    Scoreboard board = server.bukkit().getScoreboardManager().getNewScoreboard();
    ada.player().setScoreboard(board);
    play();
    assertThat(ada.player().getScoreboard()).isNotSameAs(board);

    ada.run("/td quit");
    assertThat(ada.player().getScoreboard()).isSameAs(board);
  }

  @Test
  void disconnectingAndRestarting() {
    play().defend();
    ada.quit();
    server.restart();
    ada.join();
    assertHome();
  }

  @Test
  void stoppingTheServerMidGame() {
    play().defend();
    server.restart();
    ada.join();
    assertHome();
  }

  @Test
  void disablingThePlugin() {
    play().defend();
    server.disablePlugin();
    assertHome();
    assertThat(server.heldChunks()).isEmpty();
  }

  @Test
  void crashingMidGame() {
    play().defend();
    ada.player().saveData();
    server.crash();
    server.await(() -> server.console("rampart status").contains("Pending snapshots: 1 (Ada)"));
    ada.join();
    assertHome();
    server.await(() -> server.console("rampart status").contains("Pending snapshots: 0"));
  }

  @Test
  void noSnapshotIsAppliedTwice() {
    play().quit();
    ada.inventory().setItem(3, null);
    ada.player().saveData();
    server.crash();
    ada.join();

    assertThat(ada.count(Material.DIAMOND)).isZero();
  }

  @Test
  void theSnapshotOutlivesEverySaveThatFails() {
    play();
    server.failSaves(true);
    ada.run("/td quit");
    assertHome();
    server.crash();
    ada.join();
    assertHome();
  }

  @Test
  void dyingInTheArena() {
    play().defend();
    ada.die();
    server.tick(3);
    assertThat(server.drops()).isEmpty();
    ada.respawn();
    server.tick();
    assertHome();
  }

  @Test
  void disconnectingOnTheDeathScreen() {
    play();
    ada.die();
    ada.quit();
    ada.join();
    ada.respawn();
    Board.awaitHome(server, ada);

    assertRestored();
  }

  @Test
  void toolsOnTheCursorAndInTheCraftingGridStayBehind() {
    play();
    Menu menu = ada.menu();
    menu.click(menu.slotOf(Board.BASIC));
    menu.click(1);
    menu.click(menu.slotOf(Board.SELL));
    assertThat(menu.cursor()).isNotNull();

    ada.run("/td quit");
    ada.menu().close();
    assertHome();
  }

  @Test
  void nothingCanBeStashedInTheEnderChest() {
    ada.player().getEnderChest().setItem(0, new ItemStack(Material.EMERALD));
    play();
    ada.player().openInventory(ada.player().getEnderChest());
    assertThat(ada.menu().isOpen()).isFalse();
    ada.run("/td quit");
    assertHome();

    assertThat(Items.contents(ada.player().getEnderChest()))
        .filteredOn(Objects::nonNull)
        .containsExactly(new ItemStack(Material.EMERALD));
  }

  @Test
  void nothingCarriesFromWonGamesToTheNextOrThroughReconnecting() {
    Board won = play();
    won.defend();
    won.awaitHome();
    Board next = play();
    assertThat(next.gold()).isEqualTo(100);
    assertThat(server.entities()).isEmpty();
    ada.quit();
    ada.join();
    assertHome();
  }

  @Test
  void withTheirWorldGoneTheyReturnToTheMainSpawn() {
    World mines = server.bukkit().createWorld(new WorldCreator("mines"));
    ada.player().teleport(new Location(mines, 5, 70, 5));
    play();
    server.bukkit().unloadWorld(mines, false);
    ada.run("/td quit");
    Board.awaitHome(server, ada);

    assertRestored();
    assertThat(ada.player().getLocation()).isEqualTo(server.world().getSpawnLocation());
  }

  @Test
  void withoutRecordsNothingOfThePlayerIsReset() {
    ada.player().setAllowFlight(true);
    ada.quit();
    ada.join();
    server.tick(2);

    assertThat(ada.player().getAllowFlight()).isTrue();
    assertThat(ada.contents()).isEqualTo(own);
  }

  @Test
  void joiningIsRefusedWhileFallingBurningOrJustHurt() {
    Player player = ada.player();
    player.setFallDistance(6);
    assertThat(ada.run("/td join yard")).containsExactly("You cannot join while falling.");
    player.setFallDistance(0);
    player.setFireTicks(40);
    assertThat(ada.run("/td join yard")).containsExactly("You cannot join while burning.");
    player.setFireTicks(0);
    Combat.hurt(player, 1, "cactus");
    assertThat(ada.run("/td join yard")).singleElement().asString().contains("just hurt");
    ada.quit();
    ada.join();
    assertThat(ada.run("/td join yard")).singleElement().asString().contains("just hurt");
    server.tick(200);

    ada.run("/td join yard");
    Combat.hurt(ada.player(), 1, "cactus");
    server.tick(60);
    assertHome();
  }

  @Test
  void anAdminRestoresAnOlderSnapshotAndCanUndoThat() {
    play().quit();
    ada.inventory().clear();
    ada.give(new ItemStack(Material.STICK));
    Actor admin = server.join("Admin").op();
    // Their first biome is announced by then, and is not taken for an answer.
    server.tick(100);

    assertThat(admin.runAwaiting("/rampart snapshots ADA"))
        .containsExactly("Snapshots of ADA: 1", "1: 0 h 0 min ago, 39 items");
    admin.runAwaiting("/rampart snapshots restore Ada 1");
    assertThat(ada.contents()).isEqualTo(own);
    admin.runAwaiting("/rampart snapshots restore Ada 1");
    assertThat(ada.contents())
        .filteredOn(Objects::nonNull)
        .containsExactly(new ItemStack(Material.STICK));
  }

  @Test
  void dyingInTheArenaWithTheirBedInAnotherWorld() {
    World mines = server.bukkit().createWorld(new WorldCreator("mines"));
    ada.player().setRespawnLocation(new Location(mines, 0, 64, 0), true);
    play().defend();
    ada.die();
    ada.respawn();
    server.tick(3);
    assertHome();
  }

  @Test
  void anInventoryPastTheSnapshotsLimitStaysWhereItIs() {
    ItemStack tome = new ItemStack(Material.BOOK);
    ItemMeta meta = tome.getItemMeta();
    byte[] noise = new byte[5 << 20];
    new Random(1).nextBytes(noise);
    NamespacedKey key = NamespacedKey.fromString("library:pages");
    meta.getPersistentDataContainer().set(key, PersistentDataType.BYTE_ARRAY, noise);
    tome.setItemMeta(meta);
    ada.inventory().setItem(0, tome);

    ada.run("/td join yard");
    server.tickUntil(400, () -> ada.screen().messages().toString().contains("too much data"));

    assertThat(Board.isInArena(ada)).isFalse();
    assertThat(List.of(ada.count(Material.BOOK), ada.count(Material.DIAMOND)))
        .containsExactly(2, 7);
  }
}
