//! What is known of the grid as it stands, and the searches that find out the rest.
//!
//! One search gives the verdict on the grid. Another lists the words of the cursor's slot and then,
//! with the verdict's fill to start from, decides those in view. Moving the cursor cancels only that.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use core_xword::fill::{Filler, Options, Standing, Suggestion, TooManyLetters};
use core_xword::{Budget, Cell, Grid, Outcome, Position, Slot};

use super::draft::undeferred;
use super::finding::{Fact, Finding};
use super::worker::{Post, Search};
use jobs::dictionary::Words;
use jobs::xword::reasons::explain;
use jobs::{Conclusion, Summary};

/// The words are proved this far ahead: more than a tall terminal shows.
const PROVED_AHEAD: usize = 64;
/// The proofs start again only when the choice has moved this many words.
const PAGE: usize = 16;
/// The most that a key waits for a slot's words. They usually take a tenth of this.
const LONGEST_WAIT: Duration = Duration::from_millis(200);

#[derive(Default)]
pub(super) enum Verdict {
    #[default]
    Thinking,
    Fillable,
    /// The reason, and the slots at fault, if they are known yet.
    Impossible(String, Vec<Slot>),
    Unknown(String),
}

#[derive(Default)]
pub(super) struct Knowledge {
    pub(super) verdict: Verdict,
    /// The letters that each empty cell is left with.
    pub(super) letters: BTreeMap<Position, Vec<String>>,
    /// A fill of the grid.
    proof: Option<Arc<Grid>>,
    judging: Option<Search>,
    is_judged: bool,
    list: Option<List>,
}

/// The words of one slot.
pub(super) struct List {
    slot: Slot,
    /// None until they have been listed.
    pub(super) words: Option<Vec<Suggestion>>,
    /// Where the user has moved the choice to.
    moved_to: usize,
    /// The word from which the latest proofs began.
    vetted_from: Option<usize>,
    search: Option<Search>,
}

impl List {
    fn new(slot: Slot, words: Option<Vec<Suggestion>>, search: Option<Search>) -> Self {
        Self { slot, words, moved_to: 0, vetted_from: None, search }
    }

    /// The index of the chosen word, which is one that is not struck out if there is any.
    pub(super) fn chosen(&self) -> Option<usize> {
        let (words, from) = (self.words.as_ref()?, self.moved_to);
        let is_live = |&index: &usize| words[index].standing != Standing::Refuted;
        let live = (from..words.len()).chain((0..from).rev()).find(is_live);
        live.or((from < words.len()).then_some(from))
    }
}

fn filler<'a>(grid: &'a Grid, words: &Words) -> Result<Filler<'a>, TooManyLetters> {
    let mut options = Options::default();
    options.no_related = true;
    Filler::with_lexicon(grid, &words.lexicon, options)
}

fn candidates(grid: &Grid, slot: &Slot, words: &Words, budget: &Budget) -> Option<Vec<Suggestion>> {
    filler(grid, words).ok()?.candidates(slot, budget)
}

impl Knowledge {
    pub(super) fn is_pursued(&self) -> bool {
        self.judging.is_some() || self.list.as_ref().is_some_and(|list| list.search.is_some())
    }

    /// Forgets all but a fill that still proves the grid: one that has the letters just added.
    pub(super) fn outdate(&mut self, before: &Grid, after: &Grid) {
        let proof = self.proof.take().filter(|fill| {
            let is_kept = |at| match after[at] {
                Cell::Filled(_) => after[at] == fill[at],
                _ => after[at] == before[at],
            };
            before.emptied() == after.emptied() && after.positions().all(is_kept)
        });
        let verdict = if proof.is_some() { Verdict::Fillable } else { Verdict::Thinking };
        *self = Self { verdict, proof, ..Self::default() };
    }

    pub(super) fn list_for(&self, slot: &Slot) -> Option<&List> {
        self.list.as_ref().filter(|list| list.slot == *slot)
    }

    pub(super) fn chosen_for(&self, slot: &Slot) -> Option<&Suggestion> {
        let list = self.list_for(slot)?;
        list.words.as_ref()?.get(list.chosen()?)
    }

    /// Moves the choice by so many words, passing over those that are struck out unless all are.
    pub(super) fn choose(&mut self, steps: isize) {
        let Some(list) = &mut self.list else { return };
        let (Some(from), Some(words)) = (list.chosen(), &list.words) else { return };
        let is_struck = |index: usize| words[index].standing == Standing::Refuted;
        let may_stop = |&index: &usize| is_struck(from) || !is_struck(index);
        let to = match steps {
            0.. => (from + 1..words.len()).filter(may_stop).take(steps.unsigned_abs()).last(),
            _ => (0..from).rev().filter(may_stop).take(steps.unsigned_abs()).last(),
        };
        list.moved_to = to.unwrap_or(from);
    }

