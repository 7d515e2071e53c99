//! `/rampart import eternaltd`: imports the folder beside ours, and reloads.

use rampart_host::{Call, Cx, Outcome, Sender, text};
use rampart_import::{Entry, Fate, Remark, import_eternaltd};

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
            Err(cause) => {
                let cause = words(cx, sender, &cause);
                cx.tell(sender, &text!("import.failed", cause = cause));
            }
            Ok(entries) => report(cx, sender, &entries),
        });
        Ok(())
    }
}

fn report(cx: &mut Cx, sender: Sender, entries: &[Entry]) {
    let line_count: usize = entries.iter().map(|it| 1 + it.notes.len()).sum();
    let reader = match line_count > LINES_TOLD_MAX {
        true => Sender::Console,
        false => sender,
    };
    entries.iter().for_each(|entry| tell(cx, reader, entry));
    if reader != sender {
        cx.tell(sender, &text!("import.in_console"));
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

fn tell(cx: &mut Cx, reader: Sender, Entry { file, fate, notes }: &Entry) {
    let line = match fate {
        Fate::Imported(path) => text!("import.imported", path = path),
        Fate::Kept(path) => text!("import.kept", path = path),
        Fate::Refused(cause) | Fate::LeftBehind(cause) => {
            text!("import.refused", cause = words(cx, reader, cause))
        }
    };
    cx.tell(reader, &line.with("file", file));
    for note in notes {
        let note = words(cx, reader, note);
        cx.tell(reader, &text!("import.note", note = note));
    }
}

fn words(cx: &Cx, reader: Sender, remark: &Remark) -> String {
    remark.in_words(cx.speech.languages(), cx.locale(reader))
}
