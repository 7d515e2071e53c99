package dev.rampart.api;

import java.util.List;
import java.util.UUID;

/**
 * A versus match.
 *
 * @param id tells it from the server's other matches and games, and is that of its tower events
 * @param map the id of its map
 * @param red the players of the northern board, even those who have left
 * @param blue those of the southern board; empty in practice against the bot
 * @param isRated whether it came from the queue
 */
public record Match(long id, String map, List<UUID> red, List<UUID> blue, boolean isRated) {
  /** Keeps unmodifiable copies of the players. */
  public Match {
    red = List.copyOf(red);
    blue = List.copyOf(blue);
  }
}
