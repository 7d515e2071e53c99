package dev.rampart.lobby;

import dev.rampart.bridge.Refusal;
import dev.rampart.convert.Find;
import dev.rampart.convert.Places;
import dev.rampart.convert.SpawnProtection;
import dev.rampart.protocol.BlockPos;
import java.util.Collections;
import java.util.List;
import net.kyori.adventure.text.Component;
import org.bukkit.Bukkit;
import org.bukkit.Location;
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

  boolean isNear(Location eyes, double reach) {
    return Math.abs(at.x() + 0.5 - eyes.getX()) <= reach
        && Math.abs(at.z() + 0.5 - eyes.getZ()) <= reach
        && world.equals(eyes.getWorld().getName());
  }

  @Override
  public void show(List<Component> lines) {
    BlockState state = loadedState();
    if (state instanceof Sign sign) {
      write(sign, lines, true);
    } else if (state != null) {
      throw new Refusal("there is no sign at its place");
    }
  }

  @Override
  public void remove() {
    if (loadedState() instanceof Sign sign) {
      write(sign, Collections.nCopies(LINES, Component.empty()), false);
    }
  }

  private @Nullable BlockState loadedState() {
    World loaded = Bukkit.getWorld(world);
    return loaded != null && loaded.isChunkLoaded(at.x() >> 4, at.z() >> 4)
        ? Places.block(loaded, at).getState()
        : null;
  }

  private void write(Sign sign, List<Component> lines, boolean joins) {
    boolean changed = false;
    // Spawn protection drops a right click, but at a waxed sign the client also swings its arm.
    if (SpawnProtection.covers(Find.world(world), at) && sign.isWaxed() != joins) {
      sign.setWaxed(joins);
      changed = true;
    }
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
