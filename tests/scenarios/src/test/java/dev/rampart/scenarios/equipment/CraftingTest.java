package dev.rampart.scenarios.equipment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Items;
import dev.rampart.driver.Menu;
import dev.rampart.driver.game.Machinery;
import dev.rampart.driver.game.Wear;
import java.util.stream.IntStream;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.attribute.Attribute;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.event.EventPriority;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.event.inventory.PrepareItemCraftEvent;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Pieces at the crafting table, with the default config. */
class CraftingTest extends EquipmentScenario {
  private static final String PICKAXE = "XXX/.S./.S.";

  @BeforeEach
  void minerOfIron() {
    start();
    level("miner", 32);
  }

  @Test
  void aClickTakesTwoUnitsFromEachTierCell() {
    Menu table = ironPickaxes(5);
    table.click(0);
    table.click(0);

    assertThat(Items.name(table.cursor())).isEqualTo("Iron Pickaxe");
    assertThat(amounts(table)).containsExactly(3, 3, 3, 0, 63, 0, 0, 63, 0);
  }

  @Test
  void aShiftClickCraftsAllThatIsPaidFor() {
    Menu table = ironPickaxes(7);
    table.shiftClick(0);

    assertThat(count("Iron Pickaxe")).isEqualTo(3);
    assertThat(amounts(table)).containsExactly(1, 1, 1, 0, 61, 0, 0, 61, 0);
    assertThat(table.result()).isNull();
  }

  @Test
  void aNumberKeyCraftsOnlyIntoAnEmptySlot() {
    alice.inventory().setItem(2, stack(Material.DIRT, 1));
    Menu table = ironPickaxes(4);
    table.numberKey(0, 2);
    table.numberKey(0, 3);

    assertThat(alice.contents().get(2)).isEqualTo(stack(Material.DIRT, 1));
    assertThat(Items.name(alice.contents().get(3))).isEqualTo("Iron Pickaxe");
    assertThat(amounts(table)).containsExactly(2, 2, 2, 0, 63, 0, 0, 63, 0);
  }

  @Test
  void aFullInventoryPaysOnlyForWhatFits() {
    IntStream.range(1, 36).forEach(at -> alice.inventory().setItem(at, stack(Material.DIRT, 64)));
    Menu table = ironPickaxes(10);
    IntStream.range(0, 5).forEach(click -> table.shiftClick(0));

    assertThat(count("Iron Pickaxe")).isEqualTo(1);
    assertThat(amounts(table)).containsExactly(8, 8, 8, 0, 63, 0, 0, 63, 0);
    assertThat(server.drops()).isEmpty();
    assertThat(lastMessage()).contains("no room");
  }

  @Test
  void aRefusalNamesTheMissingAmount() {
    Menu table = ironPickaxes(1);

    assertThat(table.result()).isNull();
    assertThat(lastMessage()).contains("Iron Pickaxe takes 2").contains("add 3 more.");
  }

  @Test
  void aGridOnItsWayToAnotherRecipeIsRefusedOnlyIfItIsLeftSo() {
    ItemStack iron = stack(Material.IRON_INGOT, 2);
    Menu table = table("XX./.S./.S.", "XS", iron, sticks());
    server.tick(20);
    table.fill(cells(PICKAXE, "XS", iron, sticks()));
    server.tick(60);
    assertThat(alice.screen().messages()).noneMatch(line -> line.contains("Hoe"));

    table("XX./.S./.S.", "XS", iron, sticks());
    server.tick(41);
    assertThat(lastMessage()).startsWith("Iron Hoe needs Farmer level 32; you are level 1.");
  }

  @Test
  void aRefusalNamesTheMissingLevelOfTheFormsOwnJob() {
    Menu table = table("X../X../S..", "XS", stack(Material.IRON_INGOT, 2), sticks());
    table.click(0);

    assertThat(table.cursor()).isNull();
    assertThat(lastMessage()).startsWith("Iron Sword needs Hunter level 32; you are level 1.");
  }

