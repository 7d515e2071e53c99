package dev.rampart.api;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.UUID;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/**
 * What other plugins can call. Nothing blocks, and look-ups by player work on any thread. Get it
 * with {@code Bukkit.getServicesManager().load(Rampart.class)}.
 */
public interface Rampart {
  /** Returns the id of one of Rampart's items; empty for any other item. */
  Optional<String> itemId(@Nullable ItemStack item);

  /** Returns an online player's level in a job, such as {@code miner}; empty if unknown. */
  OptionalInt jobLevel(UUID player, String job);

  /** Returns the id of the tower defence level that the player is in; empty outside a game. */
  Optional<String> levelBeingPlayed(UUID player);

  /**
   * Returns what the placeholder {@code %rampart_<key>%} shows; empty for an unknown key.
   *
   * @param player null for a placeholder that is about no one, such as a leaderboard's
   * @param key the placeholder without its prefix
   */
  Optional<String> placeholder(@Nullable UUID player, String key);

  /**
   * Starts a game for a player, as {@code /td join <level> <player>} does from the console.
   *
   * @param level an id such as {@code meadow}, {@code frontier/level1:hard} or {@code weekly}
   * @throws IllegalStateException off the main thread
   */
  StartResult startGame(Player player, String level);
}
