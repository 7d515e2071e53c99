package dev.rampart.harness;

import java.util.List;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.util.TriState;
import org.bukkit.Location;
import org.bukkit.entity.AbstractSkeleton;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.HumanEntity;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Piglin;
import org.bukkit.entity.PiglinAbstract;
import org.bukkit.entity.Villager;
import org.bukkit.entity.Zombie;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.MerchantRecipe;

/** Mobs, with a class for each kind that the API treats apart. None burns or turns by itself. */
final class FakeMobs {
  private FakeMobs() {}

  static FakeLiving create(EntityType type, Location at) {
    return switch (type) {
      case ZOMBIE, HUSK, DROWNED, ZOMBIE_VILLAGER -> new FakeZombie(type, at);
      case SKELETON, STRAY, BOGGED, WITHER_SKELETON -> new FakeSkeleton(type, at);
      case PIGLIN -> new FakePiglin(at);
      case PIGLIN_BRUTE -> new FakeBrute(type, at);
      case VILLAGER -> new FakeVillager(at);
      default -> new FakeMob(type, at);
    };
  }

  private static class FakeMob extends FakeLiving implements Mob {
    FakeMob(EntityType type, Location at) {
      super(type, at);
    }

    @Override
    public void setDespawnInPeacefulOverride(TriState state) {}
  }

  private static class Undead extends FakeMob {
    private boolean burns = true;

    Undead(EntityType type, Location at) {
      super(type, at);
    }

    public boolean shouldBurnInDay() {
      return burns;
    }

    public void setShouldBurnInDay(boolean burn) {
      burns = burn;
    }
  }

  private static final class FakeZombie extends Undead implements Zombie {
    FakeZombie(EntityType type, Location at) {
      super(type, at);
    }
  }

  private static final class FakeSkeleton extends Undead implements AbstractSkeleton {
    FakeSkeleton(EntityType type, Location at) {
      super(type, at);
    }
  }

  private static final class FakePiglin extends FakeBrute implements Piglin {
    FakePiglin(Location at) {
      super(EntityType.PIGLIN, at);
    }
  }

  private static class FakeBrute extends FakeMob implements PiglinAbstract {
    FakeBrute(EntityType type, Location at) {
      super(type, at);
    }

    @Override
    public void setImmuneToZombification(boolean immune) {}
  }

  static final class FakeVillager extends FakeMob implements Villager {
    final StationInventories.Trades screen = new StationInventories.Trades(this);
    private final Inventory pockets =
        new FakeInventory(InventoryType.CHEST, 8, this, Component.empty());
    private Profession profession;

    FakeVillager(Location at) {
      super(EntityType.VILLAGER, at);
    }

    @Override
    public Inventory getInventory() {
      return pockets;
    }

    @Override
    public List<MerchantRecipe> getRecipes() {
      return screen.getRecipes();
    }

    @Override
    public void setRecipes(List<MerchantRecipe> recipes) {
      screen.setRecipes(recipes);
    }

    @Override
    public void setRecipe(int index, MerchantRecipe recipe) {
      screen.setRecipe(index, recipe);
    }

    @Override
    public HumanEntity getTrader() {
      return screen.getTrader();
    }

    @Override
    public Profession getProfession() {
      return profession;
    }

    @Override
    public void setProfession(Profession trade) {
      profession = trade;
    }
  }
}
