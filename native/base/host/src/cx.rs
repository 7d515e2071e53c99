//! The context of a handler: the time, the frame of commands, and the players.

use std::any::Any;
use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

use indexmap::IndexSet;
use rampart_content::Files;
use rampart_protocol::{Cancel, Command, Envelope, Frame, Sighting, Started, Uuid};
use rampart_store::Store;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use crate::background::Task;
use crate::later::Later;
use crate::menu::Menus;
use crate::router::Request;
use crate::{
    Arrivals, ByPlayer, Catalogue, Core, Feature, Loaded, Player, Sender, Setup, Speech, Switch,
    View,
};

/// Commands are applied in order once the handler, and every other one for this event, is done.
pub struct Cx {
    pub core: Core,
    pub speech: Speech,
    pub catalogue: Catalogue,
    pub store: Store,
    /// What placeholders and the Java API read.
    pub view: View,
    #[cfg(feature = "drills")]
    pub drill: crate::Drill,
    pub(crate) server: Started,
    pub(crate) data_folder: PathBuf,
    pub(crate) files: Files,
    pub(crate) features: &'static [Feature],
    pub(crate) arrivals: Arrivals,
    pub(crate) requests: VecDeque<Request>,
    pub(crate) tasks: Vec<Task>,
    pub(crate) frame: Frame,
    pub(crate) envelope: Envelope,
    /// The opcode of the event being handled, or of the one that a reply serves.
    pub(crate) event: u16,
    pub(crate) tick: u64,
    /// No profile needs reading again before this tick.
    pub(crate) refresh_tick: u64,
    pub(crate) sightings: Vec<Sighting>,
    /// The module whose handler is running, and each module's switch.
    pub(crate) module: usize,
    pub(crate) switches: Vec<Switch>,
    pub(crate) players: ByPlayer<Player>,
    pub(crate) permissions: IndexSet<String, foldhash::fast::RandomState>,
    pub(crate) later: Later,
    pub(crate) menus: Menus,
    pub(crate) notices: VecDeque<Box<dyn Any + Send>>,
    /// Those that a panic leaves standing.
    pub(crate) stored_notices: VecDeque<Box<dyn Any + Send>>,
    random: Xoshiro256PlusPlus,
}

/// A panic was caught and logged, and its commands were dropped.
#[derive(Debug)]
pub struct Panicked;

impl Cx {
    pub(crate) fn new(loaded: Loaded, setup: Setup) -> Self {
        Self {
            core: loaded.core,
            speech: loaded.speech,
            catalogue: loaded.catalogue,
            store: setup.store,
            view: setup.view,
            #[cfg(feature = "drills")]
            drill: crate::Drill::default(),
            random: Xoshiro256PlusPlus::seed_from_u64(setup.server.seed),
            server: setup.server,
            data_folder: setup.data_folder,
            files: setup.files,
            features: setup.features,
            arrivals: setup.arrivals,
            requests: VecDeque::new(),
            tasks: Vec::new(),
            frame: Frame::default(),
            envelope: Envelope::default(),
            event: 0,
            tick: 0,
            refresh_tick: 0,
            sightings: Vec::new(),
            module: 0,
            switches: Vec::new(),
            players: ByPlayer::default(),
            permissions: IndexSet::default(),
            later: Later::default(),
            menus: Menus::default(),
            notices: VecDeque::new(),
            stored_notices: VecDeque::new(),
        }
    }

    #[inline]
    pub fn push<C: Command>(&mut self, command: &C) {
        self.frame.push(command);
    }

    pub fn frame(&mut self) -> &mut Frame {
        &mut self.frame
    }

    /// Cancels the Bukkit event being handled.
    pub fn cancel(&mut self) {
        self.push(&Cancel { cancelled: true });
    }

    /// Server ticks since the start.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// Wall-clock milliseconds since 1970.
    pub fn now_ms(&self) -> i64 {
        self.envelope.now_ms
    }

    /// A monotonic clock, read anew for each event and each reply.
    pub fn nanos(&self) -> i64 {
        self.envelope.nanos
    }

    /// The world of the event being handled, or of the one that a reply serves. Empty in a tick.
    pub fn world(&self) -> &str {
        self.envelope.world.as_deref().unwrap_or_default()
    }

    /// The player who caused the event being handled.
    pub fn actor(&self) -> Option<Uuid> {
        self.envelope.player
    }

    /// Whether applying one of our own `C` commands fired the event being handled.
    pub fn caused_by<C: Command>(&self) -> bool {
        self.envelope.cause == C::OPCODE
    }

    /// This tick's sightings of the players under a `Watch`.
    pub fn sightings(&self) -> &[Sighting] {
        &self.sightings
    }

    pub fn server(&self) -> &Started {
        &self.server
    }

    /// The default files, without the admin's.
    pub fn bundled_files(&self) -> Files {
        self.files.split().0
    }

    pub fn data_folder(&self) -> &Path {
        &self.data_folder
    }

    /// Whether config.yml has the running module switched on.
    pub fn enabled(&self) -> bool {
        self.switches[self.module].is_on
    }

    pub fn enabled_in(&self, world: &str) -> bool {
        self.switches[self.module].covers(world)
    }

    pub fn random_seed(&mut self) -> u64 {
        self.random.next_u64()
    }

    /// Uniform, from 0 up to but not including 1.
    pub fn random(&mut self) -> f64 {
        (self.random.next_u64() >> 11) as f64 / (1_u64 << 53) as f64
    }

    pub fn chance(&mut self, share: f64) -> bool {
        self.random() < share
    }

    /// Hands `notice` to every module that routes its type, as soon as this handler is done.
    pub fn announce<N: Any + Send>(&mut self, notice: N) {
        self.notices.push_back(Box::new(notice));
    }

    /// The same, for news of a write to the store: a panic undoes neither.
    pub fn announce_stored<N: Any + Send>(&mut self, notice: N) {
        self.stored_notices.push_back(Box::new(notice));
    }

    /// Has every module tell `reader` its status lines.
    pub fn tell_status(&mut self, reader: Sender) {
        self.requests.push_back(Request::Status(reader));
    }

    /// Runs `work`. If it panics, all that it pushed, asked or announced is dropped.
    pub fn guard<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> Result<T, Panicked> {
        let (frame, later, notices) = (self.frame.mark(), self.later.mark(), self.notices.len());
        #[cfg(feature = "drills")]
        let work = |cx: &mut Self| crate::Drill::around(cx, work);
        catch_unwind(AssertUnwindSafe(|| work(self))).map_err(|panic| {
            self.frame.rewind(frame);
            self.later.rewind(later);
            self.notices.truncate(notices);
            let message = panic.downcast_ref::<String>().map(String::as_str);
            let message = message.or(panic.downcast_ref::<&str>().copied());
            let message = message.unwrap_or("no message");
            tracing::error!("A fault in Rampart was contained; please report it: {message}");
            Panicked
        })
    }
}
