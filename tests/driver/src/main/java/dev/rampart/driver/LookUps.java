package dev.rampart.driver;

import java.util.Optional;
import java.util.UUID;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;

/**
 * The plugin's public look-ups. They are reached by reflection, since they are in its own loader.
 */
public final class LookUps {
  private static final String SERVICE = "dev.rampart.api.Rampart";

  private final TestServer server;

  /** Those of whichever instance of the plugin is running. */
  public LookUps(TestServer server) {
    this.server = server;
  }

  /** The id of one of the plugin's items; empty for any other. */
  public String itemId(ItemStack item) {
    return call("itemId", new Class<?>[] {ItemStack.class}, item);
  }

  /** What a placeholder such as {@code td_wave} shows for the player; empty if it is unknown. */
  public String placeholder(Actor actor, String key) {
    return call(
        "placeholder",
        new Class<?>[] {UUID.class, String.class},
        actor.player().getUniqueId(),
        key);
  }

  /** Starts a game as another plugin does, and gives the name of the outcome. */
  public String startGame(Actor actor, String level) {
    Class<?>[] parameters = {Player.class, String.class};
    return invoke("startGame", parameters, actor.player(), level).toString();
  }

  private String call(String method, Class<?>[] parameters, Object... arguments) {
    return ((Optional<?>) invoke(method, parameters, arguments)).map(String.class::cast).orElse("");
  }

  private Object invoke(String method, Class<?>[] parameters, Object... arguments) {
    try {
      Class<?> api = server.plugin().getClass().getClassLoader().loadClass(SERVICE);
      Object service = server.bukkit().getServicesManager().load(api);
      return api.getMethod(method, parameters).invoke(service, arguments);
    } catch (ReflectiveOperationException cause) {
      throw new AssertionError("The look-up " + method + " failed", cause);
    }
  }
}
