package dev.rampart.blocks;

import com.google.common.collect.Lists;
import dev.rampart.bridge.Core;
import dev.rampart.claims.Claims;
import dev.rampart.claims.Collector;
import dev.rampart.convert.Terms;
import dev.rampart.items.Stacks;
import dev.rampart.protocol.BlockBroken;
import dev.rampart.protocol.BlockFacts;
import dev.rampart.protocol.BlockPlaced;
import dev.rampart.protocol.Face;
import dev.rampart.protocol.PlayMode;
import dev.rampart.protocol.Stack;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.entity.Item;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.event.block.BlockDropItemEvent;
import org.bukkit.event.block.BlockPlaceEvent;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/**
 * Tells the core of a break or a placing once the world shows it. For a break that is when its
 * drops are listed, or else in the next tick.
 */
public final class BlockClaims implements Listener {
  private final Core core;
  private final Stacks stacks;
  private final Claims claims;
  private final Collector collector;
  private final Digs digs;

  /** The break whose drops we have turned off. */
  private @Nullable BlockBreakEvent silenced;

  /** The block whose own item is to be taken out of its drops. */
  private @Nullable Block withheld;

  /** By block, the drops of real breaks that the core has yet to hear of. Breaks can nest. */
  private final Map<Block, BlockDropItemEvent> dropping = new HashMap<>();

  public BlockClaims(Core core, Stacks stacks, Claims claims, Collector collector, Digs digs) {
    this.digs = digs;
    this.core = core;
    this.stacks = stacks;
    this.claims = claims;
    this.collector = collector;
  }

  @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
  public void afterBreak(BlockBreakEvent event) {
    Player player = event.getPlayer();
    Block block = event.getBlock();
    ItemStack held = player.getInventory().getItemInMainHand();
    if (!core.wants(BlockBroken.OPCODE, block.getWorld(), Blocks.id(block), held)) {
      return;
    }
    // By the time of the check, the block has gone and the tool has worn.
    Material type = block.getType();
    BlockFacts facts = Blocks.facts(block);
    ItemStack tool = held.clone();
    boolean harvestable = block.isPreferredTool(tool);
    boolean suited = block.getDestroySpeed(tool) > 1;
    PlayMode mode = Terms.mode(player);
    if (event == silenced) {
      withholdOwnItem(event, type);
    }
    claims.open(
        block,
        () -> {
          BlockDropItemEvent drops = dropping.remove(block);
          if (!event.isCancelled() && (drops != null || block.getType() != type)) {
            ItemStack live = player.getInventory().getItemInMainHand();
            boolean isInHand = drops != null && live.getType() == tool.getType();
            Stack stack = stacks.ofSlot(isInHand ? live : tool);
            UUID id = player.getUniqueId();
            Face face = digs.takeFace(player, block);
            BlockBroken broken =
                new BlockBroken(
                    id, mode, facts, face, stack, isInHand, harvestable, suited, listed(drops));
            core.send(drops, block.getWorld(), player, broken);
          }
        });
  }

  @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
  public void afterPlace(BlockPlaceEvent event) {
    Player player = event.getPlayer();
    Block block = event.getBlock();
    ItemStack held = event.getItemInHand();
    if (!core.wants(BlockPlaced.OPCODE, block.getWorld(), Blocks.id(block), held)) {
      return;
    }
    Material type = block.getType();
    BlockFacts facts = Blocks.facts(block);
    boolean isNew =
        !facts.state().equals(event.getBlockReplacedState().getBlockData().getAsString());
    ItemStack item = held.clone();
    claims.open(
        block,
        () -> {
          dropping.remove(block);
          if (!event.isCancelled() && event.canBuild() && block.getType() == type) {
            BlockPlaced placed =
                new BlockPlaced(
                    player.getUniqueId(), Terms.mode(player), facts, stacks.ofSlot(item), isNew);
            core.send(null, block.getWorld(), player, placed);
          }
        });
    if (Claims.isLast(event, this)) {
      claims.settle(block);
    }
  }

  /** Ends what is still open there, before the block changes again. */
  void settle(Block block) {
    withheld = null;
    claims.settle(block);
  }

  void dropNothing(BlockBreakEvent event) {
    if (event.isDropItems()) {
      event.setDropItems(false);
      silenced = event;
    }
  }

  /** For the first look at a block's drops. */
  void beforeDrops(BlockDropItemEvent event) {
    collector.stop();
    Block block = event.getBlock();
    Material type = event.getBlockState().getType();
    if (block.getType() == type) {
      return;
    }
    noteDrops(event);
    if (block.equals(withheld)) {
      for (Item item : event.getItems()) {
        if (item.getItemStack().getType() == type) {
          event.getItems().remove(item);
          break;
        }
      }
    }
    withheld = null;
  }

  /** A trial's block still stands, so its claim stays open. */
  void whileDropping(BlockDropItemEvent event) {
    Block block = event.getBlock();
    if (dropping.get(block) == event || block.getType() != event.getBlockState().getType()) {
      noteDrops(event);
      settle(block);
    }
  }

  private void noteDrops(BlockDropItemEvent event) {
    if (claims.isOpen(event.getBlock())) {
      dropping.put(event.getBlock(), event);
    }
  }

  private @Nullable List<Stack> listed(@Nullable BlockDropItemEvent drops) {
    return drops == null || drops.isCancelled()
        ? null
        : stacks.ofAll(Lists.transform(drops.getItems(), Item::getItemStack));
  }

  /**
   * With its drops off, a break also voids a torch on the block. So they go back on, if no other
   * plugin can get at the block's own item before we take it out.
   */
  private void withholdOwnItem(BlockBreakEvent event, Material type) {
    Block block = event.getBlock();
    var first = BlockDropItemEvent.getHandlerList().getRegisteredListeners()[0].getListener();
    if (Claims.isLast(event, this) && first instanceof DiggingListener) {
      event.setDropItems(true);
      withheld = block;
    }
    // A plugin that fired the event may go on to break the block by itself.
    collector.collect(
        block.getLocation(),
        stack -> stack.getType() == type && !stack.hasItemMeta() && block.getType() != type,
        stack -> {
          stack.setAmount(stack.getAmount() - 1);
          collector.stop();
        });
  }
}
