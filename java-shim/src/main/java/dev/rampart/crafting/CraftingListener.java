package dev.rampart.crafting;

import com.destroystokyo.paper.event.inventory.PrepareResultEvent;
import com.destroystokyo.paper.event.player.PlayerRecipeBookClickEvent;
import dev.rampart.bridge.Core;
import dev.rampart.convert.Ids;
import dev.rampart.convert.Places;
import dev.rampart.convert.Terms;
import dev.rampart.items.Stacks;
import dev.rampart.protocol.BlockConsuming;
import dev.rampart.protocol.CraftPreparing;
import dev.rampart.protocol.CraftTaking;
import dev.rampart.protocol.CrafterCrafting;
import dev.rampart.protocol.Event;
import dev.rampart.protocol.Grid;
import dev.rampart.protocol.RecipeChosen;
import dev.rampart.protocol.StationPreparing;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;
import org.bukkit.Keyed;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.block.Container;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.BlockCookEvent;
import org.bukkit.event.block.CrafterCraftEvent;
import org.bukkit.event.inventory.BrewEvent;
import org.bukkit.event.inventory.BrewingStandFuelEvent;
import org.bukkit.event.inventory.CraftItemEvent;
import org.bukkit.event.inventory.FurnaceBurnEvent;
import org.bukkit.event.inventory.PrepareAnvilEvent;
import org.bukkit.event.inventory.PrepareItemCraftEvent;
import org.bukkit.inventory.CraftingInventory;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.Recipe;
import org.bukkit.inventory.view.AnvilView;
import org.jspecify.annotations.Nullable;

/** Tells the core of crafting and of workstations. What the core did not get is refused. */
public record CraftingListener(Core core, Stacks stacks) implements Listener {
  @EventHandler(priority = EventPriority.HIGH)
  public void onPrepare(PrepareItemCraftEvent event) {
    if (event.getView().getPlayer() instanceof Player player
        && core.wants(CraftPreparing.OPCODE, player.getWorld())) {
      Grid grid = grid(event.getInventory(), event.getRecipe(), event.isRepair());
      if (!core.send(event, player, new CraftPreparing(player.getUniqueId(), grid))) {
        event.getInventory().setResult(null);
      }
    }
  }

  @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
  public void onTake(CraftItemEvent event) {
    taking(event, false);
  }

  void taking(CraftItemEvent event, boolean isLast) {
    if (event.getWhoClicked() instanceof Player player
        && core.wants(CraftTaking.OPCODE, player.getWorld())) {
      Recipe recipe = event.getRecipe();
      boolean repair = "minecraft:repair_item".equals(key(recipe));
      CraftTaking taking =
          new CraftTaking(
              player.getUniqueId(),
              grid(event.getInventory(), recipe, repair),
              Terms.gesture(event.getClick()),
              event.getHotbarButton(),
              isLast);
      decide(event, player.getWorld(), player, taking);
    }
  }

  @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
  public void onCrafter(CrafterCraftEvent event) {
    Block block = event.getBlock();
    if (core.wants(CrafterCrafting.OPCODE, block.getWorld())
        && block.getState(false) instanceof Container crafter) {
      String recipe = key(event.getRecipe());
      Grid grid =
          new Grid(
              stacks.ofSlots(crafter.getInventory().getContents()),
              recipe,
              "minecraft:repair_item".equals(recipe),
              stacks.ofSlot(event.getResult()));
      decide(event, block.getWorld(), null, new CrafterCrafting(Places.of(block), grid));
    }
  }

  @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
  public void onRecipeBook(PlayerRecipeBookClickEvent event) {
    Player player = event.getPlayer();
    if (core.wants(RecipeChosen.OPCODE, player.getWorld())) {
      String recipe = event.getRecipe().toString();
      core.send(event, player, new RecipeChosen(player.getUniqueId(), recipe, event.isMakeAll()));
    }
  }

  @EventHandler(priority = EventPriority.HIGH)
  public void onStation(PrepareResultEvent event) {
    Inventory top = event.getInventory();
    String station = Ids.lowerCase(top.getType());
    if (event.getView().getPlayer() instanceof Player player
        && core.wants(StationPreparing.OPCODE, player.getWorld(), station, null)) {
      AnvilView anvil = event instanceof PrepareAnvilEvent atAnvil ? atAnvil.getView() : null;
      StationPreparing preparing =
          new StationPreparing(
              player.getUniqueId(),
              station,
              stacks.ofSlots(top, top.getSize() - 1),
              anvil == null ? null : newName(anvil.getRenameText(), top.getItem(0)));
      if (!core.send(event, player, preparing)) {
        event.setResult(null);
      }
    }
  }

  @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
  public void onFuel(FurnaceBurnEvent event) {
    Block block = event.getBlock();
    consuming(event, block, event.getFuel());
    // A furnace would burn all of its fuel under an input that it may never finish.
    if (!event.isCancelled()
        && core.wants(BlockConsuming.OPCODE, block.getWorld())
        && block.getState(false) instanceof Container furnace) {
      consuming(event, block, furnace.getInventory().getItem(0));
    }
  }

  @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
  public void onCook(BlockCookEvent event) {
    consuming(event, event.getBlock(), event.getSource());
  }

  @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
  public void onBrewingFuel(BrewingStandFuelEvent event) {
    consuming(event, event.getBlock(), event.getFuel());
  }

  @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
  public void onBrew(BrewEvent event) {
    consuming(event, event.getBlock(), event.getContents().getIngredient());
  }

  private void consuming(Cancellable event, Block block, @Nullable ItemStack item) {
    World world = block.getWorld();
    if (item != null && !item.isEmpty() && core.wants(BlockConsuming.OPCODE, world, null, item)) {
      decide(event, world, null, new BlockConsuming(Places.of(block), stacks.of(item)));
    }
  }

  private void decide(Cancellable subject, World world, @Nullable Player player, Event event) {
    if (!core.send(subject, world, player, event)) {
      subject.setCancelled(true);
    }
  }

  private Grid grid(CraftingInventory grid, @Nullable Recipe recipe, boolean repair) {
    return new Grid(
        stacks.ofSlots(grid.getMatrix()), key(recipe), repair, stacks.ofSlot(grid.getResult()));
  }

  /** What is typed in an anvil, unless the item is called that already. */
  private static @Nullable String newName(@Nullable String typed, @Nullable ItemStack item) {
    Component name = item == null || item.isEmpty() ? null : item.getItemMeta().customName();
    String present = name == null ? "" : PlainTextComponentSerializer.plainText().serialize(name);
    return present.equals(typed) ? null : typed;
  }

  private static @Nullable String key(@Nullable Recipe recipe) {
    return recipe instanceof Keyed keyed ? keyed.getKey().toString() : null;
  }
}
