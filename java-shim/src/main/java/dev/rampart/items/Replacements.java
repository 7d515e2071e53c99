package dev.rampart.items;

import com.google.common.collect.Iterables;
import dev.rampart.bridge.Core;
import dev.rampart.convert.Ids;
import dev.rampart.protocol.Event;
import dev.rampart.protocol.ItemsHandled;
import dev.rampart.protocol.ItemsYielded;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.bukkit.World;
import org.bukkit.entity.Player;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** Asks the core what some items become. Only those that change are put back, by their index. */
public record Replacements(Core core, Stacks stacks) {
  private record Answer(List<@Nullable ItemStack> items) {}

  /** For items that a player has in reach. */
  public void ofHandled(
      Player player,
      List<? extends @Nullable ItemStack> items,
      BiConsumer<Integer, ItemStack> put) {
    handle(player.getWorld(), player, items, put);
  }

  /** For a container that nobody has open. */
  void ofStored(World world, Inventory inventory) {
    handle(world, null, Arrays.asList(inventory.getContents()), inventory::setItem);
  }

  /** For items that the game has just made. */
  public void ofYielded(
      World world,
      @Nullable Player player,
      List<? extends @Nullable ItemStack> items,
      BiConsumer<Integer, ItemStack> put) {
    List<ItemStack> kinds = wanted(ItemsYielded.OPCODE, world, items);
    UUID id = player == null ? null : player.getUniqueId();
    Function<List<ItemStack>, Event> event = all -> new ItemsYielded(id, stacks.ofAll(all));
    putBack(items, kinds, ask(world, player, kinds, event), put);
  }

  void answer(List<@Nullable ItemStack> items) {
    core.subject(Answer.class).items().addAll(items);
  }

  private void handle(
      World world,
      @Nullable Player player,
      List<? extends @Nullable ItemStack> items,
      BiConsumer<Integer, ItemStack> put) {
    List<ItemStack> kinds = wanted(ItemsHandled.OPCODE, world, items);
    Function<List<ItemStack>, Event> event = all -> new ItemsHandled(stacks.ofAll(all));
    putBack(items, kinds, ask(world, player, kinds, event), put);
  }

  /** One of each kind, since a chest may be full of one ingot. */
  private List<ItemStack> wanted(
      int opcode, World world, List<? extends @Nullable ItemStack> items) {
    List<ItemStack> kinds = new ArrayList<>();
    for (ItemStack item : items) {
      if (item != null
          && !item.isEmpty()
          && core.wants(opcode, world, Ids.of(item.getType()), item)
          && !Iterables.any(kinds, item::isSimilar)) {
        kinds.add(item.clone());
      }
    }
    return kinds;
  }

  private List<@Nullable ItemStack> ask(
      World world,
      @Nullable Player player,
      List<ItemStack> kinds,
      Function<List<ItemStack>, Event> event) {
    Answer answer = new Answer(new ArrayList<>());
    if (!kinds.isEmpty()) {
      core.send(answer, world, player, event.apply(kinds));
    }
    return answer.items();
  }

  private static void putBack(
      List<? extends @Nullable ItemStack> items,
      List<ItemStack> kinds,
      List<@Nullable ItemStack> answers,
      BiConsumer<Integer, ItemStack> put) {
    for (int kind = 0; kind < answers.size(); kind++) {
      if (answers.get(kind) instanceof ItemStack answer && !answer.isSimilar(kinds.get(kind))) {
        for (int index = 0; index < items.size(); index++) {
          // A container cuts a stack down to what its new material allows.
          if (items.get(index) instanceof ItemStack old
              && old.isSimilar(kinds.get(kind))
              && old.getAmount() <= answer.getMaxStackSize()) {
            ItemStack changed = answer.clone();
            changed.setAmount(old.getAmount());
            put.accept(index, changed);
          }
        }
      }
    }
  }
}
