//! One line of a wave list, such as `wave=1:entityType=ZOMBIE:amount=10:fast`.

use rampart_content::{fold, is_same_name, unknown, variant_named};

use crate::limits::{
    AMOUNT_MAX, BLOCKS_PER_SECOND_MAX, HEALTH_MAX, OFFSPRING_MAX, SHIELD_HITS_MAX, WAVE_MAX,
};
use crate::{Breed, Element, EnemyRules};

const KEYS: [&str; 19] = [
    "wave",
    "entityType",
    "amount",
    "name",
    "element",
    "healthMultiplier",
    "health",
    "speed",
    "bounty",
    "resist",
    "fast",
    "treasure",
    "horde",
    "air",
    "boss",
    "shield",
    "split",
    "healer",
    "swarm",
];

const NAME_LETTERS_MAX: usize = 200;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Entry {
    pub wave: u32,
    /// A Minecraft id such as `wither_skeleton`.
    pub entity_type: String,
    /// As its author typed it: a text, or `i18n:KEY`.
    pub name: Option<String>,
    pub element: Element,
    pub resist: bool,
    pub fast: bool,
    pub treasure: bool,
    pub horde: bool,
    pub air: bool,
    pub boss: bool,
    /// The hits that its shield stops.
    pub shield: u16,
    /// How many offspring it leaves.
    pub split: u8,
    pub healer: bool,
    pub swarm: bool,
    pub(super) amount: Option<u32>,
    pub(super) health_multiplier: Option<f64>,
    pub(super) health: Option<f64>,
    pub(super) speed: Option<f64>,
    pub(super) bounty: Option<f64>,
}

impl Entry {
    pub fn is(&self, breed: Breed) -> bool {
        match breed {
            Breed::Shielded => self.shield > 0,
            Breed::Splitter => self.split > 0,
            Breed::Healer => self.healer,
            Breed::Swarm => self.swarm,
        }
    }

    /// What it splits into: the same mob, without what made it special.
    pub(super) fn offspring(&self) -> Self {
        Self {
            entity_type: self.entity_type.clone(),
            element: self.element,
            resist: self.resist,
            air: self.air,
            wave: self.wave,
            ..Self::default()
        }
    }

    /// The entry, or else the cause.
    pub fn parse(line: &str, rules: &EnemyRules) -> Result<Self, String> {
        let mut entry = Self::default();
        let mut seen = Vec::new();
        let mut parts = line.split(':').filter(|part| !part.trim().is_empty());
        while let Some(part) = parts.next() {
            let (typed, value) = part.split_once('=').unwrap_or((part, ""));
            let typed = typed.trim();
            let key = KEYS.into_iter().find(|key| is_same_name(key, typed));
            let key = key.ok_or_else(|| unknown("key", typed, KEYS))?;
            if seen.contains(&key) {
                return Err(format!("`{key}` is given twice"));
            }
            seen.push(key);
            // These two prefixes end in the colon that otherwise parts the keys.
            let value = match (key, fold(value).as_str()) {
                ("name", "i18n") => format!("i18n:{}", parts.next().unwrap_or_default().trim()),
                ("entityType", "minecraft") => parts.next().unwrap_or_default().to_owned(),
                _ => value.to_owned(),
            };
            let set = entry.set(key, value.trim(), rules);
            set.map_err(|cause| format!("{key}: {cause}"))?;
        }
        match KEYS[..2].iter().find(|key| !seen.contains(key)) {
            Some(key) => Err(format!("`{key}=` is missing")),
            None => Ok(entry),
        }
    }

    fn set(&mut self, key: &str, value: &str, rules: &EnemyRules) -> Result<(), String> {
        match key {
            "wave" => self.wave = whole(value, WAVE_MAX)?,
            "entityType" => self.entity_type = mob(value, rules)?,
            "amount" => self.amount = Some(whole(value, AMOUNT_MAX)?),
            "name" if value.chars().count() > NAME_LETTERS_MAX => {
                return Err(format!("longer than {NAME_LETTERS_MAX} letters"));
            }
            "name" => self.name = (!value.is_empty()).then(|| value.to_owned()),
            "element" => {
                self.element = variant_named("element", value)?;
            }
            "healthMultiplier" => self.health_multiplier = Some(number(value, 0.001, 1e9)?),
            "health" => self.health = Some(number(value, 0.001, HEALTH_MAX)?),
            "speed" => self.speed = Some(number(value, 0.0, BLOCKS_PER_SECOND_MAX)?),
            "bounty" => self.bounty = Some(number(value, 0.0, 1e9)?),
            "resist" => self.resist = flag(value)?,
            "fast" => self.fast = flag(value)?,
            "treasure" => self.treasure = flag(value)?,
            "horde" => self.horde = flag(value)?,
            "air" => self.air = flag(value)?,
            "shield" => self.shield = whole(value, SHIELD_HITS_MAX)? as u16,
            "split" => self.split = whole(value, OFFSPRING_MAX)? as u8,
            "healer" => self.healer = flag(value)?,
            "swarm" => self.swarm = flag(value)?,
            _ => self.boss = flag(value)?,
        }
        Ok(())
    }
}

fn mob(typed: &str, rules: &EnemyRules) -> Result<String, String> {
    let lower = typed.to_lowercase();
    if rules.eye_heights.contains_key(&lower) {
        return Ok(lower);
    }
    let known = rules.eye_heights.keys();
    let found = known.clone().find(|mob| is_same_name(mob, typed)).cloned();
    found.ok_or_else(|| unknown("mob", typed, known.map(String::as_str)))
}

fn number(typed: &str, min: f64, max: f64) -> Result<f64, String> {
    let number = typed.parse().ok().filter(|read| (min..=max).contains(read));
    number.ok_or_else(|| match max < 1e6 {
        true => format!("expected a number from {min} to {max}, found `{typed}`"),
        false => format!("expected a number from {min} to {max:e}, found `{typed}`"),
    })
}

fn whole(typed: &str, max: u32) -> Result<u32, String> {
    match number(typed, 1.0, f64::from(max)) {
        Ok(number) if number.fract() == 0.0 => Ok(number as u32),
        _ => Err(format!(
            "expected a whole number from 1 to {max}, found `{typed}`"
        )),
    }
}

fn flag(typed: &str) -> Result<bool, String> {
    match fold(typed).as_str() {
        "" | "true" | "yes" | "on" => Ok(true),
        "false" | "no" | "off" => Ok(false),
        _ => Err(format!("expected true or false, found `{typed}`")),
    }
}
