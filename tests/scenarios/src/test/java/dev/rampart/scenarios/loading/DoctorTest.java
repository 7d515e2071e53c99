package dev.rampart.scenarios.loading;

import static org.assertj.core.api.Assertions.assertThat;

import com.magmaguy.freeminecraftmodels.customentity.FakeModels;
import dev.rampart.driver.Actor;
import dev.rampart.driver.client.Network;
import dev.rampart.scenarios.defence.Board;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import me.clip.placeholderapi.expansion.FakePlaceholders;
import net.milkbowl.vault.economy.Economy;
import net.milkbowl.vault.economy.EconomyResponse;
import org.bukkit.Keyed;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.OfflinePlayer;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.ServicePriority;
import org.junit.jupiter.api.Test;

/** A trip needs a whole run before it, which is dear, so each run is followed by several. */
class DoctorTest extends DoctorScenario {
  private static final List<String> CHECKS =
      List.of(
          ("library database world plot figures moves game capacity models unloading items"
                  + " recipes packets placeholders economy plugins")
              .split(" "));
  private static final String MODEL = "rampart_barricade";
  private static final EconomyResponse PAID =
      new EconomyResponse(0, 0, EconomyResponse.ResponseType.SUCCESS, "");
  private static final int TRIP_TICKS = 200;

  private final AtomicBoolean areMobsBlocked = new AtomicBoolean(true);

  @Test
  void aHealthyServerPassesEveryCheckAndKeepsNothing() throws IOException {
    Network network = server.installPacketEvents();
    passFromTheConsole(network);

    Actor ada = joinAda();
    setOut(ada);
    List<String> lines = comeBack();
    assertThat(verdicts(lines)).hasSize(18).endsWith("PASS board", "PASS trip");
    assertThat(lines.toString()).doesNotContain("Ada", ada.player().getUniqueId().toString());
    assertThat(network.client(ada).packetCount()).isPositive();
    assertThat(server.consoleAwaiting("td top doctor").toString()).doesNotContain("Ada");
    assertIsWhole(ada);

    setOut(ada);
    ada.run("/td quit");
    assertThat(verdicts(comeBack())).endsWith("WARN board", "PASS trip");
    assertThat(ada.screen().messages())
        .anyMatch(line -> line.startsWith("Taking you to a sample board"))
        .anyMatch(line -> line.startsWith("WARN board: Not checked"))
        .noneMatch(line -> line.startsWith("Checking Rampart"));

    setOut(ada);
    ada.quit();
    assertThat(verdicts(awaitEnd())).endsWith("PASS plugins", "WARN trip");
    ada.join();
    assertIsWhole(ada);

    network.findUsers(false);
    setOut(ada);
    server.tick(TRIP_TICKS / 2 + 1);
    server.console("rampart reload");
    lines = awaitEnd();
    assertThat(verdicts(lines)).endsWith("FAIL board", "FAIL run");
    assertThat(lines.toString()).doesNotContain("Ada");
    assertIsWhole(ada);
  }

  @Test
  void eachFaultOfTheServerIsNamedByItsCheck() throws IOException {
    breakEverything();
    Actor ada = joinAda();
    ada.run("/rampart doctor");
    awaitCheck("unloading", ada.screen()::messages);
    List<String> lines = awaitEnd();

    assertThat(String.join(", ", verdicts(lines)))
        .isEqualTo(
            "PASS library, PASS database, FAIL world, PASS plot, FAIL figures, FAIL moves,"
                + " FAIL game, WARN capacity, FAIL models, FAIL unloading, FAIL items,"
                + " FAIL recipes, FAIL packets, FAIL placeholders, FAIL economy, WARN plugins,"
                + " WARN plugins");
    assertThat(lines.toString())
        .contains("StackMob can block", "mcMMO rewards", "/save-on")
        .doesNotContain("WorldGuard can", "planted");
    assertThat(server.log().warnings())
        .anyMatch(line -> line.matches(".*`packets` failed.*planted in the encoder"))
        .anyMatch(line -> line.contains("spawning in rampart_arenas. Let Rampart spawn entities"));
    assertNothingIsLeft();
    ada.awaitLine(".*Take a short trip.*");

    // Another plugin takes an item as it comes back.
    setOut(ada);
    server.tickUntil(2 * TRIP_TICKS, () -> ada.count(Material.DIAMOND) > 0);
    ada.inventory().setItem(0, new ItemStack(Material.DIAMOND, 6));
    assertThat(verdicts(awaitEnd())).hasSize(19).endsWith("FAIL board", "FAIL trip");

    // Or it empties the inventory a second later.
    areMobsBlocked.set(false);
    setOut(ada);
    server.tickUntil(2 * TRIP_TICKS, () -> ada.count(Material.DIAMOND) > 0);
    server.tick(20);
    ada.inventory().clear();
    lines = awaitEnd();
    assertThat(verdicts(lines)).endsWith("PASS board", "FAIL trip");
    assertThat(lines.getLast()).contains("emptied");

    ada.give(new ItemStack(Material.DIAMOND, 7));
    setOut(ada);
    server.crash();
    ada.join();
    assertIsWhole(ada);
  }

