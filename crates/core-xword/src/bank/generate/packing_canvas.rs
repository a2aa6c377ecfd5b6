//! A surface on which words may also lie side by side, and can be taken back.
//!
//! A word that is placed beside another makes pairs of neighbouring letters that are in no word
//! yet. Each such pair is a *required crossing*, because a later word must run through it.
//!
//! Invariant: the cells before and after each word are empty, and stay so. A canvas with no required
//! crossings is therefore a crossword whose entries are exactly its words.

use super::placement::{Bounds, Layout, Placement, Size};
use crate::grid::{Direction, Position};

#[derive(Clone, Copy, Default)]
struct Square {
    letter: Option<u32>,
    /// For each direction, whether a word runs through the square that way.
    is_used: [bool; 2],
    /// For each direction, whether the search has decided that no word will.
    is_closed: [bool; 2],
}

impl Square {
    /// Whether a new word may run through the square in this direction.
    fn is_open(self, direction: Direction) -> bool {
        !self.is_used[direction as usize] && !self.is_closed[direction as usize]
    }
}

/// A letter on the canvas, and the direction in which a word may still cross it.
#[derive(Clone, Copy)]
pub(super) struct Opening {
    at: Position,
    direction: Direction,
}

/// A legal placement of one word.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) word: usize,
    pub(super) placement: Placement,
    /// How many words it crosses.
    pub(super) crossings: usize,
    /// How many of its letters lie beside others, and so will have to be crossed.
    pub(super) required_crossings: usize,
}

/// One letter of one word.
#[derive(Clone, Copy)]
struct Occurrence {
    word: usize,
    index: usize,
}

struct PlacedWord {
    word: usize,
    placement: Placement,
    /// The rectangle around this word and all that were placed before it.
    bounds_so_far: Bounds,
}

pub(super) struct PackingCanvas<'a> {
    words: &'a [Vec<u32>],
    /// Where each letter occurs in the words.
    occurrences: Vec<Vec<Occurrence>>,
    max_size: Size,

    side: usize,
    squares: Vec<Square>,
    pub(super) layout: Layout,
    /// The words on the canvas, in the order in which they were placed.
    placed: Vec<PlacedWord>,
    /// How many placements have been tried. This is the search's measure of work.
    pub(super) trials: u64,
}

impl<'a> PackingCanvas<'a> {
    pub(super) fn new(words: &'a [Vec<u32>], max_size: Size) -> Self {
        let alphabet_size = words.iter().flatten().max().map_or(0, |&largest| largest as usize + 1);
        let mut occurrences = vec![Vec::new(); alphabet_size];
        for (word, letters) in words.iter().enumerate() {
            for (index, &letter) in letters.iter().enumerate() {
                occurrences[letter as usize].push(Occurrence { word, index });
            }
        }

        // This is room to grow by the whole size in any direction from the centre, with a margin.
        let side = 2 * max_size.longer_side() + 3;
        Self {
            words,
            occurrences,
            max_size,
            side,
            squares: vec![Square::default(); side * side],
            layout: vec![None; words.len()],
            placed: Vec::new(),
            trials: 0,
        }
    }

    pub(super) fn centre(&self) -> Position {
        Position::new(self.side / 2, self.side / 2)
    }

    pub(super) fn placed_count(&self) -> usize {
        self.placed.len()
    }

    fn square(&self, at: Position) -> Square {
        self.squares[at.row * self.side + at.column]
    }

    fn square_mut(&mut self, at: Position) -> &mut Square {
        &mut self.squares[at.row * self.side + at.column]
    }

    /// The squares before and after a cell. No word reaches the margin, so both exist.
    fn neighbours(&self, at: Position, direction: Direction) -> [Square; 2] {
        [self.square(at.behind(direction).unwrap_or(at)), self.square(at.ahead(direction, 1))]
    }

    fn bounds_with(&self, word: usize, placement: Placement) -> Bounds {
        let bounds = Bounds::of_word(placement, self.words[word].len());
        self.placed.last().map_or(bounds, |last| last.bounds_so_far.union(bounds))
    }

