package dev.rampart.scenarios.equipment;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.rampart.driver.Items;
import dev.rampart.driver.Screen;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.zip.ZipFile;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.TextComponent;
import net.kyori.adventure.text.TranslatableComponent;
import net.kyori.adventure.translation.GlobalTranslator;
import org.assertj.core.util.Lists;
import org.bukkit.Material;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;

/** Alice reads French, on a server whose language is English. */
class FrenchTest extends EquipmentScenario {
  @Test
  void itemsAreTheSameForEveryoneAndEachClientTranslatesThem() throws IOException {
    start();
    alice.speak(Locale.FRANCE);
    table("XXX/.S./.S.", "XS", stack(Material.OAK_PLANKS, 1), stack(Material.STICK, 1))
        .shiftClick(0);
    alice.menu().close();
    ItemStack pickaxe = item("pickaxe_wooden");
    assertThat(alice.count(pickaxe::isSimilar)).isEqualTo(1);
    server.console("rampart give Alice scrap_stone 2");
    alice.give(item("scrap_stone", 3));
    assertThat(alice.contents()).anyMatch(it -> it != null && it.getAmount() == 5);

    JsonObject vanilla = new JsonObject();
    vanilla.addProperty("item.minecraft.wooden_pickaxe", "Pioche en bois");
    assertThat(shown(pickaxe.getItemMeta().itemName(), vanilla)).isEqualTo("Pioche en bois");
    assertThat(Items.name(pickaxe)).isEqualTo("Wooden Pickaxe");

    server.consoleAwaiting("rampart pack");
    JsonObject pack = packTable("fr_fr");
    assertThat(packTable("fr_ca")).isEqualTo(pack);
    assertThat(shown(item("scrap_amethyst").getItemMeta().itemName(), pack))
        .isEqualTo("Ferraille d'améthyste");
    assertThat(item("pickaxe_amethyst").getItemMeta().lore())
        .map(line -> shown(line, pack))
        .containsExactly("Palier 4 : Améthyste", "Vitesse de minage 5,5", "◇ Incrustation libre");
    assertThat(item("pickaxe_rare_160").getItemMeta().lore())
        .map(line -> shown(line, pack))
        .contains("  10 % de casser un minerai d'un coup", "Maîtrise 1 / 100");

    alice.run("gear recipe pickaxe_emerald");
    assertThat(alice.menu().names()).contains("Pioche en émeraude", "Lingot d'Émeraude");

    server.console("gear artisan place smith Alice");
    Component smith = server.entities().getLast().customName();
    assertThat(List.of(Locale.CANADA_FRENCH, Locale.GERMANY))
        .map(viewer -> Screen.plain(GlobalTranslator.render(smith, viewer)))
        .containsExactly("Forgeron", "Smith");

    server.tick(101);
    assertThat(alice.screen().messages())
        .contains("L'équipement sur ce serveur")
        .anyMatch(line -> line.startsWith("Prochain objectif : Mineur niveau 8, dans 630 XP"));
  }

  @Test
  void signsInAnAdminsWordsStayAsTheyAreAndTheTranslatorLeavesWithThePlugin() throws IOException {
    String words = "gear: {item: {cut_diamond: '%1$s'}, artisan: {name: {smith: '%1$s'}}}";
    server.write("lang/en/gear.yml", words.formatted("Jo''s \"5%\": a\\b \\<red> 9%"));
    server.write("lang/fr/gear.yml", words.formatted("L''as \"5 %\" : a\\b \\<red> 9%"));
    String english = "Jo's \"5%\": a\\b <red> 9%";
    String french = "L'as \"5 %\" : a\\b <red> 9%";
    start();
    server.consoleAwaiting("rampart pack");
    Component name = item("cut_diamond").getItemMeta().itemName();
    assertThat(List.of(new JsonObject(), packTable("en_us"), packTable("fr_fr")))
        .map(table -> shown(name, table))
        .containsExactly(english, english, french);

    server.console("gear artisan place smith Alice");
    Component smith = server.entities().getLast().customName();
    assertThat(List.of(Locale.US, Locale.FRANCE))
        .map(viewer -> Screen.plain(GlobalTranslator.render(smith, viewer)))
        .containsExactly(english, french);

    int count = Lists.newArrayList(GlobalTranslator.translator().sources()).size();
    server.disablePlugin();
    assertThat(GlobalTranslator.translator().sources()).hasSize(count - 1);
  }

  private JsonObject packTable(String locale) throws IOException {
    try (ZipFile zip = new ZipFile(server.dataFolder().resolve("resource-pack.zip").toFile())) {
      byte[] table =
          zip.getInputStream(zip.getEntry("assets/rampart/lang/" + locale + ".json"))
              .readAllBytes();
      return JsonParser.parseString(new String(table, StandardCharsets.UTF_8)).getAsJsonObject();
    }
  }

  /** What a client with this table of translations shows. */
  private static String shown(Component text, JsonObject table) {
    StringBuilder words = new StringBuilder();
    if (text instanceof TranslatableComponent key && table.has(key.key())) {
      words.append(table.get(key.key()).getAsString().formatted());
    } else if (text instanceof TextComponent plain) {
      words.append(plain.content());
    } else {
      words.append(Screen.plain(text.children(List.of())));
    }
    text.children().forEach(child -> words.append(shown(child, table)));
    return words.toString();
  }
}
