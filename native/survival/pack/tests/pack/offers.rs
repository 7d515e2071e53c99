//! The pack on a running server.

use std::time::Duration;

use rampart_content::Report;
use rampart_host::{Feature, Loaded, Sender};
use rampart_pack::ResourcePack;
use rampart_protocol::OfferPack;
use rampart_testkit::Bench;
use sha1::{Digest, Sha1};
use tempfile::TempDir;

use crate::with_files;

const FEATURES: &[Feature] = &[Feature::of::<ResourcePack>()];

fn server(settings: &str) -> (TempDir, Bench) {
    let config = format!("resource_pack: {{{settings}}}");
    let (folder, files) = with_files(&[("config.yml", &config)]);
    let bench = Bench::in_folder(files, FEATURES, folder.path().into());
    (folder, bench)
}

/// Ticks until the zip, which is made on another thread, has led to something.
fn wait_for<T>(bench: &mut Bench, take: fn(&mut Bench) -> Vec<T>) -> T {
    let attempt = |_| {
        std::thread::sleep(Duration::from_millis(10));
        bench.tick(1);
        take(bench).pop()
    };
    (0..10_000).find_map(attempt).expect("it happens")
}

fn hash_on_disk(folder: &TempDir) -> String {
    let zip = std::fs::read(folder.path().join("resource-pack.zip")).unwrap();
    format!("{:x}", Sha1::digest(zip))
}

#[test]
fn players_are_offered_the_zip_in_the_data_folder() {
    let (folder, mut bench) = server("enabled: true, url: ' https://example.org/p.zip'");
    assert_eq!(
        bench.cx().catalogue.model("bow_void"),
        Some("rampart:bow_void")
    );
    let early = bench.join("Alex");
    let offer = wait_for(&mut bench, Bench::take::<OfferPack>);
    assert_eq!((offer.player, offer.required), (early, false));
    assert_eq!(offer.url, "https://example.org/p.zip");
    assert_eq!(offer.sha1, hash_on_disk(&folder));

    let player = bench.join("Steve");
    assert_eq!(bench.take::<OfferPack>(), [OfferPack { player, ..offer }]);
}

#[test]
fn a_changed_zip_is_offered_under_its_own_hash() {
    let hash = "AB".repeat(20);
    let settings = format!("enabled: true, required: true, url: 'http://a.test/p', sha1: {hash}");
    let (_folder, mut bench) = server(&settings);
    bench.join("Alex");
    let offer = wait_for(&mut bench, Bench::take::<OfferPack>);
    assert_eq!((offer.sha1, offer.required), ("ab".repeat(20), true));
}

#[test]
fn by_default_nothing_is_offered_but_the_zip_can_be_asked_for() {
    let (folder, mut bench) = server("url: 'https://example.org/p.zip'");
    assert_eq!(bench.cx().catalogue.model("bow_void"), None);
    bench.command(Sender::Console, "rampart pack");
    let told = wait_for(&mut bench, Bench::chat);
    assert!(told.contains(&hash_on_disk(&folder)), "{told}");
    bench.join("Alex");
    bench.tick(2);
    assert_eq!(bench.take::<OfferPack>(), []);
}

#[test]
fn a_faulty_link_or_hash_is_refused() {
    let config = "resource_pack: {url: example.org/p.zip, sha1: abc}";
    let (_folder, files) = with_files(&[("config.yml", config)]);
    let mut report = Report::default();
    assert!(Loaded::read(&files, FEATURES, &mut report).is_none());
    let places: Vec<_> = report.problems().iter().map(|it| &*it.place).collect();
    assert_eq!(places, ["resource_pack.url", "resource_pack.sha1"]);
}
