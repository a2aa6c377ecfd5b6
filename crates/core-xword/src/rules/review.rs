//! Applies each of the house rules to a grid, and collects the problems.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::{MIN_ENTRY_LENGTH, Problem, ProblemKind, Style, Symmetry};
use crate::grid::{Grid, Position};
use crate::related::roots;
use crate::slots::Slot;

/// The slots that hold each complete word of a grid.
type SlotsByWord = BTreeMap<String, Vec<Slot>>;

/// A review in progress. Each `check_` method applies one rule and adds the problems that it finds.
pub(super) struct GridReview<'a> {
    grid: &'a Grid,
    slots: Vec<Slot>,
    /// The slots that pass through each cell, indexed by [`Grid::offset`].
    slots_by_cell: Vec<Vec<Slot>>,
    problems: Vec<Problem>,
}

impl<'a> GridReview<'a> {
    pub(super) fn new(grid: &'a Grid) -> Self {
        let slots = grid.slots();
        let mut slots_by_cell = vec![Vec::new(); grid.cells().len()];
        for &slot in &slots {
            for at in slot.cells() {
                slots_by_cell[grid.offset(at)].push(slot);
            }
        }
        Self { grid, slots, slots_by_cell, problems: Vec::new() }
    }

    pub(super) fn into_problems(self) -> Vec<Problem> {
        self.problems
    }

    /// Adds one problem for all the cells that break the symmetry.
    pub(super) fn check_symmetry(&mut self, symmetry: Symmetry) {
        let cells = symmetry.breaches(self.grid);
        if let Some(&first) = cells.first() {
            let twin = symmetry.twin(self.grid, first);
            let message = format!("the grid is not symmetric: {first} does not match {twin}");
            self.problems.push(self.problem_in_cells(ProblemKind::Asymmetric, cells, message));
        }
    }

    /// Adds one problem for each region of white cells but the largest.
    pub(super) fn check_connectivity(&mut self) {
        let mut regions = self.connected_regions();
        regions.sort_by_key(|region| Reverse(region.len()));

        for cells in regions.into_iter().skip(1) {
            let message = format!("the white cells around {} are cut off from the rest", cells[0]);
            self.problems.push(self.problem_in_cells(ProblemKind::Disconnected, cells, message));
        }
    }

    /// Adds a problem for each white cell that is in no slot, and for each slot that is not crossed
    /// as the style asks.
    pub(super) fn check_crossings(&mut self, style: Style) {
        let kind = ProblemKind::Unchecked;

        for at in white_cells(self.grid) {
            if self.slots_through(at).is_empty() {
                let message = format!("{at} is in no entry");
                self.problems.push(self.problem_in_cells(kind, vec![at], message));
            }
        }

        for slot in &self.slots {
            let uncrossed: Vec<Position> =
                slot.cells().filter(|&at| self.slots_through(at).len() == 1).collect();
            if let Some(fault) = crossing_fault(style, slot, &uncrossed) {
                let message = format!("{slot} {fault}");
                self.problems.push(self.problem_in_cells(kind, uncrossed, message));
            }
        }
    }

    pub(super) fn check_entry_lengths(&mut self) {
        for &slot in &self.slots {
            if slot.length < MIN_ENTRY_LENGTH {
                let message = format!("{slot} has fewer than three cells");
                self.problems.push(problem_in_slots(ProblemKind::Short, vec![slot], message));
            }
        }
    }

    pub(super) fn check_entry_count(&mut self, limit: usize) {
        let count = self.slots.len();
        if count > limit {
            let message = format!("there are {count} entries, and the limit is {limit}");
            self.problems.push(problem_in_slots(ProblemKind::TooManyWords, Vec::new(), message));
        }
    }

