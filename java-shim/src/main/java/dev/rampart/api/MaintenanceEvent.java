package dev.rampart.api;

import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;

/** An admin has closed the arenas, or opened them again. */
public final class MaintenanceEvent extends Event {
  private static final HandlerList HANDLERS = new HandlerList();

  private final boolean closed;

  /** Rampart makes these; another plugin needs to only in its tests. */
  public MaintenanceEvent(boolean closed) {
    this.closed = closed;
  }

  /** Returns the listeners, as Bukkit requires. */
  public static HandlerList getHandlerList() {
    return HANDLERS;
  }

  @Override
  public HandlerList getHandlers() {
    return HANDLERS;
  }

  /** Returns whether they are now closed. */
  public boolean isClosed() {
    return closed;
  }
}
