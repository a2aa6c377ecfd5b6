//! Pouring blocks of lines into columns, over as many pages as they take.

use super::marks::{Frame, Page, Type};

/// Pieces of text on one baseline, each at its distance from the column's edge.
#[derive(Clone)]
pub(crate) struct Line {
    /// From the baseline above.
    pub(crate) height: f64,
    pub(crate) pieces: Vec<(f64, Type, String)>,
}

/// Lines that stay in one column.
#[derive(Clone, Default)]
pub(crate) struct Block {
    /// The space above it, except at the top of a column.
    pub(crate) gap: f64,
    pub(crate) lines: Vec<Line>,
}

impl Block {
    pub(crate) fn height(&self) -> f64 {
        self.lines.iter().map(|line| line.height).sum()
    }

    /// Its lines in as few blocks as are each within `height`, and alike in size.
    pub(crate) fn cut_to(self, height: f64) -> Vec<Self> {
        let tallest = self.lines.iter().map(|line| line.height).fold(0.0, f64::max);
        let most = ((height / tallest) as usize).max(1);
        let parts = if self.height() <= height { 1 } else { self.lines.len().div_ceil(most) };
        let parts = self.lines.chunks(self.lines.len().div_ceil(parts).max(1));
        parts.map(|lines| Self { gap: self.gap, lines: lines.to_vec() }).collect()
    }
}

/// The column and the top of each of the first blocks, as far as they fit above `floor`.
fn places(blocks: &[Block], columns: &[Frame], floor: f64) -> Vec<(usize, f64)> {
    let mut places = Vec::new();
    for (index, column) in columns.iter().enumerate() {
        let mut y = column.y;
        while let Some(block) = blocks.get(places.len()) {
            let top = if y == column.y { y } else { y + block.gap };
            y = top + block.height();
            if y > floor.min(column.bottom()) + 1e-6 {
                break;
            }
            places.push((index, top));
        }
    }
    places
}

pub(crate) fn fit(blocks: &[Block], columns: &[Frame]) -> bool {
    places(blocks, columns, f64::INFINITY).len() == blocks.len()
}

/// Sets as many blocks as fit, and returns the rest. If all do, the columns end about level.
pub(crate) fn pour<'b>(page: &mut Page, blocks: &'b [Block], columns: &[Frame]) -> &'b [Block] {
    let (mut too_high, mut floor) = (0.0, page.height);
    while floor - too_high > 1.0 {
        let middle = (too_high + floor) / 2.0;
        let fits = places(blocks, columns, middle).len() == blocks.len();
        *(if fits { &mut floor } else { &mut too_high }) = middle;
    }
    let places = places(blocks, columns, floor);
    for (block, &(column, mut y)) in blocks.iter().zip(&places) {
        for line in &block.lines {
            y += line.height;
            for (x, style, text) in &line.pieces {
                page.text((columns[column].x + x, y), *style, text);
            }
        }
    }
    &blocks[places.len()..]
}

/// Pours the blocks into further pages like `blank`, whose columns must each hold any one of them.
pub(crate) fn overflow(mut blocks: &[Block], blank: &Page, columns: &[Frame]) -> Vec<Page> {
    let mut pages = Vec::new();
    while !blocks.is_empty() {
        let mut page = blank.clone();
        let rest = pour(&mut page, blocks, columns);
        assert!(rest.len() < blocks.len(), "a block is taller than a page");
        blocks = rest;
        pages.push(page);
    }
    pages
}

/// Cuts a frame into equal columns.
pub(crate) fn split(frame: Frame, count: usize, gutter: f64) -> Vec<Frame> {
    let width = (frame.width + gutter) / count as f64 - gutter;
    Vec::from_iter((0..count).map(|index| Frame {
        x: frame.x + index as f64 * (width + gutter),
        width,
        ..frame
    }))
}
