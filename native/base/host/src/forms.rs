//! The forms of our commands, for content that names one.

use std::collections::BTreeSet;

use rampart_content::unknown;

use crate::routes::Table;
use crate::{CommandRoute, Feature};

pub struct CommandForms(Vec<CommandRoute>);

impl CommandForms {
    pub fn of(features: &[Feature]) -> Self {
        let mut fixed = Table::default();
        features.iter().for_each(|it| (it.fixed_routes)(&mut fixed));
        Self(fixed.commands)
    }

    /// Why a line cannot work, if it is for one of our commands and lacks that command's form.
    pub fn check(&self, line: &str) -> Result<(), String> {
        let line = line.strip_prefix("rampart:").unwrap_or(line);
        let words: Vec<_> = line.split_whitespace().collect();
        let name = &words[..words.len().min(1)];
        let own = self.0.iter().filter(|it| it.agrees(name));
        let known: BTreeSet<_> = own.filter_map(|it| it.path.get(1).copied()).collect();
        match CommandRoute::find(&self.0, &words) {
            Some(command) if command.arguments(&words, |_| false).is_some() => Ok(()),
            Some(command) if command.path.len() > 1 || known.is_empty() => {
                Err(format!("expected {}", command.usage()))
            }
            _ if known.is_empty() => Ok(()),
            _ => Err(unknown("command", words.get(1).unwrap_or(&""), known)),
        }
    }
}
