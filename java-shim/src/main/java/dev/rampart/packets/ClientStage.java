package dev.rampart.packets;

import com.github.retrooper.packetevents.protocol.entity.EntityPositionData;
import com.github.retrooper.packetevents.protocol.player.Equipment;
import com.github.retrooper.packetevents.util.Vector3d;
import com.github.retrooper.packetevents.wrapper.PacketWrapper;
import com.github.retrooper.packetevents.wrapper.play.server.WrapperPlayServerBundle;
import com.github.retrooper.packetevents.wrapper.play.server.WrapperPlayServerDestroyEntities;
import com.github.retrooper.packetevents.wrapper.play.server.WrapperPlayServerEntityEquipment;
import com.github.retrooper.packetevents.wrapper.play.server.WrapperPlayServerEntityHeadLook;
import com.github.retrooper.packetevents.wrapper.play.server.WrapperPlayServerEntityMetadata;
import com.github.retrooper.packetevents.wrapper.play.server.WrapperPlayServerEntityPositionSync;
import com.github.retrooper.packetevents.wrapper.play.server.WrapperPlayServerEntityRelativeMoveAndRotation;
import com.github.retrooper.packetevents.wrapper.play.server.WrapperPlayServerHurtAnimation;
import com.github.retrooper.packetevents.wrapper.play.server.WrapperPlayServerSpawnEntity;
import com.github.retrooper.packetevents.wrapper.play.server.WrapperPlayServerUpdateAttributes;
import dev.rampart.bridge.Refusal;
import dev.rampart.entities.ByNumber;
import dev.rampart.protocol.EffectLook;
import dev.rampart.protocol.EntityCommands;
import dev.rampart.protocol.Look;
import dev.rampart.protocol.Outfit;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns one scene's commands into packets, and remembers what its client has been told. */
final class ClientStage implements EntityCommands {
  /** Far above the server's own ids, and below those that other plugins count down to. */
  static final int FIRST_ID = 1_900_000_000;

  static final int IDS = 1_000_000;

  /** A relative move is in these fractions of a block, and must fit 16 bits. */
  private static final double UNITS = 4096;

  private static final Vector3d STILL = new Vector3d(0, 0, 0);

  /** Its place is kept rounded, so that the errors of many moves do not add up. */
  private static final class Figure {
    final Shapes.Shape shape;
    long x;
    long y;
    long z;
    float yaw;

    Figure(Shapes.Shape shape) {
      this.shape = shape;
    }

    void put(float toX, float toY, float toZ, float toYaw) {
      x = Math.round(toX * UNITS);
      y = Math.round(toY * UNITS);
      z = Math.round(toZ * UNITS);
      yaw = toYaw;
    }

    Vector3d position() {
      return new Vector3d(x / UNITS, y / UNITS, z / UNITS);
    }
  }

  private final Consumer<PacketWrapper<?>> out;
  private final Consumer<String> warn;
  private final ByNumber<Shapes.Shape> shapes = new ByNumber<>("look");
  private final ByNumber<Effects.Effect> effects = new ByNumber<>("effect");
  private final ByNumber<Figure> figures = new ByNumber<>("entity");
  private boolean isCleared;

  ClientStage(Consumer<PacketWrapper<?>> out, Consumer<String> warn) {
    this.out = out;
    this.warn = warn;
  }

  boolean isCleared() {
    return isCleared;
  }

  void destroyAll() {
    int[] ids =
        IntStream.range(0, figures.size())
            .filter(entity -> figures.put(entity, null) != null)
            .map(entity -> FIRST_ID + entity)
            .toArray();
    if (ids.length > 0) {
      write(new WrapperPlayServerDestroyEntities(ids));
    }
  }

  @Override
  public void defineStage(int stage, String world, List<UUID> viewers) {}

  @Override
  public void defineLook(int look, Look definition) {
    shapes.put(look, ifKnown(() -> Shapes.of(definition)));
  }

  @Override
  public void defineEffect(int effect, EffectLook definition) {
    effects.put(effect, ifKnown(() -> Effects.of(definition)));
  }

