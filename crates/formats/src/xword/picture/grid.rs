//! Drawing a grid on a page.

use std::collections::{BTreeMap, BTreeSet};

use core_xword::{Cell, Direction, Grid, Position};

use super::secret::SECRET_COLOUR;
use super::{Sheet, loose};
use crate::page::canvas::Page;
use crate::page::geometry::{Frame, Point};
use crate::page::marks::Shape;
use crate::page::style::{Colour, HALF_CAP_HEIGHT, Stroke, TextStyle};
use crate::page::{Print, Setup};

const PROBLEM_COLOUR: Colour = Colour(0xF4_A9A0);
const SHADED_COLOUR: Colour = Colour(0xD9_D9D9);
/// The colour of a block that the words of a loose grid enclose. Left blank, it would look like
/// a cell to write in.
const ENCLOSED_BLOCK_COLOUR: Colour = Colour(0xBB_BBBB);
/// The same beside a secret word, whose own cells are grey.
const DARK_BLOCK_COLOUR: Colour = Colour(0x44_4444);

// The lines between cells grow with the cells, within these limits in points.
const LINE_WIDTHS_PER_CELL: f64 = 36.0;
const MIN_LINE_WIDTH: f64 = 0.3;
const MAX_LINE_WIDTH: f64 = 0.8;

// These are multiples of the width of those lines.
const BORDER_WIDTH: f64 = 2.0;
const BAR_WIDTH: f64 = 4.0;

// These are shares of a cell's side.
const NUMBER_SIZE: f64 = 0.3;
const LARGE_PRINT_NUMBER_SIZE: f64 = 0.5;
const NUMBER_INSET: f64 = 0.05;
const MAX_NUMBER_WIDTH: f64 = 0.9;
const MAX_LETTER_SIZE: f64 = 0.92;
/// A letter that shares its cell with a number must end this far from the top of the cell.
const LOWEST_BASELINE: f64 = 0.92;
const MAX_LETTER_WIDTH: f64 = 0.92;

/// The largest clue number in ordinary print, in points.
const MAX_NUMBER_POINTS: f64 = 11.0;
/// A key has numbers only if its cells are this large, in points.
const MIN_NUMBERED_KEY_CELL: f64 = 12.0;
/// The same in a bound book, whose numbers cannot shrink with the cells.
const MIN_BOUND_NUMBERED_KEY_CELL: f64 = 23.4;
/// The room that a digit takes above its baseline, in ems.
const DIGIT_HEIGHT: f64 = 0.78;

/// Where a letter goes in its cell, in shares of the cell's side.
struct LetterPlacement {
    size: f64,
    /// The distance from the top of the cell to the middle of the letter.
    middle: f64,
}

const CENTRED_LETTER: LetterPlacement = LetterPlacement { size: 0.64, middle: 0.5 };
/// In a numbered grid the letters are smaller and lower, to keep clear of the numbers.
const LETTER_BELOW_NUMBER: LetterPlacement = LetterPlacement { size: 0.56, middle: 0.6 };

/// Where a grid is on its page.
#[derive(Clone, Copy)]
pub(super) struct GridPlacement {
    pub(super) frame: Frame,
    pub(super) cell_size: f64,
}

impl GridPlacement {
    /// Makes the grid as large as `space` and `max_cell_size` allow, and centres it at the top of
    /// that space.
    pub(super) fn fit(grid: &Grid, space: Frame, max_cell_size: f64) -> Self {
        let columns = grid.width() as f64;
        let rows = grid.height() as f64;
        let cell_size = max_cell_size.min(space.width / columns).min(space.height / rows);

        let width = cell_size * columns;
        let x = space.centre_x() - width / 2.0;
        Self { frame: Frame { x, y: space.y, width, height: cell_size * rows }, cell_size }
    }

    fn cell(self, position: Position) -> Frame {
        Frame {
            x: self.frame.x + self.cell_size * position.column as f64,
            y: self.frame.y + self.cell_size * position.row as f64,
            width: self.cell_size,
            height: self.cell_size,
        }
    }
}

