//! `/stuff`: the catalogue of skill items, by kind and then by rarity.

use rampart_host::{Button, Cx, Markup, Menu, icon, text};
use rampart_protocol::{ItemSpec, Patch, Uuid};
use rampart_survival::skills::{ItemKind, Rarity, SkillItem};

use crate::Survival;
use crate::skills::{Skills, wording};
use crate::wording::job_name;

/// The lowest rarity that has each skill from the level at which it appears.
const FIRST_PAGE: Rarity = Rarity::Rare;

/// In the order of [`Rarity::ALL`].
const DYES: [&str; 6] = ["white", "lime", "blue", "purple", "orange", "light_blue"];

impl Skills {
    pub(crate) fn open_kind(&self, cx: &mut Cx, player: Uuid, kind: ItemKind) {
        self.open_page(cx, player, kind, FIRST_PAGE);
    }

    pub(crate) fn open_kinds(&self, cx: &mut Cx, player: Uuid) {
        let items = &self.rules.items;
        let button = |kind: ItemKind| {
            let jobs = self
                .levels
                .jobs()
                .iter()
                .copied()
                .filter(|&job| items.kinds_earned_by(job).contains(&kind));
            let jobs: Vec<_> = jobs.map(|job| cx.render(player, &job_name(job))).collect();
            let card = text!("skills.stuff.kind", kind = wording::kind_name(kind));
            let card = cx.render(player, &card.with("jobs", Markup(jobs.join(", "))));
            let icon = icon(&self.looks.stats(items.galactic(kind)).base, &card);
            Button::new(icon, move |it: &mut Survival, cx, _| {
                it.skills.open_kind(cx, player, kind)
            })
        };
        let title = cx.render(player, &text!("skills.stuff.title"));
        cx.open_menu(player, Menu::list(title, ItemKind::ALL.map(button).into()));
    }

    fn open_page(&self, cx: &mut Cx, player: Uuid, kind: ItemKind, rarity: Rarity) {
        let items = self.rules.items.with_galactic();
        let shown = items.filter(|item| (item.kind, item.rarity) == (kind, rarity));
        let cards = shown
            .map(|item| Button::inert(self.card(cx, player, item)))
            .collect();
        let title = text!("skills.stuff.page", kind = wording::kind_name(kind));
        let title = title.with("rarity", wording::rarity_name(rarity));
        let mut menu = Menu::list(cx.render(player, &title), cards);
        for ((column, other), dye) in (1..).zip(Rarity::ALL).zip(DYES) {
            let name = cx.render(
                player,
                &wording::coloured(other.id(), wording::rarity_name(other)),
            );
            let tab = icon(&format!("{dye}_dye"), &name).patch(Patch::Glint {
                glint: other == rarity,
            });
            let turn = move |it: &mut Survival, cx: &mut Cx, _| {
                it.skills.open_page(cx, player, kind, other)
            };
            menu.footer(column, Button::new(tab, turn));
        }
        let back = icon("oak_door", &cx.render(player, &text!("menu.back")));
        menu.footer(
            7,
            Button::new(back, move |it: &mut Survival, cx, _| {
                it.skills.open_kinds(cx, player)
            }),
        );
        cx.open_menu(player, menu);
    }

    /// An item as it starts, with the effect of each skill's highest rank.
    fn card(&self, cx: &Cx, player: Uuid, item: SkillItem) -> ItemSpec {
        let stats = self.looks.stats(item);
        let mut lines = vec![
            wording::item_name(item),
            text!("skills.item.level", level = item.level),
            text!("skills.item.durability", durability = stats.durability),
        ];
        for (skill, rank_max) in self.rules.skills_of(item) {
            let ranks = text!("skills.item.rank_of", rank = 1, rank_max = rank_max);
            lines.push(wording::heading(skill, ranks));
            let figures = self.rules.skills.at(skill, rank_max);
            lines.extend(wording::effect(skill, figures));
        }
        lines.push(self.looks.repair_line(item));
        let lines: Vec<_> = lines.iter().map(|line| cx.render(player, line)).collect();
        icon(&stats.base, &lines.join("\n"))
    }
}
