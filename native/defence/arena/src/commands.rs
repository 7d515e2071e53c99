//! `/td`.

use std::sync::Arc;

use rampart_campaign::Level;
use rampart_content::{suggest, variant_named};
use rampart_defence::limits::WAVE_MAX;
use rampart_defence::{Action, Game, Targeting};
use rampart_host::{Call, Cx, Outcome, Routes, Text, text};

use crate::session::{Departure, Role};
use crate::{Defence, weekly};

pub(crate) fn routes(routes: &mut Routes<Defence>) {
    routes
        .command("td start", Defence::next_wave)
        .for_everyone()
        .even_when_off();
    routes
        .command("td quit", Defence::quit_game)
        .for_everyone()
        .even_when_off();
    routes.command("td list", Defence::list).for_everyone();
    routes
        .command("td pause", Defence::pause)
        .for_everyone()
        .even_when_off();
    let speed = routes
        .command("td speed <speed>", Defence::speed)
        .for_everyone();
    speed.complete(|defence: &Defence, _, _| {
        (1..=defence.content.settings.speed_max)
            .map(|speed| speed.to_string())
            .collect()
    });
    let target = routes
        .command("td target <mode>", Defence::target)
        .for_everyone();
    target.complete(|_: &Defence, _, _| Targeting::ALL.map(|mode| mode.id().to_owned()).into());
    routes.command("td cheat [player]", Defence::cheat);
    routes.command("td setwave <wave> [player]", Defence::set_wave);
}

impl Defence {
    /// `meadow:hard` would crowd the list until `meadow` is typed.
    pub(crate) fn level_ids(&self, _: &str, begun: &str) -> Vec<String> {
        let levels = self.content.catalogue.levels_at_all_difficulties();
        let ids = levels.map(|level| &*level.id).chain(weekly::NAMES);
        let is_due = |id: &&str| id.find(':').is_none_or(|colon| colon <= begun.len());
        ids.filter(is_due).map(str::to_owned).collect()
    }

    /// The level that a command names.
    pub(crate) fn level(&self, typed: &str) -> Result<&Arc<Level>, Text> {
        let catalogue = &self.content.catalogue;
        let found = catalogue.level(typed).map(Ok);
        found
            .or_else(|| self.challenge_named(typed))
            .unwrap_or_else(|| {
                let levels = catalogue.levels_at_all_difficulties();
                match suggest(typed, levels.map(|level| level.id.as_str())) {
                    Some(id) => Err(text!("td.misspelt_level", typed = typed, level = id)),
                    None => Err(text!("td.unknown_level", typed = typed)),
                }
            })
    }

    fn next_wave(&mut self, _: &mut Cx, call: &Call) -> Outcome {
        let player = call.player()?;
        self.game_of_builder(player)?
            .act_for(player, Action::NextWave)
            .map(drop)
    }

    fn quit_game(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let player = call.player()?;
        let is_outside = self.sessions.of(player).is_none();
        let was_loading = is_outside && self.loads.withdraw(player);
        if self.queue.place_of(player).is_some() || self.versus.is_waiting(player) {
            return self.give_up_place(cx, call);
        } else if was_loading {
            cx.tell(player, &text!("td.join.withdrawn"));
            return Ok(());
        } else if is_outside && self.give_up_match(cx, player) {
            return Ok(());
        }
        let session = self.sessions.of_mut(player);
        let session = session.ok_or_else(|| text!("td.not_playing"))?;
        // Its end may have come in the background.
        drop(cx.guard(|cx| session.settle(cx)));
        cx.tell(player, &text!("td.left"));
        let session = self.playing(player);
        let is_kept = session.is_some_and(|it| it.outlasts_quit_of(player));
        if let Some(session) = session.filter(|_| is_kept) {
            session.report_game(cx, player);
        }
        // One who has yet to see a resumed game has not given it up.
        let departure = match is_kept || session.is_none() {
            true => Departure::Interrupted,
            false => Departure::ForGood,
        };
        self.depart(cx, player, departure);
        if is_kept {
            cx.tell(player, &text!("td.resume.discard"));
        }
        Ok(())
    }

    fn list(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let locale = cx.locale(call.sender);
        let line = |key, level: &Level| text!(key, level = &level.id, title = level.name(locale));
        let mut lines = vec![text!("td.list.levels")];
        lines.extend(
            self.content
                .catalogue
                .levels()
                .map(|it| line("td.list.level", it)),
        );
        let mut games = Vec::new();
        for session in self.sessions.iter() {
            let builders = session.with_role(Role::Builder).map(|it| it.player);
            let seen: Vec<_> = builders.filter(|&it| cx.sees(call.sender, it)).collect();
            let Some(&host) = seen.first() else {
                continue;
            };
            let names: Vec<_> = seen.iter().map(|&it| cx.name(it)).collect();
            let key = match self.challenges.is_secret(&session.level.id) {
                true => "td.list.secret_game",
                false if session.contest.is_some() => "versus.listed",
                false => "td.list.game",
            };
            let game = text!(
                key,
                level = &session.level.id,
                title = session.title(locale)
            );
            let game = game.with("wave", session.board.game.wave().number);
            let game = game.with("players", names.join(", "));
            games.push(game.with("player", cx.clickable_name(host)));
        }
        lines.push(text!("td.list.games", count = games.len()));
        lines.extend(games);
        lines.iter().for_each(|line| cx.tell(call.sender, line));
        Ok(())
    }

    fn pause(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        self.game_led_by(call.player()?)?.toggle_pause(cx)
    }

    fn speed(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let session = self.game_led_by(call.player()?)?;
        let speed = call.number("speed", 1..=session.content.settings.speed_max)?;
        session.set_speed(cx, speed)
    }

    fn target(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let player = call.player()?;
        self.game_of_builder(player)?;
        let modes = Targeting::ALL.map(Targeting::id).join(", ");
        let mode = variant_named("mode", call.word("mode")).ok();
        let mode = mode.ok_or_else(|| text!("td.unknown_mode", modes = modes))?;
        self.with_aim(cx, player, move |session, cx, at| {
            let at = at.ok_or_else(|| session.aiming_hint())?;
            session.set_targeting(cx, player, at, mode)
        });
        Ok(())
    }

    fn cheat(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        self.assist(cx, call, |game| {
            let on = !game.is_cheating();
            (
                Action::Cheat { on },
                text!(if on { "td.cheat.on" } else { "td.cheat.off" }),
            )
        })
    }

    fn set_wave(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let wave = call.number("wave", 1..=WAVE_MAX)?;
        self.assist(cx, call, |_| {
            (Action::SetWave { wave }, text!("td.wave.set", wave = wave))
        })
    }

    /// Acts on the game of the player that an admin names, and tells all concerned.
    fn assist(
        &mut self,
        cx: &mut Cx,
        call: &Call,
        choose: impl FnOnce(&Game) -> (Action, Text),
    ) -> Outcome {
        let player = call.target(cx)?;
        let session = self.sessions.of_mut(player);
        let session = session.ok_or_else(|| text!("td.join.no_game", player = cx.name(player)))?;
        if session.kind.is_watched() {
            return Err(text!("td.watch.unchangeable"));
        }
        let (action, notice) = choose(&session.board.game);
        session.act(action)?;
        session.redraw_huds(cx);
        session.tell_all(cx, &notice);
        if !session.present().any(|player| call.sender == player.into()) {
            cx.tell(call.sender, &notice);
        }
        Ok(())
    }
}
