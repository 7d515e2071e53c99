//! A host with running features, whose server gives blank answers.

use std::cell::Cell;
use std::path::Path;

use rampart_host::Feature;
use rampart_protocol::{
    Command, ReadContents, ReadHealth, ReadPlayer, ReadPlayerData, ReadSpawn, Reader, Uuid,
};
use rampart_testkit::Bench;
use tempfile::TempDir;

use crate::files::{DEFAULTS, folder_with};

/// Without the features whose commands use the network.
pub(crate) const FEATURES: &[Feature] = &[
    Feature::of::<rampart_arena::Defence>(),
    Feature::of::<rampart_play::Survival>(),
    Feature::of::<rampart_rewards::Rewards>(),
];
const INPUTS_PER_BENCH: u32 = 200;

pub(crate) fn bench(folder: &Path) -> Bench {
    fn answer_blank<C: Command>(bench: &mut Bench) {
        bench.answer(|_: C| Reader::new(&[0; 512]).read().map_err(|it| it.to_string()));
    }
    let mut bench = Bench::in_folder(DEFAULTS.clone(), FEATURES, folder.into());
    answer_blank::<ReadPlayer>(&mut bench);
    answer_blank::<ReadPlayerData>(&mut bench);
    answer_blank::<ReadHealth>(&mut bench);
    answer_blank::<ReadContents>(&mut bench);
    answer_blank::<ReadSpawn>(&mut bench);
    bench
}

/// A start takes as long as hundreds of commands, so inputs share a bench. A find may therefore
/// need the inputs before it to show again.
struct Shared {
    bench: Bench,
    player: Uuid,
    input_count: u32,
    _folder: TempDir,
}

pub(crate) fn on_shared_bench(work: impl FnOnce(&mut Bench, Uuid) -> bool) -> bool {
    thread_local!(static SHARED: Cell<Option<Shared>> = const { Cell::new(None) });
    let mut shared = SHARED.take().unwrap_or_else(|| {
        let folder = folder_with([]);
        let mut bench = bench(folder.path());
        let [player, _] = ["Ada", "Bob"].map(|name| bench.join(name));
        Shared {
            bench,
            player,
            input_count: 0,
            _folder: folder,
        }
    });
    let is_accepted = work(&mut shared.bench, shared.player);
    shared.input_count += 1;
    SHARED.set((shared.input_count < INPUTS_PER_BENCH).then_some(shared));
    is_accepted
}
