//! MiniMessage taken apart into its tags and the words between them.

/// There is one more run of words than there are tags. A line's end counts as a tag.
pub(crate) struct Parts<'a> {
    pub(crate) tags: Vec<&'a str>,
    /// As they show, without escapes.
    pub(crate) runs: Vec<String>,
}

impl<'a> Parts<'a> {
    pub(crate) fn of(mut rest: &'a str) -> Self {
        let (mut tags, mut runs, mut run) = (Vec::new(), Vec::new(), String::new());
        while let Some(letter) = rest.chars().next() {
            if let Some(length) = tag_length(rest) {
                tags.push(&rest[..length]);
                runs.push(std::mem::take(&mut run));
                rest = &rest[length..];
            } else if letter == '\\' && rest[1..].starts_with(['<', '\\']) {
                run += &rest[1..2];
                rest = &rest[2..];
            } else {
                run.push(letter);
                rest = &rest[letter.len_utf8()..];
            }
        }
        runs.push(run);
        Self { tags, runs }
    }
}

fn tag_length(text: &str) -> Option<usize> {
    if text.starts_with('\n') {
        return Some(1);
    }
    let inside = text.strip_prefix('<')?;
    if !inside.starts_with(|it: char| it.is_ascii_alphabetic() || "/#!".contains(it)) {
        return None;
    }
    let (mut quote, mut last) = (None, '<');
    let mut letters = inside.char_indices();
    while let Some((at, letter)) = letters.next() {
        match (quote, letter) {
            (None, '>') => return Some(at + 2),
            (None, '\'' | '"') if last == ':' => quote = Some(letter),
            (Some(_), '\\') => drop(letters.next()),
            (Some(open), _) if letter == open => quote = None,
            _ => {}
        }
        last = letter;
    }
    None
}

/// Any words as one argument of a tag.
pub(crate) fn quoted(words: &str) -> String {
    format!("'{}'", words.replace('\\', "\\\\").replace('\'', "\\'"))
}

/// What the client has under `key`, or else `words`.
pub fn translatable(key: &str, words: &str) -> String {
    format!("<lang_or:{key}:{}>", quoted(words))
}

/// The words alone, as for a placeholder. What the client would translate shows its fallback.
pub fn plain(markup: &str) -> String {
    let Parts { tags, runs } = Parts::of(markup);
    let shown = |tag: &str| {
        let (_, words) = tag.strip_prefix("<lang_or:")?.split_once(":'")?;
        let words = words.strip_suffix("'>")?;
        Some(words.replace("\\'", "'").replace("\\\\", "\\"))
    };
    let tags = tags.into_iter().map(shown).chain([None]);
    let pairs = runs.into_iter().zip(tags);
    pairs
        .flat_map(|(run, tag)| [run, tag.unwrap_or_default()])
        .collect()
}
