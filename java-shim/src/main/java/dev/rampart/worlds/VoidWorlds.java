package dev.rampart.worlds;

import dev.rampart.bridge.Refusal;
import dev.rampart.convert.Ids;
import dev.rampart.convert.OurData;
import dev.rampart.protocol.GameRuleValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.bukkit.Bukkit;
import org.bukkit.Difficulty;
import org.bukkit.GameRule;
import org.bukkit.Location;
import org.bukkit.NamespacedKey;
import org.bukkit.Registry;
import org.bukkit.World;
import org.bukkit.WorldCreator;
import org.bukkit.WorldType;
import org.bukkit.block.Biome;
import org.bukkit.generator.BiomeProvider;
import org.bukkit.generator.ChunkGenerator;
import org.bukkit.generator.WorldInfo;

/**
 * The empty worlds that the core has opened. They are saved like any other, since a world that is
 * set not to save never unloads a chunk.
 */
public final class VoidWorlds {
  private static final String MARKER = "rampart-arenas.txt";
  private static final NamespacedKey MARK = Ids.ours("arenas");

  /**
   * The server saves a world's type, but not its generator. A world manager that loads ours by
   * itself would otherwise fill new plots with terrain.
   */
  private static final String ONLY_AIR =
      """
      {"layers": [{"block": "air", "height": 1}], "biome": "the_void"}\
      """;

  private final Set<String> names = new HashSet<>();
  private final FixedTimes times;

  public VoidWorlds(FixedTimes times) {
    this.times = times;
  }

  /** A world that still has players stays, and the server saves it as any other. */
  public void unloadAll() {
    names.forEach(name -> Bukkit.unloadWorld(name, false));
  }

  boolean contains(World world) {
    return names.contains(world.getName()) && world.getPersistentDataContainer().has(MARK);
  }

  void open(String name, List<GameRuleValue> rules, int timeOfDay) {
    World loaded = Bukkit.getWorld(name);
    if (loaded != null && contains(loaded)) {
      return;
    }
    World world = claim(name);
    names.add(world.getName());
    world.setAutoSave(true);
    world.setDifficulty(Difficulty.NORMAL);
    world.setStorm(false);
    rules.forEach(rule -> set(world, rule.rule(), rule.value()));
    times.fix(world, timeOfDay);
  }

  /** Where a world lies differs between versions, so it is loaded first and judged then. */
  private static World claim(String name) {
    World loaded = Bukkit.getWorld(name);
    World world = loaded == null ? create(name) : loaded;
    Path folder = world.getWorldFolder().toPath();
    try {
      Files.createDirectories(folder);
      if (isMarked(world, folder) || loaded == null && !holdsChunks(folder)) {
        mark(world, folder);
        return world;
      }
    } catch (IOException cause) {
      throw new Refusal("the folder of world '" + name + "' cannot be used: " + cause);
    }
    if (loaded == null) {
      Bukkit.unloadWorld(world, false);
    }
    throw new Refusal("a world named '" + name + "' exists, and Rampart did not make it");
  }

  private static boolean isMarked(World world, Path folder) {
    return Files.exists(folder.resolve(MARKER)) || world.getPersistentDataContainer().has(MARK);
  }

  /**
   * The file outlasts a world that is never saved. The data outlasts the upgrade to Paper 26, which
   * moves a saved world's chunks and data to a new folder and deletes all else.
   */
  private static void mark(World world, Path folder) throws IOException {
    Files.writeString(folder.resolve(MARKER), "Rampart builds and clears arenas here.\n");
    OurData.write(world, MARK, new byte[] {1});
  }

  private static World create(String name) {
    // The constructors that take a key name the world differently in each version.
    WorldCreator creator =
        new WorldCreator(name)
            .type(WorldType.FLAT)
            .generatorSettings(ONLY_AIR)
            .generator(new Nothing())
            .generateStructures(false);
    World world = Bukkit.createWorld(creator);
    if (world == null) {
      throw new Refusal("the server could not create world '" + name + "'");
    }
    return world;
  }

  private static boolean holdsChunks(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.anyMatch(file -> file.toString().endsWith(".mca"));
    }
  }

  private static void set(World world, String id, String value) {
    GameRule<?> rule = Ids.find(Registry.GAME_RULE, id);
    if (rule.getType() == Boolean.class) {
      set(world, rule, Boolean.valueOf(value));
    } else {
      set(world, rule, Integer.valueOf(value));
    }
  }

  private static <T> void set(World world, GameRule<T> rule, Object value) {
    world.setGameRule(rule, rule.getType().cast(value));
  }

  /** Generates nothing. Its fixed spawn spares the server a search for solid ground. */
  private static final class Nothing extends ChunkGenerator {
    @Override
    public Location getFixedSpawnLocation(World world, Random random) {
      return new Location(world, 0, 64, 0);
    }

    @Override
    public BiomeProvider getDefaultBiomeProvider(WorldInfo world) {
      return new OneBiome();
    }
  }

  /** For a world that was made with the normal type, and would have the overworld's biomes. */
  private static final class OneBiome extends BiomeProvider {
    @Override
    public Biome getBiome(WorldInfo world, int x, int y, int z) {
      return Biome.THE_VOID;
    }

    @Override
    public List<Biome> getBiomes(WorldInfo world) {
      return List.of(Biome.THE_VOID);
    }
  }
}
