//! Turning a generated grid into a puzzle and its answer key, with their credits and clues.

use std::collections::HashSet;

use core_xword::bank::Generated;
use core_xword::{Cell, Grid};
use formats::Spelling;
use formats::xword::{self, Document, Layout, WordList};

use super::Settings;
use crate::contest::XwordCase;
use crate::xword::review::answer_in_clue;
use crate::xword::{clue_text, render};
use crate::{Error, Format, Notes, Result};

pub(super) struct PuzzleAndKey {
    pub(super) puzzle: Document,
    pub(super) key: Document,
}

/// Makes a crossword with clues if the words have clues and the format can show them. Otherwise it
/// makes a fill-in.
pub(super) fn make(
    settings: &Settings,
    made: Generated,
    notes: &dyn Notes,
) -> Result<PuzzleAndKey> {
    let secret = settings.secret.as_ref().and_then(|word| super::secret::choose_cells(word, &made));
    let can_show_clues = settings.grades.is_empty()
        && !matches!(settings.format, Format::FILL_IN | Format::CONTEST | Format::Json);
    let mut both = match settings.material.clued_list() {
        Some(list) if can_show_clues => crossword(settings, made.key, list, notes)?,
        _ => fill_in(settings, made, notes)?,
    };
    if let Some(cells) = secret {
        for document in [&mut both.puzzle, &mut both.key] {
            let mut decisions = document.decisions().clone();
            decisions.secret = cells.clone();
            document.set_decisions(decisions);
        }
        if matches!(settings.format, Format::Picture | Format::Json) {
            notes.note(format!("the secret word is not shown in {}", settings.format));
        }
    }
    Ok(both)
}

/// The clues settle which word goes where, so a crossword needs none of a fill-in's givens.
fn crossword(
    settings: &Settings,
    solution: Grid,
    list: &WordList,
    notes: &dyn Notes,
) -> Result<PuzzleAndKey> {
    let mut document = Document::of_grid(solution.clone());
    settings.credits.apply(&mut document);
    let mut key = document.solved(solution);
    key.take_clues(list);
    render::warn_of_unclued(&key, notes);
    mention_giveaways_and_repeats(&key, notes);
    if key.grid().slots().iter().all(|slot| key.clue(slot).is_none()) {
        return Err(Error::refused("none of the words that have clues found a place"));
    }
    Ok(PuzzleAndKey { puzzle: key.unsolved(), key })
}

fn fill_in(settings: &Settings, mut made: Generated, notes: &dyn Notes) -> Result<PuzzleAndKey> {
    let is_contest = settings.format == Format::CONTEST;
    if is_contest {
        made.puzzle = padded_to_square(&made.puzzle)?;
        made.key = padded_to_square(&made.key)?;
    }
    if made.doubtful_givens > 0 {
        notes.note(format!(
            "the solution is unique, but {} of the givens may not be needed",
            made.doubtful_givens
        ));
    }

    let mut puzzle = Document::fill_in(made.puzzle, made.words);
    settings.credits.apply(&mut puzzle);
    if is_contest && !is_within_contest_limits(&puzzle)? {
        notes.note(
            "this is outside the contest's own limits: 5 to 15 rows, and 5 to 50 words of A to Z",
        );
    }

    let mut key = puzzle.solved(made.key);
    if let Some(list) = settings.material.clued_list() {
        key.take_clues(list);
        if settings.format == Format::Json {
            // A program can show the clues, so the JSON has them as well as the words.
            let givens = puzzle.grid().positions().filter(|&at| puzzle.grid()[at].text().is_some());
            let givens: Vec<_> = givens.collect();
            let clued = key.to_fill_in(None).expect("a key is finished");
            puzzle = clued.with_givens(key.grid(), &givens);
        } else if !settings.format.holds_answers_only() {
            notes.note(match settings.grades.first() {
                Some(_) => "a puzzle with a difficulty is a fill-in, so the clues are not shown",
                None => {
                    "a fill-in has no clues; pdf, xd, ipuz, puz, jpz and the pictures keep them"
                }
            });
        }
    }
    Ok(PuzzleAndKey { puzzle, key })
}

/// Whether a fill-in would be a valid contest input.
pub(super) fn suits_the_contest(made: &Generated) -> Result<bool> {
    if made.puzzle.cells().iter().any(|cell| cell.text().is_some()) {
        return Ok(false);
    }
    let puzzle = Document::fill_in(padded_to_square(&made.puzzle)?, made.words.clone());
    is_within_contest_limits(&puzzle)
}

fn is_within_contest_limits(puzzle: &Document) -> Result<bool> {
    let written = xword::write(puzzle, Layout::Contest)?;
    Ok(xword::read_strictly(&written.bytes).is_ok())
}

/// Names the words that appear in their own clues or twice in the grid, and those whose clues give
/// the wrong lengths.
fn mention_giveaways_and_repeats(key: &Document, notes: &dyn Notes) {
    let mut seen = HashSet::new();
    for slot in key.grid().slots() {
        let word = key.grid().pattern(&slot);
        let clue = key.written_clue(&slot).unwrap_or_default();
        if let Some(said) = answer_in_clue(clue, &word, Spelling::default()) {
            notes.note(format!("the clue for {word} says {said}"));
        }
        if let Some((lengths, total)) = clue_text::enumeration(clue)
            && total != slot.length
        {
            let length = slot.length;
            notes.warn(format!(
                "{lengths} in its clue does not fit {word}, which has {length} letters"
            ));
        }
        if !seen.insert(word.clone()) {
            notes.note(format!("{word} is listed more than once, and so is placed more than once"));
        }
    }
}

/// Adds blocks below and to the right, since the contest's grids are square.
fn padded_to_square(grid: &Grid) -> Result<Grid> {
    let side = grid.width().max(grid.height()).max(*XwordCase::SIZES.start());
    let mut square = Grid::new(side, side)?;
    square.set_split(grid.split());
    for cell in square.positions() {
        square[cell] = if grid.is_white(cell) { grid[cell].clone() } else { Cell::Block };
    }
    Ok(square)
}
