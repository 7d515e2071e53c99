package dev.rampart.driver.game;

import io.papermc.paper.event.inventory.ItemCraftedEvent;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.bukkit.Material;
import org.bukkit.Statistic;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.CraftItemEvent;
import org.bukkit.event.inventory.InventoryAction;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryType.SlotType;
import org.bukkit.event.inventory.PrepareItemCraftEvent;
import org.bukkit.event.player.PlayerStatisticIncrementEvent;
import org.bukkit.inventory.CraftingInventory;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.Recipe;

/** The crafting table, and the 2 by 2 grid of the player's own inventory. */
final class CraftingGrid extends Station {
  private static final int REPAIR_BONUS_PERCENT = 5;

  CraftingGrid(InventoryView view) {
    super(view);
  }

  @Override
  public void refresh() {
    Recipe recipe = Recipes.match(cells());
    ItemStack repaired = recipe == null ? repaired() : null;
    window.set(0, recipe == null ? repaired : recipe.getResult());
    Events.fire(
        new PrepareItemCraftEvent((CraftingInventory) window.top(), view, repaired != null));
  }

  @Override
  InventoryClickEvent clickEvent(
      SlotType slot, int raw, ClickType type, InventoryAction action, int key) {
    // The recipe decides, even if a plugin has taken its result away.
    Recipe recipe = raw == 0 ? Recipes.match(cells()) : null;
    return recipe == null
        ? super.clickEvent(slot, raw, type, action, key)
        : new CraftItemEvent(recipe, view, slot, raw, type, action, key);
  }

  @Override
  void take() {
    count(window.get(0));
    // With no recipe behind the result, the game hands every input back as a remainder.
    if (Recipes.match(cells()) == null && repaired() == null) {
      refresh();
      return;
    }
    for (int raw : window.inputs()) {
      ItemStack cell = window.get(raw);
      if (cell != null && cell.getType().name().endsWith("_BUCKET")) {
        window.set(raw, new ItemStack(Material.BUCKET));
      } else {
        spend(raw, 1);
      }
    }
  }

  private void count(ItemStack made) {
    Events.fire(new ItemCraftedEvent(player, made));
    Material kind = made.getType();
    int before = player.getStatistic(Statistic.CRAFT_ITEM, kind);
    int after = before + made.getAmount();
    if (Events.allowed(
        new PlayerStatisticIncrementEvent(player, Statistic.CRAFT_ITEM, before, after, kind))) {
      player.incrementStatistic(Statistic.CRAFT_ITEM, kind, made.getAmount());
    }
  }

  private ItemStack[] cells() {
    return window.inputs().stream().map(window::get).toArray(ItemStack[]::new);
  }

  /** Two worn items of a kind make a fresh one, which has lost all that was on them. */
  private ItemStack repaired() {
    List<ItemStack> items = Arrays.stream(cells()).filter(Objects::nonNull).toList();
    if (items.size() != 2 || !Wear.mergeable(items.get(0), items.get(1))) {
      return null;
    }
    ItemStack fresh = new ItemStack(items.get(0).getType());
    return Wear.merged(fresh, items.get(0), items.get(1), REPAIR_BONUS_PERCENT);
  }
}
