//! Where the castle and the portals stand: outside the rim, as near to their squares as they fit.

use rampart_defence::{Grid, SQUARE_BLOCKS, Square, Terrain};

use super::table::{Shape, Table};

const CASTLES_MAX: usize = 2;
const PORTALS_MAX: usize = 8;
/// Squares of one kind that are no farther apart share a building.
const SHARING_SQUARES: i32 = 4;
const SLIDE_SQUARES_MAX: i32 = 12;

/// Both corners are in it, each as x and z.
#[derive(Debug, Clone, Copy)]
pub(super) struct Area(pub(super) [i32; 2], pub(super) [i32; 2]);

/// A shape in its place.
#[derive(Debug, Clone, Copy)]
pub(super) struct Stamp {
    pub(super) kind: Kind,
    pub(super) at: [i32; 3],
    /// The way that the shape's third axis points, as x and z.
    pub(super) back: [i32; 2],
    pub(super) area: Area,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Kind {
    Castle,
    Portal,
    Prop(usize),
}

impl Area {
    /// The board with its rim.
    pub(super) fn of(grid: &Grid) -> Self {
        let last = [grid.columns(), grid.rows()].map(|it| (it + 1) * SQUARE_BLOCKS - 1);
        Self([-SQUARE_BLOCKS; 2], last)
    }

    pub(super) fn grown(self, blocks: i32) -> Self {
        Self(self.0.map(|it| it - blocks), self.1.map(|it| it + blocks))
    }

    pub(super) fn meets(self, other: Self) -> bool {
        (0..2).all(|axis| self.0[axis] <= other.1[axis] && other.0[axis] <= self.1[axis])
    }

    /// 0 within it.
    pub(super) fn distance(self, to: [i32; 2]) -> f32 {
        let [x, z] = [0, 1].map(|it| (self.0[it] - to[it]).max(to[it] - self.1[it]).max(0));
        ((x * x + z * z) as f32).sqrt()
    }
}

impl Kind {
    pub(super) fn shape(self, table: &Table) -> &Shape {
        match self {
            Self::Castle => &table.castle,
            Self::Portal => &table.portal,
            Self::Prop(index) => &table.props[index],
        }
    }
}

impl Stamp {
    pub(super) fn new(table: &Table, kind: Kind, at: [i32; 3], back: [i32; 2]) -> Self {
        let spans = || kind.shape(table).iter().map(|part| part.spans);
        let across = spans().map(|it| it[0][1]).max().unwrap_or(0);
        let front = spans().map(|it| it[2][0]).min().unwrap_or(0);
        let rear = spans().map(|it| it[2][1]).max().unwrap_or(0);
        let [one, other] = [(-across, front), (across, rear)].map(|it| turn(at, back, it));
        let area = Area(
            [0, 1].map(|axis| one[axis].min(other[axis])),
            [0, 1].map(|axis| one[axis].max(other[axis])),
        );
        Self {
            kind,
            at,
            back,
            area,
        }
    }

    /// The x and z of a column of its shape.
    pub(super) fn column(&self, across: i32, back: i32) -> [i32; 2] {
        turn(self.at, self.back, (across, back))
    }
}

fn turn(at: [i32; 3], [x, z]: [i32; 2], (across, back): (i32, i32)) -> [i32; 2] {
    [at[0] + x * back + z * across, at[2] + z * back + x * across]
}

/// The buildings, and the squares of the rim through which their roads reach the board.
pub(super) fn buildings(table: &Table, grid: &Grid) -> (Vec<Stamp>, Vec<Square>) {
    let has_spawn = grid.squares_of(Terrain::Spawn).next().is_some();
    let source = if has_spawn {
        Terrain::Spawn
    } else {
        Terrain::Stronghold
    };
    let (mut stamps, mut gates) = (Vec::<Stamp>::new(), Vec::new());
    for (kind, terrain, count_max) in [
        (Kind::Castle, Terrain::Castle, CASTLES_MAX),
        (Kind::Portal, source, PORTALS_MAX),
    ] {
        let mut served: Vec<Square> = Vec::new();
        for at in grid.squares_of(terrain) {
            let apart = |it: &Square| (it.column - at.column).abs().max((it.row - at.row).abs());
            if served.len() == count_max || served.iter().any(|it| apart(it) <= SHARING_SQUARES) {
                continue;
            }
            served.push(at);
            let place = |(cost, gate, back): (i32, Square, [i32; 2])| {
                let middle = |index: i32, way: i32| index * SQUARE_BLOCKS + 1 + 2 * way;
                let front = [middle(gate.column, back[0]), 0, middle(gate.row, back[1])];
                (cost, gate, Stamp::new(table, kind, front, back))
            };
            let is_free =
                |stamp: &Stamp| !stamps.iter().any(|it| it.area.grown(1).meets(stamp.area));
            let places = rim_near(grid, at).map(place).filter(|it| is_free(&it.2));
            if let Some((cost, gate, stamp)) = places.min_by_key(|it| it.0) {
                stamps.push(stamp);
                gates.extend((cost == 1).then_some(gate));
            }
        }
    }
    (stamps, gates)
}

/// Squares of the rim on every side, each with its steps from `at` and the way out of the board.
fn rim_near(grid: &Grid, at: Square) -> impl Iterator<Item = (i32, Square, [i32; 2])> {
    let (columns, rows) = (grid.columns(), grid.rows());
    let sides = (-SLIDE_SQUARES_MAX..=SLIDE_SQUARES_MAX).flat_map(move |slide| {
        let (column, row) = (
            (at.column + slide).clamp(0, columns - 1),
            (at.row + slide).clamp(0, rows - 1),
        );
        [
            (Square::new(-1, row), [-1, 0]),
            (Square::new(columns, row), [1, 0]),
            (Square::new(column, -1), [0, -1]),
            (Square::new(column, rows), [0, 1]),
        ]
    });
    let steps = move |it: Square| (it.column - at.column).abs() + (it.row - at.row).abs();
    sides.map(move |(square, way)| (steps(square), square, way))
}