  private void passFromTheConsole(Network network) throws IOException {
    Set<Class<?>> packetKinds = ConcurrentHashMap.newKeySet();
    network.onEncoding(packet -> packetKinds.add(packet.getClass()));
    FakeModels models = new FakeModels(MODEL::equals);
    install("FreeMinecraftModels", FakeModels.class, models);
    install("PlaceholderAPI", FakePlaceholders.class, new FakePlaceholders());
    server.neighbours().addEconomy((player, amount) -> PAID);
    server.tick();
    assertThat(server.log().lines()).anyMatch(line -> line.contains("Run /rampart doctor"));
    assertThat(server.console("rampart doctor trip").toString()).containsIgnoringCase("player");
    assertThat(server.console("rampart doctor now").toString()).contains("/rampart doctor trip");

    runUntil("capacity");
    assertThat(server.console("rampart doctor").toString()).contains("at work already");
    assertThat(server.bukkit().isPaused()).isFalse();
    server.tickUntil(20, () -> models.standing().size() == 1);
    List<String> lines = awaitEnd();

    assertThat(verdicts(lines)).isEqualTo(CHECKS.stream().map(it -> "PASS " + it).toList());
    assertThat(String.join("\n", lines))
        .contains("Rampart: ", "Server: ", "Java: " + System.getProperty("java.vendor"), "Vault")
        .contains("filled in", "has an economy, Coins", "has 1 of the", "32 kills")
        .containsPattern("About \\d+ small games fit")
        .doesNotContain(server.dataFolder().toString(), "doctor.");
    assertThat(packetKinds).as("every wrapper of the stand-in").hasSize(12);
    assertThat(server.log().lines()).anyMatch(line -> line.startsWith("[4/16] PASS plot"));
    assertThat(server.log().warnings()).isEmpty();
    assertThat(server.chunkLoads().blockingCount(Board.WORLD)).isZero();
    assertThat(server.bukkit().isPaused()).isTrue();
    assertThat(models.standing()).isEmpty();
    assertNothingIsLeft();
  }

  private void breakEverything() {
    settle(60, 1_000_000);
    server.write("config.yml", "defence: {figures: entities}");
    misspellAnItem();
    server.log().expectError("planted in a model");
    server.log().expectError("planted in the economy");
    server.installPacketEvents().onEncoding(packet -> plant("the encoder"));
    // It is asked once whether it has the model, and once to spawn it.
    AtomicInteger askCount = new AtomicInteger();
    install(
        "FreeMinecraftModels",
        FakeModels.class,
        new FakeModels(
            id -> id.equals(MODEL) && askCount.incrementAndGet() <= 2 && spawns(askCount)));
    install("PlaceholderAPI", FakePlaceholders.class, new FakePlaceholders());
    server.neighbours().addEconomy(new BrokenEconomy());
    List.of("StackMob", "mcMMO", "WorldGuard")
        .forEach(name -> server.neighbours().add(name, plugin -> {}));
    server.neighbours().cancel(CreatureSpawnEvent.class, event -> areMobsBlocked.get());
    server.tick();
    // It starts afresh, without our expansion.
    Plugin placeholders = server.bukkit().getPluginManager().getPlugin("PlaceholderAPI");
    var services = server.bukkit().getServicesManager();
    services.unregisterAll(placeholders);
    services.register(
        FakePlaceholders.class, new FakePlaceholders(), placeholders, ServicePriority.Normal);
    server.bukkit().getWorld(Board.WORLD).setAutoSave(false);
    server.bukkit().removeRecipe(oneOfOurRecipes());
  }

  private static boolean spawns(AtomicInteger askCount) {
    return askCount.get() == 1 || plant("a model");
  }

  private static boolean plant(String where) {
    throw new IllegalStateException("planted in " + where);
  }

  private Actor joinAda() {
    return server.join("Ada").op().give(new ItemStack(Material.DIAMOND, 7));
  }

  private void setOut(Actor ada) {
    int before = ada.screen().messages().size();
    ada.run("/rampart doctor trip");
    server.await(
        () ->
            ada.screen().messages().stream()
                .skip(before)
                .anyMatch(line -> line.startsWith("You should see")));
    assertThat(Board.isInArena(ada)).isTrue();
    assertThat(ada.count(Material.DIAMOND)).isZero();
  }

  private List<String> comeBack() throws IOException {
    server.tick(TRIP_TICKS + 100);
    return awaitEnd();
  }

  private void assertIsWhole(Actor ada) {
    Board.awaitHome(server, ada);
    assertThat(ada.contents())
        .filteredOn(it -> it != null)
        .containsExactly(new ItemStack(Material.DIAMOND, 7));
    assertNothingIsLeft();
  }

  private NamespacedKey oneOfOurRecipes() {
    var recipes = server.bukkit().recipeIterator();
    while (true) {
      if (recipes.next() instanceof Keyed it && it.getKey().getNamespace().equals("rampart")) {
        return it.getKey();
      }
    }
  }

  private static final class BrokenEconomy implements Economy {
    @Override
    public EconomyResponse depositPlayer(OfflinePlayer player, double amount) {
      return PAID;
    }

    @Override
    public boolean isEnabled() {
      return plant("the economy");
    }
  }
}
