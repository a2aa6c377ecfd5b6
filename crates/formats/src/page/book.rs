//! What every book of puzzles has: its order of pages, and pages that hold several answers.

use std::cell::RefCell;

use super::binding::{self, Footer};
use super::canvas::Page;
use super::geometry::Frame;
use super::printers_rules::PAGE_COUNTS;
use super::style::TextStyle;
use super::{Pages, Setup, front_matter};
use crate::text::{counted, listed};

const HEADING_SIZE: f64 = 20.0;
const ANSWER_NAME_SIZE: f64 = 11.0;
/// The space between an answer's name and the answer.
const ANSWER_NAME_GAP: f64 = 2.0;
/// The space above and below each answer.
const ANSWER_PADDING: f64 = 6.0;
/// The space between answers that are side by side.
const ANSWER_GUTTER: f64 = 20.0;

/// The title, author and copyright line of a book. Any of them may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Credits {
    /// The title.
    pub title: String,
    /// Who made the book.
    pub author: String,
    /// The copyright line.
    pub copyright: String,
}

/// A book of one kind of puzzle. Each method draws on copies of `blank_page`.
pub(crate) trait Book {
    fn credits(&self) -> &Credits;

    /// The paragraphs of the page on how to solve.
    fn how_to_solve(&self, setup: &Setup) -> Vec<String>;

    /// The pages of each puzzle.
    fn puzzle_pages(&self, blank_page: &Page, setup: &Setup) -> Vec<Vec<Page>>;

    fn answer_pages(&self, blank_page: &Page, setup: &Setup) -> Vec<Page>;

    /// Whether the puzzles are handed out one by one, so that no page faces another.
    fn has_loose_sheets(&self, _setup: &Setup) -> bool {
        false
    }
}

/// Lays out the whole book: any front matter, the puzzles, and then the answers.
pub(crate) fn lay_out(book: &impl Book, setup: &Setup) -> Pages {
    let has_loose_sheets = book.has_loose_sheets(setup);
    let footer = if has_loose_sheets { Footer::NumberIfWanted } else { Footer::TitleAndNumber };
    let first_number = setup.first_page.unwrap_or(1);
    let long_puzzles = RefCell::new(Vec::new());

    let mut document = binding::assemble(&book.credits().title, footer, setup, |blank_page| {
        let mut pages = Vec::new();
        if setup.is_bound {
            let how_to_solve = book.how_to_solve(setup);
            pages = front_matter::opening_pages(blank_page, book.credits(), &how_to_solve, setup);
        }

        let puzzles = book.puzzle_pages(blank_page, setup);
        let numbers = (1..).zip(&puzzles).filter(|(_, puzzle)| puzzle.len() > 2);
        long_puzzles.replace(numbers.map(|(number, _)| number).collect::<Vec<usize>>());
        for puzzle in puzzles {
            let is_right_hand_page = (first_number + pages.len()) % 2 == 1;
            if puzzle.len() > 1 && is_right_hand_page && !has_loose_sheets {
                pages.push(front_matter::notes_page(blank_page, setup));
            }
            pages.extend(puzzle);
        }

        if !setup.omits_answers {
            pages.extend(book.answer_pages(blank_page, setup));
        }
        pages
    });

    let long_puzzles = long_puzzles.into_inner();
    if !long_puzzles.is_empty() && !has_loose_sheets {
        document.warnings.push(format!(
            "a puzzle does not fit on two facing pages of this paper; see puzzle {}",
            listed(long_puzzles, ", ")
        ));
    }
    if setup.is_bound {
        document.warnings.extend(check_page_count(first_number - 1 + document.pages.len()));
    }
    document
}

fn check_page_count(count: usize) -> Option<String> {
    let pages = counted(count, "page");
    let (least, most) = PAGE_COUNTS.into_inner();
    if count < least {
        Some(format!("the book has {pages}, and a printer needs at least {least}; add puzzles"))
    } else if count > most {
        Some(format!("the book has {pages}, and a printer binds at most {most}; make two books"))
    } else {
        None
    }
}

/// Lays out only the answers.
pub(crate) fn lay_out_answers(book: &impl Book, setup: &Setup) -> Pages {
    binding::assemble(&book.credits().title, Footer::TitleAndNumber, setup, |blank_page| {
        book.answer_pages(blank_page, setup)
    })
}

/// How many answers a page holds, across and down.
#[derive(Clone, Copy)]
pub(crate) struct AnswersPerPage {
    pub(crate) columns: usize,
    pub(crate) rows: usize,
}

impl AnswersPerPage {
    /// Returns the room for each answer, in reading order. Its name goes above that.
    pub(crate) fn frames(self, blank_page: &Page, setup: &Setup) -> Vec<Frame> {
        let body = blank_page.body.after_gap(TextStyle::bold(HEADING_SIZE).paragraph_line_height());
        let row_height = body.height / self.rows as f64;
        let mut frames = Vec::new();
        for row in 0..self.rows {
            let y = body.y + row as f64 * row_height + ANSWER_PADDING;
            let row_frame = Frame { y, height: row_height - 2.0 * ANSWER_PADDING, ..body };
            let below_names = row_frame.after_gap(name_height(setup));
            frames.extend(below_names.split_into_columns(self.columns, ANSWER_GUTTER));
        }
        frames
    }

    /// Lays out an answer under each of `names`. `draw_answer` is given the index of an answer, and
    /// the frame to draw it in.
    pub(crate) fn lay_out(
        self,
        names: &[String],
        blank_page: &Page,
        setup: &Setup,
        draw_answer: impl Fn(usize, &mut Page, Frame),
    ) -> Vec<Page> {
        let frames = self.frames(blank_page, setup);
        let mut pages = Vec::new();
        for (page_index, names_on_page) in names.chunks(frames.len()).enumerate() {
            let mut page = blank_page.clone();
            let heading = setup.phrases().get("answers");
            page.draw_paragraph(page.body, TextStyle::bold(HEADING_SIZE), heading);

            for (place, (name, &frame)) in names_on_page.iter().zip(&frames).enumerate() {
                let style = name_style(setup);
                let name = style.cut_to_fit(name, frame.width, &setup.fonts);
                page.draw_paragraph(frame.after_gap(-name_height(setup)), style, &name);
                draw_answer(page_index * frames.len() + place, &mut page, frame);
            }
            pages.push(page);
        }
        pages
    }
}

fn name_style(setup: &Setup) -> TextStyle {
    TextStyle::bold(setup.type_size(ANSWER_NAME_SIZE)).centred()
}

fn name_height(setup: &Setup) -> f64 {
    name_style(setup).paragraph_line_height() + ANSWER_NAME_GAP
}
