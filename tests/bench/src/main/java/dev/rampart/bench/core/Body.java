package dev.rampart.bench.core;

import dev.rampart.protocol.Contents;
import dev.rampart.protocol.Flight;
import dev.rampart.protocol.Patch;
import dev.rampart.protocol.Place;
import dev.rampart.protocol.PlayMode;
import dev.rampart.protocol.PlayerState;
import dev.rampart.protocol.Slot;
import dev.rampart.protocol.SlotChange;
import dev.rampart.protocol.Stack;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** As much of a player as the core looks at while it takes them into a game. */
final class Body {
  final Map<String, byte[]> data = new HashMap<>();
  final Stack[] slots = new Stack[36];
  Place place = StandIn.SPAWN;
  Flight flight = new Flight(false, false, 0.1f);

  PlayerState state() {
    return new PlayerState(place, PlayMode.SURVIVAL, flight, 0, false, false, 0, 0, "plains");
  }

  Contents contents() {
    return new Contents(Arrays.asList(slots), null, List.of());
  }

  /** Only tools are kept, and of those only what names them. */
  void write(SlotChange change) {
    for (Patch patch : change.put().patches()) {
      if (patch instanceof Patch.Data(byte[] tag) && change.slot() instanceof Slot.Inventory at) {
        slots[at.index()] =
            new Stack(0, "arrow", 1, 64, 0, 0, false, List.of(), tag, List.of(), false, false);
      }
    }
  }
}
