//! Who has built in a game, who hosts it, and for whom it counts.

use rampart_defence::Game;
use rampart_host::{Text, text};
use rampart_protocol::Uuid;
use serde::{Deserialize, Serialize};

use super::Session;
use super::deeds::GuestTower;

/// The names of the fields, here and below, are part of a saved game's format.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Team {
    /// Everyone who has had a builder's seat, the founder first.
    pub(super) builders: Vec<Builder>,
    /// All other towers are the founder's.
    pub(super) guest_towers: Vec<GuestTower>,
    /// The gold as of the last sharing out.
    pub(super) gold_seen: u64,
    /// Those whom a host has removed.
    barred: Vec<Uuid>,
    /// Since it was last saved.
    #[serde(skip)]
    pub(super) is_changed: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Builder {
    pub(super) player: Uuid,
    pub(super) name: String,
    standing: Standing,
    /// Up to when they last left.
    ticks_played: u32,
    /// One who has left on purpose does not take the game back from its new host.
    is_demoted: bool,
    /// Whether the host lets them spend any gold, and change any tower.
    pub(super) is_trusted: bool,
    /// What they may spend without that.
    pub(super) purse: u64,
    /// On towers, less what their sales gave back.
    pub(super) spent: u64,
    pub(super) has_built: bool,
    pub(super) has_called_wave: bool,
    /// An endless level is credited on leaving, and they may come back.
    is_credited: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Standing {
    Seated {
        /// The game's clock when they came, less what they had played of it before.
        arrival_clock: u32,
    },
    /// They may rejoin.
    Away,
    Gone,
}

/// Why a player leaves a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Departure {
    /// By a disconnection, a teleport, a death, a stop or a fault. They may come back.
    Interrupted,
    /// They have quit, or were removed.
    ForGood,
}

impl Builder {
    pub(super) fn is_seated(&self) -> bool {
        matches!(self.standing, Standing::Seated { .. })
    }

    pub(super) fn has_played(&self) -> bool {
        self.has_built || self.has_called_wave
    }

    fn ticks_played(&self, game: &Game) -> u32 {
        match self.standing {
            Standing::Seated { arrival_clock } => game.clock().saturating_sub(arrival_clock),
            Standing::Away | Standing::Gone => self.ticks_played,
        }
    }
}

impl Team {
    pub(crate) fn seat(&mut self, player: Uuid, name: String, game: &Game) {
        self.share_out_income(game);
        if self.builder(player).is_none() {
            let purse = self.make_purse(game);
            self.builders.push(Builder {
                player,
                name,
                standing: Standing::Away,
                ticks_played: 0,
                is_demoted: false,
                is_trusted: false,
                purse,
                spent: 0,
                has_built: false,
                has_called_wave: false,
                is_credited: false,
            });
        }
        self.change(player, |builder| {
            let arrival_clock = game.clock().saturating_sub(builder.ticks_played);
            builder.standing = Standing::Seated { arrival_clock };
        });
    }

    pub(crate) fn unseat(&mut self, player: Uuid, departure: Departure, game: &Game) {
        self.share_out_income(game);
        self.change(player, |builder| {
            builder.ticks_played = builder.ticks_played(game);
            builder.is_demoted |= departure == Departure::ForGood;
            builder.standing = match departure {
                Departure::Interrupted => Standing::Away,
                Departure::ForGood => Standing::Gone,
            };
        });
    }

    /// For a team that was saved in the middle of its game.
    pub(super) fn unseat_all(&mut self, game: &Game) {
        for player in Vec::from_iter(self.seated().map(|it| it.player)) {
            self.unseat(player, Departure::Interrupted, game);
        }
    }

    /// Of those who are here, the one who came first.
    pub(crate) fn host(&self) -> Option<Uuid> {
        let host = self.seated().min_by_key(|it| it.is_demoted);
        host.map(|it| it.player)
    }

    /// Whether that player would be the host, were they here.
    pub(crate) fn outranks_host(&self, player: Uuid) -> bool {
        let candidates = self.builders.iter();
        let candidates = candidates.filter(|it| it.is_seated() || it.player == player);
        candidates
            .min_by_key(|it| it.is_demoted)
            .is_some_and(|it| it.player == player)
    }

    pub(crate) fn may_rejoin(&self, player: Uuid) -> bool {
        self.builder(player)
            .is_some_and(|it| it.standing == Standing::Away)
    }

    pub(crate) fn has(&self, player: Uuid) -> bool {
        self.builder(player).is_some()
    }

