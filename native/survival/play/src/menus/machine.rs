//! What a machine's menu shows. Every item in it is a picture: the real ones are in the machine.

use rampart_host::{Cx, Markup, Text, icon, text};
use rampart_protocol::{ItemSpec, Uuid};
use rampart_survival::TICKS_PER_SECOND;
use rampart_survival::machines::{
    Boost, FUEL, LevelOf, MODULES, Machine, MachineItem, MachineRules, Process, SLOT_COUNT, Spot,
    Status,
};

use crate::machines::items::spec_of;
use crate::wording::{ingredient_name, item_name};

pub(crate) const ROWS: u32 = 5;
pub(crate) const SIZE: usize = 9 * ROWS as usize;

/// The square of each of a machine's slots: ingredients, products, fuel, modules.
const SQUARES: [usize; SLOT_COUNT] = [
    9, 10, 11, 18, 19, 20, 15, 16, 17, 24, 25, 26, 31, 33, 34, 35,
];
const INPUTS_LABEL: usize = 1;
const RECIPES: usize = 4;
const OUTPUTS_LABEL: usize = 7;
const HOPPERS: usize = 27;
const STATE: usize = 13;
const HEAT: usize = 22;
const BAR: std::ops::Range<usize> = 36..SIZE;

/// What a square of the open view stands for. The player's backpack comes before the hotbar.
pub(crate) fn spot_at(square: usize) -> Option<Spot> {
    match square.checked_sub(SIZE) {
        None => SQUARES
            .iter()
            .position(|&it| it == square)
            .map(Spot::Machine),
        Some(below @ 0..36) => Some(Spot::Inventory((below + 9) % 36)),
        Some(_) => None,
    }
}

pub(crate) struct Screen<'a> {
    pub(crate) cx: &'a Cx,
    pub(crate) reader: Uuid,
    pub(crate) rules: &'a MachineRules,
    pub(crate) machine: &'a Machine,
    pub(crate) status: Status,
    /// The lines on what hoppers do here; none if they do nothing.
    pub(crate) hoppers: &'a [Text],
}

impl Screen<'_> {
    pub(crate) fn squares(&self) -> Vec<Option<ItemSpec>> {
        let mut squares = vec![Some(icon("gray_stained_glass_pane", " ")); SIZE];
        for (slot, square) in SQUARES.into_iter().enumerate() {
            squares[square] = self.slot(slot);
        }
        let heat = self.machine.heat_ticks() / TICKS_PER_SECOND;
        let flame = if self.machine.is_working() {
            "blaze_powder"
        } else {
            "gunpowder"
        };
        squares[HEAT] = Some(self.icon(flame, &text!("machines.menu.heat", seconds = heat)));
        squares[INPUTS_LABEL] = Some(self.icon("hopper", &text!("machines.menu.inputs")));
        squares[OUTPUTS_LABEL] = Some(self.icon("chest", &text!("machines.menu.outputs")));
        squares[RECIPES] = Some(icon("book", &self.recipes()));
        if !self.hoppers.is_empty() {
            squares[HOPPERS] = Some(icon(
                "hopper_minecart",
                &self.lines(self.hoppers.iter().cloned()),
            ));
        }
        let state = self.cx.render(self.reader, &self.state());
        let (sign, lit_count) = match self.status {
            Status::Working { ticks_done, ticks } => (
                "lime_dye",
                (ticks_done as usize * BAR.len()).div_ceil(ticks as usize),
            ),
            Status::NoIngredients => ("gray_dye", 0),
            _ => ("red_dye", 0),
        };
        squares[STATE] = Some(icon(sign, &state));
        for (index, square) in BAR.enumerate() {
            let colour = if index < lit_count { "lime" } else { "black" };
            squares[square] = Some(icon(&format!("{colour}_stained_glass_pane"), &state));
        }
        squares
    }

    fn slot(&self, slot: usize) -> Option<ItemSpec> {
        let hint = match (&self.machine.slots[slot], slot) {
            (Some(pile), _) => {
                let unknown = || self.icon("barrier", &Text::verbatim(pile.item.id()));
                let picture = match &pile.item {
                    MachineItem::Custom(id) => self.cx.picture_item(self.reader, id),
                    _ => None,
                };
                let picture = picture.map(|it| it.amount(pile.count));
                return Some(
                    picture
                        .or_else(|| spec_of(self.cx, pile))
                        .unwrap_or_else(unknown),
                );
            }
            (None, FUEL) => "fuel",
            (None, _) => Boost::ALL[slot.checked_sub(MODULES.start)?].id(),
        };
        Some(self.icon(
            "light_gray_stained_glass_pane",
            &text!(format!("machines.menu.{hint}")),
        ))
    }

    fn state(&self) -> Text {
        match self.status {
            Status::Working { ticks_done, ticks } => {
                text!("machines.state.working", percent = 100 * ticks_done / ticks)
            }
            Status::NoIngredients => text!("machines.state.no_ingredients"),
            Status::OutputFull => text!("machines.state.output_full"),
            Status::NoFuel => text!("machines.state.no_fuel"),
            Status::Locked { needed, reached } => {
                let key = match self.rules.model(self.machine.kind).level_of {
                    LevelOf::Miner => "machines.state.locked_miner",
                    LevelOf::Highest => "machines.state.locked_highest",
                };
                text!(key, needed = needed, reached = reached)
            }
        }
    }

    fn recipes(&self) -> String {
        let processes = self.rules.model(self.machine.kind).processes.iter();
        let lines = [text!("machines.menu.recipes")].into_iter();
        self.lines(lines.chain(processes.map(|process| self.recipe(process))))
    }

    fn lines(&self, lines: impl Iterator<Item = Text>) -> String {
        lines
            .map(|line| self.cx.render(self.reader, &line))
            .collect::<Vec<_>>()
            .join("\n")
    }

    fn recipe(&self, process: &Process) -> Text {
        let inputs = process.inputs.iter().map(|(ingredient, count)| {
            let name = self
                .cx
                .render(self.reader, &ingredient_name(self.cx, ingredient));
            format!("{count} × {name}")
        });
        let key = match self.machine.level(self.rules) >= process.level {
            true => "machines.menu.recipe_open",
            false => "machines.menu.recipe_locked",
        };
        text!(
            key,
            product = item_name(self.cx, process.product.id()),
            level = process.level
        )
        .with("inputs", Markup(inputs.collect::<Vec<_>>().join(", ")))
    }

    fn icon(&self, material: &str, text: &Text) -> ItemSpec {
        icon(material, &self.cx.render(self.reader, text))
    }
}
