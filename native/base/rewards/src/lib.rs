//! The one way in which a feature pays a player.
//!
//! A feature calls [`owe`] in the handler that stores what earned the reward, and is done. Each
//! prize becomes an entry of the ledger in the database. A server takes an entry, waits until the
//! database confirms that no other server has, and only then delivers it.
//!
//! Items and experience come with a receipt in the player's own file, so whichever save survives
//! a crash says whether they arrived. Money and commands have no such proof: one that was started
//! and never ended is left for an admin.

mod account;
mod commands;
mod entry;
mod gifts;
mod lines;
mod notices;
mod receipts;
mod reward;
mod round;
mod runs;
mod wording;

use rampart_host::{CommandRefused, Cx, Loader, Module, Routes};
use rampart_protocol::{EconomyFound, PlayerJoined, PlayerQuit, WorldChanged};
use rampart_store::{Answer, Query};

use account::{Account, Accounts};
pub use commands::ago;
pub use gifts::keep_gifts;
pub use lines::LineCheck;
pub use notices::{CameHome, DeliveryDue};
use notices::{GiftsKept, Owed};
pub use reward::{Item, Part, Prize, Reward, give, give_back, owe, owe_routine};
use runs::Runs;

/// A plugin that keeps an inventory for each world may swap it a tick after the player arrives.
const SETTLE_TICKS: u64 = 2;

#[derive(Default)]
pub struct Rewards {
    accounts: Accounts,
    runs: Runs,
    /// Why one of our own commands has refused the line of a reward that is being run.
    refusal: Option<CommandRefused>,
}

impl Module for Rewards {
    const NAME: &'static str = "rewards";

    fn load(_: &mut Loader<'_>) -> Option<Self> {
        Some(Self::default())
    }

    fn fixed_routes(routes: &mut Routes<Self>) {
        routes.on(Self::joined).everywhere();
        routes.on(Self::quit).everywhere();
        routes.on(Self::changed_world).everywhere();
        routes
            .on(|rewards, cx, _: &EconomyFound| rewards.wake_all(cx))
            .everywhere();
        routes.on_notice(Self::owed);
        routes.on_notice(Self::gifts_kept);
        routes.on_notice(Self::due);
        routes.on_notice(Self::came_home);
        routes.on_notice(|rewards, _, it: &CommandRefused| rewards.refusal = Some(it.clone()));
        commands::routes(routes);
    }

    fn start(&mut self, cx: &mut Cx) {
        self.runs = Runs::begin(cx.data_folder(), cx.server().id);
        cx.query(Query::Unpaid { count: 0 }, |_: &mut Self, _, answer| {
            if let Answer::Unpaid(unpaid) = answer
                && let count @ 1.. = unpaid.doubtful_count
            {
                tracing::warn!(
                    "Rewards that failed or may not have arrived: {count}. See /rampart rewards."
                );
            }
        });
    }

    fn tick(&mut self, cx: &mut Cx) {
        let tick = cx.tick();
        for (&player, _) in self.accounts.iter().filter(|it| it.1.is_due(tick)) {
            cx.announce(DeliveryDue {
                player,
                is_away: false.into(),
                settled_tick: 0.into(),
            });
        }
    }

    /// A module may have been switched on, or a world allowed.
    fn reload(&mut self, cx: &mut Cx, _: Self) {
        self.wake_all(cx);
    }

    fn stop(&mut self, cx: &mut Cx) {
        for player in Vec::from_iter(self.accounts.keys().copied()) {
            account::release_taken(self, cx, player);
        }
    }

    /// The database and the receipts say how far each delivery came.
    fn recover(&mut self, _: &mut Cx) {
        for account in self.accounts.values_mut() {
            account.is_delivering = false;
            account.distrust();
        }
    }
}

impl Rewards {
    fn joined(&mut self, cx: &mut Cx, event: &PlayerJoined) {
        let account = Account::new(cx.tick());
        self.accounts.insert(event.player, account);
        account::read(self, cx, event.player);
    }

    fn quit(&mut self, cx: &mut Cx, event: &PlayerQuit) {
        account::release_taken(self, cx, event.player);
        self.accounts.remove(&event.player);
    }

    fn changed_world(&mut self, cx: &mut Cx, event: &WorldChanged) {
        let tick = cx.tick();
        if let Some(account) = self.accounts.get_mut(&event.player) {
            account.settled_tick = tick + SETTLE_TICKS;
            account.wake(tick + 1);
        }
    }

    fn owed(&mut self, cx: &mut Cx, Owed(player, entries): &Owed) {
        if let Some(account) = self.accounts.get_mut(player) {
            account.expect(entries.clone(), cx.tick());
        }
    }

    fn gifts_kept(&mut self, cx: &mut Cx, GiftsKept(player, count): &GiftsKept) {
        if let Some(account) = self.accounts.get_mut(player) {
            (account.gift_count, account.home_world) = (*count, None);
            account.wake(cx.tick() + 1);
        }
    }

    fn due(&mut self, cx: &mut Cx, due: &DeliveryDue) {
        let Some(account) = self.accounts.get_mut(&due.player) else {
            return;
        };
        account.settled_tick = account.settled_tick.max(due.settled_tick.get());
        if account.is_due(cx.tick()) {
            round::deliver(self, cx, due.player, due.is_away.get());
        }
    }

    fn came_home(&mut self, cx: &mut Cx, home: &CameHome) {
        if let Some(account) = self.accounts.get_mut(&home.player) {
            account.make_home(cx, home.player);
            if !home.must_settle {
                round::hand_over_gifts(cx, home.player);
            }
        }
    }

    fn wake_all(&mut self, cx: &Cx) {
        let tick = cx.tick();
        for account in self.accounts.values_mut() {
            account.wake(tick + 1);
        }
    }
}
