//! The checks of the links to other plugins.

use rampart_host::{Cx, text};
use rampart_protocol::{
    BeginEncoding, Bytes, FillPlaceholders, FindModels, ReadEconomyName, ReadEncoded,
    ReadPacketSupport,
};
use rampart_scene::{InstalledModels, rehearsal};
use rampart_store::new_id;

use super::{Verdict, figures};
use crate::Defence;
use crate::figures::Choice;

const PLACEHOLDER_KEY: &str = "doctor";

pub(super) fn check_packets(defence: &mut Defence, cx: &mut Cx) {
    if let Some(cause) = defence.figures.failure().map(str::to_owned) {
        return defence.fail_check(cx, &cause);
    } else if !is_running(defence, cx, "packetevents") {
        return;
    }
    let doctor = &defence.doctor;
    doctor.ask(
        cx,
        &ReadPacketSupport {},
        |defence, cx, support| match Choice::of(support, defence.content.settings.figures) {
            Choice::Packets { version } => {
                let frame = rehearsal(&defence.content.style, &defence.content.rules);
                let commands = Bytes(frame.bytes().to_vec());
                let go_on = |it: &mut Defence, cx: &mut Cx, ()| await_encoding(it, cx, version);
                defence.doctor.ask(cx, &BeginEncoding { commands }, go_on);
            }
            Choice::Entities(reason) => {
                let text = text!("doctor.packets.unfit", reason = reason.text());
                defence.end_check(cx, Verdict::Warn, text);
            }
        },
    );
}

fn await_encoding(defence: &mut Defence, cx: &mut Cx, version: String) {
    let doctor = &defence.doctor;
    doctor.ask(cx, &ReadEncoded {}, |defence, cx, encoded| {
        let Some(encoded) = encoded else {
            let again = |it: &mut Defence, cx: &mut Cx| await_encoding(it, cx, version);
            return defence.doctor.wait(cx, 1, again);
        };
        let (verdict, key) = match encoded.omissions.is_empty() {
            false => (Verdict::Warn, "doctor.packets.omitted"),
            true if defence.figures.are_packets() => (Verdict::Pass, "doctor.packets.passed"),
            true => (Verdict::Warn, "doctor.packets.unused"),
        };
        let text = text!(key, version = version, count = encoded.packet_count);
        defence.end_check(
            cx,
            verdict,
            text.with("omissions", encoded.omissions.join("; ")),
        );
    });
}

pub(super) fn check_placeholders(defence: &mut Defence, cx: &mut Cx) {
    if !is_running(defence, cx, "PlaceholderAPI") {
        return;
    }
    let (value, text) = (new_id(), format!("%rampart_{PLACEHOLDER_KEY}%"));
    cx.view.publish_for_all(PLACEHOLDER_KEY, &value);
    let then = defence
        .doctor
        .unless_failed(move |defence, cx, filled: Option<String>| {
            if filled != Some(value) {
                return defence.fail_check(cx, &format!("a placeholder gave {filled:?}"));
            }
            defence.end_check(cx, Verdict::Pass, text!("doctor.placeholders.passed"));
        });
    let fill = FillPlaceholders { text };
    cx.ask(&fill, |defence: &mut Defence, cx, filled| {
        cx.view.withdraw(PLACEHOLDER_KEY);
        then(defence, cx, filled);
    });
}

pub(super) fn check_economy(defence: &mut Defence, cx: &mut Cx) {
    if is_running(defence, cx, "Vault") {
        let doctor = &defence.doctor;
        doctor.ask(cx, &ReadEconomyName {}, |defence, cx, name| match name {
            Some(name) => defence.end_check(
                cx,
                Verdict::Pass,
                text!("doctor.economy.passed", name = name),
            ),
            None => defence.end_check(cx, Verdict::Warn, text!("doctor.economy.none")),
        });
    }
}

pub(super) fn check_models(defence: &mut Defence, cx: &mut Cx) {
    if !is_running(defence, cx, "FreeMinecraftModels") {
        return;
    }
    let wanted = find_models(defence);
    let count = wanted.models.len();
    if count == 0 {
        return defence.end_check(cx, Verdict::Pass, text!("doctor.models.unused"));
    }
    defence
        .doctor
        .ask(cx, &wanted, move |defence, cx, mut found| {
            match found.pop() {
                Some(model) => figures::try_model(defence, cx, model, judge_models),
                None => defence.end_check(
                    cx,
                    Verdict::Warn,
                    text!("doctor.models.none", count = count),
                ),
            }
        });
}

/// The shim drops the link to a version that lacks what it calls, and then finds no model.
fn judge_models(defence: &mut Defence, cx: &mut Cx) {
    let wanted = find_models(defence);
    let count = wanted.models.len();
    defence.doctor.ask(cx, &wanted, move |defence, cx, found| {
        if found.is_empty() {
            return defence.fail_check(cx, "no model was found once one had been spawned");
        }
        let text = text!("doctor.models.passed", found = found.len(), count = count);
        defence.end_check(cx, Verdict::Pass, text);
    });
}

fn find_models(defence: &Defence) -> FindModels {
    let models = InstalledModels::wanted(&defence.content.style, &defence.content.rules);
    FindModels { models }
}

/// Ends the check unless the plugin is enabled.
fn is_running(defence: &mut Defence, cx: &mut Cx, name: &str) -> bool {
    let run = defence.doctor.run();
    let (id, plugins) = (run.checks[0].id, &run.installation.plugins);
    let (verdict, text) = match plugins.iter().find(|it| it.name == name) {
        Some(plugin) if plugin.is_enabled => return true,
        Some(_) => (Verdict::Warn, text!("doctor.disabled", plugin = name)),
        None if plugins.is_empty() => (Verdict::Warn, text!("doctor.plugins.unknown")),
        None => (Verdict::Pass, text!(format!("doctor.{id}.absent"))),
    };
    defence.end_check(cx, verdict, text);
    false
}
