//! Reading the files that people write: where they are, what is wrong in them, and their text.
//!
//! A loader takes [`Files`] and a [`Report`], notes every problem that it finds, and returns
//! `None` if it has nothing usable. Content is used only if the report ends without errors.

mod as_typed;
mod children;
mod colours;
mod files;
mod language;
mod layer;
mod lenient;
mod locale;
mod parse;
mod place;
mod ranges;
mod report;
mod spelling;
mod tree;
mod unread;
mod vanilla_id;
mod vanilla_size;
mod writing;

pub use colours::{Authored, Escape, escape};
pub use files::{Files, merge};
pub use language::{FALLBACK_LANGUAGE, Languages, OwnText};
pub use layer::{FILE_BYTES_MAX, Sources, read_text};
pub use parse::{
    check_version, parse_json, parse_own_json, parse_yaml, peek, typed, typed_or_skipped,
};
pub use ranges::{check_ranges, expected, must_be, within};
pub use report::{Problem, Report, Severity};
pub use spelling::{fold, is_same_name, lower, suggest, unknown, variant_named};
pub use vanilla_id::{VanillaId, check_vanilla, is_vanilla, vanilla_id, vanilla_or_bundled};
pub use vanilla_size::{hitbox, stack_size};
pub use writing::{create_file, replace_file, replace_private_file};

/// The repository's `resources/` folder as [`Files`], for the tests of a crate under `native/`.
#[macro_export]
macro_rules! repository_files {
    () => {
        $crate::Files::defaults_in(
            std::path::Path::new(env!("CARGO_MANIFEST_DIR"))
                .ancestors()
                .map(|folder| folder.join("resources"))
                .find(|folder| folder.is_dir())
                .expect("the crate is in the repository"),
        )
    };
}
