//! Entity commands that between them need every kind of packet, to try the packet library with.

use rampart_defence::Rules;
use rampart_protocol::{DefineEffect, Dress, Flinch, Frame, Look, Outfit, PlayEffect, SetName};

use crate::bodies::ARMOUR;
use crate::stage::{Stage, send_move};
use crate::{Numbers, Plot, Style};

/// With every tower's body and every effect of the content.
pub fn rehearsal(style: &Style, rules: &Rules) -> Frame {
    let (world, origin) = (String::new(), [0.0; 3]);
    let mut stage = Stage::new(Numbers::default(), None, Plot { world, origin });
    let mut out = Frame::default();
    let bodies = rules.kinds().map(|kind| &rules.tower(kind).body);
    for look in bodies.map(|body| style.mob(body, false)).chain(others()) {
        act(look, &mut stage, &mut out);
    }
    for (effect, definition) in style.definitions() {
        let ([x, y, z], stage) = (origin, stage.number);
        out.push(&DefineEffect { effect, definition });
        out.push(&PlayEffect {
            stage,
            effect,
            x,
            y,
            z,
        });
    }
    stage.close(&mut out);
    out
}

fn others() -> [Look; 3] {
    let scaled = Look::Mob {
        kind: "zombie".into(),
        scale: 2.0,
        flies: false,
    };
    let display = Look::ItemDisplay {
        material: "arrow".into(),
        scale: 1.0,
        turn: 0.0,
        tilt: 0.0,
        glide_ticks: 3,
    };
    [scaled, display, Look::Label]
}

fn act(look: Look, stage: &mut Stage, out: &mut Frame) {
    let look = stage.look(look, out);
    let entity = stage.spawn(look, stage.origin, 0.0, out);
    let outfit = ARMOUR.map(|(slot, piece)| Outfit {
        slot,
        material: format!("iron_{piece}"),
    });
    let (outfit, text) = (outfit.into(), "<red>Rampart <gray>1".into());
    out.push(&Dress { entity, outfit });
    out.push(&SetName { entity, text });
    // A step, and then a leap that is too long for a relative move.
    for x in [1.0, 100.0] {
        send_move(entity, [x, 0.0, 0.0], [90.0, 0.0], out);
    }
    out.push(&Flinch { entity });
    stage.remove(entity, out);
}
