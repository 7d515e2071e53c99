//! Giving items their models, writing the zip, and offering it to players.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use rampart_content::Report;
use rampart_host::{CONFIG_FILE, Call, Cx, Loader, Module, Outcome, Routes, Text, text};
use rampart_protocol::{OfferPack, PlayerJoined, Uuid};
use serde::Deserialize;

use crate::Pack;

const FILE_NAME: &str = "resource-pack.zip";

pub struct ResourcePack {
    settings: Settings,
    pack: Arc<Pack>,
    /// The link and hash that players are given, once the zip is made.
    offered: Option<(String, String)>,
}

#[derive(Deserialize)]
struct Settings {
    enabled: bool,
    url: String,
    sha1: String,
    required: bool,
}

struct Written {
    path: PathBuf,
    sha1: String,
    changed: io::Result<bool>,
}

impl Module for ResourcePack {
    const NAME: &'static str = "resource_pack";

    fn load(loader: &mut Loader<'_>) -> Option<Self> {
        let settings: Settings = loader.settings(Self::NAME)?;
        let settings = settings.checked(loader.report);
        let pack = Arc::new(Pack::load(loader.files, loader.report)?);
        for id in pack.item_ids().filter(|_| settings.enabled) {
            loader.catalogue.set_model(id, format!("rampart:{id}"));
        }
        Some(Self {
            settings,
            pack,
            offered: None,
        })
    }

    fn fixed_routes(routes: &mut Routes<Self>) {
        routes.on(Self::player_joined).everywhere();
        routes.command("rampart pack", Self::write_on_request);
    }

    fn start(&mut self, cx: &mut Cx) {
        self.publish(cx);
    }

    fn reload(&mut self, cx: &mut Cx, fresh: Self) {
        *self = Self {
            offered: self.offered.take().filter(|_| fresh.settings.enabled),
            ..fresh
        };
        self.publish(cx);
    }

    fn status(&self, _cx: &Cx) -> Vec<Text> {
        let line = |(_, sha1): &(_, String)| text!("resource_pack.status", sha1 = sha1.clone());
        self.offered.iter().map(line).collect()
    }
}

impl ResourcePack {
    fn player_joined(&mut self, cx: &mut Cx, event: &PlayerJoined) {
        self.offer(cx, event.player);
    }

    fn publish(&self, cx: &mut Cx) {
        if self.settings.enabled {
            let started = Arc::downgrade(&self.pack);
            self.write(cx, move |this, cx, written| {
                // A reload may have overtaken this job.
                if started.as_ptr() == Arc::as_ptr(&this.pack) {
                    this.put_in_force(cx, written);
                }
            });
        }
    }

    fn write_on_request(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let sender = call.sender;
        self.write(cx, move |_, cx, written| {
            let path = written.path.display().to_string();
            let line = match written.changed {
                Ok(_) => text!("resource_pack.written", sha1 = written.sha1),
                Err(error) => text!("resource_pack.failed", cause = error.to_string()),
            };
            cx.tell(sender, &line.with("path", path));
        });
        Ok(())
    }

    fn write(&self, cx: &mut Cx, then: impl FnOnce(&mut Self, &mut Cx, Written) + Send + 'static) {
        let (pack, path) = (self.pack.clone(), cx.data_folder().join(FILE_NAME));
        let (catalogue, speech) = (cx.catalogue.clone(), cx.speech.clone());
        let work = move || {
            let archive = pack.archive(&catalogue.phrases(&speech));
            Written {
                changed: archive.write(&path),
                sha1: archive.sha1,
                path,
            }
        };
        cx.background(work, then);
    }

    fn put_in_force(&mut self, cx: &mut Cx, written: Written) {
        let path = written.path.display();
        match written.changed {
            Ok(true) => tracing::warn!("{path} is new. Upload it, or players cannot load it."),
            Ok(false) => {}
            Err(error) => tracing::error!("{path} cannot be written: {error}"),
        }
        let Settings { url, sha1, .. } = &self.settings;
        let sha1 = if sha1.is_empty() { &written.sha1 } else { sha1 };
        let offered = Some((url.clone(), sha1.clone()));
        // Each offer makes a client reload its resources, which takes seconds.
        if offered != self.offered {
            self.offered = offered;
            for player in online(cx) {
                self.offer(cx, player);
            }
        }
    }

    fn offer(&self, cx: &mut Cx, player: Uuid) {
        if let Some((url, sha1)) = self.offered.clone().filter(|it| !it.0.is_empty()) {
            let prompt = cx.render(player, &text!("resource_pack.prompt"));
            cx.push(&OfferPack {
                player,
                url,
                sha1,
                prompt,
                required: self.settings.required,
            });
        }
    }
}

fn online(cx: &Cx) -> Vec<Uuid> {
    cx.players().map(|(player, _)| player).collect()
}

impl Settings {
    fn checked(mut self, report: &mut Report) -> Self {
        self.url = self.url.trim().to_owned();
        self.sha1 = self.sha1.trim().to_lowercase();
        let lower = self.url.to_lowercase();
        let is_link = ["http://", "https://"]
            .iter()
            .any(|it| lower.starts_with(it));
        let is_plain = self.url.chars().all(|letter| letter.is_ascii_graphic());
        if !(self.url.is_empty() || is_link && is_plain) {
            let cause = "expected a link that starts with http:// or https://, \
                with spaces and accents written as %20 and the like";
            report.error(CONFIG_FILE, "resource_pack.url", cause);
        }
        let is_hash = self.sha1.len() == 40 && self.sha1.chars().all(|it| it.is_ascii_hexdigit());
        if !(self.sha1.is_empty() || is_hash) {
            let cause = "expected 40 hexadecimal digits";
            report.error(CONFIG_FILE, "resource_pack.sha1", cause);
        }
        self
    }
}
