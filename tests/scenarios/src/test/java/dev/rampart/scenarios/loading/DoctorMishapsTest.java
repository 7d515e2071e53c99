package dev.rampart.scenarios.loading;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.retrooper.packetevents.manager.server.ServerVersion;
import com.magmaguy.freeminecraftmodels.customentity.FakeModels;
import dev.rampart.driver.Actor;
import dev.rampart.driver.PaperCalls;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Runs that are cut short, or that can check only a part. */
class DoctorMishapsTest extends DoctorScenario {
  /** From the first figures' spawning to the tick before their removal. */
  private static final int FIGURES_TICKS = 19;

  @AfterEach
  void letCommandsThrough() {
    PaperCalls.beforeEachCommand(() -> {});
  }

  @Test
  void aRunThatIsCutShortFailsAndLeavesNothing() throws IOException {
    settle(600, 0);
    install("FreeMinecraftModels", FakeModels.class, new FakeModels(id -> false));
    server.log().expectError("this is a drill");
    // The second of these handlers is the one that removes the figures.
    for (int handlers = 0; handlers < 2; handlers++) {
      server.console("rampart doctor");
      server.await(() -> !server.entities().isEmpty());
      server.tick(FIGURES_TICKS);
      server.console("rampart drill " + handlers);
      server.tick();
      List<String> lines = awaitEnd();
      assertThat(verdicts(lines)).endsWith("PASS plot", "FAIL run");
      assertThat(lines.getLast()).contains("A fault in Rampart");
      assertNothingIsLeft();
    }

    server.console("rampart doctor");
    server.await(() -> !server.entities().isEmpty() && !Files.exists(file()));
    server.crash();
    assertThat(file()).as("an earlier run's file").doesNotExist();
    assertNothingIsLeft();

    Actor ada = server.join("Ada").op();
    ada.run("/rampart doctor");
    server.await(() -> !server.entities().isEmpty());
    ada.quit();
    awaitCheck("models", server.log()::lines);
    server.disablePlugin();
    assertThat(verdicts(Files.readAllLines(file())))
        .endsWith("WARN moves", "PASS game", "FAIL capacity", "WARN models", "FAIL run");
    assertThat(server.entities()).isEmpty();
    assertThat(server.heldChunks()).isEmpty();
  }

  @Test
  void aRampartThatCannotStartStillWritesTheFileWithoutTheCause() throws IOException {
    Files.createDirectories(server.dataFolder().resolve("rampart.db"));
    server.log().expectError("Rampart cannot start");
    Actor ada = server.join("Ada");
    assertThat(ada.run("/rampart doctor").toString()).doesNotContain("doctor.txt");
    server.awaitPackets();
    assertThat(file()).doesNotExist();

    assertThat(ada.op().complete("/rampart d")).containsExactly("doctor");
    assertThat(ada.run("/rampart doctor").toString()).contains("rampart.db", "doctor.txt");
    server.await(() -> Files.exists(file()));

    assertThat(verdicts(Files.readAllLines(file()))).containsExactly("FAIL start");
    assertThat(Files.readString(file()))
        .containsPattern("^Rampart: \\d.*\nServer: .+\nJava: .+\nSystem: .+\nPlugins: .+\n\nFAIL")
        .doesNotContain(server.dataFolder().toString(), "Ada");
  }

  @Test
  void anAdminsContentChangesNoEndingAndWhatItLacksIsNamed() throws IOException {
    server.write("content/towers.yml", "combat: {damage: 9}");
    server.write("content/enemies.yml", "blocks_per_second: 3");
    server.write(
        "content/scene.yml", "{models: false, effects: {place: {particles: {id: no_such}}}}");
    server.installPacketEvents();
    install("FreeMinecraftModels", FakeModels.class, new FakeModels(id -> true));
    misspellAnItem();

    runUntil("unloading");
    assertThat(awaitEnd())
        .anyMatch(line -> line.matches("PASS game: .*32 kills.*"))
        .anyMatch(line -> line.startsWith("PASS models: No tower is set to wear a model"))
        .anyMatch(line -> line.matches("WARN packets: .*leave out.*no_such.*"));
  }

  @Test
  void aBrokenLibraryDatabaseOrPlotIsNamedAndWhatIsOffIsSkipped() throws IOException {
    server.countCalls();
    misspellAnItem();
    server.write("config.yml", "modules: {equipment: {enabled: false}}");
    server.installPacketEvents().speak(ServerVersion.V_26_3);
    server.neighbours().add("Vault", plugin -> {});
    server.log().expectError("planted in the shim");
    server.log().allowError("rampart.db");
    server.tick();
    server.chunkLoads().fail(true);
    // A deleted database is written again, unless one of its files cannot be replaced.
    Path obstacle = server.dataFolder().resolve("rampart.db-shm");
    Files.deleteIfExists(obstacle);
    Files.createDirectory(obstacle);
    Files.delete(server.dataFolder().resolve("rampart.db"));

    server.console("rampart doctor");
    assertThat(String.join(", ", verdicts(awaitEnd())))
        .startsWith("PASS library, FAIL database, PASS world, FAIL plot, WARN figures")
        .endsWith("WARN recipes, WARN packets, PASS placeholders, WARN economy, PASS plugins");
    assertNothingIsLeft();

    server.write("config.yml", "modules: {defence: {enabled: false}, equipment: {enabled: false}}");
    server.console("rampart reload");
    server.await(() -> server.log().lines().stream().anyMatch(it -> it.startsWith("Reloaded")));
    server.console("rampart doctor");
    PaperCalls.beforeEachCommand(
        () -> {
          throw new IllegalStateException("planted in the shim");
        });
    server.tick();
    letCommandsThrough();
    List<String> lines = awaitEnd();
    assertThat(verdicts(lines))
        .hasSize(16)
        .filteredOn(it -> !it.startsWith("WARN"))
        .containsExactly("FAIL library", "FAIL database", "FAIL items");
    assertThat(lines.toString()).contains("tower defence is off", "if equipment is off");
    Files.delete(obstacle);
  }
}
