//! `rampart versus`: bots play each other. Also what `rampart simulate` prints of a match.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use indicatif::ProgressBar;
use rampart_content::variant_named;
use rampart_defence::Rules;
use rampart_versus::{
    Ending, Match, MatchEvent, MatchSetup, Plan, Recording, Side, TICKS_PER_SECOND, Verdict,
    Versus, play_bots, tally, trace_lines,
};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The map's id, such as gorge or twin_gates
    map: String,
    /// How red plays: adaptive, even, builder or sender
    #[arg(long, value_name = "PLAN", default_value = "adaptive", value_parser = plan)]
    red: Plan,
    /// How blue plays
    #[arg(long, value_name = "PLAN", default_value = "adaptive", value_parser = plan)]
    blue: Plan,
    /// The seed of the bots' sends and of the critical hits
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Have each plan play each other this many times, and print the results
    #[arg(long, value_name = "COUNT", conflicts_with_all = ["red", "blue", "seed"])]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=10_000))]
    tournament: Option<u64>,
    /// Lay this plugin data folder's content over the defaults
    #[arg(long, value_name = "FOLDER")]
    data: Option<PathBuf>,
}

fn plan(typed: &str) -> Result<Plan, String> {
    variant_named("plan", typed)
}

pub(crate) fn run(arguments: &Arguments) -> crate::Outcome {
    let (files, mut report) = crate::data::content(arguments.data.as_deref())?;
    let rules = Rules::load(&files, &mut report).map(Arc::new);
    let versus = rules.and_then(|rules| Versus::load(&files, &rules, &mut report));
    let versus = versus.ok_or_else(|| report.to_string())?;
    eprint!("{report}");
    let setup = versus.setup_named(&arguments.map);
    let setup = setup.map_err(|cause| format!("error: {cause}"))?;
    if let Some(count) = arguments.tournament {
        return Ok(hold_tournament(&versus, setup, count, &mut io::stdout())?);
    }
    let plans = [arguments.red, arguments.blue];
    let played = play_bots(setup, plans, versus.bot, arguments.seed);
    eprintln!("{}", headline(&played));
    Ok(writeln!(io::stdout(), "{}", played.record().to_json())?)
}

fn hold_tournament(
    versus: &Versus,
    setup: &Arc<MatchSetup>,
    count: u64,
    out: &mut impl Write,
) -> io::Result<()> {
    let against_later = |index: usize| {
        let later = Plan::ALL.into_iter().skip(index + 1);
        later.map(move |blue| [Plan::ALL[index], blue])
    };
    let pairs = Vec::from_iter((0..Plan::ALL.len()).flat_map(against_later));
    writeln!(out, "| Plan | Against | Won | Drawn | Lost | Mean length |")?;
    writeln!(out, "|---|---|---|---|---|---|")?;
    let bar = ProgressBar::new(pairs.len() as u64);
    for plans in bar.wrap_iter(pairs.into_iter()) {
        let tally = tally(setup, plans, versus.bot, 0..count);
        let [red, blue] = plans.map(Plan::id);
        let (won, drawn, lost) = (tally.won_count, tally.drawn_count, tally.lost_count);
        let seconds = tally.ticks / count / u64::from(TICKS_PER_SECOND);
        let length = format!("{}:{:02}", seconds / 60, seconds % 60);
        let row = format!("| {red} | {blue} | {won} | {drawn} | {lost} | {length} |");
        bar.suspend(|| writeln!(out, "{row}"))?;
    }
    bar.finish_and_clear();
    Ok(())
}

pub(crate) fn trace(recording: &Recording, out: &mut impl Write) -> io::Result<()> {
    let mut playback = recording.playback();
    while let Some(tick) = playback.advance() {
        for line in trace_lines(playback.played(), tick) {
            writeln!(out, "{line}")?;
        }
    }
    Ok(())
}

pub(crate) fn summarise(recording: &Recording, out: &mut impl Write) -> io::Result<()> {
    let mut playback = recording.playback();
    while let Some(tick) = playback.advance() {
        for event in playback.played().events() {
            if let MatchEvent::Refused { seat, reason } = event {
                let (side, reason) = (seat.side.id(), reason.id().replace('_', " "));
                writeln!(out, "Refused to {side} at tick {tick}: {reason}")?;
            }
        }
    }
    let played = playback.played();
    writeln!(out, "{}", headline(played))?;
    let mut row = |label: &str, cell: &dyn Fn(Side) -> String| {
        let [red, blue] = Side::BOTH.map(cell);
        writeln!(out, "{label:7} {red:>10} {blue:>10}")
    };
    let board = |side| played.board(side);
    row("", &|side| side.name().to_owned())?;
    row("Castle:", &|side| board(side).castle_health().to_string())?;
    row("Gold:", &|side| board(side).gold().to_string())?;
    row("Income:", &|side| played.income(side).to_string())?;
    row("Towers:", &|side| board(side).towers().len().to_string())?;
    row("Sends:", &|side| played.sent_count(side).to_string())?;
    row("Killed:", &|side| board(side).kill_count().to_string())?;
    row("Leaked:", &|side| board(side).leak_count().to_string())
}

fn headline(played: &Match) -> String {
    let after = format!("after {} ticks", played.tick());
    let Some(Verdict { winner, ending }) = played.verdict() else {
        return format!("Undecided {after}");
    };
    let how = match ending {
        Ending::Castle => "",
        Ending::Forfeit => " by forfeit",
        Ending::Time => " on time",
    };
    match winner {
        Some(side) => format!("{} won{how} {after}", side.name()),
        None => format!("Drawn{how} {after}"),
    }
}
