//! The candidates of the cursor's slot: the words that fit it, and the one that is selected.
//!
//! The words are listed first. Once the grid has a known fill, they are decided in order, from a
//! little before the selection on. A word is *proved* if the whole grid can be filled with it in
//! the slot, and *refuted* if it cannot.

use core_xword::fill::{Standing, Suggestion};
use core_xword::{Grid, Slot};

use super::draft::Draft;
use super::effect::EffectQueue;
use super::search::{CandidatesRequest, CandidatesUpdate, ProofsRequest, SearchId, SearchRequest};

/// The proofs start again from a new place only when the selection has moved this many words.
const PROOF_STRIDE: usize = 16;

/// The candidates of one slot.
pub struct CandidateList {
    slot: Slot,
    /// The words, once they have been listed.
    words: Option<Vec<Suggestion>>,
    /// The index that the user last moved the selection to. That word may since have been refuted.
    requested_index: usize,
    /// The index at which the latest proofs began.
    proofs_start: Option<usize>,
    /// The search that is listing or deciding the words.
    search: Option<SearchId>,
}

impl CandidateList {
    /// Makes a list whose words are already known.
    pub(super) fn with_words(slot: Slot, words: Vec<Suggestion>) -> Self {
        Self { slot, words: Some(words), requested_index: 0, proofs_start: None, search: None }
    }

    /// Makes a list, and starts the search for its words.
    pub(super) fn start(slot: Slot, draft: &Draft, effects: &mut EffectQueue) -> Self {
        let request = CandidatesRequest { grid: draft.grid_to_search(), slot };
        let search = Some(effects.start_search(SearchRequest::Candidates(request)));
        Self { slot, words: None, requested_index: 0, proofs_start: None, search }
    }

    pub(super) fn slot(&self) -> Slot {
        self.slot
    }

    pub(super) fn search(&self) -> Option<SearchId> {
        self.search
    }

    /// Returns the words, best first, or `None` while they are being listed.
    pub fn words(&self) -> Option<&[Suggestion]> {
        self.words.as_deref()
    }

    /// Returns the index of the selected word. That word is a refuted one only if they all are.
    pub fn selected_index(&self) -> Option<usize> {
        let words = self.words()?;
        let requested = self.requested_index;
        if requested >= words.len() {
            return None;
        }

        let mut later_then_earlier = (requested..words.len()).chain((0..requested).rev());
        let unrefuted = later_then_earlier.find(|&index| !is_refuted(&words[index]));
        Some(unrefuted.unwrap_or(requested))
    }

    pub(super) fn selected(&self) -> Option<&Suggestion> {
        self.words()?.get(self.selected_index()?)
    }

    /// Returns how far the selection must move to reach a word, unless that word is refuted.
    pub fn steps_to(&self, index: usize) -> Option<isize> {
        let words = self.words()?;
        let selected = self.selected_index()?;
        let between = &words[selected.min(index)..selected.max(index)];
        let distance = between.iter().filter(|word| !is_refuted(word)).count() as isize;
        (!is_refuted(&words[index])).then_some(if index < selected { -distance } else { distance })
    }

    /// Moves the selection by so many words. It passes over refuted words, unless all are refuted.
    pub(super) fn move_selection(&mut self, steps: isize) {
        let (Some(from), Some(words)) = (self.selected_index(), self.words()) else {
            return;
        };

        let are_all_refuted = is_refuted(&words[from]);
        let is_selectable = |&index: &usize| are_all_refuted || !is_refuted(&words[index]);
        let distance = steps.unsigned_abs();
        let destination = if steps >= 0 {
            (from + 1..words.len()).filter(is_selectable).take(distance).last()
        } else {
            (0..from).rev().filter(is_selectable).take(distance).last()
        };
        self.requested_index = destination.unwrap_or(from);
    }

    /// Starts to decide the words round the selection, unless that has been started already.
    pub(super) fn start_proofs(&mut self, draft: &Draft, fill: &Grid, effects: &mut EffectQueue) {
        let Some(words) = &self.words else {
            return;
        };

        // Starting a stride early covers the words that are in view above the selection.
        let first_index = (self.requested_index / PROOF_STRIDE).saturating_sub(1) * PROOF_STRIDE;
        if self.proofs_start == Some(first_index) {
            return;
        }

        let request = ProofsRequest {
            grid: draft.grid_to_search(),
            slot: self.slot,
            known_fill: fill.clone(),
            candidates: words[first_index..].to_vec(),
            first_index,
        };
        self.cancel_search(effects);
        self.search = Some(effects.start_search(SearchRequest::Proofs(request)));
        self.proofs_start = Some(first_index);
    }

    /// Stops deciding words, until [`Self::start_proofs`] is called again.
    pub(super) fn pause_proofs(&mut self, effects: &mut EffectQueue) {
        if self.words.is_some() {
            self.cancel_search(effects);
            self.proofs_start = None;
        }
    }

    pub(super) fn cancel_search(&mut self, effects: &mut EffectQueue) {
        if let Some(id) = self.search.take() {
            effects.cancel_search(id);
        }
    }

    /// Takes in what this list's own search has found.
    pub(super) fn apply(&mut self, update: CandidatesUpdate) {
        match update {
            CandidatesUpdate::Listed(words) => {
                self.words = Some(words);
                self.search = None;
            }
            CandidatesUpdate::Decided { index, standing } => {
                if let Some(words) = &mut self.words {
                    words[index].standing = standing;
                }
            }
            CandidatesUpdate::ProofsFinished => self.search = None,
        }
    }

    pub(super) fn refute_all(&mut self) {
        for word in self.words.iter_mut().flatten() {
            word.standing = Standing::Refuted;
        }
    }
}

fn is_refuted(word: &Suggestion) -> bool {
    word.standing == Standing::Refuted
}
