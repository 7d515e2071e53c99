package dev.rampart.scenarios.crash;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.fail;
import static org.junit.jupiter.api.Assertions.assertAll;

import dev.rampart.driver.Folders;
import dev.rampart.driver.neighbours.Timing;
import dev.rampart.driver.neighbours.WorldInventories;
import dev.rampart.driver.neighbours.WorldInventories.Kind;
import dev.rampart.scenarios.defence.Board;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.entity.Player;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.event.player.PlayerChangedWorldEvent;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;

class CrashSimulatorTest {
  private static final int SEEDS_FOR_EVERY_FEAT = 40;
  private static final int FAILURES_MAX = 20;

  @Test
  void nothingIsLostOrDoubledWhateverGoesWrong() {
    long first = Long.getLong("rampart.firstSeed", 1);
    long last = first + Long.getLong("rampart.seeds", SEEDS_FOR_EVERY_FEAT) - 1;
    Instant end = Instant.now().plus(Duration.ofMinutes(Long.getLong("rampart.minutes", 24 * 60)));
    int forks = Integer.getInteger("rampart.forks", 1);
    int fork = Integer.getInteger("rampart.fork", 0);
    // In pairs, since only even seeds have hoppers.
    PrimitiveIterator.OfLong seeds =
        LongStream.rangeClosed(first, last).filter(it -> it / 2 % forks == fork).iterator();
    long seed = first;
    int count = 0;
    Map<String, Integer> seedsByFeat = new TreeMap<>();
    List<Throwable> failures = new ArrayList<>();
    while (seeds.hasNext() && Instant.now().isBefore(end) && failures.size() < FAILURES_MAX) {
      seed = seeds.nextLong();
      try {
        simulate(seed, simulation -> {}).forEach(feat -> seedsByFeat.merge(feat, 1, Integer::sum));
      } catch (AssertionError failure) {
        // A long run goes on, so that one rare fault does not hide the next.
        failures.add(failure);
        System.out.println("Seed " + seed + " failed: " + failure.getCause());
      }
      count++;
    }
    System.out.println("The crash simulator ran " + count + " seeds, up to " + seed + ".");
    System.out.println("Seeds in which each feat happened: " + seedsByFeat);
    assertAll(
        failures.stream().map(failure -> () -> fail(failure.getMessage(), failure.getCause())));
    if (count >= SEEDS_FOR_EVERY_FEAT) {
      assertThat(seedsByFeat.keySet())
          .containsOnly(
              "game",
              "resume",
              "watch",
              "crash",
              "craft",
              "repair",
              "foundry",
              "hoppers",
              "hammer",
              "guard",
              "npc",
              "preview",
              "queue",
              "stop",
              "idle",
              "match",
              "back in a match",
              "rating",
              "full inventory",
              "job's reward",
              "level's reward");
    }
  }

  @Test
  void theCheckerNoticesAnItemThatIsDoubled() {
    assertNoticed(1, CrashSimulatorTest::doubleOnReturn, "'s clock");
  }

  @Test
  void theCheckerNoticesSnapshotsThatAreLost() {
    assertNoticed(1, CrashSimulatorTest::eraseSnapshots, "'s mask|flying");
  }

  @Test
  void theCheckerNoticesARewardThatComesTwice() {
    NamespacedKey receipts = NamespacedKey.fromString("rampart:receipts");
    assertNoticed(
        4,
        listening(
            PlayerQuitEvent.class,
            event -> event.getPlayer().getPersistentDataContainer().remove(receipts)),
        "reward of");
  }

  @Test
  void theCheckerNoticesTrialEventsThatPay() {
    assertNoticed(
        1,
        simulation ->
            listening(
                    BlockBreakEvent.class,
                    event -> {
                      if (event.getBlock().getType() == Material.IRON_ORE) {
                        simulation.server.console(
                            "job addxp " + event.getPlayer().getName() + " miner 10");
                      }
                    })
                .accept(simulation),
        "XP for trials");
  }

