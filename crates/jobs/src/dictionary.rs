//! The words that a crossword is filled from. They are loaded once, for any number of searches.

use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;
use std::sync::Arc;

use core_xword::fill::{Dictionary, Lexicon, Options, TooManyLetters};
use core_xword::rules::Style;
use core_xword::{Grid, Split};
use formats::Spelling;
use formats::wordlist::Purpose;

use crate::lists::{self, DEFAULT_SCORE, Exclusions, typed_entries};
use crate::phrases::Phrases;
use crate::{Error, Input, Message, Notes, Remedy, Result, builtin};

/// More entries than this would not fit in 1 GiB of memory.
const MAX_ENTRIES: usize = 12_000_000;
/// Preferred entries are held twice, so their limit is lower.
const MAX_PREFERRED: usize = 2_000_000;

/// The score of an excluded entry when [low scores are kept](Settings::keeps_low_scores).
///
/// It is under any minimum, so the entry is never chosen. But the entry still counts as listed,
/// so a search may replace it, which it would not do to an unlisted theme entry.
pub(crate) const EXCLUDED_SCORE: i32 = i32::MIN + 1;

/// A common word that scores less than this is a form that nobody uses, such as OPENEST.
const MIN_SCORE_OF_COMMON_WORD: i32 = 55;

/// The score of a Letter Boxed word that is too rare for the crossword list.
const SCORE_OF_RARE_WORD: i32 = 10;

/// Which words to load.
#[derive(Default)]
pub struct Settings {
    /// The user's lists, which replace the built-in one. A later score overrides an earlier one.
    pub lists: Vec<Input>,
    /// Whether to use the built-in list as well as the user's.
    pub with_builtin: bool,
    /// Whether to leave out the built-in list's rare words, names, phrases and abbreviations.
    pub only_common: bool,
    /// Whether the built-in list is that of Letter Boxed, which has no names or phrases, but has
    /// rarer words.
    pub is_for_letter_boxed: bool,
    /// Words to add, and to place if at all possible.
    pub preferred: Option<Input>,
    /// The lowest score that a search may use.
    pub min_score: Option<i32>,
    /// Whether to remember the scores of words under the minimum, so that they can be reported.
    pub keeps_low_scores: bool,
    /// The words that must not be used.
    pub exclusions: Exclusions,
    /// How to turn the lists' text into letters.
    pub spelling: Spelling,
    /// A British crossword prefers British spellings.
    pub style: Style,
    /// Whether to remember where the lists' phrases break. A British crossword always does.
    pub keeps_phrases: bool,
    /// Whether to treat all words of one score alike. That saves time where no fill is preferred to
    /// another, as in counting them.
    pub ignores_familiarity: bool,
    /// The one grid that is to be filled, if there is only one. The words that cannot fit it are then
    /// not loaded.
    pub only_grid: Option<Grid>,
}

impl Settings {
    fn uses_builtin(&self) -> bool {
        self.lists.is_empty() || self.with_builtin
    }

    /// The minimum scores that a fill tries in turn, before it accepts any word at all.
    fn preferred_scores(&self) -> Vec<i32> {
        if self.lists.is_empty() {
            builtin::PREFERRED_SCORES.to_vec()
        } else if self.with_builtin {
            // A higher minimum would shut out those of the user's words that have no score.
            vec![DEFAULT_SCORE]
        } else {
            Vec::new()
        }
    }
}

/// Words that are ready to be searched.
pub struct Words {
    /// The words, indexed for searching.
    pub lexicon: Lexicon,
    /// Where the lists' phrases break, if that was [kept](Settings::keeps_phrases).
    pub phrases: Arc<Phrases>,
    /// The words that are to be placed if at all possible.
    pub(crate) preferred: Vec<String>,
    /// How a word is divided into cells.
    pub(crate) split: Split,
    preferred_scores: Vec<i32>,
    excluded: HashSet<String>,
}

impl Words {
    /// Loads the words.
    ///
    /// # Errors
    ///
    /// Fails as [`MergedLists::read`] does.
    pub fn load(settings: Settings, notes: &dyn Notes) -> Result<Self> {
        Ok(MergedLists::read(settings, notes)?.into_words())
    }

    /// Whether any word is to be placed if at all possible.
    pub fn has_preferred(&self) -> bool {
        !self.preferred.is_empty()
    }

    /// A word's score as a list of candidates shows it, or why it has none.
    pub fn describe_score(&self, word: &str) -> String {
        match self.lexicon.listed_score(word) {
            None => "unlisted".to_owned(),
            Some(EXCLUDED_SCORE) => "excluded".to_owned(),
            Some(score) => score.to_string(),
        }
    }

    /// The search options that suit these words.
    pub fn options(&self, seed: u64) -> Options {
        let mut options = Options::default();
        options.preferred_scores = self.preferred_scores.clone();
        options.seed = seed;
        options
    }

