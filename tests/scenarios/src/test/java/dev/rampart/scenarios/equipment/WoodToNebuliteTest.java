package dev.rampart.scenarios.equipment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Items;
import dev.rampart.driver.Menu;
import dev.rampart.driver.game.Machinery;
import dev.rampart.driver.game.Stacks;
import dev.rampart.driver.game.Wear;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.entity.Entity;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;

/**
 * A player with the default config and no admin mines their way to a nebulite pickaxe. Every level
 * is earned, and every item comes from a block, a recipe or a machine, bar three plain vanilla
 * goods: a cauldron, a blast furnace and buckets of lava.
 */
class WoodToNebuliteTest extends EquipmentScenario {
  private record Step(String name, int level, String material, int units, String richestOre) {}

  private static final List<Step> STEPS =
      List.of(
          new Step("Wooden", 1, "oak_planks", 1, "coal_ore"),
          new Step("Stone", 8, "cobblestone", 1, "lapis_ore"),
          new Step("Copper", 16, "copper_ingot", 1, "lapis_ore"),
          new Step("Amethyst", 24, "amethyst_shard", 1, "emerald_ore"),
          new Step("Iron", 32, "iron_ingot", 2, "emerald_ore"),
          new Step("Emerald", 40, "Emerald Ingot", 2, "emerald_ore"),
          new Step("Golden", 48, "gold_ingot", 2, "emerald_ore"),
          new Step("Diamond", 56, "Cut Diamond", 2, "emerald_ore"),
          new Step("Netherite", 67, "netherite_ingot", 3, "ancient_debris"),
          new Step("Void", 75, "Void Ingot", 3, "ancient_debris"),
          new Step("Astrite", 85, "Astrite Ingot", 3, "ancient_debris"),
          new Step("Nebulite", 95, "Nebulite Ingot", 3, "ancient_debris"));

  private static final Map<String, String> MINED =
      Map.ofEntries(
          Map.entry("oak_log", "oak_log"),
          Map.entry("cobblestone", "stone"),
          Map.entry("coal", "coal_ore"),
          Map.entry("raw_copper", "copper_ore"),
          Map.entry("amethyst_shard", "amethyst_cluster"),
          Map.entry("raw_iron", "iron_ore"),
          Map.entry("emerald", "emerald_ore"),
          Map.entry("raw_gold", "gold_ore"),
          Map.entry("diamond", "diamond_ore"),
          Map.entry("obsidian", "obsidian"),
          Map.entry("ancient_debris", "ancient_debris"),
          Map.entry("Raw Void", "end_stone"),
          Map.entry("Raw Astrite", "end_stone"),
          Map.entry("Raw Nebulite", "end_stone"));
  private static final Map<String, String> FURNACE =
      Map.of("copper_ingot", "raw_copper", "iron_ingot", "raw_iron", "gold_ingot", "raw_gold");
  private static final Map<String, String> FOUNDRY =
      Map.of(
          "Emerald Ingot",
          "emerald",
          "Cut Diamond",
          "diamond",
          "netherite_scrap",
          "ancient_debris",
          "Void Ingot",
          "Raw Void",
          "Astrite Ingot",
          "Raw Astrite");

  private static final int SPARE_USES = 30;
  private static final int ATTEMPTS_MAX = 20_000;

  /** What the player has put by, by name. */
  private final Map<String, ItemStack> samples = new HashMap<>();

  private final Map<String, Integer> amounts = new HashMap<>();
  private final Map<String, Block> machines = new HashMap<>();
  private int blocksMined;

  @Test
  void everyTierCanBeReachedFromTheOneBefore() {
    alice = server.join("Alice");
    Step held = null;
    for (Step step : STEPS) {
      while (held != null && !isOpen(step)) {
        if (Wear.usesLeft(alice.held()) < SPARE_USES) {
          craftPickaxe(held);
        }
        mine(held.richestOre());
      }
      craftPickaxe(step);
      assertThat(Items.name(alice.held())).isEqualTo(step.name() + " Pickaxe");
      held = step;
    }
    assertThat(Wear.maximum(alice.held())).isEqualTo(4200);
  }

  private boolean isOpen(Step step) {
    Pattern level = Pattern.compile("Miner\\D+(\\d+)");
    Matcher found = level.matcher(String.join("\n", alice.run("/job info miner")));
    alice.screen().clear();
    assertThat(found.find()).isTrue();
    return Integer.parseInt(found.group(1)) >= step.level();
  }

  private void craftPickaxe(Step step) {
    craft("XXX/.S./.S.", "XS", step.units(), step.material(), "stick");
    alice.hold(take(step.name() + " Pickaxe", 1));
  }

