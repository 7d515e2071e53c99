package dev.rampart.scenarios.crash;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.PaperCalls;
import dev.rampart.driver.TestServer;
import dev.rampart.scenarios.defence.Board;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.bukkit.Location;
import org.bukkit.NamespacedKey;
import org.bukkit.World;
import org.bukkit.WorldCreator;

/** Three players who play, work and come and go at random on one server, while things go wrong. */
final class Simulation implements AutoCloseable {
  private static final int STEPS = 45;
  private static final int GIFTS_MAX = 6;
  private static final int LOADING_TICKS = 100;
  private static final int SETTLING_TICKS = 20;
  private static final NamespacedKey GIFTS = NamespacedKey.fromString("rampart:gifts");

  /** The plugin looks for room once a second. */
  private static final int ROOM_TICKS = 21;

  final TestServer server = new TestServer();
  final List<Actor> players = new ArrayList<>();
  final List<String> story = new ArrayList<>();

  /** What really happened, since a step that did nothing would pass every check. */
  final Set<String> feats = new HashSet<>();

  private final Random random;
  private final Faults faults;
  private final NextDoor nextDoor;
  private final Prizes prizes = new Prizes(server, feats);
  private final Ledger ledger = new Ledger(server, players);
  private final Workshop workshop = new Workshop(server, feats);
  private final HopperLine hopperLine = new HopperLine(server, feats);

  /** Not in every seed, since they draw panics and crashes away from all else. */
  private final boolean hasHoppers;

  private final Doorman doorman = new Doorman(server, feats);
  private final Referee referee = new Referee(server, feats);
  private final List<Step> steps = new ArrayList<>();

  private record Step(String name, Predicate<Actor> applies, Consumer<Actor> act) {}

  Simulation(long seed) {
    // Spread, since the first draws of neighbouring seeds are alike.
    random = new Random(new SplittableRandom(seed).nextLong());
    server.write("content/skill-items.yml", "xp_per_find: 0");
    Board.writeYard(server, 100, "wave=1:entityType=ZOMBIE:amount=3:health=2:speed=20");
    doorman.putUpLobby();
    referee.writeRules();
    faults = new Faults(server, random);
    nextDoor = new NextDoor(server, random);
    for (String name : List.of("Ada", "Bo", "Cy")) {
      Actor player = new Actor(server, name).permit("rampart.gear.bypass", true);
      player.join();
      server.console("job setlevel " + name + " miner 120");
      players.add(player);
    }
    players.forEach(player -> player.inventory().clear());
    workshop.build(players.getFirst());
    hasHoppers = seed % 2 == 0;
    if (hasHoppers) {
      hopperLine.build(players.getFirst());
    }
    players.forEach(ledger::endow);
    saveAll();
    faults.addLateVetoes();
    listSteps();
    listLobbySteps();
    listVersusSteps();
    listFaults();
  }

  void run() {
    for (int taken = 0; taken < STEPS; ) {
      Actor actor = players.get(random.nextInt(players.size()));
      Step step = steps.get(random.nextInt(steps.size()));
      if (step.applies.test(actor)) {
        story.add(actor.player().getName() + ": " + step.name);
        step.act.accept(actor);
        server.tick(random.nextInt(8));
        if (faults.hasCrashed()) {
          crash();
        }
        taken++;
      }
    }
  }

  /** Ends the faults, brings everyone home, and checks that all is as it must be. */
  void recoverAndCheck() {
    faults.end();
    nextDoor.calmDown();
    server.tick(3);
    for (Actor actor : players) {
      if (!isOnline(actor)) {
        assertThat(actor.join()).as("logging in").isTrue();
      }
      if (actor.player().isDead()) {
        actor.respawn();
      }
      actor.run("/td quit");
    }
    // A match that is called off puts its other players back in the queue.
    players.forEach(actor -> actor.run("/td quit"));
    server.tick(100);
    players.stream().filter(this::hasThingsWaiting).forEach(this::fetchThings);
    makeRoom();
    server.awaitRewards();
    ledger.check();
    players.forEach(prizes::check);
    players.forEach(workshop::checkWaits);
    doorman.removeNpc();
    referee.checkRatings(players);
    assertThat(server.entities()).as("entities left").isEmpty();
    assertThat(server.heldChunks()).as("chunk tickets left").isEmpty();
    players.getFirst().player().teleport(server.world().getSpawnLocation());
    workshop.checkFoundry(players.getFirst());
    if (hasHoppers) {
      hopperLine.check(players.getFirst());
    }
  }

  @Override
  public void close() {
    PaperCalls.beforeEachCommand(() -> {});
    server.close();
  }

