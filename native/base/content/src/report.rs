//! What is wrong in a file: the file, the place and the cause.

use std::cell::RefCell;
use std::fmt;

/// Enough to show an admin what is wrong in one file, and a bound on the work that it causes.
pub(crate) const WARNINGS_MAX: usize = 100;

/// Each warning's place and cause.
pub(crate) type Warnings = RefCell<Vec<(String, String)>>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Severity {
    /// The content must not be used.
    Error,
    /// The content works, but perhaps not as its author meant.
    Warning,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub struct Problem {
    pub severity: Severity,
    pub file: String,
    /// A key path such as `levels[2].map`, or a line and column. Empty for the whole file.
    pub place: String,
    pub cause: String,
}

impl Problem {
    pub fn error(file: &str, place: impl fmt::Display, cause: impl fmt::Display) -> Self {
        Self {
            severity: Severity::Error,
            file: file.to_owned(),
            place: place.to_string(),
            cause: cause.to_string(),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}: ", self.file)?;
        if !self.place.is_empty() {
            write!(out, "{}: ", self.place)?;
        }
        out.write_str(&self.cause)
    }
}

/// Every problem of one load, so that an admin can mend them all in one go.
#[derive(Debug, Clone, Default)]
pub struct Report {
    problems: Vec<Problem>,
}

impl Report {
    pub fn error(&mut self, file: &str, place: impl fmt::Display, cause: impl fmt::Display) {
        self.add(Problem::error(file, place, cause));
    }

    pub fn warn(&mut self, file: &str, place: impl fmt::Display, cause: impl fmt::Display) {
        self.add(Problem {
            severity: Severity::Warning,
            ..Problem::error(file, place, cause)
        });
    }

    /// For a value that can never work, and that the rest of its file can do without.
    pub fn skip(&mut self, file: &str, place: impl fmt::Display, cause: impl fmt::Display) {
        self.warn(file, place, format!("{cause} (it is skipped)"));
    }

    /// Notes a problem once, however many loaders read the file that has it. Errors come first,
    /// so that warnings never crowd them out of a chat window.
    pub fn add(&mut self, mut problem: Problem) {
        if self.problems.contains(&problem) {
            return;
        }
        let (errors, warnings) = self.problems.split_at(self.error_count());
        if problem.severity == Severity::Error {
            let as_warning = Problem {
                severity: Severity::Warning,
                ..problem.clone()
            };
            self.problems.insert(errors.len(), problem);
            return self.problems.retain(|it| *it != as_warning);
        }
        let as_error = Problem {
            severity: Severity::Error,
            ..problem.clone()
        };
        if errors.contains(&as_error) {
            return;
        }
        let earlier = warnings.iter().filter(|it| it.file == problem.file).count();
        if earlier == WARNINGS_MAX {
            problem.place.clear();
            problem.cause = "has more warnings, which show once these are mended".into();
        }
        self.problems
            .extend((earlier <= WARNINGS_MAX).then_some(problem));
    }

    pub fn add_all(&mut self, other: &Self) {
        other.problems.iter().for_each(|it| self.add(it.clone()));
    }

    /// The value of `result`, or `None` once its problem is noted.
    pub fn keep<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.add(problem)).ok()
    }

    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    pub fn error_count(&self) -> usize {
        let is_error = |problem: &&Problem| problem.severity == Severity::Error;
        self.problems.iter().filter(is_error).count()
    }

    pub fn has_errors(&self) -> bool {
        self.error_count() > 0
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for problem in &self.problems {
            match problem.severity {
                Severity::Error => writeln!(out, "error: {problem}")?,
                Severity::Warning => writeln!(out, "warning: {problem}")?,
            }
        }
        Ok(())
    }
}
