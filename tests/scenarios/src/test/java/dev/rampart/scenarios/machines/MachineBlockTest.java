package dev.rampart.scenarios.machines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.Menu;
import dev.rampart.driver.game.Machinery;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.bukkit.GameMode;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.World;
import org.bukkit.WorldCreator;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.persistence.PersistentDataType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A machine and its contents, through all that can happen to its block and its chunk. */
class MachineBlockTest extends Yard {
  private static final NamespacedKey DATA = new NamespacedKey("rampart", "machines");

  @Test
  void takingInTheTickOfTheBreakGivesEachItemOnce() {
    Actor ada = placed("foundry");
    Menu menu = load(ada, stack(Material.RAW_IRON, 10), stack(Material.COAL, 3));
    server.tick(2 * INGOT_TICKS);
    Actor bob = server.join("Bob");
    menu.shiftClick(OUTPUT);
    menu.click(FUEL);
    assertThat(bob.dig(spot())).isTrue();
    assertThat(ada.menu().isOpen()).isFalse();
    assertThat(tally(ada.contents())).isEqualTo(Map.of("iron_ingot", 2, "coal", 2));
    assertThat(tally(server.drops())).isEqualTo(Map.of("Foundry", 1, "raw_iron", 8));
    assertThat(spot().getChunk().getPersistentDataContainer().has(DATA)).isFalse();
  }

  @Test
  void creativeBreakDropsOnlyTheContents() {
    Actor ada = placed("foundry");
    load(ada, stack(Material.COAL, 3)).close();
    ada.player().setGameMode(GameMode.CREATIVE);
    ada.dig(spot());
    assertThat(tally(server.drops())).isEqualTo(Map.of("coal", 3));
  }

  @ParameterizedTest
  @ValueSource(strings = {"foundry", "alloy_crucible", "scrap_foundry"})
  void onlyPlayersCanMoveOrBreakIt(String machine) {
    Actor ada = placed(machine);
    load(ada, stack(Material.COAL, 3)).close();
    Block beside = server.set(3, 64, 2, "smithing_table");
    Machinery.explode(spot(), beside);
    Machinery.explodeBlock(beside, spot());
    assertThat(tally(server.drops())).isEqualTo(Map.of("smithing_table", 1));
    assertThat(Machinery.push(beside, BlockFace.WEST, spot())).isFalse();
    assertThat(Machinery.pull(server.block(4, 64, 2), BlockFace.EAST, spot())).isFalse();
    Entity wither = server.world().spawnEntity(spot().getLocation(), EntityType.WITHER);
    assertThat(Machinery.change(wither, spot(), Material.AIR)).isFalse();
    assertThat(open(ada).item(FUEL)).isEqualTo(stack(Material.COAL, 3));
  }

  @Test
  void restartKeepsContentsAndProgress() {
    Actor ada = placed("foundry");
    load(ada, stack(Material.RAW_GOLD, 4), stack(Material.COAL, 2));
    server.tick(INGOT_TICKS + 170);
    server.restart();
    ada.join();
    server.tick(30);
    Menu menu = open(ada);
    assertThat(menu.item(OUTPUT)).isEqualTo(stack(Material.GOLD_INGOT, 2));
    assertThat(menu.item(INPUT)).isEqualTo(stack(Material.RAW_GOLD, 2));
    assertThat(menu.item(FUEL)).isEqualTo(stack(Material.COAL, 1));
  }

  @Test
  void unloadedChunkClosesTheMenuAndWaits() {
    Actor ada = placed("foundry");
    load(ada, stack(Material.RAW_GOLD, 4), stack(Material.COAL, 1));
    server.tick(170);
    ada.moveTo(server.block(500, 64, 500).getLocation());
    assertThat(server.world().unloadChunk(0, 0)).isTrue();
    assertThat(ada.menu().isOpen()).isFalse();
    server.tick(3 * INGOT_TICKS);
    server.world().getChunkAt(0, 0);
    server.tick(30);
    assertThat(open(ada).item(OUTPUT)).isEqualTo(stack(Material.GOLD_INGOT, 1));
  }

  @Test
  void crashGoesBackToTheLastSaveOfTheWorld() {
    Actor ada = placed("foundry");
    load(ada, stack(Material.RAW_GOLD, 9), stack(Material.COAL, 2)).close();
    server.tick(2 * INGOT_TICKS + 10);
    server.saveWorlds();
    server.tick(2 * INGOT_TICKS);
    server.crash();
    ada.join();
    ada.dig(spot());
    assertThat(tally(server.drops()))
        .isEqualTo(Map.of("Foundry", 1, "raw_gold", 7, "gold_ingot", 2, "coal", 1));
  }

