//! A crossword in box-drawing characters. Numbers sit in the line above their cells.

use std::collections::BTreeMap;

use anstyle::{AnsiColor, Style};
use core_xword::{Cell, Direction, Position};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::Sheet;
use crate::text::{is_right_to_left, printable, wrap};

/// Indexed by the lines that meet there: up 1, down 2, left 4, right 8.
const JUNCTIONS: [char; 16] =
    [' ', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];
/// A longer rebus is cut short, and spelled out under the grid.
const WIDEST_CELL: usize = 2;
const TEXT_WIDTH: usize = 78;
/// Keeps a terminal that reorders right-to-left text from reordering the cells of a row.
const LEFT_TO_RIGHT_MARK: char = '\u{200E}';

/// How a cell is marked, so that the picture reads without colour too.
struct Mark {
    brackets: [char; 2],
    style: Style,
    meaning: &'static str,
}

const MARKS: [Mark; 4] = [
    Mark {
        brackets: ['!', '!'],
        style: AnsiColor::Red.on_default().bold().invert(),
        meaning: "problem",
    },
    Mark { brackets: ['[', ']'], style: AnsiColor::Cyan.on_default().bold(), meaning: "given" },
    Mark { brackets: ['(', ')'], style: AnsiColor::Yellow.on_default(), meaning: "circled" },
    Mark { brackets: ['░', '░'], style: Style::new(), meaning: "shaded" },
];

