package dev.rampart.scenarios.skills;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.StringJoiner;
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

  @Test
  void theFirstReleasesDataOnAnAdminsCurveFollowsOneThatReplacesItWithTheUpgrade()
      throws IOException {
    // The steep curve's figures. The default is now in force.
    Actor alex = upgrade("", Map.of(40, 119_500, 2, 1100, 5, 6499, 10, 13_500, 20, 40_999));
    assertHas(alex.run("job info"), "Miner: level 40 (225 / 450 XP)");
    assertHas(server.log().lines(), "base 1000 and per_level 100");
  }

  /** Starts on the steep curve, with what the first release stored of a Miner of level 40. */
  private Actor upgrade(int xp) throws IOException {
    return upgrade(STEEP, Map.of(40, xp));
  }

  /** There is a Miner of each level, and Alex is that of level 40. */
  private Actor upgrade(String curve, Map<Integer, Integer> xpByLevel) throws IOException {
    byte[] database = Files.readAllBytes(Path.of("../formats/database-v1.db"));
    Folders.write(server.dataFolder().resolve("rampart.db"), database);
    String miner =
        """
        {"stamp":1,"write":{"add":{"player":"%1$s","key":"jobs.xp.miner","amount":%2$d}}},\
        {"stamp":2,"write":{"set":{"player":"%1$s","key":"jobs.rewarded.miner","value":%3$d}}}\
        """;
    StringJoiner writes = new StringJoiner(",", "[", "]");
    xpByLevel.forEach((level, xp) -> writes.add(miner.formatted(new UUID(0, level), xp, level)));
    server.write(
        "pending-writes.jsonl",
        "{\"version\":1,\"batch\":{\"writer\":\"first\",\"number\":1,\"writes\":%s}}\n"
            .formatted(writes));
    server.write("content/jobs.yml", curve);
    Actor alex = new Actor(server, "Alex", new UUID(0, 40));
    alex.join();
    server.awaitRewards();
    assertThat(alex.screen().messages()).noneMatch(line -> line.startsWith("Miner: you have"));
    return alex;
  }
}
