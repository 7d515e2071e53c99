//! What `/rampart doctor` asks of the server. None of these changes a world or a player.

use crate::{Bytes, ChunkPos, ItemSpec, Place, Stack};

records! {
    InstalledPlugin { name: String, version: String, is_enabled: bool }

    #[derive(Default)]
    Installation {
        /// The server's software and its build.
        server: String,
        java: String,
        /// The operating system and the processor's kind.
        system: String,
        plugins: Vec<InstalledPlugin>,
    }

    WorldSettings { is_auto_saved: bool, rule_values: Vec<String> }

    NearEntity { x: f64, is_saved: bool }

    Encoded {
        packet_count: u32,
        /// Why each thing that the content names and the server lacks was left out.
        omissions: Vec<String>,
    }
}

area! {
    Probe = 15;
    events {}
    commands {
        ReadInstallation {} -> Installation;
        Echo { bytes: Bytes } -> Bytes;
        /// With a value for each of these game rules. Fails if the world is not loaded.
        ReadWorldSettings { world: String, rules: Vec<String> } -> WorldSettings;
        CountLoadedChunks { world: String, chunks: Vec<ChunkPos> } -> u32;
        /// All but players, in a cube that reaches so far from `at`.
        ReadEntitiesNear { at: Place, reach: u32 } -> Vec<NearEntity>;
        /// Makes each item, and gives it to nobody.
        ReadItems { items: Vec<ItemSpec> } -> Vec<Stack>;
        /// For each filled cell of one of our recipes, row by row, those of `materials` that it
        /// takes. Empty if the server lacks the recipe.
        ReadRecipeCells { key: String, materials: Vec<String> } -> Vec<Vec<String>>;
        /// The text as PlaceholderAPI fills it in, or nothing without a version that fits.
        FillPlaceholders { text: String } -> Option<String>;
        /// That of Vault's economy, if it has one that says it is enabled.
        ReadEconomyName {} -> Option<String>;
        /// Has another thread turn these entity commands into packets' bytes, which go nowhere.
        BeginEncoding { commands: Bytes }
        /// Nothing until that thread has ended. Fails if a packet could not be made.
        ReadEncoded {} -> Option<Encoded>;
        /// Whether an empty server may stop ticking its worlds, under `pause-when-empty-seconds`.
        AllowPausing { is_allowed: bool }
    }
}
