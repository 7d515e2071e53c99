//! Chat commands: their grammar, permissions, help and completion.

use std::any::Any;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use rampart_protocol::Uuid;

use crate::later::own;
use crate::names::{are_alike, quoted, unquoted};
use crate::{Cx, Text, text};

/// The parameter that takes a name, which may be several words.
const PLAYER: &str = "player";

/// A command's refusal is told to its sender.
pub type Outcome = Result<(), Text>;

type Handler = Box<dyn Fn(&mut dyn Any, &mut Cx, &Call) -> Outcome + Send>;
type Completer = Box<dyn Fn(&mut dyn Any, &Cx, &str, &str) -> Vec<String> + Send>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sender {
    Console,
    Player(Uuid),
}

/// The notice that one of our commands has refused a line that a `RunAsConsole` gave it.
#[derive(Debug, Clone)]
pub struct CommandRefused {
    pub cause: Text,
    /// Then it may have done a part of its work.
    pub has_panicked: bool,
}

/// One use of a command.
#[derive(Debug, Clone)]
pub struct Call {
    pub sender: Sender,
    /// Whose eyes a name is looked up with. An admin's command reaches the vanished too.
    viewer: Sender,
    arguments: Vec<(&'static str, String)>,
}

pub struct CommandRoute {
    pub(crate) module: usize,
    /// Its key under `modules` in config.yml.
    pub(crate) switch: &'static str,
    pub(crate) permission: String,
    pub(crate) for_everyone: bool,
    pub(crate) when_off: bool,
    pub(crate) handler: Handler,
    /// The fixed words, the command's name first.
    pub(crate) path: Vec<&'static str>,
    /// With their brackets.
    parameters: Vec<&'static str>,
    completer: Option<Completer>,
}

impl From<Uuid> for Sender {
    fn from(player: Uuid) -> Self {
        Self::Player(player)
    }
}

impl Call {
    /// The sender, who must be a player.
    pub fn player(&self) -> Result<Uuid, Text> {
        match self.sender {
            Sender::Player(player) => Ok(player),
            Sender::Console => Err(text!("command.players_only")),
        }
    }

    /// An optional argument.
    pub fn get(&self, name: &str) -> Option<&str> {
        let argument = self.arguments.iter().find(|(known, _)| *known == name);
        argument.map(|(_, value)| value.as_str())
    }

    /// A required argument.
    pub fn word(&self, name: &str) -> &str {
        self.get(name).unwrap_or_default()
    }

    pub fn number<T: FromStr + PartialOrd + Display>(
        &self,
        name: &str,
        range: RangeInclusive<T>,
    ) -> Result<T, Text> {
        let typed = self.word(name);
        let (min, max) = (range.start().to_string(), range.end().to_string());
        let number = typed.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| text!("command.bad_number", typed = typed, min = min, max = max))
    }

    /// The online player that the argument `player` names, or else the sender.
    pub fn target(&self, cx: &Cx) -> Result<Uuid, Text> {
        let Some(name) = self.get(PLAYER) else {
            return self.player();
        };
        cx.player_named(self.viewer, name)
    }
}

impl CommandRoute {
    pub(crate) fn new<M: Any>(
        module: usize,
        switch: &'static str,
        usage: &'static str,
        handler: fn(&mut M, &mut Cx, &Call) -> Outcome,
    ) -> Self {
        let (parameters, path): (Vec<_>, Vec<_>) = usage
            .split(' ')
            .partition(|word| word.starts_with(['<', '[']));
        let bare = if path.len() == 1 { ".use" } else { "" };
        Self {
            module,
            switch,
            permission: format!("rampart.{}{bare}", path.join(".")),
            for_everyone: false,
            when_off: false,
            handler: Box::new(move |module, cx, call| handler(own(module), cx, call)),
            path,
            parameters,
            completer: None,
        }
    }

    /// Every player has its permission, unless an admin takes it away.
    pub fn for_everyone(&mut self) -> &mut Self {
        self.for_everyone = true;
        self
    }

    /// It works while its module is switched off.
    pub fn even_when_off(&mut self) -> &mut Self {
        self.when_off = true;
        self
    }

    /// `words` gives what the parameter of that name may be. `player` completes by itself.
    pub fn complete<M: Any>(&mut self, words: fn(&M, &Cx, &str) -> Vec<String>) -> &mut Self {
        self.completer = Some(Box::new(move |module, cx, name, _| {
            words(own(module), cx, name)
        }));
        self
    }

    /// As [`Self::complete`], where `words` takes the name and then what has been typed of it.
    pub fn complete_begun<M: Any>(
        &mut self,
        words: fn(&M, &str, &str) -> Vec<String>,
    ) -> &mut Self {
        self.completer = Some(Box::new(move |module, _, name, begun| {
            words(own(module), name, begun)
        }));
        self
    }

