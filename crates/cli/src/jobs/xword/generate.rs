//! Making a fill-in with exactly one solution.

use anyhow::{Result, bail};
use core_xword::bank::{GenerateError, Generated, WordBank, lay_out, number_puzzle};
use core_xword::{Budget, Cell, Grid};
use formats::xword::{self, Document, Layout, WordList};

use super::load;
use super::render::Edition;
use crate::jobs::{Conclusion, Format, Notes};

const DIGITS_SIZE: (usize, usize) = (11, 11);
/// The contest layout has no givens, so this many puzzles are tried for one that needs none.
const CONTEST_ATTEMPTS: u64 = 12;
const CONTEST_MIN_SIDE: usize = 5;

pub struct Settings {
    /// With none, the puzzle is of digits.
    pub words: Option<WordList>,
    /// Width and height: the most for words, and exact for digits.
    pub size: Option<(usize, usize)>,
    pub seed: u64,
    pub credits: load::Credits,
    /// What the puzzle has to suit.
    pub format: Format,
}

pub fn generate(
    settings: &Settings,
    budget: &Budget,
    notes: &mut Notes,
) -> Result<Result<Edition, Conclusion>> {
    let list = settings.words.as_ref();
    let mut made = match make(settings, list.map(WordList::words), budget) {
        Err(GenerateError::Stopped) => return Ok(Err(Conclusion::Stopped(None))),
        made => made?,
    };
    let is_contest = settings.format == Format::Contest;
    if is_contest {
        if has_givens(&made) {
            bail!(
                "no layout was found that needs no given letters, which the contest cannot hold; use --format fillin"
            );
        }
        [made.puzzle, made.key] = [squared(&made.puzzle)?, squared(&made.key)?];
    }
    for word in &made.unplaced {
        notes.warn(why_unplaced(word, &made.words, settings.size));
    }
    if let doubtful @ 1.. = made.doubtful_givens {
        notes.note(format!(
            "the solution is unique, but {doubtful} of the givens may not be needed"
        ));
    }
    let mut puzzle = Document::fill_in(made.puzzle, made.words);
    settings.credits.apply(&mut puzzle);
    if is_contest && xword::read_strictly(&xword::write(&puzzle, Layout::Contest)?.bytes).is_err() {
        notes.note(
            "this is outside the contest's own limits: 5 to 15 rows, and 5 to 50 words of A to Z",
        );
    }
    let mut solved = puzzle.solved(made.key);
    if let Some(list) = list.filter(|list| list.clues().next().is_some()) {
        solved.take_clues(list);
        if matches!(settings.format, Format::Fillin | Format::Contest) {
            notes.note("a fill-in has no clues; xd, ipuz, puz, jpz and the pictures keep them");
        } else if settings.format != Format::Json {
            puzzle = solved.unsolved();
        }
    }
    let puzzle = if settings.format.holds_answers_only() { solved.clone() } else { puzzle };
    Ok(Ok(Edition { puzzle: Some(puzzle), solved }))
}

fn make(
    &Settings { size, seed, format, .. }: &Settings,
    words: Option<&WordBank>,
    budget: &Budget,
) -> Result<Generated, GenerateError> {
    let attempt = |seed| match words {
        Some(words) => lay_out(words, size, seed, budget),
        None => number_puzzle(size.unwrap_or(DIGITS_SIZE), seed, budget),
    };
    let mut made = attempt(seed)?;
    for number in 1..CONTEST_ATTEMPTS {
        if format == Format::Contest && has_givens(&made) {
            made = attempt(seed ^ number << 56)?;
        }
    }
    Ok(made)
}

fn has_givens(made: &Generated) -> bool {
    made.puzzle.cells().iter().any(|cell| cell.text().is_some())
}

/// Pads a grid with blocks to the square that the contest wants.
fn squared(grid: &Grid) -> Result<Grid> {
    let side = grid.width().max(grid.height()).max(CONTEST_MIN_SIDE);
    let mut square = Grid::new(side, side)?;
    square.set_split(grid.split());
    square
        .positions()
        .for_each(|at| square[at] = if grid.is_white(at) { grid[at].clone() } else { Cell::Block });
    Ok(square)
}

fn why_unplaced(word: &str, placed: &WordBank, size: Option<(usize, usize)>) -> String {
    let letters = |word| placed.split().letters(word);
    let longest = size.map_or(Grid::MAX_SIDE, |(width, height)| width.max(height));
    let shares_a_letter =
        placed.iter().flat_map(letters).any(|letter| letters(word).any(|own| own == letter));
    let reason = match letters(word).count() {
        1 => "a slot has at least two letters",
        length if length > longest => "it is longer than the grid",
        _ if !shares_a_letter => {
            "it crosses nothing, as it shares no letter with the words in the grid"
        }
        _ if size.is_some() => "no room was found for it; try a larger --size or another --seed",
        _ => "no place was found where it crosses another word; try another --seed",
    };
    format!("{word} is left out: {reason}")
}
