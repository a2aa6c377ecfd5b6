//! The lists that go with a grid: its clues, or the words of a fill-in.

use std::collections::BTreeMap;

use core_xword::bank::WordBank;
use core_xword::{Direction, Position, Slot};

use super::Sheet;
use crate::text::counted;

/// The clues of one direction, or the words of one length. A list is never empty.
pub(super) struct List {
    pub(super) heading: String,
    pub(super) items: Vec<ListItem>,
}

/// A clue or a word.
pub(super) struct ListItem {
    /// The number that goes before a clue. It is empty for a word.
    pub(super) label: String,
    pub(super) text: String,
}

impl Sheet<'_> {
    /// Returns the lists that the sheet shows. A key has none.
    pub(super) fn lists(&self) -> Vec<List> {
        if self.is_key {
            return Vec::new();
        }
        match self.document.words() {
            Some(words) => self.word_lists(words),
            None => self.clue_lists(),
        }
    }

    /// Groups the words by length, and sorts each group.
    fn word_lists(&self, words: &WordBank) -> Vec<List> {
        let split = self.document.grid().split();
        let mut by_length: BTreeMap<usize, Vec<ListItem>> = BTreeMap::new();
        for word in words.iter() {
            let item = ListItem { label: String::new(), text: word.to_owned() };
            by_length.entry(split.letters(word).count()).or_default().push(item);
        }

        let are_numbers = words.iter().flat_map(str::chars).all(char::is_numeric);
        let unit = if are_numbers { "digit" } else { "letter" };

        let mut lists = Vec::new();
        for (length, mut items) in by_length {
            items.sort_by(|left, right| left.text.cmp(&right.text));
            lists.push(List { heading: counted(length, unit), items });
        }
        lists
    }

    /// Lists the clues of each direction. An entry that has no clue is left out.
    fn clue_lists(&self) -> Vec<List> {
        let slots = self.document.grid().slots();
        let labels = self.cell_labels();

        let mut lists = Vec::new();
        for direction in Direction::BOTH {
            let mut items = Vec::new();
            for slot in slots.iter().filter(|slot| slot.direction == direction) {
                if let Some(text) = self.clue_text(slot) {
                    items.push(ListItem { label: slot_label(&labels, slot), text });
                }
            }
            if !items.is_empty() {
                lists.push(List { heading: direction_heading(direction).to_owned(), items });
            }
        }
        lists
    }

    /// Returns a slot's clue as it is printed, such as `[Theme] Flat land (5,5)`.
    pub(super) fn clue_text(&self, slot: &Slot) -> Option<String> {
        let clue = self.document.full_clue(slot)?;

        let mut text = String::new();
        if let Some(label) = clue.detail("label") {
            text += &format!("[{label}] ");
        }
        text += self.document.clue(slot)?;
        if let Some(lengths) = clue.enumeration() {
            text += &format!(" ({lengths})");
        }
        Some(text)
    }
}

pub(super) fn direction_heading(direction: Direction) -> &'static str {
    match direction {
        Direction::Across => "Across",
        Direction::Down => "Down",
    }
}

/// Returns the label of a slot's first cell. A file with labels of its own may have given it none.
pub(super) fn slot_label(cell_labels: &BTreeMap<Position, String>, slot: &Slot) -> String {
    match cell_labels.get(&slot.start) {
        Some(label) => label.clone(),
        None => "?".to_owned(),
    }
}
