package dev.rampart.scenarios.skills;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.LookUps;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.milkbowl.vault.economy.EconomyResponse;
import net.milkbowl.vault.economy.EconomyResponse.ResponseType;

/** Reads what jobs have paid. */
abstract class JobScenario extends SkillScenario {
  /** What the economy has paid. */
  final List<Double> paid = new ArrayList<>();

  final void installEconomy() {
    server
        .neighbours()
        .addEconomy(
            (player, amount) -> {
              paid.add(amount);
              return new EconomyResponse(0, 0, ResponseType.SUCCESS, null);
            });
  }

  final String placeholder(String key) {
    return new LookUps(server).placeholder(ada(), key);
  }

  /** All of Ada's XP in a job. */
  final int total(String job) {
    server.tick(6);
    return Integer.parseInt(placeholder("job_" + job + "_xp_total"));
  }

  /** Ada cuts logs, which pay 4 XP each. */
  final void chop(int count) {
    IntStream.range(0, count).forEach(turn -> ada().dig(set(site(), "oak_log")));
  }

  final void assertToldOnce(String part) {
    assertThat(ada().screen().messages()).filteredOn(line -> line.contains(part)).hasSize(1);
  }
}
