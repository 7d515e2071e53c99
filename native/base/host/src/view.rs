//! The values that readers off the main thread look up: placeholders and the Java API.

use std::collections::BTreeSet;
use std::fmt::{Display, Write};
use std::sync::Arc;

use foldhash::HashMap;
use parking_lot::RwLock;
use rampart_protocol::Uuid;

/// Values by player and key. The nil player holds those that are the same for everyone.
#[derive(Debug, Clone, Default)]
pub struct View(Arc<RwLock<HashMap<Uuid, HashMap<String, String>>>>);

impl View {
    /// `%rampart_<key>%` is `value` for this player, until they leave.
    pub fn publish(&self, player: Uuid, key: &str, value: impl Display) {
        let mut values = self.0.write();
        let own = values.entry(player).or_default();
        // Most are written again and again, so their memory is kept.
        match own.get_mut(key) {
            Some(text) => {
                text.clear();
                write!(text, "{value}").expect("a string takes any text");
            }
            None => drop(own.insert(key.to_owned(), value.to_string())),
        }
    }

    /// `%rampart_<key>%` is `value` for every player who has none of their own.
    pub fn publish_for_all(&self, key: &str, value: impl Display) {
        self.publish(Uuid::nil(), key, value);
    }

    /// Ends a key, for every player.
    pub fn withdraw(&self, key: &str) {
        for own in self.0.write().values_mut() {
            own.remove(key);
        }
    }

    pub fn look_up(&self, player: Uuid, key: &str) -> Option<String> {
        let (values, key) = (self.0.read(), key.trim().to_lowercase());
        let value = |owner| values.get(&owner)?.get(&key);
        value(player).or_else(|| value(Uuid::nil())).cloned()
    }

    /// Every key that has a value for someone.
    pub fn keys(&self) -> BTreeSet<String> {
        self.0
            .read()
            .values()
            .flat_map(HashMap::keys)
            .cloned()
            .collect()
    }

    pub(crate) fn forget(&self, player: Uuid) {
        self.0.write().remove(&player);
    }
}
