package dev.rampart.devserver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DoctorRunTest {
  private static final Duration LONG = Duration.ofMinutes(1);
  private static final Duration SHORT = Duration.ofMillis(50);

  @TempDir private Path home;
  private final ByteArrayOutputStream output = new ByteArrayOutputStream();
  private Process server;

  @AfterEach
  void theServerHasEnded() {
    assertThat(server.isAlive()).isFalse();
  }

  @Test
  void warningsPassAndTheReportFollowsACleanStop() throws Exception {
    String report = "Paper 1.21.11\nPASS library\nWARN packets: this is no FAIL\nPASS world";

    assertThat(run(report, LONG, LONG, LONG)).isZero();
    assertThat(output.toString())
        .containsSubsequence(
            "Ran rampart doctor", "Saved the", "WARN packets", "2 passed, 1 warned, 0 failed");
  }

  @ParameterizedTest
  @CsvSource({
    "die at start, status 70 before it could be ready",
    "die at doctor, status 70 before it could write doctor.txt",
    "die at stop, status 70 after the report"
  })
  void aServerThatDiesFails(String fault, String message) {
    assertThatThrownBy(() -> run("PASS all\n" + fault, LONG, LONG, LONG))
        .hasMessageContaining(message);
  }

  @Test
  void aServerThatHangsFailsAndIsKilled() {
    assertThatThrownBy(() -> run("hang at start", SHORT, LONG, SHORT))
        .hasMessageContaining("s to be ready");
    assertThatThrownBy(() -> run("hang at doctor", LONG, SHORT, SHORT))
        .hasMessageContaining("s to write doctor.txt");
    assertThatThrownBy(() -> run("PASS all\nhang at stop", LONG, LONG, SHORT))
        .hasMessageContaining("did not stop");
    assertThat(output.toString()).contains("PASS all");
  }

  @Test
  void aPluginThatDidNotStartIsNamedAsTheCause() {
    assertThatThrownBy(() -> run("disable at start", LONG, SHORT, LONG))
        .hasMessageContainingAll("Rampart did not start", "Error occurred while enabling");
  }

  @Test
  void aReportWithoutChecksDoesNotPass() {
    assertThatThrownBy(() -> run("Paper 1.21.11", LONG, LONG, LONG))
        .hasMessageContaining("holds no check");
  }

  private int run(String plugin, Duration start, Duration report, Duration stop) throws Exception {
    ServerFolder folder = new ServerFolder(home.resolve("run"));
    folder.renew(1, Files.writeString(home.resolve("plugin.jar"), plugin), List.of());
    Path jar = Files.write(home.resolve("paper.jar"), StubServer.jar());
    server = folder.command(jar, home).redirectErrorStream(true).start();
    return new DoctorRun(server, folder.path(), new PrintStream(output))
        .verdict(start, report, stop);
  }
}
