//! A pattern of blocks, stored as bit masks so that the annealer can copy and measure it quickly.
//!
//! A *line* is a row or a column. The lines in the across direction are the rows, and those in the
//! down direction are the columns.

use crate::bits::ones;
use crate::grid::{Direction, Position};
use crate::slots::Slot;

/// A set of the cells of one line, in which bit `i` stands for cell `i`. Unless something else is
/// said, it holds the white cells.
pub(super) type LineMask = u32;

/// The number of bits in a [`LineMask`]. A table with an item for each cell of a line has this size.
pub(super) const LINE_CAPACITY: usize = LineMask::BITS as usize;

/// The most rows or columns of a pattern. The bit that is left over acts as a block past the edge.
pub(super) const MAX_SIDE: usize = LINE_CAPACITY - 1;

/// Names one row or column.
#[derive(Clone, Copy)]
pub(super) struct Line {
    pub(super) direction: Direction,
    /// The number of the row or the column.
    pub(super) index: usize,
}

impl Line {
    /// Returns the position of the line's cell number `cell`.
    pub(super) fn position(self, cell: usize) -> Position {
        match self.direction {
            Direction::Across => Position::new(self.index, cell),
            Direction::Down => Position::new(cell, self.index),
        }
    }

    /// Returns the slot that a run of this line makes.
    pub(super) fn slot(self, run: Run) -> Slot {
        unnumbered_slot(self.position(run.start), self.direction, run.length)
    }
}

/// Makes a slot with no clue number. The numbers are not known until the pattern is finished.
pub(super) fn unnumbered_slot(start: Position, direction: Direction, length: usize) -> Slot {
    Slot { number: 0, direction, start, length }
}

/// Two or more white cells in a row within one line, with a block or an edge at each end.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub(super) start: usize,
    pub(super) length: usize,
}

impl Run {
    /// Returns the numbers of the run's cells within its line.
    pub(super) fn cells(self) -> std::ops::Range<usize> {
        self.start..self.start + self.length
    }

    pub(super) fn mask(self) -> LineMask {
        ((1 << self.length) - 1) << self.start
    }
}

/// Returns the runs of a line, in order.
pub(super) fn runs(white: LineMask) -> impl Iterator<Item = Run> {
    let starts = white & !(white << 1) & (white >> 1);
    ones(starts).map(move |start| Run { start, length: (white >> start).trailing_ones() as usize })
}

/// Returns the cells of a line that are in a run of three or more, which is enough for an entry.
pub(super) fn cells_in_long_runs(white: LineMask) -> LineMask {
    let first_of_three = white & (white >> 1) & (white >> 2);
    first_of_three | (first_of_three << 1) | (first_of_three << 2)
}

const ROWS: usize = Direction::Across as usize;
const COLUMNS: usize = Direction::Down as usize;

/// Says which cells of a grid are white and which are blocks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct BlockPattern {
    /// The white cells of each row, and of each column. The two always describe the same cells, and
    /// the masks past the edge of the grid are empty.
    masks: [[LineMask; LINE_CAPACITY]; 2],
    /// The number of rows, and of columns.
    line_counts: [usize; 2],
}

impl BlockPattern {
    pub(super) fn all_blocks(width: usize, height: usize) -> Self {
        Self { masks: [[0; LINE_CAPACITY]; 2], line_counts: [height, width] }
    }

    pub(super) fn all_white(width: usize, height: usize) -> Self {
        let mut pattern = Self::all_blocks(width, height);
        pattern.masks[ROWS][..height].fill((1 << width) - 1);
        pattern.masks[COLUMNS][..width].fill((1 << height) - 1);
        pattern
    }

    /// Returns the lines that run in a direction.
    pub(super) fn lines(&self, direction: Direction) -> impl Iterator<Item = Line> + use<> {
        (0..self.line_counts[direction as usize]).map(move |index| Line { direction, index })
    }

    /// Returns the number of cells in each line that runs in a direction.
    pub(super) fn line_length(&self, direction: Direction) -> usize {
        self.line_counts[direction.turned() as usize]
    }

    pub(super) fn white_cells(&self, line: Line) -> LineMask {
        self.masks[line.direction as usize][line.index]
    }

    /// Returns the white cells of a line that are also in a run of the other direction.
    pub(super) fn crossed_cells(&self, line: Line) -> LineMask {
        let [before, after] = self.white_cells_beside(line);
        self.white_cells(line) & (before | after)
    }

    /// Returns the white cells of the lines before and after a line. There are none past an edge.
    fn white_cells_beside(&self, line: Line) -> [LineMask; 2] {
        let masks = &self.masks[line.direction as usize];
        let before = if line.index == 0 { 0 } else { masks[line.index - 1] };
        [before, masks[line.index + 1]]
    }

