//! What players are owed, and who may pay it.

use rampart_store::{
    Answer, CLOSED_DEBTS_KEPT, Debt, Query, ROUTINE_DEBT_PREFIX, Standing, Store, Write,
};

use crate::place::{ALEX, Place, STEVE, add, ask, claim, debts, owe, wait_for, xp};

on_both_backends!(
    a_key_is_owed_once_across_servers,
    one_server_of_three_gets_a_debt,
    only_closed_debts_are_forgotten,
    routine_debts_push_out_no_other,
    the_doubtful_lead_the_unpaid,
    writes_that_were_begun_together_are_saved_together,
);

fn change(store: &mut Store, old: &Debt, standing: Standing) -> Debt {
    let debt = Debt {
        stamp: store.stamp(),
        revision: Debt::revision_after(old.revision),
        standing,
        ..old.clone()
    };
    store.write(Write::ChangeDebt {
        player: ALEX,
        from: old.revision,
        debt: debt.clone(),
    });
    debt
}

fn a_key_is_owed_once_across_servers(place: &Place) {
    let mut stores = [place.open(), place.open(), place.open()];
    for store in &mut stores {
        store.write(owe(ALEX, "first"));
    }
    drop(stores);
    let mut restarted = place.open();
    assert_eq!(debts(&mut restarted, ALEX).len(), 1);
    assert!(!claim(&mut restarted, ALEX, "first"));
    assert!(claim(&mut restarted, STEVE, "first"));
}

fn one_server_of_three_gets_a_debt(place: &Place) {
    let mut stores = [place.open(), place.open(), place.open()];
    claim(&mut stores[0], ALEX, "first");
    let seen = debts(&mut stores[0], ALEX).remove(0);
    let takes = stores
        .each_mut()
        .map(|it| change(it, &seen, Standing::Doubtful));
    let read = stores.iter_mut().zip(takes);
    let won = read.map(|(store, take)| debts(store, ALEX) == [take]);
    assert_eq!(won.filter(|&won| won).count(), 1);
}

fn only_closed_debts_are_forgotten(place: &Place) {
    let mut store = place.open();
    for number in 0..CLOSED_DEBTS_KEPT + 5 {
        store.write(owe(ALEX, &number.to_string()));
    }
    let all = debts(&mut store, ALEX);
    let closed = all[2..]
        .iter()
        .map(|it| change(&mut store, it, Standing::Closed));
    let expected = [&all[..2], &closed.collect::<Vec<_>>()[3..]].concat();
    assert_eq!(debts(&mut store, ALEX), expected);
    assert!(
        !claim(&mut store, ALEX, &all[2].content),
        "its key stays used"
    );
}

fn routine_debts_push_out_no_other(place: &Place) {
    let mut store = place.open();
    let mut closed = Vec::new();
    for number in 0..CLOSED_DEBTS_KEPT + 3 {
        let prefix = if number == 0 { "" } else { ROUTINE_DEBT_PREFIX };
        let debt = Debt {
            id: format!("{prefix}{number:03}"),
            stamp: store.stamp(),
            revision: 0,
            standing: Standing::Owed,
            content: String::new(),
        };
        store.write(Write::Owe {
            player: ALEX,
            once: None,
            debts: vec![debt.clone()],
        });
        closed.push(change(&mut store, &debt, Standing::Closed));
    }
    closed.drain(1..3);
    assert_eq!(debts(&mut store, ALEX), closed);
}

fn the_doubtful_lead_the_unpaid(place: &Place) {
    let mut store = place.open();
    store.join(ALEX, "Alex");
    for key in ["a", "b", "c", "d"] {
        store.write(owe(ALEX, key));
    }
    let all = debts(&mut store, ALEX);
    let doubtful = change(&mut store, &all[0], Standing::Doubtful);
    change(&mut store, &all[1], Standing::Owed);
    change(&mut store, &all[2], Standing::Unconfirmed);
    let Answer::Unpaid(unpaid) = ask(&mut store, Query::Unpaid { count: 1 }) else {
        panic!("the store failed");
    };
    assert_eq!((unpaid.owed_count, unpaid.doubtful_count), (2, 1));
    assert_eq!(unpaid.first, [(ALEX, "Alex".into(), doubtful)]);
}

fn writes_that_were_begun_together_are_saved_together(place: &Place) {
    let (mut store, mut other) = (place.open(), place.open());
    store.begin();
    store.write(owe(ALEX, "level"));
    // Each of these round trips is time enough for a write that is not held back.
    for _ in 0..20 {
        assert_eq!(debts(&mut other, ALEX), []);
    }
    store.write(add(ALEX, "xp", 60));
    store.commit();
    wait_for(|| debts(&mut other, ALEX).pop());
    assert_eq!(xp(&mut other), 60);
}
