package dev.rampart.harness;

import dev.rampart.driver.game.Events;
import dev.rampart.driver.game.Facts;
import java.io.File;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.bukkit.Chunk;
import org.bukkit.Difficulty;
import org.bukkit.GameRule;
import org.bukkit.Location;
import org.bukkit.NamespacedKey;
import org.bukkit.Particle;
import org.bukkit.World;
import org.bukkit.WorldBorder;
import org.bukkit.WorldCreator;
import org.bukkit.block.Biome;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Item;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.CreatureSpawnEvent.SpawnReason;
import org.bukkit.event.world.ChunkLoadEvent;
import org.bukkit.event.world.ChunkUnloadEvent;
import org.bukkit.event.world.WorldSaveEvent;
import org.bukkit.generator.BiomeProvider;
import org.bukkit.generator.ChunkGenerator;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;

/**
 * A flat or empty world. Chunks load when touched or near a player. An empty world's unload once
 * nothing keeps them; a flat one's only on request, since players see only a few chunks here.
 */
final class FakeWorld implements World {
  private static final int BORDER = 29_999_984;
  private static final int VIEW_CHUNKS = 4;

  final FakeServer server;
  final boolean isVoid;
  final Map<Long, FakeChunk> chunks = new LinkedHashMap<>();
  final Map<UUID, FakeEntity> entities = new LinkedHashMap<>();
  private final String name;
  final Map<Long, Biome> biomes = new HashMap<>();
  private final Map<GameRule<?>, Object> rules = new HashMap<>();
  private final FakeData data;
  private Difficulty difficulty = Difficulty.NORMAL;
  private boolean autoSave = true;
  private final BiomeProvider biomeProvider;

  /** Spares a tick in which nothing has changed the search for them. */
  boolean mayHaveIdleChunks;

  FakeWorld(FakeServer server, WorldCreator creator) {
    this.server = server;
    name = creator.name();
    ChunkGenerator generator = creator.generator();
    isVoid = server.disk.isEmptyByType(creator) || generator != null;
    data = server.disk.data(name);
    biomeProvider = generator == null ? null : generator.getDefaultBiomeProvider(this);
  }

  Biome biomeAt(int x, int y, int z) {
    Biome natural = Biome.PLAINS;
    if (biomeProvider != null) {
      natural = biomeProvider.getBiome(this, x, y, z);
    } else if (isVoid && ((x >> 4) + (z >> 4)) % 2 != 0) {
      // A generator without a biome provider keeps the overworld's patchwork.
      natural = Biome.SWAMP;
    }
    return biomes.getOrDefault(FakeChunk.key(x >> 4, z >> 4), natural);
  }

  void loadChunksInView(Location eye) {
    forEachInView(eye, (x, z) -> server.chunkLoads.loadInBackground(this, x, z));
  }

  /** Ends a tick. Paper may wait some seconds more, which no plugin can rely on. */
  void unloadIdleChunks() {
    if (!isVoid || !autoSave || !mayHaveIdleChunks) {
      return;
    }
    mayHaveIdleChunks = false;
    Set<Long> seen = new HashSet<>();
    for (Player player : server.players.values()) {
      if (player.getWorld() == this) {
        forEachInView(player.getLocation(), (x, z) -> seen.add(FakeChunk.key(x, z)));
      }
    }
    for (FakeChunk chunk : List.copyOf(chunks.values())) {
      if (!seen.contains(FakeChunk.key(chunk.getX(), chunk.getZ()))) {
        unloadChunk(chunk.getX(), chunk.getZ());
      }
    }
  }

  void removeTickets(Plugin plugin) {
    chunks.values().forEach(chunk -> chunk.tickets.remove(plugin));
    mayHaveIdleChunks = true;
  }

  private static void forEachInView(Location eye, BiConsumer<Integer, Integer> action) {
    for (int x = -VIEW_CHUNKS; x <= VIEW_CHUNKS; x++) {
      for (int z = -VIEW_CHUNKS; z <= VIEW_CHUNKS; z++) {
        action.accept((eye.getBlockX() >> 4) + x, (eye.getBlockZ() >> 4) + z);
      }
    }
  }

  @Override
  public String getName() {
    return name;
  }

  @Override
  public UUID getUID() {
    return new UUID(0, name.hashCode());
  }

  @Override
  public NamespacedKey getKey() {
    return NamespacedKey.minecraft(name.toLowerCase(Locale.ROOT));
  }

  @Override
  public File getWorldFolder() {
    return server.folder.resolve(name).toFile();
  }

  @Override
  public Location getSpawnLocation() {
    return new Location(this, 0, 64, 0);
  }

  @Override
  public int getMinHeight() {
    return -64;
  }

  @Override
  public int getMaxHeight() {
    return 320;
  }

  @Override
  public Block getBlockAt(int x, int y, int z) {
    return new FakeBlock(this, x, y, z);
  }

  @Override
  public FakeChunk getChunkAt(int x, int z) {
    FakeChunk chunk = chunks.get(FakeChunk.key(x, z));
    if (chunk == null) {
      server.requireMainThread("chunk load");
      server.chunkLoads.count(this);
      mayHaveIdleChunks = true;
      chunk = new FakeChunk(this, x, z);
      chunks.put(FakeChunk.key(x, z), chunk);
      FakeChunk.Saved saved = server.disk.chunk(name, FakeChunk.key(x, z));
      if (saved != null) {
        chunk.restore(saved);
      }
      Events.fire(new ChunkLoadEvent(chunk, saved == null));
    }
    return chunk;
  }

  @Override
  public void getChunkAtAsync(
      int x, int z, boolean generate, boolean urgent, Consumer<? super Chunk> callback) {
    server.chunkLoads.request(this, x, z, callback);
  }

