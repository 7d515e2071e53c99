//! Worlds, chunks and our data in them.

use crate::{BlockPos, Bytes, ChunkPos, Place, Stack, Uuid};

records! {
    GameRuleValue { rule: String, value: String }

    KeyedData { key: String, data: Bytes }

    /// `height` blocks upwards from `at`. `state` is an index into the states that come with it.
    BlockRun { at: BlockPos, height: u32, state: u32 }

    #[derive(Default)]
    BlockRuns { states: Vec<String>, runs: Vec<BlockRun> }
}

choices! {
    /// What the shim can cancel on the core's standing order, without a crossing.
    Happening {
        /// Breaking, placing, using and trampling blocks, and buckets.
        BlockEdit,
        /// Fire, melting, growth, decay, flow, and mobs changing blocks.
        BlockChange,
        Explosion,
        /// All damage, except `/kill` on a player.
        Damage,
        Hunger,
        ItemDrop,
        ItemPickup,
        /// Using, eating, throwing or shooting an item. `Clicked` is still sent.
        ItemUse,
        /// Trading, shearing, leashing, mounting and stripping armour stands.
        EntityUse,
        /// Any mob that no plugin spawned, such as offspring and summons.
        Spawn,
        /// Burning, transforming, splitting, targeting, an enderman's escape, and death drops.
        MobBehaviour,
        /// Opening any inventory that is not one of our menus.
        ForeignInventory,
        Crafting,
        /// Progress towards an advancement, such as for holding obsidian.
        Advancement,
    }
}

area! {
    World = 4;
    events {
        /// Sent only for a chunk that holds data of ours, and for those loaded before `Listen`.
        ChunkLoaded { chunk: ChunkPos, data: Vec<KeyedData> }
        /// Sent only for a chunk that holds data of ours, before it is saved.
        ChunkUnloading { chunk: ChunkPos }
        /// Sent before the world's chunks are saved.
        WorldSaving {}
        /// An item entity is about to appear. Item: `item`. Verdict: `Cancel`.
        ItemAppearing { entity: Uuid, at: Place, item: Stack }
    }
    commands {
        /// Loads or creates an empty world of one biome and no weather, unless it is open already.
        /// Whoever is in it sees `time_of_day`, in ticks, and no world's clock is set. No command
        /// waits for one of its chunks: those that need one fail unless it is loaded.
        /// Fails if a world of that name exists and is not one that this command made.
        OpenVoidWorld { world: String, rules: Vec<GameRuleValue>, time_of_day: u32 }
        /// Replaces what is cancelled in that world.
        Forbid { world: String, happenings: Vec<Happening> }
        /// Fails if the world is not loaded.
        ReadSpawn { world: String } -> Place;
        /// Loads chunks in the background, and keeps each from when it comes. Replies whether all
        /// are there; ask again until they are. Fails if a load has failed, or if the world has
        /// been unloaded since a chunk was first asked for.
        HoldChunks { world: String, chunks: Vec<ChunkPos> } -> bool;
        /// Lets go of chunks, whether or not they have come.
        ReleaseChunks { world: String, chunks: Vec<ChunkPos> }
        /// Removes the entities that would be saved with a chunk, which scenery never is.
        RemoveSavedEntities { world: String, chunk: ChunkPos }
        /// Sets a box of blocks, both corners included, without physics or events.
        /// `block` is block data such as `oak_stairs[facing=north]`.
        Fill { world: String, from: BlockPos, to: BlockPos, block: String }
        /// Sets blocks as `Fill` does. Replies the states that the server lacks, which it leaves out.
        SetBlocks { world: String, blocks: BlockRuns } -> Vec<String>;
        /// A box of blocks, from its lowest north-west corner to the opposite one, each column from
        /// the bottom up. Fails unless its chunks are loaded.
        ReadColumns { world: String, from: BlockPos, to: BlockPos } -> BlockRuns;
        /// Removes an item entity. Replies nothing if it is gone, or is only for show, like the
        /// one that `/give` drops.
        TakeLooseItem { entity: Uuid } -> Option<Stack>;
        ReadChunkData { world: String, chunk: ChunkPos, key: String } -> Option<Bytes>;
        WriteChunkData { world: String, chunk: ChunkPos, key: String, data: Option<Bytes> }
    }
}
