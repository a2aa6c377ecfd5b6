//! Clues and words, as blocks of lines for a column.

use super::List;
use crate::page::columns::{Block, Line};
use crate::page::marks::{Anchor, LEADING, Type};

fn heading(text: &str, size: f64) -> Line {
    Line { height: size * 1.25, pieces: vec![(0.0, Type::bold(size * 1.1), text.to_owned())] }
}

/// The room that the widest number takes before its clue.
pub(super) fn indent(lists: &[List], size: f64) -> f64 {
    let numbers = lists.iter().flat_map(|(_, items)| items).map(|(number, _)| number);
    numbers.map(|number| Type::bold(size).width(number)).fold(0.0, f64::max) + size * 0.5
}

/// A clue's number and its lines.
pub(super) fn clue((number, text): (&str, &str), size: f64, indent: f64, width: f64) -> Vec<Line> {
    let style = Type::plain(size);
    let line = |text| Line { height: size * LEADING, pieces: vec![(indent, style, text)] };
    let mut lines = Vec::from_iter(style.wrap(text, width - indent).into_iter().map(line));
    lines.extend(lines.is_empty().then(|| line(String::new())));
    let number = (indent - size * 0.5, Type::bold(size).anchored(Anchor::Right), number.to_owned());
    lines[0].pieces.insert(0, number);
    lines
}

/// For each list, a block for each clue. The heading stays with the first.
pub(super) fn clues(lists: &[List], size: f64, width: f64) -> Vec<Vec<Block>> {
    let indent = indent(lists, size);
    let blocks = |(name, items): &List| {
        let block = |(number, text): &(String, String)| Block {
            gap: size * 0.22,
            lines: clue((number, text), size, indent, width),
        };
        let mut blocks = Vec::from_iter(items.iter().map(block));
        blocks[0].lines[0].height += size * 0.3;
        blocks[0].lines.insert(0, heading(&name.to_uppercase(), size));
        blocks[0].gap = size;
        blocks
    };
    lists.iter().map(blocks).collect()
}

/// The width that the words and their headings need.
pub(super) fn widest(lists: &[List], size: f64) -> f64 {
    let words =
        lists.iter().flat_map(|(_, items)| items).map(|(_, word)| Type::plain(size).width(word));
    words
        .chain(lists.iter().map(|(name, _)| Type::bold(size * 1.1).width(name)))
        .fold(0.0, f64::max)
}

/// For each length, one block of all its words. If it `is_tight`, short words stand abreast.
pub(super) fn words(lists: &[List], size: f64, width: f64, is_tight: bool) -> Vec<Vec<Block>> {
    let style = Type::plain(size);
    let group = |(name, items): &List| {
        let words = Vec::from_iter(items.iter().flat_map(|(_, word)| style.wrap(word, width)));
        let step = words.iter().map(|word| style.width(word)).fold(0.0, f64::max) + size * 0.7;
        let abreast = if is_tight { (((width + size * 0.7) / step) as usize).max(1) } else { 1 };
        let rows = words.len().div_ceil(abreast);
        let line = |row: usize| {
            let own = words.iter().skip(row).step_by(rows).enumerate();
            let pieces = own.map(|(place, word)| (place as f64 * step, style, word.clone()));
            Line { height: size * LEADING, pieces: pieces.collect() }
        };
        vec![Block {
            gap: size * 0.9,
            lines: [heading(name, size)].into_iter().chain((0..rows).map(line)).collect(),
        }]
    };
    lists.iter().map(group).collect()
}
