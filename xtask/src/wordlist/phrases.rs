//! Phrases of common words, with their inflections.

use std::collections::{BTreeMap, HashSet};

use super::classroom::Classroom;
use super::plain::Tiers;
use super::sources::Sources;
use super::wordnet::{PartOfSpeech, Sense};

/// A verb that often comes before one of these makes a phrase with it.
const PARTICLES: [&str; 6] = ["up", "out", "off", "down", "away", "over"];
/// These also follow verbs by chance, so only a dictionary can say which make a phrase.
const PREPOSITIONS: [&str; 7] = ["at", "in", "into", "on", "onto", "to", "for"];
/// A particle must follow a verb this many times more often than it would by chance.
const LEAST_ASSOCIATION: f64 = 2.0;
/// A phrase that the thesaurus lists under this many headwords is in common use.
const MANY_HEADWORDS: usize = 25;
/// The highest tiers of everyday words and of common ones.
const EVERYDAY: u32 = 35;
const COMMON: u32 = 50;
/// A name that scores this much counts as an everyday word.
const KNOWN_NAME: u32 = 55;

/// Words in lower case, without apostrophes.
pub(super) type Phrase = Vec<String>;

pub(super) struct Phrases<'a> {
    pub(super) sources: &'a Sources,
    pub(super) tiers: &'a Tiers,
    /// The scores of single words and names.
    pub(super) words: &'a BTreeMap<String, u32>,
    pub(super) classroom: &'a Classroom,
}

