package dev.rampart.bench.shim;

import dev.rampart.bench.load.Load;
import dev.rampart.bench.load.Site;
import dev.rampart.driver.Actor;
import dev.rampart.driver.TestServer;
import java.util.ArrayList;
import java.util.List;
import org.bukkit.Location;

/** A hundred players who each build the standard load by real clicks, and then watch it. */
final class Defenders {
  private record Seat(Actor actor, Location corner) {}

  static final int COUNT = 100;
  private static final int CLICK_TICKS = 5;
  private static final int SPARE_SLOT = 4;
  private static final double EYE_HEIGHT = 1.62;

  private Defenders() {}

  static List<Actor> play(TestServer server) {
    Load load = Load.standard();
    server.write("levels/bench.json", load.level());
    // The idle rule is checked as on a server, and sends nobody home in 120 million ticks.
    server.write("config.yml", "defence: {blocks_per_tick: 1000000, idle_minutes: 100000}");
    List<Seat> seats = new ArrayList<>();
    for (int index = 0; index < COUNT; index++) {
      seats.add(join(server, "Player" + index, load));
    }
    for (Site site : load.sites()) {
      seats.forEach(seat -> build(seat, site));
      server.tick(CLICK_TICKS);
    }
    for (Seat seat : seats) {
      double height = Load.VIEWER_HEIGHT - EYE_HEIGHT;
      Location feet = seat.corner.clone().add(load.width() / 2, height, load.depth() / 2);
      seat.actor.select(0).moveTo(feet).run("td start");
      server.tick();
    }
    String status = String.join(" ", server.console("rampart status")).replace(",", "");
    if (!status.contains(COUNT * load.sites().size() + " towers")) {
      throw new AssertionError("The towers were not built: " + status);
    }
    return seats.stream().map(Seat::actor).toList();
  }

  /** A player arrives above the middle of the board, three quarters of the way down it. */
  private static Seat join(TestServer server, String name, Load load) {
    Actor actor = server.join(name);
    actor.run("td join bench");
    server.await(() -> !actor.sidebar().isEmpty());
    Location corner = actor.player().getLocation();
    corner.add(0, corner.getBlockY() - corner.getY(), 0);
    while (corner.clone().add(0, -1, 0).getBlock().getType().isAir()) {
      corner.add(0, -1, 0);
    }
    corner.add(-load.width() / 2, 0, -load.depth() * 0.75);
    return new Seat(actor, corner);
  }

  private static void build(Seat seat, Site site) {
    double x = seat.corner.getX() + (site.column() + 0.5) * Load.SQUARE_BLOCKS;
    double z = seat.corner.getZ() + (site.row() + 0.5) * Load.SQUARE_BLOCKS;
    Actor actor = seat.actor.select(SPARE_SLOT);
    actor.hold(actor.inventory().getItem(site.kind().slot()).clone());
    actor.moveTo(new Location(seat.corner.getWorld(), x, seat.corner.getY() + 10, z, 0, 90));
    actor.rightClick();
  }
}
