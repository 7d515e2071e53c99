package dev.rampart.items;

import dev.rampart.protocol.ItemsHandled;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Queue;
import org.bukkit.Bukkit;
import org.bukkit.Chunk;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.block.BlockState;
import org.bukkit.block.Chest;
import org.bukkit.block.Container;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.world.ChunkLoadEvent;
import org.bukkit.plugin.Plugin;

/**
 * Shows the core the containers of each chunk that has a hopper, once as it loads. A listener for
 * the hoppers' moves would slow down every hopper on the server.
 */
public final class HopperChunks implements Listener {
  private static final int CHUNKS_PER_TICK = 128;
  private static final int CONTAINERS_PER_TICK = 32;

  private final Plugin plugin;
  private final Replacements replacements;
  private final Queue<Chunk> chunks = new ArrayDeque<>();
  private final Queue<Block> containers = new ArrayDeque<>();
  private boolean isScheduled;

  public HopperChunks(Plugin plugin, Replacements replacements) {
    this.plugin = plugin;
    this.replacements = replacements;
  }

  @EventHandler(priority = EventPriority.MONITOR)
  public void onLoad(ChunkLoadEvent event) {
    if (!event.isNewChunk() && isWanted(event.getWorld())) {
      chunks.add(event.getChunk());
      schedule();
    }
  }

  void noteAllLoaded() {
    chunks.clear();
    containers.clear();
    for (World world : Bukkit.getWorlds()) {
      Collections.addAll(chunks, world.getLoadedChunks());
    }
    schedule();
  }

  private boolean isWanted(World world) {
    return replacements.core().wants(ItemsHandled.OPCODE, world);
  }

  private void schedule() {
    if (!isScheduled && !(chunks.isEmpty() && containers.isEmpty())) {
      isScheduled = true;
      plugin.getServer().getScheduler().runTask(plugin, this::showSome);
    }
  }

  private void showSome() {
    isScheduled = false;
    int searchCount = Math.min(CHUNKS_PER_TICK, chunks.size());
    for (int count = 0; count < searchCount && containers.size() < CONTAINERS_PER_TICK; count++) {
      search(chunks.remove());
    }
    for (int count = 0; count < CONTAINERS_PER_TICK && !containers.isEmpty(); count++) {
      show(containers.remove());
    }
    schedule();
  }

  private void search(Chunk chunk) {
    World world = chunk.getWorld();
    // Listing the blocks of a chunk that has unloaded would load it again.
    if (isWanted(world)
        && world.isChunkLoaded(chunk.getX(), chunk.getZ())
        && !chunk.getTileEntities(block -> block.getType() == Material.HOPPER, false).isEmpty()) {
      chunk.getTileEntities(block -> true, false).stream()
          .filter(Container.class::isInstance)
          .forEach(container -> containers.add(container.getBlock()));
    }
  }

  private void show(Block block) {
    World world = block.getWorld();
    if (!world.isChunkLoaded(block.getX() >> 4, block.getZ() >> 4)) {
      return;
    }
    BlockState state = block.getState(false);
    // A double chest's whole inventory could load the next chunk.
    if (state instanceof Chest chest) {
      replacements.ofStored(world, chest.getBlockInventory());
    } else if (state instanceof Container container) {
      replacements.ofStored(world, container.getInventory());
    }
  }
}
