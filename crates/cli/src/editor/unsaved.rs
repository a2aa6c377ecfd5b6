//! The journal's format: a whole draft as JSON, with what no crossword file can hold.

use anyhow::{Context, Result, ensure};
use core_xword::{Cell, Direction, Grid, Position, Split};
use serde::{Deserialize, Serialize};

use super::clues::Clues;
use super::draft::Draft;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Journal {
    version: u32,
    draft: Stored,
    base: Stored,
}

pub(super) struct Unsaved {
    pub(super) draft: Draft,
    /// What the file held when the work was begun.
    pub(super) base: Draft,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    width: usize,
    /// Row by row: a cell's marks, a colon, and its letters.
    cells: Vec<String>,
    clues: Clues,
    headings: [String; 4],
}

const EMPTY: [(char, Cell); 4] =
    [('#', Cell::Block), (' ', Cell::Outside), ('.', Cell::Open), ('*', Cell::Deferred)];
const BARS: [(char, Direction); 2] = [('|', Direction::Across), ('=', Direction::Down)];
const PLACED: char = '~';
const CIRCLED: char = '@';

pub(super) fn write(draft: &Draft, base: &Draft) -> Vec<u8> {
    let journal = Journal { version: VERSION, draft: store(draft), base: store(base) };
    serde_json::to_vec(&journal).expect("it is all text and numbers")
}

pub(super) fn read(bytes: &[u8], split: Split) -> Result<Unsaved> {
    let Journal { version, draft, base } = serde_json::from_slice(bytes)?;
    ensure!(version == VERSION, "it is of version {version}");
    Ok(Unsaved { draft: load(draft, split)?, base: load(base, split)? })
}

fn store(Draft { grid, placed, circles, clues, headings }: &Draft) -> Stored {
    let cell = |at: Position| {
        let empty = EMPTY.map(|(mark, cell)| (mark, grid[at] == cell));
        let bars = BARS.map(|(mark, way)| (mark, grid.has_bar(at, way)));
        let sets = [(PLACED, placed.contains(&at)), (CIRCLED, circles.contains(&at))];
        let marks = empty.iter().chain(&bars).chain(&sets).filter(|mark| mark.1).map(|mark| mark.0);
        format!("{}:{}", String::from_iter(marks), grid[at].text().unwrap_or_default())
    };
    Stored {
        width: grid.width(),
        cells: grid.positions().map(cell).collect(),
        clues: clues.clone(),
        headings: headings.clone(),
    }
}

fn load(Stored { width, cells, clues, headings }: Stored, split: Split) -> Result<Draft> {
    ensure!(cells.len().is_multiple_of(width) && clues.are_sound(), "its parts do not agree");
    let mut grid = Grid::new(width, cells.len() / width.max(1))?;
    grid.set_split(split);
    let (placed, circles) = Default::default();
    let mut draft = Draft { grid, placed, circles, clues, headings };
    for (at, cell) in draft.grid.positions().zip(&cells) {
        let (marks, letters) = cell.split_once(':').context("a cell has no colon")?;
        let empty = EMPTY.into_iter().find(|(mark, _)| marks.contains(*mark));
        ensure!(empty.is_some() == letters.is_empty(), "a cell is neither empty nor filled");
        draft.grid[at] = empty.map_or_else(|| Cell::Filled(letters.to_owned()), |(_, cell)| cell);
        for (_, way) in BARS.into_iter().filter(|(mark, _)| marks.contains(*mark)) {
            draft.grid.add_bar(at, way);
        }
        draft.placed.extend(marks.contains(PLACED).then_some(at));
        draft.circles.extend(marks.contains(CIRCLED).then_some(at));
    }
    Ok(draft)
}
