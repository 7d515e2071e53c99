//! Whether the tables are sound: each tower makes sense, with numbers in range and known ids.

use garde::Validate;
use rampart_content::{
    Report, check_ranges, check_vanilla, is_same_name, is_vanilla, lower, within,
};

use super::tower::BONUS_MAX;
use super::{Attack, EnemyRules, Rules, TowerRules, TowerTable};
use crate::Effect;
use crate::limits::TOWER_KINDS_MAX;

const ID_LETTERS_MAX: usize = 32;
const TEXT_LETTERS_MAX: usize = 200;
/// In the places that [`crate::TowerKind`] gives them.
const FIRST_IDS: [&str; 2] = ["basic", "barricade"];
/// A tower's tool is known by the tower's id, and the other tools by these.
const TOOL_IDS: [&str; 5] = ["guide", "upgrade", "sell", "next_wave", "more_towers"];

struct Checker<'a> {
    file: &'a str,
    prefix: &'a str,
    report: &'a mut Report,
}

impl Rules {
    /// These rules, if they are sound. Each table comes with its file and its place in that file.
    pub(super) fn checked(
        mut self,
        towers: (&str, &str),
        enemies: (&str, &str),
        report: &mut Report,
    ) -> Option<Self> {
        let mut found = Report::default();
        Checker::new(towers, &mut found).towers(&mut self.towers);
        Checker::new(enemies, &mut found).enemies(&mut self.enemies);
        report.add_all(&found);
        (!found.has_errors()).then_some(self)
    }
}

impl<'a> Checker<'a> {
    fn new((file, prefix): (&'a str, &'a str), report: &'a mut Report) -> Self {
        Self {
            file,
            prefix,
            report,
        }
    }

    fn towers(&mut self, table: &mut TowerTable) {
        if table.towers.len() > TOWER_KINDS_MAX {
            let cause = format!("more towers than the limit of {TOWER_KINDS_MAX}");
            return self.error("towers", &cause);
        }
        for (typed, mut tower) in std::mem::take(&mut table.towers) {
            let place = format!("towers.{typed}");
            self.tower(&place, &mut tower);
            match tower_id(&typed) {
                Ok(id) if table.towers.keys().any(|other| is_same_name(other, &id)) => {
                    self.error(&place, "this tower is given twice; keep one");
                }
                Ok(id) => drop(table.towers.insert(id, tower)),
                Err(cause) => self.error(&place, &cause),
            }
        }
        for id in FIRST_IDS.into_iter().rev() {
            match table.towers.get_index_of(id) {
                Some(index) => table.towers.move_index(index, 0),
                None => self.error(&format!("towers.{id}"), "this tower is missing"),
            }
        }
        for (index, tier) in table.armour_tiers.iter_mut().enumerate() {
            let place = format!("armour_tiers[{index}]");
            self.id(&place, tier);
            self.vanilla(&place, "item", &format!("{tier}_helmet"));
        }
        self.ranges("economy", &table.economy);
        self.ranges("combat", &table.combat);
    }

    fn tower(&mut self, place: &str, tower: &mut TowerRules) {
        self.ranges(place, tower);
        for (key, kind, id) in [
            ("material", "item", &mut tower.material),
            ("body", "entity", &mut tower.body),
        ] {
            let place = format!("{place}.{key}");
            self.id(&place, id);
            self.vanilla(&place, kind, id);
        }
        for (key, text) in [
            ("name", &mut tower.name),
            ("description", &mut tower.description),
        ] {
            text.take_if(|text| text.trim().is_empty());
            if text
                .as_ref()
                .is_some_and(|it| it.chars().count() > TEXT_LETTERS_MAX)
            {
                let cause = format!("longer than {TEXT_LETTERS_MAX} letters");
                self.error(&format!("{place}.{key}"), &cause);
            }
        }
        if let Some(attack) = &mut tower.attack {
            self.attack(&format!("{place}.attack"), attack);
        }
        if tower.effect.is_none() && tower.bonus + tower.bonus_per_upgrade > 0.0 {
            self.warn(place, "its `bonus` does nothing, since it has no `effect`");
        }
        for (index, it) in tower.bonuses().enumerate() {
            let effect = it.effect.id();
            if tower
                .bonuses()
                .take(index)
                .any(|other| other.effect == it.effect)
            {
                self.error(place, &format!("the effect `{effect}` is given twice"));
            } else if !is_countable(it.effect, it.bonus)
                || !is_countable(it.effect, it.bonus_per_upgrade)
            {
                self.error(
                    place,
                    &format!("this tower's bonuses of `{effect}` must be whole numbers"),
                );
            } else if it.bonus + it.bonus_per_upgrade == 0.0 {
                self.warn(
                    place,
                    &format!("its `{effect}` does nothing without a `bonus`"),
                );
            }
        }
    }

