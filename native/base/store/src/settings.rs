//! The `store` section of config.yml.

use std::fmt;
use std::net::IpAddr;
use std::path::PathBuf;

use garde::Validate;
use rampart_content::{Report, check_ranges, must_be};
use serde::Deserialize;

#[derive(Debug, Clone, PartialEq, Eq, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub struct Settings {
    pub backend: Backend,
    pub mariadb: Server,
    /// Besides the replays of top scores.
    #[garde(custom(must_be(0..=100_000)))]
    pub replays_kept: u32,
    /// For each player.
    #[garde(custom(must_be(1..=100)))]
    pub snapshots_kept: u32,
    /// Since an unfinished game was begun, or last resumed.
    #[garde(custom(must_be(1..=3650)))]
    pub saved_game_days: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Backend {
    Sqlite,
    #[serde(alias = "mysql")]
    Mariadb,
}

/// A MariaDB or MySQL server.
#[derive(Clone, PartialEq, Eq, Deserialize)]
pub struct Server {
    pub host: String,
    pub port: u16,
    pub database: String,
    pub user: String,
    pub password: String,
    pub tls: Tls,
    /// A file of certificates to trust besides the public authorities. Empty for none.
    pub tls_ca: PathBuf,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub enum Tls {
    /// `Verified`, except on loopback.
    Auto,
    Verified,
    /// Encrypted, with whoever answers.
    Unverified,
    Off,
}

/// By way of a text, since `true` and `false` are what many will write.
impl TryFrom<String> for Tls {
    type Error = String;

    fn try_from(typed: String) -> Result<Self, String> {
        match typed.trim().to_lowercase().as_str() {
            "auto" => Ok(Self::Auto),
            "verified" | "true" => Ok(Self::Verified),
            "unverified" => Ok(Self::Unverified),
            "off" | "false" => Ok(Self::Off),
            _ => Err(format!(
                "expected auto, verified, unverified or off, found {typed}"
            )),
        }
    }
}

impl Server {
    /// Never `Auto`. Whoever names a certificate wants it checked, on loopback too.
    pub fn tls_in_force(&self) -> Tls {
        match self.tls {
            Tls::Auto if self.is_loopback() && self.authority().is_none() => Tls::Off,
            Tls::Auto => Tls::Verified,
            chosen => chosen,
        }
    }

    pub(crate) fn authority(&self) -> Option<&PathBuf> {
        Some(&self.tls_ca).filter(|path| !path.as_os_str().is_empty())
    }

    /// No other name counts, since whoever can forge its address could then switch TLS off.
    fn is_loopback(&self) -> bool {
        let host = self.host.trim();
        match host.trim_matches(['[', ']']).parse::<IpAddr>() {
            Ok(address) => address.to_canonical().is_loopback(),
            Err(_) => host.eq_ignore_ascii_case("localhost"),
        }
    }
}

impl Settings {
    /// Notes each value that is out of range. `file` is the one that holds the section.
    pub fn validate(&self, file: &str, report: &mut Report) {
        check_ranges(self, file, "store", report);
        let server = &self.mariadb;
        for (key, value) in [("host", &server.host), ("database", &server.database)] {
            if self.backend == Backend::Mariadb && value.trim().is_empty() {
                report.error(file, format!("store.mariadb.{key}"), "must not be empty");
            }
        }
        if server.authority().is_some() && server.tls_in_force() != Tls::Verified {
            let cause = "is not used, since `tls` is neither `auto` nor `verified`";
            report.warn(file, "store.mariadb.tls_ca", cause);
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            backend: Backend::Sqlite,
            mariadb: Server {
                host: "localhost".into(),
                port: 3306,
                database: "rampart".into(),
                user: "rampart".into(),
                password: String::new(),
                tls: Tls::Auto,
                tls_ca: PathBuf::new(),
            },
            replays_kept: 200,
            snapshots_kept: 5,
            saved_game_days: 30,
        }
    }
}

/// Leaves the password out, since logs get pasted in public.
impl fmt::Debug for Server {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { host, port, .. } = self;
        write!(out, "{}@{host}:{port}/{}", self.user, self.database)
    }
}
