//! Encryption on the way to MariaDB.

use std::fs;
use std::process::Command;

use rampart_content::{Report, merge, parse_yaml, repository_files, typed};
use rampart_store::{Server, Settings, Tls, new_id};

use crate::place::{Place, assert_refused, assert_saves};
use crate::server::{Mariadb, free_server};

/// What is in force with these keys under `store.mariadb`, and what is said about them.
fn read(keys: &str) -> (Option<Tls>, String) {
    let mut tree = repository_files!()
        .merged("config/store.yml", &mut rampart_content::Report::default())
        .unwrap();
    let config = format!("store: {{backend: mariadb, mariadb: {{{keys}}}}}");
    merge(&mut tree, parse_yaml("config.yml", &config).unwrap());
    let mut report = Report::default();
    let settings = typed::<Settings>("config.yml", "store", &tree["store"], &mut report);
    let settings = settings.inspect(|it| it.validate("config.yml", &mut report));
    (
        settings.map(|it| it.mariadb.tls_in_force()),
        report.to_string(),
    )
}

#[test]
fn only_loopback_goes_without_verified_tls_by_default() {
    for host in [
        "localhost",
        " LocalHost",
        "127.0.0.1",
        "127.8.0.1",
        "::1",
        "[::1]",
    ] {
        assert_eq!(
            read(&format!("host: '{host}'")),
            (Some(Tls::Off), "".into())
        );
    }
    for host in [
        "db.example",
        "10.0.0.2",
        "172.18.0.1",
        "localhost.example",
        "127.0.0.1.example",
    ] {
        assert_eq!(
            read(&format!("host: {host}")),
            (Some(Tls::Verified), "".into())
        );
    }
}

#[test]
fn a_setting_takes_effect_or_is_named() {
    for (keys, tls) in [
        ("host: db.example, tls: off", Tls::Off),
        ("host: db.example, tls: false", Tls::Off),
        ("host: db.example, tls: Unverified", Tls::Unverified),
        ("tls: verified", Tls::Verified),
        ("tls: true", Tls::Verified),
        ("tls_ca: ca.pem", Tls::Verified),
    ] {
        assert_eq!(read(keys), (Some(tls), "".into()), "{keys}");
    }
    let said = read("tls: unverified, tls_ca: ca.pem").1;
    assert!(said.starts_with("warning: config.yml: store.mariadb.tls_ca: is not used"));
    let said = "error: config.yml: store.mariadb.tls: \
        expected auto, verified, unverified or off, found maybe\n";
    assert_eq!(read("tls: maybe"), (None, said.into()));
}

#[test]
fn an_authority_that_cannot_be_read_is_refused_before_any_connection() {
    let place = Place::with(Settings {
        backend: rampart_store::Backend::Mariadb,
        mariadb: free_server(),
        ..Settings::default()
    });
    let open = || place.open_as(|it| it.tls_ca = "ca.pem".into());
    assert_refused(open(), &["store.mariadb.tls_ca", "ca.pem"]);
    fs::write(place.folder().join("ca.pem"), "no certificate").unwrap();
    assert_refused(open(), &["ca.pem", "no PEM certificate"]);
}

/// A database whose account the server only admits over TLS, and its authority as `ca.pem`.
fn requiring_tls() -> Place {
    let mut place = Place::mariadb();
    let (user, database) = (new_id(), &place.settings.mariadb.database);
    place.execute(&format!(
        "CREATE USER '{user}'@'127.0.0.1' IDENTIFIED BY 'hunter2' REQUIRE SSL"
    ));
    place.execute(&format!(
        "GRANT ALL ON {database}.* TO '{user}'@'127.0.0.1'"
    ));
    let server = &mut place.settings.mariadb;
    (server.user, server.password) = (user, "hunter2".into());
    let authority = std::env::var("RAMPART_TEST_MARIADB_CA").expect("RAMPART_TEST_MARIADB_CA");
    fs::copy(authority, place.folder().join("ca.pem")).unwrap();
    place
}

#[cfg_attr(feature = "mariadb-tests", test)]
fn a_private_authority_is_trusted_once_it_is_named() {
    let place = requiring_tls();
    let opened = place.open_as(|it| it.tls = Tls::Verified);
    assert_refused(opened, &["authority", "`store.mariadb.tls_ca`"]);
    assert_saves(place.open_as(|it| it.tls_ca = "ca.pem".into()));
}

#[cfg_attr(feature = "mariadb-tests", test)]
fn a_certificate_for_another_name_passes_only_unverified() {
    let place = requiring_tls();
    let opened = place.open_as(|it| (it.host, it.tls_ca) = ("localhost".into(), "ca.pem".into()));
    assert_refused(opened, &["another name", "`store.mariadb.tls: unverified`"]);
    assert_saves(place.open_as(|it| (it.host, it.tls) = ("localhost".into(), Tls::Unverified)));
}

#[cfg_attr(feature = "mariadb-tests", test)]
fn an_account_that_requires_tls_is_told_to_turn_it_on() {
    let opened = requiring_tls().open_as(|it| it.tls = Tls::Off);
    assert_refused(opened, &["requires TLS", "`store.mariadb.tls`"]);
}

#[cfg_attr(feature = "mariadb-tests", test)]
fn a_server_without_tls_is_refused_until_it_has_the_manuals_self_signed_certificate() {
    let (data, server) = (tempfile::tempdir().unwrap(), free_server());
    let database = Mariadb::start(data.path(), &server);
    let place = Place::on(server.clone());
    let opened = place.open_as(|it| it.tls = Tls::Verified);
    assert_refused(opened, &["offers no TLS", "`store.mariadb.tls: off`"]);
    assert_saves(place.open_as(|it| it.tls = Tls::Off));
    drop(database);

    let manual = include_str!("../../../../../docs/admins/storage.md");
    let recipe = manual
        .split("```sh")
        .find(|it| it.trim().starts_with("openssl"));
    let recipe = recipe.unwrap().split("```").next().unwrap();
    let recipe = recipe.replace("DNS:db.example.com", "IP:127.0.0.1");
    let mut shell = Command::new("sh");
    let made = shell.args(["-c", &recipe]).current_dir(&data).output();
    assert!(made.unwrap().status.success());
    let _database = Mariadb::start(data.path(), &server);
    let trusting = |it: &mut Server| it.tls_ca = data.path().join("server.pem");
    assert_saves(place.open_as(trusting));
}
