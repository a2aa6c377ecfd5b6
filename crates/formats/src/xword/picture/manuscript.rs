//! A crossword as editors ask for it.
//!
//! The first page has the numbered, filled grid. The pages after it have the clues, double-spaced,
//! with each answer at the far end of its clue's first line.

use core_xword::Direction;

use super::Sheet;
use super::grid::GridPlacement;
use super::heading::{BelowHeading, Heading};
use super::list_blocks::Typesetter;
use super::lists::{ListItem, slot_label};
use super::puzzle_page::{COPYRIGHT_GAP, fit_copyright};
use crate::page::binding::{self, Footer};
use crate::page::canvas::Page;
use crate::page::columns::{self, Block, Line, Span};
use crate::page::geometry::Frame;
use crate::page::style::TextStyle;
use crate::page::{Pages, Print, Setup};
use crate::phrases::Translation;

const MAX_CELL_SIZE: f64 = 34.0;
const COPYRIGHT_SIZE: f64 = 10.0;
const CONTACT_SIZE: f64 = 10.0;
const GAP_BELOW_CONTACT: f64 = 10.0;
/// The share of the first page that the address block may take.
const MAX_CONTACT_SHARE: f64 = 0.2;

const CLUE_SIZE: f64 = 12.0;
/// The largest share of a line that the answers may take.
const MAX_ANSWER_SHARE: f64 = 0.4;

// These are in ems.
const DOUBLE_SPACING: f64 = 2.0;
const CLUE_INDENT: f64 = 2.6;
const GAP_BEFORE_ANSWER: f64 = 2.0;

impl Sheet<'_> {
    /// Does the same as [`Self::for_editor`], with no choices but those of `print`.
    pub fn manuscript(&self, print: Print) -> Pages {
        self.for_editor(&print.into())
    }

    /// Lays a finished crossword out for submission to an editor.
    pub fn for_editor(&self, setup: &Setup) -> Pages {
        binding::assemble(self.document.title(), Footer::TitleAndNumber, setup, |blank_page| {
            let (grid_page, notes) = self.grid_page(blank_page, setup);

            let column = blank_page.body;
            let type_size = setup.type_size(CLUE_SIZE);
            let typesetter =
                Typesetter { type_size, column_width: column.width, fonts: &setup.fonts };
            let mut blocks = Vec::new();
            if !notes.is_empty() {
                blocks.push(typesetter.notes(&notes));
            }
            blocks.extend(self.clues_with_answers(typesetter, setup.phrases()));
            let blocks = columns::split_tall_blocks(blocks, column.height);

            let mut pages = vec![grid_page];
            pages.extend(columns::fill_pages(blank_page, &[column], &blocks));
            if self.is_mirrored {
                pages.iter_mut().for_each(Page::mirror);
            }
            pages
        })
    }

    /// Lays out the first page. Also returns any text that was too long for it.
    fn grid_page(&self, blank_page: &Page, setup: &Setup) -> (Page, String) {
        let mut page = blank_page.clone();
        let below_contact = draw_contact(&mut page, setup);
        let heading = Heading::of(self.document);
        let BelowHeading { body, overflow: mut notes } =
            self.draw_heading(&mut page, below_contact, &heading, setup);

        let style = TextStyle::regular(setup.type_size(COPYRIGHT_SIZE));
        let (copyright, copyright_height) =
            fit_copyright(&heading.copyright, style, &page, &mut notes);
        let space = Frame { height: body.height - copyright_height, ..body };
        let placement = GridPlacement::fit(self.document.grid(), space, MAX_CELL_SIZE);

        // An editor needs both numbers and letters, and large print has no room for both.
        let numbered = Self { is_numbered: true, is_key: false, ..self.clone() };
        let mut in_ordinary_print = setup.clone();
        in_ordinary_print.print.is_large = false;
        numbered.draw_grid(&mut page, placement, &in_ordinary_print);

        let below_grid = body.below(placement.frame.bottom() + style.size * COPYRIGHT_GAP);
        page.draw_paragraph(below_grid, style, copyright);
        (page, notes)
    }

    /// Sets a block for each entry, across and then down. An entry with no clue is listed too.
    fn clues_with_answers(&self, typesetter: Typesetter, phrases: Translation) -> Vec<Block> {
        let grid = self.document.grid();
        let slots = grid.slots();
        let labels = self.cell_labels();
        let table = ClueTable::new(typesetter, slots.iter().map(|slot| grid.pattern(slot)));

        let mut blocks = Vec::new();
        for direction in Direction::BOTH {
            let slots = slots.iter().filter(|slot| slot.direction == direction);
            for (index, slot) in slots.enumerate() {
                let blank = || ListItem { label: slot_label(&labels, slot), ..ListItem::default() };
                let clue = self.clue_item(slot, &labels).unwrap_or_else(blank);
                let mut block = table.row(&clue, grid.pattern(slot));
                if index == 0 {
                    table.add_heading(&mut block, phrases.direction(direction));
                }
                blocks.push(block);
            }
        }
        blocks
    }
}

/// Draws the address block, if there is one, and returns the part of the page's body below it.
fn draw_contact(page: &mut Page, setup: &Setup) -> Frame {
    if setup.contact.is_empty() {
        return page.body;
    }
    let text = setup.contact.join("\n");
    let style = TextStyle::regular(setup.type_size(CONTACT_SIZE));
    let style = page.shrink_paragraph(style, &text, page.body.height * MAX_CONTACT_SHARE);
    page.draw_paragraph(page.body, style, &text).after_gap(GAP_BELOW_CONTACT)
}

/// The measurements of the table that has clues on the left and answers on the right.
struct ClueTable<'a> {
    /// It sets the left-hand column.
    typesetter: Typesetter<'a>,
    answer_x: f64,
    answer_width: f64,
}

impl<'a> ClueTable<'a> {
    /// Makes the right-hand column as wide as the widest of `answers`, within its limit.
    fn new(mut typesetter: Typesetter<'a>, answers: impl Iterator<Item = String>) -> Self {
        let Typesetter { type_size, column_width, fonts } = typesetter;
        let style = TextStyle::regular(type_size);
        let widest_answer =
            answers.map(|answer| style.width_of(&answer, fonts)).fold(0.0, f64::max);
        let answer_width = widest_answer.min(column_width * MAX_ANSWER_SHARE);
        let answer_x = column_width - answer_width;
        typesetter.column_width = answer_x - GAP_BEFORE_ANSWER * type_size;
        Self { typesetter, answer_x, answer_width }
    }

    fn row(&self, clue: &ListItem, answer: String) -> Block {
        let Typesetter { type_size, fonts, .. } = self.typesetter;
        let mut lines = self.typesetter.clue(clue, CLUE_INDENT * type_size);
        for line in lines.iter_mut().filter(|line| line.image.is_none()) {
            line.height = DOUBLE_SPACING * type_size;
        }

        let style = TextStyle::regular(type_size).shrunk_to_fit(&answer, self.answer_width, fonts);
        lines[0].spans.push(Span { x: self.answer_x, style, text: answer });
        Block { gap_above: 0.0, lines }
    }

    /// Puts a direction's heading into the block of its first clue, so that it never ends a page.
    fn add_heading(&self, first_row: &mut Block, text: &str) {
        let type_size = self.typesetter.type_size;
        let mut heading = Line::new(0.0, TextStyle::bold(type_size), text.to_uppercase());
        heading.height = DOUBLE_SPACING * type_size;

        first_row.lines.insert(0, heading);
        first_row.gap_above = type_size;
    }
}
