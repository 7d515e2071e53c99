//! Keeps docs/admins/reference.md equal to what the plugin really offers.

use std::collections::BTreeSet;

use rampart_content::{Report, parse_yaml, repository_files};
use rampart_engine::FEATURES;
use rampart_host::Loaded;
use rampart_testkit::Bench;
use rampart_testkit::Page;
use serde_json::Value;

use crate::config::first_config;

fn code(text: &str) -> String {
    format!("`{}`", text.replace('|', "\\|"))
}

fn settings(key: &str, value: &Value, rows: &mut Vec<[String; 2]>) {
    match value.as_object().filter(|map| !map.is_empty()) {
        Some(map) => map
            .iter()
            .for_each(|(name, it)| settings(&format!("{key}.{name}"), it, rows)),
        None => rows.push([code(&key[1..]), code(&value.to_string())]),
    }
}

#[test]
fn commands_permissions_and_settings_are_current() {
    let loaded = Loaded::read(&repository_files!(), FEATURES, &mut Report::default()).unwrap();
    let (commands, permissions) = (loaded.commands(), loaded.permissions());
    let holders = |node: &str| {
        let is_open = permissions
            .iter()
            .any(|it| it.node == node && it.for_everyone);
        if is_open { "everyone" } else { "operators" }.to_owned()
    };
    let mut page = Page::open("admins/reference.md");
    let rows = commands.iter();
    let rows =
        rows.map(|[usage, help, node]| [code(usage), help.clone(), code(node), holders(node)]);
    page.table(
        "commands",
        &["Command", "What it does", "Permission", "Default"],
        rows,
    );
    let others = permissions
        .iter()
        .filter(|it| commands.iter().all(|[.., node]| *node != it.node));
    let rows = others.map(|it| [code(&it.node), it.description.clone(), holders(&it.node)]);
    page.table(
        "permissions",
        &["Permission", "What it allows", "Default"],
        rows,
    );
    let mut rows = Vec::new();
    settings(
        "",
        &parse_yaml("config.yml", &first_config(false)).unwrap(),
        &mut rows,
    );
    page.table("settings", &["Key", "Default"], rows);
    page.check();
}

/// Whether `key` fits a pattern such as `job_<job>_level`.
fn fits(pattern: &str, key: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('<') else {
        return pattern == key;
    };
    let (rest, key) = (rest.split_once('>').unwrap().1, key.strip_prefix(start));
    key.is_some_and(|key| (1..=key.len()).any(|cut| fits(rest, &key[cut..])))
}

#[test]
fn the_placeholders_are_those_that_are_published() {
    let page = include_str!("../../../../docs/admins/reference.md");
    let patterns = page
        .split("%rampart_")
        .skip(1)
        .map(|it| it.split('%').next().unwrap());
    let patterns: BTreeSet<_> = patterns.collect();
    let mut bench = Bench::new(repository_files!(), FEATURES);
    bench.join("Ada");
    bench.tick(100);
    let keys = bench.cx().view.keys();

    for key in &keys {
        assert!(
            patterns.iter().any(|it| fits(it, key)),
            "{key} is not in the page"
        );
    }
    for pattern in patterns {
        assert!(
            keys.iter().any(|it| fits(pattern, it)),
            "{pattern} is never published"
        );
    }
}
