package dev.rampart.devserver;

import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;

/** {@code ./dev server}: a throwaway Paper server with Rampart, on localhost. */
public final class DevServer {
  private static final int COULD_NOT_RUN = 2;
  private static final String VERSION = DevServer.class.getPackage().getImplementationVersion();

  private final Options options;
  private final Questions questions;
  private final Path checkout =
      Path.of(System.getenv().getOrDefault("RAMPART_CHECKOUT", "")).toAbsolutePath();
  private final Path home = checkout.resolve("build/server");
  private final ServerFolder folder = new ServerFolder(home.resolve("run"));

  private DevServer(Options options, Questions questions) {
    this.options = options;
    this.questions = questions;
  }

  public static void main(String[] arguments) throws InterruptedException {
    // The default console of Java 22 to 24 exists even where there is no terminal.
    System.setProperty("jdk.console", "java.base");
    Questions questions =
        new Questions(
            Optional.ofNullable(System.console())
                .map(console -> question -> console.readLine("%s", question)));
    int status = COULD_NOT_RUN;
    try {
      status = new DevServer(new Options(arguments), questions).run();
    } catch (Failure failure) {
      System.err.println(failure.getMessage());
    } catch (IOException fault) {
      System.err.println("The server could not be run: " + fault);
    }
    System.exit(status);
  }

  private int run() throws IOException, InterruptedException {
    if (options.help) {
      System.out.print(Options.USAGE);
      return 0;
    }
    if (options.eulaAccepted) {
      System.out.println("With --accept-eula you accept Minecraft's EULA: " + Questions.EULA);
    } else {
      questions.requireEula();
    }
    Path lock = Files.createDirectories(home).resolve("lock");
    try (FileChannel channel =
        FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      if (channel.tryLock() == null) {
        throw new Failure("Another ./dev server is using " + folder.path() + ". Stop it first.");
      }
      return serve(prepare());
    }
  }

  /** The build takes minutes, so whatever else can fail comes before it. */
  private ProcessBuilder prepare() throws IOException, InterruptedException {
    for (Path file : options.files()) {
      folder.requireOutside(file);
    }
    requireFreePort();
    Path serverJar = options.serverJar.isPresent() ? options.serverJar.get() : fetchPaper();
    Path rampartJar = options.rampartJar.isPresent() ? options.rampartJar.get() : buildRampart();
    folder.renew(options.port, rampartJar, options.otherPlugins);
    return folder.command(serverJar, home.resolve("cache/libraries"));
  }

  private int serve(ProcessBuilder command) throws IOException, InterruptedException {
    System.out.println("Starting a server in " + folder.path() + ", which the next run empties.");
    if (options.doctor) {
      Process server = ServerProcess.start(command.redirectErrorStream(true));
      return new DoctorRun(server, folder.path(), System.out)
          .verdict(options.timeout, options.timeout, ServerProcess.STOP_LIMIT);
    }
    System.out.printf(
        "Join %s:%d. Type 'op NAME' here for the admin's commands, and 'stop' or Ctrl-C to end.%n",
        ServerFolder.HOST, options.port);
    return ServerProcess.start(command.inheritIO()).waitFor();
  }

  private void requireFreePort() throws IOException {
    try {
      new ServerSocket(options.port, 1, InetAddress.getByName(ServerFolder.HOST)).close();
    } catch (BindException fault) {
      throw new Failure(
          "Port %d cannot be used (%s). Choose another with --port NUMBER."
              .formatted(options.port, fault.getMessage()));
    }
  }

  private Path fetchPaper() throws IOException {
    String origin = System.getenv().getOrDefault("RAMPART_ORIGIN", "");
    String userAgent =
        "rampart-dev-server/" + VERSION + " (" + questions.contact(options.contact, origin) + ")";
    System.out.println("Asking " + options.service + " for Paper, as " + userAgent);
    DownloadService service = new DownloadService(options.service, userAgent);
    return new PaperCache(home.resolve("cache/paper"), service, System.out)
        .jar(options.minecraft, Runtime.version().feature());
  }

  private Path buildRampart() throws IOException, InterruptedException {
    System.out.println("Building Rampart. The first build takes some minutes.");
    // Gradle would swallow what is typed for the server's console.
    Process build =
        new ProcessBuilder("bash", "dev", "jar")
            .directory(checkout.toFile())
            .inheritIO()
            .redirectInput(ProcessBuilder.Redirect.PIPE)
            .start();
    build.getOutputStream().close();
    if (build.waitFor() != 0) {
      throw new Failure("Rampart's build failed, so no server was started.");
    }
    return checkout.resolve("build/libs/rampart-" + VERSION + ".jar");
  }
}
