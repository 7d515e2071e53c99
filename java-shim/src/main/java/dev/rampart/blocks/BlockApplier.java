package dev.rampart.blocks;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.rampart.bridge.Core;
import dev.rampart.claims.Collector;
import dev.rampart.claims.Trials;
import dev.rampart.convert.Find;
import dev.rampart.convert.Places;
import dev.rampart.convert.SpawnProtection;
import dev.rampart.convert.Terms;
import dev.rampart.items.Items;
import dev.rampart.items.Stacks;
import dev.rampart.protocol.BlockCommands;
import dev.rampart.protocol.BlockFacts;
import dev.rampart.protocol.BlockPos;
import dev.rampart.protocol.Dig;
import dev.rampart.protocol.ItemSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import org.bukkit.Bukkit;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.block.BlockState;
import org.bukkit.entity.Item;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.event.block.BlockDamageEvent;
import org.bukkit.event.block.BlockDropItemEvent;
import org.bukkit.event.block.BlockFertilizeEvent;
import org.bukkit.event.block.BlockPlaceEvent;
import org.bukkit.event.entity.EntityDeathEvent;
import org.bukkit.event.player.PlayerItemDamageEvent;
import org.bukkit.event.world.LootGenerateEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** Reads blocks, and works on them in a player's name, so that protection plugins have a say. */
public record BlockApplier(
    Core core,
    Stacks stacks,
    Items items,
    BlockClaims claims,
    Digs digs,
    Collector collector,
    Trials trials)
    implements BlockCommands {
  @Override
  public List<BlockFacts> readBlocks(String name, List<BlockPos> at) {
    World world = Find.world(name);
    return at.stream().map(one -> Blocks.read(world, one)).toList();
  }

  @Override
  public Dig readDig(UUID id, BlockPos at) {
    Player player = Find.player(id);
    World world = player.getWorld();
    ItemStack tool = player.getInventory().getItemInMainHand();
    boolean harvestable =
        Blocks.isLoaded(world, at) && Places.block(world, at).isPreferredTool(tool);
    return new Dig(Blocks.read(world, at), stacks.ofSlot(tool), harvestable, Terms.mode(player));
  }

  @Override
  public boolean breakBlock(UUID id, BlockPos at) {
    // The server has one list of captured drops per world, which a break inside a break would end.
    if (core.subject() instanceof PlayerItemDamageEvent) {
      throw new IllegalStateException("no block may be broken while an item wears");
    }
    Player player = Find.player(id);
    Block block = reach(player, at);
    if (block == null || block.getType().getHardness() < 0) {
      return false;
    }
    boolean broke = player.breakBlock(block);
    claims.settle(block);
    return broke;
  }

  @Override
  public boolean mayBreak(UUID id, BlockPos at) {
    Player player = Find.player(id);
    return trials.mayBreak(player, Places.block(player.getWorld(), at));
  }

  @Override
  public boolean placeBlock(UUID id, BlockPos at, String state) {
    Player player = Find.player(id);
    Block block = reach(player, at);
    if (block == null) {
      return false;
    }
    BlockState replaced = block.getState();
    block.setBlockData(Bukkit.createBlockData(state), false);
    Block below = block.getRelative(BlockFace.DOWN);
    ItemStack held = player.getInventory().getItemInMainHand();
    BlockPlaceEvent event =
        new BlockPlaceEvent(block, replaced, below, held, player, true, EquipmentSlot.HAND);
    boolean placed = event.callEvent() && event.canBuild();
    if (!placed) {
      replaced.update(true, false);
    }
    claims.settle(block);
    return placed;
  }

  @Override
  public void applyBoneMeal(UUID id, BlockPos at, int times) {
    Player player = Find.player(id);
    Block block = reach(player, at);
    if (block == null) {
      return;
    }
    // The events that the server fires for this name no player.
    List<BlockState> touched = new ArrayList<>(List.of(block.getState()));
    // A listener may refuse a block by taking it off the list.
    boolean allowed =
        new BlockFertilizeEvent(block, player, touched).callEvent() && !touched.isEmpty();
    Material plant = block.getType();
    for (int turn = 0; allowed && turn < times && block.getType() == plant; turn++) {
      // Paper 26.1 answers false even when it has worked.
      block.applyBoneMeal(BlockFace.UP);
    }
  }

  @Override
  public void breakAtOnce() {
    core.subject(BlockDamageEvent.class).setInstaBreak(true);
  }

  @Override
  public void skipLikeDigs() {
    digs.skipLike(core.subject(BlockDamageEvent.class));
  }

  @Override
  public void resumeDigs(UUID player) {
    digs.resume(Find.player(player));
  }

  @Override
  public void dropNothing() {
    claims.dropNothing(core.subject(BlockBreakEvent.class));
  }

  @Override
  public void setDrops(List<ItemSpec> specs) {
    List<ItemStack> drops = items.buildStacks(specs);
    if (core.subject() instanceof BlockDropItemEvent event) {
      setBlockDrops(event, drops);
    } else if (core.subject() instanceof LootGenerateEvent event) {
      event.setLoot(drops);
    } else {
      setMobDrops(core.subject(EntityDeathEvent.class).getDrops(), drops);
    }
  }

  @Override
  public void collectDrops(UUID id) {
    Player player = Find.player(id);
    if (core.subject() instanceof BlockDropItemEvent event) {
      Location at = event.getBlock().getLocation().add(0.5, 0.5, 0.5);
      collect(player, at, event, () -> Lists.transform(event.getItems(), Item::getItemStack));
    } else {
      EntityDeathEvent event = core.subject(EntityDeathEvent.class);
      collect(player, event.getEntity().getLocation(), event, event::getDrops);
    }
  }

  /** Later listeners may change the list, and the server may empty its stacks as it drops them. */
  private void collect(
      Player player, Location at, Cancellable event, Supplier<List<ItemStack>> drops) {
    List<ItemStack> listed = new ArrayList<>(drops.get());
    listed.removeIf(Objects::isNull);
    listed.replaceAll(ItemStack::clone);
    collector.collect(
        at,
        stack ->
            !event.isCancelled()
                && player.isValid()
                && (isAmong(listed, stack) || isAmong(drops.get(), stack)),
        stack -> pocket(player, stack));
  }

  @Override
  public void collectAt(UUID id, BlockPos at) {
    Player player = Find.player(id);
    Location place = Places.block(player.getWorld(), at).getLocation().add(0.5, 0.5, 0.5);
    collector.collect(place, stack -> player.isValid(), stack -> pocket(player, stack));
  }

  @Override
  public void stopCollecting() {
    collector.stop();
  }

  private static void pocket(Player player, ItemStack stack) {
    ItemStack rest = player.getInventory().addItem(stack.clone()).get(0);
    stack.setAmount(rest == null ? 0 : rest.getAmount());
  }

  private static boolean isAmong(List<ItemStack> drops, ItemStack stack) {
    return Iterables.any(drops, stack::isSimilar);
  }

  @Override
  public void spareBlocks(List<BlockPos> blocks) {
    Set<BlockPos> spared = Set.copyOf(blocks);
    core.subject(Blast.class).blocks().removeIf(block -> spared.contains(Places.of(block)));
  }

  /** Only the game's own entries drop in its way, which gives a nether star its long life. */
  private static void setMobDrops(List<ItemStack> listed, List<ItemStack> drops) {
    while (listed.size() > drops.size()) {
      listed.removeLast();
    }
    for (int index = 0; index < drops.size(); index++) {
      ItemStack drop = drops.get(index);
      if (index == listed.size()) {
        listed.add(drop);
      } else if (!drop.equals(listed.get(index))) {
        listed.set(index, drop);
      }
    }
  }

  /** The list holds entities that are not spawned yet, and so must those that we add. */
  private static void setBlockDrops(BlockDropItemEvent event, List<ItemStack> drops) {
    List<Item> entities = event.getItems();
    while (entities.size() > drops.size()) {
      entities.removeLast();
    }
    Block block = event.getBlock();
    while (entities.size() < drops.size()) {
      Location centre = block.getLocation().add(0.5, 0.5, 0.5);
      entities.add(block.getWorld().createEntity(centre, Item.class));
    }
    for (int index = 0; index < drops.size(); index++) {
      entities.get(index).setItemStack(drops.get(index));
    }
  }

  /** The block, if the server would let the player work there. It checks that only for packets. */
  private static @Nullable Block reach(Player player, BlockPos at) {
    World world = player.getWorld();
    GameMode mode = player.getGameMode();
    boolean builds = mode == GameMode.SURVIVAL || mode == GameMode.CREATIVE;
    if (!builds || !Blocks.isLoaded(world, at) || SpawnProtection.bars(player, at)) {
      return null;
    }
    Block block = Places.block(world, at);
    return world.getWorldBorder().isInside(block.getLocation()) ? block : null;
  }
}
