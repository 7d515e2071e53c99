package dev.rampart.scenarios.defence;

import static org.assertj.core.api.Assertions.assertThat;

import com.destroystokyo.paper.event.player.PlayerAdvancementCriterionGrantEvent;
import dev.rampart.driver.Actor;
import dev.rampart.driver.Items;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.WorldCreator;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.PlayerDeathEvent;
import org.bukkit.event.player.PlayerChangedWorldEvent;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;

/** The same holds whatever other plugins give, cancel, sell or teleport. */
class OtherPluginsTest extends OwnThingsScenario {
  @Test
  void deathThatAnotherPluginCancelsStrandsNobody() {
    play();
    server
        .neighbours()
        .listen(PlayerDeathEvent.class, EventPriority.HIGHEST, event -> event.setCancelled(true));
    ada.die();
    server.tick();
    assertHome();
  }

  @Test
  void toolsThatAnotherPluginCarriesOutVanishInTheHand() {
    play();
    ItemStack smuggled = ada.contents().get(Board.SELL);
    ada.run("/td quit");
    assertHome();
    ada.select(5).hold(smuggled);
    server.tick();

    assertThat(ada.contents()).isEqualTo(own);
  }

  @Test
  void refusedTeleportUndoesTheJoin() {
    server.neighbours().cancel(PlayerTeleportEvent.class, event -> true);
    ada.run("/td join yard");
    server.tick(60);

    assertHome();
    assertThat(ada.screen().messages()).anyMatch(line -> line.contains("You keep your things"));
    assertThat(server.heldChunks()).isEmpty();
  }

  @Test
  void refusedTeleportHomeIsLoggedAndTriedAgain() {
    play();
    AtomicBoolean isRefusing = new AtomicBoolean(true);
    server.neighbours().cancel(PlayerTeleportEvent.class, event -> isRefusing.get());
    ada.run("/td quit");
    server.tick(50);
    assertRestored();
    assertThat(server.log().warnings()).filteredOn(it -> it.contains("was refused")).hasSize(1);

    isRefusing.set(false);
    server.tick(20);
    assertHome();
  }

  @Test
  void anotherPluginsTeleportEndsTheGameWhereItLeads() {
    play().defend();
    Location warp = new Location(server.world(), 100, 64, 100);
    assertThat(ada.player().teleport(warp)).isTrue();
    Board.awaitHome(server, ada);

    assertRestored();
    ada.quit();
    ada.join();
    assertThat(ada.player().getLocation()).isEqualTo(warp);
  }

  @Test
  void pluginsWithAnInventoryForEachWorldLoseNothing() {
    Map<String, List<ItemStack>> filed = new HashMap<>();
    server
        .neighbours()
        .listen(
            PlayerChangedWorldEvent.class,
            EventPriority.LOW,
            event -> {
              filed.put(event.getFrom().getName(), ada.contents());
              List<ItemStack> there = filed.get(ada.player().getWorld().getName());
              ada.inventory().clear();
              if (there != null) {
                ada.inventory().setContents(there.toArray(ItemStack[]::new));
              }
            });
    play();
    ada.player().teleport(home);
    assertHome();

    play();
    ada.run("/td quit");
    assertHome();
  }

  @Test
  void itemsGivenOnArrivalAreNotReplacedByTools() {
    server
        .neighbours()
        .listen(
            PlayerChangedWorldEvent.class,
            EventPriority.NORMAL,
            event -> {
              if (Board.isInArena(ada)) {
                ada.give(new ItemStack(Material.COMPASS));
              }
            });
    play().quit();
    assertThat(ada.count(Material.COMPASS)).isEqualTo(1);
  }

  @Test
  void fallsInTheArenaDoNotHurtWhereTheTeleportLeads() {
    play();
    ada.player().setFallDistance(30);
    ada.player().teleport(home);
    assertThat(ada.player().getFallDistance()).isZero();
  }

  @Test
  void teleportToAnotherGameEndsTheirOwn() {
    play();
    Actor bo = Board.join(server, server.join("Bo"), "yard").actor;
    ada.player().teleport(bo.player().getLocation());
    server.tick(2);

    assertHome();
    assertThat(ada.player().teleport(bo.player().getLocation())).isFalse();
  }

  @Test
  void itemsGivenMidGameAreHandedOverAfterwardsEvenAfterCrashing() {
    play();
    ada.give(new ItemStack(Material.EMERALD, 5));
    Location feet = ada.player().getLocation();
    feet.getWorld().dropItem(feet, new ItemStack(Material.APPLE, 2));
    server.tick(2);
    ada.player().saveData();
    server.crash();
    ada.join();
    Board.awaitHome(server, ada);

    assertThat(ada.count(Material.EMERALD)).isEqualTo(5);
    assertThat(ada.count(Material.APPLE)).isEqualTo(2);
    assertThat(ada.count(item -> true)).isEqualTo(Items.count(own, item -> true) + 7);
  }

  @Test
  void giftsThatDoNotFitWaitForRoom() {
    IntStream.range(0, 36)
        .forEach(slot -> ada.inventory().setItem(slot, new ItemStack(Material.DIRT, 64)));
    play();
    ada.give(new ItemStack(Material.EMERALD, 5));
    ada.quit();
    assertThat(server.drops()).isEmpty();
    ada.join();
    Board.awaitHome(server, ada);

    assertThat(server.drops()).isEmpty();
    assertThat(ada.screen().messages()).anyMatch(line -> line.contains("waiting for room"));

    ada.inventory().setItem(9, null);
    server.await(() -> ada.count(Material.EMERALD) == 5);
  }

  @Test
  void teleportsToWorldsThatAreKeptApartLeadHomeInstead() {
    server.write("config.yml", "modules: {defence: {disabled_worlds: [creative]}}");
    server.restart();
    ada.join();
    World creative = server.bukkit().createWorld(new WorldCreator("creative"));
    play();

    ada.player().teleport(new Location(creative, 0, 64, 0));
    server.tick(2);

    assertHome();
  }

  @Test
  void onlyListedCommandsWorkDuringGames() {
    List<String> refusal =
        List.of("That command does not work during a game. Leave with /td quit.");
    assertThat(ada.run("/sell hand")).isNotEqualTo(refusal);
    play();

    assertThat(ada.run("/sell hand")).isEqualTo(refusal);
    assertThat(ada.run("/Shop:SELL")).isEqualTo(refusal);
    assertThat(ada.run("/Essentials:MSG Bo hello")).isNotEqualTo(refusal);
    ada.permit("rampart.td.any_command", true);
    server.tick(25);
    assertThat(ada.run("/sell hand")).isNotEqualTo(refusal);
  }

  @Test
  void toolsEarnNoAdvancement() {
    BooleanSupplier isGranted =
        () -> new PlayerAdvancementCriterionGrantEvent(ada.player(), null, "obsidian").callEvent();
    assertThat(isGranted.getAsBoolean()).isTrue();
    play();
    assertThat(isGranted.getAsBoolean()).isFalse();
  }

  @Test
  void whatIsDroppedForThePlayerAsTheyLeaveIsKept() {
    server
        .neighbours()
        .listen(
            server.pluginEvent("dev.rampart.api.GameEndEvent"),
            EventPriority.NORMAL,
            event -> {
              Location feet = ada.player().getLocation();
              feet.getWorld().dropItem(feet, new ItemStack(Material.APPLE));
            });
    play().defend();

    ada.run("/td quit");
    Board.awaitHome(server, ada);

    assertThat(ada.count(Material.APPLE)).isEqualTo(1);
    assertThat(server.entities()).isEmpty();
  }
}