  @Test
  void disablingThePluginClosesTheMenuAndEnablingItFindsTheMachine() {
    Actor ada = placed("foundry");
    load(ada, stack(Material.COAL, 3));
    server.disablePlugin();
    assertThat(ada.menu().isOpen()).isFalse();
    server.enablePlugin();
    assertThat(open(ada).item(FUEL)).isEqualTo(stack(Material.COAL, 3));
  }

  @Test
  void machineWhoseBlockWasEditedAwayDropsOnce() {
    Actor ada = placed("foundry");
    load(ada, stack(Material.COAL, 3)).close();
    spot().setType(Material.AIR);
    assertThat(ada.hold(stack(Material.SMITHING_TABLE, 1)).place(spot())).isTrue();
    open(ada);
    assertThat(ada.player().getOpenInventory().getType()).isEqualTo(InventoryType.SMITHING);
    assertThat(tally(server.drops())).isEqualTo(Map.of("Foundry", 1, "coal", 3));
  }

  @Test
  void landClaimKeepsItShutAndStanding() {
    Actor ada = placed("foundry");
    server.neighbours().claim(block -> true);
    assertThat(open(ada).isOpen()).isFalse();
    assertThat(ada.dig(spot())).isFalse();
    assertThat(tally(server.drops())).isEmpty();
  }

  @Test
  void placerOnlyKeepsOthersOut() {
    server.write("config.yml", "machines: {placer_only: true}");
    Actor ada = placed("foundry");
    Actor bob = server.join("Bob");
    assertThat(open(bob).isOpen()).isFalse();
    assertThat(bob.dig(spot())).isFalse();
    assertThat(open(ada).item(INPUT)).isNull();
    Actor admin = new Actor(server, "Cy").permit("rampart.machines.use_any", true);
    admin.join();
    assertThat(open(admin).isOpen()).isTrue();
  }

  @Test
  void dataOfNewerReleaseIsLeftAlone() {
    Actor ada = placed("foundry");
    byte[] newer = "{\"version\": 99}".getBytes(StandardCharsets.UTF_8);
    spot().getChunk().getPersistentDataContainer().set(DATA, PersistentDataType.BYTE_ARRAY, newer);
    server.restart();
    ada.join();
    assertThat(open(ada).isOpen()).isFalse();
    assertThat(ada.dig(spot())).isFalse();
    give(ada, "foundry", 1);
    assertThat(ada.place(server.block(4, 64, 4))).isFalse();
    assertThat(
            spot().getChunk().getPersistentDataContainer().get(DATA, PersistentDataType.BYTE_ARRAY))
        .isEqualTo(newer);
    assertThat(server.log().warnings().toString()).contains("saved by a newer Rampart");
  }

  @Test
  void machinesStopWithTheirWorld() {
    Actor ada = smith("Ada");
    ada.join();
    World mines = server.bukkit().createWorld(new WorldCreator("mines"));
    Block spot = mines.getBlockAt(2, 64, 2);
    spot.getRelative(BlockFace.DOWN).setType(Material.STONE);
    ada.player().teleport(mines.getBlockAt(0, 64, 0).getLocation());
    give(ada, "foundry", 1);
    ada.place(spot);
    assertThat(server.console("rampart status")).anyMatch(line -> line.startsWith("Machines: 1"));
    ada.player().teleport(server.world().getSpawnLocation());

    assertThat(server.bukkit().unloadWorld(mines, true)).isTrue();

    assertThat(server.console("rampart status")).anyMatch(line -> line.startsWith("Machines: 0"));
  }

  @Test
  void itOpensWhileTheHeldItemIsOnCooldown() {
    Actor ada = placed("foundry");
    server
        .neighbours()
        .listen(
            PlayerInteractEvent.class,
            EventPriority.LOWEST,
            event -> event.setUseItemInHand(Event.Result.DENY));
    assertThat(open(ada).title()).isEqualTo("Foundry");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3})
  void panicsWhileItIsEmptiedOrBrokenNeitherLoseNorDouble(int handlers) {
    server.log().allowError("this is a drill");
    Actor ada = placed("foundry");
    Menu menu = load(ada, stack(Material.RAW_GOLD, 4));
    server.console("rampart drill " + handlers);
    menu.shiftClick(INPUT);
    server.console("rampart drill");
    server.disablePlugin();
    server.enablePlugin();
    load(ada, stack(Material.RAW_GOLD, 1)).close();

    server.console("rampart drill " + handlers);
    ada.dig(spot());
    server.console("rampart drill");
    if (!spot().getType().isAir()) {
      ada.dig(spot());
    }
    server.tick(3);

    assertThat(tally(server.drops())).isEqualTo(Map.of("Foundry", 1, "raw_gold", 5));
  }
}
