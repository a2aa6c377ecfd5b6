//! Reading a Letter Boxed input in any layout.

use super::puzzle::Puzzle;
use super::{contest, game};
use crate::detect::{Input, Kind, detect, not_a_box};
use crate::error::Error;
use crate::grammar::{refuse_empty, without_pipes};
use crate::strict::strict_text;
use crate::word::{Accents, Spelling};

/// Reads a contest input, the game's JSON, or a saved page that holds it.
pub fn read(bytes: &[u8], accents: Accents) -> Result<Puzzle<'_>, Error> {
    read_as(bytes, accents.into())
}

/// As [`read`], in any spelling.
pub fn read_as(bytes: &[u8], spelling: Spelling) -> Result<Puzzle<'_>, Error> {
    let Input { kind, text, notes } = detect(bytes)?.refuse_empty()?;
    let mut puzzle = match kind {
        Kind::GameData => game::read(&text, spelling)?,
        Kind::BoxedContest | Kind::Plain | Kind::Entries => {
            contest::read(without_pipes(text), spelling)?
        }
        _ => return Err(not_a_box()),
    };
    puzzle.remarks.extend(notes);
    Ok(puzzle)
}

/// Reads a contest input that keeps to the contest's exact layout and limits.
pub fn read_strictly(bytes: &[u8]) -> Result<Puzzle<'_>, Error> {
    let text = strict_text(bytes)?;
    refuse_empty(text)?;
    let puzzle = contest::read(without_pipes(text.into()), Spelling::default())?;
    contest::hold_to_rules(text, &puzzle)?;
    Ok(puzzle)
}
