package org.bukkit.event.inventory;

import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;

public class InventoryMoveItemEvent extends Event implements Cancellable {
  private static final HandlerList HANDLERS = new HandlerList();

  private final Inventory source;
  private final Inventory destination;
  private final boolean isPushed;
  private ItemStack item;
  private boolean cancelled;

  public InventoryMoveItemEvent(
      Inventory source, ItemStack item, Inventory destination, boolean isPushed) {
    this.source = source;
    this.item = item;
    this.destination = destination;
    this.isPushed = isPushed;
  }

  public static HandlerList getHandlerList() {
    return HANDLERS;
  }

  @Override
  public HandlerList getHandlers() {
    return HANDLERS;
  }

  public Inventory getSource() {
    return source;
  }

  public Inventory getDestination() {
    return destination;
  }

  public Inventory getInitiator() {
    return isPushed ? source : destination;
  }

  public ItemStack getItem() {
    return item;
  }

  public void setItem(ItemStack changed) {
    item = changed.clone();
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
