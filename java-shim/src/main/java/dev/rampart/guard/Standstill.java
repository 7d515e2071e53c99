package dev.rampart.guard;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.JoinConfiguration;
import net.kyori.adventure.text.format.NamedTextColor;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.HandlerList;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerKickEvent;
import org.bukkit.plugin.java.JavaPlugin;

/** The time in which the core cannot run: who may come in, what they read, and the next try. */
public final class Standstill implements Listener {
  /** More would scroll out of a chat window. */
  private static final int CAUSE_LINES_MAX = 12;

  private final JavaPlugin plugin;
  private final Breakdown breakdown;
  private final String cause;
  private final BooleanSupplier restart;
  private boolean isTrying;

  /** {@code restart} ends this one, and tells whether the core runs. If not, another has begun. */
  public Standstill(JavaPlugin plugin, Breakdown breakdown, String cause, BooleanSupplier restart) {
    this.plugin = plugin;
    this.breakdown = breakdown;
    this.cause = cause;
    this.restart = restart;
  }

  /** The words that follow {@code /rampart}. */
  public static List<String> complete(CommandSender sender, String command, String[] words) {
    if (!command.equals("rampart") || words.length != 1) {
      return List.of();
    }
    return Stream.of("doctor", "reload", "status")
        .filter(word -> word.startsWith(words[0].toLowerCase(Locale.ROOT)) && may(sender, word))
        .toList();
  }

  public void begin() {
    plugin.getServer().getPluginManager().registerEvents(this, plugin);
    new Locks(plugin).register();
    plugin.getServer().getPluginManager().registerEvents(new Marks(), plugin);
    plugin
        .getLogger()
        .warning(
            "Rampart only stands guard: its items and machines are locked, and players who were in"
                + " a game cannot log in. Mend the cause, then run /rampart reload.");
    List.copyOf(plugin.getServer().getOnlinePlayers()).forEach(this::receive);
  }

  public void end() {
    HandlerList.unregisterAll(plugin);
  }

  /** Every command of ours says why it does nothing, bar a reload. The doctor also writes. */
  public void run(CommandSender sender, String command, String[] words) {
    boolean hasVerb = command.equals("rampart") && words.length > 0;
    String verb = hasVerb ? words[0].toLowerCase(Locale.ROOT) : "";
    if (verb.equals("reload") && may(sender, verb)) {
      reload(sender);
      return;
    }
    explain(sender, Notice.PAUSED).forEach(sender::sendMessage);
    if (verb.equals("doctor") && may(sender, verb)) {
      DoctorFile.write(plugin, breakdown);
      sender.sendMessage(Notice.REPORTED.to(sender));
    }
  }

  // First, so that no other plugin hands them anything.
  @EventHandler(priority = EventPriority.LOWEST)
  public void onJoin(PlayerJoinEvent event) {
    receive(event.getPlayer());
  }

  // Some plugins spare operators from kicks.
  @EventHandler(priority = EventPriority.HIGHEST)
  public void onKick(PlayerKickEvent event) {
    if (Ours.isInGame(event.getPlayer())) {
      event.setCancelled(false);
    }
  }

  private void receive(Player player) {
    if (Ours.isInGame(player)) {
      plugin.getLogger().warning(player.getName() + " was in a game, and must wait for Rampart.");
      player.kick(Component.join(JoinConfiguration.newlines(), explain(player, Notice.KEPT_OUT)));
    } else if (may(player, "status") || Ours.isAmong(player.getInventory().getContents())) {
      explain(player, Notice.PAUSED).forEach(player::sendMessage);
    }
  }

  private void reload(CommandSender sender) {
    sender.sendMessage(Notice.TRYING.to(sender));
    if (!isTrying) {
      isTrying = true;
      // A start loads a world, which must not happen while the worlds tick.
      plugin.getServer().getScheduler().runTask(plugin, () -> tryAgain(sender));
    }
  }

  private void tryAgain(CommandSender sender) {
    // If it fails, the next standstill tells the log and the operators why.
    sender.sendMessage((restart.getAsBoolean() ? Notice.STARTED : Notice.UNCHANGED).to(sender));
  }

  /** Only an admin reads the cause, which may name files and hosts. */
  private List<Component> explain(CommandSender reader, Notice opening) {
    List<Component> lines = new ArrayList<>(List.of(opening.to(reader)));
    if (may(reader, "status")) {
      cause
          .lines()
          .limit(CAUSE_LINES_MAX)
          .forEach(line -> lines.add(Component.text(line, NamedTextColor.RED)));
      if (cause.lines().count() > CAUSE_LINES_MAX) {
        lines.add(Notice.MORE.to(reader));
      }
      lines.add(Notice.MEND.to(reader));
    }
    return lines;
  }

  /** A permission that nobody has defined belongs to operators. */
  private static boolean may(CommandSender sender, String verb) {
    return sender.hasPermission("rampart.rampart." + verb);
  }
}
