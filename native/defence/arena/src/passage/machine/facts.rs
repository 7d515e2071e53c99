//! What the machine knows of a player when it takes a step.

use super::Act;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Seat {
    #[default]
    None,
    /// In a game whose arena does not stand yet.
    Building,
    /// Or any other seat that has tools.
    Builder,
    Spectator,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Whereabouts {
    /// In the world of their return point; without one, in any world but the arenas'.
    #[default]
    Home,
    Arenas,
    Elsewhere,
}

/// What their file holds as a snapshot.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Kept {
    #[default]
    Nothing,
    Readable,
    Unreadable,
}

/// Where the things of a player with a return point are.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Custody {
    /// In the snapshot, or back in their hands at home.
    PutAway,
    /// Given back in the arenas, and not yet brought home.
    InHand,
    /// In the snapshot, until they next enter the world of the return point.
    KeptForHome,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Facts {
    pub(crate) seat: Seat,
    /// Whether their game shows them its board.
    pub(crate) is_seated: bool,
    /// The key of the text that says why they may not leave survival now.
    pub(crate) danger: Option<&'static str>,
    pub(crate) is_dead: bool,

    pub(crate) whereabouts: Whereabouts,
    /// Also true for a visitor, whose home it is.
    pub(crate) is_in_arenas: bool,
    pub(crate) is_on_plot: bool,
    /// Whether they stand at their return point.
    pub(crate) is_on_spot: bool,
    pub(crate) is_home_loaded: bool,
    /// Whether other plugins have had their time since the last login, or change of world or mode.
    pub(crate) is_settled: bool,
    /// Whether that was so recent that a very late plugin may still act.
    pub(crate) is_new_here: bool,
    /// As `is_new_here`, but counted from when they settled.
    pub(crate) is_watched: bool,

    pub(crate) may_fly: bool,
    pub(crate) is_flying: bool,
    /// Whether their game mode is another than the one that they joined in.
    pub(crate) has_new_mode: bool,
    pub(crate) has_tools: bool,
    /// Whether they carry anything that is not a tool.
    pub(crate) has_others: bool,

    pub(crate) snapshot: Kept,
    /// None without a return point.
    pub(crate) custody: Option<Custody>,
    /// Whether the inventory of the arenas' world is set aside.
    pub(crate) is_stowed: bool,
    /// Whether that holds no item. Known only at a login.
    pub(crate) is_stow_empty: bool,
    /// Whether they got their things back while the plugin stopped.
    pub(crate) was_hurried: bool,
    /// They are in the world that they were hurried to, without most of what they had there.
    pub(crate) lacks_hurried_things: bool,
    /// Whether the release that took them in set nothing aside.
    pub(crate) predates_stowing: bool,
}

impl Facts {
    pub(super) fn is_at_home(&self) -> bool {
        self.whereabouts == Whereabouts::Home
    }

    pub(super) fn lacks_tools(&self) -> bool {
        self.seat == Seat::Builder && !self.has_tools
    }

    pub(super) fn may_have_game_flight(&self) -> bool {
        let is_on_the_way = self.is_in_arenas || self.custody == Some(Custody::PutAway);
        self.snapshot != Kept::Nothing && is_on_the_way
    }

    pub(super) fn has_nothing_kept(&self) -> bool {
        self.snapshot == Kept::Nothing && self.custody.is_none()
    }

    pub(super) fn is_in_hand(&self) -> bool {
        self.snapshot == Kept::Nothing && self.custody == Some(Custody::InHand)
    }

    /// Another plugin may have emptied their hands before we saw them log in. A fetch can fail, so
    /// none is risked while it would have to bring back the inventory of the arenas' world.
    pub(super) fn may_be_filed_under_arenas(&self) -> bool {
        self.is_in_hand() && !self.has_others && (!self.is_stowed || self.is_stow_empty)
    }

    pub(super) fn is_missing_things(&self) -> bool {
        self.lacks_hurried_things && !self.is_dead
    }

    pub(super) fn can_unstow(&self) -> bool {
        self.is_stowed && !self.has_others && self.custody == Some(Custody::PutAway)
    }

    /// Whether this world shows a life of its own, into which their things must not be mixed.
    pub(super) fn is_apart(&self) -> bool {
        self.has_others || self.has_new_mode
    }

    /// The next act towards empty hands, in the arenas.
    pub(super) fn emptying(&self) -> Option<Act> {
        match (self.has_tools, self.has_others) {
            (true, _) => Some(Act::DropTools),
            (_, true) if self.is_stowed || self.predates_stowing => Some(Act::KeepGifts),
            (_, true) => Some(Act::Stow),
            _ => None,
        }
    }

    /// The next act towards holding just what they found on entering the arenas.
    pub(super) fn clearing_out(&self) -> Option<Act> {
        let emptying = self.emptying().filter(|&act| act != Act::Stow);
        emptying.or(self.is_stowed.then_some(Act::Unstow))
    }
}
