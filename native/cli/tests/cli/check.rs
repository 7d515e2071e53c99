use std::path::Path;

use crate::rampart;

const MAP: &str = r#"{"grid": ["S...C", "....."], "waves": ["wave=1:entityType=ZOMBIE"]}"#;

fn write(root: &Path, name: &str, text: &str) {
    let path = root.join(name);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, text).unwrap();
}

/// The exit code, and all that was printed.
fn check(path: &Path) -> (i32, String) {
    let output = rampart(&["check", path.to_str().unwrap()]);
    let printed = String::from_utf8([output.stderr, output.stdout].concat());
    (output.status.code().unwrap(), printed.unwrap())
}

#[test]
fn a_campaign_gets_the_same_verdict_alone_and_in_its_data_folder() {
    let data = tempfile::tempdir().unwrap();
    let (data, name) = (data.path(), "campaigns/north/campaign.json");
    write(data, "campaigns/north/a.json", MAP);
    let levels = r#"{"levels": [{"map": "a.json", "victory": "collect_chests"}, {"map": "../a"}]}"#;
    write(data, name, levels);
    for path in [
        data.to_owned(),
        data.join("campaigns"),
        data.join("campaigns/north"),
        data.join(name),
    ] {
        let (code, printed) = check(&path);
        assert_eq!(code, 1);
        assert!(printed.contains(&format!(
            "error: {name}: levels[0].victory: is met at the start"
        )));
        assert!(printed.contains(&format!("error: {name}: levels[1].map: `../a` leaves")));
    }
    write(
        data,
        name,
        r#"{"levels": [{"map": "a.json", "advice": "Run"}]}"#,
    );
    assert_eq!(check(data).0, 0);
    let (code, printed) = check(&data.join("campaigns/north"));
    assert!(
        code == 0 && printed.ends_with("valid, 1 warning\n"),
        "{printed}"
    );
}

#[test]
fn a_campaign_or_a_map_may_lie_anywhere() {
    let folder = tempfile::tempdir().unwrap();
    write(
        folder.path(),
        "north/campaign.json",
        r#"{"levels": [{"map": "a.json"}]}"#,
    );
    write(folder.path(), "north/a.json", MAP);
    write(folder.path(), "cut.json", &MAP.replace("S...C", "S####"));
    assert_eq!(check(&folder.path().join("north")).0, 0);
    let (code, printed) = check(&folder.path().join("cut.json"));
    assert!(code == 1 && printed.starts_with("error: cut.json: grid: there is no castle"));
}

#[test]
fn a_reward_that_cannot_work_is_found_wherever_its_campaign_lies() {
    for (reward, cause) in [
        ("give {player} diamnod 3", "did you mean `diamond`?"),
        ("job adxp {player} miner 5", "did you mean `addxp`?"),
        ("job addxp {player}", "expected /job addxp"),
    ] {
        for place in ["north", "campaigns/north"] {
            let folder = tempfile::tempdir().unwrap();
            let north = folder.path().join(place);
            let levels = format!(r#"{{"levels": [{{"map": "a.json", "rewards": ["{reward}"]}}]}}"#);
            write(&north, "campaign.json", &levels);
            write(&north, "a.json", MAP);
            let (_, printed) = check(&north);
            assert_eq!(printed.matches(cause).count(), 1, "{place}: {printed}");
        }
    }
}

#[test]
fn a_data_folder_is_checked_whole() {
    let data = tempfile::tempdir().unwrap();
    write(data.path(), "config.yml", "defence:\n  team_size: 9\n");
    let (code, printed) = check(data.path());
    assert!(code == 1 && printed.contains("config.yml: defence.team_size: must be from 1 to 4"));
}

#[test]
fn a_wrong_path_never_passes() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(check(folder.path()).0, 1);
    assert_eq!(check(&folder.path().join("missing")).0, 1);
    write(folder.path(), "north/campain.json", "{}");
    write(folder.path(), "north/lang/en.yml", "gate: The Gate");
    assert_eq!(check(&folder.path().join("north")).0, 1);
}

#[cfg(unix)]
#[test]
fn a_link_cannot_take_a_map_out_of_its_campaign() {
    let folder = tempfile::tempdir().unwrap();
    let north = folder.path().join("north");
    write(
        &north,
        "campaign.json",
        r#"{"levels": [{"map": "a.json"}]}"#,
    );
    write(folder.path(), "outside.json", MAP);
    std::os::unix::fs::symlink("../outside.json", north.join("a.json")).unwrap();
    let (code, printed) = check(&north);
    assert!(code == 1 && printed.contains("`a.json` leaves the campaign's folder"));
}

