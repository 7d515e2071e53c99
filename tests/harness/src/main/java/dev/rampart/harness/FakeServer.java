package dev.rampart.harness;

import dev.rampart.driver.ChunkLoads;
import dev.rampart.driver.Release;
import dev.rampart.driver.Screen;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.kyori.adventure.text.Component;
import org.bukkit.Bukkit;
import org.bukkit.Keyed;
import org.bukkit.Location;
import org.bukkit.NamespacedKey;
import org.bukkit.OfflinePlayer;
import org.bukkit.Server;
import org.bukkit.Tag;
import org.bukkit.UnsafeValues;
import org.bukkit.World;
import org.bukkit.WorldCreator;
import org.bukkit.block.data.BlockData;
import org.bukkit.command.CommandSender;
import org.bukkit.command.ConsoleCommandSender;
import org.bukkit.command.PluginCommand;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.event.world.WorldUnloadEvent;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryHolder;
import org.bukkit.inventory.ItemFactory;
import org.bukkit.inventory.Merchant;
import org.bukkit.inventory.Recipe;
import org.bukkit.plugin.Plugin;
import org.bukkit.scoreboard.ScoreboardManager;

/** One run of a server, from its start to its stop or crash. */
final class FakeServer implements Server {
  private static final Logger LOG = Logger.getLogger("Minecraft");

  final Disk disk;
  final ChunkLoads chunkLoads;
  final FakeAsyncScheduler asyncScheduler = new FakeAsyncScheduler();
  final Path folder;
  final List<FakeWorld> worlds = new ArrayList<>();
  final Map<UUID, FakePlayer> players = new LinkedHashMap<>();
  private final Set<Plugin> wakers = new HashSet<>();
  private final Thread mainThread = Thread.currentThread();
  private final FakePluginManager plugins = new FakePluginManager(this);
  private final FakeScheduler scheduler = new FakeScheduler();
  private final FakeServices services = new FakeServices();
  private final ScoreboardManager scoreboards = new FakeScoreboard.Manager(new FakeScoreboard());
  private final FakeItems items;
  private final List<Runnable> commandQueue = new ArrayList<>();
  private final Map<NamespacedKey, Recipe> recipes = new LinkedHashMap<>();

  private record Absent(UUID getUniqueId, String getName) implements OfflinePlayer {
    @Override
    public Location getLocation() {
      return null;
    }

    @Override
    public Location getRespawnLocation() {
      return null;
    }

    @Override
    public boolean isOnline() {
      return false;
    }

    @Override
    public boolean isOp() {
      return false;
    }

    @Override
    public void setOp(boolean operator) {
      throw new UnsupportedOperationException("Only a player who is online");
    }
  }

  private int spawnRadius;

  /** One for all worlds, as on Paper 26.2 with {@code time.affects-all-worlds}. It stands still. */
  long timeOfDay;

  private final Release release;

  FakeServer(Disk disk, ChunkLoads chunkLoads, Path folder, Release release) {
    this.release = release;
    this.items = new FakeItems(release.protocol());
    this.chunkLoads = chunkLoads;
    this.folder = folder;
    this.disk = disk;
    worlds.add(new FakeWorld(this, new WorldCreator("world")));
    Bukkit.setServer(this);
    VanillaRecipes.all().forEach(this::addRecipe);
  }

  void requireMainThread(String action) {
    if (!isPrimaryThread()) {
      throw new IllegalStateException("Asynchronous " + action + "!");
    }
  }

  @Override
  public boolean isPrimaryThread() {
    return Thread.currentThread() == mainThread;
  }

  @Override
  public int getCurrentTick() {
    return scheduler.now();
  }

  @Override
  public FakePluginManager getPluginManager() {
    return plugins;
  }

  @Override
  public FakeScheduler getScheduler() {
    return scheduler;
  }

  @Override
  public FakeAsyncScheduler getAsyncScheduler() {
    return asyncScheduler;
  }

  @Override
  public String getName() {
    return "Harness";
  }

  @Override
  public String getVersion() {
    return "(MC: " + release.name() + ")";
  }

  @Override
  public String getMinecraftVersion() {
    return release.name();
  }

  @Override
  public FakeServices getServicesManager() {
    return services;
  }

  @Override
  public ScoreboardManager getScoreboardManager() {
    return scoreboards;
  }

  @Override
  public ItemFactory getItemFactory() {
    return items;
  }

  @Override
  public UnsafeValues getUnsafe() {
    return items;
  }

  @Override
  public List<World> getWorlds() {
    return List.copyOf(worlds);
  }

  @Override
  public FakeWorld getWorld(String name) {
    for (FakeWorld world : worlds) {
      if (world.getName().equalsIgnoreCase(name)) {
        return world;
      }
    }
    return null;
  }

  /** A world with a generator of its own, or with layers of air, is empty. Any other is flat. */
  @Override
  public World createWorld(WorldCreator creator) {
    if (getWorld(creator.name()) == null) {
      worlds.add(new FakeWorld(this, creator));
    }
    return getWorld(creator.name());
  }

