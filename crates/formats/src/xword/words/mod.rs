//! A list of words to place, as puzzle books and spreadsheets lay it out.
//!
//! A list can be read in several ways. Where there is a grid, its slots' lengths choose among them.

mod heading;
mod reading;

use core_xword::Grid;
use core_xword::bank::WordBank;

use self::heading::is_title;
use self::reading::{Clued, Doubts, Reading};
use crate::decode::Decoded;
use crate::error::Error;
use crate::table::{Spaces, Table};
use crate::word::{Accents, Spelling};

/// A list this much longer than any grid's slots has no second reading worth trying.
const MAX_REREAD: usize = 4 * Grid::MAX_SIDE * Grid::MAX_SIDE;

/// Reads words, one to a line or separated by commas, semicolons or tabs.
///
/// A space is part of an entry, and a title or a number is an entry, unless only the other reading
/// gives words of the lengths that `grid` needs.
pub fn read_words(text: &str, grid: Option<&Grid>, accents: Accents) -> Result<WordBank, Error> {
    Ok(WordList::within(text, text, grid, accents.into())?.words)
}

/// Words to place, with any clues that came with them.
#[derive(Clone, Debug, Default)]
pub struct WordList {
    pub(super) words: WordBank,
    clues: Vec<Clued>,
    pub(super) notes: Vec<String>,
}

impl From<Reading<'_>> for WordList {
    fn from(reading: Reading) -> Self {
        Self { notes: reading.tally.notes(), words: reading.words, clues: reading.clues }
    }
}

impl WordList {
    /// Reads a file as [`read_words`] does, or as a table with a column of words.
    pub fn read(bytes: &[u8], grid: Option<&Grid>, spelling: Spelling) -> Result<Self, Error> {
        let Decoded { text, notes } = Decoded::new(bytes)?.tidy();
        let mut list = Self::within(&text, &text, grid, spelling)?;
        list.notes.splice(..0, notes);
        Ok(list)
    }

    /// The words, in order.
    pub fn words(&self) -> &WordBank {
        &self.words
    }

    /// Each word that has a clue: the word, the word as it was typed, and the clue.
    pub fn clues(&self) -> impl Iterator<Item = (&str, &str, &str)> {
        self.clues.iter().map(|Clued { word, typed, clue }| (&word[..], &typed[..], &clue[..]))
    }

    /// What was not used, or was guessed.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// `list` is a slice of `source`.
    pub(super) fn within(
        source: &str,
        list: &str,
        grid: Option<&Grid>,
        spelling: Spelling,
    ) -> Result<Self, Error> {
        let readings = Readings { source, list: list.trim_start_matches('\n'), spelling };
        match grid {
            Some(grid) => readings.fitting(grid),
            None => readings.likeliest(),
        }
    }
}

struct Readings<'a> {
    source: &'a str,
    list: &'a str,
    spelling: Spelling,
}

impl<'a> Readings<'a> {
    /// The first line, if it reads like a title, and the rest.
    fn title(&self) -> Option<(&'a str, &'a str)> {
        self.list.trim_start().split_once('\n').filter(|(title, _)| is_title(title))
    }

    fn plain(&self, title: Option<(&str, &'a str)>, doubts: Doubts) -> Result<WordList, Error> {
        let mut reading = Reading::new(self.source, self.spelling, doubts);
        reading.tally.leave_lines("title", title.map_or("", |(title, _)| title));
        reading.fields(title.map_or(self.list, |(_, rest)| rest)).map(WordList::from)
    }

    /// Numbers alone are the words of a number puzzle, and never scores.
    fn table(&self) -> Option<Table<'a>> {
        self.list.contains(char::is_alphabetic).then(|| Table::new(self.list, Spaces::AreInWords))
    }

    fn tabled(&self, table: &Table) -> Result<WordList, Error> {
        Reading::new(self.source, self.spelling, Doubts::default()).table(table).map(WordList::from)
    }

