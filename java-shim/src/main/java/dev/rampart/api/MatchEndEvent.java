package dev.rampart.api;

import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;

/** A versus match whose start was announced has ended. */
public final class MatchEndEvent extends Event {
  /** How a match can end. */
  public enum Outcome {
    RED_WON,
    BLUE_WON,
    DRAW,
    /** Before it was decided, as by an admin or a stop of the server. Nobody is rated. */
    CALLED_OFF
  }

  private static final HandlerList HANDLERS = new HandlerList();

  private final Match match;
  private final Outcome outcome;

  /** Rampart makes these; another plugin needs to only in its tests. */
  public MatchEndEvent(Match match, Outcome outcome) {
    this.match = match;
    this.outcome = outcome;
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

  /** Returns how it ended. */
  public Outcome getOutcome() {
    return outcome;
  }
}
