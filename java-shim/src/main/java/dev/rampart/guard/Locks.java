package dev.rampart.guard;

import static dev.rampart.convert.OurData.isOn;

import com.destroystokyo.paper.event.inventory.PrepareResultEvent;
import dev.rampart.convert.Ids;
import io.papermc.paper.event.block.BlockPreDispenseEvent;
import io.papermc.paper.event.entity.EntityDamageItemEvent;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.bukkit.Bukkit;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.Container;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.event.block.BlockCookEvent;
import org.bukkit.event.block.BlockDispenseArmorEvent;
import org.bukkit.event.block.BlockExplodeEvent;
import org.bukkit.event.block.BlockPistonExtendEvent;
import org.bukkit.event.block.BlockPistonRetractEvent;
import org.bukkit.event.block.BlockPlaceEvent;
import org.bukkit.event.block.CrafterCraftEvent;
import org.bukkit.event.entity.EntityChangeBlockEvent;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.EntityExplodeEvent;
import org.bukkit.event.entity.EntityPickupItemEvent;
import org.bukkit.event.entity.EntityShootBowEvent;
import org.bukkit.event.inventory.BrewEvent;
import org.bukkit.event.inventory.BrewingStandFuelEvent;
import org.bukkit.event.inventory.CraftItemEvent;
import org.bukkit.event.inventory.FurnaceBurnEvent;
import org.bukkit.event.inventory.PrepareItemCraftEvent;
import org.bukkit.event.player.PlayerInteractAtEntityEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.event.player.PlayerItemDamageEvent;
import org.bukkit.event.player.PlayerItemMendEvent;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.EventExecutor;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** Keeps our items and blocks as they are. Items may still be carried, worn and put away. */
final class Locks implements Listener {
  private static final int QUIET_TICKS = 200;

  private final Plugin plugin;
  private final Map<UUID, Integer> toldAt = new HashMap<>();

  Locks(Plugin plugin) {
    this.plugin = plugin;
  }

  void register() {
    lockHands();
    lockMobsAndDispensers();
    lockStations();
    lockBlocks();
  }

  private void lockHands() {
    on(PlayerInteractEvent.class, this::onClick);
    refuse(PlayerInteractEntityEvent.class, Locks::usesOurs, event -> event.getPlayer());
    refuse(PlayerInteractAtEntityEvent.class, Locks::usesOurs, event -> event.getPlayer());
    refuse(BlockPlaceEvent.class, event -> isOn(event.getItemInHand()), BlockPlaceEvent::getPlayer);
    refuse(
        BlockBreakEvent.class,
        event -> Ours.isBlock(event.getBlock()) || holdsOurs(event.getPlayer()),
        BlockBreakEvent::getPlayer);
    refuse(
        EntityDamageByEntityEvent.class,
        event -> event.getCause() != DamageCause.THORNS && holdsOurs(event.getDamager()),
        EntityDamageByEntityEvent::getDamager);
    refuse(EntityShootBowEvent.class, event -> isOn(event.getBow()), event -> event.getEntity());
    cancel(PlayerItemDamageEvent.class, event -> isOn(event.getItem()));
    cancel(PlayerItemMendEvent.class, event -> isOn(event.getItem()));
  }

  private void lockMobsAndDispensers() {
    cancel(EntityDamageItemEvent.class, event -> isOn(event.getItem()));
    cancel(
        EntityPickupItemEvent.class,
        event -> wouldBurn(event.getEntity(), event.getItem().getItemStack()));
    cancel(
        BlockDispenseArmorEvent.class,
        event -> wouldBurn(event.getTargetEntity(), event.getItem()));
    cancel(
        BlockPreDispenseEvent.class,
        event ->
            event.getBlock().getType() == Material.DISPENSER
                && event.getItemStack().getType() == Material.SHEARS
                && isOn(event.getItemStack()));
  }

  private void lockStations() {
    on(PrepareItemCraftEvent.class, this::onGrid);
    on(PrepareResultEvent.class, this::onStation);
    refuse(
        CraftItemEvent.class,
        event -> Ours.isAmong(event.getInventory().getMatrix()),
        CraftItemEvent::getWhoClicked);
    cancel(CrafterCraftEvent.class, event -> Ours.isAmong(contents(event.getBlock())));
    // A furnace would burn all of its fuel under an input that it may never finish.
    cancel(
        FurnaceBurnEvent.class,
        event -> isOn(event.getFuel()) || Ours.isAmong(first(1, contents(event.getBlock()))));
    cancel(BlockCookEvent.class, event -> isOn(event.getSource()));
    cancel(BrewingStandFuelEvent.class, event -> isOn(event.getFuel()));
    cancel(BrewEvent.class, event -> isOn(event.getContents().getIngredient()));
  }

