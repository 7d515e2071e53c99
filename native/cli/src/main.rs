//! The `rampart` program: Rampart's rules and content, without a server.

mod builds;
mod catalog;
mod check;
mod data;
mod import;
mod pack;
mod plan;
mod replay;
mod simulate;
mod versus;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Rampart's rules and content, without a server
#[derive(Parser)]
#[command(name = "rampart", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play a scenario, a recorded game or a versus match
    Simulate(simulate::Arguments),
    /// Turn a scenario, a recorded game or a versus match into an animated web page
    Replay(replay::Arguments),
    /// Have the bot play a level, and print its game as a scenario
    Plan(plan::Arguments),
    /// Have the bot try sets of towers on the levels, and list the strongest
    Builds(builds::Arguments),
    /// Have bots play versus, and print their match or the results of a tournament
    Versus(versus::Arguments),
    /// Validate the plugin's data folder, a campaign, a map, a wave file, a scenario or a match
    Check(check::Arguments),
    /// Turn EternalTD's levels, waves and worlds into Rampart's
    Import(import::Arguments),
    /// List the pieces, scraps, skill items or durability maxima
    Catalog(catalog::Arguments),
    /// Write the resource pack, and print its SHA-1
    Pack(pack::Arguments),
}

/// A subcommand's error is printed as it is, and the exit code is then 1.
type Outcome = Result<(), Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Simulate(arguments) => simulate::run(&arguments),
        Command::Replay(arguments) => replay::run(&arguments),
        Command::Plan(arguments) => plan::run(&arguments),
        Command::Builds(arguments) => builds::run(&arguments),
        Command::Versus(arguments) => versus::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Import(arguments) => import::run(&arguments),
        Command::Catalog(arguments) => catalog::run(&arguments),
        Command::Pack(arguments) => pack::run(&arguments),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&*error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{}", error.to_string().trim_end());
            ExitCode::FAILURE
        }
    }
}

/// A reader such as `head` has seen enough, which is no failure.
fn is_closed_pipe(error: &(dyn std::error::Error + 'static)) -> bool {
    let error = error.downcast_ref::<std::io::Error>();
    error.is_some_and(|error| error.kind() == std::io::ErrorKind::BrokenPipe)
}
