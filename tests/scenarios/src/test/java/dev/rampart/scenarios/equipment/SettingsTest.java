package dev.rampart.scenarios.equipment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Items;
import dev.rampart.driver.Menu;
import dev.rampart.driver.game.Machinery;
import dev.rampart.driver.game.Wear;
import java.io.IOException;
import java.nio.file.Files;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;

/** The switches of config.yml, and the first start on a server that has players. */
class SettingsTest extends EquipmentScenario {
  @Test
  void withThePackOffAndNoZipALoginTakesOffOurModelsAndNoOthers() {
    start();
    NamespacedKey foreign = NamespacedKey.fromString("skins:bow");
    ItemStack ours = item("bow_void");
    ItemStack skinned = item("bow_void");
    ours.editMeta(meta -> meta.setItemModel(NamespacedKey.fromString("rampart:bow_void")));
    skinned.editMeta(meta -> meta.setItemModel(foreign));
    alice.give(ours, skinned).quit();
    alice.join();
    server.tick(2);

    assertThat(alice.contents().subList(0, 2)).containsExactly(item("bow_void"), skinned);
  }

  @Test
  void aServerThatHasPlayersKeepsItsVanillaGame() throws IOException {
    start();
    server.stop();
    Files.delete(server.dataFolder().resolve("config.yml"));
    start();

    assertThat(Files.readString(server.dataFolder().resolve("config.yml")))
        .contains("vanilla_recipes: true", "vanilla_material_gates: false");
    assertThat(server.log().lines()).anyMatch(line -> line.contains("vanilla_recipes to false"));
    assertVanillaCrafting();
    assertThat(alice.dig(server.set(1, 64, 1, "ancient_debris"))).isTrue();
  }

  @Test
  void besideVanillaRecipesThePieceIsPickedInTheBook() {
    start("equipment: {vanilla_recipes: true}");
    level("miner", 32);
    assertVanillaCrafting();
    alice.menu().close();
    alice.inventory().clear();
    alice.give(stack(Material.IRON_INGOT, 6), stack(Material.STICK, 2));

    Menu table = alice.open(InventoryType.WORKBENCH);
    table.chooseRecipe("rampart:pickaxe_iron", false);
    table.shiftClick(0);

    assertThat(count("Iron Pickaxe")).isEqualTo(1);
    assertThat(amounts(table)).containsOnly(0);
  }

  @Test
  void aDisabledWorldCraftsAndRepairsAsInVanilla() {
    start("modules: {equipment: {disabled_worlds: [world]}}");
    level("miner", 32);
    assertVanillaCrafting();
    assertThat(pickaxe(Material.AMETHYST_SHARD).result()).isNull();

    ItemStack worn = Wear.setDamage(stack(Material.IRON_AXE, 1), 100);
    assertThat(Wear.damage(anvil(worn, stack(Material.IRON_INGOT, 1)).result())).isEqualTo(38);
  }

  @Test
  void aMisspeltIngredientCostsOnlyItsOwnRecipes() {
    server.write("content/forms.yml", "bow: {parts: {T: strng}}");
    start("modules: {jobs: {enabled: false}}");

    assertThat(server.log().warnings()).anyMatch(line -> line.contains("did you mean `string`"));
    assertThat(pickaxe(Material.AMETHYST_SHARD).result()).isNotNull();
  }

  @Test
  void aRecipeThatFitsTheInventorysGridTakesItsFullCostThere() {
    server.write("content/forms.yml", "shovel: {grid: [X, S]}");
    start("modules: {jobs: {enabled: false}}");
    Menu pockets = alice.menu();
    pockets.fill(cells("X./S.", "XS", item("void_ingot", 11), stack(Material.STICK, 9)));

    pockets.numberKey(0, 0);
    assertThat(pockets.item(1).getAmount()).isEqualTo(8);
    pockets.shiftClick(0);
    assertThat(count("Void Shovel")).isEqualTo(3);
    assertThat(pockets.item(1).getAmount()).isEqualTo(2);
    assertThat(pockets.item(3).getAmount()).isEqualTo(6);
  }

  @Test
  void aMaterialOnANetheriteIngotUpgradesNothing() {
    server.write("content/materials.yml", "materials: {void_ingot: {base: netherite_ingot}}");
    start();
    ItemStack template = stack(Material.NETHERITE_UPGRADE_SMITHING_TEMPLATE, 1);
    Menu table = alice.open(InventoryType.SMITHING);

    table.fill(template, stack(Material.DIAMOND_AXE, 1), item("void_ingot"));
    assertThat(table.result()).isNull();
  }

  @Test
  void withoutJobsThereAreNoGates() {
    start("modules: {jobs: {enabled: false}}");
    assertThat(Items.name(pickaxe(Material.AMETHYST_SHARD).result())).isEqualTo("Amethyst Pickaxe");
  }

  @Test
  void vanillaGearBecomesItsPieceOnRequestAndKeepsWhatIsOnIt() {
    start("equipment: {convert_vanilla_items: true}");
    alice.give(
        Wear.setDamage(Items.enchanted(Material.IRON_SWORD, Enchantment.SHARPNESS, 2), 70),
        stack(Material.CHAINMAIL_HELMET, 1),
        stack(Material.GOLDEN_SWORD, 1),
        stack(Material.ELYTRA, 1));
    server.tick();

    assertThat(alice.contents().subList(0, 4))
        .extracting(Items::name)
        .containsExactly("Iron Sword", "Stone Helmet", "golden_sword", "Diamond Elytra");
    assertThat(Wear.damage(alice.held())).isEqualTo(70);
    assertThat(alice.held().getEnchantmentLevel(Enchantment.SHARPNESS)).isEqualTo(2);
  }

  @Test
  void mendingCanBeSwitchedOff() {
    start("equipment: {mending: false}");
    ItemStack axe = worn("axe_iron", 100);
    axe.addUnsafeEnchantment(Enchantment.MENDING, 1);
    Wear.collectExperience(alice.hold(axe).player(), 3);

    assertThat(Wear.damage(alice.held())).isEqualTo(100);
  }

  private void assertVanillaCrafting() {
    ItemStack plain = stack(Material.IRON_PICKAXE, 1);
    Menu table = pickaxe(Material.IRON_INGOT);
    table.shiftClick(0);
    assertThat(alice.count(plain::equals)).isEqualTo(2);
    assertThat(pickaxe(Material.DIAMOND).result()).isEqualTo(stack(Material.DIAMOND_PICKAXE, 1));

    ItemStack[] parts = {stack(Material.IRON_INGOT, 1), stack(Material.STICK, 1)};
    assertThat(Machinery.runCrafter(server.block(0, 64, 3), cells("XXX/.S./.S.", "XS", parts)))
        .isEqualTo(plain);
  }

  private Menu pickaxe(Material head) {
    return table("XXX/.S./.S.", "XS", stack(head, 2), stack(Material.STICK, 2));
  }
}
