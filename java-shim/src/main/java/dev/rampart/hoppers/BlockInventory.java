package dev.rampart.hoppers;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.Map;
import net.kyori.adventure.text.Component;
import org.bukkit.Bukkit;
import org.bukkit.block.Block;
import org.bukkit.block.BlockState;
import org.bukkit.inventory.BlockInventoryHolder;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryHolder;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/**
 * Stands for a block that is no container in a move event. Protection plugins find an inventory's
 * block by its location, or by a holder that is a block state, and one made through the API has
 * neither. It is empty and has no room, for the plugins that move items by themselves.
 */
final class BlockInventory {
  private static final int SIZE = 9;

  private final Block block;
  private final BlockState state;
  private final Inventory empty;
  private final Inventory shown;

  private BlockInventory(Block block) {
    this.block = block;
    state = block.getState();
    ClassLoader loader = BlockInventory.class.getClassLoader();
    Class<?>[] holds = {BlockState.class, BlockInventoryHolder.class};
    Object holder = Proxy.newProxyInstance(loader, holds, this::answerForHolder);
    empty = Bukkit.createInventory((InventoryHolder) holder, SIZE, Component.empty());
    Class<?>[] stores = {Inventory.class};
    shown = (Inventory) Proxy.newProxyInstance(loader, stores, this::answerForInventory);
  }

  static Inventory of(Block block) {
    return new BlockInventory(block).shown;
  }

  private @Nullable Object answerForHolder(Object proxy, Method method, Object[] arguments)
      throws Throwable {
    return switch (method.getName()) {
      case "getInventory" -> shown;
      case "getBlock" -> block;
      case "equals" -> proxy == arguments[0];
      default -> forward(state, method, arguments);
    };
  }

  private @Nullable Object answerForInventory(Object proxy, Method method, Object[] arguments)
      throws Throwable {
    return switch (method.getName()) {
      case "getLocation" -> block.getLocation();
      case "firstEmpty" -> -1;
      case "addItem" -> refuse((ItemStack[]) arguments[0]);
      case "equals" -> proxy == arguments[0];
      default -> forward(empty, method, arguments);
    };
  }

  private static Map<Integer, ItemStack> refuse(ItemStack[] items) {
    Map<Integer, ItemStack> rest = new HashMap<>();
    for (int index = 0; index < items.length; index++) {
      rest.put(index, items[index]);
    }
    return rest;
  }

  private static @Nullable Object forward(Object target, Method method, Object[] arguments)
      throws Throwable {
    try {
      return method.invoke(target, arguments);
    } catch (InvocationTargetException failure) {
      throw failure.getTargetException();
    }
  }
}
