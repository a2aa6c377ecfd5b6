//! The box and a chain, for a terminal.

use anstyle::{AnsiColor, Style};
use core_boxed::Board;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::text::printable;

/// One for each word in turn.
const COLOURS: [AnsiColor; 6] = [
    AnsiColor::Blue,
    AnsiColor::Red,
    AnsiColor::Green,
    AnsiColor::Magenta,
    AnsiColor::Yellow,
    AnsiColor::Cyan,
];

/// The letters that each word is the first to use.
pub(super) fn additions(chain: &[impl AsRef<str>]) -> Vec<Vec<char>> {
    let mut seen = std::collections::HashSet::new();
    chain
        .iter()
        .map(|word| word.as_ref().chars().filter(|&letter| seen.insert(letter)).collect())
        .collect()
}

pub(super) fn spaced(letters: &[char]) -> String {
    Vec::from_iter(letters.iter().map(char::to_string)).join(" ")
}

/// Draws the box and then the chain, if it has any words, with or without colour codes.
pub fn draw_text(board: &Board, chain: &[impl AsRef<str>], colour: bool) -> String {
    let additions = additions(chain);
    let style = |word: Option<usize>| match word.filter(|_| colour) {
        Some(word) => COLOURS[word % COLOURS.len()].on_default().bold(),
        None => Style::new(),
    };
    let wide = board.letters().iter().filter_map(|letter| letter.width()).max().unwrap_or(1);
    let paint = |letter: char| {
        let style = style(additions.iter().position(|added| added.contains(&letter)));
        format!(
            "{style}{letter}{style:#}{}",
            " ".repeat(wide.saturating_sub(letter.width().unwrap_or(1)))
        )
    };
    let sides: Vec<Vec<String>> =
        board.sides().iter().map(|side| side.chars().map(paint).collect()).collect();
    let mut lines = match &sides[..] {
        [top, right, bottom, left] => frame([top, right, bottom, left], wide),
        _ => (1..)
            .zip(&sides)
            .map(|(number, side)| format!("side {number:>2} │ {}", side.join("  ")))
            .collect(),
    };
    lines.extend((!chain.is_empty()).then(String::new));
    let longest = chain.iter().map(|word| word.as_ref().width()).max().unwrap_or(0);
    for (index, (word, added)) in chain.iter().zip(&additions).enumerate() {
        let (word, style) = (printable(word.as_ref()), style(Some(index)));
        let added =
            if added.is_empty() { "a bridge".to_owned() } else { format!("+ {}", spaced(added)) };
        lines.push(format!(
            "{style}{word}{style:#}{}  {added}",
            " ".repeat(longest.saturating_sub(word.width()))
        ));
    }
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// A square with the letters outside it, each `wide` columns across.
fn frame([top, right, bottom, left]: [&Vec<String>; 4], wide: usize) -> Vec<String> {
    let (blank, step) = (" ".repeat(wide), wide + 4);
    let (columns, rows) = (top.len().max(bottom.len()), left.len().max(right.len()));
    let letters = |side: &[String]| format!("{blank}    {}", side.join("    "));
    let edge = |side: &[String], corners: [char; 2]| {
        let marks = (0..columns * step)
            .map(|at| if at % step == 2 && at / step < side.len() { 'o' } else { '─' });
        format!("{blank} {}{}{}", corners[0], String::from_iter(marks), corners[1])
    };
    let inside = " ".repeat(columns * step);
    let mut lines = vec![letters(top), edge(top, ['┌', '┐'])];
    for row in 0..rows {
        lines.extend((row > 0).then(|| format!("{blank} │{inside}│")));
        let [(left, left_mark), (right, right_mark)] =
            [left, right].map(|side| side.get(row).map_or((&blank, '│'), |letter| (letter, 'o')));
        lines.push(format!("{left} {left_mark}{inside}{right_mark} {right}"));
    }
    lines.extend([edge(bottom, ['└', '┘']), letters(bottom)]);
    lines
}
