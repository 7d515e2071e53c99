package dev.rampart.scenarios.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.LookUps;
import dev.rampart.driver.Screen;
import dev.rampart.scenarios.defence.Board;
import java.util.List;
import java.util.stream.IntStream;
import org.bukkit.entity.EntityType;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a player might try, to win, rank or earn without defending. */
class TricksTest extends CampaignScenario {
  private static final int ICE = 16;
  private static final String IDLE = "You built nothing in this game";

  /** Each win of these levels pays one item. */
  @BeforeEach
  void writeLevels() {
    writeLevel("short", MAP, "\"victory\": \"defend\", \"victory_value\": 200");
    writeLevel(
        "gates",
        """
        {"grid": [".......", "...#...", "...#...", "...#...", "S..#..C",
                  "...#...", "...#...", "...#...", "......."],
         "castle_health": 1, "waves": ["wave=1:entityType=ZOMBIE:amount=1:speed=1"]}
        """,
        "\"victory\": \"defend\", \"victory_value\": 1500");
    writeLevel(
        "endless",
        """
        {"grid": ["S......C", "........"], "waves": ["wave=1:entityType=ZOMBIE:amount=1:speed=20"],
         "sudden_death_waves": ["wave=1:entityType=ZOMBIE:amount=1:speed=0:health=9999"]}
        """,
        "\"victory\": \"clear_waves\"");
  }

  @Test
  void switchingTwoGatesEnragesTheEnemyAndLosesTheLevel() {
    Actor ada = server.join("Ada");
    Board board = Board.join(server, ada, "gates/a");
    board.use(Board.GUIDE);
    assertThat(Screen.plain(ada.screen().books.getFirst().pages()))
        .anyMatch(page -> page.contains("turn back 4 times is enraged"));
    board.use(Board.BARRICADE, 3, 8);
    board.use(Board.NEXT_WAVE);

    for (int turn = 0; turn < 4; turn++) {
      server.tick(turn == 0 ? 290 : 350);
      assertThat(board.all(EntityType.ZOMBIE).getFirst().customName()).isNull();
      board.use(Board.SELL, 3, turn % 2 == 0 ? 8 : 0);
      board.use(Board.BARRICADE, 3, turn % 2 == 0 ? 0 : 8);
    }

    assertThat(Screen.plain(board.all(EntityType.ZOMBIE).getFirst().customName()))
        .isEqualTo("Enraged");
    board.awaitHome();
    assertThat(String.join("\n", ada.screen().messages()))
        .containsSubsequence(
            "The clock stands still", "once more", "Enemies are enraged", "The castle has fallen");
    assertThat(rewardCount(ada)).isZero();
  }

  @Test
  void iceBoxesSlowByEightyPercentAtMost() {
    server.write("content/towers.yml", "towers: {ice: {bonus: 60}}");
    Board.writeYard(server, 100, "wave=1:entityType=ZOMBIE:amount=1:health=9999");
    Board board = Board.join(server, server.join("Ada"), "yard");
    board.use(ICE, 4, 0);
    board.use(ICE, 5, 0);
    board.use(Board.BASIC, 5, 1);
    assertThat(board.labels()).contains("[Ice] 80% slow on attack");

    board.use(Board.NEXT_WAVE);

    server.tickUntil(1700, () -> Board.isHome(board.actor));
  }

  @Test
  void callingAWaveAndQuittingRanksBelowFightingIt() {
    Board.writeYard(server, 100, "wave=1:entityType=ZOMBIE:amount=9:health=99:speed=9");
    Board quitter = Board.join(server, server.join("Quitter"), "yard");
    quitter.use(Board.NEXT_WAVE);
    quitter.quit();
    Board fighter = Board.join(server, server.join("Fighter"), "yard");
    fighter.defend();
    fighter.awaitHome();

    assertThat(top(fighter.actor, "yard", "Fighter")).containsExactly("Fighter", "Quitter");
    fighter.actor.run("/td top yard");
    server.await(() -> fighter.actor.menu().isOpen());
    assertThat(lore(fighter.actor, "2. Quitter")).contains("Last wave beaten: 0");
  }

