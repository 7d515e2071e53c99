package dev.rampart.scenarios.scenery;

import dev.rampart.driver.Actor;
import dev.rampart.scenarios.Scenario;
import dev.rampart.scenarios.defence.Board;
import java.util.HashMap;
import java.util.Map;
import org.bukkit.Material;
import org.bukkit.block.Block;

/** Looks at what stands round a board. */
abstract class SceneryScenario extends Scenario {
  /** Starts a level, and waits until its scenery stands. */
  Board play(Actor actor, String level) {
    Board board = Board.join(server, actor, level);
    awaitScenery();
    return board;
  }

  void awaitScenery() {
    server.tickUntil(2000, () -> !isPasting());
  }

  boolean isPasting() {
    return server.console("rampart status").stream().anyMatch(it -> it.startsWith("Scenery"));
  }

  void leave(Board board) {
    board.quit();
    server.tickUntil(100, () -> server.heldChunks().isEmpty());
  }

  /** From the board's north-west corner, just above its floor. */
  static Block at(Board board, int x, int y, int z) {
    return board.floor(0, 0).getRelative(x - 1, y + 1, z - 1);
  }

  /** All but air, in a box from that corner. */
  static Map<String, Material> blocks(Board board, int from, int to, int top) {
    Map<String, Material> blocks = new HashMap<>();
    Block corner = at(board, 0, 0, 0);
    for (int x = from; x < to; x++) {
      for (int z = from; z < to; z++) {
        for (int y = -6; y <= top; y++) {
          Material type = corner.getRelative(x, y, z).getType();
          if (type != Material.AIR) {
            blocks.put(x + " " + y + " " + z, type);
          }
        }
      }
    }
    return blocks;
  }
}
