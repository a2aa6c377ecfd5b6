//! WordNet: senses, each with its words, and how those are inflected.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result};

use crate::project::read_text;

/// The usage domains of disparagement, ethnic slurs and obscenity, as a sense points to them.
const RUDE_DOMAINS: [&str; 3] = [";u 06717170", ";u 06718862", ";u 07124340"];
const OFFSET_DIGITS: usize = 8;
/// The numbers of the files of animals and of plants.
const SPECIES_FILES: [&str; 2] = ["05", "20"];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum PartOfSpeech {
    Noun,
    Verb,
    Adjective,
    Adverb,
}

impl PartOfSpeech {
    const FILES: [(Self, &str); 4] = [
        (Self::Noun, "noun"),
        (Self::Verb, "verb"),
        (Self::Adjective, "adj"),
        (Self::Adverb, "adv"),
    ];

    /// The letter that WordNet's own files use.
    pub(super) fn initial(self) -> &'static str {
        match self {
            Self::Noun => "n",
            Self::Verb => "v",
            Self::Adjective => "a",
            Self::Adverb => "r",
        }
    }

    /// The regular endings: what is cut, and what is added.
    #[rustfmt::skip]
    fn endings(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Noun => &[("", "s"), ("", "es"), ("y", "ies"), ("man", "men")],
            Self::Verb => &[
                ("", "s"), ("", "es"), ("y", "ies"), ("", "ed"), ("e", "ed"), ("", "ing"), ("e", "ing"),
            ],
            Self::Adjective => {
                &[("", "er"), ("e", "er"), ("", "est"), ("e", "est"), ("", "ly"), ("", "ness")]
            }
            Self::Adverb => &[],
        }
    }

    /// The word, and the word with every ending that it might take. Many are not English.
    pub(super) fn possible_forms(self, word: &str) -> impl Iterator<Item = String> {
        let with =
            move |(cut, added): &(&str, &str)| Some(word.strip_suffix(cut)?.to_owned() + added);
        self.endings().iter().filter_map(with).chain([word.to_owned()])
    }
}

pub(super) struct Sense {
    pub(super) part: PartOfSpeech,
    /// As they are written, with `_` for a space.
    pub(super) words: Vec<String>,
    pub(super) definition: String,
    pub(super) is_rude: bool,
    pub(super) is_species: bool,
    /// Its part of speech and its offset, such as `n02121620`, by which other lines name it.
    id: String,
    derivations: Vec<Derivation>,
}

/// Says that one word of a sense is derived from a word of another sense, or the other way round.
struct Derivation {
    own_word: usize,
    other_sense: String,
    other_word: usize,
}

#[derive(Default)]
pub(super) struct WordNet {
    pub(super) senses: Vec<Sense>,
    /// The irregular forms of each word that has any.
    pub(super) irregular: HashMap<(PartOfSpeech, String), Vec<String>>,
    /// The ids of the senses of each word in lower case, with the commonest first.
    senses_of: HashMap<(PartOfSpeech, String), Vec<String>>,
}

impl WordNet {
    pub(super) fn read(folder: &Path) -> Result<Self> {
        let mut wordnet = Self::default();
        for (part, file) in PartOfSpeech::FILES {
            for line in read_text(&folder.join(format!("{file}.exc")))?.lines() {
                let (form, words) = line.split_once(' ').context("a WordNet line is cut short")?;
                for word in words.split_whitespace() {
                    let forms = wordnet.irregular.entry((part, word.to_owned())).or_default();
                    forms.push(form.to_owned());
                }
            }
            for line in read_text(&folder.join(format!("index.{file}")))?.lines() {
                let mut fields = line.split(' ');
                let word = fields.next().unwrap_or_default().to_owned();
                let offsets = fields.filter(|field| field.len() == OFFSET_DIGITS);
                let ids = offsets.map(|offset| format!("{}{offset}", part.initial()));
                wordnet.senses_of.insert((part, word), ids.collect());
            }
            let data = read_text(&folder.join(format!("data.{file}")))?;
            for line in data.lines().filter(|line| !line.starts_with(' ')) {
                wordnet.senses.push(sense(part, line).context("a WordNet line is cut short")?);
            }
        }
        Ok(wordnet)
    }

