package dev.rampart.scenarios.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.Folders;
import dev.rampart.driver.LookUps;
import dev.rampart.driver.TestServer;
import dev.rampart.scenarios.defence.Board;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.logging.Logger;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.entity.EntityType;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Pausing a game, and coming back to one. */
class ResumeTest extends CampaignScenario {
  /** Each walks the yard in about 11 seconds, and no tower kills it. */
  private static final String TWO_LEAKS = "wave=1:entityType=ZOMBIE:amount=2:health=999:speed=3";

  private static final String NONE = "No game is waiting";

  private Actor ada;

  @BeforeEach
  void writeYard() {
    server.write("content/difficulties.yml", "hard: {factors: {castle_health: 2}}");
    String yard = Board.yard(100, TWO_LEAKS);
    server.write("levels/yard.json", yard.replace("\"name\"", rewards() + "\"name\""));
  }

  @Test
  void aPauseStopsTheGameAndRefusesEveryChange() {
    Board board = start("yard");
    ada.select(Board.GUIDE).swing();
    server.tick(10);
    Location before = zombie(board);

    server.tick(300);

    assertThat(zombie(board)).isEqualTo(before);
    assertThat(ada.screen().bossBarNames()).singleElement().asString().startsWith("Paused");
    for (int tool : new int[] {Board.BASIC, Board.UPGRADE, Board.SELL}) {
      assertThat(board.use(tool, 3, 1)).singleElement().asString().contains("is paused");
    }
    assertThat(board.gold()).isEqualTo(90);
    assertThat(ada.run("/td pause")).containsExactly("The game goes on.");
    assertThat(ada.screen().bossBarNames()).isEmpty();
    board.awaitHome();
    assertThat(rewardCount()).isEqualTo(1);
  }

  @Test
  void aLongPauseOnPacketsGivesBackTheArenaAndKeepsTheGame() {
    server.write("config.yml", "defence: {pause_minutes_max: 1}");
    server.installPacketEvents();
    Board board = start("yard");
    server.tick(30);
    ada.run("/td pause");

    server.tick(1190);
    assertThat(board.line("Castle: ")).isEqualTo("3 / 3");
    board.awaitHome();

    assertThat(chat()).contains("The pause has lasted 1 min", "go back to your game");
    resume().awaitHome();
    assertThat(rewardCount()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"disconnection", "restart", "crash"})
  void aGameComesBackWithItsMistakesAndPaysOnce(String cause) {
    Board board = start("yard:hard");
    board.use(Board.BARRICADE, 9, 0);
    board.use(Board.UPGRADE, 3, 1);
    server.tickUntil(400, () -> board.line("Castle: ").startsWith("5"));
    final int gold = board.gold();
    final Material plinth = board.floor(9, 0).getType();
    switch (cause) {
      case "disconnection" -> ada.quit();
      case "restart" -> server.restart();
      default -> crashOnceSaved(220);
    }

    ada.screen().clear();
    ada.join();
    ada.awaitLine("Your game of Yard \\(Hard\\) is waiting");
    Board again = resume();

    assertThat(again.line("Castle: ")).isEqualTo("5 / 6");
    assertThat(again.gold()).isEqualTo(gold);
    assertThat(again.line("Enemies left: ")).isEqualTo("1");
    assertThat(again.labels()).contains("Damage: 2");
    assertThat(again.floor(9, 0).getType()).isEqualTo(plinth);
    assertThat(chat()).doesNotContain("has changed");
    again.awaitHome();
    assertThat(rewardCount()).isEqualTo(1);
    assertThat(ada.count(Material.APPLE)).isEqualTo(1);
    server.await(() -> !placeholder("td_top_yard:hard_1_name").isEmpty());
    assertThat(placeholder("td_top_yard:hard_2_name")).isEmpty();
    assertRefused(NONE);
  }

  @Test
  void leavingJustBeforeLeakingGainsNoTime() {
    Board board = start("yard");
    server.tick(200);
    final double x = zombie(board).getX();
    ada.quit();
    ada.join();

    Board again = resume();
    server.tick(40);

    assertThat(ada.screen().bossBarNames()).containsExactly("Get ready: 1");
    assertThat(zombie(again).getX()).isBetween(x, x + 0.5);
    again.use(Board.BARRICADE, 1, 0);
    server.tick(3);
    assertThat(zombie(again).getX()).as("acting ends the countdown").isGreaterThan(x + 0.5);
  }

  @Test
  void quittingGivesTheGameUpAndSoDoesPlayingAnother() {
    start("yard").quit();
    assertRefused(NONE);

    Board.join(server, ada, "yard").use(Board.BASIC, 3, 1);
    ada.player().teleport(server.world().getSpawnLocation());
    Board other = Board.join(server, ada, "north/gate");
    ada.awaitLine("Your first move here gives up your saved game of Yard");
    other.quit();
    assertThat(resume().gold()).isEqualTo(90);

    ada.quit();
    ada.join();
    assertThat(ada.screen().messages()).noneMatch(it -> it.contains("replaces"));
    ada.screen().clear();
    enter(ada, "north/gate");
    ada.awaitLine("Your first move here gives up your saved game of Yard");
    finish(ada);
    assertThat(ada.screen().messages())
        .filteredOn(it -> it.contains("replaces"))
        .singleElement()
        .asString()
        .startsWith("This game replaces your saved game of Yard");
    assertRefused(NONE);
  }