    /// A builder, who need not be online.
    pub(crate) fn named(&self, typed: &str) -> Option<(Uuid, String)> {
        let mut builders = self.builders.iter();
        let builder = builders.find(|it| it.name.eq_ignore_ascii_case(typed))?;
        Some((builder.player, builder.name.clone()))
    }

    pub(crate) fn is_barred(&self, player: Uuid) -> bool {
        self.barred.contains(&player)
    }

    pub(crate) fn set_barred(&mut self, player: Uuid, is_barred: bool) {
        self.barred.retain(|&it| it != player);
        self.barred.extend(is_barred.then_some(player));
        self.is_changed = true;
    }

    pub(crate) fn is_trusted(&self, player: Uuid) -> bool {
        self.builder(player).is_some_and(|it| it.is_trusted)
    }

    /// A newcomer takes a share of the gold, so a guest could drain it through friends.
    pub(crate) fn may_invite(&self, player: Uuid) -> bool {
        self.host().is_none_or(|host| host == player) || self.is_trusted(player)
    }

    pub(crate) fn set_trusted(&mut self, player: Uuid, is_trusted: bool) {
        self.change(player, |builder| builder.is_trusted = is_trusted);
    }

    pub(crate) fn note_credit(&mut self, player: Uuid) {
        self.change(player, |builder| builder.is_credited = true);
    }

    pub(crate) fn is_credited(&self, player: Uuid) -> bool {
        self.builder(player).is_some_and(|it| it.is_credited)
    }

    /// Until then there is nothing to save.
    pub(super) fn has_played(&self) -> bool {
        self.builders.iter().any(Builder::has_played)
    }

    pub(crate) fn is_founder(&self, player: Uuid) -> bool {
        self.builders.first().is_some_and(|it| it.player == player)
    }

    pub(super) fn seated(&self) -> impl Iterator<Item = &Builder> {
        self.builders.iter().filter(|it| it.is_seated())
    }

    pub(super) fn builder(&self, player: Uuid) -> Option<&Builder> {
        self.builders.iter().find(|it| it.player == player)
    }

    pub(super) fn change(&mut self, player: Uuid, change: impl FnOnce(&mut Builder)) {
        if let Some(builder) = self.builders.iter_mut().find(|it| it.player == player) {
            change(builder);
            self.is_changed = true;
        }
    }

    /// A guest must build. So must a founder who leaves even the waves to others who do.
    fn is_idle(&self, builder: &Builder) -> bool {
        match self.is_founder(builder.player) {
            true if builder.has_played() => false,
            true => self.builders.iter().any(|it| it.has_built),
            false => !builder.has_built,
        }
    }
}

impl Session {
    /// Why the game so far does not count for a builder, if it does not.
    pub(crate) fn shortfall(&self, player: Uuid) -> Option<Text> {
        let (builder, game) = (self.team.builder(player)?, &self.board.game);
        // Nobody earns a level by dropping in for its last wave.
        if builder.ticks_played(game) < game.clock().div_ceil(2) {
            return Some(text!("td.too_late"));
        } else if self.team.is_idle(builder) {
            return Some(text!("td.idle"));
        }
        let (spent, needed) = self.lacking_part(player)?;
        Some(text!("td.team.small_part", spent = spent, needed = needed))
    }

    /// What a builder has spent on towers, and what they must have, if that is more.
    pub(crate) fn lacking_part(&self, player: Uuid) -> Option<(u64, u64)> {
        let spent = self.team.builder(player)?.spent;
        let settings = &self.content.settings;
        let total: u128 = self
            .team
            .builders
            .iter()
            .map(|it| u128::from(it.spent))
            .sum();
        let share = (total * u128::from(settings.guest_part_percent)).div_ceil(100);
        let share = u64::try_from(share).unwrap_or(u64::MAX);
        let gold_min = u64::from(settings.guest_part_gold_min);
        // A founder has no minimum, since a game alone counts whatever it costs.
        let is_exempt = self.team.is_founder(player) && share < gold_min;
        let needed = share.max(gold_min);
        (spent < needed && !is_exempt).then_some((spent, needed))
    }

    /// Those for whom it counts, here or gone, with their names.
    pub(crate) fn ranked_players(&self) -> Vec<(Uuid, String)> {
        let builders = self.team.builders.iter();
        let ranked = builders.filter(|it| self.shortfall(it.player).is_none());
        ranked.map(|it| (it.player, it.name.clone())).collect()
    }
}
