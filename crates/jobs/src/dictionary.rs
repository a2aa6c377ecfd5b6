//! The words that a crossword is filled from, gathered once for any number of searches.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Result, anyhow, ensure};
use core_xword::fill::{Dictionary, Lexicon, Options, TooManyLetters};
use core_xword::{Grid, Split};
use formats::Spelling;
use formats::wordlist::Purpose;

use super::lists::{Exclusions, PLAIN_SCORE, read_list, typed_entries};
use super::{Input, Notes, builtin};

/// More would not fit in 1 GiB.
const MAX_ENTRIES: usize = 12_000_000;
const MAX_PREFERRED: usize = 2_000_000;
/// Under any minimum. Where low scores are kept, it lets an excluded entry change like any other.
pub const EXCLUDED_SCORE: i32 = i32::MIN + 1;

#[derive(Default)]
pub struct Settings {
    /// In place of the built-in list, if there are any. Later scores override earlier ones.
    pub lists: Vec<Input>,
    /// Whether the built-in list lies under them all the same.
    pub with_builtin: bool,
    /// Whether to take only its common words, and no names, phrases or abbreviations.
    pub only_common: bool,
    /// Words to add, and to place if at all possible.
    pub preferred: Option<Input>,
    pub min_score: Option<i32>,
    /// Whether the scores of the words under the minimum will be asked for.
    pub keeps_low_scores: bool,
    pub exclusions: Exclusions,
    pub spelling: Spelling,
}

pub struct Words {
    pub lexicon: Lexicon,
    /// Whether any word is to be placed if at all possible.
    pub has_preferred: bool,
    pub(super) split: Split,
    /// The minimum scores that a fill tries before it takes any word.
    preferred_scores: Vec<i32>,
    excluded: BTreeMap<String, bool>,
}

impl Words {
    /// The options that suit these words.
    pub fn options(&self, seed: u64) -> Options {
        let mut options = Options::default();
        (options.preferred_scores, options.seed) = (self.preferred_scores.clone(), seed);
        options
    }

    /// A finished entry stays in its grid, whatever the lists say.
    pub fn mention_excluded(&self, grid: &Grid, notes: &mut Notes) {
        for slot in grid.slots() {
            if let Some(word) = grid.entry(&slot).filter(|word| self.excluded.contains_key(word)) {
                notes.note(format!(
                    "{word} stands in the grid at {slot}, so it stays though it is excluded; take it out with --replace {word}"
                ));
            }
        }
    }
}

/// The lists as they were read, from which [`Words`] can be made again with other scores.
#[derive(Clone)]
pub struct Gathered {
    dictionary: Dictionary,
    split: Split,
    preferred: Vec<String>,
    min_score: Option<i32>,
    preferred_scores: Vec<i32>,
    excluded: BTreeMap<String, bool>,
}

impl Gathered {
    /// Lays a score over the lists'. One under the minimum ends any preference for the word.
    pub fn rescore(&mut self, word: &str, score: i32) -> Result<()> {
        if Some(score) < self.min_score {
            self.preferred.retain(|preferred| preferred != word);
        }
        if !self.excluded.contains_key(word) {
            self.dictionary.insert(word, score).map_err(too_many_letters)?;
        }
        Ok(())
    }

    pub fn into_words(self) -> Words {
        let Self { mut dictionary, split, preferred, min_score, preferred_scores, excluded } = self;
        preferred.iter().for_each(|word| dictionary.prefer(word));
        let lexicon = Lexicon::new(dictionary, min_score);
        Words { lexicon, split, has_preferred: !preferred.is_empty(), preferred_scores, excluded }
    }
}

/// A dictionary in the making.
struct Intake {
    dictionary: Dictionary,
    /// With whether each has been met in a list.
    excluded: BTreeMap<String, bool>,
    entries: usize,
    top_score: Option<i32>,
    fits: Result<(), TooManyLetters>,
}

impl Intake {
    #[inline(always)]
    fn add(&mut self, word: &str, score: i32) {
        self.entries += 1;
        if let Some(is_met) = self.excluded.get_mut(word) {
            *is_met = true;
        } else if self.entries <= MAX_ENTRIES {
            self.fits = self.fits.and(self.dictionary.insert(word, score));
            self.top_score = self.top_score.max(Some(score));
        }
    }
}

