package dev.rampart.api;

import java.util.UUID;
import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;

/** A player's versus match has been rated. The rating may have stayed the same. */
public final class RatingChangeEvent extends Event {
  private static final HandlerList HANDLERS = new HandlerList();

  private final UUID playerId;
  private final int before;
  private final int after;

  /** Rampart makes these; another plugin needs to only in its tests. */
  public RatingChangeEvent(UUID playerId, int before, int after) {
    this.playerId = playerId;
    this.before = before;
    this.after = after;
  }

  /** Returns the listeners, as Bukkit requires. */
  public static HandlerList getHandlerList() {
    return HANDLERS;
  }

  @Override
  public HandlerList getHandlers() {
    return HANDLERS;
  }

  /** Returns the id of the player, who may be offline. */
  public UUID getPlayerId() {
    return playerId;
  }

  /** Returns the rating before the match. */
  public int getBefore() {
    return before;
  }

  /** Returns the rating after it. */
  public int getAfter() {
    return after;
  }
}
