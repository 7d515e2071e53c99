package org.bukkit.event.enchantment;

import java.util.HashMap;
import java.util.Map;
import org.bukkit.block.Block;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;
import org.bukkit.event.inventory.InventoryEvent;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.ItemStack;

public class EnchantItemEvent extends InventoryEvent implements Cancellable {
  private static final HandlerList HANDLERS = new HandlerList();

  private final Player enchanter;
  private final Block table;
  private final ItemStack item;
  private final int level;
  private final Map<Enchantment, Integer> enchants;
  private boolean cancelled;

  public EnchantItemEvent(
      Player enchanter,
      InventoryView view,
      Block table,
      ItemStack item,
      int level,
      Map<Enchantment, Integer> enchants,
      Enchantment hint,
      int levelHint,
      int button) {
    super(view);
    this.enchanter = enchanter;
    this.table = table;
    this.item = item;
    this.level = level;
    this.enchants = new HashMap<>(enchants);
  }

  public static HandlerList getHandlerList() {
    return HANDLERS;
  }

  @Override
  public HandlerList getHandlers() {
    return HANDLERS;
  }

  public Player getEnchanter() {
    return enchanter;
  }

  public Block getEnchantBlock() {
    return table;
  }

  public ItemStack getItem() {
    return item;
  }

  public int getExpLevelCost() {
    return level;
  }

  public Map<Enchantment, Integer> getEnchantsToAdd() {
    return enchants;
  }

  @Override
  public boolean isCancelled() {
    return cancelled;
  }

  @Override
  public void setCancelled(boolean cancel) {
    cancelled = cancel;
  }
}
