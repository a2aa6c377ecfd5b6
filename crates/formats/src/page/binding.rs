//! Making one document of a layout's pages: their numbers, and their margins if they are bound.
//!
//! A bound page has a wider margin beside the spine, which is on the left of an odd page and on the
//! right of an even one. A layout need not know which is which. It is given a page whose body is in
//! the middle, and each finished page is then moved away from its spine.

use super::canvas::Page;
use super::geometry::Point;
use super::marks::Mark;
use super::printers_rules::{MIN_TYPE_SIZE, min_inside_margin};
use super::style::{Colour, TextStyle};
use super::{Pages, Setup};
use crate::text::listed;

/// This is added to the least inside margin that the printer allows, so that a solver can write
/// beside the spine.
const EXTRA_INSIDE_MARGIN: f64 = 14.0;

const FOOTER_SIZE: f64 = 9.0;
/// The distance from the bottom of the page's body down to the footer's baseline.
const FOOTER_OFFSET: f64 = 24.0;
/// The share of the footer that the title may take. It must end before the page number.
const FOOTER_TITLE_SHARE: f64 = 0.4;

/// What goes at the foot of the pages.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Footer {
    TitleAndNumber,
    /// A loose sheet has a number only if the user has given one, or if it is to be bound.
    NumberIfWanted,
}

/// Makes a document of the pages that `lay_out` draws on copies of the blank page that it is given.
///
/// The inside margin depends on the number of pages, and a wider margin can lead to more pages. So
/// `lay_out` may be called several times.
pub(crate) fn assemble(
    title: &str,
    footer: Footer,
    setup: &Setup,
    lay_out: impl Fn(&Page) -> Vec<Page>,
) -> Pages {
    let first_number = setup.first_page.unwrap_or(1);
    let mut pages = if setup.is_bound {
        lay_out_for_binding(first_number, setup, lay_out)
    } else {
        lay_out(&setup.blank_page())
    };

    let has_title = footer == Footer::TitleAndNumber;
    if has_title || setup.is_bound || setup.first_page.is_some() {
        for (number, page) in (first_number..).zip(&mut pages) {
            if !page.is_front_matter {
                draw_footer(page, number, if has_title { title } else { "" }, setup);
            }
        }
    }

    let warnings = if setup.is_bound { check_print(&pages, first_number) } else { Vec::new() };
    Pages { title: title.to_owned(), pages, warnings }
}

fn lay_out_for_binding(
    first_number: usize,
    setup: &Setup,
    lay_out: impl Fn(&Page) -> Vec<Page>,
) -> Vec<Page> {
    let mut least_margin = min_inside_margin(first_number);
    loop {
        let mut blank_page = setup.blank_page();
        let outside_margin = blank_page.body.x;
        let widening = (least_margin + EXTRA_INSIDE_MARGIN - outside_margin).max(0.0);
        blank_page.body.x += widening / 2.0;
        blank_page.body.width -= widening;

        let mut pages = lay_out(&blank_page);
        // A printer rounds the number of pages up to a whole leaf.
        let page_count = (first_number + pages.len() - 1).next_multiple_of(2);
        if min_inside_margin(page_count) > least_margin {
            least_margin = min_inside_margin(page_count);
            continue;
        }
        for (number, page) in (first_number..).zip(&mut pages) {
            page.move_right(if number % 2 == 1 { widening / 2.0 } else { -widening / 2.0 });
            page.enlarge_small_images();
        }
        return pages;
    }
}

/// Draws the page's number in the middle. The title goes on the left, or away from the spine.
fn draw_footer(page: &mut Page, number: usize, title: &str, setup: &Setup) {
    let style = TextStyle::regular(setup.type_size(FOOTER_SIZE));
    let body = page.body;
    let baseline = body.bottom() + FOOTER_OFFSET;
    page.draw_text(Point::new(body.centre_x(), baseline), style.centred(), &number.to_string());

    let title = style.cut_to_fit(title, body.width * FOOTER_TITLE_SHARE, &setup.fonts);
    let style = style.with_colour(Colour::GREY);
    if setup.is_bound && number % 2 == 1 {
        page.draw_text(Point::new(body.right(), baseline), style.right_aligned(), &title);
    } else {
        page.draw_text(Point::new(body.x, baseline), style, &title);
    }
}

/// Returns a warning for each of the printer's rules that the pages could not keep.
fn check_print(pages: &[Page], first_number: usize) -> Vec<String> {
    let pages_with = |is_faulty: fn(&Mark) -> bool| {
        let numbered = (first_number..).zip(pages);
        let faulty = numbered.filter(|(_, page)| page.marks.iter().any(is_faulty));
        listed(faulty.map(|(number, _)| number), ", ")
    };

    let mut warnings = Vec::new();
    let with_small_type =
        pages_with(|mark| matches!(mark, Mark::Text(text) if text.style.size < MIN_TYPE_SIZE));
    if !with_small_type.is_empty() {
        warnings.push(format!(
            "a puzzle does not fit this paper in type of {MIN_TYPE_SIZE} points, which a printer \
             requires; see page {with_small_type}"
        ));
    }
    let with_small_picture =
        pages_with(|mark| matches!(mark, Mark::Image(image) if image.is_enlarged));
    if !with_small_picture.is_empty() {
        warnings.push(format!(
            "a picture has too few pixels to print sharply, so it was enlarged; see page \
             {with_small_picture}"
        ));
    }
    warnings
}
