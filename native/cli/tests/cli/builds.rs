//! The quick part of the proof in docs/engineers/balance.md.

use crate::rampart;

const ELEVEN: &str = "basic,sugar,spyglass,beam,explosion,ice,crusher,obsidian,gold_mine,napalm";

/// The seven other levels, and three of these eight, are two thirds of them all.
#[test]
fn on_hard_the_arsenal_can_be_finished_but_not_by_one_build() {
    let levels = String::from_iter((1..=8).map(|number| format!("arsenal/level{number} ")));
    let strongest = "basic,beam,crusher,spyglass,skyguard,storm_coil";
    let line = format!(
        "builds {levels}--size 0 --towers {ELEVEN} --towers Basic,beam --towers {strongest}"
    );
    let printed = String::from_utf8(rampart(&Vec::from_iter(line.split(' '))).stdout).unwrap();
    let rows = Vec::from_iter(
        printed
            .lines()
            .map(|row| Vec::from_iter(row.split('|').map(str::trim))),
    );
    assert_eq!(
        [2, 3, 4].map(|row| rows[row][2]),
        ["0 of 8", "0 of 8", "3 of 8"]
    );
    let needed = [
        "longbow",
        "bombard",
        "skyguard",
        "storm_coil",
        "market",
        "gold_mine",
        "skyguard",
        "longbow",
    ];
    for (row, tower) in rows[8..16].iter().zip(needed) {
        assert!(row[2].contains(tower), "{printed}");
    }
}

#[test]
fn a_plan_buys_only_the_towers_that_it_is_given() {
    let plan = rampart(&["plan", "meadow", "--towers", "basic, Sugar", "--waves", "0"]);
    let plan: serde_json::Value = serde_json::from_slice(&plan.stdout).unwrap();
    assert_eq!(
        plan["unlocked_buildings"],
        serde_json::json!(["basic", "barricade", "sugar"])
    );
    let error = String::from_utf8(rampart(&["plan", "meadow", "--towers", "bem"]).stderr).unwrap();
    assert_eq!(
        error,
        "error: --towers: unknown tower `bem`; did you mean `beam`?\n"
    );
}
