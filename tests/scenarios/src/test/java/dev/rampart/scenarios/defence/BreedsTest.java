package dev.rampart.scenarios.defence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.Screen;
import dev.rampart.scenarios.Scenario;
import org.bukkit.entity.EntityType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What players are told and shown of a wave, before it, during it and after it. */
class BreedsTest extends Scenario {
  private static final String ZOMBIE = "entityType=ZOMBIE:amount=1:health=2:speed=1:bounty=5";

  @Test
  void shieldsAndSplittersAreExplainedShownAndReported() {
    Board.writeYard(server, 100, "wave=1:" + ZOMBIE + ":shield=1", "wave=2:" + ZOMBIE + ":split=2");
    Actor ada = server.join("Ada");
    Board board = Board.join(server, ada, "yard");
    assertThat(ada.screen().messages())
        .anyMatch(line -> line.startsWith("Shields ahead.") && line.contains("Storm Coils"));
    assertThat(ada.sidebar()).contains("  ❤ 2 shield 1", "Shields stop beams: hit often");
    board.use(Board.GUIDE);
    assertThat(String.join("\n", Screen.plain(ada.screen().books.getFirst().pages())))
        .contains("A beam only glances off", "regain 25% of their health", "Splitters", "Swarms");

    board.use(Board.BASIC, 2, 1);
    board.use(Board.NEXT_WAVE);
    assertThat(Screen.plain(board.all(EntityType.ZOMBIE).getFirst().customName()))
        .isEqualTo("🛡 Shielded");
    server.tick(20);
    assertThat(board.all(EntityType.ZOMBIE).getFirst().customName()).isNull();
    ada.awaitLine("Splitters ahead.");
    assertThat(ada.screen().messages())
        .contains("Leaks: 0. Gold earned: 5. Damage: Basic Tower 2.");

    board.use(Board.NEXT_WAVE);
    server.tickUntil(200, () -> board.all(EntityType.ZOMBIE).size() == 2);
    ada.awaitLine("In all");
    assertThat(ada.screen().messages())
        .contains(
            "Leaks: 0. Gold earned: 5. Damage: Basic Tower 4.",
            "In all, leaks: 0. Gold earned: 10. Damage: Basic Tower 6.");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theFiveFurtherTowersMeetEveryBreed(boolean onPackets) {
    if (onPackets) {
      server.installPacketEvents();
    }
    server.write(
        "campaigns/drill/campaign.json",
        """
        {"levels": [{"map": "a.json", "victory": "clear_waves",
          "unlocked_buildings": ["longbow", "bombard", "skyguard", "storm_coil", "market"]}]}
        """);
    server.write(
        "campaigns/drill/a.json",
        Board.yard(
            310,
            "wave=1:entityType=SLIME:amount=3:health=6:shield=2:split=2:healer:bounty=0",
            "wave=1:entityType=SILVERFISH:amount=1:swarm:bounty=0",
            "wave=1:entityType=PHANTOM:amount=2:health=30:air:bounty=0"));
    Actor ada = server.join("Ada");
    Board board = Board.join(server, ada, "drill/a");
    for (int tower = 0; tower < 5; tower++) {
      board.use(21 + tower, 3 + tower, 1);
    }
    assertThat(board.gold()).isZero();

    board.use(Board.NEXT_WAVE);
    ada.awaitLine("Victory");

    assertThat(ada.screen().messages())
        .filteredOn(line -> line.startsWith("In all, leaks: 0. Gold earned: 18."))
        .singleElement()
        .asString()
        .contains("Longbow", "Bombard", "Skyguard", "Storm Coil");
  }
}
