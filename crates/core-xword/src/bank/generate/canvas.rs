//! A surface on which words are crossed one by one.
//!
//! Invariant: two letters touch only if they are in the same word. So the canvas is a valid
//! crossword after every word.

use super::placement::{Bounds, Placement};
use crate::grid::{Direction, Position};

#[derive(Clone, Copy, Default)]
struct Square {
    letter: Option<u32>,
    /// For each direction, whether a word runs through the square that way.
    is_used: [bool; 2],
}

pub(super) struct Canvas {
    squares: Vec<Square>,
    /// The cells that hold each letter.
    cells_by_letter: Vec<Vec<Position>>,
    /// The rectangle around the words. An empty canvas has none.
    pub(super) bounds: Option<Bounds>,
}

impl Canvas {
    /// This is room for the largest grid to grow in any direction from the centre.
    pub(super) const SIDE: usize = 1024;
    const CENTRE: Position = Position { row: Self::SIDE / 2, column: Self::SIDE / 2 };

    pub(super) fn new(alphabet_size: usize) -> Self {
        Self {
            squares: vec![Square::default(); Self::SIDE * Self::SIDE],
            cells_by_letter: vec![Vec::new(); alphabet_size],
            bounds: None,
        }
    }

    fn offset(at: Position) -> usize {
        at.row * Self::SIDE + at.column
    }

    fn square(&self, at: Position) -> Square {
        self.squares[Self::offset(at)]
    }

    fn is_empty_at(&self, at: Position) -> bool {
        self.square(at).letter.is_none()
    }

    pub(super) fn clear(&mut self) {
        for cells in &mut self.cells_by_letter {
            for at in cells.drain(..) {
                self.squares[Self::offset(at)] = Square::default();
            }
        }
        self.bounds = None;
    }

    /// Every placement in which `word` would cross another, whether or not it is legal. On an empty
    /// canvas, these are the two that start at the centre.
    pub(super) fn candidates(&self, word: &[u32]) -> impl Iterator<Item = Placement> {
        let directions: &[Direction] = if self.bounds.is_none() { &Direction::BOTH } else { &[] };
        let at_centre =
            directions.iter().map(|&direction| Placement { start: Self::CENTRE, direction });

        let crossing = word.iter().enumerate().flat_map(move |(index, &letter)| {
            let cells = self.cells_by_letter[letter as usize].iter();
            cells.filter_map(move |&at| Placement::through(at, self.unused_direction(at)?, index))
        });
        at_centre.chain(crossing)
    }

    fn unused_direction(&self, at: Position) -> Option<Direction> {
        Direction::BOTH.into_iter().find(|&direction| !self.square(at).is_used[direction as usize])
    }

    /// How many words `word` would cross. Returns `None` if it would clash with one, or would touch
    /// one that it does not cross.
    pub(super) fn count_crossings(&self, word: &[u32], placement: Placement) -> Option<usize> {
        let Placement { start, direction } = placement;
        let before = start.behind(direction)?;
        let after = placement.cell(word.len());
        let is_at_edge = after.row.max(after.column) + 1 >= Self::SIDE;
        if is_at_edge || !self.is_empty_at(before) || !self.is_empty_at(after) {
            return None;
        }

        let sideways = direction.turned();
        let mut crossings = 0;
        for (index, &letter) in word.iter().enumerate() {
            let at = placement.cell(index);
            let square = self.square(at);
            if let Some(existing) = square.letter {
                if existing != letter || square.is_used[direction as usize] {
                    return None;
                }
                crossings += 1;
            } else if !self.is_empty_at(at.behind(sideways)?)
                || !self.is_empty_at(at.ahead(sideways, 1))
            {
                return None;
            }
        }
        Some(crossings)
    }

    /// What the bounds would be with one more word, of this length.
    pub(super) fn bounds_with(&self, placement: Placement, length: usize) -> Bounds {
        let word = Bounds::of_word(placement, length);
        self.bounds.map_or(word, |bounds| bounds.union(word))
    }

    pub(super) fn place(&mut self, word: &[u32], placement: Placement) {
        self.bounds = Some(self.bounds_with(placement, word.len()));
        for (index, &letter) in word.iter().enumerate() {
            let at = placement.cell(index);
            let square = &mut self.squares[Self::offset(at)];
            square.is_used[placement.direction as usize] = true;
            if square.letter.is_none() {
                square.letter = Some(letter);
                self.cells_by_letter[letter as usize].push(at);
            }
        }
    }
}
