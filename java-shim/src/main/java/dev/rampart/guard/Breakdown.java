package dev.rampart.guard;

/** The part that keeps Rampart from running. */
public enum Breakdown {
  LIBRARY(
      "FAIL library: The native library did not load, so nothing else was checked. Free the disk,"
          + " allow execution in Rampart's folder, or get a jar for this system. The server's log"
          + " has the cause."),
  CORE(
      "FAIL start: Rampart is not running, so nothing else was checked. The server's log has the"
          + " cause, such as the database or a file that needs mending. Mend it and run /rampart"
          + " reload, or else report it with that log.");

  private final String finding;

  Breakdown(String finding) {
    this.finding = finding;
  }

  /** Its line in {@code doctor.txt}, which is always in English. */
  String finding() {
    return finding;
  }
}
