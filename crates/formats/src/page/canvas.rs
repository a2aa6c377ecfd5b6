//! One page, and the methods with which a layout draws on it.

use super::geometry::{Frame, POINTS_PER_INCH, Point};
use super::marks::{ImageMark, Mark, Shape, ShapeMark, TextDirection, TextMark};
use super::printers_rules::MIN_PIXELS_PER_INCH;
use super::style::{Anchor, Colour, Stroke, TextStyle};
use super::{Fonts, Image, paper};
use crate::text::printable;

/// A page and its marks. Later marks are painted over earlier ones.
#[derive(Clone, Debug)]
pub(crate) struct Page {
    pub(crate) width: f64,
    pub(crate) height: f64,
    /// The frame inside the margins.
    pub(crate) body: Frame,
    pub(crate) fonts: Fonts,
    /// Whether this is a title page or its back, which show no page number.
    pub(super) is_front_matter: bool,
    pub(crate) marks: Vec<Mark>,
}

impl Page {
    pub(crate) fn new(width: f64, height: f64, fonts: Fonts) -> Self {
        let body = paper::body_of(Frame { x: 0.0, y: 0.0, width, height });
        Self { width, height, body, fonts, is_front_matter: false, marks: Vec::new() }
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

    pub(super) fn draw_image(&mut self, frame: Frame, image: &Image) {
        self.marks.push(Mark::Image(ImageMark { image: image.clone(), frame, is_enlarged: false }));
    }

    /// How tall `text` is as a paragraph of this width.
    pub(crate) fn paragraph_height(&self, style: TextStyle, text: &str, width: f64) -> f64 {
        style.wrap(text, width, &self.fonts).len() as f64 * style.paragraph_line_height()
    }

    /// Returns `style`, made smaller if a paragraph across the body would be taller than `height`.
    pub(crate) fn shrink_paragraph(
        &self,
        mut style: TextStyle,
        text: &str,
        height: f64,
    ) -> TextStyle {
        while self.paragraph_height(style, text, self.body.width) > height {
            style.size *= 0.9;
        }
        style
    }

    /// Draws wrapped text at the top of `frame`, and returns the part of the frame below it.
    pub(crate) fn draw_paragraph(&mut self, frame: Frame, style: TextStyle, text: &str) -> Frame {
        let x = match style.anchor {
            Anchor::Left => frame.x,
            Anchor::Middle => frame.centre_x(),
            Anchor::Right => frame.right(),
        };

        let mut rest = frame;
        for line in style.wrap(text, frame.width, &self.fonts) {
            self.draw_text(Point::new(x, rest.y + style.size), style, &line);
            rest = rest.after_gap(style.paragraph_line_height());
        }
        rest
    }

    /// Moves the body, with all that is in it.
    pub(super) fn move_right(&mut self, distance: f64) {
        self.body.x += distance;
        for mark in &mut self.marks {
            mark.move_right(distance);
        }
    }

    /// Gives every picture the resolution that a printer requires.
    pub(super) fn enlarge_small_images(&mut self) {
        let pixels = |points: f64| points / POINTS_PER_INCH * MIN_PIXELS_PER_INCH;
        for mark in &mut self.marks {
            if let Mark::Image(mark) = mark
                && let Some(larger) =
                    mark.image.enlarged_to(pixels(mark.frame.width), pixels(mark.frame.height))
            {
                mark.image = larger;
                mark.is_enlarged = true;
            }
        }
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
