package dev.rampart.devserver;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** A server that does not outlive this program. */
final class ServerProcess {
  static final Duration STOP_LIMIT = Duration.ofMinutes(1);

  private ServerProcess() {}

  static Process start(ProcessBuilder command) throws IOException {
    Process server = command.start();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> interrupt(server)));
    return server;
  }

  /** Tells whether the server ended in time. If not, it is killed. */
  static boolean awaitEnd(Process server, Duration limit) throws InterruptedException {
    if (server.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS)) {
      return true;
    }
    server.destroyForcibly().waitFor();
    return false;
  }

  private static void interrupt(Process server) {
    // Paper saves and stops on this signal. Windows has none, but Ctrl-C reaches Paper itself.
    if (server.supportsNormalTermination()) {
      // The handle leaves the server's output open, which Process.destroy would close.
      server.toHandle().destroy();
    }
    try {
      if (!awaitEnd(server, STOP_LIMIT)) {
        System.err.println("The server did not stop, and was killed.");
      }
    } catch (InterruptedException interruption) {
      server.destroyForcibly();
    }
  }
}
