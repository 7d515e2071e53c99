package dev.rampart.scenarios.defence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.neighbours.Timing;
import dev.rampart.driver.neighbours.WorldInventories;
import dev.rampart.driver.neighbours.WorldInventories.Kind;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.WorldCreator;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Beside a plugin with an inventory for each world, every item stays in the world it is from. */
class WorldInventoriesTest extends WorldInventoriesScenario {
  private static final String MINES = "mines";

  @ParameterizedTest
  @MethodSource("plugins")
  void howeverTheGameEnds(Kind kind, Timing timing) {
    inventories = new WorldInventories(server, kind, timing);
    List<Runnable> endings =
        List.of(
            () -> ada.run("/td quit"),
            () -> ada.player().teleport(home),
            this::dieAndRespawn,
            this::reconnect,
            () -> restart(server::restart),
            () -> restart(server::crash));
    for (Runnable ending : endings) {
      play();
      server.tick(CALM_TICKS);
      assertThat(ada.count(this::isTool)).isEqualTo(TOOL_COUNT);

      ending.run();
      assertHomeForGood();
    }
  }

  @Test
  void crashesOnTheWayHomeLoseNothing() {
    inventories = new WorldInventories(server, Kind.SWAPS, Timing.AT_ONCE);
    play();
    server.tick(CALM_TICKS);
    ada.quit();
    for (int crash = 0; crash < 2; crash++) {
      ada.join();
      ada.player().saveData();
      server.crash();
    }
    ada.join();

    assertHomeForGood();
  }

  @ParameterizedTest
  @MethodSource("plugins")
  void leavingOrHangingUpBeforeThePluginHasActed(Kind kind, Timing timing) {
    inventories = new WorldInventories(server, kind, timing);
    for (Runnable ending : List.<Runnable>of(() -> ada.run("/td quit"), this::reconnect)) {
      ada.run("/td join yard");
      server.tickUntil(100, () -> Board.isInArena(ada));
      ending.run();
      assertHomeForGood();
    }

    play();
    ada.run("/td quit");
    reconnect();
    assertHomeForGood();
  }

  @ParameterizedTest
  @MethodSource("plugins")
  void fromCreativeToSurvivalByTeleport(Kind kind, Timing timing) {
    moveToCreative(kind, timing);
    play();
    ada.give(new ItemStack(Material.EMERALD));

    ada.player().teleport(home);

    assertHomeForGood();
    assertThat(inventories.filed(ada, CREATIVE))
        .containsExactly(BEDROCK, new ItemStack(Material.EMERALD));
  }

  @ParameterizedTest
  @MethodSource("plugins")
  void fromCreativeWithRespawnInSurvival(Kind kind, Timing timing) {
    moveToCreative(kind, timing);
    play();

    dieAndRespawn();

    assertInCreativeWithSurvivalUntouched();
  }

  @ParameterizedTest
  @MethodSource("plugins")
  void withArenasThatShareTheInventoryOfSurvival(Kind kind, Timing timing) {
    moveToCreative(kind, timing);
    inventories.share(Board.WORLD, server.world().getName());

    play().quit();
    assertInCreativeWithSurvivalUntouched();

    play();
    reconnect();
    assertInCreativeWithSurvivalUntouched();
  }

  @ParameterizedTest
  @MethodSource("plugins")
  void thingsOfAnUnloadedWorldWaitForTheirOwnerThere(Kind kind, Timing timing) {
    moveToCreative(kind, timing);
    play();
    ada.give(new ItemStack(Material.EMERALD));
    assertThat(manager.unload(CREATIVE)).isTrue();

    ada.run("/td quit");
    server.tick(CALM_TICKS);
    assertThat(ada.screen().messages()).anyMatch(it -> it.contains("taken back to creative"));
    reconnect();
    server.tick(CALM_TICKS);
    assertThat(ada.contents()).isEqualTo(own);
    assertThat(ada.player().getAllowFlight()).isFalse();
    assertThat(ada.run("/td join yard")).singleElement().asString().contains("not back yet");

    studio.setWorld(server.bukkit().createWorld(new WorldCreator(CREATIVE)));
    ada.player().teleport(studio);
    server.await(() -> ada.count(Material.EMERALD) == 1);
    ada.inventory().setItem(1, null);
    assertInCreativeWithSurvivalUntouched();
  }

  @ParameterizedTest
  @MethodSource("plugins")
  void giftsThatFoundNoRoomWaitForTheWorldThatTheGameWasJoinedFrom(Kind kind, Timing timing) {
    inventories = new WorldInventories(server, kind, timing);
    leaveAGiftBehind();
    reconnect();
    server.tick(CALM_TICKS);
    assertThat(ada.count(Material.EMERALD)).isZero();
    assertThat(ada.screen().messages()).anyMatch(it -> it.contains("game was joined from"));

    ada.player().teleport(home);
    server.tick(CALM_TICKS);
    ada.inventory().setItem(9, null);
    server.await(() -> ada.count(Material.EMERALD) == 5);
    assertThat(inventories.filed(ada, MINES)).isEmpty();
  }

