package dev.rampart.entities;

import dev.rampart.bridge.Refusal;
import java.util.function.Consumer;
import net.kyori.adventure.util.TriState;
import org.bukkit.Difficulty;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.entity.AbstractSkeleton;
import org.bukkit.entity.ArmorStand;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Hoglin;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Phantom;
import org.bukkit.entity.PiglinAbstract;
import org.bukkit.entity.Zombie;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;

/** Spawns entities that do nothing by themselves and are never saved. */
public final class Scenery {
  private Scenery() {}

  static <T extends Entity> Figure spawn(Location at, Class<T> type, Consumer<? super T> prepare) {
    if (Mob.class.isAssignableFrom(type)) {
      endPeace(at.getWorld());
    }
    // Without randomising, no mob comes as a baby, armed or on a mount.
    T entity =
        at.getWorld()
            .spawn(
                at,
                type,
                false,
                unspawned -> {
                  unspawned.setPersistent(false);
                  prepare.accept(unspawned);
                });
    if (!entity.isValid()) {
      entity.remove();
      throw new Refusal(
          "%s was kept from spawning in %s. Let Rampart spawn entities in that world."
              .formatted(type.getSimpleName(), at.getWorld().getName()));
    }
    return new EntityFigure(entity);
  }

  public static void makeLabel(ArmorStand stand) {
    makeStill(stand);
    stand.setVisible(false);
  }

  /** Bedrock draws few items on a head, and any in a hand. */
  static void makeBearer(ArmorStand stand, ItemStack item) {
    makeStill(stand);
    stand.setArms(true);
    Figure figure = new EntityFigure(stand);
    figure.dress(EquipmentSlot.HAND, item);
    figure.dress(EquipmentSlot.HEAD, item);
  }

  public static void makeInert(Entity entity) {
    entity.setGravity(false);
    entity.setSilent(true);
    entity.setInvulnerable(true);
    if (entity instanceof Mob mob) {
      mob.setAI(false);
      mob.setCollidable(false);
      mob.setRemoveWhenFarAway(false);
      mob.setDespawnInPeacefulOverride(TriState.FALSE);
    }
    switch (entity) {
      case Zombie zombie -> zombie.setShouldBurnInDay(false);
      case AbstractSkeleton skeleton -> skeleton.setShouldBurnInDay(false);
      case Phantom phantom -> phantom.setShouldBurnInDay(false);
      case PiglinAbstract piglin -> piglin.setImmuneToZombification(true);
      case Hoglin hoglin -> hoglin.setImmuneToZombification(true);
      default -> {}
    }
  }

  /** A marker has no hit box, so it takes no click that was meant for the block behind it. */
  private static void makeStill(ArmorStand stand) {
    stand.setMarker(true);
    stand.setGravity(false);
    stand.setCanTick(false);
  }

  /** A world manager may have made our world peaceful, where Paper 26 spawns no monster. */
  private static void endPeace(World world) {
    if (world.getDifficulty() == Difficulty.PEACEFUL) {
      world.setDifficulty(Difficulty.NORMAL);
    }
  }
}
