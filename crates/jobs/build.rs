//! Builds the built-in crossword list and its index from the files in `data/`.
//!
//! Doing this at build time means that the repository holds no second copy of the plain words, and
//! that a run has nothing to merge or index.
//!
//! A word of `data/words-N.txt` scores 100 minus N. Each line `ENTRY;score` of `data/crossword.txt`
//! adds an entry or gives one another score. A score of 0 removes the entry.

// The index is written here and read there, so both must hash alike.
#[path = "src/builtin/index_format.rs"]
mod index_format;

use std::collections::{BTreeMap, HashSet};
use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

use index_format::{BREAKS, index_of};

/// The N of each `data/words-N.txt` whose words are familiar enough for a crossword.
const LEVELS: [i32; 11] = [10, 20, 35, 40, 50, 55, 60, 65, 70, 75, 80];

/// The entries that have one score, one to a line.
#[derive(Default)]
struct Tier {
    words: String,
    phrases: String,
}

type Tiers = BTreeMap<i32, Tier>;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=data");
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or("Cargo gave no OUT_DIR")?);

    let mut text = String::new();
    let mut score_by_start = BTreeMap::new();
    let mut code = String::new();
    for (score, tier) in read_tiers()?.iter().rev() {
        let start = text.len();
        score_by_start.insert(start, *score);
        text += &tier.words;
        let phrases_start = text.len();
        text += &tier.phrases;
        let end = text.len();
        writeln!(
            code,
            "CrosswordTier {{ score: {score}, start: {start}, phrases_start: {phrases_start}, end: {end} }},"
        )?;
    }
    fs::write(folder.join("crossword_tiers.rs"), format!("&[{code}]"))?;
    let score_at =
        |offset| score_by_start.range(..=offset).next_back().map_or(0, |(_, &score)| score);
    fs::write(folder.join("crossword.index"), index_of(&text, score_at))?;
    fs::write(folder.join("crossword.txt"), text)?;
    Ok(())
}

fn read_tiers() -> Result<Tiers, Box<dyn Error>> {
    let mut tiers = Tiers::new();

    let overrides = fs::read_to_string("data/crossword.txt")?;
    let mut overridden = HashSet::new();
    for line in overrides.lines() {
        let (entry, score) = line.split_once(';').ok_or("an entry has no score")?;
        overridden.insert(entry.replace(BREAKS, ""));
        let tier = tiers.entry(score.parse()?).or_default();
        writeln!(
            if entry.contains(BREAKS) { &mut tier.phrases } else { &mut tier.words },
            "{entry}"
        )?;
    }

    for level in LEVELS {
        let words = fs::read_to_string(format!("data/words-{level}.txt"))?;
        for word in words.lines().filter(|&word| !overridden.contains(word)) {
            writeln!(tiers.entry(100 - level).or_default().words, "{word}")?;
        }
    }

    tiers.remove(&0);
    Ok(tiers)
}
