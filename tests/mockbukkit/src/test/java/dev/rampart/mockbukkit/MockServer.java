package dev.rampart.mockbukkit;

import dev.rampart.driver.Release;
import dev.rampart.driver.Screen;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.kyori.adventure.text.Component;
import org.bukkit.Keyed;
import org.bukkit.NamespacedKey;
import org.bukkit.OfflinePlayer;
import org.bukkit.World;
import org.bukkit.WorldCreator;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.inventory.Merchant;
import org.bukkit.inventory.Recipe;
import org.bukkit.plugin.Plugin;
import org.mockbukkit.mockbukkit.ServerMock;
import org.mockbukkit.mockbukkit.entity.EntityMock;
import org.mockbukkit.mockbukkit.entity.OfflinePlayerMock;

/** MockBukkit's server, with our worlds and the players of earlier runs. */
final class MockServer extends ServerMock {
  // MockBukkit would read the game's recipes again at each start, which is most of a scenario.
  private static final Map<NamespacedKey, Recipe> VANILLA_RECIPES = new LinkedHashMap<>();

  private final Map<NamespacedKey, Recipe> recipes = new LinkedHashMap<>();
  private final Map<UUID, Entity> spawned = new LinkedHashMap<>();
  private final Set<Plugin> wakers = new HashSet<>();
  private final MockBytes bytes;
  private final MockAsyncScheduler asyncScheduler = new MockAsyncScheduler(getScheduler());
  private final Release release;
  private final MockBoards boards = new MockBoards();
  private final MockBukkitBackend backend;

  MockServer(MockBukkitBackend backend, Release release) {
    this.release = release;
    bytes = new MockBytes(release.protocol());
    this.backend = backend;
    // Scenarios play at the spawn.
    setSpawnRadius(0);
  }

  /** Needs the server to be Bukkit's already. */
  void loadRecipes() {
    if (VANILLA_RECIPES.isEmpty()) {
      super.recipeIterator().forEachRemaining(recipe -> VANILLA_RECIPES.put(key(recipe), recipe));
    }
    recipes.putAll(VANILLA_RECIPES);
  }

  Stream<Entity> spawned() {
    return spawned.values().stream();
  }

  @Override
  public void registerEntity(EntityMock entity) {
    super.registerEntity(entity);
    spawned.put(entity.getUniqueId(), entity);
  }

  @Override
  public void unregisterEntity(EntityMock entity) {
    super.unregisterEntity(entity);
    spawned.remove(entity.getUniqueId());
  }

  @Override
  public Entity getEntity(UUID id) {
    return spawned.get(id);
  }

  @Override
  public String getMinecraftVersion() {
    return release.name();
  }

  @Override
  public MockAsyncScheduler getAsyncScheduler() {
    return asyncScheduler;
  }

  /** MockBukkit's fires the event of a typed command, and Paper's does not. */
  @Override
  public boolean dispatchCommand(CommandSender sender, String line) {
    String[] words = line.split(" ");
    Command command = getCommandMap().getCommand(words[0]);
    return command != null
        && command.execute(sender, words[0], Arrays.copyOfRange(words, 1, words.length));
  }

  @Override
  public void savePlayers() {
    getOnlinePlayers().forEach(Player::saveData);
    backend.advancements().save();
  }

  @Override
  public World createWorld(WorldCreator creator) {
    if (getWorld(creator.name()) == null) {
      addWorld(new SavingWorld(creator, backend));
    }
    return getWorld(creator.name());
  }

  /** Paper ignores letter case. */
  @Override
  public World getWorld(String name) {
    return getWorlds().stream()
        .filter(world -> world.getName().equalsIgnoreCase(name))
        .findFirst()
        .orElse(null);
  }

  @Override
  public Set<OfflinePlayer> getOperators() {
    return getOnlinePlayers().stream().filter(Player::isOp).collect(Collectors.toSet());
  }

  /** MockBukkit makes up a name for a stranger. */
  @Override
  public OfflinePlayer getOfflinePlayer(UUID id) {
    return getPlayer(id) == null ? new OfflinePlayerMock(id, backend.names.get(id)) : getPlayer(id);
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

  @Override
  public OfflinePlayer[] getOfflinePlayers() {
    return backend.savedPlayers().stream()
        .map(this::getOfflinePlayer)
        .toArray(OfflinePlayer[]::new);
  }

  @Override
  public MockBoards getScoreboardManager() {
    return boards;
  }

  @Override
  public MockConsole getConsoleSender() {
    return new MockConsole(message -> Logger.getLogger("Minecraft").info(Screen.plain(message)));
  }

  @Override
  public Merchant createMerchant(Component title) {
    return new MockMerchant();
  }

  @Override
  public MockBytes getUnsafe() {
    return bytes;
  }

  @Override
  public boolean addRecipe(Recipe recipe, boolean resend) {
    if (recipes.putIfAbsent(key(recipe), recipe) != null) {
      throw new IllegalStateException("Duplicate recipe ignored with ID " + key(recipe));
    }
    rereadAdvancements();
    return true;
  }

  @Override
  public boolean removeRecipe(NamespacedKey key, boolean resend) {
    boolean removed = recipes.remove(key) != null;
    if (removed) {
      rereadAdvancements();
    }
    return removed;
  }

  @Override
  public Recipe getRecipe(NamespacedKey key) {
    return recipes.get(key);
  }

  @Override
  public Iterator<Recipe> recipeIterator() {
    return recipes.values().iterator();
  }

  private void rereadAdvancements() {
    backend.advancements().reread(getOnlinePlayers().stream().map(Player::getUniqueId).toList());
  }

  private static NamespacedKey key(Recipe recipe) {
    return ((Keyed) recipe).getKey();
  }
}
