package dev.rampart.scenarios.crash;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.Folders;
import dev.rampart.driver.PaperCalls;
import dev.rampart.driver.TestServer;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.bukkit.event.Event;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryMoveItemEvent;
import org.bukkit.event.inventory.InventoryOpenEvent;
import org.bukkit.event.player.PlayerTeleportEvent;

/** The things that go wrong during a simulation. */
final class Faults {
  private static final int NEVER = Integer.MAX_VALUE;
  private static final String CONFIG =
      "defence: {seconds_after_game: 0, blocks_per_tick: 20000, settle_ticks: 1, "
          + "countdown_seconds: 1, versus_grace_seconds: 3, idle_minutes: 1, games_max: %s}";

  private final TestServer server;
  private final Random random;
  private boolean isRefusingTeleports;
  private boolean isCancellingEvents;
  private boolean isDiskFull;
  private boolean hasCrashed;
  private int commandsBeforeCrash = NEVER;

  Faults(TestServer server, Random random) {
    this.server = server;
    this.random = random;
    breakConfig(false);
    server.countCalls();
    server.log().allowError("games_max");
    server.log().allowError("this is a drill");
    PaperCalls.beforeEachCommand(this::countCommand);
    server.neighbours().cancel(PlayerTeleportEvent.class, event -> isRefusingTeleports);
    List.of(InventoryOpenEvent.class, InventoryClickEvent.class, BlockBreakEvent.class)
        .forEach(this::cancelSometimes);
    cancelSometimes(InventoryMoveItemEvent.class);
    cancelSometimes(server.pluginEvent("dev.rampart.api.TowerPlaceEvent"));
    cancelSometimes(PlayerTeleportEvent.class);
  }

  /** Once the plugin has started, so that it has the last word. */
  void addLateVetoes() {
    server
        .neighbours()
        .vetoLast(BlockBreakEvent.class, event -> isCancellingEvents && random.nextInt(4) == 0);
  }

  void breakConfig(boolean broken) {
    server.write("config.yml", CONFIG.formatted(broken ? "1OO" : "2"));
  }

  /** Leaves the next start nothing to run on. */
  void spoilFiles() {
    breakConfig(true);
    Folders.delete(server.dataFolder().resolve("last-valid-files.json"));
  }

  /** By up to two hours, either way. */
  void setClock() {
    server.clock().set(Duration.ofMinutes(random.nextInt(-120, 121)));
  }

  /** The server dies after this many more commands: no later save of Paper's reaches the disk. */
  void crashAfter(int commands) {
    commandsBeforeCrash = commands;
  }

  boolean hasCrashed() {
    return hasCrashed;
  }

  /** Whether saves of players and worlds reach the disk. On a full one they fail in silence. */
  boolean isSaving() {
    return !isDiskFull && !hasCrashed;
  }

  void fillDisk(boolean full) {
    isDiskFull = full;
    server.failSaves(full || hasCrashed);
  }

  void refuseTeleports(boolean refusing) {
    isRefusingTeleports = refusing;
  }

  void cancelEvents(boolean cancelling) {
    isCancellingEvents = cancelling;
  }

  void plantPanic() {
    assertThat(server.console("rampart drill " + random.nextInt(25))).isEmpty();
  }

  /** It strikes only if the game is on packets. */
  void plantPanicInBackground(Actor player) {
    assertThat(server.console("rampart drill background " + player.player().getName())).isEmpty();
  }

  /** Starts the dead server again. */
  void reboot() {
    commandsBeforeCrash = NEVER;
    server.crash();
    thaw();
  }

  /** Lets saves reach the disk again, as if the server had not died. */
  void thaw() {
    commandsBeforeCrash = NEVER;
    hasCrashed = false;
    server.failSaves(isDiskFull);
  }

  void end() {
    commandsBeforeCrash = NEVER;
    isRefusingTeleports = false;
    isCancellingEvents = false;
    fillDisk(false);
    server.console("rampart drill");
  }

  private void cancelSometimes(Class<? extends Event> type) {
    server.neighbours().cancel(type, event -> isCancellingEvents && random.nextInt(4) == 0);
  }

  private void countCommand() {
    if (commandsBeforeCrash-- == 0) {
      hasCrashed = true;
      server.failSaves(true);
    }
  }
}
