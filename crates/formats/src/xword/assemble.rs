//! The steps that the readers of crossword files share, as they put a document together.

use std::collections::{BTreeMap, HashSet};
use std::fmt::Display;

use core_xword::{Cell, Direction, Position, Split};

use super::clue::{Entries, fits, pattern};
use super::date::Date;
use super::document::Document;
use super::findings::report;
use super::style::{SHADE, WHITE};
use crate::decode::tidy;
use crate::error::Error;
use crate::text::counted;
use crate::text::listed;
use crate::word::Accents;

/// One rebus key can stand in every cell of a grid, so what it stands for has to be short.
pub(super) const MAX_CELL_BYTES: usize = 255;
pub(super) const MAX_CELL_VALUES: usize = 8;
/// What is lost of a file whose answers are locked.
pub(super) const SCRAMBLED_SOLUTION: &str = "the scrambled solution";

/// A side of a cell.
#[derive(Clone, Copy)]
pub(super) enum Side {
    Top,
    Right,
    Bottom,
    Left,
}

impl Document {
    /// Fills a cell with the first of `values`, if any. The others are its alternatives. Space
    /// around a value, and what is invisible, are no part of it.
    pub(super) fn put(&mut self, at: Position, values: &[impl AsRef<str>]) -> Result<(), Error> {
        let tidied = Vec::from_iter(values.iter().map(|value| tidy(value.as_ref().into())));
        let texts = || tidied.iter().map(|value| value.trim()).filter(|text| !text.is_empty());
        if values.len() > MAX_CELL_VALUES || texts().map(str::len).sum::<usize>() > MAX_CELL_BYTES {
            return Err(Error::new(format!(
                "a cell may hold at most {MAX_CELL_BYTES} bytes in {MAX_CELL_VALUES} values, \
                 and that at {at} has more"
            )));
        }
        self.grid[at] = texts().next().map_or(Cell::Open, |text| Cell::Filled(text.to_owned()));
        if texts().count() > 1 {
            self.alternatives.insert(at, texts().skip(1).map(str::to_owned).collect());
        }
        Ok(())
    }

    /// Shows the solver `letters` at `at`. If the answer there is another, says so instead.
    pub(super) fn give(&mut self, at: Position, letters: &str) -> Result<Option<String>, Error> {
        match self.grid[at].text() {
            None => self.put(at, &[letters])?,
            Some(answer) if answer.to_uppercase() == letters.to_uppercase() => {}
            Some(answer) => return Ok(Some(format!("{at} is {answer}, not {letters}"))),
        }
        self.givens.extend(self.grid[at].text().map(|_| at));
        Ok(None)
    }

    /// Warns of what [`Self::give`] said.
    pub(super) fn warn_of_givens(&mut self, faults: &[String]) {
        let opening = "a given letter that differs from the solution is left out";
        self.warnings.extend(report(opening, faults));
    }

    pub(super) fn add_bar(&mut self, at: Position, side: Side) {
        let (before, direction) = match side {
            Side::Right => (Some(at), Direction::Across),
            Side::Bottom => (Some(at), Direction::Down),
            Side::Left => (at.behind(Direction::Across), Direction::Across),
            Side::Top => (at.behind(Direction::Down), Direction::Down),
        };
        if let Some(before) = before {
            self.grid.add_bar(before, direction);
        }
    }

    /// Gives a cell a background, in a format that shades by colour alone.
    pub(super) fn paint(&mut self, at: Position, colour: &str) {
        let is_white = self.grid.is_white(at);
        if colour == if is_white { WHITE } else { "000000" } {
            return;
        }
        self.shaded.extend(is_white.then_some(at));
        if colour != SHADE || !is_white {
            self.styles.entry(at).or_default().insert("color".into(), colour.into());
        }
    }

