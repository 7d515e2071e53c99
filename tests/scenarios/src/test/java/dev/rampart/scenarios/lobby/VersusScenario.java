package dev.rampart.scenarios.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.scenarios.defence.Board;
import java.util.List;
import org.bukkit.Material;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.BeforeEach;

/** With matches that two quick zombies decide, and in which one opponent earns a rank. */
abstract class VersusScenario extends LobbyScenario {
  static final int SEND = 8;

  /** The row of the arena in which the southern board of {@code gorge} begins. */
  static final int BLUE_ROW = 8;

  static final int GRACE_TICKS = 100;

  @BeforeEach
  void hurry() {
    configureVersus("games_max: 2");
    server.write(
        "content/versus.yml",
        """
        figures:
          castle_health: 2
          sends: {zombie: {from_seconds: 3, enemy: "entityType=ZOMBIE:health=999:speed=20"}}
        rating: {opponents_min: 1}
        """);
  }

  void configureVersus(String settings) {
    String config =
        "{defence: {seconds_after_game: 1, countdown_seconds: 0, versus_grace_seconds: 5,"
            + " challenge_seconds: 2, landscapes: false, blocks_per_tick: 20000, %s},"
            + " modules: {jobs: {enabled: false}}, equipment: {introduction: false}}";
    server.write("config.yml", config.formatted(settings));
  }

  Actor player(String name) {
    return server.join(name).give(new ItemStack(Material.APPLE));
  }

  /** The first is red. */
  List<Board> meetInQueue(Actor red, Actor blue) {
    red.run("/td queue versus");
    blue.run("/td queue versus");
    return awaitStart(red, blue);
  }

  List<Board> awaitStart(Actor... actors) {
    List<Board> boards = List.of(actors).stream().map(it -> new Board(server, it)).toList();
    server.tick(3);
    return boards;
  }

  void assertHome(Actor... actors) {
    for (Actor actor : actors) {
      Board.awaitHome(server, actor);
      assertThat(actor.count(item -> true)).isEqualTo(1);
      assertThat(actor.count(Material.APPLE)).isEqualTo(1);
    }
  }

  List<String> ratings(Actor... actors) {
    return List.of(actors).stream().map(it -> placeholder(it, "td_rating")).toList();
  }
}
