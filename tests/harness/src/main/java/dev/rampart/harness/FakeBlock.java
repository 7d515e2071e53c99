package dev.rampart.harness;

import dev.rampart.driver.game.Facts;
import dev.rampart.driver.game.Growth;
import dev.rampart.driver.game.Tools;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.block.Biome;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.block.BlockState;
import org.bukkit.block.PistonMoveReaction;
import org.bukkit.block.data.BlockData;
import org.bukkit.entity.Player;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.inventory.ItemStack;

/** A position in a world. Reading or writing it loads its chunk. There is no physics. */
record FakeBlock(FakeWorld world, int x, int y, int z) implements Block {
  private static final int GRASS = 63;
  private static final FakeBlockData AIR = FakeBlockData.of(Material.AIR);
  private static final FakeBlockData VOID = FakeBlockData.of(Material.VOID_AIR);
  private static final FakeBlockData TURF = FakeBlockData.of(Material.GRASS_BLOCK);
  private static final FakeBlockData ROCK = FakeBlockData.of(Material.STONE);

  FakeInventory inventory(int size) {
    FakeInventory inventory = getChunk().container(FakeChunk.cell(x, y, z), size);
    inventory.location = getLocation();
    inventory.type =
        getType() == Material.BREWING_STAND ? InventoryType.BREWING : InventoryType.CHEST;
    return inventory;
  }

  @Override
  public int getX() {
    return x;
  }

  @Override
  public int getY() {
    return y;
  }

  @Override
  public int getZ() {
    return z;
  }

  @Override
  public World getWorld() {
    return world;
  }

  @Override
  public Location getLocation() {
    return new Location(world, x, y, z);
  }

  @Override
  public FakeChunk getChunk() {
    return world.getChunkAt(x >> 4, z >> 4);
  }

  @Override
  public Block getRelative(int east, int up, int south) {
    return new FakeBlock(world, x + east, y + up, z + south);
  }

  @Override
  public Block getRelative(BlockFace face) {
    return getRelative(face.getModX(), face.getModY(), face.getModZ());
  }

  @Override
  public Material getType() {
    return getBlockData().getMaterial();
  }

  @Override
  public FakeBlockData getBlockData() {
    if (y < world.getMinHeight() || y >= world.getMaxHeight()) {
      return VOID;
    }
    FakeBlockData natural = world.isVoid || y > GRASS ? AIR : y == GRASS ? TURF : ROCK;
    return getChunk().block(FakeChunk.cell(x, y, z), natural).clone();
  }

  @Override
  public void setType(Material type) {
    setBlockData(FakeBlockData.of(type), true);
  }

  @Override
  public void setBlockData(BlockData data, boolean physics) {
    FakeChunk chunk = getChunk();
    int cell = FakeChunk.cell(x, y, z);
    FakeBlockData old = chunk.setBlock(cell, ((FakeBlockData) data).clone());
    if (old != null && old.getMaterial() != data.getMaterial()) {
      chunk.containers.remove(cell);
    }
  }

  @Override
  public PistonMoveReaction getPistonMoveReaction() {
    return Facts.of("block", getType(), "solid", "true").equals("true")
        ? PistonMoveReaction.MOVE
        : PistonMoveReaction.BREAK;
  }

  @Override
  public Biome getBiome() {
    return world.biomeAt(x, y, z);
  }

  /** Sets that of the whole chunk. */
  @Override
  public void setBiome(Biome biome) {
    world.biomes.put(FakeChunk.key(x >> 4, z >> 4), biome);
  }

  @Override
  public BlockState getState() {
    return FakeState.of(this);
  }

  @Override
  public BlockState getState(boolean useSnapshot) {
    return getState();
  }

  @Override
  public boolean applyBoneMeal(BlockFace face) {
    return Growth.fertilise(this, null);
  }

  @Override
  public boolean isPreferredTool(ItemStack tool) {
    return Tools.harvests(ItemStack.empty(), getType())
        || FakeTool.answer(tool, getType(), FakeTool.Rule::harvests)
            .orElseGet(() -> Tools.harvests(tool, getType()));
  }

  @Override
  public float getDestroySpeed(ItemStack tool) {
    return FakeTool.answer(tool, getType(), FakeTool.Rule::speed)
        .orElseGet(() -> Tools.speed(tool, getType()));
  }

  @Override
  public float getBreakSpeed(Player player) {
    ItemStack tool = player.getInventory().getItemInMainHand();
    return Tools.progress(player, getType(), getDestroySpeed(tool), isPreferredTool(tool));
  }
}
