//! Finds the chat command that was typed, and runs or completes it.

use rampart_protocol::{
    CommandTyped, CompletionAsked, Frame, ReadHiddenPlayers, RunAsConsole, Suggest, Uuid, Wire,
};

use super::{Host, run};
use crate::{CommandRefused, CommandRoute, Cx, Sender, Text, text};

const SUGGESTIONS_MAX: usize = 1000;

fn sender(cx: &Cx) -> Sender {
    cx.actor().map_or(Sender::Console, Sender::Player)
}

fn line<'a>(command: &'a str, words: &'a [String]) -> Vec<&'a str> {
    let words = words.iter().map(String::as_str);
    [command].into_iter().chain(words).collect()
}

fn refusal(cx: &Cx, command: &CommandRoute) -> Option<Text> {
    if !cx.permitted(sender(cx), &command.permission) {
        return Some(text!("command.forbidden", permission = &command.permission));
    }
    let is_on = command.when_off || cx.core.enabled(command.switch);
    (!is_on).then(|| text!("command.switched_off"))
}

pub(super) fn read_hidden(cx: &mut Cx, player: Uuid) {
    let read = |group: &mut Frame| group.push(&ReadHiddenPlayers { player });
    cx.send_group(read, move |_, cx, reply| {
        if let Some(online) = cx.players.get_mut(&player) {
            online.hidden = Wire::from_bytes(&reply.value.0).unwrap_or_default();
        }
    });
}

fn refuse(cx: &mut Cx, refusal: Text) {
    cx.tell(sender(cx), &refusal);
    note_refusal(cx, refusal, false);
}

fn note_refusal(cx: &mut Cx, cause: Text, has_panicked: bool) {
    if cx.caused_by::<RunAsConsole>() {
        cx.announce(CommandRefused {
            cause,
            has_panicked,
        });
    }
}

/// Whoever mistypes `/td versus` has most likely meant one of them.
fn list_subcommands(cx: &mut Cx, commands: &[CommandRoute], path: &[&str]) {
    for command in commands {
        if command.path.len() > path.len() && command.agrees(path) && refusal(cx, command).is_none()
        {
            cx.tell(sender(cx), &help_line(command));
        }
    }
}

fn help_line(command: &CommandRoute) -> Text {
    text!(
        "command.help",
        usage = command.usage(),
        help = command.help()
    )
}

impl Host {
    pub(super) fn run_command(&mut self, typed: &CommandTyped) {
        let (cx, mut words) = (&mut self.cx, line(&typed.command, &typed.words));
        words.retain(|word| !word.is_empty());
        let sender = sender(cx);
        let Some(command) = CommandRoute::find(&self.table.commands, &words) else {
            return self.help(&words);
        };
        let call = match (command.call(cx, sender, &words), refusal(cx, command)) {
            (None, _) if command.path.len() == 1 => return self.help(&words),
            (_, Some(refusal)) => return refuse(cx, refusal),
            (None, None) => {
                refuse(cx, text!("command.usage", usage = command.usage()));
                return list_subcommands(cx, &self.table.commands, &words[..command.path.len()]);
            }
            (Some(call), None) => call,
        };
        let finished = run(&mut self.modules, cx, command.module, |module, cx| {
            if let Err(refusal) = (command.handler)(module, cx, &call) {
                refuse(cx, refusal);
            }
        });
        if !finished {
            cx.tell(sender, &text!("command.failed"));
            note_refusal(cx, text!("command.failed"), true);
        }
    }

    /// Lists what the sender may type, keeping as many of `words` as lead anywhere.
    fn help(&mut self, words: &[&str]) {
        let (cx, commands) = (&mut self.cx, &self.table.commands);
        let under = |count: usize| {
            let is_under =
                move |it: &&CommandRoute| it.path.len() >= count && it.agrees(&words[..count]);
            commands.iter().filter(is_under)
        };
        let count = (1..=words.len())
            .rfind(|&count| under(count).next().is_some())
            .unwrap_or(1);
        let open = under(count).filter(|it| refusal(cx, it).is_none());
        let mut lines: Vec<_> = open.map(help_line).collect();
        if lines.is_empty() {
            lines.extend(under(count).next().and_then(|it| refusal(cx, it)));
        }
        lines.iter().for_each(|line| cx.tell(sender(cx), line));
        note_refusal(cx, text!("command.unknown"), false);
    }

    pub(super) fn complete(&mut self, asked: &CompletionAsked) {
        let (cx, words) = (&mut self.cx, line(&asked.command, &asked.words));
        let (begun, before) = words.split_last().expect("the command's name is a word");
        let mut found = Vec::new();
        for command in self.table.commands.iter().filter(|it| it.agrees(before)) {
            if refusal(cx, command).is_none() {
                run(&mut self.modules, cx, command.module, |module, cx| {
                    found.extend(command.words_after(module, cx, sender(cx), (before, begun)));
                });
            }
        }
        found.retain(|word| word.to_lowercase().starts_with(&begun.to_lowercase()));
        found.sort();
        found.dedup();
        found.truncate(SUGGESTIONS_MAX);
        cx.push(&Suggest { words: found });
    }
}
