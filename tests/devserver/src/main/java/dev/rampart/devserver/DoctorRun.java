package dev.rampart.devserver;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Scanner;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;

/** Runs {@code rampart doctor} at the console of a server that has just been started. */
final class DoctorRun {
  private static final Pattern READY = Pattern.compile("Done \\(.+s\\)! For help, type");
  // Paper's words for a plugin that it gave up on. One that stands guard still writes a report.
  private static final Pattern NOT_STARTED =
      Pattern.compile("Could not load .*\\bRampart\\.jar'|Error occurred while enabling Rampart ");
  private static final Duration POLL = Duration.ofMillis(20);
  // A plugin that Paper gave up on writes no report.
  private static final Duration NOT_STARTED_LIMIT = Duration.ofSeconds(5);

  private final Process server;
  private final Path report;
  private final PrintStream out;
  private final Thread echo = new Thread(this::echoLog);
  private volatile boolean ready;
  private volatile String startFault = "";

  DoctorRun(Process server, Path folder, PrintStream out) {
    this.server = server;
    this.report = folder.resolve("plugins/Rampart/doctor.txt");
    this.out = out;
    echo.setDaemon(true);
  }

  /** Gives 0 if no check fails and 1 if one does. The server has ended either way. */
  int verdict(Duration startLimit, Duration reportLimit, Duration stopLimit)
      throws IOException, InterruptedException {
    echo.start();
    boolean stopped;
    try {
      await("be ready", () -> ready, startLimit);
      type("rampart doctor");
      boolean brief = !startFault.isEmpty() && NOT_STARTED_LIMIT.compareTo(reportLimit) < 0;
      await(
          "write doctor.txt", () -> Files.exists(report), brief ? NOT_STARTED_LIMIT : reportLimit);
    } finally {
      type("stop");
      stopped = ServerProcess.awaitEnd(server, stopLimit);
      echo.join(stopLimit);
    }
    // Read only now, when nothing can be writing it.
    List<String> lines = Files.readAllLines(report);
    out.println("\n" + report);
    lines.forEach(out::println);
    if (!stopped) {
      throw failure("The server did not stop in " + stopLimit.toSeconds() + " s, and was killed.");
    }
    if (server.exitValue() != 0) {
      throw failure("The server ended with status " + server.exitValue() + " after the report.");
    }
    return judge(lines);
  }

  private int judge(List<String> lines) {
    long passed = count(lines, "PASS");
    long warned = count(lines, "WARN");
    long failed = count(lines, "FAIL");
    if (passed + warned + failed == 0) {
      throw failure("doctor.txt holds no check.");
    }
    out.printf("%nChecks: %d passed, %d warned, %d failed.%n", passed, warned, failed);
    return failed == 0 ? 0 : 1;
  }

  private static long count(List<String> lines, String word) {
    return lines.stream().filter(line -> line.startsWith(word)).count();
  }

  private void await(String goal, BooleanSupplier reached, Duration limit)
      throws InterruptedException {
    long start = System.nanoTime();
    while (!reached.getAsBoolean()) {
      if (!server.isAlive() && !reached.getAsBoolean()) {
        throw failure(
            "The server ended with status %d before it could %s."
                .formatted(server.exitValue(), goal));
      }
      if (System.nanoTime() - start > limit.toNanos()) {
        throw failure("The server took more than %d s to %s.".formatted(limit.toSeconds(), goal));
      }
      Thread.sleep(POLL);
    }
  }

  private void type(String command) {
    // A PrintStream ignores a closed pipe: a server that has ended is reported by its status.
    new PrintStream(server.getOutputStream(), true, UTF_8).println(command);
  }

  private void echoLog() {
    try (Scanner log = new Scanner(server.getInputStream(), UTF_8)) {
      while (log.hasNextLine()) {
        String line = log.nextLine();
        out.println(line);
        if (NOT_STARTED.matcher(line).find()) {
          startFault = line;
        }
        ready |= READY.matcher(line).find();
      }
    }
  }

  private Failure failure(String what) {
    String cause = startFault.isEmpty() ? "" : "\nRampart did not start: " + startFault;
    return new Failure("The doctor's run failed. " + what + " The log is above." + cause);
  }
}
