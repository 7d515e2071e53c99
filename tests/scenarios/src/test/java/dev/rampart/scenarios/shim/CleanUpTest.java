package dev.rampart.scenarios.shim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.scenarios.Scenario;
import java.util.ArrayList;
import java.util.List;
import org.bukkit.entity.EntityType;
import org.bukkit.event.inventory.InventoryOpenEvent;
import org.bukkit.event.inventory.InventoryType;
import org.junit.jupiter.api.Test;

/** What the shim leaves on the server, and what it keeps its hands off. */
class CleanUpTest extends Scenario {
  @Test
  void disablingMidGameLeavesNothingBehind() {
    Board board = Board.join(server, "Alice");
    Actor bob = server.join("Bob");
    bob.run("/job");
    server.tick();
    board.use(Board.BASIC, 4, 2);
    board.use(Board.NEXT_WAVE, 4, 2);
    server.tickUntil(600, () -> board.count(EntityType.ZOMBIE) > 0);
    assertThat(bob.menu().isOpen()).isTrue();
    assertThat(board.actor().sidebar()).isNotEmpty();

    server.disablePlugin();

    assertThat(server.entities()).isEmpty();
    assertThat(server.heldChunks()).isEmpty();
    assertThat(bob.menu().isOpen()).isFalse();
    assertThat(board.actor().sidebar()).isEmpty();
    assertThat(board.actor().screen().bossBars).isEmpty();
    assertThat(new Api(server).service()).isNull();
  }

  @Test
  void aMenuThatAnotherPluginVetoesOpensLater() {
    Actor alice = server.join("Alice");
    List<Boolean> vetoes = new ArrayList<>(List.of(true, false));
    server.neighbours().cancel(InventoryOpenEvent.class, event -> vetoes.removeFirst());

    alice.run("/job");
    server.tick();
    assertThat(alice.menu().isOpen()).isFalse();

    alice.run("/job");
    server.tick();
    assertThat(alice.menu().isOpen()).isTrue();
    assertThat(alice.menu().shiftClick(alice.menu().find("Miner")).isCancelled()).isTrue();
    assertThat(alice.count(item -> true)).isZero();
  }

  @Test
  void aMenuThatIsVetoedOverAnotherHasNoViewer() {
    Actor alice = server.join("Alice");
    alice.open(InventoryType.WORKBENCH);
    server
        .neighbours()
        .cancel(InventoryOpenEvent.class, it -> it.getInventory().getType() == InventoryType.CHEST);
    alice.run("/job");
    server.tick();
    assertThat(alice.menu().isOpen()).isFalse();

    alice.open(InventoryType.WORKBENCH);
    server.disablePlugin();
    assertThat(alice.menu().isOpen()).isTrue();
  }
}
