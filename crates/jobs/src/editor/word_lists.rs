//! The words that the editor offers, with the user's bans and scores laid over them.
//!
//! There are three layers: the lists that were given, the personal list as it was when the editor
//! was opened, and the scores that have been given since. A later layer overrides an earlier one.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::Result;

use super::effect::ScoreChange;
use crate::dictionary::{MergedLists, Words};
use crate::personal::Scores;
use crate::word_search::{self, Match, Query};

pub(super) struct WordLists {
    lists: MergedLists,
    /// The personal list as it was read, if there is one.
    personal: Option<Scores>,
    /// The scores that have been given since the editor was opened.
    overrides: Scores,
    /// All three layers together. Searches that are still running share it.
    words: Arc<Words>,
}

/// New overrides, which have been checked but have not taken effect yet.
pub(super) struct PreparedScores {
    overrides: Scores,
    words: Words,
    /// What must be written to the personal list before they take effect.
    pub(super) personal_changes: Vec<ScoreChange>,
}

impl WordLists {
    pub(super) fn new(lists: MergedLists, personal: Option<Scores>) -> Result<Self> {
        let overrides = Scores::new();
        let words = Arc::new(combine(&lists, personal.as_ref(), &overrides)?);
        Ok(Self { lists, personal, overrides, words })
    }

    pub(super) fn words(&self) -> &Arc<Words> {
        &self.words
    }

    pub(super) fn overrides(&self) -> &Scores {
        &self.overrides
    }

    pub(super) fn has_personal_list(&self) -> bool {
        self.personal.is_some()
    }

    /// Puts other lists under the personal list and the overrides. A failure changes nothing.
    pub(super) fn replace_lists(&mut self, lists: MergedLists) -> Result<()> {
        self.words = Arc::new(combine(&lists, self.personal.as_ref(), &self.overrides)?);
        self.lists = lists;
        Ok(())
    }

    /// Searches the words, with all their layers.
    pub(super) fn search(&self, query: &Query) -> Result<Vec<Match>> {
        word_search::search(&layered(&self.lists, self.personal.as_ref(), &self.overrides)?, query)
    }

    /// Does all that can fail in changing to other overrides, and changes nothing.
    pub(super) fn prepare(&self, overrides: Scores) -> Result<PreparedScores> {
        let words = combine(&self.lists, self.personal.as_ref(), &overrides)?;
        let personal_changes = self.personal_changes(&overrides);
        Ok(PreparedScores { overrides, words, personal_changes })
    }

    pub(super) fn commit(&mut self, prepared: PreparedScores) {
        self.overrides = prepared.overrides;
        self.words = Arc::new(prepared.words);
    }

    fn personal_changes(&self, new_overrides: &Scores) -> Vec<ScoreChange> {
        let Some(personal) = &self.personal else {
            return Vec::new();
        };

        let words: BTreeSet<&String> = self.overrides.keys().chain(new_overrides.keys()).collect();
        let mut changes = Vec::new();
        for word in words {
            if self.overrides.get(word) != new_overrides.get(word) {
                // A word that loses its override goes back to what the personal list first said.
                let score = new_overrides.get(word).or(personal.get(word)).copied();
                changes.push(ScoreChange { word: word.clone(), score });
            }
        }
        changes
    }
}

fn combine(lists: &MergedLists, personal: Option<&Scores>, overrides: &Scores) -> Result<Words> {
    Ok(layered(lists, personal, overrides)?.into_words())
}

fn layered(
    lists: &MergedLists,
    personal: Option<&Scores>,
    overrides: &Scores,
) -> Result<MergedLists> {
    let mut lists = lists.clone();
    for (word, &score) in personal.into_iter().flatten().chain(overrides) {
        lists.rescore(word, score)?;
    }
    Ok(lists)
}
