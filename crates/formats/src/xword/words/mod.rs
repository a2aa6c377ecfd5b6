//! Reads the words that one puzzle must use, as puzzle books and spreadsheets lay them out.
//!
//! Such a list is often ambiguous. `polar bear` may be one entry or two, and `Across` may be a word
//! or a heading. So the work is in three parts:
//!
//! - [`decoration`] recognises the headings, bullets and enumerations around the words.
//! - [`retabulate`] rewrites words and clues that are not separated as a table's fields are.
//! - [`reader`] reads a list under one set of assumptions.
//! - [`choose`] picks the assumptions. Where there is a grid, the lengths of its slots decide.

mod choose;
mod decoration;
mod reader;
mod retabulate;

use std::collections::HashMap;

use core_xword::bank::WordBank;
use core_xword::{Grid, Position};

use self::choose::ListText;
use self::retabulate::retabulate;
use super::markup::Prose;
use crate::decode::Decoded;
use crate::error::Error;
use crate::page::Image;
use crate::spelling::{Accents, Spelling};
use crate::table::{ColumnGuess, Columns};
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
    pub(super) clued_words: Vec<CluedWord>,
    /// How each word was typed, if that differs from its letters.
    typed_words: HashMap<String, String>,
    pub(super) notes: Vec<String>,
    guess: Option<ColumnGuess>,
}

/// One word of a [`WordList`]. A text that the list does not give is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ListRow {
    /// The word as it was typed.
    pub word: String,
    /// Its clue, as plain text.
    pub clue: String,
    /// The name of its picture.
    pub picture: String,
    /// Whether the list's own clue has styling that the plain text lacks.
    pub has_lost_styling: bool,
}

/// What is known about a list of words before it is read.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct ListOptions<'a> {
    /// The grid that the words are for, if there is one yet. Its slots help to settle doubts.
    pub grid: Option<&'a Grid>,
    /// How typed text becomes a word.
    pub spelling: Spelling,
    /// What the columns hold. If this is `None`, that is inferred.
    pub columns: Option<&'a Columns>,
    /// Reading fails as soon as it has met more words than this.
    pub max_words: Option<usize>,
}

#[derive(Clone, Debug)]
pub(super) struct CluedWord {
    pub(super) word: String,
    typed: String,
    /// The word in capitals with its spaces and hyphens, from which an enumeration can be made.
    pub(super) phrase: String,
    pub(super) clue: Prose,
    /// The name of a picture that is still to be added to the clue.
    picture_name: Option<String>,
}

impl WordList {
    /// Reads a file as [`read_words`] does, and also keeps its clues and the notes on it.
    ///
    /// # Errors
    ///
    /// Fails if the bytes are not text, and wherever [`read_words`] fails.
    pub fn read(bytes: &[u8], grid: Option<&Grid>, spelling: Spelling) -> Result<Self, Error> {
        Self::read_with(bytes, ListOptions { grid, spelling, ..ListOptions::default() })
    }

    /// Reads a file as [`Self::read`] does, with more known about it.
    ///
    /// # Errors
    ///
    /// Fails as [`Self::read`] does, and also if the list has too many words.
    pub fn read_with(bytes: &[u8], options: ListOptions) -> Result<Self, Error> {
        let Decoded { mut text, mut notes } = Decoded::new(bytes)?.normalised();
        if (options.grid.is_none() || options.columns.is_some())
            && let Some(table) = retabulate(&text, options.columns)
        {
            text = table.text.into();
            notes.extend(table.note.map(str::to_owned));
        }
        let read = |options| ListText::new(&text, &text, options).read();

        let mut list = read(options)?;
        if let Some(grid) = options.grid
            && let Some(spelling) = options.spelling.without_digraphs()
            && !lengths_match(grid, &list.words)
            && let Ok(other_reading) = read(ListOptions { spelling, ..options })
            && lengths_match(grid, &other_reading.words)
        {
            list = other_reading;
        }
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
        ListText::new(source, part, ListOptions { grid, spelling, ..ListOptions::default() }).read()
    }

    /// The words, in the order in which they were listed.
    pub fn words(&self) -> &WordBank {
        &self.words
    }

    /// Gives three texts for each word that has a clue: the word, the word as typed, and the clue.
    pub fn clues(&self) -> impl Iterator<Item = (&str, &str, &str)> {
        self.clued_words
            .iter()
            .map(|CluedWord { word, typed, clue, .. }| (word.as_str(), typed.as_str(), &*clue.text))
    }

    /// Adds to each clue the picture that its row names. `load` is given the word as it was typed,
    /// and the picture's name.
    ///
    /// # Errors
    ///
    /// Fails as soon as `load` does.
    pub fn add_pictures<E>(
        &mut self,
        mut load: impl FnMut(&str, &str) -> Result<Image, E>,
    ) -> Result<(), E> {
        for clued in &mut self.clued_words {
            if let Some(name) = clued.picture_name.take() {
                clued.clue.push_image(&load(&clued.typed, &name)?);
            }
        }
        Ok(())
    }

    /// What the user should be told: what was guessed, and what was not used.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// What was guessed about the columns, if anything was. Its note is among the [`Self::notes`].
    pub fn column_guess(&self) -> Option<&ColumnGuess> {
        self.guess.as_ref()
    }

    /// The list as a table that can be corrected, with a row for each word.
    pub fn rows(&self) -> Vec<ListRow> {
        let mut clued = self.clued_words.iter().peekable();
        let row_of = |word: &str| match clued.next_if(|clued| clued.word == word) {
            Some(CluedWord { typed, clue, picture_name, .. }) => ListRow {
                word: typed.clone(),
                clue: clue.text.clone(),
                picture: picture_name.clone().unwrap_or_default(),
                has_lost_styling: clue.is_styled(),
            },
            None => ListRow {
                word: self.typed_words.get(word).map_or(word, String::as_str).to_owned(),
                ..ListRow::default()
            },
        };
        self.words.iter().map(row_of).collect()
    }

    fn set_guess(&mut self, guess: Option<ColumnGuess>) {
        if let Some(guess) = &guess {
            self.notes.insert(0, guess.note.clone());
        }
        self.guess = guess;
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
