//! The search that a contestant writes: slots in clue order, words in the order of the list.
//!
//! A test is kept only if this can walk its whole tree quickly, which also counts its answers.
//! With a [`Slip`], it shows that a test catches that slip.

use super::Xword;

/// Words of the right length that may be tried. C++ takes under a millisecond for so many.
const MAX_TRIES: usize = 30_000;
const EMPTY: u8 = 0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Slip {
    /// Keeps the first word that fits.
    NeverGoesBack,
    /// Taking a word out also erases the letters of the words that cross it.
    ErasesCrossings,
    /// Taking a word out leaves its letters.
    LeavesLetters,
    /// Taking a word out does not make it available again.
    LosesWords,
    ReusesWords,
    SkipsFirstLetter,
    SkipsLastLetter,
}

/// The word in each slot.
pub(super) type Answer<'a> = Vec<&'a str>;

/// Every different answer, unless finding them is too much work.
pub(super) fn answers(case: &Xword) -> Option<Vec<Answer<'_>>> {
    Search::run(case, None)
}

/// Whether a program with this slip prints something other than `right`, or nothing.
pub(super) fn is_caught(case: &Xword, slip: Slip, right: &Answer) -> bool {
    Search::run(case, Some(slip)).is_some_and(|found| found.first() != Some(right))
}

struct Search<'a> {
    words: &'a [String],
    /// The cells of each slot, as indices into `letters`.
    slots: &'a [Vec<usize>],
    slip: Option<Slip>,
    letters: Vec<u8>,
    is_used: Vec<bool>,
    placed: Vec<usize>,
    tries: usize,
    found: Vec<Vec<usize>>,
}

impl Search<'_> {
    fn run(case: &Xword, slip: Option<Slip>) -> Option<Vec<Answer<'_>>> {
        let (size, words) = (case.grid.width(), &case.words);
        let slots = Vec::from_iter(
            case.grid
                .slots()
                .iter()
                .map(|slot| Vec::from_iter(slot.cells().map(|at| at.row * size + at.column))),
        );
        let mut search = Search {
            words,
            slots: &slots,
            slip,
            letters: vec![EMPTY; size * size],
            is_used: vec![false; words.len()],
            placed: Vec::new(),
            tries: 0,
            found: Vec::new(),
        };
        search.extend();
        if search.tries > MAX_TRIES {
            return None;
        }
        let spell = |placed: &Vec<usize>| placed.iter().map(|&word| &*words[word]).collect();
        let mut answers: Vec<Answer> = search.found.iter().map(spell).collect();
        answers.sort();
        answers.dedup();
        Some(answers)
    }

    fn slips(&self, slip: Slip) -> bool {
        self.slip == Some(slip)
    }

    /// A slipping program is followed only as far as the answer that it would print.
    fn is_over(&self) -> bool {
        self.tries > MAX_TRIES || self.slip.is_some() && !self.found.is_empty()
    }

    fn extend(&mut self) {
        let Some(cells) = self.slots.get(self.placed.len()) else {
            return self.found.push(self.placed.clone());
        };
        let before = Vec::from_iter(cells.iter().map(|&cell| self.letters[cell]));
        for (index, word) in self.words.iter().enumerate() {
            if !self.fits(index, cells) {
                continue;
            }
            cells.iter().zip(word.bytes()).for_each(|(&cell, new)| self.letters[cell] = new);
            self.is_used[index] = !self.slips(Slip::ReusesWords);
            self.placed.push(index);
            self.extend();
            if self.is_over() || self.slips(Slip::NeverGoesBack) {
                return;
            }
            self.placed.pop();
            self.is_used[index] = self.slips(Slip::LosesWords);
            for (&cell, &old) in cells.iter().zip(&before) {
                match self.slip {
                    Some(Slip::LeavesLetters) => {}
                    Some(Slip::ErasesCrossings) => self.letters[cell] = EMPTY,
                    _ => self.letters[cell] = old,
                }
            }
        }
    }

    fn fits(&mut self, index: usize, cells: &[usize]) -> bool {
        let word = self.words[index].as_bytes();
        if self.is_used[index] || word.len() != cells.len() {
            return false;
        }
        self.tries += 1;
        let from = usize::from(self.slips(Slip::SkipsFirstLetter));
        let to = word.len() - usize::from(self.slips(Slip::SkipsLastLetter));
        (from..to).all(|at| self.letters[cells[at]] == EMPTY || self.letters[cells[at]] == word[at])
    }
}
