package dev.rampart.harness;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Multimap;
import dev.rampart.driver.Screen;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import net.kyori.adventure.text.Component;
import org.bukkit.NamespacedKey;
import org.bukkit.Registry;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeModifier;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.inventory.EquipmentSlotGroup;
import org.bukkit.inventory.ItemFlag;
import org.bukkit.inventory.meta.Damageable;
import org.bukkit.inventory.meta.EnchantmentStorageMeta;
import org.bukkit.inventory.meta.Repairable;
import org.bukkit.inventory.meta.components.ToolComponent;
import org.bukkit.persistence.PersistentDataContainer;

/** The components of an item, by name. Every value is immutable, so a copy shares them. */
class FakeItemMeta implements Damageable, Repairable, Serializable {
  private static final long serialVersionUID = 1;

  /** An attribute modifier in a form that can be stored. */
  private record Bonus(
      String attribute,
      String key,
      double amount,
      AttributeModifier.Operation operation,
      String slots)
      implements Serializable {}

  private final TreeMap<String, Object> components = new TreeMap<>();
  private final FakeData data = new FakeData();

  <T extends FakeItemMeta> T copyInto(T copy) {
    ((FakeItemMeta) copy).components.putAll(components);
    data.copyTo(((FakeItemMeta) copy).data, true);
    return copy;
  }

  /** Null, or the component's default, removes it. */
  private void put(String component, Object value, Object byDefault) {
    if (value == null || value.equals(byDefault)) {
      components.remove(component);
    } else {
      components.put(component, value);
    }
  }

  @SuppressWarnings("unchecked")
  private <T> T get(String component, T byDefault) {
    return (T) components.getOrDefault(component, byDefault);
  }

  final Map<Enchantment, Integer> enchantments(String component) {
    Map<Enchantment, Integer> found = new LinkedHashMap<>();
    get(component, Map.<String, Integer>of())
        .forEach(
            (key, level) ->
                found.put(Registry.ENCHANTMENT.get(NamespacedKey.fromString(key)), level));
    return found;
  }

  final boolean enchant(String component, Enchantment enchantment, int level) {
    Map<String, Integer> before = get(component, Map.of());
    Map<String, Integer> after = new TreeMap<>(before);
    after.compute(enchantment.getKey().toString(), (key, old) -> level == 0 ? null : level);
    put(component, after, Map.of());
    return !after.equals(before);
  }

  @Override
  public boolean hasItemName() {
    return components.containsKey("item_name");
  }

  @Override
  public boolean hasLore() {
    return components.containsKey("lore");
  }

  @Override
  public boolean hasItemModel() {
    return components.containsKey("item_model");
  }

  @Override
  public boolean hasCustomModelDataComponent() {
    return components.containsKey("custom_model_data");
  }

  @Override
  public Component itemName() {
    return get("item_name", null);
  }

  @Override
  public void itemName(Component name) {
    put("item_name", name, null);
  }

  @Override
  public boolean hasCustomName() {
    return customName() != null;
  }

  @Override
  public Component customName() {
    return get("custom_name", null);
  }

  @Override
  public void customName(Component name) {
    put("custom_name", name, null);
  }

  @Override
  public List<Component> lore() {
    List<Component> lines = get("lore", null);
    return lines == null ? null : new ArrayList<>(lines);
  }

  @Override
  public void lore(List<? extends Component> lines) {
    put("lore", lines == null ? null : new ArrayList<>(lines), List.of());
  }

  @Override
  public int getDamage() {
    return get("damage", 0);
  }

  @Override
  public void setDamage(int damage) {
    if (damage < 0 || hasMaxDamage() && damage > getMaxDamage()) {
      throw new IllegalArgumentException("Damage cannot be negative or exceed max damage");
    }
    put("damage", damage, 0);
  }

  @Override
  public boolean hasMaxDamage() {
    return components.containsKey("max_damage");
  }

  @Override
  public int getMaxDamage() {
    return Objects.requireNonNull(get("max_damage", null), "We don't have max_damage!");
  }

  @Override
  public void setMaxDamage(Integer maximum) {
    if (maximum != null && maximum <= 0) {
      throw new IllegalArgumentException("maxDamage must be positive");
    }
    put("max_damage", maximum, null);
  }

  @Override
  public boolean hasMaxStackSize() {
    return components.containsKey("max_stack_size");
  }

