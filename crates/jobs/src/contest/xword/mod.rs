//! Cross Words: its inputs, and what makes an output right.

mod backtrack;
mod build;
mod kit;
mod simplify;
mod traps;

use std::ops::RangeInclusive;

use core_xword::bank::{FillIn, WordBank};
use core_xword::check::{Entry, check_entries};
use core_xword::{Budget, Direction, Grid, Obstacle, Outcome};
use formats::counted;
use formats::xword::{Document, Layout, read_strictly, write, write_entries};

use super::judge::Fault;
use super::package::Kit;
use super::shrink::Shrinker;
use super::tokens::{Tokens, is_word};
use super::{Case, Random, Trap};

pub(crate) const SIZES: RangeInclusive<usize> = 5..=15;
const WORDS: RangeInclusive<usize> = 5..=50;

#[derive(Clone)]
pub struct Xword {
    /// Square, and with no letters.
    grid: Grid,
    words: Vec<String>,
    /// Whether each run of black cells is written as two that touch, if it is long enough.
    splits_runs: bool,
}

impl Xword {
    /// The puzzle that a filled grid solves, with its words in clue order.
    fn of_key(key: &Grid) -> Self {
        let words = key.slots().iter().map(|slot| key.pattern(slot)).collect();
        Self { grid: key.emptied(), words, splits_runs: false }
    }

    fn bank(&self) -> WordBank {
        self.words.iter().collect()
    }

    fn key(&self) -> Result<Grid, String> {
        match FillIn::new(&self.grid, &self.bank()).solve(&Budget::new().threads(1)) {
            Outcome::Solved(key) => Ok(key),
            Outcome::Impossible(Obstacle::Lengths(_)) => {
                Err("the lengths of the words are not those of the slots".to_owned())
            }
            Outcome::Impossible(_) => {
                Err("the words cannot be placed so that they agree".to_owned())
            }
            Outcome::Stopped(_) => unreachable!("nothing stops this search"),
        }
    }
}

impl Case for Xword {
    const TRAPS: &'static [Trap<Self>] = traps::TRAPS;
    const KIT: Kit = kit::KIT;

    fn read(bytes: &[u8]) -> Result<Self, formats::Error> {
        let document = read_strictly(bytes)?;
        let words = document.words().into_iter().flat_map(WordBank::iter).map(str::to_owned);
        Ok(Self { grid: document.grid().clone(), words: words.collect(), splits_runs: false })
    }

    fn text(&self) -> String {
        let document = Document::fill_in(self.grid.clone(), self.bank());
        let written = write(&document, Layout::Contest).expect("the grid is square");
        let text = String::from_utf8_lossy(&written.bytes);
        let line = |line: &str| match self.splits_runs && line.contains(',') {
            true => split_runs(line) + "\n",
            false => format!("{line}\n"),
        };
        text.lines().map(line).collect()
    }

    fn answer(&self) -> Result<String, String> {
        Ok(write_entries(&self.key()?))
    }

    fn check(&self, output: &mut Tokens) -> Result<String, Fault> {
        let all = counted(self.words.len(), "entry");
        let mut entries = Vec::new();
        while let Some(token) = output.next()? {
            if entries.len() == self.words.len() {
                return Err(Fault::Malformed(format!("the {all} are followed by `{token}`")));
            }
            entries.push(entry(&token).ok_or_else(|| {
                Fault::Malformed(format!(
                    "expected an entry such as `1,A,CAT`, but found `{token}`"
                ))
            })?);
        }
        match entries.len() {
            0 => return Err(Fault::Malformed("the output is empty".to_owned())),
            found if found < self.words.len() => {
                return Err(Fault::Malformed(format!("the output ends after {found} of {all}")));
            }
            _ => {}
        }
        match check_entries(&self.grid, self.words.iter().map(String::as_str), &entries) {
            Ok(_) => Ok(format!("all {all} are in place")),
            Err(fault) => Err(Fault::Wrong(fault.to_string())),
        }
    }

    fn random(rng: &mut Random) -> Self {
        build::random(rng)
    }

    fn simplify(shrinker: &mut Shrinker<Self>) {
        simplify::simplify(shrinker);
    }
}

/// Reads exactly `1,A,CAT`: no sign, no leading zero, and the direction as one capital.
fn entry(token: &str) -> Option<Entry> {
    let (digits, rest) = token.split_once(',')?;
    let number = digits.parse().ok().filter(|number: &usize| number.to_string() == digits)?;
    let (direction, word) = match rest.split_once(',')? {
        ("A", word) => (Direction::Across, word),
        ("D", word) => (Direction::Down, word),
        _ => return None,
    };
    is_word(word).then(|| Entry { number, direction, word: word.to_owned() })
}

/// Rewrites the row `2,3` as `2,1,3,2`.
fn split_runs(row: &str) -> String {
    let numbers = Vec::from_iter(row.split(',').filter_map(|number| number.parse::<usize>().ok()));
    let runs = numbers.as_chunks().0.iter().map(|&[column, length]| match length {
        0 | 1 => format!("{column},{length}"),
        _ => format!("{column},1,{},{}", column + 1, length - 1),
    });
    Vec::from_iter(runs).join(",")
}
