//! A crossword as a page: the heading, the grid, and the lists in columns under it.

use core_xword::{Cell, Direction, Position};

use super::{List, Sheet};
use crate::svg::{BOLD, CENTRED, Svg, ems, wrap};

/// A page that fits both A4 and US Letter, at 96 units to the inch.
const PAGE: (f64, f64) = (794.0, 1056.0);
const MARGIN: f64 = 36.0;
const LARGEST_CELL: f64 = 56.0;
/// Below this a cell cannot be written in, so the page grows instead.
const SMALLEST_CELL: f64 = 22.0;
/// Tried in turn until the lists fit the page: the type size, and the share of the page's width
/// that the grid may take.
const SCALES: [(f64, f64); 5] =
    [(13.0, 0.85), (12.0, 0.75), (11.0, 0.7), (10.0, 0.66), (9.0, 0.62)];
const LEADING: f64 = 1.25;
/// In ems: the room for a clue's number, between columns, and for the text of a clue.
const NUMBER_ROOM: f64 = 2.5;
const GUTTER: f64 = 1.2;
const CLUE_ROOM: f64 = 13.0;
/// Lists that are this many ems high in all get a column each.
const SHORT_LISTS: f64 = 36.0;

/// One line of a list, at an offset in ems from the lists' top left corner.
struct Line {
    x: f64,
    y: f64,
    number: String,
    text: String,
    is_heading: bool,
}

