package dev.rampart.driver.game;

import java.util.List;
import java.util.stream.IntStream;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.MerchantInventory;
import org.bukkit.inventory.MerchantRecipe;

/** A merchant's screen. It offers the chosen trade, or else the first that the inputs pay for. */
final class TradingScreen extends Station {
  private static final int RESULT = 2;

  TradingScreen(InventoryView view) {
    super(view);
  }

  @Override
  public void refresh() {
    MerchantRecipe trade = paidTrade();
    window.set(RESULT, trade == null ? null : trade.getResult());
  }

  @Override
  void take() {
    MerchantRecipe trade = paidTrade();
    trade.setUses(trade.getUses() + 1);
    List<ItemStack> price = trade.getIngredients();
    IntStream.range(0, price.size()).forEach(raw -> spend(raw, price.get(raw).getAmount()));
  }

  private MerchantRecipe paidTrade() {
    MerchantInventory screen = (MerchantInventory) window.top();
    List<MerchantRecipe> trades = screen.getMerchant().getRecipes();
    int chosen = screen.getSelectedRecipeIndex();
    List<MerchantRecipe> offered = chosen > 0 ? List.of(trades.get(chosen)) : trades;
    return offered.stream().filter(this::isPaid).findFirst().orElse(null);
  }

  private boolean isPaid(MerchantRecipe trade) {
    List<ItemStack> price = trade.getIngredients();
    return IntStream.range(0, price.size()).allMatch(raw -> pays(window.get(raw), price.get(raw)));
  }

  /** A price with nothing on it takes any item of its material, as in the game. */
  private static boolean pays(ItemStack offered, ItemStack price) {
    boolean plain = price.isSimilar(new ItemStack(price.getType()));
    return Stacks.amount(offered) >= price.getAmount()
        && (plain ? offered.getType() == price.getType() : offered.isSimilar(price));
  }
}
