package dev.rampart.scenarios.equipment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Items;
import dev.rampart.driver.game.Combat;
import dev.rampart.driver.game.Events;
import dev.rampart.driver.game.Outdoors;
import dev.rampart.driver.game.Wear;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.kyori.adventure.text.Component;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.block.Block;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Item;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Piglin;
import org.bukkit.entity.Villager;
import org.bukkit.event.block.BlockDispenseLootEvent;
import org.bukkit.event.block.BlockDropItemEvent;
import org.bukkit.event.entity.EntityDropItemEvent;
import org.bukkit.event.entity.PiglinBarterEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.MerchantInventory;
import org.bukkit.inventory.MerchantRecipe;
import org.bukkit.persistence.PersistentDataType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** While vanilla recipes are off, new vanilla gear comes as a piece that its finder has opened. */
class LadderTest extends EquipmentScenario {
  private static final NamespacedKey OFFERS = NamespacedKey.fromString("rampart:offers");

  @Test
  void aChestGivesTheHighestOpenTierAndNeverMoreThanTheItemsOwn() {
    start();
    level("miner", 40);
    ItemStack pickaxe = Items.enchanted(Material.DIAMOND_PICKAXE, Enchantment.FORTUNE, 2);
    ItemStack prize = stack(Material.DIAMOND_SWORD, 1);
    prize.editMeta(meta -> meta.customName(Component.text("Excalibur")));
    List<ItemStack> loot =
        loot(
            Wear.setDamage(pickaxe, 781),
            stack(Material.STONE_SHOVEL, 1),
            stack(Material.DIAMOND_CHESTPLATE, 1),
            stack(Material.TRIDENT, 1),
            stack(Material.SHEARS, 1),
            prize);

    ItemStack expected = worn("pickaxe_emerald", 300);
    expected.addUnsafeEnchantment(Enchantment.FORTUNE, 2);
    assertThat(loot)
        .containsExactly(
            expected,
            item("shovel_stone"),
            item("chestplate_wooden"),
            item("trident_netherite"),
            stack(Material.SHEARS, 1),
            prize);
  }

  @Test
  void theContentsOwnPiecesFollowTheFindersLevelToo() {
    start();
    level("hunter", 16);
    List<ItemStack> found = new ArrayList<>();
    IntStream.range(0, 200)
        .forEach(it -> found.addAll(Outdoors.openLoot(alice.player(), "chests/ancient_city")));

    assertThat(found)
        .contains(item("chestplate_copper"))
        .doesNotContain(item("chestplate_diamond"));
  }

  @Test
  void noChestGivesANewPlayerMoreThanTheFirstTier() {
    start();
    // Or opening them all would raise her level.
    alice.run("/job leave adventurer");
    List<String> gear =
        Stream.of("village/village_mason", "simple_dungeon", "nether_bridge", "ancient_city")
            .flatMap(table -> Collections.nCopies(100, "chests/" + table).stream())
            .flatMap(table -> Outdoors.openLoot(alice.player(), table).stream())
            .map(Items::name)
            .filter(name -> !name.endsWith("Scrap"))
            .toList();

    assertThat(gear)
        .anyMatch(name -> name.startsWith("Wooden"))
        .anyMatch(name -> name.contains("Epic"))
        .allMatch(name -> name.matches("Wooden .*|.* 1( .*)?"));
  }

  @Test
  void anArtisansSkillItemsOpenInTheJobThatEarnsThem() {
    start();
    level("miner", 56);
    server.console("gear artisan place master Alice");
    alice.rightClick(server.entities().getFirst());
    server.tick();
    var screen = (MerchantInventory) alice.player().getOpenInventory().getTopInventory();

    assertThat(screen.getMerchant().getRecipes())
        .extracting(MerchantRecipe::getResult)
        .contains(item("pickaxe_rare_60"), item("blade_rare_1"))
        .doesNotContain(item("pickaxe_rare_80"), item("blade_rare_20"));
  }

  @Test
  void aMonsterDropsPiecesButGivesBackWhatItPickedUp() {
    server.write("content/loot.yml", "monsters: {drops: {scrap_wooden: 0, scrap_stone: 0}}");
    start();
    level("hunter", 24);
    LivingEntity zombie = armed(EntityType.ZOMBIE, Material.GOLDEN_SWORD);
    zombie.getEquipment().setItem(EquipmentSlot.HEAD, stack(Material.DIAMOND_HELMET, 1), true);
    zombie.getEquipment().setDropChance(EquipmentSlot.HEAD, 2);
    alice.hit(zombie, 100);
    Combat.hurt(armed(EntityType.ZOMBIE, Material.IRON_AXE), 100, "lava");
    alice.hit(armed(EntityType.ALLAY, Material.DIAMOND_HOE), 100);

    assertThat(server.drops())
        .contains(
            item("sword_amethyst"),
            stack(Material.DIAMOND_HELMET, 1),
            item("axe_wooden"),
            stack(Material.DIAMOND_HOE, 1));
  }

