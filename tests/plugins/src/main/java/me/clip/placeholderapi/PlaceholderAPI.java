package me.clip.placeholderapi;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import me.clip.placeholderapi.expansion.FakePlaceholders;
import org.bukkit.Bukkit;
import org.bukkit.OfflinePlayer;

/** The part of PlaceholderAPI's entry point that the shim calls. */
public final class PlaceholderAPI {
  private static final Pattern PLACEHOLDER = Pattern.compile("%([^%_]+)_([^%]+)%");

  private PlaceholderAPI() {}

  /** A placeholder that nothing answers stays as it is. */
  public static String setPlaceholders(OfflinePlayer player, String text) {
    FakePlaceholders all = Bukkit.getServicesManager().load(FakePlaceholders.class);
    return PLACEHOLDER
        .matcher(text)
        .replaceAll(
            found -> {
              String value = all.resolve(player, found.group(1), found.group(2));
              return Matcher.quoteReplacement(Objects.requireNonNullElse(value, found.group()));
            });
  }
}
