//! A crossword as editors ask for it.
//!
//! The first page has the numbered, filled grid. The pages after it have the clues, double-spaced,
//! with each answer at the far end of its clue's first line.

use core_xword::Direction;

use super::Sheet;
use super::grid::GridPlacement;
use super::heading::{BelowHeading, Heading};
use super::list_blocks::Typesetter;
use super::lists::{ListItem, direction_heading, slot_label};
use super::puzzle_page::COPYRIGHT_GAP;
use crate::page::canvas::Page;
use crate::page::columns::{self, Block, Line, Span};
use crate::page::geometry::Frame;
use crate::page::style::TextStyle;
use crate::page::{Pages, Print, book};

const MAX_CELL_SIZE: f64 = 34.0;
const COPYRIGHT_SIZE: f64 = 10.0;

const CLUE_SIZE: f64 = 12.0;
/// The largest share of a line that the answers may take.
const MAX_ANSWER_SHARE: f64 = 0.4;

// These are in ems.
const DOUBLE_SPACING: f64 = 2.0;
const CLUE_INDENT: f64 = 2.6;
const GAP_BEFORE_ANSWER: f64 = 2.0;

impl Sheet<'_> {
    /// Lays a finished crossword out for submission to an editor.
    pub fn manuscript(&self, print: Print) -> Pages {
        let title = self.document.title();
        let blank_page = print.blank_page();

        let mut grid_page = blank_page.clone();
        let BelowHeading { body, overflow: mut notes } =
            self.draw_heading(&mut grid_page, Heading::titled(title), print);
        self.draw_manuscript_grid(&mut grid_page, body, &mut notes, print);

        let column = blank_page.body();
        let typesetter =
            Typesetter { type_size: print.type_size(CLUE_SIZE), column_width: column.width };
        let mut blocks = Vec::new();
        if !notes.is_empty() {
            blocks.push(typesetter.notes(&notes));
        }
        blocks.extend(self.clues_with_answers(typesetter));
        let blocks = columns::split_tall_blocks(blocks, column.height);

        let mut pages = vec![grid_page];
        pages.extend(columns::fill_pages(&blank_page, &[column], &blocks));
        if self.is_mirrored {
            pages.iter_mut().for_each(Page::mirror);
        }
        book::with_footers(title, pages, print)
    }

    /// Draws the grid at the top of `body`, and the copyright below it. A long copyright is added to
    /// `notes` instead.
    fn draw_manuscript_grid(&self, page: &mut Page, body: Frame, notes: &mut String, print: Print) {
        let style = TextStyle::regular(print.type_size(COPYRIGHT_SIZE));
        let (copyright, copyright_height) = self.fit_copyright(style, body, notes);
        let space = Frame { height: body.height - copyright_height, ..body };
        let placement = GridPlacement::fit(self.document.grid(), space, MAX_CELL_SIZE);

        // An editor needs both numbers and letters, and large print has no room for both.
        let numbered = Self { is_numbered: true, ..self.clone() };
        numbered.draw_grid(page, placement, Print { is_large: false, ..print });

        let below_grid = body.below(placement.frame.bottom() + style.size * COPYRIGHT_GAP);
        page.draw_paragraph(below_grid, style, copyright);
    }

    /// Sets a block for each entry, across and then down. An entry with no clue is listed too.
    fn clues_with_answers(&self, typesetter: Typesetter) -> Vec<Block> {
        let grid = self.document.grid();
        let slots = grid.slots();
        let labels = self.cell_labels();
        let table = ClueTable::new(typesetter, slots.iter().map(|slot| grid.pattern(slot)));

        let mut blocks = Vec::new();
        for direction in Direction::BOTH {
            let slots = slots.iter().filter(|slot| slot.direction == direction);
            for (index, slot) in slots.enumerate() {
                let blank = || ListItem { label: slot_label(&labels, slot), text: String::new() };
                let clue = self.clue_item(slot, &labels).unwrap_or_else(blank);
                let mut block = table.row(&clue, grid.pattern(slot));
                if index == 0 {
                    table.add_heading(&mut block, direction);
                }
                blocks.push(block);
            }
        }
        blocks
    }
}

/// The measurements of the table that has clues on the left and answers on the right.
struct ClueTable {
    type_size: f64,
    answer_x: f64,
    answer_width: f64,
}

impl ClueTable {
    /// Makes the right-hand column as wide as the widest of `answers`, within its limit.
    fn new(typesetter: Typesetter, answers: impl Iterator<Item = String>) -> Self {
        let Typesetter { type_size, column_width } = typesetter;
        let style = TextStyle::regular(type_size);
        let widest_answer = answers.map(|answer| style.width_of(&answer)).fold(0.0, f64::max);
        let answer_width = widest_answer.min(column_width * MAX_ANSWER_SHARE);
        Self { type_size, answer_x: column_width - answer_width, answer_width }
    }

    fn row(&self, clue: &ListItem, answer: String) -> Block {
        let type_size = self.type_size;
        let column_width = self.answer_x - GAP_BEFORE_ANSWER * type_size;
        let mut lines = Typesetter { type_size, column_width }.clue(clue, CLUE_INDENT * type_size);
        for line in &mut lines {
            line.height = DOUBLE_SPACING * type_size;
        }

        let style = TextStyle::regular(type_size).shrunk_to_fit(&answer, self.answer_width);
        lines[0].spans.push(Span { x: self.answer_x, style, text: answer });
        Block { gap_above: 0.0, lines }
    }

    /// Puts a direction's heading into the block of its first clue, so that it never ends a page.
    fn add_heading(&self, first_row: &mut Block, direction: Direction) {
        let text = direction_heading(direction).to_uppercase();
        let mut heading = Line::new(0.0, TextStyle::bold(self.type_size), text);
        heading.height = DOUBLE_SPACING * self.type_size;

        first_row.lines.insert(0, heading);
        first_row.gap_above = self.type_size;
    }
}
