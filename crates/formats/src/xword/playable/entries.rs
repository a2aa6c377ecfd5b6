//! A crossword's entries, its lists of clues and a fill-in's words, as the player takes them.

use std::collections::{BTreeMap, HashMap};

use core_xword::{Direction, Grid, Position, Slot};
use serde::Serialize;
use serde_json::{Value, json};

use super::cell_index;
use crate::phrases::Translation;
use crate::xword::clue::Clue;
use crate::xword::document::Document;
use crate::xword::entry_key::EntryKey;
use crate::xword::extras::ExtraClue;
use crate::xword::ipuz;

#[derive(Serialize)]
pub(super) struct PlayerEntry {
    label: String,
    name: String,
    direction: &'static str,
    cells: Vec<usize>,
    clue: Value,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    parts: Vec<usize>,
}

#[derive(Serialize)]
pub(super) struct ClueList {
    heading: String,
    entries: Vec<usize>,
}

/// The across slots and then the down ones, which is the order in which Tab visits them.
pub(super) fn slots_in_order(grid: &Grid) -> Vec<Slot> {
    let mut slots = grid.slots();
    slots.sort_by_key(|slot| slot.direction == Direction::Down);
    slots
}

/// The slots come first among the entries. After them is each clue that belongs to no slot.
pub(super) fn entries_and_lists(
    document: &Document,
    phrases: Translation,
) -> (Vec<PlayerEntry>, Vec<ClueList>) {
    let slots = slots_in_order(&document.grid);
    let labels = document.cell_labels();
    let mut entries: Vec<PlayerEntry> =
        slots.iter().map(|slot| slot_entry(document, slot, &labels, phrases)).collect();
    if document.words().is_some() {
        return (entries, Vec::new());
    }
    link_parts(document, &slots, &mut entries);

    let mut lists = Vec::new();
    for direction in Direction::BOTH {
        let in_direction = (0..slots.len()).filter(|&index| slots[index].direction == direction);
        let heading = phrases.direction(direction).to_owned();
        lists.push(ClueList { heading, entries: in_direction.collect() });
    }
    for extra_list in &document.extras.clue_lists {
        let heading = extra_list.heading(phrases);
        let first_new = entries.len();
        let unplaced = extra_list.clues.iter().filter(|clue| clue.entry.is_none());
        entries.extend(unplaced.map(|clue| extra_entry(&document.grid, clue, heading, phrases)));

        let added = first_new..entries.len();
        match lists.iter_mut().find(|list| list.heading == heading) {
            Some(list) => list.entries.extend(added),
            None => lists.push(ClueList { heading: heading.to_owned(), entries: added.collect() }),
        }
    }
    lists.retain(|list| !list.entries.is_empty());
    (entries, lists)
}

fn slot_entry(
    document: &Document,
    slot: &Slot,
    cell_labels: &BTreeMap<Position, String>,
    phrases: Translation,
) -> PlayerEntry {
    let direction = direction_key(slot.direction);
    let cells = slot.cells().map(|at| cell_index(&document.grid, at)).collect();
    let mut entry = PlayerEntry {
        label: String::new(),
        name: phrases.get(&format!("slot_{direction}")).to_owned(),
        direction,
        cells,
        clue: json!([]),
        parts: Vec::new(),
    };
    // A fill-in has no numbers, and its clues would be more than it is meant to tell.
    if document.words().is_some() {
        return entry;
    }

    entry.label = cell_labels.get(&slot.start).cloned().unwrap_or_default();
    if let Some(clue) = document.full_clue(slot) {
        entry.clue = clue_json(clue, phrases);
        if let Some(own_label) = clue.detail(Clue::LABEL) {
            entry.label = own_label.to_owned();
        }
    }
    entry.name = phrases.filled(&format!("entry_{direction}"), &entry.label);
    entry
}

fn extra_entry(grid: &Grid, extra: &ExtraClue, heading: &str, phrases: Translation) -> PlayerEntry {
    let clue = ipuz::parse_clue(&extra.json);
    let own_label = clue.detail(Clue::LABEL).map(str::to_owned);
    let label = own_label.or_else(|| ipuz::clue_number(&extra.json)).unwrap_or_default();
    PlayerEntry {
        name: format!("{label} {heading}"),
        label,
        direction: "other",
        cells: extra.cells.iter().map(|&at| cell_index(grid, at)).collect(),
        clue: clue_json(&clue, phrases),
        parts: Vec::new(),
    }
}

/// Tells each entry of a linked clue about all its parts. An entry that is a part of several
/// linked clues goes with its own, or else with the first.
fn link_parts(document: &Document, slots: &[Slot], entries: &mut [PlayerEntry]) {
    let index_of: HashMap<EntryKey, usize> =
        slots.iter().enumerate().map(|(index, slot)| (EntryKey::of(slot), index)).collect();
    for (first, clue) in document.clues.iter().filter(|(_, clue)| clue.is_linked()) {
        let keys = [first].into_iter().chain(&clue.continued);
        let parts: Vec<usize> = keys.filter_map(|key| index_of.get(key).copied()).collect();
        for &part in &parts {
            if part == parts[0] || entries[part].parts.is_empty() {
                entries[part].parts = parts.clone();
            }
        }
    }
}

fn clue_json(clue: &Clue, phrases: Translation) -> Value {
    let mut prose = clue.prose.clone();
    prose.push_str(&clue.enumeration_ending());
    prose.to_player_json(phrases.get("picture"))
}

fn direction_key(direction: Direction) -> &'static str {
    match direction {
        Direction::Across => "across",
        Direction::Down => "down",
    }
}

/// A fill-in's words, grouped by length. Any other crossword has none.
pub(super) fn word_lists(document: &Document, phrases: Translation) -> Vec<Value> {
    let mut lists = Vec::new();
    for group in document.word_groups(phrases) {
        let words: Value = group.words.iter().map(|word| word_json(word, &document.grid)).collect();
        lists.push(json!({ "heading": group.heading, "words": words }));
    }
    lists
}

pub(super) fn word_json(word: &str, grid: &Grid) -> Value {
    json!({ "text": word, "letters": grid.split().letters(word).collect::<Vec<_>>() })
}
