//! What the fuzzer feeds. No input may panic, hang or exhaust memory.

use std::fs;
use std::sync::{Arc, LazyLock};

use rampart_campaign::{Campaign, Texts};
use rampart_content::{Files, Report};
use rampart_defence::{Rules, Scenario};
use rampart_protocol::schema::Schema;
use rampart_protocol::{Envelope, ItemTag, Reader};
use rampart_survival::machines;
use rampart_survival::placed::ChunkMarks;

/// Long enough for a wave to spawn and be shot at.
const TICKS_MAX: u32 = 300;

const CAMPAIGN_FILES: [&str; 4] = ["campaign.json", "level1.json", "waves.yml", "lang/en.yml"];

static DEFAULTS: LazyLock<Files> = LazyLock::new(rampart_defaults::files);
static SCHEMA: LazyLock<Schema> = LazyLock::new(Schema::whole);
static TEXTS: LazyLock<Texts> = LazyLock::new(|| Texts::load(&DEFAULTS, &mut Report::default()));
static RULES: LazyLock<Arc<Rules>> = LazyLock::new(|| {
    Arc::new(Rules::load(&DEFAULTS, &mut Report::default()).expect("the defaults are valid"))
});

pub fn target(name: &str) -> Option<fn(&[u8])> {
    match name {
        "event" => Some(event),
        "stored" => Some(stored),
        "scenario" => Some(scenario),
        "campaign" => Some(campaign),
        "content" => Some(content),
        _ => None,
    }
}

/// An envelope and an event, as the shim sends them.
fn event(input: &[u8]) {
    let mut input = Reader::new(input);
    if let (Ok(_), Ok(opcode)) = (input.read::<Envelope>(), input.read::<u16>())
        && let Some(read) = SCHEMA.event_readers.get(&opcode)
    {
        drop(read(&mut input));
    }
}

/// The bytes on an item or a chunk. What opens must open again once it is saved.
fn stored(input: &[u8]) {
    if let Ok(marks) = ChunkMarks::decode(input) {
        assert_eq!(ChunkMarks::decode(&marks.encode()), Ok(marks));
    }
    if let Some(tag) = ItemTag::from_bytes(input) {
        assert_eq!(ItemTag::from_bytes(&tag.bytes().0), Some(tag));
    }
    if let Ok(chunk) = machines::decode(input) {
        let placed = chunk.machines.iter().map(|(at, it)| (*at, it));
        let saved = machines::encode(placed, chunk.borders.clone());
        let opened = machines::decode(&saved).expect("what was saved opens");
        assert_eq!(opened.machines.len(), chunk.machines.len());
    }
    if let Ok(history) = machines::History::decode(input) {
        assert_eq!(
            machines::History::decode(&history.encode()).ok(),
            Some(history)
        );
    }
}

/// A scenario, with its map, waves and rules. One that is valid plays, and so does its recording.
fn scenario(input: &[u8]) {
    let parse = |text: &str| {
        let mut report = Report::default();
        Scenario::parse("game.json", text, &RULES, &DEFAULTS, &mut report).ok_or(report)
    };
    let Ok(mut scenario) = parse(&String::from_utf8_lossy(input)) else {
        return;
    };
    scenario.ticks = scenario.ticks.min(TICKS_MAX);
    let game = scenario.play();
    let replay = parse(&game.record().to_json());
    let replay = replay.unwrap_or_else(|report| panic!("{report}")).play();
    assert_eq!(
        (replay.gold(), replay.outcome()),
        (game.gold(), game.outcome())
    );
}

/// The files of a campaign, parted by zero bytes.
fn campaign(input: &[u8]) {
    let paths = CAMPAIGN_FILES.map(|name| format!("campaigns/mine/{name}"));
    let files = paths.iter().map(String::as_str);
    with_files(files.zip(input.split(|&byte| byte == 0)), |files| {
        let mut report = Report::default();
        Campaign::load(files, "campaigns/mine", (&RULES, &TEXTS), &mut report);
    });
}

/// A line with the path of the config, a table or a language file, then the admin's copy of it.
fn content(input: &[u8]) {
    let input = String::from_utf8_lossy(input);
    let (path, text) = input.split_once('\n').unwrap_or_default();
    if path == "config.yml" || DEFAULTS.exists(path) {
        with_files([(path, text.as_bytes())].into_iter(), |files| {
            rampart_engine::check(files);
        });
    }
}

fn with_files<'a>(files: impl Iterator<Item = (&'a str, &'a [u8])>, read: impl FnOnce(&Files)) {
    let folder = tempfile::tempdir().expect("the temporary folder is writable");
    for (path, bytes) in files {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().expect("it is inside the folder"))
            .and_then(|()| fs::write(&path, bytes))
            .expect("the temporary folder is writable");
    }
    read(&DEFAULTS.clone().overridden_by(folder.path()));
}
