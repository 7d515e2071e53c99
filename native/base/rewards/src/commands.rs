//! `/rampart rewards`.

use rampart_host::{Call, Cx, Outcome, Routes, Sender, Text, text};
use rampart_protocol::Uuid;
use rampart_store::{Answer, Debt, Query, Standing};

use crate::account::{self, Wait};
use crate::entry::{Entry, Stage};
use crate::gifts::{self, GIFTS};
use crate::{Prize, Rewards, wording};

const OTHERS_PERMISSION: &str = "rampart.rampart.rewards.others";
/// In place of an id.
const ALL: &str = "all";
/// More would scroll out of a chat window.
const LINES_MAX: usize = 20;

/// A player, with their name.
type Owner = (Uuid, String);

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Retry,
    Drop,
}

pub(crate) fn routes(routes: &mut Routes<Rewards>) {
    routes.permission(OTHERS_PERMISSION, "See what other players are owed.", false);
    routes
        .command("rampart rewards [player]", Rewards::list)
        .for_everyone();
    routes.command("rampart rewards history <player>", Rewards::history);
    let all: fn(&Rewards, &Cx, &str) -> Vec<String> = |_, _, _| vec![ALL.into()];
    let retry =
        |rewards: &mut Rewards, cx: &mut Cx, call: &Call| rewards.judge(cx, call, Verdict::Retry);
    routes
        .command("rampart rewards retry <player> <reward>", retry)
        .complete(all);
    let drop =
        |rewards: &mut Rewards, cx: &mut Cx, call: &Call| rewards.judge(cx, call, Verdict::Drop);
    routes
        .command("rampart rewards drop <player> <reward>", drop)
        .complete(all);
}

impl Rewards {
    fn list(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let sender = call.sender;
        match (cx.permitted(sender, OTHERS_PERMISSION), call.get("player")) {
            (true, None) => list_everyones(cx, sender),
            (true, Some(_)) => self.with_debts(cx, call, Self::tell_open),
            (false, _) if call.target(cx) == call.player() => {
                let player = call.player()?;
                read(
                    cx,
                    sender,
                    (player, cx.name(player).to_owned()),
                    Self::tell_open,
                );
            }
            (false, _) => return Err(text!("command.forbidden", permission = OTHERS_PERMISSION)),
        }
        Ok(())
    }

    fn tell_open(&mut self, cx: &mut Cx, reader: Sender, owner: Owner, mut debts: Vec<Debt>) {
        debts.retain(|it| it.standing >= Standing::Owed);
        // Money that waits for an economy can be long to list, and must not crowd out the rest.
        let is_quiet = |debt: &Debt| Entry::read(debt).is_ok_and(|it| it.details.part.is_quiet);
        debts.sort_by_cached_key(|it| (it.standing != Standing::Doubtful, is_quiet(it), -it.stamp));
        let gift_count = self.accounts.get(&owner.0).map_or(0, |it| it.gift_count);
        let count = debts.len() + gift_count;
        let key = if count == 0 {
            "rewards.list.none"
        } else {
            "rewards.list.title"
        };
        cx.tell(reader, &text!(key, player = &owner.1, count = count));
        for debt in debts.iter().take(LINES_MAX) {
            self.tell_debt(cx, reader, &owner, debt);
        }
        tell_more(cx, reader, debts.len());
        if gift_count > 0 {
            cx.tell(reader, &text!("rewards.list.gifts", count = gift_count));
        }
    }

    fn history(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        self.with_debts(cx, call, |rewards, cx, reader, owner, mut debts| {
            debts.retain(|it| it.standing < Standing::Owed);
            debts.sort_by_cached_key(|it| Entry::read(it).map_or(0, |it| it.details.changed_ms));
            let title = text!(
                "rewards.list.history",
                player = &owner.1,
                count = debts.len()
            );
            cx.tell(reader, &title);
            let mut routine = Vec::new();
            for debt in &debts {
                match Entry::read(debt) {
                    Ok(entry) if debt.is_routine() && entry.has_arrived() => routine.push(entry),
                    _ => rewards.tell_debt(cx, reader, &owner, debt),
                }
            }
            for alike in routine.chunk_by(|a, b| a.details.source == b.details.source) {
                cx.tell(reader, &sum_of(cx, alike));
            }
        });
        Ok(())
    }

