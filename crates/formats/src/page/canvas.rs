//! One page, and the methods with which a layout draws on it.

use super::geometry::{Frame, Point};
use super::marks::{Mark, Shape, ShapeMark, TextDirection, TextMark};
use super::style::{Anchor, Colour, Stroke, TextStyle};
use crate::text::printable;

/// The margin at the top and the sides of a page. Any printer reaches this close to the edge.
pub(crate) const MARGIN: f64 = 40.0;
/// The bottom margin is larger, because a book prints its page numbers there.
const BOTTOM_MARGIN: f64 = 50.0;
/// The lines of a paragraph are this much further apart than those of a list.
const PARAGRAPH_SPACING: f64 = 1.1;

/// A page and its marks. Later marks are painted over earlier ones.
#[derive(Clone, Debug)]
pub(crate) struct Page {
    pub(crate) width: f64,
    pub(crate) height: f64,
    pub(crate) marks: Vec<Mark>,
}

impl Page {
    pub(crate) fn new(width: f64, height: f64) -> Self {
        Self { width, height, marks: Vec::new() }
    }

    /// Returns the frame inside the margins.
    pub(crate) fn body(&self) -> Frame {
        Frame {
            x: MARGIN,
            y: MARGIN,
            width: self.width - 2.0 * MARGIN,
            height: self.height - MARGIN - BOTTOM_MARGIN,
        }
    }

    /// Returns how far down the page the marks reach.
    pub(crate) fn content_bottom(&self) -> f64 {
        self.marks.iter().map(Mark::bottom).fold(0.0, f64::max)
    }

    pub(crate) fn draw_outline(&mut self, shape: Shape, stroke: Stroke) {
        self.marks.push(Mark::Shape(ShapeMark { shape, fill: None, stroke }));
    }

    pub(crate) fn draw_filled(&mut self, shape: Shape, fill: Colour, stroke: Stroke) {
        self.marks.push(Mark::Shape(ShapeMark { shape, fill: Some(fill), stroke }));
    }

    pub(crate) fn draw_line(&mut self, from: Point, to: Point, stroke: Stroke) {
        self.draw_outline(Shape::Polyline(vec![from, to]), stroke);
    }

    /// Draws one line of text with its baseline at `position`. Empty text makes no mark.
    pub(crate) fn draw_text(&mut self, position: Point, style: TextStyle, text: &str) {
        if text.is_empty() {
            return;
        }
        self.marks.push(Mark::Text(TextMark {
            text: printable(text),
            position,
            style,
            direction: TextDirection::LeftToRight,
        }));
    }

    /// How tall a paragraph of this many lines is.
    pub(crate) fn paragraph_height(style: TextStyle, lines: usize) -> f64 {
        lines as f64 * style.line_height() * PARAGRAPH_SPACING
    }

    /// Draws wrapped text at the top of `frame`, and returns the part of the frame below it.
    pub(crate) fn draw_paragraph(&mut self, frame: Frame, style: TextStyle, text: &str) -> Frame {
        let x = match style.anchor {
            Anchor::Left => frame.x,
            Anchor::Middle => frame.centre_x(),
            Anchor::Right => frame.right(),
        };

        let mut rest = frame;
        for line in style.wrap(text, frame.width) {
            self.draw_text(Point::new(x, rest.y + style.size), style, &line);
            rest = rest.after_gap(style.line_height() * PARAGRAPH_SPACING);
        }
        rest
    }

    /// Swaps left and right on the whole page.
    ///
    /// Every layout works from left to right. A page in a right-to-left script is mirrored once
    /// it is finished.
    pub(crate) fn mirror(&mut self) {
        let axis = self.width / 2.0;
        for mark in &mut self.marks {
            mark.mirror(axis);
        }
    }

    /// Calls `draw`, and then swaps left and right within `frame` for the marks that it made.
    pub(crate) fn draw_mirrored(&mut self, frame: Frame, draw: impl FnOnce(&mut Self)) {
        let first_new_mark = self.marks.len();
        draw(self);
        for mark in &mut self.marks[first_new_mark..] {
            mark.mirror(frame.centre_x());
        }
    }
}
