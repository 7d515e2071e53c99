//! One program for all parsers, so that it is built once. `RAMPART_FUZZ` is the folder of a
//! corpus, which is named after its parser and is given that parser's seeds. Without it, the
//! program lists the names.

#![no_main]

use std::path::PathBuf;
use std::sync::OnceLock;

use rampart_fuzz::Parser;

static PARSER: OnceLock<&Parser> = OnceLock::new();

fn sow() {
    let Some(corpus) = std::env::var_os("RAMPART_FUZZ").map(PathBuf::from) else {
        Parser::all().for_each(|parser| println!("{}", parser.name()));
        std::process::exit(0);
    };
    let parser = Parser::all().find(|it| corpus.ends_with(it.name()));
    let parser = PARSER.get_or_init(|| parser.expect("RAMPART_FUZZ ends with a parser's name"));
    for (index, seed) in parser.seeds().iter().enumerate() {
        std::fs::write(corpus.join(format!("seed-{index}")), seed).expect("the folder exists");
    }
}

libfuzzer_sys::fuzz_target!(init: sow(), |input: &[u8]| {
    PARSER.get().expect("it has been sown").accepts(input);
});
