//! xd's clue lines, read and written.

use std::collections::{BTreeMap, HashMap, HashSet};

use core_xword::{Cell, Direction, Grid, Slot, letters};

use super::metadata::SPLIT;
use crate::error::Error;
use crate::text::{counted, printable};
use crate::xword::clue::{Clue, fits, pattern};
use crate::xword::document::Document;
use crate::xword::markup::Prose;

/// A line such as `A1. Pet ~ CAT`.
pub(super) struct ClueLine<'a> {
    /// The `A1`.
    name: &'a str,
    /// None for a clue that both directions share.
    pub(super) direction: Option<Direction>,
    number: usize,
    text: &'a str,
    answer: &'a str,
    metadata: Vec<(&'a str, &'a str)>,
}

/// The direction and the number in a name such as `A1`.
fn parse_name(name: &str) -> Option<(Option<Direction>, usize)> {
    let (direction, digits) = match name.split_at_checked(1)? {
        ("A" | "a", digits) => (Some(Direction::Across), digits),
        ("D" | "d", digits) => (Some(Direction::Down), digits),
        _ => (None, name),
    };
    let is_number = !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit());
    is_number.then(|| (direction, digits.parse().unwrap_or(usize::MAX)))
}

impl<'a> ClueLine<'a> {
    pub(super) fn parse(line: &'a str) -> Option<Self> {
        let (name, rest) = line.split_once('.')?;
        let (direction, number) = parse_name(name)?;
        let mut splits = rest.rmatch_indices('~').map(|(at, _)| (&rest[..at], &rest[at + 1..]));
        let stands_apart = |(text, answer): &(&str, &str)| {
            text.ends_with(char::is_whitespace)
                && answer.chars().next().is_none_or(char::is_whitespace)
        };
        let (text, answer) = splits.find(stands_apart).unwrap_or((rest, ""));
        let (text, answer) = (text.trim(), answer.trim());
        Some(Self { name, direction, number, text, answer, metadata: Vec::new() })
    }

    /// The entries that it may belong to.
    fn slots<'s>(&self, numbered: &'s Numbered) -> impl Iterator<Item = &'s Slot> {
        let ways =
            Direction::BOTH.into_iter().filter(|&way| self.direction.is_none_or(|own| own == way));
        ways.filter_map(|way| numbered.get(&(self.number, way)))
    }
}

/// The name, key and value of a line such as `A1 ^Hint: purrs`.
fn parse_metadata(line: &str) -> Option<(&str, &str, &str)> {
    let (name, rest) = line.split_once('^')?;
    let name = name.trim_end();
    let (key, value) = rest.split_once(':').unwrap_or((rest, ""));
    name.chars().all(char::is_alphanumeric).then(|| (name, key.trim(), value.trim()))
}

type Numbered = HashMap<(usize, Direction), Slot>;

fn numbered(grid: &Grid) -> Numbered {
    grid.slots().into_iter().map(|slot| ((slot.number, slot.direction), slot)).collect()
}

/// The clues section.
pub(super) struct Clues<'a> {
    lines: Vec<ClueLine<'a>>,
    /// The names of clues in other groups, and of metadata that has no clue.
    strays: Vec<&'a str>,
    /// What stands between the words of an answer.
    split: Option<&'a str>,
}

