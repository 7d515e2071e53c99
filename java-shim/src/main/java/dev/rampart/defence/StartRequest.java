package dev.rampart.defence;

import dev.rampart.api.StartResult;
import dev.rampart.bridge.Core;
import dev.rampart.protocol.GameRequested;
import org.bukkit.Bukkit;
import org.bukkit.entity.Player;

/** Another plugin's request for a game, on which the core's verdict acts. */
public final class StartRequest {
  StartResult result = StartResult.REFUSED;

  private StartRequest() {}

  public static StartResult send(Core core, Player player, String level) {
    if (!Bukkit.isPrimaryThread()) {
      throw new IllegalStateException("A game can be started only on the main thread");
    }
    StartRequest request = new StartRequest();
    core.send(request, player, new GameRequested(player.getUniqueId(), level));
    return request.result;
  }
}
