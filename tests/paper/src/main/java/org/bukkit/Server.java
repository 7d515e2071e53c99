package org.bukkit;

import io.papermc.paper.threadedregions.scheduler.AsyncScheduler;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import net.kyori.adventure.text.Component;
import org.bukkit.block.data.BlockData;
import org.bukkit.command.CommandSender;
import org.bukkit.command.ConsoleCommandSender;
import org.bukkit.command.PluginCommand;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryHolder;
import org.bukkit.inventory.ItemFactory;
import org.bukkit.inventory.Merchant;
import org.bukkit.inventory.Recipe;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.PluginManager;
import org.bukkit.plugin.ServicesManager;
import org.bukkit.scheduler.BukkitScheduler;
import org.bukkit.scoreboard.ScoreboardManager;

public interface Server {
  boolean addRecipe(Recipe recipe);

  BlockData createBlockData(String data);

  Inventory createInventory(InventoryHolder owner, int size, Component title);

  Merchant createMerchant(Component title);

  World createWorld(WorldCreator creator);

  boolean dispatchCommand(CommandSender sender, String commandLine);

  ConsoleCommandSender getConsoleSender();

  int getCurrentTick();

  Entity getEntity(UUID uuid);

  OfflinePlayer getOfflinePlayer(UUID id);

  OfflinePlayer[] getOfflinePlayers();

  Collection<? extends Player> getOnlinePlayers();

  Set<OfflinePlayer> getOperators();

  Player getPlayer(UUID id);

  PluginCommand getPluginCommand(String name);

  PluginManager getPluginManager();

  Recipe getRecipe(NamespacedKey recipeKey);

  BukkitScheduler getScheduler();

  ScoreboardManager getScoreboardManager();

  ServicesManager getServicesManager();

  int getSpawnRadius();

  void setSpawnRadius(int radius);

  <T extends Keyed> Tag<T> getTag(String registry, NamespacedKey tag, Class<T> clazz);

  World getWorld(String name);

  List<World> getWorlds();

  boolean isPrimaryThread();

  Iterator<Recipe> recipeIterator();

  boolean removeRecipe(NamespacedKey key);

  void savePlayers();

  boolean unloadWorld(String name, boolean save);

  boolean unloadWorld(World world, boolean save);

  ItemFactory getItemFactory();

  UnsafeValues getUnsafe();

  boolean isStopping();

  boolean isPaused();

  void allowPausing(Plugin plugin, boolean value);

  String getMinecraftVersion();

  String getName();

  String getVersion();

  AsyncScheduler getAsyncScheduler();
}