  @Test
  void anAdminRedirectsTheGiftsOfAWorldThatIsGone() {
    inventories = new WorldInventories(server, Kind.SWAPS, Timing.AT_ONCE);
    leaveAGiftBehind();

    server.consoleAwaiting("rampart rewards retry Ada gifts");

    server.await(() -> ada.count(Material.EMERALD) == 5);
  }

  @ParameterizedTest
  @MethodSource("plugins")
  void aRewardThatWaitedForRoomComesAfterTheSwap(Kind kind, Timing timing) {
    inventories = new WorldInventories(server, kind, timing);
    ada.fillWith(Material.DIRT);
    server.console("rampart give Ada void_ingot 3");
    server.awaitRewards();

    goToTheMines();
    server.awaitRewards();
    assertThat(ada.count(item -> true)).isEqualTo(3);
  }

  @Test
  void anAdminHandsOverTheThingsOfWorldsThatAreGone() {
    moveToCreative(Kind.SWAPS, Timing.AT_ONCE);
    play();
    manager.unload(CREATIVE);
    ada.run("/td quit");
    server.tick(CALM_TICKS);

    restoreAsAdmin();
    Board.awaitHome(server, ada);

    assertThat(List.of(ada.count(Material.BEDROCK), ada.count(Material.DIAMOND)))
        .containsExactly(64, 7);
  }

  @Test
  void joiningJustAfterChangingWorldTakesThatWorldsThings() {
    moveToCreative(Kind.SWAPS, Timing.late(10));
    Actor bo = Board.join(server, server.join("Bo"), "yard").actor;
    ada.player().teleport(home);

    ada.run("/td spectate Bo");
    new Board(server, ada);
    bo.run("/td quit");

    Board.awaitHome(server, ada);
    assertThat(ada.contents()).isEqualTo(own);
    assertThat(inventories.filed(ada, CREATIVE)).containsExactly(BEDROCK);
  }

  @Test
  void pluginsThatAreLaterThanExpectedAreNoticedAndWaitedFor() {
    inventories = new WorldInventories(server, Kind.SWAPS, Timing.late(40));
    play();
    server.tick(50);
    assertThat(ada.count(this::isTool)).isEqualTo(TOOL_COUNT);
    assertThat(server.log().warnings()).filteredOn(it -> it.contains("settle_ticks")).hasSize(1);

    ada.run("/td quit");
    assertHome();
    server.tick(50);
    assertHomeForGood();
  }

  @Test
  void anInventoryThatIsWipedJustAfterTheGameIsReported() {
    play().quit();
    server.tick(30);
    ada.inventory().clear();
    server.tick(100);

    assertThat(server.log().warnings()).anyMatch(it -> it.contains("/rampart snapshots Ada"));
  }

  @Test
  void toolsThatAVeryLatePluginLoadsAtHomeAreTakenAndItIsWaitedForFromThen() {
    play();
    List<ItemStack> tools = ada.contents();
    ada.run("/td quit");
    assertHome();
    server.tick(30);
    IntStream.range(9, 18).forEach(slot -> ada.inventory().setItem(slot, tools.get(slot)));
    assertThat(ada.count(this::isTool)).isPositive();

    server.tick(5);

    assertRestored();
    assertThat(server.log().warnings()).filteredOn(it -> it.contains("settle_ticks")).hasSize(1);
    inventories = new WorldInventories(server, Kind.SWAPS, Timing.late(40));
    play().quit();
    server.tick(50);
    assertHomeForGood();
  }

  /** She is given it during a game, has no room for it at home, and moves on. */
  private void leaveAGiftBehind() {
    ada.fillWith(Material.DIRT);
    Board board = play();
    ada.give(new ItemStack(Material.EMERALD, 5));
    board.quit();
    goToTheMines();
  }

  private void goToTheMines() {
    World mines = server.bukkit().createWorld(new WorldCreator(MINES));
    ada.player().teleport(new Location(mines, 0, 64, 0));
    server.tick(CALM_TICKS);
  }

  private void dieAndRespawn() {
    ada.die();
    server.tick();
    ada.respawn();
  }

  private void assertInCreativeWithSurvivalUntouched() {
    Board.awaitHome(server, ada);
    server.tick(CALM_TICKS);
    assertThat(ada.player().getLocation()).isEqualTo(studio);
    assertThat(ada.player().getAllowFlight()).isTrue();
    assertThat(ada.contents()).filteredOn(Objects::nonNull).containsExactly(BEDROCK);
    assertThat(inventories.filed(ada, server.world().getName()))
        .isEqualTo(own.stream().filter(Objects::nonNull).toList());
  }
}
