package dev.rampart.scenarios.equipment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Items;
import dev.rampart.driver.Menu;
import dev.rampart.driver.game.Events;
import dev.rampart.driver.game.Machinery;
import dev.rampart.driver.game.Wear;
import java.util.List;
import java.util.stream.IntStream;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.Container;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.event.inventory.FurnaceBurnEvent;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.EnchantmentStorageMeta;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Scrap repairs at the anvil, and nothing else does. */
class RepairTest extends EquipmentScenario {
  @BeforeEach
  void withLevelsToSpend() {
    start();
    alice.player().setLevel(100);
  }

  @Test
  void scrapRestoresItsPointsForALevelEachAndTheRestIsKept() {
    Menu anvil = anvil(worn("pickaxe_diamond", 700), item("scrap_diamond", 5));
    anvil.click(2);

    assertThat(anvil.cursor()).isEqualTo(worn("pickaxe_diamond", 0));
    assertThat(anvil.item(1).getAmount()).isEqualTo(3);
    assertThat(alice.player().getLevel()).isEqualTo(98);
  }

  @Test
  void theTenthRepairCostsNoMoreThanTheFirst() {
    ItemStack axe = item("axe_iron");
    for (int repair = 0; repair < 10; repair++) {
      Menu anvil = anvil(Wear.setDamage(axe, 60), item("scrap_iron"));
      anvil.click(2);
      axe = anvil.cursor();
    }
    assertThat(alice.player().getLevel()).isEqualTo(90);
  }

  @Test
  void aRepairedToolWearsOnFromItsRepairedValue() {
    Menu anvil = anvil(worn("pickaxe_emerald", 500), item("scrap_emerald"));
    anvil.numberKey(2, 0);
    anvil.close();
    alice.dig(server.set(1, 64, 1, "stone"));

    assertThat(Wear.usesLeft(alice.held())).isEqualTo(100 + 150 - 1);
  }

  @Test
  void aSkillItemIsRepairedByTheScrapOfItsTier() {
    ItemStack result = anvil(worn("pickaxe_rare_40", 200), item("scrap_emerald")).result();
    assertThat(result).isEqualTo(worn("pickaxe_rare_40", 50));
  }

  @Test
  void withAFullInventoryAShiftClickSpendsNothing() {
    IntStream.range(0, 36).forEach(at -> alice.inventory().setItem(at, stack(Material.DIRT, 64)));
    Menu anvil = anvil(worn("axe_iron", 100), item("scrap_iron", 2));
    IntStream.range(0, 5).forEach(click -> anvil.shiftClick(2));

    assertThat(anvil.item(1).getAmount()).isEqualTo(2);
    assertThat(alice.player().getLevel()).isEqualTo(100);
  }

  @Test
  void theAnvilRefusesEveryOtherRepair() {
    ItemStack plainAxe = Wear.setDamage(stack(Material.IRON_AXE, 1), 100);
    List<ItemStack> offers =
        List.of(
            item("scrap_copper"),
            item("scrap_emerald"),
            stack(Material.IRON_NUGGET, 1),
            stack(Material.IRON_INGOT, 1),
            item("axe_iron"),
            plainAxe);
    for (ItemStack offer : offers) {
      assertThat(anvil(worn("axe_iron", 100), offer).result()).as(Items.name(offer)).isNull();
      assertThat(lastMessage()).startsWith("Only Iron Scrap repairs this.");
    }
    assertThat(anvil(plainAxe, item("axe_iron")).result()).isNull();
    assertThat(anvil(plainAxe, item("scrap_iron")).result()).isNull();
    assertThat(anvil(plainAxe, stack(Material.IRON_INGOT, 1)).result()).isNotNull();
  }

  @Test
  void booksAndNamesStillApply() {
    ItemStack book = new ItemStack(Material.ENCHANTED_BOOK);
    EnchantmentStorageMeta meta = (EnchantmentStorageMeta) book.getItemMeta();
    meta.addStoredEnchant(Enchantment.SHARPNESS, 1, false);
    book.setItemMeta(meta);
    assertThat(anvil(item("sword_void"), book).result().getEnchantmentLevel(Enchantment.SHARPNESS))
        .isEqualTo(1);

    Menu anvil = anvil(item("sword_void"), null);
    anvil.rename("Dusk");
    assertThat(Items.name(anvil.result())).isEqualTo("Dusk");
  }

