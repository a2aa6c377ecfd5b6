//! Makes the built-in crossword list, so that the repository holds no second copy of the plain
//! words and a run has nothing to merge.
//!
//! A word of `data/words-N.txt`, up to 80, scores 100 less N. Each line `ENTRY;score` of
//! `data/crossword.txt` adds an entry or rescores one, and a score of 0 removes it.

use std::collections::{BTreeMap, HashSet};
use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=data");
    let mut tiers: BTreeMap<i32, String> = BTreeMap::new();
    let mut add = |entry: &str, score| tiers.entry(score).or_default().extend([entry, "\n"]);

    let (changes, mut changed) = (fs::read_to_string("data/crossword.txt")?, HashSet::new());
    for line in changes.lines() {
        let (entry, score) = line.split_once(';').ok_or("an entry has no score")?;
        changed.insert(entry);
        add(entry, score.parse()?);
    }
    for size in [10, 20, 35, 40, 50, 55, 60, 65, 70, 75, 80] {
        let words = fs::read_to_string(format!("data/words-{size}.txt"))?;
        words.lines().filter(|word| !changed.contains(word)).for_each(|word| add(word, 100 - size));
    }
    tiers.remove(&0);

    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("Cargo gave no OUT_DIR")?);
    let mut code = String::new();
    for (score, words) in tiers.iter().rev() {
        let file = format!("crossword-{score}.txt");
        fs::write(out.join(&file), words)?;
        writeln!(code, "CrosswordTier {{ score: {score}, words: include_str!({file:?}) }},")?;
    }
    Ok(fs::write(out.join("crossword_tiers.rs"), format!("&[{code}]"))?)
}
