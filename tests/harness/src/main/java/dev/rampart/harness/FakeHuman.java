package dev.rampart.harness;

import dev.rampart.driver.game.Clicks;
import dev.rampart.driver.game.Events;
import dev.rampart.driver.game.Stacks;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import net.kyori.adventure.text.Component;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.Statistic;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Player;
import org.bukkit.event.inventory.InventoryCloseEvent;
import org.bukkit.event.inventory.InventoryOpenEvent;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.Merchant;
import org.bukkit.inventory.PlayerInventory;

/** The part of a player that holds items and opens menus. */
abstract class FakeHuman extends FakeLiving implements Player {
  private final FakeInventory enderChest =
      new FakeInventory(InventoryType.ENDER_CHEST, 27, this, Component.empty());
  private final FakeView ownView =
      FakeView.of(this, StationInventories.of(InventoryType.CRAFTING, this));
  private final Set<NamespacedKey> recipes = new HashSet<>();
  private final Map<Material, Integer> crafted = new HashMap<>();
  private FakeView view = ownView;
  private ItemStack cursor = ItemStack.empty();

  FakeHuman(Location at) {
    super(EntityType.PLAYER, at);
    ownView.getTopInventory().viewers.add(this);
  }

  @Override
  public PlayerInventory getInventory() {
    return slots;
  }

  @Override
  public Inventory getEnderChest() {
    return enderChest;
  }

  @Override
  public ItemStack getItemOnCursor() {
    return cursor;
  }

  @Override
  public void setItemOnCursor(ItemStack item) {
    cursor = Stacks.isEmpty(item) ? ItemStack.empty() : item.clone();
  }

  @Override
  public InventoryView getOpenInventory() {
    return view;
  }

  /** Null only if the view has not changed, and a vetoed menu does close the one before it. */
  @Override
  public InventoryView openInventory(Inventory top) {
    FakeView former = view;
    if (view != ownView) {
      closeInventory();
    }
    FakeView opened = FakeView.of(this, (FakeInventory) top);
    if (!Events.allowed(new InventoryOpenEvent(opened))) {
      return view == former ? null : view;
    }
    view = opened;
    view.getTopInventory().viewers.add(this);
    return view;
  }

  @Override
  public InventoryView openMerchant(Merchant merchant, boolean force) {
    return openInventory(
        merchant instanceof FakeMobs.FakeVillager villager
            ? villager.screen
            : (Inventory) merchant);
  }

  @Override
  public void closeInventory() {
    Events.fire(new InventoryCloseEvent(view));
    new Clicks(this).giveBack();
    if (view != ownView) {
      view.getTopInventory().viewers.remove(this);
      view = ownView;
    }
  }

  @Override
  public int discoverRecipes(Collection<NamespacedKey> keys) {
    return (int)
        keys.stream().filter(key -> server.getRecipe(key) != null && recipes.add(key)).count();
  }

  @Override
  public int undiscoverRecipes(Collection<NamespacedKey> keys) {
    return (int) keys.stream().filter(recipes::remove).count();
  }

  /** The game's own recipes are all known from the start. */
  @Override
  public boolean hasDiscoveredRecipe(NamespacedKey key) {
    return recipes.contains(key) || key.getNamespace().equals(NamespacedKey.MINECRAFT);
  }

  @Override
  public int getStatistic(Statistic statistic, Material material) {
    return crafted.getOrDefault(material, 0);
  }

  @Override
  public void incrementStatistic(Statistic statistic, Material material, int amount) {
    crafted.merge(material, amount, Integer::sum);
  }
}
