//! A grid in box-drawing characters. A cell's number sits in the border above it.
//!
//! ```text
//! ┌1──┬───┬2──┐
//! │[C]│ A │ T │
//! ├───┼───┼───┤
//! │███│███│ O │
//! └───┴───┴───┘
//! ```

use std::collections::BTreeMap;

use anstyle::{AnsiColor, Style};
use core_xword::{Cell, Grid, Position};
use unicode_width::UnicodeWidthStr;

use super::Styler;
use super::borders::Borders;
use crate::text::{is_right_to_left, printable};
use crate::xword::picture::Sheet;

/// The widest text that a cell shows, in terminal columns. It is enough for a Chinese character.
const MAX_TEXT_WIDTH: usize = 2;
/// A cell has one column on each side of its text, for the brackets of a [`Highlight`].
const BRACKETS_WIDTH: usize = 2;
/// Stands in a cell for a rebus, or for any text that is too wide. A footnote gives the whole text.
const SEE_FOOTNOTE: &str = "+";
/// Keeps a terminal that reorders right-to-left text from reordering the cells of a row.
const LEFT_TO_RIGHT_MARK: char = '\u{200E}';

/// A reason for a cell to stand out. Each has brackets, so that it shows without colour too.
#[derive(Clone, Copy, PartialEq)]
enum Highlight {
    Problem,
    Given,
    Circled,
    Shaded,
}

impl Highlight {
    /// A cell shows only the first of these that applies to it.
    const ALL: [Self; 4] = [Self::Problem, Self::Given, Self::Circled, Self::Shaded];

    fn applies_to(self, sheet: &Sheet, position: Position) -> bool {
        let cells = match self {
            Self::Problem => &sheet.problems,
            Self::Given => &sheet.document.givens,
            Self::Circled => sheet.document.circles(),
            Self::Shaded => &sheet.document.shaded,
        };
        cells.contains(&position)
    }

    fn surround(self, text: &str, styler: Styler) -> String {
        let (bracketed, style) = match self {
            Self::Problem => (format!("!{text}!"), AnsiColor::Red.on_default().bold().invert()),
            Self::Given => (format!("[{text}]"), AnsiColor::Cyan.on_default().bold()),
            Self::Circled => (format!("({text})"), AnsiColor::Yellow.on_default()),
            Self::Shaded => (format!("░{text}░"), Style::new()),
        };
        styler.apply(style, &bracketed)
    }

    fn meaning(self) -> &'static str {
        match self {
            Self::Problem => "problem",
            Self::Given => "given",
            Self::Circled => "circled",
            Self::Shaded => "shaded",
        }
    }
}

/// Draws the grid of one sheet.
pub(super) struct TextGrid<'a> {
    sheet: &'a Sheet<'a>,
    grid: &'a Grid,
    borders: Borders<'a>,
    labels: BTreeMap<Position, String>,
    /// The width of every cell between its borders, in terminal columns.
    cell_width: usize,
    styler: Styler,
}

impl<'a> TextGrid<'a> {
    pub(super) fn new(sheet: &'a Sheet<'a>, styler: Styler) -> Self {
        let grid = sheet.document.grid();
        let labels = sheet.cell_labels();

        let text_widths = grid.positions().map(|position| cell_text(grid, position).width());
        let widest_text = text_widths.fold(1, usize::max);
        let widest_label = labels.values().map(|label| label.width()).fold(0, usize::max);
        let cell_width = widest_label.max(widest_text + BRACKETS_WIDTH);

        let borders = Borders { grid, is_mirrored: sheet.is_mirrored };
        Self { sheet, grid, borders, labels, cell_width, styler }
    }

    /// Returns the lines of the grid itself.
    pub(super) fn lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for row in 0..self.grid.height() {
            lines.push(self.border_line(row));
            lines.push(self.cell_line(row));
        }
        lines.push(self.border_line(self.grid.height()));
        lines
    }

    /// Returns a line that explains the highlights in the grid, if there are any.
    pub(super) fn legend(&self) -> Option<String> {
        let mut explanations = Vec::new();
        for highlight in Highlight::ALL {
            if self.grid.positions().any(|position| self.highlight(position) == Some(highlight)) {
                let sample = highlight.surround(" ", self.styler);
                explanations.push(format!("{sample} {}", highlight.meaning()));
            }
        }
        if explanations.is_empty() { None } else { Some(explanations.join("   ")) }
    }

    /// Returns a line for each cell whose text could not be shown in it.
    pub(super) fn footnotes(&self) -> Vec<String> {
        let mut footnotes = Vec::new();
        for position in self.grid.positions() {
            if let Some(whole_text) = self.grid[position].text().map(printable)
                && whole_text != cell_text(self.grid, position)
            {
                footnotes.push(format!("{position}: {whole_text}"));
            }
        }
        footnotes
    }

    /// Draws the border above a row, with the labels of that row's cells.
    fn border_line(&self, row: usize) -> String {
        let mut pieces = Vec::new();
        for column in 0..self.grid.width() {
            let position = Position::new(row, column);
            let label = self.labels.get(&position).cloned().unwrap_or_default();
            let border_width = self.cell_width - label.width();

            pieces.push(self.borders.corner(position).to_string());
            pieces.push(label);
            pieces.push(self.borders.above(position).to_string().repeat(border_width));
        }
        pieces.push(self.borders.corner(Position::new(row, self.grid.width())).to_string());
        self.join(pieces)
    }

    fn cell_line(&self, row: usize) -> String {
        let mut pieces = Vec::new();
        for column in 0..self.grid.width() {
            let position = Position::new(row, column);
            pieces.push(self.borders.left_of(position).to_string());
            pieces.push(self.cell(position));
        }
        pieces.push(self.borders.left_of(Position::new(row, self.grid.width())).to_string());
        self.join(pieces)
    }

    /// Joins the pieces of a line, from right to left if the sheet is mirrored.
    fn join(&self, mut pieces: Vec<String>) -> String {
        if self.sheet.is_mirrored {
            pieces.reverse();
        }
        pieces.concat()
    }

    /// Draws what is between a cell's borders.
    fn cell(&self, position: Position) -> String {
        if self.grid[position] == Cell::Outside {
            return " ".repeat(self.cell_width);
        }
        if !self.grid.is_white(position) {
            return "█".repeat(self.cell_width);
        }

        let mut text = cell_text(self.grid, position);
        text += &" ".repeat(self.cell_width - BRACKETS_WIDTH - text.width());
        if text.chars().any(is_right_to_left) {
            text.insert(0, LEFT_TO_RIGHT_MARK);
        }
        match self.highlight(position) {
            Some(highlight) => highlight.surround(&text, self.styler),
            None => format!(" {text} "),
        }
    }

    fn highlight(&self, position: Position) -> Option<Highlight> {
        if !self.grid.is_white(position) {
            return None;
        }
        Highlight::ALL.into_iter().find(|highlight| highlight.applies_to(self.sheet, position))
    }
}

/// Returns the text that stands in a cell, without padding.
fn cell_text(grid: &Grid, position: Position) -> String {
    match &grid[position] {
        Cell::Filled(text) => {
            let is_rebus = grid.split().letters(text).count() > 1;
            let shown = printable(text);
            if is_rebus || shown.width() > MAX_TEXT_WIDTH { SEE_FOOTNOTE.to_owned() } else { shown }
        }
        Cell::Deferred => "*".to_owned(),
        _ => String::new(),
    }
}
