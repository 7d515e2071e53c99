package dev.rampart.scenarios.figures;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.TestServer;
import dev.rampart.driver.client.Figure;
import dev.rampart.driver.client.Network;
import dev.rampart.scenarios.defence.Board;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One game is played twice, and a model client must have the board that the entities make. */
class SameBoardTest {
  private static final int TICKS = 700;

  /** Packets go out every 3 ticks. */
  private static final int LAG_TICKS = 2;

  private static final int SUGAR = 12;
  private static final int BEAM = 14;

  private static final String LEVEL =
      """
      {"starting_gold": 9999, "castle_health": 99, "grid": [
        "S...#.......", "....#..#....", ".......#...C", "..F....#....", "............"],
       "waves": ["wave=1:entityType=ZOMBIE:amount=6:health=6",
                 "wave=1:entityType=SILVERFISH:amount=4:health=30:fast:name=Pest",
                 "wave=1:entityType=BEE:amount=3:health=9:air",
                 "wave=1:entityType=RAVAGER:boss:health=900:speed=0.3"]}
      """;

  /** The board after each tick, without its arrows, and how the game stood at the end. */
  private record Film(List<List<Figure>> frames, long arrowFrames, List<String> sidebar) {}

  private static Film film(boolean onPackets, int speed) {
    try (TestServer server = new TestServer()) {
      server.write("levels/maze.json", LEVEL);
      Network network = onPackets ? server.installPacketEvents() : null;
      Board board = Board.join(server, server.join("Ada"), "maze");
      board.use(Board.BASIC, 5, 1);
      board.use(Board.UPGRADE, 5, 1);
      board.use(SUGAR, 6, 0);
      board.use(Board.BASIC, 1, 4);
      board.use(BEAM, 0, 4);
      board.actor.run("/td speed " + speed);
      board.aim(9, 3).use(Board.NEXT_WAVE);
      Map<Integer, Integer> tools = Map.of(100, Board.BARRICADE, 151, Board.SELL, 182, Board.BASIC);
      List<List<Figure>> frames = new ArrayList<>();
      long arrowFrames = 0;
      for (int tick = 0; tick < TICKS; tick++) {
        if (tools.containsKey(tick)) {
          board.take(tools.get(tick)).actor.rightClick();
        }
        server.tick();
        List<Figure> all =
            onPackets
                ? network.client(board.actor).figures()
                : server.entities().stream().map(Figure::of).toList();
        frames.add(all.stream().filter(figure -> !figure.isArrow()).toList());
        arrowFrames += all.stream().filter(Figure::isArrow).count();
      }
      // A click redraws the sidebar from the game as it is.
      board.aim(11, 4).take(Board.BARRICADE).actor.rightClick();
      return new Film(frames, arrowFrames, board.actor.sidebar());
    }
  }

  /** The client glides, so a figure may be where its entity was at any of the last few ticks. */
  private static boolean matches(List<Figure> drawn, List<Figure> entities, double slack) {
    List<Figure> left = new ArrayList<>(entities);
    for (Figure figure : drawn) {
      boolean found =
          left.stream()
              .filter(it -> it.look().equals(figure.look()))
              .min(Comparator.comparingDouble(it -> it.at().distanceTo(figure.at())))
              .filter(it -> it.at().distanceTo(figure.at()) <= slack)
              .map(left::remove)
              .orElse(false);
      if (!found) {
        return false;
      }
    }
    return left.isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void packetsShowTheBoardOfTheEntities(int speed) {
    Film entities = film(false, speed);
    Film packets = film(true, speed);

    // The fastest enemy walks 0.15 blocks a game tick, and each side is up to a beat behind.
    double slack = 0.15 * speed * 4;
    for (int tick = LAG_TICKS; tick < TICKS; tick++) {
      List<Figure> drawn = packets.frames.get(tick);
      boolean found =
          IntStream.rangeClosed(tick - LAG_TICKS, tick)
              .anyMatch(
                  then ->
                      matches(
                          withoutHealth(drawn), withoutHealth(entities.frames.get(then)), slack));
      assertThat(found).as("tick %d:%n%s%n%s", tick, drawn, entities.frames.get(tick)).isTrue();
    }
    assertThat(packets.frames.stream().mapToInt(List::size).max().orElseThrow()).isGreaterThan(20);
    assertThat((double) packets.arrowFrames / entities.arrowFrames).isBetween(0.7, 1.3);
    assertThat(packets.sidebar).isEqualTo(entities.sidebar);
  }

  /** A stronghold's health is rewritten at beats, which the two do not share. */
  private static List<Figure> withoutHealth(List<Figure> figures) {
    return figures.stream().filter(figure -> !figure.look().name().startsWith("❤")).toList();
  }
}
