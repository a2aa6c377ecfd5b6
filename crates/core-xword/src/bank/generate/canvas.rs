//! A surface on which words are crossed, that never lets a stray run form.

use super::placement::{Bounds, Placement};
use crate::grid::{Direction, Position};

#[derive(Clone, Copy, Default)]
struct Square {
    symbol: Option<u32>,
    /// For each direction, whether a word runs through.
    used: [bool; 2],
}

pub(super) struct Canvas {
    squares: Vec<Square>,
    /// The cells that hold each symbol.
    holding: Vec<Vec<Position>>,
    pub(super) bounds: Option<Bounds>,
}

impl Canvas {
    /// Room for the largest grid to grow in any direction from the centre.
    pub(super) const SIDE: usize = 1024;
    const CENTRE: Position = Position { row: Self::SIDE / 2, column: Self::SIDE / 2 };

    pub(super) fn new(symbols: usize) -> Self {
        let squares = vec![Square::default(); Self::SIDE * Self::SIDE];
        Self { squares, holding: vec![Vec::new(); symbols], bounds: None }
    }

    fn at(&self, at: Position) -> Square {
        self.squares[at.row * Self::SIDE + at.column]
    }

    pub(super) fn clear(&mut self) {
        for at in self.holding.iter_mut().flat_map(|cells| cells.drain(..)) {
            self.squares[at.row * Self::SIDE + at.column] = Square::default();
        }
        self.bounds = None;
    }

    /// Every placement in which `word` shares a cell with one word, legal or not. On an empty
    /// canvas, the two that start at the centre.
    pub(super) fn candidates(&self, word: &[u32]) -> impl Iterator<Item = Placement> {
        let shared = word.iter().enumerate().flat_map(|(index, &symbol)| {
            self.holding[symbol as usize].iter().map(move |&at| (index, at))
        });
        let first = Direction::BOTH.map(|direction| Placement { start: Self::CENTRE, direction });
        first.into_iter().filter(|_| self.bounds.is_none()).chain(shared.filter_map(
            |(index, at)| {
                let direction =
                    Direction::BOTH.into_iter().find(|&way| !self.at(at).used[way as usize])?;
                let start = match direction {
                    Direction::Across => Position::new(at.row, at.column.checked_sub(index)?),
                    Direction::Down => Position::new(at.row.checked_sub(index)?, at.column),
                };
                Some(Placement { start, direction })
            },
        ))
    }

    /// How many words `word` would cross, unless it would clash or touch one that it does not.
    pub(super) fn crossings(
        &self,
        word: &[u32],
        Placement { start, direction }: Placement,
    ) -> Option<usize> {
        let is_empty = |at: Position| self.at(at).symbol.is_none();
        let end = start.ahead(direction, word.len());
        if end.row.max(end.column) + 1 >= Self::SIDE
            || !is_empty(start.behind(direction)?)
            || !is_empty(end)
        {
            return None;
        }
        let mut crossings = 0;
        for (index, &symbol) in word.iter().enumerate() {
            let (at, sideways) = (start.ahead(direction, index), direction.turned());
            match self.at(at) {
                Square { symbol: Some(there), used }
                    if there == symbol && !used[direction as usize] =>
                {
                    crossings += 1
                }
                Square { symbol: None, .. }
                    if is_empty(at.behind(sideways)?) && is_empty(at.ahead(sideways, 1)) => {}
                _ => return None,
            }
        }
        Some(crossings)
    }

    pub(super) fn bounds_with(&self, placement: Placement, length: usize) -> Bounds {
        let own = Bounds::of(placement, length);
        self.bounds.map_or(own, |bounds| bounds.with(own))
    }

    pub(super) fn place(&mut self, word: &[u32], placement: Placement) {
        self.bounds = Some(self.bounds_with(placement, word.len()));
        for (index, &symbol) in word.iter().enumerate() {
            let at = placement.start.ahead(placement.direction, index);
            let square = &mut self.squares[at.row * Self::SIDE + at.column];
            square.used[placement.direction as usize] = true;
            if square.symbol.replace(symbol).is_none() {
                self.holding[symbol as usize].push(at);
            }
        }
    }
}
