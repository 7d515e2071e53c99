//! One program for all targets, so that it is built once. `RAMPART_FUZZ` is the folder of a
//! corpus, which is named after its target and is given that target's seeds.

#![no_main]

use std::path::PathBuf;
use std::sync::LazyLock;

use rampart_fuzz::Target;

static CORPUS: LazyLock<PathBuf> =
    LazyLock::new(|| std::env::var_os("RAMPART_FUZZ").unwrap_or_default().into());
static TARGET: LazyLock<Target> = LazyLock::new(|| {
    let target = CORPUS
        .file_name()
        .and_then(|it| Target::named(it.to_str()?));
    target.expect("RAMPART_FUZZ ends with a target's name")
});

fn sow() {
    for (index, seed) in TARGET.seeds().enumerate() {
        std::fs::write(CORPUS.join(format!("seed-{index}")), seed).expect("the folder exists");
    }
}

libfuzzer_sys::fuzz_target!(init: sow(), |input: &[u8]| {
    TARGET.read(input);
});
