//! One player's level in one job, as a file has it, and what can be wrong with that.

use rampart_store::is_player;
use strum::IntoStaticStr;
use uuid::Uuid;

const NAME_BYTES_MAX: usize = 64;
const QUOTED_LETTERS_MAX: usize = 40;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    Line(u64),
    /// A database's table, and the row's id.
    Row(&'static str, i64),
}

/// Each has a text under `jobs.import.cause`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Cause {
    NoPlayer,
    BadUuid,
    UnknownName,
    AmbiguousName,
    NoJob,
    UnknownJob,
    NoLevel,
    BadLevel,
    NotUtf8,
    ExtraCell,
    ShortLine,
    /// The only one whose row is used.
    Capped,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Remark {
    pub place: Place,
    /// The row's name or UUID, if it has one.
    pub who: String,
    pub cause: Cause,
    /// The cell at fault.
    pub value: String,
}

#[derive(Clone, Copy)]
pub(crate) struct Row<'a> {
    pub(crate) place: Place,
    pub(crate) uuid: &'a str,
    pub(crate) name: &'a str,
    pub(crate) job: &'a str,
    pub(crate) level: &'a str,
}

impl<'a> Row<'a> {
    pub(crate) fn remark(&self, cause: Cause, value: &str) -> Remark {
        let quoted = |cell: &str| {
            let letters = cell.chars().filter(|it| !it.is_control());
            letters.take(QUOTED_LETTERS_MAX).collect()
        };
        Remark {
            place: self.place,
            who: quoted(if self.name.is_empty() {
                self.uuid
            } else {
                self.name
            }),
            cause,
            value: quoted(value),
        }
    }

    /// `None` if the row has only a name.
    pub(crate) fn player(&self) -> Result<Option<Uuid>, Remark> {
        if self.uuid.is_empty() || self.uuid.eq_ignore_ascii_case("null") {
            return match self.sound_name() {
                Some(_) => Ok(None),
                None if is_garbled(self.name) => Err(self.remark(Cause::NotUtf8, self.name)),
                None => Err(self.remark(Cause::NoPlayer, "")),
            };
        }
        let player = Uuid::try_parse(self.uuid).ok().filter(|&id| is_player(id));
        player
            .map(Some)
            .ok_or_else(|| self.remark(Cause::BadUuid, self.uuid))
    }

    /// The name, if a player could have it.
    pub(crate) fn sound_name(&self) -> Option<&'a str> {
        let is_odd = self.name.contains(|it: char| it.is_control() || it == '§');
        let fits = (1..=NAME_BYTES_MAX).contains(&self.name.len());
        (fits && !is_odd && !is_garbled(self.name)).then_some(self.name)
    }

    /// `12`, `12.0` or `12,00`. Three zeros could be a thousand.
    pub(crate) fn whole_level(&self) -> Result<u32, Remark> {
        let (whole, decimals) = self
            .level
            .split_once(['.', ','])
            .unwrap_or((self.level, ""));
        let is_whole = decimals.len() != 3 && decimals.bytes().all(|it| it == b'0');
        let cause = if self.level.is_empty() {
            Cause::NoLevel
        } else {
            Cause::BadLevel
        };
        let level = whole.parse().ok().filter(|_| is_whole);
        level.ok_or_else(|| self.remark(cause, self.level))
    }
}

pub(crate) fn is_garbled(cell: &str) -> bool {
    cell.contains(char::REPLACEMENT_CHARACTER)
}
