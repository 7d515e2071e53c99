package dev.rampart.mockbukkit;

import dev.rampart.driver.Advancements;
import dev.rampart.driver.Backend;
import dev.rampart.driver.ChunkLoads;
import dev.rampart.driver.PluginLoader;
import dev.rampart.driver.Release;
import dev.rampart.driver.Screen;
import dev.rampart.driver.game.Events;
import dev.rampart.driver.game.PlayerFile;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.logging.Handler;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import net.kyori.adventure.text.Component;
import org.bukkit.Chunk;
import org.bukkit.Location;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.WorldCreator;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Player;
import org.bukkit.event.HandlerList;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerLocaleChangeEvent;
import org.bukkit.plugin.Plugin;
import org.mockbukkit.mockbukkit.MockBukkit;

/** Runs the scenarios on Paper's real API, with MockBukkit behind it. */
public final class MockBukkitBackend implements Backend {
  /** One for all worlds, as on Paper 26.2 with {@code time.affects-all-worlds}. It stands still. */
  long timeOfDay;

  final Map<UUID, String> names = new HashMap<>();
  private final ChunkLoads chunkLoads = new ChunkLoads();
  private final Map<UUID, PlayerFile> playerFiles = new HashMap<>();
  private final Map<String, WorldFile> worldFiles = new HashMap<>();
  private final Advancements advancements = new Advancements();
  private Release release = Release.V1_21_11;
  private boolean frozen;
  private Path folder;
  private MockServer server;
  private Plugin permissions;

  @Override
  public Server boot(Path serverFolder) {
    folder = serverFolder;
    // MockBukkit resets the JVM's logging, which would drop the scenario's log.
    Logger root = Logger.getLogger("");
    Handler[] handlers = root.getHandlers();
    server = MockBukkit.mock(new MockServer(this, release));
    List.of(root.getHandlers()).forEach(root::removeHandler);
    List.of(handlers).forEach(root::addHandler);
    server.loadRecipes();
    server.addWorld(new SavingWorld(new WorldCreator("world"), this));
    permissions = neighbour("Permissions");
    return server;
  }

  @Override
  public void halt(boolean orderly) {
    if (orderly) {
      server.getOnlinePlayers().forEach(Player::saveData);
      server.getWorlds().stream().filter(World::isAutoSave).forEach(World::save);
    }
    MockBukkit.unmock();
    HandlerList.unregisterAll();
  }

  @Override
  public void freezeDisk(boolean freeze) {
    frozen = freeze;
  }

  @Override
  public PluginLoader loader(Path jar, boolean countsCalls) {
    return new JarLoader(jar, countsCalls);
  }

  @Override
  public Plugin enable(PluginLoader loader, Path dataFolder) {
    Plugin plugin = ((JarLoader) loader).instantiate(dataFolder);
    server.getCommandMap().clearCommands();
    server.getPluginManager().registerLoadedPlugin(plugin);
    server.getPluginManager().enablePlugin(plugin);
    return plugin;
  }

  @Override
  public Plugin neighbour(String name) {
    return MockBukkit.createMockPlugin(name);
  }

  @Override
  public void tick() {
    server.getScheduler().performOneTick();
    List.copyOf(server.getOnlinePlayers()).forEach(player -> ((MockPlayer) player).passTick());
    server.getWorlds().forEach(world -> ((SavingWorld) world).unloadIdleChunks());
    // MockBukkit keeps every event for its own assertions, which a long game would not survive.
    server.getPluginManager().clearEvents();
  }

  @Override
  public Player connect(
      UUID id, String name, Locale locale, Screen screen, Map<String, Boolean> granted) {
    MockPlayer player = new MockPlayer(server, name, id, screen, this);
    names.put(id, name);
    PlayerFile file = playerFiles.get(id);
    if (file != null) {
      file.restore(player);
      player.setLocation(file.place(server));
    }
    player.language = locale;
    granted.forEach((permission, value) -> permit(player, permission, value));
    server.getPlayerList().addPlayer(player);
    server.registerEntity(player);
    Events.fire(new PlayerJoinEvent(player, Component.empty()));
    return player;
  }

  @Override
  public void disconnect(Player player) {
    ((MockPlayer) player).disconnect();
  }

  @Override
  public void move(Player player, Location to) {
    ((MockPlayer) player).setLocation(to);
  }

  @Override
  public void speak(Player player, Locale locale) {
    Events.fire(new PlayerLocaleChangeEvent(player, locale.toString().toLowerCase(Locale.ROOT)));
    ((MockPlayer) player).language = locale;
  }

  @Override
  public void permit(Player player, String permission, boolean granted) {
    player.addAttachment(permissions, permission, granted);
  }

  @Override
  public void block(Player player, boolean blocking) {
    ((MockPlayer) player).shieldRaised = blocking;
  }

  @Override
  public void respawn(Player player) {
    ((MockPlayer) player).comeBack();
  }

  @Override
  public void openStation(Player player, InventoryType type) {
    player.openInventory(StationInventory.of(type));
  }

  @Override
  public void choose(Player player, String choice) {
    ((MockView) player.getOpenInventory()).choose(choice);
  }

  @Override
  public CommandSender console(Screen screen) {
    return new MockConsole(screen.chat::add);
  }

  @Override
  public void saveChunk(Chunk chunk) {
    ((SavingWorld) chunk.getWorld()).write(chunk);
  }

  @Override
  public ChunkLoads chunkLoads() {
    return chunkLoads;
  }

  @Override
  public Set<Chunk> heldChunks() {
    return server.getWorlds().stream()
        .flatMap(world -> ((SavingWorld) world).heldChunks())
        .collect(Collectors.toSet());
  }

  @Override
  public Advancements advancements() {
    return advancements;
  }

  @Override
  public void claim(Release claimed) {
    release = claimed;
  }

  @Override
  public void awaitAsyncTasks() {
    server.getAsyncScheduler().awaitAll();
  }

  void save(Player player) {
    if (!frozen) {
      playerFiles.put(player.getUniqueId(), new PlayerFile(player));
    }
  }

  WorldFile worldFile(WorldCreator creator) {
    return worldFiles.computeIfAbsent(creator.name(), absent -> new WorldFile(creator));
  }

  boolean isFrozen() {
    return frozen;
  }

  Path folder() {
    return folder;
  }

  Set<UUID> savedPlayers() {
    return playerFiles.keySet();
  }
}
