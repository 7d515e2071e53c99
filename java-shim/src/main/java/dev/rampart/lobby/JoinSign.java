package dev.rampart.lobby;

import dev.rampart.bridge.Refusal;
import dev.rampart.convert.Places;
import dev.rampart.protocol.BlockPos;
import java.util.Collections;
import java.util.List;
import net.kyori.adventure.text.Component;
import org.bukkit.Bukkit;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.block.BlockState;
import org.bukkit.block.Sign;
import org.bukkit.block.sign.Side;
import org.bukkit.block.sign.SignSide;
import org.jspecify.annotations.Nullable;

/** A sign that shows the core's lines on both sides. */
record JoinSign(String world, BlockPos at) implements Fixture {
  private static final int LINES = 4;

  static JoinSign at(Block block) {
    return new JoinSign(block.getWorld().getName(), Places.of(block));
  }

  @Override
  public void show(List<Component> lines) {
    BlockState state = loadedState();
    if (state instanceof Sign sign) {
      write(sign, lines);
    } else if (state != null) {
      throw new Refusal("there is no sign at its place");
    }
  }

  @Override
  public void remove() {
    if (loadedState() instanceof Sign sign) {
      write(sign, Collections.nCopies(LINES, Component.empty()));
    }
  }

  private @Nullable BlockState loadedState() {
    World loaded = Bukkit.getWorld(world);
    return loaded != null && loaded.isChunkLoaded(at.x() >> 4, at.z() >> 4)
        ? Places.block(loaded, at).getState()
        : null;
  }

  private static void write(Sign sign, List<Component> lines) {
    boolean changed = false;
    for (Side side : Side.values()) {
      SignSide face = sign.getSide(side);
      for (int index = 0; index < LINES; index++) {
        if (!face.line(index).equals(lines.get(index))) {
          face.line(index, lines.get(index));
          changed = true;
        }
      }
    }
    if (changed) {
      sign.update(false, false);
    }
  }
}
