package dev.rampart.scenarios.defence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.neighbours.Timing;
import dev.rampart.driver.neighbours.WorldInventories;
import dev.rampart.driver.neighbours.WorldInventories.Kind;
import dev.rampart.driver.neighbours.WorldManager;
import java.util.stream.Stream;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.WorldCreator;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.params.provider.Arguments;

/** For tests beside a plugin with an inventory for each world. */
abstract class WorldInventoriesScenario extends OwnThingsScenario {
  static final String CREATIVE = "creative";
  static final ItemStack BEDROCK = new ItemStack(Material.BEDROCK, 64);
  static final int CALM_TICKS = 25;

  WorldInventories inventories;
  WorldManager manager;
  Location studio;

  static Stream<Arguments> plugins() {
    return Stream.of(Kind.values())
        .flatMap(kind -> Timing.ALL.stream().map(timing -> Arguments.of(kind, timing)));
  }

  final void moveToCreative(Kind kind, Timing timing) {
    inventories = new WorldInventories(server, kind, timing);
    manager = new WorldManager(server, timing).rule(CREATIVE, GameMode.CREATIVE);
    manager.rule(server.world().getName(), GameMode.SURVIVAL);
    studio = new Location(server.bukkit().createWorld(new WorldCreator(CREATIVE)), 5, 70, 5);
    ada.player().teleport(studio);
    server.tick(CALM_TICKS);
    ada.give(BEDROCK.clone());
  }

  final void reconnect() {
    ada.quit();
    ada.join();
  }

  final void restart(Runnable stop) {
    ada.player().saveData();
    stop.run();
    ada.join();
    home.setWorld(server.world());
  }

  final void assertHomeForGood() {
    assertHome();
    server.tick(CALM_TICKS);
    assertHome();
    assertThat(inventories.filed(ada, Board.WORLD)).isEmpty();
  }
}
