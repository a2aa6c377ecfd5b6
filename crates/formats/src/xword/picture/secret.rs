//! The numbered boxes into which a solver copies the letters of a secret word.

use super::Sheet;
use crate::page::Setup;
use crate::page::canvas::Page;
use crate::page::geometry::{Frame, Point};
use crate::page::marks::Shape;
use crate::page::style::{Colour, HALF_CAP_HEIGHT, Stroke, TextStyle};

/// The boxes and their cells in the grid both have this colour.
pub(super) const SECRET_COLOUR: Colour = Colour(0xE0_E0E0);

const MAX_BOX_SIZE: f64 = 32.0;
/// Boxes shrink to this size before they take another row.
const MIN_BOX_SIZE: f64 = 22.0;
const HEADING_SIZE: f64 = 12.0;
const NUMBER_SIZE: f64 = 9.0;
const GAP_ABOVE: f64 = 14.0;
/// The size of a letter of the answer, as a share of its box.
const LETTER_SHARE: f64 = 0.6;

/// The measurements of the boxes.
struct Boxes {
    size: f64,
    per_row: usize,
    heading_style: TextStyle,
    number_style: TextStyle,
}

impl Boxes {
    fn new(count: usize, page: &Page, setup: &Setup) -> Self {
        let size = (page.body.width / count as f64).clamp(MIN_BOX_SIZE, MAX_BOX_SIZE);
        Self {
            size,
            per_row: ((page.body.width / size + 1e-6) as usize).min(count),
            heading_style: TextStyle::bold(setup.type_size(HEADING_SIZE)).centred(),
            number_style: TextStyle::bold(setup.type_size(NUMBER_SIZE)).centred(),
        }
    }

    /// Each box has its number below it.
    fn row_height(&self) -> f64 {
        self.size + self.number_style.paragraph_line_height()
    }
}

/// How much of the page the boxes take. A sheet with no secret word has none.
pub(super) fn boxes_height(sheet: &Sheet, page: &Page, setup: &Setup) -> f64 {
    let count = sheet.document.decisions.secret.len();
    if count == 0 {
        return 0.0;
    }
    let boxes = Boxes::new(count, page, setup);
    let rows = count.div_ceil(boxes.per_row) as f64;
    GAP_ABOVE + boxes.heading_style.paragraph_line_height() + rows * boxes.row_height()
}

/// Draws the boxes below whatever the page has. On a key, they hold the word.
pub(super) fn draw_boxes(sheet: &Sheet, page: &mut Page, setup: &Setup) {
    let cells = &sheet.document.decisions.secret;
    if cells.is_empty() {
        return;
    }
    let boxes = Boxes::new(cells.len(), page, setup);
    let frame = page.body.below(page.content_bottom() + GAP_ABOVE);
    let frame = page.draw_paragraph(frame, boxes.heading_style, setup.phrases().get("secret_word"));
    let left = frame.centre_x() - boxes.size * boxes.per_row as f64 / 2.0;

    for (index, &cell) in cells.iter().enumerate() {
        let square = Frame {
            x: left + (index % boxes.per_row) as f64 * boxes.size,
            y: frame.y + (index / boxes.per_row) as f64 * boxes.row_height(),
            width: boxes.size,
            height: boxes.size,
        };
        page.draw_filled(Shape::Rectangle(square), SECRET_COLOUR, Stroke::new(Colour::BLACK, 0.8));
        let below = Point::new(square.centre_x(), square.bottom() + boxes.number_style.size);
        page.draw_text(below, boxes.number_style, &(index + 1).to_string());

        if let Some(letter) = sheet.document.grid()[cell].text().filter(|_| sheet.is_key) {
            let style = TextStyle::regular(setup.type_size(boxes.size * LETTER_SHARE));
            let style = style.shrunk_to_fit(letter, boxes.size, &setup.fonts).centred();
            let baseline = square.centre().y + style.size * HALF_CAP_HEIGHT;
            page.draw_text(Point::new(square.centre_x(), baseline), style, letter);
        }
    }
}
