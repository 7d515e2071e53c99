package dev.rampart.scenarios.machines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.Menu;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.bukkit.Material;
import org.junit.jupiter.api.Test;

/** An admin looks up what became of a machine's contents. */
class MachineHistoryTest extends HopperYard {
  private static final String LOOK_UP = "rampart machine 2 64 2";

  @Test
  void itTellsWhoTookWhatAndOutlivesTheMachine() {
    Actor ada = placed("foundry");
    load(ada, stack(Material.EMERALD, 3), stack(Material.COAL, 1)).close();
    server.tick(INGOT_TICKS);
    Actor bob = server.join("Bob");
    Menu menu = open(bob);
    menu.shiftClick(OUTPUT);
    menu.close();
    below();
    server.clock().advance(Duration.ofMinutes(30));
    server.tick(2 * INGOT_TICKS + NOTICE_TICKS);
    assertThat(server.console(LOOK_UP).getFirst())
        .isEqualTo("Foundry at 2 64 2 in world works for Ada, and holds nothing.");
    bob.dig(spot());
    server.restart();
    spot().getChunk();

    List<String> lines = server.console(LOOK_UP + " WORLD");
    assertThat(lines).hasSize(8);
    assertThat(lines.get(0)).isEqualTo("No machine stands at 2 64 2 in world now.");
    assertThat(lines.get(1)).isEqualTo("30 min ago: Ada placed it: Foundry");
    assertThat(lines.get(2)).matches(".*Ada put in 1 × .*coal, 3 × .*emerald");
    assertThat(lines.get(3)).matches(".*used 1 × .*coal, 1 × .*emerald, and made 1 × Emerald.*");
    assertThat(lines.get(4)).isEqualTo("30 min ago: Bob took 1 × Emerald Ingot");
    assertThat(lines.get(5)).isEqualTo("0 min ago: Hoppers had taken 2 × Emerald Ingot");
    assertThat(lines.get(6)).matches(".*used 2 × .*emerald, and made 2 × Emerald Ingot");
    assertThat(lines.get(7)).isEqualTo("0 min ago: Bob broke it, and it dropped nothing");
  }

  @Test
  void adminFindsMachinesNearbyAndPlayersMayNot() {
    Actor ada = placed("foundry");
    assertThat(ada.run("/rampart machine").toString()).contains("rampart.rampart.machine");
    Actor zoe = server.join("Zoe").op().speak(Locale.FRANCE);
    assertThat(zoe.run("/rampart machine")).contains("2 64 2 : Fonderie [Historique]");
    assertThat(server.console("rampart machine 3 64 3")).contains("2 64 2: Foundry [History]");
    assertThat(server.console("rampart machine 3 64").getFirst()).startsWith("Give the place");
    assertThat(server.console("rampart machine 3 64 3 moon"))
        .containsExactly("No world named moon is loaded.");
  }

  @Test
  void chunkIsLoadedForTheLookUpAndOldHistoriesGo() {
    Actor ada = placed("foundry");
    load(ada, stack(Material.COAL, 2)).close();
    spot().setType(Material.AIR);
    ada.quit();
    assertThat(server.world().unloadChunk(0, 0)).isTrue();
    spot().getChunk();
    server.tick(2);
    assertThat(server.world().unloadChunk(0, 0)).isTrue();

    assertThat(server.consoleAwaiting(LOOK_UP).getLast())
        .contains("replaced its block, and it dropped 2 × ");
    assertThat(server.heldChunks()).isEmpty();

    assertThat(server.world().unloadChunk(0, 0)).isTrue();
    server.clock().advance(Duration.ofDays(91));
    spot().getChunk();
    server.tick(2);
    assertThat(server.console(LOOK_UP).getFirst()).startsWith("No machine, past or present");
  }
}
