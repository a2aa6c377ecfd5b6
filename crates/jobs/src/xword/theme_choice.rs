//! Choosing a theme from a list of candidates, and proving a grid for it.
//!
//! Each round takes the best set of candidates that the symmetry allows, and gives the designer a
//! few attempts at it. If those fail, the set's entries lose a little standing, so that the next
//! round takes another set. Counting attempts and not time makes a seed repeatable.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use core_xword::Budget;
use core_xword::design::{DesignError, DesignRequest};
use core_xword::rules::{Style, Symmetry, are_related};
use formats::wordlist::Purpose;
use formats::{Spelling, counted};
use rand::prelude::*;
use rand_pcg::Pcg64Mcg;

use super::design::design_options;
use crate::builtin::{BREAKS, is_small_word};
use crate::dictionary::Words;
use crate::lists::{self, DEFAULT_SCORE};
use crate::phrases::Phrases;
use crate::{Error, Input, Notes, Result, Unsolved};

const MIN_LENGTH: usize = 3;
/// Only so many of the best candidates of each length are kept.
const MAX_PER_LENGTH: usize = 200;
/// The attempts that a set gets. A set that comes up again gets this many more.
const ATTEMPTS_PER_ROUND: usize = 6;
/// After this many rounds, a pattern with unusually many blocks or short entries is accepted.
const ROUNDS_FOR_USUAL: usize = 10;
/// A failure costs an entry this share of the range of the scores.
const FAILURE_COST: f64 = 0.1;

/// Entries that might be the theme.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Candidates {
    scores: BTreeMap<String, i32>,
    /// Those that the list writes as several words.
    pub phrases: Phrases,
    /// How many to choose.
    count: usize,
}

impl Candidates {
    /// Reads a list, from which `count` entries are to be chosen.
    ///
    /// # Errors
    ///
    /// Fails if the list cannot be read or has no usable word.
    pub fn read(
        input: &Input,
        count: usize,
        spelling: Spelling,
        notes: &dyn Notes,
    ) -> Result<Self> {
        let list = lists::open(input, Purpose::Crossword, spelling)?;
        let mut scores = BTreeMap::new();
        let tally = list.for_each_whole(|word, score| {
            scores.insert(word.to_owned(), score.unwrap_or(DEFAULT_SCORE));
        });
        lists::require_words(input, &tally, notes)?;

        let mut phrases = Phrases::default();
        list.for_each_phrase(|phrase| phrases.insert(phrase));
        Ok(Self { scores, phrases, count })
    }
}

struct Candidate<'a> {
    word: &'a str,
    /// The words of its phrase, apart from those such as THE.
    parts: Vec<&'a str>,
    score: i32,
    length: usize,
    /// Its score, less what its failures have cost. A small part of a point breaks ties.
    standing: f64,
}

/// A theme, and a pattern that has been proved for it.
pub(super) struct Choice {
    pub(super) theme: Vec<String>,
    pub(super) design: core_xword::design::Design,
}

/// Chooses the theme for a request that has none.
///
/// # Errors
///
/// Fails with [`Error::Unsolved`] if no set has lengths that will do, or if the budget runs out.
pub(super) fn choose(
    candidates: &Candidates,
    request: &DesignRequest,
    words: &Words,
    seed: u64,
    budget: &Budget,
) -> Result<Choice> {
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    let mut pool = pool(candidates, request, &mut rng);
    let scores = pool.iter().map(|candidate| candidate.score);
    let range = f64::from(scores.clone().max().unwrap_or(0)) - f64::from(scores.min().unwrap_or(0));
    let failure_cost = FAILURE_COST * range.max(1.0);

    let mut trial = DesignRequest::clone(request);
    trial.count = 1;
    let mut rounds_of_set: BTreeMap<Vec<String>, usize> = BTreeMap::new();
    let mut fallback = None;
    let mut refusals = 0;
    for round in 0.. {
        if budget.is_spent() || (round >= ROUNDS_FOR_USUAL && fallback.is_some()) {
            break;
        }
        pool.sort_by(|a, b| b.standing.total_cmp(&a.standing));
        // A theme may well be about one word, and then every set shares it.
        let chosen = best_set(&pool, candidates.count, request, share_a_word)
            .or_else(|| best_set(&pool, candidates.count, request, are_forms))
            // Only this last try leaves no candidate out, so only its failure proves anything.
            .or_else(|| best_set(&pool, candidates.count, request, |_, _| false))
            .ok_or_else(|| no_set(candidates, request))?;
        trial.theme = chosen.iter().map(|&index| pool[index].word.to_owned()).collect();

        let rounds = rounds_of_set.entry(trial.theme.clone()).or_default();
        *rounds += 1;
        trial.max_attempts = Some(ATTEMPTS_PER_ROUND * *rounds);
        match trial.design(&words.lexicon, &design_options(words, seed), budget) {
            Ok(mut designs) => {
                if let Some(design) = designs.pop() {
                    let choice = Choice { theme: trial.theme.clone(), design };
                    if choice.design.is_usual() {
                        return Ok(choice);
                    }
                    fallback.get_or_insert(choice);
                }
            }
            // The draft is in the way of this set. If it is in the way of all, that is the answer.
            Err(DesignError::Theme(_)) if refusals < pool.len() => refusals += 1,
            Err(error) => return Err(Error::refused(error)),
        }
        for index in chosen {
            pool[index].standing -= failure_cost * rng.random_range(0.5..1.5);
        }
    }
    fallback.ok_or_else(|| {
        Unsolved::stopped_knowing("fewer theme entries or a longer list may help").into()
    })
}

