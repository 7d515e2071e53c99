//! The states of a passage, and every transition between them. Nothing here touches the server.
//!
//! ```text
//! Free → Waiting → Packing → Arriving → Equipping → Playing → Yielding → Displaced
//!                     └──────────┴──────────┴──────────┴─────────────────────┤
//! LoggingIn → Recalled ←─────────────────────────────────────────────────────┘
//!                ├→ Checking → Free, Homebound or Fetching
//!                ├→ Unfetched ⇄ Fetching → Homebound
//!                └→ Homebound ⇄ Dead, Travelling, Stranding → Stranded
//!                      └→ Unpacking → Restored → Watching or EmptyHanded → Free
//!                             └→ Withheld  └→ Welcomed → Onward → Free
//! ```
//!
//! [`Trip::hear`] takes what happens to a player, and [`Trip::next`] what the world shows of them.
//! No act is taken to have worked: the next look tells. So a refusal, a plugin that undoes our work
//! and a panic that drops our commands are all met alike.

mod facts;
#[cfg(test)]
mod tests;

use rampart_protocol::Place;

pub(super) use facts::{Custody, Facts, Kept, Seat, Whereabouts};

/// How long after an arrival other plugins' work is looked for.
pub(super) const WATCH_TICKS: u64 = 100;
const GLANCE_TICKS: u64 = 5;
pub(super) const RETRY_TICKS: u64 = 20;
const TRIES_MAX: u32 = 3;

const FAILED: &str = "td.join.failed";
pub(super) const NOT_BACK: &str = "td.join.not_back";

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::VariantArray))]
pub(super) enum State {
    /// In no game, with their own things.
    #[default]
    Free,
    /// They have a seat, and still their own things.
    Waiting,
    /// Their things are put away, and they have yet to move.
    Packing,
    /// In their arena without tools, until other plugins have done their work.
    Arriving,
    Equipping,
    Playing,
    /// Another plugin's teleport is about to take them to their home world.
    Yielding,
    /// Another plugin's teleport may have taken them off their plot.
    Displaced,
    /// Within the join event, where Paper leaves a teleport undefined.
    LoggingIn,
    /// They have lost their seat, and may still have the game's flight.
    Recalled,
    /// They went home as the plugin stopped. One that missed this may now swap their inventory.
    Checking,
    /// A teleport to the arenas, where that plugin has filed their things, has just been asked for.
    Fetching,
    /// Free, but without their things, until that teleport is tried again.
    Unfetched,
    /// Without their things, on the way to the world that those came from.
    Homebound,
    /// The dead cannot be moved, and a respawn would undo part of the restoring.
    Dead,
    /// A teleport home has just been asked for.
    Travelling,
    /// They cannot leave the arenas now, and get their things there.
    Stranding,
    /// In the arenas with their own things, until the next try.
    Stranded,
    /// Where their things come back.
    Unpacking,
    Restored,
    /// They have their gifts too, and another plugin's teleport is still owed.
    Welcomed,
    /// That teleport is made, and other plugins have yet to do their work.
    Onward,
    /// Free, but a plugin may yet wipe what came back, or load tools that it has filed.
    Watching,
    /// The same for one who had nothing to get back.
    EmptyHanded,
    /// Free, but without their things: the snapshot is unreadable, or its world is out of reach.
    Withheld,
}

