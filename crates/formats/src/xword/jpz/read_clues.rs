//! Reading the clues of a .jpz file, and giving each to its entry.
//!
//! A clue finds its entry through the cells of the word that it names. Failing that, it finds it by
//! its number and the title of its list.

use std::collections::{BTreeSet, HashMap};

use core_xword::{Direction, Position};
use serde_json::Map;

use super::element::Element;
use super::words::{Word, Words, check_covered_cells};
use crate::error::Error;
use crate::text::counted;
use crate::xword::clue::Clue;
use crate::xword::document::{Document, quoted_list};
use crate::xword::entry_key::{EntryIndex, EntryKey};
use crate::xword::extras::ExtraClue;
use crate::xword::limits::check_clue_counts;

/// A clue copies its word's answer. This many bytes of that answer count as one covered cell.
const ANSWER_BYTES_PER_CELL: usize = 8;

struct ClueList<'a> {
    title: String,
    /// Whether the file says that these clues do not belong to the words that they name.
    is_fake: bool,
    clues: Vec<&'a Element<'a>>,
}

impl<'a> ClueList<'a> {
    fn of(element: &'a Element<'a>) -> Self {
        let title = element.child("title").map(|title| title.prose_on_one_line().text);
        Self {
            title: title.unwrap_or_default(),
            is_fake: element.has_flag("fake"),
            clues: element.children_named("clue").collect(),
        }
    }

    /// The clues that stand in the cells of the grid, as those of an arrow-word puzzle do.
    fn in_cells(grid: &'a Element<'a>) -> Self {
        let clues = grid.children_named("cell").flat_map(|cell| cell.children_named("clue"));
        Self { title: String::new(), is_fake: false, clues: clues.collect() }
    }

    /// The direction that the title mentions, if it mentions one.
    fn direction(&self) -> Option<Direction> {
        let title = self.title.to_lowercase();
        Direction::BOTH.into_iter().find(|direction| title.contains(&direction.to_string()))
    }

    /// Whether the title says anything more than `Across` or `Down`.
    fn has_own_title(&self) -> bool {
        !["", "across", "down"].contains(&self.title.to_lowercase().as_str())
    }
}

pub(super) fn read(
    crossword: &Element,
    grid: &Element,
    words: &Words,
    document: &mut Document,
) -> Result<(), Error> {
    let mut lists: Vec<ClueList> = crossword.children_named("clues").map(ClueList::of).collect();
    let titled_list_count = lists.len();
    lists.push(ClueList::in_cells(grid));
    check_clue_counts(lists.iter().map(|list| list.clues.len()).sum(), titled_list_count)?;

    let mut reader = ClueReader::new(words, document);
    let mut fake_lists = Vec::new();
    for list in &lists {
        if list.is_fake {
            let clues = counted(list.clues.len(), "clue");
            fake_lists.push(format!("{clues} under `{}`", list.title));
        }
        reader.read_list(list)?;
    }

    let ClueReader { unplaced_names, unread_attributes, .. } = reader;
    document.warn_of_unplaced_clues(&unplaced_names);
    document.remark_on_cases("some clues are marked as not belonging to their words", &fake_lists);
    if !unread_attributes.is_empty() {
        document.note_unread(format!("the clues' {}", quoted_list(unread_attributes)));
    }
    document.check_stated_answers();
    Ok(())
}

struct ClueReader<'a, 'd> {
    words: &'a Words<'a>,
    document: &'d mut Document,
    entries: EntryIndex,
    /// The first cell that has each label.
    cells_by_label: HashMap<String, Position>,

    covered_cells: usize,
    unplaced_names: Vec<String>,
    unread_attributes: BTreeSet<&'a str>,
}

impl<'a, 'd> ClueReader<'a, 'd> {
    fn new(words: &'a Words<'a>, document: &'d mut Document) -> Self {
        let mut cells_by_label = HashMap::new();
        for (at, label) in document.cell_labels() {
            cells_by_label.entry(label).or_insert(at);
        }
        Self {
            words,
            entries: EntryIndex::new(&document.grid),
            document,
            cells_by_label,
            covered_cells: 0,
            unplaced_names: Vec::new(),
            unread_attributes: BTreeSet::new(),
        }
    }

