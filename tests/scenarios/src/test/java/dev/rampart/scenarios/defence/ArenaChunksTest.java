package dev.rampart.scenarios.defence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.scenarios.Scenario;
import java.util.List;
import java.util.stream.Stream;
import org.bukkit.Material;
import org.bukkit.World;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What arenas cost the server in chunks, and what becomes of a game whose chunks do not come. */
class ArenaChunksTest extends Scenario {
  private static final String TURNED_AWAY =
      "You could not be taken into the arena. You keep your things.";

  private Actor ada;

  @BeforeEach
  void join() {
    Board.writeYard(server, 100, "wave=1:entityType=ZOMBIE");
    ada = server.join("Ada");
  }

  @Test
  void noChunkStaysLoadedAfterTheLastGame() {
    Board.join(server, ada, "yard").defend();
    assertThat(arenas().getLoadedChunks()).isNotEmpty();

    ada.run("/td quit");
    server.tick(20);

    assertThat(arenas().getLoadedChunks()).isEmpty();
  }

  @Test
  void theMainThreadWaitsForNoChunk() {
    for (String level : List.of("meadow", "yard")) {
      Board.join(server, ada, level).defend();
      server.saveWorlds();
      server.crash();
      ada.join();
      Board.join(server, ada, "yard").defend();
      ada.run("/td quit");
      server.tick(20);
    }

    assertThat(server.chunkLoads().blockingCount(Board.WORLD)).isZero();
  }

  @Test
  void theWholeBoardHasOneBiome() {
    Board board = Board.join(server, ada, "yard");

    assertThat(Stream.of(0, 6, 11).map(column -> board.floor(column, 0).getBiome()).distinct())
        .hasSize(1);
  }

  @Test
  void theLargestBoardIsBuiltToItsFarCorner() {
    String row = "\"" + ".".repeat(128) + "\", ";
    String grid = row.repeat(127) + "\"S" + ".".repeat(126) + "C\"";
    server.write("config.yml", "defence: {blocks_per_tick: 50000}");
    server.write(
        "levels/vast.json",
        "{\"grid\": [" + grid + "], \"waves\": [\"wave=1:entityType=ZOMBIE\"]}");
    server.restart();
    ada.join();

    Board board = Board.join(server, ada, "vast");

    assertThat(board.floor(126, 126).getType()).isEqualTo(Material.GRASS_BLOCK);
    assertThat(server.chunkLoads().blockingCount(Board.WORLD)).isZero();
  }

  @Test
  void joiningAndQuittingOverAndOverTakesOnePlot() {
    Board.join(server, ada, "meadow");
    int chunksOfOne = server.heldChunks().size();
    ada.run("/td quit");

    for (int round = 0; round < 100; round++) {
      assertThat(ada.run("/td join meadow")).containsExactly("Your arena is being built...");
      server.tick(round % 15 + 1);
      ada.run("/td quit");
      assertThat(server.heldChunks()).hasSizeLessThanOrEqualTo(chunksOfOne);
    }

    server.tick(20);
    assertThat(arenas().getLoadedChunks()).isEmpty();
  }

  @Test
  void whoeverDoesSoKeepsNobodyElseWaiting() {
    Actor bo = server.join("Bo");
    Board.join(server, ada, "meadow");
    bo.run("/td join meadow");

    for (int round = 0; round < 20; round++) {
      ada.run("/td quit");
      ada.run("/td join meadow");
      server.tick();
    }

    assertThat(Board.isInArena(bo)).isTrue();
  }

  @Test
  void anArenaThatIsBeingClearedDoesNotCountAsGame() {
    server.write("config.yml", "defence: {games_max: 1}");
    server.restart();
    ada.join();
    Board.join(server, ada, "yard").defend();
    ada.run("/td quit");

    assertThat(Board.join(server, ada, "yard").floor(2, 2).getType())
        .isEqualTo(Material.GRASS_BLOCK);
  }

  @Test
  void slowChunksAreWaitedForWhileOtherGamesGoOn() {
    Board bo = Board.join(server, server.join("Bo"), "yard");
    server.chunkLoads().stall(true);
    ada.run("/td join yard");
    server.tick(200);
    assertThat(Board.isInArena(ada)).isFalse();
    bo.actor.run("/td quit");
    server.tickUntil(20, () -> server.heldChunks().isEmpty());

    server.chunkLoads().stall(false);

    assertThat(new Board(server, ada).gold()).isEqualTo(100);
  }

  @Test
  void chunksThatNeverComeEndTheGameAfterThirtySeconds() {
    server.chunkLoads().stall(true);
    ada.run("/td join yard");
    server.tick(29 * 20);
    assertThat(ada.screen().messages()).doesNotContain(TURNED_AWAY);
    server.tick(2 * 20);

    server.chunkLoads().stall(false);
    assertTurnedAwayFor("30 seconds");
  }

  @Test
  void chunksThatFailToLoadEndTheGame() {
    server.chunkLoads().fail(true);
    ada.run("/td join yard");
    server.tick(3);

    server.chunkLoads().fail(false);
    assertTurnedAwayFor("could not load");
  }

  @Test
  void theWorldUnloadingWhileChunksLoadEndsTheGame() {
    ada.run("/td join yard");
    server.tick();

    assertThat(server.bukkit().unloadWorld(Board.WORLD, false)).isTrue();
    assertTurnedAwayFor("is not loaded");
  }

  @Test
  void soDoesItsComingBackInTheSameTick() {
    final Actor bo = server.join("Bo");
    ada.run("/td join meadow");
    server.tick(3);

    assertThat(server.bukkit().unloadWorld(Board.WORLD, true)).isTrue();
    Board.join(server, bo, "yard").actor.run("/td quit");
    assertTurnedAwayFor("was unloaded");
  }

  @Test
  void chunksThatComeAfterTheirGameHasEndedAreLetGo() {
    server.chunkLoads().stall(true);
    ada.run("/td join yard");
    server.tick(2);
    ada.run("/td quit");
    server.tick(2);

    server.chunkLoads().stall(false);
    server.tick();

    assertThat(arenas().getLoadedChunks()).isEmpty();
  }

  @Test
  void soAreThoseThatComeAfterThePluginHasStopped() {
    // A visitor keeps the world loaded.
    Actor visitor = new Actor(server, "Visitor").permit("rampart.td.visit", true);
    visitor.join();
    visitor.player().teleport(arenas().getSpawnLocation().add(500, 0, 500));
    ada.run("/td join yard");
    server.tick();

    server.disablePlugin();
    server.tick();

    assertThat(server.heldChunks()).isEmpty();
    assertThat(arenas().isChunkLoaded(0, 0)).isFalse();
  }

  /** The log names the cause, nothing is left, and the next game works. */
  private void assertTurnedAwayFor(String cause) {
    server.tick(20);
    assertThat(ada.screen().messages()).containsOnlyOnce(TURNED_AWAY);
    assertThat(server.log().warnings())
        .filteredOn(line -> line.contains("called off"))
        .singleElement()
        .asString()
        .contains(cause);
    assertThat(server.heldChunks()).isEmpty();

    Board board = Board.join(server, ada, "yard");
    board.use(Board.BASIC, 3, 1);
    assertThat(board.gold()).isEqualTo(90);
    assertThat(server.entities()).isNotEmpty();
  }

  private World arenas() {
    return server.bukkit().getWorld(Board.WORLD);
  }
}
