//! Taking a score or a player off the boards, and putting them back.

use rampart_host::{Call, Cx, Outcome, Routes, Sender, Text, text};
use rampart_store::{Answer, Query, Strike, Struck, Write};

use super::log_deed;
use crate::{Defence, scores};

pub(super) fn routes(routes: &mut Routes<Defence>) {
    let score = routes.command("td strike score <level> <place>", Defence::strike_score);
    score.complete_begun(Defence::levels_and_places);
    routes.command("td strike player <player>", Defence::strike_player);
    routes.command("td strike list", Defence::list_strikes);
    routes.command("td unstrike score <id>", Defence::unstrike_score);
    routes.command("td unstrike player <player>", Defence::unstrike_player);
}

impl Defence {
    fn strike_score(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let sender = call.sender;
        self.with_score_named(cx, call, move |defence, cx, _, score| {
            let label = format!("{} ({})", scores::names(score), score.level);
            defence.strike(cx, sender, Struck::Score(score.id.clone()), label);
        })
    }

    fn strike_player(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let sender = call.sender;
        cx.with_profile(
            self,
            (sender, call.word("player")),
            move |defence, cx, player, profile| {
                defence.strike(cx, sender, Struck::Player(player), profile.name);
            },
        );
        Ok(())
    }

    fn strike(&self, cx: &mut Cx, sender: Sender, struck: Struck, label: String) {
        log_deed(cx, sender, &format!("struck {label} from the boards"));
        let strike = Strike {
            struck: struck.clone(),
            label: label.clone(),
        };
        self.change_boards(
            cx,
            Write::Strike {
                struck,
                label: Some(label),
            },
        );
        cx.tell(sender, &describe("strike.done", &strike));
    }

    fn unstrike_score(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        unstrike(
            cx,
            call.sender,
            Struck::Score(call.word("id").to_lowercase()),
        );
        Ok(())
    }

    fn unstrike_player(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let (sender, typed) = (call.sender, call.word("player"));
        match typed.parse() {
            Ok(player) => unstrike(cx, sender, Struck::Player(player)),
            Err(_) => cx.with_profile(self, (sender, typed), move |_, cx, player, _| {
                unstrike(cx, sender, Struck::Player(player));
            }),
        }
        Ok(())
    }

    fn list_strikes(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let sender = call.sender;
        with_strikes(cx, sender, move |_, cx, strikes| {
            cx.tell(sender, &text!("strike.list", count = strikes.len()));
            strikes
                .iter()
                .for_each(|it| cx.tell(sender, &describe("strike.entry", it)));
        });
        Ok(())
    }

    fn change_boards(&self, cx: &mut Cx, write: Write) {
        cx.store.write(write);
        self.publish_scores(cx);
        self.publish_challenge(cx);
    }
}

fn unstrike(cx: &mut Cx, sender: Sender, struck: Struck) {
    with_strikes(cx, sender, move |defence, cx, strikes| {
        let Some(Strike { struck, label }) = strikes.into_iter().find(|it| it.struck == struck)
        else {
            return cx.tell(sender, &text!("strike.not_struck"));
        };
        defence.change_boards(
            cx,
            Write::Strike {
                struck,
                label: None,
            },
        );
        log_deed(cx, sender, &format!("put {label} back on the boards"));
        cx.tell(sender, &text!("strike.lifted", label = label));
    });
}

fn with_strikes(
    cx: &mut Cx,
    sender: Sender,
    then: impl FnOnce(&mut Defence, &mut Cx, Vec<Strike>) + Send + 'static,
) {
    cx.query(Query::Strikes, move |defence, cx, answer| match answer {
        Answer::Strikes(strikes) => then(defence, cx, strikes),
        _ => cx.tell(sender, &text!("command.store_failed")),
    });
}

fn describe(key: &str, strike: &Strike) -> Text {
    let (kind, id) = match &strike.struck {
        Struck::Score(id) => ("score", id.clone()),
        Struck::Player(player) => ("player", player.to_string()),
    };
    text!(format!("{key}.{kind}"), id = id, label = &strike.label)
}
