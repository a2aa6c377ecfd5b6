//! Remaking the built-in word list from SCOWL, with WordNet as a second opinion on commonness.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::project::root;

/// SCOWL's sizes. Most of size 95 is in no dictionary that a player would have.
const SIZES: [u32; 9] = [10, 20, 35, 40, 50, 55, 60, 70, 80];
/// Each family of SCOWL's files, and the least size that its words are given.
const FAMILIES: [(&str, u32); 5] =
    [("english", 10), ("american", 10), ("british", 60), ("british_z", 60), ("variant_1", 70)];
/// Two-letter words beyond this size are of use in word games only.
const TWO_LETTERS_UP_TO: u32 = 50;
/// For each of WordNet's files, the regular endings of its words: what is cut, and what is added.
const INFLECTIONS: [(&str, &[(&str, &str)]); 4] = [
    ("noun", &[("", "s"), ("", "es"), ("y", "ies"), ("man", "men")]),
    (
        "verb",
        &[("", "s"), ("", "es"), ("y", "ies"), ("", "ed"), ("e", "ed"), ("", "ing"), ("e", "ing")],
    ),
    ("adj", &[("", "er"), ("e", "er"), ("", "est"), ("e", "est"), ("", "ly"), ("", "ness")]),
    ("adv", &[]),
];

/// Remake the built-in word list from Debian's `scowl` and `wordnet-base`
#[derive(clap::Args)]
pub(crate) struct Options {
    /// The folder that holds dict/scowl, wordnet and doc
    #[arg(long, default_value = "/usr/share")]
    share: PathBuf,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let (known, names) = wordnet(&options.share.join("wordnet"))?;
    let excluded = excluded();
    let mut tiers: BTreeMap<u32, String> = BTreeMap::new();
    for (word, size) in scowl(&options.share.join("dict/scowl"))? {
        let tier = match size {
            _ if known.contains(&word) || size <= 20 => size,
            // WordNet has it only with a capital, as word games do not allow.
            _ if names.contains(&word) => size.max(70) + 5,
            ..=50 => 55,
            55 | 60 => 65,
            _ => size + 5,
        };
        if !excluded.iter().any(|pattern| matches(pattern, &word))
            && (word.len() > 2 || size <= TWO_LETTERS_UP_TO)
        {
            tiers.entry(tier).or_default().extend([&word.to_ascii_uppercase(), "\n"]);
        }
    }
    let data = root().join("crates/cli/data");
    for (tier, words) in tiers {
        println!("size {tier}: {} words", words.lines().count());
        fs::write(data.join(format!("words-{tier}.txt")), words)?;
    }
    Ok(fs::write(data.join("NOTICE"), notice(&options.share.join("doc"))?)?)
}

fn read(path: &Path) -> Result<String> {
    let bytes = fs::read(path).with_context(|| {
        format!("cannot read {}; install scowl and wordnet-base", path.display())
    })?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Each plain lower-case word with its smallest size.
fn scowl(folder: &Path) -> Result<BTreeMap<String, u32>> {
    let mut sizes = BTreeMap::new();
    for (family, least) in FAMILIES {
        for size in SIZES {
            let words = read(&folder.join(format!("{family}-words.{size}")))?;
            for word in words
                .lines()
                .filter(|word| word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_lowercase()))
            {
                let smallest = sizes.entry(word.to_owned()).or_insert(u32::MAX);
                *smallest = size.max(least).min(*smallest);
            }
        }
    }
    Ok(sizes)
}

/// The words that WordNet has in lower case, with their inflections, and those it capitalises.
fn wordnet(folder: &Path) -> Result<(HashSet<String>, HashSet<String>)> {
    let (mut known, mut names) = (HashSet::new(), HashSet::new());
    for (part, endings) in INFLECTIONS {
        let irregular = read(&folder.join(format!("{part}.exc")))?;
        known
            .extend(irregular.lines().filter_map(|line| line.split(' ').next()).map(str::to_owned));
        for line in read(&folder.join(format!("data.{part}")))?
            .lines()
            .filter(|line| !line.starts_with(' '))
        {
            // A line has three codes, a count in hexadecimal, then each word with a code after it.
            let mut fields = line.split(' ').skip(3);
            let count =
                usize::from_str_radix(fields.next().context("a WordNet line is cut short")?, 16)?;
            for word in fields.step_by(2).take(count).filter_map(|word| word.split('(').next()) {
                let lower = word.to_ascii_lowercase();
                let inflected = endings.iter().filter_map(|(cut, added)| {
                    Some(format!("{}{added}", lower.strip_suffix(cut)?))
                });
                if lower == word { &mut known } else { &mut names }
                    .extend(inflected.chain([lower.clone()]));
            }
        }
    }
    Ok((known, names))
}

fn excluded() -> Vec<String> {
    let rot13 = |c: char| {
        if c.is_ascii_lowercase() { char::from(b'a' + (c as u8 - b'a' + 13) % 26) } else { c }
    };
    let lines = include_str!("../data/excluded.txt").lines().filter(|line| !line.starts_with('#'));
    lines
        .flat_map(str::split_whitespace)
        .map(|pattern| pattern.chars().map(rot13).collect())
        .collect()
}

fn matches(pattern: &str, word: &str) -> bool {
    match (pattern.strip_prefix('*'), pattern.strip_suffix('*')) {
        (Some(_), Some(_)) => word.contains(pattern.trim_matches('*')),
        (Some(end), None) => word.ends_with(end),
        (None, Some(start)) => word.starts_with(start),
        (None, None) => word.strip_prefix(pattern).is_some_and(|rest| ["", "s"].contains(&rest)),
    }
}

fn notice(docs: &Path) -> Result<String> {
    let scowl = read(&docs.join("scowl/copyright"))?;
    let scowl =
        &scowl[scowl.find("The collective work").context("SCOWL's notice has changed")?..];
    let wordnet = read(&docs.join("wordnet-base/copyright"))?;
    let wordnet =
        wordnet.split_once("License: WordNet3.0\n").context("WordNet's notice has changed")?.1;
    let lines = wordnet.lines().take_while(|line| line.starts_with(' '));
    let wordnet: String =
        lines.flat_map(|line| [if line == " ." { "" } else { line.trim() }, "\n"]).collect();
    Ok(format!(
        "The built-in word list of crossbox is drawn from SCOWL (Spell Checker Oriented Word Lists),\n\
         and ranked with the help of WordNet. These notices cover that list.\n\n\
         SCOWL\n=====\n\n{}\n\nWordNet\n=======\n\n{wordnet}",
        scowl.trim_end()
    ))
}
