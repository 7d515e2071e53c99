package dev.rampart.devserver;

/** Ends the run. Its message is for the user, and says what to do. */
final class Failure extends RuntimeException {
  private static final long serialVersionUID = 1;

  Failure(String message) {
    super(message);
  }
}
