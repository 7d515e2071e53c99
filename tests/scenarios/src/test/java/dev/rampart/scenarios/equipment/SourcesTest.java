package dev.rampart.scenarios.equipment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Items;
import dev.rampart.driver.Menu;
import dev.rampart.driver.game.Combat;
import dev.rampart.driver.game.Events;
import dev.rampart.driver.game.Outdoors;
import java.util.ArrayList;
import java.util.List;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.ItemFrame;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Zombie;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.EntityDeathEvent;
import org.bukkit.event.world.ChunkLoadEvent;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.MerchantInventory;
import org.junit.jupiter.api.Test;

/** Drops, loot and artisans. Chances are raised to certainty through an admin's content. */
class SourcesTest extends EquipmentScenario {
  @Test
  void aMonsterDropsScrapAndOrganicMatterOnlyForAPlayer() {
    server.write("content/loot.yml", "monsters: {drops: {scrap_wooden: 1, scrap_stone: 0}}");
    server.write("content/inlays.yml", "rotten_heart: {chance: 1}");
    start();

    Combat.hurt(spawn(Zombie.class), 100, "lava");
    assertThat(dropNames()).containsExactly("rotten_flesh");
    alice.hit(spawn(Zombie.class), 100);
    assertThat(dropNames())
        .containsExactlyInAnyOrder("rotten_flesh", "rotten_flesh", "Wood Scrap", "Rotten Heart");
  }

  /** Paper gives the star its long life only if the list still has the game's own entry. */
  @Test
  void findsLeaveTheWithersOwnStarInItsDrops() {
    server.write("content/loot.yml", "monsters: {kinds: [wither], drops: {scrap_wooden: 1}}");
    List<ItemStack> stars = new ArrayList<>();
    for (EventPriority priority : List.of(EventPriority.LOWEST, EventPriority.MONITOR)) {
      server
          .neighbours()
          .listen(EntityDeathEvent.class, priority, it -> stars.add(it.getDrops().getFirst()));
    }
    start();
    alice.hit((LivingEntity) server.world().spawnEntity(spot(), EntityType.WITHER), 1000);

    assertThat(dropNames()).contains("nether_star", "Wood Scrap");
    assertThat(stars.getLast()).isSameAs(stars.getFirst());
  }

  @Test
  void aShulkerDropsNoElytra() {
    server
        .neighbours()
        .listen(
            EntityDeathEvent.class,
            EventPriority.LOWEST,
            death -> death.getDrops().add(stack(Material.ELYTRA, 1)));
    start();
    alice.hit((LivingEntity) server.world().spawnEntity(spot(), EntityType.SHULKER), 100);

    assertThat(dropNames()).contains("shulker_shell").doesNotContain("elytra");
  }

  @Test
  void aNewEndShipHoldsNoElytraAndAPlayersOwnFrameIsLeftAlone() {
    start();
    ItemFrame frame = server.world().spawn(spot(), ItemFrame.class);
    frame.setItem(stack(Material.ELYTRA, 1), false);

    Events.fire(new ChunkLoadEvent(spot().getBlock().getChunk(), false));
    assertThat(frame.getItem().getType()).isEqualTo(Material.ELYTRA);
    Events.fire(new ChunkLoadEvent(spot().getBlock().getChunk(), true));
    assertThat(frame.getItem().isEmpty()).isTrue();
  }

  @Test
  void rawMaterialsComeFromNaturalEndStoneFromTheirLevelOn() {
    server.write(
        "content/loot.yml", "blocks: {end_stone: {raw_void: 1, raw_enderite: 1, raw_nebulite: 1}}");
    start();
    level("miner", 74);
    assertThat(mine(server.set(2, 64, 2, "end_stone"))).containsExactly("end_stone");
    level("miner", 85);
    assertThat(mine(server.set(3, 64, 2, "end_stone")))
        .containsExactly("end_stone", "Raw Void", "Raw Astrite");

    Block placed = server.block(4, 64, 2);
    alice.hold(stack(Material.END_STONE, 1)).place(placed);
    assertThat(mine(placed)).containsExactly("end_stone");
  }

  @Test
  void chestsAddScrapPiecesAndSkillItemsToTheirVanillaLoot() {
    start();
    level("lumberjack", 8);
    List<ItemStack> found = new ArrayList<>();
    for (int chest = 0; chest < 600; chest++) {
      ItemStack bread = stack(Material.BREAD, 1);
      found.addAll(Outdoors.openLoot(alice.player(), "chests/village/village_mason", bread));
    }

    assertThat(Items.count(found, Material.BREAD)).isEqualTo(600);
    assertThat(found).extracting(Items::name).contains("Wood Scrap", "Stone Scrap", "Stone Axe");
    assertThat(found)
        .containsAnyOf(
            item("blade_common_1"),
            item("bow_common_1"),
            item("hoe_common_1"),
            item("axe_common_1"));
  }

  @Test
  void anArtisanSellsTheTiersThatThePlayerHasOpened() {
    start();
    level("miner", 40);
    Entity smith = placeArtisan("smith");
    alice.rightClick(smith);
    server.tick();

    assertThat(offers()).contains("Emerald Pickaxe", "Wooden Sword");
    assertThat(offers()).doesNotContain("Golden Pickaxe", "Stone Sword");
    Menu screen = alice.menu();
    screen.chooseTrade(offers().indexOf("Emerald Pickaxe"));
    screen.fill(stack(Material.PRISMARINE_SHARD, 10), stack(Material.EMERALD, 4));
    assertThat(screen.result()).isNull();
    screen.fill(item("emerald_ingot", 10)).shiftClick(2);
    assertThat(count("Emerald Pickaxe")).isEqualTo(1);
  }

  @Test
  void anAdminRemovesAnArtisanByClickingIt() {
    start();
    Entity smith = placeArtisan("Smith");
    assertThat(alice.run("/gear artisan remove").getFirst()).contains("permission");
    alice.op().run("/gear artisan remove");
    alice.rightClick(smith);

    assertThat(server.entities()).isEmpty();
    assertThat(alice.run("/gear artisan place baker").getFirst()).contains("no artisan baker");
  }

  private Entity placeArtisan(String id) {
    assertThat(server.console("gear artisan place " + id + " Alice"))
        .containsExactly("Placed: Smith.");
    return server.entities().getFirst();
  }

  private List<String> offers() {
    MerchantInventory screen =
        (MerchantInventory) alice.player().getOpenInventory().getTopInventory();
    return screen.getMerchant().getRecipes().stream()
        .map(trade -> Items.name(trade.getResult()))
        .toList();
  }

  private List<String> mine(Block block) {
    server.entities().forEach(Entity::remove);
    alice.hold(item("pickaxe_wooden")).dig(block);
    return dropNames();
  }

  private List<String> dropNames() {
    return server.drops().stream().map(Items::name).toList();
  }

  private <T extends LivingEntity> T spawn(Class<T> kind) {
    return server.world().spawn(spot(), kind);
  }

  private Location spot() {
    return alice.player().getLocation();
  }
}
