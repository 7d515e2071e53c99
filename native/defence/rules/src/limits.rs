//! The bounds on what a file may ask for and on what a game may grow to.

/// Columns, and rows, of a grid.
pub const GRID_SIDE_MAX: usize = 128;
/// Entries in one list of waves.
pub const WAVE_ENTRIES_MAX: usize = 10_000;
/// The highest wave number that a file or a command may name.
pub const WAVE_MAX: u32 = 100_000;
/// The `amount` of one wave entry.
pub const AMOUNT_MAX: u32 = 10_000;
/// The hits that a shield stops.
pub const SHIELD_HITS_MAX: u32 = 10_000;
/// The offspring of one splitter.
pub const OFFSPRING_MAX: u32 = 8;
/// Enemies on the board at once. Further ones wait their turn, though offspring never do.
pub const LIVING_ENEMIES_MAX: usize = 4096;
/// Burns under way at once. Past that, a hit deals its whole burn at once.
pub const BURNS_MAX: usize = 1 << 18;
pub const BLOCKS_PER_SECOND_MAX: f64 = 1000.0;
/// The health of an enemy stops growing here.
pub const HEALTH_MAX: f64 = 1e30;
pub const TOWER_LEVEL_MAX: u8 = 50;
/// Kinds of tower in one game's rules. The guide has a page for each, and a book has 100.
pub const TOWER_KINDS_MAX: usize = 64;
/// The further enemies that one shot jumps to.
pub const CHAIN_JUMPS_MAX: u8 = 16;
/// Gold stops growing here, where every JSON reader still counts exactly.
pub const GOLD_MAX: u64 = 1_000_000_000_000_000;
/// The starting gold of a campaign's level. A scenario may start with up to [`GOLD_MAX`].
pub const STARTING_GOLD_MAX: u64 = 10_000_000;
pub const VICTORY_VALUE_MAX: u64 = 1_000_000_000;
/// Actions in one game or scenario.
pub const ACTIONS_MAX: usize = 100_000;
/// The length of a scenario: 58 days of play.
pub const SCENARIO_TICKS_MAX: u32 = 100_000_000;
/// A game that is still undecided after three years is lost, before its clock could overflow.
pub const GAME_TICKS_MAX: u32 = 2_000_000_000;
