//! Reading the words and clues of a .jpz file. A clue names a word, and a word names its cells.

use std::collections::{BTreeSet, HashMap, HashSet};

use core_xword::{Direction, Grid, Position};
use serde_json::{Map, json};

use super::xml::Element;
use crate::error::Error;
use crate::text::counted;
use crate::xword::clue::{Clue, Entries, Place};
use crate::xword::document::Document;
use crate::xword::extras::{LooseClue, LooseClues};
use crate::xword::findings::{quoted, report};
use crate::xword::limits::limit_clues;

/// The most cells that all words cover together, and all clues: each cell of any grid, 8 times.
const MAX_CELLS: usize = 8 * Grid::MAX_SIDE * Grid::MAX_SIDE;

fn too_many() -> Error {
    Error::new(format!("the words of a .jpz file may cover at most {MAX_CELLS} cells in all"))
}

struct Word<'a> {
    cells: Vec<Position>,
    /// The answer with its spaces and hyphens.
    solution: Option<&'a str>,
}

/// By their ids.
pub(super) struct Words<'a>(HashMap<&'a str, Word<'a>>);

impl<'a> Words<'a> {
    pub(super) fn read(text: &str, crossword: &'a Element) -> Result<Self, Error> {
        let (mut words, mut total) = (HashMap::new(), 0);
        for word in crossword.all("word") {
            let mut cells = Vec::new();
            let own =
                Some(word).filter(|word| word.attribute("x").or(word.attribute("y")).is_some());
            for part in own.into_iter().chain(word.all("cells")) {
                let (Some(columns), Some(rows)) = (range(part, "x"), range(part, "y")) else {
                    let message =
                        "a word needs an `x` and a `y`, such as `3` or `1-5`, within the grid";
                    return Err(Error::new(message).on(text, part.tag, ""));
                };
                total += rows.len() * columns.len();
                if total > MAX_CELLS {
                    return Err(too_many());
                }
                for row in rows {
                    cells.extend(columns.iter().map(|&column| Position::new(row, column)));
                }
            }
            let id = word.attribute("id").unwrap_or(word.tag);
            if words.insert(id, Word { cells, solution: word.attribute("solution") }).is_some() {
                return Err(Error::new("two words have this `id`").on(text, word.tag, ""));
            }
        }
        Ok(Self(words))
    }

    pub(super) fn cells(&self) -> HashSet<Position> {
        self.0.values().flat_map(|word| &word.cells).copied().collect()
    }
}

/// The indices, from 0, in an attribute such as `3`, `1-5` or `5-1`.
fn range(element: &Element, name: &str) -> Option<Vec<usize>> {
    let value = element.attribute(name)?;
    let (first, last) = value.split_once('-').unwrap_or((value, value));
    let index = |text: &str| usize::from(text.trim().parse::<u8>().ok()?).checked_sub(1);
    let (first, last) = (index(first)?, index(last)?);
    Some(if first <= last { (first..=last).collect() } else { (last..=first).rev().collect() })
}

pub(super) fn read(
    crossword: &Element,
    words: &Words,
    document: &mut Document,
) -> Result<(), Error> {
    let cells = || crossword.all("grid").take(1).flat_map(|grid| grid.all("cell"));
    let clues = crossword.all("clues").chain(cells()).flat_map(|parent| parent.all("clue"));
    limit_clues(clues.count(), crossword.all("clues").count())?;
    let labels = document.cell_labels().into_iter().rev();
    let mut reader = Reader {
        words,
        entries: Entries::of(&document.grid),
        labelled: labels.map(|(at, label)| (label, at)).collect(),
        document,
        cells: 0,
        strays: Vec::new(),
        unread: BTreeSet::new(),
    };
    let mut fakes = Vec::new();
    for list in crossword.all("clues") {
        let title = list.all("title").next().map(|title| title.prose_on_one_line().text);
        let title = title.unwrap_or_default();
        if list.is("fake") {
            fakes.push(format!("{} under `{title}`", counted(list.all("clue").count(), "clue")));
        }
        reader.list(&title, list.is("fake"), list.all("clue"))?;
    }
    reader.list("", false, cells().flat_map(|cell| cell.all("clue")))?;

    let Reader { strays, unread, .. } = reader;
    document.warn_of_strays(&strays);
    document
        .remarks
        .extend(report("some clues are marked as not belonging to their words", &fakes));
    if !unread.is_empty() {
        document.note_unread(format!("the clues' {}", quoted(unread)));
    }
    document.check_answers();
    Ok(())
}

