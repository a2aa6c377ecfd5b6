//! Reads a table of answers with their clues, which may have millions of rows.

use crate::decode::Decoded;
use crate::error::Error;
use crate::spelling::Spelling;
use crate::table::{Table, TableKind};
use crate::tally::Tally;

/// Calls `found` with each answer of a table, in upper case, and its clue.
///
/// The columns are found as they are in [a list of words](crate::xword::WordList).
///
/// # Errors
///
/// Fails if the bytes are not text, or if the table has no column of clues.
pub fn read_clues(
    bytes: &[u8],
    spelling: Spelling,
    mut found: impl FnMut(&str, &str),
) -> Result<Tally, Error> {
    let Decoded { text, notes } = Decoded::new(bytes)?.normalised();
    let table = Table::new(&text, TableKind::Flashcards);

    let mut tally = Tally::default();
    tally.remarks = notes;
    tally.remarks.extend(table.guess.iter().map(|guess| guess.note.clone()));
    let has_clues = table.for_each_clue(|record, fields| match fields {
        Some((typed, clue)) => {
            tally.kept += 1;
            found(&spelling.word(typed), clue);
        }
        None => tally.add_skipped("with no answer or no clue", record),
    });
    if !has_clues {
        return Err(Error::new("this is no crossword, and no table of answers with their clues")
            .help("give the table a header that names its columns, such as `answer,clue`"));
    }
    Ok(tally)
}
