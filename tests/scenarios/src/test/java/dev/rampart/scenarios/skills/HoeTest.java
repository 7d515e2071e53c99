package dev.rampart.scenarios.skills;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rampart.driver.Items;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bukkit.GameMode;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.block.data.Ageable;
import org.bukkit.event.EventPriority;
import org.bukkit.event.block.BlockFertilizeEvent;
import org.bukkit.event.block.BlockPlaceEvent;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;

class HoeTest extends SkillScenario {
  private static final String BEST = "hoe_astronomical_200";

  @Test
  void fertileTouchHarvestsAndReplantsAtASeedEachAndSparesUnripeCrops() {
    equip("hoe_rare_40", 1);
    setLevel("farmer", 40);
    square(ground(), 2, "farmland");
    List<Block> field = square(site(), 2, "wheat[age=7]");
    Block unripe = set(site().getRelative(1, 0, 0), "wheat[age=3]");
    arm();
    ada().dig(site());
    settle();

    assertEquals(List.of(8L, 1L, 16L), Stream.of(0, 3, 7).map(age -> aged(field, age)).toList());
    assertEquals(
        List.of(8, 0, 8 * 3),
        List.of(ada().count(Material.WHEAT), ada().count(Material.WHEAT_SEEDS), xp("farmer")));
    assertFalse(ada().dig(unripe));
    assertEquals(
        "Fertile Touch spares young plants: use another tool to break this",
        ada().screen().actionBar());
  }

  @Test
  void fertileTouchReachesSevenBySevenAndReplantsWithAFullInventory() {
    equip(BEST, 100);
    fillInventory();
    square(ground(), 4, "farmland");
    List<Block> field = square(site(), 4, "carrots[age=7]");
    arm("Fertile Touch");
    ada().dig(site());
    settle();
    assertEquals(49, aged(field, 0));
    assertEquals(49, Items.count(server.drops(), Material.CARROT));
  }

  @Test
  void fertileTouchKeepsEachCropOnItsOwnSoilAndLeavesStems() {
    equip(BEST, 1);
    square(ground(), 1, "farmland");
    set(ground(), "soul_sand");
    set(site(), "nether_wart[age=3]");
    Block melon = set(site().getRelative(1, 0, 0), "melon");
    Block stem = set(site().getRelative(1, 0, 1), "melon_stem[age=7]");
    Block cocoa = set(site().getRelative(-1, 0, 0), "cocoa[age=2,facing=west]");
    set(site().getRelative(-2, 0, 0), "stripped_jungle_wood");
    arm("Fertile Touch");
    ada().dig(site());
    settle();

    assertEquals(
        List.of(Material.NETHER_WART, Material.AIR, Material.MELON_STEM, Material.COCOA),
        Stream.of(site(), melon, stem, cocoa).map(Block::getType).toList());
    assertEquals(2, aged(List.of(site(), cocoa), 0));
    assertTrue(cocoa.getBlockData().getAsString().contains("facing=west"));
  }

  @Test
  void aReplantingThatIsRefusedOrCutShortGivesItsSeedBack() {
    server.neighbours().cancel(BlockPlaceEvent.class, event -> true);
    equip("hoe_rare_40", 1);
    set(ground(), "farmland");
    arm();
    ada().dig(set(site(), "wheat[age=7]"));
    settle();
    assertEquals(List.of(), server.drops());
    int seeds = ada().count(Material.WHEAT_SEEDS);
    assertTrue(seeds > 0);
    fillInventory();
    ada().dig(set(site(), "wheat[age=7]"));
    settle();
    assertEquals(seeds, Items.count(server.drops(), Material.WHEAT_SEEDS));
    ada().dig(set(site(), "wheat[age=7]"));
    ada().quit();
    assertEquals(Material.AIR, site().getType());
    assertEquals(2 * seeds, Items.count(server.drops(), Material.WHEAT_SEEDS));
  }

  @Test
  void tillerTillsAllFiveGroundsUnderAirAndWearsForEach() {
    equip("hoe_rare_60", 1);
    List<Block> plot = square(ground(), 1, "grass_block");
    List<String> grounds = List.of("dirt", "coarse_dirt", "rooted_dirt", "podzol");
    IntStream.range(0, 4).forEach(index -> set(plot.get(index), grounds.get(index)));
    set(plot.get(5), "stone");
    set(plot.get(6).getRelative(BlockFace.UP), "stone");
    server.neighbours().claim(plot.get(7)::equals);
    arm("Tiller");
    ada().rightClick(ground(), BlockFace.UP);
    settle();

    assertEquals(6, count(plot, Material.FARMLAND));
    assertEquals(5, count(plot.subList(0, 5), Material.FARMLAND));
    assertEquals(6, wear());
  }

