package dev.rampart.scenarios.crash;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.Items;
import dev.rampart.driver.TestServer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.block.Container;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;

/** A foundry that only hoppers use. The one with its fuel is in the next chunk. */
final class HopperLine {
  private static final int X = 47;
  private static final int ORES = 64;
  private static final int STICKS = 60;
  private static final int STICKS_PER_INGOT = 2;
  private static final int STATE_SQUARE = 13;

  /** For the hoppers to be found, and to make good what a crash has left. */
  private static final int SETTLE_TICKS = 130;

  private final TestServer server;
  private final Set<String> feats;

  HopperLine(TestServer server, Set<String> feats) {
    this.server = server;
    this.feats = feats;
  }

  void build(Actor builder) {
    server.console("rampart give " + builder.player().getName() + " foundry");
    assertThat(builder.place(foundry())).isTrue();
    server.set(X, 65, 2, "hopper[facing=down]");
    server.set(X + 1, 64, 2, "hopper[facing=west]");
    server.set(X, 63, 2, "hopper[facing=down]");
    hopper(BlockFace.UP).addItem(new ItemStack(Material.RAW_IRON, ORES));
    hopper(BlockFace.EAST).addItem(new ItemStack(Material.STICK, STICKS));
  }

  /** As an autosave does, which never takes all chunks in one tick. */
  void saveOneChunk(boolean isFoundrys) {
    Block block = isFoundrys ? foundry() : foundry().getRelative(BlockFace.EAST);
    server.saveChunks(block.getChunk()::equals);
  }

  /** Breaks the foundry. Each ore must be ore or an ingot, and each stick a stick or burnt. */
  void check(Actor actor) {
    List<BlockFace> sides = List.of(BlockFace.UP, BlockFace.EAST, BlockFace.DOWN);
    sides.forEach(side -> foundry().getRelative(side).getChunk());
    server.tick(SETTLE_TICKS);
    actor.rightClick(foundry(), BlockFace.UP);
    final boolean isWorking = Items.name(actor.menu().item(STATE_SQUARE)).startsWith("Working");
    assertThat(actor.dig(foundry())).isTrue();
    server.tick();
    List<ItemStack> all = new ArrayList<>(server.drops());
    sides.forEach(side -> all.addAll(Items.contents(hopper(side))));

    int ingots = Items.count(all, Material.IRON_INGOT);
    int burnt = STICKS_PER_INGOT * (ingots + (isWorking ? 1 : 0));
    assertThat(Items.count(all, Material.RAW_IRON) + ingots).as("hopper-fed ore").isEqualTo(ORES);
    assertThat(Items.count(all, Material.STICK) + burnt).as("hopper-fed fuel").isEqualTo(STICKS);
    if (hopper(BlockFace.DOWN).getItem(0) != null) {
      feats.add("hoppers");
    }
  }

  private Block foundry() {
    return server.block(X, 64, 2);
  }

  private Inventory hopper(BlockFace side) {
    return ((Container) foundry().getRelative(side).getState()).getInventory();
  }
}
