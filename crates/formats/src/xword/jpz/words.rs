//! Reading the `word` elements of a .jpz file. Each one lists the cells of an answer.

use std::collections::{HashMap, HashSet};

use core_xword::{Grid, Position};

use super::element::Element;
use crate::error::Error;

/// The most cells that all the words may cover together. This is every cell of the largest grid,
/// eight times over.
const MAX_COVERED_CELLS: usize = 8 * Grid::MAX_SIDE * Grid::MAX_SIDE;

/// Fails if the words, or the clues that copy them, cover too many cells.
pub(super) fn check_covered_cells(count: usize) -> Result<(), Error> {
    if count > MAX_COVERED_CELLS {
        return Err(Error::new(format!(
            "the words of a .jpz file may cover at most {MAX_COVERED_CELLS} cells in all"
        )));
    }
    Ok(())
}

pub(super) struct Word<'a> {
    pub(super) cells: Vec<Position>,
    /// The answer with its spaces and hyphens.
    pub(super) solution: Option<&'a str>,
}

pub(super) struct Words<'a> {
    by_id: HashMap<&'a str, Word<'a>>,
}

impl<'a> Words<'a> {
    pub(super) fn read(text: &str, crossword: &'a Element) -> Result<Self, Error> {
        let mut by_id = HashMap::new();
        let mut covered_cells = 0;
        for element in crossword.children_named("word") {
            let mut cells = Vec::new();
            for run in runs_of_cells(element) {
                let (Some(columns), Some(rows)) = (indices(run, "x"), indices(run, "y")) else {
                    let message =
                        "a word needs an `x` and a `y`, such as `3` or `1-5`, within the grid";
                    return Err(Error::new(message).on(text, run.tag, ""));
                };
                covered_cells += rows.len() * columns.len();
                check_covered_cells(covered_cells)?;
                for row in rows {
                    cells.extend(columns.iter().map(|&column| Position::new(row, column)));
                }
            }

            // No clue can name a word that has no id, but its cells still count.
            let id = element.attribute("id").unwrap_or(element.tag);
            let word = Word { cells, solution: element.attribute("solution") };
            if by_id.insert(id, word).is_some() {
                return Err(Error::new("two words have this `id`").on(text, element.tag, ""));
            }
        }
        Ok(Self { by_id })
    }

    pub(super) fn get(&self, id: &str) -> Option<&Word<'a>> {
        self.by_id.get(id)
    }

    pub(super) fn all_cells(&self) -> HashSet<Position> {
        self.by_id.values().flat_map(|word| &word.cells).copied().collect()
    }
}

/// The elements that list a word's cells: the word itself if it has coordinates, and its `cells`.
fn runs_of_cells<'a>(word: &'a Element<'a>) -> Vec<&'a Element<'a>> {
    let mut runs = Vec::new();
    if word.attribute("x").is_some() || word.attribute("y").is_some() {
        runs.push(word);
    }
    runs.extend(word.children_named("cells"));
    runs
}

/// The rows or columns, counted from 0, that an attribute such as `3`, `1-5` or `5-1` stands for.
fn indices(element: &Element, attribute: &str) -> Option<Vec<usize>> {
    let index = |text: &str| usize::from(text.trim().parse::<u8>().ok()?).checked_sub(1);
    let value = element.attribute(attribute)?;
    let (first, last) = value.split_once('-').unwrap_or((value, value));
    let first = index(first)?;
    let last = index(last)?;
    Some(if first <= last { (first..=last).collect() } else { (last..=first).rev().collect() })
}
