package io.papermc.paper.event.player;

import org.bukkit.entity.Player;
import org.bukkit.event.player.PlayerAnimationEvent;
import org.bukkit.inventory.EquipmentSlot;

public class PlayerArmSwingEvent extends PlayerAnimationEvent {
  private final EquipmentSlot hand;

  public PlayerArmSwingEvent(Player player, EquipmentSlot equipmentSlot) {
    super(player);
    hand = equipmentSlot;
  }

  public EquipmentSlot getHand() {
    return hand;
  }
}
