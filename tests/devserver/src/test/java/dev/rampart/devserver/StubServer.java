package dev.rampart.devserver;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;

/**
 * Stands in for Paper: its EULA, its line when ready, its console, and its stop on a signal. The
 * plugin's jar is a text: the doctor's report, and lines such as "die at stop" that plant a fault.
 */
public final class StubServer {
  private static final Path PLUGIN = Path.of("plugins/Rampart.jar");

  private StubServer() {}

  static byte[] jar() throws IOException {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, StubServer.class.getName());
    String entry = StubServer.class.getName().replace('.', '/') + ".class";
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (JarOutputStream jar = new JarOutputStream(bytes, manifest);
        InputStream code = StubServer.class.getResourceAsStream("/" + entry)) {
      jar.putNextEntry(new JarEntry(entry));
      code.transferTo(jar);
    }
    return bytes.toByteArray();
  }

  public static void main(String[] arguments) throws Exception {
    if (!Files.readAllLines(Path.of("eula.txt")).contains("eula=true")) {
      log("You need to agree to the EULA in order to run the server.");
      return;
    }
    Runtime.getRuntime().addShutdownHook(new Thread(() -> log("Saved the worlds")));
    log("Arguments: " + List.of(arguments));
    log("Done preparing level \"world\" (0.050s)");
    misbehave("start");
    log("Done (0.100s)! For help, type \"help\"");
    BufferedReader console = new BufferedReader(new InputStreamReader(System.in));
    for (String line = console.readLine(); !"stop".equals(line); line = console.readLine()) {
      if (line == null) {
        hang();
      }
      log("Ran " + line);
      if (line.equals("rampart doctor") && misbehave("doctor")) {
        Path folder = Files.createDirectories(Path.of("plugins/Rampart"));
        Files.copy(PLUGIN, folder.resolve("doctor.txt"));
      }
    }
    misbehave("stop");
  }

  /** Tells whether the step goes on. */
  private static boolean misbehave(String step) throws IOException, InterruptedException {
    List<String> faults = Files.readAllLines(PLUGIN);
    if (faults.contains("die at " + step)) {
      System.exit(70);
    }
    if (faults.contains("hang at " + step)) {
      hang();
    }
    if (faults.contains("disable at " + step)) {
      log("Error occurred while enabling Rampart v1.0 (Is it up to date?)");
    }
    return !faults.contains("disable at start");
  }

  /** Ends in time, so that a test that fails leaves no process behind. */
  private static void hang() throws InterruptedException {
    Thread.sleep(120_000);
    System.exit(1);
  }

  private static void log(String message) {
    System.out.println("[12:00:00 INFO]: " + message);
  }
}