  @Override
  public boolean isChunkLoaded(int x, int z) {
    return chunks.containsKey(FakeChunk.key(x, z));
  }

  @Override
  public Chunk[] getLoadedChunks() {
    return chunks.values().toArray(Chunk[]::new);
  }

  /**
   * Refused while a plugin holds the chunk, or the world is set not to save. Entities that are not
   * persistent are lost.
   */
  @Override
  public boolean unloadChunk(int x, int z) {
    FakeChunk chunk = chunks.get(FakeChunk.key(x, z));
    if (chunk != null && autoSave && chunk.tickets.isEmpty()) {
      if (Events.fire(new ChunkUnloadEvent(chunk)).isSaveChunk()) {
        server.disk.save(name, FakeChunk.key(x, z), chunk.save());
      }
      chunk.entities().toList().forEach(Entity::remove);
      chunks.remove(FakeChunk.key(x, z));
    }
    return !isChunkLoaded(x, z);
  }

  @Override
  public boolean addPluginChunkTicket(int x, int z, Plugin plugin) {
    if (!plugin.isEnabled()) {
      throw new IllegalArgumentException("plugin is not enabled");
    }
    return getChunkAt(x, z).tickets.add(plugin);
  }

  @Override
  public boolean removePluginChunkTicket(int x, int z, Plugin plugin) {
    mayHaveIdleChunks = true;
    return isChunkLoaded(x, z) && getChunkAt(x, z).tickets.remove(plugin);
  }

  @Override
  public void save() {
    Events.fire(new WorldSaveEvent(this));
    server.disk.saveData(name, data);
    chunks.forEach((key, chunk) -> server.disk.save(name, key, chunk.save()));
  }

  @Override
  public boolean isAutoSave() {
    return autoSave;
  }

  @Override
  public void setAutoSave(boolean enabled) {
    autoSave = enabled;
  }

  @Override
  public <T> boolean setGameRule(GameRule<T> rule, T value) {
    rules.put(rule, rule.getType().cast(value));
    return true;
  }

  /** Null for a rule that was never set. */
  @Override
  public <T> T getGameRuleValue(GameRule<T> rule) {
    return rule.getType().cast(rules.get(rule));
  }

  @Override
  public FakeData getPersistentDataContainer() {
    return data;
  }

  @Override
  public List<Entity> getEntities() {
    return List.copyOf(entities.values());
  }

  /** Entities count as points here. */
  @Override
  public Collection<Entity> getNearbyEntities(Location centre, double x, double y, double z) {
    return getEntities().stream()
        .filter(
            entity -> {
              Location at = entity.getLocation();
              return Math.abs(at.getX() - centre.getX()) <= x
                  && Math.abs(at.getY() - centre.getY()) <= y
                  && Math.abs(at.getZ() - centre.getZ()) <= z;
            })
        .toList();
  }

  @Override
  @SuppressWarnings("unchecked") // Most kinds of mob share one class here.
  public <T extends Entity> T createEntity(Location at, Class<T> type) {
    EntityType kind = EntityKinds.typeOf(type);
    // As Paper 26 does. Earlier versions remove the monster at its first tick.
    if (difficulty == Difficulty.PEACEFUL
        && Facts.of("entity", kind, "type", "").equals("hostile")) {
      throw new IllegalStateException("Cannot spawn a " + kind + " in Peaceful difficulty");
    }
    return (T) EntityKinds.create(kind, at);
  }

  @Override
  public <T extends Entity> T spawn(Location at, Class<T> type) {
    return spawn(at, type, true, null);
  }

  @Override
  public <T extends Entity> T spawn(
      Location at, Class<T> type, boolean randomise, Consumer<? super T> prepare) {
    T entity = createEntity(at, type);
    if (prepare != null) {
      prepare.accept(entity);
    }
    ((FakeEntity) entity).spawn(SpawnReason.CUSTOM);
    return entity;
  }

  @Override
  public Entity spawnEntity(Location at, EntityType type) {
    return spawnEntity(at, type, SpawnReason.CUSTOM);
  }

  @Override
  public Entity spawnEntity(Location at, EntityType type, SpawnReason reason) {
    FakeEntity entity = EntityKinds.create(type, at);
    entity.spawn(reason);
    return entity;
  }

  @Override
  public Item dropItem(Location at, ItemStack stack) {
    return spawn(at, Item.class, false, item -> item.setItemStack(stack));
  }

  @Override
  public <T> void spawnParticle(
      Particle particle,
      List<Player> viewers,
      Player source,
      double x,
      double y,
      double z,
      int count,
      double spreadX,
      double spreadY,
      double spreadZ,
      double speed,
      T data,
      boolean far) {
    if (data == null
        ? particle.getDataType() != Void.class
        : !particle.getDataType().isInstance(data)) {
      throw new IllegalArgumentException(particle + " needs data of " + particle.getDataType());
    }
    for (Player viewer : viewers == null ? server.players.values() : viewers) {
      if (viewer.getWorld() == this) {
        ((FakePlayer) viewer).screen.particles.add(particle);
      }
    }
  }

  @Override
  public WorldBorder getWorldBorder() {
    return place -> Math.max(Math.abs(place.getX()), Math.abs(place.getZ())) < BORDER;
  }

  @Override
  public Difficulty getDifficulty() {
    return difficulty;
  }

  @Override
  public void setDifficulty(Difficulty level) {
    difficulty = level;
  }

  @Override
  public long getTime() {
    return server.timeOfDay;
  }

  @Override
  public void setTime(long time) {
    server.timeOfDay = time;
  }

  /** There is no weather here. */
  @Override
  public void setStorm(boolean storm) {}

  @Override
  public String toString() {
    return name;
  }
}
