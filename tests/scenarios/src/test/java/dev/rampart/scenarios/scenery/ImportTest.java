package dev.rampart.scenarios.scenery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.Folders;
import dev.rampart.scenarios.defence.Board;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.bukkit.Material;
import org.junit.jupiter.api.Test;

class ImportTest extends SceneryScenario {
  private static final String LEVEL =
      """
      levelName: "&aIsle"
      worldName: isle
      wavesConfigFile: tide.yml
      highscoreWave: 12
      highscorePlayerName: <red>Ada
      startLocation: ["isle,1.5,65,1.5,0,0"]
      endLocation: ["isle,10.5,65,1.5,0,0"]
      levelLocations: ["isle,4.5,65,1.5,0,0", "isle,7.5,65,1.5,0,0", "isle,4.5,65,4.5,0,0"]
      """;

  @Test
  void levelsArePlayableInTheirWorldAtOnceAndTheImportCanBeRunTwice() throws IOException {
    write("levels/isle.yml", LEVEL.getBytes(UTF_8));
    write("levels/draft.yml", "levelName: Draft".getBytes(UTF_8));
    write("waves/tide.yml", "waveEntities: [wave=1:entityType=DROWNED]".getBytes(UTF_8));
    write("worlds/isle/region/r.0.0.mca", Files.readAllBytes(Path.of("../worlds/isle.mca")));
    Actor admin = server.join("Admin").op();

    admin.run("/rampart import eternaltd");
    admin.awaitLine("Reloaded");
    assertThat(admin.screen().messages())
        .contains(
            "levels/isle.yml: imported as levels/isle.json",
            "  the high score is left behind: wave 12, by <red>Ada",
            "waves/tide.yml: imported as waves/tide.yml",
            "2 imported, 0 already there, 1 refused")
        .anyMatch(it -> it.startsWith("levels/draft.yml: not imported: it has no `levelLoc"));
    Board board = play(admin, "isle");
    assertThat(board.floor(1, 1).getType()).isEqualTo(Material.SANDSTONE);
    assertThat(at(board, 14, 3, 9).getType()).isEqualTo(Material.OAK_LOG);

    admin.run("/rampart import eternaltd");
    admin.awaitLine("0 imported, 2 already there, 1 refused");
    admin.speak(Locale.FRANCE).run("/rampart import eternaltd");
    admin.awaitLine("levels/draft.yml : non importé : il n'a pas de `levelLocations`");
  }

  @Test
  void withoutItsFolderNothingIsImported() {
    Actor admin = server.join("Admin").op();
    admin.run("/rampart import eternaltd");

    admin.awaitLine("Nothing was imported: .*EternalTD: there is no such folder");
  }

  @Test
  void itsLevelsAmongOursPointToTheImport() {
    server.write("levels/isle.yml", LEVEL);
    server.tick();

    assertThat(server.log().warnings())
        .anyMatch(it -> it.contains("levels/isle.yml") && it.contains("/rampart import eternaltd"));
  }

  private void write(String path, byte[] content) {
    Folders.write(server.dataFolder().resolveSibling("EternalTD").resolve(path), content);
  }
}
