//! The words that a crossword is filled from, gathered once for any number of searches.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, anyhow, bail, ensure};
use core_xword::Grid;
use core_xword::fill::{Dictionary, Lexicon, TooManyLetters};
use formats::Accents;
use formats::wordlist::{self, Purpose};

use super::{Input, Notes, builtin};

/// The score of a word that its list gives none.
pub(super) const PLAIN_SCORE: i32 = 50;
/// More would not fit in 1 GiB.
const MAX_ENTRIES: usize = 12_000_000;

#[derive(Default)]
pub struct Settings {
    /// In place of the built-in list, if there are any. Later scores override earlier ones.
    pub lists: Vec<Input>,
    pub min_score: Option<i32>,
    /// Entries as they were typed, with commas between them.
    pub exclude: String,
    pub accents: Accents,
}

pub struct Words {
    pub lexicon: Lexicon,
    /// The minimum scores that a fill tries before it takes any word.
    pub preferred_scores: Vec<i32>,
    excluded: BTreeSet<String>,
}

impl Words {
    /// A finished entry stays in its grid, whatever the lists say.
    pub fn mention_excluded(&self, grid: &Grid, notes: &mut Notes) {
        for slot in grid.slots() {
            if let Some(word) = grid.entry(&slot).filter(|word| self.excluded.contains(word)) {
                notes.note(format!(
                    "--exclude: {word} stands in the grid at {slot}, and stays; take it out with --replace {word}"
                ));
            }
        }
    }
}

/// Takes the lists, so that each one's memory is free once it has been read.
pub fn gather(settings: Settings, notes: &mut Notes) -> Result<Words> {
    let Settings { lists, min_score, exclude, accents } = settings;
    let excluded = exclude.split([',', ';']).map(|entry| spell(entry, accents));
    // With whether each is in a list.
    let mut excluded: BTreeMap<String, bool> =
        excluded.filter(|word| !word.is_empty()).map(|word| (word, false)).collect();

    let tiers = if lists.is_empty() { builtin::TIERS } else { &[] };
    let (kept, dropped) = tiers.split_at(tiers.partition_point(|t| Some(t.score) >= min_score));
    let mut top_score = tiers.first().map(|tier| tier.score);
    let (mut dictionary, mut fits) = (Dictionary::default(), Ok(()));
    let mut insert = |word: &str, score: i32| match excluded.get_mut(word) {
        Some(is_listed) => *is_listed = true,
        None => {
            fits = fits.and(dictionary.insert(word, score));
            top_score = top_score.max(Some(score));
        }
    };
    for tier in kept {
        tier.words.lines().for_each(|word| insert(word, tier.score));
    }
    let mut entries = 0;
    for list in lists {
        read_list(&list, Purpose::Crossword, accents, notes, |word, score| {
            entries += 1;
            if entries <= MAX_ENTRIES {
                insert(word, score.map_or(PLAIN_SCORE, |score| score as i32));
            }
        })?;
        ensure!(
            entries <= MAX_ENTRIES,
            "the lists have more than the limit of {MAX_ENTRIES} entries"
        );
    }
    fits.map_err(too_many_letters)?;

    for (word, is_listed) in &excluded {
        if !is_listed && !dropped.iter().any(|tier| tier.words.lines().any(|own| own == word)) {
            notes.note(format!("--exclude: {word} is in no list; separate entries with commas"));
        }
    }
    if let Some(top_score) = top_score.filter(|&top_score| min_score > Some(top_score)) {
        notes.note(format!("--min-score leaves no word, as the top score is {top_score}"));
    }
    let preferred_scores = if tiers.is_empty() { vec![] } else { builtin::PREFERRED_SCORES.into() };
    let lexicon = Lexicon::new(dictionary, min_score);
    Ok(Words { lexicon, preferred_scores, excluded: excluded.into_keys().collect() })
}

fn spell(entry: &str, accents: Accents) -> String {
    accents.spell(entry).replace(|c: char| c.is_ascii() && !c.is_alphanumeric() || c == '’', "")
}

/// Reads a word list for either puzzle, and says what was skipped.
pub(super) fn read_list(
    list: &Input,
    purpose: Purpose,
    accents: Accents,
    notes: &mut Notes,
    found: impl FnMut(&str, Option<f64>),
) -> Result<()> {
    let (name, text) = (&list.name, list.parse(formats::decode)?);
    if text.trim_start().starts_with(['{', '<']) {
        bail!(
            "{name} is not a word list; give the game's data as the input, without --sides or --dict"
        );
    }
    let tally = wordlist::read(&text, purpose, accents, found);
    if tally.skipped() > 0 {
        notes.note(format!("{name}: {tally}"));
    }
    if tally.kept() == 0 {
        bail!("{name} holds no usable word; a list has one word, or WORD;score, on each line");
    }
    Ok(())
}

pub(super) fn too_many_letters(error: TooManyLetters) -> anyhow::Error {
    anyhow!("{error}; use --fold-accents, or a list in fewer scripts")
}