  @Test
  void planterSpendsOneSeedForEachPlantAndNoneInAClaim() {
    equip(BEST, 1);
    square(ground(), 2, "farmland");
    List<Block> field = square(site(), 2, "air");
    server.neighbours().claim(site().getRelative(1, 0, 0)::equals);
    ada().give(new ItemStack(Material.NETHER_WART, 2), new ItemStack(Material.WHEAT_SEEDS, 5));
    ada().give(new ItemStack(Material.POTATO, 10));
    arm("Planter");
    ada().rightClick(ground(), BlockFace.UP);
    settle();

    assertEquals(
        List.of(5L, 3L), List.of(count(field, Material.WHEAT), count(field, Material.POTATOES)));
    List<Material> seeds = List.of(Material.NETHER_WART, Material.WHEAT_SEEDS, Material.POTATO);
    assertEquals(List.of(2, 0, 7), seeds.stream().map(ada()::count).toList());
  }

  @Test
  void planterSaysOnceThatItHasNoSeeds() {
    server.write("config.yml", "skills: {messages: chat}");
    equip("hoe_rare_100", 1);
    square(ground(), 1, "farmland");
    choose();
    choose();
    arm();
    ada().screen().clear();
    ada().rightClick(ground(), BlockFace.UP);
    settle();
    assertEquals(
        List.of("You have no seeds that grow here: bring some that suit this soil"),
        ada().screen().messages());
  }

  @Test
  void fertiliserGrowsItsSquareForFreeAtMostOnceASecond() {
    equip(BEST, 75);
    Block later = site().getRelative(10, 0, 0);
    List<Block> field = square(site(), 3, "wheat[age=0]");
    List<Block> laterField = square(later, 3, "wheat[age=0]");
    arm("Fertiliser");
    ada().rightClick(site(), BlockFace.UP);
    server.tick(19);
    ada().rightClick(later, BlockFace.UP);
    settle();
    assertEquals(List.of(25L, 0L), List.of(aged(field, 7), aged(laterField, 7)));

    ada().rightClick(set(later.getRelative(BlockFace.DOWN), "farmland"), BlockFace.UP);
    settle();
    assertEquals(25, aged(laterField, 7));
  }

  @Test
  void fertiliserHeedsAClaimThatStrikesBlocksFromTheEventsList() {
    server
        .neighbours()
        .listen(
            BlockFertilizeEvent.class,
            EventPriority.LOW,
            event -> {
              if (event.getPlayer() != null) {
                event.getBlocks().removeIf(state -> state.getBlock().getX() > site().getX());
              }
            });
    equip(BEST, 1);
    List<Block> field = square(site(), 1, "wheat[age=0]");
    arm("Fertiliser");
    ada().rightClick(site(), BlockFace.UP);
    settle();
    assertEquals(List.of(6L, 3L), List.of(aged(field, 7), aged(field, 0)));
  }

  @Test
  void nothingIsPlantedInAdventureMode() {
    equip(BEST, 1);
    square(ground(), 1, "farmland");
    ada().give(new ItemStack(Material.POTATO, 10));
    arm("Planter");
    ada().player().setGameMode(GameMode.ADVENTURE);
    ada().rightClick(ground(), BlockFace.UP);
    settle();
    assertEquals(Material.AIR, site().getType());
    assertEquals(10, ada().count(Material.POTATO));
  }

  @Test
  void planterNeverSpendsOneOfOurMaterialsAsTheSeedThatItIsBuiltOn() {
    server.write("content/materials.yml", "materials: {raw_void: {base: pumpkin_seeds}}");
    equip(BEST, 1);
    set(ground(), "farmland");
    server.console("rampart give Ada raw_void");
    arm("Planter");
    ada().rightClick(ground(), BlockFace.UP);
    settle();
    assertEquals(Material.AIR, site().getType());
    assertEquals(1, ada().count(Material.PUMPKIN_SEEDS));
  }

  @Test
  void fertileHarvestDropsThreeBoneMealFromHalfOfRipeCropsAtRankFive() {
    equip(BEST, 100);
    arm("Fertile Harvest");
    IntStream.range(0, 30).forEach(turn -> ada().dig(set(site(), "wheat[age=6]")));
    assertEquals(0, ada().count(Material.BONE_MEAL));

    IntStream.range(0, 200).forEach(turn -> ada().dig(set(site(), "wheat[age=7]")));
    assertEquals(0, ada().count(Material.BONE_MEAL) % 3);
    assertEquals(100, ada().count(Material.BONE_MEAL) / 3.0, 25);
  }

  @Test
  void fertiliserRipensNetherWart() {
    equip(BEST, 1);
    List<Block> field = square(site(), 1, "nether_wart[age=0]");
    arm("Fertiliser");
    ada().rightClick(site(), BlockFace.UP);
    settle();
    assertEquals(9, aged(field, 3));
  }

  private Block ground() {
    return site().getRelative(BlockFace.DOWN);
  }

  private static long aged(List<Block> crops, int age) {
    return crops.stream()
        .filter(block -> block.getBlockData() instanceof Ageable crop && crop.getAge() == age)
        .count();
  }
}