/// What happens to a player between two looks.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum News {
    LoggedIn,
    /// They are no longer a member of their game.
    Unseated,
    /// Another plugin is teleporting them to the world that their things came from.
    LedHome,
    /// Another plugin is teleporting them off their plot, within the arenas.
    LedOffPlot,
    /// We have cancelled another plugin's teleport, and owe it.
    Detained(Place),
    /// Another plugin, a portal or a respawn has put them in another world.
    Moved,
    /// An admin has given them a snapshot, for one that was withheld or things that are unfetched.
    Released,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Act {
    /// Swaps the inventory for a snapshot and a return point.
    PutAway,
    /// The same for things that were given back in the arenas. The return point stays.
    PutAwayAgain,
    Enter,
    /// Gives the game's flight.
    Hover,
    /// Sets aside what another plugin keeps as the inventory of the arenas' world.
    Stow,
    /// Puts that back in their hands, for that plugin to file as they leave.
    Unstow,
    KeepGifts,
    Equip,
    Seat,
    /// Learns how late a plugin has swapped the inventory.
    NoteLateness,
    /// Takes them out of their game, with the text of this key.
    TurnAway(&'static str),
    Leave,
    DropTools,
    /// The same for tools that a plugin has loaded at home, and learns how late it was.
    DropLateTools,
    /// Takes back the game's flight.
    Ground,
    GoHome,
    /// To where they were being led, or else to the main spawn.
    GoElsewhere,
    /// Goes to the arenas for things that another plugin has filed under them.
    Fetch,
    /// Closes their view, and makes sure that Paper can read the snapshot.
    Inspect,
    Restore,
    RestoreInArenas,
    /// Hands over what waits for a player who is home.
    Welcome,
    GoOnward,
    /// Welcomes them, erases the return point, and saves the player.
    Finish,
    ReportUnreadable,
    KeepForHomeWorld,
    ReportWiped,
}

/// When to look again.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Pause {
    None,
    Ticks(u64),
    UntilNews,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Step {
    pub(super) to: State,
    pub(super) act: Option<Act>,
    pub(super) pause: Pause,
}

/// Why no later tick will come for a player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Hurry {
    /// They are disconnecting. A change of world now would be missed by plugins that act late.
    Quit,
    /// The plugin is stopping, perhaps for good, so they go home at once.
    Stop,
}

/// One player's state, and what it has to remember. Only their records outlive a logout.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Trip {
    pub(super) state: State,
    pub(super) hurry: Option<Hurry>,
    /// Where another plugin wants them, once they have their things.
    pub(super) onward: Option<Place>,
    /// Whether another plugin has put them where they are, so that they are to end there.
    pub(super) stays: bool,
    /// Our teleports in the present direction.
    pub(super) tries: u32,
    /// Whether it began with a login, so that another plugin's files may be older than ours.
    pub(super) is_recovery: bool,
    /// Why the last act on their items failed.
    pub(super) failure: Option<String>,
}

impl State {
    /// Whether their hands, or the world that they are in, are not yet their own.
    pub(super) fn is_away(self) -> bool {
        use State::*;
        !matches!(
            self,
            Free | Waiting | Welcomed | Watching | EmptyHanded | Withheld | Unfetched
        )
    }

    /// Whether their own things have yet to reach their world.
    pub(super) fn is_under_way(self) -> bool {
        self.is_away() && !matches!(self, State::Checking | State::Onward)
    }

    /// Whether they are in their arena, or on the way into it.
    pub(super) fn is_in_game(self) -> bool {
        use State::{Arriving, Displaced, Equipping, Packing, Playing, Yielding};
        matches!(
            self,
            Packing | Arriving | Equipping | Playing | Yielding | Displaced
        )
    }

    fn now(self) -> Step {
        self.after(Pause::None)
    }

    fn wait(self, ticks: u64) -> Step {
        self.after(Pause::Ticks(ticks))
    }

    fn rest(self) -> Step {
        self.after(Pause::UntilNews)
    }

    fn after(self, pause: Pause) -> Step {
        let (to, act) = (self, None);
        Step { to, act, pause }
    }

    /// Acts, and looks again at once.
    fn by(self, act: Act) -> Step {
        self.now().doing(act)
    }
}

impl Step {
    fn doing(self, act: Act) -> Self {
        let act = Some(act);
        Self { act, ..self }
    }
}

impl Trip {
    pub(super) fn hear(&mut self, news: News) {
        use State::*;
        match (self.state, news) {
            (_, News::LoggedIn) => {
                *self = Self::default();
                (self.state, self.is_recovery) = (LoggingIn, true);
            }
            (Waiting, News::Unseated) => self.enter(Free),
            (state, News::Unseated) if state.is_in_game() => self.enter(Recalled),
            (Playing | Displaced, News::LedHome) => self.enter(Yielding),
            (Playing, News::LedOffPlot) => self.enter(Displaced),
            (_, News::Detained(to)) => self.onward = Some(to),
            (Watching | EmptyHanded, News::Moved) => self.enter(Free),
            (Free | Waiting | Checking | Dead, News::Moved) => {}
            (state, News::Moved) => {
                (self.stays, self.onward) = (true, None);
                if state == Unpacking {
                    self.enter(Homebound);
                }
            }
            (Withheld | Unfetched, News::Released) => self.enter(Homebound),
            _ => {}
        }
    }

