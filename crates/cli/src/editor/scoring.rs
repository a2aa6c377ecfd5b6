//! The words that the editor offers, and banning and rescoring them.

use std::sync::Arc;

use anyhow::Result;

use super::Editor;
use super::knowledge::Knowledge;
use jobs::dictionary::{Gathered, Words};
use jobs::personal::Scores;

pub(super) struct Scoring {
    pub(super) words: Arc<Words>,
    lists: Gathered,
    /// The personal list as it was found, if there is one.
    personal: Option<Scores>,
    /// The scores given since.
    pub(super) rescored: Scores,
}

impl Scoring {
    pub(super) fn new(lists: Gathered, personal: Option<Scores>) -> Result<Self> {
        let words = overlaid(&lists, personal.iter())?;
        Ok(Self { words, lists, personal, rescored: Scores::new() })
    }
}

fn overlaid<'a>(lists: &Gathered, layers: impl Iterator<Item = &'a Scores>) -> Result<Arc<Words>> {
    let mut lists = lists.clone();
    layers.flatten().try_for_each(|(word, &score)| lists.rescore(word, score))?;
    Ok(Arc::new(lists.into_words()))
}

impl Editor {
    pub(super) fn rescore(&mut self, word: &str, score: i32) -> Result<()> {
        let (before, mut rescored) = (self.snapshot(), self.scoring.rescored.clone());
        if rescored.insert(word.to_owned(), score) != Some(score) {
            self.set_scores(rescored)?;
            self.history.record(before);
        }
        self.message = match score {
            ..0 => format!("{word} is banned"),
            _ => format!("{word} now scores {score}"),
        };
        if self.scoring.personal.is_none() {
            self.message += " until you quit; --personal FILE would keep that";
        } else if score < 0 && self.slot().is_ok_and(|slot| self.draft.grid.entry(&slot).is_some())
        {
            self.message += "; Ctrl-R replaces it here";
        }
        Ok(())
    }

    /// Changes the personal list to match, and then the words.
    pub(super) fn set_scores(&mut self, rescored: Scores) -> Result<()> {
        let Scoring { lists, personal, rescored: old, .. } = &self.scoring;
        if rescored == *old {
            return Ok(());
        }
        let words = overlaid(lists, personal.iter().chain([&rescored]))?;
        if let Some(personal) = personal {
            for word in old.keys().chain(rescored.keys().filter(|word| !old.contains_key(*word))) {
                if old.get(word) != rescored.get(word) {
                    self.files.rescore(word, rescored.get(word).or(personal.get(word)).copied())?;
                }
            }
        }
        (self.scoring.words, self.scoring.rescored) = (words, rescored);
        (self.knowledge, self.task) = (Knowledge::default(), None);
        self.review();
        Ok(())
    }
}