  private boolean hasThingsWaiting(Actor actor) {
    return !Board.isHome(actor) || actor.player().getPersistentDataContainer().has(GIFTS);
  }

  /** Things that could not be brought home, and gifts, wait for their owner in their own world. */
  private void fetchThings(Actor actor) {
    for (World world : List.of(mines(), server.world())) {
      actor.player().teleport(new Location(world, 0.5, 64, 0.5));
      server.tick(20);
      makeRoom();
    }
  }

  private void makeRoom() {
    if (players.stream().anyMatch(Ledger::isFilled)) {
      players.forEach(Ledger::makeRoom);
      server.tick(ROOM_TICKS);
    }
  }

  private World mines() {
    return server.bukkit().createWorld(new WorldCreator("mines"));
  }

  private void listSteps() {
    Predicate<Actor> alive = actor -> isOnline(actor) && !actor.player().isDead();
    Predicate<Actor> playing = alive.and(Board::isInArena);
    // While an arena is being built or waited for, anyone may be about to be taken into it.
    Predicate<Actor> working =
        alive.and(actor -> isIn(actor, server.world()) && Board.isHome(actor) && isNothingBuilt());
    add(8, "logs in", actor -> !isOnline(actor), Actor::join);
    add(2, "hangs up", this::isOnline, this::hangUp);
    add(6, "starts a game", alive, actor -> actor.run("/td join yard"));
    add(2, "plays for a reward", alive, this::playForReward);
    add(1, "gains a level", actor -> true, prizes::promote);
    add(2, "joins a friend", alive, this::joinFriend);
    add(3, "resumes", alive, actor -> load(actor, "/td resume", "resume"));
    add(1, "watches a top ten", alive, actor -> load(actor, "/td watch yard", "watch"));
    // By chance alone, there is seldom a game to resume or a score to watch.
    add(3, "plays, is teleported and resumes", alive, this::interruptAndResume);
    add(3, "wins and watches it", alive, this::winAndWatch);
    add(1, "pauses or goes on", playing, actor -> actor.run("/td pause"));
    add(1, "removes a guest", playing, this::removeGuest);
    add(5, "builds", playing, this::build);
    add(2, "calls a wave", playing, actor -> actor.run("/td start"));
    add(3, "leaves", alive, actor -> actor.run("/td quit"));
    add(2, "dies in the arena", playing.and(this::isInGame), Actor::die);
    add(6, "respawns", actor -> isOnline(actor) && actor.player().isDead(), Actor::respawn);
    add(2, "is teleported", alive, this::teleport);
    add(
        2,
        "gets a gift",
        alive
            .and(actor -> ledger.giftCount() < GIFTS_MAX && !nextDoor.keepsInventories)
            .and(actor -> !Ledger.isFilled(actor)),
        ledger::giveGift);
    add(2, "fills the inventory", working, Ledger::fill);
    add(1, "makes room", alive.and(Ledger::isFilled), Ledger::makeRoom);
    // A menu that closes on a full inventory drops what it holds, as in vanilla.
    Predicate<Actor> roomy = working.and(actor -> !Ledger.isFilled(actor));
    add(2, "crafts", roomy, workshop::craft);
    add(2, "repairs", roomy, workshop::repair);
    add(4, "uses the foundry", roomy, actor -> workshop.useFoundry(actor, random.nextBoolean()));
    add(1, "mines with a skill", working, this::mine);
    add(1, "is asked about by trial events", working, workshop::pretend);
    add(1, "waits", alive, actor -> server.tick(random.nextInt(250)));
  }

  private void listLobbySteps() {
    Predicate<Actor> alive = actor -> isOnline(actor) && !actor.player().isDead();
    Predicate<Actor> inLobby = alive.and(actor -> isIn(actor, server.world()));
    add(1, "clicks a sign", inLobby, doorman::clickSign);
    add(1, "clicks an NPC", inLobby, doorman::clickNpc);
    add(1, "previews a level", inLobby, this::preview);
    add(1, "is given a game by a plugin", this::isOnline, doorman::startByPlugin);
    add(8, "leaves the queue", alive.and(doorman::isWaiting), it -> it.run("/td queue leave"));
    add(1, "is given a game", this::isOnline, doorman::startFor);
    add(
        1,
        "all are given a game",
        alive,
        actor -> doorman.startForAll(players.stream().filter(this::isOnline).toList()));
    add(
        1,
        "visits a game",
        alive,
        actor -> doorman.visit(actor, players.get(random.nextInt(players.size()))));
    add(1, "has their game stopped", this::isOnline, doorman::stop);
    add(
        1,
        "the arenas close",
        actor -> random.nextInt(3) == 0,
        actor -> doorman.closeForAMoment(random.nextInt(8)));
    add(1, "idles", alive.and(Board::isInArena), doorman::idle);
  }

