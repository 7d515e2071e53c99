package dev.rampart.scenarios.rewards;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.PaperCalls;
import java.util.concurrent.locks.LockSupport;
import net.milkbowl.vault.economy.EconomyResponse.ResponseType;
import org.bukkit.Material;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A crash before each single command of a delivery, and a panic in each of its handlers. */
class DeliveryCrashTest extends RewardScenario {
  private static final int POINTS_MIN = 15;
  private static final int TICKS_MAX = 20;
  private static final int NEVER = -1;

  private int commandsLeft = NEVER;
  private boolean isDead;

  @BeforeEach
  void writeReward() {
    server.write("config.yml", "modules: {defence: {enabled: false}}");
    reward(
        "xp_levels: 2, money: 5, commands: ['rampart give {player} void_ingot 3',"
            + " 'job addxp {player} fisher 7']");
    server.countCalls();
    installEconomy();
    bank =
        amount -> {
          if (!isDead) {
            paid.add(amount);
          }
          return ResponseType.SUCCESS;
        };
  }

  @AfterEach
  void unhook() {
    PaperCalls.beforeEachCommand(() -> {});
  }

  /** The database has either all that was written before the crash, or nothing of its tick. */
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void crashes(boolean isStoreQuick) {
    PaperCalls.beforeEachCommand(
        () -> {
          if (commandsLeft >= 0 && commandsLeft-- == 0) {
            die(isStoreQuick);
          }
        });
    int point = 0;
    for (boolean isCutShort = true; isCutShort; point++) {
      Actor player = newEarner(point);
      commandsLeft = point;
      // The first tick takes the reward, and the second delivers it.
      for (int tick = 0; tick < TICKS_MAX && !isDead && paid.isEmpty(); tick++) {
        awaitStore();
        server.freezeDataFolder();
        server.tick();
      }
      isCutShort = isDead;
      commandsLeft = NEVER;
      server.crash();
      isDead = false;
      assertArrivesOnce(player, "a crash at point " + point);
    }
    assertThat(point).isGreaterThan(POINTS_MIN);
  }

  @Test
  void panics() {
    server.log().expectError("this is a drill");
    for (int point = 0; point < 2 * POINTS_MIN; point++) {
      Actor player = newEarner(point);
      server.console("rampart drill " + point);
      // Nothing else may be asked of the plugin meanwhile, or that would panic instead.
      for (int tick = 0; tick < TICKS_MAX && paid.isEmpty(); tick++) {
        server.tick();
        LockSupport.parkNanos(5_000_000);
      }
      server.console("rampart drill");
      assertArrivesOnce(player, "a panic at point " + point);
    }
  }

  /** With no tick, and with no command that counts. */
  private void awaitStore() {
    final int left = commandsLeft;
    commandsLeft = NEVER;
    while (!server.console("rampart status").contains("Database: 0 writes waiting")) {
      LockSupport.parkNanos(1_000_000);
    }
    commandsLeft = left;
  }

  private void die(boolean isStoreQuick) {
    isDead = true;
    server.failSaves(true);
    if (isStoreQuick) {
      server.freezeDataFolder();
    }
  }

  private Actor newEarner(int point) {
    paid.clear();
    Actor player = server.join("Player" + point);
    server.awaitRewards();
    server.console("job addxp Player" + point + " miner 60");
    return player;
  }

  private void assertArrivesOnce(Actor player, String point) {
    rejoin(player);
    final String name = player.player().getName();
    assertThat(player.count(item -> item.getType() != Material.AIR)).as(point).isEqualTo(3);
    assertThat(player.player().getLevel()).as(point).isEqualTo(2);
    String listed = console("rampart rewards " + name);
    assertThat(listed).as(point).doesNotContain("owed", "failed");
    assertThat(paid.size()).as(point).isBetween(listed.contains("5 money") ? 0 : 1, 1);
    assertThat(console("job addxp " + name + " fisher 0"))
        .as(point)
        .containsPattern(listed.contains("fisher") ? "with [07] XP" : "with 7 XP");
    player.quit();
  }
}
