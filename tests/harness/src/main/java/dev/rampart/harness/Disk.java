package dev.rampart.harness;

import dev.rampart.driver.Advancements;
import dev.rampart.driver.game.PlayerFile;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.bukkit.WorldCreator;
import org.bukkit.WorldType;
import org.bukkit.entity.Player;
import org.yaml.snakeyaml.Yaml;

/** What outlives a server: the players' files and the worlds' chunks, each saved by itself. */
final class Disk {
  /** A player's file, and the name that goes with it. */
  record Profile(String name, PlayerFile file) {}

  final Advancements advancements = new Advancements();
  private final Map<UUID, Profile> players = new LinkedHashMap<>();
  private final Map<String, Map<Long, FakeChunk.Saved>> worlds = new HashMap<>();
  private final Map<String, FakeData> worldData = new HashMap<>();
  private final Map<String, Boolean> emptyByType = new HashMap<>();
  private boolean frozen;

  void freeze(boolean freeze) {
    frozen = freeze;
  }

  Map<UUID, Profile> players() {
    return Collections.unmodifiableMap(players);
  }

  void save(Player player) {
    if (!frozen) {
      players.put(player.getUniqueId(), new Profile(player.getName(), new PlayerFile(player)));
    }
  }

  FakeChunk.Saved chunk(String world, long key) {
    return worlds.getOrDefault(world, Map.of()).get(key);
  }

  void save(String world, long key, FakeChunk.Saved chunk) {
    if (!frozen) {
      worlds.computeIfAbsent(world, name -> new HashMap<>()).put(key, chunk);
    }
  }

  /** A world keeps the type that it was made with, but a plugin's generator is never saved. */
  boolean isEmptyByType(WorldCreator creator) {
    String settings = creator.generatorSettings();
    boolean isEmpty = creator.type() == WorldType.FLAT && hasOnlyAir(settings);
    return emptyByType.computeIfAbsent(creator.name(), name -> isEmpty);
  }

  private static boolean hasOnlyAir(String settings) {
    Map<String, List<Map<String, Object>>> flat = new Yaml().load(settings);
    return flat != null
        && flat.get("layers").stream().allMatch(it -> "air".equals(it.get("block")));
  }

  FakeData data(String world) {
    return worldData.getOrDefault(world, new FakeData()).copy();
  }

  void saveData(String world, FakeData data) {
    if (!frozen) {
      worldData.put(world, data.copy());
    }
  }
}