  @Test
  void anIdleGuestEarnsNothingAndIsToldWhy() {
    Actor ada = server.join("Ada");
    Actor bo = server.join("Bo");
    enter(ada, "short/a");
    invite(ada, bo);
    assertThat(bo.screen().messages()).anyMatch(line -> line.startsWith("Build or upgrade"));
    win(ada);

    assertThat(List.of(rewardCount(ada), rewardCount(bo))).containsExactly(1, 0);
    assertThat(top(ada, "short/a", "Ada")).containsExactly("Ada");
    assertThat(bo.screen().messages()).anyMatch(line -> line.startsWith(IDLE));
    assertThat(new LookUps(server).placeholder(bo, "td_levels_finished")).isEqualTo("0");
  }

  @Test
  void norDoesAHostWhoLeavesEverythingToAGuest() {
    Actor ada = server.join("Ada");
    Actor bo = server.join("Bo");
    enter(ada, "short/a");
    invite(ada, bo).use(Board.BASIC, 3, 1);
    win(bo);

    assertThat(List.of(rewardCount(ada), rewardCount(bo))).containsExactly(0, 1);
    assertThat(top(ada, "short/a", "Bo")).containsExactly("Bo");
    assertThat(ada.screen().messages()).anyMatch(line -> line.startsWith(IDLE));
  }

  @Test
  void aPlayerHasOnePlaceWhoeverTheyBring() {
    Actor ada = server.join("Ada");
    for (String name : List.of("Bo", "Cy")) {
      enter(ada, "short/a");
      invite(ada, server.join(name)).use(Board.BASIC, 3, 1);
      win(ada);
    }
    Actor di = server.join("Di");
    enter(di, "short/a");
    win(di);

    server.await(() -> top(ada, "short/a", "Ada, Bo").contains("Di"));
    assertThat(top(ada, "short/a", "Ada, Bo")).containsExactly("Ada, Bo", "Di");
  }

  @Test
  void thoseWhoDropInOrOutHaveNoShareInThePlace() {
    Actor ada = server.join("Ada");
    enter(ada, "short/a");
    Board early = invite(ada, server.join("Early"));
    early.use(Board.BASIC, 3, 1);
    ada.run("/td start");
    early.actor.run("/td quit");
    server.tick(110);
    invite(ada, server.join("Late")).use(Board.BASIC, 4, 1);
    Board.awaitHome(server, ada);

    assertThat(top(ada, "short/a", "Ada")).containsExactly("Ada");
  }

  @Test
  void leavingSuddenDeathAgainAndAgainPaysOnce() {
    Actor ada = server.join("Ada");
    Actor bo = server.join("Bo");
    enter(ada, "endless/a");
    Board guest = invite(ada, bo);
    guest.use(Board.BASIC, 3, 1);
    ada.run("/td start");
    server.tick(400);
    ada.run("/td start");
    guest.quit();
    assertThat(rewardCount(bo)).isEqualTo(1);

    invite(ada, bo).quit();

    assertThat(bo.screen().messages()).noneMatch(line -> line.contains("does not count"));
    assertThat(rewardCount(bo)).isEqualTo(1);
  }

  private void writeLevel(String campaign, String map, String goal) {
    server.write("campaigns/" + campaign + "/a.json", map);
    server.write(
        "campaigns/" + campaign + "/campaign.json",
        """
        {"levels": [{"map": "a.json", "rewards": ["/rampart give {player} void_ingot"],
                     "repeat_rewards": true, %s}]}
        """
            .formatted(goal));
  }

  private Board invite(Actor host, Actor guest) {
    host.run("/td invite " + guest.player().getName());
    guest.run("/td accept " + host.player().getName());
    return new Board(server, guest);
  }

  private void win(Actor actor) {
    actor.run("/td start");
    Board.awaitHome(server, actor);
  }

  /** The names on a level's board, once these are at its top. */
  private List<String> top(Actor reader, String level, String first) {
    LookUps lookUps = new LookUps(server);
    String key = "td_top_" + level + "_%d_name";
    server.await(() -> first.equals(lookUps.placeholder(reader, key.formatted(1))));
    return IntStream.rangeClosed(1, 10)
        .mapToObj(rank -> lookUps.placeholder(reader, key.formatted(rank)))
        .filter(names -> !names.isEmpty())
        .toList();
  }

  private int rewardCount(Actor actor) {
    Board.awaitHome(server, actor);
    server.awaitRewards();
    return actor.count(item -> true);
  }
}
