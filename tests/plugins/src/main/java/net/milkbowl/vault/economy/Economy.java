package net.milkbowl.vault.economy;

import org.bukkit.OfflinePlayer;

/** The part of Vault's economy service that the shim calls. */
public interface Economy {
  EconomyResponse depositPlayer(OfflinePlayer player, double amount);

  /** Abstract in Vault, like the next. Here an economy can be a lambda. */
  default boolean isEnabled() {
    return true;
  }

  default String getName() {
    return "Coins";
  }
}
