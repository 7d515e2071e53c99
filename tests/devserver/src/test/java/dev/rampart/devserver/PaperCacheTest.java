package dev.rampart.devserver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PaperCacheTest {
  @TempDir private Path root;
  @AutoClose private final MockService service = new MockService();
  private final ByteArrayOutputStream output = new ByteArrayOutputStream();
  private String userAgent = "rampart-dev-server/1.0 (admin@example.org)";

  PaperCacheTest() throws IOException {}

  @Test
  void theNewestStableBuildIsFetchedOnceAndReplacesTheLast() throws Exception {
    publish(9, "STABLE");
    String tenth = publish(10, "STABLE");
    publish(11, "BETA");

    Path first = fetch();
    assertThat(fetch()).isEqualTo(first).hasContent("build 10");
    assertThat(service.requests).containsOnlyOnce(tenth);

    publish(12, "RECOMMENDED");
    assertThat(fetch()).hasContent("build 12");
    assertThat(first).doesNotExist();
    assertThat(output.toString()).doesNotContain("experimental");
  }

  @Test
  void withoutAStableBuildTheNewestIsTakenAndCalledExperimental() throws Exception {
    assertThatThrownBy(this::fetch).hasMessage("Paper has no build of 1.21.11 yet.");
    publish(1, "ALPHA");
    publish(2, "BETA");

    assertThat(fetch()).hasContent("build 2");
    assertThat(output.toString()).contains("build 2 (experimental");
  }

  @Test
  void aDownloadWithAnotherChecksumIsNotKept() throws Exception {
    service.answers.put(publish(1, "STABLE"), "changed".getBytes(UTF_8));

    assertThatThrownBy(this::fetch).hasMessageContaining("checksum");
    assertThat(root.resolve("127.0.0.1-1.21.11")).isEmptyDirectory();
  }

  @Test
  void aDamagedCopyIsFetchedAgain() throws Exception {
    publish(1, "STABLE");
    Files.writeString(fetch(), "damaged");

    assertThat(fetch()).hasContent("build 1");
  }

  @Test
  void withoutANetworkOnlyAnIntactCopyWillDo() throws Exception {
    publish(1, "STABLE");
    Path jar = fetch();
    service.close();

    assertThat(fetch()).isEqualTo(jar);
    assertThat(output.toString()).contains("Cannot reach", "fetched before");

    Files.writeString(jar, "damaged");
    assertThatThrownBy(this::fetch)
        .isInstanceOf(Failure.class)
        .hasMessageContainingAll("Cannot reach", "Check the network", "--server-jar");
  }

  @Test
  void aVersionThatIsUnknownOrNeedsANewerJavaIsRefused() {
    assertThatThrownBy(() -> fetch("1.99")).hasMessageContaining("no Paper for Minecraft 1.99");
    assertThatThrownBy(() -> fetch("26.2")).hasMessageContaining("Paper 26.2 needs Java 25");
  }

  @Test
  void aRefusalIsShownWithItsReason() {
    userAgent = "curl";

    assertThatThrownBy(this::fetch).hasMessageContainingAll("HTTP 403", "Name your software");
  }

  @Test
  void anAnswerOfAnotherFormIsNamed() {
    for (String answer : List.of("<html>Sign in to the Wi-Fi</html>", "", "{}", "[{\"id\": 1}]")) {
      service.answers.put(MockService.VERSIONS + "1.21.11/builds", answer.getBytes(UTF_8));

      assertThatThrownBy(this::fetch).hasMessageContaining("not what Paper's service documents");
    }
  }

  private String publish(int number, String channel) throws Exception {
    return service.publish(number, channel, ("build " + number).getBytes(UTF_8));
  }

  private Path fetch() throws IOException {
    return fetch("1.21.11");
  }

  private Path fetch(String minecraft) throws IOException {
    DownloadService client = new DownloadService(service.address, userAgent);
    return new PaperCache(root, client, new PrintStream(output)).jar(minecraft, 21);
  }
}
