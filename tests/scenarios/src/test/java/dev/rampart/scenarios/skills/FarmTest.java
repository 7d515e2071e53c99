package dev.rampart.scenarios.skills;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Items;
import dev.rampart.driver.game.Combat;
import dev.rampart.driver.game.Outdoors;
import java.util.List;
import java.util.stream.IntStream;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.BlockFace;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.LivingEntity;
import org.bukkit.event.entity.CreatureSpawnEvent.SpawnReason;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;

class FarmTest extends JobScenario {
  /** Five actions pay in full, and then none. */
  private static final String SHORT = "{full: 5, fading: 0}";

  @Test
  void threeThousandKillsOnOneSpotEarnUnderOneFifth() {
    server.write("content/jobs.yml", "{rewards: [], jobs: {hunter: {money: {kill: {zombie: 1}}}}}");
    server.write("content/loot.yml", "monsters: {drops: {scrap_wooden: 1}}");
    ada();
    int scraps = 0;
    for (int kill = 0; kill < 3000; kill++) {
      ada().hit(spawn(EntityType.ZOMBIE), 100);
      scraps += takeScraps();
    }
    assertThat(total("hunter")).isBetween(200 * 15, 300 * 15);
    assertThat(Double.parseDouble(placeholder("job_money_today"))).isBetween(200.0, 300.0);
    assertThat(scraps).isBetween(200, 300);
    assertToldOnce("killed so much on this spot");

    final int before = total("hunter");
    server.restart();
    ada().join();
    ada().hit(spawn(EntityType.ZOMBIE), 100);
    assertThat(total("hunter")).isEqualTo(before);
    Location away = site().getLocation().add(30, 0, 0);
    ada().hit((LivingEntity) server.world().spawnEntity(away, EntityType.ZOMBIE), 100);
    skip(24 * 3600);
    ada().hit(spawn(EntityType.ZOMBIE), 100);
    assertThat(total("hunter")).isEqualTo(before + 30);
  }

  @Test
  void oneNightOfHuntingLosesNothing() {
    ada();
    for (int kill = 0; kill < 150; kill++) {
      Location at = site().getLocation().add(kill % 15, 0, kill % 7);
      ada().hit((LivingEntity) server.world().spawnEntity(at, EntityType.ZOMBIE), 100);
    }
    assertThat(total("hunter")).isEqualTo(150 * 15);
    assertThat(ada().screen().messages()).noneMatch(line -> line.contains("this spot"));
  }

  @Test
  void unattendedFishingRunsDrySoonerThanAttended() {
    ada();
    for (int cast = 0; cast < 350; cast++) {
      ada().lookAt(cast % 2, 60, 5);
      Outdoors.catchFish(ada().player(), new ItemStack(Material.COD));
    }
    assertThat(total("fisher")).isEqualTo(350 * 15);
    skip(24 * 3600);
    IntStream.range(0, 400)
        .forEach(cast -> Outdoors.catchFish(ada().player(), new ItemStack(Material.COD)));
    assertThat(total("fisher") - 350 * 15).isBetween(200 * 15, 250 * 15);
    assertToldOnce("fished this spot so long");
  }

  @Test
  void spentSpotsGiveNoMasteryAndNoFinds() {
    server.write(
        "content/jobs.yml",
        "farms: {limits: {kill: %s, block: %s, harvest: %s}}".formatted(SHORT, SHORT, SHORT));
    server.write("content/skill-items.yml", "xp_per_find: 1");
    equip("blade_common_1", 1);
    IntStream.range(0, 12).forEach(turn -> ada().hit(spawn(EntityType.COW), 100));
    server.awaitRewards();
    assertHas(ada().run("skill list"), "mastery 1 (5 / 24)");
    assertThat(ada().count(item -> Items.name(item).matches(".* (Blade|Bow) .*"))).isEqualTo(1 + 5);

    equip("hoe_common_1", 1);
    IntStream.range(0, 12).forEach(turn -> ada().dig(set(site(), "wheat[age=7]")));
    ada().dig(set(site().getRelative(1, 0, 0), "wheat[age=7]"));
    server.tick();
    assertHas(ada().run("skill list"), "mastery 1 (6 / 24)");
    assertToldOnce("this very plant");

    equip("shield_common_1", 1);
    ada().block(true);
    LivingEntity zombie = spawn(EntityType.ZOMBIE);
    for (int hit = 0; hit < 12; hit++) {
      server.tick(20);
      Combat.strike(zombie, ada().player(), 2);
    }
    assertHas(ada().run("skill list"), "mastery 1 (5 / 24)");
    assertToldOnce("blocked so many hits");
  }

  @Test
  void treeFarmsFadeAndMinesThatAreResetDoNot() {
    server.write("content/jobs.yml", "farms: {limits: {break: " + SHORT + "}}");
    ada().hold(new ItemStack(Material.IRON_PICKAXE));
    IntStream.range(0, 12).forEach(turn -> ada().dig(set(site(), "stone")));
    chop(12);
    assertThat(List.of(total("miner"), total("lumberjack"))).containsExactly(12, 5 * 4);

    // As the End's platform does.
    skip(24 * 3600);
    ada().hold(new ItemStack(Material.DIAMOND_PICKAXE));
    IntStream.range(0, 12).forEach(turn -> ada().dig(set(site(), "obsidian")));
    assertThat(total("miner")).isEqualTo(12 + 5 * 5);

    ada().hold(new ItemStack(Material.OAK_LOG, 2));
    for (int turn = 0; turn < 2; turn++) {
      ada().rightClick(server.block(1, 63, 1), BlockFace.UP);
      ada().dig(server.block(1, 64, 1));
    }
    assertToldOnce("Blocks that were placed");
  }

  @Test
  void ridingPastAFieldWithAKeyHeldStopsPayingUntilThePlayerLooksAround() {
    server.write("content/jobs.yml", "farms: {idle_minutes: 0.25}");
    ada().lookAt(3, 64, 0);
    for (int melon = 0; melon < 8; melon++) {
      ada().dig(server.set(melon % 4, 64, 1 + melon / 4, "melon"));
      server.tick(100);
    }
    final int idle = total("farmer");
    assertThat(idle).isBetween(3 * 3, 4 * 3);
    assertToldOnce("without moving your head");

    ada().lookAt(3, 70, 0);
    server.tick(100);
    ada().dig(server.set(1, 64, 1, "melon"));
    assertThat(total("farmer")).isEqualTo(idle + 3);
  }

  @Test
  void spawnersMobsDropNothingRareAndSayWhy() {
    server.write("content/loot.yml", "monsters: {drops: {scrap_wooden: 1}}");
    for (int kill = 0; kill < 3; kill++) {
      Location at = site().getLocation();
      ada()
          .hit(
              (LivingEntity) server.world().spawnEntity(at, EntityType.ZOMBIE, SpawnReason.SPAWNER),
              100);
    }
    assertThat(takeScraps()).isZero();
    assertToldOnce("Mobs from spawners");
  }

  /** Clears the ground, and counts the Wood Scrap that lay there. */
  private int takeScraps() {
    long count = server.drops().stream().filter(it -> Items.name(it).equals("Wood Scrap")).count();
    server.entities().stream()
        .filter(it -> it.getType() != EntityType.PLAYER)
        .forEach(it -> it.remove());
    return (int) count;
  }
}
