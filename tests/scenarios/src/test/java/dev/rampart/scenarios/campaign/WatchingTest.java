package dev.rampart.scenarios.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.LookUps;
import dev.rampart.driver.Screen;
import dev.rampart.scenarios.defence.Board;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.bukkit.Material;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A game of a top ten, played again in an arena. */
class WatchingTest extends CampaignScenario {
  private static final int PAUSE = 0;
  private static final int SPEED = 1;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anyoneWatchesFromTheMenuAndEarnsNothing(boolean onPackets) {
    if (onPackets) {
      server.installPacketEvents();
    }
    Board.writeYard(server, 100, "wave=1:entityType=ZOMBIE:amount=3:health=2");
    Board played = Board.join(server, server.join("Ada"), "yard");
    server.tick(1000);
    played.defend();
    played.awaitHome();
    List<Event> announced = new ArrayList<>();
    for (String name : List.of("WaveStartEvent", "WaveEndEvent", "GameEndEvent")) {
      Class<? extends Event> type = server.pluginEvent("dev.rampart.api." + name);
      server.neighbours().listen(type, EventPriority.MONITOR, announced::add);
    }
    Actor bo = server.join("Bo").give(new ItemStack(Material.APPLE));

    bo.run("/td top yard");
    server.await(() -> bo.menu().isOpen());
    assertThat(lore(bo, "1. Ada")).contains("Click to watch it");
    choose(bo, "1. Ada");
    Board board = arrive(bo);
    server.tickUntil(150, () -> board.gold() == 60 && board.line("Wave: ").equals("1"));
    assertThat(bo.screen().bossBarNames()).containsExactly("Recording: Ada");
    assertThat(bo.run("/td start")).containsExactly("You are only watching this game.");
    assertThat(server.console("td cheat Bo")).containsExactly("A recording cannot be changed.");
    board.use(PAUSE);
    server.tick(600);
    assertThat(board.line("Enemies left: ")).isEqualTo("3");
    board.use(SPEED);
    assertThat(board.line("Speed: ")).isEqualTo("2×");
    board.use(PAUSE);
    board.awaitHome();

    assertThat(Screen.plain(bo.screen().titles)).contains("Victory!");
    assertThat(bo.screen().bossBarNames()).isEmpty();
    assertThat(bo.contents()).filteredOn(Objects::nonNull).hasSize(1);
    assertThat(announced).isEmpty();
    bo.run("/td watch yard 2");
    bo.awaitLine("Nobody holds place 2 in Yard");
    LookUps lookUps = new LookUps(server);
    assertThat(lookUps.placeholder(bo, "td_levels_finished")).isEqualTo("0");
    assertThat(lookUps.placeholder(bo, "td_last_game")).isEmpty();
  }

  @Test
  void aGameThatWasLeftEndsWhereItsRecordingDoes() {
    server.installPacketEvents();
    Board.writeYard(server, 100, "wave=1:entityType=ZOMBIE:amount=1:speed=0.1");
    Actor ada = server.join("Ada").op();
    Board played = Board.join(server, ada, "yard");
    played.use(Board.NEXT_WAVE);
    server.tick(50);
    played.quit();

    ada.run("/td top yard");
    server.await(() -> ada.menu().isOpen());
    ada.menu().click(ada.menu().find("1. Ada"), ClickType.RIGHT);
    arrive(ada).awaitHome();

    assertThat(Screen.plain(ada.screen().titles)).contains("The recording ends here.");
  }

  /** The first release's game was won with 404 gold and 8 of the castle, on a map that is gone. */
  @Test
  void oldRecordingsPlayByTheirOwnRulesAndDamagedOnesAreNamed() throws IOException {
    lingerAfterGames(5);
    Path formats = Path.of("../formats");
    String replay = Files.readString(formats.resolve("replay-v1.json"));
    String journal = Files.readString(formats.resolve("journal-v1.jsonl"));
    String quoted =
        replay.replaceAll("\\s*\\n\\s*", "").replace("\\", "\\\\").replace("\"", "\\\"");
    server.write(
        "pending-writes.jsonl",
        journal.replace("\"replay\":\"won\"", "\"replay\":\"" + quoted + "\"")
            + Files.readString(formats.resolve("journal-v6.jsonl"))
                .replace("5f0c", "0000")
                .replace("0123456789ab", "00000000000b")
                .replace("000000000001\"", "000000000002\""));
    Actor bo = server.join("Bo");

    bo.run("/td watch meadow 2");
    bo.awaitLine("That game cannot be read");
    bo.run("/td watch meadow");
    Board board = arrive(bo);
    bo.run("/td speed 3");
    server.tickUntil(600, () -> Screen.plain(bo.screen().titles).contains("Victory!"));

    assertThat(board.gold()).isEqualTo(404);
    assertThat(board.line("Castle: ")).startsWith("8 / ");
  }

  private Board arrive(Actor actor) {
    server.await(() -> Board.isPlaying(server, actor));
    return new Board(server, actor);
  }
}
