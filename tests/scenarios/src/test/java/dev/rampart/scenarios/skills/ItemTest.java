package dev.rampart.scenarios.skills;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.rampart.driver.Items;
import dev.rampart.driver.Menu;
import dev.rampart.driver.game.Combat;
import dev.rampart.scenarios.defence.Board;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.kyori.adventure.text.Component;
import org.bukkit.Material;
import org.bukkit.block.BlockFace;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.LivingEntity;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.Damageable;
import org.bukkit.inventory.meta.ItemMeta;
import org.junit.jupiter.api.Test;

class ItemTest extends SkillScenario {
  private static final List<String> ARMOUR = List.of("helmet", "chestplate", "leggings", "boots");
  private static final List<EquipmentSlot> WORN =
      List.of(EquipmentSlot.HEAD, EquipmentSlot.CHEST, EquipmentSlot.LEGS, EquipmentSlot.FEET);

  @Test
  void anOptionalSkillIsSwitchedByItsNameOrItsId() {
    assertEquals(List.of("Lasting Roots is off."), ada().run("skill off lasting roots"));
    assertEquals(List.of("Lasting Roots is on."), ada().run("skill on roots"));
  }

  @Test
  void anItemThatIsGivenInAnArenaArrivesAtHome() {
    Board board = Board.join(server, ada(), "meadow");
    server.console("skill give Ada pickaxe_rare_40");
    board.quit();
    server.await(() -> ada().count(it -> Items.name(it).equals("Rare Pickaxe 40")) == 1);
  }

  @Test
  void everyToolAndWeaponGainsMasteryByPlay() {
    assertGainsMastery("pickaxe", () -> ada().dig(set(site(), "stone")));
    assertGainsMastery("axe", () -> ada().dig(set(site(), "oak_log")));
    assertGainsMastery("shears", () -> ada().dig(set(site(), "nether_wart_block")));
    assertGainsMastery("hoe", () -> ada().dig(set(site(), "wheat[age=7]")));
    assertGainsMastery("shovel", () -> ada().dig(set(site(), "dirt")));
    assertGainsMastery("blade", () -> ada().hit(spawn(EntityType.COW), 100));
    assertGainsMastery(
        "bow", () -> Combat.land(Combat.shoot(ada().player()), spawn(EntityType.PIG), 100));
    assertGainsMastery(
        "shield", () -> Combat.strike(spawn(EntityType.ZOMBIE), ada().block(true).player(), 1));
  }

  @Test
  void wornArmourGainsMasteryFromKills() {
    for (int piece = 0; piece < 4; piece++) {
      equip(ARMOUR.get(piece) + "_epic_20", 1);
      ada().inventory().setItem(WORN.get(piece), ada().held());
    }
    ada().hold(null);
    IntStream.range(0, 24).forEach(turn -> ada().hit(spawn(EntityType.COW), 100));
    server.tick();
    WORN.forEach(slot -> assertHas(Items.lore(ada().inventory().getItem(slot)), "Mastery 2 / 100"));
  }

  @Test
  void masteryRaisesTheRankInTheLoreAndKeepsWhatOtherPluginsWrote() {
    equip("pickaxe_astronomical_200", 24);
    ItemStack pickaxe = ada().held();
    ItemMeta meta = pickaxe.getItemMeta();
    meta.lore(Stream.concat(meta.lore().stream(), Stream.of(Component.text("Soulbound"))).toList());
    pickaxe.setItemMeta(meta);
    ada().hold(pickaxe);
    assertHas(Items.lore(pickaxe), "Fracture ʀᴀɴᴋ 1");

    IntStream.range(0, 20 + 4 * 24).forEach(turn -> ada().dig(set(site(), "stone")));
    server.tick();
    List<String> lore = Items.lore(ada().held());
    List.of("Mastery 25 / 100", "Fracture ʀᴀɴᴋ 2", "25% to break", "Soulbound")
        .forEach(part -> assertHas(lore, part));
    assertFalse(lore.toString().contains("Magnet"));
    assertHas(ada().screen().messages(), "reached rank 2");
  }

  @Test
  void masteryStaysWithTheItemThroughALogoutAndPlacedBlocksGiveNone() {
    equip("pickaxe_rare_40", 1);
    ada().select(8).hold(new ItemStack(Material.STONE)).place(site());
    ada().select(0).dig(site());
    ada().dig(set(site().getRelative(1, 0, 0), "stone"));
    ada().quit();
    ada().join();
    assertHas(server.join("Bob").hold(ada().held()).run("skill list"), "mastery 1 (1 / 24)");
  }

  @Test
  void theLoreFollowsAContentChangeInTheInventoryAndOutOfAChest() {
    equip("pickaxe_rare_160", 1);
    ItemStack stored = ada().held();
    ada().select(3);
    server.write("content/skills.yml", "fracture: {ranks: {chance: [12.5, 25, 40, 55, 100]}}");
    server.consoleAwaiting("rampart reload");
    server.await(() -> !stored.equals(ada().inventory().getItem(0)));
    assertHas(Items.lore(ada().inventory().getItem(0)), "12.5% to break");

    ada().hold(stored);
    server.tick(2);
    assertHas(Items.lore(ada().held()), "12.5% to break");
  }

