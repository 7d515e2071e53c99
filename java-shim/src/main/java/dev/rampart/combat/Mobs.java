package dev.rampart.combat;

import dev.rampart.convert.Ids;
import dev.rampart.convert.Places;
import dev.rampart.protocol.MobFacts;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.bukkit.block.data.BlockData;
import org.bukkit.entity.AbstractArrow;
import org.bukkit.entity.Enderman;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.EntityDeathEvent;
import org.bukkit.inventory.EntityEquipment;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.InventoryHolder;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** Describes mobs, and what hit them, to the core. */
final class Mobs {
  private Mobs() {}

  static MobFacts facts(Entity mob) {
    return new MobFacts(
        mob.getUniqueId(),
        Ids.of(mob.getType()),
        mob.getScoreboardTags().stream().sorted().toList(),
        Ids.lowerCase(mob.getEntitySpawnReason()),
        Places.of(mob.getLocation().getBlock()));
  }

  /** What the player hit with: for an arrow the bow, whatever they hold by now. */
  static @Nullable ItemStack weapon(Player player, @Nullable Entity direct) {
    if (direct instanceof AbstractArrow arrow) {
      return arrow.getWeapon();
    }
    return player.equals(direct) ? player.getInventory().getItemInMainHand() : null;
  }

  static @Nullable ItemStack weapon(Player killer, EntityDeathEvent event) {
    // A mob that the killer set alight dies of no blow.
    Entity direct = event.getDamageSource().getDirectEntity();
    return weapon(killer, direct == null ? killer : direct);
  }

  /** What the mob holds, wears or stores. The server clears that only after the death event. */
  static List<ItemStack> carried(LivingEntity mob) {
    List<ItemStack> carried = new ArrayList<>();
    EntityEquipment equipment = mob.getEquipment();
    if (equipment != null) {
      Stream.of(EquipmentSlot.values()).map(equipment::getItem).forEach(carried::add);
    }
    if (mob instanceof InventoryHolder holder) {
      holder.getInventory().forEach(carried::add);
    }
    BlockData block = mob instanceof Enderman enderman ? enderman.getCarriedBlock() : null;
    if (block != null && block.getMaterial().isItem()) {
      carried.add(ItemStack.of(block.getMaterial()));
    }
    return carried;
  }

  /** The game gives what a mob picks up a chance above 1, so that it always comes back. */
  static List<String> spawnedWith(LivingEntity mob) {
    EntityEquipment equipment = mob.getEquipment();
    return equipment == null
        ? List.of()
        : Stream.of(EquipmentSlot.values())
            .filter(slot -> !equipment.getItem(slot).isEmpty())
            .filter(slot -> equipment.getDropChance(slot) <= 1)
            .map(slot -> Ids.of(equipment.getItem(slot).getType()))
            .toList();
  }
}
