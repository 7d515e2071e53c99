//! Who has which machine open, and keeping their menus current.

use rampart_host::{Cx, text};
use rampart_protocol::{CloseView, ItemSpec, MenuSlot, OpenMenu, ReadPlayer, UpdateMenu, Uuid};
use rampart_survival::machines::Machine;

use super::Machines;
use super::items::machine_name;
use super::loaded::WorldBlock;
use crate::Survival;
use crate::menus::machine::{ROWS, Screen};

const REDRAW_PERIOD_TICKS: u64 = 10;
/// In blocks along any axis. A chest closes at about this distance too.
const REACH: u32 = 12;

/// Each viewer has a menu of their own, in their own language.
pub(crate) struct Viewer {
    menu: u32,
    site: WorldBlock,
    /// The machine as last drawn, and the squares that showed it.
    shown: Option<Machine>,
    squares: Vec<Option<ItemSpec>>,
}

impl Machines {
    pub(crate) fn open_menu(&mut self, cx: &mut Cx, player: Uuid, site: WorldBlock) {
        self.doubt_loaders(&site.area);
        self.refresh(cx, &site);
        self.check_borders(cx, &site.area);
        let Some(machine) = self.loaded.get(&site) else {
            return;
        };
        let (title, menu) = (
            cx.render(player, &machine_name(machine.kind)),
            cx.menu_number(),
        );
        self.viewers.insert(
            player,
            Viewer {
                menu,
                site,
                shown: None,
                squares: Vec::new(),
            },
        );
        let slots = self.draw(cx, player).unwrap_or_default();
        let open = OpenMenu {
            player,
            menu,
            title,
            rows: ROWS,
            slots,
        };
        cx.ask(&open, move |Survival { machines, .. }, _, opened| {
            if opened.is_err() {
                machines.forget_menu(player, menu);
            }
        });
    }

    pub(crate) fn close_menus(&mut self, cx: &mut Cx, closes: impl Fn(&WorldBlock) -> bool) {
        self.viewers.retain(|&player, viewer| {
            let closes = closes(&viewer.site);
            if closes {
                cx.push(&CloseView { player });
            }
            !closes
        });
    }

    /// Viewers take turns, so that their redraws spread over the ticks.
    pub(crate) fn animate(&mut self, cx: &mut Cx) {
        let has_turn =
            |menu: u32| (cx.tick() + u64::from(menu)).is_multiple_of(REDRAW_PERIOD_TICKS);
        let due = self
            .viewers
            .iter()
            .filter(|(_, viewer)| has_turn(viewer.menu));
        let due: Vec<_> = due
            .map(|(&player, viewer)| (player, viewer.site.clone()))
            .collect();
        for (player, site) in due {
            self.refresh(cx, &site);
            self.redraw(cx, player);
            Self::check_reach(cx, player, site);
        }
    }

    /// A teleport closes no menu, and the server checks no distance for ours.
    fn check_reach(cx: &mut Cx, player: Uuid, site: WorldBlock) {
        cx.read(
            &ReadPlayer { player },
            move |Survival { machines, .. }, cx, state| {
                let (from, to) = (state.place.block(), site.at);
                let gaps = [(from.x, to.x), (from.y, to.y), (from.z, to.z)];
                if gaps.iter().any(|&(from, to)| from.abs_diff(to) > REACH) {
                    machines.close_menu(cx, player);
                }
            },
        );
    }

    pub(crate) fn close_menu(&mut self, cx: &mut Cx, player: Uuid) {
        if self.viewers.remove(&player).is_some() {
            cx.push(&CloseView { player });
        }
    }

    pub(crate) fn redraw_all(&mut self, cx: &mut Cx, site: &WorldBlock) {
        let viewers = self.viewers.iter().filter(|(_, it)| it.site == *site);
        for player in viewers.map(|(&player, _)| player).collect::<Vec<_>>() {
            self.redraw(cx, player);
        }
    }

    fn redraw(&mut self, cx: &mut Cx, player: Uuid) {
        if let Some(slots) = self.draw(cx, player).filter(|slots| !slots.is_empty()) {
            cx.push(&UpdateMenu {
                menu: self.viewers[&player].menu,
                slots,
            });
        }
    }

    /// The squares that have changed for a viewer.
    fn draw(&mut self, cx: &Cx, reader: Uuid) -> Option<Vec<MenuSlot>> {
        let mut hoppers = Vec::new();
        if self.settings.hoppers {
            hoppers.push(text!("machines.menu.hoppers"));
            hoppers
                .extend((!self.settings.placer_only).then(|| text!("machines.menu.hopper_below")));
        }
        let (viewer, rules) = (self.viewers.get_mut(&reader)?, &self.rules);
        let (machine, status) = self.loaded.settle(&viewer.site, rules, cx.tick())?;
        if viewer.shown.as_ref() == Some(machine) {
            return None;
        }
        viewer.shown = Some(machine.clone());
        let squares = Screen {
            cx,
            reader,
            rules,
            machine,
            status,
            hoppers: &hoppers,
        }
        .squares();
        let before = std::mem::replace(&mut viewer.squares, squares);
        let changed = viewer
            .squares
            .iter()
            .enumerate()
            .filter(|&(at, it)| before.get(at) != Some(it));
        Some(
            changed
                .map(|(at, item)| MenuSlot {
                    index: at as u32,
                    item: item.clone(),
                })
                .collect(),
        )
    }

    pub(crate) fn forget_menu(&mut self, player: Uuid, menu: u32) {
        if self.viewed(player, menu).is_some() {
            self.viewers.remove(&player);
        }
    }

    /// Their machines keep the levels that they leave with.
    pub(crate) fn forget(&mut self, cx: &mut Cx, player: Uuid) {
        self.viewers.remove(&player);
        self.promote(cx, player);
    }

    pub(crate) fn viewed(&self, player: Uuid, menu: u32) -> Option<WorldBlock> {
        let viewer = self
            .viewers
            .get(&player)
            .filter(|viewer| viewer.menu == menu);
        viewer.map(|viewer| viewer.site.clone())
    }
}
