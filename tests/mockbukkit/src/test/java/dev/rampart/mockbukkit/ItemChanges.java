package dev.rampart.mockbukkit;

import static net.bytebuddy.matcher.ElementMatchers.named;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import net.bytebuddy.asm.Advice;
import org.bukkit.Bukkit;
import org.bukkit.Location;
import org.bukkit.block.BlockState;
import org.bukkit.entity.Entity;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.InventoryHolder;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.Damageable;
import org.bukkit.inventory.meta.ItemMeta;
import org.mockbukkit.mockbukkit.inventory.ItemFactoryMock;
import org.mockbukkit.mockbukkit.persistence.PersistentDataContainerViewMock;

/** What {@link Changes} changes in MockBukkit's items and inventories. */
public final class ItemChanges {
  private static final Map<ByteBuffer, byte[]> ARRAYS = new HashMap<>();

  private ItemChanges() {}

  static void install() {
    Changes.change(
        PersistentDataContainerViewMock.class,
        "PersistentDataContainerMock",
        Advice.to(EqualBytes.class).on(named("set")));
    Changes.change(
        ItemFactoryMock.class,
        "ItemStackMock",
        Advice.to(OwnMaximum.class).on(named("setItemMeta")),
        Advice.to(BlankMeta.class).on(named("hasItemMeta")));
    Changes.change(
        ItemFactoryMock.class, "InventoryMock", Advice.to(Placed.class).on(named("getLocation")));
    Changes.change(
        ItemFactoryMock.class,
        "EntityEquipmentMock",
        Advice.to(UsualChance.class).on(named("getDropChance")));
  }

  /** The one array that stands for these bytes. */
  public static byte[] intern(byte[] bytes) {
    return ARRAYS.computeIfAbsent(ByteBuffer.wrap(bytes.clone()), ByteBuffer::array);
  }

  /** MockBukkit caps damage at the material's durability, whatever the item's own maximum. */
  static final class OwnMaximum {
    @Advice.OnMethodEnter
    static int before(@Advice.Argument(0) ItemMeta given) {
      return given instanceof Damageable worn && worn.hasMaxDamage() ? worn.getDamage() : 0;
    }

    @Advice.OnMethodExit
    static void after(@Advice.Enter int damage, @Advice.FieldValue("itemMeta") ItemMeta kept) {
      if (damage > 0 && kept instanceof Damageable worn) {
        worn.setDamage(damage);
      }
    }
  }

  /** In MockBukkit even a bare item has meta. */
  static final class BlankMeta {
    @Advice.OnMethodExit
    static void after(
        @Advice.This ItemStack item,
        @Advice.FieldValue("itemMeta") ItemMeta kept,
        @Advice.Return(readOnly = false) boolean has) {
      has = has && !kept.equals(Bukkit.getItemFactory().getItemMeta(item.getType()));
    }
  }

  /** MockBukkit says that the inventories of blocks and plugins are at the spawn. */
  static final class Placed {
    @Advice.OnMethodExit
    static void after(
        @Advice.FieldValue("holder") InventoryHolder holder,
        @Advice.Return(readOnly = false) Location place) {
      if (holder instanceof BlockState state && state.isPlaced()) {
        place = state.getLocation();
      } else if (!(holder instanceof Entity)) {
        place = null;
      }
    }
  }

  /** MockBukkit's mobs have no drop chance until one is set. */
  static final class UsualChance {
    @Advice.OnMethodEnter
    static void before(
        @Advice.Argument(0) EquipmentSlot slot,
        @Advice.FieldValue("dropChances") Map<EquipmentSlot, Float> chances) {
      chances.putIfAbsent(slot, 0.085f);
    }
  }

  /** MockBukkit compares arrays by identity, so that no two of our items would stack. */
  static final class EqualBytes {
    @Advice.OnMethodEnter
    static void before(@Advice.Argument(value = 2, readOnly = false) Object value) {
      if (value instanceof byte[] bytes) {
        value = intern(bytes);
      }
    }
  }
}
