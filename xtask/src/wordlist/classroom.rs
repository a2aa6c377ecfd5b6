//! Which entries are fit for a classroom.

use std::collections::HashSet;

use super::patterns::{Patterns, words_in};
use super::plain::EXCLUDED;
use super::wordnet::{Sense, WordNet};

/// A sense is unfit if a word of its definition starts with one of these.
#[rustfmt::skip]
const UNFIT_TOPICS: &[&str] = &[
    " offensive term", " offensive name", " derogatory", " disparaging term", " obscene", " vulgar",
    " slur)", " street name", " sexual", " sex ", " prostitut", " genital", " erotic", " porno",
    " penis", " vagina", " testic", " masturbat", " promiscu", " copulat", " heroin ", " cocaine",
    " marijuana",
];

pub(super) struct Classroom {
    patterns: Patterns,
    /// Words whose every sense is unfit, with their inflections, and phrases with any such sense.
    unfit: HashSet<String>,
    /// Harmless words that a pattern or a sense would rule out.
    innocent: HashSet<&'static str>,
}

impl Classroom {
    pub(super) fn new(wordnet: &WordNet) -> Self {
        let mut unfit = HashSet::new();
        let mut fit = HashSet::new();
        for sense in &wordnet.senses {
            let is_unfit = is_unfit(sense);
            for word in sense.words.iter().map(|word| word.to_ascii_lowercase()) {
                let letters = word.replace(|c: char| !c.is_ascii_lowercase(), "");
                let irregular = wordnet.irregular_forms(sense.part, &word).iter().cloned();
                let forms = sense.part.possible_forms(&letters).chain(irregular);
                if is_unfit {
                    unfit.extend(forms);
                } else if letters == word {
                    fit.extend(forms);
                }
            }
        }
        Self {
            patterns: Patterns::from_rot13(
                &[EXCLUDED, include_str!("../../data/unfit.txt")].concat(),
            ),
            unfit: &unfit - &fit,
            innocent: words_in(include_str!("../../data/innocent.txt")).collect(),
        }
    }

    pub(super) fn allows(&self, word: &str) -> bool {
        self.innocent.contains(word) || !(self.unfit.contains(word) || self.patterns.matches(word))
    }

    /// Its words are judged one by one, and also run together as they stand in a grid.
    pub(super) fn allows_phrase(&self, words: &[String]) -> bool {
        words.iter().all(|word| self.allows(word)) && self.allows(&words.concat())
    }
}

pub(super) fn is_unfit(sense: &Sense) -> bool {
    let is_on_unfit_topic = || UNFIT_TOPICS.iter().any(|topic| sense.definition.contains(topic));
    sense.is_rude || !sense.is_species && is_on_unfit_topic()
}
