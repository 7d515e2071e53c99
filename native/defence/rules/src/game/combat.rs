//! Arrows, hits, burns and kills.

use rand_xoshiro::rand_core::RngCore;

use super::Game;
use crate::limits::{BURNS_MAX, CHAIN_JUMPS_MAX, GOLD_MAX};
use crate::{DamageSource, EnemyId, Event, Point, Strike, Target, TowerKind};

/// Health below this is what rounding left of nothing.
const HEALTH_MIN: f64 = 1e-9;
/// Where arrows and beams meet a stronghold.
const STRONGHOLD_AIM_HEIGHT: f64 = 2.0;
/// Hundredths of a coin, times a percentage.
const CARRY_PER_COIN: u64 = 10_000;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Arrow {
    /// Counts the arrows of a game.
    pub number: u32,
    pub position: Point,
    pub target: Target,
    pub strike: Strike,
    pub shot_tick: u32,
    /// Its target never climbs or sinks.
    pub(super) aim_height: f64,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Burn {
    /// Of one pulse.
    amount: f64,
    due_tick: u32,
    number: u32,
    slot: u16,
    pulses_left: u8,
    slow_percent: u8,
    gold_percent: u32,
    tower: TowerKind,
}

/// A loss of health, with what the tower behind it adds.
struct Wound {
    amount: f64,
    source: DamageSource,
    slow_percent: u8,
    gold_percent: u32,
    tower: TowerKind,
}

impl Game {
    /// Where shots at `target` are aimed. `None` once it is gone.
    #[inline]
    pub fn aim(&self, target: Target) -> Option<Point> {
        match target {
            Target::Enemy(enemy) => self.enemies.is_alive(enemy).then(|| {
                let slot = enemy.slot.into();
                let feet = self.enemies.position(slot);
                feet.raised(self.group_of(slot).eye_height)
            }),
            Target::Stronghold(index) => {
                let stronghold = self.strongholds.get(usize::from(index))?;
                let stands = stronghold.health > 0.0;
                stands.then(|| stronghold.at.centre().raised(STRONGHOLD_AIM_HEIGHT))
            }
        }
    }

    pub(super) fn fly_arrows(&mut self) {
        if !self.arrows.is_empty() {
            let mut arrows = std::mem::take(&mut self.arrows);
            arrows.retain_mut(|arrow| self.fly(arrow));
            self.arrows = arrows;
        }
    }

    /// Whether the arrow flies on.
    #[inline]
    fn fly(&mut self, arrow: &mut Arrow) -> bool {
        let aim = match arrow.target {
            Target::Enemy(enemy) if self.enemies.is_alive(enemy) => {
                let [x, z] = self.enemies.motions[usize::from(enemy.slot)].at(self.tick);
                Point::new(x, arrow.aim_height, z)
            }
            target => match self.aim(target) {
                Some(aim) => aim,
                None => return false,
            },
        };
        let distance = arrow.position.distance_squared(aim).sqrt();
        let share = (self.combat.arrow_blocks_per_tick / distance).min(1.0);
        arrow.position = arrow.position.towards(aim, share);
        if arrow.position.distance_squared(aim) < self.combat.arrow_hit_distance_squared {
            self.land(arrow.target, &arrow.strike);
            return false;
        }
        self.tick - arrow.shot_tick < self.combat.arrow_lifetime_ticks
    }

    #[inline]
    pub(super) fn land(&mut self, target: Target, strike: &Strike) {
        match target {
            Target::Enemy(enemy) if strike.jump_count > 0 => self.chain(enemy, *strike),
            _ => self.land_on(target, strike),
        }
    }

    /// Lands on an enemy, and then each time on the nearest to the last that it has not landed on.
    #[inline(never)]
    fn chain(&mut self, mut enemy: EnemyId, mut strike: Strike) {
        let mut struck = [0; CHAIN_JUMPS_MAX as usize];
        let rough = |point: Point| [point.x, point.y, point.z].map(|axis| axis as f32);
        for struck_count in 1..=usize::from(strike.jump_count) {
            let from = self.enemies.position(enemy.slot.into());
            struck[struck_count - 1] = enemy.number;
            self.land_on(Target::Enemy(enemy), &strike);
            let (enemies, mut nearest) = (&self.enemies, None);
            enemies.within(
                from,
                self.combat.chain_range,
                strike.prey,
                |slot, distance_squared| {
                    let next = (distance_squared, enemies.id(slot));
                    if !struck.contains(&next.1.number) && nearest.is_none_or(|it| next < it) {
                        nearest = Some(next);
                    }
                },
            );
            let Some((_, next)) = nearest else { return };
            let [from, to] = [from, enemies.position(next.slot.into())].map(rough);
            self.events.push(Event::Jumped { from, to });
            strike.damage *= self.combat.chain_factor;
            enemy = next;
        }
        self.land_on(Target::Enemy(enemy), &strike);
    }

    /// A splash hits all prey in its radius, in the order of spawning, and nothing else hits.
    fn land_on(&mut self, target: Target, strike: &Strike) {
        let splashes = strike.splash_radius > 0.0;
        let damage = strike.damage * strike.splash_factor(&self.combat);
        let centre = match target {
            Target::Enemy(enemy) if !splashes => return self.hit(enemy, damage, strike),
            Target::Enemy(enemy) => self.enemies.position(enemy.slot.into()),
            Target::Stronghold(index) => {
                self.besiege(index.into(), damage, strike);
                self.strongholds[usize::from(index)].at.centre()
            }
        };
        if splashes {
            let radius = strike.splash_radius as f32;
            self.events.push(Event::Splashed { centre, radius });
            let (enemies, victims) = (&self.enemies, &mut self.victims);
            victims.clear();
            enemies.within(centre, strike.splash_radius, strike.prey, |slot, _| {
                victims.push(enemies.id(slot))
            });
            for index in 0..self.victims.len() {
                self.hit(self.victims[index], damage, strike);
            }
        }
    }

    fn hit(&mut self, enemy: EnemyId, damage: f64, strike: &Strike) {
        if self.spawner.has_shields && self.block(enemy, strike) {
            return;
        }
        let critical = self.roll(strike.critical_percent);
        let vitals = &mut self.enemies.vitals[usize::from(enemy.slot)];
        let mut hit = damage * self.combat.element_factor(strike.element, vitals.element);
        if critical {
            hit *= self.combat.critical_factor;
        }
        let burn = hit * share(strike.burn_percent);
        let direct = hit - burn;
        vitals.armour = (vitals.armour - share(strike.crush_percent) * direct).max(0.0);
        let mut amount = (direct - vitals.armour).max(0.0);
        if self.burns.len() >= BURNS_MAX {
            amount += burn;
        } else if burn > 0.0 {
            self.burns.push_back(Burn {
                amount: burn / f64::from(self.combat.burn_pulses),
                due_tick: self.tick + self.combat.burn_pulse_ticks,
                number: enemy.number,
                slot: enemy.slot,
                pulses_left: self.combat.burn_pulses,
                slow_percent: strike.slow_percent,
                gold_percent: strike.gold_percent,
                tower: strike.tower,
            });
        }
        if amount > 0.0 {
            let wound = Wound {
                amount,
                source: if critical {
                    DamageSource::Critical
                } else {
                    DamageSource::Hit
                },
                slow_percent: strike.slow_percent,
                gold_percent: strike.gold_percent,
                tower: strike.tower,
            };
            self.wound(enemy, &wound);
        }
    }

    pub(super) fn burn(&mut self) {
        while let Some(&burn) = self.burns.front().filter(|burn| burn.due_tick <= self.tick) {
            self.burns.pop_front();
            let enemy = EnemyId {
                number: burn.number,
                slot: burn.slot,
            };
            if !self.enemies.is_alive(enemy) {
                continue;
            }
            if burn.pulses_left > 1 {
                self.burns.push_back(Burn {
                    due_tick: self.tick + self.combat.burn_pulse_ticks,
                    pulses_left: burn.pulses_left - 1,
                    ..burn
                });
            }
            let wound = Wound {
                amount: burn.amount,
                source: DamageSource::Burn,
                slow_percent: burn.slow_percent,
                gold_percent: burn.gold_percent,
                tower: burn.tower,
            };
            self.wound(enemy, &wound);
        }
    }

    #[inline]
    fn wound(&mut self, enemy: EnemyId, wound: &Wound) {
        let slot = usize::from(enemy.slot);
        let health = &mut self.enemies.vitals[slot].health;
        let (amount, source) = (wound.amount.min(*health), wound.source);
        *health -= amount;
        self.tally.damage[wound.tower.index()] += amount;
        self.events.push(Event::Damaged {
            enemy,
            amount,
            source,
        });
        let percent = wound.slow_percent;
        if *health < HEALTH_MIN {
            self.kill(enemy, wound.gold_percent);
        } else if percent > 0 && self.enemies.slow(slot, percent, self.combat.slow_ticks) {
            self.events.push(Event::Slowed { enemy, percent });
        }
    }

    fn kill(&mut self, enemy: EnemyId, gold_percent: u32) {
        let slot = usize::from(enemy.slot);
        let group = self.group_of(slot);
        let (bounty, offspring) = (group.bounty_hundredths, group.offspring);
        let earned = bounty.saturating_mul(100 + u64::from(gold_percent));
        let due = earned.saturating_add(self.gold_carry);
        self.gold_carry = due % CARRY_PER_COIN;
        self.earn(due / CARRY_PER_COIN);
        self.kill_count += 1;
        self.feat.kill_count += 1;
        self.enemies.remove(slot);
        self.events.push(Event::Killed {
            enemy,
            last_seen: self.enemies.motions[slot].roughly_at(self.tick),
            gold: self.gold,
        });
        if let Some(group_index) = offspring {
            self.split(slot, group_index);
        }
    }

    pub(super) fn earn(&mut self, gold: u64) {
        self.tally.gold = self.tally.gold.saturating_add(gold);
        self.receive(gold);
    }

    pub(super) fn receive(&mut self, gold: u64) {
        self.gold = self.gold.saturating_add(gold).min(GOLD_MAX);
    }

    /// A stronghold has no armour and no element, and takes the burning share with the rest.
    fn besiege(&mut self, index: usize, mut damage: f64, strike: &Strike) {
        if self.roll(strike.critical_percent) {
            damage *= self.combat.critical_factor;
        }
        let stronghold = &mut self.strongholds[index];
        let (at, amount) = (stronghold.at, damage.min(stronghold.health));
        stronghold.health -= amount;
        self.tally.damage[strike.tower.index()] += amount;
        self.events.push(Event::StrongholdDamaged { at, amount });
        if stronghold.health < HEALTH_MIN {
            stronghold.health = 0.0;
            self.standing_count -= usize::from(self.setup.goal.wants_razed(stronghold));
            self.spawns.retain(|&spawn| spawn != at);
            self.events.push(Event::Razed { at });
        }
    }

    /// Draws a number only if there is a chance.
    fn roll(&mut self, percent: u8) -> bool {
        percent > 0 && ((self.random.next_u64() >> 32) * 100) >> 32 < u64::from(percent)
    }
}

fn share(percent: u8) -> f64 {
    const SHARES: [f64; 256] = {
        let (mut shares, mut percent) = ([0.0; 256], 0);
        while percent < shares.len() {
            shares[percent] = percent as f64 / 100.0;
            percent += 1;
        }
        shares
    };
    SHARES[usize::from(percent)]
}
