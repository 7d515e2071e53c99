//! What a check has found, as a line of chat and of `doctor.txt`.

use rampart_content::FALLBACK_LANGUAGE;
use rampart_host::{Speech, Text, plain, text};
use rampart_protocol::Installation;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    Pass,
    Warn,
    Fail,
}

#[derive(Debug, Clone)]
pub(super) struct Finding {
    /// Of its check.
    pub(super) id: &'static str,
    pub(super) verdict: Verdict,
    pub(super) text: Text,
}

impl Verdict {
    fn word(self) -> &'static str {
        match self {
            Self::Pass => "PASS",
            Self::Warn => "WARN",
            Self::Fail => "FAIL",
        }
    }
}

impl Finding {
    pub(super) fn line(&self) -> Text {
        let key = format!("doctor.line.{}", self.verdict.word().to_lowercase());
        text!(key, check = self.id, text = self.text.clone())
    }
}

pub(super) fn summary(findings: &[Finding]) -> Text {
    let count = |verdict| findings.iter().filter(|it| it.verdict == verdict).count();
    text!("doctor.summary", passed = count(Verdict::Pass))
        .with("warned", count(Verdict::Warn))
        .with("failed", count(Verdict::Fail))
}

/// Always in English, since it is for sending to Rampart's makers.
pub(super) fn file(speech: &Speech, installation: &Installation, findings: &[Finding]) -> String {
    let plugins = installation.plugins.iter().map(|it| {
        let state = if it.is_enabled { "" } else { " (disabled)" };
        format!("{} {}{state}", it.name, it.version)
    });
    let mut lines = vec![
        format!("Rampart: {}", env!("CARGO_PKG_VERSION")),
        format!("Server: {}", installation.server),
        format!("Java: {}", installation.java),
        format!("System: {}", installation.system),
        format!("Plugins: {}", Vec::from_iter(plugins).join(", ")),
        String::new(),
    ];
    lines.extend(findings.iter().map(|it| {
        let text = plain(&speech.render(FALLBACK_LANGUAGE, &it.text));
        format!("{} {}: {text}", it.verdict.word(), it.id)
    }));
    // Another plugin's version must not start a line of its own.
    let whole = |line: &String| line.replace(char::is_control, " ") + "\n";
    lines.iter().map(whole).collect()
}
