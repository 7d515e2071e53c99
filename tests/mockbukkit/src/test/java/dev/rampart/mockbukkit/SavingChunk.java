package dev.rampart.mockbukkit;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.bukkit.Location;
import org.bukkit.block.Block;
import org.bukkit.block.BlockState;
import org.bukkit.block.TileState;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.persistence.PersistentDataContainer;
import org.bukkit.plugin.Plugin;
import org.mockbukkit.mockbukkit.world.ChunkMock;
import org.mockbukkit.mockbukkit.world.Coordinate;

/**
 * MockBukkit's chunk, with its blocks, tickets and saving. It outlives its unloading, since a block
 * that somebody holds must still stand for its place.
 */
final class SavingChunk extends ChunkMock {
  /** A chunk on disk. */
  record Saved(
      Map<Coordinate, MockBlock.Saved> blocks,
      PersistentDataContainer data,
      List<SavedEntity> entities) {}

  final Set<Plugin> tickets = new HashSet<>();
  boolean loaded;
  private final SavingWorld world;
  private final Map<Coordinate, MockBlock> blocks = new LinkedHashMap<>();

  SavingChunk(SavingWorld world, int x, int z) {
    super(world, x, z);
    this.world = world;
  }

  MockBlock block(Coordinate at) {
    return blocks.computeIfAbsent(
        at,
        absent -> new MockBlock(world.natural(at.y), new Location(world, at.x, at.y, at.z), this));
  }

  /** A plugin's tickets end when it is disabled. */
  boolean isHeld() {
    return !tickets.isEmpty() && tickets.stream().anyMatch(Plugin::isEnabled);
  }

  Saved save() {
    Map<Coordinate, MockBlock.Saved> changed = new HashMap<>();
    blocks.forEach(
        (at, block) -> {
          if (block.getType() != world.natural(at.y)) {
            changed.put(at, block.save());
          }
        });
    return new Saved(
        changed,
        WorldFile.copy(getPersistentDataContainer()),
        occupants().filter(Entity::isPersistent).map(SavedEntity::of).toList());
  }

  /** Takes what is on disk, which is null for a new chunk. */
  void load(Saved saved) {
    loaded = true;
    if (saved != null) {
      saved.blocks.forEach((at, block) -> block(at).restore(block));
      saved.data.copyTo(getPersistentDataContainer(), true);
      saved.entities.forEach(entity -> entity.restore(world));
    }
  }

  void forget() {
    occupants().toList().forEach(Entity::remove);
    blocks.values().stream()
        .filter(block -> block.getType() != world.natural(block.getY()))
        .forEach(block -> block.setType(world.natural(block.getY())));
    PersistentDataContainer data = getPersistentDataContainer();
    List.copyOf(data.getKeys()).forEach(data::remove);
    loaded = false;
  }

  @Override
  public Collection<BlockState> getTileEntities(
      Predicate<? super Block> predicate, boolean useSnapshot) {
    return List.<Block>copyOf(blocks.values()).stream()
        .filter(predicate)
        .map(block -> block.getState())
        .filter(TileState.class::isInstance)
        .toList();
  }

  @Override
  public Entity[] getEntities() {
    return world.getEntities().stream().filter(this::holds).toArray(Entity[]::new);
  }

  private Stream<Entity> occupants() {
    return Stream.of(getEntities()).filter(entity -> !(entity instanceof Player));
  }

  private boolean holds(Entity entity) {
    Location at = entity.getLocation();
    return at.getBlockX() >> 4 == getX() && at.getBlockZ() >> 4 == getZ();
  }
}
