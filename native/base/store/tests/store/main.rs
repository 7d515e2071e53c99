//! The store's tests. Those that need MariaDB are run by `.ci/mariadb`.

// Without their feature those are still compiled and linted, but nothing calls them.
#![cfg_attr(not(feature = "mariadb-tests"), allow(dead_code))]

/// Runs each of the named functions of a [`place::Place`] as a test on each backend.
macro_rules! on_both_backends {
    ($($test:ident),* $(,)?) => {
        mod sqlite {
            $(#[test]
            fn $test() {
                super::$test(&crate::place::Place::sqlite());
            })*
        }
        mod mariadb {
            $(#[cfg_attr(feature = "mariadb-tests", test)]
            fn $test() {
                super::$test(&crate::place::Place::mariadb());
            })*
        }
    };
}

mod copy;
mod debts;
mod files;
mod logins;
mod losses;
mod network;
mod outage;
mod pages;
mod pins;
mod place;
#[cfg(target_os = "linux")]
mod process;
mod profiles;
mod records;
mod relay;
mod renaming;
#[cfg(unix)]
mod replaced_file;
mod saved_games;
mod server;
mod strikes;
mod tls;
