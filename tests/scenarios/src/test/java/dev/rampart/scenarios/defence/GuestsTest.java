package dev.rampart.scenarios.defence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.LookUps;
import dev.rampart.scenarios.Scenario;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a guest may do, must do, and comes back to. Each starts with half of the 100 gold. */
class GuestsTest extends Scenario {
  private Board host;
  private Board guest;
  private Actor ada;
  private Actor bo;

  @BeforeEach
  void start() {
    server.write(
        "config.yml",
        "{defence: {seconds_after_game: 0}, modules: {jobs: {enabled: false}},"
            + " equipment: {introduction: false}}");
    Board.writeYard(
        server,
        100,
        "wave=1:entityType=ZOMBIE:amount=2:health=1:bounty=20:speed=4",
        "wave=2:entityType=ZOMBIE:amount=1:health=1:speed=4");
    ada = server.join("Ada");
    bo = server.join("Bo");
    host = Board.join(server, ada, "yard");
    invite();
  }

  @Test
  void aGuestChangesOnlyTheirOwnTowersUnlessTheHostAllowsMore() {
    host.use(Board.BASIC, 3, 1);
    guest.use(Board.BASIC, 4, 1);
    guest.use(Board.BASIC, 5, 1);
    host.use(Board.UPGRADE, 5, 1);

    assertSays(guest.use(Board.SELL, 3, 1), "That tower is not yours. Ada can");
    assertSays(bo.run("/td target nearest"), "That tower is not yours.");
    assertSays(guest.use(Board.SELL, 5, 1), "A teammate has paid for that tower too.");
    assertSays(bo.run("/td target nearest"), "This tower now shoots");
    assertThat(guest.use(Board.SELL, 4, 1)).isEmpty();
    assertSays(bo.run("/td allow Bo"), "Only the host");
    assertSays(ada.run("/td allow bo"), "Bo may now spend all");
    assertThat(guest.use(Board.SELL, 3, 1)).isEmpty();
    ada.run("/td deny Bo");
    assertSays(guest.use(Board.SELL, 5, 1), "A teammate has paid");
  }

  @Test
  void aGuestSpendsTheirShareOfTheGoldAndOfWhatComesIn() {
    for (int column = 2; column < 7; column++) {
      assertThat(guest.use(Board.BASIC, column, 1)).isEmpty();
    }
    assertSays(guest.use(Board.BARRICADE, 9, 0), "That is more than your share of the gold");
    rejoin();
    assertSays(guest.use(Board.BARRICADE, 9, 0), "That is more than your share of the gold");

    ada.run("/td start");
    server.tickUntil(400, () -> host.gold() == 90);

    assertThat(guest.use(Board.UPGRADE, 2, 1)).singleElement().asString().contains("have 20 left");
    ada.run("/td allow Bo");
    guest.use(Board.UPGRADE, 2, 1);
    assertThat(host.gold()).isEqualTo(50);
  }

  @Test
  void aGuestBringsInFriendsOnlyIfTheHostAllowsIt() {
    Actor cy = server.join("Cy");

    assertSays(bo.run("/td invite Cy"), "Only the host");
    assertSays(cy.run("/td accept Bo"), "Bo has not invited you.");
    ada.run("/td allow Bo");
    assertSays(bo.run("/td invite Cy"), "You invited Cy.");
  }

  @Test
  void oneBarricadeOrRefundedTowersAreNoPart() {
    guest.use(Board.BARRICADE, 9, 0);
    guest.use(Board.BASIC, 9, 1);
    assertThat(bo.screen().bossBarNames()).isEmpty();
    guest.use(Board.SELL, 9, 1);
    assertThat(bo.screen().bossBarNames())
        .containsExactly("Your part: 3 of 10 gold spent on towers");

    win();

    assertThat(bo.screen().messages()).anyMatch(line -> line.contains("you spent 3 gold"));
    assertThat(bo.screen().bossBarNames()).isEmpty();
    assertThat(winners()).isEqualTo("Ada");
    assertThat(new LookUps(server).placeholder(bo, "td_levels_finished")).isEqualTo("0");
  }

