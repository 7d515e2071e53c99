package dev.rampart.scenarios.defence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.scenarios.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.entity.EntityType;
import org.bukkit.persistence.PersistentDataType;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Whatever reached the disk, and whenever, the next game finds its own arena and nothing else. */
class ArenaLeftoversTest extends Scenario {
  /** More than Meadow takes to be built, or to be cleared. */
  private static final int WORK_TICKS = 8;

  private static final int PANIC_POINTS = 50;

  private Actor ada;
  private Map<String, Material> freshYard;

  @BeforeEach
  void lookAtFreshYard() {
    // With its landscape, Meadow would have a plot of its own.
    server.write("config.yml", "defence: {landscapes: false}");
    Board.writeYard(server, 100, "wave=1:entityType=ZOMBIE");
    ada = server.join("Ada");
    Board.join(server, ada, "yard");
    freshYard = blocks();
    assertThat(freshYard).hasSizeGreaterThan(12 * 5 * 9);
    leave();
  }

  @Test
  void afterCrashingInEachTickOfBuildingAndClearing() {
    Random random = new Random(0);
    for (int ticks = 1; ticks <= 2 * WORK_TICKS; ticks++) {
      ada.run("/td join meadow");
      for (int tick = 0; tick < ticks; tick++) {
        if (tick == WORK_TICKS) {
          new Board(server, ada).use(Board.BASIC, 4, 2);
          ada.run("/td quit");
        }
        server.tick();
        server.saveChunks(chunk -> random.nextInt(3) == 0);
      }
      server.crash();
      ada.join();

      assertNextGameIsFresh();
    }
  }

  @Test
  void afterTheSaveOfClearedChunksHasFailed() {
    Board.join(server, ada, "meadow");
    server.saveWorlds();
    server.failSaves(true);
    leave();
    server.failSaves(false);

    assertNextGameIsFresh();
  }

  @Test
  void afterTheWorldWasUnloadedWhileBeingCleared() {
    Board.join(server, ada, "meadow");
    ada.run("/td quit");
    server.tick();
    assertThat(server.bukkit().unloadWorld(Board.WORLD, true)).isTrue();

    assertNextGameIsFresh();
  }

  @Test
  void whenTheLastGameHasOnlyJustEnded() {
    Board.join(server, ada, "meadow").use(Board.BASIC, 4, 2);
    ada.run("/td quit");

    assertNextGameIsFresh();
  }

  @Test
  void afterOtherPluginsEntitiesWereSaved() {
    Board.join(server, ada, "meadow");
    arenas().spawnEntity(new Location(arenas(), 5, 64, 5), EntityType.ARMOR_STAND);
    // Paper keeps entities in other files than blocks, so they may outlast the chunk's mark.
    leave();
    server.crash();
    ada.join();
    assertThat(arenas().getChunkAt(0, 0).getEntities()).hasSize(1);

    assertNextGameIsFresh();
  }

  @Test
  void afterAnEarlierReleaseMarkedItsChunks() throws IOException {
    // One chunk lies under the next board, and the other beside it.
    litter(5);
    litter(53);
    server.saveWorlds();
    server.crash();
    ada.join();

    assertNextGameIsFresh();
  }

  @Test
  void whenTheMarkedChunkIsLoadedAlready() throws IOException {
    litter(5);

    assertNextGameIsFresh();
  }

  @Test
  void afterPanicsAtEveryPointOfBuildingAndClearing() {
    server.log().expectError("this is a drill");
    for (int handlers = 0; handlers < PANIC_POINTS; handlers++) {
      ada.run("/td join meadow");
      server.console("rampart drill " + handlers);
      server.tick(WORK_TICKS);
      ada.run("/td quit");
      server.tick(WORK_TICKS);
      server.console("rampart drill");
      leave();

      assertNextGameIsFresh();
    }
  }

  private void litter(int x) throws IOException {
    byte[] mark = Files.readAllBytes(Path.of("../formats/arena-mark-v1.bin"));
    Block block = arenas().getBlockAt(x, 70, 5);
    block.setType(Material.STONE);
    arenas().spawnEntity(block.getLocation(), EntityType.ARMOR_STAND);
    NamespacedKey key = new NamespacedKey("rampart", "arena");
    block.getChunk().getPersistentDataContainer().set(key, PersistentDataType.BYTE_ARRAY, mark);
  }

  private void assertNextGameIsFresh() {
    Board board = Board.join(server, ada, "yard");
    assertThat(board.floor(0, 0).getX()).as("the same plot").isEqualTo(1);
    assertThat(blocks()).isEqualTo(freshYard);
    assertThat(server.entities()).isEmpty();
    leave();
  }

  private void leave() {
    ada.run("/td quit");
    server.tickUntil(100, () -> arenas().getLoadedChunks().length == 0);
  }

  /** All that stands in and round the place of Meadow, which is larger than the yard. */
  private Map<String, Material> blocks() {
    Map<String, Material> blocks = new HashMap<>();
    World world = arenas();
    for (int x = -6; x < 60; x++) {
      for (int z = -6; z < 36; z++) {
        for (int y = 57; y < 75; y++) {
          Material type = world.getBlockAt(x, y, z).getType();
          if (type != Material.AIR) {
            blocks.put(x + " " + y + " " + z, type);
          }
        }
      }
    }
    return blocks;
  }

  private World arenas() {
    return server.bukkit().getWorld(Board.WORLD);
  }
}
