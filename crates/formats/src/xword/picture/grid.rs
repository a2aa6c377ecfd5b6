//! A grid on a page.

use std::collections::BTreeSet;

use core_xword::rules::Symmetry;
use core_xword::{Cell, Direction, Grid, Position};

use super::Sheet;
use crate::page::Print;
use crate::page::marks::{Anchor, BLACK, Colour, Frame, GREY, Page, Point, Shape, Type, WHITE};

const AT_FAULT: Colour = 0xF4_A9A0;
const SHADED: Colour = 0xD9_D9D9;
const HOLE: Colour = 0xBB_BBBB;

/// Whether the words hang loosely together, so that blocks would be most of the ink.
pub(super) fn is_loose(grid: &Grid) -> bool {
    let blocks = grid.cells().iter().filter(|&cell| *cell == Cell::Block).count();
    let share = blocks as f64 / grid.cells().len() as f64;
    let is_symmetric = |symmetry: Symmetry| symmetry.breaches(grid).is_empty();
    share > 0.5
        || share >= 0.2 && !is_symmetric(Symmetry::Rotational) && !is_symmetric(Symmetry::Mirror)
}

/// The blocks that can be reached from the edge of the grid without crossing a white cell.
fn open_ground(grid: &Grid) -> BTreeSet<Position> {
    let (rows, columns) = (grid.height(), grid.width());
    let is_on_edge =
        |at: &Position| [0, rows - 1].contains(&at.row) || [0, columns - 1].contains(&at.column);
    let (mut waiting, mut reached) =
        (Vec::from_iter(grid.positions().filter(is_on_edge)), BTreeSet::new());
    while let Some(at) = waiting.pop() {
        if at.row < rows && at.column < columns && !grid.is_white(at) && reached.insert(at) {
            waiting.extend(
                Direction::BOTH
                    .into_iter()
                    .flat_map(|way| at.behind(way).into_iter().chain([at.ahead(way, 1)])),
            );
        }
    }
    reached
}

impl Sheet<'_> {
    /// The largest cell, up to `most`, with which the grid fits.
    pub(super) fn cell_within(&self, width: f64, height: f64, most: f64) -> f64 {
        let grid = &self.document.grid;
        most.min(width / grid.width() as f64).min(height / grid.height() as f64)
    }

    /// Draws the grid at the top of `frame` and in its middle, and returns where it ends.
    pub(super) fn draw_grid(&self, page: &mut Page, frame: Frame, cell: f64, print: Print) -> f64 {
        let (document, grid) = (self.document, &self.document.grid);
        let (width, height) = (cell * grid.width() as f64, cell * grid.height() as f64);
        let whole = Frame { x: frame.centre() - width / 2.0, y: frame.y, width, height };
        let corner =
            |at: Position| (whole.x + cell * at.column as f64, whole.y + cell * at.row as f64);
        let square = |at: Position| {
            let (x, y) = corner(at);
            Shape::Rectangle(Frame { x, y, width: cell, height: cell })
        };
        let (hairline, is_loose) = ((cell / 36.0).clamp(0.3, 0.8), is_loose(grid));

        // Left white, a hole between words would look like a cell.
        let ground = if is_loose { open_ground(grid) } else { BTreeSet::new() };
        for at in grid.positions().filter(|&at| grid[at] == Cell::Block && !ground.contains(&at)) {
            let ink = if is_loose { HOLE } else { BLACK };
            page.shape(square(at), Some(ink), (ink, hairline));
        }
        for at in grid.positions().filter(|&at| grid.is_white(at)) {
            let fill = match document.shaded.contains(&at) {
                _ if self.problems.contains(&at) => AT_FAULT,
                true => SHADED,
                false => WHITE,
            };
            page.shape(square(at), Some(fill), (BLACK, hairline));
        }
        if !is_loose && !grid.cells().contains(&Cell::Outside) {
            page.shape(Shape::Rectangle(whole), None, (BLACK, 2.0 * hairline));
        }

        let labels = self.labels();
        for at in grid.positions().filter(|&at| grid.is_white(at)) {
            let (x, y) = corner(at);
            if document.circles.contains(&at) {
                let circle = Shape::Circle((x + cell / 2.0, y + cell / 2.0), cell / 2.0 - hairline);
                page.shape(circle, None, (GREY, hairline));
            }
            for way in Direction::BOTH.into_iter().filter(|&way| grid.has_bar(at, way)) {
                let bar = vec![corner(at.ahead(way, 1)), (x + cell, y + cell)];
                page.shape(Shape::Line(bar), None, (BLACK, 4.0 * hairline));
            }
            self.draw_content(page, (at, labels.get(&at)), ((x, y), cell), print);
        }
        whole.bottom()
    }

    fn draw_content(
        &self,
        page: &mut Page,
        (at, label): (Position, Option<&String>),
        ((x, y), cell): (Point, f64),
        print: Print,
    ) {
        // Large numbers would leave the letters of a key no room.
        let is_numbered = !(self.is_fill_in || self.is_key && print.is_large);
        if let Some(label) = label.filter(|_| is_numbered) {
            let size = if print.is_large {
                (cell * 0.5).min(Print::LARGE_TYPE)
            } else {
                (cell * 0.3).min(9.0)
            };
            let style = Type::plain(size).within(cell * 0.9, label);
            page.text((x + cell * 0.05, y + cell * 0.05 + style.size * 0.78), style, label);
        }
        if let Some(text) = self.document.grid[at].text() {
            let size = if is_numbered { cell * 0.56 } else { cell * 0.64 };
            let size = print.size(size).min(cell * 0.85);
            let style = if self.document.givens.contains(&at) {
                Type::bold(size)
            } else {
                Type::plain(size)
            };
            let style = style.within(cell * 0.92, text).anchored(Anchor::Middle);
            let middle = y + cell * if is_numbered { 0.6 } else { 0.5 };
            page.text((x + cell / 2.0, middle + style.size * 0.365), style, text);
        }
    }
}
