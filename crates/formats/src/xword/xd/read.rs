//! Reading xd.

use std::collections::{BTreeMap, HashMap};

use core_xword::{Cell, Direction, Grid, letters};
use nom::branch::alt;
use nom::bytes::complete::take_while1;
use nom::character::complete::char;
use nom::combinator::{opt, value};
use nom::{Offset, Parser};

use crate::error::Error;
use crate::grammar::{Parsed, number};
use crate::text::counted;
use crate::xword::Layout;
use crate::xword::document::Document;
use crate::xword::markup::Prose;

/// More lines than the largest grid and its clues could need.
const MAX_LINES: usize = 4 * Grid::MAX_SIDE * Grid::MAX_SIDE;

#[derive(Default)]
struct Sections<'a> {
    metadata: Vec<&'a str>,
    grid: Vec<&'a str>,
    clues: Vec<&'a str>,
    notes: &'a str,
}

struct ClueLine<'a> {
    /// None for a clue that both directions share.
    direction: Option<Direction>,
    number: usize,
    text: &'a str,
    answer: &'a str,
}

fn heading(line: &str) -> Option<String> {
    line.trim().strip_prefix("## ").map(|name| name.trim().to_lowercase())
}

fn has_headings(text: &str) -> bool {
    text.lines().take(MAX_LINES).filter_map(heading).any(|name| name == "grid")
}

fn key(line: &str) -> Parsed<'_, &str> {
    let (rest, (key, _)) =
        (take_while1(|c: char| c.is_alphanumeric() || " -_".contains(c)), char(':')).parse(line)?;
    Ok((rest.trim(), key.trim()))
}

fn clue_line(line: &str) -> Parsed<'_, ClueLine<'_>> {
    let direction = alt((value(Direction::Across, char('A')), value(Direction::Down, char('D'))));
    let (rest, (direction, (number, _), _)) = (opt(direction), number, char('.')).parse(line)?;
    let mut splits = rest.rmatch_indices('~').map(|(at, _)| (&rest[..at], &rest[at + 1..]));
    let stands_apart = |(text, answer): &(&str, &str)| {
        text.ends_with(char::is_whitespace) && answer.chars().next().is_none_or(char::is_whitespace)
    };
    let (text, answer) = splits.find(stands_apart).unwrap_or((rest, ""));
    Ok(("", ClueLine { direction, number, text: text.trim(), answer: answer.trim() }))
}

fn sections(text: &str) -> Sections<'_> {
    let by_heading = has_headings(text);
    let mut sections = Sections::default();
    let (mut section, mut blanks, mut started) = (0, 0, false);
    for line in text.lines().take(MAX_LINES).map(str::trim) {
        if line.is_empty() {
            blanks += 1;
            continue;
        }
        if let Some(name) = heading(line).filter(|_| by_heading) {
            section = ["metadata", "grid", "clues", "notes"]
                .iter()
                .position(|known| *known == name)
                .unwrap_or(4);
            continue;
        }
        let lacks_metadata = !started && key(line).is_err() && !line.contains(' ');
        if !by_heading && (started && blanks >= 2 || lacks_metadata) {
            section = (section + 1).min(3);
        }
        (blanks, started) = (0, true);
        match section {
            0 => sections.metadata.push(line),
            1 => sections.grid.push(line),
            2 => sections.clues.push(line),
            3 => {
                let first = if sections.notes.is_empty() { line } else { sections.notes };
                sections.notes = &text[text.offset(first)..text.offset(line) + line.len()];
            }
            _ => {}
        }
    }
    sections
}

pub(crate) fn recognise(text: &str) -> bool {
    let is_clue = |line: &&str| {
        clue_line(line.trim()).is_ok_and(|(_, clue)| clue.direction.is_some())
            && line.contains(". ")
    };
    if has_headings(text)
        || text.lines().take(MAX_LINES).any(|line| line.contains(" ~ ") && is_clue(&line))
    {
        return true;
    }
    if key(text.trim_start()).is_err() {
        return false;
    }
    // A fill-in may have a title such as this too, but then words follow its grid.
    let Sections { metadata, grid, clues, .. } = sections(text);
    let is_one_block = match (grid.first(), grid.last()) {
        (Some(first), Some(last)) => {
            text[text.offset(first)..=text.offset(last)].matches('\n').count() + 1 == grid.len()
        }
        _ => false,
    };
    let has_fill_in_marks = grid.iter().any(|row| row.contains([' ', '\t', ',', ';']));
    metadata.iter().all(|line| key(line).is_ok())
        && is_one_block
        && !has_fill_in_marks
        && clues.first().is_none_or(is_clue)
}

