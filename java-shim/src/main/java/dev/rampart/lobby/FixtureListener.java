package dev.rampart.lobby;

import com.destroystokyo.paper.event.entity.EntityZapEvent;
import dev.rampart.bridge.Core;
import dev.rampart.protocol.FixtureClicked;
import dev.rampart.protocol.FixtureSpared;
import io.papermc.paper.event.player.PlayerArmSwingEvent;
import io.papermc.paper.event.player.PrePlayerAttackEntityEvent;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.Action;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.event.block.BlockDispenseArmorEvent;
import org.bukkit.event.block.EntityBlockFormEvent;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.entity.EntityChangeBlockEvent;
import org.bukkit.event.entity.EntityCombustEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDropItemEvent;
import org.bukkit.event.entity.EntityPickupItemEvent;
import org.bukkit.event.entity.EntityTransformEvent;
import org.bukkit.event.player.PlayerInteractAtEntityEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.event.vehicle.VehicleEnterEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.jspecify.annotations.Nullable;

/**
 * Passes on clicks on fixtures, and keeps all else from them. A lobby's protection cancels every
 * click and spawn, so its verdict does not count here.
 */
public record FixtureListener(Core core, Fixtures fixtures) implements Listener {
  @EventHandler(priority = EventPriority.LOWEST)
  public void onInteract(PlayerInteractEvent event) {
    if (event.getAction() == Action.RIGHT_CLICK_BLOCK) {
      click(event, event.getPlayer(), event.getHand(), fixtures.numberOf(event.getClickedBlock()));
    }
  }

  @EventHandler(priority = EventPriority.MONITOR)
  public void onSwing(PlayerArmSwingEvent event) {
    Player player = event.getPlayer();
    if (fixtures.barredSignInSight(player) instanceof Integer number) {
      pass(player, number);
    }
  }

  @EventHandler(priority = EventPriority.LOWEST)
  public void onUse(PlayerInteractEntityEvent event) {
    click(event, event.getPlayer(), event.getHand(), fixtures.numberOf(event.getRightClicked()));
  }

  @EventHandler(priority = EventPriority.LOWEST)
  public void onUseAt(PlayerInteractAtEntityEvent event) {
    onUse(event);
  }

  @EventHandler(priority = EventPriority.LOWEST)
  public void onAttack(PrePlayerAttackEntityEvent event) {
    click(event, event.getPlayer(), EquipmentSlot.HAND, fixtures.numberOf(event.getAttacked()));
  }

  @EventHandler(priority = EventPriority.LOWEST)
  public void onBreak(BlockBreakEvent event) {
    if (fixtures.numberOf(event.getBlock()) instanceof Integer number) {
      event.setCancelled(true);
      Player player = event.getPlayer();
      core.send(null, player, new FixtureSpared(player.getUniqueId(), number));
    }
  }

  @EventHandler(priority = EventPriority.HIGHEST)
  public void onSpawn(CreatureSpawnEvent event) {
    if (event.isCancelled() && fixtures.numberOf(event.getEntity()) != null) {
      event.setCancelled(false);
    }
  }

  @EventHandler(priority = EventPriority.LOWEST)
  public void onDamage(EntityDamageEvent event) {
    spare(event, event.getEntity());
  }

  @EventHandler(priority = EventPriority.LOWEST)
  public void onCombust(EntityCombustEvent event) {
    spare(event, event.getEntity());
  }

  @EventHandler(priority = EventPriority.LOWEST)
  public void onZap(EntityZapEvent event) {
    spare(event, event.getEntity());
  }

  @EventHandler(priority = EventPriority.LOWEST)
  public void onTransform(EntityTransformEvent event) {
    spare(event, event.getEntity());
  }

  @EventHandler(priority = EventPriority.LOWEST)
  public void onEnter(VehicleEnterEvent event) {
    spare(event, event.getEntered());
  }

  // A mob needs no AI to take things, and they would be lost with it.
  @EventHandler(priority = EventPriority.LOWEST)
  public void onPickup(EntityPickupItemEvent event) {
    spare(event, event.getEntity());
  }

  @EventHandler(priority = EventPriority.LOWEST)
  public void onDress(BlockDispenseArmorEvent event) {
    spare(event, event.getTargetEntity());
  }

  // Nor to lay eggs, leave snow or become a statue.
  @EventHandler(priority = EventPriority.LOWEST)
  public void onDrop(EntityDropItemEvent event) {
    spare(event, event.getEntity());
  }

  @EventHandler(priority = EventPriority.LOWEST)
  public void onForm(EntityBlockFormEvent event) {
    spare(event, event.getEntity());
  }

  @EventHandler(priority = EventPriority.LOWEST)
  public void onChange(EntityChangeBlockEvent event) {
    spare(event, event.getEntity());
  }

  private void spare(Cancellable event, Entity entity) {
    if (fixtures.numberOf(entity) != null) {
      event.setCancelled(true);
    }
  }

  private void click(
      Cancellable event, Player player, @Nullable EquipmentSlot hand, @Nullable Integer number) {
    if (number == null) {
      return;
    }
    event.setCancelled(true);
    if (hand == EquipmentSlot.HAND) {
      pass(player, number);
    }
  }

  private void pass(Player player, int number) {
    core.send(null, player, new FixtureClicked(player.getUniqueId(), number, player.isSneaking()));
  }
}
