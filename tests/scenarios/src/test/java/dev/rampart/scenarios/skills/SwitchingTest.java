package dev.rampart.scenarios.skills;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bukkit.Material;
import org.junit.jupiter.api.Test;

class SwitchingTest extends JobScenario {
  private static final String HEADER = "uuid,name,job,level\n";
  private static final UUID ZOE = UUID.fromString("11111111-2222-4333-8444-555555555555");

  @Test
  void itRaisesWithoutRewardsNeverLowersAndCanBeRunTwice() {
    installEconomy();
    ada().run("job leave adventurer");
    setLevel("hunter", 30);
    server.write(
        "imports/old levels.csv",
        Character.toString(0xFEFF)
            + "Levels;;;\r\nUUID;Name;Job;Level\r\n;ada;Woodcutter;50\r\n;Ada;hunter;10\r\n"
            + (ZOE + ";Zoe;miner;60\r\n"));
    assertHas(run("import old levels.csv preview"), "2 level(s) would rise, for 2 player(s). 1 ");
    assertThat(level("lumberjack")).isEqualTo(1);
    assertThat(server.consoleAwaiting("job stats Zoe").toString()).doesNotContain("level");

    assertHas(run("import old levels.csv"), "2 level(s) raised, for 2 player(s). 1 were");
    assertToldOnce("Your level was carried over: Lumberjack 50");
    assertThat(placeholder("job_lumberjack_level")).isEqualTo("50");
    assertThat(level("hunter")).isEqualTo(30);
    assertHas(server.consoleAwaiting("job top miner"), "1. Zoe: level 60");
    chop(1);
    assertHas(run("import old levels.csv"), "0 level(s) raised, for 0 player(s). 3 were");
    assertThat(xp("lumberjack")).isEqualTo(4);

    Actor zoe = new Actor(server, "Zoe", ZOE);
    zoe.join();
    zoe.run("job leave adventurer");
    assertHas(zoe.run("job info"), "Miner: level 60");
    server.awaitRewards();
    assertThat(paid).isEmpty();
    assertThat(ada().count(Material.DIAMOND) + zoe.count(Material.DIAMOND)).isZero();
    server.consoleAwaiting("job addxp Zoe miner 650");
    server.awaitRewards();
    assertThat(paid).containsExactly(10.0);
  }

  @Test
  void eachUnusableRowIsNamedInChatOrInTheReport() throws IOException {
    server.write(
        "imports/bad.csv",
        HEADER
            + ",Nobody,miner,5\n,Ada,miner,ten\n,Ada,fisher,999\n"
            + ",Ada,<red>x,5\n".repeat(30));
    ada().op().speak(Locale.FRENCH).run("job import bad.csv preview");
    ada().awaitLine("Ligne 3 .Ada. : « ten » n'est pas un niveau");
    ada().awaitLine("Aperçu");

    List<String> lines = run("import bad.csv");
    assertHas(lines, "Line 2 (Nobody): it has no UUID, and nobody called “Nobody” has joined");
    assertHas(lines, "<red>x: 30 row(s) have no job here");
    assertHas(lines, "32 row(s) cannot be used, and 1 are above the highest level");
    List<String> report = Files.readAllLines(imports("bad.csv.report.txt"));
    assertThat(report).hasSize(33);
    assertHas(report, "Line 34 (Ada): there is no job “<red>x”");
    assertHas(report, "Line 4 (Ada): 999 is above the highest level, and counts as 200");
    assertThat(placeholder("job_fisher_level")).isEqualTo("200");

    assertHas(server.consoleAwaiting("job import bad.cvs"), "It has: bad.csv");
    assertHas(server.console("job import ../config.yml"), "is not in the plugin's imports/");
    assertHas(server.join("Bob").run("job import bad.csv"), "permission");
  }

  @Test
  void jobsRebornAndMcmmoGoByTheTableAndTheirFilesStay() throws IOException {
    byte[] database = Files.readAllBytes(Path.of("../imports/jobs.sqlite.db"));
    Folders.write(imports("jobs.sqlite.db"), database);
    server.write("content/job-import.yml", "mcmmo: {jobs: {mining: {job: farmer}}}");
    String fields = ":0".repeat(39) + ":" + ada().player().getUniqueId() + ":0:0:\n";
    server.write("imports/mcmmo.users", "Ada:750" + fields);

    assertHas(
        run("import jobs.sqlite.db"), "Table jobs, id 3 (Ada): there is no job “Weaponsmith”");
    assertHas(
        run("import mcmmo.users"), "mining → Farmer: 1 row(s). The highest, 750, is level 150");

    assertThat(List.of("lumberjack", "miner", "fisher", "farmer"))
        .map(this::level)
        .containsExactly(31, 44, 18, 150);
    assertThat(imports("jobs.sqlite.db")).hasBinaryContent(database);
    reload();
    assertThat(server.log().warnings()).isEmpty();
  }

  @Test
  void aCrashHalfWayIsNamedAndARepeatFinishesItAsTheExportShows() throws IOException {
    String rows =
        IntStream.rangeClosed(1, 1000)
            .mapToObj(it -> new UUID(1, it) + ",P" + it + ",miner," + (2 + it % 199) + "\n")
            .collect(Collectors.joining());
    server.write("imports/all.csv", HEADER + rows);
    server.write("content/jobs.yml", "curve: {base: 1000, per_level: 7}");
    server.tick();
    server.console("job import all.csv");
    assertHas(server.console("job export"), "An import or an export is running");
    server.await(() -> server.log().lines().toString().contains("0 of 1000 players"));
    // The store answers in order, so the first page is written between these two.
    server.consoleAwaiting("job stats P1");
    assertHas(server.consoleAwaiting("job stats P1"), "Miner: level 3");
    server.crash();
    assertHas(server.log().warnings(), "finish it with: /job import all.csv");

    assertThat(run("import all.csv").toString()).containsPattern("[1-9]00 were as high already");
    assertHas(run("export"), "Exported 1000 level(s) to imports/export-1.csv");
    assertThat(Files.readString(imports("export-1.csv"))).isEqualTo(HEADER + rows);
    assertHas(server.consoleAwaiting("job export all"), "Exporting");
    server.await(() -> server.log().lines().toString().contains("all.csv exists already"));
    server.restart();
    assertThat(server.log().warnings()).filteredOn(it -> it.contains("finish it")).hasSize(1);
  }

  private Path imports(String file) {
    return server.dataFolder().resolve("imports").resolve(file);
  }

  /** All that the console is told, up to the summary. */
  private List<String> run(String command) {
    server.bukkit();
    int before = server.log().lines().size();
    server.console("job " + command);
    server.await(() -> since(before).toString().matches("(?s).*(Imported|Preview of|Exported) .*"));
    return since(before);
  }

  private List<String> since(int count) {
    return server.log().lines().stream().skip(count).toList();
  }
}
