package dev.rampart.scenarios.skills;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rampart.driver.game.Mining;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.bukkit.Material;
import org.bukkit.attribute.Attribute;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.block.Container;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.entity.EntityType;
import org.bukkit.event.EventPriority;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.event.entity.PlayerDeathEvent;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;

class PickaxeTest extends SkillScenario {
  private static final String BEST = "pickaxe_astronomical_200";

  @Test
  void frenzySetsTheTimeOfEachRankWhateverTheBlock() {
    List<Integer> masteries = List.of(1, 25, 50, 75, 100);
    // A block that breaks at once takes the tick of the click.
    List<Integer> ticks = List.of(6, 5, 4, 3, 0);
    for (int rank = 0; rank < 5; rank++) {
      equip(BEST, masteries.get(rank));
      arm("Mining Frenzy");
      for (String block : List.of("cobbled_deepslate", "deepslate", "obsidian", "obsidian")) {
        assertEquals(ticks.get(rank), ada().dig(set(site(), block), BlockFace.UP), block);
      }
      skip(360);
    }
  }

  @Test
  void frenzyKeepsItsTimeThroughOneKindOfBlockAndTakesUpEachNewRank() {
    equip(BEST, 1);
    arm("Mining Frenzy");
    for (int count = 0; count < 3; count++) {
      assertEquals(6, ada().dig(set(site(), "obsidian"), BlockFace.UP));
    }
    skip(360);
    assertTrue(ada().dig(set(site(), "obsidian"), BlockFace.UP) > 6);
    equip(BEST, 75);
    arm("Mining Frenzy");
    assertEquals(3, ada().dig(set(site(), "obsidian"), BlockFace.UP));
  }

  @Test
  void frenzyStopsAndResumesWithTheJobThroughOneKindOfBlock() {
    equip(BEST, 1);
    int unaided = ada().dig(set(site(), "obsidian"), BlockFace.UP);
    arm("Mining Frenzy");
    assertEquals(6, ada().dig(set(site(), "obsidian"), BlockFace.UP));

    ada().run("job leave miner");
    ada().dig(set(site(), "obsidian"));
    assertEquals(unaided, ada().dig(set(site(), "obsidian"), BlockFace.UP));

    ada().run("job join miner");
    assertEquals(6, ada().dig(set(site(), "obsidian"), BlockFace.UP));
  }

  @Test
  void frenzyNeverSlowsAndLeavesOtherBlocksAlone() {
    equip(BEST, 1);
    int netherrack = ada().dig(set(site(), "netherrack"), BlockFace.UP);
    int log = ada().dig(set(site(), "oak_log"), BlockFace.UP);
    arm("Mining Frenzy");
    assertEquals(netherrack, ada().dig(set(site(), "netherrack"), BlockFace.UP));
    ada().dig(set(site(), "obsidian"));
    assertEquals(log, ada().dig(set(site(), "oak_log"), BlockFace.UP));
    assertFalse(ada().dig(set(site(), "bedrock")));
  }

  @Test
  void frenzyIsNeverOnTheItemAndEndsWithItsTimeAnItemSwapOrDeath() {
    equip("pickaxe_rare_40", 100);
    ItemStack pickaxe = ada().held();
    List<Runnable> endings =
        List.of(() -> skip(60), () -> ada().select(1), this::stash, () -> ada().die());
    for (Runnable ending : endings) {
      ada().select(0).hold(pickaxe);
      skip(120);
      var modifiers = ada().held().getItemMeta().getAttributeModifiers();
      arm();
      ada().dig(set(site(), "deepslate"));
      assertTrue(breakSpeed() > 1);
      assertEquals(modifiers, ada().held().getItemMeta().getAttributeModifiers());
      assertEquals(Map.of(), ada().held().getEnchantments());
      ending.run();
      server.tick();
      assertEquals(1, breakSpeed());
    }
  }

  @Test
  void smeltingSmeltsWhatOresDropUnlessThePickaxeHasSilkTouch() {
    equip(BEST, 1);
    arm("Smelting");
    Stream.of("iron_ore", "deepslate_gold_ore", "copper_ore", "ancient_debris", "coal_ore", "stone")
        .forEach(block -> ada().dig(set(site(), block)));
    List<Material> drops =
        List.of(
            Material.IRON_INGOT,
            Material.GOLD_INGOT,
            Material.COPPER_INGOT,
            Material.NETHERITE_SCRAP,
            Material.COAL,
            Material.COBBLESTONE);
    assertEquals(List.of(1, 1, 2, 1, 1, 1), drops.stream().map(ada()::count).toList());

    ada().inventory().getItemInMainHand().addUnsafeEnchantment(Enchantment.SILK_TOUCH, 1);
    ada().dig(set(site(), "ancient_debris"));
    assertEquals(1, ada().count(Material.ANCIENT_DEBRIS));
  }

