package dev.rampart.bench.core;

import dev.rampart.bench.Sink;
import dev.rampart.bridge.Core;
import dev.rampart.bridge.Engine;
import dev.rampart.protocol.Appliers;
import dev.rampart.protocol.BlockCommands;
import dev.rampart.protocol.BlockPos;
import dev.rampart.protocol.CombatCommands;
import dev.rampart.protocol.CraftingCommands;
import dev.rampart.protocol.DefenceCommands;
import dev.rampart.protocol.Event;
import dev.rampart.protocol.Flight;
import dev.rampart.protocol.HopperCommands;
import dev.rampart.protocol.ItemCommands;
import dev.rampart.protocol.MenuCommands;
import dev.rampart.protocol.PacketCommands;
import dev.rampart.protocol.Place;
import dev.rampart.protocol.PlayerCommands;
import dev.rampart.protocol.ProbeCommands;
import dev.rampart.protocol.ServerCommands;
import dev.rampart.protocol.Sighting;
import dev.rampart.protocol.SlotChange;
import dev.rampart.protocol.Stack;
import dev.rampart.protocol.WearCommands;
import dev.rampart.protocol.WorldChanged;
import dev.rampart.protocol.WorldCommands;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.logging.Logger;
import org.bukkit.World;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;

/**
 * The shim's own crossing and decoder, with no server behind them. What a steady tick sends goes to
 * the sink; the rest gets just enough of an answer for players to join and build.
 */
final class StandIn implements InvocationHandler {
  static final String MAIN_WORLD = "world";
  static final Place SPAWN = new Place(MAIN_WORLD, 0, 64, 0, 0, 0);

  /** What the console was told. */
  final List<String> console = new ArrayList<>();

  /** The block that every player looks at. */
  BlockPos aim;

  private final Core core;
  private final Map<UUID, Body> bodies = new HashMap<>();
  private int permissionCount;

  StandIn(Engine engine, Sink sink, PacketCommands packets) {
    core = new Core(stub(Plugin.class, this), engine, InstantSource.system());
    core.applyWith(
        new Appliers(
            stub(BlockCommands.class, this),
            stub(CombatCommands.class, this),
            stub(CraftingCommands.class, this),
            stub(DefenceCommands.class, this),
            new SinkEntities(sink),
            stub(HopperCommands.class, this),
            stub(ItemCommands.class, this),
            stub(MenuCommands.class, this),
            packets,
            stub(PlayerCommands.class, this),
            stub(ProbeCommands.class, this),
            new SinkScreens(sink),
            stub(ServerCommands.class, this),
            stub(WearCommands.class, this),
            stub(WorldCommands.class, this)));
  }

  void send(Event event) {
    core.send(null, null, null, event);
  }

  void send(UUID player, Event event) {
    String world = body(player).place.world();
    core.send(
        null,
        stub(World.class, (proxy, getName, none) -> world),
        stub(Player.class, (proxy, getUniqueId, none) -> player),
        event);
  }

  /** The tool that the player was handed in this slot. */
  Stack tool(UUID player, int slot) {
    return body(player).slots[slot];
  }

  @Override
  public Object invoke(Object proxy, Method method, Object[] arguments) {
    switch (method.getName()) {
      case "definePermissions" -> permissionCount = ((List<?>) arguments[0]).size();
      case "tellConsole" -> console.add((String) arguments[0]);
      case "teleport" -> teleport((UUID) arguments[0], (Place) arguments[1]);
      case "writeSlots" ->
          ((List<?>) arguments[1]).forEach(it -> body(arguments[0]).write((SlotChange) it));
      case "setFlight" -> body(arguments[0]).flight = (Flight) arguments[1];
      case "writePlayerData" ->
          body(arguments[0]).data.put((String) arguments[1], (byte[]) arguments[2]);
      case "standGuard" -> throw new AssertionError(arguments[0]);
      default -> {
        return answer(method, arguments);
      }
    }
    return null;
  }

  private Object answer(Method method, Object[] arguments) {
    return switch (method.getName()) {
      case "getLogger" -> Logger.getLogger("Rampart");
      case "readPermissions" -> Collections.nCopies(permissionCount, true);
      case "readPlayer" -> body(arguments[0]).state();
      case "readPlayerData" -> body(arguments[0]).data.get(arguments[1]);
      case "readSpawn" -> SPAWN;
      case "readAim" -> new Sighting((UUID) arguments[0], 0, 0, 0, 0, 0, aim);
      case "readContents" -> body(arguments[0]).contents();
      case "readEquipment" -> Collections.nCopies(6, null);
      case "storeInventory" -> new byte[1];
      case "proposeTower", "holdChunks" -> true;
      case "hasEconomy" -> false;
      case "readRoom" -> 0;
      default -> method.getReturnType() == List.class ? List.of() : null;
    };
  }

  private Body body(Object player) {
    return bodies.computeIfAbsent((UUID) player, id -> new Body());
  }

  private void teleport(UUID player, Place to) {
    body(player).place = to;
    send(player, new WorldChanged(player));
  }

  private static <T> T stub(Class<T> kind, InvocationHandler answers) {
    return kind.cast(Proxy.newProxyInstance(kind.getClassLoader(), new Class<?>[] {kind}, answers));
  }
}
