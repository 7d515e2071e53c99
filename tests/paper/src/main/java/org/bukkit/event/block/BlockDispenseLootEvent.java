package org.bukkit.event.block;

import java.util.List;
import org.bukkit.block.Block;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;
import org.bukkit.inventory.ItemStack;
import org.bukkit.loot.LootTable;

public class BlockDispenseLootEvent extends BlockEvent implements Cancellable {
  private static final HandlerList HANDLERS = new HandlerList();
  private final Player player;
  private List<ItemStack> loot;
  private boolean cancelled;

  public BlockDispenseLootEvent(Player player, Block block, List<ItemStack> loot, LootTable table) {
    super(block);
    this.player = player;
    this.loot = loot;
  }

  public static HandlerList getHandlerList() {
    return HANDLERS;
  }

  @Override
  public HandlerList getHandlers() {
    return HANDLERS;
  }

  public Player getPlayer() {
    return player;
  }

  public List<ItemStack> getDispensedLoot() {
    return loot;
  }

  public void setDispensedLoot(List<ItemStack> loot) {
    this.loot = loot;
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
