package dev.rampart.bench.shim;

import dev.rampart.bench.Figures;
import dev.rampart.bench.Timing;
import dev.rampart.driver.Actor;
import dev.rampart.driver.Schematic;
import dev.rampart.driver.TestServer;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** What a tick costs while a large arena is pasted, with the default settings. */
final class SceneryBench {
  private static final int SIDE = 256;
  private static final int HEIGHT = 64;
  private static final int FLOOR = 16;
  private static final int ROUNDS = 5;
  private static final List<String> ROCKS =
      List.of("stone", "andesite", "cobblestone", "tuff", "oak_stairs[facing=east]", "dirt");

  private SceneryBench() {}

  /** The first round warms the JVM up. */
  static void run(Figures figures) {
    DoubleSummaryStatistics ticks = paste();
    double[] worst = new double[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
      ticks = paste();
      worst[round] = ticks.getMax();
    }
    figures.atMost("paste_worst_tick_us", Timing.median(worst), 5000);
    figures.note("paste_ticks", ticks.getCount());
  }

  /** The plugin's time in each tick, from the command to the last block. */
  private static DoubleSummaryStatistics paste() {
    try (TestServer server = new TestServer()) {
      new Schematic(SIDE, HEIGHT, SIDE, SceneryBench::valley).write(server, "scenery/v.schem", 3);
      String row = "\"" + ".".repeat(38) + "\", ";
      server.write(
          "levels/valley.json",
          """
          {"grid": [%s "S%sC"], "waves": ["wave=1:entityType=ZOMBIE"],
           "scenery": {"file": "v.schem", "offset": [-71, %d, -93]}}
          """
              .formatted(row.repeat(22), ".".repeat(36), -FLOOR));
      Actor player = server.join("Player");
      PluginTick tick = new PluginTick(server);
      server.tick(20);
      // The garbage of writing the schematic is not the plugin's.
      System.gc();
      player.run("td join valley");
      DoubleSummaryStatistics ticks = new DoubleSummaryStatistics();
      while (player.sidebar().isEmpty() || isPasting(server)) {
        tick.run();
        ticks.accept(tick.micros);
      }
      if (player.player().getLocation().add(120, -13, 60).getBlock().getType().isAir()) {
        throw new AssertionError("The hills were not pasted");
      }
      return ticks;
    }
  }

  private static boolean isPasting(TestServer server) {
    return server.console("rampart status").stream().anyMatch(it -> it.startsWith("Scenery"));
  }

  /** Level ground between hills, of rocks so mixed that hardly two in a column are alike. */
  private static String valley(int x, int y, int z) {
    int fromMiddle = Math.max(Math.abs(x - SIDE / 2), Math.abs(z - SIDE / 2));
    int top = FLOOR + Math.max(0, fromMiddle - 64) * 3 / 4;
    return y < top ? ROCKS.get((x * 7 + y * y + z * 3) % ROCKS.size()) : "air";
  }
}
