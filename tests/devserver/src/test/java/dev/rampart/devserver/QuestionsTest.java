package dev.rampart.devserver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class QuestionsTest {
  private final Questions noTerminal = new Questions(Optional.empty());
  private final List<String> asked = new ArrayList<>();

  @Test
  void onlyAYesAcceptsTheEula() {
    answering(" Yes ").requireEula();
    assertThat(asked).singleElement().asString().contains("https://aka.ms/MinecraftEULA");

    for (String answer : Arrays.asList("", "no", "yes?", null)) {
      assertThatThrownBy(answering(answer)::requireEula).hasMessageContaining("not accepted");
    }
  }

  @Test
  void theContactIsTheCheckoutsPageWithoutItsToken() {
    for (String origin :
        List.of(
            "git@github.com:owner/rampart.git",
            "ssh://git@github.com/owner/rampart",
            "https://name:token@github.com/owner/rampart.git")) {
      assertThat(noTerminal.contact(Optional.empty(), origin))
          .isEqualTo("https://github.com/owner/rampart");
      assertThat(noTerminal.contact(Optional.of("a@example.org"), origin))
          .isEqualTo("a@example.org");
    }
  }

  @Test
  void anyOtherCheckoutNeedsAContactFromTheUser() {
    String origin = "https://git.example.org/owner/rampart";

    assertThat(answering("a@example.org").contact(Optional.empty(), origin))
        .isEqualTo("a@example.org");
    assertThatThrownBy(() -> noTerminal.contact(Optional.empty(), origin))
        .hasMessageContaining("--contact");
    assertThatThrownBy(() -> answering("me").contact(Optional.empty(), origin))
        .hasMessageContaining("web or email address");
  }

  private Questions answering(String answer) {
    return new Questions(
        Optional.of(
            question -> {
              asked.add(question);
              return answer;
            }));
  }
}
