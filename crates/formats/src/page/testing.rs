//! Assertions about where the marks on a page are, for the tests of every layout.

use super::canvas::Page;
use super::geometry::{Frame, Point};
use super::marks::{Mark, Shape, TextMark};
use super::{Pages, Paper, Print};

/// Two edges that are closer than this count as touching, and not as crossing.
const TOLERANCE: f64 = 0.01;
/// A baseline may lie on the bottom edge of its frame. Descenders then hang this far below, in ems.
const DESCENDER_OVERHANG: f64 = 0.24;
/// Any printer can reach this close to the edge of the paper.
const UNPRINTABLE_BORDER: f64 = 18.0;

/// Returns each paper in ordinary and in large print.
pub(crate) fn every_print() -> Vec<Print> {
    let mut prints = Vec::new();
    for paper in [Paper::A4, Paper::Letter] {
        for is_large in [false, true] {
            prints.push(Print { paper, is_large });
        }
    }
    prints
}

pub(crate) fn text_marks(page: &Page) -> impl Iterator<Item = &TextMark> {
    page.marks.iter().filter_map(|mark| match mark {
        Mark::Text(mark) => Some(mark),
        Mark::Shape(_) => None,
    })
}

/// Returns the rectangle that a line of text takes up. It is as wide as layout measures the line,
/// and it runs from the top of the tallest glyph to the bottom of the deepest.
pub(crate) fn ink_of(mark: &TextMark) -> Frame {
    let style = mark.style;
    let face = style.weight.face();

    let mut ascent: f64 = 0.0;
    let mut descent: f64 = 0.0;
    for glyph in mark.text.chars().filter_map(|character| face.glyph_index(character)) {
        if let Some(bounds) = face.glyph_bounding_box(glyph) {
            ascent = ascent.max(style.weight.units_to_ems(bounds.y_max) * style.size);
            descent = descent.max(style.weight.units_to_ems(-bounds.y_min) * style.size);
        }
    }

    let width = style.width_of(&mark.text);
    let x = mark.position.x - style.anchor.offset(width);
    Frame { x, y: mark.position.y - ascent, width, height: ascent + descent }
}

/// Returns the rectangle around a mark. The width of a shape's stroke is not counted.
pub(crate) fn bounds_of(mark: &Mark) -> Frame {
    let shape = match mark {
        Mark::Text(mark) => return ink_of(mark),
        Mark::Shape(mark) => &mark.shape,
    };
    match shape {
        Shape::Rectangle(frame) => *frame,
        Shape::Circle { centre, radius } => Frame {
            x: centre.x - radius,
            y: centre.y - radius,
            width: 2.0 * radius,
            height: 2.0 * radius,
        },
        Shape::Polyline(points) | Shape::Polygon(points) => bounds_of_points(points),
    }
}

fn bounds_of_points(points: &[Point]) -> Frame {
    let xs = points.iter().map(|point| point.x);
    let ys = points.iter().map(|point| point.y);
    let x = xs.clone().fold(f64::INFINITY, f64::min);
    let y = ys.clone().fold(f64::INFINITY, f64::min);
    Frame { x, y, width: xs.fold(x, f64::max) - x, height: ys.fold(y, f64::max) - y }
}

pub(crate) fn contains(outer: Frame, inner: Frame) -> bool {
    inner.x >= outer.x - TOLERANCE
        && inner.y >= outer.y - TOLERANCE
        && inner.right() <= outer.right() + TOLERANCE
        && inner.bottom() <= outer.bottom() + TOLERANCE
}

pub(crate) fn overlap(first: Frame, second: Frame) -> bool {
    let shared_width = first.right().min(second.right()) - first.x.max(second.x);
    let shared_height = first.bottom().min(second.bottom()) - first.y.max(second.y);
    shared_width > TOLERANCE && shared_height > TOLERANCE
}

/// Asserts that every mark is inside the margins, and that no text overlaps other text.
pub(crate) fn assert_is_tidy(pages: &Pages) {
    for page in &pages.pages {
        assert_inside(page.body(), &page.marks);
        assert_no_text_overlaps(page);
    }
}

/// Asserts the same of a book. Its pages must also have their numbers and its title in the bottom
/// margin, where a printer can reach them.
pub(crate) fn assert_book_is_tidy(book: &Pages) {
    // A footer is the page number and then the title, if there is one.
    let footer_length = if book.title.is_empty() { 1 } else { 2 };

    for (index, page) in book.pages.iter().enumerate() {
        let (content, footer) = page.marks.split_at(page.marks.len() - footer_length);
        let body = page.body();
        let footer_height = page.height - UNPRINTABLE_BORDER - body.bottom();
        assert_inside(body, content);
        assert_inside(Frame { y: body.bottom(), height: footer_height, ..body }, footer);
        assert_no_text_overlaps(page);

        let page_number = (index + 1).to_string();
        assert!(matches!(&footer[0], Mark::Text(mark) if mark.text == page_number), "{footer:?}");
    }
}

fn assert_inside(frame: Frame, marks: &[Mark]) {
    for mark in marks {
        let mut allowed = frame;
        if let Mark::Text(text) = mark {
            allowed.height += DESCENDER_OVERHANG * text.style.size;
        }
        assert!(contains(allowed, bounds_of(mark)), "{mark:?} is not inside {frame:?}");
    }
}

fn assert_no_text_overlaps(page: &Page) {
    let marks: Vec<&TextMark> = text_marks(page).collect();
    let inks: Vec<Frame> = marks.iter().map(|mark| ink_of(mark)).collect();
    for later in 0..marks.len() {
        for earlier in 0..later {
            assert!(
                !overlap(inks[earlier], inks[later]),
                "{:?} overlaps {:?}",
                marks[earlier],
                marks[later]
            );
        }
    }
}