impl Sheet<'_> {
    /// Draws the sheet as SVG, on one page if it can.
    pub fn to_svg(&self) -> String {
        let (document, grid) = (self.document, &self.document.grid);
        let (columns, rows) = (grid.width() as f64, grid.height() as f64);
        let width = PAGE.0.max(SMALLEST_CELL * columns + 2.0 * MARGIN);
        let room = width - 2.0 * MARGIN;
        let mut svg = if self.is_mirrored { Svg::mirrored(width) } else { Svg::default() };
        let mut y = MARGIN;
        let title = if self.is_key && !document.title.is_empty() {
            format!("{} (answers)", document.title.trim())
        } else {
            document.title.clone()
        };
        for (text, size, style) in
            [(&title, 20.0, BOLD), (&document.author, 12.0, ""), (&document.notes, 10.0, "")]
        {
            y = paragraph(&mut svg, y, room, (text, size, style));
        }

        let lists = self.lists();
        let mut layouts = SCALES.iter().map(|&(size, share)| {
            let share = if lists.is_empty() { 1.0 } else { share };
            let cell =
                (room * share / columns.max(rows * 0.9)).clamp(SMALLEST_CELL, LARGEST_CELL).floor();
            let lines = flow(&lists, room / size);
            let top = y + 6.0 + cell * rows + 14.0;
            let bottom = top + size * lines.iter().map(|line| line.y).fold(0.0, f64::max);
            (size, cell, lines, top, bottom)
        });
        let last = layouts.clone().next_back();
        let fitting = layouts.find(|(.., bottom)| bottom + 20.0 + MARGIN <= PAGE.1);
        let (size, cell, lines, top, bottom) = fitting.or(last).expect("there are scales to try");

        self.draw_grid(
            &mut svg,
            (((width - cell * columns) / 2.0).round(), (y + 6.0).round()),
            cell,
        );
        for Line { x, y, number, text, is_heading } in lines {
            let (x, y) = (MARGIN + x * size, top + y * size);
            if !number.is_empty() {
                svg.number_to((x - 0.5 * size, y), size, BOLD, &number);
            }
            svg.text_from((x, y), size, if is_heading { BOLD } else { "" }, &text);
        }
        let bottom = paragraph(&mut svg, bottom + 8.0, room, (&document.copyright, 9.0, ""));
        svg.finish(width, bottom + MARGIN / 2.0)
    }

    /// Every `x` here is from the edge where reading starts.
    fn draw_grid(&self, svg: &mut Svg, origin: (f64, f64), cell: f64) {
        let (document, grid) = (self.document, &self.document.grid);
        let corner =
            |at: Position| (origin.0 + cell * at.column as f64, origin.1 + cell * at.row as f64);
        for at in grid.positions().filter(|&at| grid[at] != Cell::Outside) {
            let fill = match grid[at] {
                Cell::Block => "black",
                _ if self.problems.contains(&at) => "#f4a9a0",
                _ if document.shaded.contains(&at) => "#d9d9d9",
                _ => "white",
            };
            let (x, y) = corner(at);
            let x = svg.across(x).min(svg.across(x + cell));
            svg.shape(format!(r#"<rect x="{x}" y="{y}" width="{cell}" height="{cell}" fill="{fill}" stroke="black"/>"#));
        }
        let numbers = self.numbers();
        for at in grid.positions().filter(|&at| grid.is_white(at)) {
            let ((x, y), half) = (corner(at), cell / 2.0);
            if document.circles.contains(&at) {
                svg.shape(format!(
                    r#"<circle cx="{}" cy="{}" r="{}" fill="none" stroke="gray"/>"#,
                    svg.across(x + half),
                    y + half,
                    half - 0.5
                ));
            }
            for direction in
                Direction::BOTH.into_iter().filter(|&direction| grid.has_bar(at, direction))
            {
                let (from, to) = (corner(at.ahead(direction, 1)), (x + cell, y + cell));
                svg.shape(format!(
                    r#"<path d="M{} {}L{} {}" stroke="black" stroke-width="4" stroke-linecap="square"/>"#,
                    svg.across(from.0), from.1, svg.across(to.0), to.1
                ));
            }
            if let Some(number) = numbers.get(&at) {
                let size = (cell * 0.29).min(12.0);
                svg.text_from((x + cell * 0.06, y + size * 1.05), size, "", &number.to_string());
            }
            if let Some(text) = grid[at].text() {
                let size =
                    (cell * 0.54).min(cell * 0.88 / text.chars().map(ems).sum::<f64>().max(0.1));
                let style = if document.givens.contains(&at) {
                    format!("{CENTRED}{BOLD}")
                } else {
                    CENTRED.to_owned()
                };
                svg.text((svg.across(x + half), y + cell * 0.62 + size * 0.36), size, &style, text);
            }
        }
    }
}

/// Sets text from `y` down, and returns where it ends.
fn paragraph(svg: &mut Svg, mut y: f64, room: f64, (text, size, style): (&str, f64, &str)) -> f64 {
    // Bold type is wider than the estimate.
    for line in wrap(text.trim(), room / size / if style.is_empty() { 1.0 } else { 1.12 }, ems) {
        svg.text_from((MARGIN, y + size), size, style, &line);
        y += size * 1.4;
    }
    y
}

/// Pours the lists into columns of about equal height, `room` ems across in all.
fn flow(lists: &[List], room: f64) -> Vec<Line> {
    let items = || lists.iter().flat_map(|(_, items)| items);
    let indent = if items().all(|(number, _)| number.is_empty()) { 0.0 } else { NUMBER_ROOM };
    let widest = || items().map(|(_, word)| word.chars().map(ems).sum()).fold(6.0, f64::max);
    let columns = (room / (indent + GUTTER + if indent > 0.0 { CLUE_ROOM } else { widest() }))
        .floor()
        .max(1.0);
    let pitch = room / columns;

    // A clue is never split between columns, nor a heading from its first item.
    let mut blocks: Vec<Vec<Line>> = Vec::new();
    for (heading, items) in lists {
        let line = |x, number: &str, text: &str, is_heading| Line {
            x,
            y: 0.0,
            number: number.into(),
            text: text.into(),
            is_heading,
        };
        let mut block = vec![line(0.0, "", heading, true)];
        for (number, text) in items {
            let wrapped = wrap(text, (pitch - indent - GUTTER) + 0.01, ems).into_iter().enumerate();
            block.extend(wrapped.map(|(index, text)| {
                line(indent, if index == 0 { number } else { "" }, &text, false)
            }));
            blocks.push(std::mem::take(&mut block));
        }
    }
    let height = |block: &[Line]| {
        block.iter().map(|line| LEADING + if line.is_heading { 0.7 } else { 0.0 }).sum::<f64>()
            + 0.15
    };
    let mut left: f64 = blocks.iter().map(|block| height(block)).sum();
    let is_short = left < SHORT_LISTS && lists.len() as f64 <= columns;
    let (mut lines, mut column, mut y, mut target) = (Vec::new(), 0.0, 0.0, left / columns);
    for block in blocks {
        let is_full =
            if is_short { block[0].is_heading } else { y + height(&block) / 2.0 > target };
        if y > 0.0 && is_full && column + 1.0 < columns {
            (column, y) = (column + 1.0, 0.0);
            target = left / (columns - column);
        }
        left -= height(&block);
        for line in block {
            y += LEADING + if line.is_heading && y > 0.0 { 0.7 } else { 0.0 };
            lines.push(Line { x: line.x + column * pitch, y, ..line });
        }
        y += 0.15;
    }
    lines
}
