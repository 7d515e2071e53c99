//! The commands that admins write as rewards.

use rampart_content::{Report, check_vanilla, is_vanilla, suggest, unknown, vanilla_id};
use rampart_host::{Catalogue, CommandForms, Loader, as_argument};
use rampart_protocol::Uuid;

use crate::{Item, Prize};

const PLAYER: &str = "{player}";
const UUID: &str = "{uuid}";

impl Prize {
    /// A full inventory.
    pub const AMOUNT_MAX: u32 = 36 * 64;

    /// What a line gives, or why it can never work. One that plainly gives the player items or
    /// experience is not run: they are delivered like any others, exactly once.
    pub fn of_command(line: &str, catalogue: &Catalogue) -> Result<Self, String> {
        let line = without_slash(line);
        if line.contains(['\n', '\r']) {
            return Err("a command is one line; give each its own entry".into());
        }
        if has_other_placeholder(line) && !line.contains(PLAYER) && !line.contains(UUID) {
            return Err(format!("only {PLAYER} becomes the winner's name"));
        }
        let plain = plain(line);
        let words: Vec<_> = plain.split_whitespace().collect();
        let ours = |typed: &str| {
            let ids = || catalogue.entries().map(|it| it.id.as_str());
            let entry = catalogue
                .find(typed)
                .ok_or_else(|| unknown("item", typed, ids()));
            entry.map(|it| Item::Ours(it.id.clone()))
        };
        let (item, amount) = match words[..] {
            [] => return Err("the command is empty".into()),
            ["rampart", "give", PLAYER, id] | ["skill", "give", PLAYER, id] => (ours(id)?, 1),
            ["rampart", "give", PLAYER, id, amount] => (ours(id)?, count(amount)?),
            ["skill", "give", PLAYER, id, _] => {
                return ours(id).map(|_| Self::Command(line.into()));
            }
            ["give", PLAYER, id] if is_item(id) => (Item::Vanilla(vanilla_id(id)), 1),
            ["give", PLAYER, id, amount] if is_item(id) && count(amount).is_ok() => {
                (Item::Vanilla(vanilla_id(id)), count(amount)?)
            }
            ["xp" | "experience", "add", PLAYER, amount, "levels"] if count(amount).is_ok() => {
                return count(amount).map(Self::XpLevels);
            }
            _ => return Ok(Self::Command(line.into())),
        };
        Ok(Self::Items { item, amount })
    }
}

/// Reads a file's reward commands at the load, and reports those that can never work.
pub struct LineCheck<'a> {
    pub catalogue: &'a Catalogue,
    pub forms: &'a CommandForms,
    pub report: &'a mut Report,
    pub file: &'a str,
}

impl<'a> LineCheck<'a> {
    pub fn new(loader: &'a mut Loader<'_>, file: &'a str) -> Self {
        Self {
            catalogue: &loader.catalogue,
            forms: &loader.forms,
            report: loader.report,
            file,
        }
    }

    /// `None` if the line can never work.
    pub fn prize(&mut self, place: &str, line: &str) -> Option<Prize> {
        self.prizes(place, line, [line]).pop()
    }

