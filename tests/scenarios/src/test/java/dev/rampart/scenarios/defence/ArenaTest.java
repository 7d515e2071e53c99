package dev.rampart.scenarios.defence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.game.Combat;
import dev.rampart.scenarios.Scenario;
import java.util.List;
import org.bukkit.Chunk;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.LivingEntity;
import org.bukkit.event.entity.CreatureSpawnEvent.SpawnReason;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ArenaTest extends Scenario {
  @BeforeEach
  void writeLevel() {
    Board.writeYard(server, 100, "wave=1:entityType=ZOMBIE:amount=3:health=50");
  }

  private Board play(String name) {
    return Board.join(server, server.join(name), "yard");
  }

  private int blockCount(Board board) {
    Block corner = board.floor(-2, -2);
    int count = 0;
    for (int x = 0; x < 16 * 3; x++) {
      for (int z = 0; z < 9 * 3; z++) {
        for (int y = -8; y < 14; y++) {
          count += corner.getRelative(x, y, z).getType().isAir() ? 0 : 1;
        }
      }
    }
    return count;
  }

  @Test
  void theArenaIsBuiltOverTicksAndClearedAfterwards() {
    Actor ada = server.join("Ada");
    ada.run("/td join yard");
    assertThat(server.tickUntil(100, () -> Board.isInArena(ada))).isGreaterThan(2);
    Board board = new Board(server, ada);
    board.defend();
    assertThat(blockCount(board)).isGreaterThan(12 * 5 * 9);

    ada.run("/td quit");
    server.tickUntil(100, () -> server.heldChunks().isEmpty());
    assertThat(blockCount(board)).isZero();
    assertThat(server.entities()).isEmpty();
  }

  @Test
  void leavingWhileItIsBuiltLeavesNothingAndTheNextGameIsFresh() {
    Actor ada = server.join("Ada");
    ada.run("/td join yard");
    server.tick(2);
    ada.quit();
    server.tickUntil(100, () -> server.heldChunks().isEmpty());

    ada.join();
    Board board = Board.join(server, ada, "yard");
    assertThat(board.gold()).isEqualTo(100);
    assertThat(board.line("Wave: ")).isEqualTo("0");
  }

  @Test
  void whatCrashingLeftIsWipedBeforeTheNextGame() {
    Board first = play("Ada");
    final int blocks = blockCount(first);
    Board.join(server, server.join("Bo"), "yard").defend();
    first.actor.run("/td quit");
    server.tick(100);
    Board.join(server, first.actor, "meadow").use(Board.BASIC, 3, 1);
    server.saveWorlds();
    server.crash();

    assertThat(blockCount(play("Cy"))).isEqualTo(blocks);
    assertThat(server.entities()).isEmpty();
  }

  @Test
  void gamesRunSideBySideEachInItsOwnPlot() {
    Board ada = play("Ada");
    Board bo = play("Bo");
    ada.defend();

    assertThat(bo.floor(0, 0).getLocation()).isNotEqualTo(ada.floor(0, 0).getLocation());
    assertThat(List.of(ada.gold(), bo.gold())).containsExactly(60, 100);
    assertThat(server.console("td list")).contains("Games under way: 2", "Ada Yard, wave 1");
    bo.actor.run("/td quit");
    assertThat(ada.all(EntityType.SKELETON)).hasSize(4);
  }

  @Test
  void nothingCanBeBrokenPlacedDroppedOrHurt() {
    Board board = play("Ada");
    Actor ada = board.actor;
    board.defend();
    final List<ItemStack> tools = ada.contents();
    final int blocks = blockCount(board);

    assertThat(ada.dig(board.floor(8, 3))).isFalse();
    assertThat(
            ada.select(Board.SELL).hit((LivingEntity) board.all(EntityType.ZOMBIE).getFirst(), 99))
        .isFalse();
    assertThat(ada.select(Board.UPGRADE).place(board.floor(8, 3).getRelative(BlockFace.UP)))
        .isFalse();
    ada.select(Board.GUIDE).dropHeld();
    Combat.hurt(ada.player(), 5, "lava");
    server.tick();

    assertThat(ada.player().getHealth()).isEqualTo(20);
    assertThat(ada.contents()).isEqualTo(tools);
    assertThat(server.drops()).isEmpty();
    assertThat(blockCount(board)).isEqualTo(blocks);
  }

  @Test
  void evokersSummonNoVexesAndSlimesDoNotSplit() {
    Board.writeYard(server, 100, "wave=1:entityType=SLIME:amount=1");
    Board board = play("Ada");
    board.use(Board.NEXT_WAVE);
    Entity slime = board.all(EntityType.SLIME).getFirst();

    World world = slime.getWorld();
    Entity vex = world.spawnEntity(slime.getLocation(), EntityType.VEX, SpawnReason.SPELL);
    Entity half = world.spawnEntity(slime.getLocation(), EntityType.SLIME, SpawnReason.SLIME_SPLIT);

    assertThat(vex.isValid()).isFalse();
    assertThat(half.isValid()).isFalse();
  }

  @Test
  void labelsAreNeitherUnloadedNorLeftInTheirChunk() {
    Board board = play("Ada");
    board.use(Board.BASIC, 3, 1);
    Chunk chunk = board.floor(3, 1).getChunk();
    assertThat(chunk.getWorld().unloadChunk(chunk.getX(), chunk.getZ())).isFalse();
    assertThat(board.labels()).hasSize(2);
    server.saveWorlds();

    board.actor.run("/td quit");
    server.tickUntil(100, () -> server.heldChunks().isEmpty());
    chunk.getWorld().unloadChunk(chunk.getX(), chunk.getZ());

    assertThat(board.floor(3, 1).getChunk().getEntities()).isEmpty();
  }

  @Test
  void playersWhoFallOffOrFlyAwayAreFetchedBack() {
    Board board = play("Ada");
    Location start = board.actor.player().getLocation();
    for (Location astray : List.of(start.clone().add(0, -60, 0), start.clone().add(200, 0, 0))) {
      board.actor.moveTo(astray);
      server.tick(5);
      assertThat(board.actor.player().getLocation()).isEqualTo(start);
    }
  }

  @Test
  void pastTheLimitOfGamesJoiningIsRefused() {
    server.write("config.yml", "defence: {games_max: 1}");
    play("Ada");

    assertThat(server.join("Bo").run("/td join yard"))
        .containsExactly("All arenas are in use. Try again soon.");
  }

  @Test
  void anAdminsOwnWorldIsNeverUsedForArenas() {
    server.write("config.yml", "general: {arena_world: world}");
    server.log().expectError("The world world cannot hold arenas");

    assertThat(server.console("rampart status"))
        .anyMatch(line -> line.contains("cannot hold arenas"));
  }

  @Test
  void levelsAreChosenFromTheMenuOrByCompletion() {
    Actor ada = server.join("Ada");
    assertThat(ada.complete("/td "))
        .contains("join", "start", "quit", "list")
        .doesNotContain("cheat");
    assertThat(ada.complete("/td join YA")).containsExactly("yard");
    assertThat(ada.complete("/td join v")).containsExactly("versus");
    assertThat(ada.complete("/td watch yard")).containsExactly("yard", "yard:easy", "yard:hard");
    assertThat(ada.run("/td join yrad"))
        .containsExactly("There is no level yrad. Did you mean yard?");

    ada.run("/td join");
    ada.menu().shiftClick(ada.menu().find("Yard"));
    new Board(server, ada).quit();
    assertThat(ada.contents()).containsOnlyNulls();
  }

  @Test
  void namesShowAsTyped() {
    String name = "<click:run_command:/op x>";
    server.write(
        "levels/yard.json", Board.yard(10, "wave=1:entityType=ZOMBIE").replace("Yard", name));
    Actor ada = play("<red>\\'§c").actor;

    assertThat(ada.sidebar()).startsWith(name);
    assertThat(ada.run("/td list")).contains("<red>\\'&c " + name + ", wave 0");
  }

  @Test
  void reloadingLeavesRunningGamesOnTheirContent() {
    Board ada = play("Ada");
    server.write("content/towers.yml", "towers: {basic: {cost: 25}}");
    Actor admin = server.join("Admin").op();
    admin.run("/rampart reload");
    admin.awaitLine("Reloaded");
    Board bo = play("Bo");

    ada.use(Board.BASIC, 3, 1);
    bo.use(Board.BASIC, 3, 1);
    assertThat(List.of(ada.gold(), bo.gold())).containsExactly(90, 75);
  }

  @Test
  void anArenaThatWasSavedDuringItsGameDoesNotComeBack() {
    Board.writeYard(server, 100, "wave=1:entityType=ZOMBIE");
    Board board = Board.join(server, server.join("Saver"), "yard");
    server.saveWorlds();
    board.actor.run("/td quit");
    server.tickUntil(400, () -> server.heldChunks().isEmpty());

    assertThat(board.floor(0, 0).getWorld().unloadChunk(0, 0)).isTrue();

    assertThat(board.floor(1, 1).getType()).isEqualTo(Material.AIR);
  }
}
