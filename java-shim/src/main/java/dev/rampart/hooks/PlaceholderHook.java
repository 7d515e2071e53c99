package dev.rampart.hooks;

import dev.rampart.bridge.Engine;
import dev.rampart.convert.Ids;
import me.clip.placeholderapi.PlaceholderAPI;
import me.clip.placeholderapi.expansion.PlaceholderExpansion;
import org.bukkit.OfflinePlayer;
import org.jspecify.annotations.Nullable;

/** Answers {@code %rampart_<key>%}, on whichever thread PlaceholderAPI asks. */
final class PlaceholderHook extends PlaceholderExpansion {
  private final Engine engine;
  private final String version;

  private PlaceholderHook(Engine engine, String version) {
    this.engine = engine;
    this.version = version;
  }

  static Runnable offer(Engine engine, String version) {
    PlaceholderHook expansion = new PlaceholderHook(engine, version);
    expansion.register();
    return expansion::unregister;
  }

  static String fill(String text) {
    return PlaceholderAPI.setPlaceholders((OfflinePlayer) null, text);
  }

  @Override
  public String getIdentifier() {
    return Ids.NAMESPACE;
  }

  @Override
  public String getAuthor() {
    return "Rampart";
  }

  @Override
  public String getVersion() {
    return version;
  }

  /** Otherwise PlaceholderAPI would drop the expansion when it reloads. */
  @Override
  public boolean persist() {
    return true;
  }

  @Override
  public @Nullable String onRequest(@Nullable OfflinePlayer player, String key) {
    return engine.lookUp(player == null ? null : player.getUniqueId(), key);
  }
}
