package dev.rampart.mockbukkit;

import java.util.HashMap;
import java.util.Map;
import org.bukkit.persistence.PersistentDataContainer;
import org.mockbukkit.mockbukkit.persistence.PersistentDataContainerMock;
import org.mockbukkit.mockbukkit.world.ChunkCoordinate;

/** A world as it was last saved, each chunk by itself. */
final class WorldFile {
  final Map<ChunkCoordinate, SavingChunk.Saved> chunks = new HashMap<>();
  PersistentDataContainer data = new PersistentDataContainerMock();

  static PersistentDataContainer copy(PersistentDataContainer live) {
    PersistentDataContainer copy = new PersistentDataContainerMock();
    live.copyTo(copy, true);
    return copy;
  }
}
