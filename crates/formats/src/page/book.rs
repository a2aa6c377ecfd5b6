//! What every book of puzzles has: pages of answers, and a footer with the page number.

use super::canvas::Page;
use super::geometry::{Frame, Point};
use super::style::{Colour, TextStyle};
use super::{Pages, Print};

const HEADING_SIZE: f64 = 20.0;
const ANSWER_NAME_SIZE: f64 = 11.0;
/// The space between an answer's name and the answer.
const ANSWER_NAME_GAP: f64 = 2.0;
/// The space above and below each answer.
const ANSWER_PADDING: f64 = 6.0;
/// The space between answers that are side by side.
const ANSWER_GUTTER: f64 = 24.0;

const FOOTER_SIZE: f64 = 9.0;
/// The distance from the bottom of the page's body down to the footer's baseline.
const FOOTER_OFFSET: f64 = 24.0;
/// The share of the footer that the title may take. It must end before the page number.
const FOOTER_TITLE_SHARE: f64 = 0.43;

/// Returns what a book calls the puzzle at `index`, which counts from 0.
pub(crate) fn puzzle_name(index: usize) -> String {
    format!("Puzzle {}", index + 1)
}

/// How many answers a page holds, across and down.
#[derive(Clone, Copy)]
pub(crate) struct AnswersPerPage {
    pub(crate) columns: usize,
    pub(crate) rows: usize,
}

impl AnswersPerPage {
    /// Divides `body` into a frame for each answer, in reading order.
    fn frames(self, body: Frame) -> Vec<Frame> {
        let row_height = body.height / self.rows as f64;
        let mut frames = Vec::new();
        for row in 0..self.rows {
            let y = body.y + row as f64 * row_height + ANSWER_PADDING;
            let row_frame = Frame { y, height: row_height - 2.0 * ANSWER_PADDING, ..body };
            frames.extend(row_frame.split_into_columns(self.columns, ANSWER_GUTTER));
        }
        frames
    }
}

/// Lays out the answers to `puzzles`, each under its puzzle's name.
///
/// `draw_answer` draws the answer to one puzzle in the frame that it is given.
pub(crate) fn answer_pages<Puzzle>(
    puzzles: &[Puzzle],
    per_page: AnswersPerPage,
    print: Print,
    draw_answer: impl Fn(&Puzzle, &mut Page, Frame),
) -> Vec<Page> {
    let name_style = TextStyle::bold(print.type_size(ANSWER_NAME_SIZE)).centred();

    let mut pages = Vec::new();
    let mut puzzle_index = 0;
    for puzzles_on_page in puzzles.chunks(per_page.columns * per_page.rows) {
        let mut page = print.blank_page();
        let body = page.draw_paragraph(page.body(), TextStyle::bold(HEADING_SIZE), "Answers");

        for (puzzle, frame) in puzzles_on_page.iter().zip(per_page.frames(body)) {
            let below_name = page.draw_paragraph(frame, name_style, &puzzle_name(puzzle_index));
            draw_answer(puzzle, &mut page, below_name.after_gap(ANSWER_NAME_GAP));
            puzzle_index += 1;
        }
        pages.push(page);
    }
    pages
}

/// Makes one document of the pages, with the title and the page number at the foot of each.
pub(crate) fn with_footers(title: &str, mut pages: Vec<Page>, print: Print) -> Pages {
    let style = TextStyle::regular(print.type_size(FOOTER_SIZE));
    let title_width = print.blank_page().body().width * FOOTER_TITLE_SHARE;
    let short_title = first_line(title, style, title_width);

    for (index, page) in pages.iter_mut().enumerate() {
        let body = page.body();
        let baseline = body.bottom() + FOOTER_OFFSET;
        let page_number = (index + 1).to_string();
        page.draw_text(Point::new(body.centre_x(), baseline), style.centred(), &page_number);
        page.draw_text(Point::new(body.x, baseline), style.with_colour(Colour::GREY), &short_title);
    }
    Pages { title: title.to_owned(), pages }
}

/// Returns as much of `text` as fits on one line, with an ellipsis if there is more.
fn first_line(text: &str, style: TextStyle, width: f64) -> String {
    match style.wrap(text, width).as_slice() {
        [] => String::new(),
        [only] => only.clone(),
        [first, ..] => format!("{first}…"),
    }
}
