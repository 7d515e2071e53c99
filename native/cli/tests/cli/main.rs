mod builds;
mod catalog;
mod check;
mod import;
mod pack;
mod replay;
mod simulate;
mod versus;

use std::process::{Command, Output};

fn rampart(arguments: &[&str]) -> Output {
    let mut program = Command::new(env!("CARGO_BIN_EXE_rampart"));
    program.args(arguments).output().unwrap()
}