    fn read_list(&mut self, list: &ClueList<'a>) -> Result<(), Error> {
        let direction = list.direction();
        let mut extra_clues = Vec::new();
        for &element in &list.clues {
            let number = element.attribute("number");
            let word = if list.is_fake { None } else { self.word_of(element)? };
            let mut clue = self.parse_clue(element, word);

            if !list.is_fake
                && let Some(entries) = self.find_entries(word, number, direction)
                && let [first, continued @ ..] = entries.as_slice()
                && !self.document.clues.contains_key(first)
            {
                clue.continued = continued.to_vec();
                // A number such as `1,3` says more than the label in the entry's first cell.
                if let Some(number) = number
                    && !clue.is_empty()
                    && self.cells_by_label.get(number.trim()) != Some(&first.start)
                    && number.contains([',', '/', '&'])
                {
                    clue.set_detail(Clue::LABEL, number);
                }
                if !clue.is_empty() {
                    self.document.clues.insert(*first, clue);
                }
            } else if !clue.is_empty() {
                if !list.is_fake {
                    self.unplaced_names.push(name_clue(&clue, number, direction));
                }
                extra_clues.push(to_extra_clue(clue, number, word));
            }
        }

        let title = &list.title;
        if !extra_clues.is_empty() {
            let name = if title.is_empty() { "Clues".to_owned() } else { format!("Clues:{title}") };
            self.document.extras.add_clues(name, extra_clues);
        } else if list.has_own_title() {
            self.document.note_unread(format!("the heading `{title}`"));
        }
        Ok(())
    }

    /// The word that a clue is for. Fails if the clues have come to cover too many cells.
    fn word_of(&mut self, clue: &Element) -> Result<Option<&'a Word<'a>>, Error> {
        // A clue such as "See 2" may name the whole word that its own entry is only a part of.
        if clue.attribute("is-link").is_some() {
            return Ok(None);
        }
        let Some(word) = clue.attribute("word").and_then(|id| self.words.get(id)) else {
            return Ok(None);
        };

        let answer_bytes = word.solution.map_or(0, str::len);
        self.covered_cells += word.cells.len() + answer_bytes / ANSWER_BYTES_PER_CELL;
        check_covered_cells(self.covered_cells)?;
        Ok(Some(word))
    }

    fn parse_clue(&mut self, element: &'a Element, word: Option<&Word>) -> Clue {
        let mut clue = Clue::from(element.prose_on_one_line());
        if element.has_unknown_style() {
            self.document.note_unread("some of the clues' styling");
        }
        for (name, value) in element.attributes() {
            match name {
                "format" => clue.set_detail(Clue::ENUMERATION, value),
                "word" | "number" | "is-link" => {}
                _ => {
                    self.unread_attributes.insert(name);
                }
            }
        }
        if let Some(answer) = word.and_then(|word| word.solution) {
            clue.set_detail(Clue::ANSWER, answer);
        }
        clue
    }

    /// The entries that a clue's answer runs through.
    fn find_entries(
        &self,
        word: Option<&Word>,
        number: Option<&str>,
        direction: Option<Direction>,
    ) -> Option<Vec<EntryKey>> {
        if let Some(word) = word {
            return self.entries.split_into_entries(&word.cells);
        }

        // In a list with no direction, a number is enough only if one entry alone starts there.
        let start = *self.cells_by_label.get(number?)?;
        let mut entries: Vec<EntryKey> =
            self.entries.starting_at(start).map(EntryKey::of).collect();
        if let Some(direction) = direction {
            entries.retain(|entry| entry.direction == direction);
        }
        if entries.len() == 1 { Some(entries) } else { None }
    }
}

/// Names a clue for a warning, by its number if it has one.
fn name_clue(clue: &Clue, number: Option<&str>, direction: Option<Direction>) -> String {
    let name = number.unwrap_or(&clue.prose.text);
    match direction {
        Some(direction) => format!("{name} {direction}"),
        None => format!("`{name}`"),
    }
}

/// Puts a clue that has no entry into the form in which ipuz can keep it.
fn to_extra_clue(clue: Clue, number: Option<&str>, word: Option<&Word>) -> ExtraClue {
    let mut fields = Map::new();
    if let Some(number) = number {
        fields.insert("number".into(), number.into());
    }
    fields.insert("clue".into(), clue.prose.to_html().into());
    fields.extend(clue.details);

    let cells = word.map(|word| word.cells.clone()).unwrap_or_default();
    ExtraClue { json: fields.into(), cells, entry: None }
}
