//! Campaigns and levels as admins write them.

use rampart_campaign::{Access, Catalogue};
use rampart_defence::Victory;
use serde_json::json;

use crate::{MAP, load_levels, load_texts};

fn ids(catalogue: &Catalogue) -> Vec<&str> {
    catalogue.levels().map(|level| level.id.as_str()).collect()
}

#[test]
fn the_documented_example_loads_as_written() {
    let example = r#"{
      "name": "Tutorial Campaign",
      "description": "Learn the basic game mechanics",
      "levels": [{
        "map": "level1.json",
        "title": "A New Beginning",
        "intro": "Welcome to Wayward Crown...",
        "outro": "Congratulations on clearing this level!",
        "starting_gold": 500,
        "victory": "destroy_enemy_buildings",
        "victory_value": 0
      }]
    }"#;
    let (catalogue, report) = load_texts(&[
        ("campaigns/tutorial/campaign.json", example),
        ("campaigns/tutorial/level1.json", MAP),
    ]);
    assert_eq!(report, "");
    assert_eq!(catalogue.campaigns()[0].name, "Tutorial Campaign");
    let level = catalogue.level("Tutorial/Level1").unwrap();
    assert_eq!(level.text("fr_fr", &level.title), "A New Beginning");
    assert_eq!(level.intro, "Welcome to Wayward Crown...");
    assert_eq!(level.outro, "Congratulations on clearing this level!");
    assert_eq!(level.setup.goal.victory, Victory::DestroyEnemyBuildings);
}

#[test]
fn a_map_alone_is_free_play_with_500_gold_and_every_tower() {
    let (catalogue, _) = load_levels(json!([{"map": "a.json"}]));
    let level = catalogue.level("north/a").unwrap();
    assert!(level.finishes_on_leaving());
    assert_eq!(level.setup.starting_gold, 500);
    assert_eq!(level.setup.kinds().count(), 11);
}

#[test]
fn each_fault_is_named_with_its_place() {
    let faults = [
        (
            "map",
            json!({"map": "../south/a.json"}),
            "leaves the campaign's folder",
        ),
        (
            "map",
            json!({"map": "maps\\..\\..\\a.json"}),
            "leaves the campaign's folder",
        ),
        (
            "map",
            json!({"map": "/a.json"}),
            "leaves the campaign's folder",
        ),
        (
            "map",
            json!({"map": "C:\\a.json"}),
            "leaves the campaign's folder",
        ),
        ("map", json!({"map": "B.JSON"}), "did you mean `b.json`"),
        (
            "victory",
            json!({"victory": "defent"}),
            "did you mean `defend`",
        ),
        (
            "victory_value",
            json!({"victory": "survive_ticks"}),
            "met at the start",
        ),
        (
            "victory_value",
            json!({"victory": "reach_gold", "victory_value": 500}),
            "exceed",
        ),
        (
            "victory_target",
            json!({"victory": "destroy_building"}),
            "is missing",
        ),
        (
            "starting_gold",
            json!({"starting_gold": 10_000_001}),
            "at most 10000000",
        ),
        (
            "starting_gold",
            json!({"starting_gold": -1}),
            "whole number",
        ),
        (
            "unlocked_buildings",
            json!({"unlocked_buildings": ["basik"]}),
            "`basic`",
        ),
        ("id", json!({"id": "B"}), "already has the id `north/b`"),
    ];
    for (key, mut level, cause) in faults {
        level
            .as_object_mut()
            .unwrap()
            .entry("map")
            .or_insert("a.json".into());
        let (catalogue, report) = load_levels(json!([{"map": "b.json"}, level]));
        let place = format!("error: campaigns/north/campaign.json: levels[1].{key}: ");
        assert!(
            report.starts_with(&place) && report.contains(cause),
            "{report}"
        );
        assert!(catalogue.campaigns().is_empty());
    }
}

#[test]
fn an_unknown_field_is_only_a_warning() {
    let (catalogue, report) = load_levels(json!([{"map": "./a.json", "triggers": []}]));
    assert!(report.starts_with("warning: campaigns/north/campaign.json: levels[0].triggers"));
    assert_eq!(ids(&catalogue), ["north/a"]);
}

