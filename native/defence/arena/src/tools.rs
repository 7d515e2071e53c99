//! The items that a player holds during a game.

use std::ops::Range;

use garde::Validate;
use rampart_campaign::Level;
use rampart_content::{Files, Report, VanillaId, check_ranges, must_be, vanilla_or_bundled};
use rampart_defence::{Rules, Setup, TowerKind};
use rampart_host::{Cx, Text, icon, text};
use rampart_protocol::{Expect, ItemSpec, ItemTag, Slot, SlotChange, Stack, Uuid};
use serde::Deserialize;
use strum::IntoStaticStr;

use crate::tower_texts::{seconds, tower_effect, tower_name};
use crate::versus;

const FILE: &str = "content/controls.yml";
/// The start of a tool's item id.
pub(crate) const PREFIX: &str = "td_";
/// The towers that have a slot of their own, from the first support on.
const SUPPORT_SLOTS: Range<u32> = 12..21;
/// The others fill these in turn.
const SPARE_SLOTS: Range<u32> = 21..33;

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Tool {
    Guide,
    Tower(TowerKind),
    Upgrade,
    Sell,
    NextWave,
    /// Opens a menu of all towers, where they outnumber the slots.
    MoreTowers,
    /// Takes the place of Next Wave in versus. No tower's id has a dot.
    #[strum(serialize = "versus.send")]
    Send,
}

#[derive(Debug, Clone, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub(crate) struct Controls {
    #[garde(custom(must_be(1..=1000)))]
    pub(crate) reach: u32,
    #[garde(custom(must_be(0..=100)))]
    pub(crate) click_ticks: u32,
    #[garde(custom(must_be(1..=20)))]
    pub(crate) action_bar_ticks: u32,
    #[garde(custom(must_be(0.01..=1.0)))]
    pub(crate) flight_speed: f32,
    materials: Materials,
}

#[derive(Debug, Clone, Deserialize)]
struct Materials {
    guide: VanillaId,
    upgrade: VanillaId,
    sell: VanillaId,
    next_wave: VanillaId,
    more_towers: VanillaId,
    send: VanillaId,
}

impl Controls {
    pub(crate) fn load(files: &Files, report: &mut Report) -> Option<Self> {
        let mut controls: Self = files.table(FILE, report)?;
        check_ranges(&controls, FILE, "", report);
        let materials = &mut controls.materials;
        for (key, id) in [
            ("materials.guide", &mut materials.guide),
            ("materials.upgrade", &mut materials.upgrade),
            ("materials.sell", &mut materials.sell),
            ("materials.next_wave", &mut materials.next_wave),
            ("materials.more_towers", &mut materials.more_towers),
            ("materials.send", &mut materials.send),
        ] {
            *id = vanilla_or_bundled(files, (FILE, key), "item", id, report).into();
        }
        Some(controls)
    }

    /// The changes that fill an empty inventory.
    pub(crate) fn hand_out(&self, cx: &Cx, player: Uuid, level: &Level) -> Vec<SlotChange> {
        let change = |(index, tool): (u32, Tool)| SlotChange {
            slot: Slot::Inventory { index },
            expect: Expect::Anything,
            put: Some(self.item(cx, player, tool, level)),
        };
        layout(level).map(change).collect()
    }

    pub(crate) fn item(&self, cx: &Cx, player: Uuid, tool: Tool, level: &Level) -> ItemSpec {
        let tag = ItemTag::new(&format!("{PREFIX}{}", tool.id(&level.setup.rules)));
        self.icon(cx, player, tool, level).patch(tag.patch())
    }

    /// Only its picture.
    pub(crate) fn icon(&self, cx: &Cx, player: Uuid, tool: Tool, level: &Level) -> ItemSpec {
        let description = cx.render(player, &tool.description(cx, player, level));
        icon(self.material(tool, &level.setup), &description)
    }

