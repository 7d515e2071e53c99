package dev.rampart.api;

import org.bukkit.entity.Player;
import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;

/** A player has earned a medal that they did not have. */
public final class MedalEarnEvent extends Event {
  private static final HandlerList HANDLERS = new HandlerList();

  private final Player player;
  private final String level;
  private final String difficulty;

  /** Rampart makes these; another plugin needs to only in its tests. */
  public MedalEarnEvent(Player player, String level, String difficulty) {
    this.player = player;
    this.level = level;
    this.difficulty = difficulty;
  }

  /** Returns the listeners, as Bukkit requires. */
  public static HandlerList getHandlerList() {
    return HANDLERS;
  }

  @Override
  public HandlerList getHandlers() {
    return HANDLERS;
  }

  /** Returns the player. */
  public Player getPlayer() {
    return player;
  }

  /** Returns the level's id, without a difficulty. */
  public String getLevel() {
    return level;
  }

  /** Returns {@code easy}, {@code normal} or {@code hard}. */
  public String getDifficulty() {
    return difficulty;
  }
}
