//! The introduction, on a database that another server writes to.

use rampart_content::repository_files;
use rampart_protocol::{
    Contents, Flight, Place, PlayMode, PlayerState, ReadContents, ReadEquipment, ReadPlayer,
};
use rampart_store::Write;
use rampart_testkit::Bench;

use crate::FEATURES;

#[test]
fn a_player_whom_the_last_server_told_is_not_told_again_though_it_saved_late() {
    let mut bench = Bench::new(repository_files!(), FEATURES);
    bench.answer(|_: ReadContents| Ok(Contents::default()));
    bench.answer(|_: ReadEquipment| Ok(vec![None; 6]));
    bench.answer(|_: ReadPlayer| {
        Ok(PlayerState {
            place: Place::new("world", [0.0; 3]),
            mode: PlayMode::Survival,
            flight: Flight {
                allowed: false,
                flying: false,
                speed: 0.1,
            },
            held_slot: 0,
            dead: false,
            gliding: false,
            fall_distance: 0.0,
            fire_ticks: 0,
            biome: "plains".to_owned(),
        })
    });
    let [player, _] = ["Ada", "Bo"].map(|name| bench.join(name));
    bench.tick(20);
    let (key, value) = ("guide.introduced".to_owned(), Some("yes".to_owned()));
    bench
        .cx()
        .store
        .write(Write::SetFact { player, key, value });
    bench.tick(100);
    let chat = bench.chat().concat();
    assert_eq!(
        chat.matches("Equipment on this server").count(),
        1,
        "{chat}"
    );
}
