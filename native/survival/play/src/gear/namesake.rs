//! A piece that is called as its vanilla base is, such as the Iron Pickaxe. Every client has that
//! name in its own language, with or without the resource pack.

use std::sync::OnceLock;

use rampart_host::{Markup, Speech, Text, plain, translatable};
use rampart_protocol::{ItemSpec, Patch};
use rampart_survival::gear::{Piece, Tier};

use super::wording;

pub(super) struct Namesake {
    base: String,
    form: String,
    tier: Tier,
    own_name: Text,
    /// `None` if an admin's wording wins. A catalogue has the same texts all its life.
    name: OnceLock<Option<String>>,
}

impl Namesake {
    pub(super) fn of(piece: &Piece, tier: &Tier) -> Option<Self> {
        let is_namesake = piece.stats.base == format!("{}_{}", tier.id, piece.form);
        is_namesake.then(|| Self {
            base: piece.stats.base.clone(),
            form: piece.form.clone(),
            tier: tier.clone(),
            own_name: wording::piece(piece, tier),
            name: OnceLock::new(),
        })
    }

    pub(super) fn rename(&self, item: &mut ItemSpec, speech: &Speech) {
        let name = self.name.get_or_init(|| self.name(speech));
        for patch in item
            .patches
            .iter_mut()
            .filter(|_| !speech.is_for_pictures())
        {
            if let (Patch::Name { text }, Some(name)) = (patch, name) {
                text.clone_from(name);
            }
        }
    }

    fn name(&self, speech: &Speech) -> Option<String> {
        let keys = [
            "gear.piece".to_owned(),
            format!("gear.form.{}", self.form),
            format!("gear.made_of.{}", self.tier.id),
        ];
        let mut reworded = speech.languages().own_texts().iter();
        if reworded.any(|it| keys.contains(&it.key)) {
            return None;
        }
        let words = plain(&speech.for_server(&self.own_name));
        let name = translatable(&format!("item.minecraft.{}", self.base), &words);
        let name = wording::tinted(&self.tier, Text::verbatim(Markup(name)));
        Some(speech.for_server(&name))
    }
}
