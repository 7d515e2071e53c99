package dev.rampart.items;

import dev.rampart.convert.Ids;
import dev.rampart.convert.OurData;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.bukkit.NamespacedKey;
import org.bukkit.entity.AbstractVillager;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.inventory.InventoryCloseEvent;
import org.bukkit.event.inventory.InventoryOpenEvent;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.MerchantInventory;
import org.bukkit.inventory.MerchantRecipe;

/**
 * Has a villager sell what the core says, for as long as one player trades with it.
 *
 * <p>What it sold before is kept in its own data, which is saved with its offers. So a crash in the
 * meantime loses nothing.
 */
public final class Offers implements Listener {
  /** A version byte, then a stack for each trade in Paper's format, empty if it is unchanged. */
  private static final NamespacedKey ORIGINALS = Ids.ours("offers");

  private static final byte VERSION = 1;

  private final Replacements replacements;
  private final Set<AbstractVillager> trading = new HashSet<>();

  public Offers(Replacements replacements) {
    this.replacements = replacements;
  }

  // The server sends the offers after this event.
  @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
  public void afterOpen(InventoryOpenEvent event) {
    if (event.getPlayer() instanceof Player player
        && event.getInventory() instanceof MerchantInventory screen
        && screen.getMerchant() instanceof AbstractVillager villager
        && restore(villager)) {
      List<ItemStack> sold = villager.getRecipes().stream().map(MerchantRecipe::getResult).toList();
      ItemStack[] originals = new ItemStack[sold.size()];
      replacements.ofYielded(
          villager.getWorld(),
          player,
          sold,
          (index, changed) -> {
            originals[index] = sold.get(index);
            remember(villager, originals);
            sell(villager, index, changed);
          });
    }
  }

  @EventHandler(priority = EventPriority.MONITOR)
  public void afterClose(InventoryCloseEvent event) {
    if (event.getInventory() instanceof MerchantInventory screen
        && screen.getMerchant() instanceof AbstractVillager villager) {
      restore(villager);
    }
  }

  /** Closes the screens, which would go on showing offers that the villager no longer makes. */
  public void clear() {
    for (AbstractVillager villager : List.copyOf(trading)) {
      if (villager.getTrader() instanceof Player player) {
        player.closeInventory();
      }
      restore(villager);
    }
  }

  private void remember(AbstractVillager villager, ItemStack[] originals) {
    byte[] items = ItemStack.serializeItemsAsBytes(originals);
    byte[] data = new byte[items.length + 1];
    data[0] = VERSION;
    System.arraycopy(items, 0, data, 1, items.length);
    OurData.write(villager, ORIGINALS, data);
    trading.add(villager);
  }

  /** False if its record is from a later release, and so must be left alone. */
  private boolean restore(AbstractVillager villager) {
    trading.remove(villager);
    byte[] data = OurData.find(villager.getPersistentDataContainer(), ORIGINALS);
    if (data == null || data.length == 0 || data[0] != VERSION) {
      return data == null;
    }
    ItemStack[] originals =
        ItemStack.deserializeItemsFromBytes(Arrays.copyOfRange(data, 1, data.length));
    List<MerchantRecipe> trades = villager.getRecipes();
    for (int index = 0; index < Math.min(originals.length, trades.size()); index++) {
      // After a crash it may have taken up another profession.
      if (!originals[index].isEmpty() && OurData.isOn(trades.get(index).getResult())) {
        sell(villager, index, originals[index]);
      }
    }
    OurData.write(villager, ORIGINALS, null);
    return true;
  }

  /** A trade's result cannot be set, so all else is copied. */
  private static void sell(AbstractVillager villager, int index, ItemStack result) {
    MerchantRecipe old = villager.getRecipes().get(index);
    MerchantRecipe trade =
        new MerchantRecipe(
            result,
            old.getUses(),
            old.getMaxUses(),
            old.hasExperienceReward(),
            old.getVillagerExperience(),
            old.getPriceMultiplier(),
            old.getDemand(),
            old.getSpecialPrice(),
            old.shouldIgnoreDiscounts());
    old.getIngredients().forEach(trade::addIngredient);
    villager.setRecipe(index, trade);
  }
}
