//! Chooses among the ways in which a list of words can be read.
//!
//! With a grid, a reading is right if its words have the lengths of the grid's slots. The plain
//! reading is tried first. If it does not fit, every other reading is tried, and those that fit
//! must agree. Without a grid there is no such test, so the list is read plainly unless it can
//! hardly have been meant so, and a note tells the user of any other likely meaning.

use core_xword::Grid;

use super::decoration::is_title;
use super::reader::{Assumptions, ListReader};
use super::{ListOptions, WordList, lengths_match};
use crate::error::Error;
use crate::table::{Column, ColumnGuess, Columns, Table, TableKind};

/// A list with more words than this has far too many for any grid, so it is read only once.
const MAX_WORDS_TO_REREAD: usize = 4 * Grid::MAX_SIDE * Grid::MAX_SIDE;

/// A list that has not been read yet.
pub(super) struct ListText<'a> {
    /// The whole file, which errors point into.
    source: &'a str,
    /// The slice of `source` that is the list.
    list: &'a str,
    options: ListOptions<'a>,
}

/// A list that has been divided below its first line, which reads like a title.
#[derive(Clone, Copy)]
struct TitledList<'a> {
    title: &'a str,
    rest: &'a str,
}

impl<'a> ListText<'a> {
    pub(super) fn new(source: &'a str, list: &'a str, options: ListOptions<'a>) -> Self {
        Self { source, list: list.trim_start_matches('\n'), options }
    }

    pub(super) fn read(&self) -> Result<WordList, Error> {
        match (self.options.columns, self.options.grid) {
            (Some(columns), _) => self.read_table(&Table::with_columns(
                self.list,
                TableKind::Flashcards,
                Some(columns),
            )),
            (None, Some(grid)) => self.read_to_fit(grid),
            (None, None) => self.read_without_grid(),
        }
    }

    /// Reads the list so that its words have the lengths of the grid's slots, if any reading does.
    fn read_to_fit(&self, grid: &Grid) -> Result<WordList, Error> {
        let fits = |list: &WordList| lengths_match(grid, &list.words);

        let plain = self.read_fields(None, Assumptions::default());
        if let Ok(list) = &plain
            && (list.words.len() > MAX_WORDS_TO_REREAD || fits(list))
        {
            return plain;
        }

        let read_as = |kind| self.table(kind).filter(Table::has_roles).map(|t| self.read_table(&t));
        let by_columns = read_as(TableKind::WordsToPlace);
        let mut fitting = Vec::new();
        if let Some(Ok(list)) = &by_columns
            && fits(list)
        {
            fitting.push(list.clone());
        }
        fitting.extend(self.readings_of_all_fields().filter(fits));
        if fitting.is_empty()
            && let Some(Ok(cards)) = read_as(TableKind::Flashcards)
            && fits(&cards)
        {
            return Ok(cards);
        }

        // The words may simply be wrong. The solver will say so, given the likeliest reading.
        if fitting.is_empty() {
            return by_columns.unwrap_or(plain);
        }

        refuse_disagreement(&fitting)?;
        Ok(fitting.swap_remove(0))
    }

    /// Reads the list in the way in which it was most likely meant.
    fn read_without_grid(&self) -> Result<WordList, Error> {
        let table = self.table(TableKind::Flashcards);
        if let Some(table) = &table
            && table.has_roles()
        {
            return self.read_table(table);
        }

        // A single word such as `Puzzle` may be an entry, unless a blank line sets it apart.
        let possible_title = self.split_title();
        let titled = possible_title.filter(|TitledList { title, rest }| {
            title.trim().contains(' ') || rest.starts_with('\n')
        });

        // Nobody lists just one entry, so its spaces must separate words.
        let mut list = self.read_fields(titled, Assumptions::default())?;
        if list.words.len() == 1 {
            let assumptions = Assumptions { spaces_separate_words: true, ..Assumptions::default() };
            return self.read_fields(titled, assumptions);
        }

        if titled.is_none()
            && let Some(TitledList { title, .. }) = possible_title
            && list.words.iter().next() == Some(&self.options.spelling.word(title))
        {
            let title = title.trim();
            list.notes.push(format!("`{title}` is read as a word; a heading ends with a colon"));
        }
        list.set_guess(self.guess_that_there_are_no_clues(list.words.len(), table));
        Ok(list)
    }

