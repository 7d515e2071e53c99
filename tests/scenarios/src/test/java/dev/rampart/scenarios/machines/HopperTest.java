package dev.rampart.scenarios.machines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.Items;
import dev.rampart.driver.PaperCalls;
import dev.rampart.driver.game.Machinery;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import net.kyori.adventure.text.Component;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.block.BlockState;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.minecart.HopperMinecart;
import org.bukkit.event.EventPriority;
import org.bukkit.event.inventory.InventoryMoveItemEvent;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;

/** Hoppers, droppers and minecarts treat a machine as they do a furnace. */
class HopperTest extends HopperYard {
  @Test
  void ingredientsComeFromAboveAndFuelFromTheSideAndProductsLeaveBelow() {
    Actor ada = placed("foundry");
    Block top = above(stack(Material.COAL, 1), stack(Material.EMERALD, 2));
    Block side = east(stack(Material.EMERALD, 1), stack(Material.LAVA_BUCKET, 1));
    Block passing = beside(BlockFace.WEST, "hopper[facing=down]", stack(Material.COAL, 1));
    Block bottom = below();
    server.tick(NOTICE_TICKS + 2 * INGOT_TICKS + HOPPER_TICKS);

    assertThat(held(bottom)).isEqualTo(Map.of("Emerald Ingot", 2, "bucket", 1));
    assertThat(held(top)).isEqualTo(Map.of("coal", 1));
    assertThat(held(side)).isEqualTo(Map.of("emerald", 1));
    assertThat(held(passing)).isEqualTo(Map.of("coal", 1));
    assertThat(open(ada).names()).contains("Hoppers");
    give(ada, "emerald_ingot", 1);
    assertThat(ada.held().isSimilar(inventory(bottom).getItem(1))).isTrue();
  }

  @Test
  void hopperThatIsPlacedMovesAnItemEveryEightTicksUnlessItIsLocked() {
    Actor ada = placed("foundry");
    server.tick();
    ada.hold(stack(Material.HOPPER, 1)).sneak(true).rightClick(spot(), BlockFace.UP);
    Block top = spot().getRelative(BlockFace.UP);
    inventory(top).addItem(stack(Material.RAW_IRON, 64), stack(Material.RAW_IRON, 6));
    server.tickUntil(HOPPER_TICKS + 2, () -> held(top).get("raw_iron") == 69);
    server.tick(10 * HOPPER_TICKS - 1);
    assertThat(held(top)).isEqualTo(Map.of("raw_iron", 60));

    beside(BlockFace.UP, "hopper[facing=down,enabled=false]");
    server.tick(NOTICE_TICKS);
    assertThat(held(top)).isEqualTo(Map.of("raw_iron", 60));
    above();
    server.tick(70 * HOPPER_TICKS);
    assertThat(held(top)).as("one stack goes in").isEqualTo(Map.of("raw_iron", 6));
  }

  @Test
  void lockedIngredientsAndNamedItemsStayInTheHopper() {
    Actor ada = server.join("Ada");
    place(ada, "foundry");
    ItemStack named = stack(Material.RAW_IRON, 1);
    named.editMeta(meta -> meta.customName(Component.text("Lucky")));
    Block top = above(named, stack(Material.DIAMOND, 1), stack(Material.RAW_IRON, 1));
    server.consoleAwaiting("job setlevel Ada miner 55");
    server.tick(2 * NOTICE_TICKS);
    assertThat(held(top)).isEqualTo(Map.of("Lucky", 1, "diamond", 1));

    server.consoleAwaiting("job setlevel Ada miner 56");
    server.tick(2 * NOTICE_TICKS);
    assertThat(held(top)).isEqualTo(Map.of("Lucky", 1));
  }

  @Test
  void fullHopperTakesOnlyWhatStacksOnItsOwn() {
    Actor ada = placed("foundry");
    load(ada, stack(Material.RAW_GOLD, 1), stack(Material.RAW_IRON, 2), stack(Material.COAL, 1));
    ItemStack dirt = stack(Material.DIRT, 1);
    Block bottom = below(stack(Material.IRON_INGOT, 63), dirt, dirt, dirt, dirt);
    server.tick(3 * INGOT_TICKS + NOTICE_TICKS);
    assertThat(held(bottom)).isEqualTo(Map.of("iron_ingot", 64, "dirt", 4));
    ada.dig(spot());
    assertThat(tally(server.drops()))
        .isEqualTo(Map.of("Foundry", 1, "iron_ingot", 1, "gold_ingot", 1));
  }

  @Test
  void otherPluginsSeeTheMachinesBlockAndCanRefuseEachMove() {
    Actor ada = placed("foundry");
    load(ada, stack(Material.RAW_IRON, 1), stack(Material.COAL, 1)).close();
    AtomicBoolean isClaimed = new AtomicBoolean(true);
    server
        .neighbours()
        .vetoLast(
            InventoryMoveItemEvent.class,
            event ->
                isClaimed.get()
                    && (event.getSource().getHolder() instanceof BlockState state
                            && state.getType() == Material.SMITHING_TABLE
                            && state.getBlock().equals(spot())
                        || spot().getLocation().equals(event.getDestination().getLocation())));
    final List<InventoryMoveItemEvent> moves =
        server.neighbours().record(InventoryMoveItemEvent.class);
    Block top = above(stack(Material.RAW_GOLD, 1));
    Block bottom = below();
    server.tick(INGOT_TICKS + NOTICE_TICKS);
    assertThat(held(top)).isEqualTo(Map.of("raw_gold", 1));
    assertThat(held(bottom)).isEmpty();

    isClaimed.set(false);
    server.tick(NOTICE_TICKS);
    assertThat(held(top)).isEmpty();
    assertThat(held(bottom)).isEqualTo(Map.of("iron_ingot", 1));
    assertThat(moves)
        .map(event -> event.getInitiator().getLocation().getBlockY() + Items.name(event.getItem()))
        .containsExactlyInAnyOrder("65raw_gold", "63iron_ingot");
  }

