package dev.rampart.hooks;

import java.util.Objects;
import net.milkbowl.vault.economy.Economy;
import net.milkbowl.vault.economy.EconomyResponse;
import org.bukkit.Bukkit;
import org.bukkit.OfflinePlayer;
import org.jspecify.annotations.Nullable;

/** Pays through Vault. */
final class VaultHook {
  private VaultHook() {}

  static boolean hasEconomy() {
    return economy() != null;
  }

  static @Nullable String economyName() {
    Economy economy = economy();
    return economy != null && economy.isEnabled() ? economy.getName() : null;
  }

  /** Looked up each time, since an economy may start after us or be replaced. */
  private static @Nullable Economy economy() {
    return Bukkit.getServicesManager().load(Economy.class);
  }

  static @Nullable String deposit(OfflinePlayer player, double amount) {
    EconomyResponse response = Objects.requireNonNull(economy()).depositPlayer(player, amount);
    return response.transactionSuccess() ? null : Objects.toString(response.errorMessage, "");
  }
}
