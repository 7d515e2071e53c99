//! Moving from SQLite to MariaDB.

use std::sync::Arc;

use rampart_store::{
    Answer, Backend, Conversion, Copied, Query, Reader, Settings, Snapshot, Store, Write,
};
use uuid::Uuid;

use crate::place::{
    ALEX, DATA_TABLES, Place, STEVE, add, ask, claim, debts, enter, fact, profile, replay_text,
    score, set, top_scores, wait_for, xp,
};

/// A server that is still on SQLite, with the network's MariaDB filled in.
pub(crate) fn moving_to(network: &Place) -> Place {
    Place::with(Settings {
        backend: Backend::Sqlite,
        ..network.settings.clone()
    })
}

pub(crate) fn copy(store: &mut Store) -> Copied {
    match ask(store, Query::CopyToMariadb) {
        Answer::Copied(copied) => copied,
        other => panic!("{other:?}"),
    }
}

#[cfg_attr(feature = "mariadb-tests", test)]
fn a_copy_brings_everything_and_is_safe_to_repeat() {
    let network = Place::mariadb();
    let local = moving_to(&network);
    let mut store = local.open();
    for number in 1..=150 {
        let (player, name) = (Uuid::from_u128(number), format!("P{number}"));
        store.write(Write::Name { player, name });
        store.write(add(player, "xp", 40));
    }
    let snapshot = Snapshot {
        time_ms: 3,
        bytes: vec![1, 2],
    };
    let snapshots = Answer::Snapshots(vec![snapshot.clone()]);
    store.write(Write::Snapshot {
        player: ALEX,
        snapshot,
    });
    store.write(fact(ALEX, "job", Some("miner")));
    store.write(enter(score("game", 4)));
    assert!(claim(&mut store, ALEX, "reward"));

    let mut shared = network.open();
    for _ in 0..2 {
        let expected = Copied {
            player_count: 150,
            score_count: 1,
            replay_count: 1,
            snapshot_count: 1,
        };
        assert_eq!(copy(&mut store), expected);
        for player in [ALEX, Uuid::from_u128(150)] {
            assert_eq!(profile(&mut shared, player), profile(&mut store, player));
        }
        assert_eq!(top_scores(&mut shared), [score("game", 4)]);
        assert_eq!(replay_text(&mut shared, "game").unwrap(), "replay of game");
        assert_eq!(ask(&mut shared, Query::Snapshots(ALEX)), snapshots);
        assert_eq!(debts(&mut shared, ALEX), debts(&mut store, ALEX));
        assert!(!claim(&mut shared, ALEX, "reward"));
    }
    network.execute("UPDATE rampart_debts SET player = 'paid and forgotten'");
    copy(&mut store);
    assert_eq!(debts(&mut shared, ALEX), []);
}

#[cfg_attr(feature = "mariadb-tests", test)]
fn copies_add_up_with_play_on_every_side() {
    let network = Place::mariadb();
    let (first, second) = (moving_to(&network), moving_to(&network));
    network.open().write(add(ALEX, "xp", 1));
    for (place, amount) in [(&first, 10), (&second, 100), (&first, 1000)] {
        place.open().write(add(ALEX, "xp", amount));
        let mut switched = Store::open(network.settings.clone(), place.folder()).unwrap();
        copy(&mut switched);
    }
    assert_eq!(xp(&mut network.open()), 1111);
}

#[cfg_attr(feature = "mariadb-tests", test)]
fn a_copy_after_a_loss_brings_back_only_what_memory_did_not() {
    let network = Place::mariadb();
    let local = moving_to(&network);
    for player in [ALEX, STEVE] {
        local.open().write(add(player, "xp", 100));
    }
    let mut store = Store::open(network.settings.clone(), local.folder()).unwrap();
    copy(&mut store);
    store.loader().load(ALEX).unwrap();
    store.join(ALEX, "Alex");
    store.write(add(ALEX, "xp", 5));
    store.flush();

    let tables = DATA_TABLES.iter().chain(&["rampart_copied"]);
    let deletes = String::from_iter(tables.map(|table| format!("DELETE FROM {table};")));
    network.execute(&format!("BEGIN; {deletes} COMMIT"));
    wait_for(|| store.status().loss);
    copy(&mut store);

    let xp = [ALEX, STEVE].map(|player| profile(&mut store, player).counter("xp"));
    assert_eq!(xp, [105, 100]);
}

#[cfg_attr(feature = "mariadb-tests", test)]
fn a_counter_that_was_set_keeps_its_largest_value() {
    let network = Place::mariadb();
    network.open().write(set(ALEX, "ready_at", 700));
    for deadline in [900, 800] {
        let place = moving_to(&network);
        place.open().write(set(ALEX, "ready_at", deadline));
        copy(&mut Store::open(network.settings.clone(), place.folder()).unwrap());
    }
    assert_eq!(profile(&mut network.open(), ALEX).counter("ready_at"), 900);
}

#[cfg_attr(feature = "mariadb-tests", test)]
fn a_copy_converts_by_what_both_databases_say_and_a_repeat_adds_nothing() {
    let network = Place::mariadb();
    let local = moving_to(&network);
    let (mut source, mut target) = (local.open(), network.open());
    source.write(add(ALEX, "xp", 7));
    target.write(fact(ALEX, "unit", Some("10")));
    target.write(add(ALEX, "xp", 1));
    target.flush();
    source.convert_copies(Arc::new(|source, target| {
        let unit = |mut it: Reader<'_>| -> i64 {
            it.fact(ALEX, "unit").unwrap().unwrap().parse().unwrap()
        };
        let (from, to) = (unit(source), unit(target));
        Ok(Conversion {
            amount: Box::new(move |_, amount| amount * from / to),
            local_facts: &["unit"],
        })
    }));
    source.write(fact(ALEX, "unit", Some("100")));
    copy(&mut source);
    copy(&mut source);

    let alex = profile(&mut target, ALEX);
    assert_eq!((alex.counter("xp"), alex.fact("unit")), (71, Some("10")));
}

#[test]
fn a_copy_without_a_sqlite_file_says_so() {
    let Answer::Failed(error) = ask(&mut Store::in_memory(), Query::CopyToMariadb) else {
        panic!("there was nothing to copy");
    };
    assert!(
        error
            .to_string()
            .ends_with("there is no SQLite file to copy")
    );
}
