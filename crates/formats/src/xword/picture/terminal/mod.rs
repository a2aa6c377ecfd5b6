//! A crossword as text for a terminal: its title, its grid and its lists.

mod borders;
mod grid;

use anstyle::Style;
use unicode_width::UnicodeWidthChar;

use self::grid::TextGrid;
use super::Sheet;
use super::lists::ListItem;
use crate::page::Setup;
use crate::text::{printable, wrap};

/// The width at which lists are wrapped, in terminal columns.
const LIST_WIDTH: usize = 78;
/// The width of the column of clue numbers. A space follows it.
const NUMBER_WIDTH: usize = 4;

impl Sheet<'_> {
    /// Draws the sheet for a terminal. The text has ANSI colour codes if `colour` is true.
    pub fn to_text(&self, colour: bool) -> String {
        let styler = Styler { uses_colour: colour };

        let mut lines = Vec::new();
        for text in [self.document.title().trim(), self.document.author().trim()] {
            if !text.is_empty() {
                lines.push(printable(text));
            }
        }

        let grid = TextGrid::new(self, styler);
        lines.extend(grid.lines());
        lines.extend(grid.legend());
        lines.extend(grid.footnotes());

        for list in self.lists(&Setup::default()) {
            lines.push(String::new());
            lines.push(styler.apply(Style::new().bold(), &list.heading));
            if list.items.iter().all(|item| item.label.is_empty()) {
                lines.extend(word_lines(&list.items));
            } else {
                lines.extend(list.items.iter().flat_map(clue_lines));
            }
        }

        lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
    }
}

/// Adds colour codes to text, if they are wanted.
#[derive(Clone, Copy)]
struct Styler {
    uses_colour: bool,
}

impl Styler {
    fn apply(self, style: Style, text: &str) -> String {
        if self.uses_colour { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }
}

/// Runs the words together as an indented paragraph.
fn word_lines(words: &[ListItem]) -> Vec<String> {
    let words: Vec<String> = words.iter().map(|word| printable(&word.text)).collect();
    let lines = wrap_to_columns(&words.join(" "), LIST_WIDTH);
    lines.iter().map(|line| format!("  {line}")).collect()
}

/// Wraps a clue, with its number before the first line.
fn clue_lines(clue: &ListItem) -> Vec<String> {
    let wrapped = wrap_to_columns(&printable(&clue.text), LIST_WIDTH - NUMBER_WIDTH - 1);

    let mut lines = Vec::new();
    for (index, line) in wrapped.iter().enumerate() {
        let number = if index == 0 { clue.label.as_str() } else { "" };
        lines.push(format!("{number:>NUMBER_WIDTH$} {line}"));
    }
    lines
}

fn wrap_to_columns(text: &str, columns: usize) -> Vec<String> {
    wrap(text, columns as f64, |character| character.width().unwrap_or(1) as f64)
}
