package dev.rampart.scenarios.skills;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.bukkit.Material;
import org.bukkit.block.BlockFace;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;

class ArmingTest extends SkillScenario {
  @Test
  void anActiveRunsThenRechargesForEveryItemOfItsFamily() {
    equip("pickaxe_rare_40", 1);
    assertEquals("⚡ Mining Frenzy activated for 60 s", arm());
    assertEquals("Mining Frenzy is already active", arm());
    assertEquals(List.of("⚡ Mining Frenzy, rank 1: 60 s left"), ada().run("skill"));
    skip(60);
    assertEquals("Mining Frenzy is no longer active", ada().screen().actionBar());
    equip("pickaxe_astronomical_200", 100);
    assertEquals("Mining Frenzy is recharging for another 60 s", arm());
    skip(60);
    assertEquals("Mining Frenzy is ready again", ada().screen().actionBar());
    assertEquals("⚡ Mining Frenzy activated for 300 s", arm());
  }

  @Test
  void aFrenchClientReadsEveryMessageInFrench() {
    ada().speak(Locale.FRANCE);
    equip("pickaxe_rare_80", 1);
    assertEquals("➤ Fonderie sélectionnée (2 dispo.)", choose());
    assertEquals("⚡ Fonderie activée pour 60 s", arm());
    assertEquals("Fonderie est déjà active", arm());
    choose();
    assertEquals(
        "Fonderie est encore active : attends la fin de l'effet avant d'en lancer une autre",
        arm());
    skip(60);
    assertEquals("Fonderie n'est plus active", ada().screen().actionBar());
    choose();
    assertEquals("Fonderie recharge encore 60 s", arm());
    skip(60);
    assertEquals("Fonderie est à nouveau disponible", ada().screen().actionBar());
    equip("shears_rare_40", 1);
    assertEquals("Aucune compétence active sur cet item", arm());
  }

  @Test
  void theEffectTheCooldownAndTheChoiceOutlastLogoutsAndRestarts() {
    equip("pickaxe_rare_80", 1);
    arm("Smelting");
    ada().quit();
    skip(20);
    ada().join();
    ada().dig(set(site(), "iron_ore"));
    assertEquals(1, ada().count(Material.IRON_INGOT));

    server.stop();
    server.clock().advance(Duration.ofSeconds(70));
    ada().join();
    assertEquals("Smelting is recharging for another 30 s", arm());
    server.crash();
    server.clock().advance(Duration.ofSeconds(30));
    ada().join();
    assertEquals("⚡ Smelting activated for 60 s", arm());
  }

  @Test
  void settingTheClockNeitherStretchesAnEffectNorEndsACooldown() {
    equip("pickaxe_rare_80", 1);
    arm("Smelting");
    server.clock().set(Duration.ofHours(-1));
    ada().quit();
    skip(70);
    ada().join();
    assertEquals("Smelting is recharging for another 50 s", arm());

    server.clock().set(Duration.ofHours(2));
    assertEquals("Smelting is recharging for another 50 s", arm());
  }

  @Test
  void aClockThatIsSetBackBetweenStartsAddsNothingToAWait() {
    equip("pickaxe_rare_80", 1);
    arm("Smelting");
    skip(70);
    server.stop();
    server.clock().set(Duration.ofHours(-1));
    ada().join();
    assertEquals("Smelting is recharging for another 50 s", arm());

    ada().quit();
    skip(50);
    ada().join();
    assertEquals("⚡ Smelting activated for 60 s", arm());
  }

  @Test
  void withReplacementASecondActiveStartsTheCooldownOfTheFirst() {
    server.write("config.yml", "skills: {replace_active: true}");
    equip("pickaxe_rare_80", 1);
    arm("Mining Frenzy");
    arm("Smelting");
    assertHas(ada().run("skill"), "Mining Frenzy is recharging for another 60 s");
  }

  @Test
  void deathStartsTheCooldown() {
    equip("pickaxe_astronomical_200", 100);
    arm();
    ada().die();
    ada().respawn();
    assertEquals(
        List.of("No skill is active.", "Mining Frenzy is recharging for another 40 s"),
        ada().run("skill"));
  }

  @Test
  void eachUnmetConditionIsNamed() {
    equip("axe_rare_60", 1);
    setLevel("lumberjack", 59);
    assertEquals("Feller on this item needs level 60 in the Lumberjack job", arm());
    setLevel("lumberjack", 60);
    ada().run("job leave lumberjack");
    assertEquals("Feller needs you to join the Lumberjack job (/job)", arm());
    ada().run("job join lumberjack");
    ada().permit("rampart.skills.feller", false);
    server.tick(20);
    assertEquals("You are not allowed to use Feller", arm());
    leaveUses(0);
    assertEquals("This item is broken: repair it on an anvil", arm());
  }

  @Test
  void hammerWorksForAnyJoinedJobOfTheItemsLevel() {
    equip("pickaxe_rare_120", 1);
    ada().run("job leave miner");
    assertEquals("⚡ Hammer activated for 7 s", arm());
  }

  @Test
  void nothingButTheGestureArms() {
    equip("hoe_rare_40", 1);
    assertHas(ada().run("skill use"), "sneak and right click");
    ada().rightClick();
    server.tick();
    ada().sneak(true).rightClick(set(site(), "chest"), BlockFace.UP);
    server.tick();
    assertEquals(List.of("No skill is active."), ada().run("skill"));

    ada().rightClick(set(site(), "dirt"), BlockFace.UP);
    assertEquals("⚡ Fertile Touch activated for 60 s", ada().screen().actionBar());
    assertEquals(Material.FARMLAND, site().getType());
  }

  @Test
  void lookingAtRedstoneOreOrAPumpkinIsNoObstacleToArming() {
    for (String block : List.of("redstone_ore", "pumpkin")) {
      equip("pickaxe_rare_40", 1);
      ada().screen().clear();
      ada().sneak(true).rightClick(set(site(), block), BlockFace.UP);
      assertEquals("⚡ Mining Frenzy activated for 60 s", ada().screen().actionBar());
      skip(120);
    }
  }

  @Test
  void inADisabledWorldNothingIsEarnedArmedOrCollectedYetTheItemIsNotLost() {
    server.write(
        "config.yml",
        "modules: {skills: {disabled_worlds: [World]}, jobs: {disabled_worlds: [World]}}");
    equip("pickaxe_rare_40", 1);
    setLevel("miner", 40);
    assertEquals("Skills are switched off in this world: use them in another", arm());
    assertHas(ada().run("skill list"), "Skills are switched off in this world");
    leaveUses(1);
    ada().dig(set(site(), "stone"));
    assertFalse(ada().dig(set(site(), "stone")));
    assertEquals(List.of(new ItemStack(Material.COBBLESTONE)), server.drops());
    assertHas(server.console("job stats Ada"), "Miner: level 40 (0 /");
  }
}
