package dev.rampart.hoppers;

import dev.rampart.convert.Find;
import dev.rampart.convert.Ids;
import dev.rampart.convert.Places;
import dev.rampart.items.Items;
import dev.rampart.items.Stacks;
import dev.rampart.protocol.Attachment;
import dev.rampart.protocol.BlockPos;
import dev.rampart.protocol.Face;
import dev.rampart.protocol.Haul;
import dev.rampart.protocol.HopperCommands;
import dev.rampart.protocol.HopperFacts;
import dev.rampart.protocol.Port;
import dev.rampart.protocol.Stack;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.bukkit.Bukkit;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.block.Container;
import org.bukkit.block.data.type.Hopper;
import org.bukkit.entity.minecart.HopperMinecart;
import org.bukkit.event.inventory.InventoryMoveItemEvent;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryHolder;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/**
 * Finds, reads and changes the hoppers at the blocks that the core names. A listener to Paper's
 * search or move event would have the server build one for every hopper, so there is none.
 */
public record HopperApplier(Stacks stacks, Items items) implements HopperCommands {
  private static final List<Face> SIDES = List.of(Face.values());

  @Override
  public List<Attachment> findHoppers(String name, List<BlockPos> blocks) {
    World world = Find.world(name);
    List<Attachment> found = new ArrayList<>();
    for (BlockPos at : blocks) {
      for (Face side : SIDES) {
        if (find(world, at, side) instanceof Port port) {
          found.add(new Attachment(port, Ids.of(Places.block(world, at).getType())));
        }
      }
    }
    return found;
  }

  @Override
  public List<HopperFacts> readHoppers(String name, List<Port> ports) {
    World world = Find.world(name);
    List<HopperFacts> found = new ArrayList<>();
    for (Port port : ports) {
      InventoryHolder hopper = port.isTrack() ? Ports.cart(world, port) : unlocked(world, port);
      if (hopper == null) {
        continue;
      }
      List<@Nullable Stack> slots = stacks.ofSlots(hopper.getInventory().getContents());
      if (port.side() == Face.DOWN || slots.stream().anyMatch(Objects::nonNull)) {
        UUID cart = hopper instanceof HopperMinecart entity ? entity.getUniqueId() : null;
        found.add(new HopperFacts(port, cart, slots));
      }
    }
    return found;
  }

  @Override
  public List<Boolean> mayHaul(String name, List<Haul> hauls) {
    if (InventoryMoveItemEvent.getHandlerList().getRegisteredListeners().length == 0) {
      return Collections.nCopies(hauls.size(), true);
    }
    World world = Find.world(name);
    return hauls.stream().map(haul -> isAllowed(world, haul)).toList();
  }

  @Override
  public List<Boolean> applyHauls(String name, List<Haul> hauls) {
    World world = Find.world(name);
    // A failure after the first change would hide that change from the core.
    List<ItemStack> built = hauls.stream().map(haul -> items.build(haul.item())).toList();
    List<Boolean> done = new ArrayList<>(hauls.size());
    for (int index = 0; index < hauls.size(); index++) {
      done.add(change(world, hauls.get(index), built.get(index)));
    }
    return done;
  }

  private static @Nullable Port find(World world, BlockPos at, Face side) {
    Block block = Ports.beside(world, at, side);
    if (block == null) {
      return null;
    }
    Material type = block.getType();
    if (type == Material.HOPPER) {
      boolean reaches = block.getBlockData() instanceof Hopper data && Ports.reaches(data, side);
      return reaches ? new Port(at, side, false) : null;
    } else if (side != Face.DOWN) {
      return null;
    }
    Port track = new Port(at, side, true);
    return Ports.isRail(type) || (type.isAir() && Ports.cart(world, track) != null) ? track : null;
  }

  private static @Nullable Container unlocked(World world, Port port) {
    return Ports.beside(world, port.at(), port.side()) instanceof Block block
            && block.getBlockData() instanceof Hopper data
            && data.isEnabled()
            && Ports.reaches(data, port.side())
            && block.getState(false) instanceof Container hopper
        ? hopper
        : null;
  }

  private static @Nullable InventoryHolder holder(World world, Haul haul) {
    if (haul.cart() instanceof UUID id) {
      return Bukkit.getEntity(id) instanceof HopperMinecart cart && cart.isValid() ? cart : null;
    }
    return Ports.beside(world, haul.port().at(), haul.port().side()) instanceof Block block
            && block.getState(false) instanceof Container container
        ? container
        : null;
  }

  /** A listener that swaps the item for another has refused this one. */
  private boolean isAllowed(World world, Haul haul) {
    InventoryHolder holder = holder(world, haul);
    if (holder == null) {
      return false;
    }
    Inventory hopper = holder.getInventory();
    Inventory block = BlockInventory.of(Places.block(world, haul.port().at()));
    ItemStack item = items.build(haul.item());
    InventoryMoveItemEvent event =
        haul.isInward()
            ? new InventoryMoveItemEvent(hopper, item.clone(), block, true)
            : new InventoryMoveItemEvent(block, item.clone(), hopper, false);
    return event.callEvent() && event.getItem().isSimilar(item);
  }

  private static boolean change(World world, Haul haul, ItemStack item) {
    InventoryHolder holder = holder(world, haul);
    if (holder == null || haul.slot() >= holder.getInventory().getSize()) {
      return false;
    }
    Inventory inventory = holder.getInventory();
    ItemStack held = inventory.getItem(haul.slot());
    int before = held == null || held.isEmpty() ? 0 : held.getAmount();
    int after = before + (haul.isInward() ? -item.getAmount() : item.getAmount());
    if (after < 0 || after > item.getMaxStackSize() || (before > 0 && !item.isSimilar(held))) {
      return false;
    }
    item.setAmount(after);
    inventory.setItem(haul.slot(), after == 0 ? null : item);
    if (holder instanceof Container container) {
      // Setting a hopper's slot tells no comparator.
      container.update(false, false);
    }
    return true;
  }
}
