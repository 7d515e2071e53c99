package dev.rampart.scenarios.crash;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.LookUps;
import dev.rampart.scenarios.Scenario;
import dev.rampart.scenarios.defence.Board;
import java.util.List;
import org.bukkit.Material;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;

class SoakTest extends Scenario {
  private static final int WARM_UP_GAMES = 100;
  private static final int GAMES = 1000;

  /** A leak of 64 bytes a game would exceed this. */
  private static final long SLACK_BYTES = 56 * 1024;

  @Test
  void thousandGamesInSuccessionLeaveMemoryAndEntitiesFlat() {
    server.write(
        "config.yml", "defence: {seconds_after_game: 0, blocks_per_tick: 100000, settle_ticks: 0}");
    server.write(
        "levels/lane.json",
        """
        {"grid": ["S..C", "...."], "waves": ["wave=1:entityType=ZOMBIE:amount=1:health=1:speed=9"]}
        """);
    Actor ada = server.join("Ada").give(new ItemStack(Material.DIAMOND));
    final List<ItemStack> own = ada.contents();
    long warm = 0;
    for (int game = 1; game <= GAMES; game++) {
      Board board = Board.join(server, ada, "lane");
      board.use(Board.BASIC, 1, 1);
      ada.run("/td start");
      board.awaitHome();
      assertThat(server.entities()).isEmpty();
      ada.screen().clear();
      warm = game == WARM_UP_GAMES ? nativeBytes(ada) : warm;
    }

    assertThat(nativeBytes(ada)).isLessThan(warm + SLACK_BYTES);
    assertThat(server.heldChunks()).isEmpty();
    assertThat(ada.contents()).isEqualTo(own);
  }

  /** Once the database has taken all the games. */
  private long nativeBytes(Actor asker) {
    server.await(() -> server.console("rampart status").contains("Database: 0 writes waiting"));
    server.tick(1200);
    return Long.parseLong(new LookUps(server).placeholder(asker, "native_bytes"));
  }
}
