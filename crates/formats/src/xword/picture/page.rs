//! A crossword as pages: the heading, the grid, and the lists in columns beside and under it.

use super::grid::is_loose;
use super::plans::{CLUE_PLANS, LARGE_PLANS, LARGE_ROOMY_PLAN, Plan, ROOMY_PLANS, WORD_PLANS};
use super::{Sheet, lists};
use crate::page::columns::{self, Block};
use crate::page::marks::{Anchor, Frame, GREY, LEADING, MARGIN, Page, Type};
use crate::page::{Pages, Print};

const GUTTER: f64 = 14.0;
const LARGEST_CELL: f64 = 40.0;
/// Below this a cell cannot be written in. The grid shrinks further only if the paper makes it.
const SMALLEST_CELL: f64 = 17.0;
/// The same in large print, and on a loose worksheet, which may be a child's.
const SMALLEST_LARGE_CELL: f64 = 32.0;
const SMALLEST_LOOSE_CELL: f64 = 22.0;
const MOST_WORD_COLUMNS: usize = 6;
/// A heading that takes more of the page than this has lost its notes to the lists.
const TALLEST_HEADING: f64 = 0.3;

/// A longer copyright goes with the lists.
const MOST_FOOT_LINES: usize = 4;

/// A plan, worked out.
struct Arrangement {
    grid: Frame,
    cell: f64,
    columns: Vec<Frame>,
    /// By list.
    blocks: Vec<Vec<Block>>,
}

