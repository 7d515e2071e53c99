package dev.rampart.bench.shim;

import dev.rampart.bench.Figures;
import dev.rampart.bench.Timing;
import dev.rampart.driver.Actor;
import dev.rampart.driver.PaperCalls;
import dev.rampart.driver.TestServer;
import java.nio.file.Path;
import java.util.List;
import org.bukkit.entity.Mob;

/** The figures that need the built jar's own shim, on the test harness. */
public final class ShimBench {
  private static final int WARM_UP_TICKS = 4000;
  private static final int TICKS = 4000;

  /** Counting the entities in every tick would empty the caches. */
  private static final int CENSUS_TICKS = 7;

  private ShimBench() {}

  /** Takes a folder that it does not need, and the file with the core's figures. */
  public static void main(String[] arguments) throws Exception {
    Figures figures = new Figures(Path.of(arguments[1]));
    try (TestServer server = new TestServer()) {
      server.countCalls();
      new PacketBench(server, figures).run();
    }
    try (TestServer server = new TestServer()) {
      server.countCalls();
      defend(server, figures);
    }
    SurvivalBench.run(figures);
    SceneryBench.run(figures);
    HopperBench.run(figures);
    figures.save();
  }

  private static void defend(TestServer server, Figures figures) {
    List<Actor> players = Defenders.play(server);
    PluginTick tick = new PluginTick(server);
    double[] micros = new double[TICKS];
    long bytes = 0;
    long calls = 0;
    long mobs = 0;
    for (int index = -WARM_UP_TICKS; index < TICKS; index++) {
      long callsBefore = PaperCalls.count();
      tick.run();
      if (index >= 0) {
        micros[index] = tick.micros;
        bytes += tick.bytes;
        calls += PaperCalls.count() - callsBefore;
      }
      players.forEach(player -> player.screen().clear());
      if (index % CENSUS_TICKS == 0) {
        mobs = Math.max(mobs, server.entities().stream().filter(Mob.class::isInstance).count());
      }
    }
    figures.atMost("ticking_mobs", mobs, 1500);
    figures.note("entity_server_entities", server.entities().size());
    double callsPerTick = calls / (double) TICKS;
    figures.note("api_calls_per_tick", callsPerTick);
    figures.atLeast("api_call_ratio", figures.get("baseline_calls_per_tick") / callsPerTick, 2.5);
    figures.atMost("shim_tick_median_us", Timing.median(micros), 1000);
    figures.atMost("shim_tick_p99_us", Timing.percentile(micros, 99), 1000);
    figures.note("java_bytes_per_tick", bytes / (double) TICKS);
  }
}
