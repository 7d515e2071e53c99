package dev.rampart.scenarios.skills;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class NewCurveTest extends JobScenario {
  /** Level 40 begins at 117,000 XP, and costs 5,000. */
  private static final String STEEP = "curve: {base: 1000, per_level: 100}";

  @Test
  void everyoneKeepsTheirLevelAndShareAndNothingIsPaidAgain() {
    installEconomy();
    ada().run("job leave adventurer");
    server.join("Bob").quit();
    // Level 40 begins at 9,750 XP, and costs 450.
    server.consoleAwaiting("job setxp Ada lumberjack 9975");
    server.consoleAwaiting("job setxp Bob lumberjack 9840");
    server.write("content/jobs.yml", STEEP);
    reload();
    chop(3);
    assertHas(ada().run("job info"), "Lumberjack: level 40 (2512 / 5000 XP)");
    ada().run("job top lumberjack");
    ada().awaitLine("1. Ada: level 40 .119512 XP");
    ada().awaitLine("2. Bob: level 40 .118000 XP");

    server.write("content/jobs.yml", "curve: {base: 20, per_level: 0, level_max: 300}");
    server.restart();
    ada().join();
    assertHas(ada().run("job info"), "Lumberjack: level 40 (10 / 20 XP)");
    server.awaitRewards();
    assertThat(paid).isEmpty();
    chop(3);
    server.awaitRewards();
    assertHas(ada().run("job info"), "Lumberjack: level 41 (2 / 20 XP)");
    assertThat(paid).containsExactly(10.0);
  }

  @Test
  void theFirstReleasesDataFollowsOneThatComesWithTheUpgrade() throws IOException {
    assertHas(upgrade(9975).run("job info"), "Miner: level 40 (2500 / 5000 XP)");
  }

  @Test
  void theFirstReleasesDataOnAnAdminsCurveStaysAndFollowsTheNext() throws IOException {
    Actor alex = upgrade(119_500);
    assertHas(alex.run("job info"), "Miner: level 40 (2500 / 5000 XP)");
    server.write("content/jobs.yml", "");
    server.restart();
    alex.join();
    assertHas(alex.run("job info"), "Miner: level 40 (225 / 450 XP)");
  }

  /** Starts on the steep curve, with what the first release stored of a Miner of level 40. */
  private Actor upgrade(int xp) throws IOException {
    byte[] database = Files.readAllBytes(Path.of("../formats/database-v1.db"));
    Folders.write(server.dataFolder().resolve("rampart.db"), database);
    UUID id = new UUID(0, 1);
    String journal =
        """
        {"version":1,"batch":{"writer":"first","number":1,"writes":[\
        {"stamp":1,"write":{"add":{"player":"%s","key":"jobs.xp.miner","amount":%d}}},\
        {"stamp":2,"write":{"set":{"player":"%s","key":"jobs.rewarded.miner","value":40}}}]}}
        """;
    server.write("pending-writes.jsonl", journal.formatted(id, xp, id));
    server.write("content/jobs.yml", STEEP);
    Actor alex = new Actor(server, "Alex", id);
    alex.join();
    server.awaitRewards();
    assertThat(alex.screen().messages()).noneMatch(line -> line.startsWith("Miner: you have"));
    return alex;
  }
}
