package dev.rampart.devserver;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The throwaway server's files. They stay until the next run, so that its log can be read. */
record ServerFolder(Path path) {
  static final String HOST = "127.0.0.1";
  static final String RAMPART_JAR = "Rampart.jar";

  /** Refuses a file that {@link #renew} would delete. */
  void requireOutside(Path file) throws IOException {
    if (Files.exists(path)
        && (file.normalize().startsWith(path) || file.toRealPath().startsWith(path.toRealPath()))) {
      throw new Failure("Move " + file + " elsewhere: each run empties " + path + ".");
    }
  }

  /** Call this only once the user has accepted the EULA, since it says so to the server. */
  void renew(int port, Path rampartJar, List<Path> otherPlugins) throws IOException {
    Folders.empty(path);
    Path plugins = Files.createDirectory(path.resolve("plugins"));
    Files.copy(rampartJar, plugins.resolve(RAMPART_JAR));
    for (Path plugin : otherPlugins) {
      try {
        Files.copy(plugin, plugins.resolve(plugin.getFileName()));
      } catch (FileAlreadyExistsException taken) {
        throw new Failure("Two plugins are named " + plugin.getFileName() + ". Leave one out.");
      }
    }
    Files.writeString(path.resolve("eula.txt"), "eula=true\n");
    Files.write(
        path.resolve("server.properties"),
        List.of("server-ip=" + HOST, "server-port=" + port, "motd=Rampart"));
  }

  /** The server's command. Paper keeps what it fetches from Mojang in {@code libraries}. */
  ProcessBuilder command(Path serverJar, Path libraries) {
    return new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Xmx2G",
            "--enable-native-access=ALL-UNNAMED",
            "-DbundlerRepoDir=" + libraries,
            "-jar",
            serverJar.toString(),
            "--nogui")
        .directory(path.toFile());
  }
}
