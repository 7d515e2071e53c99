package dev.rampart.driver.game;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.bukkit.Material;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;

/** Which vanilla tool suits which block, told from their names, and what each use costs. */
public final class Tools {
  private static final Pattern PICKAXE_BLOCKS =
      Pattern.compile(
          ".*(STONE|_ORE|DEEPSLATE|BRICKS?|OBSIDIAN|ANCIENT_DEBRIS|NETHERRACK|GRANITE|DIORITE"
              + "|ANDESITE|TUFF|CALCITE|BASALT|TERRACOTTA|CONCRETE|FURNACE|SMOKER|ANVIL|HOPPER"
              + "|SPAWNER|AMETHYST_CLUSTER|(IRON|GOLD|DIAMOND|EMERALD|COAL|COPPER)_BLOCK)");
  private static final Pattern AXE_BLOCKS =
      Pattern.compile(".*(_LOG|_WOOD|_PLANKS|(CRIMSON|WARPED)_STEM|CHEST|BARREL|MELON|PUMPKIN)");
  private static final Pattern SHOVEL_BLOCKS =
      Pattern.compile(".*(DIRT|GRASS_BLOCK|SAND|GRAVEL|CLAY|PODZOL|FARMLAND|SNOW_BLOCK)");
  private static final List<Pattern> NEEDS_TIER =
      List.of(
          Pattern.compile(".*(IRON|COPPER|LAPIS)_(ORE|BLOCK)"),
          Pattern.compile("(DEEPSLATE_)?(GOLD|DIAMOND|EMERALD|REDSTONE)_(ORE|BLOCK)"),
          Pattern.compile(".*OBSIDIAN|ANCIENT_DEBRIS"));
  private static final Map<String, Integer> TIERS =
      Map.of("STONE", 1, "COPPER", 1, "IRON", 2, "DIAMOND", 3, "NETHERITE", 3);
  private static final Map<String, Integer> SPEEDS =
      Map.of(
          "WOODEN",
          2,
          "STONE",
          4,
          "COPPER",
          5,
          "IRON",
          6,
          "DIAMOND",
          8,
          "NETHERITE",
          9,
          "GOLDEN",
          12);

  private static final Map<Material, String> TOOLS_BY_BLOCK = new HashMap<>();

  // The server answers these from its tables, and a benchmark charges them to whoever asks.
  private static final Map<String, Map<Material, Boolean>> TAGS = new HashMap<>();
  private static final Map<Material, Float> HARDNESS = new HashMap<>();

  private Tools() {}

  /** Whether the block drops its loot for this tool. */
  public static boolean harvests(ItemStack tool, Material block) {
    if (!toolFor(block).equals("PICKAXE")) {
      return true;
    }
    return form(tool).equals("PICKAXE") && !inTag("incorrect_for_" + metal(tool) + "_tool", block);
  }

  /** The tool's mining speed on the block: 1 unless it suits. */
  public static float speed(ItemStack tool, Material block) {
    if (form(tool).equals("SHEARS")) {
      return block.name().endsWith("_LEAVES") ? 15 : block.name().endsWith("_WOOL") ? 5 : 1;
    }
    return form(tool).equals(toolFor(block)) ? SPEEDS.getOrDefault(metal(tool), 1) : 1;
  }

  /** The share of the block that the player digs in a tick. */
  public static float progress(Player player, Material block) {
    ItemStack tool = player.getInventory().getItemInMainHand();
    return progress(player, block, speed(tool, block), harvests(tool, block));
  }

  /** The same, for a tool of that speed. */
  public static float progress(Player player, Material block, float toolSpeed, boolean harvests) {
    AttributeInstance boost = player.getAttribute(Attribute.BLOCK_BREAK_SPEED);
    float speed = toolSpeed * (boost == null ? 1 : (float) boost.getValue());
    return hardness(block) < 0 ? 0 : speed / hardness(block) / (harvests ? 30 : 100);
  }

  /** Whether the block is in a tag such as mineable/axe or incorrect_for_iron_tool. */
  public static boolean inTag(String tag, Material block) {
    return TAGS.computeIfAbsent(tag, absent -> new HashMap<>())
        .computeIfAbsent(block, absent -> findInTag(tag, block));
  }

  private static boolean findInTag(String tag, Material block) {
    String[] words = tag.replace("minecraft:", "").toUpperCase(Locale.ROOT).split("[/_]");
    return switch (words[0]) {
      case "MINEABLE" -> toolFor(block).equals(words[1]);
      case "INCORRECT" ->
          NEEDS_TIER.stream()
              .skip(TIERS.getOrDefault(words[2], 0))
              .anyMatch(need -> need.matcher(block.name()).matches());
      default -> false;
    };
  }

  /** Negative for a block that nothing breaks. */
  public static float hardness(Material block) {
    return HARDNESS.computeIfAbsent(
        block, it -> Float.parseFloat(Facts.of("block", it, "hardness", "-1")));
  }

  static int wearPerBlock(ItemStack tool, Material block) {
    return switch (form(tool)) {
      case "SHEARS" -> block.name().endsWith("FIRE") ? 0 : 1;
      case "PICKAXE", "AXE", "SHOVEL", "HOE" -> hardness(block) == 0 ? 0 : 1;
      case "SWORD", "MACE", "TRIDENT" -> hardness(block) == 0 ? 0 : 2;
      default -> 0;
    };
  }

  static int wearPerHit(ItemStack weapon) {
    return switch (form(weapon)) {
      case "SWORD", "MACE", "TRIDENT", "SPEAR" -> 1;
      case "PICKAXE", "AXE", "SHOVEL", "HOE" -> 2;
      default -> 0;
    };
  }

  /** The last word of the item's material, such as {@code PICKAXE}. */
  static String form(ItemStack tool) {
    String name = Stacks.orEmpty(tool).getType().name();
    return name.substring(name.lastIndexOf('_') + 1);
  }

  private static String metal(ItemStack tool) {
    return Stacks.orEmpty(tool).getType().name().split("_")[0];
  }

  private static String toolFor(Material block) {
    return TOOLS_BY_BLOCK.computeIfAbsent(block, Tools::findTool);
  }

  private static String findTool(Material block) {
    if (PICKAXE_BLOCKS.matcher(block.name()).matches()) {
      return "PICKAXE";
    }
    if (AXE_BLOCKS.matcher(block.name()).matches()) {
      return "AXE";
    }
    return SHOVEL_BLOCKS.matcher(block.name()).matches() ? "SHOVEL" : "";
  }
}