    fn attack(&mut self, place: &str, attack: &mut Attack) {
        for (&effect, &amount) in &attack.effects {
            let place = format!("{place}.effects.{}", effect.id());
            if let Err(cause) = within(0.0..=BONUS_MAX)(&amount, &()) {
                self.error(&place, cause.message());
            } else if !is_countable(effect, amount) {
                self.error(&place, "must be a whole number");
            }
        }
        if let Some(weapon) = &mut attack.weapon {
            let place = format!("{place}.weapon");
            self.id(&place, weapon);
            self.vanilla(&place, "item", weapon);
        }
        attack
            .weapon
            .take_if(|it| it == "air" || !is_vanilla("item", it));
    }

    fn enemies(&mut self, table: &mut EnemyRules) {
        self.ranges("", table);
        self.ranges("breeds", &table.breeds);
        self.ranges("stalling", &table.stalling);
        for (mut mob, height) in std::mem::take(&mut table.eye_heights) {
            let place = format!("eye_heights.{mob}");
            if let Err(cause) = within(0.0..=100.0)(&height, &()) {
                self.error(&place, cause.message());
            }
            self.id(&place, &mut mob);
            self.vanilla(&place, "entity", &mob);
            table.eye_heights.insert(mob, height);
        }
    }

    fn ranges(&mut self, place: &str, table: &impl Validate<Context = ()>) {
        let place = format!("{}{place}", self.prefix);
        check_ranges(table, self.file, place.trim_end_matches('.'), self.report);
    }

    /// Brings a Minecraft id to the one spelling that the rest of the plugin uses.
    fn id(&mut self, place: &str, id: &mut String) {
        let lower = id.trim().to_lowercase();
        *id = lower.trim_start_matches("minecraft:").replace(' ', "_");
        let allowed = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
        if id.is_empty() || !id.chars().all(allowed) {
            self.error(place, &format!("`{id}` is not a Minecraft id"));
        }
    }

    fn vanilla(&mut self, place: &str, kind: &str, id: &str) {
        let place = format!("{}{place}", self.prefix);
        check_vanilla(self.report, self.file, &place, kind, id);
    }

    fn warn(&mut self, place: &str, cause: &str) {
        let place = format!("{}{place}", self.prefix);
        self.report.warn(self.file, place, cause);
    }

    fn error(&mut self, place: &str, cause: &str) {
        let place = format!("{}{place}", self.prefix);
        self.report.error(self.file, place, cause);
    }
}

fn is_countable(effect: Effect, amount: f64) -> bool {
    effect.is_in_blocks() || amount.fract() == 0.0
}

/// In the one spelling that tools, texts and recordings use.
fn tower_id(typed: &str) -> Result<String, String> {
    let id = lower(typed).replace([' ', '-'], "_");
    let is_word = id.chars().all(|it| it.is_alphanumeric() || it == '_');
    if !is_word || !(1..=ID_LETTERS_MAX).contains(&id.chars().count()) {
        return Err(format!(
            "a tower's id has 1 to {ID_LETTERS_MAX} letters, digits and `_`; put anything else in its `name`"
        ));
    }
    match TOOL_IDS.contains(&&*id) {
        true => Err(format!("`{id}` is the id of a tool; choose another")),
        false => Ok(id),
    }
}
