//! Making a box, or a contest input.

use anyhow::{Context, Result, anyhow, bail};
use core_boxed::{Board, Ranking, Solver, generate_board, generate_contest, shortest_chain};
use formats::boxed::write_contest;

use crate::jobs::{Notes, builtin};

const DEFAULT_SIZE: usize = 200;
const CONTEST_MAX_SIZE: usize = 72_000;
/// Boxes that need more words than this are too rare to find.
const MAX_EVERYDAY_WORDS: usize = 6;

pub struct Made {
    pub board: Board,
    /// The puzzle as `solve` takes it: a line of sides, or a contest input.
    pub text: String,
    /// A shortest chain.
    pub answer: Vec<String>,
}

/// A contest input of `size` words.
pub fn contest(size: Option<usize>, fewest: usize, seed: u64, notes: &mut Notes) -> Result<Made> {
    let size = size.unwrap_or(DEFAULT_SIZE);
    let made = generate_contest(size, fewest, seed);
    let (board, words) = made.map_err(|error| anyhow!("{error}; change --size or --fewest"))?;
    if size > CONTEST_MAX_SIZE {
        notes.note(format!("the contest itself allows at most {CONTEST_MAX_SIZE} words"));
    }
    let answer =
        shortest_chain(&board, &words.join("\n"))?.into_iter().map(str::to_owned).collect();
    Ok(Made { text: write_contest(&board, &words)?, board, answer })
}

/// A box that `fewest` common words solve, and no fewer of any kind.
pub fn everyday(fewest: usize, seed: u64) -> Result<Made> {
    if fewest > MAX_EVERYDAY_WORDS {
        bail!(
            "--fewest goes up to {MAX_EVERYDAY_WORDS} for English words; --format contest allows more"
        );
    }
    let [common, rare] = builtin::common_and_rare();
    let made = generate_board(&common, &rare, fewest, seed);
    let board = made.map_err(|error| anyhow!("{error}; try another --seed"))?;
    let lexicon = builtin::only_common(builtin::lexicon(&board));
    let best = Solver::new(&lexicon, &|| false).best(Ranking::Familiar)?;
    let answer = best.context("the new box has no chain")?.into_iter().map(str::to_owned).collect();
    Ok(Made { text: format!("{board}\n"), board, answer })
}
