//! Moving in the grid, and changing its cells by hand.

use std::collections::BTreeSet;

use core_xword::{Cell, Direction, Grid, Position, Slot, Split};

use crate::editor::action::GridAction;
use crate::editor::cursor::Motion;
use crate::editor::draft::Draft;
use crate::editor::notice::{EditorError, Notice};
use crate::editor::prompt::TextPurpose;
use crate::editor::state::State;
use crate::xword::Size;

/// This is far more than any rebus has, and far less than a cell in a file may have.
const MAX_REBUS_LENGTH: usize = 20;

/// Applies an action. `last_typed` is the cell in which the action before it typed a letter.
pub(super) fn apply(
    state: &mut State,
    action: GridAction,
    last_typed: Option<Position>,
) -> Result<(), EditorError> {
    let grid = &state.draft.grid;
    match action {
        GridAction::Move(direction, motion) => state.cursor.step(grid, direction, motion),
        GridAction::MoveTo(cell) => state.cursor.move_or_turn(grid, cell),
        GridAction::MarkTo(cell) => state.cursor.mark_to(grid, cell),
        GridAction::MoveToAdjacentSlot(motion) => state.cursor.go_to_adjacent_slot(grid, motion),
        GridAction::MoveToSlotEnd(motion) => state.cursor.go_to_slot_end(grid, motion),
        GridAction::Turn => state.cursor.direction = state.cursor.direction.turned(),
        GridAction::ToggleRegion => state.cursor.toggle_region(),
        GridAction::UnmarkRegion => state.cursor.anchor = None,

        GridAction::Type(character) => type_character(state, character, last_typed)?,
        GridAction::Paste(text) => type_word(state, &state.spelling.word(&text))?,
        GridAction::EnterRebus => state.ask_for_text(TextPurpose::Rebus, ""),

        GridAction::Erase => erase(state),
        GridAction::EraseBackward => erase_backward(state),
        GridAction::EraseEntry => erase_entry(state)?,
        GridAction::EraseFilled => erase_filled(state),

        GridAction::ToggleBlock => toggle_block(state),
        GridAction::ToggleBar(direction) => toggle_bar(state, direction)?,
        GridAction::ToggleCircles => toggle_marks(state, |draft| &mut draft.circles),
        GridAction::ToggleShading => toggle_marks(state, |draft| &mut draft.shaded),
        GridAction::SetRules(style, symmetry) => state.edit(|draft| {
            draft.rules.style = style;
            draft.rules.symmetry = symmetry;
        }),
        GridAction::Resize => state.ask_for_text(TextPurpose::Size, ""),
        GridAction::ToggleLock => toggle_lock(state)?,
        GridAction::ToggleTheme => toggle_theme(state)?,
    }
    Ok(())
}

fn type_character(
    state: &mut State,
    character: char,
    last_typed: Option<Position>,
) -> Result<(), EditorError> {
    let letter = state.spelling.word(&character.to_string());
    if letter.is_empty() {
        return Err(EditorError::NotALetter(character));
    }

    // An accent may arrive as a character of its own, after the letter that it belongs to.
    if let Some(cell) = last_typed
        && let Some(previous) = state.draft.grid[cell].text()
    {
        let joined = state.spelling.word(&format!("{previous}{character}"));
        if state.draft.grid.split().letters(&joined).count() == 1 {
            state.cursor.position = cell;
            return type_word(state, &joined);
        }
    }
    type_word(state, &letter)
}

/// Types a word from the cursor on, as far as the slot goes.
pub(super) fn type_word(state: &mut State, word: &str) -> Result<(), EditorError> {
    let split = state.draft.grid.split();
    if word.is_empty() {
        return Ok(());
    }
    if starts_with_combining_mark(word, split) {
        return Err(EditorError::MarkWithoutLetter);
    }
    if !state.draft.grid.is_white(state.cursor.position) {
        state.tell(Notice::LetterReplacedBlock);
    }

    // The real cursor moves only afterwards, so that undoing puts it back at the start.
    let mut cursor = state.cursor;
    let mut last_typed = None;
    let mut letters = split.letters(word);
    let symmetry = state.draft.rules.symmetry;
    state.edit(|draft| {
        for letter in letters.by_ref() {
            draft.set_cell(cursor.position, Cell::Filled(letter.to_owned()), symmetry);
            last_typed = Some(cursor.position);
            if !cursor.step_in_slot(&draft.grid, Motion::Forward) {
                break;
            }
        }
    });
    cursor.anchor = None;
    state.cursor = cursor;
    state.last_typed = last_typed;

    let left_over: String = letters.collect();
    if !left_over.is_empty() {
        state.tell(Notice::NoRoomFor(left_over));
    }
    Ok(())
}

/// Returns whether the start of the word would join any letter that came before it.
fn starts_with_combining_mark(word: &str, split: Split) -> bool {
    split.letters(&format!("A{word}")).next() != Some("A")
}

/// Puts several letters in the cursor's cell, and moves on.
pub(super) fn enter_rebus(state: &mut State, text: &str) -> Result<(), EditorError> {
    let letters = state.spelling.word(text);
    if !(1..=MAX_REBUS_LENGTH).contains(&letters.chars().count()) {
        return Err(EditorError::RebusLength(MAX_REBUS_LENGTH));
    }

    let cell = state.cursor.position;
    let symmetry = state.draft.rules.symmetry;
    state.edit(|draft| draft.set_cell(cell, Cell::Filled(letters), symmetry));
    state.cursor.step_in_slot(&state.draft.grid, Motion::Forward);
    Ok(())
}