    /// Notes each excluded word that is already in the grid, as a fill never removes an entry.
    pub fn mention_excluded(&self, grid: &Grid, notes: &dyn Notes) {
        for slot in grid.slots() {
            if let Some(word) = grid.entry(&slot)
                && self.excluded.contains(&word)
            {
                let text = format!(
                    "{word} stands in the grid at {slot}, so it stays though it is excluded"
                );
                notes.note(Message::with_remedy(text, Remedy::ReplaceEntry(word)));
            }
        }
    }
}

/// All the lists as one. Its scores can still be changed, which those of [`Words`] cannot.
#[derive(Clone)]
pub struct MergedLists {
    dictionary: Dictionary,
    phrases: Arc<Phrases>,
    split: Split,
    preferred: Vec<String>,
    min_score: Option<i32>,
    preferred_scores: Vec<i32>,
    excluded: HashSet<String>,
}

impl MergedLists {
    /// Reads and merges the lists. It consumes them, to free each one's memory once it is read.
    ///
    /// # Errors
    ///
    /// Fails if a list cannot be read or has no usable word, or if the lists have too many entries
    /// or too many different letters.
    pub fn read(settings: Settings, notes: &dyn Notes) -> Result<Self> {
        let spelling = settings.spelling;
        let uses_builtin = settings.uses_builtin();
        let preferred_scores = settings.preferred_scores();

        let typed_exclusions: Vec<String> =
            typed_entries(&settings.exclusions.typed).map(|entry| spelling.word(entry)).collect();
        let mut excluded = settings.exclusions.read_lists(spelling, notes)?;
        excluded.extend(typed_exclusions.iter().cloned());
        let mut merger = Merger::new(spelling, excluded);

        if let Some(grid) = &settings.only_grid {
            merger.dictionary.restrict_to(grid);
        }
        if settings.keeps_phrases || settings.style == Style::British {
            merger.phrases = Some(Phrases::default());
        }
        // The built-in list's own scores already say how familiar its words are.
        if !settings.lists.is_empty() && !settings.ignores_familiarity {
            merger.dictionary.set_familiarity(match settings.style {
                Style::British => builtin::british_familiarity,
                _ => builtin::familiarity,
            });
        }

        // The preferred words go in first, so that any other list's score for them wins.
        let preferred = match &settings.preferred {
            Some(list) => merger.add_preferred(list, notes)?,
            None => Vec::new(),
        };
        if uses_builtin && settings.is_for_letter_boxed {
            merger.add_letter_boxed_words();
        } else if uses_builtin {
            merger.add_builtin(&settings);
        }
        for list in settings.lists {
            merger.add_list(&list, notes)?;
        }

        let mut min_score = settings.min_score;
        if settings.keeps_low_scores {
            merger.add_excluded()?;
            min_score = min_score.max(Some(EXCLUDED_SCORE + 1));
        }
        merger.alphabet_check?;

        for word in typed_exclusions.iter().filter(|word| !word.is_empty()) {
            // Some of the built-in list may have been skipped, so it is searched separately.
            let is_listed =
                merger.excluded[word] || (uses_builtin && builtin::look_up(word).is_some());
            if !is_listed {
                notes.note(format!(
                    "{word} is excluded, but it is in no list; separate entries with commas"
                ));
            }
        }
        if let (Some(minimum), Some(top)) = (settings.min_score, merger.top_score)
            && minimum > top
        {
            notes.note(format!("the minimum score leaves no word, as the top score is {top}"));
        }

        Ok(Self {
            dictionary: merger.dictionary,
            phrases: Arc::new(merger.phrases.unwrap_or_default()),
            split: spelling.split(),
            preferred,
            min_score,
            preferred_scores,
            excluded: merger.excluded.into_keys().collect(),
        })
    }

    /// Calls `visit` with each word of these lengths and its score. A later score for the same word
    /// overrides an earlier one.
    pub(crate) fn for_each(&self, lengths: RangeInclusive<usize>, visit: impl FnMut(&str, i32)) {
        self.dictionary.for_each(lengths, visit);
    }

    /// Whether a word with this score may be used.
    pub(crate) fn allows(&self, score: i32) -> bool {
        self.min_score.is_none_or(|minimum| score >= minimum)
    }

    /// Where the entries of these lists break into words.
    pub fn phrases(&self) -> &Phrases {
        &self.phrases
    }

    /// Overrides a word's score. A word that falls under the minimum is no longer preferred.
    ///
    /// # Errors
    ///
    /// Fails if the word would give the lists too many different letters.
    pub fn rescore(&mut self, word: &str, score: i32) -> Result<()> {
        if self.min_score.is_some_and(|minimum| score < minimum) {
            self.preferred.retain(|preferred| preferred != word);
        }
        if !self.excluded.contains(word) {
            self.dictionary.insert(word, score)?;
        }
        Ok(())
    }

    /// Makes the words ready to be searched.
    pub fn into_words(mut self) -> Words {
        for word in &self.preferred {
            self.dictionary.prefer(word);
        }
        Words {
            lexicon: Lexicon::new(self.dictionary, self.min_score),
            phrases: self.phrases,
            preferred: self.preferred,
            split: self.split,
            preferred_scores: self.preferred_scores,
            excluded: self.excluded,
        }
    }
}