  private void listVersusSteps() {
    Predicate<Actor> alive = actor -> isOnline(actor) && !actor.player().isDead();
    Predicate<Actor> inMatch = alive.and(referee::isInMatch);
    add(1, "queues for versus", alive, actor -> referee.queue(List.of(actor)));
    add(1, "all queue", alive, actor -> referee.queue(players.stream().filter(alive).toList()));
    add(1, "challenges", alive, this::challenge);
    add(1, "practises", alive, actor -> referee.practise(actor, random.nextBoolean()));
    add(4, "sends", inMatch, referee::send);
    add(4, "drops out of a match and logs in", inMatch, this::reconnect);
    add(1, "watches a match", alive, actor -> load(actor, "/td watch versus", "watch"));
  }

  private void challenge(Actor actor) {
    Actor rival = players.get(random.nextInt(players.size()));
    if (isOnline(rival)) {
      referee.challenge(actor, rival);
    }
  }

  private void reconnect(Actor actor) {
    hangUp(actor);
    if (!faults.hasCrashed() && actor.join()) {
      referee.awaitReturn(actor);
    }
  }

  private void listFaults() {
    Predicate<Actor> always = actor -> true;
    Predicate<Actor> rarely = actor -> random.nextInt(3) == 0;
    add(2, "is autosaved", this::isOnline, this::save);
    add(1, "worlds are saved", always, actor -> server.saveWorlds());
    add(
        4,
        "a chunk is autosaved",
        actor -> hasHoppers,
        actor -> hopperLine.saveOneChunk(random.nextBoolean()));
    add(1, "all is saved", always, actor -> saveAll());
    Predicate<Actor> mayGoBack = actor -> !nextDoor.keepsInventories;
    add(
        1,
        "a crash is due",
        rarely.and(mayGoBack),
        actor -> faults.crashAfter(random.nextInt(150)));
    add(
        2,
        "a crash follows a chunk's autosave",
        mayGoBack.and(actor -> hasHoppers),
        actor -> {
          hopperLine.saveOneChunk(random.nextBoolean());
          faults.crashAfter(0);
        });
    add(1, "the disk fills or not", mayGoBack, actor -> faults.fillDisk(random.nextInt(3) == 0));
    add(
        1,
        "teleports fail or not",
        always,
        actor -> faults.refuseTeleports(random.nextInt(3) == 0));
    add(
        1,
        "events are cancelled or not",
        always,
        actor -> faults.cancelEvents(random.nextBoolean()));
    add(1, "a crash after a save", rarely.and(mayGoBack.negate()), actor -> saveAndCrash());
    add(1, "an anti-cheat grows wary", always, actor -> nextDoor.setBackNextTraveller());
    add(1, "config.yml is edited", always, actor -> faults.breakConfig(random.nextBoolean()));
    add(1, "a start fails", actor -> random.nextInt(9) == 0, actor -> failAStart());
    add(1, "the clock is set", always, actor -> faults.setClock());
    add(2, "a panic is due", always, actor -> faults.plantPanic());
    add(1, "their game is to panic", rarely.and(this::isOnline), faults::plantPanicInBackground);
    add(1, "the mines are unloaded", always, actor -> unloadMines());
    add(1, "reload", rarely, actor -> server.console("rampart reload"));
    add(1, "disable and enable", rarely, actor -> restartPlugin());
  }

  private void add(int weight, String name, Predicate<Actor> applies, Consumer<Actor> act) {
    steps.addAll(Collections.nCopies(weight, new Step(name, applies, act)));
  }

  private boolean isOnline(Actor actor) {
    return server.bukkit().getPlayer(actor.player().getUniqueId()) == actor.player();
  }

  private boolean isInGame(Actor actor) {
    String name = actor.player().getName();
    return server.console("td list").stream().anyMatch(line -> line.contains(name));
  }

  private boolean isNothingBuilt() {
    return server.console("rampart status").stream().anyMatch(it -> it.contains("(0 being built)"))
        && players.stream().noneMatch(doorman::isWaiting)
        && referee.isCalm(players);
  }

  private static boolean isIn(Actor actor, World world) {
    return actor.player().getWorld().equals(world);
  }

  private void hangUp(Actor actor) {
    actor.quit();
    if (faults.isSaving()) {
      ledger.noteSaved(actor);
    } else {
      ledger.noteRollback(actor);
    }
  }

  private void save(Actor actor) {
    actor.player().saveData();
    if (faults.isSaving()) {
      ledger.noteSaved(actor);
    }
  }

  private void crash() {
    story.add("CRASH");
    players.forEach(ledger::noteRollback);
    feats.add("crash");
    faults.reboot();
    assertThat(server.console("rampart status"))
        .as("running, if only on the last valid files")
        .anyMatch(line -> line.contains("being built"));
  }