impl<'a> Clues<'a> {
    pub(super) fn read(
        text: &str,
        lines: &[&'a str],
        split: Option<&'a str>,
    ) -> Result<Self, Error> {
        let mut clues = Self { lines: Vec::new(), strays: Vec::new(), split };
        let mut by_name = HashMap::new();
        for line in lines {
            if let Some(clue) = ClueLine::parse(line) {
                by_name.insert(clue.name, clues.lines.len());
                clues.lines.push(clue);
            } else if let Some((name, key, value)) = parse_metadata(line) {
                match by_name.get(name) {
                    Some(&index) => clues.lines[index].metadata.push((key, value)),
                    None => clues.strays.push(line),
                }
            } else if line.contains(" ~ ") {
                clues.strays.extend(line.split('.').next());
            } else {
                let error = Error::new("expected a clue such as `A1. Pet ~ CAT`");
                return Err(error.on(text, line, ""));
            }
        }
        Ok(clues)
    }

    /// A line's answer, with `gap` between its words.
    fn answer(&self, line: &ClueLine, gap: &str) -> String {
        self.split.map_or_else(|| line.answer.to_owned(), |split| line.answer.replace(split, gap))
    }

    /// Some writers draw blocks as dots. Takes them so if more of the clues agree with that.
    pub(super) fn settle_dots(&self, document: &mut Document) {
        let grid = &document.grid;
        if grid.cells().contains(&Cell::Block) || !grid.cells().contains(&Cell::Open) {
            return;
        }
        let mut blocked = grid.clone();
        for at in grid.positions().filter(|&at| grid[at] == Cell::Open) {
            blocked[at] = Cell::Block;
        }
        let agreeing = self.agreeing(&blocked);
        if agreeing > self.agreeing(grid) {
            document.grid = blocked;
            if agreeing < self.lines.len() {
                document
                    .remarks
                    .push("its dots are read as blocks, as most clues suggest".to_owned());
            }
        }
    }

    fn agreeing(&self, grid: &Grid) -> usize {
        let length = |slot: &Slot| letters(&grid.pattern(slot)).count();
        let numbered = numbered(grid);
        let lengths: HashMap<&Slot, usize> =
            numbered.values().map(|slot| (slot, length(slot))).collect();
        let agrees = |line: &&ClueLine| {
            let stated = letters(&self.answer(line, "")).filter(|&letter| letter != " ").count();
            line.slots(&numbered).any(|slot| stated == 0 || lengths[slot] == stated)
        };
        self.lines.iter().filter(agrees).count()
    }

    /// Older files draw a cell with several answers as `*`, and spell them only in the clues.
    pub(super) fn settle_stars(&self, document: &mut Document) -> Result<(), Error> {
        let (grid, numbered) = (&document.grid, numbered(&document.grid));
        let mut values: BTreeMap<_, Vec<String>> = BTreeMap::new();
        for line in self.lines.iter().filter(|line| line.direction.is_some()) {
            let Some(slot) = line.slots(&numbered).next() else { continue };
            let main = self.answer(line, "");
            let others =
                line.metadata.iter().filter(|(key, _)| key.to_lowercase().starts_with("alt"));
            for answer in [main.as_str()].into_iter().chain(others.map(|&(_, value)| value)) {
                if letters(answer).count() != slot.length {
                    continue;
                }
                for (at, letter) in slot.cells().zip(letters(answer)) {
                    if grid[at].text() == Some("*") && !["*", "."].contains(&letter) {
                        let known = values.entry(at).or_default();
                        known.extend(
                            (!known.iter().any(|own| own == letter)).then(|| letter.to_owned()),
                        );
                    }
                }
            }
        }
        values.iter().try_for_each(|(&at, values)| document.put(at, values))
    }

    pub(super) fn attach(self, document: &mut Document) {
        let numbered = numbered(&document.grid);
        let (mut strays, mut seen) = (self.strays.clone(), HashSet::new());
        for line in &self.lines {
            let slots: Vec<&Slot> =
                line.slots(&numbered).filter(|&slot| seen.insert(slot)).collect();
            let answer = self.answer(line, " ");
            let is_blank = line.text.is_empty() && answer.chars().all(|c| c == '.');
            strays.extend((slots.is_empty() && !is_blank).then_some(line.name));
            let is_its = |slot: &Slot| fits(&answer, &document.grid, &Vec::from_iter(slot.cells()));
            // A clue that both directions share gives the answer of only one.
            let owner = slots.iter().find(|slot| is_its(slot)).or(slots.first()).copied();
            for slot in slots {
                let mut clue = Clue::from(Prose::from_xd(line.text));
                clue.metadata =
                    line.metadata.iter().map(|&(key, value)| (key.into(), value.into())).collect();
                if Some(slot) == owner && !answer.is_empty() && !answer.contains('.') {
                    clue.details.insert("answer".into(), answer.as_str().into());
                }
                document.clues.insert((slot.start, slot.direction), clue);
            }
        }
        document.warn_of_strays(&strays);
        if !strays.is_empty() {
            document.note_unread(format!(
                "{} with no across or down entry",
                counted(strays.len(), "clue")
            ));
        }
        document.check_answers();
        forget_plain_answers(document);
    }
}

/// Every line has an answer. It is worth keeping only if it says more than the grid.
fn forget_plain_answers(document: &mut Document) {
    let grid = &document.grid;
    document.clues.retain(|&place, clue| {
        let cells = clue.cells(grid, place);
        let is_filled = cells.iter().all(|&at| grid[at].text().is_some());
        let adds_breaks = |answer: &str| answer.contains(' ') && fits(answer, grid, &cells);
        if is_filled && !clue.detail("answer").is_some_and(adds_breaks) {
            clue.details.clear();
        }
        *clue != Clue::default()
    });
}

/// The section's text: the across clues, a blank line, and the down clues.
pub(super) fn write(document: &Document) -> String {
    let slots = document.grid.slots();
    let mut groups = Vec::new();
    for (direction, group) in [(Direction::Across, 'A'), (Direction::Down, 'D')] {
        let mut lines = Vec::new();
        for slot in slots.iter().filter(|slot| slot.direction == direction) {
            let name = format!("{group}{}", slot.number);
            let clue = document.clues.get(&(slot.start, direction));
            let text = clue.map(|clue| clue.prose.to_xd()).unwrap_or_default();
            lines.push(format!("{name}. {} ~ {}", text.trim(), write_answer(document, slot, clue)));
            let metadata = clue.iter().flat_map(|clue| &clue.metadata);
            lines.extend(metadata.map(|(key, value)| format!("{name} ^{key}: {value}")));
        }
        let text: String = lines.iter().map(|line| printable(line) + "\n").collect();
        groups.extend((!text.is_empty()).then_some(text));
    }
    groups.join("\n")
}

fn write_answer(document: &Document, slot: &Slot, clue: Option<&Clue>) -> String {
    let grid = &document.grid;
    let cells = Vec::from_iter(slot.cells());
    let shown = pattern(grid, &cells);
    let stated =
        clue.filter(|clue| clue.continued.is_empty()).and_then(|clue| clue.detail("answer"));
    let Some(stated) =
        stated.filter(|stated| grid.entry(slot).is_none() || fits(stated, grid, &cells))
    else {
        return shown;
    };
    let words = Vec::from_iter(stated.split([' ', '-']).filter(|word| !word.is_empty()));
    match document.facts.get(SPLIT) {
        Some(split) => words.join(split),
        None if grid.entry(slot).is_some() => shown,
        None => clue.and_then(Clue::stated_answer).unwrap_or(shown),
    }
}
