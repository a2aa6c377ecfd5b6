//! What is on a page. Lengths are in points, from its top left corner.

use super::font::{self, Weight};
use crate::text::{is_right_to_left, printable, wrap};

pub(crate) type Point = (f64, f64);
/// As `0xRRGGBB`.
pub(crate) type Colour = u32;

pub(crate) const BLACK: Colour = 0;
pub(crate) const GREY: Colour = 0x66_6666;
pub(crate) const WHITE: Colour = 0xFF_FFFF;
/// Printers reach this close to the edge. The foot has a page number under it.
pub(crate) const MARGIN: f64 = 40.0;
const FOOT: f64 = 50.0;
/// From one line of type to the next, in ems.
pub(crate) const LEADING: f64 = 1.22;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    pub(crate) x: f64,
    pub(crate) y: f64,
    pub(crate) width: f64,
    pub(crate) height: f64,
}

impl Frame {
    pub(crate) fn bottom(self) -> f64 {
        self.y + self.height
    }

    pub(crate) fn centre(self) -> f64 {
        self.x + self.width / 2.0
    }

    /// What is left of it under `y`.
    pub(crate) fn below(self, y: f64) -> Self {
        Self { y, height: self.bottom() - y, ..self }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Shape {
    Rectangle(Frame),
    /// Its centre and radius.
    Circle(Point, f64),
    Line(Vec<Point>),
    Polygon(Vec<Point>),
}

/// Which part of a text is at its point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Anchor {
    Left,
    Middle,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Type {
    pub(crate) size: f64,
    pub(crate) weight: Weight,
    pub(crate) anchor: Anchor,
    pub(crate) colour: Colour,
}

impl Type {
    pub(crate) fn plain(size: f64) -> Self {
        Self { size, weight: Weight::Regular, anchor: Anchor::Left, colour: BLACK }
    }

    pub(crate) fn bold(size: f64) -> Self {
        Self { weight: Weight::Bold, ..Self::plain(size) }
    }

    pub(crate) fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    pub(crate) fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub(crate) fn width(self, text: &str) -> f64 {
        text.chars().map(|c| font::ems(c, self.weight)).sum::<f64>() * self.size
    }

    /// The same, but smaller if `text` needs that to fit.
    pub(crate) fn within(self, room: f64, text: &str) -> Self {
        Self { size: self.size * (room / self.width(text)).min(1.0), ..self }
    }

    pub(crate) fn wrap(self, text: &str, room: f64) -> Vec<String> {
        // Text that was measured to fit exactly must not break for a rounding error.
        wrap(text.trim(), room / self.size + 1e-6, |c| font::ems(c, self.weight))
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Mark {
    /// The stroke has a colour and a width.
    Shape { shape: Shape, fill: Option<Colour>, stroke: Option<(Colour, f64)> },
    /// One line, with its baseline at the point.
    Text { text: String, at: Point, style: Type, is_right_to_left: bool },
}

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

    /// Within the margins.
    pub(crate) fn body(&self) -> Frame {
        let (width, height) = (self.width - 2.0 * MARGIN, self.height - MARGIN - FOOT);
        Frame { x: MARGIN, y: MARGIN, width, height }
    }

    pub(crate) fn shape(&mut self, shape: Shape, fill: Option<Colour>, stroke: (Colour, f64)) {
        self.marks.push(Mark::Shape {
            shape,
            fill,
            stroke: Some(stroke).filter(|stroke| stroke.1 > 0.0),
        });
    }

    pub(crate) fn rule(&mut self, (x, y): Point, length: f64, stroke: (Colour, f64)) {
        self.shape(Shape::Line(vec![(x, y), (x + length, y)]), None, stroke);
    }

    pub(crate) fn text(&mut self, at: Point, style: Type, text: &str) {
        if !text.is_empty() {
            self.marks.push(Mark::Text {
                text: printable(text),
                at,
                style,
                is_right_to_left: false,
            });
        }
    }

    /// Sets text at the top of `frame`, and returns what is left under it.
    pub(crate) fn paragraph(&mut self, mut frame: Frame, style: Type, text: &str) -> Frame {
        let x = if style.anchor == Anchor::Middle { frame.centre() } else { frame.x };
        for line in style.wrap(text, frame.width) {
            self.text((x, frame.y + style.size), style, &line);
            frame = frame.below(frame.y + style.size * LEADING * 1.1);
        }
        frame
    }

    /// Turns the marks from `first` on about the line `axis`, for a script that is read from the right.
    pub(crate) fn mirror(&mut self, first: usize, axis: f64) {
        let turn = |point: &mut Point| point.0 = 2.0 * axis - point.0;
        for mark in &mut self.marks[first..] {
            match mark {
                Mark::Shape { shape: Shape::Rectangle(frame), .. } => {
                    frame.x = 2.0 * axis - frame.x - frame.width;
                }
                Mark::Shape { shape: Shape::Circle(centre, _), .. } => turn(centre),
                Mark::Shape { shape: Shape::Line(points) | Shape::Polygon(points), .. } => {
                    points.iter_mut().for_each(turn);
                }
                Mark::Text { text, at, style, is_right_to_left: is_turned } => {
                    turn(at);
                    *is_turned = text.chars().any(is_right_to_left);
                    style.anchor = match style.anchor {
                        Anchor::Left => Anchor::Right,
                        Anchor::Middle => Anchor::Middle,
                        Anchor::Right => Anchor::Left,
                    };
                }
            }
        }
    }

    /// How far down anything reaches.
    pub(crate) fn depth(&self) -> f64 {
        let bottom = |mark: &Mark| match mark {
            Mark::Shape { shape: Shape::Rectangle(frame), .. } => frame.bottom(),
            Mark::Shape { shape: Shape::Circle(centre, radius), .. } => centre.1 + radius,
            Mark::Shape { shape: Shape::Line(points) | Shape::Polygon(points), .. } => {
                points.iter().map(|point| point.1).fold(0.0, f64::max)
            }
            Mark::Text { at, .. } => at.1,
        };
        self.marks.iter().map(bottom).fold(0.0, f64::max)
    }
}
