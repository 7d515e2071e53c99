package org.bukkit.event.entity;

import java.util.List;
import org.bukkit.entity.Piglin;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;
import org.bukkit.inventory.ItemStack;

public class PiglinBarterEvent extends EntityEvent implements Cancellable {
  private static final HandlerList HANDLERS = new HandlerList();
  private final List<ItemStack> outcome;
  private boolean cancelled;

  public PiglinBarterEvent(Piglin piglin, ItemStack input, List<ItemStack> outcome) {
    super(piglin);
    this.outcome = outcome;
  }

  public static HandlerList getHandlerList() {
    return HANDLERS;
  }

  @Override
  public HandlerList getHandlers() {
    return HANDLERS;
  }

  public List<ItemStack> getOutcome() {
    return outcome;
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
