//! The online players: their language, permissions and stored profile.

use indexmap::IndexMap;
use rampart_protocol::{Tell, TellConsole, Uuid};
use rampart_store::{Answer, Profile, Query, Write};

use crate::{Cx, Sender, Text};

/// For what every event looks up. It keeps the order in which players came.
pub type ByPlayer<T> = IndexMap<Uuid, T, foldhash::fast::RandomState>;

#[derive(Debug, Clone)]
pub struct Player {
    pub name: String,
    pub locale: String,
    pub world: String,
    pub profile: Profile,
    /// False while the database is out of reach. The profile then holds only this visit's changes.
    pub profile_loaded: bool,
    /// By position in the list of permissions.
    pub(crate) granted: Vec<bool>,
    pub(crate) granted_tick: Option<u64>,
    /// Those whom another plugin hid from this player, as of their last chat command.
    pub(crate) hidden: Vec<Uuid>,
    /// Every spelling of their name that is a player here, where there are several.
    pub(crate) spellings: Vec<String>,
    pub(crate) joined_tick: u64,
}

/// The notice that an online player's profile was changed from outside, as by another server.
#[derive(Debug, Clone, Copy)]
pub struct ProfileChanged(pub Uuid);

impl Cx {
    pub fn player(&self, player: Uuid) -> Option<&Player> {
        self.players.get(&player)
    }

    pub fn players(&self) -> impl Iterator<Item = (Uuid, &Player)> {
        self.players.iter().map(|(&id, player)| (id, player))
    }

    /// Empty for a player who is not online.
    pub fn name(&self, player: Uuid) -> &str {
        self.player(player).map_or("", |player| &player.name)
    }

    pub fn locale(&self, reader: impl Into<Sender>) -> &str {
        let player = match reader.into() {
            Sender::Player(player) => self.player(player),
            Sender::Console => None,
        };
        player.map_or(self.speech.server_locale(), |player| &player.locale)
    }

    /// MiniMessage in the reader's language.
    pub fn render(&self, reader: impl Into<Sender>, text: &Text) -> String {
        self.speech.render(self.locale(reader), text)
    }

    pub fn tell(&mut self, reader: impl Into<Sender>, text: &Text) {
        let reader = reader.into();
        let text = self.render(reader, text);
        match reader {
            Sender::Player(player) => self.push(&Tell { player, text }),
            Sender::Console => self.push(&TellConsole { text }),
        }
    }

    /// For the player who caused the event, this is at most a second old, and in a chat command
    /// it is current. The node must be one that a module's routes define.
    pub fn permitted(&self, sender: impl Into<Sender>, node: &str) -> bool {
        let Sender::Player(player) = sender.into() else {
            return true;
        };
        let granted = || {
            self.player(player)?
                .granted
                .get(self.permissions.get_index_of(node)?)
        };
        granted().copied().unwrap_or(false)
    }

    /// An online player's counter, or 0.
    pub fn counter(&self, player: Uuid, key: &str) -> i64 {
        self.player(player).map_or(0, |it| it.profile.counter(key))
    }

    pub fn fact(&self, player: Uuid, key: &str) -> Option<&str> {
        self.player(player)?.profile.fact(key)
    }

    /// Like all changes to a profile, this works for a player who is offline too.
    pub fn add_to_counter(&mut self, player: Uuid, key: &str, amount: i64) {
        let key = key.to_owned();
        self.change_profile(
            player,
            Write::Add {
                player,
                key,
                amount,
            },
        );
    }

    pub fn set_counter(&mut self, player: Uuid, key: &str, value: i64) {
        let key = key.to_owned();
        self.change_profile(player, Write::Set { player, key, value });
    }

    /// Unlike a comparison and a set, this cannot lower what another server has just written.
    pub fn raise_counter(&mut self, player: Uuid, key: &str, value: i64) {
        let key = key.to_owned();
        self.change_profile(player, Write::Raise { player, key, value });
    }

    pub fn set_fact(&mut self, player: Uuid, key: &str, value: Option<String>) {
        let key = key.to_owned();
        self.change_profile(player, Write::SetFact { player, key, value });
    }

    fn change_profile(&mut self, player: Uuid, write: Write) {
        if let Some(online) = self.players.get_mut(&player) {
            write.apply_to(&mut online.profile);
        }
        self.store.write(write);
    }

    /// Reads profiles again: soon after a join, since the server that the player came from may
    /// not have saved yet, and then now and again.
    pub(crate) fn refresh_profiles(&mut self) {
        const EARLY_TICKS: [u64; 3] = [1, 60, 300];
        const PERIOD_TICKS: u64 = 1200;
        if self.tick < self.refresh_tick {
            return;
        }
        // A database that is this server's alone cannot have changed behind its back.
        let due_tick = |player: &Player, from: u64| {
            let age = from - player.joined_tick;
            let early = EARLY_TICKS.into_iter().find(|&early| early >= age);
            let may_differ = self.store.is_shared() || !player.profile_loaded;
            let periodic = may_differ.then(|| age.next_multiple_of(PERIOD_TICKS));
            Some(player.joined_tick + early.or(periodic)?)
        };
        let later = self
            .players
            .values()
            .filter_map(|player| due_tick(player, self.tick + 1));
        self.refresh_tick = later.min().unwrap_or(u64::MAX);
        let is_due = |player: &Player| due_tick(player, self.tick) == Some(self.tick);
        let due = self.players().filter(|(_, player)| is_due(player));
        for player in due.map(|(id, _)| id).collect::<Vec<_>>() {
            self.query_any(Query::Profile(player), move |_, cx, answer| {
                if let Answer::Profile(found) = answer {
                    cx.replace_profile(player, found.map(|it| it.1).unwrap_or_default());
                }
            });
        }
    }

    fn replace_profile(&mut self, player: Uuid, profile: Profile) {
        let Some(online) = self.players.get_mut(&player) else {
            return;
        };
        if !online.profile_loaded || online.profile != profile {
            (online.profile, online.profile_loaded) = (profile, true);
            self.announce(ProfileChanged(player));
        }
    }
}
