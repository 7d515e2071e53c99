package dev.rampart.items;

import java.util.ArrayList;
import java.util.List;
import org.bukkit.Material;
import org.bukkit.entity.Item;
import org.bukkit.entity.Player;
import org.bukkit.entity.Villager;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.BlockDispenseLootEvent;
import org.bukkit.event.block.BlockDropItemEvent;
import org.bukkit.event.entity.EntityDropItemEvent;
import org.bukkit.event.entity.PiglinBarterEvent;
import org.bukkit.event.player.PlayerFishEvent;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** Shows the core the loot that comes out of no container and no death. */
public record YieldListener(Replacements replacements) implements Listener {
  @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
  public void onCatch(PlayerFishEvent event) {
    if (event.getState() == PlayerFishEvent.State.CAUGHT_FISH
        && event.getCaught() instanceof Item caught) {
      show(event.getPlayer(), caught);
    }
  }

  // These two blocks drop nothing but what a brush finds in them.
  @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
  public void onBrush(BlockDropItemEvent event) {
    Material block = event.getBlockState().getType();
    if (block == Material.SUSPICIOUS_SAND || block == Material.SUSPICIOUS_GRAVEL) {
      event.getItems().forEach(item -> show(event.getPlayer(), item));
    }
  }

  @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
  public void onGift(EntityDropItemEvent event) {
    if (event.getEntity() instanceof Villager) {
      show(null, event.getItemDrop());
    }
  }

  @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
  public void onBarter(PiglinBarterEvent event) {
    List<ItemStack> outcome = event.getOutcome();
    replacements.ofYielded(event.getEntity().getWorld(), null, outcome, outcome::set);
  }

  @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
  public void onEject(BlockDispenseLootEvent event) {
    List<ItemStack> loot = new ArrayList<>(event.getDispensedLoot());
    replacements.ofYielded(
        event.getBlock().getWorld(),
        event.getPlayer(),
        loot,
        (index, changed) -> {
          loot.set(index, changed);
          event.setDispensedLoot(loot);
        });
  }

  private void show(@Nullable Player player, Item item) {
    replacements.ofYielded(
        item.getWorld(),
        player,
        List.of(item.getItemStack()),
        (index, changed) -> item.setItemStack(changed));
  }
}
