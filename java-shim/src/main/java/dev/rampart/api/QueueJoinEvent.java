package dev.rampart.api;

import org.bukkit.entity.Player;
import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;

/** A player has begun to wait for an arena. */
public final class QueueJoinEvent extends Event {
  private static final HandlerList HANDLERS = new HandlerList();

  private final Player player;
  private final String level;
  private final int place;

  /** Rampart makes these; another plugin needs to only in its tests. */
  public QueueJoinEvent(Player player, String level, int place) {
    this.player = player;
    this.level = level;
    this.place = place;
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

  /** Returns the id of the level that they asked for. */
  public String getLevel() {
    return level;
  }

  /** Returns their place, from 1. */
  public int getPlace() {
    return place;
  }
}
