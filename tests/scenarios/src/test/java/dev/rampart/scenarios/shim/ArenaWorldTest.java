package dev.rampart.scenarios.shim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.scenarios.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.bukkit.Difficulty;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.Registry;
import org.bukkit.World;
import org.bukkit.WorldCreator;
import org.bukkit.entity.EntityType;
import org.junit.jupiter.api.Test;

/** The arenas' world among the server's other worlds, its upgrades and its world managers. */
class ArenaWorldTest extends Scenario {
  private static final String NAME = "rampart_arenas";

  @Test
  void timeWeatherAndSpawnersStandStill() {
    for (String rule : List.of("advance_time", "advance_weather", "spawn_mobs", "spawn_phantoms")) {
      Object value =
          arenas().getGameRuleValue(Registry.GAME_RULE.get(NamespacedKey.minecraft(rule)));
      assertThat(value).as(rule).isEqualTo(false);
    }
  }

  @Test
  void anAdminsWorldOfTheArenasNameIsNeverBuiltIn() {
    server.log().expectError("Rampart did not make it");
    server
        .neighbours()
        .add("Worlds", plugin -> plugin.getServer().createWorld(new WorldCreator(NAME)));

    assertThat(server.console("rampart status")).anyMatch(line -> line.contains("did not make it"));
    assertThat(server.bukkit().getWorld(NAME)).isNotNull();
    assertThat(server.heldChunks()).isEmpty();
  }

  @Test
  void norIsOneThatIsOnlyOnDisk() throws IOException {
    server.log().expectError("Rampart did not make it");
    Path folder = arenas().getWorldFolder().toPath();
    server.stop();
    leaveOnlyChunks(folder);

    assertThat(server.console("rampart status")).anyMatch(line -> line.contains("did not make it"));
    assertThat(arenas()).isNull();
  }

  /** The upgrade to Paper 26 keeps a world's chunks and data, and deletes its other files. */
  @Test
  void itIsStillOursAfterTheServerHasMovedIt() throws IOException {
    Path folder = arenas().getWorldFolder().toPath();
    server.saveWorlds();
    server.stop();
    leaveOnlyChunks(folder);

    assertThat(server.console("td list")).anyMatch(line -> line.startsWith("meadow"));
    assertThat(arenas()).isNotNull();
  }

  /** Multiverse imports the worlds that it finds, and from then on loads them by itself. */
  @Test
  void itStaysEmptyWhenAWorldManagerLoadsItWithoutOurGenerator() {
    server.bukkit().unloadWorld(arenas(), true);

    server.bukkit().createWorld(new WorldCreator(NAME));

    assertThat(arenas().getBlockAt(5000, 60, 5000).getType()).isEqualTo(Material.AIR);
  }

  @Test
  void enemiesComeAlthoughAWorldManagerHasMadeItPeaceful() {
    Board board = Board.join(server, "Alice");
    arenas().setDifficulty(Difficulty.PEACEFUL);

    board.use(Board.NEXT_WAVE, 4, 2);
    server.tickUntil(600, () -> board.count(EntityType.ZOMBIE) > 0);

    assertThat(arenas().getDifficulty()).isNotEqualTo(Difficulty.PEACEFUL);
  }

  private World arenas() {
    return server.bukkit().getWorld(NAME);
  }

  private static void leaveOnlyChunks(Path folder) throws IOException {
    Files.delete(folder.resolve("rampart-arenas.txt"));
    Files.createFile(Files.createDirectories(folder.resolve("region")).resolve("r.0.0.mca"));
  }
}
