//! Texts in an admin's language files that nothing would ever show.

use rampart_content::{
    FALLBACK_LANGUAGE, Files, Languages, OwnText, Report, fold, suggest, unknown,
};

/// Comes after all loading, since an admin's own levels and content bring keys of their own.
/// `is_whole` is false if some of those could not be read.
pub(crate) fn check(files: &Files, own: &[OwnText], is_whole: bool, report: &mut Report) {
    if own.is_empty() {
        return;
    }
    let bundled = Languages::load(&files.split().0, "lang", &mut Report::default());
    let keys = Vec::from_iter(bundled.entries(FALLBACK_LANGUAGE).map(|(key, _)| key));
    let paths = files.paths_read().into_iter();
    let paths = paths.filter(|path| !path.starts_with("lang/"));
    let others = fold(&String::from_iter(
        paths.filter_map(|it| files.text(&it).ok()),
    ));
    for text in own {
        let cause = match bundled.find(FALLBACK_LANGUAGE, &text.key) {
            Some(original) => misspelt_placeholder(&text.text, original),
            None if !is_whole || is_wanted(&text.key, &keys, &others) => None,
            None => Some(unknown_key(&text.key, &keys)),
        };
        if let Some(cause) = cause {
            report.warn(&text.file, &text.key, cause);
        }
    }
}

/// Whether the admin's `others` files ask for the key, or have the id that it adds to a bundled
/// section, as `gear.tier.tin` does.
fn is_wanted(key: &str, bundled: &[&str], others: &str) -> bool {
    let is_section = |&end: &usize| bundled.iter().any(|it| it.starts_with(&key[..=end]));
    let section_end = key.rmatch_indices('.').map(|it| it.0).find(is_section);
    let id = section_end.and_then(|end| key[end + 1..].split('.').next());
    // A tier's id also names its scrap.
    let id = id.map(|id| id.strip_prefix("scrap_").unwrap_or(id));
    let call = fold(&format!("i18n:{key}"));
    key.starts_with("strongholds.")
        || others
            .split(&call)
            .skip(1)
            .any(|rest| !rest.starts_with('.'))
        || id.is_some_and(|id| others.contains(&fold(id)))
}

fn unknown_key(key: &str, bundled: &[&str]) -> String {
    let (section, name) = key.split_at(key.rfind('.').map_or(0, |dot| dot + 1));
    let siblings = bundled.iter().filter_map(|it| it.strip_prefix(section));
    let ending = format!(".{key}");
    let moved = || bundled.iter().copied().find(|it| it.ends_with(&ending));
    match suggest(name, siblings).or_else(moved) {
        Some(meant) => format!("unknown key; did you mean `{meant}`?"),
        None => format!("unknown key: defaults/lang/en lacks it, and no level has `i18n:{key}`"),
    }
}

fn misspelt_placeholder(text: &str, original: &str) -> Option<String> {
    let is_near = |name: &&str| suggest(name, placeholders(original)).is_some();
    let mut foreign =
        placeholders(text).filter(|name| !placeholders(original).any(|it| it == *name));
    Some(unknown(
        "placeholder",
        foreign.find(is_near)?,
        placeholders(original),
    ))
}

fn placeholders(text: &str) -> impl Iterator<Item = &str> {
    let opened = text.split('{').skip(1);
    opened.filter_map(|rest| Some(rest.split_once('}')?.0))
}
