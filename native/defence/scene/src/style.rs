//! The distances, caps and effects of every scene, as the content file gives them.

use std::collections::BTreeMap;

use garde::Validate;
use rampart_content::{
    Files, Report, VanillaId, check_ranges, check_vanilla, hitbox, is_vanilla, vanilla_id, within,
};
use rampart_defence::Rules;
use rampart_protocol::{EffectLook, Look};
use serde::Deserialize;

use crate::BEAT_TICKS;

const FILE: &str = "content/scene.yml";
/// The limit of the scale attribute.
const SCALE_MAX: f32 = 16.0;

/// Something that has particles, a sound, or both.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Cue {
    Place,
    Upgrade,
    Sell,
    Shoot,
    Beam,
    Bolt,
    Splash,
    Critical,
    Burn,
    Slow,
    Enrage,
    Block,
    ShieldBreak,
    Heal,
    Split,
    Death,
    Leak,
    Siege,
    Razed,
    Chest,
    Income,
    WaveStart,
    WaveCleared,
    Won,
    Lost,
    Range,
    Path,
    Mark,
}

#[derive(Debug, Clone, PartialEq, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub struct Style {
    #[garde(custom(within(0.0..=1000.0)))]
    pub(crate) view_distance: f32,
    #[garde(custom(within(0.0..=4.0)))]
    mob_size_min: f32,
    #[garde(custom(within(0.0..=1000.0)))]
    pub(crate) smooth_distance: f32,
    #[garde(custom(within(0.0..=1000.0)))]
    pub(crate) effect_distance: f32,
    #[garde(custom(within(0.0..=1000.0)))]
    pub(crate) label_distance: f32,
    #[garde(custom(within(0.0..=4.0)))]
    pub(crate) label_spacing: f32,
    pub(crate) arrows_max: u16,
    pub(crate) labels_max: u16,
    pub(crate) effects_per_tick: u16,
    pub(crate) arrow_turn: f32,
    pub(crate) arrow_tilt: f32,
    stand_in_items: BTreeMap<String, VanillaId>,
    #[garde(custom(within(0.0..=4.0)))]
    stand_in_scale: f32,
    pub(crate) form_ticks: u32,
    pub(crate) models: bool,
    effects: BTreeMap<Cue, Effect>,
}

#[derive(Debug, Clone, PartialEq, Deserialize)]
struct Effect {
    particles: Option<Particles>,
    sound: Option<Sound>,
}

#[derive(Debug, Clone, PartialEq, Deserialize)]
struct Particles {
    id: String,
    count: Option<u8>,
    #[serde(default)]
    spread: f32,
    #[serde(default)]
    speed: f32,
    #[serde(default)]
    colour: Colour,
}

#[derive(Debug, Clone, PartialEq, Deserialize)]
struct Sound {
    id: String,
    volume: Option<f32>,
    pitch: Option<f32>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(try_from = "String")]
struct Colour(u32);

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(typed: String) -> Result<Self, String> {
        let digits = typed.trim().trim_start_matches('#');
        let colour = u32::from_str_radix(digits, 16)
            .ok()
            .filter(|_| digits.len() == 6);
        let cause = || format!("expected a colour such as \"#FFAA00\", found `{typed}`");
        colour.map(Self).ok_or_else(cause)
    }
}

impl Style {
    pub fn load(files: &Files, report: &mut Report) -> Option<Self> {
        let style: Self = files.table(FILE, report)?;
        let is_sound = check_ranges(&style, FILE, "", report);
        for (kind, item) in &style.stand_in_items {
            let place = format!("stand_in_items.{kind}");
            match &**item {
                "air" => report.warn(FILE, &place, "`air` cannot be seen"),
                _ => check_vanilla(report, FILE, &place, "item", item),
            }
        }
        for (_, look) in style.definitions() {
            let (kind, id) = match &look {
                EffectLook::Particles { particle, .. } => ("particle", particle),
                EffectLook::Sound { sound, .. } => ("sound", sound),
            };
            // A sound with a namespace comes from a resource pack.
            if !id.contains(':') {
                check_vanilla(report, FILE, "effects", kind, id);
            }
        }
        is_sound.then_some(style)
    }

    /// Warns of a stand-in for something that is no mob, nor a tower of any of these rules.
    pub fn check_stand_ins<'a>(
        &self,
        rules: impl Iterator<Item = &'a Rules> + Clone,
        report: &mut Report,
    ) {
        for id in self.stand_in_items.keys().map(|kind| vanilla_id(kind)) {
            if rules.clone().all(|rules| rules.find_kind(&id).is_none()) {
                check_vanilla(report, FILE, "stand_in_items", "entity", &id);
            }
        }
    }

    /// Large enough for a client to draw it from afar.
    pub(crate) fn mob(&self, kind: &str, flies: bool) -> Look {
        let mean_edge = hitbox(kind).map(|[width, height]| (2.0 * width + height) / 3.0);
        let scale = mean_edge.map_or(1.0, |edge| self.mob_size_min / edge);
        Look::Mob {
            kind: kind.to_owned(),
            scale: scale.clamp(1.0, SCALE_MAX),
            flies,
        }
    }

    /// The item by which to know a kind of enemy or tower that has no mob. A wrong id would leave
    /// it unseen.
    pub(crate) fn stand_in_item(&self, kind: &str, usual: String) -> String {
        let mut all = self.stand_in_items.iter();
        let named = all.rfind(|it| vanilla_id(it.0) == kind);
        let mut items = named.map(|it| it.1.to_string()).into_iter().chain([usual]);
        let item = items.find(|item| item != "air" && is_vanilla("item", item));
        item.unwrap_or_else(|| "spawner".to_owned())
    }

    pub(crate) fn stand_in(&self, material: String, displays_are_seen: bool) -> Look {
        match displays_are_seen {
            true => Look::Icon {
                material,
                scale: self.stand_in_scale,
                glide_ticks: BEAT_TICKS as u32,
            },
            false => Look::Stand { material },
        }
    }

    /// Each effect with its number: twice its cue for particles, and one more for a sound.
    /// An empty id switches one off.
    pub(crate) fn definitions(&self) -> impl Iterator<Item = (u32, EffectLook)> {
        let id = |typed: &str| {
            let id = typed.trim().to_lowercase();
            (!id.is_empty()).then(|| id.trim_start_matches("minecraft:").to_owned())
        };
        self.effects.iter().flat_map(move |(&cue, effect)| {
            let particles = effect.particles.as_ref().and_then(|particles| {
                Some(EffectLook::Particles {
                    particle: id(&particles.id)?,
                    count: particles.count.unwrap_or(1).into(),
                    spread: particles.spread,
                    speed: particles.speed,
                    colour: particles.colour.0,
                })
            });
            let sound = effect.sound.as_ref().and_then(|sound| {
                Some(EffectLook::Sound {
                    sound: id(&sound.id)?,
                    volume: sound.volume.unwrap_or(1.0),
                    pitch: sound.pitch.unwrap_or(1.0),
                })
            });
            let numbered = (cue as u32 * 2..).zip([particles, sound]);
            numbered.filter_map(|(number, look)| Some((number, look?)))
        })
    }
}