  @Override
  public boolean unloadWorld(String name, boolean save) {
    return unloadWorld(getWorld(name), save);
  }

  @Override
  public boolean unloadWorld(World world, boolean save) {
    if (world == null
        || world == worlds.getFirst()
        || players.values().stream().anyMatch(player -> player.getWorld() == world)
        || !new WorldUnloadEvent(world).callEvent()) {
      return false;
    }
    if (save) {
      world.save();
    }
    world.getEntities().forEach(Entity::remove);
    return worlds.remove(world);
  }

  @Override
  public Player getPlayer(UUID id) {
    return players.get(id);
  }

  @Override
  public Collection<? extends Player> getOnlinePlayers() {
    return Collections.unmodifiableCollection(players.values());
  }

  @Override
  public OfflinePlayer getOfflinePlayer(UUID id) {
    Disk.Profile saved = disk.players().get(id);
    return players.containsKey(id)
        ? players.get(id)
        : new Absent(id, saved == null ? null : saved.name());
  }

  @Override
  public OfflinePlayer[] getOfflinePlayers() {
    return Stream.concat(disk.players().keySet().stream(), players.keySet().stream())
        .distinct()
        .map(this::getOfflinePlayer)
        .toArray(OfflinePlayer[]::new);
  }

  @Override
  public Set<OfflinePlayer> getOperators() {
    return players.values().stream().filter(Player::isOp).collect(Collectors.toSet());
  }

  /** A scenario's stop disables the plugin just as if the server ran on. */
  @Override
  public boolean isStopping() {
    return false;
  }

  /** As under pause-when-empty-seconds, where plugins' tasks still run. */
  @Override
  public boolean isPaused() {
    return getOnlinePlayers().isEmpty() && wakers.stream().noneMatch(Plugin::isEnabled);
  }

  @Override
  public void allowPausing(Plugin plugin, boolean value) {
    if (value) {
      wakers.remove(plugin);
    } else {
      wakers.add(plugin);
    }
  }

  /** There is no spawn protection, since scenarios play at the spawn. */
  @Override
  public int getSpawnRadius() {
    return spawnRadius;
  }

  @Override
  public void setSpawnRadius(int radius) {
    spawnRadius = radius;
  }

  @Override
  public Entity getEntity(UUID id) {
    return worlds.stream()
        .map(world -> world.entities.get(id))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  @Override
  public ConsoleCommandSender getConsoleSender() {
    return new FakeConsole(message -> LOG.info(Screen.plain(message)));
  }

  @Override
  public PluginCommand getPluginCommand(String name) {
    return plugins.command(name);
  }

  /** As on Paper, a command that is dispatched by another runs only once that one has ended. */
  @Override
  public boolean dispatchCommand(CommandSender sender, String line) {
    requireMainThread("command dispatch");
    String[] words = line.split(" ");
    PluginCommand command = getPluginCommand(words[0]);
    if (command == null) {
      return false;
    }
    String[] arguments = Arrays.copyOfRange(words, 1, words.length);
    commandQueue.add(() -> command.execute(sender, words[0], arguments));
    if (commandQueue.size() == 1) {
      try {
        for (int index = 0; index < commandQueue.size(); index++) {
          commandQueue.get(index).run();
        }
      } finally {
        commandQueue.clear();
      }
    }
    return true;
  }

  @Override
  public Inventory createInventory(InventoryHolder holder, int size, Component title) {
    if (size % 9 != 0 || size < 9 || size > 54) {
      throw new IllegalArgumentException("Size must be a multiple of 9 up to 54, got " + size);
    }
    return new FakeInventory(InventoryType.CHEST, size, holder, title);
  }

  @Override
  public Merchant createMerchant(Component title) {
    return new StationInventories.Trades(title);
  }

  @Override
  public BlockData createBlockData(String text) {
    return FakeBlockData.parse(text);
  }

  @Override
  public <T extends Keyed> Tag<T> getTag(String registry, NamespacedKey key, Class<T> type) {
    return FakeTool.tag(key);
  }

  @Override
  public boolean addRecipe(Recipe recipe) {
    requireMainThread("recipe add");
    if (recipes.putIfAbsent(((Keyed) recipe).getKey(), recipe) != null) {
      throw new IllegalStateException(
          "Duplicate recipe ignored with ID " + ((Keyed) recipe).getKey());
    }
    disk.advancements.reread(players.keySet());
    return true;
  }

  @Override
  public boolean removeRecipe(NamespacedKey key) {
    boolean removed = recipes.remove(key) != null;
    if (removed) {
      disk.advancements.reread(players.keySet());
    }
    return removed;
  }

  @Override
  public void savePlayers() {
    players.values().forEach(Player::saveData);
    disk.advancements.save();
  }

  @Override
  public Recipe getRecipe(NamespacedKey key) {
    return recipes.get(key);
  }

  @Override
  public Iterator<Recipe> recipeIterator() {
    return recipes.values().iterator();
  }
}
