use std::collections::{BTreeMap, BTreeSet};

use rampart_content::{Languages, Report, repository_files};
use rampart_engine::FEATURES;
use rampart_host::{Loaded, plain};
use rampart_protocol::Patch;

fn languages() -> Languages {
    Languages::load(&repository_files!(), "lang", &mut Report::default())
}

fn placeholders<'a>(
    languages: &'a Languages,
    language: &str,
) -> BTreeMap<&'a str, BTreeSet<&'a str>> {
    let names = |text: &'a str| {
        text.split('{')
            .skip(1)
            .filter_map(|it| it.split('}').next())
    };
    languages
        .entries(language)
        .map(|(key, text)| (key, names(text).collect()))
        .collect()
}

#[test]
fn french_has_every_english_text_with_the_same_placeholders() {
    let languages = languages();
    let (english, french) = (
        placeholders(&languages, "en"),
        placeholders(&languages, "fr"),
    );
    for key in english.keys().chain(french.keys()) {
        assert_eq!(english.get(key), french.get(key), "{key}");
    }
}

/// The words of a text, without its tags, placeholders and commands.
fn words(text: &str) -> Vec<String> {
    let text = plain(text).to_lowercase();
    let outside = text.split('{').map(|it| it.rsplit('}').next().unwrap());
    let words = outside.flat_map(|it| it.split(|it: char| !it.is_alphabetic() && it != '/'));
    let words = words.filter(|it| !it.is_empty() && !it.starts_with('/'));
    words.map(String::from).collect()
}

#[test]
fn no_french_sentence_is_a_copy_of_the_english() {
    let languages = languages();
    let is_copy = |&(key, text): &(&str, &str)| {
        let english = words(languages.find("en", key).unwrap());
        english.iter().filter(|it| it.len() > 3).count() > 1 && english == words(text)
    };
    let copies = Vec::from_iter(languages.entries("fr").filter(is_copy).map(|it| it.0));
    // The game and the skill are called so in French too.
    assert_eq!(copies, ["lobby.line.heading", "skills.name.double_drop"]);
}

#[test]
fn french_always_says_tu() {
    let is_formal = |word: &String| match word.as_str() {
        "vous" | "votre" | "vos" | "faites" | "dites" | "êtes" => true,
        "assez" | "chez" | "nez" => false,
        word => word.ends_with("ez"),
    };
    for (key, text) in languages().entries("fr") {
        assert!(!words(text).iter().any(is_formal), "{key}: {text}");
    }
}

/// What a client shows, given the table of its language in the pack.
fn translated(markup: &str, table: &BTreeMap<String, String>) -> String {
    let mut pieces = markup.split("<lang_or:rampart.");
    let mut shown = plain(pieces.next().unwrap());
    for piece in pieces {
        let (key, rest) = piece.split_once(':').unwrap();
        shown += &table[&format!("rampart.{key}")];
        shown += &plain(rest.split_once("'>").unwrap().1);
    }
    shown
}

#[test]
fn with_the_pack_every_item_reads_in_french_as_its_picture_does() {
    let loaded = Loaded::read(&repository_files!(), FEATURES, &mut Report::default()).unwrap();
    let (catalogue, speech) = (&loaded.catalogue, &loaded.speech);
    let (table, french) = (
        &catalogue.phrases(speech)["fr"],
        speech.pictured_for("fr_fr"),
    );
    let lines = |id, speech| {
        let patches = catalogue.make(id, speech).unwrap().patches.into_iter();
        Vec::from_iter(patches.flat_map(|patch| match patch {
            Patch::Name { text } => vec![text],
            Patch::Lore { lines } => lines,
            _ => Vec::new(),
        }))
    };
    for entry in catalogue.entries() {
        for (line, wanted) in lines(&entry.id, speech)
            .iter()
            .zip(lines(&entry.id, &french))
        {
            // The client has vanilla's names itself.
            if !line.contains("<lang_or:item.minecraft.") {
                assert_eq!(translated(line, table), plain(&wanted), "{}", entry.id);
            }
        }
    }
    for later in [
        "Cassé : répare-le sur une enclume",
        "ʀᴀɴɢ 5",
        "◆ Cœur putride : ",
    ] {
        assert!(table.values().any(|it| it == later), "{later}");
    }
}

#[test]
fn every_command_has_its_help_and_is_in_plugin_yml() {
    let files = repository_files!();
    let loaded = Loaded::read(&files, FEATURES, &mut Report::default()).unwrap();
    let declared = files.merged("plugin.yml", &mut Report::default()).unwrap();
    let mut names = BTreeSet::new();
    for [usage, help, _] in loaded.commands() {
        assert!(!help.starts_with("help."), "{usage} has no help");
        names.insert(usage[1..].split(' ').next().unwrap().to_owned());
    }
    assert_eq!(
        names,
        declared["commands"]
            .as_object()
            .unwrap()
            .keys()
            .cloned()
            .collect()
    );
}
