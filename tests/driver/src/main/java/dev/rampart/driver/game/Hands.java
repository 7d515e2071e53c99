package dev.rampart.driver.game;

import io.papermc.paper.event.player.PlayerArmSwingEvent;
import java.util.Map;
import org.bukkit.Bukkit;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.block.BlockState;
import org.bukkit.block.Sign;
import org.bukkit.entity.AbstractVillager;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Item;
import org.bukkit.entity.Player;
import org.bukkit.event.Event;
import org.bukkit.event.block.Action;
import org.bukkit.event.block.BlockPlaceEvent;
import org.bukkit.event.entity.EntityPickupItemEvent;
import org.bukkit.event.player.PlayerDropItemEvent;
import org.bukkit.event.player.PlayerInteractAtEntityEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.event.player.PlayerSwapHandItemsEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.PlayerInventory;
import org.bukkit.util.Vector;

/** What a player does with their hands, outside a menu. */
public final class Hands {
  private static final Map<Material, Material> SEEDS =
      Map.of(
          Material.WHEAT_SEEDS, Material.WHEAT,
          Material.BEETROOT_SEEDS, Material.BEETROOTS,
          Material.CARROT, Material.CARROTS,
          Material.POTATO, Material.POTATOES,
          Material.MELON_SEEDS, Material.MELON_STEM,
          Material.PUMPKIN_SEEDS, Material.PUMPKIN_STEM);

  private Hands() {}

  /** A right click at nothing. It fires for each hand that holds something, already cancelled. */
  public static void useOnAir(Player player) {
    for (EquipmentSlot hand : new EquipmentSlot[] {EquipmentSlot.HAND, EquipmentSlot.OFF_HAND}) {
      ItemStack item = player.getInventory().getItem(hand);
      if (!Stacks.isEmpty(item)) {
        Events.fire(
            new PlayerInteractEvent(
                player, Action.RIGHT_CLICK_AIR, item, null, BlockFace.SELF, hand));
      }
    }
  }

  /** A swing at nothing. */
  public static void swing(Player player) {
    interact(player, Action.LEFT_CLICK_AIR, null, BlockFace.SELF);
  }

  /** A right click on a block. Returns whether it is the block that gets used, as a chest is. */
  public static boolean useOnBlock(Player player, Block block, BlockFace face) {
    if (isUnderSpawnProtection(player, block)) {
      // The server drops the click. The client swings at a waxed sign, which it does hear.
      if (block.getState() instanceof Sign sign && sign.isWaxed()) {
        Events.fire(new PlayerArmSwingEvent(player, EquipmentSlot.HAND));
      }
      return false;
    }
    PlayerInteractEvent event = interact(player, Action.RIGHT_CLICK_BLOCK, block, face);
    boolean allowed = event.useInteractedBlock() != Event.Result.DENY;
    boolean bypassed = player.isSneaking() && event.getItem() != null;
    if (allowed && !bypassed && block.getType().isInteractable()) {
      return true;
    }
    if (!allowed || event.useItemInHand() == Event.Result.DENY || !useItem(player, block, face)) {
      // The client tries the other hand when the first did nothing.
      ItemStack other = Stacks.copy(player.getInventory().getItemInOffHand());
      Events.fire(
          new PlayerInteractEvent(
              player, Action.RIGHT_CLICK_BLOCK, other, block, face, EquipmentSlot.OFF_HAND));
    }
    return false;
  }

  /** A right click on an entity, which fires two events for each hand. */
  public static void useOnEntity(Player player, Entity target) {
    for (EquipmentSlot hand : new EquipmentSlot[] {EquipmentSlot.HAND, EquipmentSlot.OFF_HAND}) {
      Events.fire(new PlayerInteractAtEntityEvent(player, target, new Vector(0, 1, 0), hand));
      if (Events.allowed(new PlayerInteractEntityEvent(player, target, hand))
          && target instanceof AbstractVillager villager
          && !villager.getRecipes().isEmpty()) {
        player.openMerchant(villager, true);
        return;
      }
    }
  }

  /** The swap-hands key. */
  public static void swap(Player player) {
    PlayerInventory inventory = player.getInventory();
    ItemStack main = inventory.getItemInMainHand().clone();
    ItemStack off = inventory.getItemInOffHand().clone();
    if (Events.allowed(new PlayerSwapHandItemsEvent(player, off, main))) {
      inventory.setItem(EquipmentSlot.HAND, off);
      inventory.setItem(EquipmentSlot.OFF_HAND, main);
    }
  }

