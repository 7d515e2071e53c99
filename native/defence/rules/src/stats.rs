//! What a shooter does, given its kind, its level and the supports beside it.

use crate::limits::CHAIN_JUMPS_MAX;
use crate::{Attack, AttackKind, Combat, Effect, Element, Prey, Rules, TowerKind, TowerRules};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Stats {
    pub strike: Strike,
    pub range: f64,
    pub interval_ticks: u32,
    /// The ticks that its beam takes to charge. `None` for any other attack.
    pub warm_up_ticks: Option<u32>,
    pub speed_percent: u32,
}

/// What one shot carries. It is fixed as the shot leaves, whatever becomes of the tower.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Strike {
    pub damage: f64,
    /// 0 for a shot that hits its target alone.
    pub splash_radius: f64,
    /// A splash that only supports give takes `splash_factor` of the damage.
    pub is_diluted: bool,
    pub gold_percent: u32,
    pub tower: TowerKind,
    pub attack: AttackKind,
    pub prey: Prey,
    pub jump_count: u8,
    pub element: Element,
    pub slow_percent: u8,
    pub crush_percent: u8,
    pub critical_percent: u8,
    pub burn_percent: u8,
}

impl Stats {
    /// `neighbours` are the kinds and levels around the tower, in the order of their placement.
    /// `None` for a kind that does not shoot.
    pub fn new(
        rules: &Rules,
        (kind, level): (TowerKind, u8),
        neighbours: &[(TowerKind, u8)],
    ) -> Option<Self> {
        let (combat, tower) = (&rules.towers.combat, rules.tower(kind));
        let attack = tower.attack.as_ref()?;
        let (own, sums) = (
            sum_effects(rules, attack, &[]),
            sum_effects(rules, attack, neighbours),
        );
        let sum = |effect: Effect| sums[effect as usize];
        let capped = |effect| sum(effect).min(100.0) as u8;
        let generators = sum(Effect::Beam) as u32;
        let warm_up_ticks = generators.checked_sub(1).map(|further| {
            let saved = further.saturating_mul(combat.beam_warm_up_ticks_per_generator);
            combat.beam_warm_up_ticks.saturating_sub(saved).max(1)
        });
        let base_ticks = attack.interval_ticks(combat, warm_up_ticks.is_some());
        let speed_percent = sum(Effect::AttackSpeed) as u32;
        let upgraded = |damage, _| damage * attack.damage_factor_per_upgrade(combat);
        let own_element = attack.element.unwrap_or(tower.element);
        Some(Self {
            strike: Strike {
                damage: (1..level).fold(attack.damage(combat), upgraded),
                splash_radius: sum(Effect::Splash),
                is_diluted: sum(Effect::Splash) > 0.0 && own[Effect::Splash as usize] == 0.0,
                gold_percent: sum(Effect::Bounty) as u32,
                tower: kind,
                attack: warm_up_ticks.map_or(attack.kind, |_| AttackKind::Beam),
                prey: attack.targets,
                jump_count: capped(Effect::Chain).min(CHAIN_JUMPS_MAX),
                element: element(rules, tower, neighbours).unwrap_or(own_element),
                slow_percent: capped(Effect::Slow).min(combat.slow_percent_max),
                crush_percent: capped(Effect::Crush),
                critical_percent: capped(Effect::Critical),
                burn_percent: capped(Effect::Burn),
            },
            range: attack.range(combat) + sum(Effect::Range),
            interval_ticks: (base_ticks * 100 / (100 + speed_percent)).max(1),
            warm_up_ticks,
            speed_percent,
        })
    }
}

impl Strike {
    /// What its splash leaves of its damage.
    #[inline]
    pub fn splash_factor(&self, combat: &Combat) -> f64 {
        if self.is_diluted {
            combat.splash_factor
        } else {
            1.0
        }
    }
}

/// By effect, what an attack has of its own and takes from these towers.
fn sum_effects(
    rules: &Rules,
    attack: &Attack,
    neighbours: &[(TowerKind, u8)],
) -> [f64; Effect::ALL.len()] {
    let mut sums = [0.0; Effect::ALL.len()];
    sums[Effect::Beam as usize] = f64::from(attack.kind == AttackKind::Beam);
    for (&effect, amount) in &attack.effects {
        sums[effect as usize] += amount;
    }
    for &(kind, level) in neighbours {
        for bonus in rules
            .tower(kind)
            .bonuses()
            .filter(|it| attack.takes(it.effect))
        {
            sums[bonus.effect as usize] += bonus.at(level);
        }
    }
    sums
}

/// The element with the most support levels, and among equals the one placed first.
fn element(rules: &Rules, shooter: &TowerRules, neighbours: &[(TowerKind, u8)]) -> Option<Element> {
    let towers = neighbours
        .iter()
        .map(|&(kind, level)| (rules.tower(kind), level));
    let supports = towers.filter(|(tower, _)| tower.helps(shooter));
    let elements = supports.map(|(tower, level)| (tower.element, u32::from(level)));
    let elements = elements.filter(|&(element, _)| element != Element::None);
    let levels = |wanted: &Element| {
        let same = elements.clone().filter(|(element, _)| element == wanted);
        std::cmp::Reverse(same.map(|(_, level)| level).sum::<u32>())
    };
    let candidates = elements.clone().map(|(element, _)| element);
    candidates.min_by_key(levels)
}

impl Combat {
    /// What a beam's damage is multiplied by after `charge` ticks on one target.
    pub fn beam_factor(&self, charge: u32, warm_up_ticks: u32) -> f64 {
        if charge >= warm_up_ticks {
            return self.beam_charged_factor;
        }
        let growth = self.beam_charged_factor / self.beam_first_factor;
        self.beam_first_factor * libm::pow(growth, f64::from(charge) / f64::from(warm_up_ticks))
    }

    pub fn element_factor(&self, attack: Element, defence: Element) -> f64 {
        if attack.beats(defence) {
            self.element_strong_factor
        } else if defence.beats(attack) {
            self.element_weak_factor
        } else {
            1.0
        }
    }
}
