package dev.rampart.scenarios.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.client.Network;
import dev.rampart.scenarios.Scenario;
import dev.rampart.scenarios.defence.Board;
import java.util.Collections;
import java.util.Locale;
import java.util.Objects;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.event.ClickEvent;
import org.bukkit.Particle;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LessonsTest extends Scenario {
  private static final String LESSON = "tutorial/level1";

  /** Marks are drawn once in this many ticks. */
  private static final int MARK_TICKS = 10;

  @BeforeEach
  void writeYard() {
    Board.writeYard(server, 100, "wave=1:entityType=PIG:amount=3:speed=8");
  }

  @Test
  void marksFollowTheStepsOfTheFirstLessonWhichNeedsNothingMore() {
    Board board = Board.join(server, server.join("Ada"), LESSON);
    assertThat(markCount(board)).isEqualTo(22);
    board.use(Board.BASIC, 9, 1);
    assertThat(markCount(board)).isEqualTo(21);
    board.use(Board.BASIC, 10, 1);
    board.use(Board.BASIC, 10, 3);
    assertThat(markCount(board)).isEqualTo(8);
    for (int column = 1; column <= 4; column++) {
      board.use(Board.BASIC, column, 1);
    }
    assertThat(markCount(board)).isEqualTo(7);
    board.use(Board.UPGRADE, 10, 3);
    assertThat(markCount(board)).isEqualTo(1);
    board.use(Board.NEXT_WAVE);
    assertThat(markCount(board)).isZero();

    board.actor.run("/td speed 3");
    board.awaitHome();
    assertThat(board.actor.screen().messages())
        .anyMatch(line -> line.startsWith("Victory!"))
        .doesNotContain("Try again");
  }

  @Test
  void marksAreSentAsPacketsToo() {
    Network network = server.installPacketEvents();
    Board board = Board.join(server, server.join("Ada"), LESSON);
    server.tick(MARK_TICKS);
    network.client(board.actor).particles.clear();
    server.tick(3 * MARK_TICKS);

    assertThat(network.client(board.actor).particles)
        .hasSize(3 * 22)
        .containsOnly("happy_villager");
    assertThat(board.actor.screen().particles).isEmpty();
  }

  @Test
  void playersWhoStrayAreToldHowToGoOn() {
    server.write("campaigns/school/a.json", Board.yard(20, "wave=1:entityType=PIG"));
    server.write(
        "campaigns/school/campaign.json",
        """
        {"levels": [{"map": "a.json", "tutorial": [
          {"text": "Two.", "until": "build", "count": 2, "areas": [{"from": [1, 1], "to": [3, 1]}]}
        ]}]}
        """);
    Board board = Board.join(server, server.join("Ada"), "school/a");

    assertThat(board.use(Board.BASIC, 8, 4)).singleElement().asString().contains("does not count");
    assertThat(board.use(Board.BASIC, 1, 1)).singleElement().asString().contains("lack the gold");
    board.use(Board.SELL, 8, 4);
    assertThat(board.use(Board.BASIC, 2, 1)).singleElement().asString().contains("You know all");
  }

  @Test
  void theLoserIsToldWhyAndRetriesAtOnce() {
    Actor ada = server.join("Ada");
    lose(ada);
    assertThat(String.join("\n", ada.screen().messages()))
        .containsSubsequence("fell in wave 1", "reached it: 3", "no Basic Tower", "Try again");

    assertThat(ada.run(link(ada))).noneMatch(line -> line.contains("in a game already"));
    Board again = new Board(server, ada);
    server.tick(400);
    assertThat(again.line("Castle: ")).isEqualTo("3 / 3");
    assertThat(ada.run("/td join yard")).singleElement().asString().contains("in a game already");
    again.quit();
  }

  @Test
  void theLinkAlsoWorksFromHomeAfterGamesOnPackets() {
    server.installPacketEvents();
    Actor amelie = server.join("Amelie").speak(Locale.FRANCE);
    lose(amelie).awaitHome();
    assertThat(amelie.screen().messages()).anyMatch(line -> line.contains("aucune Tour de base"));

    amelie.run(link(amelie));
    new Board(server, amelie).quit();
  }

  @Test
  void oneBuilderRetriesWithoutTheOthersAndSpectatorsGetNoLink() {
    Board board = Board.join(server, server.join("Ada"), "yard");
    Actor bob = server.join("Bob");
    Actor eve = server.join("Eve");
    board.actor.run("/td invite Bob");
    bob.run("/td accept Ada");
    eve.run("/td spectate Ada");
    new Board(server, bob);
    new Board(server, eve);
    board.use(Board.NEXT_WAVE);
    bob.screen().clear();
    server.tickUntil(600, () -> link(bob) != null);
    assertThat(eve.screen().messages())
        .anyMatch(line -> line.contains("no Basic Tower"))
        .doesNotContain("Try again");

    bob.run(link(bob));
    Board again = new Board(server, bob);
    board.awaitHome();
    assertThat(again.line("Castle: ")).isEqualTo("3 / 3");
    assertThat(Board.isPlaying(server, bob)).isTrue();
  }

  private Board lose(Actor actor) {
    Board board = Board.join(server, actor, "yard");
    board.use(Board.NEXT_WAVE);
    actor.screen().clear();
    server.tickUntil(600, () -> link(actor) != null);
    return board;
  }

  private int markCount(Board board) {
    board.actor.screen().clear();
    server.tick(MARK_TICKS);
    return Collections.frequency(board.actor.screen().particles, Particle.HAPPY_VILLAGER);
  }

  /** The command that a click in the chat would run, or null. */
  private static String link(Actor actor) {
    return actor.screen().chat.stream()
        .map(LessonsTest::link)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  private static String link(Component text) {
    ClickEvent click = text.clickEvent();
    if (click != null && click.action() == ClickEvent.Action.RUN_COMMAND) {
      return ((ClickEvent.Payload.Text) click.payload()).value();
    }
    return text.children().stream()
        .map(LessonsTest::link)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }
}
