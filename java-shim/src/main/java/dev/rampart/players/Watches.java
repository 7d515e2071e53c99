package dev.rampart.players;

import dev.rampart.convert.Places;
import dev.rampart.protocol.Sighting;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.bukkit.Location;
import org.bukkit.block.Block;
import org.bukkit.entity.Player;
import org.bukkit.util.RayTraceResult;

/** The players whose eyes the core follows. */
public final class Watches {
  private record Watch(Player player, int period, int reach) {}

  private final List<Watch> watches = new ArrayList<>();
  private long tick;

  static Sighting sighting(Player player, int reach) {
    // Unlike getTargetBlock, a ray trace goes past 120 blocks.
    RayTraceResult hit = reach == 0 ? null : player.rayTraceBlocks(reach);
    Block block = hit == null ? null : hit.getHitBlock();
    Location eyes = player.getEyeLocation();
    return new Sighting(
        player.getUniqueId(),
        eyes.getX(),
        eyes.getY(),
        eyes.getZ(),
        eyes.getYaw(),
        eyes.getPitch(),
        block == null ? null : Places.of(block));
  }

  /** The sightings that are due in this tick. */
  public List<Sighting> sight() {
    tick++;
    if (watches.isEmpty()) {
      return Collections.emptyList();
    }
    List<Sighting> due = new ArrayList<>();
    for (int index = 0; index < watches.size(); index++) {
      Watch watch = watches.get(index);
      // The index spreads the rays of many players over their period.
      if ((tick + index) % watch.period() == 0) {
        due.add(sighting(watch.player(), watch.reach()));
      }
    }
    return due;
  }

  public void stop(Player player) {
    watches.removeIf(watch -> watch.player().equals(player));
  }

  void set(Player player, int period, int reach) {
    stop(player);
    if (period > 0) {
      watches.add(new Watch(player, period, reach));
    }
  }
}
