//! What is known about the grid as it stands, and the searches that find out the rest.
//!
//! One search checks whether the grid can be filled. Another works on the candidates of the
//! cursor's slot. An edit cancels both of them, but a move of the cursor cancels only the second.

use std::collections::BTreeMap;

use core_xword::fill::Suggestion;
use core_xword::{Cell, Grid, Position, Slot};

use super::candidates::CandidateList;
use super::draft::Draft;
use super::effect::EffectQueue;
use super::search::{CandidatesUpdate, CheckRequest, CheckUpdate, SearchId, SearchRequest};

/// An empty cell should stand out if it is left with no more possible letters than this.
pub const FEW_LETTERS: usize = 3;

/// Whether the grid can be filled with all of its present letters in place.
#[derive(Debug, Default, PartialEq, Eq)]
pub enum Fillability {
    /// The check has not reached a conclusion yet.
    #[default]
    Checking,
    /// There is a fill.
    Fillable,
    /// There is no fill. Both fields are empty until the reason has been found.
    Impossible {
        /// Why there is none.
        reason: String,
        /// The slots at fault.
        slots: Vec<Slot>,
    },
    /// The check gave up. The text says what it found out all the same, and may be empty.
    Unknown(String),
}

#[derive(Default, PartialEq)]
enum CheckProgress {
    #[default]
    NotStarted,
    Running(SearchId),
    Finished,
}

/// The results of the background searches.
#[derive(Default)]
pub struct Analysis {
    fillability: Fillability,
    possible_letters: BTreeMap<Position, Vec<String>>,
    /// A fill of the grid, from which the proofs of the candidates start.
    known_fill: Option<Grid>,
    check: CheckProgress,
    candidates: Option<CandidateList>,
}

impl Analysis {
    /// Returns whether the grid can be filled.
    pub fn fillability(&self) -> &Fillability {
        &self.fillability
    }

    /// Returns the letters that have not been ruled out for an empty cell, if they are known.
    pub fn possible_letters(&self, cell: Position) -> Option<&[String]> {
        self.possible_letters.get(&cell).map(Vec::as_slice)
    }

    /// Returns the candidates of a slot, if that is the slot that is being worked on.
    pub fn candidates(&self, slot: &Slot) -> Option<&CandidateList> {
        self.candidates.as_ref().filter(|list| list.slot() == *slot)
    }

    pub(super) fn is_impossible(&self) -> bool {
        matches!(self.fillability, Fillability::Impossible { .. })
    }

    pub(super) fn move_selection(&mut self, steps: isize) {
        if let Some(list) = &mut self.candidates {
            list.move_selection(steps);
        }
    }

    /// Records that the grid is known to have a fill, ahead of the check.
    pub(super) fn mark_fillable(&mut self) {
        self.fillability = Fillability::Fillable;
    }

    /// Forgets everything, and cancels the searches.
    pub(super) fn reset(&mut self, effects: &mut EffectQueue) {
        if let CheckProgress::Running(id) = self.check {
            effects.cancel_search(id);
        }
        self.discard_candidates(effects);
        *self = Self::default();
    }

    /// Does the same after an edit, but keeps the known fill if it is a fill of the new grid too.
    pub(super) fn reset_after_edit(
        &mut self,
        before: &Grid,
        after: &Grid,
        effects: &mut EffectQueue,
    ) {
        let known_fill = self.known_fill.take();
        self.reset(effects);

        if let Some(fill) = known_fill
            && only_adds_letters_of(&fill, before, after)
        {
            self.known_fill = Some(fill);
            self.mark_fillable();
        }
    }

    /// Starts the check of the grid, unless it has been started already.
    pub(super) fn start_check(&mut self, draft: &Draft, effects: &mut EffectQueue) {
        if self.check == CheckProgress::NotStarted {
            let request =
                CheckRequest { grid: draft.grid_to_search(), known_fill: self.known_fill.clone() };
            let id = effects.start_search(SearchRequest::Check(request));
            self.check = CheckProgress::Running(id);
        }
    }

    /// Starts to list the candidates of `slot`, unless that is the slot being worked on.
    pub(super) fn follow_slot(
        &mut self,
        slot: Option<Slot>,
        draft: &Draft,
        effects: &mut EffectQueue,
    ) {
        if self.candidates.as_ref().map(CandidateList::slot) != slot {
            self.discard_candidates(effects);
            self.candidates = slot.map(|slot| CandidateList::start(slot, draft, effects));
        }
    }

    /// Starts to decide the candidates, if they have been listed and a fill is known.
    pub(super) fn start_proofs(&mut self, draft: &Draft, effects: &mut EffectQueue) {
        if let (Some(list), Some(fill)) = (&mut self.candidates, &self.known_fill) {
            list.start_proofs(draft, fill, effects);
        }
    }

    pub(super) fn pause_proofs(&mut self, effects: &mut EffectQueue) {
        if let Some(list) = &mut self.candidates {
            list.pause_proofs(effects);
        }
    }

    /// Takes in candidates that were listed outside the background search.
    pub(super) fn set_candidates(
        &mut self,
        slot: Slot,
        words: Vec<Suggestion>,
        effects: &mut EffectQueue,
    ) {
        self.discard_candidates(effects);
        self.candidates = Some(CandidateList::with_words(slot, words));
        self.apply_impossibility();
    }

    fn discard_candidates(&mut self, effects: &mut EffectQueue) {
        if let Some(mut list) = self.candidates.take() {
            list.cancel_search(effects);
        }
    }

    /// Takes in an update from a check, unless that check has been cancelled.
    pub(super) fn apply_check_update(&mut self, id: SearchId, update: CheckUpdate) {
        if self.check != CheckProgress::Running(id) {
            return;
        }
        if update.is_last() {
            self.check = CheckProgress::Finished;
        }

        match update {
            CheckUpdate::PossibleLetters(letters) => self.possible_letters = letters,
            CheckUpdate::Contradiction => {
                self.fillability =
                    Fillability::Impossible { reason: String::new(), slots: Vec::new() };
            }
            CheckUpdate::Fillable(fill) => {
                self.known_fill = Some(fill);
                self.mark_fillable();
            }
            CheckUpdate::Impossible { reason, slots } => {
                self.fillability = Fillability::Impossible { reason, slots };
            }
            CheckUpdate::GaveUp(known) => {
                // A conclusion that was reached in another way still stands.
                if self.fillability == Fillability::Checking {
                    self.fillability = Fillability::Unknown(known);
                }
            }
        }
        self.apply_impossibility();
    }

    /// Takes in an update about the candidates, unless its search has been cancelled.
    pub(super) fn apply_candidates_update(&mut self, id: SearchId, update: CandidatesUpdate) {
        if let Some(list) = &mut self.candidates
            && list.search() == Some(id)
        {
            list.apply(update);
            self.apply_impossibility();
        }
    }

    /// In a grid that has no fill, no letter is possible and no candidate can be proved.
    fn apply_impossibility(&mut self) {
        if !self.is_impossible() {
            return;
        }
        self.possible_letters.clear();
        if let Some(list) = &mut self.candidates {
            list.refute_all();
        }
    }
}

/// Returns whether the only change from `before` to `after` is letters that agree with `fill`.
fn only_adds_letters_of(fill: &Grid, before: &Grid, after: &Grid) -> bool {
    let agrees = |cell: Position| match after[cell] {
        Cell::Filled(_) => after[cell] == fill[cell],
        _ => after[cell] == before[cell],
    };
    before.emptied() == after.emptied() && after.positions().all(agrees)
}
