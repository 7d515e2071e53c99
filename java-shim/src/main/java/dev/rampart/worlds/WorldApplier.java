package dev.rampart.worlds;

import dev.rampart.bridge.Refusal;
import dev.rampart.convert.Find;
import dev.rampart.convert.Ids;
import dev.rampart.convert.OurData;
import dev.rampart.convert.Places;
import dev.rampart.items.Stacks;
import dev.rampart.protocol.BlockPos;
import dev.rampart.protocol.BlockRuns;
import dev.rampart.protocol.ChunkPos;
import dev.rampart.protocol.GameRuleValue;
import dev.rampart.protocol.Happening;
import dev.rampart.protocol.Place;
import dev.rampart.protocol.Stack;
import dev.rampart.protocol.WorldCommands;
import java.util.List;
import java.util.UUID;
import org.bukkit.Bukkit;
import org.bukkit.Chunk;
import org.bukkit.World;
import org.bukkit.block.data.BlockData;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Item;
import org.bukkit.entity.Player;
import org.jspecify.annotations.Nullable;

/** Opens worlds, holds and fills their chunks, and keeps our data in them. */
public record WorldApplier(
    Tickets tickets, Stacks stacks, Prohibitions prohibitions, VoidWorlds voidWorlds)
    implements WorldCommands {
  private static final int NEVER_PICKED_UP = Short.MAX_VALUE;

  @Override
  public void openVoidWorld(String world, List<GameRuleValue> rules, int timeOfDay) {
    voidWorlds.open(world, rules, timeOfDay);
  }

  @Override
  public void forbid(String world, List<Happening> happenings) {
    prohibitions.forbid(world, happenings);
  }

  @Override
  public Place readSpawn(String world) {
    return Places.of(Find.world(world).getSpawnLocation());
  }

  @Override
  public boolean holdChunks(String world, List<ChunkPos> chunks) {
    boolean areHeld = true;
    for (ChunkPos chunk : chunks) {
      areHeld &= tickets.hold(world, chunk);
    }
    return areHeld;
  }

  @Override
  public void releaseChunks(String world, List<ChunkPos> chunks) {
    chunks.forEach(chunk -> tickets.release(world, chunk));
  }

  @Override
  public void removeSavedEntities(String world, ChunkPos chunk) {
    for (Entity entity : chunk(world, chunk).getEntities()) {
      if (entity.isPersistent() && !(entity instanceof Player)) {
        entity.remove();
      }
    }
  }

  @Override
  public void fill(String name, BlockPos from, BlockPos to, String block) {
    World world = Find.world(name);
    BlockData data = Bukkit.createBlockData(block);
    for (int x = Math.min(from.x(), to.x()); x <= Math.max(from.x(), to.x()); x++) {
      for (int z = Math.min(from.z(), to.z()); z <= Math.max(from.z(), to.z()); z++) {
        requireAtHand(world, x >> 4, z >> 4);
        for (int y = Math.min(from.y(), to.y()); y <= Math.max(from.y(), to.y()); y++) {
          world.getBlockAt(x, y, z).setBlockData(data, false);
        }
      }
    }
  }

  @Override
  public List<String> setBlocks(String world, BlockRuns blocks) {
    return Columns.set(Find.world(world), blocks);
  }

  @Override
  public BlockRuns readColumns(String world, BlockPos from, BlockPos to) {
    return Columns.read(Find.world(world), from, to);
  }

  @Override
  public @Nullable Stack takeLooseItem(UUID entity) {
    if (!(Bukkit.getEntity(entity) instanceof Item loose)
        || !loose.isValid()
        || loose.getPickupDelay() >= NEVER_PICKED_UP) {
      return null;
    }
    Stack item = stacks.ofSlot(loose.getItemStack());
    loose.remove();
    return item;
  }

  @Override
  public byte @Nullable [] readChunkData(String world, ChunkPos chunk, String key) {
    return OurData.read(chunk(world, chunk), key);
  }

  @Override
  public void writeChunkData(String world, ChunkPos chunk, String key, byte @Nullable [] data) {
    OurData.write(chunk(world, chunk), Ids.ours(key), data);
  }

  private Chunk chunk(String name, ChunkPos at) {
    World world = Find.world(name);
    requireAtHand(world, at.x(), at.z());
    return world.getChunkAt(at.x(), at.z());
  }

  /** In other worlds a wait is better than to lose what players own. */
  private void requireAtHand(World world, int x, int z) {
    if (!world.isChunkLoaded(x, z) && voidWorlds.contains(world)) {
      throw new Refusal("a chunk of world '" + world.getName() + "' is not loaded");
    }
  }
}
