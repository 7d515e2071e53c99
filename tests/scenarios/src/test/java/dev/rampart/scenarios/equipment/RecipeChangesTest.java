package dev.rampart.scenarios.equipment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Items;
import dev.rampart.driver.Menu;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;

/** Each change of a recipe costs every online player a reading of their advancements. */
class RecipeChangesTest extends EquipmentScenario {
  private static final String NO_GATES = "modules: {jobs: {enabled: false}}";
  private static final String MINED = "story/mine_stone";

  @Test
  void newLooksChangeNoRecipeAndYetAreCrafted() {
    start(NO_GATES);
    server.write("content/tiers.yml", "amethyst: {tool_durability: 221}");
    reload(NO_GATES, "general: {language: fr}", "resource_pack: {enabled: true}");
    server.tick(100);

    assertThat(rereads()).isZero();
    ItemStack made = amethystPickaxe().result();
    assertThat(made).isEqualTo(item("pickaxe_amethyst"));
    assertThat(Items.name(made)).startsWith("Pioche");
  }

  @Test
  void aNewGridChangesOnlyItsRecipesAndLosesNoAdvancement() {
    start(NO_GATES);
    server.advancements().grant(alice.player(), MINED);
    server.write("content/forms.yml", "shovel: {grid: [X, S]}");
    reload(NO_GATES);
    server.tick(100);

    assertThat(server.advancements().has(alice.player(), MINED)).isTrue();
    // 12 tiers, each removed and added, for two players.
    assertThat(rereads()).isEqualTo(12 * 2 * 2);
    assertThat(table("X../S../...", "XS", item("void_ingot", 3), stack(Material.STICK, 1)).result())
        .isEqualTo(item("shovel_void"));
  }

  @Test
  void stoppingAndStartingThePluginLosesNoAdvancement() {
    start();
    server.advancements().grant(alice.player(), MINED);
    server.disablePlugin();
    assertThat(isRegistered("pickaxe_wooden")).isFalse();
    server.advancements().grant(alice.player(), "story/smelt_iron");
    server.enablePlugin();

    assertThat(isRegistered("pickaxe_wooden")).isTrue();
    assertThat(server.advancements().has(alice.player(), MINED)).isTrue();
    assertThat(server.advancements().has(alice.player(), "story/smelt_iron")).isTrue();
  }

  @Test
  void aDataPackReloadBringsBackOnlyWhatPlayersHaveOpenedUntilTheyLeave() {
    start();
    server.reloadDataPacks();
    server.tick(600);
    assertThat(isRegistered("pickaxe_wooden")).isTrue();
    assertThat(rereads()).isLessThanOrEqualTo(40);

    level("miner", 24);
    alice.give(stack(Material.AMETHYST_SHARD, 3), stack(Material.STICK, 2));
    Menu table = alice.open(InventoryType.WORKBENCH);
    table.chooseRecipe("rampart:pickaxe_amethyst", false);
    assertThat(table.result()).isEqualTo(item("pickaxe_amethyst"));

    int before = rereads();
    server.bukkit().getOnlinePlayers().stream().toList().forEach(player -> player.kick(null));
    server.tick(40);
    assertThat(isRegistered("trident_nebulite")).isTrue();
    assertThat(rereads()).isEqualTo(before);
  }

  @Test
  void manyRecipesComeBackAFewAtATimeAndLoseNoAdvancement() {
    start(NO_GATES);
    server.reloadDataPacks();
    for (int tick = 0; tick < 600; tick++) {
      assertThat(rereads()).isLessThanOrEqualTo(40 + tick);
      server.advancements().grant(alice.player(), "step" + tick);
      server.tick();
      assertThat(server.advancements().has(alice.player(), "step" + tick)).isTrue();
    }
    assertThat(isRegistered("trident_nebulite")).isTrue();
  }

  @Test
  void aGridDoesNotWaitForItsRecipesTurn() {
    start(NO_GATES);
    server.reloadDataPacks();
    assertThat(isRegistered("pickaxe_amethyst")).isFalse();
    Menu table = amethystPickaxe();
    server.tick();
    table.shiftClick(0);

    assertThat(count("Amethyst Pickaxe")).isEqualTo(1);
    assertThat(amounts(table)).containsOnly(0);
  }

  @Test
  void switchingEquipmentOffTakesItsRecipesAway() {
    start();
    reload("modules: {equipment: {enabled: false}}");
    assertThat(amethystPickaxe().result()).isNull();
    server.tick(600);

    assertThat(isRegistered("pickaxe_wooden")).isFalse();
    assertThat(isRegistered("trident_nebulite")).isFalse();
  }

  private int rereads() {
    return server.advancements().rereadCount();
  }

  private boolean isRegistered(String id) {
    return server.bukkit().getRecipe(NamespacedKey.fromString("rampart:" + id)) != null;
  }

  private Menu amethystPickaxe() {
    return table("XXX/.S./.S.", "XS", stack(Material.AMETHYST_SHARD, 1), stack(Material.STICK, 1));
  }
}
