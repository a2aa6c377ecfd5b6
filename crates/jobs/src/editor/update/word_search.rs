//! Searching the word lists, and placing a word that was found.

use crate::editor::choices::{Choices, FoundWords};
use crate::editor::notice::EditorError;
use crate::editor::prompt::Prompt;
use crate::editor::state::State;
use crate::word_search::{Query, TypedQuery};

/// Nobody reads further than this, and a narrower search is quicker than scrolling.
const MAX_SHOWN: usize = 500;

/// Searches for what a line asks, as [`TypedQuery::from_line`] reads it, and offers the matches.
pub(super) fn search(state: &mut State, line: &str) -> Result<(), EditorError> {
    // The line is kept even if it is faulty, so that the user can correct it.
    state.last_search = line.to_owned();
    let query = Query::new(&TypedQuery::from_line(line), state.spelling)?;
    let mut matches = state.word_lists.search(&query)?;

    let total = matches.len();
    matches.truncate(MAX_SHOWN);
    let matches = Choices::new(matches).ok_or(EditorError::NoMatch)?;
    state.prompt = Some(Prompt::Words(FoundWords { matches, total }));
    Ok(())
}

/// Puts a word in the cursor's slot. If it is shorter, it starts at the cursor.
pub(super) fn place(state: &mut State, word: &str) -> Result<(), EditorError> {
    let slot = state.slot()?;
    let length = state.draft.grid.split().letters(word).count();
    if length == slot.length {
        state.cursor.go_to(&slot);
    } else if slot.cells().filter(|&cell| cell >= state.cursor.position).count() < length {
        return Err(EditorError::WordTooLong(word.to_owned()));
    }
    super::grid::type_word(state, word)
}
