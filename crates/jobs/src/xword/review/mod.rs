//! An editor's report on a grid.

mod text;
mod warnings;

use core_xword::fill::Lexicon;
use core_xword::rules::{self, Rules, Symmetry};
use core_xword::{Grid, Position, Slot};
use formats::xword::Document;
use formats::{Spelling, counted};
use serde::Serialize;

pub(super) use self::warnings::giveaway;
use self::warnings::warnings;
use super::reasons;
use crate::dictionary::EXCLUDED_SCORE;

#[derive(Serialize)]
pub struct Report {
    /// `right` if the grid breaks no rule, and otherwise `wrong`.
    pub verdict: &'static str,
    pub message: String,
    pub width: usize,
    pub height: usize,
    pub words: usize,
    pub blocks: usize,
    pub mean_length: f64,
    /// The one that the grid has.
    pub symmetry: &'static str,
    pub mean_score: Option<f64>,
    pub lowest_score: Option<i32>,
    pub entries: Vec<Entry>,
    /// Those that break a rule come first.
    pub problems: Vec<Problem>,
}

#[derive(Serialize)]
pub struct Entry {
    pub number: usize,
    pub direction: String,
    pub row: usize,
    pub column: usize,
    /// With `.` for an empty cell.
    pub word: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clue: Option<String>,
}

#[derive(Serialize)]
pub struct Problem {
    pub kind: &'static str,
    pub message: String,
    pub slots: Vec<String>,
    #[serde(skip)]
    pub breaks_a_rule: bool,
    #[serde(skip)]
    pub cells: Vec<Position>,
}

impl Problem {
    fn warning(kind: &'static str, slots: &[Slot], message: String) -> Self {
        let names = slots.iter().map(Slot::to_string).collect();
        Self { kind, message, slots: names, breaks_a_rule: false, cells: reasons::cells(slots) }
    }
}

impl From<rules::Problem> for Problem {
    fn from(problem: rules::Problem) -> Self {
        let kind = match problem.kind {
            rules::ProblemKind::Asymmetric => "asymmetric",
            rules::ProblemKind::Disconnected => "disconnected",
            rules::ProblemKind::Unchecked => "unchecked",
            rules::ProblemKind::Short => "short",
            rules::ProblemKind::TooManyWords => "too_many_words",
            rules::ProblemKind::Duplicate => "duplicate",
            _ => "related",
        };
        let named = Self::warning(kind, &problem.slots, problem.message);
        Self {
            breaks_a_rule: problem.kind != rules::ProblemKind::Related,
            cells: problem.cells,
            ..named
        }
    }
}

pub fn review(document: &Document, rules: &Rules, lexicon: &Lexicon, spelling: Spelling) -> Report {
    let (grid, slots) = (document.grid(), document.grid().slots());
    let entry = |slot: &Slot| Entry {
        number: slot.number,
        direction: slot.direction.to_string(),
        row: slot.start.row + 1,
        column: slot.start.column + 1,
        word: grid.pattern(slot),
        score: grid
            .entry(slot)
            .and_then(|word| lexicon.listed_score(&word))
            .filter(|&score| score != EXCLUDED_SCORE),
        clue: document.written_clue(slot).map(str::to_owned),
    };
    let entries = Vec::from_iter(slots.iter().map(entry));
    let mut problems = Vec::from_iter(rules.review(grid).into_iter().map(Problem::from));
    problems.extend(warnings(document, lexicon, spelling));

    let broken = problems.iter().filter(|problem| problem.breaks_a_rule).count();
    let (verdict, message) = match broken {
        0 => ("right", "the grid breaks no rule".to_owned()),
        _ => ("wrong", format!("the grid breaks the rules in {}", counted(broken, "place"))),
    };
    let scores = || entries.iter().filter_map(|entry| entry.score);
    let letters = |entry: &Entry| grid.split().letters(&entry.word).count() as f64;
    Report {
        verdict,
        message,
        width: grid.width(),
        height: grid.height(),
        words: slots.len(),
        blocks: grid.cells().iter().filter(|&cell| *cell == core_xword::Cell::Block).count(),
        mean_length: mean(entries.iter().map(letters)).unwrap_or(0.0),
        symmetry: symmetry(grid, rules.symmetry),
        mean_score: mean(scores().map(f64::from)),
        lowest_score: scores().min(),
        entries,
        problems,
    }
}

/// To two places.
fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| (sum / count * 100.0_f64).round() / 100.0)
}

/// The symmetry that was asked for if the grid has it, and else any that it has.
fn symmetry(grid: &Grid, asked: Symmetry) -> &'static str {
    let mut known = [(Symmetry::Rotational, "rotational"), (Symmetry::Mirror, "mirror")];
    known.sort_by_key(|&(symmetry, _)| symmetry != asked);
    let held = known.into_iter().find(|(symmetry, _)| symmetry.breaches(grid).is_empty());
    held.map_or("none", |(_, name)| name)
}

impl Report {
    pub fn breaks_a_rule(&self) -> bool {
        self.problems.iter().any(|problem| problem.breaks_a_rule)
    }
}
