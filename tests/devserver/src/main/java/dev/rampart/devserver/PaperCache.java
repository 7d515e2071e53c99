package dev.rampart.devserver;

import dev.rampart.devserver.DownloadService.Build;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Optional;
import java.util.stream.Stream;

/** Keeps one jar for each version of Minecraft, named by its checksum and checked at each use. */
record PaperCache(Path root, DownloadService service, PrintStream out) {
  /** The best build of a version, which Java {@code javaVersion} is to run. */
  Path jar(String minecraft, int javaVersion) throws IOException {
    Path folder = root.resolve(service.address().getHost() + "-" + minecraft);
    Optional<Path> kept = intactJar(Files.createDirectories(folder));
    Build build;
    byte[] bytes;
    try {
      requireJava(minecraft, javaVersion);
      build = service.bestBuild(minecraft);
      String note = build.stable() ? "" : " (experimental: none is stable yet)";
      out.println("Paper " + minecraft + ", build " + build.number() + note);
      if (kept.equals(Optional.of(folder.resolve(build.sha256() + ".jar")))) {
        return kept.get();
      }
      out.println("Downloading " + build.url());
      bytes = service.download(build);
    } catch (IOException fault) {
      String cause = "Cannot reach Paper's download service at " + service.address();
      String advice = "Check the network, or give a Paper jar with --server-jar FILE.";
      Path jar = kept.orElseThrow(() -> new Failure(cause + " (" + fault + ").\n" + advice));
      out.println(cause + ". Using the Paper " + minecraft + " that was fetched before.");
      return jar;
    }
    String found = sha256(bytes);
    if (!found.equals(build.sha256())) {
      throw new Failure(
          "The download was discarded: its SHA-256 checksum is %s, not %s. Try again."
              .formatted(found, build.sha256()));
    }
    Folders.empty(folder);
    return Files.write(folder.resolve(found + ".jar"), bytes);
  }

  private void requireJava(String minecraft, int javaVersion) throws IOException {
    int minimum = service.javaMinimum(minecraft);
    if (javaVersion < minimum) {
      throw new Failure(
          "Paper %s needs Java %d, and the newest JDK here is %d. Install a newer one."
              .formatted(minecraft, minimum, javaVersion));
    }
  }

  private static Optional<Path> intactJar(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        if (file.endsWith(sha256(Files.readAllBytes(file)) + ".jar")) {
          return Optional.of(file);
        }
      }
    }
    return Optional.empty();
  }

  private static String sha256(byte[] bytes) {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
    } catch (NoSuchAlgorithmException fault) {
      throw new AssertionError("Every JDK has SHA-256", fault);
    }
  }
}
