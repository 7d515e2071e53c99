//! The sizes of vanilla mobs, and of stacks.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::vanilla_id::TABLE;

static HITBOXES: LazyLock<BTreeMap<&str, [f32; 2]>> = LazyLock::new(|| {
    let hitbox = |row: &'static str| {
        let (id, facts) = row.strip_prefix("entity\t")?.split_once('\t')?;
        let fact = |name| {
            facts
                .split(' ')
                .find_map(|it| it.strip_prefix(name)?.parse().ok())
        };
        Some((id, [fact("width=")?, fact("height=")?]))
    };
    TABLE.lines().filter_map(hitbox).collect()
});

static STACK_SIZES: LazyLock<BTreeMap<&str, u32>> = LazyLock::new(|| {
    let size = |row: &'static str| {
        let (id, facts) = row.strip_prefix("item\t")?.split_once("\tstack=")?;
        Some((id, facts.split(' ').next()?.parse().ok()?))
    };
    TABLE.lines().filter_map(size).collect()
});

/// How many of an item of Minecraft 1.21.11 make a stack.
pub fn stack_size(id: &str) -> Option<u32> {
    STACK_SIZES.get(id).copied()
}

/// The width and height of an entity of Minecraft 1.21.11.
pub fn hitbox(id: &str) -> Option<[f32; 2]> {
    HITBOXES.get(id).copied()
}
