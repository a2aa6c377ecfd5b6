//! The contest's input: a size, each row's runs of black cells, a count, then the words.

use std::ops::Range;

use core_xword::bank::WordBank;
use core_xword::{Cell, Grid, Position};
use nom::bytes::complete::take_while;
use nom::character::complete::{char, space0};
use nom::combinator::{consumed, not};
use nom::multi::many_m_n;
use nom::sequence::{preceded, terminated};
use nom::{Offset, Parser};

use super::document::Document;
use super::layout::Layout;
use crate::error::{Error, Remedy};
use crate::grammar::{
    ANSWER_FOLLOWS, Parsed, blanks, expect, fail, finish, number, skip_title, title_notes,
};
use crate::strict::{match_layout, only_capitals, within};
use crate::text::counted;
use crate::word::{Spelling, stray_symbol};

/// For each row, its `column,length` pairs.
type Rows = Vec<Vec<(usize, usize)>>;

/// Whether a lone number is followed by a pair, as in no other layout.
pub(crate) fn has_block_pairs(text: &str) -> bool {
    (terminated(number, end_of_line), number, comma, number).parse(skip_title(text)).is_ok()
}

/// Whether a lone number comes first, so that a faulty input may get this grammar's errors.
pub(super) fn opens_with_size(text: &str) -> bool {
    let first = skip_title(text).lines().next().unwrap_or_default();
    number(first).is_ok_and(|(rest, _)| rest.trim().is_empty())
}

pub(super) fn read(text: &str, spelling: Spelling) -> Result<Document, Error> {
    let (rows, words) = finish(text, input(text, spelling))?;
    let mut document = document(&rows, words)?;
    document.remarks = title_notes(text, skip_title(text));
    Ok(document)
}

pub(super) fn read_strictly(text: &str) -> Result<Document, Error> {
    let (rows, words) = finish(text, input(text, Spelling::default()))?;
    match_layout(text, &print(&rows, &words))?;
    let lines: Vec<&str> = text.lines().collect();
    within(text, lines[0], "rows", rows.len(), 5..=15)?;
    for (pairs, line) in rows.iter().zip(&lines[1..]) {
        let in_order =
            pairs.windows(2).all(|pair| pair[0].0 > 0 && columns(pair[0]).end < pair[1].0);
        if !in_order {
            return Err(
                Error::new("a row's runs go left to right without overlapping").on(text, line, "")
            );
        }
    }
    within(text, lines[rows.len() + 1], "words", words.len(), 5..=50)?;
    lines[rows.len() + 2..].iter().try_for_each(|word| only_capitals(text, word))?;
    document(&rows, words)
}

fn document(rows: &Rows, words: WordBank) -> Result<Document, Error> {
    let mut grid = Grid::new(rows.len(), rows.len())?;
    grid.set_split(words.split());
    for (row, pairs) in rows.iter().enumerate() {
        pairs
            .iter()
            .copied()
            .flat_map(columns)
            .for_each(|column| grid[Position::new(row, column)] = Cell::Block);
    }
    Ok(Document::new(grid, Layout::Contest).with_words(words))
}

/// The columns of a run, counted from 0.
fn columns((column, length): (usize, usize)) -> Range<usize> {
    column.saturating_sub(1)..column.saturating_sub(1).saturating_add(length)
}

