//! Changing a document's text and clues, as an author does.

use std::collections::{BTreeSet, HashMap, VecDeque};

use core_xword::{Grid, Position, Slot, Split};

use super::Document;
use super::lengths::{count_letters, enumeration_of};
use crate::xword::clue::Clue;
use crate::xword::entry_key::EntryKey;
use crate::xword::extras::Extras;
use crate::xword::markup::Prose;
use crate::xword::words::WordList;

/// A clue from a list of words.
struct ListedClue<'a> {
    prose: &'a Prose,
    /// The answer as it is spelled in the grid, but with its spaces and hyphens.
    phrase: &'a str,
}

/// How an editor sees a clue as a line of text.
#[derive(Clone, Copy)]
struct Notation {
    write: fn(&Prose) -> String,
    read: fn(&str) -> Prose,
}

const PLAIN_TEXT: Notation =
    Notation { write: |prose| prose.text.clone(), read: |text| Prose::plain(text) };
const TYPED_TEXT: Notation = Notation { write: Prose::to_typed, read: Prose::from_typed };

impl Document {
    /// Sets the title, as plain text.
    pub fn set_title(&mut self, title: &str) {
        self.title = title.to_owned();
    }

    /// Sets the author.
    pub fn set_author(&mut self, author: &str) {
        self.author = author.to_owned();
    }

    /// Sets the copyright line.
    pub fn set_copyright(&mut self, copyright: &str) {
        self.copyright = copyright.to_owned();
    }

    /// Sets the note to the solver.
    pub fn set_notes(&mut self, notes: &str) {
        self.notes = notes.to_owned();
    }

    /// Makes the same crossword with a new grid, new circles and new clues in plain text.
    ///
    /// This is how an editor that knows only those three saves its work without losing the rest of
    /// a file. A clue keeps its styling if its text has not changed, and keeps its details if its
    /// answer has not changed. Everything else stays wherever it still applies. If the grid has
    /// another size, only the list of words stays.
    pub fn revised(&self, grid: Grid, circles: BTreeSet<Position>, clues: &[(Slot, &str)]) -> Self {
        self.revised_in(PLAIN_TEXT, grid, circles, clues)
    }

    /// Does the same as [`Self::revised`], with clues as [`Self::typed_clue`] gives them. If the grid
    /// has another size, the metadata stays too.
    pub fn retyped(&self, grid: Grid, circles: BTreeSet<Position>, clues: &[(Slot, &str)]) -> Self {
        let mut revised = self.revised_in(TYPED_TEXT, grid, circles, clues);
        if !revised.has_size_of(&self.grid) {
            revised.facts.clone_from(&self.facts);
            revised.unread.clone_from(&self.unread);
            if !self.styles.is_empty()
                || !self.alternatives.is_empty()
                || self.extras != Extras::default()
            {
                revised.note_unread("the colours and other details of the grid's old size");
            }
        }
        revised
    }

    /// A slot's clue as an author types it, with its italics between `<i>` and `</i>`.
    pub fn typed_clue(&self, slot: &Slot) -> Option<String> {
        self.full_clue(slot).map(|clue| clue.prose.to_typed())
    }

    /// Replaces the shaded cells.
    pub fn set_shaded(&mut self, cells: BTreeSet<Position>) {
        self.shaded = cells;
    }

    fn has_size_of(&self, grid: &Grid) -> bool {
        grid.width() == self.grid.width() && grid.height() == self.grid.height()
    }

    fn revised_in(
        &self,
        notation: Notation,
        grid: Grid,
        circles: BTreeSet<Position>,
        clues: &[(Slot, &str)],
    ) -> Self {
        let mut revised =
            if self.has_size_of(&grid) { self.solved(grid) } else { Self::new(grid, self.layout) };

        revised.replace_clues(clues, notation, self);
        revised.circles = circles;
        revised.givens.retain(|&at| revised.grid[at].text().is_some());
        match &self.words {
            Some(words) => revised.with_words(words.clone()),
            None => revised,
        }
    }

    /// Replaces the text of all the clues. A text that `original` has keeps its styling from there,
    /// even if it has moved to another entry, or if the numbers in it have changed.
    fn replace_clues(&mut self, clues: &[(Slot, &str)], notation: Notation, original: &Self) {
        let without_digits = |text: &str| text.replace(|c: char| c.is_ascii_digit(), "");
        let styled_prose: HashMap<String, &Prose> = original
            .clues
            .values()
            .filter(|clue| clue.prose.is_styled())
            .map(|clue| (without_digits(&(notation.write)(&clue.prose)), &clue.prose))
            .collect();

        let mut old_clues = std::mem::take(&mut self.clues);
        for &(slot, text) in clues {
            let entry = EntryKey::of(&slot);
            let mut clue = old_clues.remove(&entry).unwrap_or_default();
            if (notation.write)(&clue.prose) != text {
                let typed = (notation.read)(text);
                let similar = styled_prose.get(&without_digits(text));
                clue.prose =
                    similar.and_then(|prose| prose.with_numbers_of(&typed.text)).unwrap_or(typed);
                clue.staleness = None;
            }
            self.clues.insert(entry, clue);
        }

        // A clue with details and no text is invisible to the caller, who cannot have deleted it.
        self.clues.extend(old_clues.into_iter().filter(|(_, clue)| clue.prose.text.is_empty()));
    }

    /// Gives each entry the clue that `list` has for its word.
    ///
    /// If the word was typed as a phrase, the clue also gets an enumeration such as `3,4`. A word
    /// that is listed twice takes its clues in turn.
    pub fn take_clues(&mut self, list: &WordList) {
        let mut unused: HashMap<&str, VecDeque<ListedClue>> = HashMap::new();
        for clued in &list.clued_words {
            let listed = ListedClue { prose: &clued.clue, phrase: &clued.phrase };
            unused.entry(&clued.word).or_default().push_back(listed);
        }

        for slot in self.grid.slots() {
            let word = self.grid.pattern(&slot);
            if let Some(listed) = unused.get_mut(word.as_str()).and_then(VecDeque::pop_front) {
                self.clues.insert(EntryKey::of(&slot), listed.to_clue(&slot, self.grid.split()));
            }
        }
    }
}

impl ListedClue<'_> {
    fn to_clue(&self, slot: &Slot, split: Split) -> Clue {
        let enumeration = enumeration_of(self.phrase, split);
        let is_phrase = enumeration.contains([',', '-']);
        // The lengths are wrong if the grid has a rebus cell.
        let lengths_are_right = count_letters(self.phrase, split) == slot.length;
        let may_have_own_enumeration = self.prose.text.ends_with(')');

        let mut clue = Clue::from(self.prose.clone());
        if is_phrase && lengths_are_right && !may_have_own_enumeration {
            clue.set_detail(Clue::ENUMERATION, &enumeration);
        }
        clue
    }
}
