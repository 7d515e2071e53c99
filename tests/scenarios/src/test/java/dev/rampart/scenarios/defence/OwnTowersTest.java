package dev.rampart.scenarios.defence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.Items;
import dev.rampart.driver.Screen;
import dev.rampart.scenarios.Scenario;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bukkit.Material;
import org.bukkit.entity.EntityType;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;

/** Towers that an admin defines, with no language file. */
class OwnTowersTest extends Scenario {
  private static final int FIRST_SPARE_SLOT = 21;
  private static final int LAST_SPARE_SLOT = 32;
  private static final String WAVE = "wave=1:entityType=ZOMBIE:amount=1:health=8:bounty=5";

  @Test
  void aTowerOfTheContentGetsItsToolLabelAndGuidePage() {
    server.write(
        "content/towers.yml",
        """
        towers:
          sniper: {cost: 60, material: crossbow, body: pillager,
            attack: {kind: arrow, damage: 8, range: 24, interval_ticks: 100}}
        """);
    Board.writeYard(server, 100, WAVE, WAVE.replace("wave=1", "wave=2"));
    Actor ada = server.join("Ada");
    Board board = Board.join(server, ada, "yard");

    ItemStack tool = ada.inventory().getItem(FIRST_SPARE_SLOT);
    assertThat(tool.getType()).isEqualTo(Material.CROSSBOW);
    assertThat(Items.name(tool)).isEqualTo("Sniper");
    assertThat(Items.lore(tool)).contains("Range: 24 blocks", "5s per attack");
    board.use(Board.GUIDE);
    assertThat(Screen.plain(ada.screen().books.getFirst().pages()))
        .anyMatch(page -> page.startsWith("Sniper") && page.contains("Damage: 8"));

    board.use(FIRST_SPARE_SLOT, 6, 0);
    server.tick(10);
    assertThat(board.all(EntityType.PILLAGER)).hasSize(1);
    assertThat(board.labels()).contains("Damage: 8", "Attack Speed: 5s");
    board.use(Board.NEXT_WAVE);
    server.tick(40);
    assertThat(board.gold()).isEqualTo(100 - 60 + 5);
  }

  @Test
  void aMapsOwnSupportIsNamedAsTypedAndOfferedOnlyThere() {
    String rules =
        """
        {"rules": {"towers": {"towers": {"lens": {"cost": 5, "material": "glass", "body": "allay",
          "name": "<red>Lens", "description": "Ground by hand.", "effect": "range", "bonus": 4}}}},
        """;
    server.write("levels/yard.json", rules + Board.yard(100, WAVE).substring(1));
    Actor ada = server.join("Ada");
    Board board = Board.join(server, ada, "yard");

    ItemStack tool = ada.inventory().getItem(FIRST_SPARE_SLOT);
    assertThat(Items.name(tool)).isEqualTo("<red>Lens");
    assertThat(Items.lore(tool)).contains("Ground by hand.", "+4 blocks of range");
    board.use(FIRST_SPARE_SLOT, 4, 1);
    board.use(Board.BASIC, 3, 1);
    server.tick(10);
    assertThat(board.labels()).contains("[Spyglass] +4 range");

    board.quit();
    Board.join(server, ada, "meadow");
    assertThat(ada.count(Material.GLASS)).isZero();
  }

  @Test
  void towersThatOutnumberTheSlotsComeFromTheMenu() {
    server.write(
        "content/towers.yml",
        IntStream.rangeClosed(1, 20)
            .mapToObj("  wall_%1$d: {cost: %1$d, material: bricks, body: pig}\n"::formatted)
            .collect(Collectors.joining("", "towers:\n", "")));
    Board.writeYard(server, 100, WAVE);
    Actor ada = server.join("Ada");
    Board board = Board.join(server, ada, "yard");

    assertThat(Items.name(ada.inventory().getItem(LAST_SPARE_SLOT))).isEqualTo("More Towers");
    board.use(LAST_SPARE_SLOT);
    ada.menu().click(11 + 19);
    server.tick(2);

    assertThat(ada.inventory().getHeldItemSlot()).isEqualTo(3);
    assertThat(Items.name(ada.inventory().getItem(3))).isEqualTo("Wall 20");
    board.use(3, 3, 1);
    assertThat(board.gold()).isEqualTo(80);
    board.quit();
    assertThat(ada.count(Material.BRICKS)).isZero();
  }
}