  @Test
  void aPermissionPassesEveryGate() {
    alice.permit("rampart.gear.bypass", true);
    server.tick(21);

    table("X.X/XXX/XXX", "X", item("nebulite_ingot", 3)).shiftClick(0);
    assertThat(count("Nebulite Chestplate")).isEqualTo(1);
  }

  @Test
  void theRecipeBookLaysOutEveryUnit() {
    alice.give(stack(Material.IRON_INGOT, 20), stack(Material.STICK, 10));
    Menu table = alice.open(InventoryType.WORKBENCH);

    table.chooseRecipe("rampart:pickaxe_iron", false);
    assertThat(amounts(table)).containsExactly(2, 2, 2, 0, 1, 0, 0, 1, 0);
    table.chooseRecipe("rampart:pickaxe_iron", false);
    assertThat(amounts(table)).containsExactly(4, 4, 4, 0, 2, 0, 0, 2, 0);
    table.chooseRecipe("rampart:pickaxe_iron", true);
    assertThat(amounts(table)).containsExactly(6, 6, 6, 0, 3, 0, 0, 3, 0);
    table.shiftClick(0);

    assertThat(count("Iron Pickaxe")).isEqualTo(3);
    assertThat(alice.count(Material.IRON_INGOT)).isEqualTo(2);
    assertThat(alice.count(Material.STICK)).isEqualTo(4);
  }

  @Test
  void theRecipeBookHandsBackPiecesThatOnlyLookAlike() {
    ItemStack marked = item("helmet_iron");
    marked.editMeta(meta -> meta.setEnchantmentGlintOverride(true));
    alice.give(stack(Material.IRON_INGOT, 6), sticks());
    table("AB./.../...", "AB", marked, item("helmet_iron"))
        .chooseRecipe("rampart:pickaxe_iron", false);

    assertThat(alice.contents()).containsOnlyOnce(marked, item("helmet_iron"));
  }

  @Test
  void theRecipesOutliveADataPackReload() {
    server.reloadDataPacks();
    assertThat(ironPickaxes(2).result()).isEqualTo(item("pickaxe_iron"));
  }

  @Test
  void theRecipeBookSaysWhatIsMissing() {
    alice.give(stack(Material.IRON_INGOT, 4), sticks());
    alice.open(InventoryType.WORKBENCH).chooseRecipe("rampart:pickaxe_iron", false);

    assertThat(alice.screen().messages())
        .anyMatch(line -> line.startsWith("For Iron Pickaxe you still need 2 ×"));
  }

  @Test
  void theRecipeBookShowsWhatTheLevelsHaveOpened() {
    NamespacedKey emerald = NamespacedKey.fromString("rampart:pickaxe_emerald");
    assertThat(alice.player().hasDiscoveredRecipe(emerald)).isFalse();
    level("miner", 40);
    assertThat(alice.player().hasDiscoveredRecipe(emerald)).isTrue();
  }

  @Test
  void anotherPluginCanForbidACraft() {
    server
        .neighbours()
        .listen(
            PrepareItemCraftEvent.class,
            EventPriority.NORMAL,
            event -> event.getInventory().setResult(null));
    ironPickaxes(2).shiftClick(0);

    assertThat(alice.contents()).containsOnlyNulls();
  }

  @Test
  void aReplacedVanillaRecipeMakesNothing() {
    assertThat(table(PICKAXE, "XS", stack(Material.DIAMOND, 2), sticks()).result()).isNull();
    assertThat(lastMessage()).contains("/gear recipe pickaxe_diamond");
    assertThat(table(".SX/S.X/.SX", "XS", stack(Material.STRING, 1), sticks()).result()).isNull();
  }

  @Test
  void aBaseItemIsNotTheMaterialAndTheMaterialIsNotItsBase() {
    level("miner", 95);
    assertThat(table(PICKAXE, "XS", stack(Material.NETHER_BRICK, 3), sticks()).result()).isNull();
    assertThat(table("XXX/XXX/XXX", "X", item("scrap_iron", 2)).result()).isNull();
    alice.menu().close();

    Menu pockets = alice.menu().fill(cells("XX/XX", "X", item("enderite_ingot", 2)));
    pockets.shiftClick(0);
    assertThat(pockets.result()).isNull();
    assertThat(alice.count(Material.NETHER_BRICKS)).isZero();
  }