impl Sheet<'_> {
    /// Draws the grid with its first column on the left. The caller mirrors it if need be.
    pub(super) fn draw_grid(&self, page: &mut Page, placement: GridPlacement, setup: &Setup) {
        // In large print or in small cells, numbers would leave no room for the letters of a key.
        let min_cell =
            if setup.is_bound { MIN_BOUND_NUMBERED_KEY_CELL } else { MIN_NUMBERED_KEY_CELL };
        let has_room_for_both = !setup.print.is_large && placement.cell_size >= min_cell;
        let has_room_for_numbers = !self.is_key || has_room_for_both;
        let line_width =
            (placement.cell_size / LINE_WIDTHS_PER_CELL).clamp(MIN_LINE_WIDTH, MAX_LINE_WIDTH);
        let drawing = GridDrawing {
            sheet: self,
            grid: self.document.grid(),
            placement,
            setup,
            shows_numbers: self.is_numbered && has_room_for_numbers,
            line_width: setup.line_width(line_width),
        };
        drawing.draw(page);
    }
}

/// What the steps of drawing one grid share.
struct GridDrawing<'a> {
    sheet: &'a Sheet<'a>,
    grid: &'a Grid,
    placement: GridPlacement,
    setup: &'a Setup,
    shows_numbers: bool,
    line_width: f64,
}

