//! Which piece a vanilla item stands for: one that a player owns, and one that the game has just
//! made, which must not let them skip tiers.

use rampart_items::{Levels, is_ours};
use rampart_protocol::{MobDropping, Stack};

use super::equipment::Equipment;
use super::piece::Piece;
use crate::skills::Targets;

impl Equipment {
    /// The piece that an owned item turns into, and the damage that leaves it as worn.
    pub fn conversion(&self, stack: &Stack) -> Option<(&Piece, u32)> {
        let own = self.standing_for(stack)?;
        let form = self.forms().iter().find(|form| form.id == own.form)?;
        let named = form.converts_to.as_deref().and_then(|id| self.tier(id));
        let piece = named.and_then(|tier| self.piece_of(&form.id, tier));
        let piece = piece.unwrap_or(own);
        let converts = self.tier_of(piece).converts_vanilla_items();
        converts.then(|| (piece, damage_as(stack, piece)))
    }

    /// The same for new loot or a trade. `levels` are those of whoever gets it, if that is known.
    pub fn found_as(&self, stack: &Stack, levels: Option<&Levels>) -> Option<(&Piece, u32)> {
        let own = self.standing_for(stack).filter(|_| !stack.custom)?;
        let piece = self.within_reach(own, levels);
        Some((piece, damage_as(stack, piece)))
    }

    /// The highest piece of the form that is open, up to `limit`, or else its lowest.
    pub fn within_reach<'a>(&'a self, limit: &'a Piece, levels: Option<&Levels>) -> &'a Piece {
        let is_within = |it: &&Piece| it.form == limit.form && it.tier_number <= limit.tier_number;
        let ladder = || self.pieces().filter(is_within);
        let open = ladder().filter(|it| levels.is_some_and(|levels| levels.pass(it.gate)));
        open.last().or_else(|| ladder().next()).unwrap_or(limit)
    }

    fn standing_for(&self, stack: &Stack) -> Option<&Piece> {
        let is_gear = !is_ours(stack) && stack.max_damage > 0;
        is_gear.then(|| self.piece_on(&stack.material))?
    }
}

fn damage_as(stack: &Stack, piece: &Piece) -> u32 {
    let worn_share = f64::from(stack.damage) / f64::from(stack.max_damage);
    (worn_share * f64::from(piece.stats.durability) + 1e-6) as u32
}

/// Whether a monster's drop of this material cannot be one that it took from a player.
pub fn is_own_drop(death: &MobDropping, material: &str, targets: &Targets) -> bool {
    let carried = death.carried.iter().filter(|it| it.material == material);
    let own_count = death
        .spawned_with
        .iter()
        .filter(|it| *it == material)
        .count();
    // A hoarder has emptied its pockets by the time that it is heard of.
    let hoards = targets.hoarders.contains(death.mob.kind.as_str());
    carried.count() == own_count && (own_count > 0 || !hoards)
}
