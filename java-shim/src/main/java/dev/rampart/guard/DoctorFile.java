package dev.rampart.guard;

import dev.rampart.probes.Installations;
import dev.rampart.protocol.Installation;
import dev.rampart.protocol.InstalledPlugin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bukkit.plugin.java.JavaPlugin;

/** {@code doctor.txt} while the core cannot write it, in the form of {@code doctor/finding.rs}. */
final class DoctorFile {
  private DoctorFile() {}

  /** Only the log gets the cause, which may name a path, an address or a player. */
  static void write(JavaPlugin plugin, Breakdown breakdown) {
    Installation found = Installations.of(plugin.getServer());
    List<String> lines =
        Stream.of(
                "Rampart: " + plugin.getPluginMeta().getVersion(),
                "Server: " + found.server(),
                "Java: " + found.java(),
                "System: " + found.system(),
                found.plugins().stream()
                    .map(DoctorFile::describe)
                    .collect(Collectors.joining(", ", "Plugins: ", "")),
                "",
                breakdown.finding())
            .map(line -> line.replaceAll("\\p{Cc}", " ") + "\n")
            .toList();
    plugin
        .getServer()
        .getAsyncScheduler()
        .runNow(plugin, task -> replace(plugin, String.join("", lines)));
  }

  private static String describe(InstalledPlugin plugin) {
    return plugin.name() + " " + plugin.version() + (plugin.isEnabled() ? "" : " (disabled)");
  }

  private static synchronized void replace(JavaPlugin plugin, String text) {
    try {
      Path folder = Files.createDirectories(plugin.getDataFolder().toPath());
      Path draft = Files.writeString(folder.resolve("doctor.txt.new"), text);
      Files.move(draft, folder.resolve("doctor.txt"), StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException fault) {
      plugin.getLogger().warning("doctor.txt could not be written: " + fault);
    }
  }
}
