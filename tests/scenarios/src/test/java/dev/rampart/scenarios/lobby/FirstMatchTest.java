package dev.rampart.scenarios.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.scenarios.defence.Board;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** What the screen tells someone who is new to versus. */
class FirstMatchTest extends VersusScenario {
  private static final int SECOND_TICKS = 20;

  @Test
  void comingBackClearsTheBarAndComingLateTellsWhatWasMissed() {
    Actor ada = player("Ada");
    Actor bo = player("Bo");
    meetInQueue(ada, bo);
    // The bar is redrawn once a second, and a return may fall on any tick of it.
    for (int tick = 0; tick < SECOND_TICKS; tick++) {
      int phase = tick;
      bo.quit();
      server.tickUntil(40, () -> server.bukkit().getCurrentTick() % SECOND_TICKS == phase);
      bo.join();
      new Board(server, bo);
      assertThat(ada.screen().bossBarNames()).isEmpty();
    }

    bo.quit();
    ada.awaitLine("Rating: 1016");
    bo.screen().clear();
    bo.join();
    assertThat(chat(bo))
        .containsSubsequence(
            "While you were away",
            "You have forfeited",
            "Victory for Ada!",
            "Watch the replay",
            "Rating: 984 (-16)");
    assertHome(ada, bo);
    bo.quit();
    bo.screen().clear();
    bo.join();
    assertThat(chat(bo)).doesNotContain("While you were away");
  }

  @Test
  void likelySlipsLeadOnAndPlayAgainPlaysTheSameAgain() {
    Actor ada = player("Ada");
    Actor bo = player("Bo");
    final Actor cy = player("Cy");
    assertThat(ada.run("/td versus Bo")).anyMatch(it -> it.startsWith("/td versus challenge"));
    ada.run("/td versus challenge Bo");
    assertThat(bo.run("/td accept Ada")).contains("You accept.");
    awaitStart(ada, bo);
    cy.run("/td spectate Ada");
    new Board(server, cy);
    assertThat(ada.run("/td kick Cy")).containsExactly("That cannot be done in versus.");
    bo.run("/td quit");
    cy.awaitLine("Watch the replay");
    assertThat(chat(cy)).doesNotContain("Play again", "book");
    assertThat(ada.screen().chat.toString()).contains("/td versus challenge Bo");
    assertThat(bo.screen().chat.toString()).contains("/td versus challenge Ada");
    assertHome(ada, bo, cy);

    ada.run("/td versus challenge Bo");
    bo.run("/td versus challenge Ada");
    awaitStart(ada, bo);
    bo.run("/td quit");
    assertHome(ada, bo);

    assertThat(cy.speak(Locale.FRANCE).run("/td versus practice facile").getFirst())
        .startsWith("Il n'y a pas de facile. Choisis parmi : gorge, twin_gates, adaptive");
    cy.run("/td versus practice builder");
    awaitStart(cy);
    cy.run("/td quit");
    cy.awaitLine("Rejouer");
    assertThat(cy.screen().chat.toString()).contains("/td versus practice gorge builder");
    assertHome(cy);

    List<Actor> four = List.of(ada, bo, cy, player("Di"));
    ada.run("/td versus challenge Bo Cy Di");
    four.forEach(it -> it.run("/td versus accept"));
    ada.awaitLine("Your partner is Di");
  }
}
