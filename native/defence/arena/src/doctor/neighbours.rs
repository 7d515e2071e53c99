//! The naming of the installed plugins that need care.

use rampart_content::is_same_name;
use rampart_host::{Cx, Text, text};

use super::settings::Care;
use super::{Finding, Verdict};
use crate::Defence;

pub(super) fn name_plugins(defence: &mut Defence, cx: &mut Cx) {
    let known = &defence.content.doctor.plugins;
    let installed = &defence.doctor.run().installation.plugins;
    let advice = |name: &String| -> Option<Text> {
        let listed = known.iter().filter(|it| is_same_name(it.0, name));
        // An admin's entry in another letter case stands beside the bundled one.
        let care = listed.map(|it| *it.1).min()?;
        let care: &str = (care != Care::Harmless).then(|| care.into())?;
        Some(text!(format!("doctor.care.{care}"), plugin = name))
    };
    let enabled = installed.iter().filter(|it| it.is_enabled);
    let mut lines = Vec::from_iter(enabled.filter_map(|it| advice(&it.name)));
    let (verdict, last) = match lines.pop() {
        Some(last) => (Verdict::Warn, last),
        None if installed.is_empty() => (Verdict::Warn, text!("doctor.plugins.unknown")),
        None => (Verdict::Pass, text!("doctor.plugins.passed")),
    };
    for text in lines {
        let id = "plugins";
        defence.note_finding(cx, Finding { id, verdict, text });
    }
    defence.end_check(cx, verdict, last);
}