    /// Changes the state, and forgets what no longer holds in it.
    pub(super) fn enter(&mut self, state: State) {
        use State::*;
        let before = std::mem::replace(&mut self.state, state);
        if before == state {
            return;
        }
        match state {
            Free | Waiting | Watching | EmptyHanded | Withheld => {
                let (hurry, failure) = (self.hurry, self.failure.take());
                *self = Self::default();
                (self.state, self.hurry) = (state, hurry);
                self.failure = failure.filter(|_| state == Withheld);
            }
            Playing | Recalled | Unpacking => (self.tries, self.failure) = (0, None),
            Homebound if matches!(before, Fetching | Unfetched) => self.tries = 0,
            Dead => (self.stays, self.onward) = (false, None),
            _ => {}
        }
    }

    pub(super) fn next(&self, facts: &Facts) -> Step {
        use State::*;
        let (state, can_act) = (self.state, self.failure.is_none());
        let in_arenas = facts.whereabouts == Whereabouts::Arenas;
        match state {
            Free | Watching | EmptyHanded if facts.seat != Seat::None => Waiting.now(),
            // A panic has cut the finish short.
            Free | Watching | EmptyHanded if facts.custody == Some(Custody::PutAway) => {
                Free.rest().doing(Act::Finish)
            }
            Free => Free.rest(),

            Waiting => match (facts.seat, facts.danger) {
                (Seat::None, _) => Free.rest(),
                (Seat::Building, _) => Waiting.rest(),
                _ if !facts.is_settled => Waiting.wait(1),
                (_, Some(danger)) => Waiting.by(Act::TurnAway(danger)),
                // A snapshot that was never given back must not be written over.
                _ if facts.snapshot != Kept::Nothing => Waiting.by(Act::TurnAway(NOT_BACK)),
                _ => Packing.by(Act::PutAway),
            },

            Packing | Arriving | Equipping | Playing | Yielding | Displaced => self.in_game(facts),

            LoggingIn | Homebound | Unpacking if facts.has_tools => state.by(Act::DropTools),
            LoggingIn if !in_arenas && facts.was_hurried && facts.is_in_hand() => Unfetched.wait(1),
            LoggingIn if can_act && !in_arenas && facts.may_be_filed_under_arenas() => {
                match facts.is_stowed {
                    true => LoggingIn.by(Act::Unstow),
                    false => Unfetched.wait(1),
                }
            }
            // They left in the arenas, and other plugins are about to see them elsewhere.
            LoggingIn if can_act && (!in_arenas || facts.is_dead) && facts.is_in_hand() => {
                LoggingIn.by(Act::PutAwayAgain)
            }
            LoggingIn if !in_arenas && facts.can_unstow() => Recalled.wait(1).doing(Act::Unstow),
            LoggingIn => Recalled.wait(1),

            Recalled if facts.was_hurried && facts.has_nothing_kept() => Checking.now(),
            Recalled if facts.may_have_game_flight() => Homebound.by(Act::Ground),
            Recalled => Homebound.now(),
            Homebound => self.homebound(facts),

            Checking if self.hurry.is_some() => Checking.rest(),
            Checking if !facts.is_settled => Checking.wait(1),
            Checking if facts.is_missing_things() => Fetching.by(Act::Fetch),
            Checking if in_arenas => Homebound.now(),
            Checking => Free.by(Act::Finish),

            Fetching | Unfetched if in_arenas => Homebound.now(),
            Fetching => Unfetched.wait(RETRY_TICKS),
            Unfetched if facts.seat != Seat::None => Unfetched.by(Act::TurnAway(NOT_BACK)),
            Unfetched if self.hurry.is_some() => Unfetched.rest(),
            Unfetched if facts.is_dead || !facts.is_settled => Unfetched.wait(GLANCE_TICKS),
            // Empty hands alone do not prove that anything is there.
            Unfetched if self.tries >= TRIES_MAX && !facts.was_hurried => Homebound.now(),
            Unfetched => Fetching.by(Act::Fetch),

            Dead if facts.is_dead && self.hurry.is_none() => Dead.wait(WATCH_TICKS),
            Dead => Homebound.now(),

            Travelling if in_arenas && self.tries >= TRIES_MAX => Stranding.by(Act::GoElsewhere),
            Travelling if in_arenas => Stranding.now(),
            Travelling if facts.whereabouts == Whereabouts::Elsewhere && facts.is_settled => {
                self.retry(Homebound)
            }
            Travelling => Homebound.now(),

            Stranding if !in_arenas => Homebound.now(),
            Stranding if !facts.is_settled && self.hurry.is_none() => Stranding.wait(1),
            Stranding if can_act && facts.snapshot == Kept::Readable => {
                Stranding.by(facts.emptying().unwrap_or(Act::RestoreInArenas))
            }
            Stranding => Stranded.wait(RETRY_TICKS),
            Stranded => Homebound.now(),

            Unpacking if facts.snapshot == Kept::Nothing => Restored.now(),
            Unpacking if facts.is_dead => Homebound.now(),
            Unpacking if !can_act || facts.snapshot == Kept::Unreadable => {
                Withheld.by(Act::ReportUnreadable)
            }
            Unpacking if facts.has_others => Unpacking.by(Act::KeepGifts),
            // They left the arenas before it could be put back, so it comes as a gift.
            Unpacking if facts.is_stowed => Unpacking.by(Act::Unstow),
            Unpacking => Unpacking.by(Act::Restore),

            // Gifts are handed over first, so that they too stay in the home world.
            Restored if self.onward.is_some() && self.hurry.is_none() => Welcomed.by(Act::Welcome),
            Restored if facts.seat != Seat::None => Free.by(Act::Finish),
            Restored if facts.has_others => Watching.wait(GLANCE_TICKS).doing(Act::Finish),
            Restored => EmptyHanded.wait(GLANCE_TICKS).doing(Act::Finish),
            Welcomed => Onward.by(Act::GoOnward),
            Onward if !facts.is_settled && self.hurry.is_none() => Onward.wait(1),
            Onward => Free.by(Act::Finish),

            Watching | EmptyHanded if facts.has_tools && can_act => state.by(Act::DropLateTools),
            Watching | EmptyHanded if facts.is_dead || self.hurry.is_some() => Free.rest(),
            Watching | EmptyHanded if facts.is_watched => state.wait(GLANCE_TICKS),
            Watching if !facts.has_others => Free.rest().doing(Act::ReportWiped),
            Watching | EmptyHanded => Free.rest(),

            Withheld if facts.seat != Seat::None => Withheld.by(Act::TurnAway(NOT_BACK)),
            Withheld if facts.custody.is_some() && facts.is_at_home() => Homebound.now(),
            Withheld => Withheld.rest(),
        }
    }

