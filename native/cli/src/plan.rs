//! `rampart plan`: the bot plays a level, and its game is printed as a scenario.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rampart_campaign::{Autoplay, Catalogue, Difficulty, Level, Weekly};
use rampart_content::{unknown, variant_named};
use rampart_defence::bot::Style;
use rampart_defence::{Outcome, Rules};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The level's id, such as meadow, tutorial/level1 or meadow:hard
    level: String,
    /// Easy, normal or hard, in place of the one that the level's id gives
    #[arg(long, value_parser = difficulty)]
    difficulty: Option<Difficulty>,
    /// The id of a twist of the weekly challenge, to play the level with
    #[arg(long)]
    twist: Option<String>,
    /// How the bot plays: careful, careless, idle, or obedient to a lesson's steps
    #[arg(long, default_value = "careful", value_parser = style)]
    style: Style,
    /// Buy only these towers, such as basic,beam, and Barricades
    #[arg(long, value_name = "IDS")]
    towers: Option<String>,
    /// The seed of the game's critical hits, and of the obedient bot's squares
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Stop once this many waves are cleared
    #[arg(long, value_name = "COUNT")]
    waves: Option<u32>,
    /// Lay this plugin data folder's content over the defaults
    #[arg(long, value_name = "FOLDER")]
    data: Option<PathBuf>,
}

fn style(typed: &str) -> Result<Style, String> {
    variant_named("style", typed)
}

pub(crate) fn difficulty(typed: &str) -> Result<Difficulty, String> {
    variant_named("difficulty", typed)
}

/// The levels and the twists. Prints what is wrong with any.
pub(crate) fn load(data: Option<&Path>) -> Result<(Catalogue, Option<Weekly>), String> {
    let (files, mut report) = crate::data::content(data)?;
    let rules = Arc::new(Rules::load(&files, &mut report).ok_or_else(|| report.to_string())?);
    let catalogue = Catalogue::load(&files, &rules, &mut report);
    let weekly = Weekly::load(&files, &rules, &catalogue, &mut report);
    eprint!("{report}");
    Ok((catalogue, weekly))
}

pub(crate) fn level(
    catalogue: &Catalogue,
    id: &str,
    difficulty: Option<Difficulty>,
) -> Result<Arc<Level>, String> {
    let level = catalogue.level(id).ok_or_else(|| {
        let ids = catalogue.levels_at_all_difficulties().map(|it| &*it.id);
        format!("error: {}", unknown("level", id, ids))
    })?;
    let difficulty = difficulty.unwrap_or(level.difficulty);
    let level = catalogue.at(level, difficulty).cloned();
    level.ok_or_else(|| format!("error: this level lacks {}", difficulty.id()))
}

pub(crate) fn run(arguments: &Arguments) -> crate::Outcome {
    let (catalogue, weekly) = load(arguments.data.as_deref())?;
    let untwisted = level(&catalogue, &arguments.level, arguments.difficulty)?;
    let mut level = Level::clone(&untwisted);
    if let Some(id) = &arguments.twist {
        let weekly = weekly.ok_or("error: the twists cannot be read")?;
        let twisted = weekly.twist(id).and_then(|it| it.apply(&level.setup));
        level.setup = twisted.map_err(|cause| format!("error: {cause}"))?;
        level.steps = Arc::default();
    }
    if let Some(typed) = &arguments.towers {
        let restricted =
            crate::builds::restricted(&level, &crate::builds::parse(typed, &[untwisted])?);
        level = restricted.ok_or("error: this level offers none of these towers")?;
    }
    let mut autoplay = Autoplay::new(&level, arguments.style, arguments.seed);
    autoplay.play(arguments.waves.unwrap_or(u32::MAX));
    let (game, tutorial) = (autoplay.game(), autoplay.tutorial());
    let outcome = match game.outcome() {
        Some(Outcome::Won) => "Won",
        Some(Outcome::Lost) => "Lost",
        None => "Stopped",
    };
    let (wave, castle) = (game.wave().number, game.castle_health());
    let castle_max = game.map().castle_health;
    eprintln!("{outcome} in wave {wave}, with the castle at {castle} of {castle_max}");
    if arguments.style == Style::Obedient && game.outcome() != Some(Outcome::Won) {
        let (number, count) = tutorial.position();
        if tutorial.step().is_some() {
            eprintln!("Step {number} of {count} was not done");
        } else if game.wave().number == 0 {
            eprintln!("No step of this level calls a wave");
        }
    }
    Ok(writeln!(std::io::stdout(), "{}", game.record().to_json())?)
}
