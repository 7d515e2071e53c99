package dev.rampart.items;

import dev.rampart.bridge.Handles;
import dev.rampart.bridge.Refusal;
import dev.rampart.convert.Ids;
import dev.rampart.convert.Texts;
import dev.rampart.protocol.Base;
import dev.rampart.protocol.ItemSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** Makes real items from the core's specifications. */
public record Items(Handles handles, Texts texts) {
  /** Null for none, and for an amount of 0. */
  public @Nullable ItemStack buildSlot(@Nullable ItemSpec spec) {
    return spec == null || spec.amount() == 0 ? null : build(spec);
  }

  /** One stack, whatever its amount. */
  public ItemStack build(ItemSpec spec) {
    ItemStack item =
        switch (spec.base()) {
          case Base.New fresh -> ItemStack.of(Ids.material(fresh.material()));
          case Base.Existing existing -> handles.get(existing.handle()).clone();
          case Base.Recast recast ->
              handles.get(recast.handle()).withType(Ids.material(recast.material()));
          case Base.Stored stored -> decode(() -> ItemStack.deserializeBytes(stored.bytes()));
        };
    if (!spec.patches().isEmpty()) {
      Patcher patcher = new Patcher(item.getType(), item.getItemMeta(), texts);
      spec.patches().forEach(patcher::apply);
      item.setItemMeta(patcher.meta());
    }
    item.setAmount(spec.amount());
    return item;
  }

  /** Splits what is more than a stack, since the server cannot save an oversized one. */
  public List<ItemStack> buildStacks(List<ItemSpec> specs) {
    List<ItemStack> stacks = new ArrayList<>();
    for (ItemSpec spec : specs) {
      ItemStack whole = build(spec);
      int most = whole.getMaxStackSize();
      for (int left = spec.amount(); left > 0; left -= most) {
        ItemStack part = whole.clone();
        part.setAmount(Math.min(left, most));
        stacks.add(part);
      }
    }
    return stacks;
  }

  /** Stored bytes may be damaged or from a newer server. That is the core's to report. */
  static <T> T decode(Supplier<T> decoder) {
    try {
      return decoder.get();
    } catch (RuntimeException cause) {
      throw new Refusal("the server cannot read the stored items: " + cause);
    }
  }
}