    fn in_game(&self, facts: &Facts) -> Step {
        use State::*;
        let (state, can_act) = (self.state, self.failure.is_none());
        match state {
            _ if facts.seat == Seat::None => Recalled.now(),
            _ if facts.is_dead || self.onward.is_some() => state.by(Act::Leave),
            Packing | Arriving | Equipping if !can_act => state.by(Act::TurnAway(FAILED)),
            Packing if facts.snapshot == Kept::Nothing => Packing.by(Act::TurnAway(FAILED)),
            Packing if facts.has_others => Packing.by(Act::KeepGifts),
            Packing => Arriving.by(Act::Enter),

            _ if !facts.is_in_arenas => state.by(Act::Leave),
            Arriving if !facts.is_settled && !facts.is_flying => Arriving.wait(1).doing(Act::Hover),
            Arriving if !facts.is_settled => Arriving.wait(1),
            Arriving if !facts.is_on_plot && self.tries < TRIES_MAX => Arriving.by(Act::Enter),
            Arriving if !facts.is_on_plot => Arriving.by(Act::Leave),
            Arriving if !facts.is_stowed => Arriving.by(Act::Stow),
            Arriving => match facts.emptying() {
                Some(act) => Arriving.by(act),
                None => Equipping.by(Act::Equip),
            },

            Equipping if facts.lacks_tools() => Equipping.by(Act::TurnAway(FAILED)),
            Equipping if !facts.is_seated => Playing.wait(1).doing(Act::Seat),
            Equipping => Playing.wait(GLANCE_TICKS),

            Playing if facts.lacks_tools() => Arriving.by(Act::NoteLateness),
            Playing if !facts.may_fly => Playing.wait(GLANCE_TICKS).doing(Act::Hover),
            Playing if facts.is_new_here => Playing.wait(GLANCE_TICKS),
            Playing => Playing.rest(),

            Yielding => match facts.clearing_out().filter(|_| can_act) {
                Some(act) => Yielding.by(act),
                None => Displaced.wait(1),
            },
            Displaced if !facts.is_on_plot => Displaced.by(Act::Leave),
            // A later listener has cancelled the teleport.
            Displaced if !facts.is_stowed => Arriving.now(),
            _ => Playing.now(),
        }
    }

