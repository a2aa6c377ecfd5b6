//! A box and a chain of words, as text for a terminal.
//!
//! Each word has a colour. A letter of the box takes the colour of the first word that uses it.

use std::collections::HashSet;

use anstyle::{AnsiColor, Style};
use core_boxed::Board;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::text::printable;

/// The words take these colours in turn.
const WORD_COLOURS: [AnsiColor; 6] = [
    AnsiColor::Blue,
    AnsiColor::Red,
    AnsiColor::Green,
    AnsiColor::Magenta,
    AnsiColor::Yellow,
    AnsiColor::Cyan,
];

/// Marks the place on an edge of the square that belongs to a letter.
const DOT: char = 'o';
/// The number of terminal columns on each side of a letter above or below the square.
const LETTER_PADDING: usize = 2;

/// Draws the box, and under it the words of the chain, which may be empty.
///
/// A box of four sides is drawn as a square. Any other has a line for each side. The text has ANSI
/// colour codes if `colour` is true.
pub fn draw_text(board: &Board, chain: &[impl AsRef<str>], colour: bool) -> String {
    let steps = chain_steps(chain);
    let word_style = |index: usize| {
        let style = WORD_COLOURS[index % WORD_COLOURS.len()].on_default().bold();
        if colour { style } else { Style::new() }
    };

    let letter_width =
        board.letters().iter().filter_map(|letter| letter.width()).max().unwrap_or(1);
    let draw_letter = |letter: char| {
        let first_use = steps.iter().position(|step| step.new_letters.contains(&letter));
        let style = first_use.map(word_style).unwrap_or_default();
        let padding = " ".repeat(letter_width.saturating_sub(letter.width().unwrap_or(1)));
        format!("{style}{letter}{style:#}{padding}")
    };
    let sides: Vec<Vec<String>> =
        board.sides().iter().map(|side| side.chars().map(draw_letter).collect()).collect();

    let mut lines = match sides.as_slice() {
        [top, right, bottom, left] => Square { top, right, bottom, left, letter_width }.lines(),
        _ => side_lines(&sides),
    };
    if !steps.is_empty() {
        lines.push(String::new());
        lines.extend(word_lines(&steps, word_style));
    }
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// One word of a chain, and what it achieves.
pub(super) struct ChainStep<'a> {
    pub(super) word: &'a str,
    /// The letters that no earlier word has used.
    new_letters: Vec<char>,
}

impl ChainStep<'_> {
    /// The new letters, with spaces between them. A word that only joins its neighbours has none.
    pub(super) fn new_letters(&self) -> Option<String> {
        let letters: Vec<String> = self.new_letters.iter().map(char::to_string).collect();
        (!letters.is_empty()).then(|| letters.join(" "))
    }
}

pub(super) fn chain_steps(chain: &[impl AsRef<str>]) -> Vec<ChainStep<'_>> {
    let mut used = HashSet::new();
    let mut steps = Vec::new();
    for word in chain {
        let word = word.as_ref();
        let new_letters = word.chars().filter(|&letter| used.insert(letter)).collect();
        steps.push(ChainStep { word, new_letters });
    }
    steps
}

/// Lists the words, with their new letters lined up beside them.
fn word_lines(steps: &[ChainStep], word_style: impl Fn(usize) -> Style) -> Vec<String> {
    let widest_word = steps.iter().map(|step| step.word.width()).max().unwrap_or(0);

    let mut lines = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        let word = printable(step.word);
        let style = word_style(index);
        let padding = " ".repeat(widest_word.saturating_sub(word.width()));
        let added =
            step.new_letters().map_or("a bridge".to_owned(), |letters| format!("+ {letters}"));
        lines.push(format!("{style}{word}{style:#}{padding}  {added}"));
    }
    lines
}

fn side_lines(sides: &[Vec<String>]) -> Vec<String> {
    sides
        .iter()
        .enumerate()
        .map(|(index, letters)| format!("side {:>2} │ {}", index + 1, letters.join("  ")))
        .collect()
}

/// A box of four sides, with the letters outside it. The sides may differ in length.
struct Square<'a> {
    top: &'a [String],
    right: &'a [String],
    bottom: &'a [String],
    left: &'a [String],
    /// The number of terminal columns that every letter has been padded to.
    letter_width: usize,
}

impl Square<'_> {
    fn lines(&self) -> Vec<String> {
        let margin = " ".repeat(self.letter_width);
        let inside = " ".repeat(self.inside_width());

        let mut lines = Vec::new();
        lines.push(format!("{margin}  {}", letter_row(self.top)));
        lines.push(format!("{margin} ┌{}┐", self.horizontal_edge(self.top)));
        for row in 0..self.left.len().max(self.right.len()) {
            if row > 0 {
                lines.push(format!("{margin} │{inside}│"));
            }
            let left = match self.left.get(row) {
                Some(letter) => format!("{letter} {DOT}"),
                None => format!("{margin} │"),
            };
            let right = match self.right.get(row) {
                Some(letter) => format!("{DOT} {letter}"),
                None => "│".to_owned(),
            };
            lines.push(format!("{left}{inside}{right}"));
        }
        lines.push(format!("{margin} └{}┘", self.horizontal_edge(self.bottom)));
        lines.push(format!("{margin}  {}", letter_row(self.bottom)));
        lines
    }

    /// Returns the distance from one letter to the next along the top or the bottom.
    fn letter_spacing(&self) -> usize {
        self.letter_width + 2 * LETTER_PADDING
    }

    fn inside_width(&self) -> usize {
        self.top.len().max(self.bottom.len()) * self.letter_spacing()
    }

    /// Draws the top or bottom edge between its corners, with a dot for each letter.
    fn horizontal_edge(&self, letters: &[String]) -> String {
        let mut edge = vec!['─'; self.inside_width()];
        for index in 0..letters.len() {
            edge[index * self.letter_spacing() + LETTER_PADDING] = DOT;
        }
        edge.into_iter().collect()
    }
}

fn letter_row(letters: &[String]) -> String {
    let padding = " ".repeat(LETTER_PADDING);
    letters.iter().map(|letter| format!("{padding}{letter}{padding}")).collect()
}
