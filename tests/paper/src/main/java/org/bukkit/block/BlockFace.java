package org.bukkit.block;

public enum BlockFace {
  NORTH(0, 0, -1),
  EAST(1, 0, 0),
  SOUTH(0, 0, 1),
  WEST(-1, 0, 0),
  UP(0, 1, 0),
  DOWN(0, -1, 0),
  SELF(0, 0, 0);

  private final int east;
  private final int up;
  private final int south;

  BlockFace(int east, int up, int south) {
    this.east = east;
    this.up = up;
    this.south = south;
  }

  public BlockFace getOppositeFace() {
    return switch (this) {
      case NORTH -> SOUTH;
      case EAST -> WEST;
      case SOUTH -> NORTH;
      case WEST -> EAST;
      case UP -> DOWN;
      case DOWN -> UP;
      case SELF -> SELF;
    };
  }

  public int getModX() {
    return east;
  }

  public int getModY() {
    return up;
  }

  public int getModZ() {
    return south;
  }
}
