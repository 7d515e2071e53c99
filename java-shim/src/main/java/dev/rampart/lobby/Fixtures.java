package dev.rampart.lobby;

import dev.rampart.bridge.Core;
import dev.rampart.convert.Places;
import dev.rampart.convert.SpawnProtection;
import dev.rampart.convert.Texts;
import dev.rampart.protocol.BlockPos;
import dev.rampart.protocol.FixtureFailed;
import dev.rampart.protocol.Place;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.kyori.adventure.text.Component;
import org.bukkit.Location;
import org.bukkit.block.Block;
import org.bukkit.block.Sign;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.util.RayTraceResult;
import org.jspecify.annotations.Nullable;

/** The signs and NPCs that the core shows, by its numbers. */
public final class Fixtures {
  private static final double REACH = 4.5;

  private final Core core;
  private final Texts texts;
  private final Map<Integer, Shown> all = new HashMap<>();

  public Fixtures(Core core, Texts texts) {
    this.core = core;
    this.texts = texts;
  }

  public void showSign(int number, String world, BlockPos at, List<String> lines) {
    show(number, new JoinSign(world, at), lines);
  }

  public void showNpc(int number, Place at, String kind, float height, List<String> lines) {
    show(number, new Npc(at, kind, height), lines);
  }

  public void mend() {
    List.copyOf(all.values()).forEach(this::mend);
  }

  public void remove(int number) {
    Shown shown = all.remove(number);
    if (shown != null) {
      shown.fixture.remove();
    }
  }

  /** Signs keep their last lines. */
  public void clear() {
    all.values().stream()
        .map(it -> it.fixture)
        .filter(Npc.class::isInstance)
        .forEach(Fixture::remove);
    all.clear();
  }

  @Nullable Integer numberOf(Entity entity) {
    if (all.isEmpty() || entity.isPersistent()) {
      return null;
    }
    for (Shown shown : all.values()) {
      if (shown.fixture instanceof Npc npc && npc.has(entity)) {
        return shown.number;
      }
    }
    return null;
  }

  @Nullable Integer numberOf(@Nullable Block block) {
    if (all.isEmpty() || block == null) {
      return null;
    }
    JoinSign there = JoinSign.at(block);
    for (Shown shown : all.values()) {
      if (there.equals(shown.fixture) && block.getState() instanceof Sign) {
        return shown.number;
      }
    }
    return null;
  }

  /** The sign that the player looks at, if spawn protection keeps their clicks from it. */
  @Nullable Integer barredSignInSight(Player player) {
    if (all.isEmpty() || !hasSignNear(player.getEyeLocation())) {
      return null;
    }
    RayTraceResult hit = player.rayTraceBlocks(REACH);
    Block block = hit == null ? null : hit.getHitBlock();
    return block != null && SpawnProtection.bars(player, Places.of(block)) ? numberOf(block) : null;
  }

  private boolean hasSignNear(Location eyes) {
    for (Shown shown : all.values()) {
      if (shown.fixture instanceof JoinSign sign && sign.isNear(eyes, REACH + 1)) {
        return true;
      }
    }
    return false;
  }

  private void show(int number, Fixture ifNew, List<String> lines) {
    Shown shown = all.computeIfAbsent(number, key -> new Shown(number, ifNew));
    shown.lines = lines.stream().map(texts::parse).toList();
    mend(shown);
  }

  /** One that fails must not keep the others from being shown. */
  private void mend(Shown shown) {
    String earlier = shown.failure;
    try {
      shown.fixture.show(shown.lines);
      shown.failure = null;
    } catch (RuntimeException failure) {
      shown.failure = String.valueOf(failure.getMessage());
      if (!shown.failure.equals(earlier)) {
        core.send(null, null, null, new FixtureFailed(shown.number, shown.failure));
      }
    }
  }

  private static final class Shown {
    final int number;
    final Fixture fixture;
    List<Component> lines = List.of();
    @Nullable String failure;

    Shown(int number, Fixture fixture) {
      this.number = number;
      this.fixture = fixture;
    }
  }
}
