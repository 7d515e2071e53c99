//! What is written on a skill item: its name, its lore, and the stats of its equipment tier.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use indexmap::IndexMap;
use rampart_host::{Catalogue, ItemEntry, Loader, Speech, Text, text};
use rampart_protocol::{ItemSpec, ItemTag, Patch, Stack};
use rampart_survival::gear::{GearRules, PieceSlot, Stats, Tier};
use rampart_survival::skills::{ItemKind, MASTERY_KEY, Skill, SkillItem, SkillRules, Wielded};

use super::advice::why_no_skill;
use super::wording;
use crate::gear::items::{LOOK_KEY, keep_wear, stat_patches};

pub(crate) struct Looks {
    rules: Arc<SkillRules>,
    gear: Arc<GearRules>,
    /// By tier, from the first.
    scrap_names: Vec<Text>,
    content_digest: u64,
}

impl Looks {
    pub(crate) fn new(
        rules: Arc<SkillRules>,
        gear: Arc<GearRules>,
        loader: &mut Loader<'_>,
    ) -> Option<Self> {
        let scrap_name = |tier: &Tier| match loader.catalogue.get(&tier.scrap.id) {
            Some(entry) => entry.name.clone(),
            None => Text::verbatim(&tier.scrap.id),
        };
        let scrap_names = gear.equipment.tiers().iter().map(scrap_name).collect();
        let mut looks = Self {
            rules,
            gear,
            scrap_names,
            content_digest: 0,
        };
        let items = &looks.rules.items;
        let (speech, mut hasher) = (&loader.speech, DefaultHasher::new());
        let languages = speech.languages();
        speech.server_locale().hash(&mut hasher);
        let texts = languages
            .names()
            .flat_map(|it| languages.entries(it))
            .filter(|(key, _)| key.starts_with("skills."));
        texts.for_each(|entry| entry.hash(&mut hasher));
        format!("{:?} {items:?}", looks.rules.skills).hash(&mut hasher);
        for (kind, tier) in ItemKind::ALL.iter().flat_map(|&kind| {
            looks
                .gear
                .equipment
                .tiers()
                .iter()
                .map(move |tier| (kind, tier))
        }) {
            let Some(stats) = looks.tier_stats(kind, tier) else {
                let cause = format!("skill items need `{}` at every tier", form(kind));
                loader.report.error("content/forms.yml", form(kind), cause);
                return None;
            };
            let scrap = speech.for_items(&looks.scrap_names[tier.number as usize - 1]);
            (format!("{stats:?}"), tier.piece_level(), scrap).hash(&mut hasher);
        }
        looks.content_digest = hasher.finish();
        Some(looks)
    }

    pub(crate) fn enter_in(self: &Arc<Self>, catalogue: &mut Catalogue) {
        for item in self.rules.items.with_galactic() {
            let looks = self.clone();
            catalogue.add(ItemEntry {
                id: item.to_string(),
                material: self.stats(item).base,
                name: wording::item_name(item),
                tier: Some(self.tier(item).number),
                finish: Arc::new(move |spec, speech| looks.dress_new(spec, speech, item, 0)),
            });
        }
        let looks = self.clone();
        catalogue.add_later_lines(move || {
            let mut lines = vec![text!("skills.item.broken")];
            for skill in Skill::ALL {
                let ranks = 1..=looks.rules.skills.rank_count(skill);
                lines.extend(ranks.flat_map(|rank| looks.skill_lines(skill, rank)));
            }
            lines
        });
    }

    pub(crate) fn dress_new(
        &self,
        spec: ItemSpec,
        speech: &Speech,
        item: SkillItem,
        mastery_points: u32,
    ) -> ItemSpec {
        let wielded = Wielded {
            item,
            mastery_points,
            broken: false,
        };
        self.dress(spec, speech, &wielded, ItemTag::new(&item.to_string()))
    }

    /// Dresses the `spec` of an item that exists, whose share of wear outlasts a new durability.
    pub(crate) fn dress_again(
        &self,
        (spec, stack): (ItemSpec, &Stack),
        speech: &Speech,
        held: &Wielded,
        tag: ItemTag,
    ) -> ItemSpec {
        keep_wear(self.dress(spec, speech, held, tag), stack)
    }