  @Test
  void smeltingGivesAnIngotForNetherGoldOre() {
    equip(BEST, 1);
    arm("Smelting");
    ada().dig(set(site(), "nether_gold_ore"));
    assertEquals(1, ada().count(Material.GOLD_INGOT));
    assertEquals(0, ada().count(Material.GOLD_NUGGET));
  }

  @Test
  void smeltingAlsoSmeltsWhatFortuneAdds() {
    equip(BEST, 1);
    ada().inventory().getItemInMainHand().addUnsafeEnchantment(Enchantment.FORTUNE, 3);
    arm("Smelting");
    square(site(), 2, "iron_ore").forEach(ada()::dig);
    assertTrue(ada().count(Material.IRON_INGOT) > 25);
    assertEquals(0, ada().count(Material.RAW_IRON));
  }

  @Test
  void smeltingLeavesTheContentsOfAContainerAsTheyAre() {
    equip(BEST, 1);
    arm("Smelting");
    for (String container : List.of("chest", "shulker_box")) {
      ada().dig(stocked(site(), container));
    }
    assertEquals(10, ada().count(Material.RAW_IRON));
    assertEquals(0, ada().count(Material.IRON_INGOT));
    assertEquals(List.of(), server.drops());
  }

  @Test
  void hammerMinesNineBlocksAcrossTheFaceWithEventsXpMasteryAndWear() {
    List<BlockBreakEvent> logged = server.neighbours().record(BlockBreakEvent.class);
    equip("pickaxe_rare_120", 1);
    setLevel("miner", 120);
    Block middle = site().getRelative(0, 3, 0);
    List<Block> rock = fill(middle.getRelative(-2, -2, -2), middle.getRelative(2, 2, 2), "stone");
    arm("Hammer");
    ada().dig(middle, BlockFace.NORTH);
    settle();

    assertEquals(9, count(rock, Material.AIR));
    assertTrue(logged.stream().allMatch(event -> event.getBlock().getZ() == middle.getZ()));
    assertEquals(
        List.of(9, 9, 9, 9),
        List.of(logged.size(), ada().count(Material.COBBLESTONE), xp("miner"), wear()));
    assertHas(ada().run("skill list"), "mastery 1 (9 / 24)");
  }

  @Test
  void hammerTakesOresHoweverHardAndSkipsContainersLiquidsAndBedrock() {
    equip(BEST, 1);
    List<Block> floor = square(site(), 1, "stone");
    set(floor.get(5), "deepslate_diamond_ore");
    set(floor.get(6), "iron_ore");
    set(floor.get(7), "water");
    set(floor.get(8), "lava");
    Block chest = stocked(floor.get(0), "chest");
    Block box = stocked(floor.get(1), "shulker_box");
    set(floor.get(2), "obsidian");
    set(floor.get(3), "bedrock");
    arm("Hammer");
    ada().dig(site());
    settle();

    assertEquals(4, count(floor, Material.AIR));
    List.of(Material.OBSIDIAN, Material.DIAMOND, Material.RAW_IRON)
        .forEach(drop -> assertEquals(1, ada().count(drop), drop.name()));
    for (Block container : List.of(chest, box)) {
      assertEquals(5, ((Container) container.getState()).getInventory().getItem(0).getAmount());
    }
  }

  @Test
  void hammerReplantsNoCropThatItBreaks() {
    equip(BEST, 1);
    Block crop = set(site().getRelative(1, 0, 0), "wheat[age=7]");
    set(crop.getRelative(BlockFace.DOWN), "farmland");
    arm("Hammer");
    ada().dig(set(site(), "stone"));
    settle();
    assertEquals(Material.AIR, crop.getType());
    assertEquals(1, ada().count(Material.WHEAT_SEEDS));
  }

  @Test
  void hammerStopsWhenThePickaxeLeavesTheHand() {
    equip(BEST, 1);
    List<Block> floor = square(site(), 1, "stone");
    arm("Hammer");
    ada().dig(site());
    ada().select(5);
    settle();
    assertEquals(1, count(floor, Material.AIR));
  }

  @Test
  void fractureBreaksAQuarterOfOresAtOnceAtRankTwoAndRollsOnceForEach() {
    equip(BEST, 25);
    int atOnce = 0;
    for (Block ore : square(site(), 10, "iron_ore")) {
      int first = Mining.start(ada().player(), ore, BlockFace.UP);
      assertEquals(first, Mining.start(ada().player(), ore, BlockFace.UP));
      atOnce += first == 0 ? 1 : 0;
    }
    assertEquals(441 / 4.0, atOnce, 35);

    equip(BEST, 100);
    assertEquals(0, ada().dig(set(site(), "ancient_debris"), BlockFace.UP));
    assertTrue(ada().dig(set(site(), "deepslate"), BlockFace.UP) > 0);
  }

