package dev.rampart.guard;

import dev.rampart.convert.Ids;
import dev.rampart.convert.OurData;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.bukkit.NamespacedKey;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;
import org.bukkit.persistence.PersistentDataContainer;
import org.jspecify.annotations.Nullable;

/** Knows our things by the marks that the core left on them. {@code GuardTest} holds both alike. */
final class Ours {
  private static final NamespacedKey SNAPSHOT = Ids.ours("snapshot");
  private static final NamespacedKey RETURN_POINT = Ids.ours("return_point");
  private static final NamespacedKey MACHINES = Ids.ours("machines");
  private static final NamespacedKey ARENAS = Ids.ours("arenas");
  private static final Set<String> MACHINE_BLOCKS =
      Set.of("smithing_table", "lodestone", "grindstone");
  private static final Pattern KNOWN_MACHINES =
      Pattern.compile("\\{\"version\":[12],\"machines\":");

  private Ours() {}

  /** A return point alone counts: its player would log in at an arena's place, in another world. */
  static boolean isInGame(Player player) {
    PersistentDataContainer data = player.getPersistentDataContainer();
    return data.has(SNAPSHOT)
        || data.has(RETURN_POINT)
        || Stream.of(player.getInventory().getContents()).anyMatch(Ours::isGameTool);
  }

  static boolean isAmong(@Nullable ItemStack[] items) {
    return Stream.of(items).anyMatch(OurData::isOn);
  }

  static boolean isArtisan(Entity entity) {
    return entity.getScoreboardTags().stream().anyMatch(tag -> tag.startsWith("rampart.artisan."));
  }

  /** A machine, or part of an arena. */
  static boolean isBlock(Block block) {
    return isMachine(block) || block.getWorld().getPersistentDataContainer().has(ARENAS);
  }

  private static boolean isMachine(Block block) {
    if (!MACHINE_BLOCKS.contains(Ids.of(block.getType()))) {
      return false;
    }
    PersistentDataContainer data = block.getChunk().getPersistentDataContainer();
    String json = text(OurData.find(data, MACHINES));
    if (!KNOWN_MACHINES.matcher(json).lookingAt() || !json.endsWith("]}")) {
      // In a format that is newer or damaged, any such block of the chunk may be one.
      return data.has(MACHINES);
    }
    return json.contains(
        "[[" + (block.getX() & 15) + "," + block.getY() + "," + (block.getZ() & 15) + "],");
  }

  private static boolean isGameTool(@Nullable ItemStack item) {
    return item != null
        && OurData.isOn(item)
        && text(OurData.find(item.getPersistentDataContainer(), OurData.ITEM))
            .contains("\"id\":\"td_");
  }

  private static String text(byte @Nullable [] data) {
    return data == null ? "" : new String(data, StandardCharsets.UTF_8);
  }
}
