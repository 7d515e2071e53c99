package dev.rampart.mockbukkit;

import static net.bytebuddy.matcher.ElementMatchers.named;
import static net.bytebuddy.matcher.ElementMatchers.namedOneOf;
import static net.bytebuddy.matcher.ElementMatchers.takesArguments;

import dev.rampart.driver.game.Combat;
import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import net.bytebuddy.ByteBuddy;
import net.bytebuddy.description.modifier.Visibility;
import net.bytebuddy.implementation.FieldAccessor;
import net.bytebuddy.implementation.MethodDelegation;
import net.bytebuddy.implementation.StubMethod;
import net.bytebuddy.implementation.bind.annotation.Argument;
import net.bytebuddy.implementation.bind.annotation.FieldValue;
import net.bytebuddy.implementation.bind.annotation.SuperCall;
import net.bytebuddy.implementation.bind.annotation.This;
import org.bukkit.Material;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Item;
import org.bukkit.entity.LivingEntity;
import org.bukkit.inventory.ItemStack;
import org.mockbukkit.mockbukkit.MockBukkit;
import org.mockbukkit.mockbukkit.attribute.AttributeInstanceMock;
import org.mockbukkit.mockbukkit.entity.EntityMock;
import org.mockbukkit.mockbukkit.entity.EntityTypesMock;
import org.mockbukkit.mockbukkit.entity.ItemEntityMock;
import org.mockbukkit.mockbukkit.entity.LivingEntityMock;

/** Subclasses each of MockBukkit's many entity classes, to fill the few gaps that they share. */
public final class MockEntities {
  private static final Map<Class<?>, Class<?>> FILLED = new HashMap<>();

  private MockEntities() {}

  /** One that is in no world yet. */
  static EntityMock create(Class<? extends Entity> type, UUID id) {
    return type == Item.class
        ? new ItemEntityMock(MockBukkit.getMock(), id, new ItemStack(Material.STONE))
        : EntityTypesMock.createEntity(filled(type), MockBukkit.getMock(), id);
  }

  /** The class to spawn in place of one of the API's interfaces. */
  @SuppressWarnings("unchecked")
  static <T extends Entity> Class<T> filled(Class<T> type) {
    return (Class<T>)
        FILLED.computeIfAbsent(
            type,
            key -> subclass(EntityTypesMock.createEntity(type, MockBukkit.getMock()).getClass()));
  }

  private static Class<?> subclass(Class<?> mock) {
    return new ByteBuddy()
        .subclass(mock)
        .method(
            namedOneOf(
                "setRemoveWhenFarAway",
                "setDespawnInPeacefulOverride",
                "playHurtAnimation",
                "setBillboard",
                "setShouldBurnInDay"))
        .intercept(StubMethod.INSTANCE)
        .defineField("weapon", ItemStack.class, Visibility.PRIVATE)
        .defineField("ticksToDetonate", int.class, Visibility.PRIVATE)
        .method(namedOneOf("getWeapon", "setWeapon", "getTicksToDetonate", "setTicksToDetonate"))
        .intercept(FieldAccessor.ofBeanProperty())
        .method(named("setHealth").and(takesArguments(double.class)))
        .intercept(
            MethodDelegation.withDefaultConfiguration()
                .filter(named("setHealth"))
                .to(MockEntities.class))
        .method(named("damage").and(takesArguments(double.class, Entity.class)))
        .intercept(
            MethodDelegation.withDefaultConfiguration()
                .filter(named("damage"))
                .to(MockEntities.class))
        .method(named("getAttribute"))
        .intercept(
            MethodDelegation.withDefaultConfiguration()
                .filter(named("getAttribute"))
                .to(MockEntities.class))
        .make()
        .load(MockEntities.class.getClassLoader())
        .getLoaded();
  }

  /** MockBukkit's mobs die without loot or the source of the blow, and only after the event. */
  public static void setHealth(
      @This LivingEntity mob, @Argument(0) double health, @SuperCall Runnable original)
      throws ReflectiveOperationException {
    if (health > 0) {
      original.run();
      return;
    }
    Field alive = LivingEntityMock.class.getDeclaredField("alive");
    alive.setAccessible(true);
    alive.set(mob, false);
    if (Combat.die(mob, Combat.lastSource(mob))) {
      mob.remove();
    } else {
      alive.set(mob, true);
    }
  }

  /** MockBukkit's mobs have no scale. */
  public static AttributeInstance getAttribute(
      @Argument(0) Attribute attribute,
      @FieldValue("attributes") Map<Attribute, AttributeInstanceMock> attributes) {
    return attribute == Attribute.SCALE
        ? attributes.computeIfAbsent(attribute, absent -> new AttributeInstanceMock(absent, 1))
        : attributes.get(attribute);
  }

  /** MockBukkit's mobs take damage without an event. */
  public static void damage(
      @This LivingEntity mob, @Argument(0) double amount, @Argument(1) Entity attacker) {
    Combat.hurt(mob, amount, Combat.blow(attacker));
  }
}