  /** Throws a stack that has left its slot. If a plugin objects, the player gets it back. */
  public static void toss(Player player, ItemStack stack) {
    if (Stacks.isEmpty(stack)) {
      return;
    }
    Item item = unspawned(player.getLocation(), stack);
    if (Events.allowed(new PlayerDropItemEvent(player, item))) {
      player.getWorld().dropItem(player.getLocation(), item.getItemStack());
    } else if (Stacks.isEmpty(player.getInventory().getItemInMainHand())) {
      player.getInventory().setItem(EquipmentSlot.HAND, stack);
    } else {
      player.getInventory().addItem(stack);
    }
  }

  /** Walks over a dropped item. */
  public static void pickUp(Player player, Item item) {
    if (Events.allowed(new EntityPickupItemEvent(player, item, 0))) {
      ItemStack rest = player.getInventory().addItem(item.getItemStack().clone()).get(0);
      if (rest == null) {
        item.remove();
      } else {
        item.setItemStack(rest);
      }
    }
  }

  static PlayerInteractEvent interact(Player player, Action action, Block block, BlockFace face) {
    ItemStack held = player.getInventory().getItemInMainHand();
    ItemStack item = Stacks.isEmpty(held) ? null : held;
    return Events.fire(
        new PlayerInteractEvent(player, action, item, block, face, EquipmentSlot.HAND));
  }

  static Item unspawned(Location at, ItemStack stack) {
    Item item = at.getWorld().createEntity(at, Item.class);
    item.setItemStack(stack);
    return item;
  }

  static void consume(Player player, EquipmentSlot hand) {
    if (player.getGameMode() != GameMode.CREATIVE) {
      player.getInventory().setItem(hand, Stacks.less(player.getInventory().getItem(hand), 1));
    }
  }

  private static boolean isUnderSpawnProtection(Player player, Block block) {
    Location spawn = Bukkit.getWorlds().getFirst().getSpawnLocation();
    int radius = Bukkit.getSpawnRadius();
    return radius > 0
        && !player.isOp()
        && !Bukkit.getOperators().isEmpty()
        && block.getWorld().equals(spawn.getWorld())
        && Math.abs(block.getX() - spawn.getBlockX()) <= radius
        && Math.abs(block.getZ() - spawn.getBlockZ()) <= radius;
  }

  private static boolean useItem(Player player, Block clicked, BlockFace face) {
    ItemStack held = player.getInventory().getItemInMainHand();
    Material worked = worked(Tools.form(held), clicked.getType());
    // Paper drops the cost of a use if a listener has changed the held stack meanwhile.
    ItemStack before = held.clone();
    if (worked != null) {
      boolean done = place(player, clicked, clicked, worked);
      Wear.charge(player, EquipmentSlot.HAND, done && holds(player, before) ? 1 : 0);
      return done;
    }
    Material placed = SEEDS.getOrDefault(held.getType(), held.getType());
    Block target = clicked.getRelative(face);
    boolean fits =
        target.getType().isAir()
            && (placed == held.getType() || clicked.getType() == Material.FARMLAND);
    boolean done =
        held.getType() == Material.BONE_MEAL
            ? Growth.fertilise(clicked, player)
            : fits && placed.isBlock() && !placed.isAir() && place(player, target, clicked, placed);
    if (done && holds(player, before)) {
      consume(player, EquipmentSlot.HAND);
    }
    return done;
  }

  private static boolean holds(Player player, ItemStack stack) {
    return stack.equals(player.getInventory().getItemInMainHand());
  }

  /** What a tool's right click turns a block into, or null. */
  private static Material worked(String tool, Material block) {
    boolean soil = block == Material.DIRT || block == Material.GRASS_BLOCK;
    return switch (tool) {
      case "HOE" -> soil ? Material.FARMLAND : null;
      case "SHOVEL" -> soil ? Material.DIRT_PATH : null;
      case "AXE" -> Material.getMaterial("STRIPPED_" + block.name());
      default -> null;
    };
  }

  /** The block is already there during the event, and a cancelled event puts the old one back. */
  private static boolean place(Player player, Block target, Block against, Material type) {
    BlockState replaced = target.getState();
    target.setType(type);
    ItemStack held = player.getInventory().getItemInMainHand();
    BlockPlaceEvent event =
        new BlockPlaceEvent(target, replaced, against, held, player, true, EquipmentSlot.HAND);
    if (Events.allowed(event) && event.canBuild()) {
      return true;
    }
    replaced.update(true, false);
    return false;
  }
}
