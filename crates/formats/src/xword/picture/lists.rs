//! The lists that go with a grid: its clues, or the words of a fill-in.

use std::collections::BTreeMap;

use core_xword::bank::WordBank;
use core_xword::{Direction, Position, Slot};

use super::Sheet;
use crate::text::{clipped, counted};
use crate::xword::clue::Clue;
use crate::xword::ipuz;

/// The most characters that are printed of a label before a clue, and of a file's own heading.
const MAX_CLUE_LABEL: usize = 8;
const MAX_HEADING: usize = 20;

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
                if let Some(item) = self.clue_item(slot, &labels) {
                    items.push(item);
                }
            }
            if !items.is_empty() {
                lists.push(List { heading: direction_heading(direction).to_owned(), items });
            }
        }
        self.add_clues_without_entries(&mut lists);
        lists
    }

    /// Adds the clues that belong to no across or down entry, such as that of a single cell. Each
    /// goes in the list with the heading that it had in its file.
    fn add_clues_without_entries(&self, lists: &mut Vec<List>) {
        for extra_list in &self.document.extras.clue_lists {
            let unplaced = extra_list.clues.iter().filter(|clue| clue.entry.is_none());
            let items: Vec<ListItem> = unplaced
                .map(|clue| ListItem {
                    label: clipped(
                        &ipuz::clue_number(&clue.json).unwrap_or_default(),
                        MAX_CLUE_LABEL,
                    ),
                    text: with_enumeration(&ipuz::parse_clue(&clue.json)),
                })
                .collect();
            if items.is_empty() {
                continue;
            }

            let heading = extra_list.heading();
            match lists.iter_mut().find(|list| list.heading.eq_ignore_ascii_case(heading)) {
                Some(list) => {
                    list.items.extend(items);
                    list.items.sort_by_key(|item| leading_number(&item.label));
                }
                None => lists.push(List { heading: clipped(heading, MAX_HEADING), items }),
            }
        }
    }

    /// Returns a slot's clue as it is printed.
    ///
    /// A clue's own label replaces its number if it starts with that number, as `1,3` does. Any
    /// other label goes before the text, as in `[Theme] Flat land (5,5)`.
    pub(super) fn clue_item(
        &self,
        slot: &Slot,
        cell_labels: &BTreeMap<Position, String>,
    ) -> Option<ListItem> {
        let clue = self.document.full_clue(slot)?;
        let mut item =
            ListItem { label: slot_label(cell_labels, slot), text: with_enumeration(clue) };
        let own_number = clue.label_with_number(&item.label);
        if let Some(label) = own_number.filter(|label| label.chars().count() <= MAX_CLUE_LABEL) {
            item.label = label.to_owned();
        } else if let Some(label) = clue.detail(Clue::LABEL) {
            item.text = format!("[{label}] {}", item.text);
        }
        Some(item)
    }
}

fn with_enumeration(clue: &Clue) -> String {
    clue.prose.text.clone() + &clue.enumeration_ending()
}

/// The number that a label starts with. A label with none sorts last.
fn leading_number(label: &str) -> usize {
    let digits = label.split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
    digits.parse().unwrap_or(usize::MAX)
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