    fn tell_debt(&self, cx: &mut Cx, reader: Sender, (player, name): &Owner, debt: &Debt) {
        let entry = match Entry::read(debt) {
            Ok(entry) => entry,
            Err(error) => {
                let line = text!("rewards.list.unreadable", id = &debt.id, player = name);
                return cx.tell(reader, &line.with("cause", error.to_string()));
            }
        };
        let (is_admin, is_open) = (
            cx.permitted(reader, OTHERS_PERMISSION),
            debt.standing >= Standing::Owed,
        );
        let state = self.state(*player, &entry, is_admin);
        let entry = if is_open { entry.rest() } else { entry };
        let prize = match entry.prize() {
            // A command may hold what players are not meant to read.
            Prize::Command(_) if !is_admin => text!("rewards.prize.other"),
            prize => wording::prize(cx, prize),
        };
        let key = match (is_admin, is_open) {
            (false, _) => "rewards.list.own",
            (true, true) => "rewards.list.open",
            (true, false) => "rewards.list.closed",
        };
        let line = text!(key, id = entry.id, player = name, uuid = player.to_string())
            .with("prize", prize)
            .with("source", entry.details.source)
            .with("earned", ago(cx, entry.details.earned_ms))
            .with("changed", ago(cx, entry.details.changed_ms))
            .with("state", state);
        cx.tell(reader, &line);
    }

    fn state(&self, player: Uuid, entry: &Entry, is_admin: bool) -> Text {
        let account = self.accounts.get(&player);
        let owed = |reason: Text| text!("rewards.state.owed", reason = reason);
        let is_taken = account.is_some_and(|it| it.taken.contains_key(&entry.id));
        let wait = account.map(|it| it.obstacle.or(it.waits.get(&entry.id).copied()));
        match entry.stage().clone() {
            _ if entry.has_arrived() => text!("rewards.state.delivered"),
            _ if is_taken => owed(text!("rewards.wait.moment")),
            _ if !is_admin && entry.standing() == Standing::Doubtful => owed(Wait::Admin.reason()),
            Stage::Dropped { cause } => text!("rewards.state.dropped", cause = cause),
            Stage::Failed { cause } => text!("rewards.state.failed", cause = cause),
            Stage::Unknown { cause } => text!("rewards.state.unknown", cause = cause),
            Stage::Started { .. } => {
                text!(
                    "rewards.state.unknown",
                    cause = text!("rewards.cause.cut_short")
                )
            }
            Stage::Handing { run, .. } if !self.runs.is_own(&run) => {
                owed(Wait::OtherServer.reason())
            }
            _ => owed(match wait {
                Some(Some(wait)) => wait.reason(),
                Some(None) => text!("rewards.wait.moment"),
                None => text!("rewards.wait.login"),
            }),
        }
    }

    fn judge(&mut self, cx: &mut Cx, call: &Call, verdict: Verdict) -> Outcome {
        let typed = call.word("reward").to_lowercase();
        self.with_debts(cx, call, move |rewards, cx, sender, owner, debts| {
            if verdict == Verdict::Retry && typed == GIFTS && cx.player(owner.0).is_some() {
                return gifts::redirect(cx, sender, owner.0);
            }
            let is_meant =
                |it: &&Debt| it.standing >= Standing::Owed && (typed == ALL || typed == it.id);
            let mut meant: Vec<_> = debts
                .iter()
                .filter(is_meant)
                .flat_map(Entry::read)
                .collect();
            if meant.is_empty() {
                let refusal = text!("rewards.no_such", player = owner.1, typed = typed);
                return cx.tell(sender, &refusal);
            }
            let account = rewards.accounts.get(&owner.0);
            meant.retain(|it| account.is_none_or(|account| !account.taken.contains_key(&it.id)));
            let admin = match sender {
                Sender::Player(admin) => Text::verbatim(cx.name(admin)),
                Sender::Console => text!("rewards.console"),
            };
            let stage = match verdict {
                Verdict::Retry => Stage::Owed,
                Verdict::Drop => Stage::Dropped {
                    cause: text!("rewards.cause.by", admin = admin),
                },
            };
            meant.retain(|it| verdict == Verdict::Drop || rewards.is_stuck(it, typed == ALL));
            let change =
                |it: Entry| account::change(rewards, cx, owner.0, it.rest(), stage.clone());
            let changed = meant.into_iter().map(change).collect();
            if let Some(account) = rewards.accounts.get_mut(&owner.0) {
                account.distrust();
            }
            confirm(cx, sender, owner, verdict, changed);
        });
        Ok(())
    }

