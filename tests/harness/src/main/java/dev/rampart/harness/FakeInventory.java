package dev.rampart.harness;

import dev.rampart.driver.game.Stacks;
import dev.rampart.driver.game.Station;
import dev.rampart.driver.game.Window;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.ListIterator;
import java.util.stream.IntStream;
import net.kyori.adventure.text.Component;
import org.bukkit.Location;
import org.bukkit.entity.HumanEntity;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryHolder;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.ItemStack;

/** Slots that copy what is put in, and hand out the very stacks that they hold, as Paper's do. */
class FakeInventory implements Inventory {
  final List<HumanEntity> viewers = new ArrayList<>();
  final Component title;
  InventoryType type;

  /** Null unless it is a block's. */
  Location location;

  private final InventoryHolder holder;
  private final ItemStack[] slots;

  FakeInventory(InventoryType type, int size, InventoryHolder holder, Component title) {
    this.type = type;
    this.holder = holder;
    this.title = title;
    slots = new ItemStack[size];
  }

  /** The slots that {@link #addItem} may use, from 0. */
  int storageSize() {
    return slots.length;
  }

  @Override
  public int getSize() {
    return slots.length;
  }

  @Override
  public InventoryType getType() {
    return type;
  }

  @Override
  public Location getLocation() {
    return location;
  }

  @Override
  public InventoryHolder getHolder() {
    return holder;
  }

  @Override
  public ListIterator<ItemStack> iterator() {
    return Arrays.asList(getContents()).listIterator();
  }

  @Override
  public ItemStack getItem(int index) {
    return Stacks.isEmpty(slots[index]) ? null : slots[index];
  }

  @Override
  public void setItem(int index, ItemStack item) {
    slots[index] = Stacks.copy(item);
    for (HumanEntity viewer : viewers) {
      InventoryView view = viewer.getOpenInventory();
      if (view.getTopInventory() == this && index != Window.of(view).resultSlot()) {
        Station.of(view).refresh();
      }
    }
  }

  @Override
  public ItemStack[] getContents() {
    return IntStream.range(0, slots.length).mapToObj(this::getItem).toArray(ItemStack[]::new);
  }

  @Override
  public void setContents(ItemStack[] items) {
    if (items.length > slots.length) {
      throw new IllegalArgumentException("Invalid inventory size " + items.length);
    }
    for (int index = 0; index < slots.length; index++) {
      setItem(index, index < items.length ? items[index] : null);
    }
  }

  @Override
  public void clear() {
    setContents(new ItemStack[0]);
  }

  @Override
  public ItemStack[] getStorageContents() {
    return Arrays.copyOf(getContents(), storageSize());
  }

  @Override
  public int firstEmpty() {
    return IntStream.range(0, storageSize())
        .filter(index -> getItem(index) == null)
        .findFirst()
        .orElse(-1);
  }

  /** Like Paper's, it leaves the amount that did not fit in the caller's own stack. */
  @Override
  public HashMap<Integer, ItemStack> addItem(ItemStack... items) {
    HashMap<Integer, ItemStack> overflow = new HashMap<>();
    for (int given = 0; given < items.length; given++) {
      int rest = fill(items[given], fill(items[given], items[given].getAmount(), false), true);
      if (rest > 0) {
        items[given].setAmount(rest);
        overflow.put(given, items[given]);
      }
    }
    return overflow;
  }

  private int fill(ItemStack item, int amount, boolean intoEmpty) {
    int rest = amount;
    for (int index = 0; index < storageSize() && rest > 0; index++) {
      ItemStack held = getItem(index);
      int moved = (held == null) == intoEmpty ? Math.min(rest, Stacks.room(held, item)) : 0;
      if (moved > 0) {
        setItem(index, Stacks.withAmount(item, Stacks.amount(held) + moved));
        rest -= moved;
      }
    }
    return rest;
  }
}
