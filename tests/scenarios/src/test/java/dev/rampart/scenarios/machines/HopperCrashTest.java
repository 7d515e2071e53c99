package dev.rampart.scenarios.machines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import java.util.Map;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A machine at the edge of chunk 0, whose fuel hopper is in chunk 1. */
class HopperCrashTest extends HopperYard {
  @Override
  Block spot() {
    return server.block(15, 64, 2);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void fuelExistsOnceWhicheverChunkWasSavedLast(int savedChunk) {
    Actor ada = placed("foundry");
    east(stack(Material.COAL, 30));
    server.saveWorlds();
    server.tickUntil(200, () -> held(east()).get("coal") == 20);
    crashAfterSaving(savedChunk);

    ada.join();
    open(ada).close();
    ada.dig(spot());
    assertThat(tally(server.drops()).getOrDefault("coal", 0) + held(east()).get("coal"))
        .isEqualTo(30);
  }

  @Test
  void fuelThatWasBurntIsTakenFromTheHopperThatGotItBack() {
    Actor ada = placed("foundry");
    load(ada, stack(Material.RAW_IRON, 2)).close();
    east(stack(Material.STICK, 10));
    server.saveWorlds();
    server.tick(NOTICE_TICKS + 2 * INGOT_TICKS + NOTICE_TICKS);
    crashAfterSaving(0);

    ada.join();
    server.tick(NOTICE_TICKS + 10 * HOPPER_TICKS);
    ada.dig(spot());
    assertThat(held(east())).isEmpty();
    assertThat(tally(server.drops())).isEqualTo(Map.of("Foundry", 1, "iron_ingot", 2, "stick", 6));
  }

  @Test
  void hopperWhoseChunkIsNotLoadedCostsTheMachineNothing() {
    Actor ada = placed("foundry");
    east(stack(Material.COAL, 3));
    server.tick(2 * NOTICE_TICKS);
    ada.quit();
    assertThat(server.world().unloadChunk(1, 0)).isTrue();
    server.tick(2 * NOTICE_TICKS);
    assertThat(server.world().isChunkLoaded(1, 0)).isFalse();
    assertThat(server.console("rampart machine 15 64 2").getFirst()).contains("3 × ");
  }

  @Test
  void panicInAnyStepOfTheMovesNeitherLosesNorDoubles() {
    server.log().allowError("this is a drill");
    final Actor ada = placed("foundry");
    east(stack(Material.COAL, 20));
    for (int handlers = 0; handlers < 8; handlers++) {
      server.console("rampart drill " + handlers);
      server.tick(NOTICE_TICKS / 2);
      server.console("rampart drill");
      server.disablePlugin();
      server.enablePlugin();
    }
    server.tick(NOTICE_TICKS + 20 * HOPPER_TICKS);
    ada.dig(spot());
    assertThat(held(east())).isEmpty();
    assertThat(tally(server.drops())).isEqualTo(Map.of("Foundry", 1, "coal", 20));
  }

  private void crashAfterSaving(int chunkX) {
    server.saveChunks(chunk -> chunk.getX() == chunkX);
    server.crash();
    east().getChunk();
  }
}
