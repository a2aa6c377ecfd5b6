//! The steps that the readers of crossword files share as they put a document together.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashSet};
use std::fmt::Display;
use std::ops::RangeInclusive;

use core_xword::{Cell, Position, Slot, Split};

use super::Document;
use crate::decode::normalise;
use crate::error::Error;
use crate::spelling::Accents;
use crate::text::{counted, listed};
use crate::xword::answer::{can_spell, read_cells};
use crate::xword::cell_style::{self, BLACK, SHADE, Side, WHITE};
use crate::xword::date::{DATE_FACT, Date};
use crate::xword::entry_key::EntryIndex;
use crate::xword::limits::{MAX_CELL_BYTES, MAX_CELL_VALUES};

/// What is lost of a file whose answers are locked.
const SCRAMBLED_SOLUTION: &str = "the scrambled solution";
/// Unicode's blocks of arrows, shapes, dingbats and other symbols.
const SYMBOLS: RangeInclusive<char> = '\u{2190}'..='\u{2BFF}';

impl Document {
    /// Sets the answers that a cell accepts. The first goes into the grid, and the others become
    /// its alternatives. With no answers, the cell becomes an empty white one.
    ///
    /// Surrounding space and invisible characters are dropped. Fails if the cell would hold too
    /// much.
    pub(crate) fn set_answers(
        &mut self,
        at: Position,
        values: &[impl AsRef<str>],
    ) -> Result<(), Error> {
        let normalised: Vec<Cow<str>> =
            values.iter().map(|value| normalise(value.as_ref().into())).collect();
        let answers: Vec<&str> =
            normalised.iter().map(|value| value.trim()).filter(|text| !text.is_empty()).collect();

        let bytes: usize = answers.iter().map(|answer| answer.len()).sum();
        if values.len() > MAX_CELL_VALUES || bytes > MAX_CELL_BYTES {
            return Err(Error::new(format!(
                "a cell may hold at most {MAX_CELL_BYTES} bytes in {MAX_CELL_VALUES} values, \
                 and that at {at} has more"
            )));
        }

        let Some((&first, others)) = answers.split_first() else {
            self.grid[at] = Cell::Open;
            return Ok(());
        };
        self.grid[at] = Cell::Filled(first.to_owned());
        if !others.is_empty() {
            self.alternatives.insert(at, others.iter().map(|&other| other.to_owned()).collect());
        }
        Ok(())
    }

    /// Makes `letters` a given. If the cell has a different answer, that answer is kept, and the
    /// difference is added to `conflicts` for [`Self::warn_of_conflicting_givens`].
    pub(crate) fn add_given(
        &mut self,
        at: Position,
        letters: &str,
        conflicts: &mut Vec<String>,
    ) -> Result<(), Error> {
        match self.grid[at].text() {
            None => self.set_answers(at, &[letters])?,
            Some(answer) if answer.to_uppercase() == letters.to_uppercase() => {}
            Some(answer) => {
                conflicts.push(format!("{at} is {answer}, not {letters}"));
                return Ok(());
            }
        }

        // The cell is still empty if the letters were all invisible.
        if self.grid[at].text().is_some() {
            self.givens.insert(at);
        }
        Ok(())
    }

    pub(crate) fn warn_of_conflicting_givens(&mut self, conflicts: &[String]) {
        self.warn_of_cases("a given letter that differs from the solution is left out", conflicts);
    }

    pub(crate) fn add_bar(&mut self, at: Position, side: Side) {
        if let Some(cell) = side.cell_before_bar(at) {
            self.grid.add_bar(cell, side.direction_crossed());
        }
    }

    /// Sets one property of a cell's style.
    pub(crate) fn set_style(&mut self, at: Position, key: &str, value: serde_json::Value) {
        self.styles.entry(at).or_default().insert(key.to_owned(), value);
    }

    /// Sets a cell's background, for a format that expresses shading only as a colour.
    pub(crate) fn set_background(&mut self, at: Position, colour: &str) {
        let is_white = self.grid.is_white(at);
        let usual_colour = if is_white { WHITE } else { BLACK };
        if colour == usual_colour {
            return;
        }

        if is_white {
            self.shaded.insert(at);
        }
        let is_plain_shading = is_white && colour == SHADE;
        if !is_plain_shading {
            self.set_style(at, cell_style::BACKGROUND_COLOUR, colour.into());
        }
    }

    /// Keeps the file's cell labels, unless they all agree with the usual numbering.
    pub(crate) fn set_labels(&mut self, labels: BTreeMap<Position, String>) {
        let usual = self.cell_labels();
        if labels.iter().any(|(at, label)| usual.get(at) != Some(label)) {
            self.labels = labels;
        }
    }

