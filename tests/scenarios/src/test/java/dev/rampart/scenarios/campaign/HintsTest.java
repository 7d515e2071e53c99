package dev.rampart.scenarios.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.Items;
import dev.rampart.driver.Screen;
import dev.rampart.scenarios.defence.Board;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The screen alone tells a player how things stand, and what to try next. */
class HintsTest extends CampaignScenario {
  private static final int SPYGLASS = 13;
  private static final String SHARE = "You may spend: ";

  @Test
  void menusNameEachGoalAndWhatIsLeftToDo() {
    Actor ada = server.join("Ada");
    enter(ada, "north/gate");
    finish(ada);
    enter(ada, "north/keep");
    finish(ada);
    assertThat(ada.screen().messages())
        .containsOnlyOnce("That was the campaign's last level. Choose another");

    ada.run("/td join");
    assertThat(lore(ada, "Meadow")).contains("Goal: beat wave 8");
    assertThat(lore(ada, "Caldera")).contains("sudden death, after wave 30");
    assertThat(lore(ada, "Hold Until Dawn"))
        .contains("The Squire's Lessons, level 4 of 5", "Goal: defend for 4:00");
    assertThat(lore(ada, "The Dragon's Nest")).contains("to raze: Dragon's nest");
    assertThat(lore(ada, "Difficulty")).contains("again for Easy").doesNotContain("no steps");
    choose(ada, "Difficulty");
    assertThat(lore(ada, "Difficulty")).contains("Lessons have no steps");
    assertThat(lore(ada, "The Gate (Hard)")).contains("silver medal").doesNotContain("Finished");
    choose(ada, "Top ten");
    assertThat(lore(ada, "Meadow (Hard)")).contains("its top ten");
  }

  @Test
  void theStepStaysOnTheSidebar() {
    Board board = Board.join(server, server.join("Ada"), "tutorial/level1");
    assertThat(String.join(" ", board.actor.sidebar()))
        .contains("Hold the Basic Tower and right-click the ground")
        .endsWith("Build three.");

    for (int column = 8; column <= 10; column++) {
      board.use(Board.BASIC, column, 1);
    }

    assertThat(String.join(" ", board.actor.sidebar())).endsWith("reach the tent.");
    assertThat(board.actor.sidebar()).hasSizeLessThan(17).allMatch(it -> it.length() <= 32);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void guestsSeeWhatTheyMaySpend(boolean onPackets) {
    if (onPackets) {
      server.installPacketEvents();
    }
    String wave = "wave=1:entityType=ZOMBIE:amount=1:health=1:bounty=20";
    Board.writeYard(server, 100, wave, wave.replace("wave=1", "wave=2"));
    Actor ada = Board.join(server, server.join("Ada"), "yard").actor;
    Actor bo = server.join("Bo");
    Actor eve = server.join("Eve");
    ada.run("/td invite Bo");
    bo.run("/td accept Ada");
    eve.run("/td spectate Ada");
    Board guest = new Board(server, bo);
    new Board(server, eve);
    assertThat(guest.line(SHARE)).isEqualTo("50");
    assertThat(eve.sidebar()).contains("Waiting for the first wave");

    guest.use(Board.BASIC, 2, 1);
    assertThat(guest.line(SHARE)).isEqualTo("40");
    guest.use(Board.NEXT_WAVE);
    server.tickUntil(200, () -> guest.line(SHARE).equals("50"));
    assertThat(List.of(ada, eve)).noneMatch(HintsTest::seesShare);

    ada.run("/td allow Bo");
    server.tickUntil(20, () -> !seesShare(bo));
    ada.run("/td deny Bo");
    server.tickUntil(20, () -> seesShare(bo));
    ada.run("/td quit");
    server.tickUntil(20, () -> !seesShare(bo));
  }

  @Test
  void theHostsReturnIsAnnouncedAndWhoeverQuitsGetsTheReport() {
    Board.writeYard(server, 100, "wave=1:entityType=PIG:amount=1:speed=0.1");
    Actor ada = Board.join(server, server.join("Ada"), "yard").actor;
    Actor bo = server.join("Bo");
    ada.run("/td invite Bo");
    bo.run("/td accept Ada");
    new Board(server, bo).use(Board.NEXT_WAVE);

    ada.quit();
    ada.join();
    Board.awaitHome(server, ada);
    ada.run("/td resume");
    new Board(server, ada);

    assertThat(bo.screen().messages())
        .filteredOn(line -> line.endsWith("the host."))
        .containsExactly("Bo is now the host.", "Ada is now the host.");
    assertThat(bo.run("/td quit")).contains("In all, leaks: 0. Gold earned: 0. No damage.");
    assertThat(ada.screen().messages()).noneMatch(line -> line.startsWith("In all"));
  }

  @Test
  void theLoserIsOfferedAnEasierGame() {
    Board.writeYard(server, 100, "wave=1:entityType=PIG:amount=9:speed=20");
    Actor ada = server.join("Ada");
    for (String level : List.of("yard:hard", "yard", "yard:easy")) {
      enter(ada, level);
      finish(ada);
    }

    assertThat(ada.screen().messages())
        .filteredOn(line -> line.startsWith("Or try"))
        .containsExactly("Or try it on Normal", "Or try it on Easy");
  }

  @Test
  void longPagesGoOnAndFiguresAreWrittenAsTheReaderWritesThem() {
    List<String> words = IntStream.range(10, 43).mapToObj(it -> "mot" + it).toList();
    server.write(
        "content/towers.yml",
        "towers: {mur: {cost: 1, material: bricks, body: pig, description: %s}}"
            .formatted(String.join(" ", words)));
    Actor amelie = server.join("Amelie").speak(Locale.FRANCE);
    Board.join(server, amelie, "meadow").use(Board.GUIDE);

    List<String> pages = Screen.plain(amelie.screen().books.getFirst().pages());
    List<String> own = pages.stream().filter(page -> page.startsWith("Mur\n")).toList();
    assertThat(own).hasSizeGreaterThan(1);
    assertThat(String.join("", own)).containsSubsequence(words);
    assertThat(pages.stream().map(page -> page.lines().findFirst().orElseThrow()))
        .containsOnlyOnce("Outils", "Interruptions", "Médailles", "Générateur de faisceau");
    assertThat(Items.lore(amelie.inventory().getItem(SPYGLASS)))
        .anyMatch(line -> line.contains("1,5 bloc"));
  }

  private static boolean seesShare(Actor actor) {
    return actor.sidebar().stream().anyMatch(line -> line.startsWith(SHARE));
  }
}
