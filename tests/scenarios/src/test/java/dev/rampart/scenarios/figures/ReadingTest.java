package dev.rampart.scenarios.figures;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.TestServer;
import dev.rampart.driver.client.Drawing;
import dev.rampart.driver.client.Figure;
import dev.rampart.scenarios.defence.Board;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import org.bukkit.Location;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** What a player can make out, by a model of the client's rules for drawing. */
@ParameterizedClass
@ValueSource(booleans = {true, false})
class ReadingTest extends PacketScenario {
  private static final double EYE_HEIGHT = 1.62;
  private static final int FIRST_SUPPORT = 12;

  /** Damage, speed, and what the first eight supports add. */
  private static final int LINES = 2 + 1 + 1 + 3 + 2 + 2 + 1 + 1 + 1;

  @Parameter boolean onPackets;

  @BeforeEach
  void choose() {
    if (onPackets) {
      installPacketEvents();
    }
  }

  private Board field(String... waves) {
    String row = "\"" + ".".repeat(40) + "\"";
    server.write(
        "levels/field.json",
        """
        {"starting_gold": 99999, "waves": ["%s"], "grid": ["S%sC"%s]}
        """
            .formatted(String.join("\", \"", waves), ".".repeat(38), (", " + row).repeat(12)));
    return Board.join(server, server.join("Ada"), "field");
  }

  /** A Basic Tower on [20, 6] with a support on each side. */
  private Board fortress() {
    Board board = field(CROWD);
    board.use(Board.BASIC, 20, 6);
    int slot = FIRST_SUPPORT;
    for (int side = 0; side < 9; side++) {
      if (side != 4) {
        board.use(slot++, 19 + side % 3, 5 + side / 3);
      }
    }
    return board.take(Board.GUIDE);
  }

  private static Location middle(Board board, int column, int row) {
    return board.floor(column, row).getLocation().add(0.5, 1, 0.5);
  }

  /** Looks at a point from a distance, so many degrees above it, and from a compass bearing. */
  private Location look(Board board, Location at, double blocks, double degrees, double bearing) {
    double level = blocks * Math.cos(Math.toRadians(degrees));
    double height = blocks * Math.sin(Math.toRadians(degrees)) - EYE_HEIGHT;
    board.actor.moveTo(
        at.clone().add(level * Math.cos(bearing), height, level * Math.sin(bearing)));
    board.actor.lookAt(at.getX(), at.getY(), at.getZ());
    server.tick(12);
    return board.actor.player().getEyeLocation();
  }

  private List<Figure> lines(Board board) {
    return seen(board.actor).stream().filter(Figure::isLabel).toList();
  }

  private static Set<String> bundledEnemies() throws IOException {
    Set<String> kinds = new TreeSet<>();
    try (JarFile jar = new JarFile(TestServer.builtJar().toFile())) {
      // The bundled levels are inside the native library.
      for (JarEntry entry :
          jar.stream().filter(it -> it.getName().startsWith("natives/")).toList()) {
        String text =
            new String(jar.getInputStream(entry).readAllBytes(), StandardCharsets.ISO_8859_1);
        Pattern.compile("entityType=([A-Z_]+):")
            .matcher(text)
            .results()
            .forEach(it -> kinds.add(it.group(1)));
      }
    }
    return kinds;
  }

  @Test
  void everyBundledEnemyIsDrawnFrom64Blocks() throws IOException {
    Set<String> kinds = bundledEnemies();
    assertThat(kinds).contains("SILVERFISH", "ENDERMITE", "ALLAY", "BEE", "RAVAGER");
    Board board =
        field(
            kinds.stream()
                .map(it -> "wave=1:amount=1:speed=0:entityType=" + it)
                .toArray(String[]::new));
    Figure.Spot eye = Figure.Spot.of(look(board, middle(board, 0, 0), 63.99, 30, 0.2));
    board.actor.run("/td start");
    server.tick(10 * kinds.size());

    assertThat(seen(board.actor))
        .extracting(it -> it.type().name())
        .containsExactlyInAnyOrderElementsOf(kinds);
    assertThat(seen(board.actor)).allMatch(it -> it.at().distanceTo(eye) < Drawing.distance(it));
  }