/// Adds one list after another to a dictionary.
struct Merger {
    dictionary: Dictionary,
    spelling: Spelling,
    /// The phrases so far, if they are wanted.
    phrases: Option<Phrases>,
    /// The excluded words, each with whether a list has had it so far.
    excluded: BTreeMap<String, bool>,
    /// How many entries have been offered, including those that were left out.
    entries: usize,
    top_score: Option<i32>,
    /// The first failure to add a word. It waits here, as a list's visitor cannot fail.
    alphabet_check: Result<(), TooManyLetters>,
}

impl Merger {
    fn new(spelling: Spelling, excluded: impl IntoIterator<Item = String>) -> Self {
        let mut dictionary = Dictionary::default();
        dictionary.set_split(spelling.split());
        Self {
            dictionary,
            spelling,
            excluded: excluded.into_iter().map(|word| (word, false)).collect(),
            phrases: None,
            entries: 0,
            top_score: None,
            alphabet_check: Ok(()),
        }
    }

    /// Adds one word, unless it is excluded. This is the inner loop of loading a list.
    #[inline(always)]
    fn add(&mut self, word: &str, score: i32) {
        self.entries += 1;
        if let Some(is_listed) = self.excluded.get_mut(word) {
            *is_listed = true;
        } else if self.entries <= MAX_ENTRIES {
            self.alphabet_check = self.alphabet_check.and(self.dictionary.insert(word, score));
            self.top_score = self.top_score.max(Some(score));
        }
    }

    /// Adds the list of preferred words, and returns those that are not excluded.
    fn add_preferred(&mut self, input: &Input, notes: &dyn Notes) -> Result<Vec<String>> {
        let mut preferred = Vec::new();
        let list = lists::open(input, Purpose::Crossword, self.spelling)?;
        let tally = list.for_each_whole(|word, score| {
            self.add(word, score.unwrap_or(DEFAULT_SCORE));
            if !self.excluded.contains_key(word) && self.entries <= MAX_PREFERRED {
                preferred.push(word.to_owned());
            }
        });
        lists::require_words(input, &tally, notes)?;
        if self.entries > MAX_PREFERRED {
            return Err(Error::refused(format!(
                "a list of preferred words may have at most {MAX_PREFERRED} entries"
            )));
        }
        Ok(preferred)
    }

    /// Adds the built-in list, but skips the tiers that nothing will ask about.
    fn add_builtin(&mut self, settings: &Settings) {
        self.top_score = self.top_score.max(Some(builtin::CROSSWORD_TIERS[0].score));

        let mut lowest_needed = match settings.min_score {
            Some(minimum) if !settings.keeps_low_scores => minimum,
            _ => i32::MIN,
        };
        let mut common = HashSet::new();
        if settings.only_common {
            common.extend(builtin::common_words());
            lowest_needed = lowest_needed.max(MIN_SCORE_OF_COMMON_WORD);
        }
        let is_wanted = |word: &str| !settings.only_common || common.contains(word);
        for tier in builtin::CROSSWORD_TIERS.iter().filter(|tier| tier.score >= lowest_needed) {
            tier.for_each(|word| {
                if is_wanted(word) {
                    self.add(word, tier.score);
                }
            });
        }
        if settings.style == Style::British {
            // Sorting keeps the order of the words, and so every fill, the same from run to run.
            let scores: BTreeMap<_, _> = builtin::british_scores().iter().collect();
            for (word, &score) in scores.into_iter().filter(|(word, _)| is_wanted(word)) {
                self.add(word, score);
            }
        }
    }

    fn add_letter_boxed_words(&mut self) {
        for word in builtin::commonest_first() {
            self.add(
                word,
                builtin::look_up(word).map_or(SCORE_OF_RARE_WORD, |listed| listed.score),
            );
        }
    }

    fn add_list(&mut self, input: &Input, notes: &dyn Notes) -> Result<()> {
        let list = lists::open(input, Purpose::Crossword, self.spelling)?;
        let tally = list.for_each_whole(
            #[inline(always)]
            |word, score| self.add(word, score.unwrap_or(DEFAULT_SCORE)),
        );
        lists::require_words(input, &tally, notes)?;
        if let Some(phrases) = &mut self.phrases {
            list.for_each_phrase(|phrase| phrases.insert(phrase));
        }
        if self.entries > MAX_ENTRIES {
            return Err(Error::refused(format!(
                "the lists have more than the limit of {MAX_ENTRIES} entries"
            )));
        }
        Ok(())
    }

    /// Adds the excluded words themselves, with [`EXCLUDED_SCORE`].
    fn add_excluded(&mut self) -> Result<()> {
        for word in self.excluded.keys() {
            self.dictionary.insert(word, EXCLUDED_SCORE)?;
        }
        Ok(())
    }
}