    /// Lists the slot's words here and now, for a key that has come before they have.
    pub(super) fn list_at_once(&mut self, grid: &Grid, slot: Slot, words: &Words) {
        if self.list_for(&slot).is_none_or(|list| list.words.is_none()) {
            let budget = Budget::new().until(Instant::now() + LONGEST_WAIT);
            let words = candidates(&undeferred(grid), &slot, words, &budget);
            self.list = words.map(|words| List::new(slot, Some(words), None));
        }
    }

    /// Starts what is missing. Words are proved only if `may_prove`.
    pub(super) fn pursue(
        &mut self,
        (grid, slot): (&Grid, Option<Slot>),
        words: &Arc<Words>,
        may_prove: bool,
        post: &Post,
    ) {
        let inputs = || (undeferred(grid), Arc::clone(words));
        if !self.is_judged && self.judging.is_none() {
            let ((grid, words), proof) = (inputs(), self.proof.clone());
            self.judging = Some(Search::start(post, move |budget, tell| {
                Finding::Fact(Fact::Concluded(judge(&grid, &words, proof, budget, tell)))
            }));
        }
        if self.list.as_ref().map(|list| list.slot) != slot {
            self.list = slot.map(|slot| {
                let (grid, words) = inputs();
                let search = Search::start(post, move |budget, _| {
                    Finding::Fact(Fact::Listed(
                        candidates(&grid, &slot, &words, budget).unwrap_or_default(),
                    ))
                });
                List::new(slot, None, Some(search))
            });
        }

        let Some(List { slot, words: Some(listed), moved_to, vetted_from, search }) =
            &mut self.list
        else {
            return;
        };
        let from = (*moved_to / PAGE).saturating_sub(1) * PAGE;
        if !may_prove {
            (*search, *vetted_from) = (None, None);
        } else if let Some(fill) = self.proof.clone().filter(|_| *vetted_from != Some(from)) {
            let ((grid, words), slot, listed) = (inputs(), *slot, listed[from..].to_vec());
            *vetted_from = Some(from);
            *search = Some(Search::start(post, move |budget, tell| {
                let decided = |index, standing| tell(Fact::Decided(from + index, standing));
                if let Ok(filler) = filler(&grid, &words) {
                    filler.vet((&slot, &fill), (listed, PROVED_AHEAD), budget, &decided);
                }
                Finding::Fact(Fact::Vetted)
            }));
        }
    }

    pub(super) fn learn(&mut self, fact: Fact) {
        match (fact, &mut self.list) {
            (Fact::Letters(letters), _) => self.letters = letters,
            (Fact::Contradiction, _) => {
                self.verdict = Verdict::Impossible(String::new(), Vec::new())
            }
            (Fact::Concluded(conclusion), _) => self.conclude(conclusion),
            (Fact::Listed(words), Some(list)) => (list.words, list.search) = (Some(words), None),
            (Fact::Decided(index, standing), Some(List { words: Some(words), .. })) => {
                words[index].standing = standing;
            }
            (Fact::Vetted, Some(list)) => list.search = None,
            _ => {}
        }
        if let Verdict::Impossible(..) = self.verdict {
            self.letters.clear();
            let words = self.list.iter_mut().flat_map(|list| &mut list.words).flatten();
            words.for_each(|word| word.standing = Standing::Refuted);
        }
    }

    fn conclude(&mut self, conclusion: Result<Grid, Summary>) {
        (self.judging, self.is_judged) = (None, true);
        match conclusion {
            Ok(fill) => (self.verdict, self.proof) = (Verdict::Fillable, Some(fill.into())),
            Err(Summary { conclusion: Conclusion::Impossible(reason), slots, .. }) => {
                self.verdict = Verdict::Impossible(reason, slots.unwrap_or_default());
            }
            Err(Summary { conclusion, .. }) => {
                if let (Verdict::Thinking, Conclusion::Stopped(known)) = (&self.verdict, conclusion)
                {
                    self.verdict = Verdict::Unknown(known.unwrap_or_default());
                }
            }
        }
    }
}

fn judge(
    grid: &Grid,
    words: &Words,
    proof: Option<Arc<Grid>>,
    budget: &Budget,
    tell: &dyn Fn(Fact),
) -> Result<Grid, Summary> {
    let filler =
        filler(grid, words).map_err(|error| Conclusion::Stopped(Some(error.to_string())))?;
    match filler.letters(budget) {
        Outcome::Solved(letters) => tell(Fact::Letters(letters)),
        Outcome::Impossible(_) => tell(Fact::Contradiction),
        Outcome::Stopped(_) => {}
    }
    proof.map_or_else(|| explain(grid, filler.first(budget)), |fill| Ok(Grid::clone(&fill)))
}
