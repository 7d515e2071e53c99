//! What an import says of a file, in the language of whoever reads it.

use rampart_content::{Languages, Problem, Report};

/// `remark!("no_world", name = "isle")`, for the text `import.remark.no_world`.
macro_rules! remark {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Remark {
            key: concat!("import.remark.", $key),
            arguments: vec![$((stringify!($name), $value.to_string())),*],
        }
    };
}
pub(crate) use remark;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Remark {
    pub(crate) key: &'static str,
    pub(crate) arguments: Vec<(&'static str, String)>,
}

impl Remark {
    /// Plain text, and not MiniMessage.
    pub fn in_words(&self, languages: &Languages, locale: &str) -> String {
        let text = languages.find(locale, self.key).unwrap_or(self.key);
        let fill = |part: &str| {
            let (name, rest) = part.split_once('}')?;
            let (_, value) = self.arguments.iter().find(|it| it.0 == name)?;
            Some(format!("{value}{rest}"))
        };
        let mut parts = text.split('{');
        let first = parts.next().unwrap_or_default().to_owned();
        parts.fold(first, |words, part| {
            words + &fill(part).unwrap_or_else(|| format!("{{{part}"))
        })
    }
}

/// The cause that a reader of files gives, which is in English as in the log.
impl From<String> for Remark {
    fn from(cause: String) -> Self {
        remark!("as_read", cause = cause)
    }
}

pub(crate) fn errors(report: &Report) -> String {
    Vec::from_iter(report.problems()[..report.error_count()].iter().map(line)).join("; ")
}

pub(crate) fn warnings(report: &Report) -> impl Iterator<Item = Remark> {
    let warnings = report.problems()[report.error_count()..].iter();
    warnings.map(|it| line(it).into())
}

/// Without the file's name, which its entry gives.
fn line(problem: &Problem) -> String {
    match &*problem.place {
        "" => problem.cause.clone(),
        place => format!("{place}: {}", problem.cause),
    }
}
