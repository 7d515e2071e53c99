package dev.rampart.driver.game;

import io.papermc.paper.event.block.BlockPreDispenseEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.bukkit.ExplosionResult;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.block.Container;
import org.bukkit.block.data.BlockData;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.event.block.BlockExplodeEvent;
import org.bukkit.event.block.BlockPistonExtendEvent;
import org.bukkit.event.block.BlockPistonRetractEvent;
import org.bukkit.event.block.CrafterCraftEvent;
import org.bukkit.event.entity.EntityChangeBlockEvent;
import org.bukkit.event.entity.EntityExplodeEvent;
import org.bukkit.event.inventory.FurnaceBurnEvent;
import org.bukkit.event.inventory.FurnaceSmeltEvent;
import org.bukkit.inventory.CraftingRecipe;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;

/** What changes blocks and items with no player at hand. */
public final class Machinery {
  private static final int COAL_TICKS = 1600;
  private static final Map<String, Material> SMELTED =
      Map.of(
          "RAW_IRON", Material.IRON_INGOT,
          "RAW_GOLD", Material.GOLD_INGOT,
          "RAW_COPPER", Material.COPPER_INGOT,
          "COBBLESTONE", Material.STONE,
          "IRON", Material.IRON_NUGGET,
          "CHAINMAIL", Material.IRON_NUGGET,
          "GOLDEN", Material.GOLD_NUGGET,
          "COPPER", Material.COPPER_NUGGET);

  private Machinery() {}

  /** A piston pushes the blocks, slime chains included, one step. Returns whether they moved. */
  public static boolean push(Block piston, BlockFace towards, Block... blocks) {
    return Events.allowed(new BlockPistonExtendEvent(piston, List.of(blocks), towards))
        && move(List.of(blocks), towards);
  }

  /** A sticky piston pulls the blocks; {@code towards} is the way that they go. */
  public static boolean pull(Block piston, BlockFace towards, Block... blocks) {
    return Events.allowed(new BlockPistonRetractEvent(piston, List.of(blocks), towards))
        && move(List.of(blocks), towards);
  }

  /** TNT goes off and destroys these blocks, bar those that listeners spare. All of them drop. */
  public static void explode(Block... blocks) {
    Location at = blocks[0].getLocation();
    Entity tnt = at.getWorld().spawnEntity(at, EntityType.TNT);
    EntityExplodeEvent event =
        new EntityExplodeEvent(
            tnt, at, new ArrayList<>(List.of(blocks)), 1, ExplosionResult.DESTROY);
    if (Events.allowed(event)) {
      event.blockList().forEach(Machinery::destroy);
    }
    tnt.remove();
  }

  /** As {@link #explode}, for a bed or a respawn anchor. */
  public static void explodeBlock(Block source, Block... blocks) {
    List<Block> hit = new ArrayList<>(List.of(blocks));
    if (Events.allowed(
        new BlockExplodeEvent(source, source.getState(), hit, 1, ExplosionResult.DESTROY))) {
      hit.forEach(Machinery::destroy);
    }
  }

  /** An enderman, a wither or a falling block changes the block. Returns whether it did. */
  public static boolean change(Entity entity, Block block, Material into) {
    boolean allowed =
        Events.allowed(new EntityChangeBlockEvent(entity, block, into.createBlockData()));
    if (allowed) {
      block.setType(into);
    }
    return allowed;
  }

  /** What a furnace makes of the input with that fuel, or null. */
  public static ItemStack smelt(Block furnace, ItemStack input, ItemStack fuel) {
    String name = input.getType().name();
    Material made = SMELTED.get(Wear.maximum(input) > 0 ? name.split("_")[0] : name);
    if (made == null || !Events.allowed(new FurnaceBurnEvent(furnace, fuel, COAL_TICKS))) {
      return null;
    }
    FurnaceSmeltEvent event = new FurnaceSmeltEvent(furnace, input, new ItemStack(made), null);
    return Events.allowed(event) ? event.getResult() : null;
  }

  /** What a powered Crafter makes of the nine cells, or null. It fires only its own event. */
  public static ItemStack runCrafter(Block block, ItemStack... cells) {
    block.setType(Material.CRAFTER);
    ((Container) block.getState()).getInventory().setContents(cells);
    CraftingRecipe recipe = Recipes.match(cells);
    if (recipe == null) {
      return null;
    }
    CrafterCraftEvent event = new CrafterCraftEvent(block, recipe, recipe.getResult());
    return Events.allowed(event) ? event.getResult() : null;
  }

  /** A dropper that faces no container is powered, and picks that slot. */
  public static void fireDropper(Block dropper, int slot) {
    Inventory inventory = ((Container) dropper.getState()).getInventory();
    ItemStack item = inventory.getItem(slot);
    if (item != null && Events.allowed(new BlockPreDispenseEvent(dropper, item, slot))) {
      dropper.getWorld().dropItem(dropper.getLocation(), Stacks.withAmount(item, 1));
      inventory.setItem(slot, Stacks.withAmount(item, item.getAmount() - 1));
    }
  }

  private static boolean move(List<Block> blocks, BlockFace towards) {
    List<BlockData> moving = blocks.stream().map(Block::getBlockData).toList();
    blocks.forEach(block -> block.setType(Material.AIR));
    for (int index = 0; index < blocks.size(); index++) {
      blocks.get(index).getRelative(towards).setBlockData(moving.get(index), false);
    }
    return true;
  }

  private static void destroy(Block block) {
    List<ItemStack> drops = BlockLoot.contents(block);
    drops.addAll(BlockLoot.drops(block, ItemStack.empty()));
    block.setType(Material.AIR);
    drops.forEach(
        stack -> block.getWorld().dropItem(block.getLocation().add(0.5, 0.5, 0.5), stack));
  }
}
