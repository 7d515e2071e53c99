package org.bukkit.inventory;

import org.bukkit.block.Block;

public interface BlockInventoryHolder extends InventoryHolder {
  Block getBlock();
}
