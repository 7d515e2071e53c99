//! An estimate of the damage that a board will deal to the next few waves.
//!
//! Playing each possible purchase out would be exact, and thousands of times slower.

use std::collections::BTreeMap;

use crate::{Combat, Field, Game, Group, SQUARE_BLOCKS, Square, Stats, Wave};

const WAVES_AHEAD: u32 = 5;
/// Each wave counts for this much of the one before, since there is gold to earn until then.
const LATER_WAVE_WEIGHT: f64 = 0.3;
/// Bounds on the work for a map with very many spawns or entries.
const SPAWNS_MAX: usize = 4;
const GROUPS_MAX: usize = 3;
/// A column thins out as it is shot, so a beam stays this much longer on each target.
const THINNING: f64 = 2.0;

/// What towers do to one threat, indexed by the constants below.
type Effect = [f64; 6];
const DAMAGE_PAST_ARMOUR: usize = 0;
const DAMAGE_STOPPED: usize = 1;
const ARMOUR_CRUSHED: usize = 2;
const SLOWING: usize = 3;
const DAMAGE_WITH_BOUNTY: usize = 4;
const SHIELD_HITS: usize = 5;

/// The enemies of one group that come from one spawn.
#[derive(Debug, Clone, PartialEq)]
struct Threat {
    group: Group,
    way: Vec<Square>,
    count: f64,
    ticks_apart: f64,
    weight: f64,
    /// The hits that all their shields stop.
    shield_hits: f64,
    /// The health that each regains in a second.
    healing: f64,
}

/// How a threat's way runs through one tower's range.
#[derive(Debug, Clone, Copy, Default)]
struct Exposure {
    squares: f64,
    passes: f64,
    /// The ticks for which the tower has a target.
    busy_ticks: f64,
}

#[derive(Debug, Clone)]
pub(super) struct Forecast {
    combat: Combat,
    /// The next first.
    waves: Vec<Wave>,
    threats: Vec<Threat>,
    /// By square and the bits of a range.
    exposures: BTreeMap<(Square, u64), Vec<Exposure>>,
    totals: Vec<Effect>,
    /// How much danger one more unit of each effect would take away.
    rates: Vec<Effect>,
}

impl Forecast {
    /// Brings `kept` up to date, keeping its exposures while the ways and waves are the same.
    pub(super) fn renew<'a>(kept: &'a mut Option<Self>, game: &Game) -> &'a mut Self {
        let first = game.next_wave_number().unwrap_or(1);
        let numbers = (first..first + WAVES_AHEAD).filter(|&number| game.setup().has_wave(number));
        let waves = numbers.map(|number| game.map().waves.wave(number, &game.rules().enemies));
        Self::renew_against(kept, game, waves.collect())
    }

    /// As [`Self::renew`], for other waves than those of the map.
    pub(super) fn renew_against<'a>(
        kept: &'a mut Option<Self>,
        game: &Game,
        waves: Vec<Wave>,
    ) -> &'a mut Self {
        let threats = threats(game, game.field(), &waves);
        kept.take_if(|forecast| forecast.threats != threats);
        let forecast = kept.get_or_insert_with(|| Self::new(game, threats));
        forecast.waves = waves;
        forecast.add_up(game);
        forecast
    }

    fn new(game: &Game, threats: Vec<Threat>) -> Self {
        Self {
            combat: game.rules().towers.combat.clone(),
            waves: Vec::new(),
            threats,
            exposures: BTreeMap::new(),
            totals: Vec::new(),
            rates: Vec::new(),
        }
    }

    fn add_up(&mut self, game: &Game) {
        let mut totals = vec![Effect::default(); self.threats.len()];
        for tower in game.towers() {
            let Some(stats) = game.stats(tower.at) else {
                continue;
            };
            for (total, effect) in totals.iter_mut().zip(self.effects(tower.at, stats)) {
                *total = std::array::from_fn(|part| total[part] + effect[part]);
            }
        }
        let threats = self.threats.iter().zip(&totals);
        self.rates = threats.map(|(threat, total)| threat.rates(total)).collect();
        self.totals = totals;
    }

    /// The danger that a shooter with these stats takes away.
    pub(super) fn worth(&mut self, at: Square, stats: &Stats) -> f64 {
        let rates = std::mem::take(&mut self.rates);
        let mut worth = 0.0;
        for (effect, rates) in self.effects(at, stats).zip(&rates) {
            worth += (0..effect.len()).fold(0.0, |sum, part| sum + effect[part] * rates[part]);
        }
        self.rates = rates;
        worth
    }

    /// The danger that a wall takes away.
    pub(super) fn gain_from(&self, game: &Game, wall: &[Square]) -> f64 {
        let towers = game.towers().iter().map(|tower| tower.at);
        let field = Field::new(&game.map().grid, towers.chain(wall.iter().copied()));
        let mut walled = Self::new(game, threats(game, &field, &self.waves));
        walled.add_up(game);
        self.danger() - walled.danger()
    }

    /// How many times over the next wave's hardest group would be killed.
    pub(super) fn margin(&self) -> f64 {
        self.margin_from(1.0)
    }

    /// The same for the next two waves.
    pub(super) fn margin_ahead(&self) -> f64 {
        self.margin_from(LATER_WAVE_WEIGHT)
    }

    fn margin_from(&self, weight_min: f64) -> f64 {
        let threats = self.threats.iter().zip(&self.totals);
        let next = threats.filter(|(threat, _)| threat.weight >= weight_min);
        let margins = next.map(|(threat, total)| threat.margin(total));
        margins.fold(f64::INFINITY, f64::min)
    }

    fn danger(&self) -> f64 {
        let threats = self.threats.iter().zip(&self.totals);
        threats.map(|(threat, total)| threat.danger(total)).sum()
    }

    fn effects(&mut self, at: Square, stats: &Stats) -> impl Iterator<Item = Effect> {
        let (threats, combat) = (self.threats.iter(), &self.combat);
        let exposures = self.exposures.entry((at, stats.range.to_bits()));
        let exposures = exposures.or_insert_with(|| {
            let exposure = |threat: &Threat| threat.exposure(at, stats.range);
            threats.clone().map(exposure).collect()
        });
        let threats = threats.zip(exposures.iter());
        threats.map(move |(threat, exposure)| threat.effect(combat, stats, exposure))
    }
}

