package dev.rampart.driver;

import dev.rampart.driver.client.Network;
import dev.rampart.driver.game.Chance;
import dev.rampart.driver.game.Events;
import io.papermc.paper.event.server.ServerResourcesReloadedEvent;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.ServiceLoader;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.bukkit.Chunk;
import org.bukkit.Keyed;
import org.bukkit.NamespacedKey;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Item;
import org.bukkit.entity.Player;
import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.Recipe;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.ServicePriority;

/**
 * A server with the built jar in it. Its main world is flat, with grass at y = 63. It starts when
 * it is first used, so that a scenario can write the plugin's files before that.
 */
public final class TestServer implements AutoCloseable {
  /** By default, how long the plugin leaves an inventory to other plugins after a login. */
  private static final int SETTLE_TICKS = 12;

  private static final int AWAIT_TICKS = 30_000;

  /** Servers share a loader per jar, since each new one loads another copy of the library. */
  private static final Map<Path, PluginLoader> LOADERS = new HashMap<>();

  private static final Map<Path, PluginLoader> COUNTING_LOADERS = new HashMap<>();

  private final Backend backend = ServiceLoader.load(Backend.class).findFirst().orElseThrow();
  private final Path folder = Folders.temporary();
  private final TestClock clock = new TestClock();
  private final RandomGenerator seeds = new Random(0);
  private final ServerLog log = new ServerLog();
  private final Neighbours neighbours = new Neighbours(this);
  private final List<Recipe> dataPackRecipes = new ArrayList<>();
  private Network network;
  private PluginLoader loader;
  private Server bukkit;
  private Plugin plugin;
  private Map<Path, ByteBuffer> frozenData;

  /** With the jar that the system property {@code rampart.jar} names. */
  public TestServer() {
    this(builtJar());
  }

  /** With any plugin jar. */
  public TestServer(Path jar) {
    loader = LOADERS.computeIfAbsent(jar, path -> backend.loader(path, false));
    Chance.reset();
  }

  /** The jar under test. */
  public static Path builtJar() {
    return Path.of(System.getProperty("rampart.jar"));
  }

  /** Takes the plugin from a new class loader the next time that it is enabled. */
  public void useNewLoader(Path jar, boolean countsCalls) {
    loader = backend.loader(jar, countsCalls);
  }

  /** Before the start: has the plugin report its calls and commands to {@link PaperCalls}. */
  public void countCalls() {
    loader = COUNTING_LOADERS.computeIfAbsent(builtJar(), path -> backend.loader(path, true));
  }

  /** Before the start: has the server say that it is this version of Minecraft. */
  public void claim(Release release) {
    backend.claim(release);
  }

  /** Installs the stand-in for PacketEvents, once, and gives the players' connections. */
  public Network installPacketEvents() {
    if (network == null) {
      network = new Network(neighbours);
    }
    return network;
  }

  /** Waits for the other threads, as the rest of a tick's 50 ms would, and delivers packets. */
  public void awaitPackets() {
    backend.awaitAsyncTasks();
    if (network != null) {
      network.deliver();
    }
  }

  /** The plugin's data folder. */
  public Path dataFolder() {
    return folder.resolve("plugins/Rampart");
  }

  /** Writes a file in the data folder, such as {@code config.yml}. */
  public void write(String path, String text) {
    Folders.write(dataFolder().resolve(path), text.getBytes(StandardCharsets.UTF_8));
  }

  /** The running server, started if need be. */
  public Server bukkit() {
    if (bukkit == null) {
      bukkit = backend.boot(folder);
      dataPackRecipes.forEach(bukkit::addRecipe);
      Plugin provider = backend.neighbour("ClockAndDice");
      bukkit
          .getServicesManager()
          .register(InstantSource.class, clock, provider, ServicePriority.Normal);
      bukkit
          .getServicesManager()
          .register(RandomGenerator.class, seeds, provider, ServicePriority.Normal);
      neighbours.install();
      enablePlugin();
    }
    return bukkit;
  }

  /** The plugin's latest instance. */
  public Plugin plugin() {
    bukkit();
    return plugin;
  }

