//! Reads tables of words, as spreadsheets save them and as people type them.
//!
//! A table does not declare its layout, so [`Table::new`] infers it from a sample of the first
//! rows. [`Table::try_for_each`] then reports what each row holds. Whatever does not become part of
//! an entry is reported as skipped or unused, so that nothing is dropped in silence.
//!
//! # The rules
//!
//! The module that applies each rule gives its details.
//!
//! 1. **Records** ([`records`]). A record is one line, unless a quoted field runs on into the next.
//!    A record that starts with `#` or `//` is a comment. A comment may also follow an entry.
//! 2. **The separator** ([`infer`]). It is whichever of tab, `;`, `,` and `|` the most rows have.
//!    In a dictionary it may also be a space beside a number, as in `ice cream 50`.
//! 3. **Fields** ([`fields`]). They follow the usual rules of CSV, and are then trimmed.
//! 4. **The header** ([`header`]). The first row with several fields is a header if it has names
//!    that we know, such as `word` and `clue`, or if it has text above a column of numbers.
//! 5. **Titles** ([`infer`]). Lines above a header are titles. Without a header, phrases are titles
//!    if they stand above rows that all have a score or a clue.
//! 6. **Columns** ([`roles`]). A header's names say which columns hold the words, the scores and
//!    the clues. Otherwise the words are the first column of text, the scores are a column of
//!    numbers, and the clues are a later column that reads as prose. If there is no header, no
//!    column of numbers and no column of clues, then every field is a word.
//!    A column of names such as `cat.png` holds pictures.
//!    A list to lay out is the exception: two fields on every line are a word and its clue, as on
//!    a flashcard. The user may also name the columns ([`declared`]), and an export from Anki names
//!    some of its own ([`anki`]).
//! 7. **Rows in another style** ([`row`]). Lists are often joined together. So a row that lacks the
//!    table's separator is split at its own, and its columns are inferred from that row alone.
//! 8. **Numbers** ([`number`]). They may have a sign, a fraction, an exponent, a `%`, and marks
//!    between thousands in the style of any country.
//!
//! The commonest lines, `WORD` and `WORD;50`, are recognised before all this by [`plain`].

mod anki;
mod clues;
mod column;
mod declared;
pub(crate) mod fields;
mod guesses;
mod header;
mod infer;
mod number;
mod plain;
mod records;
mod roles;
mod row;

use std::ops::ControlFlow;

use self::fields::FieldSplitter;
use self::plain::PlainLine;
use self::records::{first_record, has_content, is_comment, records};
use self::roles::ColumnRoles;

pub(crate) use self::declared::Column;
pub use self::declared::{ColumnGuess, Columns};
pub(crate) use self::header::columns_named;
pub(crate) use self::number::{Score, is_number};

/// A text whose layout as a table has been inferred.
pub(crate) struct Table<'a> {
    kind: TableKind,
    /// The text above the header, or above the first entry if there is no header.
    titles: &'a str,
    /// A header that the user should be told of, because it might have been meant as an entry.
    doubtful_header: Option<&'a str>,
    /// The text below the titles and the header.
    body: &'a str,
    /// What separates the fields of most rows, or `None` if the table is a plain list.
    separator: Option<Separator>,
    roles: ColumnRoles,
    /// Whether the fields are HTML.
    pub(crate) is_html: bool,
    /// What was guessed about the columns, if anything was.
    pub(crate) guess: Option<ColumnGuess>,
    /// The other guesses about the whole table that the user should be told of.
    pub(crate) notes: Vec<String>,
}

/// What a table is read for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TableKind {
    /// A dictionary, in which scores matter. `cat 50` may be a word and its score, and a row whose
    /// score is not a number is skipped.
    Dictionary,
    /// The words of one puzzle, which need no scores. `Apollo 11` is always one entry.
    WordsToPlace,
    /// The same, but the words may well be flashcards, whose other sides are their clues.
    Flashcards,
}

/// What separates the fields of a row.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Separator {
    /// One of [`fields::SEPARATORS`].
    Character(char),
    /// A space that has a number on at least one side. Other spaces are part of a phrase.
    SpaceBesideNumber,
}

/// One thing that was found in a table.
pub(crate) enum TableItem<'r> {
    Entry(TableEntry<'r>),
    /// A row that gives no entry. `reason` is a phrase for the user, such as `too long`.
    Skipped {
        reason: &'static str,
        text: &'r str,
    },
    /// Text beside the entries. `noun` tells the user what it was taken for, such as `comment`.
    Unused {
        noun: &'static str,
        text: &'r str,
    },
}

/// A word as it was typed, with whatever its row says about it.
pub(crate) struct TableEntry<'r> {
    pub(crate) word: &'r str,
    pub(crate) score: Option<Score>,
    pub(crate) clue: Option<&'r str>,
    /// The name of a file.
    pub(crate) picture: Option<&'r str>,
    /// True only if the word is all `A` to `Z`. It may be false for such a word too, because only
    /// the fast path finds this out.
    pub(crate) is_known_capitals: bool,
}

impl Table<'_> {
    /// Whether the columns have different roles. If they do not, every field is a word.
    pub(crate) fn has_roles(&self) -> bool {
        !self.roles.are_all_words
    }

    /// Calls `visit` with everything in the table, from top to bottom, until it breaks.
    pub(crate) fn try_for_each<B>(
        &self,
        mut visit: impl FnMut(TableItem) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        for record in records(self.titles) {
            if is_comment(record) {
                visit(TableItem::Unused { noun: "comment", text: record.trim() })?;
            } else if has_content(record) {
                visit(TableItem::Unused { noun: "title", text: record.trim() })?;
            }
        }
        if let Some(header) = self.doubtful_header {
            visit(TableItem::Unused { noun: "header", text: header.trim() })?;
        }

        let allows_plain_lines = self.roles.allow_plain_lines();
        let mut splitter = FieldSplitter::default();
        let mut offset = 0;
        while offset < self.body.len() {
            let rest = &self.body[offset..];
            if allows_plain_lines && let Some(line) = PlainLine::parse(rest) {
                visit(TableItem::Entry(line.entry))?;
                offset += line.length + 1;
            } else {
                let record = first_record(rest);
                self.read_record(record, &mut splitter, &mut visit)?;
                offset += record.len() + 1;
            }
        }
        ControlFlow::Continue(())
    }
}
