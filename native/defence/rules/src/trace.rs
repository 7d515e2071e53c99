//! Events as the lines of `rampart simulate --trace`.

use serde_json::{Value, json};

use crate::{DamageSource, Event, Game, Target};

/// The line for an event of `game`, or `None` for one that the trace leaves out.
pub fn trace_line(game: &Game, tick: u32, event: &Event) -> Option<Value> {
    let (name, fields) = of_board(game, event).or_else(|| of_enemy(event))?;
    let mut line = json!({ "tick": tick, "event": name });
    if let (Value::Object(line), Value::Object(fields)) = (&mut line, fields) {
        line.extend(fields);
    }
    Some(line)
}

fn of_board(game: &Game, event: &Event) -> Option<(&'static str, Value)> {
    Some(match *event {
        Event::Placed { at, tower, gold } => {
            let tower = game.rules().id_of(tower);
            ("placed", json!({ "at": at, "tower": tower, "gold": gold }))
        }
        Event::Upgraded { at, level, gold } => (
            "upgraded",
            json!({ "at": at, "level": level, "gold": gold }),
        ),
        Event::Sold { at, gold } => ("sold", json!({ "at": at, "gold": gold })),
        Event::Refused(reason) => ("refused", json!({ "reason": reason })),
        Event::ChestOpened { at, gold } => ("chest_opened", json!({ "at": at, "gold": gold })),
        Event::Earned { at, gold } => ("earned", json!({ "at": at, "gold": gold })),
        Event::Shot { at, target, .. } => match target {
            Target::Enemy(enemy) => ("shot", json!({ "at": at, "enemy": enemy.number })),
            Target::Stronghold(index) => {
                let stronghold = game.strongholds()[usize::from(index)].at;
                (
                    "stronghold_shot",
                    json!({ "at": at, "stronghold": stronghold }),
                )
            }
        },
        Event::StrongholdDamaged { at, amount } => (
            "stronghold_damaged",
            json!({ "stronghold": at, "amount": amount }),
        ),
        Event::Razed { at } => ("razed", json!({ "stronghold": at })),
        Event::Won => ("won", json!({})),
        Event::Lost => ("lost", json!({})),
        _ => return None,
    })
}

fn of_enemy(event: &Event) -> Option<(&'static str, Value)> {
    Some(match *event {
        Event::Spawned {
            enemy,
            health,
            armour,
            ..
        } => (
            "spawned",
            json!({ "enemy": enemy.number, "health": health, "armour": armour }),
        ),
        Event::Blocked { enemy, hits_left } => (
            "blocked",
            json!({ "enemy": enemy.number, "shield": hits_left }),
        ),
        Event::Healed { enemy, amount } => {
            ("healed", json!({ "enemy": enemy.number, "amount": amount }))
        }
        Event::Damaged {
            enemy,
            amount,
            source,
        } => {
            let source = if source == DamageSource::Burn {
                "burn"
            } else {
                "hit"
            };
            (
                "damaged",
                json!({ "enemy": enemy.number, "amount": amount, "source": source }),
            )
        }
        Event::Slowed { enemy, percent } => {
            let share = f64::from(percent) / 100.0;
            ("slowed", json!({ "enemy": enemy.number, "share": share }))
        }
        Event::Enraged { enemy } => ("enraged", json!({ "enemy": enemy.number })),
        Event::Killed { enemy, gold, .. } => {
            ("killed", json!({ "enemy": enemy.number, "gold": gold }))
        }
        Event::Leaked {
            enemy,
            castle_health,
            ..
        } => (
            "leaked",
            json!({ "enemy": enemy.number, "castle_health": castle_health }),
        ),
        _ => return None,
    })
}