    fn material<'a>(&'a self, tool: Tool, setup: &'a Setup) -> &'a str {
        match tool {
            Tool::Guide => &self.materials.guide,
            Tool::Tower(kind) => &setup.rules.tower(kind).material,
            Tool::Upgrade => &self.materials.upgrade,
            Tool::Sell => &self.materials.sell,
            Tool::NextWave => &self.materials.next_wave,
            Tool::MoreTowers => &self.materials.more_towers,
            Tool::Send => &self.materials.send,
        }
    }
}

/// The hotbar, and the same again above it with the other towers in between. One of the first
/// eleven towers that the level locks leaves a gap.
fn layout(level: &Level) -> impl Iterator<Item = (u32, Tool)> {
    let setup = &level.setup;
    let first = [
        Tool::Guide,
        Tool::Tower(TowerKind::BASIC),
        Tool::Tower(TowerKind::BARRICADE),
    ];
    let last = match versus::is_match(&level.id) {
        true => [Tool::Upgrade, Tool::Sell, Tool::Send],
        false => [Tool::Upgrade, Tool::Sell, Tool::NextWave],
    };
    let is_open = |tool: &Tool| !matches!(*tool, Tool::Tower(kind) if !setup.is_unlocked(kind));
    let others = setup
        .rules
        .kinds()
        .map(Tool::Tower)
        .filter(move |it| !first.contains(it));
    let mut spare = Vec::from_iter(others.clone().skip(SUPPORT_SLOTS.len()).filter(is_open));
    if spare.len() > SPARE_SLOTS.len() {
        spare[SPARE_SLOTS.len() - 1] = Tool::MoreTowers;
    }
    let hotbar = (0..).zip(first).chain((6..).zip(last));
    let above = (9..).zip(first).chain(SUPPORT_SLOTS.zip(others));
    let all = hotbar
        .chain(above)
        .chain(SPARE_SLOTS.zip(spare))
        .chain((33..).zip(last));
    all.filter(move |(_, tool)| is_open(tool))
}

impl Tool {
    /// Whether it is a tool of any game.
    pub(crate) fn is_one(stack: &Stack) -> bool {
        ItemTag::of(stack).is_some_and(|tag| tag.id.starts_with(PREFIX))
    }

    pub(crate) fn of(stack: &Stack, rules: &Rules) -> Option<Self> {
        let tag = ItemTag::of(stack)?;
        let id = tag.id.strip_prefix(PREFIX)?;
        let fixed = [
            Self::Guide,
            Self::Upgrade,
            Self::Sell,
            Self::NextWave,
            Self::MoreTowers,
            Self::Send,
        ];
        let mut tools = fixed.into_iter().chain(rules.kinds().map(Self::Tower));
        tools.find(|tool| tool.id(rules) == id)
    }

    /// Whether it acts on a square.
    pub(crate) fn needs_aim(self) -> bool {
        matches!(self, Self::Tower(_) | Self::Upgrade | Self::Sell)
    }

    fn id(self, rules: &Rules) -> &str {
        match self {
            Self::Tower(kind) => rules.id_of(kind),
            other => other.into(),
        }
    }

    fn description(self, cx: &Cx, reader: Uuid, level: &Level) -> Text {
        let setup = &level.setup;
        let Self::Tower(kind) = self else {
            let economy = &setup.rules.towers.economy;
            return text!(
                format!("td.tool.{}", self.id(&setup.rules)),
                percent = economy.sell_percent
            )
            .with("factor", economy.upgrade_cost_factor)
            .with("seconds", seconds(economy.refund_ticks));
        };
        let tower = setup.rules.tower(kind);
        text!(
            "td.tool.tower",
            name = tower_name(cx, reader, level, kind),
            cost = tower.cost
        )
        .with("effect", tower_effect(cx, reader, level, kind))
        .with(
            "element",
            text!(format!("td.element.{}", tower.element.id())),
        )
    }
}
