package dev.rampart.devserver;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The launcher in a process of its own, in a checkout whose build only writes a file. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DevServerTest {
  @TempDir private Path checkout;
  @AutoClose private final MockService service = new MockService();
  private final List<Process> launched = new ArrayList<>();
  private Path run;
  private int port;

  DevServerTest() throws IOException {}

  @BeforeEach
  void prepare() throws IOException {
    run = checkout.resolve("build/server/run");
    String jar = "build/libs/rampart-" + System.getProperty("rampart.version") + ".jar";
    Files.writeString(checkout.resolve("dev"), "mkdir build/libs; echo built by $1 >" + jar);
    Files.write(checkout.resolve("paper.jar"), StubServer.jar());
    Files.writeString(checkout.resolve("other.jar"), "another plugin");
    try (ServerSocket socket = listen(0)) {
      port = socket.getLocalPort();
    }
  }

  @AfterEach
  void endProcesses() {
    launched.forEach(Process::destroy);
  }

  @Test
  void itBuildsFetchesAndStartsAFreshServerWhoseConsoleWorks() throws Exception {
    service.publish(1, "STABLE", StubServer.jar());
    Path oldWorld = Files.createDirectories(run.resolve("world"));
    Files.createSymbolicLink(oldWorld.resolve("link"), checkout);

    Process launcher = launch("--accept-eula --contact admin@example.org --with other.jar");
    type(launcher, "op Alice\nstop\n");

    assertEnds(launcher, 0, "aka.ms/MinecraftEULA", "[--nogui]", "Ran op Alice", "Saved the");
    assertThat(run.resolve("plugins/Rampart.jar")).hasContent("built by jar");
    assertThat(run.resolve("plugins/other.jar")).hasContent("another plugin");
    assertThat(Files.readAllLines(run.resolve("server.properties")))
        .contains("server-ip=127.0.0.1", "server-port=" + port);
    assertThat(oldWorld).doesNotExist();
    assertThat(checkout.resolve("paper.jar")).exists();
  }

  @Test
  void withoutATerminalOrTheFlagNothingHappens() throws Exception {
    Process launcher = launch("--contact admin@example.org");
    type(launcher, "yes\n");

    assertEnds(launcher, 2, "https://aka.ms/MinecraftEULA", "--accept-eula");
    assertThat(service.requests).isEmpty();
    assertThat(checkout.resolve("build")).doesNotExist();
  }

  @Test
  void aLocalJarKeepsItsFolderFromASecondRunAndStopsCleanlyOnASignal() throws Exception {
    String options = "--accept-eula --server-jar paper.jar --rampart-jar other.jar";
    Process launcher = launch(options);
    assertThat(launcher.inputReader().lines().anyMatch(line -> line.contains("Done ("))).isTrue();
    ProcessHandle server = launcher.children().findAny().orElseThrow();

    assertEnds(launch(options), 2, "Another ./dev server");
    launcher.toHandle().destroy();

    assertThat(launcher.inputReader().readLine()).contains("Saved the worlds");
    launcher.waitFor();
    assertThat(server.isAlive()).isFalse();
    assertThat(service.requests).isEmpty();
    assertThat(checkout.resolve("build/libs")).doesNotExist();
  }

  @Test
  void whatStandsInTheWayIsNamedAndTheLastRunIsKept() throws Exception {
    Path inside = Files.writeString(Files.createDirectories(run).resolve("mine.jar"), "mine");
    Files.writeString(checkout.resolve("dev"), "exit 1");
    service.close();

    assertEnds(launch("--accept-eula --contact admin@example.org"), 2, "Check the network");
    assertEnds(launch("--accept-eula --server-jar paper.jar"), 2, "build failed");
    assertEnds(launch("--accept-eula --server-jar build/server/run/mine.jar"), 2, "elsewhere");
    try (ServerSocket taken = listen(port)) {
      assertEnds(launch("--accept-eula"), 2, "Port " + taken.getLocalPort(), "--port");
    }
    assertThat(inside).hasContent("mine");
  }

  @Test
  void theDoctorsVerdictIsTheExitStatusAndAnOldReportDoesNotCount() throws Exception {
    Path oldReport = Files.createDirectories(run.resolve("plugins/Rampart")).resolve("doctor.txt");
    Files.writeString(oldReport, "PASS all");
    Files.writeString(checkout.resolve("other.jar"), "PASS library\nFAIL database\n");

    assertEnds(
        launch("--accept-eula --doctor --server-jar paper.jar --rampart-jar other.jar"),
        1,
        "FAIL database",
        "1 passed, 0 warned, 1 failed");
  }

  /** Always names the mock, so that no test can reach the real service. */
  private Process launch(String options) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    command.addAll(List.of("-jar", System.getProperty("rampart.launcher")));
    command.addAll(List.of("--service", service.address.toString(), "--port", "" + port));
    command.addAll(List.of(options.split(" ")));
    ProcessBuilder builder = new ProcessBuilder(command).directory(checkout.toFile());
    builder.environment().put("RAMPART_CHECKOUT", checkout.toString());
    launched.add(builder.redirectErrorStream(true).start());
    return launched.getLast();
  }

  private static void type(Process launcher, String text) throws IOException {
    launcher.outputWriter().append(text).close();
  }

  private static void assertEnds(Process launcher, int status, String... words) throws Exception {
    String output = new String(launcher.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(output).contains(words);
    assertThat(launcher.waitFor()).as(output).isEqualTo(status);
  }

  private static ServerSocket listen(int port) throws IOException {
    return new ServerSocket(port, 1, InetAddress.getByName("127.0.0.1"));
  }
}
