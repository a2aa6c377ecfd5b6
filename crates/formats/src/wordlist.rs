//! Dictionaries as they are found in the wild: bare words, tables with scores, and Hunspell's.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::ops::ControlFlow::{self, Break, Continue};

use crate::decode::Decoded;
use crate::error::Error;
use crate::table::{Entry, Item, Score, Spaces, Table};
pub use crate::tally::Tally;
use crate::word::{Accents, Spelling, stray_symbol, takes_a_cell};

/// A list is lower case throughout, but for names and acronyms, if it has this many lower-case
/// words for each word in capitals.
const LOWER_PER_ACRONYM: usize = 10;
/// Scores that are no 32-bit integers are put on a scale from 1 to this.
const TOP_RANK: usize = 100;

/// The game that a list is read for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Single words of letters only. In a lower-case list, capitals mark a name.
    LetterBoxed,
    /// Names, phrases and digits too. Spaces and punctuation take no cell.
    Crossword,
}

/// Calls `found` with each usable word, in upper case, and its score if it has one.
pub fn read(
    text: &str,
    purpose: Purpose,
    accents: Accents,
    found: impl FnMut(&str, Option<f64>),
) -> Tally {
    List::of_text(text.into(), Vec::new(), purpose, accents.into()).for_each(found)
}

/// A dictionary's file, ready to be gone through.
#[derive(Clone, Debug)]
pub struct List<'a> {
    text: Cow<'a, str>,
    notes: Vec<String>,
    purpose: Purpose,
    spelling: Spelling,
    capitals: Capitals,
}

impl<'a> List<'a> {
    /// Decodes a list.
    pub fn new(bytes: &'a [u8], purpose: Purpose, spelling: Spelling) -> Result<Self, Error> {
        let Decoded { text, notes } = Decoded::new(bytes)?.tidy();
        if text.trim_start().starts_with(['{', '<']) {
            return Err(Error::new("this is JSON, XML or a web page, not a word list")
                .help("a list has one word to a line; the game's data is given as the input"));
        }
        Ok(Self::of_text(text, notes, purpose, spelling))
    }

    fn of_text(
        mut text: Cow<'a, str>,
        mut notes: Vec<String>,
        purpose: Purpose,
        spelling: Spelling,
    ) -> Self {
        let line = text.trim();
        if !line.contains(['\n', '\t', ';', ',', '|', '#'])
            && !line.split(' ').any(crate::table::is_number)
        {
            if line.contains(' ') {
                notes.push("its one line is read as words with spaces between them".to_owned());
            }
            text = line.replace(' ', "\n").into();
        } else if let Some(stems) = hunspell_stems(&text) {
            notes.push("it is read as Hunspell's: its count, flags and tags are not used, so affixes are not expanded".to_owned());
            text = stems.into();
        }
        let capitals = if purpose == Purpose::LetterBoxed {
            Capitals::judge(&text)
        } else {
            Capitals::default()
        };
        Self { text, notes, purpose, spelling, capitals }
    }

    /// Calls `found` with each usable word, in upper case, and its score if it has one.
    pub fn for_each(&self, mut found: impl FnMut(&str, Option<f64>)) -> Tally {
        let tally = self.try_for_each(|word, score| {
            found(word, score.map(|score| score.value));
            Continue(())
        });
        tally.unwrap_or_default()
    }

    /// As [`Self::for_each`], with whole scores. If any is no 32-bit integer, all are rescaled in
    /// order, from 1 to 100. The words before that one then come again, with their new scores.
    pub fn for_each_whole(&self, mut found: impl FnMut(&str, Option<i32>)) -> Tally {
        let as_they_are = self.try_for_each(
            #[inline(always)]
            |word, score| match score.map(Score::as_integer) {
                Some(None) => Break(()),
                score => {
                    found(word, score.flatten());
                    Continue(())
                }
            },
        );
        as_they_are.unwrap_or_else(|| self.for_each_rescaled(found))
    }

    fn for_each_rescaled(&self, mut found: impl FnMut(&str, Option<i32>)) -> Tally {
        let steps = self.scale();
        let rank = |score| steps[steps.partition_point(|&(least, _)| least <= score) - 1].1;
        let tally = self.try_for_each(|word, score| {
            found(word, score.map(rank));
            Continue(())
        });
        let mut tally = tally.unwrap_or_default();
        tally.remarks.push(format!(
            "its scores are not all 32-bit integers, so they are rescaled in order, from 1 to {TOP_RANK}"
        ));
        tally
    }

    /// The least score of each new rank. The different scores are spread evenly over the ranks.
    fn scale(&self) -> Vec<(Score, i32)> {
        let mut scores = BTreeSet::new();
        self.try_for_each(|_, score| {
            scores.extend(score);
            Continue(())
        });
        let last = scores.len() - 1;
        let rank = |index: usize| {
            (index * (TOP_RANK - 1)).checked_div(last).map_or(TOP_RANK, |rank| rank + 1)
        };
        let mut steps: Vec<(Score, i32)> = Vec::new();
        for (index, score) in scores.into_iter().enumerate() {
            if index == 0 || rank(index) > rank(index - 1) {
                steps.push((score, rank(index) as i32));
            }
        }
        steps
    }

