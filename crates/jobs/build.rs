//! Builds the built-in crossword list from the files in `data/`.
//!
//! Doing this at build time means that the repository holds no second copy of the plain words, and
//! that a run has nothing to merge.
//!
//! A word of `data/words-N.txt` scores 100 minus N. Each line `ENTRY;score` of `data/crossword.txt`
//! adds an entry or gives one another score. A score of 0 removes the entry.

use std::collections::{BTreeMap, HashSet};
use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

/// The N of each `data/words-N.txt` whose words are familiar enough for a crossword.
const LEVELS: [i32; 11] = [10, 20, 35, 40, 50, 55, 60, 65, 70, 75, 80];

/// For each score, the entries that have it, one to a line.
type Tiers = BTreeMap<i32, String>;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=data");
    write_tiers(&read_tiers()?)
}

fn read_tiers() -> Result<Tiers, Box<dyn Error>> {
    let mut tiers = Tiers::new();

    let overrides = fs::read_to_string("data/crossword.txt")?;
    let mut overridden = HashSet::new();
    for line in overrides.lines() {
        let (entry, score) = line.split_once(';').ok_or("an entry has no score")?;
        overridden.insert(entry);
        writeln!(tiers.entry(score.parse()?).or_default(), "{entry}")?;
    }

    for level in LEVELS {
        let words = fs::read_to_string(format!("data/words-{level}.txt"))?;
        for word in words.lines().filter(|word| !overridden.contains(word)) {
            writeln!(tiers.entry(100 - level).or_default(), "{word}")?;
        }
    }

    tiers.remove(&0);
    Ok(tiers)
}

/// Writes a file for each tier, and the Rust expression that includes them all, best first.
fn write_tiers(tiers: &Tiers) -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or("Cargo gave no OUT_DIR")?);
    let mut code = String::new();
    for (score, words) in tiers.iter().rev() {
        let file = format!("crossword-{score}.txt");
        fs::write(folder.join(&file), words)?;
        writeln!(code, "CrosswordTier {{ score: {score}, words: include_str!({file:?}) }},")?;
    }
    fs::write(folder.join("crossword_tiers.rs"), format!("&[{code}]"))?;
    Ok(())
}