fn erase(state: &mut State) {
    let cells = take_region_or_cell(state);
    state.edit(|draft| draft.erase(&cells));
}

fn erase_backward(state: &mut State) {
    if state.cursor.anchor.is_none() && !state.draft.has_letter(state.cursor.position) {
        state.cursor.step_in_slot(&state.draft.grid, Motion::Backward);
    }
    erase(state);
}

/// Spares the letters of complete crossing entries, unless the entry has no other letters.
fn erase_entry(state: &mut State) -> Result<(), EditorError> {
    let slot = state.slot()?;
    let mut cells = letters_outside_complete_crossings(&state.draft, &slot);
    if cells.is_empty() {
        cells = slot.cells().collect();
    }

    state.edit(|draft| draft.erase(&cells));
    state.cursor.go_to(&slot);
    Ok(())
}

fn letters_outside_complete_crossings(draft: &Draft, slot: &Slot) -> Vec<Position> {
    let mut in_complete_entries = BTreeSet::new();
    for other in draft.grid.slots() {
        if other.direction != slot.direction && draft.grid.entry(&other).is_some() {
            in_complete_entries.extend(other.cells());
        }
    }
    slot.cells()
        .filter(|&cell| draft.has_letter(cell) && !in_complete_entries.contains(&cell))
        .collect()
}

fn erase_filled(state: &mut State) {
    let grid = &state.draft.grid;
    let mut cells = state.cursor.take_region(grid).unwrap_or_else(|| grid.positions().collect());
    cells.retain(|&cell| state.draft.is_filled(cell));

    state.edit(|draft| draft.erase(&cells));
    state.tell(Notice::ErasedFilled(cells.len()));
}

fn toggle_block(state: &mut State) {
    let cell = state.cursor.position;
    let symmetry = state.draft.rules.symmetry;
    if !state.draft.grid.is_white(cell) {
        state.edit(|draft| draft.set_cell(cell, Cell::Open, symmetry));
        return;
    }

    // The twin may be far from the cursor, so the loss of its letter is easy to miss.
    let twin = symmetry.twin(&state.draft.grid, cell);
    if twin != cell && state.draft.is_typed(twin) {
        state.tell(Notice::TwinReplacedLetter(twin));
    }
    state.edit(|draft| draft.set_cell(cell, Cell::Block, symmetry));
}

fn toggle_bar(state: &mut State, direction: Direction) -> Result<(), EditorError> {
    let cell = state.cursor.position;
    let grid = &state.draft.grid;
    if !grid.is_white(cell) || !grid.is_white(cell.ahead(direction, 1)) {
        return Err(EditorError::BarNeedsWhiteCells);
    }

    let symmetry = state.draft.rules.symmetry;
    state.edit(|draft| draft.toggle_bar(cell, direction, symmetry));
    Ok(())
}

/// Adds the cells to a set of marked cells, or takes them out if they are all in it.
fn toggle_marks(state: &mut State, marked_of: fn(&mut Draft) -> &mut BTreeSet<Position>) {
    let mut cells = take_region_or_cell(state);
    cells.retain(|&cell| state.draft.grid.is_white(cell));
    state.edit(|draft| {
        let marked = marked_of(draft);
        if cells.iter().all(|cell| marked.contains(cell)) {
            marked.retain(|cell| !cells.contains(cell));
        } else {
            marked.extend(&cells);
        }
    });
}

pub(super) fn resize(state: &mut State, size: Size) -> Result<(), EditorError> {
    let grid = Grid::new(size.width, size.height).map_err(crate::Error::from)?;
    let is_cut_off = |cell: &Position| !grid.is_white(*cell) && state.draft.has_letter(*cell);
    let lost_letters = state.draft.grid.positions().filter(is_cut_off).count();

    state.edit(|draft| draft.resize(grid));
    state.tell(Notice::Resized(lost_letters));
    Ok(())
}

/// Makes the letters count as typed or, if they all do already, as filled.
fn toggle_lock(state: &mut State) -> Result<(), EditorError> {
    let mut cells = match state.cursor.take_region(&state.draft.grid) {
        Some(region) => region,
        None => state.slot()?.cells().collect(),
    };
    cells.retain(|&cell| state.draft.has_letter(cell));
    if cells.is_empty() {
        return Err(EditorError::NoLetters);
    }

    if cells.iter().any(|&cell| state.draft.is_filled(cell)) {
        state.edit(|draft| draft.lock(&cells));
        state.tell(Notice::Locked);
    } else {
        let theme_cells = state.draft.theme_cells();
        if cells.iter().all(|cell| theme_cells.contains(cell)) {
            return Err(EditorError::ThemeStaysTyped);
        }
        state.edit(|draft| draft.unlock(&cells));
        state.tell(Notice::Unlocked);
    }
    Ok(())
}

fn toggle_theme(state: &mut State) -> Result<(), EditorError> {
    let slot = state.slot()?;
    let entry = state.draft.grid.entry(&slot).ok_or(EditorError::EntryIncomplete(slot))?;
    if state.draft.theme.contains(&entry) {
        state.edit(|draft| draft.theme.retain(|word| *word != entry));
        state.tell(Notice::UnmarkedTheme(entry));
    } else {
        state.edit(|draft| draft.theme.extend([entry.clone()]));
        state.tell(Notice::MarkedTheme(entry));
    }
    Ok(())
}

fn take_region_or_cell(state: &mut State) -> Vec<Position> {
    let region = state.cursor.take_region(&state.draft.grid);
    region.unwrap_or_else(|| vec![state.cursor.position])
}
