package dev.rampart.scenarios.equipment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.Items;
import dev.rampart.driver.LookUps;
import dev.rampart.driver.Menu;
import dev.rampart.driver.game.Machinery;
import dev.rampart.scenarios.defence.Board;
import java.util.List;
import org.bukkit.GameMode;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;

/** What a new player reads: the introduction, goals, level-ups, refusals and skill items. */
class FirstHourTest extends EquipmentScenario {
  private static final String TITLE = "Equipment on this server";

  @Test
  void aNewPlayerIsToldOnceAndAlwaysHasAGoal() {
    start();
    server.tick(101);
    assertThat(chat())
        .containsOnlyOnce(TITLE)
        .contains("from Wood to Nebulite", "with scrap", "Next goal: Miner level 8, in 630 XP");
    assertThat(chat()).contains("you have reached level 3").doesNotContain("Next, at level");
    assertThat(alice.run("job next").getLast())
        .endsWith("skill items (Shield, Helmet, Chestplate)");
    List<String> pay = alice.run("job info miner");
    assertThat(pay).as("a title, and a line for each of nine sums").hasSize(10);
    assertThat(pay.get(1)).contains("stone, ", "deepslate, ").endsWith(" +1 XP");
    assertThat(pay.getLast()).contains("ancient_debris").endsWith(" +120 XP");
    assertThat(placeholder("job_goal")).isEqualTo("Miner 8: Stone Pickaxe and 1 more");
    assertThat(placeholder("job_adventurer_next_level")).isEqualTo("20");
    alice.run("job");
    assertThat(Items.lore(alice.menu().item(alice.menu().find("Miner"))))
        .containsSequence("★ Next goal: level 8, in 630 XP", "• Stone Pickaxe", "• Stone Shovel");
    alice.menu().close();
    assertThat(alice.run("job next miner").get(1))
        .startsWith("Miner level 16 opens Copper Pickaxe")
        .contains("Copper Scrap (Scrap Foundry)");

    server.consoleAwaiting("job setxp Alice lumberjack 629");
    assertThat(alice.run("job next").getFirst())
        .isEqualTo("Next goal: Lumberjack level 8, in 1 XP. It opens Stone Axe.");
    alice.dig(server.set(3, 64, 3, "oak_log"));
    assertThat(chat()).contains("Now open: Stone Axe.", "Next, at level 16: Copper Axe");
    assertThat(placeholder("job_lumberjack_next_level")).isEqualTo("16");

    server.restart();
    alice.join();
    alice.screen().clear();
    server.tick(101);
    assertThat(chat()).doesNotContain(TITLE);
    assertThat(alice.run("gear guide")).contains(TITLE);
  }

  @Test
  void theIntroductionAndTheGoalsFollowTheSettingsAndTheContent() {
    server.write("content/tiers.yml", "stone: {level: 3}");
    start("equipment: {vanilla_recipes: true}", "jobs: {joined_max: 2}");
    server.tick(101);
    assertThat(chat()).contains("Vanilla recipes work as ever", "Next goal: join a job");
    assertThat(placeholder("job_goal")).isEqualTo("Join a job: /job");
    alice.run("job join farmer");
    assertThat(placeholder("job_goal")).isEqualTo("Farmer 3: Stone Hoe");

    reload("modules: {jobs: {enabled: false}}");
    assertThat(String.join("\n", alice.run("gear guide")))
        .contains("All are open")
        .doesNotContain("/job");

    reload("equipment: {introduction: false}", "modules: {equipment: {enabled: false}}");
    assertThat(placeholder("job_farmer_next")).isEqualTo("a skill item (Hoe)");
    Actor bob = server.join("Bob");
    server.tick(101);
    assertThat(bob.screen().messages()).noneMatch(line -> line.contains("Work raises"));
  }

  @Test
  void theIntroductionWaitsForEquipmentForSurvivalModeAndForTheEndOfAGame() {
    Board.writeYard(server, 100, "wave=1:entityType=ZOMBIE:amount=1:health=1");
    start("modules: {equipment: {enabled: false}}");
    server.tick(101);
    assertThat(chat()).containsOnlyOnce("Work raises").doesNotContain(TITLE);

    alice.player().setGameMode(GameMode.CREATIVE);
    reload("");
    Board board = Board.join(server, alice, "yard");
    alice.player().setGameMode(GameMode.SURVIVAL);
    server.tick(101);
    assertThat(Board.isInArena(alice)).isTrue();
    alice.player().setGameMode(GameMode.CREATIVE);
    board.quit();
    server.tick(101);
    assertThat(chat()).doesNotContain(TITLE);

    alice.player().setGameMode(GameMode.SURVIVAL);
    server.tick(101);
    assertThat(chat()).containsOnlyOnce(TITLE);
  }