fn input(source: &str, spelling: Spelling) -> Parsed<'_, (Rows, WordBank)> {
    let (mut rest, (size, digits)) =
        expect("the size of the grid", terminated(number, end_of_line))
            .parse(skip_title(source))?;
    if !(1..=Grid::MAX_SIDE).contains(&size) {
        return fail(digits, format!("a grid has 1 to {} rows", Grid::MAX_SIDE), "not this many");
    }
    let mut rows = Vec::new();
    while rows.len() < size {
        let pairs;
        (rest, pairs) = row(rest, size, rows.len())?;
        rows.push(pairs);
    }
    if let Ok((_, (extra, _))) = consumed((number, comma, number)).parse(rest) {
        return fail(
            extra,
            format!("the grid has more than its {}", counted(size, "row")),
            "the number of words should come here",
        );
    }
    let (rest, (count, digits)) =
        expect("the number of words", terminated(number, end_of_line)).parse(rest)?;
    let typed = || {
        rest.split(|c: char| c.is_ascii_whitespace() || c == ',').filter(|word| !word.is_empty())
    };
    if let Some(answer) =
        typed().nth(count).filter(|next| super::entries::recognise(&rest[rest.offset(next)..]))
    {
        return fail(answer, ANSWER_FOLLOWS, "remove it, from here on");
    }
    let mut words = WordBank::default();
    words.set_split(spelling.split());
    for typed in typed() {
        let word = spelling.word(typed);
        if word.is_empty() || stray_symbol(typed).is_some() {
            return fail(typed, "a word may hold only letters and digits", "");
        }
        words.push(&word);
    }
    if words.len() != count {
        let message = format!(
            "the count disagrees with the list, which has {}",
            counted(words.len(), "word")
        );
        return fail(digits, message, format!("this says {digits}"));
    }
    Ok((&rest[rest.len()..], (rows, words)))
}

fn comma(input: &str) -> Parsed<'_, char> {
    preceded(space0, terminated(char(','), space0)).parse(input)
}

/// White space, and the commas with which a spreadsheet pads short rows.
fn end_of_line(input: &str) -> Parsed<'_, &str> {
    let padding = take_while(|c: char| c == ',' || c.is_ascii_whitespace());
    preceded((not((comma, number)), not(nom::character::complete::alpha1), blanks), padding)
        .parse(input)
}

fn row(input: &str, size: usize, index: usize) -> Parsed<'_, Vec<(usize, usize)>> {
    let values = (number, many_m_n(0, 4 * Grid::MAX_SIDE, preceded(comma, number)));
    let line = terminated(consumed(values), end_of_line);
    let (rest, (line, (first, others))) =
        expect("a row of `column,length` pairs", line).parse(input)?;
    let values = [&[first][..], &others].concat();
    if values.len() == 1 && rest.starts_with(char::is_alphabetic) {
        let message = format!("the grid needs {}, but has {index}", counted(size, "row"));
        return fail(line, message, "this looks like the number of words");
    }
    let (pairs, []) = values.as_chunks() else {
        return fail(
            line,
            "this row has an odd number of values",
            "each run is `column,length`, and `0,0` is none",
        );
    };
    for &[(column, from), (length, to)] in pairs {
        let pair = &line[nom::Offset::offset(line, from)..nom::Offset::offset(line, to) + to.len()];
        if (column == 0) != (length == 0) {
            return fail(
                pair,
                "this is not a run of black cells",
                "columns and lengths start at 1, and `0,0` is none",
            );
        }
        let last = columns((column, length)).end;
        if last > size {
            let place = if length == 1 {
                format!("column {from}")
            } else {
                format!("columns {from} to {last}")
            };
            return fail(
                pair,
                "this run of black cells leaves the grid",
                format!("{place}, but the grid has {size}"),
            );
        }
    }
    Ok((rest, pairs.iter().map(|&[(column, _), (length, _)]| (column, length)).collect()))
}

pub(super) fn write(grid: &Grid, words: &WordBank) -> Result<String, Error> {
    if grid.width() != grid.height() {
        let message = format!(
            "the contest layout needs a square grid, not {} by {}",
            grid.height(),
            grid.width()
        );
        return Err(Error::new(message).remedy(Remedy::WriteFillIn));
    }
    let runs = |cells: &[Cell]| {
        let (mut pairs, mut column) = (Vec::new(), 1);
        for run in cells.chunk_by(|a, b| a.is_white() == b.is_white()) {
            pairs.extend((!run[0].is_white()).then_some((column, run.len())));
            column += run.len();
        }
        if pairs.is_empty() { vec![(0, 0)] } else { pairs }
    };
    Ok(print(&grid.cells().chunks(grid.width()).map(runs).collect(), words))
}

fn print(rows: &Rows, words: &WordBank) -> String {
    let mut text = format!("{}\n", rows.len());
    for pairs in rows {
        text += &Vec::from_iter(pairs.iter().map(|(column, length)| format!("{column},{length}")))
            .join(",");
        text += "\n";
    }
    text + &format!("{}\n", words.len()) + &super::words::write(words)
}
