//! Finding the entries that a clue's fields name by the labels in the grid.

use std::collections::{BTreeMap, HashMap};

use core_xword::{Direction, Position};
use serde_json::{Map, Value};

use super::fields::{items, scalar};
use crate::xword::clue::{Clue, Entries, Place};
use crate::xword::document::Document;

pub(super) struct Numbering {
    pub(super) entries: Entries,
    pub(super) labels: BTreeMap<Position, String>,
    /// A label can stand in several cells, of which this has the first for each direction.
    places: HashMap<(String, Direction), Place>,
}

/// The direction of a list's key, such as `Across:Horizontales`.
pub(super) fn direction(key: &str) -> Option<Direction> {
    let name = key.split(':').next().unwrap_or_default();
    Direction::BOTH.into_iter().find(|way| name.eq_ignore_ascii_case(&way.to_string()))
}

/// The numbers in a label such as `5/3` or `5, 3 down`.
pub(super) fn numbers_in(label: &str) -> impl Iterator<Item = &str> {
    let parts = label.split(['/', ',', '&']).map(str::trim);
    parts.map(|part| match part.find(|c: char| !c.is_ascii_digit()) {
        Some(end @ 1..) => &part[..end],
        _ => part,
    })
}

impl Numbering {
    pub(super) fn of(document: &Document) -> Self {
        let (entries, labels) = (Entries::of(&document.grid), document.cell_labels());
        let mut places = HashMap::new();
        for (&at, label) in &labels {
            for way in Direction::BOTH.into_iter().filter(|&way| entries.get((at, way)).is_some()) {
                places.entry((label.clone(), way)).or_insert((at, way));
            }
        }
        Self { entries, labels, places }
    }

    pub(super) fn find(&self, label: &str, direction: Direction) -> Option<Place> {
        self.places.get(&(label.to_owned(), direction)).copied()
    }

    /// The label by which the entry can be found, if it has one.
    pub(super) fn label(&self, place: Place) -> Option<&str> {
        let label = self.labels.get(&place.0)?;
        (self.find(label, place.1) == Some(place)).then_some(label)
    }

    /// The further entries named by `continued`, else `numbers`, else `label`, if all are found.
    pub(super) fn continued(&self, fields: &Map<String, Value>, own: Direction) -> Vec<Place> {
        // A bare number runs the clue's own way if it can.
        let find = |label: &str| {
            [own, Direction::Across, Direction::Down].iter().find_map(|&way| self.find(label, way))
        };
        let find_part = |part: &Value| {
            let number = scalar(part.get("number").unwrap_or(part))?;
            match part["direction"].as_str() {
                Some(name) => self.find(&number, direction(name)?),
                None => find(&number),
            }
        };
        let most = Clue::MAX_ENTRIES - 1;
        let places: Option<Vec<Place>> =
            match ["continued", "numbers", "label"].map(|name| fields.get(name)) {
                [Some(parts), ..] => items(parts).iter().take(most).map(find_part).collect(),
                [_, Some(numbers), _] => {
                    items(numbers).iter().skip(1).take(most).map(find_part).collect()
                }
                [.., Some(Value::String(label))] => {
                    numbers_in(label).skip(1).take(most).map(find).collect()
                }
                _ => None,
            };
        places.unwrap_or_default()
    }
}
