package org.bukkit.event.player;

import org.bukkit.entity.Player;
import org.bukkit.event.HandlerList;

public class PlayerAnimationEvent extends PlayerEvent {
  private static final HandlerList HANDLERS = new HandlerList();

  public PlayerAnimationEvent(Player player) {
    super(player);
  }

  public static HandlerList getHandlerList() {
    return HANDLERS;
  }

  @Override
  public HandlerList getHandlers() {
    return HANDLERS;
  }
}