  private void saveAndCrash() {
    // The plugin next door may be about to swap an inventory.
    server.tick(2);
    saveAll();
    crash();
  }

  /** Players try their luck while Rampart stands guard, until the admin mends the file. */
  void failAStart() {
    saveAndCrash();
    // While it is stopped, or a reload that is under way could write the copy again.
    server.disablePlugin();
    faults.spoilFiles();
    server.enablePlugin();
    for (Actor actor : players) {
      if (actor.join() && !actor.player().isDead()) {
        assertThat(Board.isHome(actor)).as("let in by the guard").isTrue();
        workshop.attackFoundry(actor);
      }
    }
    feats.add("guard");
    faults.breakConfig(false);
    server.console("rampart reload");
    server.tick();
  }

  /** The castle outlasts the only enemy, a few ticks after the call. */
  private void playForReward(Actor actor) {
    actor.run("/td join " + Prizes.LEVEL);
    server.tick(12);
    if (isOnline(actor)) {
      actor.run("/td start");
    }
  }

  private void interruptAndResume(Actor actor) {
    inTurn(
        actor,
        it -> it.run("/td join yard"),
        this::build,
        this::teleport,
        it -> load(it, "/td resume", "resume"));
  }

  private void winAndWatch(Actor actor) {
    inTurn(actor, this::playForReward, it -> load(it, "/td watch " + Prizes.LEVEL, "watch"));
  }

  /** Each deed has time to settle. A fault may end the series. */
  @SafeVarargs
  private void inTurn(Actor actor, Consumer<Actor>... deeds) {
    for (Consumer<Actor> deed : deeds) {
      if (isOnline(actor) && !faults.hasCrashed()) {
        deed.accept(actor);
        server.tick(SETTLING_TICKS);
      }
    }
  }

  private void saveAll() {
    players.stream().filter(this::isOnline).forEach(this::save);
    server.saveWorlds();
  }

  private void joinFriend(Actor actor) {
    Actor friend = players.get(random.nextInt(players.size()));
    if (isOnline(friend)) {
      friend.run("/td invite " + actor.player().getName());
      actor.run(
          (random.nextBoolean() ? "/td accept " : "/td spectate ") + friend.player().getName());
      // They are taken in once their last move has settled.
      server.tick(4);
    }
  }

  /** Other threads read the game. Half of the time, the next step comes before they have. */
  private void load(Actor actor, String command, String feat) {
    int before = actor.screen().chat.size();
    actor.run(command);
    int ticks = random.nextBoolean() ? LOADING_TICKS : 0;
    for (int tick = 0; tick < ticks && actor.screen().chat.size() == before; tick++) {
      LockSupport.parkNanos(1_000_000);
      server.tick();
    }
    List<String> chat = actor.screen().messages();
    if (chat.stream().skip(before).anyMatch(line -> line.contains("being built"))) {
      feats.add(feat);
      server.tick(12);
    }
  }

  /** A game that is still being fetched would put the drops away before they are counted. */
  private void mine(Actor actor) {
    actor.run("/td quit");
    workshop.mine(actor);
  }

  private void preview(Actor actor) {
    doorman.markOutLevel(actor);
    load(actor, "/td edit preview", "preview");
  }

  private void removeGuest(Actor actor) {
    actor.run("/td kick " + players.get(random.nextInt(players.size())).player().getName());
  }

  /** Also leaves a tool on the cursor now and then. */
  private void build(Actor actor) {
    int[] tools = {Board.BASIC, Board.BASIC, Board.BARRICADE, Board.UPGRADE, Board.SELL};
    if (isInGame(actor) && Board.isPlaying(server, actor)) {
      feats.add("game");
      new Board(server, actor).use(tools[random.nextInt(tools.length)], random.nextInt(4) + 2, 1);
    }
    if (Board.isInArena(actor) && isInGame(actor) && random.nextInt(3) == 0) {
      actor.menu().click(actor.menu().slotOf(random.nextInt(9) + 12));
    }
  }

  private void teleport(Actor actor) {
    World world = random.nextBoolean() ? server.world() : mines();
    actor.player().teleport(new Location(world, 0.5, 64, 0.5));
  }

  private void unloadMines() {
    World mines = server.bukkit().getWorld("mines");
    if (mines != null) {
      server.bukkit().unloadWorld(mines, true);
    }
  }

  private void restartPlugin() {
    server.disablePlugin();
    server.enablePlugin();
    // Players who were hurried home are looked at again before they can have done anything.
    server.tick(nextDoor.keepsInventories ? 20 : 0);
  }
}
