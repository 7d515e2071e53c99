package dev.rampart.convert;

import java.text.MessageFormat;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import net.kyori.adventure.key.Key;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.TranslatableComponent;
import net.kyori.adventure.text.TranslationArgument;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;
import net.kyori.adventure.translation.GlobalTranslator;
import net.kyori.adventure.translation.Translator;
import org.jspecify.annotations.Nullable;

/**
 * Shows an entity's name in each viewer's language, as Paper encodes their packet. The name carries
 * its own wordings, as pairs of a language and its words, so this has no state.
 */
public final class ViewerLanguage implements Translator {
  private static final String KEY = "rampart.by_language";

  /** Returns what withdraws it again. */
  public static Runnable offer() {
    Translator translator = new ViewerLanguage();
    GlobalTranslator.translator().addSource(translator);
    return () -> GlobalTranslator.translator().removeSource(translator);
  }

  @Override
  public Key name() {
    return Key.key("rampart", "viewer_language");
  }

  @Override
  public boolean canTranslate(String key, Locale locale) {
    return KEY.equals(key);
  }

  @Override
  public @Nullable MessageFormat translate(String key, Locale locale) {
    return null;
  }

  @Override
  public @Nullable Component translate(TranslatableComponent name, Locale locale) {
    if (!KEY.equals(name.key())) {
      return null;
    }
    List<TranslationArgument> pairs = name.arguments();
    Map<String, String> wordings = new HashMap<>();
    for (int index = 0; index + 1 < pairs.size(); index += 2) {
      wordings.put(plain(pairs.get(index)), plain(pairs.get(index + 1)));
    }
    String words =
        Stream.of(locale.toString().toLowerCase(Locale.ROOT), locale.getLanguage(), "en")
            .map(wordings::get)
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(Objects.requireNonNullElse(name.fallback(), ""));
    return Component.text(words, name.style()).children(name.children());
  }

  private static String plain(TranslationArgument argument) {
    return PlainTextComponentSerializer.plainText().serialize(argument.asComponent());
  }
}
