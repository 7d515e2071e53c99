package dev.rampart.devserver;

import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What only the user can say.
 *
 * @param terminal shows a question and gives the answer, or null at the end of input
 */
record Questions(Optional<UnaryOperator<String>> terminal) {
  static final String EULA = "https://aka.ms/MinecraftEULA";

  // Takes the repository's name only: a remote's address may hold a token.
  private static final Pattern GITHUB =
      Pattern.compile("(?:\\w+://)?(?:[^/@]+@)?github\\.com[:/]([\\w.-]+/[\\w.-]+?)(?:\\.git)?/?");

  /** Returns only if the user accepts Minecraft's EULA. */
  void requireEula() {
    String terms = "A Minecraft server runs only if you accept Minecraft's EULA: " + EULA + "\n";
    String answer =
        ask(terms + "Do you accept it? [yes/no] ", terms + "If you do, add --accept-eula.");
    if (!answer.matches("(?i)y|yes")) {
      throw new Failure("The EULA was not accepted, so no server was started.");
    }
  }

  /** The contact for the User-Agent: the one given, the checkout's page on GitHub, or an answer. */
  String contact(Optional<String> given, String origin) {
    Matcher page = GITHUB.matcher(origin);
    if (given.isEmpty() && page.matches()) {
      return "https://github.com/" + page.group(1);
    }
    String rule = "Paper's download service requires a web or email address to contact you at.\n";
    String contact =
        given.orElseGet(
            () -> ask(rule + "Address: ", rule + "Add --contact ADDRESS, or --server-jar FILE."));
    if (!contact.matches("https?://[!-~]+|[!-~]+@[!-~]+")) {
      throw new Failure("The contact must be a web or email address, not '" + contact + "'.");
    }
    return contact;
  }

  private String ask(String question, String withoutTerminal) {
    String answer = terminal.orElseThrow(() -> new Failure(withoutTerminal)).apply(question);
    return answer == null ? "" : answer.strip();
  }
}
