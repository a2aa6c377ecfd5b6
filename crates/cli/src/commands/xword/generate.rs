//! `crossbox generate xword`.

use anyhow::{Result, bail};
use core_xword::bank::{GenerateError, Generated, WordBank, lay_out, number_puzzle};
use core_xword::{Budget, Cell, Grid, letters};
use formats::xword::{self, Document, Layout};

use super::{load, render};
use crate::args::common::Format;
use crate::args::xword::{Generate, PUZZLE_FORMATS};
use crate::watch::Watch;
use crate::{Status, report};

const DIGITS_SIZE: usize = 11;
/// The contest layout has no givens, so this many puzzles are tried for one that needs none.
const CONTEST_ATTEMPTS: u64 = 12;
const CONTEST_MIN_SIDE: usize = 5;

pub(crate) fn run(args: &Generate) -> Result<Status> {
    let format = args.destination.chosen(PUZZLE_FORMATS)?.unwrap_or(Format::Fillin);
    args.destination.keep_apart_from(args.key.as_deref())?;
    let words = args
        .words
        .as_deref()
        .map(|path| load::words(path, None, args.spelling.accents()))
        .transpose()?;
    let mut out = render::open(args.destination.output.as_deref(), format)?;
    let watch = Watch::start(&args.effort);
    let made = make(args, words.as_ref(), format, &watch.budget());
    watch.clear();
    let mut made = match made {
        Err(GenerateError::Stopped) => return Ok(watch.stopped("")),
        made => made?,
    };
    if format == Format::Contest {
        if has_givens(&made) {
            bail!(
                "no layout was found that needs no given letters, which the contest cannot hold; use --format fillin"
            );
        }
        [made.puzzle, made.key] = [squared(&made.puzzle)?, squared(&made.key)?];
    }
    made.unplaced
        .iter()
        .for_each(|word| report::say("warning", why_unplaced(word, &made.words, args.size)));

    if made.doubtful_givens > 0 {
        report::note(format!(
            "the solution is unique, but {} of the givens may not be needed",
            made.doubtful_givens
        ));
    }

    let puzzle = Document::fill_in(made.puzzle, made.words);
    let solved = puzzle.solved(made.key);

    render::document(
        &mut out,
        format,
        if format.holds_answers_only() { &solved } else { &puzzle },
    )?;
    if format == Format::Contest
        && xword::read_strictly(&xword::write(&puzzle, Layout::Contest)?.bytes).is_err()
    {
        report::note(
            "this is outside the contest's own limits: 5 to 15 rows, and 5 to 50 words of A to Z",
        );
    }
    if let Some(path) = &args.key {
        render::key(path, format, &solved)?;
    }
    out.finish(Status::Yes)
}

fn make(
    args: &Generate,
    words: Option<&WordBank>,
    format: Format,
    budget: &Budget,
) -> Result<Generated, GenerateError> {
    let attempt = |number: u64| {
        let seed = args.seed ^ number << 56;
        match words {
            Some(words) => lay_out(words, args.size, seed, budget),
            None => number_puzzle(args.size.unwrap_or((DIGITS_SIZE, DIGITS_SIZE)), seed, budget),
        }
    };
    let mut made = attempt(0)?;
    for number in 1..CONTEST_ATTEMPTS {
        if format == Format::Contest && has_givens(&made) {
            made = attempt(number)?;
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
    square
        .positions()
        .for_each(|at| square[at] = if grid.is_white(at) { grid[at].clone() } else { Cell::Block });
    Ok(square)
}

fn why_unplaced(word: &str, placed: &WordBank, size: Option<(usize, usize)>) -> String {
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
