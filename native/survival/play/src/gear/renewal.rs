//! Bringing pieces and materials that exist up to date with the content, the language and the pack.

use rampart_host::Cx;
use rampart_items::{Identity, inventory_slots, rewrites};
use rampart_protocol::{
    ItemSpec, ItemTag, Patch, ReadContents, ShowHopperChunks, Stack, Uuid, WriteSlots,
};
use rampart_survival::gear::{Piece, inlays_of};
use rampart_survival::skills::MASTERY_KEY;

use super::Gear;
use super::items::{LOOK_KEY, keep_wear, lore, piece_lines, sign};
use crate::Survival;

/// With the pack off, an item may still have the model of a time when it was on.
const NO_MODEL: Patch = Patch::Model { model: None };

impl Gear {
    /// `None` if the item is known to be up to date. Skill items are kept so by their own feature.
    pub(crate) fn renewed(&self, cx: &Cx, item: &Identity) -> Option<ItemSpec> {
        let (stack, tag) = (item.stack, item.tag.as_ref()?);
        if let Some(piece) = self.rules.equipment.identify(item) {
            let (patches, signed) = self.piece_patches(cx, piece, tag.clone());
            return (signed != *tag).then(|| keep_wear(patched(stack.spec(), patches), stack));
        }
        match cx.catalogue.get(&tag.id) {
            Some(entry) if entry.tier.is_some() => None,
            // Nothing on a material tells its age, so the shim writes it only if it then differs.
            Some(entry) => {
                let mut patches = cx.make_item(&tag.id)?.patches;
                patches.retain(|patch| !matches!(patch, Patch::Data { .. }));
                Some(patched(stack.recast(&entry.material), patches))
            }
            // Its level may have left the list, but it is a skill item still.
            None if tag.get::<u32>(MASTERY_KEY).is_some() => None,
            None => retired(stack, tag),
        }
    }

    /// A piece with `tag` for its data, and all else as the content has it.
    pub(crate) fn dressed(&self, cx: &Cx, piece: &Piece, stack: &Stack, tag: ItemTag) -> ItemSpec {
        let (patches, _) = self.piece_patches(cx, piece, tag);
        keep_wear(patched(stack.spec(), patches), stack)
    }

    /// A hopper stacks and sorts only items that are just alike.
    pub(crate) fn renew_containers(&self, cx: &mut Cx) {
        if self.switch.is_on {
            cx.push(&ShowHopperChunks {});
        }
    }

    pub(crate) fn renew_inventory(cx: &mut Cx, player: Uuid) {
        if cx
            .player(player)
            .is_none_or(|it| it.world == cx.core.arena_world())
        {
            return;
        }
        cx.read(
            &ReadContents { player },
            move |Survival { gear, .. }, cx, contents| {
                let slots = inventory_slots(&contents.inventory);
                let changes = rewrites(slots, |item| {
                    gear.renewed(cx, item).or_else(|| gear.remodelled(cx, item))
                });
                if !changes.is_empty() {
                    cx.push(&WriteSlots { player, changes });
                }
            },
        );
    }

    /// A piece's digest does not show a model that a command or a plugin has changed since.
    fn remodelled(&self, cx: &Cx, item: &Identity) -> Option<ItemSpec> {
        let piece = self.rules.equipment.identify(item)?;
        let model = cx.catalogue.model(&piece.id).map(String::from);
        Some(item.stack.spec().patch(Patch::Model { model }))
    }

    fn piece_patches(&self, cx: &Cx, piece: &Piece, tag: ItemTag) -> (Vec<Patch>, ItemTag) {
        let new = cx
            .make_item(&piece.id)
            .expect("the catalogue has every piece");
        let (mut patches, inlays) = (new.patches, inlays_of(&tag));
        for patch in &mut patches {
            if matches!(patch, Patch::Lore { .. }) && !inlays.is_empty() {
                *patch = lore(&cx.speech, &piece_lines(&self.rules, piece, &inlays));
            }
        }
        let tag = sign(&mut patches, tag);
        (patches, tag)
    }
}

/// What the content no longer has stays as it is, but for a model that the pack now lacks.
fn retired(stack: &Stack, tag: &ItemTag) -> Option<ItemSpec> {
    let spec = stack.spec().patch(NO_MODEL);
    match tag.get::<u32>(LOOK_KEY) {
        None => Some(spec),
        Some(0) => None,
        // So that it is found outdated, and gets its model again, if its tier returns.
        Some(_) => {
            let mut tag = tag.clone();
            tag.set(LOOK_KEY, 0);
            Some(spec.patch(tag.patch()))
        }
    }
}

fn patched(mut spec: ItemSpec, patches: Vec<Patch>) -> ItemSpec {
    spec.patches.push(NO_MODEL);
    spec.patches.extend(patches);
    spec
}
