package dev.rampart.harness;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import net.kyori.adventure.text.Component;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.BlockState;
import org.bukkit.block.Container;
import org.bukkit.block.Sign;
import org.bukkit.block.data.BlockData;
import org.bukkit.block.sign.Side;
import org.bukkit.block.sign.SignSide;
import org.bukkit.inventory.Inventory;

/** A snapshot of a block. That of a container gives access to its live contents. */
class FakeState implements BlockState {
  final FakeBlock block;
  private BlockData data;

  private FakeState(FakeBlock block) {
    this.block = block;
    data = block.getBlockData();
  }

  static FakeState of(FakeBlock block) {
    String name = block.getType().name();
    return switch (name.endsWith("SHULKER_BOX") ? "CHEST" : name) {
      case "CHEST", "TRAPPED_CHEST", "BARREL" -> new Box(block, 27);
      case "CRAFTER", "DISPENSER", "DROPPER" -> new Box(block, 9);
      case "HOPPER", "BREWING_STAND" -> new Box(block, 5);
      case "FURNACE", "BLAST_FURNACE", "SMOKER" -> new Box(block, 3);
      default -> name.endsWith("_SIGN") ? new Notice(block) : new FakeState(block);
    };
  }

  @Override
  public Block getBlock() {
    return block;
  }

  @Override
  public Material getType() {
    return data.getMaterial();
  }

  @Override
  public void setType(Material type) {
    data = FakeBlockData.of(type);
  }

  @Override
  public BlockData getBlockData() {
    return ((FakeBlockData) data).clone();
  }

  @Override
  public void setBlockData(BlockData changed) {
    data = ((FakeBlockData) changed).clone();
  }

  @Override
  public boolean update(boolean force, boolean physics) {
    boolean allowed = force || block.getType() == getType();
    if (allowed) {
      block.setBlockData(data, physics);
    }
    return allowed;
  }

  private static final class Notice extends FakeState implements Sign {
    private static final FakeChunk.Writing BLANK =
        new FakeChunk.Writing(Collections.nCopies(8, Component.empty()), false);

    private final int cell = FakeChunk.cell(block.x(), block.y(), block.z());
    private final FakeChunk.Writing found = block.getChunk().signs.getOrDefault(cell, BLANK);
    private final List<Component> lines = new ArrayList<>(found.lines());
    private boolean isWaxed = found.isWaxed();

    Notice(FakeBlock block) {
      super(block);
    }

    @Override
    public boolean isWaxed() {
      return isWaxed;
    }

    @Override
    public void setWaxed(boolean waxed) {
      isWaxed = waxed;
    }

    @Override
    public SignSide getSide(Side side) {
      return new Face(side == Side.FRONT ? lines.subList(0, 4) : lines.subList(4, 8));
    }

    @Override
    public boolean update(boolean force, boolean physics) {
      boolean allowed = super.update(force, physics);
      if (allowed) {
        block.getChunk().signs.put(cell, new FakeChunk.Writing(List.copyOf(lines), isWaxed));
      }
      return allowed;
    }
  }

  private record Face(List<Component> lines) implements SignSide {
    @Override
    public Component line(int index) {
      return lines.get(index);
    }

    @Override
    public void line(int index, Component line) {
      lines.set(index, line);
    }
  }

  private static final class Box extends FakeState implements Container {
    private final Inventory inventory;

    Box(FakeBlock block, int size) {
      super(block);
      inventory = block.inventory(size);
    }

    @Override
    public Inventory getInventory() {
      return inventory;
    }
  }
}
