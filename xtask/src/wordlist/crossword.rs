//! Scoring entries for crosswords.
//!
//! 80 and over is what everybody knows, 60 what an editor passes without a thought, and 50 the
//! least that a published grid would have. An entry that several sources give has its best score.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Result, ensure};
use formats::Accents;

use super::classroom::Classroom;
use super::frequency::BandScores;
use super::patterns::words_in;
use super::phrases::{Phrase, Phrases};
use super::plain::Tiers;
use super::sources::Sources;

/// What a model-labelled entry scores: at least if it is familiar, and at most if it is weak.
const FAMILIAR: u32 = 60;
const WEAK: u32 = 40;
/// The least that a published grid would have.
const PASSABLE: u32 = 50;
/// The most that an American spelling scores in a British crossword.
const AMERICAN_SPELLING: u32 = 20;
const LONGEST_SHORT_ENTRY: usize = 5;
/// No slot of a Sunday grid is longer.
const LONGEST_ADDITION: usize = 21;

/// Each entry in lower case, with its score.
pub(super) type Scores = BTreeMap<String, u32>;

/// The crossword list.
pub(super) struct Entries {
    pub(super) scores: Scores,
    /// Each entry that is several words, as it is written with spaces and hyphens.
    pub(super) phrases: BTreeMap<String, String>,
}

pub(super) fn entries(sources: &Sources, tiers: &Tiers) -> Result<Entries> {
    let classroom = Classroom::new(&sources.wordnet);
    let mut scores: Scores =
        tiers.iter().map(|(word, &tier)| (word.clone(), word_score(sources, word, tier))).collect();
    add(&mut scores, accented_words(sources));
    add(&mut scores, names(sources));
    add(&mut scores, shortenings(sources));
    let phrases = Phrases { sources, tiers, words: &scores, classroom: &classroom }.all();
    let mut written = written_phrases(sources, &scores, &phrases);
    add(&mut scores, phrases.iter().map(|(phrase, score)| (phrase.concat(), *score)).collect());

    apply_labels(&mut scores)?;
    scores.retain(|entry, score| *score > 0 && classroom.allows(entry));
    written.retain(|entry, _| scores.contains_key(entry));
    Ok(Entries { scores, phrases: written })
}

/// How each phrase is written. An entry that is better known as one word is no phrase: NOTABLE is
/// not `no table`. Hyphens are kept if WordNet has the phrase only with them.
fn written_phrases(
    sources: &Sources,
    words: &Scores,
    phrases: &[(Phrase, u32)],
) -> BTreeMap<String, String> {
    let in_wordnet: HashSet<String> = sources
        .wordnet
        .senses
        .iter()
        .flat_map(|sense| &sense.words)
        .map(|word| letters(word))
        .collect();

    let mut best_last: Vec<&(Phrase, u32)> = phrases.iter().collect();
    best_last.sort_by_key(|(phrase, score)| (*score, phrase.clone()));
    let mut written = BTreeMap::new();
    for (phrase, _) in best_last {
        let entry = phrase.concat();
        if words.get(&entry) < Some(&PASSABLE) && phrase.iter().all(|word| !word.is_empty()) {
            let has_hyphens =
                in_wordnet.contains(&phrase.join("-")) && !in_wordnet.contains(&phrase.join("_"));
            written.insert(entry, phrase.join(if has_hyphens { "-" } else { " " }));
        }
    }
    written
}

/// The scores that differ for a British crossword, where only British spellings will do.
pub(super) fn british_scores(sources: &Sources, entries: &Entries) -> Scores {
    let Entries { scores, phrases } = entries;
    let mut british = Scores::new();
    for (entry, &score) in scores {
        let mut words = phrases.get(entry).unwrap_or(entry).split([' ', '-']);
        let is_american = words.any(|word| sources.scowl.american.contains_key(word));
        let own_score = match sources.scowl.british.get(entry) {
            Some(&size) => word_score(sources, entry, size).max(score),
            None if is_american => score.min(AMERICAN_SPELLING),
            None => score,
        };
        if own_score != score {
            british.insert(entry.clone(), own_score);
        }
    }
    british
}

/// Adds entries as they are written, unless they have digits or full stops.
fn add(scores: &mut Scores, entries: Vec<(String, u32)>) {
    for (written, score) in entries {
        let entry = letters(&written);
        if (2..=LONGEST_ADDITION).contains(&entry.len())
            && entry.bytes().all(|byte| byte.is_ascii_lowercase())
        {
            let best = scores.entry(entry).or_default();
            *best = score.max(*best);
        }
    }
}

pub(super) fn letters(written: &str) -> String {
    Accents::Fold.spell(written).to_ascii_lowercase().replace('\'', "")
}