    /// `None` if `found` breaks.
    fn try_for_each(
        &self,
        mut found: impl FnMut(&str, Option<Score>) -> ControlFlow<()>,
    ) -> Option<Tally> {
        let table = Table::new(&self.text, Spaces::MaySetOffNumbers);
        let mut tally = Tally::default();
        tally.remarks = [&self.notes[..], &table.notes].concat();
        let passes_capitals = self.purpose == Purpose::Crossword && self.spelling.keeps_capitals();
        let flow = table.try_for_each(
            #[inline(always)]
            |item| {
                match item {
                    Item::Entry(entry) if entry.is_capitals && passes_capitals => {
                        tally.kept += 1;
                        return found(entry.word, entry.score);
                    }
                    Item::Entry(entry) => {
                        if let Some(word) = self.spell(&entry, &mut tally) {
                            return found(&word, entry.score);
                        }
                    }
                    Item::Skipped(reason, line) => tally.skip(reason, line),
                    Item::Unused(what, text) => tally.leave(what, text),
                }
                Continue(())
            },
        );
        flow.is_continue().then_some(tally)
    }

    /// The entry's word, if it is usable.
    fn spell(&self, entry: &Entry, tally: &mut Tally) -> Option<String> {
        if let Some(clue) = entry.clue {
            tally.leave("clue", clue);
        }
        let word = match entry.word.split_once('/') {
            Some((stem, _)) if entry.score.is_none() && stem.contains(char::is_lowercase) => {
                tally.leave("Hunspell flag", &entry.word[stem.len()..]);
                stem
            }
            _ => entry.word,
        };
        if let Some(reason) = self.objection(word, entry.score.is_some()) {
            tally.skip(reason, entry.word);
            return None;
        }
        tally.kept += 1;
        Some(self.spelling.word(word))
    }

    fn objection(&self, word: &str, scored: bool) -> Option<&'static str> {
        let possessive = ["'s", "'S", "’s", "’S"].iter().any(|ending| word.ends_with(ending));
        let has = |test: fn(char) -> bool| word.chars().any(test);
        Some(match self.purpose {
            _ if !has(takes_a_cell) => "with no letters",
            Purpose::Crossword if possessive && !scored => "possessive",
            Purpose::Crossword => return stray_symbol(word).map(|_| "with symbols"),
            Purpose::LetterBoxed if possessive => "possessive",
            Purpose::LetterBoxed if has(|c| !takes_a_cell(c) || c.is_numeric()) => {
                "not all letters"
            }
            Purpose::LetterBoxed if word.chars().nth(2).is_none() => "under three letters",
            Purpose::LetterBoxed => match (has(char::is_uppercase), has(char::is_lowercase)) {
                (true, true) if self.capitals.mark_names => "capitalised",
                (true, false) if self.capitals.mark_acronyms => "capitalised",
                _ => return None,
            },
        })
    }
}

/// The words of a Hunspell `.dic`, one to a line: a count, then stems with `/FLAGS` and tags.
fn hunspell_stems(text: &str) -> Option<String> {
    let (count, entries) = text.trim_start().split_once('\n')?;
    let has_flags =
        |line: &str| line.split(['\t', ' ']).next().is_some_and(|stem| stem.contains('/'));
    if count.trim().parse::<u32>().is_err() || !entries.lines().take(10_000).any(has_flags) {
        return None;
    }
    let stem = |line| {
        let entry = str::split(line, ['/', '\t']).next().unwrap_or(line);
        // A tag such as `po:noun` may follow a space.
        entry
            .split_once(':')
            .map_or(entry, |(tagged, _)| tagged.rsplit_once(' ').map_or(entry, |(stem, _)| stem))
    };
    Some(entries.lines().flat_map(|line| [stem(line), "\n"]).collect())
}

/// What capitals mean in one list.
#[derive(Clone, Copy, Debug, Default)]
struct Capitals {
    mark_names: bool,
    mark_acronyms: bool,
}

impl Capitals {
    fn judge(text: &str) -> Self {
        let (mut lower, mut mixed, mut upper) = (0, 0, 0);
        let _ = Table::new(text, Spaces::MaySetOffNumbers).try_for_each(|item| {
            if let Item::Entry(Entry { word, .. }) = item {
                let stem = word.split('/').next().unwrap_or(word);
                match (stem.contains(char::is_lowercase), stem.contains(char::is_uppercase)) {
                    (true, false) => lower += 1,
                    (true, true) => mixed += 1,
                    (false, true) => upper += 1,
                    (false, false) => {}
                }
            }
            Continue::<()>(())
        });
        Self { mark_names: lower >= mixed, mark_acronyms: lower > LOWER_PER_ACRONYM * upper }
    }
}
