package dev.rampart;

import dev.rampart.api.Rampart;
import dev.rampart.api.StartResult;
import dev.rampart.bridge.Core;
import dev.rampart.bridge.Engine;
import dev.rampart.convert.OurData;
import dev.rampart.defence.StartRequest;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.UUID;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** The public service, whose look-ups read the view that the core publishes. */
record LookUps(Engine engine, Core core) implements Rampart {
  @Override
  public Optional<String> itemId(@Nullable ItemStack item) {
    byte[] data =
        item == null || item.isEmpty()
            ? null
            : OurData.find(item.getPersistentDataContainer(), OurData.ITEM);
    return Optional.ofNullable(data == null ? null : Engine.itemId(data));
  }

  @Override
  public OptionalInt jobLevel(UUID player, String job) {
    return placeholder(player, "job_" + job + "_level").filter(level -> !level.isEmpty()).stream()
        .mapToInt(Integer::parseInt)
        .findFirst();
  }

  @Override
  public Optional<String> levelBeingPlayed(UUID player) {
    return placeholder(player, "td_level").filter(level -> !level.isEmpty());
  }

  @Override
  public Optional<String> placeholder(@Nullable UUID player, String key) {
    return Optional.ofNullable(engine.lookUp(player, key));
  }

  @Override
  public StartResult startGame(Player player, String level) {
    return StartRequest.send(core, player, level);
  }
}