    /// Checks whether a word can go somewhere, without placing it.
    pub(super) fn try_placement(&mut self, word: usize, placement: Placement) -> Option<Candidate> {
        self.trials += 1;
        if !self.bounds_with(word, placement).size().fits_within(self.max_size) {
            return None;
        }
        let letters = &self.words[word];
        let direction = placement.direction;
        let before = placement.start.behind(direction)?;
        let after = placement.cell(letters.len());
        if self.square(before).letter.is_some() || self.square(after).letter.is_some() {
            return None;
        }

        let sideways = direction.turned();
        let mut candidate = Candidate { word, placement, crossings: 0, required_crossings: 0 };
        for (index, &letter) in letters.iter().enumerate() {
            let at = placement.cell(index);
            let square = self.square(at);
            if let Some(existing) = square.letter {
                if existing != letter || !square.is_open(direction) {
                    return None;
                }
                candidate.crossings += 1;
                continue;
            }

            let beside = self.neighbours(at, sideways);
            if !beside.iter().all(|square| square.is_open(sideways)) {
                return None;
            }
            if beside.iter().any(|square| square.letter.is_some()) {
                candidate.required_crossings += 1;
            }
        }
        Some(candidate)
    }

    pub(super) fn place(&mut self, word: usize, placement: Placement) {
        let bounds_so_far = self.bounds_with(word, placement);
        self.placed.push(PlacedWord { word, placement, bounds_so_far });
        self.layout[word] = Some(placement);
        for (index, &letter) in self.words[word].iter().enumerate() {
            let square = self.square_mut(placement.cell(index));
            square.letter = Some(letter);
            square.is_used[placement.direction as usize] = true;
        }
    }

    /// Takes back the latest words, until only `count` are left.
    pub(super) fn truncate(&mut self, count: usize) {
        while self.placed.len() > count
            && let Some(PlacedWord { word, placement, .. }) = self.placed.pop()
        {
            self.layout[word] = None;
            for index in 0..self.words[word].len() {
                let square = self.square_mut(placement.cell(index));
                square.is_used[placement.direction as usize] = false;
                if !square.is_used[placement.direction.turned() as usize] {
                    square.letter = None;
                }
            }
        }
    }

    /// Forbids any word to cross at an opening, or allows it again.
    pub(super) fn set_closed(&mut self, opening: Opening, is_closed: bool) {
        self.square_mut(opening.at).is_closed[opening.direction as usize] = is_closed;
    }

    /// The openings of all the words.
    pub(super) fn openings(&self) -> impl Iterator<Item = Opening> {
        self.openings_after(0)
    }

    /// The openings of the words, leaving out the `skipped` words that were placed first.
    fn openings_after(&self, skipped: usize) -> impl Iterator<Item = Opening> {
        let letters =
            self.placed[skipped..].iter().flat_map(|&PlacedWord { word, placement, .. }| {
                let direction = placement.direction.turned();
                (0..self.words[word].len())
                    .map(move |index| Opening { at: placement.cell(index), direction })
            });
        letters.filter(|opening| self.square(opening.at).is_open(opening.direction))
    }

    /// The first required crossing, leaving out the `skipped` words that were placed first.
    pub(super) fn first_required_crossing(&self, skipped: usize) -> Option<Opening> {
        self.openings_after(skipped).find(|opening| {
            self.neighbours(opening.at, opening.direction)
                .iter()
                .any(|square| square.letter.is_some())
        })
    }

    /// Each way for an unplaced word to cross at an opening.
    pub(super) fn candidates_through(&mut self, opening: Opening) -> Vec<Candidate> {
        let letter = self.square(opening.at).letter.expect("an opening has a letter") as usize;
        let mut candidates = Vec::new();
        for position in 0..self.occurrences[letter].len() {
            let Occurrence { word, index } = self.occurrences[letter][position];
            if self.layout[word].is_none()
                && let Some(placement) = Placement::through(opening.at, opening.direction, index)
                && let Some(candidate) = self.try_placement(word, placement)
            {
                candidates.push(candidate);
            }
        }
        candidates
    }
}
