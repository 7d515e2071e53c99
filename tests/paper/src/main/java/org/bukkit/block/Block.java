package org.bukkit.block;

import org.bukkit.Chunk;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.block.data.BlockData;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;

public interface Block {
  boolean applyBoneMeal(BlockFace face);

  Biome getBiome();

  BlockData getBlockData();

  float getBreakSpeed(Player player);

  float getDestroySpeed(ItemStack itemStack);

  Location getLocation();

  PistonMoveReaction getPistonMoveReaction();

  Block getRelative(int modX, int modY, int modZ);

  Block getRelative(BlockFace face);

  BlockState getState();

  BlockState getState(boolean useSnapshot);

  Material getType();

  World getWorld();

  int getX();

  int getY();

  int getZ();

  boolean isPreferredTool(ItemStack tool);

  void setBlockData(BlockData data, boolean applyPhysics);

  void setType(Material type);

  Chunk getChunk();

  void setBiome(Biome bio);
}
