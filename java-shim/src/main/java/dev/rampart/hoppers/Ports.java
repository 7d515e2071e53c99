package dev.rampart.hoppers;

import dev.rampart.protocol.BlockPos;
import dev.rampart.protocol.Face;
import dev.rampart.protocol.Port;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.block.data.type.Hopper;
import org.bukkit.entity.Entity;
import org.bukkit.entity.minecart.HopperMinecart;
import org.jspecify.annotations.Nullable;

/** What stands at a block's side, by the game's own rules for hoppers. */
final class Ports {
  /** A minecart takes from the block that is this far above it. */
  private static final double CART_REACH = 1.5;

  private Ports() {}

  /** Null if its chunk is not loaded. */
  static @Nullable Block beside(World world, BlockPos at, Face side) {
    BlockFace face = face(side);
    int x = at.x() + face.getModX();
    int z = at.z() + face.getModZ();
    boolean isInSameChunk = x >> 4 == at.x() >> 4 && z >> 4 == at.z() >> 4;
    return isInSameChunk || world.isChunkLoaded(x >> 4, z >> 4)
        ? world.getBlockAt(x, at.y() + face.getModY(), z)
        : null;
  }

  /** Whether the hopper, which is at that side of a block, reaches into it. */
  static boolean reaches(Hopper hopper, Face side) {
    return side == Face.DOWN || hopper.getFacing() == face(side).getOppositeFace();
  }

  static boolean isRail(Material type) {
    return type == Material.RAIL
        || type == Material.POWERED_RAIL
        || type == Material.DETECTOR_RAIL
        || type == Material.ACTIVATOR_RAIL;
  }

  /** A hopper minecart under the port's block that no activator rail has locked. */
  static @Nullable HopperMinecart cart(World world, Port port) {
    BlockPos at = port.at();
    Location below = new Location(world, at.x() + 0.5, at.y() - 0.75, at.z() + 0.5);
    for (Entity entity : world.getNearbyEntities(below, 0.5, 0.75, 0.5)) {
      if (entity instanceof HopperMinecart cart && cart.isEnabled()) {
        Location top = cart.getLocation().add(0, CART_REACH, 0);
        if (top.getBlockX() == at.x() && top.getBlockY() == at.y() && top.getBlockZ() == at.z()) {
          return cart;
        }
      }
    }
    return null;
  }

  private static BlockFace face(Face side) {
    return switch (side) {
      case DOWN -> BlockFace.DOWN;
      case UP -> BlockFace.UP;
      case NORTH -> BlockFace.NORTH;
      case SOUTH -> BlockFace.SOUTH;
      case WEST -> BlockFace.WEST;
      case EAST -> BlockFace.EAST;
    };
  }
}
