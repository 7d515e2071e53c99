package dev.rampart.driver.game;

import com.destroystokyo.paper.event.entity.EntityZapEvent;
import java.util.List;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Item;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.entity.Vehicle;
import org.bukkit.event.block.EntityBlockFormEvent;
import org.bukkit.event.entity.EntityChangeBlockEvent;
import org.bukkit.event.entity.EntityCombustEvent;
import org.bukkit.event.entity.EntityDropItemEvent;
import org.bukkit.event.entity.EntityPickupItemEvent;
import org.bukkit.event.entity.EntityTransformEvent;
import org.bukkit.event.entity.EntityTransformEvent.TransformReason;
import org.bukkit.event.entity.PlayerLeashEntityEvent;
import org.bukkit.event.vehicle.VehicleEnterEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;

/** What can befall a villager, however invulnerable. Each method tells whether it did. */
public final class Mishaps {
  private static final int BURNING_SECONDS = 8;

  private Mishaps() {}

  /** A boat or a minecart runs into it, and takes it along. */
  public static boolean pickUp(LivingEntity mob, EntityType kind) {
    Entity vehicle = spawnAt(mob, kind);
    boolean taken =
        mob.isCollidable() && Events.allowed(new VehicleEnterEvent((Vehicle) vehicle, mob));
    vehicle.remove();
    return taken;
  }

  /** A lead is put on it. The game refuses that for villagers, but plugins that allow it ask. */
  public static boolean leash(LivingEntity mob, Player player) {
    return Events.allowed(new PlayerLeashEntityEvent(mob, player, player, EquipmentSlot.HAND));
  }

  /** Lightning makes it a witch, or else sets it on fire. */
  public static boolean strikeWithLightning(LivingEntity villager) {
    Entity witch = spawnAt(villager, EntityType.WITCH);
    if (!Events.allowed(new EntityZapEvent(villager, null, witch))) {
      witch.remove();
    } else if (turn(villager, witch, TransformReason.LIGHTNING)) {
      return true;
    }
    return Events.allowed(new EntityCombustEvent(villager, (float) BURNING_SECONDS));
  }

  /** A zombie's bite makes it a zombie villager. */
  public static boolean infect(LivingEntity villager) {
    return turn(villager, spawnAt(villager, EntityType.ZOMBIE_VILLAGER), TransformReason.INFECTION);
  }

  /** It pockets what lies beside it, which takes no AI. */
  public static boolean pocket(LivingEntity mob, Item item) {
    boolean taken = Events.allowed(new EntityPickupItemEvent(mob, item, 0));
    if (taken) {
      item.remove();
    }
    return taken;
  }

  /** Any of what other mobs do without AI: to lay an egg, leave snow, or become a statue. */
  public static boolean litter(LivingEntity mob) {
    Block feet = mob.getLocation().getBlock();
    Item egg = Hands.unspawned(mob.getLocation(), new ItemStack(Material.EGG));
    return Events.allowed(new EntityDropItemEvent(mob, egg))
        || Events.allowed(new EntityBlockFormEvent(mob, feet, feet.getState()))
        || Events.allowed(new EntityChangeBlockEvent(mob, feet, feet.getBlockData()));
  }

  private static boolean turn(Entity mob, Entity into, TransformReason reason) {
    boolean turned = Events.allowed(new EntityTransformEvent(mob, List.of(into), reason));
    (turned ? mob : into).remove();
    return turned;
  }

  private static Entity spawnAt(Entity mob, EntityType kind) {
    return mob.getWorld().spawnEntity(mob.getLocation(), kind);
  }
}
