package dev.rampart.scenarios.equipment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rampart.driver.game.Combat;
import dev.rampart.driver.game.Outdoors;
import dev.rampart.driver.game.Wear;
import java.util.List;
import org.bukkit.Material;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.bukkit.util.Vector;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What each band of elytra allows. In the driver, a full rocket pushes for 20 ticks. */
class ElytraTest extends EquipmentScenario {
  @BeforeEach
  void withRockets() {
    start();
    alice.hold(stack(Material.FIREWORK_ROCKET, 10));
  }

  @Test
  void aGliderRefusesRocketsAndKeepsThem() {
    fly(item("elytra_amethyst"));

    assertThat(Outdoors.boost(alice.player())).isZero();
    assertThat(alice.count(Material.FIREWORK_ROCKET)).isEqualTo(10);
    assertThat(alice.screen().actionBar())
        .isEqualTo("This elytra only glides. Rockets need a better one: Iron Elytra.");
  }

  @Test
  void ironTakesOneRocketInTenSecondsAtHalfPush() {
    fly(item("elytra_iron"));
    assertThat(Outdoors.boost(alice.player())).isEqualTo(10);
    server.tick(199);
    assertThat(Outdoors.boost(alice.player())).isZero();
    assertThat(alice.screen().actionBar()).isEqualTo("Next rocket in 1 s.");
    server.tick();
    assertThat(Outdoors.boost(alice.player())).isEqualTo(10);
  }

  @Test
  void aLogoutDoesNotEndTheWaitForARocket() {
    fly(item("elytra_iron"));
    Outdoors.boost(alice.player());
    alice.quit();
    alice.join();
    Outdoors.glide(alice.player(), true);

    assertThat(Outdoors.boost(alice.player())).isZero();
    assertThat(alice.screen().actionBar()).startsWith("Next rocket in");
  }

  @Test
  void diamondAndVanillaTakeEveryRocketAtFullPush() {
    for (ItemStack wings : List.of(item("elytra_diamond"), stack(Material.ELYTRA, 1))) {
      fly(wings);
      for (int rocket = 0; rocket < 3; rocket++) {
        assertThat(Outdoors.boost(alice.player())).isEqualTo(20);
      }
    }
  }

  @Test
  void fromNetheriteOnADescentCausesNoWear() {
    assertThat(wearOfASecond("elytra_diamond", -0.5)).isEqualTo(1);
    assertThat(wearOfASecond("elytra_netherite", -0.5)).isZero();
    assertThat(wearOfASecond("elytra_netherite", 0.5)).isEqualTo(1);
  }

  @Test
  void astriteLiftsWhoeverLooksUp() {
    assertThat(climb("elytra_void", 100)).isZero();
    assertThat(climb("elytra_enderite", 0)).isZero();
    assertThat(climb("elytra_enderite", 100)).isCloseTo(0.3, within(1e-9));
  }

  @Test
  void nebuliteSoftensTheEndOfAGlideButNoOtherFall() {
    fly(item("elytra_enderite"));
    assertThat(Combat.hurt(alice.player(), 2, "fly_into_wall")).isTrue();
    fly(item("elytra_nebulite"));
    server.tick(20);
    assertThat(Combat.hurt(alice.player(), 2, "fly_into_wall")).isFalse();
    Outdoors.glide(alice.player(), false);
    assertThat(Combat.hurt(alice.player(), 2, "fall")).isFalse();
    server.tick(20);
    assertThat(Combat.hurt(alice.player(), 2, "fall")).isTrue();
  }

  private int wearOfASecond(String id, double upwardSpeed) {
    fly(item(id));
    alice.player().setVelocity(new Vector(1, upwardSpeed, 0));
    Wear.charge(alice.player(), EquipmentSlot.CHEST, 1);
    return Wear.damage(alice.inventory().getItem(EquipmentSlot.CHEST));
  }

  /** The upward speed gained in a second of looking at that height. */
  private double climb(String id, double height) {
    fly(item(id));
    alice.lookAt(20, height, 0).player().setVelocity(new Vector(0, 0, 0));
    server.tick(20);
    return alice.player().getVelocity().getY();
  }

  private void fly(ItemStack wings) {
    Outdoors.glide(alice.player(), false);
    alice.inventory().setItem(EquipmentSlot.CHEST, wings);
    server.tick();
    assertThat(Outdoors.glide(alice.player(), true)).isTrue();
  }
}
