package dev.rampart.scenarios.crash;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.LookUps;
import dev.rampart.driver.TestServer;
import dev.rampart.scenarios.defence.Board;
import java.util.List;
import java.util.Set;

/** The ways into a versus match, and back into one. */
record Referee(TestServer server, Set<String> feats) {
  /** For the arena to be built, and the players to be taken there. */
  private static final int ARRIVAL_TICKS = 25;

  /** Small boards, on which one send decides a match. */
  void writeRules() {
    server.write(
        "content/versus.yml",
        """
        figures:
          castle_health: 1
          sends: {zombie: {from_seconds: 0, enemy: "entityType=ZOMBIE:health=99:speed=20"}}
        maps:
          gorge: {theme: null, grid: [".......", "S.....C", "......."]}
          twin_gates: {theme: null, grid: [".......", "S.....C", "......."]}
        """);
  }

  void queue(List<Actor> actors) {
    actors.getFirst().run("/td queue versus");
    actors.stream()
        .skip(1)
        .forEach(it -> server.console("td join versus " + it.player().getName()));
    awaitMatch(actors.getFirst());
  }

  void challenge(Actor actor, Actor rival) {
    actor.run("/td versus challenge " + rival.player().getName());
    rival.run("/td versus accept");
    awaitMatch(actor);
  }

  void practise(Actor actor, boolean againstTwo) {
    actor.run("/td versus practice " + (againstTwo ? "twin_gates" : "gorge"));
    awaitMatch(actor);
  }

  /** The menu stays open, for whatever comes next. */
  void send(Actor actor) {
    actor.run("/td send");
    if (actor.menu().isOpen() && actor.menu().title().equals("Send enemies")) {
      actor.menu().click(0);
    }
  }

  /** For one who has just logged in again. */
  void awaitReturn(Actor actor) {
    server.tick(ARRIVAL_TICKS);
    if (actor.screen().messages().contains("You are back in the match.")) {
      feats.add("back in a match");
    }
  }

  boolean isInMatch(Actor actor) {
    return Board.isInArena(actor) && placeholder(actor, "td_level").startsWith("versus.");
  }

  /** Whether nobody is about to be taken into a match, or back into one. */
  boolean isCalm(List<Actor> players) {
    return placeholder(players.getFirst(), "td_versus_matches").equals("0")
        && !server.console("td games").toString().contains("Waiting for versus");
  }

  /** Points only ever pass from one player to another. */
  void checkRatings(List<Actor> players) {
    List<Integer> ratings =
        players.stream().map(it -> Integer.valueOf(placeholder(it, "td_rating"))).toList();
    assertThat(ratings.stream().mapToInt(it -> it - 1000).sum()).as("points made").isZero();
    if (ratings.stream().anyMatch(it -> it != 1000)) {
      feats.add("rating");
    }
  }

  private void awaitMatch(Actor actor) {
    server.tick(ARRIVAL_TICKS);
    if (isInMatch(actor)) {
      feats.add("match");
    }
  }

  private String placeholder(Actor actor, String key) {
    return new LookUps(server).placeholder(actor, key);
  }
}
