//! `rampart replay`: a scenario as an animated page that needs no other file and no network.

use std::fs::File;
use std::io;
use std::path::PathBuf;

use rampart_campaign::Texts;
use rampart_replay::{write_match_page, write_page};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The scenario, recorded game or versus match, a JSON file
    file: PathBuf,
    /// Where to write the page
    #[arg(long, value_name = "OUT")]
    html: PathBuf,
    /// Lay this plugin data folder's content over the defaults
    #[arg(long, value_name = "FOLDER")]
    data: Option<PathBuf>,
}

pub(crate) fn run(arguments: &Arguments) -> crate::Outcome {
    let Arguments { file, data, .. } = arguments;
    let (files, mut report) = crate::data::content(data.as_deref())?;
    let texts = Texts::load(&files, &mut report);
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    if let Some(recording) = crate::data::versus_match(file, &files, &mut report)? {
        eprint!("{report}");
        let name = recording.setup.layout.name.as_deref().unwrap_or(&stem);
        return save(arguments, |page| {
            write_match_page(&recording, name, &texts, page, |_| true)
        });
    }
    let scenario = crate::data::scenario(file, &files, &mut report);
    let scenario = scenario.ok_or_else(|| report.to_string())?;
    eprint!("{report}");
    let name = scenario.setup.map.file.name.as_deref().unwrap_or(&stem);
    save(arguments, |page| {
        write_page(&scenario, name, &texts, page, |_| true)
    })
}

fn save(
    Arguments { file, html, .. }: &Arguments,
    write: impl FnOnce(File) -> io::Result<Option<u32>>,
) -> crate::Outcome {
    let refusal = |cause: &str| format!("error: {}: {cause}", html.display());
    if html.canonicalize().ok() == Some(file.canonicalize()?) {
        return Err(refusal("this is the scenario itself; name another file").into());
    }
    let folder = html.parent().map_or(Ok(()), std::fs::create_dir_all);
    let written = folder.and_then(|()| File::create(html)).and_then(write);
    written.map_err(|error| refusal(&format!("cannot be written: {error}")))?;
    println!("Wrote {}", html.display());
    Ok(())
}
