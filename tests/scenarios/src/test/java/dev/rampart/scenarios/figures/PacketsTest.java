package dev.rampart.scenarios.figures;

import static org.assertj.core.api.Assertions.assertThat;

import com.magmaguy.freeminecraftmodels.customentity.FakeModels;
import com.magmaguy.freeminecraftmodels.customentity.ModeledEntity;
import dev.rampart.driver.Actor;
import dev.rampart.driver.Screen;
import dev.rampart.driver.client.Client;
import dev.rampart.driver.client.Figure;
import dev.rampart.scenarios.defence.Board;
import java.util.List;
import java.util.Locale;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.entity.EntityType;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.ServicePriority;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PacketsTest extends PacketScenario {
  @BeforeEach
  void install() {
    installPacketEvents();
  }

  @Test
  void aWholeGameLeavesNoEntityParticleOrSoundToTheServer() {
    Board board = play("Ada", "wave=1:entityType=ZOMBIE:amount=2:health=3:bounty=5");
    Client client = client(board);
    board.defend();
    boolean sawArrow = false;
    while (!Screen.plain(board.actor.screen().titles).contains("Victory!")) {
      assertThat(server.entities()).isEmpty();
      assertThat(seen(board, EntityType.SKELETON)).hasSize(4);
      sawArrow |= client.figures().stream().anyMatch(Figure::isArrow);
      server.tick();
    }

    assertThat(sawArrow).isTrue();
    assertThat(board.gold()).isEqualTo(100_000 - 40 + 10);
    assertThat(client.flinchCount()).isPositive();
    assertThat(client.particles).contains("cloud", "poof");
    assertThat(client.sounds).contains("entity.arrow.shoot", "ui.toast.challenge_complete");
    assertThat(board.actor.screen().particles).isEmpty();
    assertThat(board.actor.screen().sounds).isEmpty();
    board.awaitHome();
    assertThat(client.figures()).isEmpty();
    assertThat(status()).startsWith(ON_PACKETS).contains("1.21.11");
    assertThat(server.log().warnings()).isEmpty();
  }

  @Test
  void aPanicInTheBackgroundEndsThatGameAlone() {
    Board.writeYard(server, 100_000, CROWD);
    Actor ada = server.join("Ada").give(new ItemStack(Material.DIAMOND, 7));
    List<ItemStack> own = ada.contents();
    Board doomed = Board.join(server, ada, "yard");
    doomed.defend();
    Board other = battle("Bo");
    List<Figure> before = seen(other, EntityType.ZOMBIE);
    server.log().expectError("this is a drill");

    server.console("rampart drill background Ada");
    doomed.awaitHome();

    assertThat(ada.contents()).isEqualTo(own);
    assertThat(ada.player().getAllowFlight()).isFalse();
    assertThat(client(doomed).figures()).isEmpty();
    assertThat(seen(other, EntityType.ZOMBIE)).hasSize(6).isNotEqualTo(before);
    assertThat(seen(other, EntityType.SKELETON)).hasSize(4);
    assertThat(status()).startsWith(ON_PACKETS);
  }

  @Test
  void aClickShowsInTheVeryNextTickWhateverTheBeat() {
    Board board = play("Ada", CROWD);
    board.use(Board.NEXT_WAVE);
    for (int column = 1; column <= 3; column++) {
      board.aim(column, 0).take(Board.BARRICADE).actor.rightClick();
      assertThat(board.gold()).isEqualTo(100_000 - 3 * column);
      server.tick();
      assertThat(seen(board, EntityType.IRON_GOLEM)).hasSize(column);
      server.tick(6);
    }
  }

  @Test
  void aViewerIsFlushedAtMostOnceATickAndInBattleOnceABeat() {
    Board board = play("Ada", CROWD);
    Client client = client(board);
    board.aim(2, 1).take(Board.BASIC);
    for (int tick = 0; tick < 30; tick++) {
      long flushes = client.flushCount();
      board.aim(2 + tick / 5, 1).actor.rightClick();
      server.tick();
      assertThat(client.flushCount() - flushes).isLessThanOrEqualTo(1);
    }
    board.use(Board.NEXT_WAVE);

    long flushes = client.flushCount();
    server.tick(90);
    assertThat(client.flushCount() - flushes).isEqualTo(30);
  }

  @Test
  void aClickOnATowersBodyCountsOnce() {
    Board board = play("Ada", CROWD);
    board.use(Board.BASIC, 3, 1);
    board
        .take(Board.UPGRADE)
        .actor
        .clickUnknown(seen(board, EntityType.SKELETON).getFirst().id(), true);
    server.tick(6);
    assertThat(board.gold()).isEqualTo(100_000 - 10 - 40);

    board.actor.clickUnknown(seen(board, EntityType.SKELETON).getFirst().id(), false);
    server.tick(6);
    assertThat(labels(board)).contains("Damage: 2", "Target: closest to the castle");
  }

  @Test
  void aClickOnAnotherPluginsFakeEntityIsNotOurs() {
    Board board = play("Ada", CROWD);
    board.use(Board.BASIC, 3, 1);
    board.take(Board.UPGRADE).actor.clickUnknown(Integer.MAX_VALUE - 5, true);
    server.tick(6);

    assertThat(board.gold()).isEqualTo(100_000 - 10);
  }

  @Test
  void aLateSpectatorSeesTheBattleAndNobodyElseDoes() {
    Board ada = battle("Ada");
    Board neighbour = play("Cy", CROWD);
    Actor outside = server.join("Di");
    Board bo = spectate(server.join("Bo"), ada);

    assertThat(seen(bo, EntityType.SKELETON)).hasSize(4);
    assertThat(seen(bo, EntityType.ZOMBIE)).hasSize(6);
    assertThat(seen(neighbour.actor)).isEmpty();
    assertThat(network.client(outside).packetCount()).isZero();

    bo.actor.run("/td quit");
    long packets = client(bo).packetCount();
    server.tick(30);
    assertThat(client(bo).packetCount() - packets).as("only the removal").isEqualTo(1);
    assertThat(seen(ada, EntityType.ZOMBIE)).hasSize(6);
  }

  @Test
  void aSpectatorWhoGoesFromGameToGameInOneTickSeesOnlyTheSecond() {
    Board ada = battle("Ada");
    Board cy = play("Cy", CROWD);
    cy.use(Board.BARRICADE, 1, 0);
    Actor bo = spectate(server.join("Bo"), ada).actor;

    bo.run("/td quit");
    spectate(bo, cy);

    assertThat(seen(bo)).extracting(Figure::type).containsExactly(EntityType.IRON_GOLEM);
  }

  @Test
  void inCoOpEachSeesTheOthersTowersInTheirOwnLanguage() {
    Board ada = play("Ada", CROWD);
    Actor guest = server.join("Bo").speak(Locale.FRANCE);
    ada.actor.run("/td invite Bo");
    guest.run("/td accept Ada");
    Board bo = new Board(server, guest);
    bo.use(Board.BASIC, 3, 1);
    ada.use(Board.BARRICADE, 8, 1);

    assertThat(labels(ada)).contains("Damage: 1");
    assertThat(labels(bo)).contains("Dégâts : 1");
    assertThat(seen(bo, EntityType.IRON_GOLEM)).hasSize(1);

    guest.speak(Locale.UK);
    server.tick(2);
    assertThat(labels(bo)).contains("Damage: 1").doesNotContain("Dégâts : 1");
  }

  @Test
  void eachViewerIsSentOnlyWhatIsInTheirRange() {
    server.write(
        "levels/road.json",
        """
        {"waves": ["wave=1:entityType=ZOMBIE:amount=3:speed=0"], "grid": ["S%sC"]}
        """
            .formatted(".".repeat(70)));
    Board ada = Board.join(server, server.join("Ada"), "road");
    Board bo = spectate(server.join("Bo"), ada);
    ada.aim(1, 0).use(Board.NEXT_WAVE);
    bo.aim(65, 0);
    server.tick(40);
    assertThat(List.of(ada, bo))
        .extracting(it -> seen(it, EntityType.ZOMBIE).size())
        .containsExactly(3, 0);

    ada.aim(65, 0);
    bo.aim(20, 0);
    server.tick(8);
    assertThat(List.of(ada, bo))
        .extracting(it -> seen(it, EntityType.ZOMBIE).size())
        .containsExactly(0, 3);
  }

  @Test
  void afterRelogRespawnOrAChangeOfWorldTheBoardComesWhole() {
    Board ada = battle("Ada");
    Actor bo = server.join("Bo");
    Location home = bo.player().getLocation();
    List<Runnable> ways =
        List.of(
            () -> {
              bo.quit();
              bo.join();
            },
            () -> {
              bo.die();
              bo.respawn();
            },
            () -> bo.player().teleport(home));
    spectate(bo, ada);
    for (Runnable way : ways) {
      way.run();
      server.tick(3);
      assertThat(seen(bo)).isEmpty();
      Board again = spectate(bo, ada);
      assertThat(seen(again, EntityType.SKELETON)).hasSize(4);
      assertThat(seen(again, EntityType.ZOMBIE)).hasSize(6);
    }
    assertThat(status()).startsWith(ON_PACKETS);
  }

  @Test
  void aReloadLeavesTheBoardAlone() {
    Board ada = battle("Ada");
    reload("defence: {figures: Packets}");

    assertThat(seen(ada, EntityType.ZOMBIE)).hasSize(6);
    assertThat(server.entities()).isEmpty();
  }

  @Test
  void stoppingThePluginTakesTheBoardAwayFromOneWhoCannotBeSentHome() {
    Board ada = battle("Ada");
    server.neighbours().cancel(PlayerTeleportEvent.class, event -> true);

    server.disablePlugin();
    server.awaitPackets();

    assertThat(Board.isInArena(ada.actor)).isTrue();
    assertThat(seen(ada.actor)).isEmpty();
  }

  @Test
  void aModelIsMadeOnceForAllViewersAndTheRestArePackets() {
    FakeModels models = new FakeModels("rampart_basic_stone"::equals);
    server
        .neighbours()
        .add(
            "FreeMinecraftModels",
            plugin ->
                plugin
                    .getServer()
                    .getServicesManager()
                    .register(FakeModels.class, models, plugin, ServicePriority.Normal));
    Board ada = play("Ada", CROWD);
    Board bo = spectate(server.join("Bo"), ada);
    Actor bedrock = server.join("Cy");
    bedrock.screen().brand = "Geyser";
    Board cy = spectate(bedrock, ada);
    ada.use(Board.BASIC, 3, 1);
    ada.use(Board.BARRICADE, 5, 1);

    assertThat(models.standing())
        .extracting(ModeledEntity::getEntityID)
        .containsExactly("rampart_basic_stone");
    assertThat(List.of(ada, bo, cy))
        .extracting(it -> seen(it, EntityType.SKELETON).size())
        .containsExactly(0, 0, 1);
    assertThat(seen(bo, EntityType.IRON_GOLEM)).hasSize(1);
    assertThat(server.entities()).isEmpty();

    ada.actor.run("/td quit");
    assertThat(models.standing()).isEmpty();
  }

  @Test
  void aBedrockViewerIsSentEveryTowerAndEnemyAsAMobAndNoDisplay() {
    server.write("config.yml", "defence: {mobs_max: 0}");
    Board ada = battle("Ada");
    Actor bedrock = server.join("Bo");
    bedrock.screen().brand = "Geyser";
    Board bo = spectate(bedrock, ada);

    for (int tick = 0; tick < 200; tick++) {
      server.tick();
      assertThat(seen(bo, EntityType.ITEM_DISPLAY)).isEmpty();
    }
    assertThat(seen(bo, EntityType.SKELETON)).hasSize(4);
    assertThat(seen(bo, EntityType.ZOMBIE)).hasSize(6);
  }

  @Test
  void thousandsOfMovesLoseNoDistanceAndAGreatLeapDoesNotWrap() {
    server.write(
        "levels/road.json",
        """
        {"waves": ["wave=1:entityType=ZOMBIE:amount=1:speed=0.1",
                   "wave=1:entityType=HUSK:amount=1:speed=180"], "grid": ["S%sC"]}
        """
            .formatted(".".repeat(28)));
    Board board = Board.join(server, server.join("Ada"), "road");
    double start = board.floor(0, 0).getX() + 0.5;
    board.aim(8, 0).actor.run("/td start");
    server.tickUntil(20, () -> !seen(board, EntityType.HUSK).isEmpty());
    for (double x = start; !seen(board, EntityType.HUSK).isEmpty(); server.tick()) {
      double now = seen(board, EntityType.HUSK).getFirst().at().x();
      assertThat(now).isGreaterThanOrEqualTo(x);
      x = now;
    }
    server.tick(6000);

    // A two-hundredth of a block a tick, for the 6,000 ticks and the 20 of the husk's run.
    double walked = seen(board, EntityType.ZOMBIE).getFirst().at().x() - start;
    assertThat(walked).isBetween(30.05, 30.12);
  }

  @Test
  void whatTheContentMisnamesIsLeftOutAndNamedOnce() {
    server.write("content/scene.yml", "effects: {place: {particles: {id: clowd}}}");
    server.write("content/towers.yml", "towers: {barricade: {body: end_crystal}}");
    Board ada = play("Ada", CROWD);
    spectate(server.join("Bo"), ada);
    ada.use(Board.BARRICADE, 3, 1);

    assertThat(seen(ada, EntityType.END_CRYSTAL)).hasSize(1);
    assertThat(server.log().warnings())
        .filteredOn(line -> line.contains("left out"))
        .singleElement()
        .asString()
        .contains("clowd");
    assertThat(status()).startsWith(ON_PACKETS);
  }

  @Test
  void aBodyThatAClientWouldRefuseIsNeverSent() {
    server.write("content/towers.yml", "towers: {barricade: {body: painting}}");
    Board ada = play("Ada", CROWD);
    ada.use(Board.BARRICADE, 3, 1);

    assertThat(seen(ada.actor)).extracting(Figure::type).containsExactly(EntityType.IRON_GOLEM);
    assertThat(server.log().warnings()).anyMatch(it -> it.contains("cannot stand by itself"));
  }

  @Test
  void nothingThatIsOnItsWayReachesAClientInAnotherWorld() {
    Board ada = battle("Ada");
    for (int beat = 0; beat < 3; beat++) {
      Board bo = spectate(server.join("Bo" + beat), ada);
      server.tick(beat);
      bo.actor.player().teleport(ada.floor(400, 0).getLocation());
      bo.awaitHome();

      assertThat(seen(bo.actor)).isEmpty();
    }
  }

  @Test
  void aWinThatComesInTheBackgroundIsCreditedToOneWhoLeavesInThatTick() {
    // The one zombie spawns and then walks 33 blocks in 330 ticks, and the castle outlasts it.
    for (int late = 0; late < 3; late++) {
      Board board = play("Player" + late, "wave=1:entityType=ZOMBIE:amount=1:speed=2");
      server.tick(late);
      board.actor.run("/td start");
      server.tick(331);
      board.actor.run("/td quit");

      assertThat(Screen.plain(board.actor.screen().titles)).contains("Victory!");
    }
  }
}