  @Test
  void anItemHasItsTiersDurabilityPlusATenthForEachRarityStep() {
    equip("pickaxe_rare_40", 1);
    assertEquals(720, ((Damageable) ada().held().getItemMeta()).getMaxDamage());
    assertEquals("Rare Pickaxe 40", Items.name(ada().held()));
  }

  @Test
  void aBrokenItemIsInertUntilItsScrapRepairsIt() {
    equip("blade_rare_40", 30);
    ItemStack whole = ada().held();
    leaveUses(1);
    IntStream.range(0, 3).forEach(turn -> ada().hit(spawn(EntityType.ZOMBIE), 5));
    server.tick(2);
    LivingEntity zombie = spawn(EntityType.ZOMBIE);
    ada().hit(zombie, 9);
    assertEquals(List.of(719, 19.0), List.of(wear(), zombie.getHealth()));
    assertHas(Items.lore(ada().held()), "Broken");

    server.console("rampart give Ada scrap_emerald");
    ada().player().setLevel(5);
    Menu anvil = ada().open(InventoryType.ANVIL).fill(ada().held(), ada().inventory().getItem(1));
    ada().hold(anvil.result());
    server.tick(2);
    assertEquals(719 - 150, wear());
    assertEquals(Items.lore(whole), Items.lore(ada().held()));
    assertEquals(
        whole.getItemMeta().getAttributeModifiers(),
        ada().held().getItemMeta().getAttributeModifiers());
  }

  @Test
  void aShieldThatBreaksWhileRaisedStopsBlocking() {
    equip("shield_rare_60", 1);
    leaveUses(1);
    LivingEntity zombie = spawn(EntityType.ZOMBIE);
    ada().block(true);
    IntStream.range(0, 2).forEach(turn -> Combat.strike(zombie, ada().player(), 4));
    assertEquals(16, ada().player().getHealth());
    assertEquals(Material.SHIELD, ada().held().getType());
  }

  @Test
  void aBrokenHoeTillsNothing() {
    equip("hoe_rare_40", 1);
    leaveUses(0);
    ada().rightClick(set(site(), "dirt"), BlockFace.UP);
    assertEquals(Material.DIRT, site().getType());
  }

  @Test
  void stuffShowsTheRankLineAndTheEffectOfTheTopRank() {
    ada().speak(Locale.FRANCE).run("stuff");
    assertEquals(12, ada().menu().names().size());
    press("Pioche");
    press("Astronomique");
    List<String> lore = Items.lore(ada().menu().item(ada().menu().find("Pioche 200")));
    assertHas(lore, "Fracture ʀᴀɴɢ 1 (ᴍᴀx 5)");
    assertHas(lore, "100 % de casser un minerai d'un coup");
    press("Légendaire");
    press("Galactique");
    assertEquals(0, ada().count(item -> true));
  }

  @Test
  void giveExplainsWhatIsWrongAndIsNotForPlayers() {
    assertHas(ada().run("skill give Ada pickaxe_rare_40"), "permission");
    assertHas(server.console("skill give Ada pickaxe_rare_41"), "no skill item");
    assertHas(server.console("skill give Ada <red>"), "“<red>”");
    assertHas(server.console("skill give Ada pickaxe_rare_40 101"), "from 1 to 100");
    assertHas(server.console("skill give Bob pickaxe_rare_40"), "not online");
    assertEquals(0, ada().count(item -> true));
    assertHas(server.console("skill give ada PICKAXE_Rare_40"), "Gave Rare Pickaxe 40 to Ada");
  }

  @Test
  void workTurnsUpItemsOfTheJobAndLevel() {
    server.write("content/skill-items.yml", "xp_per_find: 1");
    setLevel("farmer", 39);
    ada().dig(set(site(), "wheat[age=7]"));
    server.awaitRewards();
    assertEquals(1, ada().count(item -> Items.name(item).endsWith(" Hoe 20")));
  }

  @Test
  void brokenArmourLosesItsStatsUntilItIsRepaired() {
    equip("chestplate_epic_20", 1);
    Object whole = ada().held().getItemMeta().getAttributeModifiers();
    assertFalse(ada().held().getItemMeta().getAttributeModifiers().isEmpty());

    leaveUses(0);
    var left = ada().held().getItemMeta().getAttributeModifiers();
    assertEquals(0, left == null ? 0 : left.size());

    leaveUses(50);
    assertEquals(whole, ada().held().getItemMeta().getAttributeModifiers());
  }

  private void assertGainsMastery(String kind, Runnable work) {
    equip(kind + "_common_1", 1);
    IntStream.range(0, 23).forEach(turn -> work.run());
    server.tick();
    assertHas(Items.lore(ada().held()), "Mastery 1 / 100");
    work.run();
    server.tick();
    assertHas(Items.lore(ada().held()), "Mastery 2 / 100");
  }

  private void press(String name) {
    ada().menu().click(ada().menu().find(name));
    server.tick();
  }
}
