package dev.rampart.lobby;

import java.util.List;
import net.kyori.adventure.text.Component;

/** A sign or an NPC. Neither method loads a chunk. */
interface Fixture {
  /** Has the world show it with these lines, and changes nothing that is right already. */
  void show(List<Component> lines);

  void remove();
}
