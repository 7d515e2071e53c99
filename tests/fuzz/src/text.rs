//! YAML as people type it, language files, MiniMessage, colour codes and a boost's figures.

use rampart_content::{Authored, Files, Languages, Report, escape};
use rampart_host::{Speech, Text, plain, translatable};
use rampart_survival::jobs::{BOOST_FACTORS, parse_duration, parse_factor};

use crate::files::{over, samples, sections};
use crate::{Parser, Seeds, seeds};

pub(crate) const PARSERS: &[Parser] = &[
    Parser("language", language, language_seeds),
    Parser("markup", markup, || {
        seeds(&[
            "&aR&D &l&#ffaa00rock&&roll\n§x§f§f§a§a§0§0 a://b&c",
            r"<red>\<b> <click:run_command:'/td \'a\''>x</click> <lang_or:a.b:'It\'s'>",
        ])
    }),
    Parser("boost", boost, || {
        seeds(&["1h30m", "1.5d", "2W", "x2", "1,5"])
    }),
];

/// Any YAML, as a language file. Its texts are then shown with an argument that is all signs.
fn language(input: &[u8]) -> bool {
    let english = Files::embedded(vec![("lang/en.yml".into(), b"td: {sold_for: '{gold}'}")]);
    let mut report = Report::default();
    let files = over(&english, [("lang/fr.yml", input)]);
    let speech = Speech::new(Languages::load(&files, "lang", &mut report), "fr");
    for own in speech.languages().own_texts() {
        let text = Text::new(own.key.clone()).with("gold", "<b>'\\§");
        plain(&speech.for_server(&text));
    }
    !report.has_errors()
}

fn language_seeds() -> Seeds {
    let files = samples("resources/lang/fr", &[""]);
    let short = files.iter().flat_map(|it| sections(it));
    let mut all = Vec::from_iter(short.filter(|it| it.len() < 600));
    all.extend(seeds(&[
        "td:\n  SoldFor: &aSold {gold} #1\n  a: {b: x, y}\n  b: ! it's *so*\n",
        "a: |\n  <click:run_command:'/td {gold}'>\nb:\n- &l1.50\n- 007\nc: &x {d: 1}\ne: *x\n",
    ]));
    all
}

/// Whatever a player or a level's author types shows as typed, and is never a tag.
fn markup(input: &[u8]) -> bool {
    let typed = String::from_utf8_lossy(input).into_owned();
    let shown = |text: &str| text.replace('§', "&").replace('\n', "");
    plain(&typed);
    assert_eq!(plain(&escape(&typed)), shown(&typed));
    assert_eq!(plain(&translatable("a.b", &typed)), typed);
    let authored = Authored(typed);
    assert_eq!(plain(&escape(&authored)), shown(&authored.plain()));
    true
}

fn boost(input: &[u8]) -> bool {
    let typed = String::from_utf8_lossy(input);
    let (duration, factor) = (parse_duration(&typed), parse_factor(&typed));
    if let Some(ms) = duration {
        let seconds = format!("{}.{:03}s", ms / 1000, ms % 1000);
        assert_eq!(parse_duration(&seconds), Some(ms));
    }
    assert!(factor.is_none_or(|it| BOOST_FACTORS.contains(&it)));
    duration.is_some() || factor.is_some()
}
