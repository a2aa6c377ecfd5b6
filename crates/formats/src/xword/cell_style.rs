//! How a cell looks: its colours, its corner marks, and the sides on which it can have bars.

use core_xword::{Direction, Grid, Position};
use serde_json::{Map, Value};

/// A cell's appearance, apart from its circle, its shading and its bars.
///
/// This is an ipuz style object. ipuz has the richest styles, so the other formats are translated
/// to and from its keys.
pub(crate) type CellStyle = Map<String, Value>;

// The keys of a style that other formats can express too.
pub(super) const BACKGROUND_COLOUR: &str = "color";
pub(super) const TEXT_COLOUR: &str = "colortext";
/// The value under this key is an object, with a small text for each corner that has one.
pub(super) const CORNER_MARKS: &str = "mark";
/// The key of the top right corner among the [`CORNER_MARKS`].
pub(super) const TOP_RIGHT: &str = "TR";

/// The grey that stands for plain shading in the formats that have only colours.
pub(super) const SHADE: &str = "D9D9D9";
pub(super) const WHITE: &str = "FFFFFF";
pub(super) const BLACK: &str = "000000";

/// Reads a colour that is written as `#RRGGBB`, `RRGGBB` or `#RGB`. Returns its six digits in upper
/// case.
pub(super) fn parse_colour(text: &str) -> Option<String> {
    let digits = text.trim().trim_start_matches('#').to_ascii_uppercase();
    if !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
        return None;
    }
    match digits.len() {
        6 => Some(digits),
        3 if text.contains('#') => Some(digits.chars().flat_map(|digit| [digit, digit]).collect()),
        _ => None,
    }
}

/// The colour that a style has under `key`. ipuz also allows an index into a program's own palette,
/// which gives `None`.
pub(super) fn colour_in(style: &CellStyle, key: &str) -> Option<String> {
    parse_colour(style.get(key)?.as_str()?)
}

/// A side of a cell.
///
/// Files name a bar by the side of a cell that it is on. A [`Grid`] names it by the cell before it
/// and the direction that it interrupts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Side {
    Top,
    Right,
    Bottom,
    Left,
}

impl Side {
    /// Whether the cell `at` has a bar on this side.
    pub(super) fn has_bar(self, grid: &Grid, at: Position) -> bool {
        self.cell_before_bar(at).is_some_and(|cell| grid.has_bar(cell, self.direction_crossed()))
    }

    /// The direction of the entries that a bar on this side would interrupt.
    pub(super) fn direction_crossed(self) -> Direction {
        match self {
            Self::Left | Self::Right => Direction::Across,
            Self::Top | Self::Bottom => Direction::Down,
        }
    }

    /// The cell above or to the left of this side of `at`. There is none at the edge of the grid.
    pub(super) fn cell_before_bar(self, at: Position) -> Option<Position> {
        match self {
            Self::Right | Self::Bottom => Some(at),
            Self::Left | Self::Top => at.behind(self.direction_crossed()),
        }
    }
}
