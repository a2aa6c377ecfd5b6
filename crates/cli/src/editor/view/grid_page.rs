//! The main page: as much of the grid as fits, with the words and a summary beside it.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use core_xword::{Cell, Direction, Grid, Position, Slot};
use jobs::editor::{Editor, Fillability};
use ratatui_core::layout::{Constraint, Layout, Rect, Size};
use ratatui_core::terminal::Frame;
use ratatui_core::text::Text;

use super::cell::{Bars, CellSize, CellView, Content, FEW_LETTERS, Highlight};
use super::text::first_visible;
use super::{summary, word_panel};
use crate::editor::view_state::ViewState;

/// The grid leaves at least this many columns for the side panel, on all but the narrowest screens.
const MIN_PANEL_WIDTH: u16 = 27;

/// The columns between the grid and the side panel, and between the two parts of a wide panel.
const GAP: u16 = 2;

/// Draws the page. Returns where the cursor is, and on which sides there is more of the grid.
pub(super) fn draw(
    frame: &mut Frame,
    area: Rect,
    editor: &Editor,
    view_state: &ViewState,
) -> String {
    let grid = &editor.draft().grid;
    let cursor = editor.cursor().position;
    let grid_width = area.width.saturating_sub(MIN_PANEL_WIDTH + GAP).max(area.width / 2);
    let viewport = Viewport::new(Rect { width: grid_width, ..area }, grid, cursor);

    let cells = CellViews::new(editor, viewport.cell_size, view_state);
    for row in viewport.rows.clone() {
        for column in viewport.columns.clone() {
            let cell = Position::new(row, column);
            cells.view_of(cell).draw(frame.buffer_mut(), viewport.cell_area(cell));
        }
    }

    let beside_grid = Rect { x: viewport.area.right() + GAP, y: viewport.area.y, ..area };
    draw_side_panel(frame, beside_grid.intersection(area), editor);

    match viewport.arrows_to_hidden_cells(grid) {
        arrows if arrows.is_empty() => cursor.to_string(),
        arrows => format!("{cursor}  more {arrows}"),
    }
}

/// Draws the words and the summary side by side if there is room, and otherwise one over the other.
fn draw_side_panel(frame: &mut Frame, area: Rect, editor: &Editor) {
    let is_wide = area.width > 2 * word_panel::WIDTH;
    let summary_width = if is_wide { area.width - word_panel::WIDTH - GAP } else { area.width };
    let summary_lines = summary::lines(editor, summary_width);

    let layout = if is_wide {
        Layout::horizontal([Constraint::Length(word_panel::WIDTH), Constraint::Fill(1)])
            .spacing(GAP)
    } else {
        let summary_height = (summary_lines.len() as u16).min(area.height / 3);
        Layout::vertical([Constraint::Fill(1), Constraint::Length(summary_height)]).spacing(1)
    };
    let [words_area, summary_area] = layout.areas(area);

    frame.render_widget(Text::from(word_panel::lines(editor, words_area.as_size())), words_area);
    summary::draw(frame, summary_area, summary_lines);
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

    fn cell_area(&self, cell: Position) -> Rect {
        let Size { width, height } = self.cell_size.on_screen();
        let x = self.area.x + (cell.column - self.columns.start) as u16 * width;
        let y = self.area.y + (cell.row - self.rows.start) as u16 * height;
        Rect::new(x, y, width, height)
    }

    fn arrows_to_hidden_cells(&self, grid: &Grid) -> String {
        let mut arrows = String::new();
        if self.columns.start > 0 {
            arrows.push('←');
        }
        if self.rows.start > 0 {
            arrows.push('↑');
        }
        if self.rows.end < grid.height() {
            arrows.push('↓');
        }
        if self.columns.end < grid.width() {
            arrows.push('→');
        }
        arrows
    }
}

fn visible_range(focus: usize, visible: usize, total: usize) -> Range<usize> {
    let first = first_visible(focus, visible, total);
    first..first + visible
}

/// Makes the view of each cell, from facts that are worked out once for all of them.
struct CellViews<'a> {
    editor: &'a Editor,
    size: CellSize,
    use_colour: bool,
    cursor_slot: Option<Slot>,
    numbers: HashMap<Position, usize>,
    cells_at_fault: BTreeSet<Position>,
}

impl<'a> CellViews<'a> {
    fn new(editor: &'a Editor, size: CellSize, view_state: &ViewState) -> Self {
        let grid = &editor.draft().grid;
        let cells_at_fault = match editor.analysis().fillability() {
            Fillability::Impossible { slots, .. } => slots.iter().flat_map(Slot::cells).collect(),
            _ => BTreeSet::new(),
        };
        Self {
            editor,
            size,
            use_colour: view_state.use_colour,
            cursor_slot: editor.cursor().slot(grid),
            numbers: grid.slots().iter().map(|slot| (slot.start, slot.number)).collect(),
            cells_at_fault,
        }
    }

    fn view_of(&self, cell: Position) -> CellView<'a> {
        CellView {
            content: self.content(cell),
            highlight: self.highlight(cell),
            is_at_fault: self.cells_at_fault.contains(&cell),
            is_circled: self.editor.draft().circles.contains(&cell),
            number: self.numbers.get(&cell).copied(),
            bars: self.bars(cell),
            size: self.size,
            use_colour: self.use_colour,
        }
    }

    fn content(&self, cell: Position) -> Content<'a> {
        let draft = self.editor.draft();
        match &draft.grid[cell] {
            Cell::Block => Content::Block,
            Cell::Outside => Content::Outside,
            Cell::Filled(letters) if draft.is_typed(cell) => Content::Typed(letters),
            Cell::Filled(letters) => Content::Filled(letters),
            _ => match self.editor.analysis().possible_letters(cell) {
                Some([letter]) => Content::Forced(letter),
                Some(letters) if letters.len() <= FEW_LETTERS => Content::Constrained,
                _ => Content::Empty,
            },
        }
    }

    fn highlight(&self, cell: Position) -> Highlight {
        let cursor = self.editor.cursor();
        let is_in_slot = self.cursor_slot.is_some_and(|slot| slot.cells().any(|own| own == cell));
        if cell == cursor.position {
            Highlight::Cursor
        } else if cursor.is_marked(cell) {
            Highlight::Region
        } else if is_in_slot && cursor.anchor.is_none() {
            Highlight::Slot
        } else {
            Highlight::None
        }
    }

    fn bars(&self, cell: Position) -> Bars {
        let grid = &self.editor.draft().grid;
        let left_neighbour = cell.behind(Direction::Across);
        Bars {
            left: left_neighbour.is_some_and(|left| grid.has_bar(left, Direction::Across)),
            right: grid.has_bar(cell, Direction::Across),
            bottom: grid.has_bar(cell, Direction::Down),
        }
    }
}
