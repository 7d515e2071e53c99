//! The project's own files, and an input as an admin's.

use std::fs;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use rampart_campaign::Catalogue;
use rampart_content::{Files, Report};
use rampart_defence::Rules;
use tempfile::TempDir;

use crate::Seeds;

pub(crate) static DEFAULTS: LazyLock<Files> = LazyLock::new(rampart_defaults::files);
pub(crate) static RULES: LazyLock<Arc<Rules>> = LazyLock::new(|| Arc::new(bundled(Rules::load)));
pub(crate) static CATALOGUE: LazyLock<Catalogue> =
    LazyLock::new(|| Catalogue::load(&DEFAULTS, &RULES, &mut Report::default()));

pub(crate) fn bundled<T>(load: fn(&Files, &mut Report) -> Option<T>) -> T {
    load(&DEFAULTS, &mut Report::default()).expect("the defaults are valid")
}

/// The files of one of the repository's folders whose names start so.
pub(crate) fn samples(folder: &str, starts: &[&str]) -> Seeds {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let names = Files::defaults_in(&root).list(folder).into_iter();
    let wanted = names.filter(|name| starts.iter().any(|start| name.starts_with(start)));
    let read = |name| fs::read(root.join(folder).join(name)).expect("it is a file");
    wanted.map(read).collect()
}

pub(crate) fn fixtures(starts: &[&str]) -> Seeds {
    samples("tests/formats", starts)
}

/// A file for each top-level key of a YAML file, since short inputs are read sooner.
pub(crate) fn sections(file: &[u8]) -> Seeds {
    let mut sections: Seeds = Vec::new();
    for line in file.split_inclusive(|&byte| byte == b'\n') {
        match (line.trim_ascii().first(), sections.last_mut()) {
            (None | Some(b'#'), _) => {}
            (_, Some(last)) if b" -".contains(&line[0]) => last.extend(line),
            _ => sections.push(line.to_vec()),
        }
    }
    sections
}

/// The parts of an input, between its zero bytes.
pub(crate) fn parts(input: &[u8]) -> impl Iterator<Item = &[u8]> {
    input.split(|&byte| byte == 0)
}

/// `defaults` under these files of an admin's, which stay in memory.
pub(crate) fn over<'a>(
    defaults: &Files,
    files: impl IntoIterator<Item = (&'a str, &'a [u8])>,
) -> Files {
    let source = |(path, bytes): (&str, _)| (path.into(), String::from_utf8_lossy(bytes).into());
    let copy = files.into_iter().map(source).collect();
    defaults.clone().overridden_by_copy(copy)
}

pub(crate) fn folder_with<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> TempDir {
    let folder = tempfile::tempdir().expect("the temporary folder is writable");
    for (path, bytes) in files {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().expect("it is inside the folder"))
            .and_then(|()| fs::write(&path, bytes))
            .expect("the temporary folder is writable");
    }
    folder
}
