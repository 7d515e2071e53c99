package dev.rampart.scenarios.loading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.Folders;
import dev.rampart.driver.Items;
import dev.rampart.scenarios.Scenario;
import dev.rampart.scenarios.defence.Board;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A start that finds broken files runs on the last ones that were valid, and says so. */
class LastValidFilesTest extends Scenario {
  private static final String TYPO = "defence: {games_max: 1OO}";
  private static final String STATE = "running on the last files that were valid";
  private static final String WAVE = "wave=1:entityType=ZOMBIE";

  @Test
  void aCrashAndATypoStillGiveAPlayerTheirThingsBack() {
    Board.writeYard(server, 100, WAVE);
    Actor ada = server.join("Ada").give(new ItemStack(Material.DIAMOND, 7));
    List<ItemStack> own = ada.contents();
    Board.join(server, ada, "yard");
    ada.player().saveData();

    server.write("config.yml", TYPO);
    server.log().expectError(STATE);
    server.crash();
    ada.join();
    server.tickUntil(100, () -> ada.contents().equals(own));

    assertThat(ada.player().getAllowFlight()).isFalse();
    assertThat(Board.isInArena(ada)).isFalse();
    assertThat(ada.screen().messages()).noneMatch(line -> line.contains("config.yml"));
  }

  @Test
  void aFilledFoundryBreaksOnceUnderATypo() {
    Actor ada = new Actor(server, "Ada").permit("rampart.gear.bypass", true);
    ada.join();
    Block spot = server.block(2, 64, 2);
    server.console("rampart give Ada foundry");
    ada.place(spot);
    ada.give(new ItemStack(Material.COAL, 3)).rightClick(spot, BlockFace.UP);
    ada.menu().shiftClick(ada.menu().slotOf(0));

    restartWith("config.yml", TYPO);
    ada.join();
    assertThat(ada.dig(server.block(2, 64, 2))).isTrue();
    server.tick();
    server.write("config.yml", "");
    reload();
    ada.dig(server.set(2, 64, 2, "dirt"));
    server.tick();

    assertThat(server.drops().stream().map(it -> it.getAmount() + " " + Items.name(it)))
        .containsExactlyInAnyOrder("1 Foundry", "3 coal", "1 dirt");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "config.yml | defence: {games_max: 1OO} | defence.games_max",
        "content/towers.yml | towers: {basic: {cost: lots}} | cost: expected a whole number",
        "lang/en/mine.yml | td: {not_playing: [ | line",
      })
  void theAdminsOwnValuesStayInForceAndOperatorsAreTold(String file, String broken, String place) {
    server.write("config.yml", "defence: {games_max: 1}");
    server.write("content/towers.yml", "towers: {basic: {cost: 12}}");
    server.write("lang/en/mine.yml", "td: {not_playing: Not now}");
    Board.writeYard(server, 100, WAVE);
    server.tick();
    restartWith(file, broken);
    // The broken files must not have become the copy.
    server.restart();

    Board board = Board.join(server, server.join("Ada"), "yard");
    board.use(Board.BASIC, 3, 1);
    assertThat(board.gold()).isEqualTo(88);
    Actor bo = server.join("Bo");
    assertThat(bo.run("/td quit")).containsExactly("Not now");
    assertThat(bo.run("/td join yard").getFirst()).startsWith("All arenas are in use.");
    for (String told : List.of(greeting(), status(), server.log().errors().getLast())) {
      assertThat(told).contains(STATE, file + ": ", place, "/rampart reload");
    }
  }

  @Test
  void aReloadEndsItOnlyOnceTheFilesAreMendedAndRenewsTheCopy() {
    server.tick();
    restartWith("config.yml", TYPO);
    assertThat(server.dataFolder().resolve("config.yml")).hasContent(TYPO);

    server.write("config.yml", "defence: {team_size: 9}");
    assertThat(reload()).startsWith("Nothing has changed");
    assertThat(status()).contains(STATE, "team_size").doesNotContain("games_max");

    server.write("config.yml", "");
    server.write("lang/en/mine.yml", "td: {not_playing: Not now}");
    assertThat(reload()).startsWith("Reloaded.").doesNotContain("restart");
    assertThat(status() + greeting()).doesNotContain(STATE, "config.yml");

    restartWith("config.yml", TYPO);
    assertThat(server.join("Bo").run("/td quit")).containsExactly("Not now");
  }

  @Test
  void aBrokenLevelIsPlayedAsItWasAndHoldsUpNothingElse() {
    Board.writeYard(server, 123, WAVE);
    server.tick();
    server.write("levels/yard.json", "{\"grid\": [");
    server.write("levels/new.json", "{");
    server.write("lang/en/mine.yml", "td: {not_playing: Not now}");
    server.log().expectError("Its last valid version is used until it is mended: levels/yard.json");
    server.log().expectError("Left out until it is mended: levels/new.json");
    server.restart();

    assertThat(Board.join(server, server.join("Ada"), "yard").gold()).isEqualTo(123);
    assertThat(server.join("Bo").run("/td quit")).containsExactly("Not now");
    assertThat(greeting()).contains("levels/yard.json", "levels/new.json").doesNotContain(STATE);
  }

  @Test
  void anOperatorReadsItInTheirLanguage() {
    server.tick();
    restartWith("config.yml", TYPO);
    Actor chef = admin().speak(Locale.FRANCE);
    chef.join();

    assertThat(chef.screen().messages()).anyMatch(it -> it.contains("derniers fichiers valides"));
  }

  /** The first release kept no copy, so its folder is one without that file. */
  @Test
  void withoutACopyThatCanBeUsedRampartStandsGuardAndSaysWhy() {
    server.tick();
    server.stop();
    server.write("config.yml", TYPO);
    server.write("last-valid-files.json", "{\"version\": 1, \"files\": {\"config.y");
    server.log().expectError("Rampart cannot start");
    assertThat(status()).contains("last-valid-files.json is damaged", "defence.games_max");

    server.stop();
    Folders.delete(server.dataFolder().resolve("last-valid-files.json"));
    assertThat(status()).contains("no copy of earlier valid files", "defence.games_max");
  }

  private void restartWith(String file, String text) {
    server.write(file, text);
    server.log().expectError(STATE);
    server.restart();
  }

  private Actor admin() {
    return new Actor(server, "Admin")
        .permit("rampart.rampart.status", true)
        .permit("rampart.rampart.reload", true);
  }

  private String greeting() {
    Actor admin = admin();
    admin.join();
    admin.quit();
    return String.join("\n", admin.screen().messages());
  }

  private String reload() {
    Actor admin = admin();
    admin.join();
    admin.run("/rampart reload");
    List<String> ends = new ArrayList<>();
    server.await(
        () ->
            admin.screen().messages().stream()
                .filter(line -> line.matches("(Reloaded|Nothing has).*"))
                .anyMatch(ends::add));
    admin.quit();
    return ends.getFirst();
  }

  private String status() {
    return String.join("\n", server.console("rampart status"));
  }
}
