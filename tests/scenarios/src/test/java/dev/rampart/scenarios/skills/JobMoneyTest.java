package dev.rampart.scenarios.skills;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.Items;
import org.junit.jupiter.api.Test;

class JobMoneyTest extends JobScenario {
  private static final String PAID_LOGS =
      "{rewards: [], jobs: {lumberjack: {money: {break: {oak_log: 0.125}}}}}";

  @Test
  void actionsPayNoMoneyByDefault() {
    installEconomy();
    ada().run("job leave adventurer");
    chop(10);
    server.tick(600);
    server.awaitRewards();
    assertThat(paid).isEmpty();
  }

  @Test
  void wagesComeInOnePaymentEvenAfterCrashes() {
    installEconomy();
    start("");
    assertHas(ada().run("job info lumberjack"), "+4 XP +0.125 money");
    chop(9);
    server.consoleAwaiting("job top");
    server.crash();
    ada().join();
    payday();
    assertThat(paid).containsExactly(1.12);
    assertToldOnce("Your work pays 1.12.");
    assertHas(server.consoleAwaiting("rampart rewards history Ada"), "Work in your jobs");
    chop(1);
    payday();
    assertThat(paid).containsExactly(1.12, 0.13);
    assertHas(
        server.consoleAwaiting("rampart rewards history Ada"),
        "1.25 money (Work in your jobs): delivered in 2 payment(s)");
  }

  @Test
  void withoutAnEconomyWagesWaitAndDoNotPileUpAsRewards() {
    start("");
    for (int turn = 0; turn < 3; turn++) {
      chop(8);
      payday();
    }
    assertThat(server.consoleAwaiting("rampart rewards Ada"))
        .filteredOn(line -> line.contains("Work in your jobs"))
        .hasSize(1);
    installEconomy();
    server.restart();
    ada().join();
    payday();
    assertThat(paid.stream().mapToDouble(it -> it).sum()).isEqualTo(3);
  }

  @Test
  void theDailyLimitStopsMoneyAndNotXpUntilTheNextDay() {
    installEconomy();
    start("daily_limit: 0.3");
    chop(5);
    assertToldOnce("today's limit of 0.3");
    server.restart();
    ada().join();
    chop(5);
    payday();
    assertThat(paid).containsExactly(0.3);
    assertThat(total("lumberjack")).isEqualTo(40);
    assertHas(ada().run("job info"), "Earned today: 0.3 of 0.3");
    skip(24 * 3600);
    assertThat(placeholder("job_money_today")).isEqualTo("0");
    chop(2);
    payday();
    assertThat(paid).containsExactly(0.3, 0.25);
  }

  @Test
  void boostsForEveryoneShowOutlastRestartsAndEnd() {
    installEconomy();
    start("");
    assertHas(ada().run("job boost 2 48h"), "permission");
    assertHas(server.console("job boost 2 48"), "is not a duration");
    assertHas(server.console("job boost NaN 1h"), "from 0.1 to 100");
    assertHas(server.console("job boost 2 48h"), "Boost for everyone: ×2, 48 h 0 min left");
    assertToldOnce("Boost for everyone: ×2 job XP and money");
    server.restart();
    ada().screen().clear();
    ada().join();
    assertToldOnce("Boost for everyone: ×2 job XP and money");
    chop(1);
    assertThat(total("lumberjack")).isEqualTo(8);
    assertThat(ada().screen().bossBarNames()).containsExactly("Lumberjack 1 8 / 60 XP +8 XP ×2");
    assertThat(placeholder("job_boost")).isEqualTo("2");
    ada().run("job");
    assertHas(Items.lore(ada().menu().item(ada().menu().find("Miner"))), "Boost for everyone");
    payday();
    assertThat(paid).containsExactly(0.25);

    skip(48 * 3600);
    server.tick(20);
    assertToldOnce("The ×2 job boost has ended");
    assertThat(ada().run("job boosts")).contains("No boost is running.");
    chop(1);
    assertThat(total("lumberjack")).isEqualTo(12);
  }

  @Test
  void onePlayersBoostReachesThemOfflineGrowsLongerAndCanBeEnded() {
    start("");
    Actor bob = server.join("Bob");
    ada().quit();
    server.consoleAwaiting("job boost 3 1h Ada");
    assertHas(server.consoleAwaiting("job boost 3 1h Ada"), "Boost for Ada: ×3, 2 h 0 min left");
    ada().join();
    chop(1);
    assertThat(bob.run("job boosts")).contains("No boost is running.");
    assertHas(server.consoleAwaiting("job unboost Ada"), "Ended 1 boost(s) for Ada");
    chop(1);
    assertThat(total("lumberjack")).isEqualTo(16);
  }

  @Test
  void multipliersCombineAndCarryFractions() {
    server.write(
        "config.yml",
        "jobs: {multipliers: {permissions: {VIP: 1.25, mvp: 1.5}, worlds: {world: 1.1}}}");
    assertThat(ada().op().run("job boosts")).containsExactly("This world: ×1.1 job XP and money");
    chop(5);
    assertThat(total("lumberjack")).isEqualTo(22);
    ada().permit("rampart.job.multiplier.vip", true).permit("rampart.job.multiplier.mvp", true);
    assertHas(server.console("job boost Ada 2 1h"), "“Ada” is not a factor");
    server.console("job boost x2 1h");
    assertThat(ada().run("job boosts"))
        .contains(
            "Your rank: ×1.5 job XP and money",
            "This world: ×1.1 job XP and money",
            "In all: ×3.3");
    chop(5);
    assertThat(total("lumberjack")).isEqualTo(22 + 66);
  }

  private void start(String settings) {
    server.write("content/jobs.yml", PAID_LOGS);
    server.write("config.yml", "jobs: {money: {pay_seconds: 2, " + settings + "}}");
    ada().run("job leave adventurer");
  }

  private void payday() {
    server.tick(41);
    server.awaitRewards();
  }
}