  /** Takes from what is put by, after making or finding whatever is short. */
  private ItemStack take(String name, int amount) {
    for (int attempt = 0; amounts.getOrDefault(name, 0) < amount; attempt++) {
      assertThat(attempt).as("attempts to get " + name).isLessThan(ATTEMPTS_MAX);
      produce(name, amount - amounts.getOrDefault(name, 0));
    }
    amounts.merge(name, -amount, Integer::sum);
    return Stacks.withAmount(samples.get(name), amount);
  }

  private void produce(String name, int wanted) {
    switch (name) {
      case String mined when MINED.containsKey(mined) -> mine(MINED.get(mined));
      case String ingot when FURNACE.containsKey(ingot) -> {
        Block furnace = server.set(-2, 64, 0, "furnace");
        putBy(Machinery.smelt(furnace, take(FURNACE.get(ingot), 1), take("coal", 1)));
      }
      case String ingot when FOUNDRY.containsKey(ingot) ->
          run("Foundry", ingot, take(FOUNDRY.get(ingot), wanted));
      case "Nebulite Ingot" ->
          run(
              "Alloy Crucible",
              name,
              take("Raw Nebulite", 1),
              take("Astrite Ingot", 1),
              take("lava_bucket", 1));
      case "oak_planks" -> craft("L../.../...", "L", 1, "oak_log");
      case "stick" -> craft("P../P../...", "P", 1, "oak_planks");
      case "furnace" -> craft("CCC/C.C/CCC", "C", 1, "cobblestone");
      case "netherite_ingot" -> craft("SSS/SGG/GG.", "SG", 1, "netherite_scrap", "gold_ingot");
      case "Foundry" -> craft("BBB/CFC/BBB", "BCF", 1, "cobblestone", "copper_ingot", "furnace");
      case "Alloy Crucible" ->
          craft("O.O/OCO/VFV", "OCVF", 1, "obsidian", "cauldron", "Void Ingot", "blast_furnace");
      case "cauldron", "blast_furnace", "lava_bucket" ->
          putBy(stack(Material.valueOf(name.toUpperCase(Locale.ROOT)), 1));
      default ->
          throw new AssertionError("Nothing gives " + name + ": " + alice.screen().messages());
    }
  }

  private void mine(String block) {
    blocksMined++;
    assertThat(alice.dig(server.set(blocksMined % 16, 64, 8, block))).as(block).isTrue();
    server.drops().forEach(this::putBy);
    server.entities().forEach(Entity::remove);
  }

  /** Crafts once. The cells of the first ingredient take {@code units} each. */
  private void craft(String rows, String key, int units, String... ingredients) {
    ItemStack[] stacks = new ItemStack[ingredients.length];
    for (int index = 0; index < stacks.length; index++) {
      char letter = key.charAt(index);
      int cells = (int) rows.chars().filter(cell -> cell == letter).count();
      int each = index == 0 ? units : 1;
      stacks[index] = Stacks.withAmount(take(ingredients[index], cells * each), each);
    }
    ItemStack pickaxe = alice.held();
    alice.hold(null);
    Menu table = table(rows, key, stacks);
    table.shiftClick(0);
    assertThat(amounts(table)).as("%s", alice.screen().messages()).containsOnly(0);
    table.close();
    putBy(alice.held());
    alice.hold(pickaxe);
    emptyPockets();
  }

  private void run(String machine, String product, ItemStack... inputs) {
    ItemStack fuel = take("coal", 2);
    if (!machines.containsKey(machine)) {
      ItemStack item = take(machine, 1);
      ItemStack pickaxe = alice.held();
      machines.put(machine, server.block(machines.size(), 64, -2));
      assertThat(alice.hold(item).place(machines.get(machine))).isTrue();
      alice.hold(pickaxe);
    }
    int count = inputs[0].getAmount();
    // The rewards of levels may have filled the hotbar.
    emptyPockets();
    alice.give(inputs).give(fuel).rightClick(machines.get(machine), BlockFace.UP);
    server.tick();
    Menu menu = alice.menu();
    IntStream.range(1, 9).forEach(slot -> menu.shiftClick(menu.slotOf(slot)));
    server.tick(count * (inputs.length == 1 ? 200 : 600) + 20);
    IntStream.of(15, 16, 17, 24, 25, 26).forEach(menu::shiftClick);
    menu.close();
    assertThat(count(product)).as(product).isEqualTo(count);
    emptyPockets();
  }

  /** Puts by all but the held pickaxe. */
  private void emptyPockets() {
    for (int slot = 1; slot < 36; slot++) {
      putBy(alice.contents().get(slot));
      alice.inventory().setItem(slot, null);
    }
  }

  private void putBy(ItemStack item) {
    if (item != null) {
      samples.put(Items.name(item), item);
      amounts.merge(Items.name(item), item.getAmount(), Integer::sum);
    }
  }
}
