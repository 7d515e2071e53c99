package dev.rampart.api;

/** What came of {@link Rampart#startGame}. */
public enum StartResult {
  /** The arena is being built, and the player is taken there next. */
  STARTED,
  /** All arenas are in use, and the player waits in the queue. */
  QUEUED,
  /** The player cannot play it now, and has been told why. */
  REFUSED,
  /** No level has that id. */
  UNKNOWN_LEVEL
}
