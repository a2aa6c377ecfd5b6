//! The grid's page: as much of the grid as fits, with the panel beside it.

use std::collections::{BTreeSet, HashMap};

use core_xword::{Cell, Direction, Position, Slot};
use ratatui_core::layout::Rect;
use ratatui_core::terminal::Frame;

use super::cell::{Content, Focus, LARGE, Look, SMALL};
use super::{panel, scrolled};
use crate::editor::Editor;
use crate::editor::knowledge::Verdict;

/// A cell that is left with no more letters than this stands out.
pub(super) const FEW_LETTERS: usize = 3;
/// The panel's least width, and the gap before it.
const PANEL: u16 = 27;
const GAP: u16 = 2;

/// Returns where the cursor is, and what is in view if that is not all.
pub(super) fn draw(editor: &Editor, frame: &mut Frame, area: Rect) -> String {
    let (grid, cursor) = (&editor.draft.grid, editor.cursor);
    let room = area.width.saturating_sub(PANEL + GAP).max(area.width / 2);
    let fitting = |(width, height): (u16, u16)| {
        (grid.width().min((room / width).into()), grid.height().min((area.height / height).into()))
    };
    let cell = if fitting(LARGE) == (grid.width(), grid.height()) { LARGE } else { SMALL };
    let (columns, rows) = fitting(cell);
    let top = scrolled(cursor.at.row, rows, grid.height());
    let left = scrolled(cursor.at.column, columns, grid.width());
    // A margin, where there is room to spare.
    let x = area.x + u16::from(room > columns as u16 * cell.0);
    let y = area.y + u16::from(area.height > rows as u16 * cell.1);

    let scene = Scene::of(editor);
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let place = Rect::new(x + column as u16 * cell.0, y + row as u16 * cell.1, cell.0, cell.1);
        let look = scene.look(Position::new(top + row, left + column));
        look.draw(frame.buffer_mut(), place, editor.colour);
    }
    let beside = Rect { x: x + columns as u16 * cell.0 + GAP, y, ..area }.intersection(area);
    panel::draw(editor, scene.slot, frame, beside);

    let mut place = cursor.at.to_string();
    let more = [
        (left > 0, '←'),
        (top > 0, '↑'),
        (top + rows < grid.height(), '↓'),
        (left + columns < grid.width(), '→'),
    ];
    if more.iter().any(|side| side.0) {
        place += "  more ";
        place.extend(more.iter().filter(|side| side.0).map(|side| side.1));
    }
    place
}

/// What is worked out once for all cells.
struct Scene<'a> {
    editor: &'a Editor,
    slot: Option<Slot>,
    numbers: HashMap<Position, usize>,
    at_fault: BTreeSet<Position>,
}

impl<'a> Scene<'a> {
    fn of(editor: &'a Editor) -> Self {
        let grid = &editor.draft.grid;
        let at_fault = match &editor.knowledge.verdict {
            Verdict::Impossible(_, slots) => slots.iter().flat_map(Slot::cells).collect(),
            _ => BTreeSet::new(),
        };
        let numbers = grid.slots().iter().map(|slot| (slot.start, slot.number)).collect();
        Self { editor, slot: editor.cursor.slot(grid), numbers, at_fault }
    }

    fn look(&self, at: Position) -> Look<'a> {
        let Editor { draft, cursor, knowledge, .. } = self.editor;
        let content = match (&draft.grid[at], knowledge.letters.get(&at).map(Vec::as_slice)) {
            (Cell::Block, _) => Content::Block,
            (Cell::Outside, _) => Content::Outside,
            (Cell::Filled(text), _) if draft.is_typed(at) => Content::Typed(text),
            (Cell::Filled(text), _) => Content::Filled(text),
            (_, Some([letter])) => Content::Forced(letter),
            (_, Some(letters)) if letters.len() <= FEW_LETTERS => Content::Tight,
            _ => Content::Empty,
        };
        let focus = match self.slot {
            _ if at == cursor.at => Focus::Cursor,
            _ if cursor.is_marked(at) => Focus::Region,
            Some(slot) if cursor.mark.is_none() && slot.cells().any(|own| own == at) => Focus::Slot,
            _ => Focus::None,
        };
        let has_bar = |at, way| draft.grid.has_bar(at, way);
        Look {
            content,
            focus,
            is_at_fault: self.at_fault.contains(&at),
            is_circled: draft.circles.contains(&at),
            number: self.numbers.get(&at).copied(),
            bars: [
                at.behind(Direction::Across).is_some_and(|left| has_bar(left, Direction::Across)),
                has_bar(at, Direction::Across),
                has_bar(at, Direction::Down),
            ],
        }
    }
}
