package dev.rampart.mockbukkit;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.HashMap;
import java.util.Map;
import org.bukkit.WorldCreator;
import org.bukkit.WorldType;
import org.bukkit.persistence.PersistentDataContainer;
import org.mockbukkit.mockbukkit.persistence.PersistentDataContainerMock;
import org.mockbukkit.mockbukkit.world.ChunkCoordinate;

/** A world as it was last saved, each chunk by itself. */
final class WorldFile {
  final Map<ChunkCoordinate, SavingChunk.Saved> chunks = new HashMap<>();

  /** A world keeps the type that it was made with, but a plugin's generator is never saved. */
  final boolean isEmptyByType;

  PersistentDataContainer data = new PersistentDataContainerMock();

  WorldFile(WorldCreator creator) {
    isEmptyByType = creator.type() == WorldType.FLAT && hasOnlyAir(creator.generatorSettings());
  }

  private static boolean hasOnlyAir(String settings) {
    return JsonParser.parseString(settings) instanceof JsonObject flat
        && flat.getAsJsonArray("layers").asList().stream()
            .allMatch(layer -> layer.getAsJsonObject().get("block").getAsString().equals("air"));
  }

  static PersistentDataContainer copy(PersistentDataContainer live) {
    PersistentDataContainer copy = new PersistentDataContainerMock();
    live.copyTo(copy, true);
    return copy;
  }
}
