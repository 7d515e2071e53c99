package dev.rampart.scenarios.campaign;

import dev.rampart.driver.Actor;
import dev.rampart.driver.Items;
import dev.rampart.scenarios.Scenario;
import dev.rampart.scenarios.defence.Board;
import org.junit.jupiter.api.BeforeEach;

/** With the campaign "north": two levels, each won by lasting a second. */
abstract class CampaignScenario extends Scenario {
  static final String MAP =
      """
      {"grid": ["S......C", "........"], "waves": ["wave=1:entityType=ZOMBIE:amount=1"]}
      """;

  @BeforeEach
  void writeCampaign() {
    lingerAfterGames(0);
    server.write("campaigns/north/field.json", MAP);
    server.write("campaigns/north/lang/en.yml", "gate: The Gate");
    server.write("campaigns/north/lang/fr.yml", "gate: La porte");
    server.write(
        "campaigns/north/campaign.json",
        """
        {"name": "<red>North", "levels": [
          {"id": "gate", "map": "field.json", "title": "i18n:gate", "intro": "Here they come.",
           "outro": "Well held.", "victory": "defend", "victory_value": 20},
          {"id": "keep", "map": "field.json", "title": "The Keep", "reward_money": 25,
           "victory": "defend", "victory_value": 20}
        ]}
        """);
  }

  /** News of a biome, or the introduction, could be taken for the answer that a test awaits. */
  void lingerAfterGames(int seconds) {
    String config =
        "{defence: {seconds_after_game: %d}, modules: {jobs: {enabled: false}},"
            + " equipment: {introduction: false}}";
    server.write("config.yml", config.formatted(seconds));
  }

  boolean isInArena(Actor actor) {
    return !actor.player().getWorld().equals(server.world());
  }

  void enter(Actor actor, String level) {
    Board.join(server, actor, level);
  }

  void finish(Actor actor) {
    actor.run("/td start");
    server.tickUntil(200, () -> Board.isHome(actor));
  }

  void choose(Actor actor, String name) {
    actor.menu().click(actor.menu().find(name));
    server.tick(2);
  }

  String lore(Actor actor, String name) {
    return String.join("\n", Items.lore(actor.menu().item(actor.menu().find(name))));
  }
}
