//! Reads dictionaries in the forms in which people share them: bare words, tables with scores, and
//! Hunspell's `.dic` files.
//!
//! The words that one particular puzzle must use are read by [`crate::xword::WordList`] instead.
//!
//! # The rules
//!
//! 1. A file that starts with `{` or `<` is refused, because it is JSON, XML or a web page.
//! 2. A file that is a single line, with no separator, `#` or number, is split at its spaces.
//! 3. A file that starts with a count and has lines such as `lark/SM` is Hunspell's. Only its stems
//!    are read, so affixes are not expanded.
//! 4. The text is then read as a table, whose fields may be separated by tabs, `;`, `,` or `|`. A
//!    space can set off a score too. A header, or else the values, show which column holds the
//!    words and which the scores. A line that starts with `#` or `//` is a comment.
//! 5. An entry that does not suit the game is skipped. [`Purpose`] says which those are.
//! 6. Every other entry is passed on in upper case, without its spaces and punctuation. Repeats are
//!    passed on too.
//!
//! The [`Tally`] that is returned counts whatever was skipped or not used.
//!
//! ```
//! use formats::Spelling;
//! use formats::wordlist::{List, Purpose};
//!
//! let file = b"ice cream;60\nAT&T;50\ncat\n";
//! let list = List::new(file, Purpose::Crossword, Spelling::default())?;
//!
//! let mut entries = Vec::new();
//! let tally = list.for_each_whole(|word, score| entries.push((word.to_owned(), score)));
//!
//! assert_eq!(entries, [("ICECREAM".to_owned(), Some(60)), ("CAT".to_owned(), None)]);
//! assert_eq!(tally.notes(), ["skipped 1 of 3 entries: 1 with symbols (`AT&T`)"]);
//! # Ok::<(), formats::Error>(())
//! ```

mod clues;
mod filter;
mod hunspell;
mod ranks;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::ops::ControlFlow;

use self::filter::EntryFilter;
use self::ranks::{RankScale, TOP_RANK};
use crate::decode::Decoded;
use crate::error::Error;
use crate::spelling::{Accents, Spelling};
use crate::table::fields::SEPARATORS;
use crate::table::{Score, Table, TableEntry, TableItem, TableKind, is_number};

pub use self::clues::read_clues;
pub use crate::tally::Tally;

const ONE_LINE_NOTE: &str = "its one line is read as words with spaces between them";
const HEADER_ADVICE: &str = "; to read only one, add a header row that calls it `word`";
const HUNSPELL_NOTE: &str = "it is read as Hunspell's: its count, flags and tags are not used, \
                             so affixes are not expanded";

/// The game that a list is read for, which decides the entries that are skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Only single words of three or more letters are kept. In a list that is mostly in lower case,
    /// a word with capitals is a name or an acronym, and is skipped.
    LetterBoxed,
    /// Names, phrases and digits are kept too, and spaces and punctuation take no cell. An entry
    /// with a symbol such as `&` is skipped, and so is a possessive that has no score.
    Crossword,
}

/// Calls `found` with each usable word of a text, in upper case, and its score if it has one.
///
/// To read the bytes of a file, or to spell by a language's rules, use [`List`].
pub fn read(
    text: &str,
    purpose: Purpose,
    accents: Accents,
    found: impl FnMut(&str, Option<f64>),
) -> Tally {
    List::from_text(text.into(), Vec::new(), purpose, accents.into()).for_each(found)
}

/// A dictionary file that has been decoded. Its entries are parsed each time they are visited.
#[derive(Clone, Debug)]
pub struct List<'a> {
    /// The list as a table. A list on one line, or in Hunspell's format, has been converted.
    text: Cow<'a, str>,
    /// What the user should be told about the decoding and the conversion.
    notes: Vec<String>,
    spelling: Spelling,
    filter: EntryFilter,
}

impl<'a> List<'a> {
    /// Decodes a list.
    ///
    /// # Errors
    ///
    /// Fails if the bytes are not text, or if the text is JSON, XML or a web page.
    pub fn new(bytes: &'a [u8], purpose: Purpose, spelling: Spelling) -> Result<Self, Error> {
        let Decoded { text, notes } = Decoded::new(bytes)?.normalised();
        if text.trim_start().starts_with(['{', '<']) {
            return Err(Error::new("this is JSON, XML or a web page, not a word list")
                .help("a list has one word to a line; the game's data is given as the input"));
        }
        Ok(Self::from_text(text, notes, purpose, spelling))
    }

    fn from_text(
        mut text: Cow<'a, str>,
        mut notes: Vec<String>,
        purpose: Purpose,
        spelling: Spelling,
    ) -> Self {
        let trimmed = text.trim();
        if is_one_line_of_words(trimmed) {
            if trimmed.contains(' ') {
                notes.push(ONE_LINE_NOTE.to_owned());
            }
            text = trimmed.replace(' ', "\n").into();
        } else if let Some(stems) = hunspell::stems(&text) {
            notes.push(HUNSPELL_NOTE.to_owned());
            text = stems.into();
        }

        let filter = EntryFilter::new(purpose, &text);
        Self { text, notes, spelling, filter }
    }