  @Test
  void noLineCoversAnotherFrom20To70Degrees() {
    Board board = fortress();
    for (int degrees = 20; degrees <= 70; degrees += 5) {
      for (double blocks : new double[] {14, 30}) {
        // Beside the tower, which aims at none, at its label, and at its foot.
        for (double[] aim : new double[][] {{2.7, 6}, {2.7, 0}, {0, 0}}) {
          Location at = middle(board, 20, 6).add(0, aim[0], 0);
          look(board, at, blocks, degrees, degrees);
          at.add(-aim[1] * Math.sin(degrees), 0, aim[1] * Math.cos(degrees));
          board.actor.lookAt(at.getX(), at.getY(), at.getZ());
          server.tick(12);
          Location eye = board.actor.player().getEyeLocation();
          List<Figure> lines = lines(board);
          assertThat(lines).hasSize(LINES);
          assertThat(Drawing.overlap(lines, lines, eye))
              .as("%d°, %s, %s, %s", degrees, blocks, aim[0], aim[1])
              .isFalse();
        }
      }
    }
  }

  @Test
  void linesStayApartForASecondViewerAtAnotherAngle() {
    Board ada = fortress();
    Board bo = spectate(server.join("Bo"), ada);
    look(ada, middle(ada, 20, 6), 20, 89, 0);
    for (int degrees = 20; degrees <= 70; degrees += 10) {
      Location eye = look(bo, middle(bo, 20, 6).add(0, 2.7, 0), 25, degrees, Math.PI);
      assertThat(lines(bo)).hasSize(LINES);
      assertThat(Drawing.overlap(lines(bo), lines(bo), eye)).as("%d°", degrees).isFalse();
    }
  }

  @Test
  void theTowerThatIsAimedAtShowsAllItsLinesFromAnywhere() {
    Board board = fortress();
    for (double[] view :
        new double[][] {{3, 45}, {6, 25}, {12, 50}, {12, 89}, {40, 80}, {45, 30}, {100, 55}}) {
      Location eye = look(board, middle(board, 20, 6), view[0], view[1], 0);
      List<Figure> lines = lines(board);
      assertThat(lines).hasSize(LINES).allMatch(line -> Drawing.isOnScreen(line, eye));
      assertThat(Drawing.overlap(lines, lines, eye)).as("%s from %s°", view[0], view[1]).isFalse();
    }

    look(board, middle(board, 30, 6), 100, 55, 0);
    assertThat(lines(board)).isEmpty();
  }

  @Test
  void aFarViewerWhoAimsAtATowerTakesNoLineFromANearOne() {
    Board ada = fortress();
    Board bo = spectate(server.join("Bo"), ada);
    Location near = look(ada, middle(ada, 20, 6), 25, 45, Math.PI);
    Location far = look(bo, middle(bo, 20, 6), 100, 55, 0);

    assertThat(lines(ada)).filteredOn(it -> Drawing.isOnScreen(it, near)).hasSize(LINES);
    assertThat(lines(bo)).filteredOn(it -> Drawing.isOnScreen(it, far)).hasSize(LINES);
  }

  @Test
  void aPartnerWhoIsFarOffDoesNotKeepALabelFromFittingTheScreen() {
    Board ada = fortress();
    Board bo = spectate(server.join("Bo"), ada);
    look(bo, middle(bo, 0, 0), 20, 45, Math.PI);
    Location eye = look(ada, middle(ada, 20, 6), 6, 45, 0);

    assertThat(lines(ada)).filteredOn(it -> Drawing.isOnScreen(it, eye)).hasSize(LINES);
  }

  @Test
  void neitherTheCapNorANeighboursLabelHidesTheTowerThatIsAimedAt() {
    server.write("content/scene.yml", "labels_max: 12");
    Board board = field(CROWD);
    for (int index = 0; index < 16; index++) {
      board.use(Board.BASIC, 20 + index % 4, 4 + index / 4);
    }
    board.use(Board.UPGRADE, 20, 4);
    Location foot = middle(board, 20, 4);

    for (int degrees : new int[] {20, 45, 70}) {
      Location eye = look(board.take(Board.GUIDE), foot, 28, degrees, Math.PI / 2);
      List<Figure> own =
          lines(board).stream()
              .filter(it -> Math.hypot(it.at().x() - foot.getX(), it.at().z() - foot.getZ()) < 1)
              .toList();
      assertThat(own)
          .extracting(it -> it.look().name())
          .containsExactlyInAnyOrder("Damage: 2", "Attack Speed: 2s");
      assertThat(lines(board)).hasSizeBetween(6, 12);
      assertThat(Drawing.overlap(lines(board), lines(board), eye)).isFalse();
    }
  }
}
