//! The lines that float above a tower, as data.

use strum::{IntoStaticStr, VariantArray};

use crate::{Game, Rules, Square, Stats};

/// In the order in which they are shown. Times are in seconds and shares in percent.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum LabelKind {
    Damage,
    AttackSpeed,
    Range,
    Sugar,
    BeamCharge,
    BeamInterval,
    BeamDamage,
    ExplosionRange,
    ExplosionDamage,
    Slow,
    SlowDuration,
    Crusher,
    Gold,
    Critical,
    Napalm,
    Chain,
    Income,
}

impl LabelKind {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    pub fn id(self) -> &'static str {
        self.into()
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Label {
    pub kind: LabelKind,
    pub value: f64,
}

impl Game {
    /// Of the tower on this square.
    pub fn labels(&self, at: Square) -> impl Iterator<Item = Label> {
        let (rules, tower) = (self.rules(), self.tower_at(at));
        let income = tower.map(|it| Label {
            kind: LabelKind::Income,
            value: rules.tower(it.kind).income_at(it.level) as f64,
        });
        let stats = self.stats(at).into_iter();
        let income = income.filter(|label| label.value > 0.0);
        stats.flat_map(|stats| stats.labels(rules)).chain(income)
    }
}

impl Stats {
    /// Damage and attack speed, then a line for each bonus that is not zero.
    pub fn labels(&self, rules: &Rules) -> impl Iterator<Item = Label> + use<> {
        let (combat, strike) = (&rules.towers.combat, &self.strike);
        let seconds = |ticks: u32| f64::from(ticks) / 20.0;
        let when = |shown: bool, value: f64| if shown { value } else { 0.0 };
        let (beam, splash) = (self.warm_up_ticks.is_some(), strike.splash_radius > 0.0);
        let splash_factor = strike.splash_factor(combat);
        let attack = rules.tower(strike.tower).attack.as_ref();
        let attack = attack.expect("only a shooter has stats");
        let label = |kind| {
            let value = match kind {
                LabelKind::Damage => strike.damage,
                LabelKind::AttackSpeed => seconds(self.interval_ticks),
                LabelKind::Range => self.range - attack.range(combat),
                LabelKind::Sugar => self.speed_percent.into(),
                LabelKind::BeamCharge => seconds(self.warm_up_ticks.unwrap_or(0)),
                LabelKind::BeamInterval => when(beam, seconds(attack.interval_ticks(combat, true))),
                LabelKind::BeamDamage => when(
                    beam,
                    strike.damage * combat.beam_charged_factor * splash_factor,
                ),
                LabelKind::ExplosionRange => strike.splash_radius,
                LabelKind::ExplosionDamage => when(splash, strike.damage * splash_factor),
                LabelKind::Slow => strike.slow_percent.into(),
                LabelKind::SlowDuration => {
                    when(strike.slow_percent > 0, seconds(combat.slow_ticks))
                }
                LabelKind::Crusher => strike.damage * f64::from(strike.crush_percent) / 100.0,
                LabelKind::Gold => strike.gold_percent.into(),
                LabelKind::Critical => strike.critical_percent.into(),
                LabelKind::Napalm => strike.burn_percent.into(),
                LabelKind::Chain => strike.jump_count.into(),
                LabelKind::Income => 0.0,
            };
            Label { kind, value }
        };
        let labels = LabelKind::ALL.map(label).into_iter();
        labels.filter(|label| label.value > 0.0)
    }
}
