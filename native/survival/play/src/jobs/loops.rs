//! Keeps placing, brewing and enchanting from paying for work that is undone, or that nobody does.

use foldhash::HashMap;
use rampart_host::Cx;
use rampart_protocol::{BlockFacts, BlockPos, PlayMode, Uuid};
use rampart_survival::jobs::JobAction;

use super::{Jobs, is_working};

#[derive(Default)]
pub(super) struct Loops {
    /// Who has tended each brewing stand since its last brew.
    tenders: HashMap<(String, BlockPos), (Uuid, PlayMode)>,
}

impl Loops {
    pub(super) fn forget(&mut self, player: Uuid) {
        self.tenders.retain(|_, tender| tender.0 != player);
    }
}

impl Jobs {
    /// Whether a block that was just placed is new work.
    pub(crate) fn note_placing(
        &mut self,
        cx: &mut Cx,
        (player, mode): (Uuid, PlayMode),
        block: &BlockFacts,
    ) -> bool {
        let Some(key) = self.taken_up_counter(block).filter(|_| is_working(mode)) else {
            return false;
        };
        let (is_fresh, is_owed) = (
            self.built.build_on(cx, block.at),
            make_good(cx, player, &key),
        );
        let is_new = is_fresh && !is_owed;
        if !is_new {
            self.explain_unpaid(
                cx,
                (player, mode),
                (JobAction::Place, &block.block),
                "place",
            );
        }
        is_new
    }

    /// For a placed block that a player breaks, whatever their jobs: they could join one later.
    pub(super) fn note_taking_up(
        &self,
        cx: &mut Cx,
        (player, mode): (Uuid, PlayMode),
        block: &BlockFacts,
    ) {
        if is_working(mode)
            && let Some(key) = self.taken_up_counter(block)
        {
            cx.add_to_counter(player, &key, 1);
        }
    }

    /// The blocks under `other` share one, since some turn into each other. Crops are for `harvest`.
    fn taken_up_counter(&self, block: &BlockFacts) -> Option<String> {
        let name = self.table().paid_as(JobAction::Place, &block.block)?;
        let is_crop = self.table().is_ripe(&block.block, &block.state).is_some();
        (!is_crop).then(|| format!("jobs.undone.place.{name}"))
    }

    pub(crate) fn note_tending(&mut self, cx: &Cx, worker: (Uuid, PlayMode), at: BlockPos) {
        self.loops
            .tenders
            .insert((cx.world().to_owned(), at), worker);
    }

    /// Whom a stand's brew pays. The next pays nobody until a hand has been at the stand again.
    pub(crate) fn take_tender(&mut self, cx: &Cx, at: BlockPos) -> Option<(Uuid, PlayMode)> {
        self.loops.tenders.remove(&(cx.world().to_owned(), at))
    }

    /// Whether an enchanting is new work.
    pub(crate) fn note_enchanting(
        &mut self,
        cx: &mut Cx,
        (player, mode): (Uuid, PlayMode),
        item: &str,
    ) -> bool {
        let is_owed = is_working(mode) && make_good(cx, player, &stripped_counter(item));
        if is_owed {
            self.explain_unpaid(cx, (player, mode), (JobAction::Enchant, item), "stripped");
        }
        !is_owed
    }

    pub(crate) fn note_stripping(&self, cx: &mut Cx, player: Uuid, item: &str) {
        let item = item.strip_prefix("enchanted_").unwrap_or(item);
        if self.table().paid_as(JobAction::Enchant, item).is_some() {
            cx.add_to_counter(player, &stripped_counter(item), 1);
        }
    }
}

fn stripped_counter(item: &str) -> String {
    format!("jobs.undone.enchant.{item}")
}

/// Takes one off a count of work that the player has undone. False if there was none.
fn make_good(cx: &mut Cx, player: Uuid, counter: &str) -> bool {
    let is_owed = cx.counter(player, counter) > 0;
    if is_owed {
        cx.add_to_counter(player, counter, -1);
    }
    is_owed
}
