//! A surface on which words may also lie side by side, and be taken back.
//!
//! A word that is laid beside another makes *strays*: pairs of neighbouring letters that are in no
//! word yet. Invariant: the cells before and after each word are empty and stay so. A weave with no
//! strays is therefore a crossword whose entries are exactly its words.

use super::placement::{Bounds, Placement};
use crate::grid::{Direction, Position};

#[derive(Clone, Copy, Default)]
struct Square {
    symbol: Option<u32>,
    /// For each direction, whether a word runs through, and whether none may.
    used: [bool; 2],
    closed: [bool; 2],
}

/// A cell, and a direction through it.
pub(super) type Opening = (Position, Direction);

pub(super) struct Weave<'a> {
    pub(super) words: &'a [Vec<u32>],
    /// For each symbol, each word that has it and the index there.
    uses: Vec<Vec<(usize, usize)>>,
    max_size: (usize, usize),
    side: usize,
    squares: Vec<Square>,
    pub(super) placements: Vec<Option<Placement>>,
    /// The words in the order in which they came, with the bounds after each.
    pub(super) laid: Vec<(usize, Bounds)>,
    /// The placements that have been weighed, which is the measure of work.
    pub(super) weighings: u64,
}

impl<'a> Weave<'a> {
    pub(super) fn new(words: &'a [Vec<u32>], max_size: (usize, usize)) -> Self {
        let mut uses =
            vec![Vec::new(); words.iter().flatten().max().map_or(0, |&most| most as usize + 1)];
        for (word, letters) in words.iter().enumerate() {
            letters
                .iter()
                .enumerate()
                .for_each(|(index, &symbol)| uses[symbol as usize].push((word, index)));
        }
        // There is room to grow the whole size in any direction from the centre.
        let side = 2 * max_size.0.max(max_size.1) + 3;
        let (squares, placements) = (vec![Square::default(); side * side], vec![None; words.len()]);
        Self { words, uses, max_size, side, squares, placements, laid: Vec::new(), weighings: 0 }
    }

    pub(super) fn centre(&self) -> Position {
        Position::new(self.side / 2, self.side / 2)
    }

    fn at(&self, at: Position) -> Square {
        self.squares[at.row * self.side + at.column]
    }

    fn at_mut(&mut self, at: Position) -> &mut Square {
        &mut self.squares[at.row * self.side + at.column]
    }

    /// The cells on both sides of one that is not on the edge.
    fn around(&self, (at, direction): Opening) -> [Square; 2] {
        [at.behind(direction).unwrap_or(at), at.ahead(direction, 1)].map(|at| self.at(at))
    }

    fn bounds_with(&self, word: usize, placement: Placement) -> Bounds {
        let own = Bounds::of(placement, self.words[word].len());
        self.laid.last().map_or(own, |(_, bounds)| bounds.with(own))
    }

    /// How many words it would cross, and how many strays it would make, unless it cannot go there.
    pub(super) fn weigh(&mut self, word: usize, placement: Placement) -> Option<(usize, usize)> {
        self.weighings += 1;
        let (Placement { start, direction }, letters) = (placement, &self.words[word]);
        let (width, height) = self.bounds_with(word, placement).size();
        if width > self.max_size.0 || height > self.max_size.1 {
            return None;
        }
        let ends = [start.behind(direction)?, start.ahead(direction, letters.len())];
        if ends.iter().any(|&end| self.at(end).symbol.is_some()) {
            return None;
        }
        let (mut crossings, mut strays, way, other) =
            (0, 0, direction as usize, direction.turned());
        for (index, &symbol) in letters.iter().enumerate() {
            let (at, square) =
                (start.ahead(direction, index), self.at(start.ahead(direction, index)));
            if let Some(there) = square.symbol {
                (there == symbol && !square.used[way] && !square.closed[way]).then_some(())?;
                crossings += 1;
            } else {
                let beside = self.around((at, other));
                beside
                    .iter()
                    .all(|own| !own.used[other as usize] && !own.closed[other as usize])
                    .then_some(())?;
                strays += usize::from(beside.iter().any(|own| own.symbol.is_some()));
            }
        }
        Some((crossings, strays))
    }

    pub(super) fn lay(&mut self, word: usize, placement: Placement) {
        self.laid.push((word, self.bounds_with(word, placement)));
        self.placements[word] = Some(placement);
        for (index, &symbol) in self.words[word].iter().enumerate() {
            let square = self.at_mut(placement.start.ahead(placement.direction, index));
            (square.symbol, square.used[placement.direction as usize]) = (Some(symbol), true);
        }
    }

    /// Takes back the latest words, until so many are left.
    pub(super) fn lift_to(&mut self, count: usize) {
        while let Some((word, _)) = (self.laid.len() > count).then(|| self.laid.pop()).flatten() {
            let Placement { start, direction } = self.placements[word].take().expect("it was laid");
            for index in 0..self.words[word].len() {
                let square = self.at_mut(start.ahead(direction, index));
                square.used[direction as usize] = false;
                square.symbol = square.symbol.filter(|_| square.used[direction.turned() as usize]);
            }
        }
    }

    pub(super) fn close(&mut self, (at, direction): Opening, is_closed: bool) {
        self.at_mut(at).closed[direction as usize] = is_closed;
    }

    /// The letters, of the words from the `first` laid on, that a word may still cross.
    pub(super) fn openings(&self, first: usize) -> impl Iterator<Item = Opening> {
        let cells = self.laid[first..].iter().flat_map(|&(word, _)| {
            let Placement { start, direction } = self.placements[word].expect("it was laid");
            (0..self.words[word].len())
                .map(move |index| (start.ahead(direction, index), direction.turned()))
        });
        cells.filter(|&(at, way)| {
            !self.at(at).used[way as usize] && !self.at(at).closed[way as usize]
        })
    }

    /// Whether a word must cross there.
    pub(super) fn is_stray(&self, opening: Opening) -> bool {
        self.around(opening).iter().any(|square| square.symbol.is_some())
    }

    /// Each way for an unplaced word to cross there, with its crossings and strays.
    pub(super) fn ways_through(&mut self, (at, direction): Opening) -> Vec<Way> {
        let (symbol, mut ways) =
            (self.at(at).symbol.expect("an opening has a letter") as usize, Vec::new());
        for turn in 0..self.uses[symbol].len() {
            let (word, index) = self.uses[symbol][turn];
            let start = match direction {
                Direction::Across => {
                    at.column.checked_sub(index).map(|column| Position { column, ..at })
                }
                Direction::Down => at.row.checked_sub(index).map(|row| Position { row, ..at }),
            };
            if let Some(start) = start.filter(|_| self.placements[word].is_none()) {
                let placement = Placement { start, direction };
                ways.extend(self.weigh(word, placement).map(|(crossings, strays)| Way {
                    word,
                    placement,
                    crossings,
                    strays,
                }));
            }
        }
        ways
    }
}

#[derive(Clone, Copy)]
pub(super) struct Way {
    pub(super) word: usize,
    pub(super) placement: Placement,
    pub(super) crossings: usize,
    pub(super) strays: usize,
}
