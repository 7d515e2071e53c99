//! The plugin from its first event to its last.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use rampart_arena::{Background, Defence};
use rampart_content::Files;
use rampart_host::{Arrivals, Host, Setup, View};
use rampart_protocol::{Envelope, Event, Frame, Reader, StandGuard, Started, Uuid, WireError};
use rampart_store::{Loader, Store};

use crate::admin::Admin;
use crate::start_files::StartFiles;
use crate::{FEATURES, data_folder, last_valid};

pub struct Engine {
    defaults: Files,
    folder: PathBuf,
    readers: Readers,
    /// Absent before the start, and after one that failed.
    host: Option<Host>,
    frame_without_host: Frame,
}

/// What threads other than the main one may use.
#[derive(Clone, Default)]
pub struct Readers {
    pub view: View,
    arrivals: Arrivals,
    loader: Arc<OnceLock<Loader>>,
    background: Arc<OnceLock<Background>>,
}

impl Readers {
    /// Runs the games that are due in the background, and lends `take` the batch of packets.
    pub fn take_batch<T>(&self, byte_count: usize, take: impl FnOnce(&[u8]) -> T) -> T {
        match self.background.get() {
            Some(background) => background.take_batch(byte_count, take),
            None => take(&[]),
        }
    }

    /// Waits for the profile of a player who is logging in.
    pub fn pre_login(&self, player: Uuid, name: &str) {
        let loaded = self.loader.get().map(|loader| loader.load(player));
        if let Some(Err(error)) = &loaded {
            tracing::warn!("{name} joins before their progress could be read: {error}");
        }
        self.arrivals.put(player, loaded.and_then(Result::ok));
    }
}

impl Engine {
    /// Touches nothing until the `Started` event.
    pub fn new(defaults: Files, folder: PathBuf) -> Self {
        Self {
            defaults,
            folder,
            readers: Readers::default(),
            host: None,
            frame_without_host: Frame::default(),
        }
    }

    pub fn readers(&self) -> Readers {
        self.readers.clone()
    }

    /// The answer to the last event.
    pub fn frame(&mut self) -> &mut Frame {
        match &mut self.host {
            Some(host) => host.frame(),
            None => &mut self.frame_without_host,
        }
    }

    /// Handles an envelope and its event.
    pub fn handle(&mut self, message: &[u8]) -> Result<(), WireError> {
        self.frame().clear();
        let Some(host) = &mut self.host else {
            return self.handle_first(message);
        };
        #[cfg(feature = "drills")]
        assert!(!host.cx.drill.is_fatal, "this is a drill");
        let (began, tick) = (Instant::now(), host.cx.tick());
        host.handle(message)?;
        if host.cx.tick() != tick {
            let admin = host.module::<Admin>().expect("it is a feature");
            admin.tick_cost.note(tick, began.elapsed());
        }
        Ok(())
    }

    /// Saves what is left, and ends every thread.
    pub fn close(&mut self) {
        if let Some(mut host) = self.host.take() {
            host.close();
        }
    }

    fn handle_first(&mut self, message: &[u8]) -> Result<(), WireError> {
        let mut input = Reader::new(message);
        let envelope = input.read()?;
        if input.read::<u16>()? == Started::OPCODE {
            match self.start(envelope, input.read()?) {
                Ok(host) => self.host = Some(host),
                Err(cause) => {
                    let reason = format!("Rampart cannot start, and has changed nothing. {cause}");
                    self.frame().push(&StandGuard { reason });
                }
            }
        }
        Ok(())
    }

    fn start(&self, envelope: Envelope, server: Started) -> Result<Host, String> {
        let is_first = data_folder::prepare(&self.folder, &self.defaults, &server)
            .map_err(|error| format!("{} cannot be written: {error}", self.folder.display()))?;
        let files = self.defaults.clone().overridden_by(&self.folder);
        let StartFiles {
            mut loaded,
            store: settings,
            unmended,
            is_worth_keeping,
        } = StartFiles::choose(&self.defaults, &self.folder)?;
        let store = Store::open(settings.clone(), &self.folder).map_err(|it| it.to_string())?;
        // Only now, so that a login that cannot work never passes for a valid one.
        let sources = std::mem::take(&mut loaded.sources);
        if is_worth_keeping && let Err(problem) = last_valid::write(&self.folder, &sources) {
            tracing::warn!("{problem}");
        }
        self.readers.loader.get_or_init(|| store.loader());
        let setup = Setup {
            files,
            features: FEATURES,
            data_folder: self.folder.clone(),
            server,
            store,
            view: self.readers.view.clone(),
            arrivals: self.readers.arrivals.clone(),
        };
        let mut host = Host::start(loaded, setup, envelope);
        let admin = host.module::<Admin>().expect("it is a feature");
        admin.note_start(settings, unmended);
        let defence = host.module::<Defence>().expect("it is a feature");
        self.readers.background.get_or_init(|| defence.background());
        if is_first {
            tracing::info!("Run /rampart doctor to check that Rampart works on this server.");
        }
        Ok(host)
    }
}
