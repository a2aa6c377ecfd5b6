//! Remaking the built-in word list: the plain words that both puzzles use, and what crosswords add
//! to them, score differently or leave out. It also remakes what is known about those entries: where
//! their words break, their British scores, their relatives and their definitions.

mod classroom;
mod crossword;
mod definitions;
mod frequency;
mod moby;
mod notice;
mod patterns;
mod phrases;
mod plain;
mod relatives;
mod scowl;
mod sources;
mod wordnet;

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use self::sources::{Folders, Sources};
use crate::project::root;

/// Crosswords take only a few words of the rarest tier, so the build script does not read it.
const LAST_SHARED_TIER: u32 = 80;

/// Remake the built-in word list from Debian's `scowl` and `wordnet-base`, and from two packages
/// that pip and npm fetch into target/wordlist
#[derive(clap::Args)]
pub(crate) struct Options {
    /// The folder that holds dict/scowl, wordnet and doc
    #[arg(long, default_value = "/usr/share")]
    share: PathBuf,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let folders = Folders::fetch(&options.share, &root().join("target/wordlist"))?;
    let sources = Sources::read(&folders)?;
    let tiers = plain::tiers(&sources);
    let entries = crossword::entries(&sources, &tiers)?;
    let scores = &entries.scores;

    let data = root().join("crates/jobs/data");
    write_tiers(&data, &tiers)?;
    fs::write(data.join("crossword.txt"), differences(&tiers, &entries)?)?;
    let british = crossword::british_scores(&sources, &entries);
    let british =
        british.iter().map(|(entry, score)| format!("{};{score}\n", entry.to_ascii_uppercase()));
    fs::write(data.join("british.txt"), british.collect::<String>())?;
    fs::write(data.join("spellings.txt"), relatives::spellings(&sources.wordnet, scores))?;
    fs::write(data.join("derivations.txt"), relatives::derivations(&sources.wordnet, scores))?;
    fs::write(data.join("definitions.txt"), definitions::text(&sources.wordnet, scores))?;
    println!("crosswords: {} entries", scores.len());
    Ok(fs::write(data.join("NOTICE"), notice::text(&folders)?)?)
}

fn write_tiers(data: &Path, tiers: &plain::Tiers) -> Result<()> {
    let mut files: BTreeMap<u32, String> = BTreeMap::new();
    for (word, &tier) in tiers {
        files.entry(tier).or_default().extend([&word.to_ascii_uppercase(), "\n"]);
    }
    for (tier, words) in files {
        println!("size {tier}: {} words", words.lines().count());
        fs::write(data.join(format!("words-{tier}.txt")), words)?;
    }
    Ok(())
}

/// What the build script of `jobs` needs to make the crossword list from the plain words.
///
/// A plain word scores 100 less its tier unless it has a line `ENTRY;score` here. Entries that are
/// not plain words have a line too. A score of 0 leaves a word out of crosswords. A phrase keeps
/// its spaces and hyphens.
fn differences(tiers: &plain::Tiers, entries: &crossword::Entries) -> Result<String> {
    let crossword::Entries { scores, phrases } = entries;
    let mut lines: BTreeMap<&str, u32> =
        scores.iter().map(|(entry, &score)| (entry.as_str(), score)).collect();
    for (word, &tier) in tiers {
        if tier > LAST_SHARED_TIER {
            continue;
        }
        let score = *lines.entry(word).or_insert(0);
        if score == 100 - tier && !phrases.contains_key(word) {
            lines.remove(word.as_str());
        }
    }
    let mut text = String::new();
    for (entry, score) in lines {
        let written = phrases.get(entry).map_or(entry, String::as_str);
        writeln!(text, "{};{score}", written.to_ascii_uppercase())?;
    }
    Ok(text)
}
