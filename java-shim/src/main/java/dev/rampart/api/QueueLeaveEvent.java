package dev.rampart.api;

import org.bukkit.entity.Player;
import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;

/** A player no longer waits for an arena. */
public final class QueueLeaveEvent extends Event {
  /** Why a wait has ended. */
  public enum Reason {
    /** Their turn has come. */
    SERVED,
    /** They left the queue or the server, or joined another player's game. */
    LEFT,
    /** They missed their turn, or an admin ended their wait. */
    DROPPED
  }

  private static final HandlerList HANDLERS = new HandlerList();

  private final Player player;
  private final String level;
  private final Reason reason;

  /** Rampart makes these; another plugin needs to only in its tests. */
  public QueueLeaveEvent(Player player, String level, Reason reason) {
    this.player = player;
    this.level = level;
    this.reason = reason;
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

  /** Returns why. */
  public Reason getReason() {
    return reason;
  }
}
