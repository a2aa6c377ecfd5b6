//! The Cross Words problem: its inputs, and what makes an output right.

mod backtrack;
mod build;
mod simplify;
mod sources;
mod traps;

use std::ops::RangeInclusive;

use core_xword::bank::{FillIn, WordBank};
use core_xword::check::{Entry, check_entries};
use core_xword::{Budget, Direction, Grid, Obstacle, Outcome};
use formats::counted;
use formats::xword::{Document, Layout, read_strictly, write, write_entries};
use rand_pcg::Pcg64;

use super::judge::Fault;
use super::package::PackageSources;
use super::shrink::Shrinker;
use super::tokens::{Tokens, is_word};
use super::{TestCase, Trap};

/// An input of the Cross Words problem.
#[derive(Clone)]
pub struct XwordCase {
    /// The grid is square, and has no letters.
    grid: Grid,
    words: Vec<String>,
    /// Whether each run of two or more black cells is written as two runs that touch.
    splits_runs: bool,
}

impl XwordCase {
    /// How many rows and columns a grid may have.
    pub(crate) const SIZES: RangeInclusive<usize> = 5..=15;
    /// How many words an input may have.
    const WORD_COUNTS: RangeInclusive<usize> = 5..=50;

    /// The puzzle that a filled grid solves, with its words in the order of their clues.
    fn of_solution(solution: &Grid) -> Self {
        let words = solution.slots().iter().map(|slot| solution.pattern(slot)).collect();
        Self { grid: solution.emptied(), words, splits_runs: false }
    }

    fn word_bank(&self) -> WordBank {
        self.words.iter().collect()
    }

    /// One solution, or the reason why there is none.
    fn solution(&self) -> Result<Grid, String> {
        let reason =
            match FillIn::new(&self.grid, &self.word_bank()).solve(&Budget::new().threads(1)) {
                Outcome::Solved(solution) => return Ok(solution),
                Outcome::Impossible(Obstacle::Lengths(_)) => {
                    "the lengths of the words are not those of the slots"
                }
                Outcome::Impossible(_) => "the words cannot be placed so that they agree",
                Outcome::Stopped(_) => unreachable!("nothing stops this search"),
            };
        Err(reason.to_owned())
    }

    /// Reads an output that has one entry for each word.
    fn read_entries(&self, output: &mut Tokens) -> Result<Vec<Entry>, Fault> {
        let expected = counted(self.words.len(), "entry");
        let mut entries = Vec::new();
        while let Some(token) = output.next_token()? {
            if entries.len() == self.words.len() {
                return Err(Fault::Malformed(format!("the {expected} are followed by `{token}`")));
            }
            let Some(entry) = parse_entry(&token) else {
                let message = format!("expected an entry such as `1,A,CAT`, but found `{token}`");
                return Err(Fault::Malformed(message));
            };
            entries.push(entry);
        }

        if entries.is_empty() {
            return Err(Fault::empty_output());
        }
        if entries.len() < self.words.len() {
            return Err(Fault::Malformed(format!(
                "the output ends after {} of {expected}",
                entries.len()
            )));
        }
        Ok(entries)
    }
}

impl TestCase for XwordCase {
    const TRAPS: &'static [Trap<Self>] = traps::TRAPS;
    const SOURCES: PackageSources = sources::SOURCES;

    fn read(bytes: &[u8]) -> Result<Self, formats::Error> {
        let document = read_strictly(bytes)?;
        let words = document.words().into_iter().flat_map(WordBank::iter).map(str::to_owned);
        Ok(Self { grid: document.grid().clone(), words: words.collect(), splits_runs: false })
    }

    fn text(&self) -> String {
        let document = Document::fill_in(self.grid.clone(), self.word_bank());
        let written = write(&document, Layout::Contest).expect("the grid is square");

        let mut text = String::new();
        for line in String::from_utf8_lossy(&written.bytes).lines() {
            let is_row = line.contains(',');
            if is_row && self.splits_runs {
                text += &split_runs(line);
            } else {
                text += line;
            }
            text.push('\n');
        }
        text
    }

    fn answer(&self) -> Result<String, String> {
        Ok(write_entries(&self.solution()?))
    }

    fn check(&self, output: &mut Tokens) -> Result<String, Fault> {
        let entries = self.read_entries(output)?;
        match check_entries(&self.grid, self.words.iter().map(String::as_str), &entries) {
            Ok(_) => Ok(format!("all {} are in place", counted(entries.len(), "entry"))),
            Err(fault) => Err(Fault::Wrong(fault.to_string())),
        }
    }

    fn random(rng: &mut Pcg64) -> Self {
        build::random(rng)
    }

    fn simplify(shrinker: &mut Shrinker<Self>) {
        simplify::simplify(shrinker);
    }
}

/// Parses exactly the form `1,A,CAT`. The number has no sign and no leading zero.
fn parse_entry(token: &str) -> Option<Entry> {
    let (digits, rest) = token.split_once(',')?;
    let (direction, word) = rest.split_once(',')?;
    let number: usize = digits.parse().ok()?;
    let direction = match direction {
        "A" => Direction::Across,
        "D" => Direction::Down,
        _ => return None,
    };

    let is_exact = number.to_string() == digits && is_word(word);
    is_exact.then(|| Entry { number, direction, word: word.to_owned() })
}

/// Splits the first cell off each run in a row. So `2,3` becomes `2,1,3,2`.
fn split_runs(row: &str) -> String {
    let numbers: Vec<usize> = row.split(',').filter_map(|number| number.parse().ok()).collect();
    let mut runs = Vec::new();
    for run in numbers.chunks_exact(2) {
        let column = run[0];
        let length = run[1];
        if length < 2 {
            runs.push(format!("{column},{length}"));
        } else {
            runs.push(format!("{column},1,{},{}", column + 1, length - 1));
        }
    }
    runs.join(",")
}
