package dev.rampart.items;

import dev.rampart.bridge.Core;
import dev.rampart.protocol.ItemsHandled;
import java.util.Arrays;
import java.util.List;
import org.bukkit.entity.Item;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityPickupItemEvent;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryCloseEvent;
import org.bukkit.event.inventory.InventoryOpenEvent;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;

/** Shows the core the items that come within a player's reach. */
public record HandlingListener(Core core, Replacements replacements) implements Listener {
  // A plugin's menu is nowhere in the world, and what it shows is that plugin's own.
  @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
  public void afterOpen(InventoryOpenEvent event) {
    if (event.getPlayer() instanceof Player player
        && wants(player)
        && event.getInventory().getLocation() != null) {
      show(player, event.getInventory());
    }
  }

  @EventHandler(priority = EventPriority.MONITOR)
  public void afterClose(InventoryCloseEvent event) {
    if (event.getPlayer() instanceof Player player && wants(player)) {
      show(player, player.getInventory());
    }
  }

  // If only a part fits, the stack is that part for now, and replacing it would lose the rest.
  @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
  public void onPickUp(EntityPickupItemEvent event) {
    if (event.getEntity() instanceof Player player && event.getRemaining() == 0 && wants(player)) {
      Item item = event.getItem();
      replacements.ofHandled(
          player, List.of(item.getItemStack()), (index, changed) -> item.setItemStack(changed));
    }
  }

  // The click goes on with these very stacks, so they are changed where they lie.
  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onClick(InventoryClickEvent event) {
    ItemStack cursor = event.getCursor();
    if (event.getWhoClicked() instanceof Player player
        && !cursor.isEmpty()
        && event.getCurrentItem() instanceof ItemStack clicked
        && clicked.getType() == cursor.getType()
        && !clicked.isSimilar(cursor)) {
      List<ItemStack> both = List.of(cursor, clicked);
      replacements.ofHandled(
          player,
          both,
          (index, changed) -> {
            if (changed.getType() == cursor.getType()) {
              both.get(index).setItemMeta(changed.getItemMeta());
            }
          });
    }
  }

  private void show(Player player, Inventory inventory) {
    replacements.ofHandled(player, Arrays.asList(inventory.getContents()), inventory::setItem);
  }

  private boolean wants(Player player) {
    return core.wants(ItemsHandled.OPCODE, player.getWorld());
  }
}
