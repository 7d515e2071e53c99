package dev.rampart.server;

import dev.rampart.protocol.PermissionSpec;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bukkit.entity.Player;
import org.bukkit.permissions.Permission;
import org.bukkit.permissions.PermissionDefault;
import org.bukkit.plugin.PluginManager;

/** The permissions that the core has defined. */
public final class Permissions {
  private final PluginManager manager;
  private final Map<PermissionSpec, Permission> registered = new HashMap<>();
  private List<String> nodes = List.of();

  public Permissions(PluginManager manager) {
    this.manager = manager;
  }

  public void clear() {
    registered.values().forEach(manager::removePermission);
    registered.clear();
  }

  /** Those that stay are left alone: for each one added, Paper works out every player's again. */
  void define(List<PermissionSpec> specs) {
    for (PermissionSpec earlier : List.copyOf(registered.keySet())) {
      if (!specs.contains(earlier) && registered.remove(earlier) instanceof Permission gone) {
        manager.removePermission(gone);
      }
    }
    nodes = specs.stream().map(PermissionSpec::node).toList();
    for (PermissionSpec spec : specs) {
      // An admin's own definition in permissions.yml stands.
      if (manager.getPermission(spec.node()) == null) {
        PermissionDefault few = spec.isPerk() ? PermissionDefault.FALSE : PermissionDefault.OP;
        PermissionDefault who = spec.forEveryone() ? PermissionDefault.TRUE : few;
        Permission permission = new Permission(spec.node(), spec.description(), who);
        manager.addPermission(permission);
        registered.put(spec, permission);
      }
    }
  }

  List<Boolean> read(Player player) {
    return nodes.stream().map(player::hasPermission).toList();
  }
}
