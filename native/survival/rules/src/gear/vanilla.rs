//! Warnings for the vanilla ids of the content that Minecraft 1.21.11 does not have.
//!
//! They are no errors, since a later Minecraft may have them.

use rampart_content::{Report, check_vanilla};

use super::rules::GearRules;
use super::{artisan, form, inlay, loot, material, set, tier};

impl GearRules {
    pub(super) fn check_vanilla_ids(&self, report: &mut Report) {
        let equipment = &self.equipment;
        let mut check =
            |file, place: &str, kind, id: &str| check_vanilla(report, file, place, kind, id);
        for tier in equipment.tiers() {
            check(tier::FILE, &tier.id, "item", &tier.scrap.base);
            check(
                tier::FILE,
                &tier.id,
                "item",
                &format!("{}_sword", tier.tool_base),
            );
            check(
                tier::FILE,
                &tier.id,
                "item",
                &format!("{}_boots", tier.armour_base),
            );
            for item in equipment.ingredient(&tier.material).bases() {
                check(tier::FILE, &tier.id, "item", item);
            }
        }
        for form in equipment.forms() {
            let parts = form.parts.values().map(|name| equipment.ingredient(name));
            for item in parts.flat_map(|part| part.bases().to_vec()) {
                check(form::FILE, &form.id, "item", &item);
            }
            if let Some(piece) = equipment.pieces().find(|piece| piece.form == form.id) {
                check(form::FILE, &form.id, "item", &piece.stats.base);
            }
        }
        for piece in equipment.pieces() {
            for attribute in piece.stats.attributes.keys() {
                check(form::FILE, &piece.form, "attribute", attribute);
            }
        }
        for own in equipment.materials() {
            check(material::FILE, &own.id, "item", &own.base);
            for name in own.recipe.iter().flat_map(|it| it.parts.values()) {
                for item in equipment.ingredient(name).bases() {
                    check(material::FILE, &own.id, "item", item);
                }
            }
        }
        for block in equipment.gated().blocks.keys() {
            check(material::FILE, "gated.blocks", "block", block);
        }
        for inlay in &self.inlays {
            check(inlay::FILE, &inlay.id, "item", &inlay.base);
            for kind in &inlay.from {
                check(inlay::FILE, &inlay.id, "entity", kind);
            }
            for (attribute, _) in inlay.bonus.parts() {
                check(inlay::FILE, &inlay.id, "attribute", &attribute);
            }
        }
        for set in &self.sets {
            for (attribute, _) in set.steps.values().flat_map(|bonus| bonus.parts()) {
                check(set::FILE, &set.id, "attribute", &attribute);
            }
        }
        for artisan in &self.artisans {
            check(
                artisan::FILE,
                &artisan.id,
                "profession",
                &artisan.profession,
            );
        }
        for kind in &self.loot.monsters.kinds {
            check(loot::FILE, "monsters.kinds", "entity", kind);
        }
        for block in self.loot.blocks.keys() {
            check(loot::FILE, "blocks", "block", block);
        }
    }
}
