//! The next entry of a fill-in, with a reason that a person could have seen.

use std::collections::BTreeSet;

use super::deduce::{Pencil, Step};
use super::puzzle::{Aim, FillIn};
use crate::budget::Budget;
use crate::grid::Grid;
use crate::ids::{SlotId, WordId};
use crate::outcome::Outcome;
use crate::slots::Slot;

/// An entry that every solution has.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// Where it goes.
    pub slot: Slot,
    /// The word.
    pub word: String,
    /// Why, such as `the only 7-letter word with R third`.
    pub reason: String,
}

impl FillIn<'_> {
    /// The easiest entry to deduce that is not yet whole, given that `solution` is one solution.
    /// `None` if the solutions agree on no such entry, or the budget runs out.
    pub fn hint(&self, solution: &Grid, budget: &Budget) -> Option<Hint> {
        let mut pencil = Pencil::new(self)?;
        let is_whole = |step: &Step| pencil.written[step.slot].iter().all(Option::is_some);
        let whole = Vec::from_iter(pencil.steps(&pencil.fitting).into_iter().filter(is_whole));
        pencil.take(&whole);

        let teller = Teller { pencil: &pencil, slots: &self.slots };
        let easy = pencil.steps(&pencil.fitting).into_iter().map(|step| (step, teller.easy(step)));
        let medium =
            || pencil.steps(&pencil.marked()).into_iter().map(|step| (step, teller.medium(step)));
        let found =
            easy.min_by_key(|(_, told)| told.0).or_else(|| medium().min_by_key(|(_, told)| told.0));
        let Some((step, (_, reason))) = found else {
            return self.supposition(&teller, solution, budget);
        };
        Some(Hint {
            slot: self.slots[step.slot.index()],
            word: pencil.words[step.word].text.into(),
            reason,
        })
    }

    /// The slot with the fewest words, all but one of which the solver refutes.
    fn supposition(&self, teller: &Teller, solution: &Grid, budget: &Budget) -> Option<Hint> {
        let Pencil { words, fitting, .. } = teller.pencil;
        let mut open =
            Vec::from_iter(fitting.iter().zip(&self.slots).filter(|(list, _)| !list.is_empty()));
        open.sort_by_key(|(list, _)| list.len());
        let (solutions, ending) = self.first_few(2, Aim::Trial, budget);
        let is_unique = solutions.len() == 1 && ending == Outcome::Solved(());
        open.into_iter().find_map(|(list, &slot)| {
            let word = solution.pattern(&slot);
            let rivals =
                Vec::from_iter(list.iter().map(|&own| words[own].text).filter(|&own| own != word));
            let is_refuted = |rival: &&str| {
                let mut grid = self.grid.clone();
                grid.enter(&slot, rival);
                matches!(
                    FillIn::new(&grid, self.words).first_few(1, Aim::Trial, budget).1,
                    Outcome::Impossible(_)
                )
            };
            (is_unique || rivals.iter().all(is_refuted)).then(|| {
                let others = if rivals.len() <= 4 {
                    listed(&rivals, "or")
                } else {
                    format!("any of the {} others that fit", rivals.len())
                };
                Hint {
                    slot,
                    word,
                    reason: format!(
                        "no simple rule applies, but supposing {others} here leads to a dead end"
                    ),
                }
            })
        })
    }
}

/// Puts steps into words. Each comes with how much there is to see, so that the least can be chosen.
struct Teller<'a> {
    pencil: &'a Pencil<'a>,
    slots: &'a [Slot],
}

impl Teller<'_> {
    fn easy(&self, step: Step) -> (usize, String) {
        let (Pencil { words, written, .. }, word) = (self.pencil, &self.pencil.words[step.word]);
        if step.is_only_place {
            return (3, self.only_place(step));
        }
        let rivals = Vec::from_iter(
            words
                .iter()
                .filter(|own| own.letters.len() == word.letters.len() && own.text != word.text),
        );
        // Letters are taken greedily, until no unplaced word but this has them all.
        let (mut alike, mut telling) = (rivals, Vec::new());
        while alike.iter().any(|own| own.unplaced > 0) {
            let shared = |index: usize| {
                alike
                    .iter()
                    .filter(|own| own.unplaced > 0 && own.letters[index] == word.letters[index])
                    .count()
            };
            let known =
                (0..word.letters.len()).filter(|&index| written[step.slot][index].is_some());
            let index = known
                .min_by_key(|&index| shared(index))
                .expect("a written letter rules each rival out");
            alike.retain(|own| own.letters[index] == word.letters[index]);
            telling.push(index);
        }
        telling.sort_unstable();
        let is_number = word.text.chars().all(char::is_numeric);
        let kind = if is_number { "digit number" } else { "letter word" };
        let mut reason = format!("the only {}-{kind}", word.letters.len());
        reason += if alike.is_empty() { "" } else { " left" };
        let place = |&index: &usize| {
            format!("{} {}", word.letters[index], ordinal(index, word.letters.len()))
        };
        if !telling.is_empty() {
            reason +=
                &format!(" with {}", listed(&Vec::from_iter(telling.iter().map(place)), "and"));
        }
        (telling.len(), reason)
    }

    fn only_place(&self, step: Step) -> String {
        match &self.pencil.words[step.word] {
            word if word.unplaced == 1 => format!("the only slot left that {} fits", word.text),
            word => format!(
                "{0} is needed {1} more times, and fits only {1} slots",
                word.text, word.unplaced
            ),
        }
    }

    fn medium(&self, step: Step) -> (usize, String) {
        let pencil = self.pencil;
        let struck: Vec<(SlotId, WordId)> = match step.is_only_place {
            true => pencil
                .fitting
                .iter_enumerated()
                .filter(|(_, list)| list.contains(&step.word))
                .map(|(slot, _)| (slot, step.word))
                .collect(),
            false => pencil.fitting[step.slot].iter().map(|&word| (step.slot, word)).collect(),
        };
        let marks = BTreeSet::from_iter(
            struck.iter().filter_map(|&(slot, word)| pencil.strikers(slot, word).next()),
        );
        let mark = |&slot: &SlotId| {
            let words =
                Vec::from_iter(pencil.fitting[slot].iter().map(|&word| pencil.words[word].text));
            let slot = self.slots[slot.index()];
            format!(
                "the {} slot at {} can only be {}",
                slot.direction,
                slot.start,
                listed(&words, "or")
            )
        };
        let conclusion = match step.is_only_place {
            true => self.only_place(step),
            false => "the only word left that fits".to_owned(),
        };
        (
            marks.len(),
            format!(
                "{conclusion}, since {}, and anything else would clash there",
                Vec::from_iter(marks.iter().map(mark)).join("; ")
            ),
        )
    }
}

fn ordinal(index: usize, length: usize) -> String {
    const NAMES: [&str; 10] = [
        "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth",
        "tenth",
    ];
    match NAMES.get(index) {
        _ if index + 1 == length => "last".to_owned(),
        Some(&name) => name.to_owned(),
        None => format!("in place {}", index + 1),
    }
}

fn listed(items: &[impl AsRef<str>], conjunction: &str) -> String {
    let items = Vec::from_iter(items.iter().map(AsRef::as_ref));
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} {conjunction} {last}", others.join(", ")),
        _ => items.concat(),
    }
}
