//! Splits one line of a drawn grid into cells, and knows what each cell means.
//!
//! A cell is drawn as a *mark*, which is one letter or symbol, or a rebus in parentheses. A *gap*
//! may follow it, made of spaces, `=` for a bar under the cell, and `|` for a bar on its right.

use std::borrow::Cow;

use core_xword::{Grid, Split};

use crate::table::fields::{FieldSplitter, unquoted};

const BLOCK_MARKS: &str = "#■█⬛▪+";
const OPEN_MARKS: &str = "._-?□⬜·";
const DEFERRED_MARK: char = '*';

/// What a spreadsheet may put between cells, with the likeliest first.
pub(super) const CELL_SEPARATORS: [char; 3] = [',', ';', '\t'];

/// A row is cut off after this many cells. That is enough to show that it is too wide.
const MAX_CELLS_IN_ROW: usize = 64 * Grid::MAX_SIDE;

/// What a mark stands for.
#[derive(PartialEq, Eq)]
pub(super) enum CellMeaning<'a> {
    Block,
    Open,
    /// An open cell that is left to be filled later.
    Deferred,
    /// A letter, a digit or a rebus, as it was typed.
    Given(&'a str),
}

/// A cell as it is drawn. Both parts are slices of its line.
#[derive(Clone, Copy)]
pub(super) struct DrawnCell<'a> {
    pub(super) mark: &'a str,
    pub(super) gap: &'a str,
}

impl<'a> DrawnCell<'a> {
    pub(super) fn without_gap(mark: &'a str) -> Self {
        Self { mark, gap: "" }
    }

    /// Whether this is an empty field of a spreadsheet.
    pub(super) fn is_empty(&self) -> bool {
        self.mark.is_empty()
    }
}

pub(super) type DrawnRow<'a> = Vec<DrawnCell<'a>>;

/// The rules by which the characters of one grid are read.
#[derive(Clone, Copy, Default)]
pub(super) struct Notation<'a> {
    /// The characters that the user has said are blocks. They lose any other meaning.
    pub(super) named_blocks: &'a str,
    /// How text is cut into letters.
    pub(super) split: Split,
}

