package dev.rampart.hooks;

import dev.rampart.bridge.Engine;
import dev.rampart.entities.Figure;
import dev.rampart.entities.Models;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.bukkit.Location;
import org.bukkit.OfflinePlayer;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/**
 * The optional plugins. Each one's classes are named only in its own hook, which the JVM does not
 * load until this class has seen that the plugin is there.
 */
public final class Hooks {
  private static final String MODELS = "FreeMinecraftModels";
  private static final String PLACEHOLDERS = "PlaceholderAPI";
  private static final String VAULT = "Vault";

  private final Plugin plugin;
  private final Set<String> unfit = new HashSet<>();

  public Hooks(Plugin plugin) {
    this.plugin = plugin;
  }

  /** FreeMinecraftModels' models while it is enabled, and otherwise none. */
  public Models models(BiConsumer<Player, Boolean> onClick) {
    return new Models() {
      @Override
      public @Nullable Figure spawn(String model, Location at) {
        return with(MODELS, () -> ModelHook.spawn(model, at, onClick));
      }

      @Override
      public List<String> find(List<String> models) {
        return Objects.requireNonNullElse(with(MODELS, () -> ModelHook.find(models)), List.of());
      }
    };
  }

  /** Registers our placeholders if PlaceholderAPI is there, and returns what withdraws them. */
  public Runnable offerPlaceholders(Engine engine) {
    Runnable withdraw =
        with(
            PLACEHOLDERS, () -> PlaceholderHook.offer(engine, plugin.getPluginMeta().getVersion()));
    return withdraw == null ? () -> {} : withdraw;
  }

  /** Null without PlaceholderAPI. */
  public @Nullable String fillPlaceholders(String text) {
    return with(PLACEHOLDERS, () -> PlaceholderHook.fill(text));
  }

  public boolean hasEconomy() {
    return Boolean.TRUE.equals(with(VAULT, () -> VaultHook.hasEconomy()));
  }

  /** Null without an economy that is enabled. */
  public @Nullable String economyName() {
    return with(VAULT, () -> VaultHook.economyName());
  }

  /** Null if it was paid, or else why it was not. */
  public @Nullable String deposit(OfflinePlayer player, double amount) {
    return hasEconomy() ? VaultHook.deposit(player, amount) : "there is no economy";
  }

  /** Null if the plugin is absent, or of a version that lacks what the hook calls. */
  private <T> @Nullable T with(String name, Supplier<@Nullable T> hook) {
    if (unfit.contains(name) || !isEnabled(name)) {
      return null;
    }
    try {
      return hook.get();
    } catch (LinkageError cause) {
      unfit.add(name);
      plugin.getLogger().warning("Going on without this version of " + name + ": " + cause);
      return null;
    }
  }

  private boolean isEnabled(String name) {
    return plugin.getServer().getPluginManager().isPluginEnabled(name);
  }
}