  @Test
  void theCheckerNoticesAGuardThatLetsAMachineBeBroken() {
    Consumer<Simulation> hole =
        listening(BlockBreakEvent.class, event -> event.setCancelled(false));
    assertNoticed(1, hole.andThen(Simulation::failAStart), "past the guard");
  }

  @Test
  void theCheckerNoticesABrokenFileThatStopsThePlugin() {
    assertNoticed(
        21,
        simulation -> {
          Path copy = simulation.server.dataFolder().resolve("last-valid-files.json");
          Folders.delete(copy);
          listening(PlayerJoinEvent.class, event -> Folders.delete(copy)).accept(simulation);
        },
        "last valid files");
  }

  @Test
  void theCheckerNoticesAnInventoryThatIsSwappedAfterThePluginHasStoppedWaiting() {
    assertNoticed(
        20,
        simulation ->
            new WorldInventories(simulation.server, Kind.SWAPS, Timing.late(10))
                .share("mines", "world"),
        "'s mask");
  }

  @Test
  void theCheckerNoticesAWaitThatIsStretched() {
    assertNoticed(
        13,
        simulation -> {
          simulation.server.write(
              "content/skills.yml", "hammer: {ranks: {seconds: [3600, 3600, 3600, 3600, 3600]}}");
          simulation.server.console("rampart reload");
          simulation.server.await(
              () -> simulation.server.log().lines().toString().contains("Reloaded"));
        },
        "stretched");
  }

  /**
   * Some seed from {@code first} on must run into the planted fault. Starting at one that does
   * saves a search, which is needed again whenever the steps change.
   */
  private static void assertNoticed(long first, Consumer<Simulation> plant, String complaint) {
    Pattern pattern = Pattern.compile(complaint);
    for (long seed = first; seed < first + SEEDS_FOR_EVERY_FEAT; seed++) {
      long current = seed;
      Throwable failure = catchThrowable(() -> simulate(current, plant));
      if (failure != null && pattern.matcher(String.valueOf(failure.getCause())).find()) {
        return;
      }
    }
    fail("No seed complained of " + complaint);
  }

  private static <E extends Event> Consumer<Simulation> listening(
      Class<E> type, Consumer<E> fault) {
    return simulation -> simulation.server.neighbours().listen(type, EventPriority.MONITOR, fault);
  }

  private static Set<String> simulate(long seed, Consumer<Simulation> plant) {
    List<String> story = List.of();
    try (Simulation simulation = new Simulation(seed)) {
      story = simulation.story;
      plant.accept(simulation);
      simulation.run();
      simulation.recoverAndCheck();
      return simulation.feats;
    } catch (AssertionError | RuntimeException failure) {
      String repeat = "Repeat it with -PfirstSeed=" + seed + " -Pseeds=1";
      throw new AssertionError("Seed " + seed + " failed. " + repeat + ". " + story, failure);
    }
  }

  /** A fault such as a snapshot that is applied over what the player still has. */
  private static void doubleOnReturn(Simulation simulation) {
    ItemStack clock = simulation.players.getFirst().contents().get(40);
    onArrival(simulation, player -> player.getInventory().addItem(clock.clone()));
  }

  private static void eraseSnapshots(Simulation simulation) {
    NamespacedKey key = NamespacedKey.fromString("rampart:snapshot");
    onArrival(simulation, player -> player.getPersistentDataContainer().remove(key));
  }

  private static void onArrival(Simulation simulation, Consumer<Player> fault) {
    Consumer<PlayerChangedWorldEvent> listener =
        event -> {
          if (event.getPlayer().getWorld().getName().equals(Board.WORLD)) {
            fault.accept(event.getPlayer());
          }
        };
    simulation
        .server
        .neighbours()
        .listen(PlayerChangedWorldEvent.class, EventPriority.MONITOR, listener);
  }
}