#[test]
fn what_is_broken_or_switched_off_leaves_the_rest() {
    let (catalogue, report) = load_texts(&[
        ("campaigns/broken/campaign.json", "{\"levels\": ["),
        ("campaigns/hidden/campaign.json", r#"{"enabled": false}"#),
        (
            "campaigns/Far North/campaign.json",
            r#"{"levels": [{"map": "a.json"}]}"#,
        ),
        ("campaigns/Far North/a.json", MAP),
        ("campaigns/north.zip", ""),
        (
            "levels/bad.json",
            r#"{"grid": ["S#C"], "waves": ["wave=1:entityType=PIG"]}"#,
        ),
        ("levels/hidden.json", r#"{"enabled": false}"#),
        ("levels/My Field.JSON", MAP),
        ("levels/my_field.json", MAP),
    ]);
    assert_eq!(ids(&catalogue), ["my_field", "far_north/a"]);
    let files = Vec::from_iter(report.lines().filter_map(|line| line.split(": ").nth(1)));
    let broken = [
        "campaigns/broken/campaign.json",
        "levels/bad.json",
        "levels/my_field.json",
    ];
    assert_eq!(files, broken);
}

#[test]
fn ids_follow_the_maps_and_not_the_order() {
    let levels = json!([{"map": "b.json"}, {"map": "a.json"}, {"map": "a.json"}]);
    assert_eq!(
        ids(&load_levels(levels).0),
        ["north/b", "north/a", "north/a-2"]
    );
}

#[test]
fn levels_open_in_order_and_stay_finished() {
    use Access::{Finished, Locked, Open};
    let levels = json!([{"map": "a.json"}, {"map": "b.json"}, {"map": "a.json", "id": "c"}]);
    let (catalogue, _) = load_levels(levels);
    let access = |finished: &[&str]| {
        let access = |level| catalogue.access(level, |id| finished.contains(&id));
        Vec::from_iter(catalogue.levels().map(|level| access(level)))
    };
    assert_eq!(access(&[]), [Open, Locked, Locked]);
    assert_eq!(access(&["north/a"]), [Finished, Open, Locked]);
    assert_eq!(access(&["north/b"]), [Open, Finished, Open]);
}

#[test]
fn a_key_falls_back_to_english_and_then_to_itself() {
    let (catalogue, report) = load_texts(&[
        (
            "campaigns/north/campaign.json",
            r#"{"levels": [{"map": "a.json", "title": "i18n:no"}]}"#,
        ),
        ("campaigns/north/a.json", MAP),
        (
            "campaigns/north/lang/en.json",
            r#"{"both": "Gate", "english": "Wall"}"#,
        ),
        ("campaigns/north/lang/fr.yml", "both: Porte"),
        ("lang/fr/extra.yml", "shared: Tour"),
    ]);
    let level = catalogue.level("north/a").unwrap();
    let written = [
        "i18n:both",
        "I18N: english",
        "i18n:shared",
        "i18n:no",
        "see i18n:both",
        "éééé",
    ];
    let read = ["Porte", "Wall", "Tour", "no", "see i18n:both", "éééé"];
    assert_eq!(written.map(|text| level.text("fr_ca", text)), read);
    assert_eq!(level.text("de_de", "i18n:both"), "Gate");
    assert!(report.contains("levels[0].title: no English text has the key `no`"));
}

#[test]
fn a_reward_that_cannot_be_read_is_skipped_and_its_level_stays() {
    for money in ["-5", "\"lots\"", "1e10"] {
        let keys = format!(r#"{{"Rewards": [{{}}, "/say hi", ""], "reward_money": {money},"#);
        let (catalogue, report) =
            load_texts(&[("levels/field.json", &MAP.replacen('{', &keys, 1))]);
        let rewards = &catalogue.level("field").unwrap().rewards;
        assert_eq!(rewards.commands, [("rewards[1]".into(), "/say hi".into())]);
        assert_eq!((rewards.money, rewards.repeat), (0.0, false));
        for place in ["rewards[0]", "reward_money"] {
            assert!(
                report.contains(&format!("warning: levels/field.json: {place}: ")),
                "{report}"
            );
        }
    }
}

#[test]
fn rewards_of_free_play_get_a_warning() {
    let (_, report) = load_levels(json!([{"map": "a.json", "rewards": ["pay {player} 5"]}]));
    assert!(report.contains("rewards: never given, since this level cannot be won"));
}

#[test]
fn an_accent_is_the_same_however_a_system_writes_it() {
    let campaign = r#"{"levels": [{"map": "for\u00eat.json"}]}"#;
    for (folder, map) in [("Caf\u{e9}", "for\u{ea}t"), ("Cafe\u{301}", "fore\u{302}t")] {
        let (catalogue, report) = load_texts(&[
            (&format!("campaigns/{folder}/campaign.json"), campaign),
            (&format!("campaigns/{folder}/{map}.json"), MAP),
        ]);
        assert_eq!(report, "");
        assert_eq!(ids(&catalogue), ["caf\u{e9}/for\u{ea}t"]);
        assert!(catalogue.level(&format!("{folder}/{map}")).is_some());
    }
}

#[test]
fn a_folder_without_its_campaign_json_gets_the_likely_mend() {
    let (_, report) = load_texts(&[
        ("campaigns/a/north/campaign.json", "{}"),
        ("campaigns/b/campaign.json.txt", "{}"),
    ]);
    assert!(report.contains("campaigns/a: left out, since it has no campaign.json; move `north`"));
    assert!(report.contains("is `campaign.json.txt` meant to be it?"));
}

/// Each of `paths` is a level, or a campaign of the level `a`. Gives "former>owner" for each id.
fn former_ids(paths: &[&str], others: &[(&str, &str)]) -> Vec<String> {
    let mut texts = Vec::new();
    for path in paths {
        if path.starts_with("levels/") {
            texts.push((format!("{path}.json"), MAP));
        } else {
            let campaign = r#"{"levels": [{"map": "a.json"}]}"#;
            texts.push((format!("{path}/campaign.json"), campaign));
            texts.push((format!("{path}/a.json"), MAP));
        }
    }
    let texts = texts.iter().map(|(path, text)| (&**path, *text));
    let (catalogue, _) = load_texts(&Vec::from_iter(texts.chain(others.iter().copied())));
    let pairs = catalogue.former_ids().iter();
    pairs.map(|(old, new)| format!("{old}>{new}")).collect()
}

#[test]
fn only_a_name_with_a_decomposed_accent_had_another_id() {
    let decomposed = ["campaigns/Cafe\u{301}", "levels/fore\u{302}t"];
    let expected = ["cafe_/a>caf\u{e9}/a", "fore_t>for\u{ea}t"];
    assert_eq!(former_ids(&decomposed, &[]), expected);
    let others = ["campaigns/Caf\u{e9}", "campaigns/cafe_", "levels/fore t"];
    assert_eq!(former_ids(&others, &[]), [""; 0]);
}

#[test]
fn a_former_id_stays_with_what_really_bears_it_even_if_that_is_left_out() {
    let accented = ["campaigns/cafe\u{301}", "levels/fore\u{302}t"];
    let kept = ["cafe_/a>cafe_/a", "fore_t>fore_t"];
    let all = [accented, ["campaigns/cafe_", "levels/fore_t"]].concat();
    assert_eq!(former_ids(&all, &[]), kept);
    for text in ["{", r#"{"enabled": false}"#] {
        let left_out = ["campaigns/cafe_/campaign.json", "levels/fore_t.json"];
        assert_eq!(former_ids(&accented, &left_out.map(|it| (it, text))), kept);
    }
}

#[test]
fn the_first_of_two_files_had_the_former_id_that_both_wanted() {
    let both = ["levels/cafe\u{301}", "levels/cafe\u{300}"];
    assert_eq!(former_ids(&both, &[]), ["cafe_>caf\u{e8}"]);
}

#[test]
fn a_campaigns_levels_had_other_ids_too() {
    let levels = json!({"levels": [
        {"map": "co\u{302}te.json"},
        {"map": "co\u{302}te.json"},
        {"map": "co\u{302}te.json", "id": "e\u{301}te\u{301}"},
    ]});
    let texts = [
        ("campaigns/north/campaign.json", &*levels.to_string()),
        ("campaigns/north/co\u{302}te.json", MAP),
    ];
    let expected = [
        "north/co_te>north/c\u{f4}te",
        "north/co_te-2>north/c\u{f4}te-2",
        "north/e_te_>north/\u{e9}t\u{e9}",
    ];
    assert_eq!(former_ids(&[], &texts), expected);
}
