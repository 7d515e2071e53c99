package dev.rampart.scenarios.scenery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.scenarios.defence.Board;
import org.bukkit.Material;
import org.junit.jupiter.api.Test;

/** Meadow is 45 blocks wide, with its spawn and castle at the ends of row 3. */
class LandscapeTest extends SceneryScenario {
  @Test
  void meadowHasPortalAndCastleAndItsGameDoesNotWaitForThem() {
    Actor ada = server.join("Ada");
    ada.run("/td join meadow");
    server.tickUntil(12, () -> Board.isInArena(ada));
    assertThat(isPasting()).isTrue();
    Board board = new Board(server, ada);
    awaitScenery();

    assertThat(at(board, -8, 2, 10).getType()).isEqualTo(Material.PURPLE_STAINED_GLASS);
    assertThat(at(board, 46, -1, 10).getType()).as("the road").isEqualTo(Material.COBBLESTONE);
    assertThat(at(board, 62, 24, 10).getType()).as("the keep").isEqualTo(Material.BLUE_TERRACOTTA);
    assertThat(server.log().warnings()).noneMatch(it -> it.contains("Scenery"));
  }

  @Test
  void gameThatEndsWhileItsLandscapeLoadsLeavesNoChunkHeld() {
    // The board's own chunks come first, and are soon passed over once they have their scenery.
    leave(play(server.join("Bob"), "meadow"));
    Actor ada = server.join("Ada");
    ada.run("/td join meadow");
    server.tickUntil(12, this::isPasting);
    server.chunkLoads().stall(true);

    // She is turned away in a reply, in the frame that asks for the landscape's chunks.
    ada.player().setFireTicks(100);
    server.tickUntil(200, () -> !isPasting());
    server.chunkLoads().stall(false);
    server.tick(100);

    assertThat(Board.isInArena(ada)).isFalse();
    assertThat(server.heldChunks()).isEmpty();
  }

  @Test
  void landscapesCanBeSwitchedOff() {
    server.write("config.yml", "defence: {landscapes: false}");
    Board board = play(server.join("Ada"), "meadow");

    assertThat(at(board, -8, 2, 10).getType()).isEqualTo(Material.AIR);
  }
}