pub fn gather(settings: Settings, notes: &mut Notes) -> Result<Words> {
    read(settings, notes).map(Gathered::into_words)
}

/// Takes the lists, so that each one's memory is free once it has been read.
pub fn read(settings: Settings, notes: &mut Notes) -> Result<Gathered> {
    let Settings {
        lists,
        with_builtin,
        only_common,
        preferred,
        min_score,
        keeps_low_scores,
        exclusions,
        spelling,
    } = settings;
    let typed = Vec::from_iter(typed_entries(&exclusions.typed).map(|entry| spelling.word(entry)));
    let excluded = exclusions.listed(spelling, notes)?.into_iter().chain(typed.clone());
    let excluded = excluded.map(|word| (word, false)).collect();
    let mut words = Intake {
        dictionary: Dictionary::default(),
        excluded,
        entries: 0,
        top_score: None,
        fits: Ok(()),
    };
    words.dictionary.set_split(spelling.split());

    // A preferred word comes first, so that any other list's score for it holds.
    let mut preferred_words = Vec::new();
    if let Some(list) = &preferred {
        read_list(list, Purpose::Crossword, spelling, notes, |list| {
            list.for_each_whole(|word, score| {
                words.add(word, score.unwrap_or(PLAIN_SCORE));
                if !words.excluded.contains_key(word) && words.entries <= MAX_PREFERRED {
                    preferred_words.push(word.to_owned());
                }
            })
        })?;
        ensure!(words.entries <= MAX_PREFERRED, "--prefer takes at most {MAX_PREFERRED} entries");
    }
    let tiers = if lists.is_empty() || with_builtin { builtin::CROSSWORD_TIERS } else { &[] };
    // A list's words score 50 unless it says otherwise, and should not have to wait their turn.
    let tried_first = if lists.is_empty() { 0 } else { builtin::PREFERRED_SCORES.len() - 1 };
    let preferred_scores =
        if tiers.is_empty() { &[] } else { &builtin::PREFERRED_SCORES[tried_first..] };
    let least_loaded = min_score.filter(|_| !keeps_low_scores);
    let kept = &tiers[..tiers.partition_point(|tier| Some(tier.score) >= least_loaded)];
    words.top_score = words.top_score.max(tiers.first().map(|tier| tier.score));
    let common = (only_common && !kept.is_empty())
        .then(|| HashSet::<&str>::from_iter(builtin::common_words()));
    for tier in kept {
        let wanted = tier
            .words
            .lines()
            .filter(|word| common.as_ref().is_none_or(|common| common.contains(word)));
        wanted.for_each(|word| words.add(word, tier.score));
    }
    for list in lists {
        read_list(&list, Purpose::Crossword, spelling, notes, |list| {
            list.for_each_whole(
                #[inline(always)]
                |word, score| words.add(word, score.unwrap_or(PLAIN_SCORE)),
            )
        })?;
        ensure!(
            words.entries <= MAX_ENTRIES,
            "the lists have more than the limit of {MAX_ENTRIES} entries"
        );
    }
    let Intake { mut dictionary, excluded, top_score, mut fits, .. } = words;
    for word in excluded.keys().filter(|_| keeps_low_scores) {
        fits = fits.and(dictionary.insert(word, EXCLUDED_SCORE));
    }
    fits.map_err(too_many_letters)?;

    let is_built_in = |word: &str| !tiers.is_empty() && builtin::has_entry(word);
    for word in
        typed.iter().filter(|&word| !word.is_empty() && !excluded[word] && !is_built_in(word))
    {
        notes.note(format!("--exclude: {word} is in no list; separate entries with commas"));
    }
    if let Some(top_score) = top_score.filter(|&top_score| min_score > Some(top_score)) {
        notes.note(format!("--min-score leaves no word, as the top score is {top_score}"));
    }
    Ok(Gathered {
        dictionary,
        split: spelling.split(),
        preferred: preferred_words,
        min_score: min_score.max(keeps_low_scores.then_some(EXCLUDED_SCORE + 1)),
        preferred_scores: preferred_scores.into(),
        excluded,
    })
}

pub(super) fn too_many_letters(error: TooManyLetters) -> anyhow::Error {
    anyhow!("{error}; use --fold-accents, or a list in fewer scripts")
}
