//! Writing ipuz's lists of clues.

use std::collections::HashSet;

use core_xword::Direction;
use serde_json::{Map, Value, json};

use super::clue_json::{cells_json, parse_clue};
use super::numbering::{Numbering, list_direction};
use super::values::label_json;
use crate::xword::clue::Clue;
use crate::xword::document::Document;
use crate::xword::entry_key::EntryKey;
use crate::xword::extras::{ExtraClue, ExtraClueList};

pub(super) struct NamedList {
    pub(super) name: String,
    pub(super) clues: Vec<Value>,
}

/// The across list, the down list, and then any others that the document was read with.
///
/// Some solving programs stop finding entries in the grid as soon as one clue lists its `cells`.
/// So either every clue lists them, or none does.
pub(super) fn clue_lists(document: &Document) -> Vec<NamedList> {
    let mut writer =
        ClueWriter { document, numbering: Numbering::of(document), lists_all_cells: false };
    let lists = write_lists(&writer);
    if !lists.iter().flat_map(|list| &list.clues).any(|clue| clue.get("cells").is_some()) {
        return lists;
    }
    writer.lists_all_cells = true;
    write_lists(&writer)
}

fn write_lists(writer: &ClueWriter) -> Vec<NamedList> {
    let document = writer.document;
    let mut lists = vec![
        writer.direction_list(Direction::Across, "Across"),
        writer.direction_list(Direction::Down, "Down"),
    ];
    for list in &document.extras.clue_lists {
        if list_direction(&list.name).is_none() {
            lists.push(NamedList { name: list.name.clone(), clues: writer.extra_clues(list) });
        }
    }
    lists
}

struct ClueWriter<'a> {
    document: &'a Document,
    numbering: Numbering,
    /// Whether each clue lists its cells, even if its number is enough to find them.
    lists_all_cells: bool,
}

impl ClueWriter<'_> {
    fn direction_list(&self, direction: Direction, usual_name: &str) -> NamedList {
        let extras = &self.document.extras;
        let current_extras = extras.clues().filter(|clue| self.is_current(clue));
        let in_other_lists: HashSet<EntryKey> =
            current_extras.filter_map(|clue| clue.entry).collect();

        let mut clues = Vec::new();
        for entry in self.document.grid.slots().iter().map(EntryKey::of) {
            if entry.direction == direction
                && !in_other_lists.contains(&entry)
                && let Some(json) = self.entry_json(entry)
            {
                clues.push(json);
            }
        }
        for list in &extras.clue_lists {
            if list_direction(&list.name) == Some(direction) {
                clues.extend(self.extra_clues(list));
            }
        }

        let name = extras.list_names.get(&direction).map_or(usual_name, String::as_str);
        NamedList { name: name.to_owned(), clues }
    }

    /// The clues of a list that were kept as they came, leaving out those that are outdated.
    fn extra_clues(&self, list: &ExtraClueList) -> Vec<Value> {
        let mut clues = Vec::new();
        for clue in list.clues.iter().filter(|clue| self.is_current(clue)) {
            let mut json = clue.json.clone();
            let cells = match clue.entry {
                Some(entry) if clue.cells.is_empty() && self.lists_all_cells => {
                    self.document.clues[&entry].cells(&self.document.grid, entry)
                }
                _ => clue.cells.clone(),
            };
            // The file may have counted its cells from 0, so they are written afresh.
            if !cells.is_empty()
                && let Some(fields) = json.as_object_mut()
            {
                fields.insert("cells".into(), cells_json(&cells));
            }
            clues.push(json);
        }
        clues
    }

    /// Whether a kept clue still says what its entry's clue says. It may have been edited since.
    fn is_current(&self, extra: &ExtraClue) -> bool {
        let Some(entry) = extra.entry else { return true };
        let clue = self.document.clues.get(&entry);
        clue.is_some_and(|clue| clue.prose == parse_clue(&extra.json).prose)
    }

    /// The clue of an entry. There is nothing to write if it has neither a clue nor a label.
    fn entry_json(&self, entry: EntryKey) -> Option<Value> {
        let blank = Clue::default();
        let clue = match self.document.clues.get(&entry) {
            Some(clue) => clue,
            None if self.numbering.label_of(entry).is_some() => &blank,
            None => return None,
        };

        let number = self.numbering.cell_labels.get(&entry.start).map(|label| label_json(label));
        let details = self.details_that_name_entries(clue, entry);
        if details.is_empty() {
            return Some(json!([number, clue.prose.to_html()]));
        }

        let mut fields = Map::new();
        if let Some(number) = number {
            fields.insert("number".into(), number);
        }
        fields.insert("clue".into(), clue.prose.to_html().into());
        fields.extend(details);
        Some(fields.into())
    }

    /// A clue's details, with whatever more a reader needs to find all of its entries.
    fn details_that_name_entries(&self, clue: &Clue, entry: EntryKey) -> Map<String, Value> {
        let names_continuations = |details: &Map<_, _>| {
            self.numbering.continuations(details, entry.direction) == clue.continued
        };
        let mut details = clue.details.clone();

        // `numbers` is tried first, because strict readers accept neither `continued` nor `cells`.
        // A label such as `1,3` is not enough, as it means nothing to most readers.
        let has_only_a_label = clue.is_linked() && !details.contains_key("continued");
        if (has_only_a_label || !names_continuations(&details)) && !details.contains_key("numbers")
        {
            let entries = std::iter::once(entry).chain(clue.continued.iter().copied());
            let labels = entries.filter_map(|entry| self.numbering.label_of(entry));
            details.insert("numbers".into(), labels.map(label_json).collect());
        }
        let needs_cells =
            self.numbering.label_of(entry).is_none() || !names_continuations(&details);
        if needs_cells || self.lists_all_cells {
            details.insert("cells".into(), cells_json(&clue.cells(&self.document.grid, entry)));
        }
        details
    }
}
