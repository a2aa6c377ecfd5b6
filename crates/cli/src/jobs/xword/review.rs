//! An editor's report on a grid.

use core_xword::fill::Lexicon;
use core_xword::rules::{self, Rules, Symmetry, are_related};
use core_xword::{Grid, Position, Slot};
use formats::xword::{Document, Layout};
use formats::{Spelling, counted};
use serde::Serialize;

use super::reasons;
use crate::jobs::dictionary::EXCLUDED_SCORE;

const WEAKEST_SHOWN: usize = 5;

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
            rules::Kind::Asymmetric => "asymmetric",
            rules::Kind::Disconnected => "disconnected",
            rules::Kind::Unchecked => "unchecked",
            rules::Kind::Short => "short",
            rules::Kind::TooManyWords => "too_many_words",
            rules::Kind::Duplicate => "duplicate",
            _ => "related",
        };
        let named = Self::warning(kind, &problem.slots, problem.message);
        Self { breaks_a_rule: problem.kind != rules::Kind::Related, cells: problem.cells, ..named }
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
        clue: written_clue(document, slot).map(str::to_owned),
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

fn written_clue<'a>(document: &'a Document, slot: &Slot) -> Option<&'a str> {
    document.clue(slot).filter(|clue| !clue.trim().is_empty())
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

/// What is amiss with the words and the clues.
fn warnings(document: &Document, lexicon: &Lexicon, spelling: Spelling) -> Vec<Problem> {
    let (grid, mut problems, mut unclued) = (document.grid(), Vec::new(), Vec::new());
    for slot in grid.slots() {
        let clue = written_clue(document, &slot);
        unclued.extend(clue.is_none().then_some(slot));
        let Some(word) = grid.entry(&slot) else { continue };
        if lexicon.score(&word).is_none() {
            let fault = match lexicon.listed_score(&word) {
                Some(EXCLUDED_SCORE) => "is excluded".to_owned(),
                Some(score) => format!("scores {score}, under the minimum"),
                None => "is in no list".to_owned(),
            };
            problems.push(Problem::warning(
                "unlisted",
                &[slot],
                format!("{word} at {slot} {fault}"),
            ));
        }
        if let Some(giveaway) = clue.and_then(|clue| giveaway(clue, &word, spelling)) {
            let message = format!("the clue for {word} at {slot} says {giveaway}");
            problems.push(Problem::warning("answer_in_clue", &[slot], message));
        }
    }
    // A drawn grid has no place for clues, so it lacks none.
    if !unclued.is_empty()
        && !matches!(document.layout(), Layout::Grid | Layout::FillIn | Layout::Contest)
    {
        let is_all = unclued.len() == grid.slots().len();
        let names = Vec::from_iter(unclued.iter().map(Slot::to_string)).join(", ");
        let message =
            if is_all { "no entry has a clue".to_owned() } else { format!("no clue for {names}") };
        let problem = Problem::warning("unclued", &unclued, message);
        problems.push(Problem {
            cells: if is_all { Vec::new() } else { problem.cells.clone() },
            ..problem
        });
    }
    problems
}

/// The words of a clue that together are its answer, or a form of it.
fn giveaway(clue: &str, answer: &str, spelling: Spelling) -> Option<String> {
    let words =
        clue.split(|c: char| c.is_whitespace() || c.is_ascii_punctuation() || "’–—…".contains(c));
    let words =
        Vec::from_iter(words.map(|word| spelling.word(word)).filter(|word| !word.is_empty()));
    for first in 0..words.len() {
        let mut run = String::new();
        for (last, word) in words.iter().enumerate().skip(first) {
            run += word;
            // Short words run together by chance, as `a ten` does into ATEN.
            let is_phrase = last == first || answer.len() > 4 && run.len() > 4;
            if is_phrase && (run == answer || are_related(&run, answer)) {
                return Some(words[first..=last].join(" "));
            }
            if run.len() > answer.len() {
                break;
            }
        }
    }
    None
}

impl Report {
    pub fn breaks_a_rule(&self) -> bool {
        self.problems.iter().any(|problem| problem.breaks_a_rule)
    }

    /// The counts, on one line.
    pub fn counts(&self) -> String {
        let Self { width, height, mean_length, .. } = self;
        let (words, blocks) = (counted(self.words, "entry"), counted(self.blocks, "block"));
        let symmetry = if self.symmetry == "none" { "no" } else { self.symmetry };
        format!(
            "{width}×{height}, {words}, {blocks}, mean length {mean_length:.2}, {symmetry} symmetry"
        )
    }

    /// All but the verdict, for a reader. The lines may hold users' text.
    pub fn lines(&self) -> Vec<String> {
        let mut lines = vec![self.counts()];
        let name =
            |entry: &Entry| format!("{}{}", entry.number, entry.direction[..1].to_uppercase());
        if let (Some(mean), Some(lowest)) = (self.mean_score, self.lowest_score) {
            let mut scored =
                Vec::from_iter(self.entries.iter().filter_map(|entry| Some((entry.score?, entry))));
            scored.sort_by_key(|&(score, _)| score);
            let weakest = scored
                .iter()
                .take(WEAKEST_SHOWN)
                .map(|(score, entry)| format!("{} {} ({score})", name(entry), entry.word));
            lines.push(format!(
                "mean score {mean:.2}, lowest {lowest}; weakest: {}",
                Vec::from_iter(weakest).join(", ")
            ));
        }
        for Problem { kind, message, breaks_a_rule, .. } in &self.problems {
            lines.push(format!(
                "{} ({kind}): {message}",
                if *breaks_a_rule { "broken" } else { "warning" }
            ));
        }
        for direction in ["across", "down"] {
            let filled = self
                .entries
                .iter()
                .filter(|entry| entry.direction == direction && !entry.word.contains(['.', '*']));
            let shown = filled.map(|entry| {
                let score = entry.score.map_or("-".to_owned(), |score| score.to_string());
                format!("{:>4} {score:>3} {:<16}", name(entry), entry.word)
            });
            let shown = Vec::from_iter(shown);
            lines.extend((!shown.is_empty()).then(String::new));
            lines.extend(shown.chunks(3).map(|row| row.concat().trim_end().to_owned()));
        }
        lines
    }
}
