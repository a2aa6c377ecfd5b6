//! Letter Boxed: inputs, answers and pictures.

mod answer;
mod contest;
mod game;
mod picture;
mod scan;

use std::borrow::Cow;
use std::ops::Range;

pub use answer::{read_chain, write_chain};
pub use contest::write_contest;
use core_boxed::Board;
pub use picture::{draw_svg, draw_text};

use crate::decode::decode;
use crate::error::Error;
use crate::grammar::{refuse_empty, strict_text, without_pipes};
use crate::text::Accents;

/// A box and the words that may be played on it.
#[derive(Clone, Debug)]
pub struct Puzzle<'a> {
    board: Board,
    text: Cow<'a, str>,
    words: Range<usize>,
    is_contest: bool,
}

impl Puzzle<'_> {
    /// The box.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The words, in upper case and separated by white space.
    pub fn words(&self) -> &str {
        &self.text[self.words.clone()]
    }

    /// Whether it came as a contest input, and not as the game's data.
    pub fn is_contest(&self) -> bool {
        self.is_contest
    }

    fn with_words(board: Board, text: String, is_contest: bool) -> Self {
        Self { board, words: 0..text.len(), text: text.into(), is_contest }
    }
}

/// Reads a contest input, the game's JSON, or a saved page that holds it.
pub fn read(bytes: &[u8], accents: Accents) -> Result<Puzzle<'_>, Error> {
    if crate::xword::is_puz(bytes) {
        return Err(other_puzzle());
    }
    let text = decode(bytes)?;
    refuse_empty(&text)?;
    if game::recognise(&text) {
        return game::read(&text, accents);
    }
    contest::read(without_pipes(text), accents)
}

/// Reads a contest input that keeps to the contest's exact layout and limits.
pub fn read_strictly(bytes: &[u8]) -> Result<Puzzle<'_>, Error> {
    let text = strict_text(bytes)?;
    refuse_empty(text)?;
    let puzzle = contest::read(without_pipes(text.into()), Accents::Keep)?;
    contest::hold_to_rules(text, &puzzle)?;
    Ok(puzzle)
}

/// Reads sides such as `rin-dsb-utk-mca`, separated by dashes, commas or spaces.
pub fn read_sides(sides: &str, accents: Accents) -> Result<Board, Error> {
    let spelled = accents.spell(&crate::decode::tidy(sides.into()));
    let is_separator =
        |c: char| c.is_whitespace() || matches!(c, '-' | ',' | ';' | '/' | '\u{2010}'..='\u{2015}');
    let mut sides: Vec<String> = spelled.split(is_separator).map(str::to_owned).collect();
    // In `R I N, D S B` the first kind of gap only spaces out a side's letters.
    let gaps: Vec<&str> = spelled
        .trim_matches(is_separator)
        .split(|c| !is_separator(c))
        .filter(|gap| !gap.is_empty())
        .collect();
    if sides.iter().all(|side| side.chars().count() <= 1) && gaps.iter().any(|gap| *gap != gaps[0])
    {
        let letters = spelled.chars().filter(|&c| !is_separator(c));
        sides = vec![String::new()];
        for (letter, gap) in letters.zip(gaps.iter().chain(&gaps[..1])) {
            sides.last_mut().into_iter().for_each(|side| side.push(letter));
            sides.extend((*gap != gaps[0]).then(String::new));
        }
    }
    Board::new(sides).map_err(|error| {
        Error::new(error.to_string())
            .help("give the sides clockwise from the top, as in RIN-DSB-UTK-MCA")
    })
}

pub(crate) use contest::is_contest;

fn other_puzzle() -> Error {
    Error::new("this is a crossword, not a Letter Boxed puzzle")
        .help("use `crossbox solve xword`, or `check xword`")
}
