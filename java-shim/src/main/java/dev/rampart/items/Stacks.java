package dev.rampart.items;

import dev.rampart.bridge.Durability;
import dev.rampart.bridge.Handles;
import dev.rampart.convert.Ids;
import dev.rampart.convert.OurData;
import dev.rampart.protocol.Enchanted;
import dev.rampart.protocol.Stack;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.ItemMeta;
import org.bukkit.persistence.PersistentDataContainer;
import org.jspecify.annotations.Nullable;

/** Describes real items to the core. */
public record Stacks(Handles handles) {
  public static boolean isEmpty(@Nullable ItemStack item) {
    return item == null || item.isEmpty();
  }

  /** Null for an empty slot. */
  public @Nullable Stack ofSlot(@Nullable ItemStack item) {
    return item == null || item.isEmpty() ? null : of(item);
  }

  public List<@Nullable Stack> ofSlots(@Nullable ItemStack[] items) {
    List<@Nullable Stack> slots = new ArrayList<>(items.length);
    for (ItemStack item : items) {
      slots.add(ofSlot(item));
    }
    return slots;
  }

  /** The first slots of an inventory. A workstation's contents may leave out its result. */
  public List<@Nullable Stack> ofSlots(Inventory inventory, int count) {
    List<@Nullable Stack> slots = new ArrayList<>(count);
    for (int index = 0; index < count; index++) {
      slots.add(ofSlot(inventory.getItem(index)));
    }
    return slots;
  }

  /** Leaves out what is empty. */
  public List<Stack> ofAll(Collection<ItemStack> items) {
    List<Stack> stacks = new ArrayList<>(items.size());
    for (ItemStack item : items) {
      if (!isEmpty(item)) {
        stacks.add(of(item));
      }
    }
    return stacks;
  }

  public Stack of(ItemStack item) {
    Material material = item.getType();
    // Reading the meta copies every component, and so does asking an item whether it has one.
    ItemMeta meta = OurData.isOn(item) || item.hasItemMeta() ? item.getItemMeta() : null;
    Durability durability = Durability.of(material, meta);
    byte[] data = null;
    List<String> marks = new ArrayList<>(0);
    boolean hasForeignData = false;
    if (meta != null) {
      PersistentDataContainer container = meta.getPersistentDataContainer();
      data = OurData.find(container, OurData.ITEM);
      // Listing the keys parses each of them, and most of our items have only the one.
      boolean hasOtherKeys = container.getSize() > (data == null ? 0 : 1);
      for (NamespacedKey key : hasOtherKeys ? container.getKeys() : Set.<NamespacedKey>of()) {
        if (!Ids.isOurs(key)) {
          hasForeignData = true;
        } else if (!key.equals(OurData.ITEM)) {
          marks.add(key.getKey());
        }
      }
    }
    return new Stack(
        handles.add(item),
        Ids.of(material),
        item.getAmount(),
        item.getMaxStackSize(),
        durability.damage(),
        durability.max(),
        meta != null && meta.isUnbreakable(),
        meta == null || !meta.hasEnchants() ? List.of() : enchantments(meta),
        data,
        marks,
        meta == null
            || data != null && !hasForeignData && !meta.hasCustomName() && !meta.hasEnchants(),
        meta != null && data == null && (hasForeignData || hasOwnLooks(meta)));
  }

  private static boolean hasOwnLooks(ItemMeta meta) {
    return meta.hasCustomName()
        || meta.hasItemName()
        || meta.hasLore()
        || meta.hasItemModel()
        || meta.hasCustomModelDataComponent();
  }

  private static List<Enchanted> enchantments(ItemMeta meta) {
    return meta.getEnchants().entrySet().stream()
        .map(entry -> new Enchanted(Ids.of(entry.getKey()), entry.getValue()))
        .sorted(Comparator.comparing(Enchanted::enchantment))
        .toList();
  }
}
