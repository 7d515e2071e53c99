//! What the fuzzer feeds. No input may panic, hang or exhaust memory.

mod content;
mod files;
mod games;
mod jobs;
mod levels;
mod scenery;
mod server;
mod stored;
mod text;

const TARGETS: [(&str, &[&[Parser]]); 6] = [
    ("stored", &[stored::PARSERS, scenery::PARSERS]),
    ("text", &[text::PARSERS, jobs::PARSERS]),
    ("content", &[content::PARSERS]),
    ("games", &[games::PARSERS]),
    ("levels", &[levels::PARSERS]),
    ("server", &[server::PARSERS]),
];

type Seeds = Vec<Vec<u8>>;

/// A function that says whether it accepts an input, and one that gives inputs which it accepts.
struct Parser(fn(&[u8]) -> bool, fn() -> Seeds);

/// Related parsers, of which an input's first byte picks one.
pub struct Target(Vec<&'static Parser>);

impl Target {
    pub fn named(name: &str) -> Option<Self> {
        let target = TARGETS.iter().find(|it| it.0 == name)?;
        Some(Self(target.1.iter().copied().flatten().collect()))
    }

    /// Whether the input was accepted.
    pub fn read(&self, input: &[u8]) -> bool {
        pick(&self.0, input).is_some_and(|(Parser(read, _), rest)| read(rest))
    }

    pub fn seeds(&self) -> impl Iterator<Item = Vec<u8>> {
        let parsers = self.0.iter().enumerate();
        parsers.flat_map(|(index, Parser(_, seeds))| picking(index, seeds()))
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
        for Parser(read, seeds) in TARGETS.into_iter().flat_map(|it| it.1).copied().flatten() {
            let seeds = seeds();
            for seed in [&seeds[0], &seeds[seeds.len() - 1]] {
                assert!(read(seed), "{}", String::from_utf8_lossy(seed));
            }
        }
    }
}
