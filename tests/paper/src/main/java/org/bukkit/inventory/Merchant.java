package org.bukkit.inventory;

import java.util.List;
import org.bukkit.entity.HumanEntity;

public interface Merchant {
  List<MerchantRecipe> getRecipes();

  void setRecipes(List<MerchantRecipe> recipes);

  void setRecipe(int index, MerchantRecipe recipe);

  HumanEntity getTrader();
}
