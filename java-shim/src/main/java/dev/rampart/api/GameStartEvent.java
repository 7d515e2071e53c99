package dev.rampart.api;

import org.bukkit.event.HandlerList;

/** The first builder of a new game has arrived in its arena. */
public final class GameStartEvent extends GameEvent {
  private static final HandlerList HANDLERS = new HandlerList();

  /** Rampart makes these; another plugin needs to only in its tests. */
  public GameStartEvent(Game game) {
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
