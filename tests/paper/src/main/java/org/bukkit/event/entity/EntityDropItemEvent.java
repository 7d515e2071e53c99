package org.bukkit.event.entity;

import org.bukkit.entity.Entity;
import org.bukkit.entity.Item;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

public class EntityDropItemEvent extends EntityEvent implements Cancellable {
  private static final HandlerList HANDLERS = new HandlerList();
  private final Item drop;
  private boolean cancelled;

  public EntityDropItemEvent(Entity entity, Item drop) {
    super(entity);
    this.drop = drop;
  }

  public static HandlerList getHandlerList() {
    return HANDLERS;
  }

  @Override
  public HandlerList getHandlers() {
    return HANDLERS;
  }

  public Item getItemDrop() {
    return drop;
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
