//! Keeps the tables in `docs/` equal to the content that they are made from.
//!
//! A page marks each such table with a line `<!-- table: name -->` just above it. Run the tests
//! with `RAMPART_UPDATE_DOCS=1` to rewrite the tables.

use std::path::Path;

pub struct Page {
    name: String,
    text: String,
    found: String,
}

impl Page {
    /// `name` is a file of `docs/`, such as `players/machines.md`.
    pub fn open(name: &str) -> Self {
        let found = std::fs::read_to_string(path(name)).expect("the page exists");
        let (name, text) = (name.to_owned(), found.clone());
        Self { name, text, found }
    }

    /// States what the table under a mark must be.
    pub fn table<Row: AsRef<[String]>>(
        &mut self,
        name: &str,
        heading: &[&str],
        rows: impl IntoIterator<Item = Row>,
    ) {
        let mark = format!("<!-- table: {name} -->\n");
        let Some((before, rest)) = self.text.split_once(&mark) else {
            panic!("docs/{} lacks the line {mark}", self.name);
        };
        let line = |cells: String| format!("| {cells} |\n");
        let mut table = line(heading.join(" | ")) + &"|---".repeat(heading.len()) + "|\n";
        table.extend(rows.into_iter().map(|row| line(row.as_ref().join(" | "))));
        let after = rest
            .split_inclusive('\n')
            .skip_while(|line| line.starts_with('|'));
        self.text = format!("{before}{mark}{table}{}", after.collect::<String>());
    }

    /// Fails if a table is out of date, unless it was asked to rewrite them.
    pub fn check(self) {
        if std::env::var_os("RAMPART_UPDATE_DOCS").is_some() {
            return std::fs::write(path(&self.name), self.text).expect("the page is writable");
        }
        assert!(
            self.text == self.found,
            "docs/{} is out of date; run this test with RAMPART_UPDATE_DOCS=1",
            self.name
        );
    }
}

fn path(name: &str) -> impl AsRef<Path> {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../../docs")
        .join(name)
}
