//! Changing a document's text and clues, as an author does.

use std::collections::{BTreeSet, HashMap, VecDeque};

use core_xword::{Grid, Position, Slot, Split};

use super::Document;
use crate::spelling::is_cell_character;
use crate::xword::clue::Clue;
use crate::xword::entry_key::EntryKey;
use crate::xword::markup::Prose;
use crate::xword::words::WordList;

/// A clue from a list of words.
struct ListedClue<'a> {
    prose: &'a Prose,
    /// The answer as it is spelled in the grid, but with its spaces and hyphens.
    phrase: &'a str,
}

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
        let is_same_size = grid.width() == self.grid.width() && grid.height() == self.grid.height();
        let mut revised =
            if is_same_size { self.solved(grid) } else { Self::new(grid, self.layout) };

        revised.replace_clues(clues, self);
        revised.circles = circles;
        revised.givens.retain(|&at| revised.grid[at].text().is_some());
        match &self.words {
            Some(words) => revised.with_words(words.clone()),
            None => revised,
        }
    }

    /// Replaces the text of all the clues. A text that `original` has keeps its styling from there,
    /// even if it has moved to another entry, or if the numbers in it have changed.
    fn replace_clues(&mut self, clues: &[(Slot, &str)], original: &Self) {
        let without_digits = |text: &str| text.replace(|c: char| c.is_ascii_digit(), "");
        let styled_prose: HashMap<String, &Prose> = original
            .clues
            .values()
            .filter(|clue| clue.prose.is_styled())
            .map(|clue| (without_digits(&clue.prose.text), &clue.prose))
            .collect();

        let mut old_clues = std::mem::take(&mut self.clues);
        for &(slot, text) in clues {
            let entry = EntryKey::of(&slot);
            let mut clue = old_clues.remove(&entry).unwrap_or_default();
            if clue.prose.text != text {
                let similar = styled_prose.get(&without_digits(text));
                let styled = similar.and_then(|prose| prose.with_numbers_of(text));
                clue.prose = styled.unwrap_or_else(|| Prose::plain(text));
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

    /// Moves each clue's enumeration, such as `(3,4)`, to the end of its text.
    ///
    /// [`write`](crate::xword::write()) does this itself for a layout that has clues but no place
    /// for their enumerations.
    pub fn spell_out_lengths(&mut self) {
        for clue in self.clues.values_mut() {
            // The lengths alone would pass for a clue that has been written.
            if clue.prose.text.trim().is_empty() {
                continue;
            }
            clue.prose.push_str(&clue.enumeration_ending());
            clue.details.shift_remove(Clue::ENUMERATION);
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

/// The lengths of the words of a phrase. For `ice-cream van` they are `3-5,3`.
fn enumeration_of(phrase: &str, split: Split) -> String {
    let mut words = Vec::new();
    for word in phrase.split(' ') {
        let lengths: Vec<String> = word
            .split('-')
            .map(|part| count_letters(part, split))
            .filter(|&length| length > 0)
            .map(|length| length.to_string())
            .collect();
        if !lengths.is_empty() {
            words.push(lengths.join("-"));
        }
    }
    words.join(",")
}

fn count_letters(typed: &str, split: Split) -> usize {
    split.letters(&typed.replace(|c| !is_cell_character(c), "")).count()
}
