package dev.rampart.scenarios.loading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.Folders;
import dev.rampart.driver.LookUps;
import dev.rampart.scenarios.Scenario;
import dev.rampart.scenarios.defence.Board;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.bukkit.Material;
import org.junit.jupiter.api.Test;

/**
 * The first release's jar wrote {@code folder-v1} in play, and crashed during an outage. The
 * figures are those that it shows when it opens the folder itself.
 */
class UpgradeTest extends Scenario {
  private final LookUps lookUps = new LookUps(server);

  @Test
  void aFolderThatTheFirstReleasePlayedInOpensWhole() throws IOException {
    copyIn(Path.of("../formats/folder-v1"));
    Actor ada = server.join("Ada");
    Actor bo = server.join("Bo");
    // Fay won during the outage, and Gus was given XP while he was away.
    Actor fay = server.join("Fay");
    Actor gus = server.join("Gus");
    server.await(() -> ingotCount(fay) == 3 && gus.count(Material.EXPERIENCE_BOTTLE) == 16);

    server.restart();
    Stream.of(ada, bo, fay, gus).forEach(Actor::join);
    Board board = Board.join(server, ada, "north/gate");
    ada.run("/td start");
    board.awaitHome();
    server.awaitRewards();

    assertThat(ada.contents()).as("she was paid before").containsOnlyNulls();
    assertThat(ingotCount(fay)).isEqualTo(3);
    assertThat(gus.count(Material.EXPERIENCE_BOTTLE)).isEqualTo(16);
    assertThat(lookUps.placeholder(ada, "job_miner_xp_total")).isEqualTo("21050");
    assertThat(lookUps.placeholder(ada, "campaign_north_finished")).isEqualTo("2");
    assertThat(lookUps.placeholder(fay, "campaign_north_finished")).isEqualTo("1");
    assertThat(lookUps.placeholder(bo, "job_miner_level")).isEqualTo("120");
    assertThat(lookUps.placeholder(bo, "job_hunter_joined")).isEqualTo("false");
    assertThat(server.consoleAwaiting("rampart snapshots Cy").getFirst())
        .isEqualTo("Snapshots of Cy: 1");
    assertThat(server.consoleAwaiting("td top yard"))
        .contains("1. Ada, Bo: Won in wave 1, castle 3, 0:08, replay 51fbed13e590");
    ada.op().run("/td replay 51fbed13e590");
    ada.awaitLine("Saved replays/51fbed13e590");
    assertThat(Files.readString(server.dataFolder().resolve("replays/51fbed13e590.html")))
        .contains("\"ticks\":185,\"outcome\":\"won\"");
  }

  private void copyIn(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        Path copy = server.dataFolder().resolve(folder.relativize(file));
        Folders.write(copy, Files.readAllBytes(file));
      }
    }
  }

  private int ingotCount(Actor actor) {
    return actor.count(item -> lookUps.itemId(item).equals("void_ingot"));
  }
}
