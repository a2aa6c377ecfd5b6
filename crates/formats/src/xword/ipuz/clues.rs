//! ipuz's clue lists, read and written.

use std::collections::HashSet;

use core_xword::{Direction, Grid, Position, Slot};
use serde_json::{Map, Value, json};

use super::fields::{items, label_value, scalar};
use super::links::{Numbering, direction, numbers_in};
use crate::text::counted;
use crate::xword::clue::{Clue, Place};
use crate::xword::document::Document;
use crate::xword::extras::{LooseClue, LooseClues};
use crate::xword::findings::{quoted, report};
use crate::xword::markup::Prose;

pub(super) fn read(lists: Value, document: &mut Document) {
    let mut lists = whole_lists(lists, document);
    // Across and down clues have the first claim on an entry.
    lists.sort_by_key(|(name, _)| direction(name).is_none());
    let reader = Reader {
        numbering: Numbering::of(document),
        slots: document.grid.slots(),
        origin: origin(&lists, &document.grid),
    };
    let (mut strays, mut other_lists) = (Vec::new(), Vec::new());
    for (name, mut list) in lists {
        let list = list.as_array_mut().map(std::mem::take).unwrap_or_default();
        let clues = reader.list(direction(&name), list, document);
        let unplaced = clues.iter().filter(|clue| clue.entry.is_none());
        match direction(&name) {
            Some(way) => {
                strays.extend(unplaced.map(|clue| match number(&clue.value) {
                    Some(number) => format!("{number} {way}"),
                    None => format!("`{}`", parse(&clue.value).prose.text),
                }));
                if name.contains(':') {
                    document.extras.list_names.entry(way).or_insert_with(|| name.clone());
                }
            }
            None => other_lists.extend(match unplaced.count() {
                0 => None,
                count => Some(format!("{} under `{name}`", counted(count, "clue"))),
            }),
        }
        if !clues.is_empty() {
            document.extras.loose_clues.push(LooseClues { name, clues });
        }
    }
    document.warn_of_strays(&strays);
    document.remarks.extend(report("some clues belong to no across or down entry", &other_lists));
    document.check_answers();
}

/// The lists by their keys, with a warning of whatever else `clues` holds.
fn whole_lists(clues: Value, document: &mut Document) -> Vec<(String, Value)> {
    let (lists, others): (Vec<_>, Vec<_>) = match clues {
        Value::Object(fields) => fields.into_iter().partition(|(_, list)| list.is_array()),
        other => (Vec::new(), vec![("clues".to_owned(), other)]),
    };
    let is_empty = |value: &Value| value.is_null() || *value == json!([]);
    let names =
        Vec::from_iter(others.iter().filter(|(_, value)| !is_empty(value)).map(|(name, _)| name));
    if !names.is_empty() {
        let warning =
            format!("clues need a list for each direction, so {} is left out", quoted(names));
        document.warnings.push(warning);
    }
    lists
}

/// The number of the first row and column in `cells`: 1, unless only 0 makes sense of them all.
fn origin(lists: &[(String, Value)], grid: &Grid) -> usize {
    let fits = |origin| {
        let clues = lists.iter().flat_map(|(_, list)| items(list));
        clues
            .filter(|clue| clue["cells"].is_array())
            .all(|clue| cells(clue, origin, grid).is_some())
    };
    if !fits(1) && fits(0) { 0 } else { 1 }
}

/// The clue's `cells`, if they are all white.
fn cells(clue: &Value, origin: usize, grid: &Grid) -> Option<Vec<Position>> {
    let cell = |pair: &Value| {
        let index =
            |axis: usize| usize::from(scalar(&pair[axis])?.parse::<u8>().ok()?).checked_sub(origin);
        Some(Position::new(index(1)?, index(0)?)).filter(|&at| grid.is_white(at))
    };
    items(&clue["cells"]).iter().map(cell).collect()
}

fn number(clue: &Value) -> Option<String> {
    let in_label = || Some(numbers_in(&scalar(&clue["label"])?).next()?.to_owned());
    [&clue[0], &clue["number"], &clue["numbers"][0]].into_iter().find_map(scalar).or_else(in_label)
}

fn parse(value: &Value) -> Clue {
    let prose = |text: &Value| Prose::from_html(&scalar(text).unwrap_or_default());
    match value {
        Value::Array(_) => prose(&value[1]).into(),
        Value::Object(fields) => {
            let mut details = fields.clone();
            details.retain(|name, detail| match name.as_str() {
                "number" | "clue" | "cells" => false,
                "label" => scalar(detail) != number(value),
                _ => true,
            });
            if let Some(enumeration) = details.get_mut("enumeration") {
                *enumeration = scalar(enumeration).map_or_else(|| enumeration.take(), Value::from);
            }
            Clue { details, ..prose(&value["clue"]).into() }
        }
        _ => prose(value).into(),
    }
}

struct Reader {
    numbering: Numbering,
    slots: Vec<Slot>,
    origin: usize,
}

