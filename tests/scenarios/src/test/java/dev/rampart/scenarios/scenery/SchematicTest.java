package dev.rampart.scenarios.scenery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.Schematic;
import dev.rampart.scenarios.defence.Board;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.block.Block;
import org.bukkit.persistence.PersistentDataType;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The yard, which is 36 by 15 blocks, in a hall that reaches 20 blocks farther on each side. */
class SchematicTest extends SceneryScenario {
  private static final int ROOF = 12;
  private static final Map<List<Integer>, String> THINGS =
      Map.of(
          List.of(-15, 0, -15), "oak_stairs[facing=east]",
          List.of(-14, 0, -15), "command_block",
          List.of(-13, 0, -15), "nether_portal[axis=x]",
          List.of(-12, 0, -15), "gold_blok",
          List.of(10, 2, 4), "diamond_block",
          List.of(34, 0, 13), "emerald_block");

  @BeforeEach
  void writeHall() {
    writeHall(3);
  }

  private void writeHall(int version) {
    new Schematic(76, ROOF + 3, 55, (x, y, z) -> hall(x - 20, y - 2, z - 20))
        .write(server, "scenery/hall.schem", version);
    String scenery = "{\"scenery\": {\"file\": \"hall.schem\", \"offset\": [-20, -2, -20]}, ";
    String yard = Board.yard(100, "wave=1:entityType=ZOMBIE");
    server.write("levels/yard.json", scenery + yard.substring(1));
  }

  private static String hall(int x, int y, int z) {
    boolean isHill = x >= 45 && y < 6;
    String plain = y == -1 ? "red_wool" : y == -2 || y == ROOF || isHill ? "bricks" : "air";
    return THINGS.getOrDefault(List.of(x, y, z), plain);
  }

  @Test
  void bothVersionsStandAtTheirOffsetAndAreOnlyLooks() {
    for (int version : List.of(2, 3)) {
      writeHall(version);
      server.restart();
      Board board = play(server.join("Ada" + version), "yard");

      assertThat(at(board, -15, 0, -15).getBlockData().getAsString()).contains("facing=east");
      assertThat(at(board, 55, ROOF, 34).getType()).isEqualTo(Material.BRICKS);
      assertThat(at(board, 56, ROOF, 34).getType()).isEqualTo(Material.AIR);
      assertThat(at(board, -14, 0, -15).getType()).isEqualTo(Material.AIR);
      assertThat(at(board, -13, 0, -15).getType()).isEqualTo(Material.PURPLE_STAINED_GLASS);
      assertThat(at(board, 10, 2, 4).getType()).as("above the floor").isEqualTo(Material.AIR);
      assertThat(at(board, 34, 0, 13).getType()).as("a wall").isEqualTo(Material.EMERALD_BLOCK);
      assertThat(at(board, 33, 0, 13).getType()).isEqualTo(Material.AIR);
    }
    assertThat(server.log().warnings())
        .anyMatch(it -> it.contains("scenery/hall.schem") && it.contains("gold_blok"))
        .anyMatch(it -> it.contains("scenery/hall.schem") && it.contains("command_block"))
        .anyMatch(it -> it.contains("gold_blok, which this server does not know"));
  }

  @Test
  void toolsReachThroughTheRoofAndTheBuildersFloorComesBackAfterSales() {
    Board board = play(server.join("Ada"), "yard");
    assertThat(board.actor.player().getEyeLocation().getY()).isLessThan(64 + ROOF);
    Location square = board.floor(4, 1).getLocation().add(0.5, 1, 0.5);

    board.actor.moveTo(square.clone().add(-25, 20, 17)).lookAt(square.getX(), 64, square.getZ());
    board.use(Board.BASIC);
    assertThat(board.floor(4, 1).getType()).isEqualTo(Material.CHISELED_STONE_BRICKS);
    board.use(Board.SELL);

    assertThat(board.floor(4, 1).getType()).isEqualTo(Material.RED_WOOL);
  }

  @Test
  void playersWhoAreWalledInAreFetchedBack() {
    Board board = play(server.join("Ada"), "yard");
    Location start = board.actor.player().getLocation();

    board.actor.moveTo(at(board, 50, 1, 5).getLocation());
    server.tick(5);

    assertThat(board.actor.player().getLocation()).isEqualTo(start);
  }

  @Test
  void itStaysBuiltBetweenGamesAndRestartsWithoutHoldingChunks() {
    Actor ada = server.join("Ada");
    Board first = play(ada, "yard");
    // A second pasting would put the roof back.
    at(first, -18, ROOF, -18).setType(Material.SPONGE);
    leave(first);
    assertThat(first.floor(3, 3).getType()).isEqualTo(Material.AIR);
    assertThat(at(first, 10, ROOF, 4).getType()).isEqualTo(Material.BRICKS);

    Board second = play(ada, "yard");
    assertThat(at(second, -18, ROOF, -18).getType()).isEqualTo(Material.SPONGE);
    leave(second);
    server.restart();
    ada.join();

    assertThat(at(play(ada, "yard"), -18, ROOF, -18).getType()).isEqualTo(Material.SPONGE);
  }

