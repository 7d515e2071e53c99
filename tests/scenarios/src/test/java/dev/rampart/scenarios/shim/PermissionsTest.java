package dev.rampart.scenarios.shim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.scenarios.Scenario;
import org.bukkit.permissions.Permission;
import org.junit.jupiter.api.Test;

/** The permissions that Rampart defines. */
class PermissionsTest extends Scenario {
  /** For each one that is added, Paper works out all the permissions of every player again. */
  @Test
  void aReloadTouchesOnlyThoseThatHaveChanged() {
    server.write("config.yml", "jobs: {multipliers: {permissions: {vip: 2}}}");
    final Permission join = permission("rampart.td.join");
    assertThat(permission("rampart.job.multiplier.vip")).isNotNull();

    server.write("config.yml", "jobs: {multipliers: {permissions: {mvp: 2}}}");
    server.consoleAwaiting("rampart reload");

    server.await(() -> permission("rampart.job.multiplier.mvp") != null);
    assertThat(permission("rampart.job.multiplier.vip")).isNull();
    assertThat(permission("rampart.td.join")).isNotNull().isSameAs(join);
  }

  private Permission permission(String node) {
    return server.bukkit().getPluginManager().getPermission(node);
  }
}
