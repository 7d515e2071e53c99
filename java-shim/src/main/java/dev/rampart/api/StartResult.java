package dev.rampart.api;

/** What came of {@link Rampart#startGame}. */
public enum StartResult {
  /** The arena is being built, and the player is taken there next. */
  STARTED,
  /** The player waits in a queue: for an arena, or for an opponent in versus. */
  QUEUED,
  /** The player cannot play it now, and has been told why. */
  REFUSED,
  /** No level has that id. */
  UNKNOWN_LEVEL
}
