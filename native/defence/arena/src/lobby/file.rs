//! `lobby.json`: this server's signs and NPCs, and whether its arenas are closed.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use parking_lot::Mutex;
use rampart_content::replace_file;
use serde::{Deserialize, Serialize};

use super::target::Target;

pub(super) const FILE: &str = "lobby.json";
const VERSION: u32 = 2;

/// The names of the fields, here and below, are the file's format.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Layout {
    /// With the reason that players are given, which may be empty.
    pub(super) closed: Option<String>,
    pub(super) fixtures: Vec<Fixture>,
}

/// A sign or an NPC.
#[derive(Serialize, Deserialize)]
pub(super) struct Fixture {
    pub(super) number: u32,
    pub(super) world: String,
    pub(super) body: Body,
    pub(super) target: Target,
    /// What the shim was last given.
    #[serde(skip)]
    pub(super) lines: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Body {
    Sign { at: [i32; 3] },
    Npc { mob: String, at: [f64; 3], yaw: f32 },
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

/// Saves on any thread, and never an older layout over a newer.
#[derive(Default)]
pub(super) struct Saver {
    revision: u64,
    written_revision: Arc<Mutex<u64>>,
}

impl Layout {
    pub(super) fn read(folder: &Path) -> Result<Self, String> {
        match fs::read_to_string(folder.join(FILE)) {
            Ok(text) => Self::parse(&text),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Self::default()),
            Err(error) => Err(error.to_string()),
        }
    }

    fn parse(text: &str) -> Result<Self, String> {
        let text = text.trim_start_matches('\u{feff}');
        let head: Versioned<()> = serde_json::from_str(text).map_err(|it| it.to_string())?;
        if head.version > VERSION {
            return Err(format!(
                "its format {} is from a newer Rampart",
                head.version
            ));
        }
        serde_json::from_str(text).map_err(|it| it.to_string())
    }

    fn to_json(&self) -> String {
        let (version, content) = (VERSION, self);
        serde_json::to_string_pretty(&Versioned { version, content }).expect("it is plain data")
    }
}

impl Saver {
    pub(super) fn job(
        &mut self,
        folder: PathBuf,
        layout: &Layout,
    ) -> impl FnOnce() -> io::Result<()> + use<> {
        self.revision += 1;
        let (revision, written, text) = (
            self.revision,
            self.written_revision.clone(),
            layout.to_json(),
        );
        move || {
            let mut written = written.lock();
            if *written < revision {
                replace_file(&folder.join(FILE), text.as_bytes())?;
                *written = revision;
            }
            Ok(())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIXTURES: [&str; 2] = [
        include_str!("../../../../../tests/formats/lobby-v1.json"),
        include_str!("../../../../../tests/formats/lobby-v2.json"),
    ];

    #[test]
    fn each_format_opens_whole() {
        let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
        for fixture in FIXTURES {
            let mut expected = json(fixture);
            expected["version"] = VERSION.into();
            assert_eq!(json(&Layout::parse(fixture).unwrap().to_json()), expected);
        }
    }

    #[test]
    fn a_newer_format_is_refused() {
        let cause = Layout::parse(r#"{"version":3}"#).err().unwrap();
        assert_eq!(cause, "its format 3 is from a newer Rampart");
    }
}
