//! Holds this version to the promises of each release.
//!
//! Each release has a module here, and a folder of records under `fixtures/release`. The README in
//! that folder describes the records.

mod compare;
mod dd4d8ee;
mod efbde15;
mod transcript;

use std::env;
use std::path::{Path, PathBuf};

/// Returns the folder that holds the records of a release.
fn records_of(release: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/release").join(release)
}

/// Returns the binary under test.
///
/// `CROSSBOX_BINARY` names another one, so that records can be checked against their own release.
fn binary() -> PathBuf {
    match env::var_os("CROSSBOX_BINARY") {
        Some(path) => PathBuf::from(path),
        None => PathBuf::from(env!("CARGO_BIN_EXE_crossbox")),
    }
}
