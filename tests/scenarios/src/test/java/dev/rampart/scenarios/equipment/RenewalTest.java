package dev.rampart.scenarios.equipment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Items;
import dev.rampart.driver.Menu;
import dev.rampart.driver.game.Events;
import dev.rampart.driver.game.Hands;
import dev.rampart.driver.game.Wear;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.kyori.adventure.text.Component;
import org.bukkit.Bukkit;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.attribute.Attribute;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.block.Container;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.entity.Item;
import org.bukkit.event.entity.EntityPickupItemEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;
import org.bukkit.persistence.PersistentDataType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Pieces and materials that were made before the content, the language or the pack changed. */
class RenewalTest extends EquipmentScenario {
  private static final String FRENCH = "general: {language: fr}";
  private static final String PACK = "resource_pack: {enabled: true}";
  private static final NamespacedKey OURS = NamespacedKey.fromString("rampart:item");
  private static final NamespacedKey SOUL = NamespacedKey.fromString("souls:owner");

  @Test
  void aPieceFollowsTheContentAndKeepsAllThatIsItsOwn() {
    start();
    alice.player().setLevel(30);
    ItemStack sword = anvil(worn("sword_iron", 100), item("ember_core")).result();
    alice.menu().close();
    alice.inventory().clear();
    NamespacedKey skin = NamespacedKey.fromString("skins:katana");
    sword.addUnsafeEnchantment(Enchantment.SHARPNESS, 3);
    sword.editMeta(
        meta -> {
          List<Component> lore = new ArrayList<>(meta.lore());
          lore.add(Component.text("Soulbound"));
          meta.lore(lore);
          meta.customName(Component.text("Thorn"));
          meta.setItemModel(skin);
          meta.getPersistentDataContainer()
              .set(SOUL, PersistentDataType.BYTE_ARRAY, new byte[] {7});
        });
    alice.inventory().setItem(20, sword);
    server.write(
        "content/tiers.yml", "iron: {tool_durability: 1000, figures: {sword: {attack_damage: 9}}}");
    server.write("content/inlays.yml", "ember_core: {bonus: {attack_damage: 2}}");
    reload(PACK);

    ItemStack now = alice.inventory().getItem(20);
    assertThat(List.of(Wear.damage(now), Wear.maximum(now))).containsExactly(400, 1000);
    assertThat(now.getItemMeta().getAttributeModifiers().get(Attribute.ATTACK_DAMAGE))
        .extracting(it -> it.getAmount())
        .containsExactly(8.0);
    assertThat(Items.lore(now)).contains("Soulbound").anyMatch(it -> it.contains("Ember Core: +2"));
    assertThat(Items.name(now)).isEqualTo("Thorn");
    assertThat(now.getEnchantmentLevel(Enchantment.SHARPNESS)).isEqualTo(3);
    assertThat(now.getItemMeta().getItemModel()).isEqualTo(skin);
    assertThat(now.getPersistentDataContainer().has(SOUL)).isTrue();
  }

  @Test
  void aPieceOfTheFirstReleaseFollowsOnceItIsWornAndNoChangeBreaksIt() {
    start();
    ItemStack helmet = worn("helmet_iron", 160);
    byte[] tag = "{\"v\":1,\"id\":\"helmet_iron\"}".getBytes(StandardCharsets.UTF_8);
    helmet.editMeta(
        it -> it.getPersistentDataContainer().set(OURS, PersistentDataType.BYTE_ARRAY, tag));
    server.write("content/tiers.yml", "iron: {armour_factor: 1}");
    reload("");
    alice.inventory().setItem(EquipmentSlot.HEAD, helmet);
    server.tick(2);

    assertThat(alice.inventory().getItem(EquipmentSlot.HEAD)).isEqualTo(worn("helmet_iron", 9));
  }

  @ParameterizedTest
  @ValueSource(strings = {FRENCH, PACK})
  void oldMaterialsStackWithNewOnesWhereverTheyTurnUp(String change) {
    start();
    ItemStack old = item("void_ingot", 5);
    Block chest = server.set(2, 64, 2, "chest");
    Inventory stored = inventory(chest);
    stored.setItem(3, old);
    stored.setItem(4, item("module_speed_1", 2));
    stored.setItem(5, item("void_ingot", 64));
    alice.inventory().setItem(9, old);
    reload(change);
    assertThat(old).isNotEqualTo(item("void_ingot", 5));
    assertThat(alice.inventory().getItem(9)).isEqualTo(item("void_ingot", 5));

    alice.rightClick(chest, BlockFace.UP);
    assertThat(Items.contents(stored).subList(3, 6))
        .containsExactly(item("void_ingot", 5), item("module_speed_1", 2), item("void_ingot", 64));
    Hands.pickUp(alice.player(), server.world().dropItem(chest.getLocation(), old));
    assertThat(alice.inventory().getItem(9)).isEqualTo(item("void_ingot", 10));

    // As another plugin would hand them out.
    alice.inventory().setItem(10, old);
    alice.inventory().setItem(11, old);
    Menu menu = alice.menu();
    menu.click(menu.slotOf(10));
    menu.click(menu.slotOf(9));
    menu.close();
    assertThat(alice.contents().subList(9, 12))
        .containsExactly(item("void_ingot", 15), null, item("void_ingot", 5));
  }

