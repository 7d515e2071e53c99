//! Which starts were this server's.
//!
//! A missing receipt proves that items were lost only on the server that gave them. A world's id
//! cannot tell which that was, since the servers of a network are often copies of one folder.

use std::fs;
use std::path::{self, Path};

use rampart_content::replace_file;
use rampart_protocol::Uuid;
use rampart_store::new_id;
use serde::{Deserialize, Serialize};

use crate::entry::{Unreadable, from_json, to_json};

const FILE: &str = "reward-runs.json";
/// Years of daily restarts.
const RUNS_KEPT: usize = 2000;

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Runs {
    /// The main world and the plugin's folder. With another of either come other players' files.
    place: String,
    /// The latest first.
    runs: Vec<String>,
}

impl Runs {
    /// Adds this run to the file.
    pub(crate) fn begin(folder: &Path, world: Uuid) -> Self {
        let file = path::absolute(folder).unwrap_or_default().join(FILE);
        let place = format!("{world} {}", file.display());
        let earlier = fs::read(&file).map(|bytes| from_json::<Self>(&bytes));
        let mut runs = vec![new_id()];
        match earlier {
            Ok(Ok(earlier)) if earlier.place == place => runs.extend(earlier.runs),
            Ok(Err(error @ Unreadable::Newer(_))) => {
                tracing::warn!("{FILE} is left as it is: {error}");
                return Self { place, runs };
            }
            Ok(Err(error)) => tracing::warn!("{FILE} is begun afresh: {error}"),
            _ => {}
        }
        runs.truncate(RUNS_KEPT);
        let runs = Self { place, runs };
        if let Err(error) = replace_file(&file, to_json(&runs).as_bytes()) {
            tracing::warn!(
                "{FILE} cannot be written, so items that a crash takes back are not given again: {error}"
            );
        }
        runs
    }

    pub(crate) fn current(&self) -> String {
        self.runs[0].clone()
    }

    pub(crate) fn is_own(&self, run: &str) -> bool {
        self.runs.iter().any(|it| it == run)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_format_opens() {
        let fixture = include_bytes!("../../../../tests/formats/reward-runs-v1.json");
        assert!(from_json::<Runs>(fixture).unwrap().is_own("00000000000b"));
    }

    #[test]
    fn a_run_is_known_after_a_restart_but_not_in_a_copy_or_a_new_world() {
        let [folder, copy] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let first = Runs::begin(folder.path(), Uuid::nil()).current();
        fs::copy(folder.path().join(FILE), copy.path().join(FILE)).unwrap();
        assert!(Runs::begin(folder.path(), Uuid::nil()).is_own(&first));
        assert!(!Runs::begin(copy.path(), Uuid::nil()).is_own(&first));
        assert!(!Runs::begin(folder.path(), Uuid::max()).is_own(&first));
    }
}
