package dev.rampart.api;

import org.bukkit.event.HandlerList;

/** A saved game has been rebuilt, and its player has arrived. It has a new id. */
public final class GameResumeEvent extends GameEvent {
  private static final HandlerList HANDLERS = new HandlerList();

  /** Rampart makes these; another plugin needs to only in its tests. */
  public GameResumeEvent(Game game) {
    super(game);
  }

  /** Returns the listeners, as Bukkit requires. */
  public static HandlerList getHandlerList() {
    return HANDLERS;
  }

  @Override
  public HandlerList getHandlers() {
    return HANDLERS;
  }
}
