//! One cell of the grid, large or small, with colour or without.
//!
//! In colour the grid is ink on paper, with both colours set, so it looks the same on any theme.
//! Without, each state has a mark of its own.

use formats::printable;
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;
use ratatui_core::style::{Color, Style};
use unicode_width::UnicodeWidthStr;

use super::clipped;

const INK: Color = Color::Indexed(16);
const PENCIL: Color = Color::Indexed(26);
const FAINT: Color = Color::Indexed(244);
const AMBER: Color = Color::Indexed(130);
const BLOCK: Color = Color::Indexed(237);

/// A cell has three columns for its letters. A large one has a line before them, and a row above.
pub(super) const SMALL: (u16, u16) = (3, 1);
pub(super) const LARGE: (u16, u16) = (4, 2);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Content<'a> {
    Block,
    Outside,
    Empty,
    /// Empty, and left with only a few letters.
    Tight,
    /// Empty, and left with this letter alone.
    Forced(&'a str),
    Typed(&'a str),
    Filled(&'a str),
}

/// From the weakest to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Focus {
    None,
    Slot,
    Region,
    Cursor,
}

pub(super) struct Look<'a> {
    pub(super) content: Content<'a>,
    pub(super) focus: Focus,
    pub(super) is_at_fault: bool,
    pub(super) is_circled: bool,
    pub(super) number: Option<usize>,
    /// On its left, on its right and below it.
    pub(super) bars: [bool; 3],
}

impl Look<'_> {
    pub(super) fn draw(&self, buffer: &mut Buffer, area: Rect, colour: bool) {
        let (paper, is_large) = (self.paper(colour), area.height > 1);
        if matches!(self.content, Content::Block | Content::Outside) {
            let solid = match (self.content, self.focus) {
                (_, Focus::Cursor) => "▒",
                (Content::Block, _) if !colour => "█",
                _ => " ",
            };
            let style = match (self.content, colour) {
                (Content::Block, true) => Style::new().bg(BLOCK).fg(Color::Indexed(220)),
                _ => Style::new(),
            };
            let line = solid.repeat(area.width.into());
            return area.rows().for_each(|row| buffer.set_string(row.x, row.y, &line, style));
        }

        let [left_bar, right_bar, bottom_bar] = self.bars;
        let blank = self.blank(colour);
        let (mut x, y) = (area.x, area.bottom() - 1);
        let ruled = if is_large || bottom_bar { paper.underlined() } else { paper };
        if is_large {
            let edge = if left_bar { "▌".to_owned() } else { "▏".to_owned() };
            let edge_colour = if left_bar { INK } else { FAINT };
            let number = self.number.map(superscript).unwrap_or_default();
            let top = clipped(&number, 3) + &blank.repeat(3usize.saturating_sub(number.width()));
            buffer.set_string(x, area.y, &edge, paper.fg(edge_colour));
            buffer.set_string(x + 1, area.y, top, paper.fg(Color::Indexed(239)));
            buffer.set_string(x, y, &edge, ruled.fg(edge_colour));
            x += 1;
        }

        let (text, ink) = self.text(is_large);
        let floor = if bottom_bar && is_large { "▄" } else { blank };
        let mut sides = match (self.is_circled, self.is_at_fault && !colour) {
            (_, true) if self.focus == Focus::Cursor => ["[", "!"],
            (_, true) => ["!", "!"],
            (true, _) => ["(", ")"],
            _ if self.focus == Focus::Cursor && !colour => ["[", "]"],
            _ => [floor; 2],
        };
        if right_bar && !is_large {
            sides[1] = "▐";
        }
        let is_marked = sides != [blank; 2];
        let side = ruled.fg(if is_marked { INK } else { FAINT });
        let text = clipped(&text, if is_marked { 2 } else { 3 });
        let text = if text.width() == 0 { floor.to_owned() } else { text };
        buffer.set_string(x, y, [sides[0], floor, sides[1]].concat(), side);
        let ink = if text == floor { side } else { ruled.patch(ink) };
        let is_whole_width = text.width() == 3 || text.width() == 2 && !self.is_circled;
        buffer.set_string(x + u16::from(!is_whole_width), y, text, ink);
    }

    fn paper(&self, colour: bool) -> Style {
        if !colour {
            return if self.focus == Focus::Cursor {
                Style::new().reversed()
            } else {
                Style::new()
            };
        }
        Style::new().fg(INK).bg(Color::Indexed(match (self.focus, self.is_at_fault) {
            (Focus::Cursor, _) => 220,
            (Focus::Region, _) => 157,
            (Focus::Slot, true) => 182,
            (Focus::Slot, false) => 153,
            (Focus::None, true) => 217,
            (Focus::None, false) if self.content == Content::Tight => 230,
            (Focus::None, false) => 231,
        }))
    }

    /// What stands where the cell has nothing else to show.
    fn blank(&self, colour: bool) -> &'static str {
        match self.focus {
            Focus::Slot if !colour => "░",
            Focus::Region if !colour => "╳",
            _ => " ",
        }
    }

    fn text(&self, is_large: bool) -> (String, Style) {
        let ink = Style::new();
        match self.content {
            Content::Typed(text) => (printable(text), ink.fg(INK).bold()),
            Content::Filled(text) => (printable(text), ink.fg(PENCIL).italic()),
            Content::Forced(text) => (printable(text).to_lowercase(), ink.fg(FAINT).dim()),
            Content::Tight => ("•".to_owned(), ink.fg(AMBER)),
            _ if is_large => (String::new(), ink),
            _ => ("·".to_owned(), ink.fg(FAINT)),
        }
    }
}

fn superscript(number: usize) -> String {
    const DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    number.to_string().bytes().map(|digit| DIGITS[usize::from(digit - b'0')]).collect()
}
