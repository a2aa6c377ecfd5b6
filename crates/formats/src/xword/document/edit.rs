//! Changing a document's text and clues, as an author does.

use std::collections::{BTreeSet, HashMap, VecDeque};

use core_xword::{Grid, Position, Slot, Split};

use super::Document;
use super::lengths::{count_letters, enumeration_of};
use crate::xword::clue::Clue;
use crate::xword::decisions::LOST_SECRET;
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
        let base =
            if self.has_size_of(&grid) { self.solved(grid) } else { Self::new(grid, self.layout) };
        self.revised_from(base, PLAIN_TEXT, circles, clues)
    }

    /// Does the same as [`Self::revised`], with clues as [`Self::typed_clue`] gives them. If the grid
    /// has another size, the metadata stays too, and so does all about the cells that are unchanged.
    pub fn retyped(&self, grid: Grid, circles: BTreeSet<Position>, clues: &[(Slot, &str)]) -> Self {
        let base = if self.has_size_of(&grid) { self.solved(grid) } else { self.resized(grid) };
        self.revised_from(base, TYPED_TEXT, circles, clues)
    }

    /// The same crossword on a grid of another size, which has the same top left corner.
    fn resized(&self, grid: Grid) -> Self {
        let mut resized = Self::new(grid, self.layout);
        resized.facts.clone_from(&self.facts);
        resized.unread.clone_from(&self.unread);

        let grid = &resized.grid;
        let is_unchanged = |at: &Position| grid.is_white(*at) && grid[*at] == self.grid[*at];
        let has_same_answer = |entry: &EntryKey| {
            let cells = entry.cells(&self.grid);
            cells == entry.cells(grid) && cells.iter().all(is_unchanged)
        };
        for (entry, clue) in &self.clues {
            if has_same_answer(entry) && clue.continued.iter().all(has_same_answer) {
                resized.clues.insert(*entry, clue.clone());
            }
        }
        resized.givens = self.givens.iter().copied().filter(is_unchanged).collect();
        if self.decisions.secret.iter().all(is_unchanged) {
            resized.decisions.secret.clone_from(&self.decisions.secret);
        } else {
            resized.note_unread(LOST_SECRET);
        }

        if !self.styles.is_empty()
            || !self.labels.is_empty()
            || !self.alternatives.is_empty()
            || self.extras != Extras::default()
        {
            resized.note_unread("the colours and other details of the grid's old size");
        }
        resized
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

    /// `revised` already has the new grid, with whatever of this document still suits that.
    fn revised_from(
        &self,
        mut revised: Self,
        notation: Notation,
        circles: BTreeSet<Position>,
        clues: &[(Slot, &str)],
    ) -> Self {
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
        // A text has `None` if clues that differ share it, as clues that are only pictures do.
        let mut styled_prose: HashMap<String, Option<&Prose>> = HashMap::new();
        for prose in
            original.clues.values().map(|clue| &clue.prose).filter(|prose| prose.is_styled())
        {
            let key = without_digits(&(notation.write)(prose));
            let known = styled_prose.entry(key).or_insert(Some(prose));
            if known.is_some_and(|other| other.image_urls() != prose.image_urls()) {
                *known = None;
            }
        }

        let mut old_clues = std::mem::take(&mut self.clues);
        for &(slot, text) in clues {
            let entry = EntryKey::of(&slot);
            let mut clue = old_clues.remove(&entry).unwrap_or_default();
            if (notation.write)(&clue.prose) != text {
                let typed = (notation.read)(text);
                let similar = styled_prose.get(&without_digits(text)).copied().flatten();
                clue.prose = match similar.and_then(|prose| prose.with_numbers_of(&typed.text)) {
                    Some(prose) => prose,
                    None => match original.clues.get(&entry) {
                        Some(old) => typed.with_images_of(&old.prose),
                        None => typed,
                    },
                };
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::xword::{Layout, ReadOptions};

    fn read(drawing: &str) -> Document {
        crate::xword::read(drawing.as_bytes(), &ReadOptions::default()).unwrap()
    }

    /// Two clues that are only pictures, one with lengths, and a secret word in the first row.
    fn worksheet() -> Document {
        let mut document = read("CAT\n###\nDOG\n");
        for (slot, url) in document.grid.slots().iter().zip(["cat.png", "dog.png"]) {
            let mut clue = Clue::from(Prose::from_html(&format!("<img src=\"{url}\">")));
            clue.set_detail(Clue::ENUMERATION, "1,2");
            document.clues.insert(EntryKey::of(slot), clue);
        }
        document.decisions.secret = document.grid.slots()[0].cells().collect();
        document.layout = Layout::Ipuz;
        document
    }

    fn retype(drawing: &str, texts: [&str; 2]) -> Document {
        let grid = read(drawing).grid;
        let clues: Vec<_> = grid.slots().into_iter().zip(texts).collect();
        worksheet().retyped(grid, BTreeSet::new(), &clues)
    }

    fn pictures(document: &Document) -> Vec<String> {
        document.clues.values().flat_map(|clue| clue.prose.image_urls()).collect()
    }

    #[test]
    fn a_larger_grid_keeps_the_pictures_the_lengths_and_the_secret_word() {
        let larger = retype("CAT#\n####\nDOG#\n", ["[image]", "[image]"]);
        assert_eq!(larger.clues, worksheet().clues);
        assert_eq!(larger.decisions.secret.len(), 3);
    }

    #[test]
    fn a_picture_stays_when_its_clue_or_its_answer_changes() {
        let changed = retype("CAT\n###\nHOG\n", ["A pet [image]", "[image]"]);
        assert_eq!(pictures(&changed), ["cat.png", "dog.png"]);
    }

    #[test]
    fn a_spoilt_secret_word_is_dropped_and_named() {
        for drawing in ["BAT\n###\nDOG\n", "BAT#\n####\nDOG#\n"] {
            let changed = retype(drawing, ["[image]", "[image]"]);
            assert!(changed.decisions.secret.is_empty());
            assert!(changed.unread.iter().any(|lost| lost == LOST_SECRET));
        }
    }
}
