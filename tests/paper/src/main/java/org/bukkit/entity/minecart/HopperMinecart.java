package org.bukkit.entity.minecart;

import org.bukkit.entity.Vehicle;
import org.bukkit.inventory.InventoryHolder;

public interface HopperMinecart extends Vehicle, InventoryHolder {
  boolean isEnabled();

  void setEnabled(boolean enabled);
}
