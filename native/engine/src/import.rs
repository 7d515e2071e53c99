//! `/rampart import eternaltd`: imports the folder beside ours, and reloads.

use rampart_host::{Call, Cx, Outcome, Sender, Text, text};
use rampart_import::{Entry, Fate, import_eternaltd};

use crate::admin::Admin;

const SOURCE_FOLDER: &str = "EternalTD";
/// A chat window keeps 100 lines.
const LINES_TOLD_MAX: usize = 60;

impl Admin {
    pub(crate) fn import_eternaltd(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let (sender, data) = (call.sender, cx.data_folder().to_owned());
        let source = data.with_file_name(SOURCE_FOLDER);
        cx.tell(sender, &text!("import.begun"));
        let bundled = cx.bundled_files();
        let import = move || import_eternaltd(&source, &data, &bundled);
        cx.background(import, move |_: &mut Self, cx, imported| match imported {
            Err(cause) => cx.tell(sender, &text!("import.failed", cause = cause)),
            Ok(entries) => report(cx, sender, &entries),
        });
        Ok(())
    }
}

fn report(cx: &mut Cx, sender: Sender, entries: &[Entry]) {
    let lines: Vec<_> = entries.iter().flat_map(lines).collect();
    if lines.len() > LINES_TOLD_MAX && sender != Sender::Console {
        lines.iter().for_each(|line| cx.tell(Sender::Console, line));
        cx.tell(sender, &text!("import.in_console"));
    } else {
        lines.iter().for_each(|line| cx.tell(sender, line));
    }
    let [imported, kept, refused] = Entry::count(entries);
    cx.tell(
        sender,
        &text!(
            "import.done",
            imported = imported,
            kept = kept,
            refused = refused
        ),
    );
    if imported > 0 {
        Admin::reload_for(cx, sender);
    }
}

fn lines(Entry { file, fate, notes }: &Entry) -> impl Iterator<Item = Text> {
    let line = match fate {
        Fate::Imported(path) => text!("import.imported", file = file, path = path),
        Fate::Kept(path) => text!("import.kept", file = file, path = path),
        Fate::Refused(cause) => text!("import.refused", file = file, cause = cause),
    };
    std::iter::once(line).chain(notes.iter().map(|it| text!("import.note", note = it)))
}
