package dev.rampart.driver.game;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Map;
import org.bukkit.block.Block;
import org.bukkit.block.Container;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.entity.Player;
import org.bukkit.event.enchantment.EnchantItemEvent;
import org.bukkit.event.inventory.BrewEvent;
import org.bukkit.inventory.BrewerInventory;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;

/** Brewing stands and enchanting tables. */
public final class Workshops {
  /** A brewing stand's slot for its ingredient. */
  public static final int INGREDIENT = 3;

  private Workshops() {}

  /** A stand finishes a brew, which uses up one ingredient. Its bottles stay as they are. */
  public static void brew(Block stand) {
    Inventory slots = ((Container) stand.getState()).getInventory();
    ItemStack ingredient = slots.getItem(INGREDIENT);
    // Listeners read only the ingredient.
    Object contents =
        Proxy.newProxyInstance(
            BrewerInventory.class.getClassLoader(),
            new Class<?>[] {BrewerInventory.class},
            (self, method, arguments) -> ingredient);
    if (Events.allowed(new BrewEvent(stand, (BrewerInventory) contents, new ArrayList<>(), 1))) {
      slots.setItem(INGREDIENT, Stacks.less(ingredient, 1));
    }
  }

  /** The player takes a table's offer of Unbreaking I, which asks for {@code level}. */
  public static ItemStack enchant(Player player, Block table, ItemStack item, int level) {
    Enchantment offer = Enchantment.UNBREAKING;
    EnchantItemEvent event =
        new EnchantItemEvent(
            player, player.getOpenInventory(), table, item, level, Map.of(offer, 1), offer, 1, 0);
    if (Events.allowed(event) && event.getExpLevelCost() <= player.getLevel()) {
      event.getEnchantsToAdd().forEach(item::addUnsafeEnchantment);
    }
    return item;
  }
}