    /// The guess for a list that was read as `word_count` words, but may have been meant to have
    /// clues.
    fn guess_that_there_are_no_clues(
        &self,
        word_count: usize,
        table: Option<Table>,
    ) -> Option<ColumnGuess> {
        let lines = self.list.lines().map(str::trim).filter(|line| !line.is_empty());
        let line_count = lines.clone().count();

        // Some line has several fields, and the table has already said what it makes of them.
        if word_count > line_count {
            return table?.guess;
        }
        let lines_with_clues = lines.filter(|line| may_be_word_and_clue(line)).count();
        (2 * lines_with_clues > line_count).then(|| ColumnGuess {
            note: "each line is read as one phrase, with no clue".to_owned(),
            alternative: Some(Columns(vec![Column::Word, Column::Clue])),
        })
    }

    /// Reads every field as a word or a heading, under each set of assumptions in turn. Readings
    /// that fail are left out.
    fn readings_of_all_fields(&self) -> impl Iterator<Item = WordList> {
        let mut titles = vec![None];
        if let Some(titled) = self.split_title() {
            titles.push(Some(titled));
        }

        let mut choices = Vec::new();
        for titled in titles {
            for labels_are_headings in [false, true] {
                if labels_are_headings && self.is_all_numbers() {
                    continue;
                }
                for spaces_separate_words in [false, true] {
                    choices
                        .push((titled, Assumptions { spaces_separate_words, labels_are_headings }));
                }
            }
        }

        choices
            .into_iter()
            .filter_map(|(titled, assumptions)| self.read_fields(titled, assumptions).ok())
    }

    /// Whether the list has no letter. Its numbers are then the entries of a number puzzle, and
    /// never scores or headings.
    fn is_all_numbers(&self) -> bool {
        !self.list.contains(char::is_alphabetic)
    }

    fn split_title(&self) -> Option<TitledList<'a>> {
        let (title, rest) = self.list.trim_start().split_once('\n')?;
        is_title(title).then_some(TitledList { title, rest })
    }

    fn table(&self, kind: TableKind) -> Option<Table<'a>> {
        if self.is_all_numbers() {
            return None;
        }
        Some(Table::new(self.list, kind))
    }

    /// Reads every field as a word or a heading, apart from the title if one is given.
    fn read_fields(
        &self,
        titled: Option<TitledList<'a>>,
        assumptions: Assumptions,
    ) -> Result<WordList, Error> {
        let reader = ListReader::new(self.source, self.options, assumptions);
        match titled {
            Some(TitledList { title, rest }) => reader.read_all_fields(title, rest),
            None => reader.read_all_fields("", self.list),
        }
    }

    fn read_table(&self, table: &Table) -> Result<WordList, Error> {
        ListReader::new(self.source, self.options, Assumptions::default()).read_table(table)
    }
}

/// Fails if the readings that fit a grid do not all have the same words. There is at least one.
fn refuse_disagreement(readings: &[WordList]) -> Result<(), Error> {
    let first = &readings[0];
    for other in &readings[1..] {
        for (first_word, other_word) in first.words.iter().zip(other.words.iter()) {
            if first_word != other_word {
                let message = format!(
                    "the words fit the grid's lengths when read in two ways, \
                     one with {first_word} and one with {other_word}"
                );
                return Err(Error::new(message)
                    .help("give one word to a line, and end each heading with a colon"));
            }
        }
    }
    Ok(())
}

/// Whether a line reads like `otter Swimmer` or `otter - a mammal`, and not like `Polar Bear`.
fn may_be_word_and_clue(line: &str) -> bool {
    let Some((first_word, rest)) = line.split_once(' ') else {
        return false;
    };

    let is_capitalised =
        |text: &str| text.starts_with(char::is_uppercase) && text.contains(char::is_lowercase);
    rest.contains(' ') || (is_capitalised(rest) && !is_capitalised(first_word))
}