    /// Keeps a fact, unless its value is empty. A date that is clear is stored as `YYYY-MM-DD`.
    pub(crate) fn add_fact(&mut self, name: &str, value: &str) {
        if name == DATE_FACT
            && let Some(date) = Date::parse(value)
        {
            self.facts.insert(name.to_owned(), date.to_string());
        } else if !value.is_empty() {
            self.facts.insert(name.to_owned(), value.to_owned());
        }
    }

    /// Records that the file was meant to be solved without seeing its blocks.
    pub(crate) fn note_diagramless(&mut self) {
        self.note_unread("that it is diagramless");
        self.remark("it is diagramless, but its blocks and numbers are shown");
    }

    /// Records that the file's answers are locked.
    pub(crate) fn note_scrambled(&mut self) {
        self.note_unread(SCRAMBLED_SOLUTION);
        self.remark("its solution is scrambled, so only its grid and clues are read");
    }

    /// Warns of clues that match no entry, or whose entry has a clue already.
    pub(crate) fn warn_of_unplaced_clues(&mut self, names: &[impl Display]) {
        if !names.is_empty() {
            let clues = counted(names.len(), "clue");
            let names = listed(names, ", ");
            self.warn(format!("no across or down entry is free for {clues}: {names}"));
        }
    }

    /// Warns of the clues that state an answer which the grid contradicts.
    pub(crate) fn check_stated_answers(&mut self) {
        let grid = &self.grid;
        let entries = EntryIndex::new(grid);
        let mut conflicts = Vec::new();
        for (&entry, clue) in &self.clues {
            let Some(answer) = clue.stated_answer() else { continue };
            let Some(slot) = entries.slot(entry) else { continue };
            let cells = clue.cells(grid, entry);

            // An answer that has no clue text and is not in the grid was probably meant to be there.
            let is_missing_from_grid = clue.prose.text.is_empty() && grid.entry(slot).is_none();
            let is_contradicted = !can_spell(grid, &cells, &answer)
                && !cells.iter().any(|&at| self.has_several_spellings(at));
            if is_missing_from_grid || is_contradicted {
                let in_grid = Accents::Keep.spell(&read_cells(grid, &cells));
                conflicts.push(format!("{slot} is {in_grid}, not {answer}"));
            }
        }
        self.warn_of_cases("a clue's answer differs from the grid, which is followed", &conflicts);
    }

    /// Whether an answer may spell a cell in several ways, because the cell accepts several answers
    /// or holds a symbol.
    fn has_several_spellings(&self, at: Position) -> bool {
        let is_symbol = |c: char| c.is_ascii_punctuation() || SYMBOLS.contains(&c);
        self.alternatives.contains_key(&at)
            || self.extras.answer_fields.contains_key(&at)
            || self.grid[at].text().is_some_and(|text| text.contains(is_symbol))
    }

    /// Takes the last steps of reading, which are the same for every kind of crossword file.
    pub(crate) fn finish_file(&mut self) {
        if !self.has_letters() && !self.unread.contains(SCRAMBLED_SOLUTION) {
            self.remark("it holds no solution, so only its grid and clues are read");
        }

        let mut choices = Vec::new();
        for (&at, others) in &self.alternatives {
            let first = self.grid[at].text().unwrap_or_default();
            choices.push(format!("{at} is {first}, and also accepts {}", others.join(" or ")));
        }
        self.remark_on_cases("a cell with several answers is read as the first", &choices);

        let listed_theme = self.decisions.theme.clone();
        self.decisions.keep_those_about(&self.grid);
        let gone: Vec<String> = listed_theme.difference(&self.decisions.theme).cloned().collect();
        self.remark_on_cases("a theme entry is no longer in the grid", &gone);

        let mut slashed = Vec::new();
        for at in self.grid.positions() {
            if let Some(text) = self.grid[at].text()
                && text.trim_matches(['/', '|']).contains(['/', '|'])
            {
                slashed.push(format!("{at} is {text}"));
            }
        }
        self.remark_on_cases(
            "a cell seems to have two readings, but is kept as one text",
            &slashed,
        );

        if self.is_split_into_clusters() {
            self.grid.set_split(Split::Clusters);
        }
    }

    /// Whether the words were evidently cut into cells by grapheme clusters.
    ///
    /// No format records how its words were cut. It shows when some cell would be a rebus under the
    /// usual split, while every cell is exactly one cluster of the words that run through it.
    fn is_split_into_clusters(&self) -> bool {
        let texts: HashSet<&str> = self.cell_texts().collect();
        let has_rebus =
            |split: Split| texts.iter().any(|text| split.letters(text).nth(1).is_some());
        let has_one_cluster_per_cell =
            |slot: &Slot| Split::Clusters.letters(&self.grid.pattern(slot)).count() == slot.length;

        has_rebus(Split::Marks)
            && !has_rebus(Split::Clusters)
            && self.grid.slots().iter().all(has_one_cluster_per_cell)
    }
}