  @Override
  public int getMaxStackSize() {
    return Objects.requireNonNull(get("max_stack_size", null), "We don't have max_stack_size!");
  }

  @Override
  public void setMaxStackSize(Integer maximum) {
    if (maximum != null && (maximum < 1 || maximum > 99)) {
      throw new IllegalArgumentException("max_stack_size must be from 1 to 99");
    }
    put("max_stack_size", maximum, null);
  }

  @Override
  public boolean isUnbreakable() {
    return get("unbreakable", false);
  }

  @Override
  public void setUnbreakable(boolean unbreakable) {
    put("unbreakable", unbreakable, false);
  }

  @Override
  public int getRepairCost() {
    return get("repair_cost", 0);
  }

  @Override
  public void setRepairCost(int cost) {
    put("repair_cost", cost, 0);
  }

  @Override
  public NamespacedKey getItemModel() {
    String model = get("item_model", null);
    return model == null ? null : NamespacedKey.fromString(model);
  }

  @Override
  public void setItemModel(NamespacedKey model) {
    put("item_model", model == null ? null : model.toString(), null);
  }

  @Override
  public void setEnchantmentGlintOverride(Boolean glint) {
    put("enchantment_glint_override", glint, null);
  }

  @Override
  public void addItemFlags(ItemFlag... flags) {
    Stream.of(flags).forEach(flag -> put(flag.name(), true, false));
  }

  @Override
  public Map<Enchantment, Integer> getEnchants() {
    return enchantments("enchantments");
  }

  @Override
  public boolean hasEnchants() {
    return components.containsKey("enchantments");
  }

  @Override
  public boolean addEnchant(Enchantment enchantment, int level, boolean unrestricted) {
    return enchant("enchantments", enchantment, level);
  }

  @Override
  public boolean removeEnchant(Enchantment enchantment) {
    return enchant("enchantments", enchantment, 0);
  }

  @Override
  public Multimap<Attribute, AttributeModifier> getAttributeModifiers() {
    Multimap<Attribute, AttributeModifier> found = LinkedHashMultimap.create();
    for (Bonus bonus : get("attribute_modifiers", List.<Bonus>of())) {
      found.put(
          Registry.ATTRIBUTE.get(NamespacedKey.fromString(bonus.attribute)),
          new AttributeModifier(
              NamespacedKey.fromString(bonus.key),
              bonus.amount,
              bonus.operation,
              EquipmentSlotGroup.getByName(bonus.slots)));
    }
    return components.containsKey("attribute_modifiers") ? found : null;
  }

  @Override
  public void setAttributeModifiers(Multimap<Attribute, AttributeModifier> modifiers) {
    List<Bonus> bonuses = new ArrayList<>();
    modifiers.forEach(
        (attribute, one) ->
            bonuses.add(
                new Bonus(
                    attribute.getKey().toString(),
                    one.getKey().toString(),
                    one.getAmount(),
                    one.getOperation(),
                    one.getSlotGroup().toString())));
    put("attribute_modifiers", bonuses, null);
  }

  @Override
  public ToolComponent getTool() {
    return new FakeTool(get("tool", FakeTool.NONE));
  }

  @Override
  public void setTool(ToolComponent tool) {
    put("tool", ((FakeTool) tool).value(), null);
  }

  @Override
  public PersistentDataContainer getPersistentDataContainer() {
    return data;
  }

  @Override
  public FakeItemMeta clone() {
    return copyInto(new FakeItemMeta());
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof FakeItemMeta meta
        && components.equals(meta.components)
        && data.equals(meta.data);
  }

  @Override
  public int hashCode() {
    return components.keySet().hashCode();
  }

  @Override
  public String toString() {
    return components.keySet() + " damage " + getDamage() + " " + Screen.plain(itemName());
  }

  /** That of an enchanted book. */
  static final class Stored extends FakeItemMeta implements EnchantmentStorageMeta {
    private static final long serialVersionUID = 1;

    @Override
    public Map<Enchantment, Integer> getStoredEnchants() {
      return enchantments("stored_enchantments");
    }

    @Override
    public boolean addStoredEnchant(Enchantment enchantment, int level, boolean unrestricted) {
      return enchant("stored_enchantments", enchantment, level);
    }

    @Override
    public Stored clone() {
      return copyInto(new Stored());
    }
  }
}
