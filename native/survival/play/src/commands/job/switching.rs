//! `/job import` and `/job export`.

use rampart_host::{Call, Cx, Outcome, Routes};

use crate::Survival;
use crate::jobs::switching::{Export, Import};

pub(super) fn routes(routes: &mut Routes<Survival>) {
    routes.command("job import <file...>", import);
    routes.command("job export [file...]", export);
}

fn import(survival: &mut Survival, cx: &mut Cx, call: &Call) -> Outcome {
    let is_flag = |word: &str| word.trim_start_matches('-').eq_ignore_ascii_case("preview");
    let words = Vec::from_iter(call.word("file").split(' '));
    let (file, is_preview) = match &words[..] {
        [file @ .., last] if !file.is_empty() && is_flag(last) => (file, true),
        [first, file @ ..] if !file.is_empty() && is_flag(first) => (file, true),
        file => (file, false),
    };
    Import::start(
        &mut survival.jobs,
        cx,
        call.sender,
        &file.join(" "),
        is_preview,
    )
}

fn export(survival: &mut Survival, cx: &mut Cx, call: &Call) -> Outcome {
    Export::start(&mut survival.jobs, cx, call.sender, call.get("file"))
}
