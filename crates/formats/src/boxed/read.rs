//! Reading a Letter Boxed input in any layout.

use super::puzzle::Puzzle;
use super::{contest, game};
use crate::detect::{Input, Kind, detect, not_a_box};
use crate::error::Error;
use crate::grammar::{refuse_empty, strict_text, without_pipes};
use crate::word::Accents;

/// Reads a contest input, the game's JSON, or a saved page that holds it.
pub fn read(bytes: &[u8], accents: Accents) -> Result<Puzzle<'_>, Error> {
    let Input { kind, text, .. } = detect(bytes)?.refuse_empty()?;
    match kind {
        Kind::GameData => game::read(&text, accents),
        // Other JSON is more likely the game's, cut short, than a crossword.
        Kind::Ipuz if !text.contains("ipuz.org") => game::read(&text, accents),
        Kind::BoxedContest | Kind::Plain | Kind::Entries => {
            contest::read(without_pipes(text), accents)
        }
        _ => Err(not_a_box()),
    }
}

/// Reads a contest input that keeps to the contest's exact layout and limits.
pub fn read_strictly(bytes: &[u8]) -> Result<Puzzle<'_>, Error> {
    let text = strict_text(bytes)?;
    refuse_empty(text)?;
    let puzzle = contest::read(without_pipes(text.into()), Accents::Keep)?;
    contest::hold_to_rules(text, &puzzle)?;
    Ok(puzzle)
}
