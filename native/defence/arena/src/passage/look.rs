//! What the world shows of a player, read anew before each step.

use rampart_host::{Cx, Text, text};
use rampart_protocol::{
    Contents, Place, PlayerState, ReadContents, ReadPlayer, ReadSpawn, ReadStoredInventory, Slot,
    Stack, Uuid,
};

use super::machine::{Facts, Kept, NOT_BACK, Seat, State, WATCH_TICKS, Whereabouts};
use super::read;
use super::records::{ArenaInventory, HurriedHome, ReturnPoint, Snapshot};
use crate::Defence;
use crate::session::{Role, Stage};
use crate::tools::Tool;

/// More than a jump or a step down.
const FALL_BLOCKS_MAX: f32 = 1.5;
/// A task with a delay of n ticks may run after our own tick, and the move may lie between two.
const MARGIN_TICKS: u64 = 2;
/// The 2 by 2 crafting grid and its result.
const GRID_SLOTS: usize = 5;

/// The answers of a look, as they come in.
#[derive(Default)]
pub(super) struct Seen {
    body: Option<PlayerState>,
    contents: Contents,
    snapshot: Option<Result<Snapshot, String>>,
    stowed: Option<ArenaInventory>,
    is_stow_empty: bool,
    hurried: Option<HurriedHome>,
}

pub(super) struct Sight {
    pub(super) player: Uuid,
    pub(super) body: PlayerState,
    pub(super) contents: Contents,
    pub(super) snapshot: Option<Result<Snapshot, String>>,
    pub(super) point: Option<ReturnPoint>,
    pub(super) stowed: Option<ArenaInventory>,
    pub(super) is_stow_empty: bool,
    pub(super) hurried: Option<HurriedHome>,
    pub(super) is_home_loaded: bool,
}

/// Reading fires no event, so the answers all come before anything else can happen.
pub(super) fn look(cx: &mut Cx, player: Uuid) {
    cx.ask(&ReadPlayer { player }, |defence: &mut Defence, _, body| {
        defence.passages.seen.body = body.ok();
    });
    cx.ask(&ReadContents { player }, |defence: &mut Defence, _, it| {
        defence.passages.seen.contents = it.unwrap_or_default();
    });
    read::<Snapshot>(cx, player, |defence, _, snapshot| {
        defence.passages.seen.snapshot = snapshot.transpose();
    });
    read::<ArenaInventory>(cx, player, move |defence, cx, stowed| {
        let stowed = stowed.ok().flatten();
        // Unpacking it costs too much for every look.
        if let (Some(ArenaInventory(bytes)), State::LoggingIn) =
            (&stowed, defence.passages.state(player))
        {
            let bytes = bytes.clone();
            cx.ask(
                &ReadStoredInventory { bytes },
                |defence: &mut Defence, _, slots| {
                    let is_empty = slots.is_ok_and(|it| it.iter().all(Option::is_none));
                    defence.passages.seen.is_stow_empty = is_empty;
                },
            );
        }
        defence.passages.seen.stowed = stowed;
    });
    read::<HurriedHome>(cx, player, |defence, _, hurried| {
        defence.passages.seen.hurried = hurried.ok().flatten();
    });
    read::<ReturnPoint>(cx, player, move |_, cx, point| {
        let point = point.ok().flatten();
        let world = point.as_ref().map(|it| it.place.world.clone());
        let world = world.unwrap_or_default();
        cx.ask(
            &ReadSpawn { world },
            move |defence: &mut Defence, cx, home| {
                let seen = std::mem::take(&mut defence.passages.seen);
                let Some(body) = seen.body else {
                    return drop(defence.passages.all.remove(&player));
                };
                let sight = Sight {
                    player,
                    body,
                    contents: seen.contents,
                    snapshot: seen.snapshot,
                    point,
                    stowed: seen.stowed,
                    is_stow_empty: seen.is_stow_empty,
                    hurried: seen.hurried,
                    is_home_loaded: home.is_ok(),
                };
                defence.step(cx, sight);
            },
        );
    });
}

impl Sight {
    pub(super) fn readable_snapshot(&self) -> Option<&Snapshot> {
        self.snapshot.as_ref()?.as_ref().ok()
    }
}

/// All that they carry, with the cursor and their own crafting grid.
pub(super) fn carried(contents: &Contents) -> impl Iterator<Item = (Slot, &Stack)> {
    let Contents { top, cursor, .. } = contents;
    let own = (0..).zip(&contents.inventory);
    let own = own.map(|(index, item)| (Slot::Inventory { index }, item));
    // The grid's result is only a picture. So is all of a menu.
    let grid = (0..).zip(top).skip(1).filter(|_| top.len() == GRID_SLOTS);
    let grid = grid.map(|(index, item)| (Slot::Top { index }, item));
    let slots = own.chain(grid).chain([(Slot::Cursor, cursor)]);
    slots.filter_map(|(slot, item)| Some((slot, item.as_ref()?)))
}

