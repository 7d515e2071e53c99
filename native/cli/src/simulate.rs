//! `rampart simulate`: plays a scenario and tells how it went.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressStyle};
use rampart_content::Report;
use rampart_defence::{Event, Game, Outcome, Scenario, trace_line};

/// Redrawing for every tick would take longer than the ticks do.
const PROGRESS_TICKS: u32 = 1 << 16;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The scenario or versus match, a JSON file
    file: PathBuf,
    /// Print every event as one JSON object a line, in place of the summary
    #[arg(long)]
    trace: bool,
    /// Lay this plugin data folder's content over the defaults
    #[arg(long, value_name = "FOLDER")]
    data: Option<PathBuf>,
}

pub(crate) fn run(arguments: &Arguments) -> crate::Outcome {
    let (files, mut report) = crate::data::content(arguments.data.as_deref())?;
    let mut out = BufWriter::new(io::stdout().lock());
    if let Some(recording) = crate::data::versus_match(&arguments.file, &files, &mut report)? {
        if let Some(folder) = &arguments.data {
            let (file, bundled) = (&arguments.file, files.split().0);
            let without = crate::data::versus_match(file, &bundled, &mut Report::default());
            if without.is_ok_and(|it| it.as_ref() == Some(&recording)) {
                let cause = "`--data` changes nothing here: a match's own `map`, `figures` and \
                             `rules` win. To play by this folder, run `rampart versus MAP --data`";
                report.warn(&folder.to_string_lossy(), "", cause);
            }
        }
        eprint!("{report}");
        match arguments.trace {
            true => crate::versus::trace(&recording, &mut out)?,
            false => crate::versus::summarise(&recording, &mut out)?,
        }
        return Ok(out.flush()?);
    }
    let scenario = crate::data::scenario(&arguments.file, &files, &mut report);
    let scenario = scenario.ok_or_else(|| report.to_string())?;
    if let Some(folder) = &arguments.data {
        let without = Scenario::load(&arguments.file, &files.split().0, &mut Report::default());
        if without.as_ref() == Some(&scenario) {
            let cause = "`--data` changes nothing here: a scenario's own `map` and `rules` win. \
                         To play a level of this folder, run `rampart plan LEVEL --data`";
            report.warn(&folder.to_string_lossy(), "", cause);
        }
    }
    eprint!("{report}");
    match arguments.trace {
        true => trace(&scenario, &mut out)?,
        false => summarise(&scenario, &mut out)?,
    }
    Ok(out.flush()?)
}

fn trace(scenario: &Scenario, out: &mut impl Write) -> io::Result<()> {
    let mut playback = scenario.playback();
    while let Some(tick) = playback.advance() {
        let game = playback.game();
        let events = game.events().iter();
        for line in events.filter_map(|event| trace_line(game, tick, event)) {
            writeln!(out, "{line}")?;
        }
    }
    Ok(())
}

fn summarise(scenario: &Scenario, out: &mut impl Write) -> io::Result<()> {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} ticks");
    let bar = ProgressBar::new(scenario.ticks.into()).with_style(style.expect("a valid template"));
    let mut playback = scenario.playback();
    let mut refusals = Vec::new();
    while let Some(tick) = playback.advance() {
        for event in playback.game().events() {
            if let Event::Refused(reason) = event {
                refusals.push((tick, *reason));
            }
        }
        if (tick + 1) % PROGRESS_TICKS == 0 {
            bar.set_position(tick.into());
        }
    }
    bar.finish_and_clear();
    for (tick, reason) in refusals {
        let reason = reason.id().replace('_', " ");
        writeln!(out, "Refused at tick {tick}: {reason}")?;
    }
    write_result(playback.game(), out)
}

fn write_result(game: &Game, out: &mut impl Write) -> io::Result<()> {
    let outcome = match game.outcome() {
        Some(Outcome::Won) => "Won",
        Some(Outcome::Lost) => "Lost",
        None => "Undecided",
    };
    writeln!(out, "{outcome} after {} ticks", game.tick())?;
    writeln!(out, "Wave:   {}", game.wave().number)?;
    let (castle, castle_max) = (game.castle_health(), game.map().castle_health);
    writeln!(out, "Castle: {castle} of {castle_max}")?;
    writeln!(out, "Gold:   {}", game.gold())?;
    writeln!(out, "Towers: {}", game.towers().len())?;
    writeln!(out, "Killed: {}", game.kill_count())?;
    writeln!(out, "Leaked: {}", game.leak_count())
}
