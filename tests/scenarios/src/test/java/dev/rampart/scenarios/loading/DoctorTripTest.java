package dev.rampart.scenarios.loading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.scenarios.defence.Board;
import java.io.IOException;
import org.bukkit.Material;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;

/** A trip blames the server only for what the server did. */
class DoctorTripTest extends DoctorScenario {
  @Test
  void whatThePlayerDoesIsNoFailureButARefusedTeleportIs() throws IOException {
    skipThroughTheChecks();
    Actor ada = server.join("Ada").op().give(new ItemStack(Material.DIAMOND, 7));

    setOut(ada);
    ada.run("/td quit");
    assertThat(awaitEnd().getLast()).startsWith("WARN trip");

    // Leaving puts what is on the cursor into the stack.
    setOut(ada);
    ada.player().setItemOnCursor(new ItemStack(Material.DIAMOND, 3));
    comeHome(ada);
    ada.inventory().clear();
    ada.player().setItemOnCursor(new ItemStack(Material.DIAMOND, 10));
    assertThat(awaitEnd().getLast()).startsWith("PASS trip");
    ada.player().setItemOnCursor(null);
    ada.give(new ItemStack(Material.DIAMOND, 10));

    setOut(ada);
    comeHome(ada);
    ada.die();
    assertThat(awaitEnd().getLast()).startsWith("WARN trip").doesNotContain("snapshots");
    assertThat(server.drops()).containsExactly(new ItemStack(Material.DIAMOND, 10));
    ada.respawn();

    server.neighbours().cancel(PlayerTeleportEvent.class, event -> true);
    setOut(ada);
    assertThat(awaitEnd().getLast()).startsWith("FAIL trip: The player never reached the board");

    ada.run("/td queue versus");
    ada.awaitLine(".*number 1 of 1 in the queue.*");
    ada.run("/rampart doctor trip");
    assertThat(awaitEnd().getLast()).startsWith("WARN trip");
    assertThat(ada.screen().messages().toString())
        .contains("cost you your place")
        .doesNotContain("You left the queue");
  }

  /** A trip needs a run before it, and one with no board is short. */
  private void skipThroughTheChecks() throws IOException {
    misspellAnItem();
    server.chunkLoads().fail(true);
    server.console("rampart doctor");
    awaitEnd();
    server.chunkLoads().fail(false);
  }

  /** Until the arena is being built. */
  private void setOut(Actor ada) {
    int before = ada.screen().messages().size();
    ada.run("/rampart doctor trip");
    server.await(
        () ->
            ada.screen().messages().stream()
                .skip(before)
                .anyMatch(it -> it.contains("being built")));
  }

  private void comeHome(Actor ada) {
    server.await(() -> Board.isInArena(ada));
    server.await(() -> ada.count(Material.DIAMOND) > 0);
    server.tick(20);
  }
}
