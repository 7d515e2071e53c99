//! What a sign or an NPC leads to: how it is typed, what it shows, and what a click does.

use rampart_campaign::{Access, Difficulty, Level};
use rampart_host::{Call, Cx, Outcome, Text, text};
use rampart_protocol::Uuid;
use serde::{Deserialize, Serialize};

use crate::{Defence, versus, weekly};

pub(super) const KINDS: [&str; 4] = ["level", "campaign", "queue", versus::NAME];
const CAMPAIGN_PERMISSION: &str = "rampart.campaign.use";

/// The names of the variants are part of the lobby's file.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Target {
    /// As `/td join` takes it.
    Level(String),
    Campaign(String),
    /// The queue for an arena, whatever the level.
    Queue,
    /// The queue for matches with this many players on a side.
    Versus(u8),
}

impl Target {
    pub(super) fn as_typed(&self) -> String {
        match self {
            Self::Level(id) => format!("level {id}"),
            Self::Campaign(id) => format!("campaign {id}"),
            Self::Queue => "queue".to_owned(),
            Self::Versus(size) => format!("versus {size}v{size}"),
        }
    }
}

impl Defence {
    pub(super) fn target_named(&self, call: &Call) -> Result<Target, Text> {
        match (&*call.word("kind").to_lowercase(), call.get("name")) {
            ("level", Some(typed)) => {
                let level = self.level(typed)?;
                // A challenge's own id would end with its week.
                Ok(Target::Level(
                    level
                        .week()
                        .map_or(&*level.id, |_| weekly::NAMES[0])
                        .to_owned(),
                ))
            }
            ("campaign", Some(typed)) => {
                Ok(Target::Campaign(self.campaign_named(typed)?.id.clone()))
            }
            ("queue", None) => Ok(Target::Queue),
            (versus::NAME, size) => size.map_or(Ok(1), versus::size_named).map(Target::Versus),
            _ => Err(text!("lobby.unknown_target")),
        }
    }

    /// A heading, a title, how busy it is, and what a click does.
    pub(super) fn describe_target(&self, cx: &Cx, locale: &str, target: &Target) -> [Text; 4] {
        let waiting = self.queue.waiting().count();
        let titled = |title| text!("lobby.line.title", title = title);
        let playing = |is_counted: &dyn Fn(&Level) -> bool| {
            text!("lobby.line.playing", count = self.builder_count(is_counted))
        };
        let found = match target {
            Target::Level(id) => self.level(id).map(|level| {
                let title = match level.week() {
                    Some(_) => text!("lobby.line.weekly"),
                    None => titled(level.name(locale)),
                };
                (title, playing(&|it| it.id == level.id))
            }),
            Target::Campaign(id) => self.campaign_named(id).map(|campaign| {
                let title = titled(campaign.texts.resolve(locale, &campaign.name));
                (
                    title,
                    playing(&|it| it.campaign.as_ref() == Some(&campaign.id)),
                )
            }),
            &Target::Versus(size) => self.content.versus_maps(size).map(|_| {
                let load = text!("versus.sign.load", count = self.versus.queued(size).count());
                (text!("versus.sign.title", size = size), load)
            }),
            Target::Queue => {
                let free = text!("lobby.line.free", count = self.free_arena_count());
                Ok((text!("lobby.line.queue"), free))
            }
        };
        let action = match found {
            Err(_) => text!("lobby.line.missing"),
            _ if !cx.enabled() || self.lobby.closure().is_some() => text!("lobby.line.closed"),
            _ if waiting >= self.free_arena_count() => text!("lobby.line.full", count = waiting),
            _ => text!("lobby.line.open"),
        };
        let (title, load) =
            found.unwrap_or_else(|_| (Text::verbatim(target.as_typed()), Text::verbatim("")));
        [text!("lobby.line.heading"), title, load, action]
    }

    pub(super) fn follow_target(
        &mut self,
        cx: &mut Cx,
        player: Uuid,
        target: &Target,
        is_sneaking: bool,
    ) -> Outcome {
        match target {
            _ if !cx.enabled() => return Err(text!("command.switched_off")),
            Target::Level(id) => self.start_game(cx, player, self.level(id)?.clone()),
            Target::Campaign(_) if !cx.permitted(player, CAMPAIGN_PERMISSION) => {
                return Err(text!("command.forbidden", permission = CAMPAIGN_PERMISSION));
            }
            Target::Campaign(id) => {
                let campaign = self.campaign_named(id)?;
                let next = campaign
                    .levels
                    .iter()
                    .find(|it| self.access(cx, player, it) == Access::Open);
                match next.filter(|_| !is_sneaking).cloned() {
                    Some(level) => self.start_game(cx, player, level),
                    None => self.open_campaign(cx, player, &campaign.id, Difficulty::Normal),
                }
            }
            &Target::Versus(size) => self.queue_for_versus(cx, player, size),
            Target::Queue if self.queue.place_of(player).is_some() => {
                self.tell_place(cx, player)?
            }
            Target::Queue => {
                Self::require_join_permission(cx, player)?;
                self.require_no_maintenance(cx, player)?;
                self.open_level_menu(cx, player, Difficulty::Normal);
            }
        }
        Ok(())
    }
}
