//! Assertions about where the marks on a page are, for the tests of every layout.

use super::canvas::Page;
use super::font::{Weight, units_to_ems};
use super::geometry::{Frame, Point};
use super::marks::{Mark, Shape, TextMark};
use super::printers_rules::{MIN_LINE_WIDTH, MIN_TYPE_SIZE, min_inside_margin};
use super::{Fonts, Pages, Setup};

/// Two edges that are closer than this count as touching, and not as crossing.
const TOLERANCE: f64 = 0.01;
/// A baseline may lie on the bottom edge of its frame. Descenders then hang this far below, in ems.
const DESCENDER_OVERHANG: f64 = 0.24;
/// Any printer can reach this close to the edge of the paper.
const UNPRINTABLE_BORDER: f64 = 18.0;

/// Returns each usual paper in ordinary and in large print, loose and bound.
pub(crate) fn every_setup() -> Vec<Setup> {
    let mut setups = Vec::new();
    for paper in ["a4", "letter", "a5", "6x9", "5x8", "11x8.5"] {
        for is_large in [false, true] {
            for is_bound in [false, true] {
                let mut setup = Setup { is_bound, ..Setup::default() };
                setup.print.paper = paper.parse().unwrap();
                setup.print.is_large = is_large;
                setups.push(setup);
            }
        }
    }
    setups
}

/// Generates one of [`every_setup`], with any language and any of a worksheet's options.
pub(crate) fn setups() -> impl proptest::strategy::Strategy<Value = Setup> {
    use proptest::prelude::*;
    let papers = prop::sample::select(every_setup());
    let languages = prop::sample::select(vec!["en", "de", "fr", "pt"]);
    let first_pages = prop::option::weighted(0.3, 1..600usize);
    (papers, languages, first_pages, any::<[bool; 3]>()).prop_map(
        |(mut setup, language, first_page, [has_name_line, has_word_bank, has_instructions])| {
            setup.language = language.parse().ok();
            setup.first_page = first_page;
            setup.has_name_line = has_name_line;
            setup.has_word_bank = has_word_bank;
            if has_instructions {
                setup.instructions =
                    "use a pencil, and ask a neighbour before you ask me".to_owned();
                setup.contact = vec!["an address".to_owned(); 4];
            }
            setup
        },
    )
}

pub(crate) fn text_marks(page: &Page) -> impl Iterator<Item = &TextMark> {
    page.marks.iter().filter_map(|mark| match mark {
        Mark::Text(mark) => Some(mark),
        _ => None,
    })
}

/// Returns the rectangle that a line of text takes up. It is as wide as layout measures the line,
/// and it runs from the top of the tallest glyph to the bottom of the deepest.
pub(crate) fn ink_of(mark: &TextMark) -> Frame {
    let style = mark.style;
    let fonts = Fonts::default();
    let face = built_in_face(style.weight);

    let mut ascent: f64 = 0.0;
    let mut descent: f64 = 0.0;
    for glyph in mark.text.chars().filter_map(|character| face.glyph_index(character)) {
        if let Some(bounds) = face.glyph_bounding_box(glyph) {
            ascent = ascent.max(units_to_ems(face, bounds.y_max) * style.size);
            descent = descent.max(units_to_ems(face, -bounds.y_min) * style.size);
        }
    }

    let width = style.width_of(&mark.text, &fonts);
    let x = mark.position.x - style.anchor.offset(width);
    Frame { x, y: mark.position.y - ascent, width, height: ascent + descent }
}

fn built_in_face(weight: Weight) -> &'static rustybuzz::Face<'static> {
    static FACES: std::sync::LazyLock<[rustybuzz::Face; 2]> = std::sync::LazyLock::new(|| {
        [dejavu::sans_condensed::regular(), dejavu::sans_condensed::bold()]
            .map(|file| rustybuzz::Face::from_slice(file, 0).unwrap())
    });
    &FACES[weight as usize]
}

/// Returns the rectangle around a mark. The width of a shape's stroke is not counted.
pub(crate) fn bounds_of(mark: &Mark) -> Frame {
    let shape = match mark {
        Mark::Text(mark) => return ink_of(mark),
        Mark::Image(mark) => return mark.frame,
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

/// Asserts that every mark is inside the margins, but for a footer that a printer can reach, and
/// that no text or picture overlaps another. Bound pages must also keep the printer's rules.
pub(crate) fn assert_is_tidy(document: &Pages, setup: &Setup) {
    let first_number = setup.first_page.unwrap_or(1);
    for (number, page) in (first_number..).zip(&document.pages) {
        let body = page.body;
        let (footer, content): (Vec<Mark>, Vec<Mark>) =
            page.marks.iter().cloned().partition(|mark| is_in_footer(mark, page));
        let footer_height = page.height - UNPRINTABLE_BORDER - body.bottom();
        assert_inside(body, &content);
        assert_inside(Frame { y: body.bottom(), height: footer_height, ..body }, &footer);
        assert_nothing_overlaps(page);
        if let Some(mark) = footer.first() {
            assert!(
                matches!(mark, Mark::Text(mark) if mark.text == number.to_string()),
                "{mark:?}"
            );
        }

        if setup.is_bound {
            let mut margins = [body.x, page.width - body.right()];
            margins.rotate_left(1 - number % 2);
            let [inside, outside] = margins;
            assert!(inside >= min_inside_margin(first_number - 1 + document.pages.len()));
            assert!(inside >= outside && outside >= UNPRINTABLE_BORDER);
            assert_is_printable(page, document);
        }
    }
}

/// Asserts the same of a book, whose pages must also have their numbers.
pub(crate) fn assert_book_is_tidy(book: &Pages, setup: &Setup) {
    assert_is_tidy(book, setup);
    for page in &book.pages {
        assert_ne!(page.marks.iter().any(|mark| is_in_footer(mark, page)), page.is_front_matter);
    }
}

pub(crate) fn is_in_footer(mark: &Mark, page: &Page) -> bool {
    matches!(mark, Mark::Text(text) if ink_of(text).y > page.body.bottom() + text.style.size / 2.0)
}

fn assert_is_printable(page: &Page, document: &Pages) {
    let has_warned = document.warnings.iter().any(|warning| warning.contains("7 points"));
    for mark in &page.marks {
        match mark {
            Mark::Shape(shape) => assert!(shape.stroke.width >= MIN_LINE_WIDTH, "{mark:?}"),
            Mark::Text(text) => assert!(text.style.size >= MIN_TYPE_SIZE || has_warned, "{mark:?}"),
            Mark::Image(_) => {}
        }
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

fn assert_nothing_overlaps(page: &Page) {
    let marks: Vec<&Mark> =
        page.marks.iter().filter(|mark| !matches!(mark, Mark::Shape(_))).collect();
    let inks: Vec<Frame> = marks.iter().map(|mark| bounds_of(mark)).collect();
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