    /// The reading whose words have the lengths of the grid's slots, or else the likeliest.
    fn fitting(&self, grid: &Grid) -> Result<WordList, Error> {
        let fits = |list: &WordList| lengths_match(grid, &list.words);
        let plain = self.plain(None, Doubts::default());
        if plain.as_ref().is_ok_and(|list| list.words.len() > MAX_REREAD || fits(list)) {
            return plain;
        }
        let tabled = self.table().filter(Table::has_roles).map(|table| self.tabled(&table));
        let mut others = Vec::from_iter(tabled.clone().and_then(Result::ok).filter(fits));
        let may_have_labels = self.list.contains(char::is_alphabetic);
        for title in [None].into_iter().chain(self.title().map(Some)) {
            for &skips_labels in &[false, true][..=usize::from(may_have_labels)] {
                for spaces_separate in [false, true] {
                    let doubts = Doubts { spaces_separate, skips_labels };
                    others.extend(self.plain(title, doubts).ok().filter(fits));
                }
            }
        }
        let Some(first) = others.first() else { return tabled.unwrap_or(plain) };
        match others.iter().find_map(|other| first.words.iter().zip(other.words.iter()).find(|(a, b)| a != b)) {
            Some((one, other)) => Err(Error::new(format!(
                "the words fit the grid's lengths when read in two ways, one with {one} and one with {other}"
            ))
            .help("give one word to a line, and end each heading with a colon")),
            None => Ok(others.swap_remove(0)),
        }
    }

    /// With no grid to judge by, only what could hardly be meant otherwise is doubted.
    fn likeliest(&self) -> Result<WordList, Error> {
        let table = self.table();
        if let Some(table) = table.as_ref().filter(|table| table.has_roles()) {
            return self.tabled(table);
        }
        let stands_apart =
            |&(title, rest): &(&str, &str)| title.trim().contains(' ') || rest.starts_with('\n');
        let title = self.title().filter(stands_apart);
        let mut list = self.plain(title, Doubts::default())?;
        if list.words.len() == 1 {
            return self.plain(title, Doubts { spaces_separate: true, skips_labels: false });
        }
        if let (None, Some((line, _))) = (title, self.title())
            && list.words.iter().next() == Some(&self.spelling.word(line))
        {
            list.notes
                .push(format!("`{}` is read as a word; a heading ends with a colon", line.trim()));
        }
        let lines = || self.list.lines().map(str::trim).filter(|line| !line.is_empty());
        if list.words.len() > lines().count() {
            list.notes.extend(table.into_iter().flat_map(|table| table.notes));
        } else if 2 * lines().filter(|line| may_hold_a_clue(line)).count() > lines().count() {
            list.notes.push(
                "each line is read as one phrase; a comma or a tab sets off a clue".to_owned(),
            );
        }
        Ok(list)
    }
}

/// Whether a line reads like `otter River swimmer` or `otter - mammal`.
fn may_hold_a_clue(line: &str) -> bool {
    let Some((first, rest)) = line.split_once(' ') else { return false };
    let is_titled =
        |text: &str| text.starts_with(char::is_uppercase) && text.contains(char::is_lowercase);
    rest.contains(' ') || is_titled(rest) && !is_titled(first)
}

/// Whether every length has as many words as slots.
pub(super) fn lengths_match(grid: &Grid, words: &WordBank) -> bool {
    let slots = grid.slots();
    if slots.len() != words.len() {
        return false;
    }
    let length = |text| grid.split().letters(text).count();
    let room = |at| grid[at].text().map_or(1, length);
    let mut needed: Vec<usize> = slots.iter().map(|slot| slot.cells().map(room).sum()).collect();
    let mut listed: Vec<usize> = words.iter().map(length).collect();
    needed.sort_unstable();
    listed.sort_unstable();
    needed == listed
}

pub(super) fn write(words: &WordBank) -> String {
    words.iter().flat_map(|word| [crate::text::printable(word), "\n".to_owned()]).collect()
}
