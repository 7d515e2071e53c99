//! Which files a start runs on: the admin's, or the last valid ones where those are broken.

mod database;
mod levels;
#[cfg(test)]
mod tests;

use std::path::Path;

use rampart_content::{Files, Report, Severity};
use rampart_host::Loaded;
use rampart_store::Settings;

use crate::admin::Admin;
use crate::unmended::{Extent, Unmended};
use crate::{FEATURES, last_valid};

pub(crate) struct StartFiles {
    pub(crate) loaded: Loaded,
    pub(crate) store: Settings,
    pub(crate) unmended: Option<Unmended>,
    /// Whether its sources should become the copy of the last valid files.
    pub(crate) is_worth_keeping: bool,
}

impl StartFiles {
    /// Logs each problem of the admin's files. Fails with what the admin must read.
    pub(crate) fn choose(defaults: &Files, folder: &Path) -> Result<Self, String> {
        let files = defaults.clone().overridden_by(folder);
        let mut report = Report::default();
        let Some(loaded) = Loaded::read(&files, FEATURES, &mut report) else {
            return Self::from_copy(defaults, folder, &report)
                .map_err(|cause| format!("These files need mending, and {cause}:\n{report}"));
        };
        report.add_all(&loaded.left_out);
        let loaded = levels::with_last_valid(loaded, defaults, folder);
        for problem in report.problems() {
            match problem.severity {
                Severity::Error if levels::is_left_out(&problem.file, &loaded) => {
                    tracing::error!("Left out until it is mended: {problem}");
                }
                Severity::Error => {
                    tracing::error!("Its last valid version is used until it is mended: {problem}");
                }
                Severity::Warning => tracing::warn!("{problem}"),
            }
        }
        let extent = Extent::BrokenLevels;
        Ok(Self {
            store: store_of(&loaded).clone(),
            loaded,
            unmended: report.has_errors().then_some(Unmended { extent, report }),
            is_worth_keeping: true,
        })
    }

    /// All of the copy, as after a reload that is refused: files are only valid together.
    fn from_copy(defaults: &Files, folder: &Path, report: &Report) -> Result<Self, String> {
        let copy = last_valid::read(folder).map_err(|unusable| unusable.to_string())?;
        let files = defaults
            .clone()
            .overridden_by_copy(copy)
            .with_binaries_in(folder);
        let loaded = Loaded::read(&files, FEATURES, &mut Report::default())
            .ok_or("this release does not accept the last valid ones either")?;
        let live = defaults.clone().overridden_by(folder);
        let store = database::choose(&live, report, &files, store_of(&loaded))?;
        tracing::error!(
            "Rampart is running on the last files that were valid. Mend these, then run \
             /rampart reload:\n{}",
            report.to_string().trim_end()
        );
        let (extent, report) = (Extent::AllFiles, report.clone());
        Ok(Self {
            loaded,
            store,
            unmended: Some(Unmended { extent, report }),
            is_worth_keeping: false,
        })
    }
}

fn store_of(loaded: &Loaded) -> &Settings {
    &loaded.module::<Admin>().expect("it is a feature").store
}
