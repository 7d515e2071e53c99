//! Sending enemies to the other side, from a menu or by `/td send`.

use rampart_content::is_vanilla;
use rampart_host::{Button, Call, Click, Cx, Menu, Outcome, Routes, Text, icon, text};
use rampart_protocol::{Gesture, ShowActionBar, Uuid};
use rampart_versus::{Match, Move, SendKind};

use crate::Defence;
use crate::hud::{enemy_name, group_lines};
use crate::session::{Session, play_sound};

const HELP_COLUMN: u32 = 4;

pub(super) fn routes(routes: &mut Routes<Defence>) {
    routes
        .command("td send [enemy]", Defence::send_as_typed)
        .for_everyone()
        .even_when_off()
        .complete(|defence: &Defence, cx, _| {
            let session = cx.actor().and_then(|it| defence.sessions.of(it));
            let contest = session.into_iter().flat_map(|it| &it.contest);
            let ids = contest.flat_map(|it| it.setup.figures.sends.keys());
            ids.cloned().collect()
        });
}

impl Defence {
    fn send_as_typed(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let player = call.player()?;
        let session = self.game_of_builder(player)?;
        let (contest, _) = session.versus().ok_or_else(|| text!("versus.no_match"))?;
        let Some(typed) = call.get("enemy") else {
            session.open_send_menu(cx, player);
            return Ok(());
        };
        let figures = &contest.setup.figures;
        let refusal = |_| super::not_on_offer(typed, figures.sends.keys().map(String::as_str));
        let kind = figures.send_named(typed).map_err(refusal)?;
        session.send(cx, player, kind, 1)
    }
}

impl Session {
    pub(crate) fn open_send_menu(&mut self, cx: &mut Cx, player: Uuid) {
        let Some((contest, played)) = self.versus() else {
            return;
        };
        let figures = &contest.setup.figures;
        // One that never unlocks has been taken out.
        let is_offered = |&kind: &SendKind| figures.send(kind).first_tick() < figures.ticks_max();
        let kinds = figures.send_kinds().filter(is_offered);
        let buttons = kinds.map(|kind| self.send_button(cx, player, played, kind));
        let title = cx.render(player, &text!("versus.send.title"));
        let mut menu = Menu::list(title, buttons.collect());
        let help = text!("versus.send.help", seconds = figures.income_seconds);
        let help = icon("book", &cx.render(player, &help));
        menu.footer(HELP_COLUMN, Button::inert(help));
        cx.open_menu(player, menu);
        let contest = self.contest.as_mut();
        if let Some(contender) = contest.and_then(|it| it.contender_mut(player)) {
            contender.send_menu = cx.menu_open_for(player);
        }
    }

    /// Shows it afresh to a player who has it open.
    pub(crate) fn renew_send_menu(&mut self, cx: &mut Cx, player: Uuid) {
        let contender = self.contest.as_ref().and_then(|it| it.contender(player));
        let shown = contender.and_then(|it| it.send_menu);
        if shown.is_some() && shown == cx.menu_open_for(player) {
            self.open_send_menu(cx, player);
        }
    }

    fn send_button(&self, cx: &Cx, player: Uuid, played: &Match, kind: SendKind) -> Button {
        let (figures, group) = (&played.setup().figures, played.setup().enemies_of(kind));
        let (send, egg) = (
            figures.send(kind),
            format!("{}_spawn_egg", group.entry.entity_type),
        );
        let time = crate::minutes_and_seconds(send.from_seconds);
        let (material, state) = match played.tick() >= send.first_tick() {
            false => ("gray_dye", text!("versus.send.locked", time = time)),
            true if is_vanilla("item", &egg) => (&*egg, text!("versus.send.open")),
            true => ("egg", text!("versus.send.open")),
        };
        let terms = text!(
            "versus.send.terms",
            price = send.price,
            income = send.income
        );
        let lines = group_lines(cx, player, &self.level, group).into_iter();
        let lines = lines.chain([terms.with("seconds", figures.income_seconds), state]);
        let lines = Vec::from_iter(lines.map(|line: Text| cx.render(player, &line)));
        let (id, count_max) = (self.id, figures.waiting_max);
        let send = move |defence: &mut Defence, cx: &mut Cx, click: Click| {
            let count = match click.gesture {
                Gesture::ShiftLeft | Gesture::ShiftRight => count_max,
                _ => 1,
            };
            let session = defence.game_of_builder(player).ok();
            match session.filter(|it| it.id == id) {
                None => cx.close_menu(player),
                Some(session) => {
                    if let Err(refusal) = session.send(cx, player, kind, count) {
                        cx.tell(player, &refusal);
                    }
                }
            }
        };
        Button::new(icon(material, &lines.join("\n")), send)
    }

    /// As many as can be, up to `count_max`. It is refused only if not even one can.
    fn send(&mut self, cx: &mut Cx, player: Uuid, kind: SendKind, count_max: u32) -> Outcome {
        let seat = self.seat_of(player);
        let seat = seat.ok_or_else(|| text!("versus.no_match"))?;
        if let Some(member) = self.member_mut(player) {
            member.active_tick = cx.tick();
        }
        self.make_move(seat, Move::Send(kind))?;
        let more = (1..count_max).take_while(|_| self.make_move(seat, Move::Send(kind)).is_ok());
        let count = 1 + more.count();
        if let Some((contest, played)) = self.versus() {
            let entry = &contest.setup.enemies_of(kind).entry;
            let news = text!("versus.send.done", count = count)
                .with("name", enemy_name(cx, player, &self.level, entry))
                .with("income", played.income(seat.side))
                .with("gold", played.board(seat.side).gold());
            let text = cx.render(player, &news);
            cx.push(&ShowActionBar { player, text });
            play_sound(cx, player, "entity.experience_orb.pickup");
        }
        self.refresh_huds(cx);
        Ok(())
    }
}
