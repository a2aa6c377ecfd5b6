//! Hands out a slot's candidates to the threads that try them, and collects the verdicts.
//!
//! The candidates are taken in order, in repeated *passes*. A word that one pass leaves undecided
//! is tried again in the next, with more effort. So a hard word never holds up the easy ones.

use super::candidate::{Candidate, Standing, Suggestion};
use crate::fill::words::packed::PackedWord;

/// Which candidates have to be decided.
#[derive(Clone, Copy)]
pub(super) enum ProofGoal {
    /// Enough of them to have this many proved words that no undecided word outscores. The number
    /// is at least 1.
    BestScoring(usize),
    /// All of them from the first on, until this many are proved.
    First(usize),
}

/// A function that is called with the index and the standing of each candidate that is decided.
pub(super) type VerdictObserver<'a> = dyn Fn(usize, Standing) + Sync + 'a;

/// A candidate that has been handed to a thread.
pub(super) struct ProofTask {
    pub(super) index: usize,
    pub(super) word: PackedWord,
    /// The number of the pass, counted from 0.
    pub(super) pass: u32,
}

pub(super) struct CandidateQueue<'a> {
    candidates: Vec<Candidate>,
    /// For each candidate, whether a thread is trying it at the moment.
    is_in_progress: Vec<bool>,
    goal: ProofGoal,
    /// Only the candidates before this index are handed out. It grows as they are refuted.
    window_end: usize,
    /// The index at which the current pass goes on.
    cursor: usize,
    pass: u32,
    /// The scores of the words that have been proved, from the highest down.
    proved_scores: Vec<i32>,
    observer: &'a VerdictObserver<'a>,
}

impl<'a> CandidateQueue<'a> {
    pub(super) fn new(
        candidates: Vec<Candidate>,
        goal: ProofGoal,
        observer: &'a VerdictObserver<'a>,
    ) -> Self {
        let mut queue = Self {
            is_in_progress: vec![false; candidates.len()],
            candidates,
            goal,
            window_end: 0,
            cursor: 0,
            pass: 0,
            proved_scores: Vec::new(),
            observer,
        };
        queue.widen_window(match goal {
            ProofGoal::BestScoring(_) => usize::MAX,
            ProofGoal::First(wanted) => wanted,
        });
        queue
    }

    /// Hands out the next candidate. Returns `None` if all that still matter are being tried.
    pub(super) fn next_task(&mut self) -> Option<ProofTask> {
        let rest_of_pass = self.cursor..self.window_end;
        let next_pass = 0..self.cursor;
        let index = rest_of_pass.chain(next_pass).find(|&index| {
            self.needs_deciding(&self.candidates[index].suggestion) && !self.is_in_progress[index]
        })?;

        if index < self.cursor {
            self.pass += 1;
        }
        self.cursor = index + 1;
        self.is_in_progress[index] = true;
        Some(ProofTask { index, word: self.candidates[index].packed.clone(), pass: self.pass })
    }

    /// Takes back the candidate at `index`, with what has been found out about it.
    pub(super) fn finish_task(&mut self, index: usize, standing: Standing) {
        self.is_in_progress[index] = false;
        self.candidates[index].suggestion.standing = standing;

        match standing {
            Standing::Proved => {
                let score = self.candidates[index].suggestion.score;
                let position = self.proved_scores.partition_point(|&other| other >= score);
                self.proved_scores.insert(position, score);
            }
            Standing::Refuted => self.widen_window(1),
            Standing::Undecided => return,
        }
        (self.observer)(index, standing);
    }

    /// The best `limit` words that are proved, and every undecided word that could be better. They
    /// are sorted by falling score, and then alphabetically.
    pub(super) fn best_suggestions(&self, limit: usize) -> Vec<Suggestion> {
        let all = || self.candidates.iter().map(|candidate| &candidate.suggestion);
        let proved = all().filter(|word| word.standing == Standing::Proved).take(limit);
        let undecided = all().filter(|word| self.needs_deciding(word));

        let mut best: Vec<Suggestion> = proved.chain(undecided).cloned().collect();
        best.sort_by(|first, second| {
            second.score.cmp(&first.score).then_with(|| first.word.cmp(&second.word))
        });
        best
    }

    /// Takes up to `count` more candidates that are not refuted into the window.
    fn widen_window(&mut self, count: usize) {
        let unrefuted = (self.window_end..self.candidates.len())
            .filter(|&index| self.candidates[index].suggestion.standing != Standing::Refuted);
        if let Some(last) = unrefuted.take(count).last() {
            self.window_end = last + 1;
        }
    }

    /// Whether a word is undecided, and could still matter to the goal.
    fn needs_deciding(&self, word: &Suggestion) -> bool {
        if word.standing != Standing::Undecided {
            return false;
        }
        match self.goal {
            ProofGoal::BestScoring(wanted) => match self.proved_scores.get(wanted - 1) {
                Some(&score_to_beat) => word.score > score_to_beat,
                None => true,
            },
            ProofGoal::First(_) => true,
        }
    }
}
