package dev.rampart.scenarios.machines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.Items;
import java.util.List;
import java.util.Map;
import org.bukkit.Material;
import org.bukkit.event.EventPriority;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.event.block.BlockDropItemEvent;
import org.bukkit.event.block.BlockPlaceEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Machines beside land claims, and beside plugins that pretend, veto last or take drops. */
class MachineClaimsTest extends Yard {
  private static final Map<String, Integer> ALL_OF_IT = Map.of("Foundry", 1, "diamond", 20);

  private Actor filled() {
    Actor ada = placed("foundry");
    load(ada, stack(Material.DIAMOND, 20)).close();
    server.tick();
    return ada;
  }

  @Test
  void aClaimThatGuardsOnlyContainersAndBreakingKeepsStrangersOutAndMembersIn() {
    server.write("config.yml", "machines: {placer_only: false}");
    filled();
    server.neighbours().claimContainers(block -> true, player -> !player.getName().equals("Eve"));
    List<BlockBreakEvent> logged = server.neighbours().record(BlockBreakEvent.class);
    Actor eve = server.join("Eve");
    open(eve).shiftClick(INPUT);
    Actor member = server.join("Bo");
    open(member).shiftClick(INPUT);

    assertThat(eve.count(Material.DIAMOND)).isZero();
    assertThat(eve.screen().messages())
        .anyMatch(line -> line.contains("land where you may not build. Ask the land's owner"));
    assertThat(member.count(Material.DIAMOND)).isEqualTo(20);
    assertThat(logged).isEmpty();
  }

  @Test
  void trialEventsLeaveAMachineAsItIs() {
    Actor ada = filled();
    give(ada, "foundry", 1);
    new BlockBreakEvent(spot(), ada.player()).callEvent();
    new BlockPlaceEvent(
            spot(), spot().getState(), spot(), ada.held(), ada.player(), true, EquipmentSlot.HAND)
        .callEvent();
    server.tick(2);
    assertThat(server.drops()).isEmpty();

    ada.dig(spot());
    assertThat(tally(server.drops())).isEqualTo(ALL_OF_IT);
  }

  @Test
  void aBreakThatIsVetoedLastDropsNothing() {
    Actor ada = filled();
    boolean[] vetoes = {true};
    server.neighbours().vetoLast(BlockBreakEvent.class, event -> vetoes[0]);
    ada.dig(spot());
    server.tick(2);
    assertThat(server.drops()).isEmpty();

    vetoes[0] = false;
    ada.dig(spot());
    server.tick();
    assertThat(tally(server.drops())).isEqualTo(ALL_OF_IT);
  }

  @Test
  void aPlacingThatIsVetoedLastMakesNoMachine() {
    Actor ada = smith("Ada");
    ada.join();
    server.neighbours().vetoLast(BlockPlaceEvent.class, event -> true);
    give(ada, "foundry", 1);
    ada.place(spot());
    server.tick(2);
    server.restart();
    ada.join();
    spot().getType();
    server.tick(3);

    assertThat(server.drops()).isEmpty();
    assertThat(tally(ada.contents())).isEqualTo(Map.of("Foundry", 1));
  }

  @Test
  void aPluginThatBreaksTheBlockByItselfGetsNoSmithingTableOutOfIt() {
    Actor ada = filled();
    new BlockBreakEvent(spot(), ada.player()).callEvent();
    spot().setType(Material.AIR);
    server.world().dropItem(spot().getLocation(), stack(Material.SMITHING_TABLE, 1));
    server.tick();

    assertThat(tally(server.drops())).isEqualTo(ALL_OF_IT);
  }

  @ParameterizedTest
  @EnumSource(EventPriority.class)
  void aPickUpPluginGetsNoSmithingTableEither(EventPriority priority) {
    server
        .neighbours()
        .listen(
            BlockDropItemEvent.class,
            priority,
            event -> {
              event
                  .getItems()
                  .forEach(it -> event.getPlayer().getInventory().addItem(it.getItemStack()));
              event.getItems().clear();
            });
    Actor ada = filled();
    ada.dig(spot());
    server.tick();

    assertThat(Items.count(ada.contents(), Material.SMITHING_TABLE)).isZero();
    assertThat(tally(server.drops())).isEqualTo(ALL_OF_IT);
  }
}
