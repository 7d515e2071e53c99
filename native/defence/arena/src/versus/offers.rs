//! Challenges, and invitations to queue as a pair: what needs other players' consent.

use rampart_host::{Call, Cx, Outcome, Routes, Sender, Text, text};
use rampart_protocol::Uuid;

use super::queue::{self, Party};
use crate::Defence;
use crate::session::{Stakes, play_sound};

pub(super) const CHALLENGE_PERMISSION: &str = "rampart.td.versus.challenge";
const ACCEPT_PERMISSION: &str = "rampart.td.versus.accept";

#[derive(Default)]
pub(super) struct Offers {
    /// The oldest first. A player makes one at a time.
    open: Vec<Offer>,
    /// Who may not ask whom again, and until when.
    declined: Vec<([Uuid; 2], u64)>,
}

struct Offer {
    /// Whoever makes it comes first. A pair for the queue has no second side.
    sides: [Vec<Uuid>; 2],
    /// Those who have yet to accept.
    awaited: Vec<Uuid>,
    end_tick: u64,
}

pub(super) fn routes(routes: &mut Routes<Defence>) {
    let usage = "td versus challenge <player> [their_partner] [your_partner]";
    routes
        .command(usage, Defence::challenge_as_typed)
        .for_everyone()
        .complete(|_: &Defence, cx, _| {
            let reader = cx.actor().map_or(Sender::Console, Sender::Player);
            let players = cx.players_seen_by(reader);
            players.map(|it| it.1.name.clone()).collect()
        });
    routes
        .command("td versus accept [player]", Defence::accept_offer)
        .for_everyone();
    routes
        .command("td versus decline [player]", Defence::decline_offer)
        .for_everyone();
    routes
        .command("td versus cancel", Defence::cancel_offer)
        .for_everyone();
}

impl Offer {
    fn maker(&self) -> Uuid {
        self.sides[0][0]
    }

    fn players(&self) -> impl Iterator<Item = Uuid> {
        self.sides.iter().flatten().copied()
    }

    fn tell_all(&self, cx: &mut Cx, news: &Text) {
        super::tell_online(cx, self.players(), news);
    }

    /// `key` is what a player has done, and `key` with `_by_you` says it to that player.
    fn tell_deed(&self, cx: &mut Cx, doer: Uuid, key: &'static str) {
        let news = text!(key, player = cx.name(doer));
        for player in self.players() {
            match cx.player(player) {
                Some(_) if player == doer => cx.tell(player, &text!(format!("{key}_by_you"))),
                Some(_) => cx.tell(player, &news),
                None => {}
            }
        }
    }

    fn present(&self, cx: &mut Cx, seconds: u32) {
        let names = |players: &[Uuid]| Vec::from_iter(players.iter().map(|&it| cx.name(it)));
        let [red, blue] = self.sides.each_ref().map(|it| names(it).join(", "));
        let awaited = names(&self.awaited).join(", ");
        let key = match self.sides[1].len() {
            0 => "versus.offer.pair",
            1 => "versus.offer.single",
            _ => "versus.offer.double",
        };
        let terms = text!(key, player = cx.name(self.maker()), red = red, blue = blue);
        let offer = text!("versus.offer.received", terms = terms, seconds = seconds);
        let offer = offer.with("maker", cx.clickable_name(self.maker()));
        for &player in &self.awaited {
            cx.tell(player, &offer);
            play_sound(cx, player, "block.note_block.pling");
        }
        let sent = text!("versus.offer.sent", players = awaited, seconds = seconds);
        cx.tell(self.maker(), &sent);
    }
}

impl Offers {
    fn made_by(&self, player: Uuid) -> Option<usize> {
        self.open.iter().position(|it| it.maker() == player)
    }

    /// The challenge that this one returns, as when both players click Play again.
    fn crossed_by(&self, [own, other]: &[Vec<Uuid>; 2]) -> Option<usize> {
        let is_crossed = |it: &Offer| it.sides[0] == *other && it.sides[1] == *own;
        let mut open = self.open.iter();
        open.position(|it| is_crossed(it) && it.awaited.contains(&own[0]))
    }

    /// The latest that awaits the sender, of the player whom they name if they do.
    fn meant_by(&self, cx: &Cx, call: &Call) -> Result<usize, Text> {
        let player = call.player()?;
        // One who has vanished shows themselves to those whom they ask.
        let named = call.get("player");
        let maker = named.map(|typed| cx.player_named(Sender::Console, typed).ok());
        let is_meant = |it: &Offer| maker.is_none_or(|maker| maker == Some(it.maker()));
        let mut open = self.open.iter();
        let found = open.rposition(|it| it.awaited.contains(&player) && is_meant(it));
        found.ok_or_else(|| text!("versus.offer.none"))
    }
}

impl Defence {
    fn challenge_as_typed(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let (player, rival) = (call.player()?, call.target(cx)?);
        let named = |typed| cx.player_named(call.sender, typed);
        let sides = match (call.get("their_partner"), call.get("your_partner")) {
            (Some(theirs), Some(own)) => [vec![player, named(own)?], vec![rival, named(theirs)?]],
            (Some(_), None) => return Err(text!("versus.offer.uneven")),
            (None, _) => [vec![player], vec![rival]],
        };
        self.offer(cx, sides);
        Ok(())
    }

