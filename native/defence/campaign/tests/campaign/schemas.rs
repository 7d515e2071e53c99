//! The JSON Schemas say what the loader does. Each has an example with every key, and each
//! claim is tried by changing that example.

use rampart_content::{Report, repository_files};
use rampart_defence::Victory;
use serde_json::{Value, json};

use crate::{MAP, RULES, load_texts};

fn schema(name: &str) -> Value {
    let path = format!("schemas/{name}.schema.json");
    repository_files!()
        .document(&path, &mut Report::default())
        .unwrap()
}

/// One kind of object: its schema, and where the example has one.
struct Part {
    name: &'static str,
    rules: Value,
    pointer: &'static str,
}

fn parts() -> [Part; 7] {
    let parts = [
        ("campaign", "", ""),
        ("campaign", "/definitions/level", "/levels/0"),
        ("campaign", "/definitions/step", "/levels/0/tutorial/0"),
        (
            "campaign",
            "/definitions/area",
            "/levels/0/tutorial/0/areas/0",
        ),
        ("map", "", ""),
        ("map", "/definitions/stronghold", "/strongholds/0"),
        ("map", "/definitions/chest", "/chests/0"),
    ];
    parts.map(|(name, definition, pointer)| Part {
        name,
        rules: schema(name).pointer(definition).unwrap().clone(),
        pointer,
    })
}

impl Part {
    fn properties(&self) -> impl Iterator<Item = (&String, &Value)> {
        let properties = self.rules["properties"].as_object().unwrap().iter();
        properties.filter(|(key, _)| *key != "$schema")
    }

    /// What the loader says of the example with one key changed. Null takes the key away.
    fn report(&self, key: &str, value: Value) -> String {
        let mut example = schema(self.name)["examples"][0].clone();
        example.pointer_mut(self.pointer).unwrap()[key] = value;
        let text = &*example.to_string();
        let campaign = [
            ("campaigns/a/campaign.json", text),
            ("campaigns/a/gate.json", MAP),
        ];
        match self.name {
            "map" => load_texts(&[("levels/gate.json", text)]).1,
            _ => load_texts(&campaign).1,
        }
    }
}

#[test]
fn the_keys_are_those_of_the_loader() {
    for part in parts() {
        let example = &schema(part.name)["examples"][0];
        let used = example.pointer(part.pointer).unwrap().as_object().unwrap();
        assert!(used.keys().eq(part.properties().map(|(key, _)| key)));
        let report = part.report("zzzzzzzz", json!(1));
        assert_eq!(report.lines().count(), 1, "{report}");
        let (_, known) = report.trim().split_once("expected one of ").unwrap();
        for key in known.split(", ") {
            assert!(used.contains_key(key), "{} lacks {key}", part.name);
        }
    }
}

#[test]
fn required_keys_types_and_bounds_are_those_of_the_loader() {
    for part in parts() {
        for (key, rules) in part.properties() {
            let refusal = if key.contains("reward") {
                "it is skipped"
            } else {
                "error"
            };
            let is_refused = |value| part.report(key, value).contains(refusal);
            let required = part.rules["required"].as_array().unwrap();
            assert_eq!(
                is_refused(Value::Null),
                required.contains(&json!(key)),
                "{key}"
            );
            assert!(
                !rules["type"].is_string()
                    || rules["type"] == "object"
                    || is_refused(json!({"a": 1})),
                "{key}"
            );
            if let (Some(min), Some(max)) = (rules["minimum"].as_i64(), rules["maximum"].as_i64()) {
                assert!(
                    is_refused(json!(min - 1)) && is_refused(json!(max + 1)),
                    "{key}"
                );
            }
        }
    }
}

#[test]
fn the_lists_of_names_are_whole() {
    let definitions = &schema("campaign")["definitions"];
    let ids = Value::from_iter(RULES.kinds().map(|kind| RULES.id_of(kind)));
    assert_eq!(definitions["tower"]["examples"], ids);
    assert_eq!(
        definitions["level"]["properties"]["victory"]["enum"],
        json!(Victory::ALL)
    );
    let [_, _, step, ..] = parts();
    let report = step.report("until", json!("zzzzzzzz"));
    let (_, known) = report.trim().split_once("expected one of ").unwrap();
    assert_eq!(
        step.rules["properties"]["until"]["enum"],
        Value::from_iter(known.split(", "))
    );
}
