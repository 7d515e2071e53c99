package dev.rampart.scenarios.loading;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.retrooper.packetevents.manager.server.ServerVersion;
import com.magmaguy.freeminecraftmodels.customentity.FakeModels;
import dev.rampart.driver.Actor;
import dev.rampart.driver.client.Network;
import dev.rampart.scenarios.Scenario;
import dev.rampart.scenarios.defence.Board;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import me.clip.placeholderapi.expansion.FakePlaceholders;
import org.bukkit.Keyed;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.ServicePriority;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DoctorTest extends Scenario {
  private static final List<String> CHECKS =
      List.of(
          ("library database world plot figures moves game capacity unloading items recipes"
                  + " packets placeholders economy models plugins")
              .split(" "));

  /** No verdict may depend on the speed of the machine that runs this. */
  @BeforeEach
  void allowAnySpeed() {
    server.write(
        "content/doctor.yml",
        "{move_micros_max: 1000000, tick_budget_micros: 1000000, games_min: 1, trip_seconds: 10}");
  }

  @Test
  void aHealthyServerPassesEveryCheckFromTheConsoleAndKeepsNothing() throws IOException {
    install("PlaceholderAPI", FakePlaceholders.class, new FakePlaceholders());
    install("FreeMinecraftModels", FakeModels.class, new FakeModels("rampart_barricade"::equals));
    server.neighbours().addEconomy((player, amount) -> null);
    server.tick();
    assertThat(server.log().lines()).anyMatch(line -> line.contains("Run /rampart doctor"));
    assertThat(server.console("rampart doctor trip").toString()).containsIgnoringCase("player");
    assertThat(server.console("rampart doctor now").toString()).contains("/rampart doctor trip");

    server.console("rampart doctor");
    assertThat(server.console("rampart doctor").toString()).contains("at work already");
    List<String> lines = awaitFile();

    assertThat(verdicts(lines)).isEqualTo(CHECKS.stream().map(it -> "PASS " + it).toList());
    assertThat(String.join("\n", lines))
        .contains("Rampart: ", "Server: ", "Java: " + System.getProperty("java.vendor"), "Vault")
        .contains("filled in", "has an economy", "has 1 of the", "32 kills")
        .containsPattern("About \\d+ such games")
        .doesNotContain(server.dataFolder().toString(), "doctor.");
    assertThat(server.log().lines()).anyMatch(line -> line.startsWith("[4/16] PASS plot"));
    assertThat(server.chunkLoads().blockingCount(Board.WORLD)).isZero();
    assertNothingIsLeft();
    server.restart();
    server.tick();
    assertThat(server.log().warnings()).isEmpty();
  }

  @Test
  void eachFaultOfTheServerIsNamedByItsCheck() throws IOException {
    install("PlaceholderAPI", FakePlaceholders.class, new FakePlaceholders());
    install("FreeMinecraftModels", FakeModels.class, new FakeModels(id -> false));
    server.neighbours().add("Vault", plugin -> {});
    server.neighbours().add("StackMob", plugin -> {});
    server.neighbours().add("mcMMO", plugin -> {});
    server.installPacketEvents().speak(ServerVersion.V_26_3);
    server.neighbours().cancel(CreatureSpawnEvent.class, event -> true);
    server.tick();
    // It starts afresh, without our expansion.
    server.bukkit().getServicesManager().unregisterAll(plugin("PlaceholderAPI"));
    server
        .bukkit()
        .getServicesManager()
        .register(
            FakePlaceholders.class,
            new FakePlaceholders(),
            plugin("PlaceholderAPI"),
            ServicePriority.Normal);
    server.bukkit().getWorld(Board.WORLD).setAutoSave(false);
    server.bukkit().removeRecipe(oneOfOurRecipes());

    server.console("rampart doctor");
    List<String> lines = awaitFile();

    assertThat(String.join(", ", verdicts(lines)))
        .isEqualTo(
            "PASS library, PASS database, FAIL world, PASS plot, FAIL figures, FAIL moves,"
                + " FAIL game, WARN capacity, FAIL unloading, PASS items, FAIL recipes,"
                + " WARN packets, FAIL placeholders, WARN economy, WARN models, WARN plugins,"
                + " WARN plugins");
    assertThat(lines.toString()).contains("StackMob can block", "mcMMO rewards", "/save-on");
    assertNothingIsLeft();
  }

  @Test
  void aSlowServerAndAPlotThatCannotLoadAreNamed() throws IOException {
    server.write("content/doctor.yml", "{move_micros_max: 0, tick_budget_micros: 0}");
    server.console("rampart doctor");
    assertThat(verdicts(awaitFile())).contains("WARN moves", "FAIL capacity", "PASS game");

    server.chunkLoads().fail(true);
    server.console("rampart doctor");
    assertThat(verdicts(awaitFile())).contains("FAIL plot", "WARN figures", "PASS items");
    assertNothingIsLeft();
  }

  @Test
  void aReloadAQuitOrAStopLeavesNothingBehind() throws IOException {
    Actor ada = server.join("Ada").op();
    ada.run("/rampart doctor");
    server.await(() -> !server.entities().isEmpty());
    ada.quit();
    server.console("rampart reload");
    assertThat(verdicts(awaitFile())).contains("PASS plot", "WARN run");
    assertNothingIsLeft();

    server.console("rampart doctor");
    server.await(() -> server.entities().size() > 20);
    server.disablePlugin();
    assertThat(verdicts(Files.readAllLines(file()))).endsWith("PASS moves", "WARN run");
    assertThat(server.entities()).isEmpty();
    assertThat(server.heldChunks()).isEmpty();
  }

  @Test
  void aPlayerIsOfferedATripThatComparesTheirInventory() throws IOException {
    Actor ada = server.join("Ada").op().give(new ItemStack(Material.DIAMOND, 7));
    ada.run("/rampart doctor");
    awaitFile();
    ada.awaitLine(".*Take a short trip.*");

    ada.run("/rampart doctor trip");
    ada.awaitLine("You should see.*");
    assertThat(Board.isInArena(ada)).isTrue();
    assertThat(ada.count(Material.DIAMOND)).isZero();
    List<String> lines = awaitFile();
    assertThat(verdicts(lines)).hasSize(18).endsWith("PASS board", "PASS trip");
    assertThat(lines.toString()).doesNotContain("Ada", ada.player().getUniqueId().toString());
    assertThat(ada.count(Material.DIAMOND)).isEqualTo(7);
    assertThat(server.consoleAwaiting("td top doctor").toString()).doesNotContain("Ada");
    assertNothingIsLeft();

    // Another plugin blocks mobs, and takes an item as it comes back.
    server.neighbours().cancel(CreatureSpawnEvent.class, event -> true);
    ada.run("/rampart doctor trip");
    server.await(() -> Board.isInArena(ada));
    server.await(() -> ada.count(Material.DIAMOND) > 0);
    ada.inventory().setItem(0, new ItemStack(Material.DIAMOND, 6));
    assertThat(verdicts(awaitFile())).hasSize(18).endsWith("FAIL board", "FAIL trip");

    ada.run("/rampart doctor trip");
    server.await(() -> Board.isPlaying(server, ada));
    ada.quit();
    assertThat(verdicts(awaitFile())).endsWith("WARN trip");
    ada.join();
    Board.awaitHome(server, ada);
    assertThat(ada.count(Material.DIAMOND)).isEqualTo(6);
    assertNothingIsLeft();
  }

  @Test
  void aTripSendsRealPacketsAndNoticesWhenTheyFail() throws IOException {
    Network network = server.installPacketEvents();
    Actor ada = server.join("Ada").op();
    ada.run("/rampart doctor trip");
    assertThat(verdicts(awaitFile())).contains("PASS packets").endsWith("PASS board", "PASS trip");
    assertThat(network.client(ada).packetCount()).isPositive();

    network.findUsers(false);
    ada.run("/rampart doctor trip");
    assertThat(verdicts(awaitFile())).endsWith("FAIL board", "PASS trip");
    server.console("rampart doctor");
    List<String> lines = awaitFile();
    assertThat(verdicts(lines)).contains("FAIL packets");
    assertThat(lines.toString()).doesNotContain("Ada");
  }

  private Path file() {
    return server.dataFolder().resolve("doctor.txt");
  }

  /** Takes the file away, once the doctor has said its last line. */
  private List<String> awaitFile() throws IOException {
    server.await(() -> Files.exists(file()));
    List<String> lines = Files.readAllLines(file());
    Files.delete(file());
    server.await(() -> !server.console("rampart doctor now").toString().contains("at work"));
    return lines;
  }

  private static List<String> verdicts(List<String> lines) {
    return lines.stream()
        .filter(line -> line.matches("(PASS|WARN|FAIL) .*"))
        .map(line -> line.substring(0, line.indexOf(':')))
        .toList();
  }

  private void assertNothingIsLeft() {
    server.tickUntil(200, () -> server.heldChunks().isEmpty());
    assertThat(server.entities()).isEmpty();
  }

  private NamespacedKey oneOfOurRecipes() {
    var recipes = server.bukkit().recipeIterator();
    while (true) {
      if (recipes.next() instanceof Keyed it && it.getKey().getNamespace().equals("rampart")) {
        return it.getKey();
      }
    }
  }

  private Plugin plugin(String name) {
    return server.bukkit().getPluginManager().getPlugin(name);
  }

  private <T> void install(String plugin, Class<T> kind, T service) {
    server
        .neighbours()
        .add(
            plugin,
            it ->
                it.getServer()
                    .getServicesManager()
                    .register(kind, service, it, ServicePriority.Normal));
  }
}
