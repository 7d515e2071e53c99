package dev.rampart.scenarios.crash;

import dev.rampart.driver.Actor;
import dev.rampart.driver.LookUps;
import dev.rampart.driver.TestServer;
import dev.rampart.scenarios.defence.Board;
import java.util.List;
import java.util.Set;
import org.bukkit.block.BlockFace;

/** The lobby's ways into a game, and an admin's ways out of one. */
record Doorman(TestServer server, Set<String> feats) {
  /** Just over the idle limit of the simulator's config. */
  private static final int IDLE_TICKS = 1250;

  void putUpSign() {
    server.write(
        "lobby.json",
        """
        {"version": 1, "fixtures": [{"number": 1, "world": "world",
          "body": {"sign": {"at": [-3, 64, -3]}}, "target": {"level": "yard"}}]}
        """);
  }

  void clickSign(Actor actor) {
    actor.rightClick(server.set(-3, 64, -3, "oak_sign"), BlockFace.UP);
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