    /// Asks the others in the name of the first player, or tells that one why not.
    pub(super) fn offer(&mut self, cx: &mut Cx, sides: [Vec<Uuid>; 2]) {
        let permission = match sides[1].is_empty() {
            true => queue::PERMISSION,
            false => CHALLENGE_PERMISSION,
        };
        self.when_free(cx, (sides[0][0], permission), move |defence, cx| {
            if let Some(index) = defence.versus.offers.crossed_by(&sides) {
                return defence.agree(cx, sides[0][0], index);
            }
            let seconds = defence.content.settings.challenge_seconds;
            let offer = Offer {
                awaited: sides.concat().split_off(1),
                end_tick: cx.tick() + u64::from(seconds) * 20,
                sides,
            };
            defence.check_offer(cx, &offer)?;
            defence.withdraw_offer(cx, offer.maker());
            offer.present(cx, seconds);
            defence.versus.offers.open.push(offer);
            Ok(())
        });
    }

    fn check_offer(&self, cx: &Cx, offer: &Offer) -> Outcome {
        self.content.versus_maps(offer.sides[0].len() as u8)?;
        let offers = &self.versus.offers;
        if offers.open.iter().any(|it| it.sides == offer.sides) {
            return Err(text!("versus.offer.already"));
        }
        for &player in &offer.awaited {
            let has_declined = |it: &([Uuid; 2], u64)| it.0 == [offer.maker(), player];
            if offer.players().filter(|&it| it == player).count() > 1 {
                return Err(text!("versus.offer.twice"));
            } else if offers.declined.iter().any(has_declined) {
                return Err(text!("versus.offer.too_soon", player = cx.name(player)));
            }
        }
        Ok(())
    }

    fn accept_offer(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let (player, call) = (call.player()?, call.clone());
        self.versus.offers.meant_by(cx, &call)?;
        self.when_free(cx, (player, ACCEPT_PERMISSION), move |defence, cx| {
            let index = defence.versus.offers.meant_by(cx, &call)?;
            defence.agree(cx, player, index)
        });
        Ok(())
    }

    /// For `/td accept`. `None` if the player whom it names has made the sender no offer.
    pub(crate) fn accept_any_offer(&mut self, cx: &mut Cx, call: &Call) -> Option<Outcome> {
        self.versus.offers.meant_by(cx, call).ok()?;
        Some(self.accept_offer(cx, call))
    }

    fn agree(&mut self, cx: &mut Cx, player: Uuid, index: usize) -> Outcome {
        let offer = &mut self.versus.offers.open[index];
        if offer.sides[1].is_empty() {
            super::require_permission(cx, player, queue::PERMISSION)?;
        }
        offer.awaited.retain(|&it| it != player);
        offer.tell_deed(cx, player, "versus.offer.accepted");
        if offer.awaited.is_empty() {
            let offer = self.versus.offers.open.remove(index);
            if let Err(refusal) = self.honour(cx, &offer) {
                offer.tell_all(cx, &refusal);
            }
        }
        Ok(())
    }

    fn honour(&mut self, cx: &mut Cx, offer: &Offer) -> Outcome {
        for player in offer.players() {
            self.leave_decided_game(cx, player);
            let is_busy = self.sessions.of(player).is_some() || cx.player(player).is_none();
            if is_busy || self.require_no_match_to_rejoin(player).is_err() {
                return Err(text!("versus.called_off", player = cx.name(player)));
            }
        }
        let (sides, size) = (offer.sides.clone(), offer.sides[0].len() as u8);
        if sides[1].is_empty() {
            let [players, _] = sides;
            return self.queue_party(cx, Party { players, size });
        }
        let setup = self.content.random_versus_map(cx, size)?;
        self.line_up_privately(cx, setup, sides, Stakes::Friendly);
        Ok(())
    }

    fn decline_offer(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let (player, offers) = (call.player()?, &mut self.versus.offers);
        let offer = offers.open.remove(offers.meant_by(cx, call)?);
        let end_tick = cx.tick() + u64::from(self.content.settings.challenge_seconds) * 20;
        offers.declined.push(([offer.maker(), player], end_tick));
        offer.tell_deed(cx, player, "versus.offer.declined");
        Ok(())
    }

    fn cancel_offer(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        match self.withdraw_offer(cx, call.player()?) {
            true => Ok(()),
            false => Err(text!("versus.offer.none_made")),
        }
    }

    fn withdraw_offer(&mut self, cx: &mut Cx, maker: Uuid) -> bool {
        let offers = &mut self.versus.offers;
        let Some(index) = offers.made_by(maker) else {
            return false;
        };
        let offer = offers.open.remove(index);
        offer.tell_deed(cx, maker, "versus.offer.withdrawn");
        true
    }

    /// Ends those whose time is up, or of which a player has logged out.
    pub(super) fn review_offers(&mut self, cx: &mut Cx) {
        let offers = &mut self.versus.offers;
        offers.declined.retain(|it| cx.tick() < it.1);
        offers.open.retain(|offer| {
            let news = match offer.players().all(|it| cx.player(it).is_some()) {
                true if cx.tick() < offer.end_tick => return true,
                true => text!("versus.offer.expired", player = cx.name(offer.maker())),
                false => text!("versus.offer.gone"),
            };
            offer.tell_all(cx, &news);
            false
        });
    }
}
