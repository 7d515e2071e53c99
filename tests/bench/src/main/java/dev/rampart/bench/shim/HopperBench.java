package dev.rampart.bench.shim;

import dev.rampart.bench.Figures;
import dev.rampart.driver.Actor;
import dev.rampart.driver.PaperCalls;
import dev.rampart.driver.TestServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.Container;
import org.bukkit.event.EventPriority;
import org.bukkit.event.inventory.InventoryMoveItemEvent;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;

/**
 * What 1,000 foundries cost a tick, each with a hopper of ore, one of coal and one for its ingots.
 * There are 25 in a chunk, and one in five has its coal in the next.
 */
public final class HopperBench {
  private static final int MACHINE_COUNT = 1000;
  private static final int START_TICKS = 40;

  /** Two hoppers in three move an item at every turn, until the machine has a stack of each. */
  private static final int FILLING_TICKS = 400;

  private static final int STEADY_TICKS = 600;

  /** Means for a tick, since the work comes in bursts. */
  private record Cost(double micros, double crossings) {}

  private record Costs(Cost filling, Cost steady) {}

  private HopperBench() {}

  /** Takes a folder that it does not need, and the file for the figures. */
  public static void main(String[] arguments) throws IOException {
    Figures figures = new Figures(Path.of(arguments[1]));
    run(figures);
    figures.save();
  }

  static void run(Figures figures) {
    // This one warms up the JVM.
    feed(true);
    Costs costs = feed(false);
    figures.atMost("hopper_tick_us", costs.steady.micros, 1000);
    figures.note("hopper_filling_tick_us", costs.filling.micros);
    figures.note("hopper_watched_filling_tick_us", feed(true).filling.micros);
    figures.note("hopper_crossings_per_tick", costs.steady.crossings);
    figures.atMost("hopper_crossings_elsewhere", crossings(true) - crossings(false), 0);
  }

  private static Costs feed(boolean isWatched) {
    try (TestServer server = new TestServer()) {
      server.countCalls();
      if (isWatched) {
        server.neighbours().listen(InventoryMoveItemEvent.class, EventPriority.LOW, event -> {});
      }
      Actor smith = new Actor(server, "Smith").permit("rampart.gear.bypass", true);
      smith.join();
      List<Inventory> outlets = new ArrayList<>();
      for (int index = 0; index < MACHINE_COUNT; index++) {
        server.console("rampart give Smith foundry");
        smith.place(spot(server, index));
        outlets.add(surround(server, spot(server, index)));
      }
      PluginTick tick = new PluginTick(server);
      server.tick(START_TICKS);
      Cost filling = measure(tick, FILLING_TICKS);
      server.tick(STEADY_TICKS / 2);
      Cost steady = measure(tick, STEADY_TICKS);
      if (!outlets.stream()
          .allMatch(it -> it.getItem(0) != null && it.getItem(0).getAmount() > 5)) {
        throw new AssertionError("A machine was held up: " + server.console("rampart status"));
      }
      return new Costs(filling, steady);
    }
  }

  /** On a server without machines. */
  private static double crossings(boolean hasHoppers) {
    try (TestServer server = new TestServer()) {
      server.countCalls();
      for (int index = 0; hasHoppers && index < MACHINE_COUNT; index++) {
        surround(server, spot(server, index));
      }
      PluginTick tick = new PluginTick(server);
      server.tick(START_TICKS);
      return measure(tick, STEADY_TICKS).crossings;
    }
  }

  private static Cost measure(PluginTick tick, int count) {
    long before = PaperCalls.crossingCount();
    double micros = 0;
    for (int done = 0; done < count; done++) {
      tick.run();
      micros += tick.micros;
    }
    return new Cost(micros / count, (PaperCalls.crossingCount() - before) / (double) count);
  }

  private static Block spot(TestServer server, int index) {
    int chunk = index / 25;
    int x = chunk % 8 * 16 + index % 5 * 3 + 3;
    return server.block(x, 64, chunk / 8 * 16 + index / 5 % 5 * 3 + 2);
  }

  /** Gives the hopper below. */
  private static Inventory surround(TestServer server, Block spot) {
    ItemStack ore = new ItemStack(Material.RAW_IRON, 64);
    ItemStack coal = new ItemStack(Material.COAL, 64);
    hopper(server, spot.getRelative(0, 1, 0), "down").addItem(ore, ore, ore, ore, ore);
    hopper(server, spot.getRelative(1, 0, 0), "west").addItem(coal, coal, coal, coal, coal);
    return hopper(server, spot.getRelative(0, -1, 0), "down");
  }

  private static Inventory hopper(TestServer server, Block at, String facing) {
    Block block = server.set(at.getX(), at.getY(), at.getZ(), "hopper[facing=" + facing + "]");
    return ((Container) block.getState()).getInventory();
  }
}