  @Test
  void askingTwiceOpensOneGame() {
    start("yard");
    ada.quit();
    ada.join();

    ada.run("/td resume");
    assertThat(ada.run("/td resume")).containsExactly("Your game is being loaded...");
    server.await(() -> Board.isPlaying(server, ada));

    assertThat(ada.run("/td resume")).singleElement().asString().contains("in a game already");
    assertThat(server.console("td list")).contains("Games under way: 1");
  }

  @Test
  void suddenDeathPaysOnceHoweverOftenItIsResumed() {
    server.write(
        "levels/endless.json",
        """
        {%s"grid": ["S......C"], "waves": ["wave=1:entityType=ZOMBIE:amount=1:speed=20"],
         "sudden_death_waves": ["wave=1:entityType=ZOMBIE:amount=1:speed=0:health=9999"]}
        """
            .formatted(rewards()));
    ada = server.join("Ada");
    enter(ada, "endless");
    ada.run("/td start");
    server.tick(60);
    ada.run("/td start");
    for (int round = 0; round < 2; round++) {
      ada.quit();
      ada.join();
      resume();
    }

    new Board(server, ada).quit();

    assertThat(rewardCount()).isEqualTo(1);
  }

  @Test
  void anotherServerCannotTakeGamesThatWereNotLetGo() throws IOException {
    start("yard");
    awaitStore();
    try (TestServer second = new TestServer()) {
      for (String file : List.of("rampart.db", "rampart.db-wal", "levels/yard.json")) {
        byte[] bytes = Files.readAllBytes(server.dataFolder().resolve(file));
        Folders.write(second.dataFolder().resolve(file), bytes);
      }
      server.stop();
      Actor there = second.join("Ada");
      there.run("/td resume");
      there.awaitLine("Your game is still open on another server");
    }
    Logger.getLogger("").addHandler(server.log());
  }

  @Test
  void aChangedLevelPlaysOnAsItBeganAndRemovedOnesWait() throws IOException {
    start("yard");
    server.stop();
    Files.delete(server.dataFolder().resolve("levels/yard.json"));
    ada.join();
    assertRefused("this server has no level yard");

    server.stop();
    server.write("levels/yard.json", MAP);
    server.write("content/towers.yml", "towers: {basic: {cost: 7}}");
    ada.join();
    Board again = resume();
    again.use(Board.BASIC, 10, 4);

    assertThat(again.gold()).isEqualTo(80);
    assertThat(chat()).contains("This level has changed since");
  }

  @Test
  void aLessonGoesOnFromItsStep() {
    server.write(
        "campaigns/school/campaign.json",
        """
        {"levels": [{"map": "a.json", "tutorial": [{"text": "Build.", "until": "build"},
          {"text": "Sell.", "until": "sell"},
          {"text": "Wall.", "until": "build", "tower": "barricade"}]}]}
        """);
    server.write("campaigns/school/a.json", MAP);
    ada = server.join("Ada");
    Board board = Board.join(server, ada, "school/a");
    board.use(Board.BASIC, 3, 1);
    board.use(Board.SELL, 3, 1);
    ada.quit();
    ada.screen().clear();
    ada.join();

    resume();

    assertThat(chat()).contains("Step 3 of 3: Wall.");
    assertThat(ada.run("/td start")).containsExactly("Finish the tutorial's step first.");
  }

  private static String rewards() {
    return "\"rewards\": [\"rampart give {player} void_ingot\"], \"repeat_rewards\": true, ";
  }

  /** One tower, and the wave under way. */
  private Board start(String level) {
    ada = server.join("Ada").give(new ItemStack(Material.APPLE));
    Board board = Board.join(server, ada, level);
    board.use(Board.BASIC, 3, 1);
    board.use(Board.NEXT_WAVE);
    return board;
  }

  private Board resume() {
    ada.run("/td resume");
    server.await(() -> Board.isPlaying(server, ada));
    return new Board(server, ada);
  }

  /** The store's thread keeps its own pace, which a scenario's ticks outrun. */
  private void crashOnceSaved(int ticksAtLeast) {
    ada.run("/td pause");
    Path file = server.dataFolder().resolve("running-games.json");
    server.await(() -> savedTicks(file) >= ticksAtLeast);
    awaitStore();
    server.crash();
  }

  private void awaitStore() {
    ada.run("/td watch north/gate");
    ada.awaitLine("Nobody holds place 1");
  }

  private static int savedTicks(Path file) {
    try {
      return Integer.parseInt(Files.readString(file).replaceAll(".*:(\\d+)}}", "$1"));
    } catch (IOException missing) {
      return 0;
    }
  }

  private void assertRefused(String words) {
    ada.screen().clear();
    ada.run("/td resume");
    ada.awaitLine(".*" + words);
  }

  private static Location zombie(Board board) {
    return board.all(EntityType.ZOMBIE).stream()
        .map(it -> it.getLocation())
        .reduce((one, other) -> one.getX() > other.getX() ? one : other)
        .orElseThrow();
  }

  private int rewardCount() {
    server.awaitRewards();
    return ada.count(item -> item.getType() != Material.APPLE);
  }

  private String placeholder(String key) {
    return new LookUps(server).placeholder(ada, key);
  }

  private String chat() {
    return String.join("\n", ada.screen().messages());
  }
}
