//! What the fuzzer feeds. No input may panic, hang or exhaust memory.

mod bench;
mod content;
mod files;
mod games;
mod jobs;
mod levels;
mod rows;
mod scenery;
mod server;
mod stored;
mod text;

const PARSERS: &[&[Parser]] = &[
    stored::PARSERS,
    rows::PARSERS,
    scenery::PARSERS,
    text::PARSERS,
    jobs::PARSERS,
    content::PARSERS,
    games::PARSERS,
    levels::PARSERS,
    server::PARSERS,
];

type Seeds = Vec<Vec<u8>>;

/// A name, a function that says whether it accepts an input, and one that gives inputs which it
/// accepts.
pub struct Parser(&'static str, fn(&[u8]) -> bool, fn() -> Seeds);

impl Parser {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        PARSERS.iter().copied().flatten()
    }

    pub fn name(&self) -> &'static str {
        self.0
    }

    pub fn accepts(&self, input: &[u8]) -> bool {
        self.1(input)
    }

    pub fn seeds(&self) -> Seeds {
        self.2()
    }
}

/// The choice that the first byte makes, and the other bytes.
fn pick<'a, 'b, T>(choices: &'a [T], input: &'b [u8]) -> Option<(&'a T, &'b [u8])> {
    let (&first, rest) = input.split_first()?;
    Some((&choices[usize::from(first) % choices.len()], rest))
}

/// Inputs that make [`pick`] choose `index`.
fn picking(index: usize, seeds: Seeds) -> Seeds {
    assert!(!seeds.is_empty(), "choice {index} has no seed");
    let led = |seed: &Vec<u8>| [&[index as u8], &seed[..]].concat();
    seeds.iter().map(led).collect()
}

fn seeds(texts: &[&str]) -> Seeds {
    texts.iter().map(|it| it.as_bytes().to_vec()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A fuzzer that starts from refused inputs never gets past the first check.
    #[test]
    fn each_parser_accepts_its_first_and_last_seed() {
        for parser in Parser::all() {
            // A thread has a bench of its own, as the fuzzer's process does.
            let check = std::thread::spawn(|| {
                let seeds = parser.seeds();
                for seed in [&seeds[0], &seeds[seeds.len() - 1]] {
                    assert!(parser.accepts(seed), "{}", String::from_utf8_lossy(seed));
                }
            });
            assert!(check.join().is_ok(), "{}", parser.name());
        }
    }
}