impl GridDrawing<'_> {
    fn draw(&self, page: &mut Page) {
        let is_loose = loose::is_loose(self.grid);
        if is_loose {
            let has_secret = !self.sheet.document.decisions.secret.is_empty();
            let colour = if has_secret { DARK_BLOCK_COLOUR } else { ENCLOSED_BLOCK_COLOUR };
            self.draw_blocks(page, colour, &loose::surrounding_space(self.grid));
        } else {
            self.draw_blocks(page, Colour::BLACK, &BTreeSet::new());
        }
        self.draw_white_cells(page);

        let is_rectangle = !is_loose && !self.grid.cells().contains(&Cell::Outside);
        if is_rectangle {
            let border = Stroke::new(Colour::BLACK, BORDER_WIDTH * self.line_width);
            page.draw_outline(Shape::Rectangle(self.placement.frame), border);
        }

        // The contents come after all the squares, since a square would cover half of a bar.
        let labels = if self.shows_numbers { self.sheet.cell_labels() } else { BTreeMap::new() };
        for position in self.white_cells() {
            self.draw_circle(page, position);
            self.draw_bars(page, position);
            let label = labels.get(&position);
            let number_bottom = label.map(|label| self.draw_number(page, position, label));
            self.draw_letter(page, position, number_bottom);
        }
        for (index, &position) in self.sheet.document.decisions.secret.iter().enumerate() {
            // A cell with a letter has no room for another number, but it keeps its colour.
            if self.grid[position] == Cell::Open {
                self.draw_secret_number(page, position, index + 1);
            }
        }
    }

    fn white_cells(&self) -> impl Iterator<Item = Position> {
        self.grid.positions().filter(|&position| self.grid.is_white(position))
    }

    fn draw_blocks(&self, page: &mut Page, colour: Colour, left_blank: &BTreeSet<Position>) {
        for position in self.grid.positions() {
            if self.grid[position] == Cell::Block && !left_blank.contains(&position) {
                let square = Shape::Rectangle(self.placement.cell(position));
                page.draw_filled(square, colour, Stroke::new(colour, self.line_width));
            }
        }
    }

    fn draw_white_cells(&self, page: &mut Page) {
        for position in self.white_cells() {
            let square = Shape::Rectangle(self.placement.cell(position));
            let outline = Stroke::new(Colour::BLACK, self.line_width);
            page.draw_filled(square, self.background(position), outline);
        }
    }

    fn background(&self, position: Position) -> Colour {
        if self.sheet.problems.contains(&position) {
            PROBLEM_COLOUR
        } else if self.sheet.document.shaded.contains(&position) {
            SHADED_COLOUR
        } else if self.sheet.document.decisions.secret.contains(&position) {
            SECRET_COLOUR
        } else {
            Colour::WHITE
        }
    }

    /// Draws the cell's circle, if it has one.
    fn draw_circle(&self, page: &mut Page, position: Position) {
        if !self.sheet.document.circles().contains(&position) {
            return;
        }
        let cell = self.placement.cell(position);
        let radius = cell.width / 2.0 - self.line_width;
        let circle = Shape::Circle { centre: cell.centre(), radius };
        page.draw_outline(circle, Stroke::new(Colour::GREY, self.line_width));
    }

    /// Draws any bars on the right and bottom edges of the cell.
    fn draw_bars(&self, page: &mut Page, position: Position) {
        let stroke = Stroke::new(Colour::BLACK, BAR_WIDTH * self.line_width);
        let cell = self.placement.cell(position);
        let bottom_right = Point::new(cell.right(), cell.bottom());

        for direction in Direction::BOTH {
            if self.grid.has_bar(position, direction) {
                let next_cell = self.placement.cell(position.ahead(direction, 1));
                page.draw_line(Point::new(next_cell.x, next_cell.y), bottom_right, stroke);
            }
        }
    }

    fn number_size(&self) -> f64 {
        let cell_size = self.placement.cell_size;
        if self.setup.print.is_large {
            let size = (cell_size * LARGE_PRINT_NUMBER_SIZE).min(Print::LARGE_TYPE_SIZE);
            return size.max(self.setup.min_type_size().min(cell_size * NUMBER_SIZE));
        }
        let size = (cell_size * NUMBER_SIZE).min(MAX_NUMBER_POINTS);
        self.setup.type_size(size).min(cell_size * LARGE_PRINT_NUMBER_SIZE)
    }

    /// Draws a letter's place in the secret word, in the corner opposite the clue's number.
    fn draw_secret_number(&self, page: &mut Page, position: Position, number: usize) {
        let cell = self.placement.cell(position);
        let text = number.to_string();
        let width = cell.width * MAX_NUMBER_WIDTH;
        let style =
            TextStyle::bold(self.number_size()).shrunk_to_fit(&text, width, &self.setup.fonts);
        let inset = cell.width * NUMBER_INSET;
        let corner = Point::new(cell.right() - inset, cell.bottom() - 1.5 * inset);
        page.draw_text(corner, style.right_aligned(), &text);
    }

    /// Draws a clue's number, and returns the height of its baseline.
    fn draw_number(&self, page: &mut Page, position: Position, label: &str) -> f64 {
        let cell = self.placement.cell(position);
        let fonts = &self.setup.fonts;
        let style = TextStyle::regular(self.number_size());
        let style = style.shrunk_to_fit(label, cell.width * MAX_NUMBER_WIDTH, fonts);

        let inset = cell.width * NUMBER_INSET;
        let baseline = cell.y + inset + style.size * DIGIT_HEIGHT;
        if self.sheet.document.circles().contains(&position) {
            // A patch of the cell's own colour breaks the circle where the number is.
            let patch = Frame {
                x: cell.x + inset,
                y: cell.y + inset,
                width: style.width_of(label, fonts),
                height: style.size * DIGIT_HEIGHT + inset / 2.0,
            };
            let colour = self.background(position);
            let edge = Stroke::new(colour, self.line_width);
            page.draw_filled(Shape::Rectangle(patch), colour, edge);
        }
        page.draw_text(Point::new(cell.x + inset, baseline), style, label);
        baseline
    }

    /// Draws the cell's letter or rebus, if it has one. A given letter is bold. The letter keeps
    /// below `number_bottom`, where the cell's number ends.
    fn draw_letter(&self, page: &mut Page, position: Position, number_bottom: Option<f64>) {
        let Some(text) = self.grid[position].text() else {
            return;
        };
        let cell = self.placement.cell(position);
        let letter = if self.shows_numbers { LETTER_BELOW_NUMBER } else { CENTRED_LETTER };

        let wanted_size = self.setup.type_size(cell.height * letter.size);
        let mut size = wanted_size.min(cell.height * MAX_LETTER_SIZE);
        let top = number_bottom.map_or(cell.y, |bottom| bottom + cell.height * NUMBER_INSET / 2.0);
        if number_bottom.is_some() {
            size = size.min((cell.y + cell.height * LOWEST_BASELINE - top) / DIGIT_HEIGHT);
        }
        let style = if self.sheet.document.givens.contains(&position) {
            TextStyle::bold(size)
        } else {
            TextStyle::regular(size)
        };
        let style =
            style.shrunk_to_fit(text, cell.width * MAX_LETTER_WIDTH, &self.setup.fonts).centred();

        let baseline = cell.y + cell.height * letter.middle + style.size * HALF_CAP_HEIGHT;
        let baseline = baseline.max(top + style.size * DIGIT_HEIGHT);
        page.draw_text(Point::new(cell.centre_x(), baseline), style, text);
    }
}