#[test]
fn what_would_be_ignored_in_silence_gets_a_warning() {
    let cases = [
        (
            "content/tower.yml",
            "towers: {}",
            "did you mean `towers.yml`?",
        ),
        (
            "content/towers.yml",
            "towers: {basic: {body: skelton}}",
            "did you mean `skeleton`?",
        ),
        (
            "content/towers.yml",
            "armour_tiers: [gold]",
            "did you mean `golden_helmet`?",
        ),
        (
            "content/controls.yml",
            "materials: {sell: gold_ingott}",
            "did you mean `gold_ingot`?",
        ),
        (
            "content/scene.yml",
            "effects: {beam: {particles: {id: dusst}}}",
            "did you mean `dust`?",
        ),
        (
            "content/arenas.yml",
            "themes: {meadow: {r: stonne}}",
            "did you mean `stone`?",
        ),
        (
            "lang/en.yml",
            "td: {no_visit: Stay out}",
            "did you mean `no_visits`?",
        ),
        (
            "config.yml",
            "general: {language: français}",
            "unknown language `français`",
        ),
        (
            "campaigns/__MACOSX/junk",
            "",
            "left out, since it has no campaign.json",
        ),
    ];
    for (file, text, warning) in cases {
        let data = tempfile::tempdir().unwrap();
        write(data.path(), file, text);
        let (code, printed) = check(data.path());
        assert!(code == 0 && printed.contains(warning), "{printed}");
    }
}

#[test]
fn each_kind_of_file_is_checked_as_what_it_is() {
    let waves = "waveEntities: ['wave=1:entityType=ZOMBIE']";
    let game = format!(r#"{{"ticks": 5, "map": {MAP}}}"#);
    let campaign = r#"{"levels": [{"map": "a.json"}]}"#;
    let cases = [
        ("waves/w.yml", waves, ("ZOMBIE", "ZOMBY")),
        ("game.json", &game, ("ZOMBIE", "ZOMBY")),
        (
            "content/towers.yml",
            "towers: {basic: {cost: 5}}",
            ("5", "x"),
        ),
        (
            "lang/en/mine.yml",
            "td: {no_visits: §aOut}",
            ("§aOut", "[[a]]"),
        ),
        (
            "campaigns/north/lang/en.yml",
            "gate: Gate",
            ("Gate", "[[a]]"),
        ),
    ];
    for (name, text, (right, wrong)) in cases {
        let data = tempfile::tempdir().unwrap();
        let data = data.path();
        write(data, "campaigns/north/campaign.json", campaign);
        write(data, "campaigns/north/a.json", MAP);
        write(data, name, text);
        let (code, printed) = check(&data.join(name));
        assert!(
            code == 0 && printed.ends_with("valid, 0 warnings\n"),
            "{printed}"
        );
        write(data, name, &text.replace(right, wrong));
        let (code, printed) = check(&data.join(name));
        assert!(
            code == 1 && printed.contains(&format!("{name}: ")),
            "{printed}"
        );
    }
    let elsewhere = tempfile::tempdir().unwrap();
    write(elsewhere.path(), "w.yml", waves);
    assert_eq!(check(&elsewhere.path().join("w.yml")).0, 0);
}

#[test]
fn a_campaigns_map_is_checked_with_that_campaigns_texts() {
    let folder = tempfile::tempdir().unwrap();
    for north in ["north", "data/campaigns/north"] {
        let north = folder.path().join(north);
        write(
            &north,
            "campaign.json",
            r#"{"levels": [{"map": "a.json"}]}"#,
        );
        write(
            &north,
            "a.json",
            &MAP.replace("ZOMBIE", "ZOMBIE:name=i18n:bob"),
        );
        write(&north, "lang/en.yml", "bob: Bob");
        let (_, printed) = check(&north.join("a.json"));
        assert!(printed.ends_with("valid, 0 warnings\n"), "{printed}");
    }
}

#[test]
fn a_sound_file_that_a_server_would_not_read_is_named() {
    for name in ["levels/x.yml", "levels/pack/x.json", "config.yaml"] {
        let data = tempfile::tempdir().unwrap();
        write(
            data.path(),
            name,
            if name == "config.yaml" { "" } else { MAP },
        );
        for path in [data.path().to_owned(), data.path().join(name)] {
            let (code, printed) = check(&path);
            let is_named = printed.starts_with(&format!("warning: {name}: not read"));
            assert!(code == 0 && is_named, "{printed}");
        }
    }
}

#[test]
fn a_level_that_nobody_could_finish_is_refused() {
    let corridor = r#"{"grid": ["S...C"], "waves": ["wave=1:entityType=ZOMBIE:amount=30"]}"#;
    let cases = [
        (
            r#""tutorial": [{"text": "Build", "until": "build"}]"#,
            "without closing the way",
        ),
        (
            r#""victory": "clear_waves", "starting_gold": 0"#,
            "a Basic Tower costs 10",
        ),
    ];
    for (keys, cause) in cases {
        let folder = tempfile::tempdir().unwrap();
        let north = folder.path().join("north");
        write(&north, "a.json", corridor);
        let campaign = format!(r#"{{"levels": [{{"map": "a.json", {keys}}}]}}"#);
        write(&north, "campaign.json", &campaign);
        let (code, printed) = check(&north);
        assert!(code == 1 && printed.contains(cause), "{printed}");
    }
}