    fn homebound(&self, facts: &Facts) -> Step {
        use State::*;
        let (whereabouts, has_snapshot) = (facts.whereabouts, facts.snapshot != Kept::Nothing);
        let in_arenas = whereabouts == Whereabouts::Arenas;
        let is_settled = facts.is_settled || self.hurry == Some(Hurry::Stop);
        // Until then, what they hold may be another world's, or be filed under one.
        let can_handle = in_arenas && (is_settled || facts.is_dead) && self.failure.is_none();
        let is_stuck = self.hurry == Some(Hurry::Quit) || (facts.is_dead && self.hurry.is_some());
        let has_tried = self.tries >= TRIES_MAX || !facts.is_home_loaded;
        let clearing_out = facts.clearing_out().filter(|_| can_handle && has_snapshot);
        match whereabouts {
            Whereabouts::Home if facts.has_nothing_kept() => Free.by(Act::Finish),
            _ if facts.seat != Seat::None && (facts.is_dead || self.tries > 1) => {
                Homebound.by(Act::TurnAway(NOT_BACK))
            }
            _ if is_stuck && can_handle => Stranding.now(),
            _ if is_stuck => Homebound.rest(),
            // Nobody leaves the arenas with their own things, or those would be filed under them.
            _ if can_handle && !has_snapshot && facts.custody.is_some() => {
                Homebound.by(Act::PutAwayAgain)
            }
            _ if clearing_out.is_some() => Step {
                act: clearing_out,
                ..Homebound.now()
            },
            _ if facts.is_dead => Dead.wait(1),
            _ if !is_settled => Homebound.wait(1),

            Whereabouts::Arenas if facts.is_home_loaded => Travelling.by(Act::GoHome),
            Whereabouts::Arenas => Stranding.by(Act::GoElsewhere),

            Whereabouts::Home if self.must_step_home(facts) => Homebound.by(Act::GoHome),
            Whereabouts::Home => Unpacking.by(Act::Inspect),

            Whereabouts::Elsewhere if facts.custody == Some(Custody::KeptForHome) => {
                Withheld.by(Act::KeepForHomeWorld)
            }
            Whereabouts::Elsewhere if !has_tried => Travelling.by(Act::GoHome),
            Whereabouts::Elsewhere if facts.snapshot == Kept::Readable && facts.is_apart() => {
                Withheld.by(Act::KeepForHomeWorld)
            }
            Whereabouts::Elsewhere => Unpacking.by(Act::Inspect),
        }
    }

    /// Whether one who is in their home world has yet to be put back on their spot.
    fn must_step_home(&self, facts: &Facts) -> bool {
        let has_left_spot = facts.custody == Some(Custody::PutAway) && !facts.is_on_spot;
        has_left_spot && !self.stays && self.tries == 0
    }

    fn retry(&self, state: State) -> Step {
        match self.hurry {
            Some(_) => state.now(),
            None => state.wait(RETRY_TICKS),
        }
    }
}
