//! `/campaign`: the menus of campaigns and of their levels.

use rampart_campaign::{Access, Campaign, Difficulty};
use rampart_host::{Button, Call, Cx, Menu, Outcome, Routes, Text, icon, text};
use rampart_protocol::Uuid;

use crate::level_menu::wrap;
use crate::{Defence, medals};

const BACK_COLUMN: u32 = 3;
const SCORES_COLUMN: u32 = 5;

pub(crate) fn routes(routes: &mut Routes<Defence>) {
    let command = routes.command("campaign [name]", Defence::campaign);
    command.for_everyone().complete(|defence: &Defence, _, _| {
        let campaigns = defence.content.catalogue.campaigns().iter();
        campaigns.map(|campaign| campaign.id.clone()).collect()
    });
}

impl Defence {
    fn campaign(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let (player, catalogue) = (call.player()?, &self.content.catalogue);
        match call.get("name") {
            None if catalogue.campaigns().is_empty() => return Err(text!("campaign.none")),
            None => self.open_campaigns(cx, player),
            Some(typed) => {
                let campaign = self.campaign_named(typed)?;
                self.open_campaign(cx, player, &campaign.id, Difficulty::Normal);
            }
        }
        Ok(())
    }

    pub(crate) fn campaign_named(&self, typed: &str) -> Result<&Campaign, Text> {
        let campaign = self.content.catalogue.campaign(typed);
        campaign.ok_or_else(|| text!("campaign.unknown", typed = typed))
    }

    fn open_campaigns(&self, cx: &mut Cx, player: Uuid) {
        let campaigns = self.content.catalogue.campaigns().iter();
        let buttons = campaigns.map(|campaign| self.campaign_button(cx, player, campaign));
        let menu = Menu::list(
            cx.render(player, &text!("campaign.title")),
            buttons.collect(),
        );
        cx.open_menu(player, menu);
    }

    fn campaign_button(&self, cx: &Cx, player: Uuid, campaign: &Campaign) -> Button {
        let levels = campaign.levels.iter();
        let finished = levels.filter(|level| self.access(cx, player, level) == Access::Finished);
        let (finished, count) = (finished.count(), campaign.levels.len());
        let read = |written| campaign.texts.resolve(cx.locale(player), written);
        let description = text!("campaign.entry", finished = finished, count = count)
            .with("name", read(&campaign.name))
            .with("description", wrap(read(&campaign.description)));
        let material = match finished == count {
            true => "enchanted_book",
            false => "book",
        };
        let tally = medals::tally(cx, player, &campaign.levels);
        let lines = [description, tally].map(|text| cx.render(player, &text));
        let (item, id) = (icon(material, &lines.join("\n")), campaign.id.clone());
        Button::new(item, move |defence: &mut Self, cx, click| {
            defence.open_campaign(cx, click.player, &id, Difficulty::Normal);
        })
    }

    pub(crate) fn open_campaign(
        &self,
        cx: &mut Cx,
        player: Uuid,
        id: &str,
        difficulty: Difficulty,
    ) {
        // A reload may have taken it away while a menu was open.
        let Some(campaign) = self.content.catalogue.campaign(id) else {
            return self.open_campaigns(cx, player);
        };
        let name = campaign.texts.resolve(cx.locale(player), &campaign.name);
        let title = cx.render(player, &text!("campaign.levels", name = name));
        let levels = self.at_difficulty(&campaign.levels, difficulty);
        let buttons = levels.map(|level| self.level_button(cx, player, level));
        let mut menu = Menu::list(title, buttons.collect());
        let back = icon("oak_door", &cx.render(player, &text!("campaign.back")));
        let back = Button::new(back, |defence: &mut Self, cx, click| {
            defence.open_campaigns(cx, click.player);
        });
        menu.footer(BACK_COLUMN, back);
        let id = campaign.id.clone();
        self.add_difficulty_switch(cx, (player, &mut menu), difficulty, move |it, cx, next| {
            it.open_campaign(cx, player, &id, next);
        });
        let levels = campaign.levels.clone();
        if let Some(scores) = crate::scores::button(cx, player, levels, difficulty) {
            menu.footer(SCORES_COLUMN, scores);
        }
        cx.open_menu(player, menu);
    }
}
