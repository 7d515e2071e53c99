package dev.rampart.scenarios.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.Items;
import dev.rampart.driver.Menu;
import dev.rampart.scenarios.Scenario;
import dev.rampart.scenarios.defence.Board;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.bukkit.Material;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;

/** Follows docs/players/README.md, and finds each line that it quotes. */
class FirstPageTest extends Scenario {
  private static final Pattern QUOTE = Pattern.compile("(?s)```text(.*?)```");

  @Test
  void aNewPlayerSeesWhatThePageSays() throws IOException {
    Actor ada = server.join("Ada");
    server.tick(101);
    winTheLesson(ada);
    for (int log = 0; log < 15; log++) {
      ada.dig(server.set(3 + log, 64, 3, "oak_log"));
    }
    ada.inventory().clear();
    ItemStack plank = new ItemStack(Material.OAK_PLANKS);
    ItemStack stick = new ItemStack(Material.STICK);
    Menu table = ada.open(InventoryType.WORKBENCH);
    table.fill(plank, plank.clone(), plank.clone(), null, stick, null, null, stick.clone(), null);
    table.shiftClick(0);
    server.tick(6);
    ada.run("/job next");

    assertThat(Items.lore(ada.contents().getFirst())).contains("Tier 1: Wood");
    List<String> quoted =
        QUOTE
            .matcher(Files.readString(Path.of("../../docs/players/README.md")))
            .results()
            .flatMap(quote -> quote.group(1).strip().lines().map(String::strip))
            .toList();
    assertThat(quoted).isNotEmpty();
    assertThat(ada.screen().messages()).containsAll(quoted);
  }

  private void winTheLesson(Actor ada) {
    Board board = Board.join(server, ada, "tutorial/level1");
    for (int column = 7; column >= 1; column--) {
      board.use(Board.BASIC, column, 1);
    }
    board.use(Board.UPGRADE, 2, 1);
    board.use(Board.NEXT_WAVE);
    ada.run("/td speed 3");
    board.awaitHome();
  }
}
