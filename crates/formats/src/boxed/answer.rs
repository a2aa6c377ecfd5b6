//! Reads and writes a chain of words, which is the contest's output and what a player types.

use std::io::{self, Write};

use nom::Parser;
use nom::bytes::complete::{take_while, take_while1};
use nom::combinator::eof;
use nom::multi::many_m_n;
use nom::sequence::{delimited, terminated};

use crate::error::{Error, Located};
use crate::grammar::{Parsed, expect, finish};
use crate::spelling::{Accents, Spelling, is_letter_or_mark};

/// This bounds the memory that a chain takes. No real chain comes near it.
const MAX_WORDS: usize = 100_000;

/// What may stand between the words of a chain, besides white space.
const WORD_SEPARATORS: &str = "|,;->–—→";

/// Reads words that are separated by white space, commas, dashes or arrows.
///
/// Each word comes in upper case, with its place in `text`.
///
/// # Errors
///
/// Fails if the text has anything but letters and separators, or has more than 100,000 words.
pub fn read_chain(text: &str, accents: Accents) -> Result<Vec<Located<String>>, Error> {
    read_chain_as(text, accents.into())
}

/// Does the same as [`read_chain`], but can spell by a language's rules.
///
/// # Errors
///
/// Fails as [`read_chain`] does.
pub fn read_chain_as(text: &str, spelling: Spelling) -> Result<Vec<Located<String>>, Error> {
    let words = finish(text, chain(text))?;
    Ok(words.into_iter().map(|word| Located::new(spelling.word(word), text, word)).collect())
}

fn chain(input: &str) -> Parsed<'_, Vec<&str>> {
    let word = terminated(take_while1(is_letter_or_mark), separators);
    let words = many_m_n(0, MAX_WORDS, word);
    delimited(separators, words, expect("a word of letters", eof)).parse(input)
}

fn separators(input: &str) -> Parsed<'_, &str> {
    take_while(|c: char| c.is_whitespace() || WORD_SEPARATORS.contains(c))(input)
}

/// Writes a chain with `separator` between its words, and ends the line.
///
/// # Errors
///
/// Fails if writing to `out` fails.
pub fn write_chain(
    out: &mut impl Write,
    chain: impl IntoIterator<Item = impl AsRef<str>>,
    separator: u8,
) -> io::Result<()> {
    for (index, word) in chain.into_iter().enumerate() {
        if index > 0 {
            out.write_all(&[separator])?;
        }
        out.write_all(word.as_ref().as_bytes())?;
    }
    out.write_all(b"\n")
}
