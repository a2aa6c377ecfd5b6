//! A box as a player types it.

use core_boxed::Board;

use crate::error::Error;
use crate::word::{Accents, Spelling};

/// Reads sides such as `rin-dsb-utk-mca`, separated by dashes, commas or spaces.
///
/// Twelve letters with nothing between them are four sides of three.
pub fn read_sides(sides: &str, accents: Accents) -> Result<Board, Error> {
    read_sides_as(sides, accents.into())
}

/// As [`read_sides`], in any spelling.
pub fn read_sides_as(sides: &str, spelling: Spelling) -> Result<Board, Error> {
    let spelled = spelling.spell(&crate::decode::tidy(sides.into()));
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
    let letters: Vec<char> = spelled.trim().chars().collect();
    if gaps.is_empty() && letters.len() == 12 {
        sides = letters.chunks(3).map(String::from_iter).collect();
    }
    Board::new(sides).map_err(|error| {
        Error::new(error.to_string())
            .help("give the sides clockwise from the top, as in RIN-DSB-UTK-MCA")
    })
}
