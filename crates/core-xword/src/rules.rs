//! House rules for a constructor's grid, read plainly. No search code is used here.

use std::collections::{BTreeMap, BTreeSet};

use crate::grid::{Direction, Grid, Position};
pub use crate::related::are_related;
use crate::related::roots;
use crate::slots::Slot;

/// The fewest cells of an entry.
pub(crate) const MIN_ENTRY: usize = 3;

/// How the entries must cross.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// Every white cell is in two entries.
    #[default]
    American,
    /// At least half of an entry's cells, rounded down, are crossed, and no two uncrossed ones are
    /// neighbours in it.
    British,
}

/// What the blocks and bars look the same under.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetry {
    /// A half turn.
    #[default]
    Rotational,
    /// Swapping left and right.
    Mirror,
    /// Nothing is asked.
    None,
}

impl Symmetry {
    /// The cell that must be a block if `at` is one.
    pub fn twin(self, grid: &Grid, at: Position) -> Position {
        let (row, column) = (grid.height() - 1 - at.row, grid.width() - 1 - at.column);
        match self {
            Self::Rotational => Position::new(row, column),
            Self::Mirror => Position::new(at.row, column),
            Self::None => at,
        }
    }

    /// The cell whose bar in `direction` must match the one after `at`.
    pub fn twin_bar(self, grid: &Grid, at: Position, direction: Direction) -> Option<Position> {
        let next = at.ahead(direction, 1);
        (next.row < grid.height() && next.column < grid.width())
            .then(|| self.twin(grid, at).min(self.twin(grid, next)))
    }

    /// The cells whose colour or bars their twins do not match.
    pub fn breaches(self, grid: &Grid) -> Vec<Position> {
        let bar_differs = |at, way| {
            self.twin_bar(grid, at, way).is_some_and(|twin| {
                let is_open = grid.is_white(twin) && grid.is_white(twin.ahead(way, 1));
                is_open && grid.has_bar(at, way) && !grid.has_bar(twin, way)
            })
        };
        let differs = |&at: &Position| {
            grid.is_white(at) != grid.is_white(self.twin(grid, at))
                || Direction::BOTH.into_iter().any(|way| bar_differs(at, way))
        };
        grid.positions().filter(differs).collect()
    }
}

/// What an editor asks of a grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// How the entries must cross.
    pub style: Style,
    /// How the blocks must lie.
    pub symmetry: Symmetry,
    /// The most entries, in place of the style's own limit.
    pub max_words: Option<usize>,
}

/// A way of falling short of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// Blocks or bars lack their twins.
    Asymmetric,
    /// Some white cells cannot be reached from the others.
    Disconnected,
    /// Cells are not crossed as the style asks.
    Unchecked,
    /// An entry has fewer than three cells.
    Short,
    /// There are more entries than the limit.
    TooManyWords,
    /// An entry appears twice.
    Duplicate,
    /// Two entries are forms of one word. This alone breaks no rule.
    Related,
}

/// One place where a grid falls short.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// What is wrong.
    pub kind: Kind,
    /// The same, for a reader.
    pub message: String,
    /// The entries concerned.
    pub slots: Vec<Slot>,
    /// The cells to mark.
    pub cells: Vec<Position>,
}

impl Problem {
    fn in_slots(kind: Kind, slots: Vec<Slot>, message: String) -> Self {
        Self { kind, message, cells: slots.iter().flat_map(Slot::cells).collect(), slots }
    }
}

impl Rules {
    /// The most entries of a grid of this size. An American grid has 78 at 15×15 and 140 at 21×21,
    /// and other areas lie on the line through those, from 11×11 up.
    pub fn word_limit(&self, width: usize, height: usize) -> Option<usize> {
        let area = width * height;
        let usual = (self.style == Style::American && area >= 11 * 11)
            .then(|| (78 * (441 - 225) + (140 - 78) * area - (140 - 78) * 225).div_ceil(441 - 225));
        self.max_words.or(usual)
    }

    /// Every way in which a grid, filled or not, falls short.
    pub fn review(&self, grid: &Grid) -> Vec<Problem> {
        let survey = Survey::new(grid);
        let mut problems = Vec::new();
        let breaches = self.symmetry.breaches(grid);
        if let Some(&first) = breaches.first() {
            let twin = self.symmetry.twin(grid, first);
            let message = format!("the grid is not symmetric: {first} does not match {twin}");
            problems.push(survey.in_cells(Kind::Asymmetric, breaches, message));
        }
        problems.extend(survey.islands().into_iter().map(|cells| {
            let message = format!("the white cells around {} are cut off from the rest", cells[0]);
            survey.in_cells(Kind::Disconnected, cells, message)
        }));
        problems.extend(survey.unchecked(self.style));
        for &slot in survey.slots.iter().filter(|slot| slot.length < MIN_ENTRY) {
            let message = format!("{slot} has fewer than three cells");
            problems.push(Problem::in_slots(Kind::Short, vec![slot], message));
        }
        let words = survey.slots.len();
        if let Some(limit) =
            self.word_limit(grid.width(), grid.height()).filter(|&limit| words > limit)
        {
            let message = format!("there are {words} entries, and the limit is {limit}");
            problems.push(Problem::in_slots(Kind::TooManyWords, Vec::new(), message));
        }
        problems.extend(survey.repeats());
        problems
    }
}

