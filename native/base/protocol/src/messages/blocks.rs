//! Blocks in survival worlds. No event here is sent if another plugin has cancelled it.

use crate::{BlockPos, Face, ItemSpec, PlayMode, Stack, Uuid};

records! {
    #[derive(Default)]
    BlockFacts {
        at: BlockPos,
        block: String,
        /// Such as `minecraft:wheat[age=7]`.
        state: String,
        /// Negative if nothing can break it.
        hardness: f32,
        /// Whether it has a block entity, as containers do.
        holds_data: bool,
    }

    /// What would happen if a player broke a block now.
    Dig { block: BlockFacts, tool: Option<Stack>, harvestable: bool, mode: PlayMode }
}

area! {
    Block = 9;
    events {
        /// Subject: the block. Item: `tool`. Verdicts: `BreakAtOnce`, `SkipLikeDigs`.
        DiggingStarted {
            player: Uuid,
            block: BlockFacts,
            tool: Option<Stack>,
            harvestable: bool,
            /// Whether the tool digs this block faster than a hand does.
            suited: bool,
            /// The share of the block that this player now digs in a tick.
            speed: f32,
        }
        /// Subject: the block. Item: `tool`. Verdicts: `Cancel`, `DropNothing`.
        BlockBreaking { player: Uuid, mode: PlayMode, block: BlockFacts, tool: Option<Stack> }
        /// The world shows that it has gone. This comes while its drops are listed, or within a
        /// tick if none are. Subject: the block. Item: `tool`. Verdicts, if it has `drops`:
        /// `SetDrops`, `CollectDrops`.
        BlockBroken {
            player: Uuid,
            mode: PlayMode,
            block: BlockFacts,
            /// The one that the player dug at. `None` if it broke without digging.
            face: Option<Face>,
            tool: Option<Stack>,
            /// Whether `tool` is what the main hand holds now, after its wear. If not, it is what
            /// the hand held before the break.
            is_in_hand: bool,
            harvestable: bool,
            /// Whether the tool digs this block faster than a hand does.
            suited: bool,
            /// With its contents and attached blocks. `None` if a plugin has turned them off.
            drops: Option<Vec<Stack>>,
        }
        /// Subject: the block. Item: `item`. Verdict: `Cancel`.
        BlockPlacing { player: Uuid, block: BlockFacts, item: Option<Stack> }
        /// It stands there, and no plugin has cancelled it. Subject: the block. Item: `item`.
        BlockPlaced {
            player: Uuid,
            mode: PlayMode,
            block: BlockFacts,
            item: Option<Stack>,
            /// False if it is said to replace its like: in a trial, or if a plugin set it first.
            is_new: bool,
        }
        /// Subject: any of the blocks. Verdict: `Cancel`.
        PistonMoving { blocks: Vec<BlockPos> }
        /// No plugin can cancel it any more. `broken` are destroyed rather than moved.
        PistonMoved { blocks: Vec<BlockPos>, broken: Vec<BlockPos>, towards: Face }
        /// Subject: any of the blocks. Verdict: `SpareBlocks`.
        Exploding { blocks: Vec<BlockPos> }
        /// Lava and water, or frost, made a block. Subject: the new block.
        BlockFormed { at: BlockPos, block: String }
        /// A mob or a falling block turns `from` into `to`. Subject: either. Verdict: `Cancel`.
        EntityChangingBlock { at: BlockPos, kind: String, from: String, to: String }
        /// A tree or fungus grew into these blocks.
        StructureGrown { blocks: Vec<BlockPos> }
        /// A melon, pumpkin or the like appeared by growth. Subject: the new block.
        BlockGrown { at: BlockPos }
    }
    commands {
        /// A block of an unloaded chunk reads as `void_air`, and loads nothing.
        ReadBlocks { world: String, at: Vec<BlockPos> } -> Vec<BlockFacts>;
        /// Reads a block of the player's world as `ReadBlocks` does, and their main hand.
        ReadDig { player: Uuid, at: BlockPos } -> Dig;
        /// Breaks it as the player would, with events, drops and wear. Replies whether it broke.
        /// This and the next two do nothing under spawn protection or past the world's border.
        BreakBlock { player: Uuid, at: BlockPos } -> bool;
        /// Whether other plugins would let the player break it. Nothing is broken.
        MayBreak { player: Uuid, at: BlockPos } -> bool;
        /// Sets it, fires the server's place event, and undoes it if that is cancelled.
        PlaceBlock { player: Uuid, at: BlockPos, state: String } -> bool;
        /// Fires a fertilise event for the player first. Stops once the block is another.
        ApplyBoneMeal { player: Uuid, at: BlockPos, times: u32 }
        /// Verdict.
        BreakAtOnce {}
        /// Verdict: the player's next digs are not sent while they are at the same kind of block, and
        /// at the speed that this one has by now.
        SkipLikeDigs {}
        /// Ends a `SkipLikeDigs`.
        ResumeDigs { player: Uuid }
        /// Verdict: the block's own item does not drop.
        DropNothing {}
        /// Verdict for the events that list drops or loot: replaces the list.
        SetDrops { drops: Vec<ItemSpec> }
        /// Verdict for a block's or a mob's drops: those that really appear go to the player's
        /// inventory, as far as they fit.
        CollectDrops { player: Uuid }
        /// Whatever drops beside this block of the player's world goes to their inventory, as far
        /// as it fits, until `StopCollecting`.
        CollectAt { player: Uuid, at: BlockPos }
        StopCollecting {}
        /// Verdict.
        SpareBlocks { blocks: Vec<BlockPos> }
    }
}
