package dev.rampart.lobby;

import dev.rampart.bridge.Refusal;
import dev.rampart.convert.Ids;
import dev.rampart.convert.Places;
import dev.rampart.entities.Scenery;
import dev.rampart.protocol.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import net.kyori.adventure.text.Component;
import org.bukkit.Bukkit;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.entity.ArmorStand;
import org.bukkit.entity.Entity;

/** A mob under a label for each line. None of them is saved, so none can double. */
final class Npc implements Fixture {
  private static final double LINE_HEIGHT = 0.28;
  private static final double DRIFT_MAX = 0.1;

  private final Place place;
  private final String kind;
  private final float height;

  /** The mob, then the labels. Each is here before its spawn event is fired. */
  private final List<Entity> parts = new ArrayList<>();

  private List<Component> shown = List.of();

  Npc(Place place, String kind, float height) {
    this.place = place;
    this.kind = kind;
    this.height = height;
  }

  boolean has(Entity entity) {
    return parts.contains(entity);
  }

  @Override
  public void show(List<Component> lines) {
    World world = Bukkit.getWorld(place.world());
    if (world == null || !world.isChunkLoaded(chunk(place.x()), chunk(place.z()))) {
      remove();
      return;
    }
    if (parts.size() != lines.size() + 1 || !parts.stream().allMatch(Entity::isValid)) {
      spawn(lines.size());
    } else if (hasDrifted(parts.getFirst().getLocation(), world)) {
      parts.getFirst().teleport(Places.location(place));
    }
    if (!lines.equals(shown)) {
      for (int index = 0; index < lines.size(); index++) {
        parts.get(index + 1).customName(lines.get(index));
      }
      shown = lines;
    }
  }

  @Override
  public void remove() {
    parts.forEach(Entity::remove);
    parts.clear();
    shown = List.of();
  }

  private static int chunk(double coordinate) {
    return (int) Math.floor(coordinate) >> 4;
  }

  private boolean hasDrifted(Location at, World world) {
    double across = Math.abs(at.getX() - place.x()) + Math.abs(at.getZ() - place.z());
    return !world.equals(at.getWorld()) || across + Math.abs(at.getY() - place.y()) > DRIFT_MAX;
  }

  private void spawn(int lineCount) {
    remove();
    try {
      spawn(0, Ids.entityClass(kind), Scenery::makeInert);
      for (int below = lineCount - 1; below >= 0; below--) {
        spawn(height + below * LINE_HEIGHT, ArmorStand.class, Npc::makeLine);
      }
    } catch (RuntimeException failure) {
      remove();
      throw failure;
    }
  }

  private <T extends Entity> void spawn(double lift, Class<T> type, Consumer<? super T> prepare) {
    Location at = Places.location(place).add(0, lift, 0);
    Consumer<T> keep =
        unspawned -> {
          parts.add(unspawned);
          unspawned.setPersistent(false);
          prepare.accept(unspawned);
        };
    if (!at.getWorld().spawn(at, type, false, keep).isValid()) {
      throw new Refusal("another plugin keeps it from spawning");
    }
  }

  private static void makeLine(ArmorStand stand) {
    Scenery.makeLabel(stand);
    stand.setCustomNameVisible(true);
  }
}
