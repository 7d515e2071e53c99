package dev.rampart.scenarios.shim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.PaperCalls;
import dev.rampart.driver.game.Machinery;
import dev.rampart.scenarios.Scenario;
import java.util.Collections;
import org.bukkit.Material;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;

/** What the server's own machinery costs because we watch it. */
class BlockStatesTest extends Scenario {
  @Test
  void furnacesAndCraftersAreReadWithoutACopy() {
    server.countCalls();
    server.tick();
    final long before = PaperCalls.snapshotCount();

    ItemStack ore = new ItemStack(Material.RAW_IRON);
    ItemStack coal = new ItemStack(Material.COAL);
    assertThat(Machinery.smelt(server.set(0, 64, 0, "furnace"), ore, coal)).isNotNull();
    ItemStack[] nuggets =
        Collections.nCopies(9, new ItemStack(Material.IRON_NUGGET)).toArray(ItemStack[]::new);
    assertThat(Machinery.runCrafter(server.block(2, 64, 0), nuggets)).isNotNull();

    assertThat(PaperCalls.snapshotCount()).isEqualTo(before);
  }
}
