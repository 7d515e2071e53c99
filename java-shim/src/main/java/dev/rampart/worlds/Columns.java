package dev.rampart.worlds;

import dev.rampart.bridge.Refusal;
import dev.rampart.protocol.BlockPos;
import dev.rampart.protocol.BlockRun;
import dev.rampart.protocol.BlockRuns;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.bukkit.Bukkit;
import org.bukkit.World;
import org.bukkit.block.data.BlockData;

/** Sets and reads many blocks at once, as upright runs of one state. It loads no chunk. */
final class Columns {
  private Columns() {}

  /** Returns the states that the server does not know. */
  static List<String> set(World world, BlockRuns blocks) {
    List<String> unknown = new ArrayList<>();
    BlockData[] states = new BlockData[blocks.states().size()];
    for (int index = 0; index < states.length; index++) {
      try {
        states[index] = Bukkit.createBlockData(blocks.states().get(index));
      } catch (IllegalArgumentException refused) {
        unknown.add(blocks.states().get(index));
      }
    }
    for (BlockRun run : blocks.runs()) {
      BlockPos at = run.at();
      BlockData state = states[run.state()];
      requireLoaded(world, at.x(), at.z());
      for (int y = at.y(); state != null && y < at.y() + run.height(); y++) {
        world.getBlockAt(at.x(), y, at.z()).setBlockData(state, false);
      }
    }
    return unknown;
  }

  static BlockRuns read(World world, BlockPos from, BlockPos to) {
    Map<BlockData, Integer> states = new LinkedHashMap<>();
    List<BlockRun> runs = new ArrayList<>();
    for (int z = from.z(); z <= to.z(); z++) {
      for (int x = from.x(); x <= to.x(); x++) {
        requireLoaded(world, x, z);
        for (int y = from.y(); y <= to.y(); ) {
          BlockPos at = new BlockPos(x, y, z);
          BlockData state = world.getBlockAt(x, y++, z).getBlockData();
          while (y <= to.y() && world.getBlockAt(x, y, z).getBlockData().equals(state)) {
            y++;
          }
          states.putIfAbsent(state, states.size());
          runs.add(new BlockRun(at, y - at.y(), states.getOrDefault(state, 0)));
        }
      }
    }
    return new BlockRuns(states.keySet().stream().map(BlockData::getAsString).toList(), runs);
  }

  private static void requireLoaded(World world, int x, int z) {
    if (!world.isChunkLoaded(x >> 4, z >> 4)) {
      throw new Refusal("a chunk of world '" + world.getName() + "' is not loaded");
    }
  }
}
