//! The pages of a crossword: a heading, the grid, the lists in columns, and the copyright.

use super::arrangement::{Arrangement, Arranger, Contents, MIN_CELL_SIZE};
use super::heading::{BelowHeading, Heading};
use super::{Sheet, secret};
use crate::page::binding::{self, Footer};
use crate::page::canvas::Page;
use crate::page::geometry::Frame;
use crate::page::paper::MARGIN;
use crate::page::style::{Colour, TextStyle};
use crate::page::{Pages, Print, Setup, columns};

const COPYRIGHT_SIZE: f64 = 8.0;
/// The space above the copyright, in ems.
pub(super) const COPYRIGHT_GAP: f64 = 0.8;
/// A copyright that needs more than this share of the page is set before the lists, where it can
/// run onto another page.
const MAX_COPYRIGHT_SHARE: f64 = 0.13;

/// A page for the screen is at least this many times as tall as its grid, to leave room for lists.
const SCREEN_HEIGHT_PER_GRID_HEIGHT: f64 = 1.6;

impl Sheet<'_> {
    /// Draws the sheet as SVG, with the layout of [`picture`](Self::picture).
    pub fn to_svg(&self) -> String {
        self.picture(Print::default()).to_svg()
    }

    /// Does the same as [`Self::for_paper`], with no choices but those of `print`.
    pub fn pages(&self, print: Print) -> Pages {
        self.for_paper(&print.into())
    }

    /// Does the same as [`Self::for_screen`], with no choices but those of `print`.
    pub fn picture(&self, print: Print) -> Pages {
        self.for_screen(&print.into())
    }

    /// Lays the sheet out for paper, on one page if it can.
    pub fn for_paper(&self, setup: &Setup) -> Pages {
        self.assemble(setup, Page::clone)
    }

    /// Lays the sheet out for a screen. The page grows if the grid is too large for the paper.
    pub fn for_screen(&self, setup: &Setup) -> Pages {
        let grid = self.document.grid();
        let min_width = MIN_CELL_SIZE * grid.width() as f64 + 2.0 * MARGIN;
        let min_height = MIN_CELL_SIZE * grid.height() as f64 * SCREEN_HEIGHT_PER_GRID_HEIGHT;
        self.assemble(setup, |paper| {
            if setup.is_bound {
                return paper.clone();
            }
            Page::new(paper.width.max(min_width), paper.height.max(min_height), setup.fonts.clone())
        })
    }

    /// `choose_page` makes the page to draw on from a blank page of the paper.
    fn assemble(&self, setup: &Setup, choose_page: impl Fn(&Page) -> Page) -> Pages {
        let mut heading = Heading::of(self.document);
        if self.is_key && !heading.title.is_empty() {
            heading.title = setup.phrases().filled("key_title", &heading.title);
        }
        binding::assemble(&heading.title, Footer::NumberIfWanted, setup, |paper| {
            lay_out_alike(&[(self, &heading)], &choose_page(paper), setup).concat()
        })
    }
}

/// The first page of a puzzle, with its heading drawn.
struct StartedPage<'a> {
    page: Page,
    /// The room for the grid and the lists.
    free: Frame,
    /// The copyright to set at the foot. It may be empty.
    copyright: &'a str,
}

/// Lays sheets out so that their grids have the same cells and the same place. Returns the pages of
/// each, which are copies of `blank_page`.
pub(super) fn lay_out_alike(
    sheets: &[(&Sheet, &Heading)],
    blank_page: &Page,
    setup: &Setup,
) -> Vec<Vec<Page>> {
    let mut started_pages = Vec::new();
    let mut contents = Vec::new();
    for &(sheet, heading) in sheets {
        let mut page = blank_page.clone();
        let BelowHeading { body: mut free, overflow: mut notes } =
            sheet.draw_heading(&mut page, blank_page.body, heading, setup);
        let (copyright, height) =
            fit_copyright(&heading.copyright, copyright_style(setup), &page, &mut notes);
        free.height -= height + secret::boxes_height(sheet, &page, setup);

        started_pages.push(StartedPage { page, free, copyright });
        contents.push(Contents { grid: sheet.document.grid(), notes, lists: sheet.lists(setup) });
    }

    let body = blank_page.body;
    let top = started_pages.iter().map(|started| started.free.y).fold(body.y, f64::max);
    let bottoms = started_pages.iter().map(|started| started.free.bottom());
    let first_page = Frame { y: top, height: bottoms.fold(body.bottom(), f64::min) - top, ..body };
    let arranger = Arranger { puzzles: &contents, first_page, later_pages: body, setup };

    let arranged = started_pages.into_iter().zip(arranger.arrange());
    let finish = |(&(sheet, _), (started, arrangement))| {
        finish_pages(sheet, started, &arrangement, blank_page, setup)
    };
    sheets.iter().zip(arranged).map(finish).collect()
}

fn finish_pages(
    sheet: &Sheet,
    started: StartedPage,
    arrangement: &Arrangement,
    blank_page: &Page,
    setup: &Setup,
) -> Vec<Page> {
    let mut first_page = started.page;
    sheet.draw_grid(&mut first_page, arrangement.grid, setup);
    let later_pages = draw_lists(arrangement, &mut first_page, blank_page);
    secret::draw_boxes(sheet, &mut first_page, setup);

    let style = copyright_style(setup);
    let copyright_top = first_page.content_bottom() + style.size * COPYRIGHT_GAP;
    first_page.draw_paragraph(blank_page.body.below(copyright_top), style, started.copyright);

    let mut pages = vec![first_page];
    pages.extend(later_pages);
    if sheet.is_mirrored {
        pages.iter_mut().for_each(Page::mirror);
    }
    pages
}

fn copyright_style(setup: &Setup) -> TextStyle {
    TextStyle::regular(setup.type_size(COPYRIGHT_SIZE)).with_colour(Colour::GREY)
}

/// Returns the copyright to set at the foot of the page, and the height that it needs there with
/// its gap. A copyright that is too long for that is added to `notes` instead.
pub(super) fn fit_copyright<'a>(
    copyright: &'a str,
    style: TextStyle,
    page: &Page,
    notes: &mut String,
) -> (&'a str, f64) {
    let height = page.paragraph_height(style, copyright, page.body.width);
    if height == 0.0 {
        return ("", 0.0);
    }
    if height > MAX_COPYRIGHT_SHARE * page.body.height {
        *notes += copyright;
        return ("", 0.0);
    }
    (copyright, style.size * COPYRIGHT_GAP + height)
}

/// Draws the lists, starting on `first_page`, and returns any further pages that they need.
fn draw_lists(arrangement: &Arrangement, first_page: &mut Page, blank_page: &Page) -> Vec<Page> {
    let draw_side_by_side = |page: &mut Page, columns: &[Frame]| {
        for (&column, blocks) in columns.iter().zip(&arrangement.lists) {
            columns::fill(page, &[column], blocks);
        }
    };
    let Arrangement { columns, later_columns, .. } = arrangement;

    if arrangement.has_a_column_for_each_list(columns) {
        draw_side_by_side(first_page, columns);
        return Vec::new();
    }
    if columns.is_empty() && arrangement.has_a_column_for_each_list(later_columns) {
        let mut second_page = blank_page.clone();
        draw_side_by_side(&mut second_page, later_columns);
        return vec![second_page];
    }

    let blocks = arrangement.lists.concat();
    let rest = columns::fill(first_page, columns, &blocks);
    columns::fill_pages(blank_page, later_columns, rest)
}
