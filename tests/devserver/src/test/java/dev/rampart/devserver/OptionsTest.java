package dev.rampart.devserver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionsTest {
  @Test
  void aValueFollowsASpaceOrAnEqualsSign() {
    Options options = new Options("--port=25570", "--minecraft", "26.2");

    assertThat(options.port).isEqualTo(25570);
    assertThat(options.minecraft).isEqualTo("26.2");
    assertThat(options.eulaAccepted).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "--accept-eula=false, is not an option",
    "--port, needs a value",
    "--contact --accept-eula, needs a value",
    "--port 65536, from 1 to 65535",
    "--port 0, from 1 to 65535",
    "--minecraft latest, such as 1.21.11",
    "--service example.org, starts with https://",
    "--server-jar missing.jar, there is no file"
  })
  void aMistakeIsNamed(String line, String message) {
    assertThatThrownBy(() -> new Options(line.split(" ")))
        .isInstanceOf(Failure.class)
        .hasMessageContaining(message);
  }
}
