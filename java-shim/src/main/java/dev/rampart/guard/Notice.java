package dev.rampart.guard;

import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.format.NamedTextColor;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Player;

/** The guard's texts. The language files are out of reach, and may be what is broken. */
enum Notice {
  PAUSED(
      "Rampart is not running. Its items and machines are kept safe, and cannot be used until an"
          + " admin has mended it.",
      "Rampart est à l'arrêt. Ses objets et ses machines sont en sécurité, et restent inutilisables"
          + " jusqu'à ce qu'un admin l'ait réparé."),
  KEPT_OUT(
      "Rampart is not running, so it cannot bring you back from your tower defence game yet. Your"
          + " things are safe. Tell an admin, and come back once it is mended.",
      "Rampart est à l'arrêt, et ne peut pas encore te ramener de ta partie de tower defence. Tes"
          + " affaires sont en sécurité. Préviens un admin, et reviens quand il sera réparé."),
  MEND(
      "Mend the cause, then run /rampart reload. A new jar needs a restart.",
      "Corrige la cause, puis lance /rampart reload. Un nouveau jar demande un redémarrage."),
  MORE("The log has the rest.", "La suite est dans le journal."),
  REPORTED(
      "Writing doctor.txt in Rampart's folder. Send that file and the log with any report.",
      "Écriture de doctor.txt dans le dossier de Rampart. Joins ce fichier et le journal à tout"
          + " signalement."),
  TRYING("Trying to start Rampart...", "Tentative de démarrage de Rampart..."),
  STARTED("Reloaded. Rampart is running again.", "Rechargé. Rampart fonctionne à nouveau."),
  UNCHANGED(
      "Nothing has changed: Rampart still cannot start.",
      "Rien n'a changé : Rampart ne peut toujours pas démarrer.");

  private final String english;
  private final String french;

  Notice(String english, String french) {
    this.english = english;
    this.french = french;
  }

  Component to(CommandSender reader) {
    boolean isFrench =
        reader instanceof Player player && player.locale().getLanguage().equals("fr");
    return Component.text(isFrench ? french : english, NamedTextColor.YELLOW);
  }
}
