package dev.rampart.scenarios.defence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.neighbours.Timing;
import dev.rampart.driver.neighbours.WorldInventories;
import dev.rampart.driver.neighbours.WorldInventories.Kind;
import dev.rampart.driver.neighbours.WorldManager;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.WorldCreator;
import org.bukkit.event.EventPriority;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Things that another plugin has filed under the arenas are fetched from there, once. */
class FetchingTest extends WorldInventoriesScenario {
  @Test
  void aPresentAtLoginDoesNotHideThatThingsAreStillFiledUnderTheArenas() {
    inventories = new WorldInventories(server, Kind.SWAPS, Timing.late(1));
    play();
    server.tick(CALM_TICKS);
    restart(server::restart);
    ada.give(new ItemStack(Material.CAKE));
    Board.awaitHome(server, ada);
    server.tick(CALM_TICKS);

    assertThat(ada.contents()).containsAll(own.stream().filter(Objects::nonNull).toList());
    assertThat(inventories.filed(ada, Board.WORLD)).isEmpty();
  }

  @Test
  void thingsFiledUnderTheArenasAreFetchedOnceTheTeleportIsAllowed() {
    AtomicBoolean isRefusing = restartAndRefuseTeleports();
    server.tick(CALM_TICKS * 4);
    reconnect();
    server.tick(CALM_TICKS);
    assertThat(ada.count(Material.DIAMOND)).isZero();

    isRefusing.set(false);

    assertHomeForGood();
  }

  @ParameterizedTest
  @MethodSource("plugins")
  void thingsComeBackAfterALoginWithoutRampart(Kind kind, Timing timing) {
    inventories = new WorldInventories(server, kind, timing);
    for (boolean staysOnline : List.of(true, false)) {
      hangUpAndLogInWithoutRampart();

      if (staysOnline) {
        server.enablePlugin();
      } else {
        ada.quit();
        server.enablePlugin();
        ada.join();
      }

      assertHomeForGood();
    }
  }

  @Test
  void aSpawnPluginThatMovesThePlayerFirstLosesNothing() {
    inventories = new WorldInventories(server, Kind.SWAPS, Timing.AT_ONCE);
    sendEveryLoginToTheSpawn();
    play();
    server.tick(CALM_TICKS);
    ada.quit();

    restart(server::restart);

    assertHomeForGood();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void emptyHandsAreWorthOnlyThreeTriesAtClosedArenas(boolean isRedirected) {
    hangUpAndLogInWithoutRampart();
    ada.inventory().clear();
    manager = new WorldManager(server, Timing.AT_ONCE);
    if (isRedirected) {
      manager.redirect(Board.WORLD, server.world().getSpawnLocation());
    } else {
      manager.close(Board.WORLD);
    }
    List<World> aims = new ArrayList<>();
    server
        .neighbours()
        .listen(
            PlayerTeleportEvent.class,
            EventPriority.LOWEST,
            event -> aims.add(event.getTo().getWorld()));

    server.enablePlugin();
    server.tick(CALM_TICKS * 20);

    assertThat(aims).filteredOn(it -> it.getName().equals(Board.WORLD)).hasSize(3);
    assertThat(server.log().lines()).anyMatch(it -> it.contains("/rampart snapshots Ada"));
    assertThat(ada.run("/td join yard")).noneMatch(it -> it.contains("not back yet"));
  }

  @Test
  void aFetchThatFailsCarriesNothingBetweenWorlds() {
    moveToCreative(Kind.SWAPS, Timing.AT_ONCE);
    ada.player().teleport(home);
    server.tick(CALM_TICKS);
    ada.inventory().clear();
    hangUpAndLogInWithoutRampart();
    manager.redirect(Board.WORLD, studio);

    server.enablePlugin();
    server.tick(CALM_TICKS * 20);

    assertThat(ada.player().getWorld()).isEqualTo(server.world());
    assertThat(ada.count(Material.BEDROCK)).isZero();
    assertThat(inventories.filed(ada, CREATIVE)).containsExactly(BEDROCK);
  }

  @ParameterizedTest
  @EnumSource(Kind.class)
  void noFetchIsGuessedWhileAnotherWorldsThingsAreSetAside(Kind kind) {
    moveToCreative(kind, Timing.AT_ONCE);
    inventories.share(Board.WORLD, server.world().getName());
    ada.inventory().clear();
    play();
    server.tick(CALM_TICKS);
    ada.quit();
    sendEveryLoginToTheSpawn();
    manager.close(Board.WORLD);

    server.restart();
    server.bukkit().createWorld(new WorldCreator(CREATIVE));
    ada.join();
    server.tick(CALM_TICKS * 20);

    assertThat(ada.player().getWorld().getName()).isEqualTo(CREATIVE);
    assertThat(ada.count(Material.DIAMOND)).isZero();
    assertThat(inventories.filed(ada, server.world().getName()))
        .contains(new ItemStack(Material.DIAMOND, 7));
  }

  @Test
  void thingsThatAnAdminHasRestoredAreNotFetchedAsWell() {
    AtomicBoolean isRefusing = restartAndRefuseTeleports();
    server.tick(CALM_TICKS);

    restoreAsAdmin();
    server.await(() -> ada.count(Material.DIAMOND) == 7);
    ada.inventory().clear();
    isRefusing.set(false);
    reconnect();
    server.tick(CALM_TICKS * 4);
    play().quit();
    server.awaitRewards();

    assertThat(ada.count(Material.DIAMOND)).isZero();
  }

  private void sendEveryLoginToTheSpawn() {
    server
        .neighbours()
        .listen(
            PlayerJoinEvent.class,
            EventPriority.LOWEST,
            event -> event.getPlayer().teleport(server.world().getSpawnLocation()));
  }

  private void hangUpAndLogInWithoutRampart() {
    play();
    server.tick(CALM_TICKS);
    ada.quit();
    server.disablePlugin();
    ada.join();
    server.tick(CALM_TICKS);
  }

  /** Returns the switch that refuses them. */
  private AtomicBoolean restartAndRefuseTeleports() {
    inventories = new WorldInventories(server, Kind.SWAPS, Timing.late(1));
    AtomicBoolean isRefusing = new AtomicBoolean();
    server.neighbours().cancel(PlayerTeleportEvent.class, event -> isRefusing.get());
    play();
    restart(server::restart);
    isRefusing.set(true);
    return isRefusing;
  }
}
