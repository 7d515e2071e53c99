package dev.rampart.server;

import dev.rampart.protocol.PermissionSpec;
import java.util.ArrayList;
import java.util.List;
import org.bukkit.entity.Player;
import org.bukkit.permissions.Permission;
import org.bukkit.permissions.PermissionDefault;
import org.bukkit.plugin.PluginManager;

/** The permissions that the core has defined. */
public final class Permissions {
  private final PluginManager manager;
  private final List<Permission> registered = new ArrayList<>();
  private List<String> nodes = List.of();

  public Permissions(PluginManager manager) {
    this.manager = manager;
  }

  public void clear() {
    registered.forEach(manager::removePermission);
    registered.clear();
  }

  void define(List<PermissionSpec> specs) {
    clear();
    nodes = specs.stream().map(PermissionSpec::node).toList();
    for (PermissionSpec spec : specs) {
      // An admin's own definition in permissions.yml stands.
      if (manager.getPermission(spec.node()) == null) {
        PermissionDefault few = spec.isPerk() ? PermissionDefault.FALSE : PermissionDefault.OP;
        PermissionDefault who = spec.forEveryone() ? PermissionDefault.TRUE : few;
        Permission permission = new Permission(spec.node(), spec.description(), who);
        manager.addPermission(permission);
        registered.add(permission);
      }
    }
  }

  List<Boolean> read(Player player) {
    return nodes.stream().map(player::hasPermission).toList();
  }
}
