package dev.rampart.harness;

import dev.rampart.driver.game.Facts;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.bukkit.Material;
import org.bukkit.block.BlockFace;
import org.bukkit.block.data.Ageable;
import org.bukkit.block.data.BlockData;
import org.bukkit.block.data.Directional;
import org.bukkit.block.data.type.Hopper;

/** A material and its properties. Only those that were set, and a few defaults, are known. */
class FakeBlockData implements BlockData {
  private static final Map<String, FakeBlockData> PARSED = new ConcurrentHashMap<>();

  private final Material material;
  final Map<String, String> properties;

  private FakeBlockData(Material material, Map<String, String> properties) {
    this.material = material;
    this.properties = new TreeMap<>(properties);
  }

  static FakeBlockData of(Material material) {
    return of(material, Map.of());
  }

  /** Reads text such as {@code minecraft:wheat[age=7]}. */
  static FakeBlockData parse(String text) {
    return PARSED.computeIfAbsent(text, FakeBlockData::read).clone();
  }

  private static FakeBlockData read(String text) {
    String[] parts = text.replaceFirst("^minecraft:", "").split("[\\[\\],]");
    Material material = Material.getMaterial(parts[0].toUpperCase(Locale.ROOT));
    Map<String, String> properties = new TreeMap<>();
    for (String property : Arrays.asList(parts).subList(1, parts.length)) {
      String[] pair = property.split("=");
      properties.put(pair[0], pair.length == 2 ? pair[1] : null);
    }
    if (material == null || properties.containsValue(null)) {
      throw new IllegalArgumentException("Could not parse data: " + text);
    }
    return of(material, properties);
  }

  private static FakeBlockData of(Material material, Map<String, String> properties) {
    if (!material.isBlock()) {
      throw new IllegalArgumentException(material + " isn't a block");
    }
    if (material == Material.HOPPER) {
      return new Funnel(properties);
    } else if (material == Material.DROPPER) {
      return new Facing(material, properties, "north");
    }
    String maximumAge = Facts.of("block", material, "max_age", null);
    FakeBlockData data =
        maximumAge == null
            ? new FakeBlockData(material, properties)
            : new Crop(material, properties, Integer.parseInt(maximumAge));
    if (material.name().endsWith("_LEAVES")) {
      data.properties.putIfAbsent("persistent", "false");
    }
    return data;
  }

  @Override
  public Material getMaterial() {
    return material;
  }

  @Override
  public String getAsString() {
    String list = properties.toString().replace(" ", "").replace('{', '[').replace('}', ']');
    return material.getKey() + (properties.isEmpty() ? "" : list);
  }

  @Override
  public FakeBlockData clone() {
    return this;
  }

  @Override
  public String toString() {
    return getAsString();
  }

  private static class Facing extends FakeBlockData implements Directional {
    private final BlockFace facing;

    Facing(Material material, Map<String, String> properties, String usual) {
      super(material, properties);
      facing = BlockFace.valueOf(properties.getOrDefault("facing", usual).toUpperCase(Locale.ROOT));
    }

    @Override
    public BlockFace getFacing() {
      return facing;
    }
  }

  private static final class Funnel extends Facing implements Hopper {
    Funnel(Map<String, String> properties) {
      super(Material.HOPPER, properties, "down");
    }

    @Override
    public boolean isEnabled() {
      return !"false".equals(properties.get("enabled"));
    }
  }

  /** The only kind that can change, and so the only one that needs copying. */
  private static final class Crop extends FakeBlockData implements Ageable {
    private final int maximumAge;

    Crop(Material material, Map<String, String> properties, int maximumAge) {
      super(material, properties);
      this.maximumAge = maximumAge;
      setAge(Integer.parseInt(properties.getOrDefault("age", "0")));
    }

    @Override
    public int getAge() {
      return Integer.parseInt(properties.get("age"));
    }

    @Override
    public void setAge(int age) {
      if (age < 0 || age > maximumAge) {
        throw new IllegalArgumentException(getMaterial() + " has no age " + age);
      }
      properties.put("age", Integer.toString(age));
    }

    @Override
    public int getMaximumAge() {
      return maximumAge;
    }

    @Override
    public FakeBlockData clone() {
      return new Crop(getMaterial(), properties, maximumAge);
    }
  }
}