    /// For a line with placeholders of the caller's own: what those of its fillings give that work.
    pub fn prizes(
        &mut self,
        place: &str,
        line: &str,
        fillings: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Vec<Prize> {
        self.warn_of_unknown_item(place, line);
        let read = Vec::from_iter(fillings.into_iter().map(|it| self.read(it.as_ref())));
        if let Some(cause) = read.iter().find_map(|it| it.as_ref().err()) {
            self.report.skip(self.file, place, cause);
        }
        read.into_iter().flatten().collect()
    }

    fn read(&self, line: &str) -> Result<Prize, String> {
        let prize = Prize::of_command(line, self.catalogue)?;
        if let Prize::Command(line) = &prize {
            self.forms.check(line)?;
        }
        Ok(prize)
    }

    /// The line is kept: see [`is_item`].
    fn warn_of_unknown_item(&mut self, place: &str, line: &str) {
        let plain = plain(without_slash(line));
        if let ["give", PLAYER, typed, ..] = Vec::from_iter(plain.split_whitespace())[..] {
            let id = vanilla_id(typed);
            if !id.contains([':', '[', '{']) {
                check_vanilla(self.report, self.file, place, "item", &id);
            }
        }
    }
}

fn without_slash(line: &str) -> &str {
    line.trim().trim_start_matches('/')
}

/// In lower case, without a namespace, and with one spelling of the player.
fn plain(line: &str) -> String {
    let line = line.replace(UUID, PLAYER);
    let line = line.replace("\"{player}\"", PLAYER).to_lowercase();
    let bare = ["rampart:", "minecraft:"]
        .iter()
        .find_map(|it| line.strip_prefix(it));
    bare.unwrap_or(&line).to_owned()
}

fn has_other_placeholder(line: &str) -> bool {
    let line = line.to_lowercase();
    let mut braced = line.split('{').skip(1).filter_map(|it| it.split_once('}'));
    ["%player", "<player>"].iter().any(|it| line.contains(it))
        || braced.any(|(word, _)| !word.contains(':') && suggest(word, ["player"]).is_some())
}

/// Another id may be a later Minecraft's, or one that another plugin's `give` knows.
fn is_item(typed: &str) -> bool {
    let id = vanilla_id(typed);
    id != "air" && is_vanilla("item", &id)
}

fn count(typed: &str) -> Result<u32, String> {
    let count = typed
        .parse()
        .ok()
        .filter(|it| (1..=Prize::AMOUNT_MAX).contains(it));
    count.ok_or_else(|| format!("the amount must be from 1 to {}", Prize::AMOUNT_MAX))
}

/// The line for one player, whose name stays one argument, or part of the text in quotes round it.
pub(crate) fn fill(line: &str, player: Uuid, name: &str) -> String {
    let (line, argument) = (line.replace(UUID, &player.to_string()), as_argument(name));
    let escaped = argument
        .strip_prefix('"')
        .and_then(|it| it.strip_suffix('"'));
    let mut pieces = line.split(PLAYER);
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let quote_count = filled
            .replace("\\\\", "")
            .replace("\\\"", "")
            .matches('"')
            .count();
        filled += escaped
            .filter(|_| quote_count % 2 == 1)
            .unwrap_or(&argument);
        filled += piece;
    }
    filled
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_one_argument() {
        for (line, name, filled) in [
            ("pay {player} 5", ".Alex_1", "pay .Alex_1 5"),
            (
                "pay {player} {player}",
                "Bea Lou",
                r#"pay "Bea Lou" "Bea Lou""#,
            ),
            ("pay {player}", "@a", r#"pay "@a""#),
            ("pay {player}", "{uuid}", r#"pay "{uuid}""#),
            (
                r#"tellraw {player} "Hi {player}""#,
                r#"a"b"#,
                r#"tellraw "a\"b" "Hi a\"b""#,
            ),
            (
                "pay {uuid}",
                "Bea Lou",
                "pay 00000000-0000-0000-0000-000000000000",
            ),
        ] {
            assert_eq!(fill(line, Uuid::nil(), name), filled);
        }
    }

    #[test]
    fn a_misspelt_winner_can_never_work() {
        let works = |line| Prize::of_command(line, &Catalogue::default()).is_ok();
        assert!(!works("job addxp {playr} farmer 5"));
        assert!(!works("pay {Player} 5"));
        assert!(works("summon pig ~ ~ ~ {Player:1b}"));
    }

    #[test]
    fn only_a_plain_gift_to_the_winner_stops_being_a_command() {
        let read = |line| Prize::of_command(line, &Catalogue::default()).unwrap();
        let item = Item::Vanilla("diamond".into());
        let line = "/minecraft:give {player} minecraft:Diamond 3";
        assert_eq!(read(line), Prize::Items { item, amount: 3 });
        assert_eq!(read("xp add {player} 2 levels"), Prize::XpLevels(2));
        for line in [
            "give Bob diamond",
            "give {player} diamond[rarity=epic]",
            "give {player} diamond 1 name:Shiny",
            "xp add {player} 2",
            "papi parse {player} %player_name%",
        ] {
            assert_eq!(read(line), Prize::Command(line.into()));
        }
    }
}
