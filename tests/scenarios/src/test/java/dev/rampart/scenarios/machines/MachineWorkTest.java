package dev.rampart.scenarios.machines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.Items;
import dev.rampart.driver.Menu;
import java.util.Locale;
import java.util.Map;
import net.kyori.adventure.text.minimessage.MiniMessage;
import org.bukkit.Material;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;

/** Crafting a machine, and what it makes with which fuel, modules and levels. */
class MachineWorkTest extends Yard {
  @Test
  void craftedFoundrySmeltsOneIngotEveryTenSeconds() {
    Actor ada = smith("Ada");
    ada.join();
    ItemStack stone = stack(Material.COBBLESTONE, 1);
    ItemStack copper = stack(Material.COPPER_INGOT, 1);
    ItemStack furnace = stack(Material.FURNACE, 1);
    Menu table = ada.open(InventoryType.WORKBENCH);
    table.fill(stone, stone, stone, copper, furnace, copper, stone, stone, stone);
    table.numberKey(table.resultSlot(), 0);
    table.close();
    assertThat(ada.place(spot())).isTrue();

    Menu menu = load(ada, stack(Material.EMERALD, 3), stack(Material.COAL, 2));
    assertThat(menu.title()).isEqualTo("Foundry");
    server.tick(INGOT_TICKS / 2);
    assertThat(Items.name(menu.item(STATE))).matches("Working: (4[5-9]|50)%");
    server.tick(INGOT_TICKS / 2 - 1);
    menu.shiftClick(OUTPUT);
    assertThat(tally(ada.contents())).isEmpty();
    server.tick();
    menu.shiftClick(OUTPUT);
    assertThat(tally(ada.contents())).isEqualTo(Map.of("Emerald Ingot", 1));
    assertThat(menu.item(INPUT)).isEqualTo(stack(Material.EMERALD, 2));
    assertThat(menu.item(FUEL)).isEqualTo(stack(Material.COAL, 1));
  }

  @Test
  void crucibleAlloysNebuliteAndReturnsTheBucket() {
    Actor ada = placed("alloy_crucible");
    give(ada, "raw_nebulite", 1);
    give(ada, "enderite_ingot", 1);
    Menu menu = load(ada, stack(Material.LAVA_BUCKET, 1), stack(Material.COAL, 1));
    server.tick(600);
    menu.shiftClick(OUTPUT);
    menu.shiftClick(OUTPUT + 1);
    assertThat(tally(ada.contents())).isEqualTo(Map.of("Nebulite Ingot", 1, "bucket", 1));
  }

  @Test
  void modulesMakeMoreInLessTimeOnLessFuel() {
    Actor ada = placed("foundry");
    for (String kind : new String[] {"speed", "yield", "efficiency"}) {
      give(ada, "module_" + kind + "_5", 1);
    }
    Menu menu = load(ada, stack(Material.RAW_IRON, 64), stack(Material.OAK_PLANKS, 2));
    // 600 ticks of fuel last for five rounds of 120, and a quarter more comes out.
    server.tick(5 * 120 + REDRAW_TICKS);
    assertThat(menu.item(OUTPUT)).isEqualTo(stack(Material.IRON_INGOT, 6));
    assertThat(Items.name(menu.item(STATE))).isEqualTo("Out of fuel");
  }

  @Test
  void theMinerLevelOfWhoeverLastLoadedItOpensIngots() {
    Actor ada = placed("foundry");
    Actor bob = server.join("Bob");
    server.consoleAwaiting("job setlevel Bob miner 55");
    server.consoleAwaiting("job setlevel Bob hunter 90");
    bob.inventory().clear();
    Menu menu = load(bob, stack(Material.DIAMOND, 9));
    load(ada, stack(Material.COAL, 1)).close();
    server.tick(INGOT_TICKS + REDRAW_TICKS);
    assertThat(Items.name(menu.item(STATE))).isEqualTo("Needs Miner level 56");
    assertThat(menu.item(OUTPUT)).isNull();

    load(ada, stack(Material.DIAMOND, 1));
    ada.quit();
    menu.click(INPUT, ClickType.RIGHT);
    server.tick(INGOT_TICKS + REDRAW_TICKS);
    assertThat(Items.name(menu.item(OUTPUT))).isEqualTo("Cut Diamond");
  }

