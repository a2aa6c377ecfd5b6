//! The lists that go with a grid: its clues, or the words of a fill-in.

use std::collections::BTreeMap;

use core_xword::{Direction, Position, Slot};

use super::Sheet;
use crate::page::{Image, Setup};
use crate::phrases::Translation;
use crate::text::clipped;
use crate::xword::clue::Clue;
use crate::xword::ipuz;

/// The most characters that are printed of a label before a clue, and of a file's own heading.
const MAX_CLUE_LABEL: usize = 8;
const MAX_HEADING: usize = 20;

/// The clues of one direction, or the words of one length. A list is never empty.
pub(super) struct List {
    pub(super) kind: ListKind,
    pub(super) heading: String,
    pub(super) items: Vec<ListItem>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ListKind {
    Clues,
    /// A fill-in's words of one length.
    Words,
    /// The answers to a worksheet's clues.
    WordBank,
}

/// A clue or a word.
#[derive(Default)]
pub(super) struct ListItem {
    /// The number that goes before a clue. It is empty for a word.
    pub(super) label: String,
    pub(super) text: String,
    /// For each character of the text that is not white space, whether it is in italics. Those past
    /// the end are not.
    pub(super) italics: Vec<bool>,
    /// A clue's pictures, which go below its text.
    pub(super) images: Vec<Image>,
}

impl List {
    fn of_words(kind: ListKind, heading: String, words: &[impl AsRef<str>]) -> Self {
        let item = |text: &str| ListItem { text: text.to_owned(), ..ListItem::default() };
        Self { kind, heading, items: words.iter().map(|word| item(word.as_ref())).collect() }
    }
}

impl ListItem {
    fn of_clue(label: String, clue: &Clue) -> Self {
        let (text, images) = clue.prose.separate_images();
        Self {
            label,
            text: text + &clue.enumeration_ending(),
            italics: clue.prose.italic_characters(),
            images,
        }
    }
}

impl Sheet<'_> {
    /// Returns the lists that the sheet shows. A key has none.
    pub(super) fn lists(&self, setup: &Setup) -> Vec<List> {
        let phrases = setup.phrases();
        if self.is_key {
            return Vec::new();
        }
        if self.document.words().is_some() {
            let groups = self.document.word_groups(phrases).into_iter();
            return groups
                .map(|group| List::of_words(ListKind::Words, group.heading, &group.words))
                .collect();
        }

        let mut lists = self.clue_lists(phrases);
        if setup.has_word_bank
            && let Some(words) = self.solved.map(|solved| solved.word_bank())
            && !words.is_empty()
        {
            let heading = phrases.get("word_bank").to_uppercase();
            lists.push(List::of_words(ListKind::WordBank, heading, &words));
        }
        lists
    }

    /// Lists the clues of each direction. An entry that has no clue is left out.
    fn clue_lists(&self, phrases: Translation) -> Vec<List> {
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
                let heading = phrases.direction(direction).to_owned();
                lists.push(List { kind: ListKind::Clues, heading, items });
            }
        }
        self.add_clues_without_entries(&mut lists, phrases);
        lists
    }

    /// Adds the clues that belong to no across or down entry, such as that of a single cell. Each
    /// goes in the list with the heading that it had in its file.
    fn add_clues_without_entries(&self, lists: &mut Vec<List>, phrases: Translation) {
        for extra_list in &self.document.extras.clue_lists {
            let unplaced = extra_list.clues.iter().filter(|clue| clue.entry.is_none());
            let items: Vec<ListItem> = unplaced
                .map(|clue| {
                    let number = ipuz::clue_number(&clue.json).unwrap_or_default();
                    ListItem::of_clue(
                        clipped(&number, MAX_CLUE_LABEL),
                        &ipuz::parse_clue(&clue.json),
                    )
                })
                .collect();
            if items.is_empty() {
                continue;
            }

            let heading = extra_list.heading(phrases);
            match lists.iter_mut().find(|list| list.heading.eq_ignore_ascii_case(heading)) {
                Some(list) => {
                    list.items.extend(items);
                    list.items.sort_by_key(|item| leading_number(&item.label));
                }
                None => {
                    let heading = clipped(heading, MAX_HEADING);
                    lists.push(List { kind: ListKind::Clues, heading, items });
                }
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
        let mut item = ListItem::of_clue(slot_label(cell_labels, slot), clue);
        let own_number = clue.label_with_number(&item.label);
        if let Some(label) = own_number.filter(|label| label.chars().count() <= MAX_CLUE_LABEL) {
            item.label = label.to_owned();
        } else if let Some(label) = clue.detail(Clue::LABEL) {
            let prefix = format!("[{label}] ");
            item.italics.splice(..0, prefix.chars().filter(|c| !c.is_whitespace()).map(|_| false));
            item.text.insert_str(0, &prefix);
        }
        Some(item)
    }
}

/// The number that a label starts with. A label with none sorts last.
fn leading_number(label: &str) -> usize {
    let digits = label.split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
    digits.parse().unwrap_or(usize::MAX)
}

/// Returns the label of a slot's first cell. A file with labels of its own may have given it none.
pub(super) fn slot_label(cell_labels: &BTreeMap<Position, String>, slot: &Slot) -> String {
    match cell_labels.get(&slot.start) {
        Some(label) => label.clone(),
        None => "?".to_owned(),
    }
}
