//! The pages of one crossword: a heading, the grid, the lists in columns, and the copyright.

use super::Sheet;
use super::arrangement::{Arrangement, FreeSpace, MIN_CELL_SIZE};
use super::heading::{BelowHeading, Heading};
use crate::page::canvas::{MARGIN, Page};
use crate::page::geometry::Frame;
use crate::page::style::{Colour, TextStyle};
use crate::page::{Pages, Print, columns};

const COPYRIGHT_SIZE: f64 = 8.0;
/// The space above the copyright, in ems.
pub(super) const COPYRIGHT_GAP: f64 = 0.8;
/// A longer copyright is set before the lists, where it can run onto another page.
const MAX_COPYRIGHT_LINES: usize = 4;

/// A page for the screen is at least this many times as tall as its grid, to leave room for lists.
const SCREEN_HEIGHT_PER_GRID_HEIGHT: f64 = 1.6;

impl Sheet<'_> {
    /// Draws the sheet as SVG, with the layout of [`picture`](Self::picture).
    pub fn to_svg(&self) -> String {
        self.picture(Print::default()).to_svg()
    }

    /// Lays the sheet out for paper, on one page if it can.
    pub fn pages(&self, print: Print) -> Pages {
        self.pages_like(&print.blank_page(), print)
    }

    /// Lays the sheet out for a screen. The page grows if the grid is too large for the paper.
    pub fn picture(&self, print: Print) -> Pages {
        let grid = self.document.grid();
        let min_grid_width = MIN_CELL_SIZE * grid.width() as f64;
        let min_grid_height = MIN_CELL_SIZE * grid.height() as f64;

        let paper = print.blank_page();
        let width = paper.width.max(min_grid_width + 2.0 * MARGIN);
        let height = paper.height.max(min_grid_height * SCREEN_HEIGHT_PER_GRID_HEIGHT);
        self.pages_like(&Page::new(width, height), print)
    }

    fn pages_like(&self, blank_page: &Page, print: Print) -> Pages {
        let mut title = self.document.title().trim().to_owned();
        if self.is_key && !title.is_empty() {
            title += " (answers)";
        }
        let pages = self.lay_out(blank_page, Heading::titled(&title), print);
        Pages { title, pages }
    }

    /// Lays the sheet out on as many copies of `blank_page` as it needs.
    pub(super) fn lay_out(&self, blank_page: &Page, heading: Heading, print: Print) -> Vec<Page> {
        let mut first_page = blank_page.clone();
        let BelowHeading { mut body, overflow: mut notes } =
            self.draw_heading(&mut first_page, heading, print);

        // Keep room for the copyright at the foot of the first page.
        let copyright_style =
            TextStyle::regular(print.type_size(COPYRIGHT_SIZE)).with_colour(Colour::GREY);
        let (copyright, copyright_height) = self.fit_copyright(copyright_style, body, &mut notes);
        body.height -= copyright_height;

        let space = FreeSpace { first_page: body, later_pages: blank_page.body() };
        let arrangement = self.arrange(&notes, space, print);
        self.draw_grid(&mut first_page, arrangement.grid, print);
        let later_pages = draw_lists(&arrangement, &mut first_page, blank_page);

        let copyright_top = first_page.content_bottom() + copyright_style.size * COPYRIGHT_GAP;
        first_page.draw_paragraph(body.below(copyright_top), copyright_style, copyright);

        let mut pages = vec![first_page];
        pages.extend(later_pages);
        if self.is_mirrored {
            pages.iter_mut().for_each(Page::mirror);
        }
        pages
    }

    /// Returns the copyright to set at the foot of `body`, and the height that it needs there with
    /// its gap. A copyright that is too long for that is added to `notes` instead.
    pub(super) fn fit_copyright(
        &self,
        style: TextStyle,
        body: Frame,
        notes: &mut String,
    ) -> (&str, f64) {
        let copyright = self.document.copyright();
        let lines = style.wrap(copyright, body.width).len();
        if lines == 0 {
            return ("", 0.0);
        }
        if lines > MAX_COPYRIGHT_LINES {
            if !notes.is_empty() && !notes.ends_with('\n') {
                notes.push('\n');
            }
            *notes += copyright;
            return ("", 0.0);
        }
        (copyright, style.size * COPYRIGHT_GAP + Page::paragraph_height(style, lines))
    }
}

/// Draws the lists, starting on `first_page`, and returns any further pages that they need.
fn draw_lists(arrangement: &Arrangement, first_page: &mut Page, blank_page: &Page) -> Vec<Page> {
    if arrangement.has_a_column_for_each_list() {
        for (&column, blocks) in arrangement.columns.iter().zip(&arrangement.lists) {
            columns::fill(first_page, &[column], blocks);
        }
        return Vec::new();
    }

    let blocks = columns::split_tall_blocks(arrangement.lists.concat(), blank_page.body().height);
    let rest = columns::fill(first_page, &arrangement.columns, &blocks);
    columns::fill_pages(blank_page, &arrangement.later_columns, rest)
}
