package dev.rampart.scenarios.lobby;

import dev.rampart.driver.Actor;
import dev.rampart.driver.LookUps;
import dev.rampart.scenarios.Scenario;
import dev.rampart.scenarios.defence.Board;
import java.util.ArrayList;
import java.util.List;
import org.bukkit.Material;
import org.bukkit.entity.Player;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.BeforeEach;

/** With one arena, and the yard, whose castle outlasts its one enemy. */
abstract class LobbyScenario extends Scenario {
  static final String FULL = "All arenas are in use. Try again soon.";

  @BeforeEach
  void writeYard() {
    configure("games_max: 1");
    String yard = Board.yard(100, "wave=1:entityType=ZOMBIE:amount=1:health=999:speed=12");
    server.write("levels/yard.json", yard.replace("\"castle_health\": 3", "\"castle_health\": 30"));
  }

  /** News of a biome, or the introduction, could be taken for the answer that a test awaits. */
  void configure(String settings) {
    String config =
        "{defence: {seconds_after_game: 0, %s}, modules: {jobs: {enabled: false}},"
            + " equipment: {introduction: false}}";
    server.write("config.yml", config.formatted(settings));
  }

  Board play(String name) {
    return Board.join(server, server.join(name).give(new ItemStack(Material.APPLE)), "yard");
  }

  void win(Actor actor, String level) {
    Board board = Board.join(server, actor, level);
    actor.run("/td start");
    board.awaitHome();
  }

  /** Leaves a saved game with one tower, and 90 gold. */
  Actor interrupt(String name) {
    Board board = play(name);
    board.use(Board.BASIC, 3, 1);
    board.actor.quit();
    board.actor.join();
    board.awaitHome();
    return board.actor;
  }

  Board resume(Actor actor) {
    actor.run("/td resume");
    return arrival(actor);
  }

  Board arrival(Actor actor) {
    server.await(() -> Board.isPlaying(server, actor));
    return new Board(server, actor);
  }

  String placeholder(Actor actor, String key) {
    return new LookUps(server).placeholder(actor, key);
  }

  static String chat(Actor actor) {
    return String.join("\n", actor.screen().messages());
  }

  /** Notes each such event of the API as its name and what these getters give. */
  void hear(List<String> heard, String name, String... getters) {
    server
        .neighbours()
        .listen(
            server.pluginEvent("dev.rampart.api." + name),
            EventPriority.MONITOR,
            event -> {
              List<String> words = new ArrayList<>(List.of(name));
              List.of(getters).forEach(getter -> words.add(read(event, getter)));
              heard.add(String.join(" ", words));
            });
  }

  private static String read(Event event, String getter) {
    try {
      Object value = event.getClass().getMethod(getter).invoke(event);
      return value instanceof Player player ? player.getName() : value.toString();
    } catch (ReflectiveOperationException cause) {
      throw new AssertionError(cause);
    }
  }
}