impl Defence {
    /// Why this player may not ask for a seat now.
    pub(crate) fn refusal(&self, cx: &Cx, player: Uuid, body: &PlayerState) -> Option<Text> {
        let key = match self.passages.state(player) {
            State::Stranded | State::Withheld | State::Unfetched => Some(NOT_BACK),
            // They are on their way home, and are judged there.
            state if state.is_away() && !body.dead => None,
            _ => self.danger(cx, player, body),
        };
        key.map(|key| text!(key))
    }

    /// How long other plugins are given after a login, or a change of world or game mode.
    pub(super) fn settling_ticks(&self) -> u64 {
        let set = u64::from(self.content.settings.settle_ticks);
        set.max(self.passages.lateness_ticks) + MARGIN_TICKS
    }

    /// When that time is up for this player.
    pub(crate) fn settled_tick(&self, player: Uuid) -> u64 {
        let passage = self.passages.all.get(&player);
        passage.map_or(0, |it| it.moved_tick) + self.settling_ticks()
    }

    pub(super) fn facts(&self, cx: &Cx, sight: &Sight) -> Facts {
        let (player, body, point) = (sight.player, &sight.body, sight.point.as_ref());
        let (place, session) = (&body.place, self.sessions.of(player));
        let member = session.and_then(|it| it.member(player));
        let moved_tick = self.passages.all.get(&player).map_or(0, |it| it.moved_tick);
        let is_in_arenas = place.world == self.content.world;
        let is_tool = |(_, item): (Slot, &Stack)| Tool::is_one(item);
        Facts {
            seat: match session
                .zip(member)
                .map(|(it, member)| (it.stage, member.role))
            {
                None => Seat::None,
                Some((Stage::Building, _)) => Seat::Building,
                Some((_, Role::Builder | Role::Watcher)) => Seat::Builder,
                Some((_, Role::Spectator)) => Seat::Spectator,
            },
            is_seated: member.is_some_and(|it| it.is_present()),
            danger: self.danger(cx, player, body),
            is_dead: body.dead,
            whereabouts: match point {
                Some(point) if point.place.world == place.world => Whereabouts::Home,
                _ if is_in_arenas => Whereabouts::Arenas,
                Some(_) => Whereabouts::Elsewhere,
                None => Whereabouts::Home,
            },
            is_in_arenas,
            is_on_plot: is_in_arenas && session.is_some_and(|it| it.plot.surrounds(spot(place))),
            is_on_spot: point.is_some_and(|it| spot(&it.place) == spot(place)),
            is_home_loaded: sight.is_home_loaded,
            is_settled: cx.tick() >= self.settled_tick(player),
            is_new_here: cx.tick() < moved_tick + WATCH_TICKS,
            is_watched: cx.tick() < self.settled_tick(player) + WATCH_TICKS,
            may_fly: body.flight.allowed,
            is_flying: body.flight.flying,
            has_new_mode: point.is_some_and(|it| it.has_other_mode(body.mode)),
            has_tools: carried(&sight.contents).any(is_tool),
            has_others: !carried(&sight.contents).all(is_tool),
            snapshot: match sight.snapshot {
                None => Kept::Nothing,
                Some(Ok(_)) => Kept::Readable,
                Some(Err(_)) => Kept::Unreadable,
            },
            custody: point.map(ReturnPoint::custody),
            is_stowed: sight.stowed.is_some(),
            is_stow_empty: sight.is_stow_empty,
            was_hurried: sight.hurried.is_some(),
            // Half, since another plugin may give them something as they log in.
            lacks_hurried_things: sight.hurried.as_ref().is_some_and(|it| {
                it.world == place.world
                    && carried(&sight.contents).count() as u32 * 2 <= it.stack_count
            }),
            predates_stowing: point.is_none_or(|it| it.mode.is_none()),
        }
    }

    /// An arena is no way out of danger.
    fn danger(&self, cx: &Cx, player: Uuid, body: &PlayerState) -> Option<&'static str> {
        let hurt_until = self.passages.hurt_until.get(&player);
        let is_falling = body.gliding || body.fall_distance > FALL_BLOCKS_MAX;
        let dangers = [
            (!cx.enabled_in(&body.place.world), "td.join.not_here"),
            (body.dead, "td.join.dead"),
            (is_falling && !body.flight.flying, "td.join.falling"),
            (body.fire_ticks > 0, "td.join.burning"),
            (
                hurt_until.is_some_and(|&tick| cx.tick() < tick),
                "td.join.hurt",
            ),
        ];
        let danger = dangers.into_iter().find(|&(applies, _)| applies);
        danger.map(|(_, key)| key)
    }
}

pub(super) fn spot(place: &Place) -> [f64; 3] {
    [place.x, place.y, place.z]
}
