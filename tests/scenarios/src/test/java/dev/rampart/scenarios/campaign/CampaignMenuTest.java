package dev.rampart.scenarios.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.scenarios.defence.Board;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class CampaignMenuTest extends CampaignScenario {
  @Test
  void winningOpensTheNextLevelAndOutlastsRestarts() {
    Actor alice = server.join("Alice");
    alice.run("/campaign");
    assertThat(alice.menu().names())
        .containsExactly("The Squire's Lessons", "The Frontier", "The Arsenal", "<red>North");
    choose(alice, "North");
    assertThat(lore(alice, "The Gate")).contains("Click to play");
    assertThat(lore(alice, "The Keep")).contains("Locked");

    choose(alice, "The Gate");
    new Board(server, alice);
    finish(alice);
    assertThat(String.join("\n", alice.screen().messages()))
        .containsSubsequence("Here they come.", "Well held.", "Now open: The Keep");

    server.restart();
    alice.join();
    alice.run("/campaign NORTH");
    assertThat(lore(alice, "The Gate")).contains("Finished");
    assertThat(lore(alice, "The Keep")).doesNotContain("Locked", "Finished");
    choose(alice, "All campaigns");
    assertThat(lore(alice, "North")).contains("1 of 2 levels finished");
  }

  @Test
  void lockedLevelsDoNotStart() {
    Actor alice = server.join("Alice");
    alice.run("/campaign north");
    choose(alice, "The Keep");
    alice.run("/td join north/keep");
    server.tick(100);

    assertThat(isInArena(alice)).isFalse();
  }

  @Test
  void eachPlayerReadsTheirLanguageOrEnglish() {
    Actor french = server.join("Amelie").speak(Locale.CANADA_FRENCH);
    Actor german = server.join("Gerd").speak(Locale.GERMANY);
    french.run("/campaign north");
    german.run("/campaign north");

    assertThat(french.menu().names()).startsWith("La porte", "The Keep");
    assertThat(german.menu().names()).startsWith("The Gate", "The Keep");
  }

  @Test
  void campaignsAreCompletedAndUnknownOnesRefused() {
    Actor alice = server.join("Alice");

    assertThat(alice.complete("/campaign t")).containsExactly("tutorial");
    assertThat(alice.run("/campaign south")).singleElement().asString().contains("no campaign");
  }

  @Test
  void theTutorialHoldsTheFirstWaveBack() {
    Actor alice = server.join("Alice");
    enter(alice, "tutorial/level1");

    assertThat(alice.screen().messages()).anyMatch(line -> line.contains("Step 1 of 4"));
    assertThat(alice.run("/td start")).containsExactly("Finish the tutorial's step first.");
  }
}