    /// What another server has begun to hand over is taken from it only by its own id.
    fn is_stuck(&self, entry: &Entry, is_among_all: bool) -> bool {
        match entry.stage() {
            Stage::Handing { run, .. } => !is_among_all && !self.runs.is_own(run),
            _ => entry.standing() == Standing::Doubtful,
        }
    }

    fn with_debts(
        &mut self,
        cx: &mut Cx,
        call: &Call,
        then: impl FnOnce(&mut Self, &mut Cx, Sender, Owner, Vec<Debt>) + Send + 'static,
    ) {
        let sender = call.sender;
        cx.with_profile(
            self,
            (sender, call.word("player")),
            move |_, cx, player, profile| {
                read(cx, sender, (player, profile.name), then);
            },
        );
    }
}

fn read(
    cx: &mut Cx,
    sender: Sender,
    owner: Owner,
    then: impl FnOnce(&mut Rewards, &mut Cx, Sender, Owner, Vec<Debt>) + Send + 'static,
) {
    cx.query(
        Query::Debts(owner.0),
        move |rewards, cx, answer| match answer {
            Answer::Debts(debts) => then(rewards, cx, sender, owner, debts),
            _ => cx.tell(sender, &text!("command.store_failed")),
        },
    );
}

/// One line for payments that were delivered, of which there is at least one.
fn sum_of(cx: &Cx, entries: &[Entry]) -> Text {
    let money = |entry: &Entry| match *entry.prize() {
        Prize::Money(amount) => amount,
        _ => 0.0,
    };
    let sum = Prize::Money(entries.iter().map(money).sum());
    let (first, last) = (&entries[0].details, &entries[entries.len() - 1].details);
    text!("rewards.list.routine", count = entries.len())
        .with("prize", wording::prize(cx, &sum))
        .with("source", first.source.clone())
        .with("first", ago(cx, first.changed_ms))
        .with("last", ago(cx, last.changed_ms))
}

/// Counts only the changes that no other server was ahead of.
fn confirm(cx: &mut Cx, sender: Sender, owner: Owner, verdict: Verdict, changed: Vec<Entry>) {
    read(cx, sender, owner, move |_, cx, sender, (_, name), debts| {
        let is_beaten = |it: &&Entry| {
            debts
                .iter()
                .any(|now| now.id == it.id && now.revision != it.revision)
        };
        let count = changed.len() - changed.iter().filter(is_beaten).count();
        let key = match verdict {
            _ if count == 0 => "rewards.unchanged",
            Verdict::Retry => "rewards.retried",
            Verdict::Drop => "rewards.dropped",
        };
        cx.tell(sender, &text!(key, count = count, player = name));
    });
}

fn list_everyones(cx: &mut Cx, reader: Sender) {
    let count = LINES_MAX as u32;
    cx.query(
        Query::Unpaid { count },
        move |rewards: &mut Rewards, cx, answer| {
            let Answer::Unpaid(unpaid) = answer else {
                return cx.tell(reader, &text!("command.store_failed"));
            };
            let (owed, doubtful) = (unpaid.owed_count, unpaid.doubtful_count);
            cx.tell(
                reader,
                &match owed + doubtful {
                    0 => text!("rewards.list.nobody"),
                    _ => text!("rewards.list.everyone", owed = owed, doubtful = doubtful),
                },
            );
            for (player, name, debt) in unpaid.first {
                rewards.tell_debt(cx, reader, &(player, name), &debt);
            }
            tell_more(cx, reader, owed + doubtful);
        },
    );
}

fn tell_more(cx: &mut Cx, reader: Sender, count: usize) {
    if count > LINES_MAX {
        cx.tell(
            reader,
            &text!("rewards.list.more", count = count - LINES_MAX),
        );
    }
}

/// Such as "5 min ago".
pub fn ago(cx: &Cx, time_ms: i64) -> Text {
    match (cx.now_ms() - time_ms).max(0) / 60_000 {
        minutes @ ..120 => text!("rewards.ago.minutes", count = minutes),
        minutes @ ..2880 => text!("rewards.ago.hours", count = minutes / 60),
        minutes => text!("rewards.ago.days", count = minutes / 1440),
    }
}
