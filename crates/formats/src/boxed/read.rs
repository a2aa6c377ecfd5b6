//! Reads a Letter Boxed input in any layout.

use super::puzzle::Puzzle;
use super::{contest, game};
use crate::detect::{Input, InputKind, detect, not_a_box};
use crate::error::Error;
use crate::grammar::{refuse_empty, without_pipes};
use crate::spelling::{Accents, Spelling};
use crate::strict::strict_text;
use crate::xword::Layout;

/// Whether an input is meant as a Letter Boxed puzzle, and not as a crossword. It may still be faulty.
pub fn recognise(bytes: &[u8]) -> bool {
    detect(bytes)
        .is_ok_and(|input| matches!(input.kind, InputKind::GameData | InputKind::BoxedContest))
}

/// Reads a contest input, the game's JSON, or a saved web page that holds that JSON.
///
/// # Errors
///
/// Fails if the input is empty, damaged or in none of those layouts, or if its box is not valid.
pub fn read(bytes: &[u8], accents: Accents) -> Result<Puzzle<'_>, Error> {
    read_as(bytes, accents.into())
}

/// Does the same as [`read()`], but can spell by a language's rules.
///
/// # Errors
///
/// Fails as [`read()`] does.
pub fn read_as(bytes: &[u8], spelling: Spelling) -> Result<Puzzle<'_>, Error> {
    let Input { kind, text, notes } = detect(bytes)?.refuse_empty()?;

    let mut puzzle = match kind {
        InputKind::GameData => game::read(&text, spelling)?,
        // Text that is no kind of crossword puzzle is probably a faulty contest input, so that
        // reader gives the most helpful error.
        InputKind::BoxedContest | InputKind::Plain | InputKind::Crossword(Layout::Entries) => {
            contest::read(without_pipes(text), spelling)?
        }
        InputKind::Crossword(_) => return Err(not_a_box()),
    };

    puzzle.remarks.extend(notes);
    Ok(puzzle)
}

/// Reads a contest input that keeps to the contest's exact layout and limits.
///
/// # Errors
///
/// Fails at the first place where the input departs from that layout or breaks a limit.
pub fn read_strictly(bytes: &[u8]) -> Result<Puzzle<'_>, Error> {
    let text = strict_text(bytes)?;
    refuse_empty(text)?;

    let puzzle = contest::read(without_pipes(text.into()), Spelling::default())?;
    contest::check_strictly(text, &puzzle)?;
    Ok(puzzle)
}
