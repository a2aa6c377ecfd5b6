//! The format of the recovery file, which keeps unsaved work for the next run.
//!
//! The file is JSON. It holds a whole draft, whatever the puzzle's own format can hold. Later
//! releases must be able to read it, so the `Stored` types here are kept apart from the editor's
//! own. A field that older files lack has a default.

use std::collections::BTreeSet;

use core_xword::rules::{Rules, Style, Symmetry};
use core_xword::{Cell, Direction, Grid, Position, SizeError, Split};
use serde::{Deserialize, Serialize};

use super::clues::{Clue, Clues};
use super::draft::Draft;
use super::metadata::{Metadata, MetadataField};
use crate::phrases::Phrases;

const VERSION: u32 = 1;

/// The marks of the cells that hold no letter.
const LETTERLESS_MARKS: [(char, Cell); 4] =
    [('#', Cell::Block), (' ', Cell::Outside), ('.', Cell::Open), ('*', Cell::Deferred)];
const BAR_MARKS: [(char, Direction); 2] = [('|', Direction::Across), ('=', Direction::Down)];
const PLACED_BY_SEARCH_MARK: char = '~';
const CIRCLE_MARK: char = '@';
const SHADING_MARK: char = '%';

/// The contents of a recovery file.
#[derive(Debug)]
pub struct RecoveredWork {
    /// The draft with its unsaved changes.
    pub(super) draft: Draft,
    /// What the puzzle's file held when those changes were begun.
    pub(super) base: Draft,
}

/// What is wrong with a recovery file.
#[derive(Debug, thiserror::Error)]
pub(super) enum Damage {
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error("it is of version {0}")]
    UnknownVersion(u32),
    #[error(transparent)]
    GridSize(#[from] SizeError),
    #[error("its cells do not make whole rows")]
    PartialRow,
    #[error("a cell is neither empty nor filled")]
    MalformedCell,
    #[error("a clue lies outside any grid")]
    ClueOutsideGrid,
}

type Result<T> = std::result::Result<T, Damage>;

#[derive(Serialize, Deserialize)]
struct StoredWork {
    version: u32,
    /// Older files hold no shading and no italics.
    #[serde(default)]
    has_styles: bool,
    draft: StoredDraft,
    base: StoredDraft,
}

