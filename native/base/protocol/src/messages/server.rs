//! The plugin's life, the tick, replies, chat commands and other plugins.

use crate::{BlockPos, Bytes, Uuid};

/// The key under which an item holds [`Stack::data`](crate::Stack::data).
pub const ITEM_KEY: &str = "item";

records! {
    /// Comes before every event, and is followed by the event's opcode.
    #[derive(Default)]
    Envelope {
        /// Wall-clock milliseconds since 1970.
        now_ms: i64,
        /// A monotonic clock, for time budgets.
        nanos: i64,
        /// The opcode of the command whose application fired this event, or 0.
        cause: u16,
        /// The world that the event happened in.
        world: Option<String>,
        /// The player who acted.
        player: Option<Uuid>,
    }

    Failure {
        /// Which command of its group failed, from 0.
        index: u32,
        cause: String,
    }

    /// Where a watched player's eyes are, which way they look, and at which block.
    #[derive(Copy)]
    Sighting { player: Uuid, x: f64, y: f64, z: f64, yaw: f32, pitch: f32, aim: Option<BlockPos> }

    /// The shim sends an event if any interest matches it, and builds nothing otherwise.
    Interest {
        event: u16,
        worlds: Worlds,
        /// If not empty, only events whose subject, as each event states it, is one of these ids.
        subjects: Vec<String>,
        /// Only events whose item, as each event states it, has this key of ours: [`ITEM_KEY`] or
        /// a mark's.
        item_key: Option<String>,
        /// Only events whose item wears, and is left with this share of its points or less, or
        /// with its last.
        percent_left_max: Option<f64>,
    }

    PermissionSpec {
        node: String,
        description: String,
        for_everyone: bool,
        /// Not even operators have it until it is granted.
        is_perk: bool,
    }
}

unions! {
    Worlds { Only { names: Vec<String> }, Except { names: Vec<String> } }
}

choices! {
    LogLevel { Info, Warning, Error }
}

impl Worlds {
    pub const ALL: Self = Self::Except { names: Vec::new() };
    pub const NONE: Self = Self::Only { names: Vec::new() };

    pub fn contains(&self, world: &str) -> bool {
        let among = |names: &[String]| names.iter().any(|name| name.eq_ignore_ascii_case(world));
        match self {
            Self::Only { names } => among(names),
            Self::Except { names } => !among(names),
        }
    }
}

area! {
    Server = 1;
    events {
        /// The first event. A `PlayerJoined` follows for each player who is online already.
        Started {
            main_world: String,
            /// The main world's id, which tells the servers of a network apart.
            id: Uuid,
            /// Whether anyone has ever played on this server.
            has_players: bool,
            seed: u64,
        }
        /// The last event. Bukkit events no longer arrive and nothing can be scheduled.
        Stopping {}
        Ticked { sightings: Vec<Sighting> }
        /// The end of a group that has a token. `value` is its last command's reply.
        Reply { token: u32, failure: Option<Failure>, value: Bytes }
        /// A command of plugin.yml. The envelope's player is absent for the console.
        CommandTyped { command: String, words: Vec<String> }
        /// The last word is the one being typed. Verdict: `Suggest`.
        CompletionAsked { command: String, words: Vec<String> }
        /// Data packs were reloaded, which drops plugin recipes.
        ResourcesReloaded {}
        /// A plugin or a service has started, and `HasEconomy` holds. It may have held before.
        EconomyFound {}
    }
    commands {
        /// Replaces all interests. The events of this area need none.
        Listen { interests: Vec<Interest> }
        Log { level: LogLevel, text: String }
        /// Logs `reason`, stops the core, and leaves only the shim's guard over players' things.
        StandGuard { reason: String }
        /// Replaces the permissions that the plugin has registered.
        DefinePermissions { permissions: Vec<PermissionSpec> }
        /// Whether the player has each permission, in the order of their definition.
        ReadPermissions { player: Uuid } -> Vec<bool>;
        /// Verdict: cancels the event, or lets through one that the shim cancels first.
        Cancel { cancelled: bool }
        /// Verdict.
        Suggest { words: Vec<String> }
        /// Answers the sender of the command being handled, be it RCON, else the console.
        TellConsole { text: String }
        /// Whether the server has the command. If this fails, it may have done part of its work.
        RunAsConsole { line: String } -> bool;
        /// Whether Vault is there, and has an economy.
        HasEconomy {} -> bool;
        /// Pays through Vault, or gives the refusal. If this fails, it may have paid or not.
        Deposit { player: Uuid, amount: f64 } -> Option<String>;
    }
}
