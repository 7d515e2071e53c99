package dev.rampart.devserver;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** The command line. */
final class Options {
  static final String USAGE =
      """
      usage: ./dev server [OPTIONS]
        --accept-eula        you have read and accept Minecraft's EULA; without this, it asks
        --minecraft VERSION  the version of Paper to fetch (1.21.11)
        --contact ADDRESS    your web or email address, which Paper's download service requires
        --service URL        another address for that service
        --server-jar FILE    a server jar of your own; nothing is asked of the service
        --rampart-jar FILE   a jar of Rampart, instead of building one
        --with FILE          another plugin to install; may be repeated
        --port NUMBER        the port on 127.0.0.1 (25565)
        --doctor             runs /rampart doctor, stops the server, and exits with the verdict
        --timeout SECONDS    how long --doctor waits for the start, and then for the report (300)
      """;

  boolean help;
  boolean eulaAccepted;
  // The one supported version that Java 21 can run.
  String minecraft = "1.21.11";
  Optional<String> contact = Optional.empty();
  URI service = URI.create("https://fill.papermc.io");
  Optional<Path> serverJar = Optional.empty();
  Optional<Path> rampartJar = Optional.empty();
  final List<Path> otherPlugins = new ArrayList<>();
  int port = 25565;
  boolean doctor;
  Duration timeout = Duration.ofMinutes(5);

  Options(String... arguments) {
    Deque<String> words = new ArrayDeque<>();
    for (String argument : arguments) {
      words.addAll(List.of(argument.split("=", argument.startsWith("--") ? 2 : 1)));
    }
    while (!words.isEmpty()) {
      read(words.remove(), words);
    }
  }

  /** Every file that the user named. */
  List<Path> files() {
    List<Path> files = new ArrayList<>(otherPlugins);
    serverJar.ifPresent(files::add);
    rampartJar.ifPresent(files::add);
    return files;
  }

  private void read(String option, Deque<String> words) {
    switch (option) {
      case "--help", "-h" -> help = true;
      case "--accept-eula" -> eulaAccepted = true;
      case "--minecraft" ->
          minecraft = matching(option, words, "\\d[\\w.-]*", "a version such as 1.21.11");
      case "--contact" -> contact = Optional.of(value(option, words));
      case "--service" -> service = address(option, words);
      case "--server-jar" -> serverJar = Optional.of(file(option, words));
      case "--rampart-jar" -> rampartJar = Optional.of(file(option, words));
      case "--with" -> otherPlugins.add(file(option, words));
      case "--port" -> port = number(option, words, 65535);
      case "--doctor" -> doctor = true;
      case "--timeout" -> timeout = Duration.ofSeconds(number(option, words, 86_400));
      default -> throw new Failure("'" + option + "' is not an option.\n" + USAGE.strip());
    }
  }

  private static String value(String option, Deque<String> words) {
    if (words.isEmpty() || words.element().startsWith("--")) {
      throw new Failure(option + " needs a value.");
    }
    return words.remove();
  }

  private static String matching(String option, Deque<String> words, String form, String wanted) {
    String value = value(option, words);
    if (!value.matches(form)) {
      throw wrong(option, wanted, value);
    }
    return value;
  }

  private static int number(String option, Deque<String> words, int max) {
    String wanted = "a number from 1 to " + max;
    String value = matching(option, words, "[1-9]\\d{0,8}", wanted);
    if (Integer.parseInt(value) > max) {
      throw wrong(option, wanted, value);
    }
    return Integer.parseInt(value);
  }

  private static URI address(String option, Deque<String> words) {
    String form = "https?://[A-Za-z\\d][A-Za-z\\d.-]*(:\\d{1,5})?(/[\\w./-]*)?";
    String value = matching(option, words, form, "an address that starts with https://");
    return URI.create(value.replaceFirst("/+$", ""));
  }

  private static Path file(String option, Deque<String> words) {
    Path file = Path.of(value(option, words)).toAbsolutePath();
    if (!Files.isRegularFile(file)) {
      throw new Failure(option + ": there is no file " + file + ".");
    }
    return file;
  }

  private static Failure wrong(String option, String wanted, String value) {
    return new Failure(option + " takes " + wanted + ", not '" + value + "'.");
  }
}
