//! Round trips, input as people save it, damaged files, and pictures.

mod accounting;
mod damage;
mod drawn;
mod files;
mod lists;
mod pictures;
mod round_trip;
mod saved;

use std::path::{Path, PathBuf};

use formats::xword::{self, Document, Layout, ReadOptions};
use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures")
}

fn fixture(name: &str) -> String {
    std::fs::read_to_string(fixtures().join(name)).unwrap()
}

fn read(bytes: impl AsRef<[u8]>) -> Document {
    xword::read(bytes.as_ref(), &ReadOptions::default()).unwrap()
}

/// What a solver sees of a document.
fn puzzle(document: &Document) -> (Vec<core_xword::Slot>, String, Vec<String>) {
    let grid = document.grid();
    let words = document.words().into_iter().flat_map(|words| words.iter());
    (grid.slots(), xword::write_grid(grid), words.map(str::to_owned).collect())
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    xword::read(bytes.as_ref(), &ReadOptions::default()).unwrap_err().to_string()
}

fn write(document: &Document, layout: Layout) -> Vec<u8> {
    xword::write(document, layout).unwrap().bytes
}

fn clues(document: &Document) -> Vec<&str> {
    document.grid().slots().iter().map(|slot| document.clue(slot).unwrap_or_default()).collect()
}
