//! The pack as a zip. The same content gives the same bytes, so a hosted copy stays valid.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Write};
use std::path::Path;

use rampart_content::{Languages, replace_file};
use rampart_host::Phrases;
use serde_json::{Value, json};
use sha1::{Digest, Sha1};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

use crate::Pack;

/// The resource pack formats of Minecraft 1.21.11 and 26.2.
const FORMATS: (u32, u32) = (75, 88);

pub struct Archive {
    pub bytes: Vec<u8>,
    /// In hexadecimal, as a server gives it to clients.
    pub sha1: String,
}

impl Pack {
    pub fn archive(&self, phrases: &Phrases) -> Archive {
        let bytes = zipped(self.files(phrases)).expect("distinct names are written to memory");
        let sha1 = format!("{:x}", Sha1::digest(&bytes));
        Archive { bytes, sha1 }
    }

    fn files(&self, phrases: &Phrases) -> BTreeMap<String, Vec<u8>> {
        let text = |value: Value| value.to_string().into_bytes();
        let about = json!({"pack": {
            "description": "Rampart's equipment", "min_format": FORMATS.0, "max_format": FORMATS.1,
        }});
        let mut files = BTreeMap::from([("pack.mcmeta".to_owned(), text(about))]);
        let mut add = |path: String, bytes| files.insert(format!("assets/rampart/{path}"), bytes);
        for item in &self.items {
            let id = &item.id;
            add(format!("items/{id}.json"), text(item.look.definition(id)));
            for (pose, drawing) in item.poses.iter() {
                let (name, image) = (format!("{id}{}", pose.suffix), drawing.paint(item.colour));
                add(format!("models/item/{name}.json"), text(pose.model(id)));
                add(format!("textures/item/{name}.png"), image.png());
            }
        }
        // A region's own language, such as `pt_br`, comes after `pt` and replaces it.
        for (language, own) in phrases {
            // The client reads each as a format.
            let formats = own
                .iter()
                .map(|(key, words)| (key, words.replace('%', "%%")));
            let table = text(Value::from_iter(formats));
            for locale in Languages::client_locales(language) {
                add(format!("lang/{locale}.json"), table.clone());
            }
        }
        files
    }
}

impl Archive {
    /// Returns whether the file changed. A web server that reads it never sees half of it.
    pub fn write(&self, path: &Path) -> io::Result<bool> {
        if std::fs::read(path).is_ok_and(|bytes| bytes == self.bytes) {
            return Ok(false);
        }
        replace_file(path, &self.bytes)?;
        Ok(true)
    }
}

fn zipped(files: BTreeMap<String, Vec<u8>>) -> io::Result<Vec<u8>> {
    // The files are tiny or compressed already.
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Stored)
        .last_modified_time(DateTime::default())
        .system(System::Unix);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(path, options)?;
        zip.write_all(&bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