  @Test
  void gamesSideBySideEachHaveTheirOwn() {
    Board ada = Board.join(server, server.join("Ada"), "yard");
    Board bo = play(server.join("Bo"), "yard");

    assertThat(ada.floor(0, 0)).isNotEqualTo(bo.floor(0, 0));
    assertThat(blocks(bo, -22, 58, ROOF)).isEqualTo(blocks(ada, -22, 58, ROOF));
  }

  @Test
  void whateverCrashesAndPanicsLeaveTheNextGameIsWhole() {
    server.log().expectError("this is a drill");
    Actor ada = server.join("Ada");
    Random random = new Random(0);
    for (int round = 0; round < 5; round++) {
      ada.run("/td join yard");
      server.tickUntil(100, this::isPasting);
      server.console("rampart drill " + round * 5);
      server.tick(round + 1);
      server.console("rampart drill");
      server.saveChunks(chunk -> random.nextInt(3) == 0);
      server.crash();
      ada.join();
      Board.awaitHome(server, ada);
    }

    Board mended = play(ada, "yard");
    Board fresh = play(server.join("Bo"), "yard");
    assertThat(blocks(mended, -22, 58, ROOF)).isEqualTo(blocks(fresh, -22, 58, ROOF));
  }

  @Test
  void slipsInTheMapsEntryAreNamed() {
    String yard = Board.yard(100, "wave=1:entityType=ZOMBIE").substring(1);
    Actor admin = server.join("Admin").op();
    server.write("levels/yard.json", "{\"scenery\": {\"file\": \"hall\"}, " + yard);
    admin.run("/rampart reload");
    admin.awaitLine("scenery/hall: .*did you mean `hall.schem`");

    String afloat = "{\"scenery\": {\"file\": \"hall.schem\", \"offset\": [0, 64, 0]}, ";
    server.write("levels/yard.json", afloat + yard);
    admin.run("/rampart reload");
    admin.awaitLine("scenery/hall.schem: in yard: it lies 64 blocks off the board");
  }

  @Test
  void otherSceneryInItsPlotIsTakenDown() {
    Actor ada = server.join("Ada");
    Board first = play(ada, "yard");
    final Map<String, Material> whole = blocks(first, -22, 70, 30);
    leave(first);
    // On the board, in the hall, and beyond it.
    for (Block left : List.of(at(first, 7, 3, 7), at(first, -19, 30, 3), at(first, 68, 9, 3))) {
      litter(left);
    }
    server.tick(2);

    Board second = play(ada, "yard");

    assertThat(blocks(second, -22, 70, 30)).isEqualTo(whole);
  }

  @Test
  void leavingWhileItIsPastedHoldsNoChunk() {
    Actor ada = server.join("Ada");
    for (int ticks = 0; ticks < 6; ticks++) {
      ada.run("/td join yard");
      server.tickUntil(100, this::isPasting);
      server.tick(ticks);
      ada.run("/td quit");
      server.tickUntil(20, () -> server.heldChunks().isEmpty());
      Board.awaitHome(server, ada);
    }
    assertThat(server.chunkLoads().blockingCount(Board.WORLD)).isZero();
  }

  @Test
  void damagedFilesAreNamedAndTheirLevelsPlayBare() {
    server.write("scenery/hall.schem", "no schematic");
    server.log().expectError("scenery/hall.schem: not a Sponge schematic");

    assertThat(play(server.join("Ada"), "yard").floor(2, 2).getType())
        .isEqualTo(Material.GRASS_BLOCK);
  }

  @Test
  void startsOnTheLastValidFilesKeepIt() {
    server.tick();
    server.write("config.yml", "[");
    server.log().expectError("last files that were valid");
    server.restart();

    assertThat(play(server.join("Ada"), "yard").floor(2, 2).getType()).isEqualTo(Material.RED_WOOL);
  }

  private static void litter(Block block) {
    block.setType(Material.SPONGE);
    ByteBuffer mark = ByteBuffer.allocate(18).order(ByteOrder.LITTLE_ENDIAN);
    mark.putShort((short) 1).putLong(7).putInt(-2).putInt(30);
    for (String key : List.of("scenery", "scenery_whole")) {
      block
          .getChunk()
          .getPersistentDataContainer()
          .set(new NamespacedKey("rampart", key), PersistentDataType.BYTE_ARRAY, mark.array());
    }
  }
}
