//! Items and the slots that hold them. An item is patched, never rebuilt.

use crate::{Bytes, Modifier, Place, Uuid, Worn};

records! {
    /// An item as the core sees it. An empty slot is `None`, never air.
    #[derive(Default)]
    Stack {
        /// Names a copy of the real item until the outermost event has been handled.
        handle: u32,
        material: String,
        amount: u32,
        max_stack: u32,
        damage: u32,
        /// 0 for an item that does not wear.
        max_damage: u32,
        unbreakable: bool,
        enchantments: Vec<Enchanted>,
        /// Our own bytes.
        data: Option<Bytes>,
        /// The keys of our marks on it, which make no item ours.
        marks: Vec<String>,
        /// Whether it is just like a new item of its material. One with our data is plain if it
        /// has no custom name, no enchantment and no data of another plugin.
        plain: bool,
        /// Whether one without our data has a name, lore, a model or another plugin's data.
        custom: bool,
    }

    Enchanted { enchantment: String, level: u32 }

    /// An item to write.
    ItemSpec { base: Base, amount: u32, patches: Vec<Patch> }

    WornModifier { slot: Worn, modifier: Modifier }

    /// `blocks` is a block tag such as `mineable/pickaxe`. The first rule with an answer counts.
    ToolRule { blocks: String, speed: Option<f32>, harvests: Option<bool> }

    SlotChange { slot: Slot, expect: Expect, put: Option<ItemSpec> }

    #[derive(Default)]
    Contents {
        /// The player's inventory: the hotbar from 0, armour from 36, the off hand at 40.
        inventory: Vec<Option<Stack>>,
        cursor: Option<Stack>,
        /// The upper part of the open view; the 2 by 2 grid and its result if none is open.
        top: Vec<Option<Stack>>,
    }
}

unions! {
    Base {
        New { material: String },
        Existing { handle: u32 },
        /// All that is on that item, on another material.
        Recast { handle: u32, material: String },
        /// What `StoreItems` gave.
        Stored { bytes: Bytes },
    }

    Patch {
        /// The item's own name, which an anvil's name hides.
        Name { text: String },
        /// Replaces the lines that we wrote and keeps all others.
        Lore { lines: Vec<String> },
        Data { data: Option<Bytes> },
        /// Clamped to the item's maximum.
        Damage { damage: u32 },
        /// `None` for its material's own.
        MaxDamage { max: Option<u32> },
        Mark { key: String, is_set: bool },
        /// A key such as `rampart:sword_void`. Another plugin's model stays.
        Model { model: Option<String> },
        Glint { glint: bool },
        /// Replaces the material's default modifiers and ours, and keeps all others.
        Modifiers { modifiers: Vec<WornModifier> },
        Tool { rules: Vec<ToolRule>, damage_per_block: u32 },
        /// The name that an anvil gives, as plain text.
        CustomName { name: Option<String> },
        /// Hides the lines that the game adds for attributes and the like.
        HideDetails,
    }

    Slot { Inventory { index: u32 }, Equipment { slot: Worn }, Cursor, Top { index: u32 } }

    Expect {
        Anything,
        Empty,
        /// That very item, in the same amount.
        Same { handle: u32 },
    }
}

impl ItemSpec {
    pub fn new(material: &str) -> Self {
        let base = Base::New { material: material.to_owned() };
        Self { base, amount: 1, patches: Vec::new() }
    }

    #[must_use]
    pub fn amount(self, amount: u32) -> Self {
        Self { amount, ..self }
    }

    #[must_use]
    pub fn patch(mut self, patch: Patch) -> Self {
        self.patches.push(patch);
        self
    }
}

impl Stack {
    /// This very item, to patch and write back.
    pub fn spec(&self) -> ItemSpec {
        let base = Base::Existing { handle: self.handle };
        ItemSpec { base, amount: self.amount, patches: Vec::new() }
    }

    /// This very item on `material`, which may be its own.
    pub fn recast(&self, material: &str) -> ItemSpec {
        let base = Base::Recast { handle: self.handle, material: material.to_owned() };
        if material == self.material { self.spec() } else { ItemSpec { base, ..self.spec() } }
    }

    pub fn enchantment_level(&self, enchantment: &str) -> u32 {
        let found = self.enchantments.iter().find(|on| on.enchantment == enchantment);
        found.map_or(0, |on| on.level)
    }
}

impl SlotChange {
    /// Puts `put` in `slot`, provided that it still holds `seen`.
    pub fn replace(slot: Slot, seen: Option<&Stack>, put: Option<ItemSpec>) -> Self {
        let expect = seen.map_or(Expect::Empty, |seen| Expect::Same { handle: seen.handle });
        Self { slot, expect, put: put.filter(|put| put.amount > 0) }
    }
}

area! {
    Item = 6;
    events {
        /// A player opens a container that holds `items`, closes a view with them in their
        /// inventory, picks them up, or puts one on another. Like stacks are listed once.
        /// Item: each of them. Verdict: `ReplaceItems`.
        ItemsHandled { items: Vec<Stack> }
        /// What a villager offers or throws, a piglin barters, a vault ejects, or a rod or a brush
        /// brings up. An offer is replaced only while this player trades. Subject: each one's
        /// material. Verdict: `ReplaceItems`.
        ItemsYielded { player: Option<Uuid>, items: Vec<Stack> }
    }
    commands {
        /// Verdict: one entry for each of the event's items, `None` to leave it. Amounts stay.
        ReplaceItems { items: Vec<Option<ItemSpec>> }
        /// Has `ItemsHandled` sent, over the next ticks, for each container in a loaded chunk with
        /// a hopper. A chunk that loads has that done unasked.
        ShowHopperChunks {}
        ReadContents { player: Uuid } -> Contents;
        /// One entry for each of `Worn::ALL`.
        ReadEquipment { player: Uuid } -> Vec<Option<Stack>>;
        /// Checks every slot and builds every item, and only then writes them all.
        WriteSlots { player: Uuid, changes: Vec<SlotChange> }
        /// Adds it to the inventory. What does not fit drops at the player's feet.
        Give { player: Uuid, item: ItemSpec }
        /// How many of this item, up to its amount, a `Give` would fit in the inventory.
        ReadRoom { player: Uuid, item: ItemSpec } -> u32;
        DropItems { at: Place, items: Vec<ItemSpec> }
        /// Items with all that is on them, in Paper's own format, which Paper migrates.
        StoreItems { items: Vec<ItemSpec> } -> Vec<Bytes>;
        /// Every slot of the player's inventory, in Paper's own format.
        StoreInventory { player: Uuid } -> Bytes;
        /// Decodes `bytes` first, then replaces every slot. `None` empties them all.
        LoadInventory { player: Uuid, bytes: Option<Bytes> }
        /// Decodes what `StoreInventory` gave, without touching anyone.
        ReadStoredInventory { bytes: Bytes } -> Vec<Option<Stack>>;
    }
}
