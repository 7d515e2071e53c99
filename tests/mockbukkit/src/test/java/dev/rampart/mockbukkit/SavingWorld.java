package dev.rampart.mockbukkit;

import dev.rampart.driver.game.Events;
import java.io.File;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.bukkit.Bukkit;
import org.bukkit.Chunk;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.Particle;
import org.bukkit.WorldCreator;
import org.bukkit.block.Biome;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.world.ChunkLoadEvent;
import org.bukkit.event.world.ChunkUnloadEvent;
import org.bukkit.event.world.WorldSaveEvent;
import org.bukkit.generator.BiomeProvider;
import org.bukkit.generator.ChunkGenerator;
import org.bukkit.plugin.Plugin;
import org.mockbukkit.mockbukkit.block.BlockMock;
import org.mockbukkit.mockbukkit.entity.EntityMock;
import org.mockbukkit.mockbukkit.world.ChunkCoordinate;
import org.mockbukkit.mockbukkit.world.Coordinate;
import org.mockbukkit.mockbukkit.world.WorldMock;

/**
 * MockBukkit's world, with what it lacks: chunk tickets, chunk events and saving. It is flat, or
 * empty if it has a generator or layers of air. Only an empty one's chunks unload by themselves.
 */
final class SavingWorld extends WorldMock {
  private static final int GRASS = 63;
  private static final int VIEW_CHUNKS = 4;

  private final boolean isVoid;
  private final BiomeProvider biomes;
  private final MockBukkitBackend backend;
  private final WorldFile file;
  private final Map<ChunkCoordinate, SavingChunk> chunks = new LinkedHashMap<>();

  SavingWorld(WorldCreator creator, MockBukkitBackend backend) {
    super(Material.AIR, -64, 320, GRASS);
    this.backend = backend;
    file = backend.worldFile(creator);
    ChunkGenerator generator = creator.generator();
    isVoid = file.isEmptyByType || generator != null;
    biomes = generator == null ? null : generator.getDefaultBiomeProvider(this);
    file.data.copyTo(getPersistentDataContainer(), true);
    setName(creator.name());
    setSpawnLocation(0, GRASS + 1, 0);
  }

  Stream<SavingChunk> heldChunks() {
    return chunks.values().stream().filter(SavingChunk::isHeld);
  }

  Material natural(int y) {
    return isVoid || y > GRASS ? Material.AIR : y == GRASS ? Material.GRASS_BLOCK : Material.STONE;
  }

  void loadInView(Location eye) {
    for (int x = -VIEW_CHUNKS; x <= VIEW_CHUNKS; x++) {
      for (int z = -VIEW_CHUNKS; z <= VIEW_CHUNKS; z++) {
        backend
            .chunkLoads()
            .loadInBackground(this, (eye.getBlockX() >> 4) + x, (eye.getBlockZ() >> 4) + z);
      }
    }
  }

  void unloadIdleChunks() {
    if (isVoid) {
      List<Location> eyes = getPlayers().stream().map(Player::getLocation).toList();
      for (Chunk chunk : getLoadedChunks()) {
        if (!isSeen(chunk, eyes)) {
          unloadChunk(chunk);
        }
      }
    }
  }

  private static boolean isSeen(Chunk chunk, List<Location> eyes) {
    for (Location eye : eyes) {
      if (Math.abs((eye.getBlockX() >> 4) - chunk.getX()) <= VIEW_CHUNKS
          && Math.abs((eye.getBlockZ() >> 4) - chunk.getZ()) <= VIEW_CHUNKS) {
        return true;
      }
    }
    return false;
  }

  /** The same after a restart. */
  @Override
  public UUID getUID() {
    return new UUID(0, getName().hashCode());
  }

  @Override
  public NamespacedKey getKey() {
    boolean isMain = Bukkit.getWorlds().getFirst() == this;
    return NamespacedKey.minecraft(isMain ? "overworld" : getName().toLowerCase(Locale.ROOT));
  }

  @Override
  public long getTime() {
    return backend.timeOfDay;
  }

  @Override
  public void setTime(long time) {
    backend.timeOfDay = time;
  }

