package dev.rampart.devserver;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * Paper's download service on 127.0.0.1, as docs.papermc.io/misc/downloads-service and the source
 * of PaperMC/fill describe it.
 */
final class MockService implements AutoCloseable {
  static final String VERSIONS = "/v3/projects/paper/versions/";

  /** The body for each path. */
  final Map<String, byte[]> answers = new ConcurrentHashMap<>();

  final List<String> requests = new CopyOnWriteArrayList<>();
  final URI address;

  private final HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
  private final List<String> builds = new ArrayList<>();

  MockService() throws IOException {
    address = URI.create("http://127.0.0.1:" + server.getAddress().getPort());
    addVersion("1.21.11", 21);
    addVersion("26.2", 25);
    server.createContext("/", this::answer);
    server.start();
  }

  /** Adds the newest build of 1.21.11, and gives the path of its jar. */
  String publish(int number, String channel, byte[] jar) throws NoSuchAlgorithmException {
    String sha256 = HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(jar));
    String name = "paper-1.21.11-" + number + ".jar";
    String path = "/v1/objects/" + sha256 + "/" + name;
    builds.addFirst(
        """
        {"id": %d, "time": "2026-01-05T10:00:00Z", "channel": "%s", "commits": [],
         "downloads": {"server:default":
           {"name": "%s", "checksums": {"sha256": "%s"}, "size": %d, "url": "%s"}}}
        """
            .formatted(number, channel, name, sha256, jar.length, address + path));
    answers.put(VERSIONS + "1.21.11/builds", builds.toString().getBytes(UTF_8));
    answers.put(path, jar);
    return path;
  }

  @Override
  public void close() {
    server.stop(0);
  }

  private void addVersion(String id, int java) {
    String version =
        """
        {"version": {"id": "%s", "support": {"status": "SUPPORTED"},
          "java": {"version": {"minimum": %d}, "flags": {"recommended": []}}}, "builds": []}
        """;
    answers.put(VERSIONS + id, version.formatted(id, java).getBytes(UTF_8));
    answers.put(VERSIONS + id + "/builds", "[]".getBytes(UTF_8));
  }

  private void answer(HttpExchange exchange) throws IOException {
    String path = exchange.getRequestURI().getPath();
    requests.add(path);
    String userAgent = exchange.getRequestHeaders().getFirst("User-Agent");
    // The rule is documented; the form of the refusal is not.
    if (!userAgent.matches("[\\w-]+/[\\d.]+\\S* \\((https?://|\\S+@)\\S+\\)")) {
      send(exchange, 403, "Name your software and a contact.".getBytes(UTF_8));
    } else if (answers.containsKey(path)) {
      send(exchange, 200, answers.get(path));
    } else {
      send(exchange, 404, "{\"ok\": false, \"error\": \"version_not_found\"}".getBytes(UTF_8));
    }
  }

  private static void send(HttpExchange exchange, int status, byte[] body) throws IOException {
    try (exchange) {
      exchange.getResponseHeaders().add("Connection", "close");
      exchange.sendResponseHeaders(status, body.length);
      exchange.getResponseBody().write(body);
    }
  }
}
