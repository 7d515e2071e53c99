package io.papermc.paper.event.block;

import org.bukkit.block.Block;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;
import org.bukkit.event.block.BlockEvent;
import org.bukkit.inventory.ItemStack;

public class BlockPreDispenseEvent extends BlockEvent implements Cancellable {
  private static final HandlerList HANDLERS = new HandlerList();

  private final ItemStack itemStack;
  private final int slot;
  private boolean cancelled;

  public BlockPreDispenseEvent(Block block, ItemStack itemStack, int slot) {
    super(block);
    this.itemStack = itemStack;
    this.slot = slot;
  }

  public static HandlerList getHandlerList() {
    return HANDLERS;
  }

  @Override
  public HandlerList getHandlers() {
    return HANDLERS;
  }

  public int getSlot() {
    return slot;
  }

  public ItemStack getItemStack() {
    return itemStack;
  }

  @Override
  public boolean isCancelled() {
    return cancelled;
  }

  @Override
  public void setCancelled(boolean cancel) {
    cancelled = cancel;
  }
}
