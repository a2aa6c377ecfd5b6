//! Choosing how grids and their lists share their pages.
//!
//! The [plans](super::plans) are worked out in order, and the first that fits is taken. A plan
//! fits if the lists need no second page and the cells are large enough to write in. If no plan
//! fits, the lists run onto further pages.
//!
//! The puzzles of a book are arranged together. One plan must then fit them all, so that their
//! grids keep the same size and place from page to page.

use core_xword::Grid;

use super::grid::GridPlacement;
use super::list_blocks::{Typesetter, WordsPerLine, min_word_column_width};
use super::lists::{List, ListKind};
use super::loose::is_loose;
use super::plans::{self, Columns, Plan, Plans};
use crate::page::Setup;
use crate::page::columns::{self, Block};
use crate::page::geometry::Frame;

/// This is two centimetres, in which a small child can write.
const MAX_CELL_SIZE: f64 = 56.0;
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

/// What one puzzle has to be arranged.
pub(super) struct Contents<'a> {
    pub(super) grid: &'a Grid,
    /// Text that goes before the lists. It may be empty.
    pub(super) notes: String,
    pub(super) lists: Vec<List>,
}

impl Contents<'_> {
    fn has_list(&self, kind: ListKind) -> bool {
        self.lists.iter().any(|list| list.kind == kind)
    }

    fn has_images(&self) -> bool {
        self.lists.iter().flat_map(|list| &list.items).any(|item| !item.images.is_empty())
    }
}

/// A plan that has been worked out for one puzzle.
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
    fn fits_in(&self, columns: &[Frame]) -> bool {
        columns::can_hold(columns, &self.lists.concat())
    }

    fn fits_on_two_pages(&self) -> bool {
        self.fits_in(&[self.columns.as_slice(), &self.later_columns].concat())
    }

    /// Returns whether each list can have one of `columns` to itself, such as Across beside Down.
    pub(super) fn has_a_column_for_each_list(&self, columns: &[Frame]) -> bool {
        let mut pairs = columns.iter().zip(&self.lists);
        columns.len() == self.lists.len()
            && pairs.all(|(&column, blocks)| columns::can_hold(&[column], blocks))
    }
}

/// Puzzles that are to be arranged alike, and the room that each has.
pub(super) struct Arranger<'a> {
    pub(super) puzzles: &'a [Contents<'a>],
    pub(super) first_page: Frame,
    pub(super) later_pages: Frame,
    pub(super) setup: &'a Setup,
}

/// What a plan comes to for all the puzzles.
#[derive(Clone, Copy)]
struct Measures<'p> {
    plan: &'p Plan,
    column_count: usize,
    /// The columns from this one on start below the grid.
    first_below_grid: usize,
    grid_space: Frame,
    cell_size: f64,
}

