//! Crosswords bound as a book, with their answers at the back.

use super::Sheet;
use crate::page::marks::Page;
use crate::page::{Pages, Print, book};
use crate::xword::document::Document;

impl Sheet<'_> {
    /// Each puzzle on a page of its own under `caption`, and then their solutions.
    pub fn book(
        puzzles: &[(Document, Document)],
        title: &str,
        caption: &str,
        print: Print,
    ) -> Pages {
        let mut pages = Vec::new();
        for (index, (puzzle, solved)) in puzzles.iter().enumerate() {
            let sheet = Sheet::puzzle(puzzle).oriented_as(solved);
            pages.extend(sheet.lay_out(
                print.blank_page(),
                (&book::puzzle_name(index), caption),
                print,
            ));
        }
        pages.extend(answer_pages(puzzles, print));
        book::bind(title, pages, print)
    }

    /// The back of that [book](Self::book), by itself.
    pub fn book_of_answers(puzzles: &[(Document, Document)], title: &str, print: Print) -> Pages {
        book::bind(title, answer_pages(puzzles, print), print)
    }
}

fn answer_pages(puzzles: &[(Document, Document)], print: Print) -> Vec<Page> {
    let side = |(_, solved): &(Document, Document)| solved.grid.width().max(solved.grid.height());
    let per_page = match (puzzles.iter().map(side).max().unwrap_or(0), print.is_large) {
        (..=15, false) => (2, 3),
        (..=25, false) | (..=13, true) => (2, 2),
        (..=17, true) => (1, 2),
        _ => (1, 1),
    };
    book::answers(puzzles.len(), per_page, print, |index, page, frame| {
        let (sheet, first) =
            (Sheet::key_to(&puzzles[index].0, &puzzles[index].1), page.marks.len());
        sheet.draw_grid(page, frame, sheet.cell_within(frame.width, frame.height, 24.0), print);
        if sheet.is_mirrored {
            page.mirror(first, frame.centre());
        }
    })
}
