package org.bukkit.entity;

import org.bukkit.inventory.InventoryHolder;
import org.bukkit.inventory.Merchant;

public interface AbstractVillager extends Mob, InventoryHolder, Merchant {}
