package dev.rampart.api;

import org.bukkit.event.HandlerList;

/** A game has been paused, or goes on after a pause. */
public final class GamePauseEvent extends GameEvent {
  private static final HandlerList HANDLERS = new HandlerList();

  private final boolean paused;

  /** Rampart makes these; another plugin needs to only in its tests. */
  public GamePauseEvent(Game game, boolean paused) {
    super(game);
    this.paused = paused;
  }

  /** Returns the listeners, as Bukkit requires. */
  public static HandlerList getHandlerList() {
    return HANDLERS;
  }

  @Override
  public HandlerList getHandlers() {
    return HANDLERS;
  }

  /** Returns whether it now stands still. */
  public boolean isPaused() {
    return paused;
  }
}
