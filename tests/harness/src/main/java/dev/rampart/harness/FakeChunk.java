package dev.rampart.harness;

import dev.rampart.driver.Items;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.kyori.adventure.text.Component;
import org.bukkit.Chunk;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.block.BlockState;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.inventory.ItemStack;
import org.bukkit.persistence.PersistentDataContainer;
import org.bukkit.plugin.Plugin;

/** A loaded chunk: the blocks that differ from the flat ground, containers, and plugin data. */
final class FakeChunk implements Chunk {
  /** What a sign holds: the lines of its front, then of its back. */
  record Writing(List<Component> lines, boolean isWaxed) {}

  /** A chunk on disk. */
  record Saved(
      Map<Integer, FakeBlockData[]> layers,
      Map<Integer, List<ItemStack>> containers,
      Map<Integer, Writing> signs,
      FakeData data,
      List<Consumer<FakeWorld>> entities) {}

  final Map<Integer, FakeInventory> containers = new HashMap<>();
  final Map<Integer, Writing> signs = new HashMap<>();
  final Set<Plugin> tickets = new HashSet<>();
  private final FakeData data = new FakeData();
  private final FakeWorld world;
  private final int x;
  private final int z;

  /** By height. A null is a block that nobody has set. */
  private final Map<Integer, FakeBlockData[]> layers = new HashMap<>();

  FakeChunk(FakeWorld world, int x, int z) {
    this.world = world;
    this.x = x;
    this.z = z;
  }

  static long key(int x, int z) {
    // Multiplying spreads neighbouring chunks over the hash table.
    return x * 0x9E3779B1_00000001L + z;
  }

  static int cell(int x, int y, int z) {
    return y << 8 | (z & 15) << 4 | x & 15;
  }

  FakeBlockData block(int cell, FakeBlockData natural) {
    FakeBlockData[] layer = layers.get(cell >> 8);
    return layer == null || layer[cell & 255] == null ? natural : layer[cell & 255];
  }

  /** Returns the block that it replaces, or null for a natural one. */
  FakeBlockData setBlock(int cell, FakeBlockData block) {
    FakeBlockData[] layer = layers.computeIfAbsent(cell >> 8, y -> new FakeBlockData[256]);
    FakeBlockData old = layer[cell & 255];
    layer[cell & 255] = block;
    if (!signs.isEmpty()) {
      signs.remove(cell);
    }
    return old;
  }

  Saved save() {
    Map<Integer, List<ItemStack>> contents = new HashMap<>();
    containers.forEach((cell, inventory) -> contents.put(cell, Items.contents(inventory)));
    List<Consumer<FakeWorld>> entities =
        entities().filter(FakeEntity::isPersistent).map(FakeEntity::saved).toList();
    Map<Integer, FakeBlockData[]> blocks = new HashMap<>();
    layers.forEach((y, layer) -> blocks.put(y, layer.clone()));
    return new Saved(blocks, contents, Map.copyOf(signs), data.copy(), entities);
  }

  void restore(Saved saved) {
    saved.layers.forEach((y, layer) -> layers.put(y, layer.clone()));
    saved.containers.forEach(
        (cell, items) ->
            container(cell, items.size()).setContents(items.toArray(ItemStack[]::new)));
    signs.putAll(saved.signs);
    saved.data.copyTo(data, true);
    saved.entities.forEach(entity -> entity.accept(world));
  }

  FakeInventory container(int cell, int size) {
    return containers.computeIfAbsent(
        cell, key -> new FakeInventory(InventoryType.CHEST, size, null, Component.empty()));
  }

  /** Everything in it but players. */
  Stream<FakeEntity> entities() {
    return world.entities.values().stream()
        .filter(entity -> entity.isIn(x, z) && !(entity instanceof Player));
  }

  @Override
  public int getX() {
    return x;
  }

  @Override
  public int getZ() {
    return z;
  }

  @Override
  public Entity[] getEntities() {
    return entities().toArray(Entity[]::new);
  }

  /** Only the containers whose contents have been looked at. */
  @Override
  public Collection<BlockState> getTileEntities(
      Predicate<? super Block> predicate, boolean useSnapshot) {
    return List.copyOf(containers.keySet()).stream()
        .<Block>map(
            cell -> world.getBlockAt(x << 4 | cell & 15, cell >> 8, z << 4 | cell >> 4 & 15))
        .filter(predicate)
        .map(block -> block.getState(useSnapshot))
        .toList();
  }

  @Override
  public World getWorld() {
    return world;
  }

  @Override
  public PersistentDataContainer getPersistentDataContainer() {
    return data;
  }
}