  @Test
  void aNameTypedDuringARepairCostsOneMoreLevelOnce() {
    ItemStack axe = item("axe_iron");
    for (int level : new int[] {98, 97}) {
      Menu anvil = anvil(Wear.setDamage(axe, 60), item("scrap_iron"));
      anvil.rename("<red>Dusk");
      anvil.click(2);
      axe = anvil.cursor();

      assertThat(Items.name(axe)).isEqualTo("<red>Dusk");
      assertThat(Wear.damage(axe)).isZero();
      assertThat(alice.player().getLevel()).isEqualTo(level);
    }
  }

  @Test
  void twoPiecesMergeNeitherOnAGrindstoneNorInAGrid() {
    ItemStack[] pair = {worn("axe_netherite", 900), worn("axe_nebulite", 900)};
    assertThat(alice.open(InventoryType.GRINDSTONE).fill(pair).result()).isNull();
    assertThat(table("AB./.../...", "AB", pair).result()).isNull();
    assertThat(lastMessage()).contains("does not merge");
  }

  @Test
  void aGrindstoneDisenchantsOnePiece() {
    ItemStack axe = worn("axe_void", 900);
    axe.addUnsafeEnchantment(Enchantment.EFFICIENCY, 2);
    ItemStack result = alice.open(InventoryType.GRINDSTONE).fill(axe).result();

    assertThat(result.getEnchantmentLevel(Enchantment.EFFICIENCY)).isZero();
    assertThat(Wear.usesLeft(result)).isEqualTo(1700);
  }

  @Test
  void smithingTrimsAPieceButNeverUpgradesIt() {
    ItemStack upgrade = stack(Material.NETHERITE_UPGRADE_SMITHING_TEMPLATE, 1);
    ItemStack trim = stack(Material.COAST_ARMOR_TRIM_SMITHING_TEMPLATE, 1);
    ItemStack ingot = stack(Material.NETHERITE_INGOT, 1);

    assertThat(smith(upgrade, item("helmet_diamond"), ingot)).isNull();
    assertThat(smith(upgrade, stack(Material.DIAMOND_HELMET, 1), ingot)).isNotNull();
    assertThat(smith(trim, item("helmet_diamond"), ingot)).isNotNull();
    assertThat(smith(trim, stack(Material.DIAMOND_HELMET, 1), item("enderite_ingot"))).isNull();
  }

  @Test
  void aFurnaceNeitherMeltsNorBurnsAPiece() {
    Block furnace = server.set(1, 64, 1, "furnace");
    ItemStack coal = stack(Material.COAL, 1);

    assertThat(Machinery.smelt(furnace, item("sword_iron"), coal)).isNull();
    assertThat(Machinery.smelt(furnace, stack(Material.RAW_IRON, 1), item("hoe_wooden"))).isNull();
    assertThat(Machinery.smelt(furnace, stack(Material.IRON_SWORD, 1), coal)).isNotNull();
  }

  @Test
  void aFurnaceWastesNoFuelUnderAPiece() {
    Block furnace = server.set(1, 64, 1, "furnace");
    ((Container) furnace.getState()).getInventory().setItem(0, item("sword_iron"));

    assertThat(Events.allowed(new FurnaceBurnEvent(furnace, stack(Material.COAL, 64), 1600)))
        .isFalse();
  }

  @Test
  void mendingRepairsInProportionToTheOrb() {
    ItemStack plate = worn("chestplate_nebulite", 900);
    plate.addUnsafeEnchantment(Enchantment.MENDING, 1);
    alice.inventory().setItem(EquipmentSlot.CHEST, plate);
    Wear.collectExperience(alice.player(), 3);

    assertThat(Wear.damage(alice.inventory().getItem(EquipmentSlot.CHEST))).isEqualTo(894);
  }

  @Test
  void inspectingShowsTheUsesLeft() {
    assertThat(alice.hold(worn("pickaxe_void", 600)).run("/gear inspect"))
        .containsExactly(
            "Void Pickaxe: 2000 of 2600 durability",
            "Uses left: about 2000",
            "Each Void Fragment restores 650.");
  }

  private ItemStack smith(ItemStack... inputs) {
    return alice.open(InventoryType.SMITHING).fill(inputs).result();
  }
}