#[derive(Serialize, Deserialize)]
struct StoredDraft {
    width: usize,
    /// The cells, row by row. Each is written as its marks, a colon, and its letters.
    cells: Vec<String>,
    clues: Vec<StoredClue>,
    /// The title, the author, the copyright and the notes.
    headings: [String; 4],
    #[serde(default)]
    theme: BTreeSet<String>,
    #[serde(default)]
    is_british: bool,
    #[serde(default)]
    symmetry: StoredSymmetry,
    #[serde(default)]
    phrases: Phrases,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredSymmetry {
    #[default]
    Rotational,
    Mirror,
    None,
}

#[derive(Serialize, Deserialize)]
struct StoredClue {
    text: String,
    answer: String,
    row: usize,
    column: usize,
    is_down: bool,
    length: usize,
    #[serde(default)]
    has_lost_reference: bool,
}

/// Writes a recovery file. `base` is what the puzzle's file held when the changes were begun.
pub(super) fn write(draft: &Draft, base: &Draft) -> Vec<u8> {
    let work = StoredWork {
        version: VERSION,
        has_styles: true,
        draft: store_draft(draft),
        base: store_draft(base),
    };
    serde_json::to_vec(&work).expect("text and numbers can always be written as JSON")
}

/// Reads a recovery file. `current` is what the puzzle's file holds.
pub(super) fn read(bytes: &[u8], current: &Draft) -> Result<RecoveredWork> {
    let work: StoredWork = serde_json::from_slice(bytes)?;
    if work.version != VERSION {
        return Err(Damage::UnknownVersion(work.version));
    }
    let load = |stored| -> Result<Draft> {
        let mut draft = load_draft(stored, current.grid.split())?;
        if !work.has_styles {
            take_styles(&mut draft, current);
        }
        Ok(draft)
    };
    Ok(RecoveredWork { draft: load(work.draft)?, base: load(work.base)? })
}

/// The editor that wrote an older file left shading and italics as the puzzle's file had them.
fn take_styles(draft: &mut Draft, current: &Draft) {
    draft.shaded =
        current.shaded.iter().copied().filter(|&cell| draft.grid.is_white(cell)).collect();
    draft.phrases.clone_from(&current.phrases);
    for clue in &mut draft.clues.list {
        let is_same =
            |other: &&Clue| other.text.replace("<i>", "").replace("</i>", "") == clue.text;
        if let Some(styled) = current.clues.list.iter().find(is_same) {
            clue.text.clone_from(&styled.text);
        }
    }
}

fn store_draft(draft: &Draft) -> StoredDraft {
    StoredDraft {
        width: draft.grid.width(),
        cells: draft.grid.positions().map(|cell| store_cell(draft, cell)).collect(),
        clues: draft.clues.list.iter().map(store_clue).collect(),
        headings: MetadataField::ALL.map(|field| draft.metadata.get(field).to_owned()),
        theme: draft.theme.clone(),
        phrases: draft.phrases.clone(),
        is_british: draft.rules.style == Style::British,
        symmetry: match draft.rules.symmetry {
            Symmetry::Rotational => StoredSymmetry::Rotational,
            Symmetry::Mirror => StoredSymmetry::Mirror,
            _ => StoredSymmetry::None,
        },
    }
}

fn load_draft(stored: StoredDraft, split: Split) -> Result<Draft> {
    let StoredDraft { width, cells, clues, headings, theme, is_british, symmetry, phrases } =
        stored;
    if width == 0 || !cells.len().is_multiple_of(width) {
        return Err(Damage::PartialRow);
    }
    let mut grid = Grid::new(width, cells.len() / width)?;
    grid.set_split(split);

    let [title, author, copyright, notes] = headings;
    let mut rules = Rules::default();
    rules.style = if is_british { Style::British } else { Style::American };
    rules.symmetry = match symmetry {
        StoredSymmetry::Rotational => Symmetry::Rotational,
        StoredSymmetry::Mirror => Symmetry::Mirror,
        StoredSymmetry::None => Symmetry::None,
    };
    let mut draft = Draft {
        grid,
        rules,
        theme,
        phrases,
        circles: BTreeSet::new(),
        shaded: BTreeSet::new(),
        metadata: Metadata { title, author, copyright, notes },
        placed_by_search: BTreeSet::new(),
        clues: Clues { list: clues.into_iter().map(load_clue).collect::<Result<_>>()? },
    };
    for (cell, stored) in draft.grid.positions().zip(&cells) {
        load_cell(&mut draft, cell, stored)?;
    }
    Ok(draft)
}

fn store_cell(draft: &Draft, cell: Position) -> String {
    let mut marks = String::new();
    for (mark, content) in LETTERLESS_MARKS {
        if draft.grid[cell] == content {
            marks.push(mark);
        }
    }
    for (mark, direction) in BAR_MARKS {
        if draft.grid.has_bar(cell, direction) {
            marks.push(mark);
        }
    }
    if draft.placed_by_search.contains(&cell) {
        marks.push(PLACED_BY_SEARCH_MARK);
    }
    if draft.circles.contains(&cell) {
        marks.push(CIRCLE_MARK);
    }
    if draft.shaded.contains(&cell) {
        marks.push(SHADING_MARK);
    }

    let letters = draft.grid[cell].text().unwrap_or_default();
    format!("{marks}:{letters}")
}

fn load_cell(draft: &mut Draft, cell: Position, stored: &str) -> Result<()> {
    let (marks, letters) = stored.split_once(':').ok_or(Damage::MalformedCell)?;

    let letterless = LETTERLESS_MARKS.into_iter().find(|(mark, _)| marks.contains(*mark));
    draft.grid[cell] = match letterless {
        Some((_, content)) if letters.is_empty() => content,
        None if !letters.is_empty() => Cell::Filled(letters.to_owned()),
        _ => return Err(Damage::MalformedCell),
    };

    for (mark, direction) in BAR_MARKS {
        if marks.contains(mark) {
            draft.grid.add_bar(cell, direction);
        }
    }
    if marks.contains(PLACED_BY_SEARCH_MARK) {
        draft.placed_by_search.insert(cell);
    }
    if marks.contains(CIRCLE_MARK) {
        draft.circles.insert(cell);
    }
    if marks.contains(SHADING_MARK) {
        draft.shaded.insert(cell);
    }
    Ok(())
}

fn store_clue(clue: &Clue) -> StoredClue {
    StoredClue {
        text: clue.text.clone(),
        answer: clue.answer.clone(),
        row: clue.start.row,
        column: clue.start.column,
        is_down: clue.direction == Direction::Down,
        length: clue.length,
        has_lost_reference: clue.has_lost_reference,
    }
}

fn load_clue(stored: StoredClue) -> Result<Clue> {
    let StoredClue { text, answer, row, column, is_down, length, has_lost_reference } = stored;
    if row.max(column).max(length) > Grid::MAX_SIDE {
        return Err(Damage::ClueOutsideGrid);
    }

    let direction = if is_down { Direction::Down } else { Direction::Across };
    let start = Position::new(row, column);
    Ok(Clue { text, answer, start, direction, length, has_lost_reference })
}
