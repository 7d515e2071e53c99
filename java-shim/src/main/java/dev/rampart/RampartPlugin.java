package dev.rampart;

import dev.rampart.bridge.Engine;
import dev.rampart.bridge.StartFailure;
import dev.rampart.guard.Breakdown;
import dev.rampart.guard.Standstill;
import java.util.List;
import java.util.logging.Level;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.plugin.java.JavaPlugin;
import org.jspecify.annotations.Nullable;

/** The plugin that Paper loads. It runs the game in the native library, or else stands guard. */
public class RampartPlugin extends JavaPlugin {
  private @Nullable Shim shim;
  private @Nullable Standstill standstill;

  @Override
  public void onEnable() {
    start();
  }

  @Override
  public void onDisable() {
    stop();
  }

  @Override
  public boolean onCommand(CommandSender sender, Command command, String label, String[] words) {
    if (shim != null) {
      shim.chatCommands().run(sender, command.getName(), words);
    } else if (standstill != null) {
      standstill.run(sender, command.getName(), words);
    }
    return true;
  }

  @Override
  public List<String> onTabComplete(
      CommandSender sender, Command command, String label, String[] words) {
    if (shim != null) {
      return shim.chatCommands().complete(sender, command.getName(), words);
    }
    return Standstill.complete(sender, command.getName(), words);
  }

  /** Tells whether the core runs. */
  private boolean start() {
    stop();
    try {
      Engine engine = Engine.open(getDataFolder().toPath());
      shim = new Shim(this, engine, cause -> standGuard(Breakdown.CORE, cause));
      shim.start();
    } catch (StartFailure failure) {
      standGuard(Breakdown.LIBRARY, "Rampart cannot start: " + failure.getMessage());
    } catch (RuntimeException | LinkageError fault) {
      // Paper would disable the plugin, and nothing would be guarded.
      getLogger().log(Level.SEVERE, "A step of the start failed", fault);
      standGuard(Breakdown.CORE, "Rampart cannot start: " + fault);
    }
    return shim != null;
  }

  private void standGuard(Breakdown breakdown, String cause) {
    getLogger().severe(cause);
    stop();
    standstill = new Standstill(this, breakdown, cause, this::start);
    standstill.begin();
  }

  private void stop() {
    Shim running = shim;
    shim = null;
    if (running != null) {
      running.stop();
    }
    if (standstill != null) {
      standstill.end();
      standstill = null;
    }
  }
}