fn threats(game: &Game, field: &Field, waves: &[Wave]) -> Vec<Threat> {
    let (map, rules) = (game.map(), &game.rules().enemies);
    let spawn_count = game.spawns().len() as f64;
    let mut threats = Vec::new();
    let mut weight = 1.0;
    for wave in waves {
        let healed_share = f64::from(rules.breeds.heal_percent) / 100.0 * 20.0
            / f64::from(rules.breeds.heal_ticks);
        for group in wave.spawning().take(GROUPS_MAX) {
            let field = [field, &map.open_field][usize::from(group.entry.air)];
            let count = (f64::from(group.amount) / spawn_count).max(1.0);
            let family = 1.0 + f64::from(group.entry.split);
            threats.extend(game.spawns().iter().take(SPAWNS_MAX).map(|&spawn| Threat {
                group: average(wave, group),
                way: field.path(spawn).collect(),
                count: count * family,
                ticks_apart: f64::from(group.interval_ticks) * spawn_count / family,
                weight,
                shield_hits: count * f64::from(group.entry.shield),
                healing: f64::from(group.entry.healer) * group.health * healed_share,
            }));
        }
        weight *= LATER_WAVE_WEIGHT;
    }
    threats
}

/// A splitter and its offspring count as so many enemies of their mean health.
fn average(wave: &Wave, group: &Group) -> Group {
    let mut average = group.clone();
    if let Some(index) = group.offspring {
        let (offspring, count) = (
            &wave.groups[usize::from(index)],
            f64::from(group.entry.split),
        );
        average.health = (group.health + count * offspring.health) / (1.0 + count);
    }
    average
}

impl Threat {
    fn blocks_per_tick(&self) -> f64 {
        self.group.blocks_per_second.max(0.1) / 20.0
    }

    fn exposure(&self, at: Square, range: f64) -> Exposure {
        let ticks_per_square = f64::from(SQUARE_BLOCKS) / self.blocks_per_tick();
        let column_ticks = (self.count - 1.0) * self.ticks_apart;
        let (centre, mut exposure) = (at.centre().raised(-self.group.height), Exposure::default());
        let mut ticks_since_seen = f64::INFINITY;
        for square in &self.way {
            if square.centre().distance_squared(centre) > range * range {
                ticks_since_seen += ticks_per_square;
                continue;
            }
            exposure.squares += 1.0;
            exposure.passes += f64::from(ticks_since_seen > 0.0);
            exposure.busy_ticks += ticks_per_square + ticks_since_seen.min(column_ticks);
            ticks_since_seen = 0.0;
        }
        exposure
    }