  @Test
  void aGuestsPartGrowsWithWhatTheTeamSpends() {
    guest.use(Board.BASIC, 4, 1);
    server.console("td cheat Ada");
    for (int column = 1; column < 4; column++) {
      host.use(Board.BASIC, column, 0);
      host.use(Board.UPGRADE, column, 0);
    }

    assertThat(bo.screen().bossBarNames())
        .containsExactly("Your part: 10 of 16 gold spent on towers");
  }

  @Test
  void aHostWhoOnlyCallsTheWavesForTheirGuestHasNoPart() {
    ada.run("/td allow Bo");
    for (int column = 3; column < 5; column++) {
      guest.use(Board.BASIC, column, 1);
      guest.use(Board.UPGRADE, column, 1);
    }
    assertThat(ada.screen().bossBarNames())
        .containsExactly("Your part: 0 of 10 gold spent on towers");

    ada.run("/td speed 3");
    ada.run("/td start");
    host.awaitHome();
    guest.awaitHome();

    assertThat(ada.screen().messages()).anyMatch(line -> line.contains("you spent 0 gold"));
    assertThat(winners()).isEqualTo("Bo");
    assertThat(new LookUps(server).placeholder(ada, "td_levels_finished")).isEqualTo("0");
  }

  @Test
  void aTeamComesBackAfterRestartsWithEachPlayersPart() {
    guest.use(Board.BASIC, 4, 1);
    host.use(Board.BASIC, 7, 1);
    server.restart();
    ada.join();
    ada.run("/td resume");
    server.await(() -> Board.isPlaying(server, ada));
    host = new Board(server, ada);

    rejoin();

    assertSays(guest.use(Board.SELL, 7, 1), "That tower is not yours.");
    assertSays(ada.run("/td pause"), "Only a game that you play alone");
    win();
    assertThat(winners()).isEqualTo("Ada, Bo");
  }

  @Test
  void aRemovedGuestStaysOutUntilTheHostInvitesThem() {
    assertSays(bo.run("/td kick Ada"), "Only the host");
    assertSays(ada.run("/td kick Ada"), "Ada is not a guest");
    ada.run("/td kick Bo");
    guest.awaitHome();

    assertThat(bo.screen().messages()).contains("The host has removed you from the game.");
    assertSays(bo.run("/td accept Ada"), "You were removed");
    assertSays(bo.run("/td spectate Ada"), "You were removed");
    bo.run("/td resume");
    bo.awaitLine("No game is waiting");

    ada.run("/td pause");
    invite();
    assertThat(ada.screen().bossBarNames()).as("a guest ends a pause").isEmpty();
    bo.quit();
    assertSays(ada.run("/td kick Bo"), "You removed Bo");
    bo.join();
    assertSays(bo.run("/td accept Ada"), "You were removed");
  }

  @Test
  void aHostWhoDropsOutIsHostAgainButNotOneWhoQuit() {
    host.use(Board.BASIC, 3, 1);
    ada.quit();
    assertThat(bo.screen().messages()).contains("Bo is now the host.");
    assertSays(bo.run("/td kick Ada"), "Ada is not a guest");
    ada.join();
    ada.run("/td resume");
    host = new Board(server, ada);
    assertSays(guest.use(Board.SELL, 3, 1), "That tower is not yours.");

    host.quit();
    bo.run("/td invite Ada");
    ada.run("/td accept Bo");
    new Board(server, ada);

    assertSays(ada.run("/td kick Bo"), "Only the host");
  }

  private void invite() {
    ada.run("/td invite Bo");
    bo.run("/td accept Ada");
    guest = new Board(server, bo);
  }

  private void rejoin() {
    if (bo.player().isOnline()) {
      bo.quit();
    }
    bo.screen().clear();
    bo.join();
    bo.awaitLine("Your team is still playing Yard");
    bo.run("/td resume");
    guest = new Board(server, bo);
  }

  private void win() {
    host.use(Board.BASIC, 3, 3);
    host.use(Board.BASIC, 4, 3);
    ada.run("/td speed 3");
    ada.run("/td start");
    host.awaitHome();
    guest.awaitHome();
  }

  private String winners() {
    LookUps lookUps = new LookUps(server);
    server.await(() -> !lookUps.placeholder(ada, "td_top_yard_1_name").isEmpty());
    return lookUps.placeholder(ada, "td_top_yard_1_name");
  }

  private static void assertSays(List<String> chat, String start) {
    assertThat(chat).singleElement().asString().startsWith(start);
  }
}
