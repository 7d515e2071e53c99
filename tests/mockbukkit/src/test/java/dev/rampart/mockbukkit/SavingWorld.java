package dev.rampart.mockbukkit;

import dev.rampart.driver.game.Events;
import java.io.File;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.bukkit.Bukkit;
import org.bukkit.Chunk;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.Particle;
import org.bukkit.block.Block;
import org.bukkit.block.BlockState;
import org.bukkit.block.Container;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Item;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.world.ChunkLoadEvent;
import org.bukkit.event.world.ChunkUnloadEvent;
import org.bukkit.event.world.WorldSaveEvent;
import org.bukkit.inventory.ItemStack;
import org.bukkit.persistence.PersistentDataContainer;
import org.bukkit.plugin.Plugin;
import org.mockbukkit.mockbukkit.MockBukkit;
import org.mockbukkit.mockbukkit.block.BlockMock;
import org.mockbukkit.mockbukkit.entity.EntityMock;
import org.mockbukkit.mockbukkit.entity.ItemEntityMock;
import org.mockbukkit.mockbukkit.world.ChunkCoordinate;
import org.mockbukkit.mockbukkit.world.ChunkMock;
import org.mockbukkit.mockbukkit.world.Coordinate;
import org.mockbukkit.mockbukkit.world.WorldMock;

/** MockBukkit's world, with what it lacks: chunk tickets, chunk events and saving. */
final class SavingWorld extends WorldMock {
  private static final int GRASS = 63;

  private final boolean isVoid;
  private final MockBukkitBackend backend;
  private final WorldFile file;
  private final Map<Coordinate, BlockMock> blocks = new HashMap<>();
  private final Set<ChunkCoordinate> tickets = new HashSet<>();

  SavingWorld(String name, boolean isVoid, MockBukkitBackend backend) {
    super(Material.AIR, -64, 320, GRASS);
    this.backend = backend;
    this.isVoid = isVoid;
    file = backend.worldFile(name);
    file.data.copyTo(getPersistentDataContainer(), true);
    setName(name);
    setSpawnLocation(0, GRASS + 1, 0);
  }

  Stream<Chunk> heldChunks() {
    return tickets.stream().map(this::getChunkAt);
  }

  void loadInView(int x, int z) {
    backend.chunkLoads().loadInBackground(this, x, z);
  }

  /** The same after a restart. */
  @Override
  public UUID getUID() {
    return new UUID(0, getName().hashCode());
  }

  @Override
  public BlockMock getBlockAt(Coordinate at) {
    getChunkAt(at.x >> 4, at.z >> 4);
    return blocks.computeIfAbsent(at, this::load);
  }

  private BlockMock load(Coordinate at) {
    Material ground = at.y == GRASS ? Material.GRASS_BLOCK : Material.STONE;
    Material type = isVoid || at.y > GRASS ? Material.AIR : ground;
    BlockMock block = new MockBlock(type, new Location(this, at.x, at.y, at.z));
    if (file.blocks.containsKey(at)) {
      block.setBlockData(file.blocks.get(at));
    }
    return block;
  }

  @Override
  public ChunkMock getChunkAt(ChunkCoordinate at) {
    boolean wasLoaded = isChunkLoaded(at.getX(), at.getZ());
    ChunkMock chunk = new ListingChunk(super.getChunkAt(at));
    if (!wasLoaded) {
      backend.chunkLoads().count(this);
      PersistentDataContainer saved = file.chunkData.get(at);
      if (saved != null) {
        saved.copyTo(chunk.getPersistentDataContainer(), true);
      }
      Events.fire(new ChunkLoadEvent(chunk, saved == null));
    }
    return chunk;
  }

  @Override
  public Chunk[] getLoadedChunks() {
    return Stream.of(super.getLoadedChunks()).map(ListingChunk::new).toArray(Chunk[]::new);
  }

  @Override
  public void getChunkAtAsync(
      int x, int z, boolean generate, boolean urgent, Consumer<? super Chunk> callback) {
    backend.chunkLoads().request(this, x, z, callback);
  }

  @Override
  public boolean unloadChunk(int x, int z, boolean save) {
    if (!isAutoSave() || tickets.contains(new ChunkCoordinate(x, z))) {
      return false;
    }
    if (isChunkLoaded(x, z)) {
      if (Events.fire(new ChunkUnloadEvent(getChunkAt(x, z), save)).isSaveChunk()) {
        write(List.of(getChunkAt(x, z)));
      }
      blocks.keySet().removeIf(at -> at.x >> 4 == x && at.z >> 4 == z);
    }
    return super.unloadChunk(x, z, false);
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
    loadChunk(x, z);
    return tickets.add(new ChunkCoordinate(x, z));
  }

  @Override
  public boolean removePluginChunkTicket(int x, int z, Plugin plugin) {
    return tickets.remove(new ChunkCoordinate(x, z));
  }

  @Override
  public <T extends Entity> T createEntity(Location location, Class<T> type) {
    T entity =
        type == Item.class
            ? type.cast(
                new ItemEntityMock(
                    MockBukkit.getMock(), UUID.randomUUID(), new ItemStack(Material.STONE)))
            : super.createEntity(location, MockEntities.filled(type));
    ((EntityMock) entity).setLocation(location);
    return entity;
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
    return super.spawn(location, MockEntities.filled(type), prepare, reason, randomise, announce);
  }

  @Override
  public File getWorldFolder() {
    return backend.folder().resolve(getName()).toFile();
  }

  @Override
  public void save(boolean flush) {
    Events.fire(new WorldSaveEvent(this));
    write(List.of(getLoadedChunks()));
    if (!backend.isFrozen()) {
      file.data = WorldFile.copy(getPersistentDataContainer());
    }
  }

  void write(List<Chunk> chunks) {
    if (backend.isFrozen()) {
      return;
    }
    Set<ChunkCoordinate> written = new HashSet<>();
    for (Chunk chunk : chunks) {
      ChunkCoordinate at = new ChunkCoordinate(chunk.getX(), chunk.getZ());
      file.chunkData.put(at, WorldFile.copy(chunk.getPersistentDataContainer()));
      written.add(at);
    }
    blocks.forEach(
        (at, block) -> {
          if (written.contains(new ChunkCoordinate(at.x >> 4, at.z >> 4))) {
            file.blocks.put(at, block.getBlockData());
          }
        });
  }

  /** MockBukkit's chunk, which also lists its containers. */
  private final class ListingChunk extends ChunkMock {
    private final Chunk plain;

    ListingChunk(Chunk plain) {
      super(SavingWorld.this, plain.getX(), plain.getZ());
      this.plain = plain;
    }

    @Override
    public PersistentDataContainer getPersistentDataContainer() {
      return plain.getPersistentDataContainer();
    }

    @Override
    public Collection<BlockState> getTileEntities(
        Predicate<? super Block> predicate, boolean useSnapshot) {
      return List.<Block>copyOf(blocks.values()).stream()
          .filter(block -> block.getX() >> 4 == getX() && block.getZ() >> 4 == getZ())
          .filter(predicate)
          .map(block -> block.getState())
          .filter(Container.class::isInstance)
          .toList();
    }
  }
}
