//! `rampart import`: another plugin's levels and waves, as ours.

use std::io::Write;
use std::path::PathBuf;

use rampart_content::{Languages, Report};
use rampart_import::{Entry, Fate, Remark, import_eternaltd};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The plugin whose files these are
    #[arg(ignore_case = true)]
    plugin: Plugin,
    /// That plugin's folder, which is only read
    folder: PathBuf,
    /// Rampart's data folder. No file in it is replaced
    #[arg(long, value_name = "DATA_FOLDER")]
    data: PathBuf,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Plugin {
    Eternaltd,
}

pub(crate) fn run(arguments: &Arguments) -> crate::Outcome {
    let import = match arguments.plugin {
        Plugin::Eternaltd => import_eternaltd,
    };
    let bundled = rampart_defaults::files();
    let languages = Languages::load(&bundled, "lang", &mut Report::default());
    let words = |remark: &Remark| remark.in_words(&languages, "en");
    let entries = import(&arguments.folder, &arguments.data, &bundled);
    let entries = entries.map_err(|cause| format!("error: {}", words(&cause)))?;
    let mut out = std::io::stdout().lock();
    for Entry { file, fate, notes } in &entries {
        match fate {
            Fate::Imported(path) => writeln!(out, "{file}: imported as {path}")?,
            Fate::Kept(path) => writeln!(
                out,
                "{file}: not imported: {path} exists, and is left as it is"
            )?,
            Fate::Refused(cause) | Fate::LeftBehind(cause) => {
                writeln!(out, "{file}: not imported: {}", words(cause))?
            }
        }
        notes
            .iter()
            .try_for_each(|note| writeln!(out, "  {}", words(note)))?;
    }
    let [imported, kept, refused] = Entry::count(&entries);
    let summary = format!("{imported} imported, {kept} already there, {refused} refused");
    if refused > 0 {
        return Err(summary.into());
    }
    Ok(writeln!(out, "{summary}")?)
}
