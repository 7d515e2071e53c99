//! The codex: menus of every recipe, source and set, and the research tree.

mod item;
mod research;

use rampart_host::{Button, Cx, Menu, Text, icon, text};
use rampart_items::{Gate, Levels};
use rampart_protocol::{ItemSpec, Patch, Uuid};
use rampart_survival::gear::{Piece, Set};

use crate::Survival;
use crate::gear::{Gear, advice, wording};

#[derive(Debug, Clone)]
pub(crate) enum Page {
    Home,
    /// A title and the ids of its items.
    Shelf(Text, Vec<String>),
    /// How one item is made or found.
    Item(String),
    /// The same, at the recipe of this index.
    OtherWay(String, usize),
    Sets,
    /// From the tier and the branch at these indices.
    Research(usize, usize),
}

/// One player at one page.
struct Reader<'a> {
    gear: &'a Gear,
    cx: &'a Cx,
    player: Uuid,
    levels: Levels,
    /// The pages that led here, this one last.
    trail: &'a [Page],
}

/// The most pages that the back button remembers.
const TRAIL_MAX: usize = 20;

impl Gear {
    pub(crate) fn open_codex(&self, cx: &mut Cx, player: Uuid, mut trail: Vec<Page>) {
        if trail.len() > TRAIL_MAX {
            trail.remove(1);
        }
        let levels = self.levels.of(cx, player);
        let reader = Reader {
            gear: self,
            cx,
            player,
            levels,
            trail: &trail,
        };
        let mut menu = match trail.last().unwrap_or(&Page::Home) {
            Page::Home => reader.home(),
            Page::Shelf(title, ids) => reader.shelf(title, ids),
            Page::Item(id) => reader.item_page(id, 0),
            Page::OtherWay(id, way) => reader.item_page(id, *way),
            Page::Sets => reader.sets(),
            Page::Research(first, first_job) => reader.research(*first, *first_job),
        };
        if let [earlier @ .., _] = &trail[..]
            && !earlier.is_empty()
        {
            let back = reader.icon("oak_door", &[text!("menu.back")]);
            menu.footer(4, goes_to(back, earlier.to_vec()));
        }
        cx.open_menu(player, menu);
    }
}

fn goes_to(item: ItemSpec, trail: Vec<Page>) -> Button {
    Button::new(item, move |Survival { gear, .. }, cx, click| {
        gear.open_codex(cx, click.player, trail.clone());
    })
}

impl Reader<'_> {
    fn home(&self) -> Menu {
        let (rules, recipes) = (&self.gear.rules, &self.gear.recipes);
        let equipment = &rules.equipment;
        let mut menu = Menu::new(self.render(&text!("gear.codex.title")), 4);
        for (slot, form) in (0..27).zip(equipment.forms()) {
            let pieces: Vec<_> = equipment.pieces().filter(|it| it.form == form.id).collect();
            let is_open = |piece: &&&Piece| self.levels.pass(piece.gate);
            let open = pieces.iter().filter(is_open).count();
            let best = pieces.iter().rfind(is_open).unwrap_or(&pieces[0]);
            let lines = [
                wording::form(&form.id),
                text!("gear.codex.open_count", open = open, count = pieces.len()),
            ];
            let ids = pieces.iter().map(|piece| piece.id.clone()).collect();
            let page = Page::Shelf(wording::form(&form.id), ids);
            menu.set(slot, self.link(self.icon(&best.stats.base, &lines), page));
        }
        let shelf = |key: &'static str, ids: Vec<&String>| {
            (
                key,
                Page::Shelf(text!(key), ids.into_iter().cloned().collect()),
            )
        };
        let materials = equipment.materials().map(|it| &it.id).collect();
        let scraps = equipment.tiers().iter().map(|it| &it.scrap.id).collect();
        let inlays = rules.inlays.iter().map(|it| &it.id).collect();
        let others = recipes.table.iter().map(|it| &it.id);
        let others = others.filter(|id| equipment.piece(id).is_none());
        let others = others
            .filter(|id| equipment.material(id).is_none())
            .collect();
        let sections = [
            (
                "knowledge_book",
                ("gear.codex.research", Page::Research(0, 0)),
            ),
            ("raw_iron", shelf("gear.codex.materials", materials)),
            ("blast_furnace", shelf("gear.codex.machines", others)),
            ("anvil", shelf("gear.codex.scraps", scraps)),
            ("spider_eye", shelf("gear.codex.inlays", inlays)),
            ("armor_stand", ("gear.codex.sets", Page::Sets)),
        ];
        for (column, (material, (key, page))) in [1, 2, 3, 5, 6, 7].into_iter().zip(sections) {
            menu.footer(column, self.link(self.icon(material, &[text!(key)]), page));
        }
        menu
    }

    fn shelf(&self, title: &Text, ids: &[String]) -> Menu {
        let button = |id: &String| self.link(self.specimen(id), Page::Item(id.clone()));
        Menu::list(self.render(title), ids.iter().map(button).collect())
    }

    fn sets(&self) -> Menu {
        let worn = self.gear.worn_pieces(self.player);
        let button = |set: &Set| {
            let count = set.count(&worn);
            let mut lines = vec![text!(
                "gear.codex.set",
                set = wording::set(set),
                count = count
            )];
            let inlay = set.inlay.as_deref().map(wording::own_item);
            lines.extend(inlay.map(|inlay| text!("gear.codex.special_set", inlay = inlay)));
            lines.extend(set.steps.iter().map(|(&step, bonus)| {
                let key = if step <= count {
                    "gear.codex.step_on"
                } else {
                    "gear.codex.step_off"
                };
                text!(key, count = step, bonus = wording::bonus(bonus))
            }));
            let id = set
                .inlay
                .clone()
                .unwrap_or(format!("chestplate_{}", set.id));
            let entry = self.cx.catalogue.get(&id);
            let item = self.icon(entry.map_or("armor_stand", |it| &it.material), &lines);
            Button::inert(item.patch(Patch::Glint { glint: count >= 2 }))
        };
        let buttons = self.gear.rules.sets.iter().map(button).collect();
        Menu::list(self.render(&text!("gear.codex.sets")), buttons)
    }

    /// An item as it is in the game, and below its lore, the level that it needs.
    fn specimen(&self, id: &str) -> ItemSpec {
        let picture = self.cx.picture_item(self.player, id);
        let mut item = picture.unwrap_or_else(|| ItemSpec::new(id));
        // What is only shown must not count as the item, whatever lifts it out of the menu.
        item.patches
            .retain(|patch| !matches!(patch, Patch::Data { .. }));
        let gate = self.gear.recipes.making(id).and_then(|recipe| recipe.gate);
        for patch in &mut item.patches {
            if let (Patch::Lore { lines }, Some(gate)) = (patch, gate) {
                lines.push(self.render(&self.gate_line(gate)));
            }
        }
        item
    }

    fn gate_line(&self, gate: Gate) -> Text {
        advice::gate_line(&self.levels, gate)
    }

    fn link(&self, item: ItemSpec, page: Page) -> Button {
        goes_to(item, [self.trail, &[page]].concat())
    }

    /// The first line is its name.
    fn icon(&self, material: &str, lines: &[Text]) -> ItemSpec {
        let lines: Vec<_> = lines.iter().map(|line| self.render(line)).collect();
        icon(material, &lines.join("\n"))
    }

    fn render(&self, text: &Text) -> String {
        self.cx.render(self.player, text)
    }
}
