//! ipuz's clue lists, which refer to the labels in its grid.

use std::collections::{HashMap, HashSet};

use core_xword::{Direction, Position, Slot};
use serde_json::{Map, Value, json};

use super::scalar;
use crate::text::counted;
use crate::xword::document::{Clue, Document};
use crate::xword::markup::Prose;

pub(super) fn read(lists: &Value, labels: &HashMap<String, Position>, document: &mut Document) {
    let slots = document.grid.slots();
    let starts: HashSet<_> = slots.iter().map(|slot| (slot.start, slot.direction)).collect();
    let numbered: HashMap<String, Position> =
        slots.iter().map(|slot| (slot.number.to_string(), slot.start)).collect();
    if labels.iter().any(|(label, at)| numbered.get(label) != Some(at)) {
        document.unread.insert("its own cell labels (the entries are numbered afresh)".to_owned());
    }
    let labels = if labels.is_empty() { &numbered } else { labels };

    let mut strays = 0;
    for (name, list) in lists.as_object().into_iter().flatten() {
        let name = name.split(':').next().unwrap_or_default();
        let direction =
            Direction::BOTH.into_iter().find(|way| name.eq_ignore_ascii_case(&way.to_string()));
        let list = list.as_array().map_or(&[][..], Vec::as_slice);
        let own_slots: Vec<&Slot> =
            slots.iter().filter(|slot| Some(slot.direction) == direction).collect();
        for (index, (number, clue)) in list.iter().map(clue).enumerate() {
            // Clues with no numbers can only be matched by order, and only if none is missing.
            let by_order = || (own_slots.len() == list.len()).then(|| own_slots[index].start);
            let start = number.map_or_else(by_order, |number| labels.get(&number).copied());
            match start.zip(direction).filter(|key| starts.contains(key)) {
                _ if clue == Clue::default() => {}
                Some(key) => strays += usize::from(document.clues.insert(key, clue).is_some()),
                None => strays += 1,
            }
        }
    }
    document.unread.extend(
        (strays > 0).then(|| format!("{} with no across or down entry", counted(strays, "clue"))),
    );
}

fn clue(value: &Value) -> (Option<String>, Clue) {
    let prose = |text: &Value| Prose::from_html(&scalar(text).unwrap_or_default());
    match value {
        Value::Array(_) => (scalar(&value[0]), prose(&value[1]).into()),
        Value::Object(fields) => {
            let mut details = fields.clone();
            details.retain(|name, _| !["number", "clue", "cells"].contains(&name.as_str()));
            let number = scalar(&value["number"]).or_else(|| scalar(&value["numbers"][0]));
            (number, Clue { prose: prose(&value["clue"]), details })
        }
        _ => (None, prose(value).into()),
    }
}

/// Whether every reader accepts this field of a clue. Some refuse a file that has any other.
pub(in crate::xword) fn is_portable(field: &str) -> bool {
    [
        "numbers",
        "hints",
        "image",
        "answer",
        "enumeration",
        "references",
        "see",
        "highlight",
        "location",
    ]
    .contains(&field)
}

pub(super) fn write(document: &Document, direction: Direction) -> Vec<Value> {
    let slots = document.grid.slots().into_iter().filter(|slot| slot.direction == direction);
    let write = |slot: Slot| {
        let Clue { prose, mut details } =
            document.clues.get(&(slot.start, direction)).cloned().unwrap_or_default();
        if let Some(Value::Array(others)) = details.get("continued") {
            let numbers = others.iter().filter_map(|other| scalar(&other["number"])).collect();
            details.entry("references").or_insert(numbers);
        }
        details.retain(|name, _| is_portable(name));
        if details.is_empty() {
            return json!([slot.number, prose.to_html()]);
        }
        let own = [
            ("number".to_owned(), slot.number.into()),
            ("clue".to_owned(), prose.to_html().into()),
        ];
        Map::from_iter(own.into_iter().chain(details)).into()
    };
    slots.map(write).collect()
}
