package dev.rampart.scenarios.machines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bukkit.event.Event.Result.DENY;

import dev.rampart.driver.Actor;
import dev.rampart.driver.Menu;
import dev.rampart.driver.game.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.kyori.adventure.text.Component;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.World;
import org.bukkit.WorldCreator;
import org.bukkit.event.EventPriority;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.bukkit.persistence.PersistentDataType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Clicks and drags in a machine's menu. */
class MachineClickTest extends Yard {
  private static final int[] SLOTS = {9, 10, 11, 18, 15, 16, 17, 31, 33, 34};
  private static final ClickType[] CLICKS = {
    ClickType.LEFT,
    ClickType.LEFT,
    ClickType.RIGHT,
    ClickType.SHIFT_LEFT,
    ClickType.SHIFT_RIGHT,
    ClickType.SWAP_OFFHAND,
    ClickType.DOUBLE_CLICK,
    ClickType.DROP,
    ClickType.MIDDLE
  };

  @Test
  void twoViewersSeeEachOthersMovesAndCannotBothTake() {
    Actor ada = placed("foundry");
    Actor bob = server.join("Bob");
    Menu his = open(bob);
    Menu hers = load(ada, stack(Material.COAL, 5));
    assertThat(his.item(FUEL)).isEqualTo(stack(Material.COAL, 5));
    his.click(FUEL);
    hers.click(FUEL);
    assertThat(his.cursor()).isEqualTo(stack(Material.COAL, 5));
    assertThat(hers.cursor()).isNull();
  }

  @Test
  void dragsKeysAndDropsWorkAsInChests() {
    Actor ada = placed("foundry").hold(stack(Material.RAW_IRON, 12));
    Menu menu = open(ada);
    menu.click(menu.slotOf(0));
    menu.drag(false, INPUT, INPUT + 1, menu.slotOf(3));
    server.tick();
    assertThat(menu.item(INPUT + 1)).isEqualTo(stack(Material.RAW_IRON, 4));
    menu.numberKey(INPUT, 5);
    menu.click(INPUT + 1, ClickType.DROP);
    assertThat(ada.inventory().getItem(5)).isEqualTo(stack(Material.RAW_IRON, 4));
    assertThat(tally(server.drops())).isEqualTo(Map.of("raw_iron", 1));
    menu.click(menu.slotOf(3));
    menu.click(menu.slotOf(3), ClickType.DOUBLE_CLICK);
    assertThat(menu.cursor()).isEqualTo(stack(Material.RAW_IRON, 11));
  }

  @Test
  void itemsWithNameOrForeignDataStayOutUnchanged() {
    Actor ada = placed("scrap_foundry");
    give(ada, "void_ingot", 2);
    ItemStack named = ada.held();
    named.editMeta(meta -> meta.customName(Component.text("Keepsake")));
    ItemStack token = stack(Material.IRON_INGOT, 2);
    NamespacedKey key = new NamespacedKey("shop", "token");
    token.editMeta(
        meta ->
            meta.getPersistentDataContainer()
                .set(key, PersistentDataType.BYTE_ARRAY, new byte[] {1}));
    ItemStack mereBase = stack(named.getType(), 2);
    List<ItemStack> before = ada.hold(named).give(token, mereBase).contents();
    load(ada);
    assertThat(ada.contents()).isEqualTo(before);
  }

  @Test
  void openingItUsesNothingInTheOffHand() {
    Actor ada = placed("alloy_crucible");
    ada.inventory().setItem(EquipmentSlot.OFF_HAND, stack(Material.LAVA_BUCKET, 1));
    List<PlayerInteractEvent> uses = new ArrayList<>();
    server.neighbours().listen(PlayerInteractEvent.class, EventPriority.MONITOR, uses::add);
    assertThat(open(ada).isOpen()).isTrue();
    assertThat(uses).extracting(PlayerInteractEvent::useItemInHand).containsExactly(DENY, DENY);
  }

  @Test
  void menuClosesOnWhoeverIsTeleportedAway() {
    Actor ada = placed("foundry");
    Menu menu = open(ada);
    ada.player().teleport(server.block(40, 64, 2).getLocation());
    server.tick(REDRAW_TICKS);
    assertThat(menu.isOpen()).isFalse();

    open(ada.moveTo(server.block(0, 64, 0).getLocation()));
    World plots = server.bukkit().createWorld(new WorldCreator("plots"));
    ada.player().teleport(new Location(plots, 0, 64, 0));
    assertThat(menu.isOpen()).isFalse();
  }

  @Test
  void spectatorTakesNothing() {
    Actor ada = placed("foundry");
    Menu menu = load(ada, stack(Material.COAL, 5));
    ada.player().setGameMode(GameMode.SPECTATOR);
    menu.shiftClick(FUEL);
    assertThat(tally(ada.contents())).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void randomClicksNeverMakeOrLoseAnItemOutsideRecipes(long seed) {
    Actor ada = placed("foundry");
    Actor bob = smith("Bob");
    bob.join();
    for (Actor actor : List.of(ada, bob)) {
      give(actor, "raw_void", 40);
      give(actor, "module_speed_7", 2);
      actor.give(stack(Material.RAW_IRON, 50), stack(Material.LAVA_BUCKET, 1));
      actor.give(stack(Material.RAW_IRON, 60), stack(Material.GRAY_STAINED_GLASS_PANE, 7));
      load(actor);
    }
    Random random = new Random(seed);
    for (int step = 0; step < 500; step++) {
      act(random, random.nextBoolean() ? ada : bob);
      server.tick(random.nextInt(4));
    }
    ada.dig(spot());

    List<ItemStack> everything = new ArrayList<>(server.drops());
    everything.addAll(ada.contents());
    everything.addAll(bob.contents());
    Map<String, Integer> found = tally(everything);
    assertThat(found.containsKey("iron_ingot") || found.containsKey("Void Ingot"))
        .as("it worked")
        .isTrue();
    Map.of("iron_ingot", "raw_iron", "Void Ingot", "Raw Void", "bucket", "lava_bucket")
        .forEach((made, from) -> found.merge(from, found.getOrDefault(made, 0), Integer::sum));
    found.keySet().removeAll(List.of("iron_ingot", "Void Ingot", "bucket"));
    assertThat(found)
        .isEqualTo(
            Map.of(
                "Foundry",
                1,
                "raw_iron",
                220,
                "Raw Void",
                80,
                "lava_bucket",
                2,
                "Speed Module 7",
                4,
                "gray_stained_glass_pane",
                14));
  }

  private void act(Random random, Actor actor) {
    Menu menu = actor.menu();
    switch (random.nextInt(12)) {
      case 0 -> menu.numberKey(square(random, menu), random.nextInt(9));
      case 1, 2 -> menu.drag(random.nextBoolean(), square(random, menu), square(random, menu));
      case 3 -> {
        menu.click(Window.OUTSIDE, ClickType.RIGHT);
        menu.close();
        open(actor);
      }
      default -> menu.click(square(random, menu), CLICKS[random.nextInt(CLICKS.length)]);
    }
  }

  private static int square(Random random, Menu menu) {
    return switch (random.nextInt(5)) {
      case 0 -> random.nextInt(menu.size() + 36);
      case 1, 2 -> menu.slotOf(random.nextInt(9));
      default -> SLOTS[random.nextInt(SLOTS.length)];
    };
  }
}