impl Arranger<'_> {
    /// Returns the arrangement of each puzzle.
    pub(super) fn arrange(&self) -> Vec<Arrangement> {
        let plans = self.plans();
        let min_cell_size = self.min_cell_size();

        for plan in plans.one_page {
            let measures = self.measure(plan);
            if measures.cell_size >= min_cell_size
                && let Some(arrangements) = self.try_all(measures, |own| own.fits_in(&own.columns))
            {
                return arrangements;
            }
        }

        // It is tidiest if the grid has the first page to itself.
        let measures = self.measure(&plans.grid_alone);
        if let Some(mut arrangements) =
            self.try_all(measures, |own| own.fits_in(&own.later_columns))
        {
            for arrangement in &mut arrangements {
                arrangement.columns.clear();
            }
            return arrangements;
        }
        for plan in plans.more_pages {
            if let Some(arrangements) =
                self.try_all(self.measure(plan), Arrangement::fits_on_two_pages)
            {
                return arrangements;
            }
        }

        // The lists need three pages or more, so they may as well be easy to read.
        let measures = self.measure(&plans.more_pages[0]);
        self.puzzles.iter().map(|puzzle| self.work_out(puzzle, measures)).collect()
    }

    /// Arranges every puzzle, unless one does not fit.
    fn try_all(
        &self,
        measures: Measures,
        fits: impl Fn(&Arrangement) -> bool,
    ) -> Option<Vec<Arrangement>> {
        self.puzzles
            .iter()
            .map(|puzzle| Some(self.work_out(puzzle, measures)).filter(&fits))
            .collect()
    }

    fn plans(&self) -> Plans {
        if self.setup.print.is_large {
            plans::FOR_LARGE_PRINT
        } else if self.puzzles.iter().any(Contents::has_images) {
            plans::FOR_PICTURES
        } else if self.puzzles.iter().all(|puzzle| puzzle.has_list(ListKind::Words)) {
            plans::FOR_WORDS
        } else {
            plans::FOR_CLUES
        }
    }

    /// Returns the smallest cell to accept for the sake of keeping to one page.
    fn min_cell_size(&self) -> f64 {
        let wanted = if self.setup.print.is_large {
            MIN_LARGE_PRINT_CELL_SIZE
        } else if self.puzzles.iter().any(|puzzle| is_loose(puzzle.grid)) {
            let narrowing = (self.first_page.width / USUAL_BODY_WIDTH).min(1.0);
            (MIN_LOOSE_CELL_SIZE * narrowing).max(MIN_CELL_SIZE)
        } else {
            MIN_CELL_SIZE
        };
        // A large grid may not reach that size even with the page to itself.
        self.cell_size_in(self.first_page, wanted)
    }

    /// The largest cell with which every grid fits in `space`.
    fn cell_size_in(&self, space: Frame, limit: f64) -> f64 {
        let sizes = self.puzzles.iter().map(|puzzle| GridPlacement::fit(puzzle.grid, space, limit));
        sizes.map(|placement| placement.cell_size).fold(limit, f64::min)
    }

    fn measure<'p>(&self, plan: &'p Plan) -> Measures<'p> {
        let body = self.first_page;
        let counts = self.puzzles.iter().map(|puzzle| self.column_count(puzzle, plan));
        let column_count = counts.min().unwrap_or(1);

        // The grid takes the top of the columns on the right, and always of at least one.
        let first_below_grid = plan.beside_grid.min(column_count - 1);
        let left = body.split_into_columns(column_count, GUTTER)[first_below_grid].x;
        let mut grid_space = body.right_of(left);
        if self.puzzles.iter().any(|puzzle| !puzzle.lists.is_empty() || !puzzle.notes.is_empty()) {
            grid_space.height *= plan.grid_share;
        }
        let cell_size = self.cell_size_in(grid_space, MAX_CELL_SIZE);
        Measures { plan, column_count, first_below_grid, grid_space, cell_size }
    }

    fn work_out(&self, puzzle: &Contents, measures: Measures) -> Arrangement {
        let Measures { plan, column_count, .. } = measures;
        let grid = GridPlacement::fit(puzzle.grid, measures.grid_space, measures.cell_size);
        let mut columns = self.first_page.split_into_columns(column_count, GUTTER);
        for column in &mut columns[measures.first_below_grid..] {
            *column = column.below(grid.frame.bottom() + plan.type_size);
        }

        let lists = self.set_lists(puzzle, plan, columns[0].width);
        let later_columns = self.later_pages.split_into_columns(column_count, GUTTER);
        Arrangement { grid, columns, later_columns, lists }
    }

    fn column_count(&self, puzzle: &Contents, plan: &Plan) -> usize {
        let body_width = self.first_page.width;
        let usual_count = match plan.columns {
            // A word bank stands beside the two lists of clues.
            Columns::UpTo(2) if puzzle.has_list(ListKind::WordBank) => 3,
            Columns::UpTo(count) => count,
            Columns::OneWordWide => MAX_WORD_COLUMNS,
        };
        let scale = body_width / USUAL_BODY_WIDTH;
        let max_count = if scale < 1.0 {
            (usual_count as f64 * scale).ceil() as usize
        } else {
            usual_count * scale as usize
        };

        // A clue can be wrapped, but a word or a heading should not be broken.
        let column_width = min_word_column_width(&puzzle.lists, plan.type_size, &self.setup.fonts);
        let count_that_fits = ((body_width + GUTTER) / (column_width + GUTTER)) as usize;
        count_that_fits.clamp(1, max_count)
    }

    fn set_lists(&self, puzzle: &Contents, plan: &Plan, column_width: f64) -> Vec<Vec<Block>> {
        let typesetter =
            Typesetter { type_size: plan.type_size, column_width, fonts: &self.setup.fonts };
        let per_line = match plan.columns {
            Columns::UpTo(_) => WordsPerLine::AsManyAsFit,
            Columns::OneWordWide => WordsPerLine::One,
        };
        let indent = typesetter.clue_indent(&puzzle.lists);

        let mut lists = Vec::new();
        if !puzzle.notes.is_empty() {
            lists.push(vec![typesetter.notes(&puzzle.notes)]);
        }
        for list in &puzzle.lists {
            lists.push(match list.kind {
                ListKind::Clues => typesetter.clue_list(list, indent),
                ListKind::Words | ListKind::WordBank => vec![typesetter.word_list(list, per_line)],
            });
        }
        // A block that no column could hold would stop every plan from fitting.
        let split = |blocks| columns::split_tall_blocks(blocks, self.later_pages.height);
        lists.into_iter().map(split).collect()
    }
}
