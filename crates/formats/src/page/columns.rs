//! Flowing text into columns, over as many pages as it takes.
//!
//! The text comes as blocks of lines that have already been wrapped. A block, such as one clue,
//! stays in one column. The blocks fill each column from the top before they go on to the next.

use super::Image;
use super::canvas::Page;
use super::geometry::{Frame, Point};
use super::style::TextStyle;

/// A block still fits if it overshoots by no more than this rounding error.
const TOLERANCE: f64 = 1e-6;
/// The search for the shortest columns stops when it is within this many points of the answer.
const BALANCE_PRECISION: f64 = 1.0;

/// A piece of text in one style.
#[derive(Clone)]
pub(crate) struct Span {
    /// The distance from the left edge of the column to the text's anchor.
    pub(crate) x: f64,
    pub(crate) style: TextStyle,
    pub(crate) text: String,
}

/// Spans that share a baseline.
#[derive(Clone)]
pub(crate) struct Line {
    /// The distance down to this baseline, from the one before or from the top of the block.
    pub(crate) height: f64,
    pub(crate) spans: Vec<Span>,
    pub(crate) image: Option<InlineImage>,
}

/// A picture that stands on a line's baseline.
#[derive(Clone)]
pub(crate) struct InlineImage {
    /// The distance from the left edge of the column.
    pub(crate) x: f64,
    pub(crate) height: f64,
    pub(crate) image: Image,
}

impl Line {
    pub(crate) fn empty(height: f64) -> Self {
        Self { height, spans: Vec::new(), image: None }
    }

    /// Returns a line that has one span, and the usual height for its style.
    pub(crate) fn new(x: f64, style: TextStyle, text: impl Into<String>) -> Self {
        let spans = vec![Span { x, style, text: text.into() }];
        Self { spans, ..Self::empty(style.line_height()) }
    }
}

/// Lines that stay together in one column.
#[derive(Clone)]
pub(crate) struct Block {
    /// The space above the block. It is left out at the top of a column.
    pub(crate) gap_above: f64,
    pub(crate) lines: Vec<Line>,
}

impl Block {
    fn height(&self) -> f64 {
        self.lines.iter().map(|line| line.height).sum()
    }

    /// Cuts the block into as few parts as possible that are no taller than `max_height`. The
    /// parts have about the same number of lines.
    fn split(self, max_height: f64) -> Vec<Self> {
        if self.height() <= max_height {
            return vec![self];
        }

        let tallest_line = self.lines.iter().map(|line| line.height).fold(0.0, f64::max);
        let max_lines = ((max_height / tallest_line) as usize).max(1);
        let part_count = self.lines.len().div_ceil(max_lines);
        let lines_per_part = self.lines.len().div_ceil(part_count);
        self.lines
            .chunks(lines_per_part)
            .map(|lines| Self { gap_above: self.gap_above, lines: lines.to_vec() })
            .collect()
    }

    fn draw(&self, page: &mut Page, top_left: Point) {
        let mut baseline = top_left.y;
        for line in &self.lines {
            baseline += line.height;
            for span in &line.spans {
                page.draw_text(Point::new(top_left.x + span.x, baseline), span.style, &span.text);
            }
            if let Some(InlineImage { x, height, ref image }) = line.image {
                let width = height * image.aspect_ratio();
                page.draw_image(
                    Frame { x: top_left.x + x, y: baseline - height, width, height },
                    image,
                );
            }
        }
    }
}

/// Splits every block that is too tall for a column of `column_height`.
pub(crate) fn split_tall_blocks(blocks: Vec<Block>, column_height: f64) -> Vec<Block> {
    blocks.into_iter().flat_map(|block| block.split(column_height)).collect()
}

/// Returns whether the columns can hold all the blocks.
pub(crate) fn can_hold(columns: &[Frame], blocks: &[Block]) -> bool {
    place_blocks(columns, blocks, f64::INFINITY).len() == blocks.len()
}

/// Draws as many blocks as the columns hold, and returns the rest.
///
/// If all the blocks fit, the columns are balanced, so that they end at about the same height.
pub(crate) fn fill<'b>(page: &mut Page, columns: &[Frame], blocks: &'b [Block]) -> &'b [Block] {
    let bottom = balanced_bottom(columns, blocks, page.height);
    let corners = place_blocks(columns, blocks, bottom);
    for (block, &top_left) in blocks.iter().zip(&corners) {
        block.draw(page, top_left);
    }
    &blocks[corners.len()..]
}

/// Draws the blocks on as many copies of `blank_page` as they need.
///
/// # Panics
///
/// Panics if a block is taller than the columns. [`split_tall_blocks`] prevents that.
pub(crate) fn fill_pages(blank_page: &Page, columns: &[Frame], blocks: &[Block]) -> Vec<Page> {
    let mut pages = Vec::new();
    let mut remaining = blocks;
    while !remaining.is_empty() {
        let mut page = blank_page.clone();
        let rest = fill(&mut page, columns, remaining);
        assert!(rest.len() < remaining.len(), "a block is taller than a page");
        remaining = rest;
        pages.push(page);
    }
    pages
}

/// Finds, by bisection, how high up the page the columns can end and still hold all the blocks.
/// Returns `page_height` if they cannot hold them at all.
fn balanced_bottom(columns: &[Frame], blocks: &[Block], page_height: f64) -> f64 {
    let mut too_high = 0.0;
    let mut bottom = page_height;
    while bottom - too_high > BALANCE_PRECISION {
        let middle = (too_high + bottom) / 2.0;
        if place_blocks(columns, blocks, middle).len() == blocks.len() {
            bottom = middle;
        } else {
            too_high = middle;
        }
    }
    bottom
}

/// Returns the top left corner of each block in turn, until the columns are full. No column is
/// used below `max_bottom`.
fn place_blocks(columns: &[Frame], blocks: &[Block], max_bottom: f64) -> Vec<Point> {
    let mut corners = Vec::new();
    for column in columns {
        let column_bottom = column.bottom().min(max_bottom);
        let mut y = column.y;
        for (index, block) in blocks[corners.len()..].iter().enumerate() {
            let top = if index == 0 { y } else { y + block.gap_above };
            y = top + block.height();
            if y > column_bottom + TOLERANCE {
                break;
            }
            corners.push(Point::new(column.x, top));
        }
    }
    corners
}
