package dev.rampart.menus;

import dev.rampart.bridge.Core;
import dev.rampart.bridge.Gone;
import dev.rampart.bridge.Refusal;
import dev.rampart.convert.Find;
import dev.rampart.convert.Texts;
import dev.rampart.items.Items;
import dev.rampart.protocol.MenuCommands;
import dev.rampart.protocol.MenuSlot;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import net.kyori.adventure.text.Component;
import org.bukkit.entity.Player;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** Opens, fills and closes menus. */
public record MenuApplier(Core core, Menus menus, Items items, Texts texts)
    implements MenuCommands {
  private static final int ROW_SIZE = 9;

  @Override
  public void openMenu(UUID id, int number, String title, int rows, List<MenuSlot> slots) {
    Player player = Find.player(id);
    @Nullable ItemStack[] contents = new ItemStack[rows * ROW_SIZE];
    slots.forEach(slot -> contents[slot.index()] = items.buildSlot(slot.item()));
    Component name = texts.parse(title);
    Set<Player> viewers = new LinkedHashSet<>(List.of(player));
    Menu menu = menus.find(number);
    // An inventory cannot change its title or size, so its viewers move to a new one.
    if (menu == null || !menu.looksLike(name, contents.length)) {
      viewers.addAll(menu == null ? List.of() : menu.viewers);
      menu = menus.create(number, name, contents.length);
    }
    menu.getInventory().setContents(contents);
    for (Player viewer : viewers) {
      show(menu, viewer);
    }
  }

  @Override
  public void updateMenu(int number, List<MenuSlot> slots) {
    Menu menu = menus.find(number);
    if (menu == null) {
      throw new Gone("menu " + number);
    }
    slots.forEach(slot -> menu.getInventory().setItem(slot.index(), items.buildSlot(slot.item())));
  }

  @Override
  public void closeView(UUID player) {
    Find.player(player).closeInventory();
  }

  private void show(Menu menu, Player player) {
    if (!menu.viewers.add(player)) {
      return;
    }
    // After a veto that closed an earlier window, this returns the player's own view and not null.
    InventoryView view = player.openInventory(menu.getInventory());
    if (view == null || view.getTopInventory() != menu.getInventory()) {
      MenuListener.leave(core, menus, menu, player);
      throw new Refusal("another plugin kept " + player.getName() + " from opening a menu");
    }
  }
}
