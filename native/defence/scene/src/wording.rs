//! The texts of a scene, in the one language that all its viewers read.

use std::fmt::{self, Write};

use rampart_content::Languages;
use rampart_defence::{Breed, Entry, Label, LabelKind, Targeting};

type Authored = Box<dyn Fn(&str) -> String + Send>;

pub struct Wording {
    labels: [String; LabelKind::ALL.len()],
    targeting: [String; Targeting::ALL.len()],
    stronghold_health: String,
    /// MiniMessage, in the order of the game's strongholds.
    pub(crate) stronghold_names: Vec<String>,
    /// Above an enraged enemy, in place of any name.
    pub(crate) enraged: String,
    breeds: [String; Breed::ALL.len()],
    decimal_mark: String,
    authored: Authored,
}

impl fmt::Debug for Wording {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Wording").finish_non_exhaustive()
    }
}

impl Wording {
    /// `authored` turns a name from a map (plain text or `i18n:KEY`) into MiniMessage.
    pub fn new(
        languages: &Languages,
        locale: &str,
        stronghold_names: Vec<String>,
        authored: impl Fn(&str) -> String + Send + 'static,
    ) -> Self {
        let text = |key: &str| {
            let key = format!("scene.{key}");
            languages.find(locale, &key).unwrap_or(&key).to_owned()
        };
        Self {
            labels: LabelKind::ALL.map(|kind| text(&format!("label.{}", kind.id()))),
            targeting: Targeting::ALL.map(|mode| text(&format!("targeting.{}", mode.id()))),
            stronghold_health: text("stronghold_health"),
            stronghold_names,
            enraged: text("enraged"),
            breeds: Breed::ALL.map(|breed| text(&format!("breed.{}", breed.id()))),
            decimal_mark: text("decimal_mark"),
            authored: Box::new(authored),
        }
    }

    /// What floats above an enemy: its breeds, and then any name. A swarm shows by its numbers.
    pub(crate) fn enemy_name(&self, entry: &Entry, has_shield: bool) -> String {
        let is_marked = |&breed: &Breed| match breed {
            Breed::Shielded => has_shield,
            Breed::Swarm => false,
            _ => entry.is(breed),
        };
        let marks = Breed::ALL.into_iter().filter(is_marked);
        let marks = marks.map(|breed| self.breeds[breed as usize].clone());
        let name = entry.name.as_deref().map(&self.authored);
        Vec::from_iter(marks.chain(name)).join(" ")
    }

    pub(crate) fn label(&self, label: Label) -> String {
        let number = format!("{:.2}", label.value);
        let number = number.trim_end_matches('0').trim_end_matches('.');
        let number = number.replace('.', &self.decimal_mark);
        self.labels[label.kind as usize].replace("{value}", &number)
    }

    /// Nothing for the default.
    pub(crate) fn targeting(&self, mode: Targeting) -> Option<String> {
        (mode != Targeting::default()).then(|| self.targeting[mode as usize].clone())
    }

    /// Writes into `text`, since this line changes in the thick of a wave.
    pub(crate) fn write_health(&self, text: &mut String, health: f64, health_max: f64) {
        text.clear();
        for piece in self.stronghold_health.split_inclusive('}') {
            let (before, number) = match piece.rsplit_once('{') {
                Some((before, "value}")) => (before, Some(health)),
                Some((before, "max}")) => (before, Some(health_max)),
                _ => (piece, None),
            };
            text.push_str(before);
            if let Some(number) = number {
                write!(text, "{}", number.ceil()).expect("a String takes any text");
            }
        }
    }
}
