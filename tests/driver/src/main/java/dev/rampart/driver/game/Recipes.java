package dev.rampart.driver.game;

import com.destroystokyo.paper.event.player.PlayerRecipeBookClickEvent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import org.bukkit.Bukkit;
import org.bukkit.NamespacedKey;
import org.bukkit.entity.Player;
import org.bukkit.inventory.CraftingRecipe;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.Recipe;
import org.bukkit.inventory.RecipeChoice;
import org.bukkit.inventory.ShapedRecipe;
import org.bukkit.inventory.ShapelessRecipe;

/** Matches a grid against the server's recipes, and fills one from the recipe book. */
public final class Recipes {
  private static final int STORAGE_SIZE = 36;

  /** The real API copies them at each call, and has a thousand recipes to try. */
  private static final Map<ShapedRecipe, Map<Character, RecipeChoice>> CHOICES =
      new WeakHashMap<>();

  private Recipes() {}

  /** The recipe that 4 or 9 cells make, or null. As on Paper, the one added last wins. */
  public static CraftingRecipe match(ItemStack[] cells) {
    List<ItemStack> items = Arrays.stream(cells).filter(cell -> !Stacks.isEmpty(cell)).toList();
    if (items.isEmpty()) {
      return null;
    }
    int side = side(cells.length);
    int[] filled =
        IntStream.range(0, cells.length).filter(cell -> !Stacks.isEmpty(cells[cell])).toArray();
    int left = Arrays.stream(filled).map(cell -> cell % side).min().orElseThrow();
    int top = filled[0] / side;
    CraftingRecipe found = null;
    for (Iterator<Recipe> all = Bukkit.getServer().recipeIterator(); all.hasNext(); ) {
      Recipe recipe = all.next();
      if (recipe instanceof ShapedRecipe shaped && fits(shaped, cells, left, top)
          || recipe instanceof ShapelessRecipe loose && pairsUp(loose.getChoiceList(), items)) {
        found = (CraftingRecipe) recipe;
      }
    }
    return found;
  }

  /** A click in the recipe book, which like the game's moves only items with nothing on them. */
  public static void chooseInBook(Player player, NamespacedKey key, boolean all) {
    if (!player.hasDiscoveredRecipe(key)
        || !Events.allowed(new PlayerRecipeBookClickEvent(player, key, all))) {
      return;
    }
    Window window = Window.of(player.getOpenInventory());
    for (int raw : window.inputs()) {
      ItemStack cell = window.get(raw);
      window.set(raw, null);
      Stacks.giveOrDrop(player, cell);
    }
    RecipeChoice[] layout = layout(Bukkit.getServer().getRecipe(key), side(window.inputs().size()));
    boolean more = addOneSet(window, layout);
    while (all && more) {
      more = addOneSet(window, layout);
    }
  }

  private static boolean addOneSet(Window window, RecipeChoice[] layout) {
    ItemStack[] stock = new ItemStack[STORAGE_SIZE];
    Arrays.setAll(stock, index -> Stacks.copy(window.bottom().getItem(index)));
    ItemStack[] cells = new ItemStack[layout.length];
    for (int cell = 0; cell < layout.length; cell++) {
      RecipeChoice choice = layout[cell];
      ItemStack held = window.get(cell + 1);
      if (choice == null) {
        continue;
      }
      int source =
          IntStream.range(0, stock.length)
              .filter(index -> usable(stock[index], choice) && Stacks.room(held, stock[index]) > 0)
              .findFirst()
              .orElse(-1);
      if (source < 0) {
        return false;
      }
      cells[cell] = Stacks.withAmount(stock[source], Stacks.amount(held) + 1);
      stock[source] = Stacks.less(stock[source], 1);
    }
    IntStream.range(0, stock.length).forEach(index -> window.bottom().setItem(index, stock[index]));
    IntStream.range(0, cells.length).forEach(cell -> window.set(cell + 1, cells[cell]));
    return layout.length > 0;
  }

  private static boolean usable(ItemStack stack, RecipeChoice choice) {
    return stack != null && choice.test(stack) && stack.isSimilar(new ItemStack(stack.getType()));
  }

  /** The choice of each cell; none at all if the recipe is gone or too large for the grid. */
  private static RecipeChoice[] layout(Recipe recipe, int side) {
    if (recipe instanceof ShapelessRecipe loose && loose.getChoiceList().size() <= side * side) {
      return loose.getChoiceList().toArray(RecipeChoice[]::new);
    }
    return recipe instanceof ShapedRecipe shaped
        ? layout(shaped, side, 0, 0, false)
        : new RecipeChoice[0];
  }

  private static RecipeChoice[] layout(
      ShapedRecipe recipe, int side, int left, int top, boolean mirrored) {
    String[] shape = recipe.getShape();
    int width = shape[0].length();
    if (left + width > side || top + shape.length > side) {
      return new RecipeChoice[0];
    }
    var choices = CHOICES.computeIfAbsent(recipe, ShapedRecipe::getChoiceMap);
    RecipeChoice[] layout = new RecipeChoice[side * side];
    for (int row = 0; row < shape.length; row++) {
      for (int column = 0; column < width; column++) {
        char symbol = shape[row].charAt(mirrored ? width - 1 - column : column);
        layout[(top + row) * side + left + column] = choices.get(symbol);
      }
    }
    return layout;
  }

  private static boolean fits(ShapedRecipe recipe, ItemStack[] cells, int left, int top) {
    int side = side(cells.length);
    return fits(layout(recipe, side, left, top, false), cells)
        || fits(layout(recipe, side, left, top, true), cells);
  }

  private static boolean fits(RecipeChoice[] layout, ItemStack[] cells) {
    for (int cell = 0; cell < layout.length; cell++) {
      boolean empty = Stacks.isEmpty(cells[cell]);
      if (layout[cell] == null ? !empty : empty || !layout[cell].test(cells[cell])) {
        return false;
      }
    }
    return layout.length > 0;
  }

  private static boolean pairsUp(List<RecipeChoice> choices, List<ItemStack> items) {
    if (choices.size() != items.size() || items.isEmpty()) {
      return choices.size() == items.size();
    }
    for (int index = 0; index < items.size(); index++) {
      List<ItemStack> others = new ArrayList<>(items);
      if (choices.getFirst().test(others.remove(index))
          && pairsUp(choices.subList(1, choices.size()), others)) {
        return true;
      }
    }
    return false;
  }

  private static int side(int cellCount) {
    return cellCount == 4 ? 2 : 3;
  }
}