struct Reader<'a, 'd> {
    words: &'a Words<'a>,
    entries: Entries,
    labelled: HashMap<String, Position>,
    document: &'d mut Document,
    /// How many the clues so far have covered. An answer is copied too, and counts by its length.
    cells: usize,
    strays: Vec<String>,
    /// The names of attributes.
    unread: BTreeSet<&'a str>,
}

impl<'a> Reader<'a, '_> {
    fn list(
        &mut self,
        title: &str,
        is_fake: bool,
        list: impl Iterator<Item = &'a Element<'a>>,
    ) -> Result<(), Error> {
        let lower_case = title.to_lowercase();
        let way = Direction::BOTH.into_iter().find(|way| lower_case.contains(&way.to_string()));
        let mut loose = Vec::new();
        for element in list {
            let word = element.attribute("word").and_then(|id| self.words.0.get(id));
            // A stub such as "See 2" may name the whole word that its entry is a part of.
            let word = word.filter(|_| !is_fake && element.attribute("is-link").is_none());
            self.cells +=
                word.map_or(0, |word| word.cells.len() + word.solution.map_or(0, str::len) / 8);
            if self.cells > MAX_CELLS {
                return Err(too_many());
            }
            let mut clue = self.parse(element, word);
            let number = element.attribute("number");
            let places = match word {
                _ if is_fake => None,
                Some(word) => self.entries.covering(&word.cells),
                None => {
                    number.and_then(|number| self.by_number(number, way)).map(|place| vec![place])
                }
            };
            match places.as_deref() {
                Some([place, continued @ ..]) if !self.document.clues.contains_key(place) => {
                    clue.continued = continued.to_vec();
                    if clue != Clue::default() {
                        self.document.clues.insert(*place, clue);
                    }
                }
                _ if clue == Clue::default() => {}
                _ => {
                    if !is_fake {
                        let name = number.unwrap_or(&clue.prose.text);
                        self.strays
                            .push(way.map_or(format!("`{name}`"), |way| format!("{name} {way}")));
                    }
                    let cells = word.map(|word| word.cells.clone()).unwrap_or_default();
                    loose.push(as_loose(clue, number, cells));
                }
            }
        }
        if loose.is_empty()
            && !title.is_empty()
            && way.is_none_or(|way| lower_case != way.to_string())
        {
            self.document.note_unread(format!("the heading `{title}`"));
        } else if !loose.is_empty() {
            let name = if title.is_empty() { "Clues".to_owned() } else { format!("Clues:{title}") };
            self.document.extras.add_loose(LooseClues { name, clues: loose });
        }
        Ok(())
    }

    fn parse(&mut self, element: &'a Element, word: Option<&Word>) -> Clue {
        let mut clue = Clue::from(element.prose_on_one_line());
        for (name, value) in element.attributes() {
            match name {
                "format" => clue.details.extend([("enumeration".to_owned(), value.into())]),
                "word" | "number" | "is-link" => {}
                _ => self.unread.extend([name]),
            }
        }
        let solution = word.and_then(|word| word.solution);
        clue.details.extend(solution.map(|answer| ("answer".to_owned(), answer.into())));
        clue
    }

    /// The entry with this label that runs `way`, or the only one if the list has no direction.
    fn by_number(&self, number: &str, way: Option<Direction>) -> Option<Place> {
        let start = *self.labelled.get(number)?;
        let ways = Direction::BOTH.into_iter().filter(|&own| way.is_none_or(|way| way == own));
        let mut places =
            ways.map(|way| (start, way)).filter(|&place| self.entries.get(place).is_some());
        places.next().filter(|_| places.next().is_none())
    }
}

fn as_loose(clue: Clue, number: Option<&str>, cells: Vec<Position>) -> LooseClue {
    let mut fields = Map::from_iter(number.map(|number| ("number".to_owned(), json!(number))));
    fields.insert("clue".into(), clue.prose.to_html().into());
    fields.extend(clue.details);
    LooseClue { value: fields.into(), cells, entry: None }
}
