package dev.rampart.api;

import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;

/** All players of a versus match have arrived. */
public final class MatchStartEvent extends Event {
  private static final HandlerList HANDLERS = new HandlerList();

  private final Match match;

  /** Rampart makes these; another plugin needs to only in its tests. */
  public MatchStartEvent(Match match) {
    this.match = match;
  }

  /** Returns the listeners, as Bukkit requires. */
  public static HandlerList getHandlerList() {
    return HANDLERS;
  }

  @Override
  public HandlerList getHandlers() {
    return HANDLERS;
  }

  /** Returns the match. */
  public Match getMatch() {
    return match;
  }
}