  @Test
  void aPieceStillServesInADispenser() {
    ItemStack[] parts = {
      stack(Material.COBBLESTONE, 1), item("bow_stone"), stack(Material.REDSTONE, 1)
    };
    assertThat(table("XXX/XBX/XRX", "XBR", parts).result().getType()).isEqualTo(Material.DISPENSER);
  }

  @Test
  void aCrafterMakesNoPieceAndTakesNoMaterial() {
    Block crafter = server.block(0, 64, 3);
    ItemStack[] pickaxe = cells(PICKAXE, "XS", stack(Material.IRON_INGOT, 2), sticks());
    ItemStack[] scrap = cells("XXX/XXX/XXX", "X", item("scrap_iron"));
    ItemStack[] nuggets = cells("XXX/XXX/XXX", "X", stack(Material.IRON_NUGGET, 1));

    assertThat(Machinery.runCrafter(crafter, pickaxe)).isNull();
    assertThat(Machinery.runCrafter(crafter, scrap)).isNull();
    assertThat(Machinery.runCrafter(crafter, nuggets)).isEqualTo(stack(Material.IRON_INGOT, 1));
  }

  @Test
  void netheriteMatterOpensTwoLevelsBeforeItsPieces() {
    ItemStack[] alloy = {stack(Material.NETHERITE_SCRAP, 1), stack(Material.GOLD_INGOT, 1)};
    ItemStack ingots = stack(Material.NETHERITE_INGOT, 3);
    Block debris = server.set(1, 64, 1, "ancient_debris");
    alice.hold(item("pickaxe_diamond"));

    level("miner", 64);
    assertThat(alice.dig(debris)).isFalse();
    assertThat(alice.screen().actionBar()).contains("Miner level 65");
    assertThat(table("SSS/SGG/GG.", "SG", alloy).result()).isNull();
    level("miner", 65);
    assertThat(alice.dig(debris)).isTrue();
    assertThat(table("SSS/SGG/GG.", "SG", alloy).result()).isNotNull();
    assertThat(table(PICKAXE, "XS", ingots, sticks()).result()).isNull();
    level("miner", 67);
    assertThat(table(PICKAXE, "XS", ingots, sticks()).result()).isNotNull();
  }

  @Test
  void aCraftedPieceHasTheStatsOfItsTier() {
    level("hunter", 48);
    ItemStack sword = table(".X./.X./.S.", "XS", stack(Material.GOLD_INGOT, 2), sticks()).result();

    assertThat(sword.getType()).isEqualTo(Material.GOLDEN_SWORD);
    assertThat(Wear.maximum(sword)).isEqualTo(1000);
    assertThat(sword.getItemMeta().getAttributeModifiers().get(Attribute.ATTACK_DAMAGE))
        .extracting(modifier -> modifier.getKey() + " " + modifier.getAmount())
        .containsExactly("minecraft:base_attack_damage 5.5");
  }

  @Test
  void goldHarvestsAsIronAndMinesAtItsOwnTiersSpeed() {
    alice.hold(item("pickaxe_golden"));
    // Hardness 3 at speed 7 takes 3 x 30 / 7 ticks.
    assertThat(alice.dig(server.set(1, 64, 1, "diamond_ore"), BlockFace.UP)).isEqualTo(13);
    alice.dig(server.set(2, 64, 1, "obsidian"));

    assertThat(server.drops()).extracting(ItemStack::getType).containsExactly(Material.DIAMOND);
  }

  private Menu ironPickaxes(int unitsPerCell) {
    return table(PICKAXE, "XS", stack(Material.IRON_INGOT, unitsPerCell), sticks());
  }

  private static ItemStack sticks() {
    return stack(Material.STICK, 64);
  }
}
