//! `rampart pack`: the resource pack, as the server would write it.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use rampart_engine::FEATURES;
use rampart_engine::survival::Pack;
use rampart_host::Loaded;

use crate::Outcome;

#[derive(Args)]
pub(crate) struct Arguments {
    /// The zip to write
    out: PathBuf,
    /// Also draw every item into this picture
    #[arg(long, value_name = "PNG")]
    sheet: Option<PathBuf>,
    /// Lay this plugin data folder's content over the defaults
    #[arg(long, value_name = "FOLDER")]
    data: Option<PathBuf>,
}

pub(crate) fn run(arguments: &Arguments) -> Outcome {
    let (files, mut report) = crate::data::content(arguments.data.as_deref())?;
    let pack = Pack::load(&files, &mut report);
    let loaded = Loaded::read(&files, FEATURES, &mut report);
    let Some((pack, loaded)) = pack.zip(loaded) else {
        return Err(report.to_string().into());
    };
    eprint!("{report}");
    let phrases = loaded.catalogue.phrases(&loaded.speech);
    let (archive, out) = (pack.archive(&phrases), &arguments.out);
    archive
        .write(out)
        .map_err(|error| unwritable(out, &error))?;
    if let Some(sheet) = &arguments.sheet {
        std::fs::write(sheet, pack.contact_sheet()).map_err(|error| unwritable(sheet, &error))?;
    }
    Ok(writeln!(
        io::stdout(),
        "{}  {}",
        archive.sha1,
        out.display()
    )?)
}

fn unwritable(path: &Path, error: &io::Error) -> String {
    format!("error: {}: cannot be written: {error}", path.display())
}