  /** The wall clock. */
  public TestClock clock() {
    return clock;
  }

  /** The log. */
  public ServerLog log() {
    return log;
  }

  /** The other plugins. */
  public Neighbours neighbours() {
    return neighbours;
  }

  /** The main world. */
  public World world() {
    return bukkit().getWorlds().getFirst();
  }

  /** A block of the main world. */
  public Block block(int x, int y, int z) {
    return world().getBlockAt(x, y, z);
  }

  /** Sets a block of the main world without events, from data such as {@code wheat[age=7]}. */
  public Block set(int x, int y, int z, String data) {
    Block block = block(x, y, z);
    block.setBlockData(bukkit.createBlockData(data), false);
    return block;
  }

  /** Everything but the players, in all worlds. */
  public List<Entity> entities() {
    return bukkit().getWorlds().stream()
        .flatMap(world -> world.getEntities().stream())
        .filter(entity -> !(entity instanceof Player))
        .toList();
  }

  /** The items that lie on the ground, in all worlds. */
  public List<ItemStack> drops() {
    return entities().stream()
        .filter(Item.class::isInstance)
        .map(item -> ((Item) item).getItemStack())
        .toList();
  }

  /** The chunks that a plugin keeps loaded. */
  public List<Chunk> heldChunks() {
    return List.copyOf(backend.heldChunks());
  }

  /** The loading of chunks, to count, stall or fail it. */
  public ChunkLoads chunkLoads() {
    return backend.chunkLoads();
  }

  /** An English-speaking player joins, and a tick passes. */
  public Actor join(String name) {
    Actor actor = new Actor(this, name);
    actor.join();
    return actor;
  }

  /** Runs a command as the console, and returns the replies that it gave at once. */
  public List<String> console(String line) {
    Screen screen = new Screen();
    bukkit().dispatchCommand(backend.console(screen), line.replaceFirst("^/", ""));
    log.failOnUnexpected();
    return screen.messages();
  }

  /** As {@link #console}, for a command that answers after it has asked the store. */
  public List<String> consoleAwaiting(String line) {
    Screen screen = new Screen();
    bukkit();
    // A late answer goes to the server's own console, which is the log.
    int before = log.notes().size();
    bukkit.dispatchCommand(backend.console(screen), line.replaceFirst("^/", ""));
    await(() -> !screen.chat.isEmpty() || log.notes().size() > before);
    return screen.chat.isEmpty() ? log.notes().stream().skip(before).toList() : screen.messages();
  }

  /** Lets one tick pass. */
  public void tick() {
    bukkit();
    clock.tick();
    backend.chunkLoads().tick(bukkit);
    backend.tick();
    if (network != null) {
      awaitPackets();
      network.tickClients();
    }
    log.failOnUnexpected();
  }

  /** Lets ticks pass. */
  public void tick(int count) {
    for (int done = 0; done < count; done++) {
      tick();
    }
  }

  /** Ticks until the condition holds, and returns how many it took. Fails past the limit. */
  public int tickUntil(int limit, BooleanSupplier condition) {
    int ticks = 0;
    for (; !condition.getAsBoolean(); ticks++) {
      if (ticks == limit) {
        throw new AssertionError("Still waiting after " + limit + " ticks. Log: " + log.lines());
      }
      tick();
    }
    return ticks;
  }

  /** As {@link #tickUntil}, leaving real time between ticks for the store's thread. */
  public void await(BooleanSupplier condition) {
    tickUntil(
        AWAIT_TICKS,
        () -> {
          LockSupport.parkNanos(1_000_000);
          return condition.getAsBoolean();
        });
  }

  /** Lets pass the ticks and the store's answers after which what can be delivered has been. */
  public void awaitRewards() {
    tick(SETTLE_TICKS);
    // The store answers in order. Rewards are read, taken, and read again.
    for (int round = 0; round < 3; round++) {
      tick();
      String stranger = "Stranger" + log.lines().size() + "x";
      console("rampart rewards " + stranger);
      await(() -> log.notes().stream().anyMatch(line -> line.contains(stranger)));
    }
  }

  /** Saves the worlds but not the players, as an autosave may. */
  public void saveWorlds() {
    new ArrayList<>(bukkit().getWorlds()).forEach(World::save);
  }

