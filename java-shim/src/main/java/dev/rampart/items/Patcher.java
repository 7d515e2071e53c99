package dev.rampart.items;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Multimap;
import dev.rampart.bridge.Durability;
import dev.rampart.convert.Ids;
import dev.rampart.convert.OurData;
import dev.rampart.convert.Terms;
import dev.rampart.convert.Texts;
import dev.rampart.protocol.Patch;
import dev.rampart.protocol.ToolRule;
import dev.rampart.protocol.WornModifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import net.kyori.adventure.text.Component;
import org.bukkit.Bukkit;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.Tag;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeModifier;
import org.bukkit.inventory.ItemFlag;
import org.bukkit.inventory.meta.Damageable;
import org.bukkit.inventory.meta.ItemMeta;
import org.bukkit.inventory.meta.components.ToolComponent;
import org.jspecify.annotations.Nullable;

/** Applies patches to one item's meta, and leaves what other plugins put there. */
record Patcher(Material material, ItemMeta meta, Texts texts) {
  // An insertion does nothing in a tooltip, and so marks our lines unseen.
  private static final String LORE_MARK = Ids.NAMESPACE;

  void apply(Patch patch) {
    switch (patch) {
      case Patch.Name name -> meta.itemName(texts.upright(name.text()));
      case Patch.Lore lore -> lore(lore.lines());
      case Patch.Data data -> OurData.write(meta, OurData.ITEM, data.data());
      case Patch.Damage damage -> damage(damage.damage());
      case Patch.MaxDamage max -> maxDamage(max.max());
      case Patch.Mark mark -> mark(mark);
      case Patch.Model model -> model(model.model());
      case Patch.Glint glint -> meta.setEnchantmentGlintOverride(glint.glint());
      case Patch.Modifiers modifiers -> modifiers(modifiers.modifiers());
      case Patch.Tool tool -> tool(tool);
      case Patch.CustomName name -> customName(name.name());
      case Patch.HideDetails hide -> hideDetails();
    }
  }

  private void lore(List<String> ours) {
    List<Component> lines = new ArrayList<>(Objects.requireNonNullElse(meta.lore(), List.of()));
    int first = Math.max(0, lines.stream().map(Patcher::isOurs).toList().indexOf(true));
    lines.removeIf(Patcher::isOurs);
    lines.addAll(
        first, ours.stream().map(line -> texts.upright(line).insertion(LORE_MARK)).toList());
    meta.lore(lines.isEmpty() ? null : lines);
  }

  private static boolean isOurs(Component line) {
    return LORE_MARK.equals(line.insertion());
  }

  private void damage(int damage) {
    ((Damageable) meta).setDamage(Math.clamp(damage, 0, Durability.of(material, meta).max()));
  }

  private void maxDamage(@Nullable Integer max) {
    Damageable worn = (Damageable) meta;
    int limit = max == null ? material.getMaxDurability() : max;
    if (worn.getDamage() > limit) {
      worn.setDamage(limit);
    }
    worn.setMaxDamage(max);
  }

  private void mark(Patch.Mark mark) {
    OurData.write(meta, Ids.ours(mark.key()), mark.isSet() ? new byte[] {1} : null);
  }

  private void model(@Nullable String model) {
    NamespacedKey present = meta.getItemModel();
    if (present == null || Ids.isOurs(present)) {
      meta.setItemModel(model == null ? null : Ids.vanilla(model));
    }
  }

  private void customName(@Nullable String name) {
    meta.customName(name == null ? null : Component.text(name));
  }

  /** Modifiers in the meta displace the material's own, unless a plugin has copied those in. */
  private void modifiers(List<WornModifier> ours) {
    Multimap<Attribute, AttributeModifier> all = LinkedHashMultimap.create();
    Multimap<Attribute, AttributeModifier> present = meta.getAttributeModifiers();
    if (present != null) {
      all.putAll(present);
      all.values().removeIf(old -> Ids.isOurs(old.getKey()) || isDefault(old.getKey()));
    }
    for (WornModifier worn : ours) {
      AttributeModifier modifier =
          Terms.modifier(worn.modifier(), Terms.slot(worn.slot()).getGroup());
      all.put(Terms.attribute(worn.modifier()), modifier);
    }
    meta.setAttributeModifiers(all);
  }

  /** Vanilla's are {@code base_attack_damage}, {@code armor.helmet} and the like. */
  private static boolean isDefault(NamespacedKey key) {
    return key.getNamespace().equals(NamespacedKey.MINECRAFT)
        && (key.getKey().startsWith("base_") || key.getKey().startsWith("armor."));
  }

  private void tool(Patch.Tool wanted) {
    ToolComponent tool = meta.getTool();
    tool.setRules(List.of());
    tool.setDamagePerBlock(wanted.damagePerBlock());
    for (ToolRule rule : wanted.rules()) {
      Tag<Material> blocks =
          Bukkit.getTag(Tag.REGISTRY_BLOCKS, Ids.vanilla(rule.blocks()), Material.class);
      tool.addRule(Ids.known(blocks, rule.blocks()), rule.speed(), rule.harvests());
    }
    meta.setTool(tool);
  }

  @SuppressWarnings("deprecation") // Its successor is a data component that is still experimental.
  private void hideDetails() {
    meta.addItemFlags(
        ItemFlag.HIDE_ATTRIBUTES, ItemFlag.HIDE_UNBREAKABLE, ItemFlag.HIDE_ADDITIONAL_TOOLTIP);
  }
}
