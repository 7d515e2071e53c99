package dev.rampart.scenarios.skills;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.game.Machinery;
import dev.rampart.driver.game.Workshops;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bukkit.GameMode;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.Container;
import org.bukkit.event.enchantment.EnchantItemEvent;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Plays the example of docs/admins/jobs.md. */
class AddedJobTest extends JobScenario {
  private static final Pattern EXAMPLE = Pattern.compile("(?s)```yaml\n# (\\S+)\n(.*?)```");

  @BeforeEach
  void writeTheExample() throws IOException {
    String page = Files.readString(Path.of("../../docs/admins/jobs.md")).replace("\r", "");
    Matcher file = EXAMPLE.matcher(page.substring(page.indexOf("## Adding a job")));
    while (file.find()) {
      server.write(file.group(1), file.group(2));
    }
  }

  @Test
  void itAppearsInMenusTheCodexPlaceholdersAndBoards() {
    build(ada(), site());
    assertThat(server.log().warnings()).isEmpty();
    assertThat(total("builder")).isEqualTo(2);
    assertThat(placeholder("job_levels")).isIn("9", "11");
    assertHas(ada().run("job info builder"), "Place any other block +1 XP");
    assertThat(ada().complete("job top b")).containsExactly("brewer", "builder");
    ada().run("job top builder");
    ada().awaitLine("1. Ada: level 1 .2 XP");
    reload();
    server.await(() -> "Ada".equals(placeholder("job_builder_top_1_name")));

    ada().run("job");
    assertThat(ada().menu().names())
        .contains("Miner, level 1", "Builder, level 1", "Enchanter, level 1");
    ada().run("gear research");
    ada().menu().click(ada().menu().find("More jobs"));
    server.tick();
    assertHas(ada().menu().names(), "Builder");
    assertHas(ada().speak(Locale.FRENCH).run("job info"), "Bâtisseur : niveau 1");
  }

  @Test
  void removingItLosesNothing() throws IOException {
    setLevel("builder", 12);
    ada().run("job leave brewer");
    build(ada(), site());
    final String example = Files.readString(server.dataFolder().resolve("content/jobs.yml"));
    server.write("content/jobs.yml", "");
    reload();
    server.tick(6);
    assertHas(ada().run("job info builder"), "There is no job");
    assertThat(placeholder("job_builder_level")).isEmpty();
    ada().run("job leave miner");

    server.write("content/jobs.yml", example);
    server.restart();
    ada().join();
    assertThat(ada().run("job info"))
        .contains(
            "Builder: level 12 (2 / 170 XP)",
            "Brewer: level 1 (0 / 60 XP), not joined",
            "Miner: level 1 (0 / 60 XP), not joined");
  }

  @Test
  void whoHasChosenJobsBeforeIsInNewOnesToo() throws IOException {
    final String example = Files.readString(server.dataFolder().resolve("content/jobs.yml"));
    server.write("content/jobs.yml", "");
    ada().run("job leave miner");
    server.write("content/jobs.yml", example);
    reload();
    build(ada(), site());
    assertThat(total("builder")).isEqualTo(2);
  }

  @Test
  void onlyBuildingThatStaysPays() {
    Actor bob = server.join("Bob");
    for (int turn = 0; turn < 5; turn++) {
      build(ada(), site());
      bob.dig(site());
      build(ada(), site());
      Machinery.explode(site());
    }
    assertThat(total("builder")).isEqualTo(2);
    assertToldOnce("Only new building pays");

    for (int step = 1; step <= 5; step++) {
      build(ada(), site().getRelative(step, 0, 0));
      ada().dig(site().getRelative(step, 0, 0));
    }
    server.restart();
    ada().join();
    build(ada(), site().getRelative(0, 0, 1));
    build(ada(), site());
    assertThat(total("builder")).isEqualTo(4);
    build(ada(), site().getRelative(0, 0, 2));
    ada().player().setGameMode(GameMode.CREATIVE);
    build(ada(), site().getRelative(0, 0, 3));
    assertThat(total("builder")).isEqualTo(6);
  }

  @Test
  void eachBrewNeedsTheHandOfItsBrewer() {
    ada().hold(new ItemStack(Material.NETHER_WART, 64));
    Block stand = set(site(), "brewing_stand");
    ada().player().openInventory(((Container) stand.getState()).getInventory());
    ada().menu().numberKey(Workshops.INGREDIENT, 0);
    for (int turn = 0; turn < 5; turn++) {
      Workshops.brew(stand);
      server.tick();
    }
    assertThat(total("brewer")).isEqualTo(10);
    ada().menu().click(0);
    Workshops.brew(stand);
    assertThat(total("brewer")).isEqualTo(20);
  }

  @Test
  void enchantingPaysUnlessItIsVetoedOrUndone() {
    server
        .neighbours()
        .vetoLast(EnchantItemEvent.class, it -> it.getItem().getType() == Material.BOW);
    ItemStack sword = new ItemStack(Material.IRON_SWORD);
    Workshops.enchant(ada().player(), site(), new ItemStack(Material.BOW), 0);
    Workshops.enchant(ada().player(), site(), sword, 30);
    assertThat(total("enchanter")).isZero();

    for (int turn = 0; turn < 3; turn++) {
      ada()
          .open(InventoryType.GRINDSTONE)
          .fill(Workshops.enchant(ada().player(), site(), sword.clone(), 0));
      server.tick();
      ada().menu().shiftClick(ada().menu().resultSlot());
      ada().menu().close();
    }
    assertThat(total("enchanter")).isEqualTo(20);
    assertToldOnce("grindstone");
    Workshops.enchant(ada().player(), site(), new ItemStack(Material.BOOK), 0);
    assertThat(total("enchanter")).isEqualTo(35);
  }

  @Test
  void leavingAGrindstoneWithTheEnchantmentsWholeUndoesNothing() {
    ItemStack sword = new ItemStack(Material.IRON_SWORD);
    for (int turn = 0; turn < 3; turn++) {
      ada()
          .open(InventoryType.GRINDSTONE)
          .fill(Workshops.enchant(ada().player(), site(), sword.clone(), 0));
      server.tick();
      // A full cursor takes nothing, and a slow connection brings both packets in one tick.
      ada().player().setItemOnCursor(new ItemStack(Material.DIRT));
      ada().menu().click(ada().menu().resultSlot());
      ada().menu().close();
      server.tick();
    }
    assertThat(total("enchanter")).isEqualTo(60);
  }

  private void build(Actor builder, Block where) {
    assertThat(builder.hold(new ItemStack(Material.BRICKS)).place(where)).isTrue();
    server.tick();
  }
}
