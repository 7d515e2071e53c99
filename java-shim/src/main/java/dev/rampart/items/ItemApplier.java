package dev.rampart.items;

import dev.rampart.bridge.Handles;
import dev.rampart.bridge.Refusal;
import dev.rampart.convert.Find;
import dev.rampart.convert.OurData;
import dev.rampart.convert.Places;
import dev.rampart.convert.Terms;
import dev.rampart.protocol.Base;
import dev.rampart.protocol.Contents;
import dev.rampart.protocol.Expect;
import dev.rampart.protocol.ItemCommands;
import dev.rampart.protocol.ItemSpec;
import dev.rampart.protocol.Patch;
import dev.rampart.protocol.Place;
import dev.rampart.protocol.Slot;
import dev.rampart.protocol.SlotChange;
import dev.rampart.protocol.Stack;
import dev.rampart.protocol.Worn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.bukkit.Location;
import org.bukkit.entity.Player;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.PlayerInventory;
import org.jspecify.annotations.Nullable;

/** Reads, writes, gives and stores items. Nothing is written until every item has been built. */
public record ItemApplier(
    Handles handles,
    Stacks stacks,
    Items items,
    Rewrites rewrites,
    Replacements replacements,
    HopperChunks hopperChunks)
    implements ItemCommands {
  @Override
  public void replaceItems(List<@Nullable ItemSpec> specs) {
    List<@Nullable ItemStack> built = new ArrayList<>(specs.size());
    for (ItemSpec spec : specs) {
      built.add(items.buildSlot(spec));
    }
    replacements.answer(built);
  }

  @Override
  public void showHopperChunks() {
    hopperChunks.noteAllLoaded();
  }

  @Override
  public Contents readContents(UUID id) {
    Player player = Find.player(id);
    PlayerInventory own = player.getInventory();
    Inventory top = player.getOpenInventory().getTopInventory();
    return new Contents(
        stacks.ofSlots(own.getContents()),
        stacks.ofSlot(player.getItemOnCursor()),
        stacks.ofSlots(top, top.getSize()));
  }

  @Override
  public List<@Nullable Stack> readEquipment(UUID player) {
    PlayerInventory own = Find.player(player).getInventory();
    return stacks.ofSlots(
        Stream.of(Worn.values()).map(Terms::slot).map(own::getItem).toArray(ItemStack[]::new));
  }

  @Override
  public void writeSlots(UUID id, List<SlotChange> changes) {
    Player player = Find.player(id);
    List<Runnable> writes = changes.stream().map(change -> prepare(player, change)).toList();
    writes.forEach(Runnable::run);
  }

  @Override
  public void give(UUID id, ItemSpec spec) {
    Player player = Find.player(id);
    ItemStack[] given = items.buildStacks(List.of(spec)).toArray(ItemStack[]::new);
    for (ItemStack rest : player.getInventory().addItem(given).values()) {
      player.getWorld().dropItem(player.getLocation(), rest);
    }
  }

  @Override
  public int readRoom(UUID player, ItemSpec spec) {
    ItemStack item = items.build(spec);
    int room = 0;
    for (ItemStack slot : Find.player(player).getInventory().getStorageContents()) {
      if (Stacks.isEmpty(slot)) {
        room += item.getMaxStackSize();
      } else if (slot.isSimilar(item)) {
        room += Math.max(0, item.getMaxStackSize() - slot.getAmount());
      }
    }
    return Math.min(room, spec.amount());
  }

  @Override
  public void dropItems(Place place, List<ItemSpec> specs) {
    Location at = Places.location(place);
    items.buildStacks(specs).forEach(item -> at.getWorld().dropItem(at, item));
  }

  @Override
  public List<byte[]> storeItems(List<ItemSpec> specs) {
    return specs.stream().map(spec -> items.build(spec).serializeAsBytes()).toList();
  }

  @Override
  public byte[] storeInventory(UUID player) {
    return ItemStack.serializeItemsAsBytes(Find.player(player).getInventory().getContents());
  }

  @Override
  public void loadInventory(UUID player, byte @Nullable [] bytes) {
    PlayerInventory own = Find.player(player).getInventory();
    ItemStack[] contents = bytes == null ? new ItemStack[0] : decode(bytes);
    // The number of slots differs between versions.
    int size = own.getSize();
    if (Stream.of(contents).skip(size).anyMatch(item -> !Stacks.isEmpty(item))) {
      throw new Refusal("the stored inventory has more slots than this server's");
    }
    own.setContents(Arrays.copyOf(contents, size));
  }

  @Override
  public List<@Nullable Stack> readStoredInventory(byte[] bytes) {
    return stacks.ofSlots(decode(bytes));
  }

  private static ItemStack[] decode(byte[] bytes) {
    return Items.decode(() -> ItemStack.deserializeItemsFromBytes(bytes));
  }

  /** Checks the slot and builds its item, and returns the write. */
  private Runnable prepare(Player player, SlotChange change) {
    Slot slot = change.slot();
    ItemStack present = Slots.get(player, slot);
    boolean expected =
        switch (change.expect()) {
          case Expect.Anything anything -> true;
          case Expect.Empty empty -> Stacks.isEmpty(present);
          case Expect.Same same -> handles.get(same.handle()).equals(present);
        };
    if (!expected) {
      throw new Refusal(slot + " no longer holds what was expected");
    }
    if (slot instanceof Slot.Equipment worn
        && present != null
        && newData(change) instanceof byte[] data
        && change.put() instanceof ItemSpec put
        && put.amount() == present.getAmount()) {
      OurData.checkSize(OurData.ITEM, data);
      return () -> rewrites.write(player, worn.slot(), present, data);
    }
    ItemStack item = items.buildSlot(change.put());
    return item != null && keepsItem(change)
        ? () -> Slots.patch(player, slot, item)
        : () -> Slots.set(player, slot, item);
  }

  /** Null unless our data is all that changes. */
  private static byte @Nullable [] newData(SlotChange change) {
    return keepsItem(change)
            && change.put() instanceof ItemSpec put
            && put.patches().size() == 1
            && put.patches().getFirst() instanceof Patch.Data patch
        ? patch.data()
        : null;
  }

  private static boolean keepsItem(SlotChange change) {
    ItemSpec put = change.put();
    return put != null
        && put.base() instanceof Base.Existing existing
        && change.expect() instanceof Expect.Same same
        && existing.handle() == same.handle();
  }
}
