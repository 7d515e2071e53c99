package dev.rampart.bench.core;

import dev.rampart.bench.Sink;
import dev.rampart.bench.load.Load;
import dev.rampart.bench.load.Site;
import dev.rampart.bridge.Engine;
import dev.rampart.bridge.StartFailure;
import dev.rampart.protocol.BlockPos;
import dev.rampart.protocol.Clicked;
import dev.rampart.protocol.CommandTyped;
import dev.rampart.protocol.PlayerJoined;
import dev.rampart.protocol.Sighting;
import dev.rampart.protocol.Started;
import dev.rampart.protocol.Ticked;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.logging.Logger;
import java.util.regex.Pattern;

/** The real engine with many games of one load, each begun and built by its player's events. */
final class Games implements AutoCloseable {
  /** How often a player is sighted, and may click. */
  static final int PERIOD_TICKS = 5;

  private static final double FLIGHT_RADIUS = 20;

  private record Seat(UUID player, BlockPos corner) {}

  final Engine engine;

  private final Sink mainSink = new Sink();
  private final Sink batchSink = new Sink();
  private final SinkPackets packets;
  private final StandIn server;
  private final List<Seat> seats = new ArrayList<>();
  private final List<Sighting> eyes = new ArrayList<>();
  private int tick;
  private boolean areFlying;

  /** {@code figures} is the setting of that name. */
  Games(Path folder, Load load, String figures) throws IOException, StartFailure {
    Files.createDirectories(folder.resolve("levels"));
    Files.writeString(folder.resolve("levels/bench.json"), load.level());
    Files.writeString(
        folder.resolve("config.yml"),
        // The idle rule is checked as on a server, and sends nobody home in 120 million ticks.
        """
        defence: {games_max: 1024, blocks_per_tick: 1000000, settle_ticks: 0, figures: %s,
          idle_minutes: 100000}
        """
            .formatted(figures));
    engine = Engine.open(folder);
    packets = new SinkPackets(engine, batchSink);
    server = new StandIn(engine, mainSink, packets);
    server.send(new Started(StandIn.MAIN_WORLD, new UUID(0, 0), false, 1));
  }

  /** Starts the games, builds their towers, and lets their waves fill the boards. */
  Games play(Load load, int count, int fillingTicks) {
    for (int index = 0; index < count; index++) {
      join(load, new UUID(1, index + 1));
    }
    for (Site site : load.sites()) {
      click(site.kind().slot(), site.column(), site.row());
      tick(PERIOD_TICKS);
    }
    for (Seat seat : seats) {
      server.send(seat.player, new CommandTyped("td", List.of("start")));
      // Real games are not in step with each other.
      tick();
    }
    tick(fillingTicks);
    if (status("towers") != count * load.sites().size()) {
      throw new AssertionError("The towers were not built: " + server.console);
    }
    return this;
  }

  /** Every player clicks a square with the tool of this slot. */
  void click(int slot, int column, int row) {
    for (Seat seat : seats) {
      int x = seat.corner.x() + column * Load.SQUARE_BLOCKS + 1;
      int z = seat.corner.z() + row * Load.SQUARE_BLOCKS + 1;
      server.aim = new BlockPos(x, seat.corner.y() - 1, z);
      server.send(
          seat.player,
          new Clicked(seat.player, true, false, server.tool(seat.player, slot), null, false));
    }
  }

  void tick(int count) {
    for (int done = 0; done < count; done++) {
      tick();
    }
  }

  void tick() {
    server.send(nextTick());
    packets.await();
  }

  /** The commands that have reached a sink. */
  long calls() {
    return mainSink.calls() + batchSink.calls();
  }

  /** With a fifth of the viewers' places, as the shim sends them. */
  Ticked nextTick() {
    List<Sighting> due = new ArrayList<>(eyes.size() / PERIOD_TICKS + 1);
    for (int index = tick++ % PERIOD_TICKS; index < eyes.size(); index += PERIOD_TICKS) {
      due.add(areFlying ? inFlight(eyes.get(index), index) : eyes.get(index));
    }
    return new Ticked(due);
  }

  /** From now on each viewer flies in a circle at 5 blocks a second, and faces its middle. */
  void flyAbout() {
    areFlying = true;
  }

  private Sighting inFlight(Sighting middle, int index) {
    double angle = tick * 0.25 / FLIGHT_RADIUS + index;
    double x = middle.x() + FLIGHT_RADIUS * Math.sin(angle);
    double z = middle.z() - FLIGHT_RADIUS * Math.cos(angle);
    float yaw = (float) (Math.toDegrees(angle) % 360);
    return new Sighting(middle.player(), x, middle.y(), z, yaw, middle.pitch(), null);
  }

  /** A count from {@code /rampart status}, such as that of "enemies". */
  int status(String noun) {
    server.console.clear();
    server.send(new CommandTyped("rampart", List.of("status")));
    String text = String.join(" ", server.console).replaceAll("<[^>]*>|,(?=\\d)", "");
    var count = Pattern.compile("(\\d+) " + noun).matcher(text).results().findFirst();
    return Integer.parseInt(count.orElseThrow(() -> new AssertionError(text)).group(1));
  }

  /** One of the native heap's counters. */
  long heap(String key) {
    return Long.parseLong(engine.lookUp(null, key));
  }

  @Override
  public void close() {
    engine.close(Logger.getLogger("Rampart"));
  }

  private void join(Load load, UUID player) {
    String name = "Player" + seats.size();
    engine.preLogin(player, name);
    server.send(player, new PlayerJoined(player, name, "en_us"));
    server.send(player, new CommandTyped("td", List.of("join", "bench")));
    for (int waited = 0; board(player).isEmpty(); waited++) {
      if (waited == 1000) {
        throw new AssertionError(name + " did not get into an arena");
      }
      tick();
    }
    int[] at = Arrays.stream(board(player).split(" ")).mapToInt(Integer::parseInt).toArray();
    seats.add(new Seat(player, new BlockPos(at[0], at[1], at[2])));
    double x = at[0] + load.width() / 2;
    eyes.add(
        new Sighting(
            player, x, at[1] + Load.VIEWER_HEIGHT, at[2] + load.depth() / 2, 180, 55, null));
  }

  private String board(UUID player) {
    String corner = engine.lookUp(player, "td_board");
    return corner == null ? "" : corner;
  }
}
