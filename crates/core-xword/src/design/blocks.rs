//! A pattern of blocks, as one set of white cells for each row and each column.

use crate::bits::ones;
use crate::grid::{Direction, Position};

/// A line's cells fit a `u32`, with a bit to spare.
pub(super) const MAX_SIDE: usize = 31;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Blocks {
    /// The rows, and then the columns. A set bit is a white cell. The two always agree.
    lines: [[u32; MAX_SIDE + 1]; 2],
    /// The number of rows, and of columns.
    counts: [usize; 2],
}

/// The first cell and the length of each run of two or more.
pub(super) fn runs(line: u32) -> impl Iterator<Item = (usize, usize)> {
    ones(line & !(line << 1) & line >> 1)
        .map(move |start| (start, (line >> start).trailing_ones() as usize))
}

/// The cells that are in a run of three or more.
pub(super) fn in_long_runs(line: u32) -> u32 {
    let starts = line & line >> 1 & line >> 2;
    starts | starts << 1 | starts << 2
}

/// The cell at `index` along a line.
pub(super) fn position(way: Direction, line: usize, index: usize) -> Position {
    if way == Direction::Across { Position::new(line, index) } else { Position::new(index, line) }
}

impl Blocks {
    pub(super) fn none(width: usize, height: usize) -> Self {
        let mut lines = [[0; MAX_SIDE + 1]; 2];
        lines[0][..height].fill((1 << width) - 1);
        lines[1][..width].fill((1 << height) - 1);
        Self { lines, counts: [height, width] }
    }

    pub(super) fn lines(&self, way: Direction) -> &[u32] {
        &self.lines[way as usize][..self.counts[way as usize]]
    }

    /// The lines on either side of one, with nothing beyond the edges.
    pub(super) fn beside(&self, way: Direction, line: usize) -> [u32; 2] {
        let lines = &self.lines[way as usize];
        [line.checked_sub(1).map_or(0, |before| lines[before]), lines[line + 1]]
    }

    /// The cells of a line that an entry crosses.
    pub(super) fn crossed(&self, way: Direction, line: usize) -> u32 {
        let [before, after] = self.beside(way, line);
        self.lines[way as usize][line] & (before | after)
    }

    /// False off the grid too.
    pub(super) fn is_white(&self, at: Position) -> bool {
        at.row < self.counts[0]
            && at.column < self.counts[1]
            && self.lines[0][at.row] >> at.column & 1 == 1
    }

    pub(super) fn paint(&mut self, at: Position, is_white: bool) {
        for (way, line, index) in [(0, at.row, at.column), (1, at.column, at.row)] {
            self.lines[way][line] =
                self.lines[way][line] & !(1 << index) | u32::from(is_white) << index;
        }
    }

    pub(super) fn count(&self) -> usize {
        let white: u32 = self.lines[0].iter().map(|row| row.count_ones()).sum();
        self.counts[0] * self.counts[1] - white as usize
    }

    /// The blocks that part no two white cells, and so change no entry count.
    pub(super) fn cheaters(&self) -> usize {
        let parting = self.lines(Direction::Across).iter().enumerate().map(|(index, &row)| {
            let [above, below] = self.beside(Direction::Across, index);
            (!row & (row << 1 & row >> 1 | above & below)).count_ones() as usize
        });
        self.count() - parting.sum::<usize>()
    }

    /// Whether there are white cells, and each can be reached from any other.
    pub(super) fn is_connected(&self) -> bool {
        let (rows, mut reached) = (self.lines(Direction::Across), [0u32; MAX_SIDE + 2]);
        let Some(top) = rows.iter().position(|&row| row != 0) else { return false };
        reached[top + 1] = rows[top] & rows[top].wrapping_neg();
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for index in (0..rows.len()).chain((0..rows.len()).rev()) {
                let mut row =
                    rows[index] & (reached[index] | reached[index + 1] | reached[index + 2]);
                while rows[index] & (row << 1 | row >> 1) & !row != 0 {
                    row |= rows[index] & (row << 1 | row >> 1);
                }
                has_grown |= std::mem::replace(&mut reached[index + 1], row) != row;
            }
        }
        reached[1..=rows.len()] == *rows
    }

    /// The cells without which a connected, fully crossed grid would fall apart.
    pub(super) fn bottlenecks(&self) -> usize {
        let mut count = 0;
        for (index, &row) in self.lines(Direction::Across).iter().enumerate() {
            // Such a cell has blocks on two opposite sides of the ring around it.
            let [above, below] = self.beside(Direction::Across, index).map(|line| !line);
            let sides = |line: u32| (line << 1 | 1, line >> 1);
            let ((left, right), (up_left, up_right), (down_left, down_right)) =
                (sides(!row), sides(above), sides(below));
            let falling = (up_left | above | left) & (down_right | below | right);
            let rising = (up_right | above | right) & (down_left | below | left);
            let is_corner = (above | below) & (left | right);
            for column in ones(
                row & (falling | rising)
                    & !is_corner
                    & (up_left | up_right | above)
                    & (down_left | down_right | below),
            ) {
                let mut without = *self;
                without.paint(Position::new(index, column), false);
                count += usize::from(!without.is_connected());
            }
        }
        count
    }
}
