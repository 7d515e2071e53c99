package dev.rampart.api;

import org.bukkit.entity.Player;
import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;

/** A player has finished the week's challenge for the first time. */
public final class WeeklyFinishEvent extends Event {
  private static final HandlerList HANDLERS = new HandlerList();

  private final Player player;
  private final String level;

  /** Rampart makes these; another plugin needs to only in its tests. */
  public WeeklyFinishEvent(Player player, String level) {
    this.player = player;
    this.level = level;
  }

  /** Returns the listeners, as Bukkit requires. */
  public static HandlerList getHandlerList() {
    return HANDLERS;
  }

  @Override
  public HandlerList getHandlers() {
    return HANDLERS;
  }

  /** Returns the player. */
  public Player getPlayer() {
    return player;
  }

  /** Returns the challenge's id, such as {@code weekly:2922}. */
  public String getLevel() {
    return level;
  }
}
