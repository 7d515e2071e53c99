package dev.rampart.hoppers;

import dev.rampart.bridge.Core;
import dev.rampart.convert.Ids;
import dev.rampart.convert.Places;
import dev.rampart.items.Stacks;
import dev.rampart.protocol.DropperFiring;
import dev.rampart.protocol.Face;
import dev.rampart.protocol.Port;
import dev.rampart.protocol.Stack;
import io.papermc.paper.event.block.BlockPreDispenseEvent;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.block.data.Directional;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;

/** Tells the core of a dropper that fires. The server sends no event if it faces a container. */
public record DropperListener(Core core, Stacks stacks) implements Listener {
  @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
  public void onFire(BlockPreDispenseEvent event) {
    Block dropper = event.getBlock();
    World world = dropper.getWorld();
    if (!core.wants(DropperFiring.OPCODE, world)
        || dropper.getType() != Material.DROPPER
        || !(dropper.getBlockData() instanceof Directional data)) {
      return;
    }
    Block target = Ports.beside(world, Places.of(dropper), Places.of(data.getFacing()));
    if (target == null) {
      return;
    }
    String id = Ids.of(target.getType());
    if (core.wants(DropperFiring.OPCODE, world, id, null)) {
      Face side = Places.of(data.getFacing().getOppositeFace());
      Port port = new Port(Places.of(target), side, false);
      Stack item = stacks.of(event.getItemStack());
      core.send(event, world, null, new DropperFiring(port, id, event.getSlot(), item));
    }
  }
}