    /// Returns whether a position is on the grid and is white.
    pub(super) fn is_white(&self, at: Position) -> bool {
        at.row < self.line_counts[ROWS]
            && at.column < self.line_counts[COLUMNS]
            && (self.masks[ROWS][at.row] >> at.column) & 1 == 1
    }

    pub(super) fn set_white(&mut self, at: Position) {
        self.masks[ROWS][at.row] |= 1 << at.column;
        self.masks[COLUMNS][at.column] |= 1 << at.row;
    }

    pub(super) fn set_block(&mut self, at: Position) {
        self.masks[ROWS][at.row] &= !(1 << at.column);
        self.masks[COLUMNS][at.column] &= !(1 << at.row);
    }

    pub(super) fn block_count(&self) -> usize {
        let white_count: u32 = self.masks[ROWS].iter().map(|row| row.count_ones()).sum();
        self.line_counts[ROWS] * self.line_counts[COLUMNS] - white_count as usize
    }

    /// Counts the *cheaters*. Those are the blocks that do not lie between two white cells, and so
    /// do not change the number of entries.
    pub(super) fn cheater_count(&self) -> usize {
        let mut dividing_blocks = 0;
        for row in self.lines(Direction::Across) {
            let white = self.white_cells(row);
            let [above, below] = self.white_cells_beside(row);
            let between_white_cells = ((white << 1) & (white >> 1)) | (above & below);
            dividing_blocks += (!white & between_white_cells).count_ones() as usize;
        }
        self.block_count() - dividing_blocks
    }

    /// Returns whether there are white cells, and each can be reached from every other.
    ///
    /// This is a flood fill that takes a whole row at a time. It sweeps down and up the grid until
    /// nothing changes.
    pub(super) fn is_connected(&self) -> bool {
        let rows = &self.masks[ROWS][..self.line_counts[ROWS]];
        let Some(top) = rows.iter().position(|&white| white != 0) else { return false };

        // Row `i` is at index `i + 1` here, so that every row has one above it and one below it.
        let mut reached: [LineMask; MAX_SIDE + 2] = [0; MAX_SIDE + 2];
        reached[top + 1] = 1 << rows[top].trailing_zeros();

        let mut has_grown = true;
        while has_grown {
            has_grown = false;
            for index in (0..rows.len()).chain((0..rows.len()).rev()) {
                let seeds = reached[index] | reached[index + 1] | reached[index + 2];
                let flooded = flood_line(rows[index], seeds);
                has_grown |= flooded != reached[index + 1];
                reached[index + 1] = flooded;
            }
        }
        reached[1..=rows.len()] == *rows
    }

    /// Counts the *bottlenecks* of a connected American grid. Those are the white cells that would
    /// cut the grid in two if they were blocks.
    pub(super) fn bottleneck_count(&self) -> usize {
        let mut count = 0;
        for row in self.lines(Direction::Across) {
            for column in ones(self.possible_bottlenecks(row)) {
                let mut blocked = *self;
                blocked.set_block(row.position(column));
                count += usize::from(!blocked.is_connected());
            }
        }
        count
    }

    /// Returns the cells of a row that could be bottlenecks, judging by the eight cells around each.
    /// This spares most cells a flood fill.
    fn possible_bottlenecks(&self, row: Line) -> LineMask {
        let white = self.white_cells(row);
        let [white_above, white_below] = self.white_cells_beside(row);

        // Each of these masks holds the cells that have a block or an edge in that direction.
        let to_the_left = |blocks: LineMask| (blocks << 1) | 1;
        let to_the_right = |blocks: LineMask| blocks >> 1;
        let north = !white_above;
        let south = !white_below;
        let west = to_the_left(!white);
        let east = to_the_right(!white);
        let north_west = to_the_left(north);
        let north_east = to_the_right(north);
        let south_west = to_the_left(south);
        let south_east = to_the_right(south);

        // A bottleneck is pinched between blocks on two opposite sides. A cell in a corner of its
        // region is not counted.
        let on_falling_diagonal = (north_west | north | west) & (south_east | south | east);
        let on_rising_diagonal = (north_east | north | east) & (south_west | south | west);
        let above_and_below = (north_west | north | north_east) & (south_west | south | south_east);
        let in_corner = (north | south) & (west | east);
        white & (on_falling_diagonal | on_rising_diagonal) & above_and_below & !in_corner
    }
}

/// Returns the white cells of a line that are joined, within the line, to one of `seeds`.
fn flood_line(white: LineMask, seeds: LineMask) -> LineMask {
    let mut flooded = white & seeds;
    loop {
        let next = white & ((flooded << 1) | (flooded >> 1)) & !flooded;
        if next == 0 {
            return flooded;
        }
        flooded |= next;
    }
}