/// The candidates that have a length which fits the grid.
fn pool<'a>(
    candidates: &'a Candidates,
    request: &DesignRequest,
    rng: &mut Pcg64Mcg,
) -> Vec<Candidate<'a>> {
    let width = request.draft.width();
    let mut by_length: BTreeMap<usize, Vec<Candidate>> = BTreeMap::new();
    for (word, &score) in &candidates.scores {
        let length = request.draft.split().letters(word).count();
        if (MIN_LENGTH..=width).contains(&length) && !request.include.contains(word) {
            let tie_break = 0.2 * suitability(length, width) + rng.random_range(0.0..0.05);
            let phrase = candidates.phrases.get(word).unwrap_or(word);
            let parts = phrase.split(BREAKS).filter(|part| !is_small_word(part)).collect();
            let candidate =
                Candidate { word, parts, score, length, standing: f64::from(score) + tie_break };
            by_length.entry(length).or_default().push(candidate);
        }
    }
    for own in by_length.values_mut() {
        own.sort_by(|a, b| b.standing.total_cmp(&a.standing));
        own.truncate(MAX_PER_LENGTH);
    }
    by_length.into_values().flatten().collect()
}

/// How well a length suits a theme entry, from 0 to 1.
///
/// A theme entry should be longer than the fill. But one that leaves its row too little room for
/// another entry needs a run of blocks, unless it takes the whole row.
fn suitability(length: usize, width: usize) -> f64 {
    let room_left = width - length;
    if (1..=MIN_LENGTH).contains(&room_left) {
        0.7
    } else {
        (length as f64 / (0.6 * width as f64)).min(1.0).powi(4)
    }
}

fn are_forms(one: &Candidate, other: &Candidate) -> bool {
    are_related(one.word, other.word)
}

/// The user's scores come first, so a shared word only decides between equal ones.
fn share_a_word(one: &Candidate, other: &Candidate) -> bool {
    are_forms(one, other)
        || (one.score == other.score && one.parts.iter().any(|part| other.parts.contains(part)))
}

/// The places in `pool`, which is sorted best first, of the best set that the symmetry allows. They
/// are in order from the top of the grid down. Of two candidates that are alike, the worse is left out.
fn best_set(
    pool: &[Candidate],
    count: usize,
    request: &DesignRequest,
    are_alike: fn(&Candidate, &Candidate) -> bool,
) -> Option<Vec<usize>> {
    let can_be_centred =
        |index: &usize| (request.draft.width() - pool[*index].length).is_multiple_of(2);
    let mut distinct: Vec<usize> = Vec::new();
    for (index, candidate) in pool.iter().enumerate() {
        let mut best_kept = distinct.iter().take(10 * count);
        if !best_kept.any(|&other| are_alike(&pool[other], candidate)) {
            distinct.push(index);
        }
    }

    let rules = request.rules;
    if rules.style == Style::British || rules.symmetry != Symmetry::Rotational {
        if rules.style == Style::American && rules.symmetry == Symmetry::Mirror {
            distinct.retain(can_be_centred);
        }
        return distinct.get(..count).map(<[usize]>::to_vec);
    }
    if count.is_multiple_of(2) {
        return around_centre(pool, &distinct, None, count / 2);
    }
    if request.draft.height().is_multiple_of(2) {
        return None;
    }

    // The entry for the middle row is one of the best of its length.
    let mut tried_of_length: BTreeMap<usize, usize> = BTreeMap::new();
    let centres = distinct.iter().copied().filter(can_be_centred).filter(|&index| {
        let tried = tried_of_length.entry(pool[index].length).or_default();
        *tried += 1;
        *tried <= count
    });
    let total = |set: &Vec<usize>| set.iter().map(|&index| pool[index].standing).sum::<f64>();
    let sets = centres.filter_map(|centre| around_centre(pool, &distinct, Some(centre), count / 2));
    sets.max_by(|a, b| total(a).total_cmp(&total(b)))
}

/// The best pairs of equal length, nested around any entry for the middle row.
fn around_centre(
    pool: &[Candidate],
    usable: &[usize],
    centre: Option<usize>,
    pair_count: usize,
) -> Option<Vec<usize>> {
    let mut waiting: BTreeMap<usize, usize> = BTreeMap::new();
    let mut pairs = Vec::new();
    for &index in usable.iter().filter(|&&index| Some(index) != centre) {
        let length = pool[index].length;
        if let Some(partner) = waiting.remove(&length) {
            pairs.push([partner, index]);
        } else {
            waiting.insert(length, index);
        }
    }
    let total = |pair: &[usize; 2]| pool[pair[0]].standing + pool[pair[1]].standing;
    pairs.sort_by(|a, b| total(b).total_cmp(&total(a)));

    // An entry that needs a run of blocks is easier to place nearer the middle.
    let mut pairs = pairs.get(..pair_count)?.to_vec();
    pairs.sort_by_key(|pair| (pool[pair[0]].length, Reverse(pair[0])));
    let top = pairs.iter().map(|pair| pair[0]);
    Some(top.chain(centre).chain(pairs.iter().rev().map(|pair| pair[1])).collect())
}

fn no_set(candidates: &Candidates, request: &DesignRequest) -> Error {
    let wanted = counted(candidates.count, "entry");
    let lengths: BTreeSet<usize> =
        candidates.scores.keys().map(|word| request.draft.split().letters(word).count()).collect();

    Unsolved::impossible(format!(
        "the candidates have no set of {wanted} whose lengths fit the grid and its symmetry; \
         there are {}, of lengths {}",
        candidates.scores.len(),
        formats::listed(lengths.iter().map(usize::to_string), ", ")
    ))
    .into()
}