    /// Keeps the file's cell labels, unless the usual numbering explains them all.
    pub(super) fn adopt_labels(&mut self, labels: BTreeMap<Position, String>) {
        let usual = self.cell_labels();
        if labels.iter().any(|(at, label)| usual.get(at) != Some(label)) {
            self.labels = labels;
        }
    }

    /// Keeps a named fact, if it has a value. A clear date is brought to one form.
    pub(super) fn add_fact(&mut self, name: &str, value: &str) {
        let date = (name == "date").then(|| Date::parse(value)).flatten();
        let value = date.map_or_else(|| value.to_owned(), |date| date.to_string());
        self.facts.extend((!value.is_empty()).then(|| (name.to_owned(), value)));
    }

    /// Tells of clues that fit no entry, or whose entry has a clue already.
    pub(super) fn warn_of_strays(&mut self, names: &[impl Display]) {
        if !names.is_empty() {
            self.warnings.push(format!(
                "no across or down entry is free for {}: {}",
                counted(names.len(), "clue"),
                listed(names, ", ")
            ));
        }
    }

    /// Warns of the clues whose stated answers the grid contradicts.
    pub(super) fn check_answers(&mut self) {
        let (grid, entries) = (&self.grid, Entries::of(&self.grid));
        let mut faults = Vec::new();
        for (&place, clue) in &self.clues {
            let (Some(answer), Some(slot)) = (clue.stated_answer(), entries.get(place)) else {
                continue;
            };
            let cells = clue.cells(grid, place);
            // A cell with a choice of letters, or with a symbol, can be spelled in many ways.
            let is_open_to_reading = |at: &Position| {
                let is_symbol = |c: char| c.is_ascii_punctuation() || ('←'..='⯿').contains(&c);
                self.alternatives.contains_key(at)
                    || self.extras.answer_fields.contains_key(at)
                    || grid[*at].text().is_some_and(|text| text.contains(is_symbol))
            };
            // With no clue to explain it, an answer beside an unfilled entry was meant for the grid.
            let is_misplaced = clue.prose.text.is_empty() && grid.entry(slot).is_none();
            if is_misplaced || !fits(&answer, grid, &cells) && !cells.iter().any(is_open_to_reading)
            {
                let shown = Accents::Keep.spell(&pattern(grid, &cells));
                faults.push(format!("{slot} is {shown}, not {answer}"));
            }
        }
        let opening = "a clue's answer differs from the grid, which is followed";
        self.warnings.extend(report(opening, &faults));
    }

    /// What every crossword file gets once it is read.
    pub(super) fn finish_file(&mut self) {
        let is_empty = self.grid.cells().iter().all(|cell| cell.text().is_none());
        if is_empty && !self.unread.contains(SCRAMBLED_SOLUTION) {
            let remark = "it holds no solution, so only its grid and clues are read";
            self.remarks.push(remark.to_owned());
        }
        let choices = self.alternatives.iter().map(|(&at, others)| {
            let first = self.grid[at].text().unwrap_or_default();
            format!("{at} is {first}, and also accepts {}", others.join(" or "))
        });
        let opening = "a cell with several answers is read as the first";
        self.remarks.extend(report(opening, &Vec::from_iter(choices)));
        if self.holds_clusters() {
            self.grid.set_split(Split::Clusters);
        }
    }

    /// Whether each cell is one grapheme cluster, where the usual split would see a rebus. No
    /// format records how its words were cut into cells, but this shows it.
    fn holds_clusters(&self) -> bool {
        let grid = &self.grid;
        let texts: HashSet<&str> = grid.cells().iter().filter_map(Cell::text).collect();
        let is_several = |split: Split, text: &str| split.letters(text).nth(1).is_some();
        texts.iter().any(|text| is_several(Split::Marks, text))
            && !texts.iter().any(|text| is_several(Split::Clusters, text))
            && grid
                .slots()
                .iter()
                .all(|slot| Split::Clusters.letters(&grid.pattern(slot)).count() == slot.length)
    }
}