impl Notation<'_> {
    /// Whether the user has said that `c`, in either case, is a block.
    pub(super) fn is_named_block(&self, c: char) -> bool {
        self.named_blocks.chars().any(|block| block.to_lowercase().eq(c.to_lowercase()))
    }

    /// Whether `c` means nothing at either end of a line.
    pub(super) fn is_padding(&self, c: char) -> bool {
        c.is_whitespace() || (matches!(c, ',' | ';' | '|') && !self.is_named_block(c))
    }

    /// What a mark stands for, or `None` if it is not a cell.
    pub(super) fn meaning<'a>(&self, mark: &'a str) -> Option<CellMeaning<'a>> {
        if let Some(rebus) = mark.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) {
            return if rebus.is_empty() { None } else { Some(CellMeaning::Given(rebus)) };
        }

        let Some(first) = mark.chars().next() else {
            // A user who names the space as a block means a spreadsheet's empty fields too.
            let is_block = self.is_named_block(' ');
            return Some(if is_block { CellMeaning::Block } else { CellMeaning::Open });
        };

        let has_several_letters = mark.len() > 1 && self.split.letters(mark).nth(1).is_some();
        if has_several_letters {
            None
        } else if BLOCK_MARKS.contains(first) || self.is_named_block(first) {
            Some(CellMeaning::Block)
        } else if first.is_alphanumeric() {
            Some(CellMeaning::Given(mark))
        } else if OPEN_MARKS.contains(first) {
            Some(CellMeaning::Open)
        } else if first == DEFERRED_MARK {
            Some(CellMeaning::Deferred)
        } else {
            None
        }
    }

    /// Whether every cell of a row means something.
    pub(super) fn understands(&self, row: &[DrawnCell]) -> bool {
        row.iter().all(|cell| self.meaning(cell.mark).is_some())
    }

    /// Whether a row has a block or an open cell, and so is not simply a word.
    pub(super) fn has_grid_marks(&self, row: &[DrawnCell]) -> bool {
        let mut letters = 0;
        let mut hyphens = 0;
        for cell in row.iter().filter(|cell| !cell.is_empty()) {
            match self.meaning(cell.mark) {
                // Some of HackerRank's grids have X for a block, so it does not count as a letter.
                Some(CellMeaning::Given("X")) => {}
                Some(CellMeaning::Given(_)) => letters += 1,
                _ if cell.mark == "-" => hyphens += 1,
                _ => return true,
            }
        }

        // Among letters, a hyphen is more likely part of a word than an open cell.
        hyphens > letters
    }

    /// Whether a row has its marks where no word has punctuation.
    ///
    /// A word starts with a letter, has no block, and never has two punctuation marks in a row.
    pub(super) fn cannot_be_word(&self, row: &[DrawnCell]) -> bool {
        let is_letter =
            |cell: &DrawnCell| matches!(self.meaning(cell.mark), Some(CellMeaning::Given(_)));
        let is_block = |cell: &DrawnCell| self.meaning(cell.mark) == Some(CellMeaning::Block);

        row.first().is_some_and(|first| !is_letter(first))
            || row.iter().any(is_block)
            || row.array_windows().any(|[left, right]| !is_letter(left) && !is_letter(right))
    }

    /// Splits a line into cells, in whichever way it seems to be written.
    pub(super) fn split_line<'a>(
        &self,
        line: &'a str,
        splitter: &mut FieldSplitter<'a>,
    ) -> DrawnRow<'a> {
        let line = unquoted(line.trim_matches(|c| self.is_padding(c)));
        let cells = self.split_marks(line);

        // A comma inside a rebus does not separate cells, so we look among the marks for one.
        for separator in CELL_SEPARATORS {
            let is_in_line = cells.iter().any(|cell| cell.mark.starts_with(separator));
            if is_in_line && !self.is_named_block(separator) {
                return self.split_fields(line, separator, splitter);
            }
        }

        // Spaces may stand between all the cells or between none. A line such as `MY MINI` is
        // neither, so each of its words is one mark, which will turn out to mean nothing.
        let is_spaces = |gap: &str| !gap.is_empty() && gap.trim().is_empty();
        if gaps_between(&cells).any(str::is_empty) && gaps_between(&cells).any(is_spaces) {
            let words = line.split_ascii_whitespace().take(MAX_CELLS_IN_ROW);
            return words.map(DrawnCell::without_gap).collect();
        }

        cells
    }

    /// Splits a spreadsheet's line into fields, and makes a cell of each.
    ///
    /// A field that is not one cell becomes a mark that means nothing.
    pub(super) fn split_fields<'a>(
        &self,
        line: &'a str,
        separator: char,
        splitter: &mut FieldSplitter<'a>,
    ) -> DrawnRow<'a> {
        let cell_in_field = |field: Cow<'a, str>| match field {
            Cow::Borrowed(field) => match self.split_marks(field)[..] {
                [cell] => cell,
                _ => DrawnCell::without_gap(field),
            },
            // A copy has no place in the text, so an error must point at the whole line.
            Cow::Owned(_) => DrawnCell::without_gap(line),
        };

        let fields = splitter.split(line, separator).unwrap_or_else(|| vec![line.into()]);
        fields.into_iter().take(MAX_CELLS_IN_ROW).map(cell_in_field).collect()
    }

    /// Cuts text into marks, each with the gap that follows it.
    fn split_marks<'a>(&self, mut text: &'a str) -> DrawnRow<'a> {
        let is_gap = |c: char| c == ' ' || (matches!(c, '|' | '=') && !self.is_named_block(c));

        let mut cells = Vec::new();
        while cells.len() < MAX_CELLS_IN_ROW
            && let Some(mark) = leading_rebus(text).or_else(|| self.split.letters(text).next())
        {
            let after_mark = &text[mark.len()..];
            text = after_mark.trim_start_matches(is_gap);
            cells.push(DrawnCell { mark, gap: &after_mark[..after_mark.len() - text.len()] });
        }
        cells
    }
}

/// The rebus that `text` starts with, such as `(HEART)`, with its parentheses.
fn leading_rebus(text: &str) -> Option<&str> {
    let inside = text.strip_prefix('(')?;
    let length = inside.find(['(', ')'])?;
    let is_rebus = length > 0 && inside[length..].starts_with(')');
    is_rebus.then(|| &text[..length + "()".len()])
}

/// The gaps between the cells of a row. The gap after its last cell is not one of them.
pub(super) fn gaps_between<'a>(row: &[DrawnCell<'a>]) -> impl Iterator<Item = &'a str> {
    row.array_windows().map(|[left, _]| left.gap)
}