    pub(crate) fn usage(&self) -> String {
        format!(
            "/{}",
            [&self.path[..], &self.parameters[..]].concat().join(" ")
        )
    }

    pub(crate) fn help(&self) -> Text {
        text!(self.permission.replacen("rampart", "help", 1))
    }

    /// The command with the most fixed words that `words` start with.
    pub(crate) fn find<'a>(commands: &'a [Self], words: &[&str]) -> Option<&'a Self> {
        let leads = |it: &&Self| words.len() >= it.path.len() && it.agrees(words);
        commands.iter().filter(leads).max_by_key(|it| it.path.len())
    }

    /// Whether `words` and its fixed words agree as far as both go.
    pub(crate) fn agrees(&self, words: &[&str]) -> bool {
        self.path
            .iter()
            .zip(words)
            .all(|(fixed, word)| fixed.eq_ignore_ascii_case(word))
    }

    /// `None` if there are too few or too many words.
    pub(crate) fn call(&self, cx: &Cx, sender: Sender, words: &[&str]) -> Option<Call> {
        let viewer = if self.for_everyone {
            sender
        } else {
            Sender::Console
        };
        let is_online = |name: &str| cx.player_named(viewer, name).is_ok();
        Some(Call {
            sender,
            viewer,
            arguments: self.arguments(words, is_online)?,
        })
    }

    pub(crate) fn arguments(
        &self,
        words: &[&str],
        is_online: impl Fn(&str) -> bool,
    ) -> Option<Vec<(&'static str, String)>> {
        let (mut rest, mut arguments) = (&words[self.path.len()..], Vec::new());
        for (index, parameter) in self.parameters.iter().enumerate() {
            if rest.is_empty() {
                return parameter.starts_with('[').then_some(arguments);
            }
            let name = parameter_name(parameter);
            let (value, count) = match name {
                PLAYER => leading_name(rest, &self.parameters[index + 1..], &is_online),
                _ if parameter.contains("...") => (rest.join(" "), rest.len()),
                _ => (rest[0].to_owned(), 1),
            };
            arguments.push((name, value));
            rest = &rest[count..];
        }
        rest.is_empty().then_some(arguments)
    }

    /// What may replace the word that is `begun` after those `before`, the command's name first.
    pub(crate) fn words_after(
        &self,
        module: &mut dyn Any,
        cx: &Cx,
        sender: Sender,
        (before, begun): (&[&str], &str),
    ) -> Vec<String> {
        if let Some(&fixed) = self.path.get(before.len()) {
            return vec![fixed.to_owned()];
        }
        let (mut rest, mut found) = (&before[self.path.len()..], Vec::new());
        for name in self.parameters.iter().map(|it| parameter_name(it)) {
            let mut count = 1;
            if name == PLAYER {
                let in_quotes = rest.first().unwrap_or(&begun).starts_with('"');
                for (_, player) in cx.players_seen_by(sender) {
                    let spelt = if in_quotes {
                        quoted(&player.name)
                    } else {
                        player.name.clone()
                    };
                    found.extend(remainder(&spelt, rest));
                }
                let is_online = |name: &str| cx.player_named(sender, name).is_ok();
                let online = || longest_name(rest, 1..=rest.len(), is_online);
                count = unquoted(rest).map(|it| it.1).or_else(online).unwrap_or(1);
            } else if let (Some(completer), []) = (&self.completer, rest) {
                found.extend(completer(module, cx, name, begun));
            }
            let Some(after) = rest.get(count..) else {
                break;
            };
            rest = after;
        }
        found
    }
}

/// The name that `words` start with, and how many it takes. Without quotes, it takes what the
/// parameters `after` it leave; where some of those are optional, who is online decides.
fn leading_name(
    words: &[&str],
    after: &[&str],
    is_online: impl Fn(&str) -> bool,
) -> (String, usize) {
    unquoted(words).unwrap_or_else(|| {
        let required = after.iter().filter(|it| it.starts_with('<')).count();
        let [least, most] = [after.len(), required].map(|it| words.len().saturating_sub(it).max(1));
        let count = longest_name(words, least..=most, is_online).unwrap_or(least);
        (words[..count].join(" "), count)
    })
}

fn longest_name(
    words: &[&str],
    mut counts: RangeInclusive<usize>,
    is_online: impl Fn(&str) -> bool,
) -> Option<usize> {
    counts.rfind(|&count| is_online(&words[..count].join(" ")))
}

/// The rest of `name`, if the words that are `typed` begin it.
fn remainder(name: &str, typed: &[&str]) -> Option<String> {
    let words: Vec<_> = name.split_whitespace().collect();
    let (start, rest) = words.split_at_checked(typed.len())?;
    (!rest.is_empty() && are_alike(&start.join(" "), &typed.join(" "))).then(|| rest.join(" "))
}

fn parameter_name(parameter: &'static str) -> &'static str {
    parameter.trim_matches(['<', '>', '[', ']', '.'])
}
