//! Reads a contest input leniently. Any white space may stand between its tokens.
//!
//! The box is found by reading backwards from the end, and not by counting the words. That finds it
//! even when the count is wrong, so an error can say whether the count or the box is at fault.

use std::borrow::Cow;
use std::ops::Range;

use core_boxed::{Board, BoardError};
use core_xword::letters;
use nom::sequence::terminated;
use nom::{Offset, Parser};

use super::scan::{Words, words};
use super::{BOX_LETTERS, ROW_BOUNDARIES, SIDES};
use crate::boxed::puzzle::Puzzle;
use crate::error::{Error, Remedy};
use crate::grammar::{
    ANSWER_FOLLOWS, ANSWER_FOLLOWS_LABEL, ENDS_TOO_SOON, Number, Parsed, expect, fail,
    fail_word_count, finish, first_token, number, skip_title, title_notes, white_space,
};
use crate::spelling::{Spelling, is_letter_or_mark};
use crate::text::counted;

/// Whether the text opens with a number and a word, and ends with a box.
pub(crate) fn recognise(text: &str) -> bool {
    let Ok((body, _)) = word_count(skip_title(text)) else {
        return false;
    };

    let is_letters = |token: &str| token.chars().all(is_letter_or_mark);
    is_letters(first_token(body))
        && box_at_end(body).is_some_and(|tokens| tokens.into_iter().all(is_letters))
}

pub(in crate::boxed) fn read(text: Cow<str>, spelling: Spelling) -> Result<Puzzle, Error> {
    let (words, board) = finish(&text, words_and_box(skip_title(&text), spelling))
        .map_err(|error| with_likely_cause(error, &text))?;
    let remarks = title_notes(&text, skip_title(&text));

    let (text, word_span) = if words.are_capitals && spelling.keeps_capitals() {
        let start = text.offset(words.text);
        let word_span = start..start + words.text.len();
        (text, word_span)
    } else {
        let spelled = spelling.spell(words.text);
        let word_span = 0..spelled.len();
        (spelled.into(), word_span)
    };

    Ok(Puzzle { board, text, word_span, is_contest: true, official_solution: Vec::new(), remarks })
}

/// Improves a parse error, if the text as a whole shows what the user did.
fn with_likely_cause(error: Error, text: &str) -> Error {
    if let Some(answer) = word_after_box(text) {
        return Error::new(ANSWER_FOLLOWS).on(text, answer, ANSWER_FOLLOWS_LABEL);
    }

    // A text with no count at all is probably a word list, which needs a box to go with it.
    let has_digit = text.contains(|c: char| c.is_ascii_digit());
    if has_digit { error } else { error.remedy(Remedy::GiveSides) }
}

pub(super) fn word_count(input: &str) -> Parsed<'_, Number<'_>> {
    terminated(number, white_space).parse(input)
}

fn words_and_box(input: &str, spelling: Spelling) -> Parsed<'_, (Words<'_>, Board)> {
    let (body, stated_count) = expect("the number of words", word_count).parse(input)?;

    // The rows of the box look like words, so they are scanned with the words and then taken off.
    let (end, all_tokens) = words(body)?;
    let Some(box_tokens) = box_at_end(body) else {
        return fail_missing_box(&all_tokens, stated_count);
    };
    let words = Words {
        text: &body[..body.offset(box_tokens[0])],
        count: all_tokens.count - box_tokens.len(),
        are_capitals: all_tokens.are_capitals,
    };
    if words.count != stated_count.value {
        return fail_word_count(stated_count, words.count);
    }

    let drawn: Vec<&str> = box_tokens.iter().flat_map(|token| letters(token)).collect();
    let spelled: Vec<String> = drawn.iter().map(|letter| spelling.spell(letter)).collect();
    let sides = SIDES.map(|side| side.map(|index| spelled[index].as_str()).concat());
    match Board::new(sides) {
        Ok(board) => Ok((end, (words, board))),
        Err(error @ BoardError::Repeated(letter)) => {
            let repeat = spelled.iter().rposition(|other| other.contains(letter)).unwrap_or(0);
            fail(drawn[repeat], error.to_string(), "here it is again")
        }
        Err(error) => fail(box_tokens[0], error.to_string(), ""),
    }
}

/// The drawing at the end of `text` and its box, if that is a valid box in capitals from `A` to `Z`.
pub(super) fn board_at_end(text: &str) -> Option<(&str, Board)> {
    let drawing = &text[text.offset(box_at_end(text)?[0])..];
    words(drawing).ok().filter(|(_, tokens)| tokens.are_capitals)?;

    let letters: Vec<char> = drawing.chars().filter(char::is_ascii_uppercase).collect();
    let sides = SIDES.map(|side| String::from_iter(side.map(|index| letters[index])));
    Some((drawing, Board::new(sides).ok()?))
}

/// The last tokens of `body`, if they make up the rows of a box.
///
/// A row may be one token or several, because its letters may have spaces between them.
fn box_at_end(body: &str) -> Option<Vec<&str>> {
    let mut tokens = Vec::new();
    let mut end = BOX_LETTERS;
    for token in body.split_ascii_whitespace().rev() {
        let length = letters(token).take(BOX_LETTERS + 1).count();
        let start = end.checked_sub(length)?;
        if spans_two_rows(start..end) {
            return None;
        }

        tokens.insert(0, token);
        if start == 0 {
            return Some(tokens);
        }
        end = start;
    }
    None
}

/// The word that follows a complete input, if there is one. This reads forwards, by the count.
fn word_after_box(text: &str) -> Option<&str> {
    let (body, count) = number(skip_title(text)).ok()?;
    let mut tokens = body.split_ascii_whitespace().skip(count.value);

    let mut start = 0;
    while start < BOX_LETTERS {
        let end = start + letters(tokens.next()?).count();
        if spans_two_rows(start..end) {
            return None;
        }
        start = end;
    }

    tokens.next().filter(|token| token.len() >= Board::MIN_WORD)
}

/// Whether a token that held these letters of the box would run past the end of a row.
fn spans_two_rows(letters: Range<usize>) -> bool {
    ROW_BOUNDARIES.iter().any(|&boundary| letters.start < boundary && boundary < letters.end)
}

/// Ends the parse, and says what follows the words in place of a box.
fn fail_missing_box<'a, T>(all_tokens: &Words<'a>, stated_count: Number) -> Parsed<'a, T> {
    let text = all_tokens.text;
    let Some(first_after_words) = text.split_ascii_whitespace().nth(stated_count.value) else {
        let found = counted(all_tokens.count, "word");
        let label = format!("after {found} of {}, and before the box", stated_count.digits);
        return fail(&text[text.len()..], ENDS_TOO_SOON, label);
    };

    let after_words = &text[text.offset(first_after_words)..];
    let letter_count = after_words.chars().filter(|c| !c.is_ascii_whitespace()).count();
    let message = if letter_count == BOX_LETTERS {
        "the box has the wrong shape".to_owned()
    } else {
        format!("the box needs {BOX_LETTERS} letters, but the words are followed by {letter_count}")
    };
    fail(after_words, message, "the box is five rows of 3, 2, 2, 2 and 3 letters")
}
