//! A book of crosswords, with their answers at the back.

use super::Sheet;
use super::grid::GridPlacement;
use super::heading::Heading;
use crate::page::book::{self, AnswersPerPage};
use crate::page::canvas::Page;
use crate::page::geometry::Frame;
use crate::page::{Pages, Print};
use crate::xword::document::Document;

const MAX_ANSWER_CELL_SIZE: f64 = 24.0;

impl Sheet<'_> {
    /// Lays out a book. Each puzzle starts a new page, and the answers are at the back.
    ///
    /// Each pair in `puzzles` is a puzzle and then its solution. The `title` is at the foot of
    /// every page. The `caption`, which may be empty, is at the top of every puzzle.
    pub fn book(
        puzzles: &[(Document, Document)],
        title: &str,
        caption: &str,
        print: Print,
    ) -> Pages {
        let mut pages = Vec::new();
        for (index, (puzzle, solved)) in puzzles.iter().enumerate() {
            let sheet = Sheet::puzzle(puzzle).oriented_as(solved);
            let heading = Heading { title: &book::puzzle_name(index), caption };
            pages.extend(sheet.lay_out(&print.blank_page(), heading, print));
        }
        pages.extend(answer_pages(puzzles, print));
        book::with_footers(title, pages, print)
    }

    /// Lays out only the answer pages of a [book](Self::book).
    pub fn book_of_answers(puzzles: &[(Document, Document)], title: &str, print: Print) -> Pages {
        book::with_footers(title, answer_pages(puzzles, print), print)
    }

    fn draw_answer(&self, page: &mut Page, frame: Frame, print: Print) {
        let placement = GridPlacement::fit(self.document.grid(), frame, MAX_ANSWER_CELL_SIZE);
        if self.is_mirrored {
            page.draw_mirrored(frame, |page| self.draw_grid(page, placement, print));
        } else {
            self.draw_grid(page, placement, print);
        }
    }
}

fn answer_pages(puzzles: &[(Document, Document)], print: Print) -> Vec<Page> {
    let grids = puzzles.iter().map(|(_, solved)| solved.grid());
    let longest_side = grids.map(|grid| grid.width().max(grid.height())).max().unwrap_or(0);
    let per_page = answers_per_page(longest_side, print);

    book::answer_pages(puzzles, per_page, print, |(puzzle, solved), page, frame| {
        Sheet::key_to(puzzle, solved).draw_answer(page, frame, print);
    })
}

/// Returns how many answers can share a page and stay legible, if no grid has more than
/// `longest_side` cells on a side.
fn answers_per_page(longest_side: usize, print: Print) -> AnswersPerPage {
    if print.is_large {
        match longest_side {
            ..=13 => AnswersPerPage { columns: 2, rows: 2 },
            14..=17 => AnswersPerPage { columns: 1, rows: 2 },
            _ => AnswersPerPage { columns: 1, rows: 1 },
        }
    } else {
        match longest_side {
            ..=15 => AnswersPerPage { columns: 2, rows: 3 },
            16..=25 => AnswersPerPage { columns: 2, rows: 2 },
            _ => AnswersPerPage { columns: 1, rows: 1 },
        }
    }
}
