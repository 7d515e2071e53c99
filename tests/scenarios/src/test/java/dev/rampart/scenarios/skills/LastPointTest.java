package dev.rampart.scenarios.skills;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rampart.driver.Items;
import dev.rampart.driver.game.Combat;
import dev.rampart.driver.game.Wear;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.LivingEntity;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A skill item stops at its last point whoever uses it, and is inert there. */
class LastPointTest extends SkillScenario {
  @Test
  void aDispenserStopsAtTheLastPointOfSkillShearsAndUsesUpOthers() {
    ItemStack shears = withUsesLeft(item("shears_rare_40"), 2);
    Block dispenser = set(site(), "dispenser");

    assertThat(Wear.shearFrom(dispenser, shears)).isTrue();
    assertThat(Wear.shearFrom(dispenser, shears)).isFalse();
    assertThat(Wear.usesLeft(shears)).isEqualTo(1);

    ItemStack plain = withUsesLeft(new ItemStack(Material.SHEARS), 1);
    assertThat(Wear.shearFrom(dispenser, plain)).isTrue();
    assertThat(plain.isEmpty()).isTrue();
  }

  @Test
  void aMobStopsAtTheLastPointOfASkillItemAndUsesUpAPiece() {
    ItemStack armour = withUsesLeft(item("chestplate_rare_40"), 3);
    LivingEntity zombie = spawn(EntityType.ZOMBIE);

    Wear.chargeMob(zombie, armour, 5);
    Wear.chargeMob(zombie, armour, 5);
    assertThat(Wear.usesLeft(armour)).isEqualTo(1);

    ItemStack piece = withUsesLeft(item("chestplate_iron"), 3);
    Wear.chargeMob(zombie, piece, 5);
    assertThat(piece.isEmpty()).isTrue();
  }

  @Test
  void noMobGetsASkillHelmetForTheSunToBurn() {
    ItemStack helmet = item("helmet_rare_40");
    LivingEntity zombie = spawn(EntityType.ZOMBIE);
    Block dispenser = set(site(), "dispenser");

    assertThat(Wear.mayPickUp(zombie, helmet)).isFalse();
    assertThat(Wear.mayDress(dispenser, zombie, helmet)).isFalse();
    assertThat(Wear.mayPickUp(ada().player(), helmet)).isTrue();
    assertThat(Wear.mayDress(dispenser, ada().player(), helmet)).isTrue();
    assertThat(Wear.mayPickUp(zombie, item("blade_rare_40"))).isTrue();
  }

  @Test
  void theEnchantmentsOfBrokenArmourStopNothingUntilItIsRepaired() {
    ItemStack boots = item("boots_rare_40");
    boots.addUnsafeEnchantment(Enchantment.PROTECTION, 4);
    boots.addUnsafeEnchantment(Enchantment.FEATHER_FALLING, 4);
    ItemStack helmet = new ItemStack(Material.IRON_HELMET);
    helmet.addUnsafeEnchantment(Enchantment.PROTECTION, 5);
    ada().inventory().setItem(EquipmentSlot.HEAD, helmet);

    // Each point stops 4%. The helmet has 5, and with the boots they reach the limit of 20.
    assertThat(fallDamage(withUsesLeft(boots, 1))).isCloseTo(8, within(1e-9));
    boots = ada().inventory().getItem(EquipmentSlot.FEET).clone();
    assertThat(fallDamage(withUsesLeft(boots, 50))).isCloseTo(2, within(1e-9));
  }

  /** A rare pickaxe of level 40 has the emerald tier's 600 points and 20% more. */
  @ParameterizedTest
  @CsvSource({"360, 250, 150, 300", "2, 250, 2, 300", "1, 250, 1, 300", "1, 1000, 1, 1200"})
  void aNewDurabilityKeepsTheShareOfWear(int left, int tier, int leftAfter, int maximum) {
    ada().hold(withUsesLeft(item("pickaxe_rare_40"), left));
    server.tick(2);
    server.write("content/tiers.yml", "emerald: {tool_durability: " + tier + "}");
    reload();
    server.tick(2);

    assertThat(Wear.maximum(ada().held())).isEqualTo(maximum);
    assertThat(Wear.usesLeft(ada().held())).isEqualTo(leftAfter);
  }

  @Test
  void noUseDestroysAnItemWithNoPointsLeft() {
    ItemStack armour = withUsesLeft(item("chestplate_rare_40"), 0);
    Wear.chargeMob(spawn(EntityType.ZOMBIE), armour, 1);
    assertThat(armour.isEmpty()).isFalse();

    ada().hold(withUsesLeft(item("pickaxe_rare_40"), 0));
    Wear.charge(ada().player(), EquipmentSlot.HAND, 1);
    assertThat(ada().count(it -> !it.isEmpty())).isEqualTo(1);
  }

  @Test
  void theAnvilGivesAnItemItsLoreAndStatsBack() {
    ItemStack whole = item("chestplate_rare_40");
    ItemStack scrap = item("scrap_emerald");
    ada().hold(withUsesLeft(whole.clone(), 1));
    server.tick(2);
    ItemStack broken = ada().held().clone();
    assertHas(Items.lore(broken), "Broken");

    ItemStack repaired = ada().open(InventoryType.ANVIL).fill(broken, scrap).item(2);
    assertThat(repaired).isEqualTo(withUsesLeft(whole, 151));
  }

  @Test
  void theLastPointIsNoUseAndGivesOneMessage() {
    ada().hold(withUsesLeft(item("pickaxe_common_1"), 2));
    assertThat(ada().run("gear inspect")).contains("Uses left: about 1");
    ada().screen().clear();
    ada().dig(set(site(), "stone"));
    server.tick(3);

    String broken = "This item is broken: repair it on an anvil";
    assertThat(ada().screen().messages()).singleElement().asString().startsWith(broken);
    assertThat(ada().run("gear inspect")).contains(broken).noneMatch(it -> it.contains("Uses"));
  }

  private double fallDamage(ItemStack boots) {
    ada().inventory().setItem(EquipmentSlot.FEET, boots);
    server.tick(2);
    double before = ada().player().getHealth();
    Combat.hurt(ada().player(), 10, "fall");
    return before - ada().player().getHealth();
  }

  private ItemStack item(String id) {
    ada().hold(null);
    server.console("rampart give Ada " + id);
    ItemStack item = ada().held().clone();
    ada().hold(null);
    return item;
  }

  private static ItemStack withUsesLeft(ItemStack item, int uses) {
    return Wear.setDamage(item, Wear.maximum(item) - uses);
  }
}
