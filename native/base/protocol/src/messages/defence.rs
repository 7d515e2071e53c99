//! The public Java API, and the lobby's signs and NPCs.

use crate::{BlockPos, Place, Uuid};

records! {
    GameFacts { game: u64, level: String, players: Vec<Uuid>, wave: u32 }

    MatchFacts { game: u64, map: String, red: Vec<Uuid>, blue: Vec<Uuid>, is_rated: bool }

    /// `gold` is the price, or for a sale the refund.
    TowerFacts { tower: String, level: u32, column: u32, row: u32, gold: u64 }
}

choices! {
    TowerDeed { Place, Upgrade, Sell }

    GameEnding { Won, Lost, Abandoned }

    MatchEnding { RedWon, BlueWon, Draw, CalledOff }

    StartOutcome { Started, Queued, Refused, UnknownLevel }

    QueueExit { Served, Left, Dropped }
}

area! {
    Defence = 8;
    events {
        /// Another plugin wants this game. Verdict: `AnswerStart`.
        GameRequested { player: Uuid, level: String }
        /// A click on a sign or an NPC of the lobby, even one that another plugin cancels.
        /// Nothing else comes of the click.
        FixtureClicked { player: Uuid, fixture: u32, sneaking: bool }
        /// The player was kept from breaking a sign of the lobby.
        FixtureSpared { player: Uuid, fixture: u32 }
        /// It cannot be shown. Sent once for each cause in a row.
        FixtureFailed { fixture: u32, cause: String }
    }
    commands {
        /// Fires the cancellable event, and replies whether it went through.
        ProposeTower { player: Uuid, game: GameFacts, deed: TowerDeed, tower: TowerFacts } -> bool;
        AnnounceWaveStart { game: GameFacts }
        AnnounceWaveEnd { game: GameFacts }
        AnnounceGameEnd { game: GameFacts, ending: GameEnding }
        AnnounceGameStart { game: GameFacts, is_resumed: bool }
        AnnouncePause { game: GameFacts, is_paused: bool }
        AnnounceMedal { player: Uuid, level: String, difficulty: String }
        /// `end_ms` is since 1970.
        AnnounceWeeklyStart { level: String, end_ms: i64 }
        AnnounceWeeklyFinish { player: Uuid, level: String }
        AnnounceQueueJoin { player: Uuid, level: String, place: u32 }
        AnnounceQueueLeave { player: Uuid, level: String, exit: QueueExit }
        AnnounceMaintenance { is_closed: bool }
        AnnounceMatchStart { facts: MatchFacts }
        AnnounceMatchEnd { facts: MatchFacts, ending: MatchEnding }
        /// The player may be offline.
        AnnounceRating { player: Uuid, before: i32, after: i32 }
        /// Verdict.
        AnswerStart { outcome: StartOutcome }
        /// Makes the sign there a fixture, or changes its four lines.
        ShowSign { fixture: u32, world: String, at: BlockPos, lines: Vec<String> }
        /// The same for a mob that is never saved. The last line is `height` above its feet.
        ShowNpc { fixture: u32, at: Place, kind: String, height: f32, lines: Vec<String> }
        /// Puts back what the fixtures in loaded chunks have lost. It loads no chunk.
        MendFixtures {}
        /// Removes an NPC, or blanks a sign.
        RemoveFixture { fixture: u32 }
    }
}