  @Override
  public Biome getBiome(int x, int y, int z) {
    return biomes == null ? super.getBiome(x, y, z) : biomes.getBiome(this, x, y, z);
  }

  @Override
  public BlockMock getBlockAt(Coordinate at) {
    return getChunkAt(new ChunkCoordinate(at.x >> 4, at.z >> 4)).block(at);
  }

  @Override
  public SavingChunk getChunkAt(ChunkCoordinate at) {
    SavingChunk chunk =
        chunks.computeIfAbsent(at, absent -> new SavingChunk(this, at.getX(), at.getZ()));
    if (!chunk.loaded) {
      backend.chunkLoads().count(this);
      chunk.load(file.chunks.get(at));
      Events.fire(new ChunkLoadEvent(chunk, !file.chunks.containsKey(at)));
    }
    return chunk;
  }

  @Override
  public boolean isChunkLoaded(int x, int z) {
    return chunks.get(new ChunkCoordinate(x, z)) instanceof SavingChunk chunk && chunk.loaded;
  }

  @Override
  public Chunk[] getLoadedChunks() {
    return chunks.values().stream().filter(chunk -> chunk.loaded).toArray(Chunk[]::new);
  }

  @Override
  public void getChunkAtAsync(
      int x, int z, boolean generate, boolean urgent, Consumer<? super Chunk> callback) {
    backend.chunkLoads().request(this, x, z, callback);
  }

  @Override
  public boolean unloadChunk(int x, int z, boolean save) {
    SavingChunk chunk = chunks.get(new ChunkCoordinate(x, z));
    if (isChunkLoaded(x, z) && isAutoSave() && !chunk.isHeld()) {
      if (Events.fire(new ChunkUnloadEvent(chunk, save)).isSaveChunk()) {
        write(chunk);
      }
      chunk.forget();
    }
    return !isChunkLoaded(x, z);
  }

  /** In the order of their coming, where MockBukkit's is that of their random ids. */
  @Override
  public List<Entity> getEntities() {
    return ((MockServer) Bukkit.getServer())
        .spawned()
        .filter(entity -> entity.getWorld() == this && entity.isValid())
        .toList();
  }

  @Override
  public boolean addPluginChunkTicket(int x, int z, Plugin plugin) {
    return getChunkAt(new ChunkCoordinate(x, z)).tickets.add(plugin);
  }

  @Override
  public boolean removePluginChunkTicket(int x, int z, Plugin plugin) {
    return isChunkLoaded(x, z) && getChunkAt(new ChunkCoordinate(x, z)).tickets.remove(plugin);
  }

  @Override
  public <T extends Entity> T createEntity(Location location, Class<T> type) {
    EntityMock entity = MockEntities.create(type, UUID.randomUUID());
    entity.setLocation(location);
    return type.cast(entity);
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
    (viewers == null ? getPlayers() : viewers)
        .forEach(viewer -> ((MockPlayer) viewer).screen.particles.add(particle));
  }

  @Override
  public <T extends Entity> T spawn(
      Location location,
      Class<T> type,
      Consumer<? super T> prepare,
      CreatureSpawnEvent.SpawnReason reason,
      boolean randomise,
      boolean announce) {
    if (!isVoid) {
      // Players see only a few chunks here, so all of a flat world counts as loaded.
      getChunkAt(location);
    }
    return super.spawn(location, MockEntities.filled(type), prepare, reason, randomise, announce);
  }

  @Override
  public File getWorldFolder() {
    return backend.folder().resolve(getName()).toFile();
  }

  @Override
  public void save(boolean flush) {
    Events.fire(new WorldSaveEvent(this));
    List.of(getLoadedChunks()).forEach(this::write);
    if (!backend.isFrozen()) {
      file.data = WorldFile.copy(getPersistentDataContainer());
    }
  }

  void write(Chunk chunk) {
    if (!backend.isFrozen()) {
      file.chunks.put(
          new ChunkCoordinate(chunk.getX(), chunk.getZ()), ((SavingChunk) chunk).save());
    }
  }
}