  @Test
  void theRecipeBookAnArtisanAndAWorldWithoutEquipmentSayWhatToDo() {
    server.write(
        "content/artisans.yml",
        """
        baker: {profession: farmer, trades: [{item: bread, price: {tier_material: 1}}]}
        cutler: {profession: mason, trades: [{item: sword_iron, price: {tier_material: 1}}]}
        """);
    start();
    assertThat(server.log().lines())
        .anyMatch(it -> it.contains("baker.trades[0]") && it.contains("`bread` is not offered"));
    for (String artisan : List.of("baker", "cutler")) {
      server.console("gear artisan place " + artisan + " Alice");
      alice.rightClick(server.entities().getLast());
      server.tick();
    }
    alice.menu().chooseRecipe("rampart:pickaxe_wooden", false);
    level("miner", 40);
    alice.open(InventoryType.WORKBENCH).chooseRecipe("rampart:pickaxe_emerald", false);
    reload("modules: {equipment: {disabled_worlds: [world]}}");
    table("XXX/.S./.S.", "XS", item("emerald_ingot", 2), stack(Material.STICK, 1));
    server.tick(41);

    assertThat(chat())
        .contains(
            "no offers at any level. Tell an admin.",
            "nothing for your level yet. Iron Sword needs Hunter level 32",
            "Wooden Pickaxe does not fit this grid. Use a crafting table.",
            "you still need 6 × Emerald Ingot, 2 × stick. Where to get Emerald Ingot: Foundry",
            "cannot be crafted in this world. Craft them in another.");
  }

  @Test
  void everyRefusalSaysWhyAndWhatToDo() {
    start();
    server.tick(101);
    pickaxeOf(Material.COBBLESTONE);
    assertThat(lastMessage()).contains("needs Miner level 8", "/job info miner");
    pickaxeOf(Material.DIAMOND);
    assertThat(lastMessage())
        .contains(
            "6 × Cut Diamond (2 in each cell)", "Miner level 56", "Foundry, from 1 × diamond");
    pickaxeOf(Material.RAW_IRON);
    assertThat(lastMessage()).startsWith("This recipe takes iron ingot, not raw iron.");
    pickaxeOf(Material.PRISMARINE_SHARD);
    assertThat(lastMessage())
        .contains("takes Emerald Ingot, not prismarine", "Where to get Emerald");

    anvil(worn("axe_stone", 9), stack(Material.COBBLESTONE, 1));
    assertThat(lastMessage()).contains("Only Stone Scrap", "Monsters: 1%; Loot chests");
    anvil(worn("axe_iron", 9), stack(Material.IRON_INGOT, 1));
    assertThat(lastMessage()).contains("Scrap Foundry, from 1 × iron ingot (level 32 in any job)");
    anvil(item("axe_stone"), item("scrap_stone"));
    assertThat(lastMessage()).contains("needs no repair");
    anvil(item("scrap_stone"), worn("axe_stone", 9));
    assertThat(lastMessage()).contains("equipment on the left");
    anvil(stack(Material.STONE_AXE, 1), item("scrap_stone"));
    assertThat(lastMessage()).contains("only for tiered equipment");
    alice.open(InventoryType.GRINDSTONE).fill(worn("axe_stone", 9), worn("axe_stone", 9));
    assertThat(lastMessage()).contains("does not merge", "It takes Stone Scrap");
    alice.menu().close();

    ItemStack[] sword =
        cells("X../X../S..", "XS", stack(Material.OAK_PLANKS, 1), stack(Material.STICK, 1));
    assertThat(Machinery.runCrafter(server.block(2, 64, 0), sword)).isNull();
    assertThat(lastMessage()).contains("cannot make Wooden Sword", "Use a crafting table");
    Machinery.smelt(server.block(0, 64, 2), stack(Material.RAW_IRON, 1), item("axe_wooden"));
    assertThat(lastMessage()).startsWith("Wooden Axe is not burnt");

    alice.inventory().clear();
    Block spot = server.block(2, 64, 2);
    alice.hold(item("foundry")).place(spot);
    alice.hold(stack(Material.DIRT, 1)).rightClick(spot, BlockFace.UP);
    Menu foundry = alice.menu();
    foundry.shiftClick(foundry.slotOf(0));
    assertThat(lastMessage()).contains("no use for that", "raw copper, raw iron");
    foundry.numberKey(31, 0);
    assertThat(lastMessage()).contains("does not burn", "coal");
  }

  @Test
  void aFirstSkillItemExplainsItself() {
    start();
    server.tick(101);
    hold("pickaxe_rare_20");
    String why = "No skill yet: at this rarity, they start on items of level 40.";
    assertThat(Items.lore(alice.held())).contains(why);
    hold("axe_rare_20");
    assertThat(chat()).containsOnlyOnce(why);

    hold("pickaxe_rare_40");
    assertThat(lastMessage())
        .contains("To arm Mining Frenzy, hold the item, sneak and right click", "needs level 40");
    alice.screen().clear();
    for (int attempt = 0; attempt < 2; attempt++) {
      alice.sneak(true).rightClick();
      server.tick();
    }
    assertThat(chat()).containsOnlyOnce("You are level 1").contains("/job info miner");

    alice.hold(worn("pickaxe_rare_40", 719));
    assertThat(alice.dig(server.set(3, 64, 3, "stone"))).isFalse();
    assertThat(lastMessage()).contains("is broken", "It takes Emerald Scrap", "Scrap Foundry");
  }

  private void pickaxeOf(Material head) {
    Menu table = table("XXX/.S./.S.", "XS", stack(head, 1), stack(Material.STICK, 1));
    server.tick(41);
    assertThat(table.result()).isNull();
  }

  private void hold(String id) {
    alice.hold(item(id));
    server.tick(2);
  }

  private String chat() {
    return String.join("\n", alice.screen().messages());
  }

  private String placeholder(String key) {
    return new LookUps(server).placeholder(alice, key);
  }
}
