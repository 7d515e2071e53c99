package org.bukkit.inventory.meta;

import com.google.common.collect.Multimap;
import java.util.List;
import java.util.Map;
import net.kyori.adventure.text.Component;
import org.bukkit.NamespacedKey;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeModifier;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.inventory.ItemFlag;
import org.bukkit.inventory.meta.components.ToolComponent;
import org.bukkit.persistence.PersistentDataHolder;

public interface ItemMeta extends Cloneable, PersistentDataHolder {
  boolean addEnchant(Enchantment enchant, int level, boolean ignoreLevelRestriction);

  void addItemFlags(ItemFlag... itemFlags);

  Component customName();

  void customName(Component customName);

  Multimap<Attribute, AttributeModifier> getAttributeModifiers();

  Map<Enchantment, Integer> getEnchants();

  ToolComponent getTool();

  boolean hasCustomName();

  boolean hasEnchants();

  boolean hasItemName();

  boolean isUnbreakable();

  Component itemName();

  void itemName(Component name);

  List<Component> lore();

  void lore(List<? extends Component> lore);

  boolean removeEnchant(Enchantment enchant);

  void setAttributeModifiers(Multimap<Attribute, AttributeModifier> attributeModifiers);

  void setEnchantmentGlintOverride(Boolean override);

  void setItemModel(NamespacedKey itemModel);

  void setMaxStackSize(Integer max);

  void setTool(ToolComponent tool);

  ItemMeta clone();

  boolean hasMaxStackSize();

  int getMaxStackSize();

  NamespacedKey getItemModel();

  void setUnbreakable(boolean unbreakable);

  boolean hasLore();

  boolean hasItemModel();

  boolean hasCustomModelDataComponent();
}