/// Scores a plain word by its tier, and within the tier by how often it is written.
fn word_score(sources: &Sources, word: &str, tier: u32) -> u32 {
    let band_scores: BandScores = match tier {
        10 => [70, 70, 70, 80, 90, 90],
        20 => [65, 65, 70, 80, 80, 90],
        35 => [50, 55, 65, 75, 80, 85],
        40 => [50, 55, 65, 70, 80, 80],
        50 => [50, 50, 55, 65, 75, 80],
        55 => [50, 50, 50, 55, 60, 75],
        60 => [40, 50, 50, 50, 55, 60],
        65 => [35, 50, 50, 55, 60, 65],
        70 => [30, 35, 40, 45, 50, 55],
        75 => [25, 25, 40, 45, 50, 55],
        80 => [20, 20, 35, 45, 50, 55],
        _ => [0, 30, 40, 45, 55, 65],
    };
    let score = score_by_frequency(sources, word, band_scores);
    let is_made_up = tier > 40 && sources.frequencies.count(word) == 0 && looks_derived(word);
    if is_made_up || is_roman_numeral(word) { score.min(45) } else { score }
}

/// Editors mind an obscure entry less when it is long, so a long one that nearly passes does pass.
fn score_by_frequency(sources: &Sources, entry: &str, band_scores: BandScores) -> u32 {
    match sources.frequencies.score(entry, band_scores) {
        40..50 if entry.len() > LONGEST_SHORT_ENTRY => 50,
        score => score,
    }
}

/// Spelling lists have such forms of every word, whether or not anybody writes them. Those of
/// adjectives in Y, such as CREAMIEST, sound right all the same.
fn looks_derived(word: &str) -> bool {
    let ends_in = |endings: &[&str]| endings.iter().any(|ending| word.ends_with(ending));
    word.starts_with("re") && word.len() > 7
        || ends_in(&["er", "ers", "est", "ings", "nesses"]) && !ends_in(&["ier", "iest"])
}

fn is_roman_numeral(word: &str) -> bool {
    word.bytes().all(|byte| b"ivxl".contains(&byte)) && word != "ill"
}

/// The plain words lack these, but a grid drops the accents of CAFÉ and ÉPÉE.
fn accented_words(sources: &Sources) -> Vec<(String, u32)> {
    let accented = sources.scowl.words.iter().filter(|(word, _)| !word.is_ascii());
    accented
        .map(|(word, &size)| (word.clone(), word_score(sources, &letters(word), size)))
        .collect()
}

/// A name that WordNet has is that of somebody or somewhere famous, and not merely a common one.
fn names(sources: &Sources) -> Vec<(String, u32)> {
    let famous: HashSet<&String> =
        sources.wordnet.senses.iter().flat_map(|sense| &sense.words).collect();
    let mut names = Vec::new();
    for (name, size) in &sources.scowl.names {
        let band_scores: BandScores = match (size, famous.contains(name)) {
            _ if name.len() < 3 || is_roman_numeral(&letters(name)) => [30; 6],
            (..=40, _) => [40, 50, 55, 60, 70, 80],
            (..=60, true) => [35, 45, 50, 55, 65, 75],
            (..=60, false) => [30, 30, 40, 50, 55, 70],
            (..=70, _) => [0, 20, 25, 35, 45, 50],
            _ => [0; 6],
        };
        names.push((name.clone(), score_by_frequency(sources, &letters(name), band_scores)));
    }
    names
}

/// Abbreviations go by size alone, as their counts are often those of some other word.
fn shortenings(sources: &Sources) -> Vec<(String, u32)> {
    let abbreviations = sources.scowl.abbreviations.iter().map(|(word, size)| {
        let score = match size {
            ..=60 if word.len() < 3 => 30,
            ..=40 => 55,
            ..=50 => 50,
            ..=60 => 35,
            _ => 0,
        };
        (word.clone(), score)
    });
    let contractions = sources.scowl.contractions.iter().map(|(word, size)| {
        let score = match size {
            ..=50 if word.len() > 3 => 55,
            ..=60 => 40,
            _ => 0,
        };
        (word.clone(), score)
    });
    abbreviations.chain(contractions).collect()
}

/// The labels only rescore what a source has, though it may have scored it 0.
fn apply_labels(scores: &mut Scores) -> Result<()> {
    let mut unknown = Vec::new();
    for entry in words_in(include_str!("../../data/familiar.txt")) {
        match scores.get_mut(entry) {
            Some(score) => *score = FAMILIAR.max(*score),
            None => unknown.push(entry),
        }
    }
    for entry in words_in(include_str!("../../data/weak.txt")) {
        match scores.get_mut(entry) {
            Some(score) => *score = WEAK.min(*score),
            None => unknown.push(entry),
        }
    }
    ensure!(unknown.is_empty(), "no source has these labelled entries: {}", unknown.join(" "));
    Ok(())
}
