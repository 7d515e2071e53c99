package dev.rampart.harness;

import dev.rampart.driver.game.Armour;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import net.kyori.adventure.text.Component;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.inventory.EntityEquipment;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.InventoryHolder;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.PlayerInventory;

/** A player's 43 slots: storage, armour, the off hand, and the body and saddle slots. */
final class FakePlayerInventory extends FakeInventory implements PlayerInventory, EntityEquipment {
  private static final int SIZE = 43;
  private static final int STORAGE_SIZE = 36;
  private static final int OFF_HAND = 40;

  private static final float DROP_CHANCE = 0.085f;
  private final Map<EquipmentSlot, Float> dropChances = new EnumMap<>(EquipmentSlot.class);
  private int heldSlot;

  FakePlayerInventory(InventoryHolder holder) {
    super(InventoryType.PLAYER, SIZE, holder, Component.empty());
  }

  @Override
  int storageSize() {
    return STORAGE_SIZE;
  }

  @Override
  public int getHeldItemSlot() {
    return heldSlot;
  }

  @Override
  public void setHeldItemSlot(int slot) {
    heldSlot = Objects.checkIndex(slot, 9);
  }

  @Override
  public ItemStack getItem(EquipmentSlot slot) {
    return Objects.requireNonNullElseGet(getItem(index(slot)), ItemStack::empty);
  }

  @Override
  public void setItem(EquipmentSlot slot, ItemStack item) {
    setItem(index(slot), item);
  }

  @Override
  public void setItem(EquipmentSlot slot, ItemStack item, boolean silent) {
    setItem(slot, item);
  }

  @Override
  public float getDropChance(EquipmentSlot slot) {
    return dropChances.getOrDefault(slot, DROP_CHANCE);
  }

  @Override
  public void setDropChance(EquipmentSlot slot, float chance) {
    dropChances.put(slot, chance);
  }

  @Override
  public ItemStack getItemInMainHand() {
    return getItem(EquipmentSlot.HAND);
  }

  @Override
  public ItemStack getItemInOffHand() {
    return getItem(EquipmentSlot.OFF_HAND);
  }

  private int index(EquipmentSlot slot) {
    return switch (slot) {
      case HAND -> heldSlot;
      case OFF_HAND -> OFF_HAND;
      case BODY -> OFF_HAND + 1;
      case SADDLE -> OFF_HAND + 2;
      default -> STORAGE_SIZE + Armour.SLOTS.indexOf(slot);
    };
  }
}
