//! What needs a database that is out of reach, or that another server writes to.

use rampart_content::repository_files;
use rampart_protocol::{
    Contents, MobFacts, MobKilled, PlayMode, PlayerJoined, PlayerState, ReadContents,
    ReadEquipment, ReadPlayer, Uuid,
};
use rampart_store::Write;
use rampart_testkit::Bench;

use crate::FEATURES;

const ADA: Uuid = Uuid::from_u128(1);

fn bench(jobs_file: &str) -> Bench {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("content")).unwrap();
    std::fs::write(folder.path().join("content/jobs.yml"), jobs_file).unwrap();
    let mut bench = Bench::new(repository_files!().overridden_by(folder.path()), FEATURES);
    bench.answer(|_: ReadContents| Ok(Contents::default()));
    bench.answer(|_: ReadEquipment| Ok(vec![None; 6]));
    bench.answer(|_: ReadPlayer| Err::<PlayerState, _>("left".to_owned()));
    bench.tick(2);
    bench
}

fn store(bench: &mut Bench, player: Uuid, key: &str, value: i64) {
    let key = key.to_owned();
    bench.cx().store.write(Write::Set { player, key, value });
}

/// It pays 15 XP.
fn kill_zombie(bench: &mut Bench) {
    let mob = MobFacts {
        kind: "zombie".to_owned(),
        ..MobFacts::default()
    };
    let kill = MobKilled {
        player: ADA,
        mode: PlayMode::Survival,
        mob,
        weapon: None,
        melee: true,
    };
    bench.send(Some(ADA), &kill);
    bench.tick(10);
}

fn hunter(bench: &mut Bench) -> [String; 2] {
    ["job_hunter_level", "job_hunter_xp"].map(|key| bench.cx().view.look_up(ADA, key).unwrap())
}

#[test]
fn xp_earned_before_the_profile_comes_counts_at_the_players_real_level() {
    let mut bench = bench("curve: {base: 1000, per_level: 0}");
    // Half of level 40, on the standard curve.
    store(&mut bench, ADA, "jobs.xp.hunter", 9975);
    let (name, locale) = ("Ada".to_owned(), "en_us".to_owned());
    bench.send(
        Some(ADA),
        &PlayerJoined {
            player: ADA,
            name,
            locale,
        },
    );
    assert!(!bench.cx().player(ADA).unwrap().profile_loaded);
    kill_zombie(&mut bench);
    assert_eq!(hunter(&mut bench), ["40", "515"]);
}

#[test]
fn a_boost_from_another_server_arrives_within_a_minute() {
    let mut bench = bench("");
    assert_eq!(bench.join("Ada"), ADA);
    store(&mut bench, Uuid::nil(), "jobs.boost.300", 3_600_000);
    bench.tick(1200);
    kill_zombie(&mut bench);
    assert_eq!(hunter(&mut bench), ["1", "45"]);
}

#[test]
fn an_import_on_another_server_pays_nothing_to_one_who_levels_up_here_meanwhile() {
    let mut bench = bench("");
    assert_eq!(bench.join("Ada"), ADA);
    bench.tick(301);
    for (key, value) in [("jobs.rewarded.hunter", 40), ("jobs.xp.hunter", 9750)] {
        let (player, key) = (ADA, key.to_owned());
        bench.cx().store.write(Write::Raise { player, key, value });
    }
    (0..4).for_each(|_| kill_zombie(&mut bench));
    assert_eq!(hunter(&mut bench), ["2", "0"]);
    bench.chat();
    bench.tick(1200);
    assert_eq!(hunter(&mut bench), ["40", "60"]);
    assert!(!bench.chat().concat().contains("reached level"));
}
