package dev.rampart.harness;

import dev.rampart.driver.game.Events;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.kyori.adventure.text.Component;
import org.bukkit.Location;
import org.bukkit.entity.ArmorStand;
import org.bukkit.entity.Arrow;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.ExperienceOrb;
import org.bukkit.entity.Firework;
import org.bukkit.entity.FishHook;
import org.bukkit.entity.Item;
import org.bukkit.entity.ItemDisplay;
import org.bukkit.entity.ItemFrame;
import org.bukkit.entity.Projectile;
import org.bukkit.entity.Vehicle;
import org.bukkit.entity.minecart.HopperMinecart;
import org.bukkit.event.entity.ItemSpawnEvent;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;
import org.bukkit.projectiles.ProjectileSource;
import org.bukkit.util.Transformation;

/** Makes an entity of any type, and holds the classes of those that are no mobs. */
final class EntityKinds {
  private static final Map<Class<?>, EntityType> BY_CLASS =
      Stream.of(EntityType.values())
          .collect(Collectors.toMap(EntityType::getEntityClass, type -> type));

  private EntityKinds() {}

  static EntityType typeOf(Class<?> kind) {
    return Objects.requireNonNull(BY_CLASS.get(kind), () -> "Cannot spawn a " + kind.getName());
  }

  static FakeEntity create(EntityType type, Location at) {
    return switch (type) {
      case ITEM -> new Dropped(at);
      case ITEM_DISPLAY -> new Shown(at);
      case ITEM_FRAME -> new Frame(at);
      case ARMOR_STAND -> new Stand(at);
      case ARROW -> new Shot(at);
      case FIREWORK_ROCKET -> new Rocket(at);
      case FISHING_BOBBER -> new Hook(at);
      case EXPERIENCE_ORB -> new Orb(at);
      case OAK_BOAT, MINECART -> new Carriage(type, at);
      case HOPPER_MINECART -> new HopperCart(at);
      case TNT, FALLING_BLOCK -> new FakeEntity(type, at);
      default -> FakeMobs.create(type, at);
    };
  }

  /** An entity that shows one item. */
  private static class Holder extends FakeEntity {
    private ItemStack stack = ItemStack.empty();

    Holder(EntityType type, Location at) {
      super(type, at);
    }

    @Override
    void copyTo(FakeEntity copy) {
      super.copyTo(copy);
      ((Holder) copy).setItemStack(stack);
    }

    public ItemStack getItemStack() {
      return stack;
    }

    public void setItemStack(ItemStack item) {
      stack = item == null ? ItemStack.empty() : item.clone();
    }
  }

  private static final class Dropped extends Holder implements Item {
    Dropped(Location at) {
      super(EntityType.ITEM, at);
    }

    @Override
    boolean allowedToSpawn() {
      return !getItemStack().isEmpty() && Events.allowed(new ItemSpawnEvent(this));
    }

    @Override
    public int getPickupDelay() {
      return 0;
    }
  }

  private static final class Frame extends Holder implements ItemFrame {
    Frame(Location at) {
      super(EntityType.ITEM_FRAME, at);
    }

    @Override
    public ItemStack getItem() {
      return getItemStack().clone();
    }

    @Override
    public void setItem(ItemStack item, boolean sound) {
      setItemStack(item);
    }
  }

  private static final class Shown extends Holder implements ItemDisplay {
    private float viewRange = 1;

    Shown(Location at) {
      super(EntityType.ITEM_DISPLAY, at);
    }

    @Override
    public void setTeleportDuration(int ticks) {
      Objects.checkIndex(ticks, 60);
    }

    @Override
    public void setTransformation(Transformation pose) {}

    @Override
    public void setViewRange(float range) {
      viewRange = range;
    }

    @Override
    public float getViewRange() {
      return viewRange;
    }

    @Override
    public void setBillboard(Billboard billboard) {}
  }

  private static final class Stand extends FakeLiving implements ArmorStand {
    private boolean marker;
    private boolean visible = true;
    private boolean ticks = true;

    Stand(Location at) {
      super(EntityType.ARMOR_STAND, at);
    }

    @Override
    public boolean isMarker() {
      return marker;
    }

    @Override
    public void setMarker(boolean value) {
      marker = value;
    }

    @Override
    public boolean isVisible() {
      return visible;
    }

    @Override
    public void setVisible(boolean value) {
      visible = value;
    }

    @Override
    public boolean canTick() {
      return ticks;
    }

    @Override
    public void setCanTick(boolean value) {
      ticks = value;
    }

    @Override
    public void setArms(boolean arms) {}
  }

  private static class Thrown extends FakeEntity implements Projectile {
    private ProjectileSource shooter;

    Thrown(EntityType type, Location at) {
      super(type, at);
    }

    @Override
    public ProjectileSource getShooter() {
      return shooter;
    }

    @Override
    public void setShooter(ProjectileSource source) {
      shooter = source;
    }
  }

  private static final class Shot extends Thrown implements Arrow {
    private ItemStack bow;

    Shot(Location at) {
      super(EntityType.ARROW, at);
    }

    @Override
    public ItemStack getWeapon() {
      return bow;
    }

    @Override
    public void setWeapon(ItemStack weapon) {
      bow = weapon;
    }
  }

  private static final class Rocket extends Thrown implements Firework {
    private int ticks;

    Rocket(Location at) {
      super(EntityType.FIREWORK_ROCKET, at);
    }

    @Override
    public int getTicksToDetonate() {
      return ticks;
    }

    @Override
    public void setTicksToDetonate(int count) {
      ticks = count;
    }
  }

  private static final class Hook extends Thrown implements FishHook {
    Hook(Location at) {
      super(EntityType.FISHING_BOBBER, at);
    }
  }

  private static final class Orb extends FakeEntity implements ExperienceOrb {
    private int experience;

    Orb(Location at) {
      super(EntityType.EXPERIENCE_ORB, at);
    }

    @Override
    public int getExperience() {
      return experience;
    }

    @Override
    public void setExperience(int points) {
      experience = points;
    }
  }

  private static final class HopperCart extends FakeEntity implements HopperMinecart {
    private final Inventory inventory =
        new FakeInventory(InventoryType.HOPPER, 5, this, Component.empty());
    private boolean isEnabled = true;

    HopperCart(Location at) {
      super(EntityType.HOPPER_MINECART, at);
    }

    @Override
    void copyTo(FakeEntity copy) {
      super.copyTo(copy);
      ((HopperCart) copy).inventory.setContents(inventory.getContents());
    }

    @Override
    public Inventory getInventory() {
      return inventory;
    }

    @Override
    public boolean isEnabled() {
      return isEnabled;
    }

    @Override
    public void setEnabled(boolean enabled) {
      isEnabled = enabled;
    }
  }

  private static final class Carriage extends FakeEntity implements Vehicle {
    Carriage(EntityType type, Location at) {
      super(type, at);
    }
  }
}
