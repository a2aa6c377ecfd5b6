//! The grammar of a contest input.
//!
//! A pasted sample may be all on one line, so any white space can end a line of the layout. That is
//! why the rows are parsed here, and are not records for the `csv` crate.

use core_xword::Grid;
use core_xword::bank::WordBank;
use nom::bytes::complete::take_while;
use nom::character::complete::{alpha1, char, space0};
use nom::combinator::{consumed, not, recognize};
use nom::multi::many_m_n;
use nom::sequence::{delimited, preceded, terminated};
use nom::{Offset, Parser};

use super::{BlockRun, ContestInput};
use crate::error::Error;
use crate::grammar::{
    ANSWER_FOLLOWS, ANSWER_FOLLOWS_LABEL, Number, Parsed, expect, fail, fail_word_count, finish,
    number, skip_title,
};
use crate::spelling::Spelling;
use crate::text::counted;
use crate::xword::entries;

/// This bounds the memory that a row takes. It is twice what a run for every cell would need.
const MAX_COMMAS_IN_ROW: usize = 4 * Grid::MAX_SIDE;

/// Whether the text opens with a lone number and then a pair, as no other layout does.
pub(in crate::xword) fn has_block_pairs(text: &str) -> bool {
    (lone_number, pair).parse(skip_title(text)).is_ok()
}

/// Whether the first line below any title is a lone number, which could be the size of a grid.
pub(in crate::xword) fn opens_with_size(text: &str) -> bool {
    let first_line = skip_title(text).lines().next().unwrap_or_default();
    number(first_line).is_ok_and(|(rest, _)| rest.trim().is_empty())
}

pub(super) fn parse(text: &str, spelling: Spelling) -> Result<ContestInput, Error> {
    let word_list = |input| word_list(input, spelling);
    let (rows, words) = finish(text, (rows, word_list).parse(skip_title(text)))?;
    Ok(ContestInput { rows, words })
}

/// Parses the size of the grid, and then that many rows.
fn rows(input: &str) -> Parsed<'_, Vec<Vec<BlockRun>>> {
    let (mut rest, stated_size) = expect("the size of the grid", lone_number).parse(input)?;
    let size = stated_size.value;
    if !(1..=Grid::MAX_SIDE).contains(&size) {
        let message = format!("a grid has 1 to {} rows", Grid::MAX_SIDE);
        return fail(stated_size.digits, message, "not this many");
    }

    let mut rows = Vec::new();
    for index in 0..size {
        let (after_row, runs) = row(rest, size, index)?;
        rows.push(runs);
        rest = after_row;
    }

    if let Ok((_, extra_row)) = pair(rest) {
        let message = format!("the grid has more than its {}", counted(size, "row"));
        return fail(extra_row, message, "the number of words should come here");
    }
    Ok((rest, rows))
}

/// Parses the row that has `rows_above` other rows above it, in a grid of `size` rows.
fn row(input: &str, size: usize, rows_above: usize) -> Parsed<'_, Vec<BlockRun>> {
    let row_line = terminated(consumed(numbers), end_of_line);
    let (rest, (line, values)) = expect("a row of `column,length` pairs", row_line).parse(input)?;

    if values.len() == 1 && rest.starts_with(char::is_alphabetic) {
        let message = format!("the grid needs {}, but has {rows_above}", counted(size, "row"));
        return fail(line, message, "this looks like the number of words");
    }
    let (pairs, []) = values.as_chunks() else {
        let label = "each run is `column,length`, and `0,0` is none";
        return fail(line, "this row has an odd number of values", label);
    };

    let mut runs = Vec::new();
    for &[column, length] in pairs {
        let run = BlockRun { column: column.value, length: length.value };
        let pair_end = line.offset(length.digits) + length.digits.len();
        let pair_text = &line[line.offset(column.digits)..pair_end];

        if run != BlockRun::NONE && (run.column == 0 || run.length == 0) {
            let label = "columns and lengths start at 1, and `0,0` is none";
            return fail(pair_text, "this is not a run of black cells", label);
        }

        let last_column = run.grid_columns().end;
        if last_column > size {
            let columns = match run.length {
                1 => format!("column {}", column.digits),
                _ => format!("columns {} to {last_column}", column.digits),
            };
            let label = format!("{columns}, but the grid has {size}");
            return fail(pair_text, "this run of black cells leaves the grid", label);
        }

        runs.push(run);
    }
    Ok((rest, runs))
}

/// Parses the number of words, and then all the rest of the input as the words.
fn word_list(input: &str, spelling: Spelling) -> Parsed<'_, WordBank> {
    let (list, stated_count) = expect("the number of words", lone_number).parse(input)?;
    let tokens = list.split(is_padding).filter(|token| !token.is_empty());

    if let Some(after_words) = tokens.clone().nth(stated_count.value)
        && entries::recognise(&list[list.offset(after_words)..])
    {
        return fail(after_words, ANSWER_FOLLOWS, ANSWER_FOLLOWS_LABEL);
    }

    let mut words = WordBank::default();
    words.set_split(spelling.split());
    for typed in tokens {
        let word = spelling.word(typed);
        if word.is_empty() || Spelling::stray_symbol(typed).is_some() {
            return fail(typed, "a word may hold only letters and digits", "");
        }
        words.push(&word);
    }

    if words.len() != stated_count.value {
        return fail_word_count(stated_count, words.len());
    }
    Ok((&list[list.len()..], words))
}

/// Parses a number that has a line to itself.
fn lone_number(input: &str) -> Parsed<'_, Number<'_>> {
    terminated(number, end_of_line).parse(input)
}

/// Parses two numbers with a comma between them, and gives their text.
fn pair(input: &str) -> Parsed<'_, &str> {
    recognize((number, comma, number)).parse(input)
}

/// Parses one or more numbers with commas between them.
fn numbers(input: &str) -> Parsed<'_, Vec<Number<'_>>> {
    let (rest, first) = number(input)?;
    let (rest, mut values) = many_m_n(0, MAX_COMMAS_IN_ROW, preceded(comma, number)).parse(rest)?;
    values.insert(0, first);
    Ok((rest, values))
}

fn comma(input: &str) -> Parsed<'_, char> {
    delimited(space0, char(','), space0).parse(input)
}

/// Parses what follows the last number of a line. Neither another value nor a letter may follow it.
fn end_of_line(input: &str) -> Parsed<'_, &str> {
    preceded((not((comma, number)), not(alpha1)), take_while(is_padding)).parse(input)
}

/// Whether `c` is white space, or a comma such as a spreadsheet pads its short rows with.
fn is_padding(c: char) -> bool {
    c.is_ascii_whitespace() || c == ','
}
