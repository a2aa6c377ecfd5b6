//! Judging answers with the cores' checkers, which share no code with their searches.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use anyhow::{Context, Result, bail};
use core_xword::Grid;
use core_xword::check::{check_entries, check_fill, check_grid};
use formats::Accents;
use formats::wordlist::{self, Purpose};
use formats::xword::{self, Answer, Document, ReadOptions};

use crate::project::read_bytes;

/// What a word scores when its list gives it no score.
const DEFAULT_SCORE: f64 = 50.0;

/// The words of a list, each with its score.
pub(crate) type Scores = HashMap<String, f64>;

pub(crate) fn read_crossword(path: &Path) -> Result<Document> {
    Ok(xword::read(&read_bytes(path)?, &ReadOptions::default())?)
}

pub(crate) fn read_grid(path: &Path) -> Result<Grid> {
    Ok(read_crossword(path)?.grid().clone())
}

/// Reads the grid that a command printed.
pub(crate) fn printed_grid(answer: &str) -> Result<Grid> {
    match xword::read_answer(answer.as_bytes(), &ReadOptions::default())? {
        Answer::Grid(grid) => Ok(grid),
        Answer::Entries(..) => bail!("the answer is not a grid"),
    }
}

pub(crate) fn read_scores(list: &Path) -> Result<Scores> {
    let bytes = read_bytes(list)?;
    let mut scores = Scores::new();
    wordlist::read(&formats::decode(&bytes)?, Purpose::Crossword, Accents::Keep, |word, score| {
        scores.insert(word.to_owned(), score.unwrap_or(DEFAULT_SCORE));
    });
    Ok(scores)
}

/// Checks that `answer` is a legal chain for a contest input, and returns its length.
pub(crate) fn chain(input: &Path, answer: &str) -> Result<usize> {
    let bytes = read_bytes(input)?;
    let puzzle = formats::boxed::read(&bytes, Accents::Keep)?;
    let listed: HashSet<&str> = puzzle.words().split_whitespace().collect();
    let chain: Vec<&str> = answer.lines().collect();
    core_boxed::check_chain(puzzle.board(), &chain, |word| listed.contains(word))?;
    Ok(chain.len())
}

/// Checks that `answer` solves a fill-in, whether it is a grid or a list of entries.
pub(crate) fn fill_in(input: &Path, answer: &str) -> Result<()> {
    let puzzle = read_crossword(input)?.to_fill_in(None).context("the puzzle has no words")?;
    let words = puzzle.words().into_iter().flat_map(|words| words.iter());
    match xword::read_answer(answer.as_bytes(), &ReadOptions::default())? {
        Answer::Grid(answer) => check_grid(puzzle.grid(), words, &answer)?,
        Answer::Entries(lines, _) => {
            let entries: Vec<_> = lines.into_iter().map(|line| line.value).collect();
            check_entries(puzzle.grid(), words, &entries)?;
        }
    }
    Ok(())
}

/// Checks a dictionary fill of `draft`, and returns the scores of its listed entries.
pub(crate) fn fill_scores(draft: &Path, scores: &Scores, answer: &str) -> Result<Vec<f64>> {
    let entries = fill_entries(draft, answer, |word| scores.contains_key(word))?;
    Ok(entries.iter().filter_map(|entry| scores.get(entry).copied()).collect())
}

/// Checks a dictionary fill of `draft`, and returns its entries.
pub(crate) fn fill_entries(
    draft: &Path,
    answer: &str,
    is_listed: impl Fn(&str) -> bool,
) -> Result<Vec<String>> {
    let fill = printed_grid(answer)?;
    check_fill(&read_grid(draft)?, &fill, is_listed)?;
    Ok(fill.slots().iter().map(|slot| fill.pattern(slot)).collect())
}
