package org.bukkit.inventory;

import java.util.HashMap;
import org.bukkit.Location;
import org.bukkit.event.inventory.InventoryType;

public interface Inventory extends Iterable<ItemStack> {
  HashMap<Integer, ItemStack> addItem(ItemStack... items);

  void clear();

  int firstEmpty();

  ItemStack[] getContents();

  ItemStack[] getStorageContents();

  ItemStack getItem(int index);

  int getSize();

  InventoryType getType();

  void setContents(ItemStack[] items);

  void setItem(int index, ItemStack item);

  InventoryHolder getHolder();

  Location getLocation();
}
