//! What becomes of a builder's block, so that scenery is only looks.

use rampart_content::vanilla_id;

/// These would run commands, spawn mobs, carry players off, swallow items, set redstone going, or
/// stand unseen in a flying player's way. Each has a harmless block in its place.
const STAND_INS: [(&str, &str); 21] = [
    ("command_block", "air"),
    ("chain_command_block", "air"),
    ("repeating_command_block", "air"),
    ("structure_block", "air"),
    ("structure_void", "air"),
    ("jigsaw", "air"),
    ("test_block", "air"),
    ("test_instance_block", "air"),
    ("moving_piston", "air"),
    ("barrier", "air"),
    ("spawner", "iron_bars"),
    ("trial_spawner", "iron_bars"),
    ("creaking_heart", "pale_oak_log"),
    ("nether_portal", "purple_stained_glass"),
    ("end_portal", "black_concrete"),
    ("end_gateway", "black_concrete"),
    ("hopper", "cauldron"),
    ("daylight_detector", "dark_oak_slab"),
    ("sculk_sensor", "sculk"),
    ("calibrated_sculk_sensor", "sculk"),
    ("sculk_shrieker", "sculk"),
];

/// Ids that Minecraft has changed since 1.13.
const RENAMED: [(&str, &str); 5] = [
    ("grass", "short_grass"),
    ("grass_path", "dirt_path"),
    ("chain", "iron_chain"),
    ("sign", "oak_sign"),
    ("wall_sign", "oak_wall_sign"),
];

/// A block state such as `oak_stairs[facing=north]`, as today's Minecraft spells it.
pub(crate) struct State {
    pub(crate) id: String,
    properties: String,
}

impl State {
    /// Data in braces, such as a chest's items, is dropped.
    pub(crate) fn parse(written: &str) -> Self {
        let written = written.split('{').next().unwrap_or_default();
        let (id, properties) = written.split_once('[').unwrap_or((written, ""));
        let mut id = vanilla_id(id);
        let mut properties = properties.split(']').next().unwrap_or_default().to_owned();
        if let Some((_, new)) = RENAMED.iter().find(|it| it.0 == id) {
            id = (*new).into();
        } else if id == "cauldron" && properties == "level=0" {
            properties.clear();
        } else if id == "cauldron" && !properties.is_empty() {
            id = "water_cauldron".into();
        } else if id.ends_with("_wall") {
            for side in ["north", "south", "west", "east"] {
                for (old, new) in [("true", "low"), ("false", "none")] {
                    let [old, new] = [old, new].map(|value| format!("{side}={value}"));
                    properties = properties.replace(&old, &new);
                }
            }
        }
        Self { id, properties }
    }

    pub(crate) fn stand_in(&self) -> Option<Self> {
        let found = STAND_INS.iter().find(|it| it.0 == self.id);
        found.map(|it| Self::parse(it.1))
    }

    pub(crate) fn is_air(&self) -> bool {
        matches!(&*self.id, "air" | "cave_air" | "void_air")
    }

    pub(crate) fn text(self) -> String {
        match self.properties.is_empty() {
            true => self.id,
            false => format!("{}[{}]", self.id, self.properties),
        }
    }
}
