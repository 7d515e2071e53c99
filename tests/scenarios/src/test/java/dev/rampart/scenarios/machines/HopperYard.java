package dev.rampart.scenarios.machines;

import dev.rampart.driver.Items;
import java.util.Map;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.block.Container;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;

/** Hoppers round the yard's machine. */
abstract class HopperYard extends Yard {
  static final int HOPPER_TICKS = 8;

  /** Enough for a hopper that was set without an event to be found, or to end its rest. */
  static final int NOTICE_TICKS = 40;

  Block above(ItemStack... items) {
    return beside(BlockFace.UP, "hopper[facing=down]", items);
  }

  Block east(ItemStack... items) {
    return beside(BlockFace.EAST, "hopper[facing=west]", items);
  }

  Block below(ItemStack... items) {
    return beside(BlockFace.DOWN, "hopper[facing=north]", items);
  }

  Block beside(BlockFace side, String data, ItemStack... items) {
    Block at = spot().getRelative(side);
    Block block = server.set(at.getX(), at.getY(), at.getZ(), data);
    if (items.length > 0) {
      inventory(block).setContents(items);
    }
    return block;
  }

  static Inventory inventory(Block container) {
    return ((Container) container.getState()).getInventory();
  }

  static Map<String, Integer> held(Block container) {
    return tally(Items.contents(inventory(container)));
  }
}