impl Reader {
    /// Gives a list's clues to their entries, and returns those that are to be kept as they are.
    fn list(
        &self,
        way: Option<Direction>,
        list: Vec<Value>,
        document: &mut Document,
    ) -> Vec<LooseClue> {
        // Clues with no numbers can only be matched by order, and only if none is missing.
        let own_slots = || self.slots.iter().filter(|slot| Some(slot.direction) == way);
        let is_whole = way.is_some() && own_slots().count() == list.len();
        let mut in_order = is_whole.then(own_slots).into_iter().flatten();
        let mut loose = Vec::new();
        for value in list {
            let next_in_order = in_order.next().map(|slot| (slot.start, slot.direction));
            let mut clue = parse(&value);
            if items(&value).len() > 2 {
                document.note_unread("what follows a clue's text in its array");
            }
            if way.is_some() && clue == Clue::default() {
                continue;
            }
            let cells = cells(&value, self.origin, &document.grid).unwrap_or_default();
            let places = if cells.is_empty() {
                self.by_number(&value, way, next_in_order)
            } else {
                self.numbering.entries.covering(&cells)
            };
            let mut entry = None;
            if let Some([place, continued @ ..]) = places.as_deref()
                && !document.clues.contains_key(place)
            {
                clue.continued = continued.to_vec();
                document.clues.insert(*place, clue);
                entry = Some(*place);
            }
            if way.is_none() || entry.is_none() {
                loose.push(LooseClue { value, cells, entry });
            }
        }
        loose
    }

    fn by_number(
        &self,
        value: &Value,
        way: Option<Direction>,
        next: Option<Place>,
    ) -> Option<Vec<Place>> {
        let first = match number(value) {
            Some(number) => {
                // A pair's number may be a label such as `5/3`.
                let first_in = || self.numbering.find(numbers_in(&number).next()?, way?);
                self.numbering.find(&number, way?).or_else(first_in)?
            }
            None => next?,
        };
        let continued = value.as_object().map(|fields| self.numbering.continued(fields, first.1));
        Some([vec![first], continued.unwrap_or_default()].concat())
    }
}

/// Each list, under its key.
pub(super) fn write(document: &Document) -> Vec<(String, Vec<Value>)> {
    let (numbering, slots) = (Numbering::of(document), document.grid.slots());
    let is_unchanged = |clue: &LooseClue, place: &Place| {
        document.clues.get(place).is_some_and(|own| own.prose == parse(&clue.value).prose)
    };
    let is_current = |clue: &LooseClue| clue.entry.is_none_or(|place| is_unchanged(clue, &place));
    let loose = || document.extras.loose().filter(|(_, clue)| is_current(clue));
    let listed_apart: HashSet<Place> = loose().filter_map(|(_, clue)| clue.entry).collect();

    let mut lists = Vec::new();
    for (way, usual) in [(Direction::Across, "Across"), (Direction::Down, "Down")] {
        let places = slots.iter().map(|slot| (slot.start, slot.direction));
        let own = places.filter(|place| place.1 == way && !listed_apart.contains(place));
        let clues = own.filter_map(|place| write_clue(document, &numbering, place));
        let strays = loose().filter(|(name, _)| direction(name) == Some(way));
        let name = document.extras.list_names.get(&way).map_or(usual, String::as_str);
        lists.push((
            name.to_owned(),
            clues.chain(strays.map(|(_, clue)| write_loose(clue))).collect(),
        ));
    }
    for list in document.extras.loose_clues.iter().filter(|list| direction(&list.name).is_none()) {
        let clues = list.clues.iter().filter(|clue| is_current(clue));
        lists.push((list.name.clone(), clues.map(write_loose).collect()));
    }
    lists
}

fn write_cells(cells: &[Position]) -> Value {
    cells.iter().map(|at| json!([at.column + 1, at.row + 1])).collect()
}

fn write_loose(clue: &LooseClue) -> Value {
    let mut value = clue.value.clone();
    if let Some(fields) = value.as_object_mut().filter(|_| !clue.cells.is_empty()) {
        fields.insert("cells".into(), write_cells(&clue.cells));
    }
    value
}

/// None for an entry that has neither a clue nor a label.
fn write_clue(document: &Document, numbering: &Numbering, place: Place) -> Option<Value> {
    let label = numbering.label(place);
    let Some(clue) = document.clues.get(&place) else {
        return Some(json!([label_value(label?), ""]));
    };
    let mut details = clue.details.clone();
    let is_linked = |details: &Map<_, _>| numbering.continued(details, place.1) == clue.continued;
    if !is_linked(&details) && !details.contains_key("numbers") {
        // Strict readers accept `numbers`, and neither `continued` nor `cells`.
        let places = std::iter::once(&place).chain(&clue.continued);
        let numbers = places.filter_map(|&place| numbering.label(place)).map(label_value);
        details.insert("numbers".into(), numbers.collect());
    }
    if label.is_none() || !is_linked(&details) {
        details.insert("cells".into(), write_cells(&clue.cells(&document.grid, place)));
    }
    let number = numbering.labels.get(&place.0).map(|label| label_value(label));
    if details.is_empty() {
        return Some(json!([number, clue.prose.to_html()]));
    }
    let mut fields = Map::from_iter(number.map(|number| ("number".to_owned(), number)));
    fields.insert("clue".into(), clue.prose.to_html().into());
    fields.extend(details);
    Some(fields.into())
}
