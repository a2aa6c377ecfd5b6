//! A report on a constructor's grid, such as a newspaper's editor would make.

mod clue_numbers;
mod clue_words;
mod counts;
mod problem;
mod shared_words;
mod text;
mod warnings;

use std::collections::BTreeMap;

use core_xword::fill::Lexicon;
use core_xword::rules::{Rules, Symmetry};
use core_xword::{Cell, Direction, Grid, Slot};
use formats::xword::{Document, Sheet};
use formats::{Spelling, counted};
use serde::{Serialize, Serializer};

pub(super) use self::clue_words::answer_in_clue;
pub use self::problem::{Problem, ProblemKind};
use super::render;
use crate::dictionary::EXCLUDED_SCORE;
use crate::verdict::VerdictKind;
use crate::{RenderOptions, Result};

/// What a clue's text has in place of a picture.
const PICTURE: &str = "[image]";

/// The facts about a grid, and what is wrong with it. Its JSON has these fields, in this order.
#[derive(Serialize)]
pub struct Report {
    /// `Right` if the grid breaks no rule, and otherwise `Wrong`.
    pub verdict: VerdictKind,
    /// The verdict as a sentence.
    pub message: String,
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
    /// The number of entries.
    pub words: usize,
    /// The number of blocks.
    pub blocks: usize,
    /// The mean number of letters in an entry.
    pub mean_length: f64,
    /// The symmetry that the grid has, which may not be the one that the rules ask for.
    #[serde(serialize_with = "serialize_symmetry")]
    pub symmetry: Symmetry,
    /// The mean score of the entries that are listed.
    pub mean_score: Option<f64>,
    /// The lowest score of the entries that are listed.
    pub lowest_score: Option<i32>,
    /// Every entry, finished or not.
    pub entries: Vec<Entry>,
    /// What is wrong. The problems that break a rule come first.
    pub problems: Vec<Problem>,
    /// The number of entries of three letters.
    pub threes: usize,
    /// The number of blocks that could go without changing the number of entries.
    pub cheaters: usize,
    /// How many times each letter stands in the grid.
    pub letters: BTreeMap<String, usize>,
}

/// One entry of the grid.
#[derive(Serialize)]
pub struct Entry {
    /// The number in its first cell.
    pub number: usize,
    /// Across or down.
    #[serde(serialize_with = "serialize_direction")]
    pub direction: Direction,
    /// The row of its first cell, counting from 1.
    pub row: usize,
    /// The column of its first cell, counting from 1.
    pub column: usize,
    /// Its letters, with `.` for an empty cell.
    pub word: String,
    /// Its score, if it is listed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<i32>,
    /// Its clue, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clue: Option<String>,
}

impl Entry {
    fn new(document: &Document, slot: &Slot, lexicon: &Lexicon) -> Self {
        let grid = document.grid();
        let score = grid.entry(slot).and_then(|word| lexicon.listed_score(&word));
        Self {
            number: slot.number,
            direction: slot.direction,
            row: slot.start.row + 1,
            column: slot.start.column + 1,
            word: grid.pattern(slot),
            score: score.filter(|&score| score != EXCLUDED_SCORE),
            clue: document.written_clue(slot).map(str::to_owned),
        }
    }
}

/// Checks a grid against the house rules, and its words and clues against a lexicon.
pub fn review(document: &Document, rules: &Rules, lexicon: &Lexicon, spelling: Spelling) -> Report {
    let grid = document.grid();
    let entries: Vec<Entry> =
        grid.slots().iter().map(|slot| Entry::new(document, slot, lexicon)).collect();

    let mut problems: Vec<Problem> = rules.review(grid).into_iter().map(Problem::from).collect();
    problems.extend(warnings::find(document, rules.style, lexicon, spelling));

    let broken_rules = problems.iter().filter(|problem| problem.kind.breaks_a_rule()).count();
    let (verdict, message) = match broken_rules {
        0 => (VerdictKind::Right, "the grid breaks no rule".to_owned()),
        broken => {
            let places = counted(broken, "place");
            (VerdictKind::Wrong, format!("the grid breaks the rules in {places}"))
        }
    };
    let scores: Vec<i32> = entries.iter().filter_map(|entry| entry.score).collect();
    let lengths = entries.iter().map(|entry| grid.split().letters(&entry.word).count() as f64);
    Report {
        verdict,
        message,
        width: grid.width(),
        height: grid.height(),
        words: entries.len(),
        blocks: grid.cells().iter().filter(|&cell| *cell == Cell::Block).count(),
        mean_length: rounded_mean(lengths).unwrap_or(0.0),
        symmetry: symmetry_of(grid, rules.symmetry),
        mean_score: rounded_mean(scores.iter().map(|&score| f64::from(score))),
        lowest_score: scores.iter().copied().min(),
        entries,
        problems,
        threes: grid.slots().iter().filter(|slot| slot.length == 3).count(),
        cheaters: counts::cheaters(grid),
        letters: counts::letters(grid),
    }
}

impl Report {
    /// Draws the document that was reviewed, with the cells of every problem marked.
    ///
    /// # Errors
    ///
    /// Fails if a PDF needs a character that the font lacks.
    pub fn draw(&self, document: &Document, options: RenderOptions) -> Result<Vec<u8>> {
        let marked = self.problems.iter().flat_map(|problem| problem.cells.iter().copied());
        render::draw(options, &Sheet::key(document).marking(marked))
    }
}

/// The mean to two decimal places, or `None` if there are no values.
fn rounded_mean(values: impl ExactSizeIterator<Item = f64>) -> Option<f64> {
    let count = values.len();
    if count == 0 {
        return None;
    }
    let mean = values.sum::<f64>() / count as f64;
    Some((mean * 100.0).round() / 100.0)
}

/// The symmetry that the grid has. If it has both kinds, this is the one that was asked for.
fn symmetry_of(grid: &Grid, asked: Symmetry) -> Symmetry {
    let candidates = match asked {
        Symmetry::Mirror => [Symmetry::Mirror, Symmetry::Rotational],
        _ => [Symmetry::Rotational, Symmetry::Mirror],
    };
    let found = candidates.into_iter().find(|symmetry| symmetry.breaches(grid).is_empty());
    found.unwrap_or(Symmetry::None)
}

fn symmetry_name(symmetry: Symmetry) -> &'static str {
    match symmetry {
        Symmetry::Rotational => "rotational",
        Symmetry::Mirror => "mirror",
        _ => "none",
    }
}

fn serialize_symmetry<S: Serializer>(symmetry: &Symmetry, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(symmetry_name(*symmetry))
}

fn serialize_direction<S: Serializer>(direction: &Direction, to: S) -> Result<S::Ok, S::Error> {
    to.collect_str(direction)
}
