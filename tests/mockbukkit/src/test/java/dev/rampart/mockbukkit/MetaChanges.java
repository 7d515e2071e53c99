package dev.rampart.mockbukkit;

import static net.bytebuddy.matcher.ElementMatchers.any;
import static net.bytebuddy.matcher.ElementMatchers.isConstructor;
import static net.bytebuddy.matcher.ElementMatchers.named;
import static net.bytebuddy.matcher.ElementMatchers.takesArgument;
import static net.bytebuddy.matcher.ElementMatchers.takesArguments;

import java.lang.reflect.Proxy;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import net.bytebuddy.asm.Advice;
import net.bytebuddy.asm.MemberSubstitution;
import net.bytebuddy.description.type.TypeDescription;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.serializer.gson.GsonComponentSerializer;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.inventory.meta.ItemMeta;
import org.bukkit.inventory.meta.components.CustomModelDataComponent;
import org.bukkit.inventory.meta.components.ToolComponent;
import org.bukkit.inventory.meta.components.ToolComponent.ToolRule;
import org.mockbukkit.mockbukkit.inventory.meta.MetaNeighbour;
import org.mockbukkit.mockbukkit.inventory.meta.components.CustomModelDataComponentMock;
import org.mockbukkit.mockbukkit.inventory.meta.components.ToolComponentMock;

/** What {@link Changes} changes in MockBukkit's item metas. */
public final class MetaChanges {
  private static final Map<String, Component> TEXTS = new HashMap<>();
  private static final Map<Component, String> JSON = new IdentityHashMap<>();
  private static final GsonComponentSerializer REMEMBERING =
      (GsonComponentSerializer)
          Proxy.newProxyInstance(
              MetaChanges.class.getClassLoader(),
              new Class<?>[] {GsonComponentSerializer.class},
              (self, method, arguments) ->
                  arguments[0] instanceof Component text
                      ? write(text)
                      : read((String) arguments[0]));

  private MetaChanges() {}

  /** MockBukkit reads and writes an item's words as JSON at each copy and each comparison. */
  public static GsonComponentSerializer gson() {
    return REMEMBERING;
  }

  static void install() {
    Changes.change(
        CustomModelDataComponentMock.class,
        "ToolComponentMock$ToolRuleMock",
        Advice.to(ComparableBlocks.class).on(named("getBlocks")));
    Changes.change(
        CustomModelDataComponentMock.class,
        "ToolComponentMock",
        Advice.to(KeptRule.class).on(named("addRule").and(takesArgument(0, Collection.class))));
    Changes.change(
        MetaNeighbour.class,
        "ItemMetaMock",
        Advice.to(WholeCopy.class).on(isConstructor().and(takesArguments(ItemMeta.class))),
        Advice.to(WholeComparison.class).on(named("equals")),
        Advice.to(OwnTool.class).on(named("getTool")),
        MemberSubstitution.relaxed()
            .method(named("gson"))
            .replaceWith(
                TypeDescription.ForLoadedType.of(MetaChanges.class)
                    .getDeclaredMethods()
                    .filter(named("gson"))
                    .getOnly())
            .on(any()));
  }

  private static Component read(String json) {
    Component text = TEXTS.computeIfAbsent(json, GsonComponentSerializer.gson()::deserialize);
    JSON.putIfAbsent(text, json);
    return text;
  }

  private static String write(Component text) {
    return JSON.containsKey(text) ? JSON.get(text) : GsonComponentSerializer.gson().serialize(text);
  }

  /** MockBukkit makes a tool's rule, but does not add it. */
  static final class KeptRule {
    @Advice.OnMethodExit
    static void after(
        @Advice.FieldValue("toolRules") List<ToolRule> rules, @Advice.Return ToolRule rule) {
      rules.add(rule);
    }
  }

  /** MockBukkit wraps a rule's blocks in something that equals nothing. */
  static final class ComparableBlocks {
    @Advice.OnMethodExit
    static void after(
        @Advice.FieldValue("blocks") Collection<Material> blocks,
        @Advice.Return(readOnly = false) Collection<Material> shown) {
      shown = blocks;
    }
  }

  /** MockBukkit's copy of a meta loses its tool and its models. */
  static final class WholeCopy {
    @Advice.OnMethodExit
    static void after(
        @Advice.Argument(0) ItemMeta from,
        @Advice.FieldValue(value = "toolComponent", readOnly = false) ToolComponent tool,
        @Advice.FieldValue(value = "itemModel", readOnly = false) NamespacedKey model,
        @Advice.FieldValue(value = "customModelDataComponent", readOnly = false)
            CustomModelDataComponent modelData) {
      tool = from.hasTool() ? from.getTool() : null;
      model = from.getItemModel();
      modelData = from.hasCustomModelDataComponent() ? from.getCustomModelDataComponent() : null;
    }
  }

  /** Nor does it compare tools and models. */
  static final class WholeComparison {
    @Advice.OnMethodExit
    static void after(
        @Advice.This ItemMeta own,
        @Advice.Argument(0) Object other,
        @Advice.Return(readOnly = false) boolean equal) {
      equal =
          equal
              && other instanceof ItemMeta meta
              && Objects.equals(own.getItemModel(), meta.getItemModel())
              && own.getTool().equals(meta.getTool());
    }
  }

  /** Paper hands out a copy. */
  static final class OwnTool {
    @Advice.OnMethodExit
    static void after(@Advice.Return(readOnly = false) ToolComponent tool) {
      ToolComponent copy = ToolComponentMock.useDefault();
      copy.setRules(tool.getRules());
      copy.setDamagePerBlock(tool.getDamagePerBlock());
      copy.setDefaultMiningSpeed(tool.getDefaultMiningSpeed());
      tool = copy;
    }
  }
}
