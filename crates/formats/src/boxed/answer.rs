//! A chain of words: the contest's output, or what a player types.

use std::io::{self, Write};

use nom::Parser;
use nom::bytes::complete::{take_while, take_while1};
use nom::combinator::eof;
use nom::multi::many_m_n;
use nom::sequence::{delimited, terminated};

use crate::error::{Error, Located};
use crate::grammar::{Parsed, expect, finish};
use crate::word::{Accents, Spelling, takes_a_cell};

const MAX_WORDS: usize = 100_000;

/// Reads words separated by white space, commas, dashes or arrows.
pub fn read_chain(text: &str, accents: Accents) -> Result<Vec<Located<String>>, Error> {
    read_chain_as(text, accents.into())
}

/// As [`read_chain`], in any spelling.
pub fn read_chain_as(text: &str, spelling: Spelling) -> Result<Vec<Located<String>>, Error> {
    let word = terminated(take_while1(|c| takes_a_cell(c) && !c.is_numeric()), gap);
    let parsed =
        delimited(gap, many_m_n(0, MAX_WORDS, word), expect("a word of letters", eof)).parse(text);
    let words = finish(text, parsed)?;
    Ok(words.into_iter().map(|word| Located::new(spelling.word(word), text, word)).collect())
}

fn gap(input: &str) -> Parsed<'_, &str> {
    take_while(|c: char| c.is_whitespace() || "|,;->–—→".contains(c))(input)
}

/// Writes a chain with `separator` between its words, and ends the line.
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