    /// Calls `found` with each usable word, in upper case, and its score if it has one.
    pub fn for_each(&self, mut found: impl FnMut(&str, Option<f64>)) -> Tally {
        self.visit_all(|word, score| found(word, score.map(|score| score.value)))
    }

    /// Does the same as [`Self::for_each`], but gives the scores as whole numbers.
    ///
    /// If any score is not a 32-bit integer, all the scores are replaced by ranks from 1 to 100, in
    /// the same order. That is discovered only when such a score is reached. The list then starts
    /// again, so `found` gets the earlier words a second time, with their new scores.
    pub fn for_each_whole(&self, mut found: impl FnMut(&str, Option<i32>)) -> Tally {
        let outcome = self.visit_until_break(
            #[inline(always)]
            |word, score| {
                let whole_score = score.and_then(Score::to_i32);
                if score.is_some() && whole_score.is_none() {
                    return ControlFlow::Break(());
                }
                found(word, whole_score);
                ControlFlow::Continue(())
            },
        );

        match outcome {
            ControlFlow::Continue(tally) => tally,
            ControlFlow::Break(()) => self.for_each_ranked(found),
        }
    }

    /// Calls `found` with each usable entry that is several words, as [`Spelling::phrase`] writes it.
    pub fn for_each_phrase(&self, mut found: impl FnMut(String)) {
        if memchr::memchr3(b' ', b'-', b'_', self.text.as_bytes()).is_none() {
            return;
        }
        let table = Table::new(&self.text, TableKind::Dictionary);
        let _ = table.try_for_each::<()>(|item| {
            if let TableItem::Entry(entry) = item
                && !entry.is_known_capitals
                && self.filter.reason_to_skip(entry.word, entry.score).is_none()
            {
                let phrase = self.spelling.phrase(entry.word);
                if phrase.contains([' ', '-']) {
                    found(phrase);
                }
            }
            ControlFlow::Continue(())
        });
    }

    /// Calls `found` with each word and the rank of its score. Some word must have a score.
    fn for_each_ranked(&self, mut found: impl FnMut(&str, Option<i32>)) -> Tally {
        let mut scores = BTreeSet::new();
        self.visit_all(|_, score| scores.extend(score));
        let scale = RankScale::new(scores);

        let mut tally =
            self.visit_all(|word, score| found(word, score.map(|score| scale.rank(score))));
        tally.remarks.push(format!(
            "its scores are not all 32-bit integers, \
             so they are rescaled in order, from 1 to {TOP_RANK}"
        ));
        tally
    }

    fn visit_all(&self, mut found: impl FnMut(&str, Option<Score>)) -> Tally {
        let outcome = self.visit_until_break(|word, score| {
            found(word, score);
            ControlFlow::Continue(())
        });
        outcome.continue_value().unwrap_or_default()
    }

    /// Calls `found` with each usable word. The tally is returned only if `found` never breaks.
    fn visit_until_break(
        &self,
        mut found: impl FnMut(&str, Option<Score>) -> ControlFlow<()>,
    ) -> ControlFlow<(), Tally> {
        let table = Table::new(&self.text, TableKind::Dictionary);
        let mut tally = Tally::default();
        tally.remarks.extend_from_slice(&self.notes);
        if let Some(guess) = &table.guess {
            let advice = if table.has_roles() { "" } else { HEADER_ADVICE };
            tally.remarks.push(format!("{}{advice}", guess.note));
        }
        tally.remarks.extend_from_slice(&table.notes);

        // Most entries of a long crossword list need neither filtering nor spelling.
        let passes_capitals = self.filter.accepts_all_capitals() && self.spelling.keeps_capitals();

        table.try_for_each(
            #[inline(always)]
            |item| {
                match item {
                    TableItem::Entry(entry) if entry.is_known_capitals && passes_capitals => {
                        tally.kept += 1;
                        found(entry.word, entry.score)?;
                    }
                    TableItem::Entry(entry) => {
                        if let Some(word) = self.usable_word(&entry, &mut tally) {
                            found(&word, entry.score)?;
                        }
                    }
                    TableItem::Skipped { reason, text } => tally.add_skipped(reason, text),
                    TableItem::Unused { noun, text } => tally.add_unused(noun, text),
                }
                ControlFlow::Continue(())
            },
        )?;
        ControlFlow::Continue(tally)
    }

    /// Spells an entry's word, or returns `None` if it is skipped. Either way it is counted.
    fn usable_word(&self, entry: &TableEntry, tally: &mut Tally) -> Option<String> {
        if let Some(clue) = entry.clue {
            tally.add_unused("clue", clue);
        }

        // A list that was cut from a Hunspell file can have flags without the count above them.
        let mut word = entry.word;
        if entry.score.is_none()
            && let Some(stem) = hunspell::stem_before_flags(word)
        {
            tally.add_unused("Hunspell flag", &word[stem.len()..]);
            word = stem;
        }

        if let Some(reason) = self.filter.reason_to_skip(word, entry.score) {
            tally.add_skipped(reason, entry.word);
            return None;
        }
        tally.kept += 1;
        Some(self.spelling.word(word))
    }
}

/// Whether the text is a single line with no separator, comment or score.
fn is_one_line_of_words(text: &str) -> bool {
    let has_structure = text.contains(|c| c == '\n' || c == '#' || SEPARATORS.contains(&c));
    !has_structure && !text.split(' ').any(is_number)
}
