//! Players: coming and going, their state, and our data in their own file.

use crate::{BlockPos, Bytes, Face, Place, Sighting, Stack, Uuid, Worn};

records! {
    #[derive(Copy, Default)]
    Flight { allowed: bool, flying: bool, speed: f32 }

    PlayerState {
        place: Place,
        mode: PlayMode,
        flight: Flight,
        held_slot: u32,
        dead: bool,
        gliding: bool,
        fall_distance: f32,
        fire_ticks: i32,
        biome: String,
    }

    /// `base_max` is the most that a player has without any modifier.
    Health { points: f64, base_max: f64 }

    ClickedBlock {
        at: BlockPos,
        face: Face,
        block: String,
        /// Whether a right click opens or works it, as with a chest or a lever.
        interactive: bool,
    }

    /// An attribute modifier under the key `rampart:<key>`.
    Modifier { attribute: String, key: String, amount: f64, operation: Operation }
}

choices! {
    PlayMode { Survival, Creative, Adventure, Spectator }

    Operation { Add, AddShareOfBase, MultiplyTotal }
}

area! {
    Player = 2;
    events {
        PlayerJoined { player: Uuid, name: String, locale: String }
        /// Paper saves the player after this.
        PlayerQuit { player: Uuid }
        LocaleChanged { player: Uuid, locale: String }
        /// Sent after the move, in the new world.
        WorldChanged { player: Uuid }
        /// Their game mode is about to change.
        ModeChanged { player: Uuid }
        /// An uncancelled teleport, in the world that is being left. Verdict: `Cancel`.
        Teleporting { player: Uuid, to: Place }
        /// A line that is about to run as anyone's command, with its slash. Verdict: `Cancel`.
        CommandAttempted { player: Uuid, line: String }
        /// Verdict: `KeepInventory`.
        PlayerDied { player: Uuid }
        /// Sent once the server has reset the player.
        PlayerRespawned { player: Uuid }
        /// Damage that went through.
        PlayerHurt { player: Uuid }
        /// A click with the main hand on a block, an entity or air; once for each. If the item's use
        /// is denied, only a block's use is sent, without `held`.
        /// Subject: the block, and also `left` or `right`. Item: `held`. Verdict: `Cancel`.
        Clicked {
            player: Uuid,
            right: bool,
            sneaking: bool,
            held: Option<Stack>,
            block: Option<ClickedBlock>,
            /// Whether another plugin denies the block's use, as a land claim does.
            block_denied: bool,
        }
        /// Item: `held`, the main hand's before the swap. Verdict: `Cancel`.
        HandsSwapped { player: Uuid, sneaking: bool, held: Option<Stack> }
        /// What is held or worn changed, however it got there. An item of ours that only wears,
        /// mends or gets new data from `WriteSlots` is no change, unless it was or is on its last
        /// point. Subject: the material. Item: the old or the new one.
        EquipmentChanged { player: Uuid, slot: Worn, item: Option<Stack> }
    }
    commands {
        ReadPlayer { player: Uuid } -> PlayerState;
        ReadHealth { player: Uuid } -> Health;
        /// Clamped to the player's maximum.
        SetHealth { player: Uuid, points: f64 }
        /// What the player's client calls itself, such as `vanilla`.
        ReadClientBrand { player: Uuid } -> Option<String>;
        /// The online players whom another plugin hides from this one.
        ReadHiddenPlayers { player: Uuid } -> Vec<Uuid>;
        /// Those within `reach` blocks of `at`.
        ReadPlayersNear { world: String, at: BlockPos, reach: u32 } -> Vec<Uuid>;
        /// Its `aim` is the first block within `reach` that the player looks at.
        ReadAim { player: Uuid, reach: u32 } -> Sighting;
        /// Adds a sighting to every `period`-th tick; 0 stops it. A `reach` of 0 traces no ray.
        Watch { player: Uuid, period: u32, reach: u32 }
        Teleport { player: Uuid, to: Place }
        SetFlight { player: Uuid, flight: Flight }
        /// Forgets the height fallen so far.
        ResetFall { player: Uuid }
        SetHeldSlot { player: Uuid, slot: u32 }
        AddXpLevels { player: Uuid, levels: i32 }
        /// Adds to the player's velocity.
        Push { player: Uuid, x: f64, y: f64, z: f64 }
        /// Replaces all our transient modifiers whose key starts with `family`.
        SetModifiers { player: Uuid, family: String, modifiers: Vec<Modifier> }
        /// Fails if the key holds another type than bytes.
        ReadPlayerData { player: Uuid, key: String } -> Option<Bytes>;
        WritePlayerData { player: Uuid, key: String, data: Option<Bytes> }
        /// Asks Paper to write the player's file, which is no proof that it did.
        SavePlayer { player: Uuid }
        /// Verdict: the player keeps items and levels, and drops nothing.
        KeepInventory {}
    }
}
