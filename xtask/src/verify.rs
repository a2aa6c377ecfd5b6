//! Judging answers with the cores' checkers, which share no code with their searches.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use core_xword::check::{check_entries, check_fill, check_grid};
use formats::Accents;
use formats::wordlist::{self, Purpose};
use formats::xword::{self, Answer, Document, ReadOptions};

pub(crate) type Scores = HashMap<String, f64>;

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub(crate) fn crossword(path: &Path) -> Result<Document> {
    Ok(xword::read(&read(path)?, &ReadOptions::default())?)
}

/// Checks that a chain is legal, and returns its length.
pub(crate) fn chain(input: &Path, answer: &str) -> Result<usize> {
    let bytes = read(input)?;
    let puzzle = formats::boxed::read(&bytes, Accents::Keep)?;
    let listed: HashSet<&str> = puzzle.words().split_whitespace().collect();
    let chain: Vec<&str> = answer.lines().collect();
    core_boxed::check_chain(puzzle.board(), &chain, |word| listed.contains(word))?;
    Ok(chain.len())
}

pub(crate) fn fill_in(input: &Path, answer: &str) -> Result<()> {
    let puzzle = crossword(input)?.to_fill_in(None).context("the puzzle has no words")?;
    let words = puzzle.words().into_iter().flat_map(|words| words.iter());
    match xword::read_answer(answer.as_bytes(), &ReadOptions::default())? {
        Answer::Grid(answer) => check_grid(puzzle.grid(), words, &answer)?,
        Answer::Entries(lines, _) => {
            check_entries(
                puzzle.grid(),
                words,
                &Vec::from_iter(lines.into_iter().map(|line| line.value)),
            )?;
        }
    }
    Ok(())
}

pub(crate) fn scores(list: &Path) -> Result<Scores> {
    let mut scores = Scores::new();
    wordlist::read(
        &formats::decode(&read(list)?)?,
        Purpose::Crossword,
        Accents::Keep,
        |word, score| {
            scores.insert(word.to_owned(), score.unwrap_or(50.0));
        },
    );
    Ok(scores)
}

/// Checks a dictionary fill, and returns the scores of its listed entries.
pub(crate) fn fill(draft: &Path, scores: &Scores, answer: &str) -> Result<Vec<f64>> {
    let entries = entries(draft, answer, |word| scores.contains_key(word))?;
    Ok(entries.iter().filter_map(|entry| scores.get(entry).copied()).collect())
}

/// Checks a dictionary fill, and returns its entries.
pub(crate) fn entries(
    draft: &Path,
    answer: &str,
    is_listed: impl Fn(&str) -> bool,
) -> Result<Vec<String>> {
    let Answer::Grid(answer) = xword::read_answer(answer.as_bytes(), &ReadOptions::default())?
    else {
        bail!("the answer is not a grid")
    };
    check_fill(crossword(draft)?.grid(), &answer, is_listed)?;
    Ok(answer.slots().iter().map(|slot| answer.pattern(slot)).collect())
}
