//! Chest menus of buttons. Nothing can be put in or taken out.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::Arc;

use rampart_protocol::{
    CloseView, Gesture, ItemSpec, MenuClicked, MenuSlot, OpenMenu, Patch, Uuid,
};

use crate::later::own;
use crate::{Cx, text};

const ROW: u32 = 9;
const PAGE: usize = 45;

type Action = Arc<dyn Fn(&mut dyn Any, &mut Cx, Click) + Send + Sync>;

#[derive(Debug, Clone, Copy)]
pub struct Click {
    pub player: Uuid,
    pub gesture: Gesture,
}

#[derive(Clone)]
pub struct Button {
    item: ItemSpec,
    action: Option<Action>,
}

#[derive(Clone)]
pub struct Menu {
    title: String,
    rows: u32,
    buttons: BTreeMap<u32, Button>,
    /// Shown a page at a time, above the last row.
    listed: Arc<[Button]>,
    page: usize,
}

#[derive(Default)]
pub(crate) struct Menus {
    last_number: u32,
    /// By player: the menu's number, the module that opened it, and its buttons.
    open: BTreeMap<Uuid, (u32, usize, BTreeMap<u32, Button>)>,
}

/// An item to look at. The first line of `text` is its name, and the others are its lore,
/// grey unless they say otherwise.
pub fn icon(material: &str, text: &str) -> ItemSpec {
    let mut lines = text.lines().map(str::to_owned);
    ItemSpec::new(material)
        .patch(Patch::Name {
            text: lines.next().unwrap_or_default(),
        })
        .patch(Patch::Lore {
            lines: lines.map(|line| format!("<gray>{line}")).collect(),
        })
        .patch(Patch::HideDetails)
}

impl Button {
    pub fn inert(item: ItemSpec) -> Self {
        Self { item, action: None }
    }

    /// `action` runs in the tick after the click, when it is safe to open or close a view.
    pub fn new<M: Any>(
        item: ItemSpec,
        action: impl Fn(&mut M, &mut Cx, Click) + Send + Sync + 'static,
    ) -> Self {
        let action: Action = Arc::new(move |module, cx, click| action(own(module), cx, click));
        Self {
            item,
            action: Some(action),
        }
    }
}

impl Menu {
    /// `title` is MiniMessage.
    pub fn new(title: String, rows: u32) -> Self {
        Self {
            title,
            rows,
            buttons: BTreeMap::new(),
            listed: Arc::new([]),
            page: 0,
        }
    }

    /// Any number of buttons, in pages. The last row has the arrows at its ends, and is
    /// otherwise free for [`Self::footer`].
    pub fn list(title: String, buttons: Vec<Button>) -> Self {
        let rows = buttons.len().clamp(1, PAGE).div_ceil(ROW as usize) as u32 + 1;
        Self {
            listed: buttons.into(),
            ..Self::new(title, rows)
        }
    }

    pub fn set(&mut self, slot: u32, button: Button) {
        self.buttons.insert(slot, button);
    }

    /// Sets a button in the last row.
    pub fn footer(&mut self, column: u32, button: Button) {
        self.set((self.rows - 1) * ROW + column, button);
    }

    fn turner(&self, item: ItemSpec, page: usize) -> Button {
        let turned = Self {
            page,
            ..self.clone()
        };
        let turn = move |_: &mut dyn Any, cx: &mut Cx, click: Click| {
            cx.open_menu(click.player, turned.clone());
        };
        Button {
            item,
            action: Some(Arc::new(turn)),
        }
    }
}

impl Cx {
    pub fn open_menu(&mut self, player: Uuid, menu: Menu) {
        let mut shown = menu.clone();
        let page = menu.listed.iter().skip(menu.page * PAGE).take(PAGE);
        shown.buttons.extend((0..).zip(page.cloned()));
        let arrow = |key| icon("arrow", &self.render(player, &text!(key)));
        if menu.page > 0 {
            shown.footer(0, menu.turner(arrow("menu.previous"), menu.page - 1));
        }
        if menu.listed.len() > (menu.page + 1) * PAGE {
            shown.footer(ROW - 1, menu.turner(arrow("menu.next"), menu.page + 1));
        }
        let slot = |(&index, button): (_, &Button)| MenuSlot {
            index,
            item: Some(button.item.clone()),
        };
        let slots = shown.buttons.iter().map(slot).collect();
        let number = self.menu_number();
        self.push(&OpenMenu {
            player,
            menu: number,
            title: menu.title,
            rows: menu.rows,
            slots,
        });
        self.menus
            .open
            .insert(player, (number, self.module, shown.buttons));
    }

    /// The number of the menu of buttons that the player has open.
    pub fn menu_open_for(&self, player: Uuid) -> Option<u32> {
        self.menus.open.get(&player).map(|open| open.0)
    }

    pub fn close_menu(&mut self, player: Uuid) {
        self.push(&CloseView { player });
    }

    /// A number that no other menu has, for a module that handles its own `MenuClicked`.
    pub fn menu_number(&mut self) -> u32 {
        self.menus.last_number += 1;
        self.menus.last_number
    }

    pub(crate) fn menu_clicked(&mut self, event: &MenuClicked) {
        let open = self.menus.open.get(&event.player);
        let Some((number, module, buttons)) = open.filter(|open| open.0 == event.menu) else {
            return;
        };
        let button = u32::try_from(event.slot)
            .ok()
            .and_then(|slot| buttons.get(&slot));
        // A double click follows two single ones, which have acted already.
        let action = button.filter(|_| event.gesture != Gesture::Double);
        let Some(action) = action.and_then(|button| button.action.clone()) else {
            return;
        };
        let (number, click) = (
            *number,
            Click {
                player: event.player,
                gesture: event.gesture,
            },
        );
        self.module = *module;
        self.after_any(1, move |module, cx| {
            // An earlier click of the same tick may have replaced the menu.
            if cx
                .menus
                .open
                .get(&click.player)
                .is_some_and(|open| open.0 == number)
            {
                action(module, cx, click);
            }
        });
    }

    pub(crate) fn menu_closed(&mut self, player: Uuid, menu: Option<u32>) {
        let is_it = |open: &(u32, _, _)| menu.is_none_or(|menu| menu == open.0);
        if self.menus.open.get(&player).is_some_and(is_it) {
            self.menus.open.remove(&player);
        }
    }
}