    /// The place of a sense among those of one of its words, counted from 1.
    pub(super) fn place_of(&self, sense: &Sense, word: &str) -> usize {
        let ids = &self.senses_of[&(sense.part, word.to_ascii_lowercase())];
        1 + ids.iter().position(|id| *id == sense.id).unwrap_or(ids.len())
    }

    /// Each pair of words of which one is derived from the other.
    pub(super) fn derivations(&self) -> Vec<(&str, &str)> {
        let by_id: HashMap<&str, &Sense> =
            self.senses.iter().map(|sense| (sense.id.as_str(), sense)).collect();
        let mut pairs = Vec::new();
        for sense in &self.senses {
            for link in &sense.derivations {
                let other = by_id.get(link.other_sense.as_str());
                if let Some(own_word) = sense.words.get(link.own_word)
                    && let Some(other_word) =
                        other.and_then(|other| other.words.get(link.other_word))
                {
                    pairs.push((own_word.as_str(), other_word.as_str()));
                }
            }
        }
        pairs
    }

    pub(super) fn irregular_forms(&self, part: PartOfSpeech, word: &str) -> &[String] {
        self.irregular.get(&(part, word.to_owned())).map_or(&[], Vec::as_slice)
    }

    /// The plural of a noun, or the other forms of a verb, each spelt the one right way.
    pub(super) fn inflections(&self, part: PartOfSpeech, word: &str) -> Vec<String> {
        let mut forms = self.irregular_forms(part, word).to_vec();
        let has_participle = forms.iter().any(|form| form.ends_with("ing"));
        let has_past = forms.iter().any(|form| !form.ends_with("ing"));
        let ends_in = |endings: &[&str]| endings.iter().any(|ending| word.ends_with(ending));
        match word.strip_suffix('y').filter(|_| !ends_in(&["ay", "ey", "oy", "uy"])) {
            _ if matches!(word, "be" | "have") => {}
            Some(stem) => forms.push(format!("{stem}ies")),
            None if ends_in(&["s", "x", "z", "ch", "sh", "o"]) => forms.push(format!("{word}es")),
            None => forms.push(format!("{word}s")),
        }
        let stem = word.strip_suffix('e').unwrap_or(word);
        if part == PartOfSpeech::Verb && !has_participle {
            forms.push(format!("{}ing", if ends_in(&["ee", "be"]) { word } else { stem }));
        }
        if part == PartOfSpeech::Verb && !has_past {
            forms.push(format!("{stem}ed"));
        }
        forms
    }
}

/// A line has an offset, a file's number, a part of speech, a count in hexadecimal, each word with
/// a code after it, pointers to other senses, a bar, a definition, and examples in quotes.
fn sense(part: PartOfSpeech, line: &str) -> Option<Sense> {
    let (codes, gloss) = line.split_once('|')?;
    let mut fields = codes.split(' ');
    let is_species = SPECIES_FILES.contains(&fields.nth(1)?);
    let count = usize::from_str_radix(fields.nth(1)?, 16).ok()?;
    let words = fields.step_by(2).take(count).filter_map(|word| word.split('(').next());
    Some(Sense {
        part,
        words: words.map(str::to_owned).collect(),
        definition: gloss.split('"').next()?.to_owned(),
        is_rude: RUDE_DOMAINS.iter().any(|domain| codes.contains(domain)),
        is_species,
        id: format!("{}{}", part.initial(), codes.get(..OFFSET_DIGITS)?),
        derivations: codes
            .split(' ')
            .collect::<Vec<_>>()
            .windows(4)
            .filter_map(derivation)
            .collect(),
    })
}

/// A pointer has a symbol, an offset, a part of speech, and the places of both words in hexadecimal.
fn derivation(pointer: &[&str]) -> Option<Derivation> {
    let ["+" | "\\", offset, part, places] = *pointer else { return None };
    let index = |digits: &str| usize::from_str_radix(digits, 16).ok()?.checked_sub(1);
    let (own, other) = places.split_at_checked(2)?;
    Some(Derivation {
        own_word: index(own)?,
        other_sense: format!("{part}{offset}"),
        other_word: index(other)?,
    })
}
