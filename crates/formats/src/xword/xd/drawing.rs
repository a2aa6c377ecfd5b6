//! Choosing the one character that xd draws for each cell.
//!
//! A cell that cannot stand for itself, such as a rebus, is drawn as a *key*. The `Rebus` line of
//! the metadata says what each key means.

use std::collections::{BTreeSet, HashMap, HashSet};

use core_xword::{Cell, Grid, Position, letters};

use super::read_grid::marks_special_cell;
use crate::error::Error;
use crate::spelling::is_cell_character;
use crate::xword::document::Document;

/// A grid as xd draws it.
pub(super) struct Drawing {
    /// The character of each cell, row by row.
    cells: Vec<String>,
    /// The value of the `Rebus` line.
    pub(super) rebuses: String,
}

/// What a key stands for.
#[derive(PartialEq, Eq, Hash)]
struct Rebus<'a> {
    answers: Vec<&'a str>,
    is_special: bool,
}

impl Drawing {
    /// Draws a document's grid, with the `special` cells in lower case.
    ///
    /// Fails if the keys run out, or if a rebus has a character that the `Rebus` line cannot hold.
    pub(super) fn new(document: &Document, special: &BTreeSet<Position>) -> Result<Self, Error> {
        let grid = &document.grid;
        let without_keys: Vec<Option<String>> = grid
            .positions()
            .map(|at| draw_without_key(document, at, special.contains(&at)))
            .collect();

        let in_use: HashSet<&String> = without_keys.iter().flatten().collect();
        let is_free = |key: &String| !in_use.contains(key);
        let mut free_keys = ordinary_keys().map(String::from).filter(is_free);
        let mut free_special_keys = lower_case_keys().map(String::from).filter(is_free);

        let mut keys: HashMap<Rebus, String> = HashMap::new();
        let mut pairs = Vec::new();
        let mut cells = Vec::new();
        for (at, drawn) in grid.positions().zip(&without_keys) {
            if let Some(drawn) = drawn {
                cells.push(drawn.clone());
                continue;
            }
            let rebus =
                Rebus { answers: document.accepted_answers(at), is_special: special.contains(&at) };
            if let Some(key) = keys.get(&rebus) {
                cells.push(key.clone());
                continue;
            }

            let key = if rebus.is_special { free_special_keys.next() } else { free_keys.next() };
            let Some(key) = key.filter(|_| rebus.fits_in_pairs()) else {
                let message = format!("xd cannot hold the rebus at {at}");
                return Err(Error::new(message).help("write ipuz or jpz"));
            };
            pairs.extend(rebus.answers.iter().map(|answer| format!("{key}={answer}")));
            cells.push(key.clone());
            keys.insert(rebus, key);
        }
        Ok(Self { cells, rebuses: pairs.join(" ") })
    }

    /// The text of the grid section.
    pub(super) fn answer_rows(&self, grid: &Grid) -> String {
        join_into_rows(grid, &self.cells)
    }

    /// The text of the `## Start` section.
    pub(super) fn given_rows(&self, document: &Document) -> String {
        let grid = &document.grid;
        let mut cells = self.cells.clone();
        for (at, drawn) in grid.positions().zip(&mut cells) {
            if !grid.is_white(at) {
                *drawn = "#".to_owned();
            } else if !document.givens.contains(&at) {
                *drawn = ".".to_owned();
            }
        }
        join_into_rows(grid, &cells)
    }
}

impl Rebus<'_> {
    /// Whether no answer has a character that would end a pair such as `1=HEART`.
    fn fits_in_pairs(&self) -> bool {
        let ends_a_pair = |c: char| c == ',' || c.is_whitespace() || c.is_control();
        !self.answers.iter().any(|answer| answer.contains(ends_a_pair))
    }
}

/// The usual keys come first. After them come circled numbers, symbols and Chinese characters.
fn ordinary_keys() -> impl Iterator<Item = char> {
    "1234567890@$%&*+!^<>".chars().chain('①'..='⑳').chain('☀'..='⛿').chain('一'..='鿿')
}

fn lower_case_keys() -> impl Iterator<Item = char> {
    ('a'..='z').chain('α'..='ρ')
}

/// The character that shows a cell, or `None` if the cell needs a key.
fn draw_without_key(document: &Document, at: Position, is_special: bool) -> Option<String> {
    let text = match &document.grid[at] {
        Cell::Filled(text) => text,
        Cell::Block => return Some("#".to_owned()),
        Cell::Outside => return Some("_".to_owned()),
        _ => return Some(".".to_owned()),
    };

    // The reader splits rows in the usual way, whatever the grid's own split is. So the text must
    // be one letter, and must not be a mark that would join the character before it.
    let is_one_letter = letters(&format!("#{text}")).skip(1).eq([text.as_str()]);
    let reads_back_as_itself = is_one_letter
        && !marks_special_cell(text)
        && text.chars().all(is_cell_character)
        && !document.alternatives.contains_key(&at);
    if !reads_back_as_itself {
        return None;
    }
    if !is_special {
        return Some(text.clone());
    }

    let lower_case = text.to_lowercase();
    let has_both_cases = lower_case != *text && lower_case.to_uppercase() == *text;
    if has_both_cases { Some(lower_case) } else { None }
}

/// Lays out one character for each cell of the grid, with a line for each row.
pub(super) fn join_into_rows(grid: &Grid, cells: &[String]) -> String {
    cells.chunks(grid.width()).map(|row| row.concat() + "\n").collect()
}