  @Test
  void rodsBrushesVaultsPiglinsAndGiftsGivePieces() {
    start();
    level("hunter", 8);
    Outdoors.catchFish(alice.player(), stack(Material.BOW, 1));
    assertThat(server.drops()).containsExactly(item("bow_wooden"));

    Block sand = server.set(2, 64, 2, "suspicious_sand");
    Item brushed = server.world().dropItem(sand.getLocation(), stack(Material.IRON_SWORD, 1));
    Events.fire(new BlockDropItemEvent(sand, sand.getState(), alice.player(), List.of(brushed)));
    assertThat(brushed.getItemStack()).isEqualTo(item("sword_stone"));

    List<ItemStack> boots = List.of(stack(Material.IRON_BOOTS, 1));
    assertThat(
            Events.fire(new BlockDispenseLootEvent(alice.player(), sand, boots, null))
                .getDispensedLoot())
        .containsExactly(item("boots_stone"));
    Piglin piglin = (Piglin) spawn(EntityType.PIGLIN);
    assertThat(
            Events.fire(new PiglinBarterEvent(piglin, null, new ArrayList<>(boots))).getOutcome())
        .containsExactly(item("boots_wooden"));

    Item gift = server.world().dropItem(sand.getLocation(), stack(Material.IRON_AXE, 1));
    Events.fire(new EntityDropItemEvent(spawn(EntityType.VILLAGER), gift));
    assertThat(gift.getItemStack()).isEqualTo(item("axe_wooden"));
  }

  @Test
  void aVillagerSellsEachPlayerTheirOwnTierAndKeepsItsTrade() {
    start();
    level("miner", 32);
    Villager smith = toolsmith();
    alice.rightClick(smith);
    alice.menu().fill(stack(Material.EMERALD, 20)).shiftClick(2);
    alice.menu().close();
    assertThat(alice.contents()).contains(item("pickaxe_iron"));
    assertThat(sold(smith)).isEqualTo(stack(Material.DIAMOND_PICKAXE, 1));
    MerchantRecipe trade = smith.getRecipes().getFirst();
    assertThat(
            List.of(
                trade.getUses(),
                trade.getMaxUses(),
                trade.getVillagerExperience(),
                trade.getDemand(),
                trade.getSpecialPrice()))
        .containsExactly(2, 3, 30, 4, -2);

    server.join("Bob").rightClick(smith);
    assertThat(sold(smith)).isEqualTo(item("pickaxe_wooden"));
    server.disablePlugin();
    assertThat(sold(smith)).isEqualTo(stack(Material.DIAMOND_PICKAXE, 1));
    assertThat(smith.getPersistentDataContainer().has(OFFERS)).isFalse();
  }

  @Test
  void aVillagerThatWasSavedInMidTradeLosesNoOffer() {
    start();
    Villager smith = toolsmith();
    alice.rightClick(smith);
    Villager saved =
        withRecord(smith.getPersistentDataContainer().get(OFFERS, PersistentDataType.BYTE_ARRAY));
    saved.setRecipes(smith.getRecipes());
    alice.menu().close();
    level("miner", 60);
    alice.rightClick(saved);

    assertThat(sold(saved)).isEqualTo(item("pickaxe_diamond"));
  }

  @Test
  void theFirstRecordOfOffersIsReadAndALaterOneIsLeftAlone() throws IOException {
    start();
    byte[] record = Files.readAllBytes(Path.of("../formats/offers-v1.bin"));
    Villager first = withRecord(record.clone());
    record[0] = 2;
    Villager later = withRecord(record);

    alice.rightClick(first);
    assertThat(sold(first)).isEqualTo(item("pickaxe_wooden"));
    alice.rightClick(later);
    alice.menu().close();
    assertThat(later.getPersistentDataContainer().get(OFFERS, PersistentDataType.BYTE_ARRAY))
        .isEqualTo(record);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "equipment: {vanilla_recipes: true}",
        "modules: {equipment: {disabled_worlds: [world]}}"
      })
  void whereVanillaRecipesAreOnAllStaysVanilla(String config) {
    start(config);
    ItemStack pickaxe = stack(Material.DIAMOND_PICKAXE, 1);
    Villager smith = toolsmith();
    alice.rightClick(smith);
    alice.hit(armed(EntityType.ZOMBIE, Material.DIAMOND_PICKAXE), 100);

    assertThat(loot(pickaxe)).containsExactly(pickaxe);
    assertThat(sold(smith)).isEqualTo(pickaxe);
    assertThat(server.drops()).contains(pickaxe);
  }

  private List<ItemStack> loot(ItemStack... vanilla) {
    return Outdoors.openLoot(alice.player(), "chests/nothing_added", vanilla);
  }

  private Villager toolsmith() {
    MerchantRecipe trade =
        new MerchantRecipe(stack(Material.DIAMOND_PICKAXE, 1), 1, 3, true, 30, 0.2f, 4, -2, false);
    trade.addIngredient(stack(Material.EMERALD, 20));
    Villager smith = (Villager) spawn(EntityType.VILLAGER);
    smith.setRecipes(List.of(trade));
    return smith;
  }

  private Villager withRecord(byte[] record) {
    Villager smith = toolsmith();
    smith.getPersistentDataContainer().set(OFFERS, PersistentDataType.BYTE_ARRAY, record);
    return smith;
  }

  private static ItemStack sold(Villager villager) {
    return villager.getRecipes().getFirst().getResult();
  }

  private LivingEntity armed(EntityType kind, Material weapon) {
    LivingEntity mob = spawn(kind);
    mob.getEquipment().setItem(EquipmentSlot.HAND, stack(weapon, 1), true);
    return mob;
  }

  private LivingEntity spawn(EntityType kind) {
    return (LivingEntity) server.world().spawnEntity(alice.player().getLocation(), kind);
  }
}