impl Sheet<'_> {
    /// Draws the sheet as SVG.
    pub fn to_svg(&self) -> String {
        self.picture(Print::default()).to_svg()
    }

    /// Lays the sheet out for paper, on one page if it can.
    pub fn pages(&self, print: Print) -> Pages {
        Pages {
            title: self.title(),
            pages: self.lay_out(print.blank_page(), (&self.title(), ""), print),
        }
    }

    /// The same for a screen, where the page grows if the grid needs it to.
    pub fn picture(&self, print: Print) -> Pages {
        let (grid, paper) = (&self.document.grid, print.blank_page());
        let width = paper.width.max(SMALLEST_CELL * grid.width() as f64 + 2.0 * MARGIN);
        let height = paper.height.max(SMALLEST_CELL * grid.height() as f64 * 1.6);
        Pages {
            title: self.title(),
            pages: self.lay_out(Page::new(width, height), (&self.title(), ""), print),
        }
    }

    fn title(&self) -> String {
        match (self.document.title.trim(), self.is_key) {
            (title, true) if !title.is_empty() => format!("{title} (answers)"),
            (title, _) => title.to_owned(),
        }
    }

    pub(super) fn lay_out(
        &self,
        blank: Page,
        (title, caption): (&str, &str),
        print: Print,
    ) -> Vec<Page> {
        let mut page = blank.clone();
        let (mut body, mut notes) = self.heading(&mut page, (title, caption), print);
        let small_print = Type::plain(print.size(8.0)).coloured(GREY);
        let mut copyright = self.document.copyright.as_str();
        match small_print.wrap(copyright, body.width).len() {
            lines @ ..=MOST_FOOT_LINES => body.height -= lines as f64 * small_print.size * LEADING,
            _ => notes += std::mem::take(&mut copyright),
        }

        let arrange = |plan: &Plan| self.arrange(plan, body, &notes);
        let (plans, roomy_plans) = match self.document.words {
            _ if print.is_large => (&LARGE_PLANS[..], &[LARGE_ROOMY_PLAN][..]),
            Some(_) => (&WORD_PLANS[..], &ROOMY_PLANS[..]),
            None => (&CLUE_PLANS[..], &ROOMY_PLANS[..]),
        };
        let least_cell = match is_loose(&self.document.grid) {
            _ if print.is_large => SMALLEST_LARGE_CELL,
            true => SMALLEST_LOOSE_CELL,
            false => SMALLEST_CELL,
        };
        let least_cell = self.cell_within(body.width, body.height, least_cell);
        let fits = |own: &Arrangement, more: &[Frame]| {
            columns::fit(&own.blocks.concat(), &[&own.columns, more].concat())
        };
        let whole_page =
            |own: &Arrangement| columns::split(blank.body(), own.columns.len(), GUTTER);
        let arrangement =
            (plans.iter().map(arrange).find(|own| own.cell >= least_cell && fits(own, &[])))
                .or_else(|| roomy_plans.iter().map(arrange).find(|own| fits(own, &whole_page(own))))
                .unwrap_or_else(|| arrange(&roomy_plans[0]));
        let whole = whole_page(&arrangement);
        let Arrangement { grid, cell, columns, blocks } = arrangement;
        self.draw_grid(&mut page, grid, cell, print);

        let mut pages = Vec::new();
        let is_one_each = blocks.len() == columns.len()
            && blocks.iter().zip(&columns).all(|(list, column)| columns::fit(list, &[*column]));
        if is_one_each {
            blocks
                .iter()
                .zip(columns)
                .for_each(|(list, column)| _ = columns::pour(&mut page, list, &[column]));
        } else {
            let blocks = Vec::from_iter(
                blocks.concat().into_iter().flat_map(|block| block.cut_to(whole[0].height)),
            );
            pages = columns::overflow(columns::pour(&mut page, &blocks, &columns), &blank, &whole);
        }
        page.paragraph(body.below(page.depth() + small_print.size * 0.8), small_print, copyright);
        pages.insert(0, page);
        if self.is_mirrored {
            pages.iter_mut().for_each(|page| page.mirror(0, blank.width / 2.0));
        }
        pages
    }

    /// Returns the rest of the page, and whatever was too long to stand above the grid.
    pub(super) fn heading(
        &self,
        page: &mut Page,
        (title, caption): (&str, &str),
        print: Print,
    ) -> (Frame, String) {
        let (document, whole) = (self.document, page.body());
        let notes = match &document.words {
            Some(_) if document.notes.trim().is_empty() && !self.is_key => {
                "Fit each one into the grid, across or down."
            }
            _ => &document.notes,
        };
        let small = Type::plain(print.size(11.0));
        page.text((whole.x + whole.width, whole.y + 20.0), small.anchored(Anchor::Right), caption);
        let (mut body, mut left_over) = (whole, String::new());
        for (text, style) in [
            (title, Type::bold(20.0)),
            (&document.author, small),
            (document.facts.get("intro").map_or("", String::as_str), Type::plain(print.size(10.0))),
            (notes, Type::plain(print.size(10.0))),
        ] {
            let height = style.wrap(text, whole.width).len() as f64 * style.size * LEADING;
            match body.y + height - whole.y < TALLEST_HEADING * whole.height {
                true => body = page.paragraph(body, style, text),
                false => left_over.extend([text, "\n"]),
            }
        }
        (body.below(body.y + if body.y > whole.y { 8.0 } else { 0.0 }), left_over)
    }

    fn arrange(
        &self,
        &Plan { size, columns, beside, grid_share }: &Plan,
        body: Frame,
        notes: &str,
    ) -> Arrangement {
        let (lists, has_words) = (self.lists(), self.document.words.is_some());
        let fitting = ((body.width + GUTTER) / (lists::widest(&lists, size) + GUTTER)) as usize;
        let wider = (body.width / 500.0) as usize;
        let most = if columns == 0 { MOST_WORD_COLUMNS } else { columns } * wider;
        let (count, is_tight) =
            (if has_words { fitting.clamp(1, most) } else { most }, columns > 0);
        let mut columns = columns::split(body, count, GUTTER);
        let mut blocks = match has_words {
            true => lists::words(&lists, size, columns[0].width, is_tight),
            false => lists::clues(&lists, size, columns[0].width),
        };
        if !notes.is_empty() {
            blocks.insert(
                0,
                vec![Block {
                    gap: 0.0,
                    lines: lists::clue(("", notes), size, 0.0, columns[0].width),
                }],
            );
        }

        let beside = beside.min(count - 1);
        let grid =
            Frame { x: columns[beside].x, width: body.x + body.width - columns[beside].x, ..body };
        let share = if blocks.is_empty() { 1.0 } else { grid_share };
        let cell = self.cell_within(grid.width, body.height * share, LARGEST_CELL);
        let bottom = body.y + cell * self.document.grid.height() as f64;
        columns[beside..].iter_mut().for_each(|column| *column = column.below(bottom + size));
        Arrangement { grid, cell, columns, blocks }
    }
}
