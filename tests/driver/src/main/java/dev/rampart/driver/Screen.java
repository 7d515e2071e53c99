package dev.rampart.driver;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import net.kyori.adventure.bossbar.BossBar;
import net.kyori.adventure.inventory.Book;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.flattener.ComponentFlattener;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;
import org.bukkit.Particle;

/** What one client has been shown. A back end writes the fields; scenarios read and clear them. */
public final class Screen {
  /** The default one puts the game's own words into English, but only on the real API. */
  private static final PlainTextComponentSerializer PLAIN =
      PlainTextComponentSerializer.builder().flattener(ComponentFlattener.basic()).build();

  public final List<Component> chat = new ArrayList<>();
  public final List<Component> actionBars = new ArrayList<>();

  /** Titles and subtitles, in the order sent. */
  public final List<Component> titles = new ArrayList<>();

  public final Set<BossBar> bossBars = Collections.newSetFromMap(new IdentityHashMap<>());
  public final List<Book> books = new ArrayList<>();

  /** Sound ids without the vanilla namespace, such as {@code entity.arrow.shoot}. */
  public final List<String> sounds = new ArrayList<>();

  public final List<Particle> particles = new ArrayList<>();
  public final List<String> resourcePacks = new ArrayList<>();

  /** What the client calls itself. A scenario may set it before the player joins. */
  public String brand = "vanilla";

  /** Why the server ended or refused the connection, or null. */
  public Component disconnection;

  /** The text of a component without its styles; empty for null. */
  public static String plain(Component text) {
    return text == null ? "" : PLAIN.serialize(text);
  }

  /** The text of each component; empty for null. */
  public static List<String> plain(List<Component> lines) {
    return lines == null ? List.of() : lines.stream().map(Screen::plain).toList();
  }

  /** The chat so far, as plain text. */
  public List<String> messages() {
    return plain(chat);
  }

  /** The latest action bar as plain text; empty if there was none. */
  public String actionBar() {
    return actionBars.isEmpty() ? "" : plain(actionBars.getLast());
  }

  /** The names of the boss bars in view, sorted. */
  public List<String> bossBarNames() {
    return bossBars.stream().map(bar -> plain(bar.name())).sorted().toList();
  }

  /** Forgets everything but the boss bars, which stay in view. */
  public void clear() {
    List.of(chat, actionBars, titles, books, sounds, particles, resourcePacks).forEach(List::clear);
  }
}
