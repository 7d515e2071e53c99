package org.bukkit.inventory;

import java.util.ArrayList;
import java.util.List;

public class MerchantRecipe implements Recipe {
  private final List<ItemStack> ingredients = new ArrayList<>();
  private final ItemStack result;
  private int uses;
  private final int maxUses;
  private final boolean experienceReward;
  private final int villagerExperience;
  private final float priceMultiplier;
  private final int demand;
  private final int specialPrice;
  private final boolean ignoreDiscounts;

  public MerchantRecipe(ItemStack result, int maxUses) {
    this(result, 0, maxUses, false, 0, 0, 0, 0, false);
  }

  public MerchantRecipe(
      ItemStack result,
      int uses,
      int maxUses,
      boolean experienceReward,
      int villagerExperience,
      float priceMultiplier,
      int demand,
      int specialPrice,
      boolean ignoreDiscounts) {
    this.result = result.clone();
    this.uses = uses;
    this.maxUses = maxUses;
    this.experienceReward = experienceReward;
    this.villagerExperience = villagerExperience;
    this.priceMultiplier = priceMultiplier;
    this.demand = demand;
    this.specialPrice = specialPrice;
    this.ignoreDiscounts = ignoreDiscounts;
  }

  public int getUses() {
    return uses;
  }

  public int getMaxUses() {
    return maxUses;
  }

  public boolean hasExperienceReward() {
    return experienceReward;
  }

  public int getVillagerExperience() {
    return villagerExperience;
  }

  public float getPriceMultiplier() {
    return priceMultiplier;
  }

  public int getDemand() {
    return demand;
  }

  public int getSpecialPrice() {
    return specialPrice;
  }

  public boolean shouldIgnoreDiscounts() {
    return ignoreDiscounts;
  }

  public void setUses(int uses) {
    this.uses = uses;
  }

  public void addIngredient(ItemStack item) {
    if (ingredients.size() == 2) {
      throw new IllegalStateException("A trade has at most 2 prices");
    }
    ingredients.add(item.clone());
  }

  public List<ItemStack> getIngredients() {
    return ingredients.stream().map(ItemStack::clone).toList();
  }

  @Override
  public ItemStack getResult() {
    return result.clone();
  }
}