  @Test
  void pluginThatBreaksTheMachineOrEmptiesTheHopperMeanwhileDoublesNothing() {
    Actor ada = placed("foundry");
    Block top = above(stack(Material.RAW_GOLD, 3));
    server
        .neighbours()
        .listen(
            InventoryMoveItemEvent.class,
            EventPriority.NORMAL,
            event -> {
              if (event.getItem().getType() == Material.RAW_GOLD) {
                assertThat(event.getDestination().addItem(event.getItem())).hasSize(1);
                event.getSource().setItem(0, stack(Material.RAW_IRON, 3));
              } else {
                ada.dig(spot());
              }
            });
    server.tick(2 * NOTICE_TICKS);
    assertThat(held(top)).isEqualTo(Map.of("raw_iron", 3));
    assertThat(tally(server.drops())).isEqualTo(Map.of("Foundry", 1));
  }

  @Test
  void dropperFeedsItAndKeepsWhatItDoesNotTake() {
    Actor ada = placed("foundry");
    Block top =
        beside(
            BlockFace.UP,
            "dropper[facing=down]",
            stack(Material.RAW_IRON, 2),
            stack(Material.DIRT, 1));
    Block bottom = beside(BlockFace.DOWN, "dropper[facing=up]", stack(Material.COAL, 1));
    Machinery.fireDropper(top, 0);
    Machinery.fireDropper(top, 1);
    Machinery.fireDropper(bottom, 0);
    assertThat(held(top)).isEqualTo(Map.of("raw_iron", 1, "dirt", 1));
    assertThat(server.drops()).isEmpty();
    server.tick(INGOT_TICKS);
    assertThat(open(ada).item(OUTPUT)).isEqualTo(stack(Material.IRON_INGOT, 1));
  }

  @Test
  void minecartTakesAnItemEachTickUnlessItIsLocked() {
    server.write(
        "content/machines.yml", "machines: {foundry: {recipes: {iron_ingot: {seconds: 0.1}}}}");
    Actor ada = placed("foundry");
    load(ada, stack(Material.RAW_IRON, 10), stack(Material.COAL, 1)).close();
    Block rail = beside(BlockFace.DOWN, "rail");
    HopperMinecart cart =
        (HopperMinecart)
            server
                .world()
                .spawnEntity(rail.getLocation().add(0.5, 0.0625, 0.5), EntityType.HOPPER_MINECART);
    cart.setEnabled(false);
    server.tick(NOTICE_TICKS);
    assertThat(tally(Items.contents(cart.getInventory()))).isEmpty();

    cart.setEnabled(true);
    server.tick(4);
    cart.teleport(cart.getLocation().add(0.6, 0, 0));
    server.tick(NOTICE_TICKS);
    assertThat(tally(Items.contents(cart.getInventory()))).isEqualTo(Map.of("iron_ingot", 4));
  }

  @Test
  void settingsSetThePaceAndKeepStrangersHoppersFromTaking() {
    server.write("config.yml", "machines: {placer_only: true, hopper_amount: 16, hopper_ticks: 2}");
    placed("foundry");
    Block top = above(stack(Material.RAW_IRON, 64));
    east(stack(Material.COAL, 1));
    Block bottom = below();
    server.tick(NOTICE_TICKS);
    assertThat(held(top)).isEmpty();
    server.tick(INGOT_TICKS + NOTICE_TICKS);
    assertThat(held(bottom)).isEmpty();

    server.write("config.yml", "machines: {hoppers: false}");
    server.console("rampart reload");
    server.await(() -> server.log().lines().toString().contains("Reloaded"));
    above(stack(Material.RAW_GOLD, 1));
    server.tick(NOTICE_TICKS);
    assertThat(held(top)).isEqualTo(Map.of("raw_gold", 1));
    assertThat(held(bottom)).isEmpty();
  }

  @Test
  void hoppersAndDroppersElsewhereCostNoCrossingAndNoEvent() {
    server.countCalls();
    server.tick(NOTICE_TICKS);
    long start = PaperCalls.crossingCount();
    server.tick(NOTICE_TICKS);
    final long idle = PaperCalls.crossingCount() - start;

    above(stack(Material.RAW_IRON, 1));
    Block dropper = beside(BlockFace.EAST, "dropper[facing=west]", stack(Material.COAL, 1));
    start = PaperCalls.crossingCount();
    Machinery.fireDropper(dropper, 0);
    server.tick(NOTICE_TICKS);
    assertThat(PaperCalls.crossingCount() - start).isEqualTo(idle);
    assertThat(tally(server.drops())).isEqualTo(Map.of("coal", 1));
    assertThat(InventoryMoveItemEvent.getHandlerList().getRegisteredListeners()).isEmpty();
  }
}
