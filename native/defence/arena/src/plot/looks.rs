//! What arenas are built from: pieces one square wide, and themes that choose their blocks.

use indexmap::IndexMap;
use rampart_content::{Files, Report, check_vanilla, is_same_name, vanilla_id};
use serde::Deserialize;

const FILE: &str = "content/arenas.yml";

/// The heights that a piece may fill, the floor's blocks being at -1.
pub(super) const HEIGHTS: std::ops::RangeInclusive<i32> = -6..=9;

#[derive(Debug, Deserialize)]
pub(crate) struct Looks {
    pub(super) pieces: Pieces,
    /// For a stronghold whose type is named here.
    strongholds: IndexMap<String, Piece>,
    /// The first is the default, and gives the blocks that another leaves out.
    themes: IndexMap<String, Theme>,
}

type Theme = IndexMap<String, String>;

#[derive(Debug, Deserialize)]
pub(super) struct Pieces {
    pub(super) floor: Piece,
    pub(super) other_floor: Piece,
    pub(super) plinth: Piece,
    pub(super) wall: Piece,
    pub(super) rim: Piece,
    pub(super) lamp: Piece,
    pub(super) spawn: Piece,
    pub(super) castle: Piece,
    pub(super) stronghold: Piece,
    pub(super) ruin: Piece,
    pub(super) chest: Piece,
    pub(super) opened_chest: Piece,
}

#[derive(Debug, Deserialize)]
pub(super) struct Piece {
    /// The height of the first layer.
    pub(super) from: i32,
    /// From the bottom up. Each has nine symbols, row by row, and `.` is no block.
    layers: Vec<String>,
}

impl Looks {
    pub(crate) fn load(files: &Files, report: &mut Report) -> Option<Self> {
        let looks: Self = files.table(FILE, report)?;
        let own = looks
            .pieces
            .all()
            .map(|(name, piece)| (format!("pieces.{name}"), piece));
        let typed = looks.strongholds.iter();
        let typed = typed.map(|(name, piece)| (format!("strongholds.{name}"), piece));
        for (place, piece) in own.into_iter().chain(typed) {
            if let Err(cause) = looks.check(piece) {
                report.error(FILE, place, cause);
            }
        }
        for (name, theme) in &looks.themes {
            for (symbol, block) in theme {
                let id = vanilla_id(block.split('[').next().unwrap_or_default());
                check_vanilla(
                    report,
                    FILE,
                    &format!("themes.{name}.{symbol}"),
                    "block",
                    &id,
                );
            }
        }
        Some(looks)
    }

    pub(crate) fn theme_names(&self) -> impl Iterator<Item = &str> {
        self.themes.keys().map(String::as_str)
    }

    /// The lowest and highest block of each piece.
    pub(super) fn heights(&self) -> Vec<(i32, i32)> {
        let own = self.pieces.all().into_iter().map(|it| it.1);
        let all = own.chain(self.strongholds.values());
        all.map(|piece| (piece.from, piece.top())).collect()
    }

    pub(super) fn stronghold(&self, kind: &str) -> &Piece {
        find(&self.strongholds, kind).unwrap_or(&self.pieces.stronghold)
    }

    pub(super) fn block(&self, theme: &str, symbol: char) -> Option<String> {
        let themes = find(&self.themes, theme)
            .into_iter()
            .chain(self.themes.values().take(1));
        let mut blocks = themes.filter_map(|theme| theme.get(&*symbol.encode_utf8(&mut [0; 4])));
        blocks.next().map(|block| block_state(block))
    }

    fn check(&self, piece: &Piece) -> Result<(), String> {
        if !HEIGHTS.contains(&piece.from) || !HEIGHTS.contains(&piece.top()) {
            let (lowest, highest) = (HEIGHTS.start(), HEIGHTS.end());
            return Err(format!(
                "its layers must lie at heights {lowest} to {highest}"
            ));
        }
        for layer in piece.layers() {
            if layer.len() != 9 {
                return Err("each layer needs nine symbols, such as `www w.w www`".into());
            }
            let is_unknown = |&it: &char| it != '.' && self.block("", it).is_none();
            if let Some(symbol) = layer.into_iter().find(is_unknown) {
                return Err(format!("the first theme has no block for `{symbol}`"));
            }
        }
        Ok(())
    }
}

/// Spelt as the server does: `Oak Log[Axis=X]` is `oak_log[axis=x]`.
fn block_state(typed: &str) -> String {
    let (id, properties) = typed.split_at(typed.find('[').unwrap_or(typed.len()));
    vanilla_id(id) + &properties.trim().to_lowercase()
}

fn find<'a, T>(named: &'a IndexMap<String, T>, typed: &str) -> Option<&'a T> {
    let found = named.iter().find(|(name, _)| is_same_name(name, typed));
    found.map(|(_, value)| value)
}

impl Pieces {
    fn all(&self) -> [(&'static str, &Piece); 12] {
        [
            ("floor", &self.floor),
            ("other_floor", &self.other_floor),
            ("plinth", &self.plinth),
            ("wall", &self.wall),
            ("rim", &self.rim),
            ("lamp", &self.lamp),
            ("spawn", &self.spawn),
            ("castle", &self.castle),
            ("stronghold", &self.stronghold),
            ("ruin", &self.ruin),
            ("chest", &self.chest),
            ("opened_chest", &self.opened_chest),
        ]
    }
}

impl Piece {
    /// The height of the last layer.
    pub(super) fn top(&self) -> i32 {
        self.from
            .saturating_add(self.layers.len().max(1) as i32 - 1)
    }

    pub(super) fn layers(&self) -> impl Iterator<Item = Vec<char>> {
        let symbols = |layer: &String| layer.to_lowercase().replace(' ', "").chars().collect();
        self.layers.iter().map(symbols)
    }
}

#[cfg(test)]
mod tests {
    use rampart_content::{Sources, repository_files};

    use super::*;

    #[test]
    fn a_block_that_passes_the_check_is_spelt_as_the_server_does() {
        let own = "themes: {meadow: {r: Stone Bricks, w: ' minecraft:Oak-Log [Axis=X]'}}";
        let files = repository_files!();
        let files = files.overridden_by_copy(Sources::from([(FILE.into(), own.into())]));
        let mut report = Report::default();
        let looks = Looks::load(&files, &mut report).unwrap();
        assert!(report.problems().is_empty(), "{report}");
        assert_eq!(looks.block("meadow", 'r').unwrap(), "stone_bricks");
        assert_eq!(looks.block("meadow", 'w').unwrap(), "oak_log[axis=x]");
    }
}