  private void lockBlocks() {
    on(EntityExplodeEvent.class, event -> event.blockList().removeIf(Ours::isBlock));
    on(BlockExplodeEvent.class, event -> event.blockList().removeIf(Ours::isBlock));
    cancel(BlockPistonExtendEvent.class, event -> hasOurs(event.getBlocks()));
    cancel(BlockPistonRetractEvent.class, event -> hasOurs(event.getBlocks()));
    cancel(EntityChangeBlockEvent.class, event -> Ours.isBlock(event.getBlock()));
  }

  /** With our item in hand, a door or a chest still opens. */
  private void onClick(PlayerInteractEvent event) {
    Block block = event.getClickedBlock();
    if (!event.getAction().isRightClick()) {
      return;
    }
    if (isOn(event.getItem())) {
      event.setUseItemInHand(Event.Result.DENY);
      tell(event.getPlayer());
    }
    if (block != null && Ours.isBlock(block)) {
      event.setUseInteractedBlock(Event.Result.DENY);
      tell(event.getPlayer());
    }
  }

  private void onGrid(PrepareItemCraftEvent event) {
    if (Ours.isAmong(event.getInventory().getMatrix())) {
      event.getInventory().setResult(null);
      tell(event.getView().getPlayer());
    }
  }

  private void onStation(PrepareResultEvent event) {
    ItemStack[] slots = event.getInventory().getContents();
    if (Ours.isAmong(first(event.getInventory().getSize() - 1, slots))) {
      event.setResult(null);
      tell(event.getView().getPlayer());
    }
  }

  private static boolean usesOurs(PlayerInteractEntityEvent event) {
    return Ours.isArtisan(event.getRightClicked())
        || isOn(event.getPlayer().getInventory().getItem(event.getHand()));
  }

  private static boolean holdsOurs(Entity entity) {
    return entity instanceof Player player && isOn(player.getInventory().getItemInMainHand());
  }

  /** The sun wears out the helmet of an undead mob, and no event tells of it. */
  private static boolean wouldBurn(Entity wearer, ItemStack item) {
    return wearer instanceof Mob && isOn(item) && Ids.of(item.getType()).endsWith("_helmet");
  }

  private static boolean hasOurs(List<Block> blocks) {
    return blocks.stream().anyMatch(Ours::isBlock);
  }

  private static @Nullable ItemStack[] contents(Block block) {
    return block.getState(false) instanceof Container container
        ? container.getInventory().getContents()
        : new ItemStack[0];
  }

  private static @Nullable ItemStack[] first(int count, @Nullable ItemStack[] slots) {
    return Arrays.copyOf(slots, count);
  }

  private void tell(Entity actor) {
    int now = Bukkit.getCurrentTick();
    toldAt.values().removeIf(tick -> now - tick >= QUIET_TICKS);
    if (actor instanceof Player player && toldAt.putIfAbsent(player.getUniqueId(), now) == null) {
      player.sendMessage(Notice.PAUSED.to(player));
    }
  }

  private <E extends Event & Cancellable> void refuse(
      Class<E> type, Predicate<E> touchesOurs, Function<E, Entity> actor) {
    on(
        type,
        event -> {
          if (touchesOurs.test(event)) {
            event.setCancelled(true);
            tell(actor.apply(event));
          }
        });
  }

  private <E extends Event & Cancellable> void cancel(Class<E> type, Predicate<E> touchesOurs) {
    on(
        type,
        event -> {
          if (touchesOurs.test(event)) {
            event.setCancelled(true);
          }
        });
  }

  /** First, so that no other plugin acts on the event, and last, in case one lets it through. */
  private <E extends Event> void on(Class<E> type, Consumer<E> handler) {
    EventExecutor executor =
        (listener, event) -> {
          if (type.isInstance(event)) {
            handler.accept(type.cast(event));
          }
        };
    for (EventPriority priority : List.of(EventPriority.LOWEST, EventPriority.HIGHEST)) {
      plugin
          .getServer()
          .getPluginManager()
          .registerEvent(type, this, priority, executor, plugin, false);
    }
  }
}
