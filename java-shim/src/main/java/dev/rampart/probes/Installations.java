package dev.rampart.probes;

import dev.rampart.protocol.Installation;
import dev.rampart.protocol.InstalledPlugin;
import java.util.stream.Stream;
import org.bukkit.Server;
import org.bukkit.plugin.Plugin;

/** The versions at the head of {@code doctor.txt}. */
public final class Installations {
  private Installations() {}

  public static Installation of(Server server) {
    return new Installation(
        server.getName() + " " + server.getVersion(),
        System.getProperty("java.vendor") + " " + Runtime.version(),
        System.getProperty("os.name") + " " + System.getProperty("os.arch"),
        Stream.of(server.getPluginManager().getPlugins()).map(Installations::describe).toList());
  }

  private static InstalledPlugin describe(Plugin plugin) {
    return new InstalledPlugin(
        plugin.getName(), plugin.getPluginMeta().getVersion(), plugin.isEnabled());
  }
}