  @Override
  public void spawn(int entity, int stage, int look, float x, float y, float z, float yaw) {
    remove(entity);
    Shapes.Shape shape = shapes.find(look);
    if (shape == null) {
      return;
    }
    Figure figure = new Figure(shape);
    figure.put(x, y, z, yaw);
    figures.put(entity, figure);
    int id = FIRST_ID + entity;
    ThreadLocalRandom random = ThreadLocalRandom.current();
    Optional<UUID> uuid = Optional.of(new UUID(random.nextLong(), random.nextLong()));
    // In a bundle, so that no frame shows it bare. One left open would swallow the server's
    // packets.
    write(new WrapperPlayServerBundle());
    try {
      write(
          new WrapperPlayServerSpawnEntity(
              id, uuid, shape.type(), figure.position(), 0, yaw, yaw, 0, Optional.empty()));
      write(new WrapperPlayServerEntityMetadata(id, shape.data()));
      if (!shape.attributes().isEmpty()) {
        write(new WrapperPlayServerUpdateAttributes(id, shape.attributes()));
      }
    } finally {
      write(new WrapperPlayServerBundle());
    }
  }

  @Override
  public void move(int entity, float x, float y, float z, float yaw, float pitch) {
    Figure figure = figures.find(entity);
    if (figure == null) {
      return;
    }
    long fromX = figure.x;
    long fromY = figure.y;
    long fromZ = figure.z;
    boolean turns = figure.yaw != yaw;
    figure.put(x, y, z, yaw);
    long alongX = figure.x - fromX;
    long alongY = figure.y - fromY;
    long alongZ = figure.z - fromZ;
    int id = FIRST_ID + entity;
    boolean onGround = figure.shape.onGround();
    if ((Math.abs(alongX) | Math.abs(alongY) | Math.abs(alongZ)) <= Short.MAX_VALUE) {
      write(
          new WrapperPlayServerEntityRelativeMoveAndRotation(
              id, alongX / UNITS, alongY / UNITS, alongZ / UNITS, yaw, pitch, onGround));
    } else {
      EntityPositionData place = new EntityPositionData(figure.position(), STILL, yaw, pitch);
      write(new WrapperPlayServerEntityPositionSync(id, place, onGround));
    }
    if (turns && figure.shape.isLiving()) {
      write(new WrapperPlayServerEntityHeadLook(id, yaw));
    }
  }

  @Override
  public void walk(int entity, float x, float z, float yaw) {
    Figure figure = figures.find(entity);
    if (figure != null) {
      move(entity, x, (float) (figure.y / UNITS), z, yaw, 0);
    }
  }

  @Override
  public void remove(int entity) {
    if (figures.find(entity) != null) {
      write(new WrapperPlayServerDestroyEntities(new int[] {FIRST_ID + entity}));
      figures.put(entity, null);
    }
  }

  @Override
  public void setName(int entity, String text) {
    if (figures.find(entity) != null) {
      write(new WrapperPlayServerEntityMetadata(FIRST_ID + entity, Shapes.name(text)));
    }
  }

  @Override
  public void dress(int entity, List<Outfit> outfit) {
    List<Equipment> pieces =
        outfit.stream()
            .map(piece -> ifKnown(() -> Shapes.equipment(piece)))
            .filter(Objects::nonNull)
            .toList();
    if (isLiving(entity) && !pieces.isEmpty()) {
      write(new WrapperPlayServerEntityEquipment(FIRST_ID + entity, pieces));
    }
  }

  @Override
  public void flinch(int entity) {
    if (isLiving(entity)) {
      write(new WrapperPlayServerHurtAnimation(FIRST_ID + entity, 0));
    }
  }

  @Override
  public void playEffect(int stage, int effect, float x, float y, float z) {
    Effects.Effect found = effects.find(effect);
    if (found != null) {
      write(found.at(x, y, z));
    }
  }

  @Override
  public void clearStage(int stage) {
    isCleared = true;
    destroyAll();
  }

  @Override
  public List<String> findModels(List<String> models) {
    throw new IllegalStateException("a batch takes no question");
  }

  private boolean isLiving(int entity) {
    Figure figure = figures.find(entity);
    return figure != null && figure.shape.isLiving();
  }

  /** What the content names and this server lacks is left out, as it is with entities. */
  private <T> @Nullable T ifKnown(Supplier<T> resolve) {
    try {
      return resolve.get();
    } catch (Refusal unknown) {
      warn.accept(String.valueOf(unknown.getMessage()));
      return null;
    }
  }

  private void write(PacketWrapper<?> packet) {
    out.accept(packet);
  }
}
