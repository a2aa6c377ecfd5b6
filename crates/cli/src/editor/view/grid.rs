//! Draws as much of the grid as fits in the room that a page gives it.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use core_xword::{Cell, Direction, Grid, Position, Slot};
use jobs::editor::{Cursor, Editor, FEW_LETTERS, Fillability};
use ratatui_core::layout::{Rect, Size};
use ratatui_core::terminal::Frame;

use super::cell::{Bars, CellSize, CellView, Content, Highlight};
use super::targets::{Target, Targets};
use super::text::first_visible;
use crate::editor::view_state::ViewState;

/// Keeps a terminal that knows right-to-left text from reordering the cells of a row.
const LEFT_TO_RIGHT_MARK: char = '\u{200E}';

/// The grid as it is shown, with the facts that are worked out once for all of its cells.
pub(super) struct GridView<'a> {
    editor: &'a Editor,
    grid: &'a Grid,
    cursor: Cursor,
    viewport: Viewport,
    use_colour: bool,
    cursor_slot: Option<Slot>,
    numbers: HashMap<Position, usize>,
    cells_at_fault: BTreeSet<Position>,
}

impl<'a> GridView<'a> {
    pub(super) fn new(
        room: Rect,
        editor: &'a Editor,
        cursor: Cursor,
        view_state: &ViewState,
    ) -> Self {
        let grid = &editor.shown_draft().grid;
        let cells_at_fault = match editor.analysis().fillability() {
            Fillability::Impossible { slots, .. } => slots.iter().flat_map(Slot::cells).collect(),
            _ => BTreeSet::new(),
        };
        Self {
            editor,
            grid,
            cursor,
            viewport: Viewport::new(room, grid, cursor.position),
            use_colour: view_state.use_colour,
            cursor_slot: cursor.slot(grid),
            numbers: grid.slots().iter().map(|slot| (slot.start, slot.number)).collect(),
            cells_at_fault,
        }
    }

    /// The part of the screen that the grid takes.
    pub(super) fn area(&self) -> Rect {
        self.viewport.area
    }

    pub(super) fn draw(&self, frame: &mut Frame, targets: &mut Targets) {
        for row in self.viewport.rows.clone() {
            for column in self.viewport.columns.clone() {
                let cell = Position::new(row, column);
                let area = self.cell_area(cell);
                self.view_of(cell).draw(frame.buffer_mut(), area);
                targets.add(area, Target::Cell(cell));

                if self.editor.is_right_to_left() {
                    for position in area.positions() {
                        let drawn = &mut frame.buffer_mut()[position];
                        if drawn.symbol().starts_with(char::is_alphabetic) {
                            drawn.set_symbol(&format!("{}{LEFT_TO_RIGHT_MARK}", drawn.symbol()));
                        }
                    }
                }
            }
        }
    }

    pub(super) fn arrows_to_hidden_cells(&self) -> String {
        let Viewport { rows, columns, .. } = &self.viewport;
        let mut sideways = [columns.start > 0, columns.end < self.grid.width()];
        if self.editor.is_right_to_left() {
            sideways.reverse();
        }
        let sides = [
            ('←', sideways[0]),
            ('↑', rows.start > 0),
            ('↓', rows.end < self.grid.height()),
            ('→', sideways[1]),
        ];
        sides.into_iter().filter_map(|(arrow, has_more)| has_more.then_some(arrow)).collect()
    }

    fn cell_area(&self, cell: Position) -> Rect {
        let Viewport { cell_size, rows, columns, area } = &self.viewport;
        let Size { width, height } = cell_size.on_screen();
        let from_left = if self.editor.is_right_to_left() {
            columns.end - 1 - cell.column
        } else {
            cell.column - columns.start
        };
        Rect::new(
            area.x + from_left as u16 * width,
            area.y + (cell.row - rows.start) as u16 * height,
            width,
            height,
        )
    }

    fn view_of(&self, cell: Position) -> CellView<'a> {
        let draft = self.editor.shown_draft();
        CellView {
            content: self.content(cell),
            highlight: self.highlight(cell),
            is_at_fault: self.cells_at_fault.contains(&cell),
            is_circled: draft.circles.contains(&cell),
            is_shaded: draft.shaded.contains(&cell),
            number: self.numbers.get(&cell).copied(),
            bars: self.bars(cell),
            size: self.viewport.cell_size,
            use_colour: self.use_colour,
        }
    }

    fn content(&self, cell: Position) -> Content<'a> {
        match &self.grid[cell] {
            Cell::Block => Content::Block,
            Cell::Outside => Content::Outside,
            Cell::Filled(letters) if self.editor.shown_draft().is_typed(cell) => {
                Content::Typed(letters)
            }
            Cell::Filled(letters) => Content::Filled(letters),
            _ => match self.editor.analysis().possible_letters(cell) {
                Some([letter]) => Content::Forced(letter),
                Some(letters) if letters.len() <= FEW_LETTERS => Content::Constrained,
                _ => Content::Empty,
            },
        }
    }

    fn highlight(&self, cell: Position) -> Highlight {
        let is_in_slot = self.cursor_slot.is_some_and(|slot| slot.cells().any(|own| own == cell));
        let is_changed_in_preview = self.grid[cell] != self.editor.draft().grid[cell];
        if is_changed_in_preview {
            Highlight::Region
        } else if cell == self.cursor.position {
            Highlight::Cursor
        } else if self.cursor.is_marked(cell) {
            Highlight::Region
        } else if is_in_slot && self.cursor.anchor.is_none() {
            Highlight::Slot
        } else {
            Highlight::None
        }
    }

    fn bars(&self, cell: Position) -> Bars {
        let before = cell
            .behind(Direction::Across)
            .is_some_and(|other| self.grid.has_bar(other, Direction::Across));
        let after = self.grid.has_bar(cell, Direction::Across);
        let [left, right] =
            if self.editor.is_right_to_left() { [after, before] } else { [before, after] };
        Bars { left, right, bottom: self.grid.has_bar(cell, Direction::Down) }
    }
}

/// The part of the grid that is in view, and where it is on the screen.
struct Viewport {
    cell_size: CellSize,
    rows: Range<usize>,
    columns: Range<usize>,
    area: Rect,
}

impl Viewport {
    /// Uses large cells if the whole grid fits in them. Otherwise it uses small cells, and scrolls
    /// to keep the cursor in the middle.
    fn new(room: Rect, grid: &Grid, cursor: Position) -> Self {
        let whole_grid = Size::new(grid.width() as u16, grid.height() as u16);
        let cells_that_fit = |cell_size: CellSize| Size {
            width: whole_grid.width.min(room.width / cell_size.on_screen().width),
            height: whole_grid.height.min(room.height / cell_size.on_screen().height),
        };
        let cell_size = if cells_that_fit(CellSize::Large) == whole_grid {
            CellSize::Large
        } else {
            CellSize::Small
        };

        let visible = cells_that_fit(cell_size);
        let width = visible.width * cell_size.on_screen().width;
        let height = visible.height * cell_size.on_screen().height;

        // There is a margin of one wherever there is room to spare.
        let x = room.x + u16::from(room.width > width);
        let y = room.y + u16::from(room.height > height);
        Self {
            cell_size,
            rows: visible_range(cursor.row, visible.height.into(), grid.height()),
            columns: visible_range(cursor.column, visible.width.into(), grid.width()),
            area: Rect::new(x, y, width, height),
        }
    }
}

fn visible_range(focus: usize, visible: usize, total: usize) -> Range<usize> {
    let first = first_visible(focus, visible, total);
    first..first + visible
}