pub(in crate::xword) fn read(text: &str) -> Result<Document, Error> {
    let sections = sections(text);
    let mut facts = BTreeMap::new();
    for line in &sections.metadata {
        let Ok((value, key)) = key(line) else {
            let help = "two blank lines go between the metadata, the grid and the clues";
            return Err(Error::new("expected `Key: value` in this xd file")
                .on(text, line, "")
                .help(help));
        };
        facts.extend((!value.is_empty()).then(|| (key.to_lowercase(), value.to_owned())));
    }
    let mut take = |name: &str| facts.remove(name).unwrap_or_default();
    let (rebus, special) = (take("rebus"), take("special"));
    let rebuses: HashMap<&str, &str> =
        rebus.split([' ', ',']).filter_map(|pair| pair.split_once('=')).collect();

    let mut document =
        read_grid(text, &sections.grid, &rebuses, special.eq_ignore_ascii_case("shaded"))?;
    [document.title, document.author, document.copyright] =
        ["title", "author", "copyright"].map(&mut take);
    document.notes = Vec::from_iter(
        [take("notes"), sections.notes.to_owned()].into_iter().filter(|notes| !notes.is_empty()),
    )
    .join("\n");
    document.facts = facts;

    let mut clues = Vec::new();
    for line in &sections.clues {
        match clue_line(line) {
            Ok((_, clue)) => clues.push(clue),
            Err(_) if line.contains(" ^") => {
                document.unread.insert("the clues' own metadata".to_owned());
            }
            Err(_) if line.contains(" ~ ") => {
                document.unread.insert("the clues in other groups".to_owned());
            }
            Err(_) => {
                return Err(
                    Error::new("expected a clue such as `A1. Pet ~ CAT`").on(text, line, "")
                );
            }
        }
    }
    settle_dots(&mut document.grid, &clues);
    attach_clues(&mut document, &clues);
    Ok(document)
}

fn read_grid(
    text: &str,
    rows: &[&str],
    rebuses: &HashMap<&str, &str>,
    shaded: bool,
) -> Result<Document, Error> {
    let Some(first) = rows.first() else {
        let help = "two blank lines go between the metadata, the grid and the clues";
        return Err(Error::new("this xd file has no grid").help(help));
    };
    let width = letters(first).count();
    let mut document = Document::new(Grid::new(width, rows.len())?, Layout::Xd);
    if let Some(row) = rows.iter().find(|row| letters(row).count() != width || row.contains(' ')) {
        let label = format!("the first row has {width} cells");
        return Err(
            Error::new("this is not a whole row of the xd file's grid").on(text, row, label)
        );
    }
    for (at, drawn) in document.grid.positions().zip(rows.iter().flat_map(|row| letters(row))) {
        document.grid[at] = match drawn {
            "#" | "■" => Cell::Block,
            "_" | "＿" => Cell::Outside,
            "." => Cell::Open,
            _ => Cell::Filled(
                rebuses.get(drawn).filter(|text| !text.is_empty()).unwrap_or(&drawn).to_string(),
            ),
        };
        if drawn.starts_with(|c: char| c.is_lowercase() && c != 'ß') {
            if shaded { &mut document.shaded } else { &mut document.circles }.insert(at);
        }
    }
    Ok(document)
}

/// Some writers draw blocks as dots. Takes them so if only that reading agrees with the clues.
fn settle_dots(grid: &mut Grid, clues: &[ClueLine]) {
    let agrees = |grid: &Grid| {
        let slots: HashMap<_, _> = grid
            .slots()
            .into_iter()
            .map(|slot| ((slot.number, Some(slot.direction)), slot))
            .collect();
        clues.iter().filter(|clue| clue.direction.is_some()).all(|clue| {
            let fits = |slot| {
                clue.answer.is_empty()
                    || letters(&grid.pattern(slot)).count() == letters(clue.answer).count()
            };
            slots.get(&(clue.number, clue.direction)).is_some_and(fits)
        })
    };
    if !grid.cells().contains(&Cell::Block) && !agrees(grid) {
        let mut blocked = grid.clone();
        grid.positions()
            .filter(|&at| grid[at] == Cell::Open)
            .for_each(|at| blocked[at] = Cell::Block);
        if agrees(&blocked) {
            *grid = blocked;
        }
    }
}

fn attach_clues(document: &mut Document, clues: &[ClueLine]) {
    let slots: HashMap<_, _> = document
        .grid
        .slots()
        .into_iter()
        .map(|slot| ((slot.number, slot.direction), slot.start))
        .collect();
    let mut strays = 0;
    for clue in clues.iter().filter(|clue| !clue.text.is_empty()) {
        let directions =
            Direction::BOTH.into_iter().filter(|&way| clue.direction.is_none_or(|own| own == way));
        let keys: Vec<_> =
            directions.filter_map(|way| Some((*slots.get(&(clue.number, way))?, way))).collect();
        strays += usize::from(keys.is_empty());
        document.clues.extend(keys.into_iter().map(|key| (key, Prose::from_xd(clue.text).into())));
    }
    document.unread.extend(
        (strays > 0).then(|| format!("{} with no across or down entry", counted(strays, "clue"))),
    );
}
