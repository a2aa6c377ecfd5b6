//! Draws one cell of the grid, large or small, with colour or without.
//!
//! A small cell is one row of three columns, with its letter in the middle. A large cell adds a row
//! above that for its number, and a column on the left for its border. Without colour, each state
//! of a cell has a mark of its own.

use formats::printable;
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Rect, Size};
use ratatui_core::style::Style;
use unicode_width::UnicodeWidthStr;

use super::text::clip;
use super::theme::{
    AMBER, BLACK, BLUE, CHARCOAL, CREAM, DARK_GREY, GREY, PALE_BLUE, PALE_GREEN, PALE_GREY,
    PALE_PURPLE, PALE_RED, WHITE, YELLOW,
};

/// The columns that a cell has for its letters, and for its number.
const INNER_WIDTH: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum CellSize {
    Small,
    Large,
}

impl CellSize {
    /// Returns the columns and rows that a cell takes on the screen.
    pub(super) fn on_screen(self) -> Size {
        match self {
            Self::Small => Size::new(3, 1),
            Self::Large => Size::new(4, 2),
        }
    }
}

/// What a cell holds.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Content<'a> {
    Block,
    Outside,
    Empty,
    /// The cell is empty, and only a [few letters](jobs::editor::FEW_LETTERS) are possible in it.
    Constrained,
    /// The cell is empty, and only this letter is possible in it.
    Forced(&'a str),
    Typed(&'a str),
    Filled(&'a str),
}

/// How a cell relates to the cursor.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Highlight {
    None,
    Slot,
    Region,
    Cursor,
}

/// The sides of a cell that have bars. The cell above draws a bar on top.
#[derive(Clone, Copy)]
pub(super) struct Bars {
    pub(super) left: bool,
    pub(super) right: bool,
    pub(super) bottom: bool,
}

/// Everything that decides how a cell looks.
pub(super) struct CellView<'a> {
    pub(super) content: Content<'a>,
    pub(super) highlight: Highlight,
    /// Whether the cell is in one of the slots that make the grid impossible to fill.
    pub(super) is_at_fault: bool,
    pub(super) is_circled: bool,
    pub(super) is_shaded: bool,
    pub(super) number: Option<usize>,
    pub(super) bars: Bars,
    pub(super) size: CellSize,
    pub(super) use_colour: bool,
}

