//! One job's entry in `content/jobs.yml`.

use indexmap::{IndexMap, IndexSet};
use rampart_content::{Report, VanillaId, check_vanilla, must_be, suggest};
use rampart_items::Job;
use serde::Deserialize;

use super::FILE;
use super::action::{JobAction, Pay};

/// In an action's list, the entry for whatever the list does not name.
pub(super) const OTHER: &str = "other";

const ID_LENGTH_MAX: usize = 32;

type Lists<T> = IndexMap<JobAction, IndexMap<VanillaId, T>>;

#[derive(Debug, Clone, Deserialize)]
pub(super) struct Listing {
    #[serde(default)]
    pub(super) icon: VanillaId,
    #[serde(default)]
    xp: Lists<u32>,
    #[serde(default)]
    money: Lists<f64>,
}

impl Listing {
    /// Each action with each name in its lists, in the file's order.
    pub(super) fn entries(&self) -> impl Iterator<Item = (JobAction, &VanillaId)> {
        let actions = IndexSet::<&JobAction>::from_iter(self.xp.keys().chain(self.money.keys()));
        actions.into_iter().flat_map(|&action| {
            let all = names(&self.xp, action).chain(names(&self.money, action));
            let all = IndexSet::<&VanillaId>::from_iter(all);
            all.into_iter().map(move |name| (action, name))
        })
    }

    pub(super) fn pay(&self, job: Job, action: JobAction, subject: &str) -> Pay {
        Pay {
            job,
            xp: figure(&self.xp, action, subject),
            money: figure(&self.money, action, subject),
        }
    }

    /// A misspelt job must not pass for a new one.
    pub(super) fn check_added(&self, job: Job, report: &mut Report) {
        let (id, place) = (job.id(), format!("jobs.{}", job.id()));
        let is_plain = |letter| matches!(letter, 'a'..='z' | '0'..='9' | '_');
        if !(1..=ID_LENGTH_MAX).contains(&id.len()) || !id.chars().all(is_plain) {
            let cause = format!(
                "a job's id is 1 to {ID_LENGTH_MAX} of a to z, digits and `_`; its name goes in a \
                 language file"
            );
            report.error(FILE, place, cause);
        } else if self.icon.is_empty() || self.xp.is_empty() {
            let meant = suggest(id, Job::BUNDLED.map(Job::id));
            let hint = meant.map_or_else(String::new, |it| format!("; did you mean `{it}`?"));
            report.error(
                FILE,
                place,
                format!("a new job needs `icon` and `xp`{hint}"),
            );
        }
    }

    pub(super) fn check(&self, job: Job, is_crop: impl Fn(&str) -> bool, report: &mut Report) {
        for (action, name) in self.entries() {
            let (id, money) = (&**name, figure(&self.money, action, name));
            let place = |list| format!("jobs.{}.{list}.{}", job.id(), action.id());
            if let Err(cause) = must_be(0.0..=1e6)(&money, &()) {
                report.error(FILE, format!("{}.{id}", place("money")), cause);
            }
            let Some(kind) = action.subject_kind().filter(|_| id != OTHER) else {
                continue;
            };
            let has_xp = names(&self.xp, action).any(|it| it == name);
            let place = place(if has_xp { "xp" } else { "money" });
            check_vanilla(report, FILE, &place, kind, id);
            if kind == "block" && is_crop(id) != (action == JobAction::Harvest) {
                let cause = format!(
                    "`{id}` never pays here: `harvest` is for the blocks of `ripe_ages`, and \
                     `break` and `place` for all others"
                );
                report.warn(FILE, &place, cause);
            }
        }
    }
}

fn names<T>(lists: &Lists<T>, action: JobAction) -> impl Iterator<Item = &VanillaId> {
    lists.get(&action).into_iter().flat_map(IndexMap::keys)
}

fn figure<T: Copy + Default>(lists: &Lists<T>, action: JobAction, subject: &str) -> T {
    let list = lists.get(&action);
    let figure = list.and_then(|list| list.get(subject).or_else(|| list.get(OTHER)));
    figure.copied().unwrap_or_default()
}