  /** Saves some of the loaded chunks, as an autosave does in each tick. */
  public void saveChunks(Predicate<Chunk> due) {
    for (World world : bukkit().getWorlds()) {
      Stream.of(world.getLoadedChunks()).filter(due).forEach(backend::saveChunk);
    }
  }

  /** The players' advancements. */
  public Advancements advancements() {
    return backend.advancements();
  }

  /** Installs a data pack with this recipe, for the next start or reload of data packs. */
  public void addDataPack(Recipe recipe) {
    dataPackRecipes.add(recipe);
  }

  /** As {@code /minecraft:reload}, which drops the recipes that plugins have added. */
  public void reloadDataPacks() {
    List<NamespacedKey> recipes = new ArrayList<>();
    bukkit().recipeIterator().forEachRemaining(recipe -> recipes.add(((Keyed) recipe).getKey()));
    recipes.removeIf(key -> key.getNamespace().equals(NamespacedKey.MINECRAFT));
    dataPackRecipes.forEach(recipe -> recipes.add(((Keyed) recipe).getKey()));
    advancements()
        .reloadDataPacks(
            () -> {
              recipes.forEach(bukkit::removeRecipe);
              dataPackRecipes.forEach(bukkit::addRecipe);
            });
    Events.fire(new ServerResourcesReloadedEvent(ServerResourcesReloadedEvent.Cause.COMMAND));
  }

  /** While on, saves of players and worlds silently write nothing. */
  public void failSaves(boolean failing) {
    backend.freezeDisk(failing);
  }

  /** Disables the plugin while the server runs on. */
  public void disablePlugin() {
    bukkit().getPluginManager().disablePlugin(plugin);
    log.failOnUnexpected();
  }

  /** Enables a new instance of the plugin. */
  public void enablePlugin() {
    plugin = backend.enable(loader, dataFolder());
    log.failOnUnexpected();
  }

  /** Stops in Paper's order: plugins, saves, then the players go, with no quit event. */
  public void stop() {
    if (bukkit != null) {
      bukkit.getPluginManager().disablePlugin(plugin);
      halt(true);
      log.failOnUnexpected();
    }
  }

  /** Stops and starts again. Players must join again. */
  public void restart() {
    stop();
    bukkit();
  }

  /** The next {@link #crash} takes back all that the plugin stores from now on. */
  public void freezeDataFolder() {
    frozenData = Folders.readAtRest(dataFolder());
  }

  /** Kills the server and starts it again: all that was not on disk is lost. */
  public void crash() {
    bukkit();
    Map<Path, ByteBuffer> survivors =
        frozenData == null ? Folders.readAtRest(dataFolder()) : frozenData;
    frozenData = null;
    // The library's threads have to end, so the plugin is disabled and its last acts are undone.
    backend.freezeDisk(true);
    log.mute(true);
    // Other plugins' files are not undone, so they must not see those acts.
    for (Plugin other : bukkit.getPluginManager().getPlugins()) {
      if (other != plugin) {
        HandlerList.unregisterAll(other);
      }
    }
    bukkit.getPluginManager().disablePlugin(plugin);
    halt(false);
    log.mute(false);
    backend.freezeDisk(false);
    Folders.replace(dataFolder(), survivors);
    bukkit();
  }

  /** Stops, deletes the server's folder, and fails if the log is not as expected. */
  @Override
  public void close() {
    try {
      stop();
      log.failOnUnexpected();
      log.failOnMissing();
    } finally {
      log.close();
      Folders.delete(folder);
    }
  }

  /** One of the plugin's own event classes, which scenarios cannot name in code. */
  public Class<? extends Event> pluginEvent(String className) {
    try {
      return loader.loadClass(className).asSubclass(Event.class);
    } catch (ClassNotFoundException cause) {
      throw new AssertionError("The jar has no " + className, cause);
    }
  }

  Backend backend() {
    return backend;
  }

  boolean isRunning() {
    return bukkit != null;
  }

  private void halt(boolean orderly) {
    backend.halt(orderly);
    bukkit = null;
  }
}
