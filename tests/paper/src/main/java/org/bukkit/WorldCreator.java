package org.bukkit;

import org.bukkit.generator.ChunkGenerator;

public class WorldCreator {
  private final String name;
  private ChunkGenerator generator;
  private boolean structures = true;
  private WorldType type = WorldType.NORMAL;
  private String settings = "";

  public WorldCreator(String name) {
    this.name = name;
  }

  public String name() {
    return name;
  }

  public ChunkGenerator generator() {
    return generator;
  }

  public WorldCreator generator(ChunkGenerator generator) {
    this.generator = generator;
    return this;
  }

  public WorldType type() {
    return type;
  }

  public WorldCreator type(WorldType type) {
    this.type = type;
    return this;
  }

  public String generatorSettings() {
    return settings;
  }

  public WorldCreator generatorSettings(String generatorSettings) {
    settings = generatorSettings;
    return this;
  }

  public boolean generateStructures() {
    return structures;
  }

  public WorldCreator generateStructures(boolean generate) {
    structures = generate;
    return this;
  }
}
