package dev.rampart.scenarios.figures;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.client.Figure;
import dev.rampart.scenarios.defence.Board;
import java.util.List;
import java.util.UUID;
import org.bukkit.entity.ArmorStand;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Mob;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Without PacketEvents. */
class MobBudgetTest extends PacketScenario {
  private long mobCount() {
    return server.entities().stream().filter(Mob.class::isInstance).count();
  }

  private long count(Board board, EntityType type, String item) {
    return seen(board, type).stream().filter(it -> it.look().items().contains(item)).count();
  }

  @Test
  void theLimitHoldsAcrossGamesAndTowersGiveWayFirst() {
    server.write("config.yml", "defence: {mobs_max: 8}");
    Board ada = play("Ada", CROWD);
    Board bo = play("Bo", CROWD);
    for (int column = 1; column <= 4; column++) {
      ada.use(Board.BARRICADE, column, 0);
    }
    ada.use(Board.NEXT_WAVE);
    server.tick(60);
    assertThat(ada.all(EntityType.ZOMBIE)).hasSize(6);
    assertThat(ada.all(EntityType.IRON_GOLEM)).hasSize(2);
    assertThat(count(ada, EntityType.ITEM_DISPLAY, "oak_fence")).isEqualTo(2);

    bo.use(Board.NEXT_WAVE);
    for (int tick = 0; tick < 300; tick++) {
      server.tick();
      assertThat(mobCount()).isLessThanOrEqualTo(8);
    }
    assertThat(count(ada, EntityType.ITEM_DISPLAY, "oak_fence")).isEqualTo(4);
    assertThat(count(ada, EntityType.ITEM_DISPLAY, "zombie_spawn_egg") + mobCount()).isEqualTo(12);
    assertThat(status()).contains("Mobs: " + mobCount() + " of 8");
  }

  @Test
  void aReloadThatLowersTheLimitHoldsAtOnce() {
    Board board = battle("Ada");
    reload("defence: {mobs_max: 3}");

    assertThat(mobCount()).isEqualTo(3);
    assertThat(count(board, EntityType.ITEM_DISPLAY, "zombie_spawn_egg")).isEqualTo(3);
  }

  @Test
  void theLimitHoldsInTheVeryTickInWhichSeveralGamesAreDrawnAfresh() {
    battle("Ada");
    battle("Bo");
    server.write("config.yml", "defence: {mobs_max: 13}");
    server.console("rampart reload");
    server.await(() -> mobCount() < 20);

    assertThat(mobCount()).isEqualTo(13);
    assertThat(server.entities()).filteredOn(it -> it.getType() == EntityType.ZOMBIE).hasSize(12);
  }

  @ParameterizedTest
  @ValueSource(strings = {"rotten_flsh", "water", "air"})
  void aStandInThatIsMisnamedFallsBackToTheEgg(String item) {
    server.write("config.yml", "defence: {mobs_max: 0}");
    server.write("content/scene.yml", "stand_in_items: {zombie: " + item + "}");
    Board board = battle("Ada");

    assertThat(count(board, EntityType.ITEM_DISPLAY, "zombie_spawn_egg")).isEqualTo(6);
    assertThat(server.log().warnings()).anyMatch(line -> line.contains("stand_in_items.zombie"));
  }

  @Test
  void theMobsStayInUseWhileEveryEnemyWalksAway() {
    server.write("config.yml", "defence: {mobs_max: 4}");
    Board board = play("Ada", "wave=1:entityType=ZOMBIE:amount=12:health=9999:speed=0.5");
    board.aim(0, 2).use(Board.NEXT_WAVE);
    server.tick(700);

    assertThat(mobCount()).isEqualTo(4);
  }

  @Test
  void aStandInIsClickedAndSoldLikeAnyTower() {
    server.write("config.yml", "defence: {mobs_max: 0}");
    Board board = play("Ada", CROWD);
    board.use(Board.BARRICADE, 3, 1);
    assertThat(count(board, EntityType.ITEM_DISPLAY, "oak_fence")).isEqualTo(1);

    board.use(Board.SELL, 3, 1);
    assertThat(server.entities()).isEmpty();
  }

  @Test
  void whileABedrockViewerWatchesArmourStandsThatDoNotTickStandIn() {
    server.write("config.yml", "defence: {mobs_max: 2}");
    Board ada = battle("Ada");
    Actor geyser = server.join("Bo");
    geyser.screen().brand = "Geyser";
    Actor floodgate = new Actor(server, ".Cy", new UUID(0, 2_535_400_000_000_000L));
    floodgate.join();

    for (Actor bedrock : List.of(geyser, floodgate)) {
      Board board = spectate(bedrock, ada);
      assertThat(mobCount()).isLessThanOrEqualTo(2);
      assertThat(count(board, EntityType.ARMOR_STAND, "zombie_spawn_egg") + mobCount())
          .isEqualTo(6);
      assertThat(count(board, EntityType.ARMOR_STAND, "bow")).isEqualTo(4);
      assertThat(seen(board, EntityType.ARMOR_STAND))
          .filteredOn(it -> !it.look().items().isEmpty())
          .noneMatch(Figure::isLabel);
      assertThat(board.all(EntityType.ARMOR_STAND)).noneMatch(it -> ((ArmorStand) it).canTick());

      bedrock.run("/td quit");
      assertThat(count(ada, EntityType.ITEM_DISPLAY, "zombie_spawn_egg") + mobCount()).isEqualTo(6);
    }
  }
}