impl CellView<'_> {
    pub(super) fn draw(&self, buffer: &mut Buffer, area: Rect) {
        if matches!(self.content, Content::Block | Content::Outside) {
            self.draw_solid(buffer, area);
            return;
        }

        match self.size {
            CellSize::Small => self.draw_letter_row(buffer, area.x, area.y),
            CellSize::Large => {
                self.draw_border_and_number(buffer, area);
                self.draw_letter_row(buffer, area.x + 1, area.y + 1);
            }
        }
    }

    fn draw_solid(&self, buffer: &mut Buffer, area: Rect) {
        let is_block = self.content == Content::Block;
        let symbol = if self.highlight == Highlight::Cursor {
            "▒"
        } else if is_block && !self.use_colour {
            "█"
        } else {
            " "
        };
        let style = if is_block && self.use_colour {
            Style::new().bg(CHARCOAL).fg(YELLOW)
        } else {
            Style::new()
        };

        let line = symbol.repeat(area.width.into());
        for row in area.rows() {
            buffer.set_string(row.x, row.y, &line, style);
        }
    }

    fn draw_border_and_number(&self, buffer: &mut Buffer, area: Rect) {
        let (border, border_colour) = if self.bars.left { ("▌", BLACK) } else { ("▏", GREY) };
        buffer.set_string(area.x, area.y, border, self.background().fg(border_colour));
        buffer.set_string(area.x, area.y + 1, border, self.letter_row_style().fg(border_colour));

        let number = self.number.map(superscript).unwrap_or_default();
        let padding = self.blank().repeat(INNER_WIDTH.saturating_sub(number.width()));
        let top_row = clip(&number, INNER_WIDTH) + &padding;
        buffer.set_string(area.x + 1, area.y, top_row, self.background().fg(DARK_GREY));
    }

    /// Draws the marks in the three columns from `x`, and then the letters over them.
    fn draw_letter_row(&self, buffer: &mut Buffer, x: u16, y: u16) {
        let [left, right] = self.side_marks();
        let has_marks = [left, right] != [self.blank(); 2];
        let mark_style = self.letter_row_style().fg(if has_marks { BLACK } else { GREY });
        buffer.set_string(x, y, [left, self.filler(), right].concat(), mark_style);

        let (text, text_style) = self.text();
        let text = clip(&text, if has_marks { INNER_WIDTH - 1 } else { INNER_WIDTH });
        let offset = match text.width() {
            0 => return,
            1 => 1,
            // The left half of a circle is kept, so that the circle can still be seen.
            2 if self.is_circled => 1,
            _ => 0,
        };
        buffer.set_string(x + offset, y, text, self.letter_row_style().patch(text_style));
    }

    /// Returns what stands on the left and the right of the letter.
    fn side_marks(&self) -> [&'static str; 2] {
        let marks_fault = self.is_at_fault && !self.use_colour;
        let marks_cursor = self.highlight == Highlight::Cursor && !self.use_colour;
        let [left, right] = if marks_fault && marks_cursor {
            ["[", "!"]
        } else if marks_fault {
            ["!", "!"]
        } else if self.is_circled {
            ["(", ")"]
        } else if marks_cursor {
            ["[", "]"]
        } else if self.is_shaded && (!self.use_colour || self.highlight != Highlight::None) {
            ["{", "}"]
        } else {
            [self.filler(); 2]
        };

        // A small cell has no border, in which the next cell could draw the bar between them.
        if self.bars.right && self.size == CellSize::Small { [left, "▐"] } else { [left, right] }
    }

    /// Returns what stands in the letter row wherever there is no letter or mark.
    fn filler(&self) -> &'static str {
        if self.bars.bottom && self.size == CellSize::Large { "▄" } else { self.blank() }
    }

    /// Returns what stands wherever the cell has nothing to show.
    fn blank(&self) -> &'static str {
        match self.highlight {
            Highlight::Slot if !self.use_colour => "░",
            Highlight::Region if !self.use_colour => "╳",
            _ => " ",
        }
    }

    fn text(&self) -> (String, Style) {
        let style = Style::new();
        match self.content {
            Content::Typed(letters) => (printable(letters), style.fg(BLACK).bold()),
            Content::Filled(letters) => (printable(letters), style.fg(BLUE).italic()),
            Content::Forced(letter) => (printable(letter).to_lowercase(), style.fg(GREY).dim()),
            Content::Constrained => ("•".to_owned(), style.fg(AMBER)),
            // Small cells have no borders, so a dot shows where each one is.
            _ if self.size == CellSize::Small => ("·".to_owned(), style.fg(GREY)),
            _ => (String::new(), style),
        }
    }

    /// An underline is the bottom border of a large cell, and the bottom bar of a small one.
    fn letter_row_style(&self) -> Style {
        if self.size == CellSize::Large || self.bars.bottom {
            self.background().underlined()
        } else {
            self.background()
        }
    }

    fn background(&self) -> Style {
        if !self.use_colour {
            return match self.highlight {
                Highlight::Cursor => Style::new().reversed(),
                _ => Style::new(),
            };
        }

        let colour = match self.highlight {
            Highlight::Cursor => YELLOW,
            Highlight::Region => PALE_GREEN,
            Highlight::Slot if self.is_at_fault => PALE_PURPLE,
            Highlight::Slot => PALE_BLUE,
            Highlight::None if self.is_at_fault => PALE_RED,
            Highlight::None if self.is_shaded => PALE_GREY,
            Highlight::None if self.content == Content::Constrained => CREAM,
            Highlight::None => WHITE,
        };
        Style::new().fg(BLACK).bg(colour)
    }
}

fn superscript(number: usize) -> String {
    const DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    number.to_string().bytes().map(|digit| DIGITS[usize::from(digit - b'0')]).collect()
}
