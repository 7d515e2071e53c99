package dev.rampart.harness;

import dev.rampart.driver.game.Recipes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import net.kyori.adventure.text.Component;
import org.bukkit.entity.HumanEntity;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.inventory.CraftingInventory;
import org.bukkit.inventory.InventoryHolder;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.Merchant;
import org.bukkit.inventory.MerchantInventory;
import org.bukkit.inventory.MerchantRecipe;
import org.bukkit.inventory.Recipe;

/** The upper parts of the stations' menus. */
final class StationInventories {
  private StationInventories() {}

  static FakeInventory of(InventoryType type, InventoryHolder holder) {
    return switch (type) {
      case CRAFTING -> new Grid(type, 5, holder);
      case WORKBENCH -> new Grid(type, 10, holder);
      case ANVIL, GRINDSTONE -> new FakeInventory(type, 3, null, Component.empty());
      case SMITHING -> new FakeInventory(type, 4, null, Component.empty());
      default -> throw new IllegalArgumentException("The harness has no " + type);
    };
  }

  private static final class Grid extends FakeInventory implements CraftingInventory {
    Grid(InventoryType type, int size, InventoryHolder holder) {
      super(type, size, holder, Component.empty());
    }

    @Override
    public ItemStack getResult() {
      return getItem(0);
    }

    @Override
    public void setResult(ItemStack result) {
      setItem(0, result);
    }

    @Override
    public ItemStack[] getMatrix() {
      return Arrays.copyOfRange(getContents(), 1, getSize());
    }

    @Override
    public Recipe getRecipe() {
      return Recipes.match(getMatrix());
    }
  }

  /** A trading screen, which is also its own merchant unless it is a villager's. */
  static final class Trades extends FakeInventory implements Merchant, MerchantInventory {
    private List<MerchantRecipe> trades = List.of();
    private Merchant merchant = this;
    private int chosen;

    Trades(Component title) {
      super(InventoryType.MERCHANT, 3, null, title);
    }

    Trades(Merchant villager) {
      this(Component.empty());
      merchant = villager;
    }

    void choose(int index) {
      chosen = Objects.checkIndex(index, trades.size());
    }

    @Override
    public Merchant getMerchant() {
      return merchant;
    }

    @Override
    public int getSelectedRecipeIndex() {
      return chosen;
    }

    @Override
    public List<MerchantRecipe> getRecipes() {
      return trades;
    }

    @Override
    public void setRecipes(List<MerchantRecipe> recipes) {
      trades = List.copyOf(recipes);
    }

    @Override
    public void setRecipe(int index, MerchantRecipe recipe) {
      List<MerchantRecipe> changed = new ArrayList<>(trades);
      changed.set(index, recipe);
      setRecipes(changed);
    }

    @Override
    public HumanEntity getTrader() {
      return viewers.isEmpty() ? null : viewers.getFirst();
    }
  }
}
