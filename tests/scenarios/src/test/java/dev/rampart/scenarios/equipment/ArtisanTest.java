package dev.rampart.scenarios.equipment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Items;
import dev.rampart.driver.Menu;
import dev.rampart.driver.game.Combat;
import dev.rampart.driver.game.Mishaps;
import org.bukkit.GameMode;
import org.bukkit.Material;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Villager;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.MerchantInventory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Artisans over time: old ingots, reloaded chunks, and what befalls villagers. */
class ArtisanTest extends EquipmentScenario {
  private static final String NO_GATES = "modules: {jobs: {enabled: false}}\n";
  private static final String PACK = "resource_pack: {enabled: true}";

  @ParameterizedTest
  @ValueSource(strings = {"general: {language: fr}", PACK})
  void ingotsFromBeforeAChangeOfLooksStillPay(String change) {
    start(NO_GATES);
    ItemStack fromAChest = item("emerald_ingot", 10);
    reload(NO_GATES + change);
    alice.give(fromAChest);
    assertThat(fromAChest).isNotEqualTo(item("emerald_ingot", 10));

    assertThat(offerCarriedIngots().result()).isEqualTo(item("pickaxe_emerald"));
  }

  @Test
  void ingotsFromBeforeANewWordingAndTheEndOfThePackStillPay() {
    start(NO_GATES + PACK);
    ItemStack fromAChest = item("emerald_ingot", 10);
    server.write("lang/en/gear.yml", "gear: {lore: {material: 'Of tier {number}'}}");
    reload(NO_GATES);
    alice.give(fromAChest);

    assertThat(offerCarriedIngots().result()).isEqualTo(item("pickaxe_emerald"));
  }

  @Test
  void ingotsThatComeLaterPayTooEvenAcrossAReload() {
    start(NO_GATES);
    ItemStack old = item("emerald_ingot", 11);
    reload(NO_GATES + PACK);
    Menu screen = openAtEmeraldPickaxe();
    reload(NO_GATES + "general: {language: fr}");
    screen.fill(old, stack(Material.EMERALD, 4));
    server.tick(10);
    screen.shiftClick(2);

    assertThat(count("Emerald Pickaxe")).isEqualTo(1);
    assertThat(screen.item(0).getAmount()).isEqualTo(1);
    assertThat(Items.name(screen.item(0))).isEqualTo("Emerald Ingot");
  }

  @Test
  void anotherMaterialDoesNotBecomeThePrice() {
    start(NO_GATES);
    alice.give(item("cut_diamond", 10));
    Menu screen = offerCarriedIngots();

    assertThat(screen.result()).isNull();
    assertThat(screen.item(0)).isEqualTo(item("cut_diamond", 10));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "modules: {equipment: {enabled: false}}"})
  void nothingBefallsAnArtisanOfTheFirstReleaseOnceItsChunkHasReloaded(String config) {
    start();
    Villager placed = server.world().spawn(alice.player().getLocation(), Villager.class);
    placed.setAI(false);
    placed.setInvulnerable(true);
    placed.setCollidable(false);
    placed.addScoreboardTag("rampart.artisan.v1.smith");
    server.stop();
    start(config);
    server.world().getChunkAt(0, 0);
    LivingEntity smith = (LivingEntity) server.entities().getFirst();

    assertThat(Mishaps.pickUp(smith, EntityType.OAK_BOAT)).isFalse();
    assertThat(Mishaps.pickUp(smith, EntityType.MINECART)).isFalse();
    assertThat(Mishaps.leash(smith, alice.player())).isFalse();
    assertThat(Mishaps.strikeWithLightning(smith)).isFalse();
    assertThat(Mishaps.infect(smith)).isFalse();
    assertThat(server.entities()).containsExactly(smith);
  }

  @Test
  void otherVillagersAreLeftToTheirFate() {
    start();
    Villager farmer = server.world().spawn(alice.player().getLocation(), Villager.class);

    assertThat(Mishaps.pickUp(farmer, EntityType.OAK_BOAT)).isTrue();
    assertThat(Mishaps.strikeWithLightning(farmer)).isTrue();
    assertThat(server.entities().getFirst().getType()).isEqualTo(EntityType.WITCH);
  }

  @Test
  void noBlowHurtsAnArtisanButTheKillCommandDoes() {
    start();
    LivingEntity smith = placeSmith();
    alice.player().setGameMode(GameMode.CREATIVE);
    assertThat(Combat.strike(alice.player(), smith, 100)).isFalse();
    // As after another plugin or a command has changed it.
    smith.setInvulnerable(false);
    assertThat(Combat.hurt(smith, 100, "mob_attack")).isFalse();

    assertThat(Combat.hurt(smith, 100, "generic_kill")).isTrue();
  }

  private Menu offerCarriedIngots() {
    Menu screen = openAtEmeraldPickaxe();
    screen.click(screen.slotOf(0));
    screen.click(0);
    return screen.fill(screen.item(0), stack(Material.EMERALD, 4));
  }

  private Menu openAtEmeraldPickaxe() {
    alice.rightClick(placeSmith());
    MerchantInventory screen =
        (MerchantInventory) alice.player().getOpenInventory().getTopInventory();
    alice
        .menu()
        .chooseTrade(
            screen.getMerchant().getRecipes().stream()
                .map(trade -> trade.getResult())
                .toList()
                .indexOf(item("pickaxe_emerald")));
    return alice.menu();
  }

  private LivingEntity placeSmith() {
    server.console("gear artisan place smith Alice");
    return (LivingEntity) server.entities().getFirst();
  }
}
