package org.bukkit.inventory;

public interface EntityEquipment {
  ItemStack getItem(EquipmentSlot slot);

  void setItem(EquipmentSlot slot, ItemStack item, boolean silent);

  float getDropChance(EquipmentSlot slot);

  void setDropChance(EquipmentSlot slot, float chance);
}
