//! What became of a match, for a player who was offline. It is kept until the server stops.

use std::collections::VecDeque;

use rampart_host::{Cx, Routes, Text, text};
use rampart_protocol::{PlayerJoined, Uuid};

use crate::Defence;

/// For all players together. The oldest go first.
const LINES_MAX: usize = 4000;

#[derive(Default)]
pub(super) struct MissedNews(VecDeque<MissedLine>);

#[derive(Clone)]
struct MissedLine {
    player: Uuid,
    text: Text,
}

pub(super) fn routes(routes: &mut Routes<Defence>) {
    routes.on_notice(|defence, _, line: &MissedLine| {
        let lines = &mut defence.versus.missed.0;
        lines.push_back(line.clone());
        lines.drain(..lines.len().saturating_sub(LINES_MAX));
    });
    routes.on(Defence::tell_missed_news).everywhere();
}

/// Now, or at their next login.
pub(crate) fn tell_or_keep(cx: &mut Cx, player: Uuid, text: Text) {
    match cx.player(player) {
        Some(_) => cx.tell(player, &text),
        None => cx.announce(MissedLine { player, text }),
    }
}

impl Defence {
    fn tell_missed_news(&mut self, cx: &mut Cx, &PlayerJoined { player, .. }: &PlayerJoined) {
        let lines = &mut self.versus.missed.0;
        if lines.iter().any(|it| it.player == player) {
            cx.tell(player, &text!("versus.missed"));
        }
        for line in lines.iter().filter(|it| it.player == player) {
            cx.tell(player, &line.text);
        }
        lines.retain(|it| it.player != player);
    }
}