    fn effect(&self, combat: &Combat, stats: &Stats, exposure: &Exposure) -> Effect {
        if exposure.passes == 0.0 || !stats.strike.prey.includes(self.group.entry.air) {
            return Effect::default();
        }
        let (strike, group) = (&stats.strike, &self.group);
        let share = |percent: u8| f64::from(percent) / 100.0;
        let mut hits = exposure.busy_ticks / f64::from(stats.interval_ticks);
        let mut hit = strike.damage * combat.element_factor(strike.element, group.entry.element);
        hit *= 1.0 + share(strike.critical_percent) * (combat.critical_factor - 1.0);
        if let Some(warm_up_ticks) = stats.warm_up_ticks {
            // In a column, each target soon walks out of range, and the charge starts again.
            let held_ticks = THINNING * exposure.busy_ticks / (self.count * exposure.passes);
            let factor = |part: f64| combat.beam_factor((held_ticks * part) as u32, warm_up_ticks);
            hit *= (factor(0.15) + factor(0.65)) / 2.0;
        }
        let blocks_apart = self.ticks_apart * self.blocks_per_tick();
        if strike.jump_count > 0 && blocks_apart <= combat.chain_range {
            let struck = (1.0 + f64::from(strike.jump_count)).min(self.count);
            hits *= struck;
            hit *= libm::pow(combat.chain_factor, (struck - 1.0) / 2.0);
        }
        if strike.splash_radius > 0.0 {
            hits *= (1.0 + 1.2 * strike.splash_radius / blocks_apart).min(self.count);
            hit *= strike.splash_factor(combat);
        }
        let mut hit = hit.min(group.health + group.armour);
        if self.healing > 0.0 {
            // Healing undoes whatever does not kill within a second or two.
            let burst = hit * (20.0 / f64::from(stats.interval_ticks)).max(1.0);
            hit *= burst / (burst + self.healing);
        }
        let direct = hit * (1.0 - share(strike.burn_percent));
        let stopped = direct.min(group.armour);
        let slowed = (hits / (self.count * exposure.passes)).min(1.0);
        let slowed = slowed * f64::from(!group.entry.resist) * exposure.squares;
        [
            hits * (hit - stopped),
            hits * stopped,
            hits * direct * share(strike.crush_percent),
            share(strike.slow_percent) * slowed / self.way.len() as f64,
            hits * hit * f64::from(strike.gold_percent) / 100.0,
            hits * f64::from(stats.warm_up_ticks.is_none()),
        ]
    }

    fn margin(&self, total: &Effect) -> f64 {
        const SLOWING_MAX: f64 = 0.15;
        let armour = self.count * self.group.armour;
        let stripped = total[ARMOUR_CRUSHED] / (total[ARMOUR_CRUSHED] + 4.0 * armour).max(1e-9);
        let damage = total[DAMAGE_PAST_ARMOUR] + total[DAMAGE_STOPPED] * stripped;
        let slowing = total[SLOWING] / (1.0 + total[SLOWING] / SLOWING_MAX);
        // Gold buys damage for later waves, so it counts as some damage now.
        let damage = damage * (1.0 + slowing) + 0.5 * total[DAMAGE_WITH_BOUNTY];
        let margin = damage / (self.count * self.group.health);
        if self.shield_hits == 0.0 {
            return margin;
        }
        // The time in range is shared between the two jobs. A little of each is granted, so that
        // the first tower of either sort shows a gain.
        const GRANTED: f64 = 0.02;
        1.0 / (1.0 / (margin + GRANTED) + 1.0 / (total[SHIELD_HITS] / self.shield_hits + GRANTED))
    }

    /// Squared, so that the weakest spot is mended first.
    fn danger(&self, total: &Effect) -> f64 {
        let margin = self.margin(total) + 0.05;
        self.weight / (margin * margin)
    }

    fn rates(&self, total: &Effect) -> Effect {
        let health = self.count * self.group.health;
        let steps = [health, health, health, 1.0, health, self.count].map(|scale| scale / 100.0);
        std::array::from_fn(|part| {
            let mut more = *total;
            more[part] += steps[part];
            (self.danger(total) - self.danger(&more)) / steps[part]
        })
    }
}