/// A grid's slots, and which pass through each cell.
struct Survey<'a> {
    grid: &'a Grid,
    slots: Vec<Slot>,
    through: Vec<Vec<Slot>>,
}

impl<'a> Survey<'a> {
    fn new(grid: &'a Grid) -> Self {
        let (slots, mut through) = (grid.slots(), vec![Vec::new(); grid.cells().len()]);
        for slot in &slots {
            slot.cells().for_each(|at| through[grid.offset(at)].push(*slot));
        }
        Self { grid, slots, through }
    }

    fn through(&self, at: Position) -> &[Slot] {
        &self.through[self.grid.offset(at)]
    }

    fn in_cells(&self, kind: Kind, cells: Vec<Position>, message: String) -> Problem {
        let slots = BTreeSet::from_iter(cells.iter().flat_map(|&at| self.through(at)));
        Problem { kind, message, slots: slots.into_iter().copied().collect(), cells }
    }

    /// Each connected region but the largest.
    fn islands(&self) -> Vec<Vec<Position>> {
        let mut unseen =
            BTreeSet::from_iter(self.grid.positions().filter(|&at| self.grid.is_white(at)));
        let (mut regions, mut entered) = (Vec::new(), BTreeSet::new());
        while let Some(start) = unseen.pop_first() {
            let (mut region, mut next) = (vec![start], 0);
            while let Some(&at) = region.get(next) {
                for slot in self.through(at).iter().filter(|&slot| entered.insert(slot)) {
                    region.extend(slot.cells().filter(|at| unseen.remove(at)));
                }
                next += 1;
            }
            regions.push(region);
        }
        regions.sort_by_key(|region| std::cmp::Reverse(region.len()));
        regions.split_off(regions.len().min(1))
    }

    fn unchecked(&self, style: Style) -> Vec<Problem> {
        let mut problems = Vec::new();
        for at in self
            .grid
            .positions()
            .filter(|&at| self.grid.is_white(at) && self.through(at).is_empty())
        {
            problems.push(self.in_cells(Kind::Unchecked, vec![at], format!("{at} is in no entry")));
        }
        for slot in &self.slots {
            let alone = Vec::from_iter(slot.cells().filter(|&at| self.through(at).len() == 1));
            let are_neighbours = |pair: &[Position]| pair[0].ahead(slot.direction, 1) == pair[1];
            let fault = match style {
                Style::American if alone.len() == 1 => "has a cell that nothing crosses",
                Style::American if !alone.is_empty() => "has cells that nothing crosses",
                Style::British if alone.len() > slot.length.div_ceil(2) => {
                    "has too few of its cells crossed"
                }
                Style::British if alone.windows(2).any(are_neighbours) => {
                    "has two uncrossed cells in a row"
                }
                _ => continue,
            };
            problems.push(self.in_cells(Kind::Unchecked, alone, format!("{slot} {fault}")));
        }
        problems
    }

    /// Entries that are the same, and then those that share a root.
    fn repeats(&self) -> Vec<Problem> {
        let mut places: BTreeMap<String, Vec<Slot>> = BTreeMap::new();
        for slot in &self.slots {
            if let Some(word) = self.grid.entry(slot) {
                places.entry(word).or_default().push(*slot);
            }
        }
        let listed = |names: Vec<String>| names.join(" and ");
        let mut problems = Vec::new();
        let mut families: BTreeMap<String, BTreeSet<&str>> = BTreeMap::new();
        for (word, slots) in &places {
            if slots.len() > 1 {
                let message =
                    format!("{word} is at {}", listed(slots.iter().map(Slot::to_string).collect()));
                problems.push(Problem::in_slots(Kind::Duplicate, slots.clone(), message));
            }
            roots(word)
                .into_iter()
                .for_each(|root| _ = families.entry(root).or_default().insert(word));
        }
        for family in BTreeSet::from_iter(families.into_values().filter(|family| family.len() > 1))
        {
            let names = family.iter().map(|&word| format!("{word} at {}", places[word][0]));
            let message = format!("{} are forms of one word", listed(names.collect()));
            let slots = family.iter().flat_map(|&word| places[word].clone()).collect();
            problems.push(Problem::in_slots(Kind::Related, slots, message));
        }
        problems
    }
}
