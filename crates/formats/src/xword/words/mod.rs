//! Reads the words that one puzzle must use, as puzzle books and spreadsheets lay them out.
//!
//! Such a list is often ambiguous. `polar bear` may be one entry or two, and `Across` may be a word
//! or a heading. So the work is in three parts:
//!
//! - [`decoration`] recognises the headings, bullets and enumerations around the words.
//! - [`reader`] reads a list under one set of assumptions.
//! - [`choose`] picks the assumptions. Where there is a grid, the lengths of its slots decide.

mod choose;
mod decoration;
mod reader;

use core_xword::bank::WordBank;
use core_xword::{Grid, Position};

use self::choose::ListText;
use crate::decode::Decoded;
use crate::error::Error;
use crate::spelling::{Accents, Spelling};
use crate::text::printable;

/// Reads words that are one to a line, or are separated by commas, semicolons or tabs.
///
/// A space is normally part of an entry, and a title or a number is normally an entry. They are
/// read otherwise if only that gives words of the lengths that `grid` needs.
///
/// # Errors
///
/// Fails if an entry has a symbol that cannot go in a cell, or if a line is too long. It also fails
/// if the list fits `grid` when it is read in two different ways.
pub fn read_words(text: &str, grid: Option<&Grid>, accents: Accents) -> Result<WordBank, Error> {
    Ok(WordList::read_part(text, text, grid, accents.into())?.words)
}

/// The words to place in a puzzle, with any clues that came with them.
///
/// ```
/// use formats::Spelling;
/// use formats::xword::WordList;
///
/// let file = b"word,clue\nsea lion,It barks at the zoo\notter,River swimmer\n";
/// let list = WordList::read(file, None, Spelling::default())?;
///
/// assert!(list.words().iter().eq(["SEALION", "OTTER"]));
/// assert_eq!(list.clues().next(), Some(("SEALION", "sea lion", "It barks at the zoo")));
/// # Ok::<(), formats::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct WordList {
    pub(super) words: WordBank,
    clued_words: Vec<CluedWord>,
    pub(super) notes: Vec<String>,
}

#[derive(Clone, Debug)]
struct CluedWord {
    word: String,
    /// The word with its spaces and hyphens, from which an enumeration can be made.
    typed: String,
    clue: String,
}

impl WordList {
    /// Reads a file as [`read_words`] does, and also keeps its clues and the notes on it.
    ///
    /// # Errors
    ///
    /// Fails if the bytes are not text, and wherever [`read_words`] fails.
    pub fn read(bytes: &[u8], grid: Option<&Grid>, spelling: Spelling) -> Result<Self, Error> {
        let Decoded { text, notes } = Decoded::new(bytes)?.normalised();

        let mut list = Self::read_part(&text, &text, grid, spelling)?;
        list.notes = [notes, list.notes].concat();
        Ok(list)
    }

    /// Reads the list in `part`. That is a slice of `source`, which errors point into.
    pub(super) fn read_part(
        source: &str,
        part: &str,
        grid: Option<&Grid>,
        spelling: Spelling,
    ) -> Result<Self, Error> {
        let text = ListText { source, list: part.trim_start_matches('\n'), spelling };
        match grid {
            Some(grid) => text.read_to_fit(grid),
            None => text.read_without_grid(),
        }
    }

    /// The words, in the order in which they were listed.
    pub fn words(&self) -> &WordBank {
        &self.words
    }

    /// Gives three texts for each word that has a clue: the word, the word as typed, and the clue.
    pub fn clues(&self) -> impl Iterator<Item = (&str, &str, &str)> {
        self.clued_words
            .iter()
            .map(|CluedWord { word, typed, clue }| (word.as_str(), typed.as_str(), clue.as_str()))
    }

    /// What the user should be told: what was guessed, and what was not used.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}

/// Whether there are just as many words of each length as the grid has slots of that length.
pub(super) fn lengths_match(grid: &Grid, words: &WordBank) -> bool {
    let slots = grid.slots();
    if slots.len() != words.len() {
        return false;
    }

    // A rebus cell takes several letters of its word.
    let letter_count = |text: &str| grid.split().letters(text).count();
    let letters_in_cell = |position: Position| grid[position].text().map_or(1, letter_count);

    let mut slot_lengths: Vec<usize> =
        slots.iter().map(|slot| slot.cells().map(letters_in_cell).sum()).collect();
    let mut word_lengths: Vec<usize> = words.iter().map(letter_count).collect();
    slot_lengths.sort_unstable();
    word_lengths.sort_unstable();
    slot_lengths == word_lengths
}

/// Writes the words one to a line.
pub(super) fn write(words: &WordBank) -> String {
    words.iter().map(|word| printable(word) + "\n").collect()
}
