//! Mobs, fights, fishing, loot and flight. No event here is sent if it was cancelled.

use crate::{BlockPos, ItemSpec, Place, PlayMode, Stack, Uuid};

records! {
    #[derive(Default)]
    MobFacts {
        id: Uuid,
        kind: String,
        /// Its scoreboard tags.
        tags: Vec<String>,
        /// Lower case, such as `natural` or `spawner`.
        spawn_reason: String,
        at: BlockPos,
    }

    Opener { player: Uuid, mode: PlayMode }

    Trade { price: Vec<ItemSpec>, result: ItemSpec }
}

area! {
    Combat = 10;
    events {
        /// Item: `weapon`, which for a projectile is what shot it. Verdict: `SetDamage`.
        PlayerAttacking {
            player: Uuid,
            mode: PlayMode,
            target: MobFacts,
            weapon: Option<Stack>,
            ranged: bool,
            damage: f64,
        }
        /// Subject: `damage_type`, such as `fall`. Verdict: `Cancel`.
        PlayerSuffering { player: Uuid, damage_type: String, gliding: bool }
        /// `attacker` is the shooter of a projectile. Item: `shield`.
        HitBlocked {
            player: Uuid,
            mode: PlayMode,
            attacker: Option<MobFacts>,
            shield: Option<Stack>,
            blocked: f64,
        }
        /// Never a player. `carried` is what it held, wore or stored, which `drops` may include.
        /// `weapon` is as in `PlayerAttacking`. Subject: its kind. Verdicts: `SetDrops`,
        /// `CollectDrops`.
        MobDropping {
            mob: MobFacts,
            killer: Option<Uuid>,
            weapon: Option<Stack>,
            drops: Vec<Stack>,
            carried: Vec<Stack>,
            /// The materials of what it holds and wears, without those that it picked up.
            spawned_with: Vec<String>,
        }
        /// It is dead, and no plugin has brought it back. Subject: its kind.
        MobKilled {
            player: Uuid,
            mode: PlayMode,
            mob: MobFacts,
            weapon: Option<Stack>,
            /// Whether it died of the player's own blow, and not of an arrow or of fire.
            melee: bool,
        }
        /// A right click with either hand. Item: `item`. Verdict: `DenyItemUse`.
        ItemUsing { player: Uuid, item: Stack }
        FishCaught { player: Uuid, mode: PlayMode, item: Stack }
        /// A container fills from a loot table such as `chests/simple_dungeon`. Verdict:
        /// `SetDrops`.
        LootGenerating { table: String, opener: Option<Opener>, loot: Vec<Stack> }
        /// An item frame of a newly generated chunk. Subject: the item's material.
        FrameGenerated { frame: Uuid, item: Stack }
        /// Item: `elytra`.
        GlideToggled { player: Uuid, gliding: bool, elytra: Option<Stack> }
        /// Item: `elytra`. Verdicts: `Cancel`, `ScaleBoost`.
        RocketBoosting { player: Uuid, elytra: Option<Stack> }
        /// A right click on a mob, with either hand. Item: `held`. Verdict: `Cancel`.
        MobClicked { player: Uuid, mob: MobFacts, held: Option<Stack> }
        /// A mob is about to be hurt, lit, leashed, carried off or turned into another. `damage` is
        /// the cause of a hurt, such as `lava` or `kill`. Subject: its kind. Verdict: `Cancel`.
        MobDisturbing { mob: MobFacts, damage: Option<String> }
    }
    commands {
        /// Verdict: the item does nothing, and a clicked block still works.
        DenyItemUse {}
        /// Ends the use of an item that is held up or drawn.
        LowerItem { player: Uuid }
        /// Verdict.
        SetDamage { damage: f64 }
        /// Verdict: scales how long the rocket pushes.
        ScaleBoost { share: f64 }
        /// Damages a mob, with the player as the cause.
        Hurt { target: Uuid, by: Uuid, damage: f64 }
        AddPotionEffect { target: Uuid, effect: String, ticks: u32, amplifier: u32 }
        EmptyFrame { frame: Uuid }
        /// `tags` are scoreboard tags.
        SpawnVillager {
            at: Place,
            name: String,
            profession: String,
            tags: Vec<String>,
            has_ai: bool,
            invulnerable: bool,
            collidable: bool,
        }
        RemoveMob { mob: Uuid }
        /// Opens a trading screen whose trades never run out.
        OpenTrades { player: Uuid, title: String, trades: Vec<Trade> }
    }
}
