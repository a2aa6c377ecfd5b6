//! Choosing the entry of a fill-in that a person could most easily find next.

use super::deduce::{Deducer, Rule};
use super::puzzle::FillIn;
use super::reason::{Explainer, dead_end_reason};
use crate::budget::Budget;
use crate::grid::Grid;
use crate::outcome::Outcome;
use crate::slots::Slot;

/// An entry that every solution has.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// Where it goes.
    pub slot: Slot,
    /// The word that goes there.
    pub word: String,
    /// Why it goes there, such as `the only 7-letter word with R third`.
    pub reason: String,
    /// The kind of reasoning that it takes.
    pub deduction: Deduction,
}

/// The ways in which an entry of a fill-in can be deduced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Deduction {
    /// No other word fits the slot.
    OnlyWord,
    /// The word fits no other slot.
    OnlyPlace,
    /// One of those holds once the words that fit the crossing slots are taken into account.
    PencilMarks,
    /// Every other word leads to a dead end.
    DeadEnd,
}

impl FillIn<'_> {
    /// Finds the unfinished entry that is easiest to deduce. `solution` must be one solution.
    ///
    /// Returns `None` if the solutions agree on no unfinished entry, or if the budget runs out.
    pub fn hint(&self, solution: &Grid, budget: &Budget) -> Option<Hint> {
        let mut deducer = Deducer::new(self)?;
        // An entry whose letters are all there is no hint, but it does use up its word.
        let mut finished = deducer.easy_steps();
        finished.retain(|step| deducer.written[step.slot].iter().all(Option::is_some));
        deducer.take_steps(&finished);

        self.hint_by_rule(&deducer).or_else(|| self.hint_by_refutation(&deducer, solution, budget))
    }

    /// The step with the simplest reason, from the easy rules or else from the medium ones.
    fn hint_by_rule(&self, deducer: &Deducer) -> Option<Hint> {
        let explainer = Explainer { deducer, slots: &self.slots };
        let mut explained = Vec::new();
        for step in deducer.easy_steps() {
            explained.push((step, explainer.easy_reason(step)));
        }
        let needs_pencil_marks = explained.is_empty();
        if needs_pencil_marks {
            for step in deducer.medium_steps() {
                explained.push((step, explainer.medium_reason(step)));
            }
        }

        let (step, reason) = explained.into_iter().min_by_key(|(_, reason)| reason.difficulty)?;
        let word = deducer.words[step.word].text.to_owned();
        let deduction = match step.rule {
            _ if needs_pencil_marks => Deduction::PencilMarks,
            Rule::OnlyWord => Deduction::OnlyWord,
            Rule::OnlyPlace => Deduction::OnlyPlace,
        };
        Some(Hint { slot: self.slots[step.slot.index()], word, reason: reason.text, deduction })
    }

    /// The slot with the fewest candidates in which the solver can rule out all but one.
    fn hint_by_refutation(
        &self,
        deducer: &Deducer,
        solution: &Grid,
        budget: &Budget,
    ) -> Option<Hint> {
        let (solutions, ending) = self.try_solving(2, budget);
        let is_unique = solutions.len() == 1 && ending == Outcome::Solved(());

        let mut unfinished: Vec<_> = self.slots.iter().zip(&deducer.candidates).collect();
        unfinished.retain(|(_, candidates)| !candidates.is_empty());
        unfinished.sort_by_key(|(_, candidates)| candidates.len());

        for (&slot, candidates) in unfinished {
            let word = solution.pattern(&slot);
            let mut others: Vec<&str> =
                candidates.iter().map(|&id| deducer.words[id].text).collect();
            others.retain(|&other| other != word);
            if is_unique || others.iter().all(|other| self.is_dead_end(&slot, other, budget)) {
                let reason = dead_end_reason(&others);
                return Some(Hint { slot, word, reason, deduction: Deduction::DeadEnd });
            }
        }
        None
    }

    /// Whether it is proved that no solution has `word` in `slot`.
    fn is_dead_end(&self, slot: &Slot, word: &str, budget: &Budget) -> bool {
        let mut grid = self.grid.clone();
        grid.enter(slot, word);
        let (_, ending) = FillIn::new(&grid, self.words).try_solving(1, budget);
        matches!(ending, Outcome::Impossible(_))
    }
}
