package dev.rampart.scenarios.skills;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Crossings;
import dev.rampart.scenarios.Scenario;
import org.junit.jupiter.api.Test;

/** Counted, so that a new interest or read on the path of every block shows at once. */
class CrossingsTest extends Scenario {
  @Test
  void miningCrossesThreeTimesForOneBlockAndTwentyFourForNineAtMost() {
    // A slow machine then needs no more ticks, and so no more crossings, than a fast one.
    server.write("config.yml", "skills: {tick_budget_ms: 25}");
    Crossings crossings = new Crossings(server);
    assertThat(crossings.perBlock()).isBetween(1.0, 3.0);
    assertThat(crossings.perHammerSwing()).isBetween(9.0, 24.0);
  }
}
