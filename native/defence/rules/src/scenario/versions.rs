//! The versions of a scenario. A recording has all the rules of its day written out, so a version
//! only has to say what the keys that came after it were worth then.

use rampart_content::merge;
use serde_json::{Value, json};

/// The format that this release writes, and the newest that it reads.
pub const SCENARIO_VERSION: u32 = 3;

/// Entry N has the keys that came after version N, with the values that play as games did until
/// then. A released entry never changes.
fn changes() -> [Value; SCENARIO_VERSION as usize - 1] {
    let first = json!({
        "towers": {
            "economy": { "profit_ends_refunds": false },
            "combat": { "slow_percent_max": 100, "rebuilding_keeps_interval": false },
        },
        "enemies": {
            "stalling": {
                "turn_blocks": 9,
                "turn_ticks": 200,
                "turns_to_stop_clock": 0,
                "turns_to_enrage": 0,
                "held_waves_stop_clock": false,
            },
        },
    });
    let second = json!({
        "towers": {
            "towers": {
                "basic": { "attack": { "kind": "arrow", "element": "none", "weapon": "bow" } },
                "barricade": {},
                "sugar": { "effect": "attack_speed" },
                "spyglass": { "effect": "range" },
                "beam": { "effect": "beam" },
                "explosion": { "effect": "splash" },
                "ice": { "effect": "slow" },
                "crusher": { "effect": "crush" },
                "obsidian": { "effect": "critical" },
                "gold_mine": { "effect": "bounty" },
                "napalm": { "effect": "burn" },
            },
            "combat": { "chain_range": 6, "chain_factor": 0.8 },
        },
        "enemies": {
            "breeds": {
                "offspring_health_factor": 0.5,
                "offspring_speed_factor": 1.25,
                "offspring_interval_ticks": 5,
                "heal_range": 5,
                "heal_percent": 25,
                "heal_ticks": 20,
                "swarm_amount_factor": 5,
                "swarm_health_factor": 0.3,
                "swarm_bounty_factor": 0.2,
                "swarm_interval_ticks": 2,
            },
        },
    });
    [first, second]
}

/// What a scenario of this version plays by, wherever its own `rules` say nothing. Null for the
/// newest.
pub(super) fn former_rules(version: u32) -> Value {
    let mut rules = Value::Null;
    let since = version.saturating_sub(1) as usize;
    for former in changes().into_iter().skip(since).rev() {
        merge(&mut rules, former);
    }
    rules
}
