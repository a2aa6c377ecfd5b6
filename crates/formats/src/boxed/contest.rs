//! The contest's input: a count, the words, then the box drawn on five lines.

use std::borrow::Cow;
use std::collections::HashSet;

use core_boxed::{Board, BoardError};
use nom::sequence::terminated;
use nom::{Offset, Parser};

use super::puzzle::Puzzle;
use super::scan::{Words, words};
use crate::error::{Error, Remedy};
use crate::grammar::{
    ANSWER_FOLLOWS, Parsed, blanks, expect, fail, finish, number, skip_title, title_notes, token,
};
use crate::strict::{match_layout, only_capitals, within};
use crate::text::counted;
use crate::word::{Spelling, takes_a_cell};

const LETTERS: usize = 12;
/// Where each of the five rows starts among the letters as they are drawn.
const ROW_STARTS: [usize; 6] = [0, 3, 5, 7, 9, LETTERS];
/// The drawn letters that make up the top, right, bottom and left sides.
const SIDES: [[usize; 3]; 4] = [[0, 1, 2], [4, 6, 8], [9, 10, 11], [3, 5, 7]];
const SHAPE: &str = "the box is five rows of 3, 2, 2, 2 and 3 letters";

pub(super) fn read(text: Cow<str>, spelling: Spelling) -> Result<Puzzle, Error> {
    let parsed = finish(&text, input(&text, spelling));
    let (words, board) = parsed.map_err(|error| match after_box(&text) {
        Some(answer) => Error::new(ANSWER_FOLLOWS).on(&text, answer, "remove it, from here on"),
        None if text.contains(|c: char| c.is_ascii_digit()) => error,
        None => error.remedy(Remedy::GiveSides),
    })?;
    let remarks = title_notes(&text, skip_title(&text));
    if !words.are_capitals || !spelling.keeps_capitals() {
        return Ok(Puzzle {
            remarks,
            ..Puzzle::with_words(board, spelling.spell(words.text), true)
        });
    }
    let start = text.offset(words.text);
    let words = start..start + words.text.len();
    Ok(Puzzle { board, words, text, is_contest: true, editors: Vec::new(), remarks })
}

/// The first token after a whole input, reading forwards by its count.
fn after_box(text: &str) -> Option<&str> {
    let (body, (count, _)) = number(skip_title(text)).ok()?;
    let mut tokens = body.split_ascii_whitespace().skip(count);
    let mut drawn = 0;
    while drawn < LETTERS {
        let start = drawn;
        drawn += core_xword::letters(tokens.next()?).count();
        if straddles_rows(start, drawn) {
            return None;
        }
    }
    tokens.next().filter(|token| token.len() >= Board::MIN_WORD)
}

fn straddles_rows(start: usize, end: usize) -> bool {
    ROW_STARTS.iter().any(|&row| start < row && row < end)
}

/// Whether the text opens with a number and a word, and ends with a box.
pub(crate) fn recognise(text: &str) -> bool {
    let is_letters = |piece: &str| piece.chars().all(|c| takes_a_cell(c) && !c.is_numeric());
    (number, blanks).parse(skip_title(text)).is_ok_and(|(body, _)| {
        is_letters(token(body))
            && box_at_end(body).is_some_and(|rows| rows.into_iter().all(is_letters))
    })
}

