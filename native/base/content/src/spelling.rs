//! Names as people type them.

use strum::VariantArray;
use unicode_normalization::UnicodeNormalization;

/// In small letters, and with each accent joined to its letter, which macOS keeps apart.
pub fn lower(name: &str) -> String {
    match name.is_ascii() {
        true => name.to_ascii_lowercase(),
        false => name.to_lowercase().nfc().collect(),
    }
}

/// The form in which two spellings of a name are compared: `Gold Mine`, `gold-mine` and
/// `goldMine` are one name.
pub fn fold(name: &str) -> String {
    let mut name = lower(name);
    name.retain(counts);
    name
}

/// Whether two names [`fold`] to one. It allocates nothing for those in ASCII.
pub fn is_same_name(one: &str, other: &str) -> bool {
    if !(one.is_ascii() && other.is_ascii()) {
        return fold(one) == fold(other);
    }
    let [one, other] = [one, other].map(|name| {
        let letters = name.bytes().filter(|&letter| counts(letter.into()));
        letters.map(|letter| letter.to_ascii_lowercase())
    });
    one.eq(other)
}

fn counts(letter: char) -> bool {
    !letter.is_whitespace() && letter != '_' && letter != '-'
}

/// The known name that `typed` most likely misspells.
pub fn suggest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LIKENESS_MIN: f64 = 0.6;
    const LETTERS_MAX: usize = 100;
    let typed: String = fold(typed).chars().take(LETTERS_MAX).collect();
    let likeness = |name| strsim::normalized_damerau_levenshtein(&typed, &fold(name));
    known
        .into_iter()
        .map(|name| (likeness(name), name))
        .filter(|&(likeness, _)| likeness >= LIKENESS_MIN)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| name)
}

/// The cause to give for a name that is not known, with a suggestion or a short list of names.
pub fn unknown<'a>(what: &str, typed: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const LISTED_MAX: usize = 20;
    let known: Vec<&str> = known.into_iter().collect();
    let hint = match suggest(typed, known.iter().copied()) {
        Some(name) => format!("; did you mean `{name}`?"),
        None if (1..=LISTED_MAX).contains(&known.len()) => {
            format!("; expected one of {}", known.join(", "))
        }
        None => String::new(),
    };
    format!("unknown {what} `{typed}`{hint}")
}

/// The variant that `typed` names, in any spelling, or else the cause for an unknown `what`.
pub fn variant_named<T>(what: &str, typed: &str) -> Result<T, String>
where
    T: VariantArray + Copy + Into<&'static str>,
{
    let variants = T::VARIANTS.iter().copied();
    let found = variants.clone().find(|&it| is_same_name(it.into(), typed));
    found.ok_or_else(|| unknown(what, typed, variants.map(T::into)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_the_same_in_any_case_and_with_any_separator() {
        for typed in [
            "gold_mine",
            " Gold Mine",
            "gold-mine",
            "goldMine",
            "gold\u{a0}mine",
        ] {
            assert!(is_same_name("gold_mine", typed), "{typed}");
        }
        assert!(is_same_name("For\u{ea}t", "fore\u{302}t"));
        for typed in ["gold", "gold_mines", "gold.mine", ""] {
            assert!(!is_same_name("gold_mine", typed), "{typed}");
        }
    }
}