    /// Adds a problem for each word that appears twice, and then for each group of related words.
    pub(super) fn check_repeated_words(&mut self) {
        let mut slots_by_word = SlotsByWord::new();
        for &slot in &self.slots {
            if let Some(word) = self.grid.entry(&slot) {
                slots_by_word.entry(word).or_default().push(slot);
            }
        }

        for (word, slots) in &slots_by_word {
            if slots.len() > 1 {
                let message = format!("{word} is at {}", slots.iter().join(" and "));
                self.problems.push(problem_in_slots(
                    ProblemKind::Duplicate,
                    slots.clone(),
                    message,
                ));
            }
        }

        for group in related_groups(&slots_by_word) {
            let describe = |&word: &&str| format!("{word} at {}", slots_by_word[word][0]);
            let names = group.iter().map(describe).join(" and ");
            let message = format!("{names} are forms of one word");
            let slots = group.iter().flat_map(|&word| &slots_by_word[word]).copied().collect();
            self.problems.push(problem_in_slots(ProblemKind::Related, slots, message));
        }
    }

    fn slots_through(&self, at: Position) -> &[Slot] {
        &self.slots_by_cell[self.grid.offset(at)]
    }

    /// Makes a problem that marks these cells, and names every slot through them.
    fn problem_in_cells(
        &self,
        kind: ProblemKind,
        cells: Vec<Position>,
        message: String,
    ) -> Problem {
        let slots: BTreeSet<Slot> =
            cells.iter().flat_map(|&at| self.slots_through(at)).copied().collect();
        Problem { kind, message, slots: slots.into_iter().collect(), cells }
    }

    /// Groups the white cells into regions, by breadth-first search along the slots.
    fn connected_regions(&self) -> Vec<Vec<Position>> {
        let mut unvisited_cells: BTreeSet<Position> = white_cells(self.grid).collect();
        let mut visited_slots = BTreeSet::new();
        let mut regions = Vec::new();

        while let Some(start) = unvisited_cells.pop_first() {
            // The region is its own queue: the cells from `next` on have still to be expanded.
            let mut region = vec![start];
            let mut next = 0;
            while let Some(&at) = region.get(next) {
                for slot in self.slots_through(at) {
                    if visited_slots.insert(slot) {
                        region.extend(slot.cells().filter(|cell| unvisited_cells.remove(cell)));
                    }
                }
                next += 1;
            }
            regions.push(region);
        }
        regions
    }
}

fn white_cells(grid: &Grid) -> impl Iterator<Item = Position> {
    grid.positions().filter(|&at| grid.is_white(at))
}

/// Makes a problem that names these slots, and marks all their cells.
fn problem_in_slots(kind: ProblemKind, slots: Vec<Slot>, message: String) -> Problem {
    let cells = slots.iter().flat_map(Slot::cells).collect();
    Problem { kind, message, slots, cells }
}

/// Says what is wrong with a slot's uncrossed cells, as the rest of a sentence that starts with the
/// slot. Returns `None` if the style allows them.
fn crossing_fault(style: Style, slot: &Slot, uncrossed: &[Position]) -> Option<&'static str> {
    let are_neighbours = |pair: &[Position]| pair[0].ahead(slot.direction, 1) == pair[1];
    match style {
        Style::American => match uncrossed.len() {
            0 => None,
            1 => Some("has a cell that nothing crosses"),
            _ => Some("has cells that nothing crosses"),
        },
        Style::British if uncrossed.len() > slot.length.div_ceil(2) => {
            Some("has too few of its cells crossed")
        }
        Style::British if uncrossed.windows(2).any(are_neighbours) => {
            Some("has two uncrossed cells in a row")
        }
        Style::British => None,
    }
}

/// Returns each group of two or more words that share a root. A group is given only once, even if
/// its words share several roots.
fn related_groups(slots_by_word: &SlotsByWord) -> BTreeSet<BTreeSet<&str>> {
    let mut words_by_root: BTreeMap<String, BTreeSet<&str>> = BTreeMap::new();
    for word in slots_by_word.keys() {
        for root in roots(word) {
            words_by_root.entry(root).or_default().insert(word);
        }
    }
    words_by_root.into_values().filter(|group| group.len() > 1).collect()
}
