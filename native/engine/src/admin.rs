//! `/rampart`: status, reloading, the database, and handing out any item.

use rampart_content::{Report, Severity, Sources};
use rampart_host::{CONFIG_FILE, Call, Cx, Loader, Module, Outcome, Routes, Sender, text};
use rampart_protocol::PlayerJoined;
use rampart_rewards::{Prize, give};
use rampart_store::{Answer, Query, Settings};

use crate::last_valid;
use crate::tick_cost::TickCost;
use crate::unmended::{PROBLEMS_TOLD_MAX, Unmended};

/// Whoever may see the status is told of broken files as they log in.
const STATUS_PERMISSION: &str = "rampart.rampart.status";

pub(crate) struct Admin {
    /// Those that the store was opened with, which a reload does not change.
    pub(crate) store: Settings,
    store_changed: bool,
    /// From a start with broken files, until a reload works.
    unmended: Option<Unmended>,
    pub(crate) tick_cost: TickCost,
}

impl Module for Admin {
    const NAME: &'static str = "store";

    fn load(loader: &mut Loader<'_>) -> Option<Self> {
        let store: Settings = loader.settings(Self::NAME)?;
        store.validate(CONFIG_FILE, loader.report);
        // The store reads it by itself.
        if let Some(certificates) = store.mariadb.tls_ca.to_str().filter(|it| !it.is_empty()) {
            loader.files.pass_over(certificates);
        }
        Some(Self {
            store,
            store_changed: false,
            unmended: None,
            tick_cost: TickCost::default(),
        })
    }

    fn fixed_routes(routes: &mut Routes<Self>) {
        routes.on(Self::joined).everywhere();
        routes.command("rampart status", Self::tell_status);
        routes.command("rampart reload", Self::reload_all);
        routes.command("rampart copy", Self::copy_store);
        routes.command("rampart import eternaltd", Self::import_eternaltd);
        let give = routes.command("rampart give <player> <item> [amount]", Self::give);
        give.complete(Self::item_ids);
        #[cfg(feature = "drills")]
        crate::drills::routes(routes);
    }

    fn reload(&mut self, _: &mut Cx, fresh: Self) {
        self.store_changed = self.store != fresh.store;
        self.unmended = None;
    }
}

impl Admin {
    /// The store's settings need not be those of the files that the start ran on.
    pub(crate) fn note_start(&mut self, store: Settings, unmended: Option<Unmended>) {
        (self.store, self.unmended) = (store, unmended);
    }

    fn joined(&mut self, cx: &mut Cx, event: &PlayerJoined) {
        let player = event.player;
        if self.unmended.is_some() && cx.permitted(player, STATUS_PERMISSION) {
            // After other plugins' greetings, which would push it out of sight.
            cx.after(1, move |admin: &mut Self, cx| {
                if cx.player(player).is_some() {
                    let lines = admin.unmended.iter().flat_map(Unmended::lines);
                    lines.for_each(|line| cx.tell(player, &line));
                }
            });
        }
    }

    fn tell_status(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let [median, worst] = [50, 99].map(|it| self.tick_cost.percentile(it).as_micros() as u64);
        let store = cx.store.status();
        let mut lines = vec![
            text!("admin.status.title", version = env!("CARGO_PKG_VERSION")),
            text!("admin.status.tick", median = median, worst = worst),
            text!("admin.status.store", pending = store.pending_write_count),
        ];
        let failure = store.last_error.filter(|_| store.is_failing);
        lines.extend(failure.map(|it| text!("admin.status.failing", cause = it.to_string())));
        lines.extend(store.loss.map(|loss| match loss.is_made_good {
            true => text!("admin.status.rewritten", cause = loss.cause),
            false => text!("admin.status.lost", cause = loss.cause),
        }));
        lines.extend(self.unmended.iter().flat_map(Unmended::lines));
        lines.iter().for_each(|line| cx.tell(call.sender, line));
        cx.tell_status(call.sender);
        Ok(())
    }

    fn reload_all(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        Self::reload_for(cx, call.sender);
        Ok(())
    }

    pub(crate) fn reload_for(cx: &mut Cx, sender: Sender) {
        cx.tell(sender, &text!("admin.reload.begun"));
        let folder = cx.data_folder().to_owned();
        let keep = move |sources: &Sources, report: &mut Report| {
            report.keep(last_valid::write(&folder, sources));
        };
        cx.reload(keep, move |admin: &mut Self, cx, report| {
            if let Some(unmended) = &mut admin.unmended {
                unmended.note_refusal(&report);
            }
            for (index, problem) in report.problems().iter().enumerate() {
                let key = match problem.severity {
                    Severity::Error => "admin.reload.error",
                    Severity::Warning => "admin.reload.warning",
                };
                let is_told = index < PROBLEMS_TOLD_MAX;
                let reader = if is_told { sender } else { Sender::Console };
                cx.tell(reader, &text!(key, problem = problem.to_string()));
            }
            let end = match report.error_count() {
                0 if admin.store_changed => text!("admin.reload.done_but_store"),
                0 => text!("admin.reload.done"),
                count => text!("admin.reload.refused", count = count),
            };
            cx.tell(sender, &end);
        });
    }

    fn copy_store(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        if self.store_changed {
            return Err(text!("admin.copy.restart_first"));
        }
        let sender = call.sender;
        cx.tell(sender, &text!("admin.copy.begun"));
        cx.query(Query::CopyToMariadb, move |_: &mut Self, cx, answer| {
            let end = match answer {
                Answer::Failed(error) => text!("admin.copy.failed", cause = error.to_string()),
                _ => text!("admin.copy.done"),
            };
            cx.tell(sender, &end);
        });
        Ok(())
    }

    fn give(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let (player, typed) = (call.target(cx)?, call.word("item"));
        let amount = call
            .get("amount")
            .map_or(Ok(1), |_| call.number("amount", 1..=Prize::AMOUNT_MAX))?;
        let entry = cx.catalogue.find(typed);
        let entry = entry.ok_or_else(|| text!("admin.give.unknown", item = typed))?;
        let item = cx.make_item(&entry.id).expect("it is in the catalogue");
        let (name, owner) = (entry.name.clone(), cx.name(player));
        let done = text!(
            "admin.give.done",
            amount = amount,
            item = name.clone(),
            player = owner
        );
        give::<Self>(cx, (call.sender, done), player, (item.amount(amount), name));
        Ok(())
    }

    fn item_ids(&self, cx: &Cx, parameter: &str) -> Vec<String> {
        let entries = cx.catalogue.entries().filter(|_| parameter == "item");
        entries.map(|entry| entry.id.clone()).collect()
    }
}