    /// Writes the item's mastery, and all the rest only if it is out of date.
    fn dress(
        &self,
        mut spec: ItemSpec,
        speech: &Speech,
        held: &Wielded,
        mut tag: ItemTag,
    ) -> ItemSpec {
        if self.is_outdated(held, &tag) {
            let mut stats = self.stats(held.item);
            if held.broken {
                stats.attributes.clear();
            }
            let name = speech.for_items(&wording::item_name(held.item));
            let lore = self.lore(held);
            let lines = lore.iter().map(|line| speech.for_items(line)).collect();
            spec.patches
                .extend([Patch::Name { text: name }, Patch::Lore { lines }]);
            spec.patches.extend(stat_patches(&stats));
            tag.set(LOOK_KEY, self.digest(held));
        }
        tag.set(MASTERY_KEY, held.mastery_points);
        spec.patch(tag.patch())
    }

    pub(crate) fn is_outdated(&self, held: &Wielded, tag: &ItemTag) -> bool {
        tag.get(LOOK_KEY) != Some(self.digest(held))
    }

    fn digest(&self, wielded: &Wielded) -> u32 {
        let mut hasher = DefaultHasher::new();
        (
            self.content_digest,
            self.rules.mastery(wielded),
            wielded.broken,
        )
            .hash(&mut hasher);
        hasher.finish() as u32
    }

    fn lore(&self, wielded: &Wielded) -> Vec<Text> {
        let (rules, item, mastery) = (&self.rules, wielded.item, self.rules.mastery(wielded));
        let mastery_max = rules.items.mastery.level_max;
        let mut lines = vec![
            text!("skills.item.level", level = item.level),
            text!(
                "skills.item.mastery",
                mastery = mastery,
                mastery_max = mastery_max
            ),
        ];
        for (skill, rank) in rules.ranks(item, mastery) {
            lines.extend(self.skill_lines(skill, rank));
        }
        if rules.skills_of(item).next().is_none() {
            lines.push(why_no_skill(rules, item));
        }
        let active_count = rules
            .skills_of(item)
            .filter(|(skill, _)| skill.is_active())
            .count();
        lines.extend((active_count > 0).then(|| text!("skills.item.gesture")));
        lines.extend((active_count > 1).then(|| text!("skills.item.choose")));
        lines.push(self.repair_line(item));
        lines.extend(wielded.broken.then(|| text!("skills.item.broken")));
        lines
    }

    fn skill_lines(&self, skill: Skill, rank: u8) -> Vec<Text> {
        let heading = wording::heading(skill, text!("skills.item.rank", rank = rank));
        let effect = wording::effect(skill, self.rules.skills.at(skill, rank));
        [vec![heading], effect].concat()
    }

    pub(crate) fn repair_line(&self, item: SkillItem) -> Text {
        let scrap = &self.scrap_names[self.tier(item).number as usize - 1];
        text!("skills.item.repair", scrap = scrap.clone())
    }

    fn tier(&self, item: SkillItem) -> &Tier {
        self.gear.equipment.tier_open_at(item.level.into())
    }

    pub(crate) fn stats(&self, item: SkillItem) -> Stats {
        let stats = self.tier_stats(item.kind, self.tier(item));
        let mut stats = stats.expect("loading checked every kind at every tier");
        stats.durability = self.rules.items.durability(item.rarity, stats.durability);
        stats
    }

    /// What multiplies the damage of a bow's arrows.
    pub(crate) fn arrow_damage(&self, item: SkillItem) -> f64 {
        let piece = self
            .gear
            .equipment
            .piece_of(form(item.kind), self.tier(item));
        piece
            .and_then(|piece| piece.stats.arrow_damage)
            .unwrap_or(1.0)
    }

    /// Shears are no form of equipment. They grow with the tiers as a bow or a shield does.
    fn tier_stats(&self, kind: ItemKind, tier: &Tier) -> Option<Stats> {
        if kind != ItemKind::Shears {
            return Some(
                self.gear
                    .equipment
                    .piece_of(form(kind), tier)?
                    .stats
                    .clone(),
            );
        }
        let scaled = u32::from(self.rules.items.shears_durability) * tier.armour_factor;
        Some(Stats {
            base: "shears".to_owned(),
            slot: PieceSlot::Hand,
            durability: (scaled / self.gear.equipment.tiers()[0].armour_factor).max(2),
            attributes: IndexMap::new(),
            mining: None,
            arrow_damage: None,
        })
    }
}

fn form(kind: ItemKind) -> &'static str {
    if kind == ItemKind::Blade {
        "sword"
    } else {
        kind.id()
    }
}
