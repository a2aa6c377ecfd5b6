//! A book of puzzles: their pages, the answers several to a page, and page numbers.

use super::columns::split;
use super::marks::{Anchor, Frame, GREY, Page, Type};
use super::{Pages, Print};

const GUTTER: f64 = 24.0;

/// What a puzzle is called in a book. They count from 0.
pub(crate) fn puzzle_name(index: usize) -> String {
    format!("Puzzle {}", index + 1)
}

/// Pages of `count` answers in so many columns and rows. `draw` fills the frame of each in turn.
pub(crate) fn answers(
    count: usize,
    (columns, rows): (usize, usize),
    print: Print,
    draw: impl Fn(usize, &mut Page, Frame),
) -> Vec<Page> {
    let page = |first: usize| {
        let mut page = print.blank_page();
        let body = page.paragraph(page.body(), Type::bold(20.0), "Answers");
        let height = body.height / rows as f64;
        for (place, index) in (first..count).take(columns * rows).enumerate() {
            let y = body.y + (place / columns) as f64 * height + 6.0;
            let frame =
                split(Frame { y, height: height - 12.0, ..body }, columns, GUTTER)[place % columns];
            let label = Type::bold(print.size(11.0)).anchored(Anchor::Middle);
            let frame = page.paragraph(frame, label, &puzzle_name(index));
            draw(index, &mut page, frame.below(frame.y + 2.0));
        }
        page
    };
    (0..count).step_by(columns * rows).map(page).collect()
}

/// Gives each page its number and the title at its foot.
pub(crate) fn bind(title: &str, mut pages: Vec<Page>, print: Print) -> Pages {
    let style = Type::plain(print.size(9.0));
    let lines = style.wrap(title, print.blank_page().body().width * 0.43);
    let running_title =
        lines.first().cloned().unwrap_or_default() + if lines.len() > 1 { "…" } else { "" };
    for (number, page) in (1..).zip(&mut pages) {
        let body = page.body();
        let y = body.bottom() + 24.0;
        page.text((body.centre(), y), style.anchored(Anchor::Middle), &number.to_string());
        page.text((body.x, y), style.coloured(GREY), &running_title);
    }
    Pages { title: title.to_owned(), pages }
}
