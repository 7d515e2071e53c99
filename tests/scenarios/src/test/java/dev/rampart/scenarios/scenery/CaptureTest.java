package dev.rampart.scenarios.scenery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.scenarios.defence.Board;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.Particle;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A board of 5 by 3 squares, whose north-west corner is at -1, 64, -1. */
class CaptureTest extends SceneryScenario {
  private Actor admin;

  @BeforeEach
  void markBuild() {
    admin = server.join("Admin").op();
    server.set(-18, 70, 20, "oak_stairs[facing=west]");
    server.set(-17, 70, 20, "command_block");
    server.set(6, 63, 0, "gold_block");
    admin.run("/td edit new Keep");
    mark("floor", 0, 0);
    mark("floor", 12, 6);
    mark("spawn", 0, 3);
    mark("exit", 12, 3);
    mark("bounds", -20, -5);
  }

  @Test
  void buildsArePreviewedAndThenSavedWithTheirMap() {
    assertThat(markInTheAir(30, 80, 21)).startsWith("The scenery is 51 × 19 × 27 blocks.");
    server.tick(20);
    assertThat(admin.screen().particles).contains(Particle.FLAME);

    admin.run("/td edit preview");
    admin.awaitLine("This is a preview");
    Board preview = new Board(server, admin);
    awaitScenery();
    assertIsTheBuild(preview);
    assertThat(admin.screen().messages()).anyMatch(it -> it.contains("without command_block"));
    assertThat(server.dataFolder().resolve("levels/keep.json")).doesNotExist();
    leave(preview);

    admin.run("/td edit save");
    admin.awaitLine("Saved levels/keep.json and scenery/keep.schem");
    assertThat(server.heldChunks()).isEmpty();
    Board saved = play(admin, "keep");
    assertIsTheBuild(saved);
    leave(saved);

    server.restart();
    admin.join();
    assertIsTheBuild(play(admin, "keep"));
    assertThat(server.log().warnings()).noneMatch(it -> it.contains("keep"));
    assertThat(server.block(-17, 70, 20).getType()).isEqualTo(Material.COMMAND_BLOCK);
  }

  @Test
  void boundsThatAreUnfinishedOrTooWideAreRefusedAndNoFileIsReplaced() {
    assertThat(admin.run("/td edit save")).contains("The level still needs /td edit mark bounds.");
    mark("bounds", 30, 21);
    assertThat(admin.screen().messages()).anyMatch(it -> it.contains("nothing above the floor"));
    admin.run("/td edit undo");
    assertThat(markInTheAir(5, 80, 21)).contains("does not take in the whole board");
    admin.run("/td edit undo");
    assertThat(markInTheAir(600, 80, 21)).contains("larger than the limit of 512");
    markInTheAir(30, 80, 21);
    server.write("scenery/keep.schem", "mine");

    admin.run("/td edit save");
    admin.awaitLine("There is a file scenery/keep.schem already");

    assertThat(server.dataFolder().resolve("scenery/keep.schem")).hasContent("mine");
    assertThat(server.dataFolder().resolve("levels/keep.json")).doesNotExist();
  }

  private static void assertIsTheBuild(Board board) {
    assertThat(at(board, -17, 6, 21).getBlockData().getAsString()).contains("facing=west");
    assertThat(at(board, -16, 6, 21).getType()).isEqualTo(Material.AIR);
    assertThat(board.floor(2, 0).getType()).isEqualTo(Material.GOLD_BLOCK);
    assertThat(at(board, -19, -1, -4).getType()).isEqualTo(Material.GRASS_BLOCK);
    assertThat(at(board, 31, -1, 22).getType()).isEqualTo(Material.GRASS_BLOCK);
    assertThat(at(board, 32, -1, 22).getType()).isEqualTo(Material.AIR);
  }

  private void mark(String what, int x, int z) {
    admin.moveTo(new Location(server.world(), x + 0.5, 66, z + 1.5));
    admin.lookAt(x + 0.5, 64, z + 0.5).run("/td edit mark " + what);
  }

  private String markInTheAir(int x, int y, int z) {
    admin.moveTo(new Location(server.world(), x, y, z)).lookAt(x, 300, z + 1);
    return admin.run("/td edit mark bounds").getLast();
  }
}
