package dev.rampart.crafting;

import dev.rampart.bridge.Core;
import dev.rampart.claims.Claims;
import dev.rampart.convert.Ids;
import dev.rampart.convert.Places;
import dev.rampart.convert.Terms;
import dev.rampart.protocol.BlockPos;
import dev.rampart.protocol.Brewed;
import dev.rampart.protocol.ItemDisenchanted;
import dev.rampart.protocol.ItemEnchanted;
import dev.rampart.protocol.StandTended;
import java.util.List;
import java.util.stream.Stream;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.enchantment.EnchantItemEvent;
import org.bukkit.event.inventory.BrewEvent;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryCloseEvent;
import org.bukkit.event.inventory.InventoryDragEvent;
import org.bukkit.event.inventory.InventoryInteractEvent;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;

/** Tells the core of work at a brewing stand, an enchanting table or a grindstone. */
public record WorkshopClaims(Core core, Claims claims) implements Listener {
  private static final int GRINDSTONE_RESULT = 2;

  @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
  public void afterClick(InventoryClickEvent event) {
    // Before this click can refill the grindstone.
    claims.settle(event.getWhoClicked());
    tend(event);
    if (event.getInventory().getType() == InventoryType.GRINDSTONE
        && event.getRawSlot() == GRINDSTONE_RESULT
        && event.getWhoClicked() instanceof Player player
        && core.wants(ItemDisenchanted.OPCODE, player.getWorld())) {
      grind(player, event.getInventory());
    }
  }

  @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
  public void afterDrag(InventoryDragEvent event) {
    claims.settle(event.getWhoClicked());
    tend(event);
  }

  // Before the grindstone hands its inputs back.
  @EventHandler(priority = EventPriority.LOWEST)
  public void beforeClose(InventoryCloseEvent event) {
    claims.settle(event.getPlayer());
  }

  @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
  public void afterBrew(BrewEvent event) {
    Block stand = event.getBlock();
    if (core.wants(Brewed.OPCODE, stand.getWorld())
        && event.getContents().getIngredient() instanceof ItemStack ingredient) {
      Brewed brewed = new Brewed(Places.of(stand), Ids.of(ingredient.getType()));
      claims.open(
          event,
          () -> {
            if (!event.isCancelled()) {
              core.send(null, stand.getWorld(), null, brewed);
            }
          });
    }
  }

  @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
  public void afterEnchant(EnchantItemEvent event) {
    Player player = event.getEnchanter();
    Block table = event.getEnchantBlock();
    if (!core.wants(ItemEnchanted.OPCODE, table.getWorld())) {
      return;
    }
    int levels = player.getLevel();
    String item = Ids.of(event.getItem().getType());
    ItemEnchanted enchanted =
        new ItemEnchanted(player.getUniqueId(), Terms.mode(player), Places.of(table), item);
    claims.open(
        event,
        () -> {
          // The server's own conditions, which it checks after the event.
          if (!event.isCancelled()
              && event.getExpLevelCost() <= levels
              && !event.getEnchantsToAdd().isEmpty()) {
            core.send(null, table.getWorld(), player, enchanted);
          }
        });
  }

  private void tend(InventoryInteractEvent event) {
    if (event.getInventory().getType() == InventoryType.BREWING
        && event.getWhoClicked() instanceof Player player
        && core.wants(StandTended.OPCODE, player.getWorld())
        && event.getInventory().getLocation() instanceof Location stand) {
      BlockPos at = Places.of(stand.getBlock());
      core.send(null, player, new StandTended(player.getUniqueId(), Terms.mode(player), at));
    }
  }

  /** A click on the result takes nothing while the cursor is full, so the inputs have to go. */
  private void grind(Player player, Inventory grindstone) {
    List<Material> before = enchantedInputs(grindstone);
    claims.open(
        player,
        () -> {
          if (enchantedInputs(grindstone).size() < before.size()) {
            for (Material item : before) {
              core.send(null, player, new ItemDisenchanted(player.getUniqueId(), Ids.of(item)));
            }
          }
        });
  }

  private static List<Material> enchantedInputs(Inventory grindstone) {
    return Stream.of(grindstone.getItem(0), grindstone.getItem(1))
        .filter(item -> item != null && isEnchanted(item))
        .map(ItemStack::getType)
        .toList();
  }

  private static boolean isEnchanted(ItemStack item) {
    return item.getType() == Material.ENCHANTED_BOOK || !item.getEnchantments().isEmpty();
  }
}