  @Test
  void magnetNeedsNoJobAndDropsTheOverflowInPlace() {
    ada().run("job leave miner");
    server.console("skill give Ada pickaxe_common_200");
    ada().dig(set(site(), "iron_ore"));
    assertEquals(1, ada().count(Material.RAW_IRON));
    assertEquals(List.of(), server.drops());

    fillInventory();
    ada().dig(set(site(), "coal_ore"));
    assertEquals(List.of(new ItemStack(Material.COAL)), server.drops());
    assertEquals(site(), server.entities().getFirst().getLocation().getBlock());
  }

  @Test
  void magnetCollectsAMachineAndWhatItHolds() {
    equip(BEST, 1);
    server.console("rampart give Ada foundry");
    ada().select(1).place(site());
    ada().give(new ItemStack(Material.COAL, 7)).rightClick(site(), BlockFace.UP);
    ada().menu().shiftClick(ada().menu().slotOf(1));
    ada().menu().close();
    assertEquals(0, ada().count(Material.COAL));
    ada().select(0).dig(site());

    assertEquals(List.of(), server.drops());
    assertEquals(
        List.of(7, 1), List.of(ada().count(Material.COAL), ada().count(Material.SMITHING_TABLE)));
  }

  @Test
  void anUnbrokenShieldInTheOffHandHasMagnetForWhateverTheMainHandDoes() {
    equip("shield_common_1", 1);
    ada().swapHands();
    server.tick();
    ada().hold(new ItemStack(Material.IRON_PICKAXE)).dig(set(site(), "stone"));
    ada().hit(spawn(EntityType.PIG), 100);
    assertEquals(
        List.of(1, 1), List.of(ada().count(Material.COBBLESTONE), ada().count(Material.PORKCHOP)));

    ada().swapHands();
    leaveUses(0);
    ada().swapHands();
    server.tick();
    ada().dig(set(site(), "stone"));
    assertEquals(List.of(new ItemStack(Material.COBBLESTONE)), server.drops());
  }

  @Test
  void aRunningSkillKeepsItsDurationThroughAChangeOfContentAndALogout() {
    equip(BEST, 100);
    arm("Smelting");
    server.write("content/skills.yml", "smelting: {ranks: {seconds: [1, 1, 1, 1, 1]}}");
    reload();
    ada().quit();
    ada().join();
    skip(200);
    ada().dig(set(site(), "iron_ore"));
    assertEquals(1, ada().count(Material.IRON_INGOT));
  }

  @Test
  void magnetStillWorksAfterADeathThatAnotherPluginCancelled() {
    server
        .neighbours()
        .listen(PlayerDeathEvent.class, EventPriority.HIGHEST, death -> death.setCancelled(true));
    equip("pickaxe_common_1", 1);
    ada().die();
    server.tick();
    ada().dig(set(site(), "stone"));
    assertEquals(1, ada().count(Material.COBBLESTONE));
  }

  @Test
  void aGalacticShovelHasOnlyMagnetAndAVanillaToolHasNothing() {
    equip("shovel_galactic", 1);
    assertEquals("No active skill on this item", arm());
    ada().dig(set(site(), "sand"));
    assertEquals(1, ada().count(Material.SAND));

    ada().hold(new ItemStack(Material.DIAMOND_PICKAXE));
    assertEquals("", arm());
    ada().dig(set(site(), "stone"));
    assertEquals(List.of(new ItemStack(Material.COBBLESTONE)), server.drops());
  }

  @Test
  void hammerSparesTheBlocksThatMachinesAreBuiltOn() {
    equip(BEST, 1);
    List<Block> floor = square(site(), 1, "deepslate");
    set(floor.get(0), "smithing_table");
    set(floor.get(1), "grindstone");
    arm("Hammer");
    ada().dig(site(), BlockFace.UP);
    settle();
    assertEquals(7, count(floor, Material.AIR));
  }

  @Test
  void hammerStopsAtTheSpawnsProtection() {
    equip(BEST, 1);
    server.join("Admin").op();
    server.bukkit().setSpawnRadius(site().getX() - 1);
    List<Block> floor = square(site(), 1, "deepslate");
    arm("Hammer");
    ada().dig(site(), BlockFace.UP);
    settle();
    assertEquals(Material.DEEPSLATE, site().getRelative(-1, 0, -1).getType());
    assertEquals(8, count(floor, Material.AIR));
  }

  /** As another plugin would, with no click. */
  private void stash() {
    ada().player().getEnderChest().addItem(ada().held());
    ada().hold(null);
  }

  private double breakSpeed() {
    return ada().player().getAttribute(Attribute.BLOCK_BREAK_SPEED).getValue();
  }

  private Block stocked(Block block, String container) {
    set(block, container);
    ((Container) block.getState()).getInventory().setItem(0, new ItemStack(Material.RAW_IRON, 5));
    return block;
  }
}
