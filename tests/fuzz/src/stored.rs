//! What the shim sends, and the data on items, on chunks and in facts. What opens must open the
//! same once it is saved.

use std::sync::LazyLock;

use rampart_protocol::schema::Schema;
use rampart_protocol::{CommandTyped, Envelope, Event, ItemTag, Reader, Wire};
use rampart_survival::jobs::{Spots, StoredCurve};
use rampart_survival::machines::{self, History};
use rampart_survival::placed::ChunkMarks;

use crate::files::fixtures;
use crate::{Parser, Seeds};

pub(crate) const PARSERS: &[Parser] = &[
    Parser("event", event, event_seeds),
    Parser("placed-blocks", marks, || fixtures(&["chunk-marks"])),
    Parser("item", item, || fixtures(&["piece", "skill-item"])),
    Parser("machines", chunk, || fixtures(&["machines"])),
    Parser("machine-history", history, || {
        fixtures(&["machine-history"])
    }),
    Parser("job-curve", curve, || fixtures(&["job-curve"])),
    Parser("job-spots", spots, || fixtures(&["job-spots"])),
];

static SCHEMA: LazyLock<Schema> = LazyLock::new(Schema::whole);

fn event(input: &[u8]) -> bool {
    let mut input = Reader::new(input);
    let opcode = input.read::<Envelope>().and_then(|_| input.read::<u16>());
    let read = opcode.ok().and_then(|it| SCHEMA.event_readers.get(&it));
    read.is_some_and(|read| read(&mut input).is_ok())
}

/// Each event, with every field empty.
fn event_seeds() -> Seeds {
    let opcodes = SCHEMA.event_readers.keys().chain([&CommandTyped::OPCODE]);
    let envelope = Envelope::default().to_bytes();
    let seed = |opcode: &u16| [&envelope[..], &opcode.to_bytes(), &[0; 200]].concat();
    opcodes.map(seed).collect()
}

fn marks(input: &[u8]) -> bool {
    let again = |marks: ChunkMarks| assert_eq!(ChunkMarks::decode(&marks.encode()), Ok(marks));
    ChunkMarks::decode(input).map(again).is_ok()
}

fn item(input: &[u8]) -> bool {
    let again = |tag: ItemTag| assert_eq!(ItemTag::from_bytes(&tag.bytes().0), Some(tag));
    ItemTag::from_bytes(input).map(again).is_some()
}

fn chunk(input: &[u8]) -> bool {
    let Ok(chunk) = machines::decode(input) else {
        return false;
    };
    let placed = chunk.machines.iter().map(|(at, it)| (*at, it));
    let saved = machines::encode(placed, chunk.borders.clone());
    let opened = machines::decode(&saved).expect("what was saved opens");
    assert_eq!(opened.machines.len(), chunk.machines.len());
    true
}

fn history(input: &[u8]) -> bool {
    let again = |it: History| assert_eq!(History::decode(&it.encode()).ok(), Some(it));
    History::decode(input).map(again).is_ok()
}

fn curve(input: &[u8]) -> bool {
    let again = |it: StoredCurve| assert_eq!(StoredCurve::decode(&it.encode()), Some(it));
    let curve = StoredCurve::decode(&String::from_utf8_lossy(input));
    curve.map(again).is_some()
}

fn spots(input: &[u8]) -> bool {
    Spots::default().restore(&String::from_utf8_lossy(input))
}