  @Test
  void hoppersAndTheContainersOfTheirChunkFollowWithNobodyNear() {
    start();
    for (int x : List.of(2, 100)) {
      inventory(server.set(x, 64, 2, "hopper")).setItem(0, item("void_ingot", 41));
      inventory(server.set(x, 65, 2, "chest")).setItem(7, item("void_ingot", 5));
    }
    assertThat(server.world().unloadChunk(100 >> 4, 0)).isTrue();
    reload(PACK);
    server.tick(2);
    assertThat(server.world().isChunkLoaded(100 >> 4, 0)).isFalse();
    server.world().getChunkAt(100 >> 4, 0);
    server.tick(2);

    for (int x : List.of(2, 100)) {
      assertThat(inventory(server.block(x, 64, 2)).getItem(0)).isEqualTo(item("void_ingot", 41));
      assertThat(inventory(server.block(x, 65, 2)).getItem(7)).isEqualTo(item("void_ingot", 5));
    }
  }

  @Test
  void chunksAreSearchedOverSeveralTicksAndNoStackOutgrowsItsNewBase() {
    start();
    Inventory hopper = inventory(server.set(100, 64, 2, "hopper"));
    hopper.setItem(0, item("void_ingot", 41));
    hopper.setItem(1, item("void_ingot", 16));
    server.world().unloadChunk(6, 0);
    for (int z = 10; z < 210; z++) {
      server.world().getChunkAt(6, z);
      server.world().unloadChunk(6, z);
    }
    server.write("content/materials.yml", "materials: {void_ingot: {base: ender_pearl}}");
    reload("");
    server.tick(3);
    IntStream.range(10, 210).forEach(z -> server.world().getChunkAt(6, z));
    server.world().getChunkAt(6, 0);
    hopper = inventory(server.block(100, 64, 2));

    server.tick();
    assertThat(hopper.getItem(1).getType()).isNotEqualTo(Material.ENDER_PEARL);
    server.tick(2);
    assertThat(hopper.getItem(1)).isEqualTo(item("void_ingot", 16));
    assertThat(hopper.getItem(0).getAmount()).isEqualTo(41);
    assertThat(hopper.getItem(0).getMaxStackSize()).isEqualTo(64);
  }

  @Test
  void itemsOfTheFirstReleaseWhoseWordsArePlainBecomeLikeNewOnes() {
    start();
    Block chest = server.set(2, 64, 2, "chest");
    List<String> ids = List.of("emerald_ingot", "scrap_stone", "foundry", "pickaxe_iron");
    for (int slot = 0; slot < ids.size(); slot++) {
      ItemStack old = item(ids.get(slot));
      byte[] tag = ("{\"v\":1,\"id\":\"" + ids.get(slot) + "\"}").getBytes(StandardCharsets.UTF_8);
      List<String> lore = Items.lore(old);
      Component name = Component.text(Items.name(old));
      old.editMeta(
          meta -> {
            meta.itemName(name);
            meta.lore(lore.stream().map(it -> Component.text(it).insertion("rampart")).toList());
            meta.getPersistentDataContainer().set(OURS, PersistentDataType.BYTE_ARRAY, tag);
          });
      inventory(chest).setItem(slot, old);
    }
    alice.rightClick(chest, BlockFace.UP);

    assertThat(Items.contents(inventory(chest)).subList(0, ids.size()))
        .isEqualTo(ids.stream().map(this::item).toList());
  }

  @Test
  void aMaterialFollowsANewBaseAndTheEndOfThePackAtTheNextLogin() {
    start(PACK);
    alice.inventory().setItem(9, item("void_ingot", 5));
    alice.quit();
    server.write("content/materials.yml", "materials: {void_ingot: {base: brick}}");
    reload("");
    alice.join();
    server.tick();

    assertThat(alice.inventory().getItem(9)).isEqualTo(item("void_ingot", 5));
    assertThat(alice.count(Material.BRICK)).isEqualTo(5);
  }

  @Test
  void aStackThatFitsOnlyInPartAndAPluginsMenuAreLeftAlone() {
    start();
    ItemStack old = item("void_ingot", 5);
    reload(FRENCH);
    Item lying = server.world().dropItem(alice.player().getLocation(), old);
    Events.fire(new EntityPickupItemEvent(alice.player(), lying, 3));
    Inventory shop = Bukkit.createInventory(null, 9, Component.text("Shop"));
    shop.setItem(0, old);
    alice.player().openInventory(shop);

    assertThat(List.of(lying.getItemStack(), shop.getItem(0))).containsOnly(old);
  }

  private static Inventory inventory(Block container) {
    return ((Container) container.getState()).getInventory();
  }
}
