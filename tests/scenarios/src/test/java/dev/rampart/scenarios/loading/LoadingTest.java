package dev.rampart.scenarios.loading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.LookUps;
import dev.rampart.driver.TestServer;
import dev.rampart.scenarios.Scenario;
import dev.rampart.scenarios.defence.Board;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** How the jar's native library gets into the JVM, and what an admin reads when it cannot. */
class LoadingTest extends Scenario {
  private interface Edit {
    void apply(Path root) throws IOException;
  }

  @TempDir private Path folder;

  @Test
  void aNewClassLoaderLoadsTheLibraryAgainAndFindsTheSaves() {
    Actor alice = server.join("Alice");
    server.consoleAwaiting("job setlevel Alice miner 17");
    Class<?> earlier = server.plugin().getClass();

    server.disablePlugin();
    server.useNewLoader(TestServer.builtJar(), false);
    server.enablePlugin();

    assertThat(server.plugin().getClass()).isNotSameAs(earlier);
    assertThat(new LookUps(server).placeholder(alice, "job_miner_level")).isEqualTo("17");
  }

  /** A temp folder that forbids execution cannot matter, since the library never lies there. */
  @Test
  void theLibraryIsUnpackedInThePluginsOwnFolderAndOldCopiesGo() {
    server.write("natives/old-" + System.mapLibraryName("rampart_native"), "left by a crash");
    server.useNewLoader(TestServer.builtJar(), false);

    assertThat(server.plugin().isEnabled()).isTrue();
    assertThat(server.dataFolder().resolve("natives").toFile().list())
        .singleElement()
        .asString()
        .doesNotStartWith("old-");
  }

  @Test
  void aLibraryThatCannotLinkLeavesTheGuardAndTouchesNoData() throws IOException {
    // Its own first bytes, which say what it is but hold nothing to link.
    startEdited(
        root -> Files.write(library(root), Arrays.copyOf(Files.readAllBytes(library(root)), 16)));

    assertRefused("(?s).*native library for \\w+-.* did not load.*");
  }

  @Test
  void aJarWithoutThisPlatformNamesIt() throws IOException {
    startEdited(root -> Files.delete(library(root)));

    assertRefused(".*no native library for \\w+-.*");

    server.console("rampart doctor");
    Path report = server.dataFolder().resolve("doctor.txt");
    server.await(() -> Files.exists(report));
    assertThat(DoctorScenario.verdicts(Files.readAllLines(report))).containsExactly("FAIL library");
  }

  @Test
  void withoutALibraryPlayersThingsAreStillGuarded() throws IOException {
    Actor ada = server.join("Ada");
    Board.join(server, ada, "meadow");
    Actor bo = server.join("Bo");
    server.console("rampart give Bo foundry");
    List.of(ada, bo).forEach(actor -> actor.player().saveData());
    useEdited(root -> Files.delete(library(root)));
    server.crash();

    assertThat(ada.join()).isFalse();
    assertThat(bo.join()).isTrue();
    assertThat(bo.place(server.block(2, 64, 2))).isFalse();
  }

  @Test
  void aShimFromAnotherBuildIsRefused() throws IOException {
    startEdited(
        root -> {
          Path loader = root.resolve("dev/rampart/bridge/Library.class");
          Files.write(loader, withOtherVersion(Files.readAllBytes(loader)));
        });

    assertRefused(".*is from another build.*");
  }

  private void startEdited(Edit edit) throws IOException {
    useEdited(edit);
    server.tick();
  }

  private void useEdited(Edit edit) throws IOException {
    Path jar = Files.copy(TestServer.builtJar(), folder.resolve("edited.jar"));
    try (FileSystem contents = FileSystems.newFileSystem(jar)) {
      edit.apply(contents.getPath("/"));
    }
    server.useNewLoader(jar, false);
    server.log().expectError("Rampart cannot start");
  }

  private void assertRefused(String message) {
    assertThat(server.plugin().isEnabled()).isTrue();
    assertThat(server.console("rampart")).anyMatch(line -> line.matches(message));
    assertThat(server.log().errors()).singleElement().asString().matches(message);
    assertThat(server.dataFolder().toFile().list((parent, name) -> !name.equals("natives")))
        .isNullOrEmpty();
  }

  private static Path library(Path root) throws IOException {
    try (Stream<Path> files = Files.walk(root.resolve("natives"))) {
      return files.filter(Files::isRegularFile).findFirst().orElseThrow();
    }
  }

  /** The protocol's version is compiled into the loader as its only long constant. */
  private static byte[] withOtherVersion(byte[] bytecode) {
    ClassWriter writer = new ClassWriter(0);
    ClassVisitor constants =
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] thrown) {
            return new MethodVisitor(
                Opcodes.ASM9, super.visitMethod(access, name, descriptor, signature, thrown)) {
              @Override
              public void visitLdcInsn(Object value) {
                super.visitLdcInsn(value instanceof Long version ? (Object) (version + 1) : value);
              }
            };
          }
        };
    new ClassReader(bytecode).accept(constants, 0);
    return writer.toByteArray();
  }
}
