package dev.rampart.scenarios.loading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.scenarios.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.bukkit.plugin.ServicePriority;
import org.junit.jupiter.api.BeforeEach;

/** Runs the doctor, and reads what it writes. */
abstract class DoctorScenario extends Scenario {
  /** No verdict may depend on the speed of the machine that runs this. */
  @BeforeEach
  void allowAnySpeed() {
    settle(600, 1_000_000);
  }

  void settle(int patienceSeconds, int micros) {
    server.write(
        "content/doctor.yml",
        """
        patience_seconds: %d
        move_micros_max: %d
        tick_budget_micros: %d
        games_min: 1
        trip_seconds: 10
        plugins: {worldguard: harmless}
        """
            .formatted(patienceSeconds, micros, micros));
  }

  /** The check of items ends at this one, and so early. */
  void misspellAnItem() {
    server.write("content/materials.yml", "materials: {void_ingot: {base: no_such_item}}");
  }

  Path file() {
    return server.dataFolder().resolve("doctor.txt");
  }

  /** Runs it from the console, until the line of a check on the board. */
  void runUntil(String check) {
    int before = server.log().lines().size();
    server.console("rampart doctor");
    awaitCheck(check, () -> server.log().lines().stream().skip(before).toList());
  }

  /** Once the board stands, its checks wait for no thread, so ticks need no pause. */
  void awaitCheck(String check, Supplier<List<String>> lines) {
    server.await(() -> hasLine(lines.get(), "plot"));
    server.tickUntil(5000, () -> hasLine(lines.get(), check));
  }

  /** The file, once the doctor has said its last line. */
  List<String> awaitEnd() throws IOException {
    server.await(() -> !server.console("rampart doctor now").toString().contains("at work"));
    return Files.readAllLines(file());
  }

  static List<String> verdicts(List<String> lines) {
    return lines.stream()
        .filter(line -> line.matches("(PASS|WARN|FAIL) .*"))
        .map(line -> line.substring(0, line.indexOf(':')))
        .toList();
  }

  void assertNothingIsLeft() {
    server.tickUntil(200, () -> server.heldChunks().isEmpty());
    assertThat(server.entities()).isEmpty();
  }

  <T> void install(String plugin, Class<T> kind, T service) {
    server
        .neighbours()
        .add(
            plugin,
            it ->
                it.getServer()
                    .getServicesManager()
                    .register(kind, service, it, ServicePriority.Normal));
  }

  private static boolean hasLine(List<String> lines, String check) {
    return lines.stream().anyMatch(it -> it.startsWith("[") && it.contains(" " + check + ": "));
  }
}
