use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use strum::VariantArray;

use super::State::*;
use super::*;

const STATES: [State; State::VARIANTS.len()] = *State::VARIANTS.first_chunk().unwrap();

struct Dice(Xoshiro256PlusPlus);

impl Dice {
    fn pick<T: Clone>(&mut self, all: &[T]) -> T {
        all[self.0.next_u32() as usize % all.len()].clone()
    }

    fn flag(&mut self) -> bool {
        self.pick(&[false, true])
    }

    fn trip(&mut self) -> Trip {
        Trip {
            state: self.pick(&STATES),
            hurry: self.pick(&[None, None, Some(Hurry::Quit), Some(Hurry::Stop)]),
            onward: self.pick(&[None, None, Some(Place::default())]),
            stays: self.flag(),
            tries: self.pick(&[0, 1, 2, 3]),
            is_recovery: self.flag(),
            failure: self.pick(&[None, None, Some(String::new())]),
        }
    }

    fn facts(&mut self) -> Facts {
        use Whereabouts::*;
        let whereabouts = self.pick(&[Home, Arenas, Elsewhere]);
        let custodies = [Custody::PutAway, Custody::InHand, Custody::KeptForHome];
        Facts {
            seat: self.pick(&[Seat::None, Seat::Building, Seat::Builder, Seat::Spectator]),
            is_seated: self.flag(),
            danger: self.pick(&[None, None, Some("td.join.hurt")]),
            is_dead: self.pick(&[false, false, true]),
            whereabouts,
            is_in_arenas: whereabouts == Arenas,
            is_on_plot: self.flag(),
            is_on_spot: self.flag(),
            is_home_loaded: self.flag(),
            is_settled: self.flag(),
            is_new_here: self.flag(),
            is_watched: self.flag(),
            may_fly: self.flag(),
            is_flying: self.flag(),
            has_new_mode: self.flag(),
            has_tools: self.flag(),
            has_others: self.flag(),
            snapshot: self.pick(&[Kept::Nothing, Kept::Readable, Kept::Unreadable]),
            custody: self.flag().then(|| self.pick(&custodies)),
            is_stowed: self.flag(),
            is_stow_empty: self.flag(),
            was_hurried: self.flag(),
            lacks_hurried_things: self.flag(),
            predates_stowing: self.flag(),
        }
    }
}

/// Wherever a panic or another plugin has left a player, each of `acts` comes only when `is_safe`.
fn assert_only_when(acts: &[Act], is_safe: impl Fn(&Trip, &Facts) -> bool) {
    let mut dice = Dice(Xoshiro256PlusPlus::seed_from_u64(1));
    let mut unseen = acts.to_vec();
    for _ in 0..200_000 {
        let (trip, facts) = (dice.trip(), dice.facts());
        if let Some(act) = trip.next(&facts).act.filter(|act| acts.contains(act)) {
            assert!(is_safe(&trip, &facts), "{act:?} from {trip:?} on {facts:?}");
            unseen.retain(|&it| it != act);
        }
    }
    assert_eq!(unseen, []);
}

#[test]
fn no_record_is_written_over() {
    let acts = [Act::PutAway, Act::PutAwayAgain];
    assert_only_when(&acts, |_, facts| facts.snapshot == Kept::Nothing);
    assert_only_when(&[Act::Stow], |_, facts| !facts.is_stowed);
}

#[test]
fn nothing_that_a_player_carries_is_written_over() {
    let acts = [Act::Equip, Act::Unstow, Act::Restore, Act::RestoreInArenas];
    assert_only_when(&acts, |_, facts| !facts.has_others && !facts.has_tools);
}

#[test]
fn tools_are_handed_out_only_on_the_plot_once_other_plugins_are_done() {
    assert_only_when(&[Act::Equip], |_, facts| {
        facts.is_in_arenas && facts.is_on_plot && facts.is_settled
    });
}

#[test]
fn nobody_sets_off_home_with_tools_or_dead_or_while_other_plugins_may_act() {
    assert_only_when(&[Act::GoHome], |trip, facts| {
        let is_time = match trip.hurry {
            None => facts.is_settled,
            Some(hurry) => hurry == Hurry::Stop,
        };
        is_time && !facts.has_tools && !facts.is_dead
    });
}

#[test]
fn what_a_player_holds_in_a_world_that_is_not_their_home_is_never_taken_on_the_way() {
    assert_only_when(&[Act::KeepGifts], |trip, facts| {
        trip.state != Homebound || facts.whereabouts == Whereabouts::Arenas
    });
}
