package dev.rampart.api;

import java.time.Instant;
import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;

/** A week's challenge can now be played here: at the turn of the week, and after a start. */
public final class WeeklyStartEvent extends Event {
  private static final HandlerList HANDLERS = new HandlerList();

  private final String level;
  private final Instant end;

  /** Rampart makes these; another plugin needs to only in its tests. */
  public WeeklyStartEvent(String level, Instant end) {
    this.level = level;
    this.end = end;
  }

  /** Returns the listeners, as Bukkit requires. */
  public static HandlerList getHandlerList() {
    return HANDLERS;
  }

  @Override
  public HandlerList getHandlers() {
    return HANDLERS;
  }

  /** Returns the challenge's id, such as {@code weekly:2922}. */
  public String getLevel() {
    return level;
  }

  /** Returns when it ends. */
  public Instant getEnd() {
    return end;
  }
}
