//! The help that a worksheet can give: pictures in its clues, and first letters in its grid.

use core_xword::{Grid, Position};
use formats::page::{Image, Setup};
use formats::xword::{Document, WordList};

use crate::{Error, Result};

/// Adds to the list's clues the pictures that it names. `find` fetches one, or says why it cannot.
///
/// # Errors
///
/// Fails if a picture is missing, damaged or too large. The error names it and its word.
pub fn add_pictures(
    list: &mut WordList,
    list_name: &str,
    find: &dyn Fn(&str) -> Result<Vec<u8>, String>,
) -> Result<()> {
    list.add_pictures(|word, name| {
        let image =
            find(name).and_then(|file| Image::read(&file).map_err(|error| error.to_string()));
        image.map_err(|reason| {
            Error::refused(format!(
                "{list_name}: cannot use {name}, the picture for {word}: {reason}"
            ))
        })
    })
}

/// The puzzle with the first letter of each entry given, if the setup asks for that.
pub(super) fn with_first_letters(puzzle: &Document, solution: &Grid, setup: &Setup) -> Document {
    let mut starts: Vec<Position> = solution.slots().iter().map(|slot| slot.start).collect();
    starts.retain(|&at| setup.gives_first_letters && solution[at].text().is_some());
    puzzle.clone().with_givens(solution, &starts)
}
