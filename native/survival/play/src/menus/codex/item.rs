//! The page of one item: its recipe drawn as a grid, and where it is found.

use rampart_host::{Button, Menu, Text, text};
use rampart_items::Gate;
use rampart_protocol::{ItemSpec, Patch};
use rampart_survival::MachineRecipe;
use rampart_survival::gear::{Ingredient, Recipe};

use super::{Page, Reader, goes_to};
use crate::gear::wording;
use crate::wording::{ingredient_name, item_name};

const ROW: u32 = 9;
const GRID_CORNER: u32 = 1;
const STATION_SLOT: u32 = ROW + 5;
const RESULT_SLOT: u32 = ROW + 7;
const SOURCES_SLOT: u32 = 8;

impl Reader<'_> {
    /// `way` counts through the recipes that make it, the table's first.
    pub(crate) fn item_page(&self, id: &str, way: usize) -> Menu {
        let recipes = &self.gear.recipes;
        let mut menu = Menu::new(self.render(&item_name(self.cx, id)), 4);
        let crafting = recipes.making(id);
        let processes = Vec::from_iter(recipes.processes.iter().filter(|it| it.output == id));
        let table_count = usize::from(crafting.is_some());
        let mut result = self.specimen(id);
        if let Some(recipe) = crafting.filter(|_| way == 0) {
            self.draw_recipe(recipe, &mut menu);
            result.amount = recipe.amount;
        } else if let Some(process) = processes.get(way - table_count) {
            self.draw_process(process, &mut menu);
        }
        menu.set(RESULT_SLOT, Button::inert(result));
        if let way_count @ 2.. = table_count + processes.len() {
            let next = Page::OtherWay(id.to_owned(), (way + 1) % way_count);
            let trail = [&self.trail[..self.trail.len() - 1], &[next]].concat();
            menu.footer(
                8,
                goes_to(self.icon("arrow", &[text!("gear.codex.other_way")]), trail),
            );
        }
        let sources = self.sources(id);
        if !sources.is_empty() {
            let lines = [vec![text!("gear.codex.found")], sources].concat();
            menu.set(SOURCES_SLOT, Button::inert(self.icon("compass", &lines)));
        }
        let products = recipes.processes.iter().filter(|it| it.machine == id);
        let mut products: Vec<_> = products.map(|it| it.output.clone()).collect();
        products.dedup();
        if !products.is_empty() {
            let title = text!("gear.codex.products");
            let item = self.icon("writable_book", std::slice::from_ref(&title));
            menu.footer(7, self.link(item, Page::Shelf(title, products)));
        }
        menu
    }

    fn draw_recipe(&self, recipe: &Recipe, menu: &mut Menu) {
        let left = (3 - recipe.width) / 2;
        let cell_at = |row: usize, column: usize| {
            let column = column.checked_sub(left).filter(|&it| it < recipe.width)?;
            let cell = recipe.cells.get(row * recipe.width + column)?.as_ref()?;
            Some((&cell.ingredient, cell.units))
        };
        self.draw_grid(menu, cell_at);
        let mut lines = vec![text!("gear.codex.table")];
        lines.extend(recipe.cost().into_iter().map(|(ingredient, amount)| {
            text!(
                "gear.codex.cost",
                amount = amount,
                item = ingredient_name(self.cx, ingredient)
            )
        }));
        lines.extend(recipe.gate.map(|gate| self.gate_line(gate)));
        let piece = self.gear.rules.equipment.piece(&recipe.id);
        if self.gear.settings.vanilla_recipes && piece.is_some_and(|it| it.same_grid_as_vanilla) {
            lines.push(text!("gear.codex.pick_in_book"));
        }
        menu.set(
            STATION_SLOT,
            Button::inert(self.icon("crafting_table", &lines)),
        );
    }

    fn draw_process(&self, process: &MachineRecipe, menu: &mut Menu) {
        self.draw_grid(menu, |row, column| {
            let (ingredient, amount) = process.inputs.get(column).filter(|_| row == 1)?;
            Some((ingredient, *amount))
        });
        let level = process.level;
        let lines = [
            item_name(self.cx, &process.machine),
            text!("gear.codex.seconds", seconds = process.seconds),
            match process.job {
                Some(job) => self.gate_line(Gate { job, level }),
                None => text!("gear.codex.any_job", level = level),
            },
        ];
        let entry = self.cx.catalogue.get(&process.machine);
        let machine = self.icon(entry.map_or("furnace", |it| &it.material), &lines);
        menu.set(
            STATION_SLOT,
            self.link(machine, Page::Item(process.machine.clone())),
        );
    }

    fn draw_grid<'a>(
        &self,
        menu: &mut Menu,
        cell_at: impl Fn(usize, usize) -> Option<(&'a Ingredient, u32)>,
    ) {
        for (row, column) in (0..9).map(|index| (index / 3, index % 3)) {
            let button = match cell_at(row as usize, column as usize) {
                Some((ingredient, units)) => self.ingredient(ingredient, units),
                None => Button::inert(self.icon("light_gray_stained_glass_pane", &[])),
            };
            menu.set(GRID_CORNER + row * ROW + column, button);
        }
    }

    fn ingredient(&self, ingredient: &Ingredient, units: u32) -> Button {
        let id = ingredient.name();
        let item = match ingredient.bases() {
            [first, _, ..] => {
                let text = self.render(&ingredient_name(self.cx, ingredient));
                ItemSpec::new(first).patch(Patch::Name { text })
            }
            _ => self.specimen(id),
        };
        let is_smelted = self.gear.recipes.processes.iter().any(|it| it.output == id);
        if is_smelted || self.cx.catalogue.get(id).is_some() {
            self.link(item.amount(units), Page::Item(id.to_owned()))
        } else {
            Button::inert(item.amount(units))
        }
    }

    fn sources(&self, id: &str) -> Vec<Text> {
        let mut lines = self.gear.finds(&self.levels, id);
        for artisan in &self.gear.rules.artisans {
            if artisan
                .trades
                .iter()
                .any(|offer| self.gear.is_named_by(&offer.item, id))
            {
                let name = wording::artisan(&artisan.id);
                lines.push(text!("gear.codex.from_artisan", name = name));
            }
        }
        lines
    }
}