  @Test
  void itFollowsTheLevelsThatItsLoaderGainsWhileAway() {
    Actor ada = placed("foundry");
    Actor bob = server.join("Bob");
    load(bob, stack(Material.DIAMOND, 1), stack(Material.COAL, 1));
    bob.quit();
    server.consoleAwaiting("job setlevel Bob miner 56");
    server.restart();
    spot().getChunk();
    server.await(() -> server.console("rampart status").toString().contains("1 working"));
    server.tick(INGOT_TICKS);
    ada.join();
    assertThat(Items.name(open(ada).item(OUTPUT))).isEqualTo("Cut Diamond");
  }

  @Test
  void hunterWhoNeverMinedMakesEmeraldScrapFromEmeralds() {
    Actor ada = server.join("Ada");
    place(ada, "scrap_foundry");
    server.consoleAwaiting("job setlevel Ada hunter 40");
    Menu menu = load(ada, stack(Material.EMERALD, 1), stack(Material.COAL, 1));
    server.tick(INGOT_TICKS + REDRAW_TICKS);
    assertThat(Items.name(menu.item(OUTPUT))).isEqualTo("Emerald Scrap");
  }

  @Test
  void anyJobOpensScrap() {
    Actor ada = server.join("Ada");
    place(ada, "scrap_foundry");
    Menu menu = load(ada, stack(Material.IRON_INGOT, 1), stack(Material.COAL, 1));
    assertThat(Items.name(menu.item(STATE))).isEqualTo("Needs level 32 in any job");
    server.consoleAwaiting("job setlevel Ada fisher 32");
    server.tick(INGOT_TICKS + 2 * REDRAW_TICKS);
    assertThat(Items.name(menu.item(OUTPUT))).isEqualTo("Iron Scrap");
  }

  @Test
  void eachViewerReadsTheirOwnLanguage() {
    Actor ada = placed("foundry");
    Actor zoe = server.join("Zoe").speak(Locale.FRANCE);
    assertThat(Items.name(open(ada).item(STATE))).isEqualTo("Waiting for ingredients");
    assertThat(Items.name(open(zoe).item(STATE))).isEqualTo("En attente d'ingrédients");
  }

  @Test
  void bookNamesBlocksAndItemsByKeysThatTheClientHas() {
    Menu menu = open(placed("foundry"));
    assertThat(menu.item(menu.find("Recipes")).getItemMeta().lore())
        .map(MiniMessage.miniMessage()::serialize)
        .anyMatch(line -> line.contains("block.minecraft.ancient_debris"))
        .anyMatch(line -> line.contains("item.minecraft.raw_iron"));
  }

  @Test
  void outsideTheAllowedWorldsMachinesCanOnlyBeTakenBack() {
    Actor ada = placed("foundry");
    load(ada, stack(Material.COAL, 5));
    server.write("config.yml", "machines: {allowed_worlds: [workshop]}");
    server.console("rampart reload");
    server.await(() -> !ada.menu().isOpen());
    assertThat(open(ada).isOpen()).isFalse();
    assertThat(ada.screen().messages().getLast()).isEqualTo("Machines do not work in this world.");
    assertThat(ada.screen().actionBar()).startsWith("Break it to take it");
    ada.dig(spot());
    assertThat(tally(server.drops())).isEqualTo(Map.of("Foundry", 1, "coal", 5));
    give(ada, "foundry", 1);
    assertThat(ada.place(spot())).isFalse();
    assertThat(ada.screen().messages())
        .contains("Machines do not work in this world. Place it in another.");
    assertThat(tally(ada.contents())).isEqualTo(Map.of("Foundry", 1));
  }

  @Test
  void recipeForAnItemThatDoesNotExistTakesNothing() {
    server.write(
        "content/machines.yml",
        "machines: {foundry: {recipes: {glas: {inputs: {sand: 1}, seconds: 1, tier: wooden}}}}");
    Actor ada = placed("foundry");
    load(ada, stack(Material.SAND, 4));
    assertThat(ada.count(Material.SAND)).isEqualTo(4);
    assertThat(server.log().warnings().toString()).contains("`glas` is no item");
  }
}