impl Phrases<'_> {
    /// Returns each phrase with its score. Some come more than once.
    pub(super) fn all(&self) -> Vec<(Phrase, u32)> {
        let verb_senses =
            self.sources.wordnet.senses.iter().filter(|sense| sense.part == PartOfSpeech::Verb);
        let mut verbs: HashSet<&String> = verb_senses.flat_map(|sense| &sense.words).collect();
        verbs.retain(|verb| self.tier(verb) <= EVERYDAY);
        let phrases = [self.defined(), self.idioms(&verbs), self.phrasal_verbs(&verbs)].concat();
        phrases.into_iter().filter(|(phrase, _)| self.classroom.allows_phrase(phrase)).collect()
    }

    /// WordNet's phrases. Those that no other source knows are often technical.
    fn defined(&self) -> Vec<(Phrase, u32)> {
        let idioms: HashSet<Phrase> =
            self.sources.thesaurus.phrases.keys().map(|written| split(written)).collect();
        let mut found = Vec::new();
        for sense in &self.sources.wordnet.senses {
            for written in &sense.words {
                let phrase = split(written);
                if phrase.len() < 2
                    || self.rarest_tier(&phrase) > COMMON
                    || !self.classroom.allows_phrase(&phrase)
                {
                    continue;
                }
                let score = if self.sources.frequencies.is_usual(&phrase) {
                    70
                } else if idioms.contains(&phrase) {
                    55
                } else if sense.is_species {
                    40
                } else {
                    50
                };
                if !written.contains(char::is_uppercase) {
                    found.extend(self.inflected(sense, &phrase, score));
                }
                found.push((phrase, score));
            }
        }
        found
    }

    fn inflected(&self, sense: &Sense, phrase: &Phrase, score: u32) -> Vec<(Phrase, u32)> {
        // The last word of "bill of fare" or "passer by" is not the one to take a plural.
        let is_compound_noun = phrase.len() == 2 && !is_particle_or_preposition(&phrase[1]);
        let forms = match sense.part {
            PartOfSpeech::Verb => self.forms(PartOfSpeech::Verb, phrase, 0),
            PartOfSpeech::Noun if is_compound_noun => self.forms(PartOfSpeech::Noun, phrase, 1),
            _ => Vec::new(),
        };
        let scored = forms.into_iter().filter_map(|form| {
            let score = match sense.part {
                _ if self.sources.frequencies.is_usual(&form) => 60,
                PartOfSpeech::Verb if score > 55 => 55,
                PartOfSpeech::Verb => score.min(50),
                _ if score > 50 => 50,
                // Nothing says that the noun can be counted.
                _ => return None,
            };
            Some((form, score))
        });
        scored.collect()
    }

    /// The thesaurus has turns of speech of every age, so each needs a sign that it is in use.
    fn idioms(&self, verbs: &HashSet<&String>) -> Vec<(Phrase, u32)> {
        let thesaurus = &self.sources.thesaurus;
        let is_unfit: Vec<bool> = thesaurus
            .headwords
            .iter()
            .map(|headword| !self.classroom.allows_phrase(&split(headword)))
            .collect();
        let mut found = Vec::new();
        for (written, headwords) in &thesaurus.phrases {
            let phrase = split(written);
            // A euphemism is made of clean words, but is listed under unfit headwords.
            let unfit_count = headwords.iter().filter(|&&number| is_unfit[number]).count();
            let is_euphemism = unfit_count * 10 >= headwords.len();
            if is_euphemism
                || self.rarest_tier(&phrase) > EVERYDAY
                || !self.classroom.allows_phrase(&phrase)
            {
                continue;
            }
            let is_phrasal_verb = matches!(&phrase[..], [verb, last]
                if verbs.contains(verb) && is_particle_or_preposition(last) && written.contains(' '));
            if is_phrasal_verb {
                found.extend(
                    self.forms(PartOfSpeech::Verb, &phrase, 0).into_iter().map(|form| (form, 50)),
                );
            }
            if is_phrasal_verb
                || self.sources.frequencies.is_usual(&phrase)
                || headwords.len() >= MANY_HEADWORDS
                || phrase.concat().len() < 8
            {
                found.push((phrase, 50));
            }
        }
        found
    }

    /// The phrasal verbs that are often written, though no dictionary here may have them.
    fn phrasal_verbs(&self, verbs: &HashSet<&String>) -> Vec<(Phrase, u32)> {
        let mut found = Vec::new();
        for &verb in verbs {
            for particle in PARTICLES {
                let phrase = vec![verb.clone(), particle.to_owned()];
                if self.sources.frequencies.association(verb, particle) > LEAST_ASSOCIATION
                    && self.classroom.allows_phrase(&phrase)
                {
                    found.extend(
                        self.forms(PartOfSpeech::Verb, &phrase, 0)
                            .into_iter()
                            .map(|form| (form, 50)),
                    );
                    found.push((phrase, 50));
                }
            }
        }
        found
    }

    /// The phrase with each common inflection of the word at `head`.
    fn forms(&self, part: PartOfSpeech, phrase: &Phrase, head: usize) -> Vec<Phrase> {
        let mut inflections = self.sources.wordnet.inflections(part, &phrase[head]);
        inflections.retain(|word| self.tiers.get(word).is_some_and(|&tier| tier <= COMMON));
        let with = |word| [&phrase[..head], &[word], &phrase[head + 1..]].concat();
        inflections.into_iter().map(with).collect()
    }

    fn rarest_tier(&self, phrase: &Phrase) -> u32 {
        phrase.iter().map(|word| self.tier(word)).max().unwrap_or(u32::MAX)
    }

    fn tier(&self, word: &str) -> u32 {
        let is_known = matches!(word, "a" | "i") || self.words.get(word) >= Some(&KNOWN_NAME);
        match self.tiers.get(word) {
            Some(&tier) if tier <= COMMON => tier,
            _ if is_known => EVERYDAY,
            _ => u32::MAX,
        }
    }
}

fn split(written: &str) -> Phrase {
    written
        .to_ascii_lowercase()
        .replace('\'', "")
        .split([' ', '_', '-'])
        .map(str::to_owned)
        .collect()
}

fn is_particle_or_preposition(word: &str) -> bool {
    PARTICLES.contains(&word) || PREPOSITIONS.contains(&word)
}
