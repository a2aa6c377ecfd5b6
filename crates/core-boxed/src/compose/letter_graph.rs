//! Puts the letters of a chain on the sides of a standard board, by graph colouring.
//!
//! Two letters that are next to each other in a word must be on different sides. Take the letters
//! as vertices, with an edge between each such pair. A board for the chain is then a colouring of
//! that graph with four colours, each used for three letters. Backtracking finds such a colouring
//! or proves that there is none.

use rand::prelude::*;
use rand_pcg::Pcg64;

use crate::board::{Board, STANDARD_LETTERS, STANDARD_SIDE_LENGTH, STANDARD_SIDES};

/// A set of vertices. Bit `i` stands for `LetterGraph::letters[i]`.
type VertexSet = u16;

/// The vertices that are on each side. The sides in use come before the empty ones.
type Colouring = [VertexSet; STANDARD_SIDES];

/// The letters of a chain, and which of them are next to each other in some word.
#[derive(Clone, Default)]
pub(super) struct LetterGraph {
    /// The letter of each vertex, in order of first appearance.
    letters: Vec<char>,
    neighbours: [VertexSet; STANDARD_LETTERS],
}

impl LetterGraph {
    pub(super) fn letter_count(&self) -> usize {
        self.letters.len()
    }

    /// Returns whether the graph has as many letters as a standard board.
    pub(super) fn is_full(&self) -> bool {
        self.letter_count() == STANDARD_LETTERS
    }

    /// Returns the graph with one more word in it.
    ///
    /// Returns `None` if the word has a double letter, a character that is not a letter, or more new
    /// letters than a board has room for.
    pub(super) fn with_word(&self, word: &str) -> Option<Self> {
        let mut graph = self.clone();
        let mut previous_vertex: Option<usize> = None;
        for letter in word.chars() {
            let vertex = graph.find_or_add_vertex(letter)?;
            if let Some(previous) = previous_vertex {
                if previous == vertex {
                    return None;
                }
                graph.neighbours[vertex] |= 1 << previous;
                graph.neighbours[previous] |= 1 << vertex;
            }
            previous_vertex = Some(vertex);
        }
        Some(graph)
    }

    /// Returns the vertex of a letter, or `None` if it is new and cannot be added.
    fn find_or_add_vertex(&mut self, letter: char) -> Option<usize> {
        if let Some(vertex) = self.letters.iter().position(|&known| known == letter) {
            return Some(vertex);
        }
        if self.is_full() || !letter.is_alphabetic() {
            return None;
        }
        self.letters.push(letter);
        Some(self.letters.len() - 1)
    }

    /// Returns whether the letters fit on a standard board with no two neighbours on one side.
    pub(super) fn is_colourable(&self) -> bool {
        let vertices: Vec<usize> = (0..self.letter_count()).collect();
        self.complete_colouring(Colouring::default(), &vertices).is_some()
    }

    /// Returns a random board for a full graph, or `None` if the graph is not colourable.
    pub(super) fn random_board(&self, rng: &mut Pcg64) -> Option<Board> {
        let mut vertices: Vec<usize> = (0..STANDARD_LETTERS).collect();
        vertices.shuffle(rng);
        let colouring = self.complete_colouring(Colouring::default(), &vertices)?;

        let letters_on = |side: VertexSet| -> String {
            let members = vertices.iter().filter(|&&vertex| side & (1 << vertex) != 0);
            members.map(|&vertex| self.letters[vertex]).collect()
        };
        Board::new(colouring.map(letters_on)).ok()
    }

    /// Adds the `uncoloured` vertices to a colouring, in that order, by backtracking.
    fn complete_colouring(&self, colouring: Colouring, uncoloured: &[usize]) -> Option<Colouring> {
        let Some((&vertex, rest)) = uncoloured.split_first() else { return Some(colouring) };

        // The empty sides are all alike, so only the first of them is tried.
        let sides_in_use = colouring.iter().take_while(|&&side| side != 0).count();
        for side in 0..STANDARD_SIDES.min(sides_in_use + 1) {
            let has_room = (colouring[side].count_ones() as usize) < STANDARD_SIDE_LENGTH;
            let has_neighbour = colouring[side] & self.neighbours[vertex] != 0;
            if !has_room || has_neighbour {
                continue;
            }

            let mut extended = colouring;
            extended[side] |= 1 << vertex;
            if let Some(complete) = self.complete_colouring(extended, rest) {
                return Some(complete);
            }
        }
        None
    }
}
