package org.bukkit;

import java.io.File;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Item;
import org.bukkit.entity.Player;
import org.bukkit.generator.WorldInfo;
import org.bukkit.inventory.ItemStack;
import org.bukkit.persistence.PersistentDataHolder;
import org.bukkit.plugin.Plugin;

public interface World extends RegionAccessor, WorldInfo, PersistentDataHolder {
  boolean addPluginChunkTicket(int x, int z, Plugin plugin);

  Item dropItem(Location location, ItemStack item);

  Block getBlockAt(int x, int y, int z);

  Chunk getChunkAt(int x, int z);

  void getChunkAtAsync(int x, int z, boolean gen, boolean urgent, Consumer<? super Chunk> cb);

  Difficulty getDifficulty();

  <T> T getGameRuleValue(GameRule<T> rule);

  Chunk[] getLoadedChunks();

  Collection<Entity> getNearbyEntities(Location location, double x, double y, double z);

  Location getSpawnLocation();

  long getTime();

  WorldBorder getWorldBorder();

  File getWorldFolder();

  boolean isChunkLoaded(int x, int z);

  boolean removePluginChunkTicket(int x, int z, Plugin plugin);

  void save();

  void setAutoSave(boolean value);

  void setDifficulty(Difficulty difficulty);

  <T> boolean setGameRule(GameRule<T> rule, T newValue);

  void setStorm(boolean hasStorm);

  void setTime(long time);

  <T> void spawnParticle(
      Particle particle,
      List<Player> receivers,
      Player source,
      double x,
      double y,
      double z,
      int count,
      double offsetX,
      double offsetY,
      double offsetZ,
      double extra,
      T data,
      boolean force);

  boolean isAutoSave();

  boolean unloadChunk(int x, int z);
}
