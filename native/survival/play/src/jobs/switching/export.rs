//! An export: every player's levels, as the CSV file that an import reads.

use std::path::Path;

use rampart_content::create_file;
use rampart_host::{Cx, Outcome, Sender, Text, text};
use rampart_protocol::Uuid;
use rampart_store::{Answer, Page, Profile, Query};
use rampart_switching::{Standing, write_sheet};

use super::{FOLDER, PAGE_SIZE, Run, file_name};
use crate::Survival;
use crate::jobs::{EVERYONE, Jobs};

pub(crate) struct Export {
    run: Run,
    file: Option<String>,
    /// Apart, so that no tick copies them all.
    pages: Vec<Vec<Standing>>,
}

impl Export {
    pub(crate) fn start(
        jobs: &mut Jobs,
        cx: &mut Cx,
        sender: Sender,
        typed: Option<&str>,
    ) -> Outcome {
        let (file, run) = (typed.map(file_name).transpose()?, Run::begin(jobs, sender)?);
        // The lowest id is nobody's.
        Self {
            run,
            file,
            pages: Vec::new(),
        }
        .read_after(cx, EVERYONE);
        Ok(())
    }

    fn read_after(mut self, cx: &mut Cx, player: Uuid) {
        let (count, keys) = (PAGE_SIZE as u32, self.run.levels.xp_keys());
        let page = Page::After { player, count };
        cx.query(
            Query::Counters { page, keys },
            move |_: &mut Survival, cx, answer| {
                let Answer::Counters(stored) = answer else {
                    return self.run.tell(cx, &text!("command.store_failed"));
                };
                let Some(&(last, _)) = stored.last() else {
                    return self.finish(cx);
                };
                if self.pages.len() == 1 {
                    self.run.tell(cx, &text!("jobs.export.begun"));
                }
                let page = stored.iter().flat_map(|it| self.standings(it)).collect();
                self.pages.push(page);
                self.read_after(cx, last);
            },
        );
    }

    fn standings(&self, (player, profile): &(Uuid, Profile)) -> Vec<Standing> {
        let levels = &self.run.levels;
        let standing = |&job| {
            let xp = levels.xp(profile, job);
            (xp > 0).then(|| Standing {
                player: *player,
                name: profile.name.clone(),
                job,
                level: levels.table.level(xp),
            })
        };
        levels.jobs().iter().filter_map(standing).collect()
    }

    fn finish(self, cx: &mut Cx) {
        let (Self { run, file, pages }, folder) = (self, cx.data_folder().join(FOLDER));
        cx.background(
            move || write(&folder, file, pages),
            move |_: &mut Survival, cx, outcome: Text| run.tell(cx, &outcome),
        );
    }
}

fn write(folder: &Path, file: Option<String>, pages: Vec<Vec<Standing>>) -> Text {
    let file = file.unwrap_or_else(|| {
        let mut names = (1..u32::MAX).map(|number| format!("export-{number}.csv"));
        names
            .find(|name| !folder.join(name).exists())
            .unwrap_or_default()
    });
    // A spreadsheet opens a file by its ending.
    let file = match Path::new(&file).extension() {
        Some(_) => file,
        None => file + ".csv",
    };
    let count: usize = pages.iter().map(Vec::len).sum();
    let path = folder.join(&file);
    let outcome = match create_file(&path, &write_sheet(pages.into_iter().flatten())) {
        Ok(()) => text!("jobs.export.done", count = count),
        Err(_) if path.exists() => text!("jobs.export.exists"),
        Err(error) => text!("jobs.export.failed", cause = error.to_string()),
    };
    outcome.with("file", file)
}
