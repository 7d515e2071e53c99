//! Crafting-table recipes whose cells may take several units, and how a grid matches one.

use rampart_items::{Gate, ItemId};

use super::material::Ingredient;

const SIDE_MAX: usize = 3;

#[derive(Debug, Clone, PartialEq)]
pub struct Recipe {
    /// The catalogue id of what it makes, which also names the recipe.
    pub id: String,
    pub amount: u32,
    pub gate: Option<Gate>,
    pub width: usize,
    /// Row by row.
    pub cells: Vec<Option<RecipeCell>>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct RecipeCell {
    pub ingredient: Ingredient,
    pub units: u32,
}

/// A stack in a crafting grid.
#[derive(Debug, Clone, Copy)]
pub struct GridItem<'a> {
    pub kind: ItemId<'a>,
    pub amount: u32,
}

/// A recipe as it lies in a grid.
#[derive(Debug, Clone)]
pub struct Placement<'a> {
    /// Each filled slot of the grid, with the cell that it stands for.
    pub slots: Vec<(usize, &'a RecipeCell)>,
    /// How often the grid pays for the recipe; 0 if a cell is short of units.
    pub craft_count: u32,
    /// A cell that is short of units, and how many units the whole grid lacks.
    pub shortfall: Option<(&'a RecipeCell, u32)>,
}

impl Recipe {
    /// Makes one `id` from rows of letters, in which a dot or a space is an empty cell.
    ///
    /// The error is the cause to show to whoever wrote the rows.
    pub fn shaped(
        id: &str,
        gate: Option<Gate>,
        rows: &[String],
        cell_of: impl Fn(char) -> Option<RecipeCell>,
    ) -> Result<Self, String> {
        let width = rows.first().map_or(0, |row| row.chars().count());
        let is_ragged = rows.iter().any(|row| row.chars().count() != width);
        if is_ragged || width > SIDE_MAX || rows.len() > SIDE_MAX {
            return Err("expected up to 3 rows of the same length, at most 3 letters each".into());
        }
        let cell = |letter: char| match (letter, cell_of(letter)) {
            ('.' | ' ', _) => Ok(None),
            (_, None) => Err(format!("no ingredient is given for the letter `{letter}`")),
            (_, Some(cell)) if cell.ingredient.bases().iter().any(|it| it == "air") => Err(
                format!("the letter `{letter}` stands for air; write a dot for an empty cell"),
            ),
            (_, cell) => Ok(cell),
        };
        let cells: Vec<_> = rows.concat().chars().map(cell).collect::<Result<_, _>>()?;
        let shape = Shape::of(&cells, width).ok_or("the grid is empty")?;
        Ok(Self {
            id: id.to_owned(),
            amount: 1,
            gate,
            width: shape.width,
            cells: shape.slots(false).map(|at| cells[at].clone()).collect(),
        })
    }

    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    /// The units that one craft takes of each ingredient, in reading order.
    pub fn cost(&self) -> Vec<(&Ingredient, u32)> {
        let mut cost: Vec<(&Ingredient, u32)> = Vec::new();
        for cell in self.cells.iter().flatten() {
            match cost.iter_mut().find(|entry| *entry.0 == cell.ingredient) {
                Some(entry) => entry.1 += cell.units,
                None => cost.push((&cell.ingredient, cell.units)),
            }
        }
        cost
    }

    /// Whether both ask for the same ingredients in the same places, whatever the amounts.
    pub(crate) fn has_grid_of(&self, other: &Self) -> bool {
        let mut pairs = self.cells.iter().zip(&other.cells);
        (self.width, self.cells.len()) == (other.width, other.cells.len())
            && pairs.all(|(own, other)| {
                own.as_ref().map(|it| &it.ingredient) == other.as_ref().map(|it| &it.ingredient)
            })
    }

    /// Whether filling more slots of a square grid, as it lies, would lay this recipe out.
    pub fn continues(&self, grid: &[Option<GridItem>]) -> bool {
        let (side, filled_count) = (grid.len().isqrt(), grid.iter().flatten().count());
        let (width, height) = (self.width, self.height());
        let holds_all = |shape: Shape, mirrored| {
            let pairs = shape.slots(mirrored).zip(&self.cells);
            let fitting = pairs.filter(|(slot, cell)| {
                let both = cell.as_ref().zip(grid[*slot]);
                both.is_some_and(|(cell, item)| cell.ingredient.accepts(item.kind))
            });
            fitting.count() == filled_count
        };
        let corners = (0..grid.len()).map(|slot| (slot % side, slot / side));
        self.cells.iter().flatten().count() > filled_count
            && corners
                .filter(|(left, top)| left + width <= side && top + height <= side)
                .map(|(left, top)| Shape {
                    grid_width: side,
                    left,
                    top,
                    width,
                    height,
                })
                .any(|shape| holds_all(shape, false) || holds_all(shape, true))
    }

    /// Finds the recipe in a square grid, anywhere and mirrored too, whatever the amounts.
    pub fn placement(&self, grid: &[Option<GridItem>]) -> Option<Placement<'_>> {
        self.placement_by(grid, |ingredient, slot| {
            grid[slot].is_some_and(|item| ingredient.accepts(item.kind))
        })
    }

    /// The same, where `fits` tells whether the item in a slot will do for an ingredient.
    pub(super) fn placement_by(
        &self,
        grid: &[Option<GridItem>],
        fits: impl Fn(&Ingredient, usize) -> bool,
    ) -> Option<Placement<'_>> {
        let shape = Shape::of(grid, grid.len().isqrt())?;
        if (shape.width, shape.height) != (self.width, self.height()) {
            return None;
        }
        [false, true].into_iter().find_map(|mirrored| {
            let mut placement = Placement {
                slots: Vec::new(),
                craft_count: u32::MAX,
                shortfall: None,
            };
            for (slot, cell) in shape.slots(mirrored).zip(&self.cells) {
                match (cell, grid[slot]) {
                    (None, None) => {}
                    (Some(cell), Some(item)) if fits(&cell.ingredient, slot) => {
                        placement.add(slot, cell, item.amount);
                    }
                    _ => return None,
                }
            }
            Some(placement)
        })
    }
}

impl<'a> Placement<'a> {
    fn add(&mut self, slot: usize, cell: &'a RecipeCell, amount: u32) {
        self.slots.push((slot, cell));
        self.craft_count = self.craft_count.min(amount / cell.units);
        if amount < cell.units {
            self.shortfall.get_or_insert((cell, 0)).1 += cell.units - amount;
        }
    }
}

/// The smallest rectangle round the filled slots of a grid.
#[derive(Clone, Copy)]
struct Shape {
    grid_width: usize,
    left: usize,
    top: usize,
    width: usize,
    height: usize,
}

impl Shape {
    fn of<T>(grid: &[Option<T>], grid_width: usize) -> Option<Self> {
        let filled = || (0..grid.len()).filter(|&slot| grid[slot].is_some());
        let columns = || filled().map(|slot| slot % grid_width);
        let (left, top) = (columns().min()?, filled().min()? / grid_width);
        Some(Self {
            grid_width,
            left,
            top,
            width: columns().max()? - left + 1,
            height: filled().max()? / grid_width - top + 1,
        })
    }

    fn slots(self, mirrored: bool) -> impl Iterator<Item = usize> {
        (0..self.width * self.height).map(move |index| {
            let (row, column) = (index / self.width, index % self.width);
            let column = if mirrored {
                self.width - 1 - column
            } else {
                column
            };
            (self.top + row) * self.grid_width + self.left + column
        })
    }
}
