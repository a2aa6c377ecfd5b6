//! The search that a contestant would write. It takes the slots in the order of their clues, and
//! tries the words in the order of the list.
//!
//! A test is kept only if this search can go through its whole tree quickly, which also counts its
//! answers. When the search is given a [`Mistake`] to make, it shows whether a test catches that.

use super::XwordCase;

/// How many words of the right length may be tried. C++ takes under a millisecond for so many.
const MAX_TRIES: usize = 30_000;
const EMPTY: u8 = 0;

/// A mistake that contestants make in their backtracking.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mistake {
    /// The first word that fits a slot is never taken out again.
    NeverGoesBack,
    /// Taking a word out also erases the letters of the words that cross it.
    ErasesCrossings,
    /// Taking a word out leaves its letters in the grid.
    LeavesLetters,
    /// Taking a word out does not make it available again.
    LosesWords,
    /// A word that has been placed can be placed again.
    ReusesWords,
    /// A word's first letter is not compared with the grid.
    SkipsFirstLetter,
    /// A word's last letter is not compared with the grid.
    SkipsLastLetter,
}

/// The word in each slot.
pub(super) type Answer<'a> = Vec<&'a str>;

/// Every different answer, or `None` if finding them is too much work.
pub(super) fn all_answers(case: &XwordCase) -> Option<Vec<Answer<'_>>> {
    search(case, None)
}

/// Whether a program with this mistake prints something other than `right_answer`, or nothing.
pub(super) fn catches(case: &XwordCase, mistake: Mistake, right_answer: &Answer) -> bool {
    search(case, Some(mistake)).is_some_and(|answers| answers.first() != Some(right_answer))
}

fn search(case: &XwordCase, mistake: Option<Mistake>) -> Option<Vec<Answer<'_>>> {
    let size = case.grid.width();
    let mut slots: Vec<Vec<usize>> = Vec::new();
    for slot in case.grid.slots() {
        slots.push(slot.cells().map(|at| at.row * size + at.column).collect());
    }

    let mut backtracker = Backtracker {
        words: &case.words,
        slots: &slots,
        mistake,
        letters: vec![EMPTY; size * size],
        is_used: vec![false; case.words.len()],
        placed: Vec::new(),
        tries: 0,
        answers: Vec::new(),
    };
    backtracker.fill_next_slot();
    if backtracker.tries > MAX_TRIES {
        return None;
    }

    // A word that is listed twice gives each answer twice.
    let mut answers = backtracker.answers;
    answers.sort();
    answers.dedup();
    Some(answers)
}

struct Backtracker<'w, 's> {
    words: &'w [String],
    /// The cells of each slot, as indices into `letters`.
    slots: &'s [Vec<usize>],
    mistake: Option<Mistake>,

    letters: Vec<u8>,
    is_used: Vec<bool>,
    placed: Answer<'w>,
    tries: usize,
    answers: Vec<Answer<'w>>,
}

impl Backtracker<'_, '_> {
    fn makes(&self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    /// A program with a mistake is followed only as far as the answer that it would print.
    fn is_over(&self) -> bool {
        self.tries > MAX_TRIES || (self.mistake.is_some() && !self.answers.is_empty())
    }

    fn fill_next_slot(&mut self) {
        let Some(cells) = self.slots.get(self.placed.len()) else {
            self.answers.push(self.placed.clone());
            return;
        };
        let old_letters: Vec<u8> = cells.iter().map(|&cell| self.letters[cell]).collect();

        for (index, word) in self.words.iter().enumerate() {
            if self.is_used[index] || word.len() != cells.len() {
                continue;
            }
            self.tries += 1;
            if !self.agrees_with_grid(word.as_bytes(), cells) {
                continue;
            }

            for (&cell, letter) in cells.iter().zip(word.bytes()) {
                self.letters[cell] = letter;
            }
            self.is_used[index] = !self.makes(Mistake::ReusesWords);
            self.placed.push(word);
            self.fill_next_slot();
            if self.is_over() || self.makes(Mistake::NeverGoesBack) {
                return;
            }

            self.placed.pop();
            self.is_used[index] = self.makes(Mistake::LosesWords);
            for (&cell, &old_letter) in cells.iter().zip(&old_letters) {
                match self.mistake {
                    Some(Mistake::LeavesLetters) => {}
                    Some(Mistake::ErasesCrossings) => self.letters[cell] = EMPTY,
                    _ => self.letters[cell] = old_letter,
                }
            }
        }
    }

    fn agrees_with_grid(&self, word: &[u8], cells: &[usize]) -> bool {
        let mut compared = match self.mistake {
            Some(Mistake::SkipsFirstLetter) => 1..word.len(),
            Some(Mistake::SkipsLastLetter) => 0..word.len() - 1,
            _ => 0..word.len(),
        };
        compared.all(|index| [EMPTY, word[index]].contains(&self.letters[cells[index]]))
    }
}
