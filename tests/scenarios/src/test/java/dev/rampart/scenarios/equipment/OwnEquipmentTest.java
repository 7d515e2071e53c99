package dev.rampart.scenarios.equipment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Items;
import dev.rampart.driver.game.Wear;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;
import me.clip.placeholderapi.expansion.FakePlaceholders;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.ServicePriority;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The files of docs/admins/own-equipment.md, as that page gives them. */
class OwnEquipmentTest extends EquipmentScenario {
  private static final Pattern EXAMPLE = Pattern.compile("(?s)```yaml\\R# (\\S+)\\R(.*?)```");
  private static final String PACK = "resource_pack: {enabled: true}";
  private static final int MACHINE_INPUT = 9;
  private static final int MACHINE_OUTPUT = 15;
  private static final int MACHINE_FUEL = 31;

  private final List<String> files = new ArrayList<>();

  @BeforeEach
  void writeTheExamples() throws IOException {
    Matcher example =
        EXAMPLE.matcher(Files.readString(Path.of("../../docs/admins/own-equipment.md")));
    while (example.find()) {
      files.add(example.group(1));
      server.write(example.group(1), example.group(2));
    }
  }

  @Test
  void steelIsMadeForgedAndRepairedFromItsLevelOn() {
    start();
    assertThat(server.log().warnings()).noneMatch(it -> it.contains(".yml"));
    ItemStack[] parts = {stack(Material.IRON_INGOT, 3), stack(Material.COAL, 3)};
    assertThat(table("ICI/CIC/...", "IC", parts).result()).isNull();
    level("miner", 32);
    table("ICI/CIC/...", "IC", parts).shiftClick(0);
    assertThat(alice.contents()).contains(item("steel_ingot", 6));

    parts = new ItemStack[] {item("steel_ingot", 2), stack(Material.STICK, 1)};
    assertThat(table("XXX/.S./.S.", "XS", parts).result()).isNull();
    level("miner", 36);
    table("XXX/.S./.S.", "XS", parts).shiftClick(0);
    assertThat(count("Steel Pickaxe")).isEqualTo(1);
    assertThat(Wear.usesLeft(anvil(worn("pickaxe_steel", 200), item("scrap_steel")).result()))
        .isEqualTo(420 - 200 + 105);
    assertThat(Items.lore(item("sword_emerald"))).contains("Tier 7: Emerald");
  }

  @Test
  void steelShowsInTheCodexThePlaceholdersAndThePack() throws IOException {
    FakePlaceholders placeholders = new FakePlaceholders();
    server
        .neighbours()
        .add(
            "PlaceholderAPI",
            it ->
                it.getServer()
                    .getServicesManager()
                    .register(FakePlaceholders.class, placeholders, it, ServicePriority.Normal));
    start();
    level("miner", 39);
    alice.run("/gear research");
    assertThat(alice.menu().names()).contains("Steel (open)", "Steel (locked)");
    alice.run("/gear");
    press("Sword");
    assertThat(alice.menu().names()).containsSequence("Iron Sword", "Steel Sword", "Emerald Sword");
    press("Steel Sword");
    press("Steel Ingot");
    assertThat(alice.menu().names()).contains("At a crafting table");
    press("Another way");
    assertThat(alice.menu().names()).contains("Alloy Crucible");
    alice.run("/gear recipe scrap_steel");
    assertThat(alice.menu().names()).contains("Steel Scrap", "Scrap Foundry", "Steel Ingot");

    alice.speak(Locale.FRANCE).run("/gear recipe sword_steel");
    assertThat(alice.menu().title()).isEqualTo("Épée en acier");
    assertThat(List.of("gear_miner_tier", "gear_miner_tier_id", "gear_hunter_tier_id"))
        .map(key -> placeholders.resolve(alice.player(), "rampart", key))
        .containsExactly("Acier", "steel", "wooden");

    server.consoleAwaiting("rampart pack");
    try (ZipFile pack = new ZipFile(server.dataFolder().resolve("resource-pack.zip").toFile())) {
      assertThat(List.of("sword_steel", "elytra_steel", "scrap_steel", "steel_ingot"))
          .allMatch(id -> pack.getEntry("assets/rampart/items/" + id + ".json") != null);
    }
  }

  @Test
  void removingSteelLosesNothingAndItsReturnRestoresAll() throws IOException {
    start(PACK);
    level("miner", 36);
    Block crucible = server.block(2, 64, 2);
    alice.hold(item("alloy_crucible")).place(crucible);
    alice.rightClick(crucible, BlockFace.UP);
    put(stack(Material.IRON_INGOT, 1), MACHINE_INPUT);
    put(stack(Material.COAL, 1), MACHINE_INPUT + 1);
    put(stack(Material.COAL, 1), MACHINE_FUEL);
    server.tick(15 * 20 + 20);
    assertThat(Items.name(alice.menu().item(MACHINE_OUTPUT))).isEqualTo("Steel Ingot");
    alice.menu().close();
    ItemStack sword = worn("sword_steel", 42);
    ItemStack scrap = item("scrap_steel", 3);
    alice.give(sword, scrap);

    for (String file : files) {
      Files.delete(server.dataFolder().resolve(file));
    }
    reload(PACK);
    assertThat(List.of(count("Steel Sword"), count("Steel Scrap"))).containsExactly(1, 3);
    assertThat(alice.held().getItemMeta().getItemModel()).isNull();
    assertThat(anvil(sword, scrap).result()).isNull();
    alice.awaitLine("This server no longer has this item's tier");
    alice.menu().fill(null, null).close();
    alice.rightClick(crucible, BlockFace.UP);
    alice.menu().shiftClick(MACHINE_OUTPUT);
    alice.menu().close();
    assertThat(count("Steel Ingot")).isEqualTo(1);

    writeTheExamples();
    reload(PACK);
    assertThat(alice.contents()).contains(sword, scrap, item("steel_ingot"));
  }

  private void put(ItemStack item, int slot) {
    alice.player().setItemOnCursor(item);
    alice.menu().click(slot);
  }

  private void press(String name) {
    alice.menu().click(alice.menu().find(name));
    server.tick();
  }
}