fn input(source: &str, spelling: Spelling) -> Parsed<'_, (Words<'_>, Board)> {
    let (body, (count, digits)) =
        expect("the number of words", terminated(number, blanks)).parse(skip_title(source))?;
    let (end, all) = words(body)?;
    let Some(pieces) = box_at_end(body) else { return missing_box(&all, count, digits) };
    let words =
        Words { text: &body[..body.offset(pieces[0])], count: all.count - pieces.len(), ..all };
    if words.count != count {
        let message = format!(
            "the count disagrees with the list, which has {}",
            counted(words.count, "word")
        );
        return fail(digits, message, format!("this says {digits}"));
    }
    let drawn: Vec<&str> = pieces.iter().flat_map(|piece| core_xword::letters(piece)).collect();
    let spelled: Vec<String> = drawn.iter().map(|letter| spelling.spell(letter)).collect();
    match Board::new(SIDES.map(|side| side.map(|at| spelled[at].as_str()).concat())) {
        Ok(board) => Ok((end, (words, board))),
        Err(error @ BoardError::Repeated(letter)) => {
            let again = spelled.iter().rposition(|other| other.contains(letter)).unwrap_or(0);
            fail(drawn[again], error.to_string(), "here it is again")
        }
        Err(error) => fail(pieces[0], error.to_string(), ""),
    }
}

/// The last tokens, if they make up the box's rows. Reading backwards finds the box even when the
/// count is wrong, so that the error can say which of the two is at fault.
fn box_at_end(body: &str) -> Option<Vec<&str>> {
    let (mut pieces, mut start) = (Vec::new(), LETTERS);
    for piece in body.split_ascii_whitespace().rev() {
        let end = start;
        start = start.checked_sub(core_xword::letters(piece).take(LETTERS + 1).count())?;
        if straddles_rows(start, end) {
            return None;
        }
        pieces.insert(0, piece);
        if start == 0 {
            return Some(pieces);
        }
    }
    None
}

fn missing_box<'a, T>(all: &Words<'a>, count: usize, digits: &str) -> Parsed<'a, T> {
    let Some(first) = all.text.split_ascii_whitespace().nth(count) else {
        let label = format!("after {} of {digits}, and before the box", counted(all.count, "word"));
        return fail(&all.text[all.text.len()..], "the input ends too soon", label);
    };
    let rest = &all.text[all.text.offset(first)..];
    let letters = rest.chars().filter(|c| !c.is_ascii_whitespace()).count();
    let message = match letters {
        LETTERS => "the box has the wrong shape".to_owned(),
        _ => format!("the box needs {LETTERS} letters, but the words are followed by {letters}"),
    };
    fail(rest, message, SHAPE)
}

pub(super) fn hold_to_rules(text: &str, puzzle: &Puzzle) -> Result<(), Error> {
    let words: Vec<&str> = puzzle.words().split_ascii_whitespace().collect();
    let spaced =
        text.trim_end().lines().next_back().is_some_and(|bottom| bottom.trim().contains(' '));
    match_layout(text, &print(puzzle.board(), &words, if spaced { " " } else { "" }))?;
    let mut lines = text.lines();
    within(text, lines.next().unwrap_or(text), "words", words.len(), 1..=72_000)?;
    let mut seen = HashSet::new();
    for word in lines.take(words.len()) {
        only_capitals(text, word)?;
        within(text, word, "letters in a word", word.len(), 3..=22)?;
        if !seen.insert(word) {
            return Err(Error::new("the contest's words are all different").on(
                text,
                word,
                "this is a repeat",
            ));
        }
    }
    Ok(())
}

/// Writes a contest input, if the board has four sides of three letters.
pub fn write_contest(board: &Board, words: &[impl AsRef<str>]) -> Result<String, Error> {
    if !board.sides().iter().map(|side| side.chars().count()).eq([3; 4]) {
        return Err(Error::new("a contest's box has four sides of three letters"));
    }
    Ok(print(board, words, ""))
}

fn print(board: &Board, words: &[impl AsRef<str>], gap: &str) -> String {
    let mut drawn = [const { String::new() }; LETTERS];
    SIDES
        .as_flattened()
        .iter()
        .zip(board.letters())
        .for_each(|(&at, &letter)| drawn[at].push(letter));
    let mut text = format!("{}\n", words.len());
    words.iter().for_each(|word| text.extend([word.as_ref(), "\n"]));
    text.extend(ROW_STARTS.windows(2).map(|row| drawn[row[0]..row[1]].join(gap) + "\n"));
    text
}
