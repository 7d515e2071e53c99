//! Mining Frenzy, Fracture and Hammer.

use rampart_host::Cx;
use rampart_protocol::{BlockBroken, BlockFacts, Modifier, Operation, SetModifiers, Uuid};
use rampart_survival::skills::{BreakTarget, Figure, Skill, Wielded, fracture_roll, square};

use super::Skills;

const FRENZY_FAMILY: &str = "mining_frenzy";

impl Skills {
    /// Fracture: whether an ore breaks at the first touch.
    pub(crate) fn fractures(
        &self,
        cx: &Cx,
        player: Uuid,
        held: &Wielded,
        block: &BlockFacts,
    ) -> bool {
        self.rules.targets.is_ore(&block.block)
            && (self.working(cx, player, held, Skill::Fracture))
                .is_some_and(|rank| rank.succeeds(fracture_roll(self.fracture_salt, block.at)))
    }

    pub(crate) fn frenzy_boost(&self, player: Uuid) -> f64 {
        self.players.get(&player).map_or(0.0, |it| it.frenzy_boost)
    }

    pub(crate) fn is_frenzy_armed(&self, cx: &Cx, player: Uuid) -> bool {
        let state = self.players.get(&player);
        let active = state.and_then(|it| it.timers.active(cx.now_ms()));
        active.is_some_and(|it| it.skill == Skill::MiningFrenzy)
    }

    /// Digs that repeat are not sent, so a break is where a lost job or permission shows.
    pub(crate) fn end_boost_if_unearned(&mut self, cx: &mut Cx, player: Uuid, held: &Wielded) {
        if self.frenzy_boost(player) > 0.0
            && self
                .working(cx, player, held, Skill::MiningFrenzy)
                .is_none()
        {
            self.set_frenzy_boost(cx, player, 0.0);
        }
    }

    /// The boost is a transient modifier on the player, so neither their file nor an item has it.
    pub(crate) fn set_frenzy_boost(&mut self, cx: &mut Cx, player: Uuid, boost: f64) {
        // The server ticks a player once more after they quit.
        let Some(current) = self.players.get_mut(&player).map(|it| &mut it.frenzy_boost) else {
            return;
        };
        // The server reports speeds with less precision than ours.
        if (boost - *current).abs() <= boost / 10_000.0 {
            return;
        }
        *current = boost;
        let modifier = Modifier {
            attribute: "block_break_speed".to_owned(),
            key: FRENZY_FAMILY.to_owned(),
            amount: boost,
            operation: Operation::MultiplyTotal,
        };
        let modifiers = (boost > 0.0).then_some(modifier).into_iter().collect();
        cx.push(&SetModifiers {
            player,
            family: FRENZY_FAMILY.to_owned(),
            modifiers,
        });
    }

    /// Hammer: the square round the block, across the face that was hit.
    pub(crate) fn swing_hammer(&mut self, cx: &Cx, event: &BlockBroken, held: &Wielded) {
        let (player, block) = (event.player, &event.block);
        if let Some(face) = event.face.filter(|_| block.hardness > 0.0)
            && let Some(rank) = self.working(cx, player, held, Skill::Hammer)
        {
            let around = square(block.at, rank.count(Figure::Side), face);
            self.plan_breaks(player, cx.world(), &around[1..], &BreakTarget::Rock);
        }
    }
}
