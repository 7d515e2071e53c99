package dev.rampart.devserver;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.Set;
import java.util.function.Function;

/** Paper's download service, Fill, by version 3 of its API. An IOException means no connection. */
record DownloadService(URI address, String userAgent) {
  record Build(int number, boolean stable, URI url, String sha256) {}

  private static final int TIMEOUT_MILLIS = 20_000;

  int javaMinimum(String minecraft) throws IOException {
    return ask(minecraft, "", it -> at(it, "version", "java", "version", "minimum").getAsInt());
  }

  /** The newest stable build, or the newest of all where none is stable yet. */
  Build bestBuild(String minecraft) throws IOException {
    return ask(
        minecraft,
        "/builds",
        builds ->
            builds.getAsJsonArray().asList().stream()
                .max(
                    Comparator.comparing(DownloadService::isStable)
                        .thenComparing(build -> at(build, "id").getAsInt()))
                .map(DownloadService::build)
                .orElseThrow(() -> new Failure("Paper has no build of " + minecraft + " yet.")));
  }

  byte[] download(Build build) throws IOException {
    return body(connect(build.url()));
  }

  private <T> T ask(String minecraft, String path, Function<JsonElement, T> reader)
      throws IOException {
    URI url = URI.create(address + "/v3/projects/paper/versions/" + minecraft + path);
    HttpURLConnection connection = connect(url);
    if (connection.getResponseCode() == HttpURLConnection.HTTP_NOT_FOUND) {
      throw new Failure(address + " has no Paper for Minecraft " + minecraft + ".");
    }
    String text = new String(body(connection), StandardCharsets.UTF_8);
    try {
      return reader.apply(JsonParser.parseString(text));
    } catch (JsonParseException
        | IllegalStateException
        | IllegalArgumentException
        | UnsupportedOperationException fault) {
      throw new Failure(
          "The answer of %s is not what Paper's service documents. Use --server-jar FILE.\n%s"
              .formatted(url, excerpt(fault.getMessage())));
    }
  }

  private HttpURLConnection connect(URI url) throws IOException {
    HttpURLConnection connection = (HttpURLConnection) url.toURL().openConnection();
    connection.setRequestProperty("User-Agent", userAgent);
    // Java's default prefers HTML.
    connection.setRequestProperty("Accept", "*/*");
    connection.setConnectTimeout(TIMEOUT_MILLIS);
    connection.setReadTimeout(TIMEOUT_MILLIS);
    return connection;
  }

  private static byte[] body(HttpURLConnection connection) throws IOException {
    int status = connection.getResponseCode();
    boolean ok = status == HttpURLConnection.HTTP_OK;
    try (InputStream stream = ok ? connection.getInputStream() : connection.getErrorStream()) {
      byte[] body = stream == null ? new byte[0] : stream.readAllBytes();
      if (ok) {
        return body;
      }
      String reason = excerpt(new String(body, StandardCharsets.UTF_8));
      throw new Failure(
          "%s answered with HTTP %d. Try again later, or use --server-jar FILE.\n%s"
              .formatted(connection.getURL(), status, reason));
    }
  }

  private static boolean isStable(JsonElement build) {
    return Set.of("STABLE", "RECOMMENDED").contains(at(build, "channel").getAsString());
  }

  private static Build build(JsonElement build) {
    JsonElement jar = at(build, "downloads", "server:default");
    URI url = URI.create(at(jar, "url").getAsString());
    if (!url.toString().matches("https?://.+")) {
      throw new JsonParseException("'" + url + "' is not a web address.");
    }
    // Read as hexadecimal, since it becomes a file's name.
    byte[] sha256 = HexFormat.of().parseHex(at(jar, "checksums", "sha256").getAsString());
    int number = at(build, "id").getAsInt();
    return new Build(number, isStable(build), url, HexFormat.of().formatHex(sha256));
  }

  private static JsonElement at(JsonElement root, String... keys) {
    JsonElement element = root;
    for (String key : keys) {
      if (!(element instanceof JsonObject object) || !object.has(key)) {
        throw new JsonParseException("'" + key + "' is missing.");
      }
      element = object.get(key);
    }
    return element;
  }

  private static String excerpt(String text) {
    return "%.300s".formatted(text);
  }
}