impl Sheet<'_> {
    /// Draws the sheet for a terminal, with or without colour codes.
    pub fn to_text(&self, colour: bool) -> String {
        let (document, grid) = (self.document, &self.document.grid);
        let paint = |style: Style, text: &str| {
            if colour { format!("{style}{text}{style:#}") } else { text.to_owned() }
        };
        let mut lines: Vec<String> = Vec::new();
        lines.extend(
            [&document.title, &document.author]
                .iter()
                .filter(|text| !text.trim().is_empty())
                .map(|text| printable(text.trim())),
        );

        let labels = self.labels();
        let widest = grid.positions().map(|at| self.shown(at).width()).max().unwrap_or(1);
        let width =
            labels.values().map(|label| label.width()).fold((widest + 2).max(3), usize::max);
        for row in 0..=grid.height() {
            lines.extend(self.row(row, &labels, width, &paint));
        }
        lines.pop();

        let used =
            (0..MARKS.len()).filter(|&mark| grid.positions().any(|at| self.mark(at) == Some(mark)));
        let legend = used.map(|mark| &MARKS[mark]).map(
            |Mark { brackets: [open, close], style, meaning }| {
                format!("{} {meaning}", paint(*style, &format!("{open} {close}")))
            },
        );
        lines.extend(Some(Vec::from_iter(legend).join("   ")).filter(|legend| !legend.is_empty()));
        for at in grid.positions() {
            let whole = grid[at].text().map(printable).filter(|whole| *whole != self.shown(at));
            lines.extend(whole.map(|whole| format!("{at}: {whole}")));
        }
        for (heading, items) in self.lists() {
            lines.extend([String::new(), paint(Style::new().bold(), &heading)]);
            lines.extend(list_lines(&items));
        }
        lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
    }

    /// The rule over a row of cells that are `width` wide, and the row itself.
    fn row(
        &self,
        row: usize,
        labels: &BTreeMap<Position, String>,
        width: usize,
        paint: &dyn Fn(Style, &str) -> String,
    ) -> [String; 2] {
        let columns = self.document.grid.width();
        let (mut rule, mut cells) = (Vec::new(), Vec::new());
        for at in (0..=columns).map(|column| Position::new(row, column)) {
            rule.push(self.junction(at).to_string());
            cells.push(self.edge(at, Direction::Across).to_string());
            if at.column < columns {
                let label = labels.get(&at).cloned().unwrap_or_default();
                let line = self.edge(at, Direction::Down).to_string().repeat(width - label.width());
                rule.extend([label, line]);
                cells.push(self.cell(at, width, paint));
            }
        }
        if self.is_mirrored {
            rule.reverse();
            cells.reverse();
        }
        [rule.concat(), cells.concat()]
    }

    fn exists(&self, at: Option<Position>) -> bool {
        let grid = &self.document.grid;
        at.is_some_and(|at| {
            at.row < grid.height() && at.column < grid.width() && grid[at] != Cell::Outside
        })
    }

    /// The line that is crossed on coming to `at` in `direction`.
    fn edge(&self, at: Position, direction: Direction) -> char {
        let before = at.behind(direction);
        let [light, heavy] =
            if direction == Direction::Across { ['│', '┃'] } else { ['─', '━'] };
        match self.exists(before) || self.exists(Some(at)) {
            true if before.is_some_and(|before| self.document.grid.has_bar(before, direction)) => {
                heavy
            }
            true => light,
            false => ' ',
        }
    }

    fn junction(&self, at: Position) -> char {
        let mut arms = [
            (at.behind(Direction::Down), Direction::Across),
            (Some(at), Direction::Across),
            (at.behind(Direction::Across), Direction::Down),
            (Some(at), Direction::Down),
        ];
        if self.is_mirrored {
            arms.swap(2, 3);
        }
        let drawn =
            arms.map(|(at, direction)| at.is_some_and(|at| self.edge(at, direction) != ' '));
        JUNCTIONS[drawn.iter().rev().fold(0, |index, &arm| index * 2 + usize::from(arm))]
    }

    fn mark(&self, at: Position) -> Option<usize> {
        let document = self.document;
        let sets = [&self.problems, &document.givens, &document.circles, &document.shaded];
        sets.iter().position(|set| set.contains(&at)).filter(|_| document.grid.is_white(at))
    }

    fn shown(&self, at: Position) -> String {
        let grid = &self.document.grid;
        match &grid[at] {
            Cell::Filled(text) if grid.split().letters(text).nth(1).is_some() => "+".to_owned(),
            Cell::Filled(text) => Some(printable(text))
                .filter(|text| text.width() <= WIDEST_CELL)
                .unwrap_or("+".into()),
            Cell::Deferred => "*".to_owned(),
            _ => String::new(),
        }
    }

    fn cell(&self, at: Position, width: usize, paint: &dyn Fn(Style, &str) -> String) -> String {
        if !self.document.grid.is_white(at) {
            return if self.exists(Some(at)) { "█" } else { " " }.repeat(width);
        }
        let shown = self.shown(at);
        let mut padded = shown.clone() + &" ".repeat(width - 2 - shown.width());
        if shown.chars().any(is_right_to_left) {
            padded.insert(0, LEFT_TO_RIGHT_MARK);
        }
        match self.mark(at).map(|mark| &MARKS[mark]) {
            Some(Mark { brackets: [open, close], style, .. }) => {
                paint(*style, &format!("{open}{padded}{close}"))
            }
            None => format!(" {padded} "),
        }
    }
}

/// Numbered clues one under another, or bare words run together.
fn list_lines(items: &[(String, String)]) -> Vec<String> {
    let columns = |c: char| c.width().unwrap_or(1) as f64;
    if items.iter().all(|(number, _)| number.is_empty()) {
        let words = Vec::from_iter(items.iter().map(|(_, word)| printable(word))).join(" ");
        return wrap(&words, TEXT_WIDTH as f64, columns)
            .iter()
            .map(|line| format!("  {line}"))
            .collect();
    }
    let mut lines = Vec::new();
    for (number, clue) in items {
        for (index, line) in
            wrap(&printable(clue), TEXT_WIDTH as f64 - 5.0, columns).iter().enumerate()
        {
            lines.push(format!("{:>4} {line}", if index == 0 { number } else { "" }));
        }
    }
    lines
}
