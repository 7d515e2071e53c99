//! Noting what is wrong in one entry of a content file.

use std::fmt::Display;
use std::ops::RangeInclusive;

use garde::Validate;
use rampart_content::{
    Report, check_ranges, check_vanilla, expected, is_vanilla, stack_size, vanilla_id,
};

/// A name from a file as an id: ` Minecraft:Oak Planks` is `oak_planks`.
pub fn id_of(typed: &str) -> String {
    let id = vanilla_id(typed);
    id.strip_prefix("rampart:").unwrap_or(&id).to_owned()
}

pub(crate) struct Check<'a> {
    file: &'static str,
    place: String,
    report: &'a mut Report,
}

impl<'a> Check<'a> {
    pub(crate) fn new(file: &'static str, place: impl Display, report: &'a mut Report) -> Self {
        Self {
            file,
            place: place.to_string(),
            report,
        }
    }

    pub(crate) fn error(&mut self, key: &str, cause: impl Display) {
        self.report.error(self.file, self.place_of(key), cause);
    }

    pub(crate) fn warn(&mut self, key: &str, cause: impl Display) {
        self.report.warn(self.file, self.place_of(key), cause);
    }

    /// Warns of an item that the game lacks.
    pub(crate) fn vanilla_item(&mut self, key: &str, id: &str) {
        check_vanilla(self.report, self.file, &self.place_of(key), "item", id);
    }

    /// For an id that goes into a recipe's key. The server takes all of our recipes or none.
    pub(crate) fn recipe_id(&mut self, id: &str) {
        let is_allowed = |it: char| matches!(it, 'a'..='z' | '0'..='9' | '_' | '.');
        if id.is_empty() || !id.chars().all(is_allowed) {
            let cause = "the id of what is crafted takes only a to z, digits and `_`; its name \
                         goes in a language file";
            self.error("", cause);
        }
    }

    /// For the vanilla item that carries a material, a scrap, an inlay or a module.
    pub(crate) fn carrier(&mut self, key: &str, base: &str) {
        if base == "air" {
            self.error(key, "`air` cannot carry an item");
        } else if is_vanilla("block", base) || stack_size(base) == Some(1) {
            let cause = format!(
                "`{base}` can be placed or used, and what it carries is then lost; choose an item \
                 that has no use outside a crafting grid"
            );
            self.warn(key, cause);
        }
    }

    /// The ranges that `value`'s type declares.
    pub(crate) fn ranges(&mut self, key: &str, value: &impl Validate<Context = ()>) {
        check_ranges(value, self.file, &self.place_of(key), self.report);
    }

    /// For a number under a key of the admin's choosing, or whose range follows from another.
    pub(crate) fn range<T: PartialOrd + Display>(
        &mut self,
        key: &str,
        value: T,
        range: RangeInclusive<T>,
    ) -> T {
        if let Err(cause) = expected(range)(&value, &()) {
            self.error(key, cause);
        }
        value
    }

    fn place_of(&self, key: &str) -> String {
        let place = format!("{}.{key}", self.place);
        place.trim_matches('.').to_owned()
    }
}
