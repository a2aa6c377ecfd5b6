//! The box and a chain, for a terminal and as SVG.

use std::f64::consts::PI;

use anstyle::{AnsiColor, Style};
use core_boxed::Board;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::svg::{BOLD, CENTRED, Svg};
use crate::text::printable;

/// One for each word in turn: in a terminal, and from Okabe and Ito's colour-blind-safe set.
const COLOURS: [(AnsiColor, &str); 6] = [
    (AnsiColor::Blue, "#0072b2"),
    (AnsiColor::Red, "#d55e00"),
    (AnsiColor::Green, "#009e73"),
    (AnsiColor::Magenta, "#cc79a7"),
    (AnsiColor::Yellow, "#e69f00"),
    (AnsiColor::Cyan, "#56b4e9"),
];
const PAGE: f64 = 480.0;
const RADIUS: f64 = 200.0;

/// The letters that each word is the first to use.
fn additions(chain: &[impl AsRef<str>]) -> Vec<Vec<char>> {
    let mut seen = std::collections::HashSet::new();
    chain
        .iter()
        .map(|word| word.as_ref().chars().filter(|&letter| seen.insert(letter)).collect())
        .collect()
}

fn spaced(letters: &[char]) -> String {
    Vec::from_iter(letters.iter().map(char::to_string)).join(" ")
}

/// Draws the box and then the chain, if it has any words, with or without colour codes.
pub fn draw_text(board: &Board, chain: &[impl AsRef<str>], colour: bool) -> String {
    let additions = additions(chain);
    let style = |word: Option<usize>| match word.filter(|_| colour) {
        Some(word) => COLOURS[word % COLOURS.len()].0.on_default().bold(),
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

type Point = (f64, f64);

/// The outline, and for each letter its dot and the place of its label.
fn geometry(board: &Board) -> (Vec<Point>, Vec<(Point, Point)>) {
    let sides = board.sides();
    // Two sides face each other across a square.
    let (edges, stride) = if sides.len() == 2 { (4, 2) } else { (sides.len(), 1) };
    let turn = 2.0 * PI / edges as f64;
    let corner = |index: usize| {
        let angle = (index as f64 - 0.5) * turn;
        (PAGE / 2.0 + RADIUS * angle.sin(), PAGE / 2.0 - RADIUS * angle.cos())
    };
    let mut spots = Vec::new();
    for (edge, side) in (0..).step_by(stride).zip(&sides) {
        let (mut from, mut to) = (corner(edge), corner(edge + 1));
        // As in the game, a square's sides read left to right and top to bottom.
        if edges == 4 && edge >= 2 {
            std::mem::swap(&mut from, &mut to);
        }
        let (count, outward) = (side.chars().count(), edge as f64 * turn);
        for along in (0..count).map(|index| (index as f64 + 0.5) / count as f64) {
            let dot = (from.0 + along * (to.0 - from.0), from.1 + along * (to.1 - from.1));
            spots.push((dot, (dot.0 + 27.0 * outward.sin(), dot.1 - 27.0 * outward.cos() + 9.0)));
        }
    }
    ((0..edges).map(corner).collect(), spots)
}

fn points(points: impl IntoIterator<Item = Point>) -> String {
    Vec::from_iter(points.into_iter().map(|(x, y)| format!("{x:.1},{y:.1}"))).join(" ")
}

/// Draws the box with each word's path in its own colour, and lists the words under it.
pub fn draw_svg(board: &Board, chain: &[impl AsRef<str>]) -> String {
    let (outline, spots) = geometry(board);
    let bottom = outline.iter().map(|corner| corner.1).fold(0.0, f64::max) + 80.0;
    let mut svg = Svg::default();
    svg.shape(format!(
        r#"<polygon points="{}" fill="none" stroke="black" stroke-width="3"/>"#,
        points(outline)
    ));
    for (index, (word, added)) in chain.iter().map(AsRef::as_ref).zip(additions(chain)).enumerate()
    {
        // Later words take hues a golden angle apart, and each word a slightly different line.
        let colour = COLOURS
            .get(index)
            .map_or(format!("hsl({},70%,38%)", index * 137 % 360), |known| known.1.into());
        let shift = [0.0, 3.0, -3.0][index % 3];
        let places =
            word.chars().filter_map(|letter| board.letters().iter().position(|&own| own == letter));
        let path =
            points(places.map(|place| (spots[place].0.0 + shift, spots[place].0.1 + shift * 0.6)));
        svg.shape(format!(
            r#"<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="2.5" stroke-linejoin="round"/>"#
        ));
        let (y, style) = (bottom + 44.0 * index as f64, format!(r#"{CENTRED} fill="{colour}""#));
        let size = (PAGE / (0.8 * word.chars().count() as f64 + 2.0)).min(20.0);
        svg.text((PAGE / 2.0, y), size, &format!("{style}{BOLD}"), word);
        let added = if added.is_empty() {
            "a bridge".to_owned()
        } else {
            format!("adds {}", spaced(&added))
        };
        svg.text((PAGE / 2.0, y + 16.0), 12.0, &style, &added);
    }
    for (letter, ((x, y), label)) in board.letters().iter().zip(spots) {
        svg.shape(format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="7" fill="white" stroke="black" stroke-width="2.5"/>"#));
        svg.text(label, 24.0, &format!("{CENTRED}{BOLD}"), &letter.to_string());
    }
    svg.finish(PAGE, bottom + 44.0 * chain.len() as f64)
}
