package dev.rampart.scenarios.crash;

import dev.rampart.driver.Actor;
import dev.rampart.driver.LookUps;
import dev.rampart.driver.TestServer;
import dev.rampart.scenarios.defence.Board;
import java.util.List;
import java.util.Set;
import org.bukkit.Location;
import org.bukkit.block.BlockFace;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;

/** The lobby's ways into a game, and an admin's ways out of one. */
record Doorman(TestServer server, Set<String> feats) {
  /** Just over the idle limit of the simulator's config. */
  private static final int IDLE_TICKS = 1250;

  void putUpLobby() {
    server.write(
        "lobby.json",
        """
        {"version": 1, "fixtures": [{"number": 1, "world": "world",
          "body": {"sign": {"at": [-3, 64, -3]}}, "target": {"level": "yard"}},
         {"number": 2, "world": "world", "target": {"level": "yard"},
          "body": {"npc": {"mob": "villager", "at": [-5.5, 64, -5.5], "yaw": 0}}}]}
        """);
  }

  void clickSign(Actor actor) {
    actor.rightClick(server.set(-3, 64, -3, "oak_sign"), BlockFace.UP);
  }

  void clickNpc(Actor actor) {
    for (Entity entity : server.world().getEntities()) {
      if (entity.getType() == EntityType.VILLAGER) {
        actor.rightClick(entity);
        feats.add("npc");
      }
    }
  }

  /** A double would stay behind. */
  void removeNpc() {
    server.console("td lobby remove 2");
  }

  void startByPlugin(Actor actor) {
    new LookUps(server).startGame(actor, "yard");
  }

  /** A board of 8 by 3 squares, ready for its preview. */
  void markOutLevel(Actor actor) {
    for (String node : List.of("cancel", "new", "mark", "preview")) {
      actor.permit("rampart.td.edit." + node, true);
    }
    actor.run("/td edit cancel");
    actor.run("/td edit new Draft");
    mark(actor, "floor", -40, -20);
    mark(actor, "floor", -19, -14);
    mark(actor, "spawn", -40, -17);
    mark(actor, "exit", -19, -17);
  }

  private void mark(Actor actor, String what, int x, int z) {
    actor.moveTo(new Location(server.world(), x + 0.5, 64, z + 1.5));
    actor.lookAt(x + 0.5, 64, z + 0.5).run("/td edit mark " + what);
  }

  void startFor(Actor actor) {
    server.console("td join yard " + actor.player().getName());
  }

  /** There are more players than arenas. */
  void startForAll(List<Actor> online) {
    online.forEach(this::startFor);
    server.tick();
    if (online.stream().anyMatch(this::isWaiting)) {
      feats.add("queue");
    }
  }

  void visit(Actor actor, Actor host) {
    actor.permit("rampart.td.visit", true).run("/td visit " + host.player().getName());
    actor.permit("rampart.td.visit", false);
    // They are taken in once their last move has settled.
    server.tick(4);
  }

  void stop(Actor actor) {
    if (server.console("td stop " + actor.player().getName()).toString().contains("is stopped")) {
      feats.add("stop");
    }
  }

  void closeForAMoment(int ticks) {
    server.console("td close now");
    server.tick(ticks);
    server.console("td open");
  }

  void idle(Actor actor) {
    server.tick(IDLE_TICKS);
    if (actor.screen().messages().toString().contains("did nothing") && !Board.isInArena(actor)) {
      feats.add("idle");
    }
  }

  boolean isWaiting(Actor actor) {
    return new LookUps(server).placeholder(actor, "td_queue_place").matches("[1-9]");
  }
}
