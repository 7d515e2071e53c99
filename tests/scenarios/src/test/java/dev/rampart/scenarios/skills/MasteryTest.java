package dev.rampart.scenarios.skills;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.bukkit.entity.EntityType;
import org.junit.jupiter.api.Test;

/** Mastery comes only from work that fits the item, done by someone who can use it. */
class MasteryTest extends SkillScenario {
  @Test
  void aToolEarnsOnlyFromItsOwnBlocks() {
    List<String> kinds = List.of("pickaxe", "axe", "shovel", "shears", "hoe");
    List<String> blocks = List.of("stone", "oak_log", "dirt", "oak_leaves", "wheat[age=7]");
    for (int index = 0; index < kinds.size(); index++) {
      equip(kinds.get(index) + "_common_1", 1);
      List.of("short_grass", "obsidian", "glass").forEach(it -> ada().dig(set(site(), it)));
      ada().dig(set(site(), blocks.get((index + 1) % blocks.size())));
      ada().hit(spawn(EntityType.COW), 100);
      assertPoints(0);
      ada().dig(set(site(), blocks.get(index)));
      assertPoints(1);
    }
  }

  @Test
  void aBowOrAShieldEarnsNothingAsAClubAndABladeNothingFromBlocks() {
    for (String kind : List.of("bow", "shield")) {
      equip(kind + "_common_1", 1);
      ada().hit(spawn(EntityType.COW), 100);
      assertPoints(0);
    }
    equip("blade_common_1", 1);
    ada().dig(set(site(), "dirt"));
    assertPoints(0);
  }

  @Test
  void anItemAboveItsHoldersLevelOrOutsideTheirJobsEarnsNothing() {
    server.console("skill give " + ada().player().getName() + " pickaxe_rare_40");
    setLevel("miner", 39);
    ada().dig(set(site(), "stone"));
    assertPoints(0);
    setLevel("miner", 40);
    ada().dig(set(site(), "stone"));
    assertPoints(1);
    ada().run("job leave miner");
    ada().dig(set(site(), "stone"));
    assertPoints(1);

    ada().hold(null);
    server.console("skill give Ada blade_rare_40");
    ada().hit(spawn(EntityType.COW), 100);
    assertPoints(0);
  }

  @Test
  void aHammerThatWorksByAnotherJobsLevelEarnsForAllNine() {
    setLevel("hunter", 120);
    ada().hold(null);
    server.console("skill give Ada pickaxe_rare_120");
    square(site(), 1, "stone");
    arm();
    ada().dig(site());
    settle();
    assertPoints(9);
  }

  private void assertPoints(int points) {
    server.tick();
    assertThat(ada().run("skill list").getFirst()).endsWith("mastery 1 (" + points + " / 24)");
  }
}
