//! The bot on the bundled levels: they can be won, and not by doing nothing.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use rampart_campaign::{Autoplay, Catalogue, Level};
use rampart_defence::bot::Style;
use rampart_defence::{Action, Game, Outcome, Phase, Refusal, Setup, TowerKind};

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(crate::bundled);

/// The careful bot's game of each level but free play, played once for all tests.
static GAMES: LazyLock<BTreeMap<&str, Autoplay>> = LazyLock::new(|| {
    let levels = CATALOGUE.levels().filter(|it| !it.finishes_on_leaving());
    levels
        .map(|it| (&*it.id, play(it, Style::Careful, 1)))
        .collect()
});

/// Played on into sudden death.
static WHOLE_CALDERA: LazyLock<Autoplay> = LazyLock::new(|| {
    let mut autoplay = GAMES["caldera"].clone();
    autoplay.play(60);
    autoplay
});

/// To its end, or to where sudden death would begin.
fn play(level: &Level, style: Style, seed: u64) -> Autoplay {
    let mut autoplay = Autoplay::new(level, style, seed);
    autoplay.play(match level.can_be_won() {
        true => u32::MAX,
        false => level.setup.map.waves.last(),
    });
    autoplay
}

fn level(id: &str) -> &'static Level {
    CATALOGUE.level(id).unwrap()
}

#[test]
fn a_good_maze_wins_every_level_or_reaches_sudden_death() {
    for (id, autoplay) in GAMES.iter() {
        let (game, level) = (autoplay.game(), level(id));
        assert_eq!(
            game.outcome(),
            level.can_be_won().then_some(Outcome::Won),
            "{id}"
        );
        assert!(
            level.can_be_won() || game.preview().unwrap().sudden_death,
            "{id}"
        );
        assert_eq!(autoplay.tutorial().step(), None, "{id}");
    }
}

#[test]
fn sudden_death_ends_even_a_good_game() {
    assert_eq!(WHOLE_CALDERA.game().outcome(), Some(Outcome::Lost));
}

#[test]
fn the_same_purchases_without_a_maze_lose_the_later_levels() {
    for id in [
        "tutorial/level4",
        "frontier/level2",
        "frontier/level3",
        "highlands",
    ] {
        let outcome = play(level(id), Style::Careless, 1).game().outcome();
        assert_eq!(outcome, Some(Outcome::Lost), "{id}");
    }
}

#[test]
fn building_nothing_loses_every_level() {
    for level in CATALOGUE.levels() {
        let outcome = play(level, Style::Idle, 1).game().outcome();
        assert_eq!(outcome, Some(Outcome::Lost), "{}", level.id);
    }
}

#[test]
fn waiting_wins_nothing_before_the_first_wave_and_loses_after_it() {
    for level in CATALOGUE.levels() {
        let mut game = Game::new(level.setup.clone());
        (0..12_000).for_each(|_| game.step());
        assert_eq!(game.phase(), Phase::Initial, "{}", level.id);
        game.act(Action::NextWave).unwrap();
        (0..20_000).for_each(|_| game.step());
        assert_eq!(game.outcome(), Some(Outcome::Lost), "{}", level.id);
    }
}

#[test]
fn a_plan_wins_with_any_seed_and_at_any_pace_of_clicks() {
    let winnable = GAMES.iter().filter(|(id, _)| level(id).can_be_won());
    for (id, autoplay) in winnable {
        for (seed, click_ticks) in [(2, 5), (3, 12)] {
            let plan = autoplay.game().record();
            let mut game = Game::new(Setup { seed, ..plan.setup });
            for (_, action) in plan.actions {
                let acted = game.act(action);
                // What a Gold Mine brings depends on which tower kills, so a purchase may fall out.
                let mine = crate::tower("gold_mine");
                let has_mine = game.towers().iter().any(|tower| tower.kind == mine);
                let is_short = has_mine && acted == Err(Refusal::NotEnoughGold);
                assert!(
                    acted.is_ok() || is_short || game.outcome().is_some(),
                    "{id}: {action:?} {acted:?}"
                );
                (0..click_ticks).for_each(|_| game.step());
                finish_wave(&mut game);
            }
            (0..2000).for_each(|_| game.step());
            assert_eq!(game.outcome(), Some(Outcome::Won), "{id}");
        }
    }
}

fn finish_wave(game: &mut Game) {
    while game.phase() == Phase::Wave {
        game.clear_events();
        game.step();
    }
}

#[test]
fn the_demo_level_is_short_and_has_a_real_maze() {
    let game = GAMES["meadow"].game();
    let spawn = game.spawns()[0];
    assert!(game.field().steps(spawn).unwrap() > 2 * game.map().open_field.steps(spawn).unwrap());
    assert!(game.tick() < 6000);
}

#[test]
fn each_tower_is_the_best_buy_somewhere() {
    let unprompted = GAMES.iter().filter(|(id, _)| level(id).steps.is_empty());
    let games = unprompted.map(|(_, it)| it).chain([&*WHOLE_CALDERA]);
    let towers = Vec::from_iter(games.flat_map(|it| it.game().towers()));
    for kind in crate::RULES.kinds() {
        let is_bought = towers.iter().any(|tower| tower.kind == kind);
        assert!(is_bought, "{}", crate::RULES.id_of(kind));
    }
}

#[test]
fn a_gold_mine_pays_for_itself_in_a_long_game() {
    let mut plan = GAMES["crossroads"].game().record();
    // Enough to spare that the mine's price holds up no other purchase.
    plan.setup.starting_gold += 1000;
    let without = plan.play().gold();
    let mut with_mine = (0..plan.actions.len()).filter_map(|index| {
        let mut plan = plan.clone();
        let Action::Place { tower, at } = &mut plan.actions[index].1 else {
            return None;
        };
        let (at, replaced) = (*at, std::mem::replace(tower, crate::tower("gold_mine")));
        plan.actions.retain(|it| it.1 != Action::Upgrade { at });
        (replaced == TowerKind::BASIC).then(|| plan.play().gold())
    });
    assert!(with_mine.any(|gold| gold > without));
}
