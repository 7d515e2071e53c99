//! `rampart catalog`: the content's tables, as JSON or in columns.

use std::io::Write;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use rampart_content::{Files, Report};
use rampart_engine::survival::gear::{Equipment, GearRules, Piece, Tier};
use rampart_engine::survival::skills::{Skill, SkillItem, SkillRules};
use rampart_engine::survival::wear_rules_in_force;
use serde_json::{Map, Value, json};

use crate::Outcome;

#[derive(Args)]
pub(crate) struct Arguments {
    #[arg(ignore_case = true)]
    table: Table,
    /// Print one JSON array
    #[arg(long)]
    json: bool,
    /// Lay this plugin data folder's content over the defaults
    #[arg(long, value_name = "FOLDER")]
    data: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Table {
    /// Each form of equipment at each of its tiers
    Pieces,
    /// The scrap that repairs each tier
    Scraps,
    /// The skill items, with the highest rank of each of their skills
    Items,
    /// The maximum of each vanilla item that wears, and what each action costs it
    Durability,
}

pub(crate) fn run(arguments: &Arguments) -> Outcome {
    let (files, mut report) = crate::data::content(arguments.data.as_deref())?;
    let rows = match arguments.table {
        Table::Pieces => pieces(&files, &mut report),
        Table::Scraps => scraps(&files, &mut report),
        Table::Durability => durability(&files, &mut report),
        Table::Items => items(&files, &mut report),
    };
    let Some(rows) = rows.filter(|_| !report.has_errors()) else {
        return Err(report.to_string().into());
    };
    eprint!("{report}");
    let text = if arguments.json {
        serde_json::to_string_pretty(&rows)?
    } else {
        columns(&rows)
    };
    Ok(writeln!(std::io::stdout(), "{text}")?)
}

fn pieces(files: &Files, report: &mut Report) -> Option<Vec<Value>> {
    let mut rulebook = GearRules::load(files, report)?;
    let wear = wear_rules_in_force(files, report)?;
    rulebook.follow(&wear);
    let equipment = &rulebook.equipment;
    let row = |piece: &Piece| {
        json!({
            "id": piece.id,
            "form": piece.form,
            "tier": piece.tier_number,
            "level": piece.gate.level,
            "units_per_cell": equipment.tier_of(piece).units_per_cell,
            "job": piece.gate.job,
            "durability": piece.stats.durability,
            "base": piece.stats.base,
        })
    };
    Some(equipment.pieces().map(row).collect())
}

fn scraps(files: &Files, report: &mut Report) -> Option<Vec<Value>> {
    let row = |tier: &Tier| {
        json!({
            "id": tier.scrap.id,
            "tier": tier.number,
            "level": tier.level,
            "craftable": tier.scrap.craftable,
            "points": tier.scrap.points,
        })
    };
    Some(
        Equipment::load(files, report)?
            .tiers()
            .iter()
            .map(row)
            .collect(),
    )
}

fn items(files: &Files, report: &mut Report) -> Option<Vec<Value>> {
    let rules = SkillRules::load(files, report)?;
    let row = |item: SkillItem| {
        let entry = |(skill, rank): (Skill, u8)| (skill.id().to_owned(), rank.into());
        json!({
            "id": item.to_string(),
            "kind": item.kind,
            "rarity": item.rarity,
            "level": item.level,
            "skills": rules.skills_of(item).map(entry).collect::<Map<_, _>>(),
        })
    };
    Some(rules.items.all().map(row).collect())
}

fn durability(files: &Files, report: &mut Report) -> Option<Vec<Value>> {
    let rules = wear_rules_in_force(files, report)?;
    let row = |(id, max)| {
        let costs = rules.table().costs(id);
        let wear: Map<_, _> = costs
            .map(|(action, cost)| (action.id().to_owned(), cost.into()))
            .collect();
        json!({"id": id, "max": max, "wear": wear})
    };
    Some(rules.table().maxima().map(row).collect())
}

/// Rows that share their keys, under a heading of those keys.
fn columns(rows: &[Value]) -> String {
    let rows: Vec<_> = rows.iter().filter_map(Value::as_object).collect();
    let heading = rows.first().map(|row| row.keys().cloned().collect());
    let cells = rows.iter().map(|row| row.values().map(cell).collect());
    let lines: Vec<Vec<String>> = heading.into_iter().chain(cells).collect();
    let width = |column: usize| lines.iter().map(|line| line[column].len()).max();
    let widths: Vec<_> = (0..lines.first().map_or(0, Vec::len))
        .filter_map(width)
        .collect();
    let line = |cells: &Vec<String>| {
        let pad = |(cell, width): (&String, &usize)| format!("{cell:width$}  ");
        let line: String = cells.iter().zip(&widths).map(pad).collect();
        line.trim_end().to_owned()
    };
    lines.iter().map(line).collect::<Vec<_>>().join("\n")
}

fn cell(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Object(entries) => {
            let entry = |(key, value)| format!("{key} {}", cell(value));
            entries.iter().map(entry).collect::<Vec<_>>().join(", ")
        }
        other => other.to_string(),
    }
}
