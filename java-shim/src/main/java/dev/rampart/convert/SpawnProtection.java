package dev.rampart.convert;

import dev.rampart.protocol.BlockPos;
import org.bukkit.Bukkit;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.entity.Player;

/** The server's own protection of its spawn, which acts before any event is fired. */
public final class SpawnProtection {
  private SpawnProtection() {}

  public static boolean covers(World world, BlockPos at) {
    int radius = Bukkit.getSpawnRadius();
    if (radius <= 0 || !world.equals(Bukkit.getWorlds().getFirst())) {
      return false;
    }
    Location spawn = world.getSpawnLocation();
    return Math.abs(at.x() - spawn.getBlockX()) <= radius
        && Math.abs(at.z() - spawn.getBlockZ()) <= radius;
  }

  public static boolean bars(Player player, BlockPos at) {
    return !player.isOp() && covers(player.getWorld(), at) && !Bukkit.getOperators().isEmpty();
  }
}
