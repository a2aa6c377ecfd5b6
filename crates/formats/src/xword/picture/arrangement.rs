//! Choosing how a grid and its lists share the page.
//!
//! The [plans](super::plans) are worked out in order, and the first that fits is taken. A plan
//! fits if the lists need no second page and the cells are large enough to write in. If no plan
//! fits, the lists run onto further pages.

use core_xword::Grid;

use super::Sheet;
use super::grid::GridPlacement;
use super::list_blocks::{Typesetter, WordsPerLine, min_word_column_width};
use super::lists::List;
use super::loose::is_loose;
use super::plans::{self, Columns, Plan, Plans};
use crate::page::Print;
use crate::page::columns::{self, Block};
use crate::page::geometry::Frame;

const MAX_CELL_SIZE: f64 = 40.0;
/// A smaller cell cannot be written in. Cells shrink further only if the paper is too small.
pub(super) const MIN_CELL_SIZE: f64 = 17.0;
/// A loose grid may be a child's worksheet, so it needs larger cells.
const MIN_LOOSE_CELL_SIZE: f64 = 22.0;
const MIN_LARGE_PRINT_CELL_SIZE: f64 = 32.0;

/// The space between columns.
const GUTTER: f64 = 14.0;
/// The most columns that [`Columns::OneWordWide`] gives.
const MAX_WORD_COLUMNS: usize = 6;
/// The plans are made for a body of about this width. One twice as wide gets twice the columns.
const USUAL_BODY_WIDTH: f64 = 500.0;

/// A plan that has been worked out for one sheet.
pub(super) struct Arrangement {
    pub(super) grid: GridPlacement,
    /// The columns of the first page.
    pub(super) columns: Vec<Frame>,
    /// The columns of any further page, which has no grid or heading.
    pub(super) later_columns: Vec<Frame>,
    /// The blocks of each list. Any notes come first, as a list of their own.
    pub(super) lists: Vec<Vec<Block>>,
}

impl Arrangement {
    fn fits_on_one_page(&self) -> bool {
        columns::can_hold(&self.columns, &self.lists.concat())
    }

    fn fits_on_two_pages(&self) -> bool {
        let both_pages = [self.columns.as_slice(), &self.later_columns].concat();
        columns::can_hold(&both_pages, &self.lists.concat())
    }

    /// Returns whether each list can have a column to itself, such as Across beside Down.
    pub(super) fn has_a_column_for_each_list(&self) -> bool {
        let mut pairs = self.columns.iter().zip(&self.lists);
        self.columns.len() == self.lists.len()
            && pairs.all(|(&column, blocks)| columns::can_hold(&[column], blocks))
    }
}

/// The room that a puzzle's pages have for its grid and lists.
#[derive(Clone, Copy)]
pub(super) struct FreeSpace {
    pub(super) first_page: Frame,
    pub(super) later_pages: Frame,
}

impl Sheet<'_> {
    /// Chooses the arrangement for the grid and the lists. Any `notes` go before the lists.
    pub(super) fn arrange(&self, notes: &str, space: FreeSpace, print: Print) -> Arrangement {
        let arranger = Arranger {
            grid: self.document.grid(),
            lists: self.lists(),
            is_fill_in: self.document.words().is_some(),
            notes,
            space,
            print,
        };
        arranger.best_arrangement()
    }
}

/// What is to be arranged, and where. None of it depends on the plan.
struct Arranger<'a> {
    grid: &'a Grid,
    lists: Vec<List>,
    is_fill_in: bool,
    notes: &'a str,
    space: FreeSpace,
    print: Print,
}

impl Arranger<'_> {
    fn best_arrangement(&self) -> Arrangement {
        let plans = self.plans();
        let min_cell_size = self.min_cell_size();

        for plan in plans.one_page {
            let arrangement = self.work_out(plan);
            if arrangement.grid.cell_size >= min_cell_size && arrangement.fits_on_one_page() {
                return arrangement;
            }
        }
        for plan in plans.more_pages {
            let arrangement = self.work_out(plan);
            if arrangement.fits_on_two_pages() {
                return arrangement;
            }
        }

        // The lists need three pages or more, so they may as well be easy to read.
        self.work_out(&plans.more_pages[0])
    }

    fn plans(&self) -> Plans {
        if self.print.is_large {
            plans::FOR_LARGE_PRINT
        } else if self.is_fill_in {
            plans::FOR_WORDS
        } else {
            plans::FOR_CLUES
        }
    }

    /// Returns the smallest cell to accept for the sake of keeping to one page.
    fn min_cell_size(&self) -> f64 {
        let wanted = if self.print.is_large {
            MIN_LARGE_PRINT_CELL_SIZE
        } else if is_loose(self.grid) {
            MIN_LOOSE_CELL_SIZE
        } else {
            MIN_CELL_SIZE
        };
        // A large grid may not reach that size even with the page to itself.
        GridPlacement::fit(self.grid, self.space.first_page, wanted).cell_size
    }

    fn work_out(&self, plan: &Plan) -> Arrangement {
        let body = self.space.first_page;
        let column_count = self.column_count(plan);
        let mut columns = body.split_into_columns(column_count, GUTTER);
        let lists = self.set_lists(plan, columns[0].width);

        // The grid takes the top of the columns on the right, and always of at least one.
        let first_below_grid = plan.beside_grid.min(column_count - 1);
        let mut grid_space = body.right_of(columns[first_below_grid].x);
        if !lists.is_empty() {
            grid_space.height *= plan.grid_share;
        }
        let grid = GridPlacement::fit(self.grid, grid_space, MAX_CELL_SIZE);
        for column in &mut columns[first_below_grid..] {
            *column = column.below(grid.frame.bottom() + plan.type_size);
        }

        let later_columns = self.space.later_pages.split_into_columns(column_count, GUTTER);
        Arrangement { grid, columns, later_columns, lists }
    }

    fn column_count(&self, plan: &Plan) -> usize {
        let body_width = self.space.first_page.width;
        let usual_count = match plan.columns {
            Columns::UpTo(count) => count,
            Columns::OneWordWide => MAX_WORD_COLUMNS,
        };
        let scale = ((body_width / USUAL_BODY_WIDTH) as usize).max(1);
        let max_count = usual_count * scale;
        if !self.is_fill_in {
            return max_count;
        }

        // A clue can be wrapped, but a word should not be broken.
        let column_width = min_word_column_width(&self.lists, plan.type_size);
        let count_that_fits = ((body_width + GUTTER) / (column_width + GUTTER)) as usize;
        count_that_fits.clamp(1, max_count)
    }

    fn set_lists(&self, plan: &Plan, column_width: f64) -> Vec<Vec<Block>> {
        let typesetter = Typesetter { type_size: plan.type_size, column_width };

        let mut lists = Vec::new();
        if !self.notes.is_empty() {
            lists.push(vec![typesetter.notes(self.notes)]);
        }
        if self.is_fill_in {
            let per_line = match plan.columns {
                Columns::UpTo(_) => WordsPerLine::AsManyAsFit,
                Columns::OneWordWide => WordsPerLine::One,
            };
            for list in &self.lists {
                lists.push(vec![typesetter.word_list(list, per_line)]);
            }
        } else {
            lists.extend(typesetter.clue_lists(&self.lists));
        }
        lists
    }
}
