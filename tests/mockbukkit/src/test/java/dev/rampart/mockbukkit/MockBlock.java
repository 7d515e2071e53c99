package dev.rampart.mockbukkit;

import dev.rampart.driver.Items;
import dev.rampart.driver.game.Growth;
import dev.rampart.driver.game.Stacks;
import dev.rampart.driver.game.Tools;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import net.kyori.adventure.text.Component;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.BlockFace;
import org.bukkit.block.BlockState;
import org.bukkit.block.Container;
import org.bukkit.block.PistonMoveReaction;
import org.bukkit.block.Sign;
import org.bukkit.block.TileState;
import org.bukkit.block.data.BlockData;
import org.bukkit.block.sign.Side;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.components.ToolComponent.ToolRule;
import org.bukkit.persistence.PersistentDataContainer;
import org.mockbukkit.mockbukkit.block.BlockMock;
import org.mockbukkit.mockbukkit.block.state.DropperStateMock;

/** MockBukkit's block, with digging, bone meal, and copies where Paper hands out copies. */
final class MockBlock extends BlockMock {
  /** A block on disk, with a container's items, a sign's lines, and their own data. */
  record Saved(
      BlockData data,
      List<ItemStack> items,
      List<Component> lines,
      PersistentDataContainer tileData) {}

  private static final int SIGN_LINES = 4;

  private final SavingChunk chunk;
  private BlockState crafter;

  MockBlock(Material type, Location at, SavingChunk chunk) {
    super(type, at);
    this.chunk = chunk;
  }

  Saved save() {
    BlockState tile = crafter == null ? super.getState() : crafter;
    return new Saved(
        getBlockData(),
        tile instanceof Container container ? Items.contents(container.getInventory()) : null,
        tile instanceof Sign sign
            ? Stream.of(Side.values()).flatMap(side -> sign.getSide(side).lines().stream()).toList()
            : null,
        tile instanceof TileState state
            ? WorldFile.copy(state.getPersistentDataContainer())
            : null);
  }

  void restore(Saved saved) {
    setBlockData(saved.data);
    if (saved.tileData != null) {
      saved.tileData.copyTo(((TileState) getState()).getPersistentDataContainer(), true);
    }
    if (saved.items != null) {
      ((Container) getState()).getInventory().setContents(saved.items.toArray(ItemStack[]::new));
    }
    for (int index = 0; saved.lines != null && index < saved.lines.size(); index++) {
      ((Sign) getState())
          .getSide(Side.values()[index / SIGN_LINES])
          .line(index % SIGN_LINES, saved.lines.get(index));
    }
  }

  /** Reading or writing a block loads its chunk. MockBukkit's constructor reads it too. */
  private void load() {
    if (chunk != null && !chunk.loaded) {
      getChunk();
    }
  }

  @Override
  public Material getType() {
    load();
    return super.getType();
  }

  @Override
  public void setType(Material type) {
    load();
    crafter = null;
    super.setType(type);
  }

  @Override
  public void setBlockData(BlockData data, boolean physics) {
    if (data.getMaterial() != getType()) {
      setType(data.getMaterial());
    }
    super.setBlockData(data, physics);
    // Or an update of the state would turn a hopper back to where a new one faces.
    super.getState().setBlockData(data);
  }

  @Override
  public void setBlockData(BlockData data) {
    setBlockData(data, true);
  }

  @Override
  public BlockState getState() {
    if (getType() == Material.CRAFTER) {
      // MockBukkit has no Crafter, and a dropper has as many slots.
      crafter = crafter == null ? new DropperStateMock(Material.DROPPER) : crafter;
      return crafter;
    }
    return super.getState() instanceof TileState live ? live : new MockState(this);
  }

  @Override
  public BlockState getState(boolean snapshot) {
    return getState();
  }

  @Override
  public boolean applyBoneMeal(BlockFace face) {
    return Growth.fertilise(this, null);
  }

  @Override
  public boolean isPreferredTool(ItemStack tool) {
    return Tools.harvests(ItemStack.empty(), getType())
        || answer(tool, ToolRule::isCorrectForDrops)
            .orElseGet(() -> Tools.harvests(tool, getType()));
  }

  @Override
  public float getBreakSpeed(Player player) {
    ItemStack tool = player.getInventory().getItemInMainHand();
    return Tools.progress(player, getType(), getDestroySpeed(tool), isPreferredTool(tool));
  }

  @Override
  public float getDestroySpeed(ItemStack tool) {
    return answer(tool, ToolRule::getSpeed).orElseGet(() -> Tools.speed(tool, getType()));
  }

  /** That of the first rule in the item's tool component that covers this block and has one. */
  private <T> Optional<T> answer(ItemStack tool, Function<ToolRule, T> question) {
    if (Stacks.isEmpty(tool)) {
      return Optional.empty();
    }
    return tool.getItemMeta().getTool().getRules().stream()
        .filter(rule -> rule.getBlocks().contains(getType()))
        .map(question)
        .filter(Objects::nonNull)
        .findFirst();
  }

  @Override
  public PistonMoveReaction getPistonMoveReaction() {
    return getType().isSolid() ? PistonMoveReaction.MOVE : PistonMoveReaction.BREAK;
  }

  @Override
  public Location getLocation() {
    return super.getLocation().clone();
  }

  @Override
  public BlockData getBlockData() {
    load();
    return super.getBlockData().clone();
  }
}
