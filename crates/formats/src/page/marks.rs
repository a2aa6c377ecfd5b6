//! The marks that layout puts on a page, and that every export must be able to paint.

use super::Image;
use super::geometry::{Frame, Point};
use super::style::{Colour, Stroke, TextStyle};
use crate::text::is_right_to_left;

#[derive(Clone, Debug)]
pub(crate) enum Mark {
    Shape(ShapeMark),
    Text(TextMark),
    Image(ImageMark),
}

/// A picture, which fills its frame.
#[derive(Clone, Debug)]
pub(crate) struct ImageMark {
    pub(crate) image: Image,
    pub(crate) frame: Frame,
    /// Whether pixels had to be added to it for a printer.
    pub(crate) is_enlarged: bool,
}

/// An outlined shape, which may also be filled.
#[derive(Clone, Debug)]
pub(crate) struct ShapeMark {
    pub(crate) shape: Shape,
    pub(crate) fill: Option<Colour>,
    pub(crate) stroke: Stroke,
}

#[derive(Clone, Debug)]
pub(crate) enum Shape {
    Rectangle(Frame),
    Circle {
        centre: Point,
        radius: f64,
    },
    /// An open path of straight lines. Its corners are rounded.
    Polyline(Vec<Point>),
    /// A closed path of straight lines.
    Polygon(Vec<Point>),
}

/// One line of text.
#[derive(Clone, Debug)]
pub(crate) struct TextMark {
    pub(crate) text: String,
    /// A point on the baseline. The style's anchor says which part of the text is there.
    pub(crate) position: Point,
    pub(crate) style: TextStyle,
    pub(crate) direction: TextDirection,
}

/// The direction of a line as a whole. Words of the other direction may stand inside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TextDirection {
    LeftToRight,
    RightToLeft,
}

impl Mark {
    /// Returns how far down the page the mark reaches. Text counts as far as its baseline.
    pub(super) fn bottom(&self) -> f64 {
        match self {
            Self::Shape(mark) => mark.shape.bottom(),
            Self::Text(mark) => mark.position.y,
            Self::Image(mark) => mark.frame.bottom(),
        }
    }

    /// Moves the mark to the other side of the vertical line at `axis`.
    pub(super) fn mirror(&mut self, axis: f64) {
        match self {
            Self::Shape(mark) => mark.shape.mirror(axis),
            Self::Text(mark) => mark.mirror(axis),
            Self::Image(mark) => mark.frame.x = reflect(mark.frame.right(), axis),
        }
    }

    pub(super) fn move_right(&mut self, distance: f64) {
        match self {
            Self::Shape(mark) => mark.shape.move_right(distance),
            Self::Text(mark) => mark.position.x += distance,
            Self::Image(mark) => mark.frame.x += distance,
        }
    }
}

impl Shape {
    fn bottom(&self) -> f64 {
        match self {
            Self::Rectangle(frame) => frame.bottom(),
            Self::Circle { centre, radius } => centre.y + radius,
            Self::Polyline(points) | Self::Polygon(points) => {
                points.iter().map(|point| point.y).fold(0.0, f64::max)
            }
        }
    }

    fn move_right(&mut self, distance: f64) {
        match self {
            Self::Rectangle(frame) => frame.x += distance,
            Self::Circle { centre, .. } => centre.x += distance,
            Self::Polyline(points) | Self::Polygon(points) => {
                for point in points {
                    point.x += distance;
                }
            }
        }
    }

    fn mirror(&mut self, axis: f64) {
        match self {
            Self::Rectangle(frame) => frame.x = reflect(frame.x, axis) - frame.width,
            Self::Circle { centre, .. } => centre.x = reflect(centre.x, axis),
            Self::Polyline(points) | Self::Polygon(points) => {
                for point in points {
                    point.x = reflect(point.x, axis);
                }
            }
        }
    }
}

impl TextMark {
    /// Only the position is mirrored, and never the letters. A line with no right-to-left letter,
    /// such as an English heading, keeps its direction.
    fn mirror(&mut self, axis: f64) {
        self.position.x = reflect(self.position.x, axis);
        self.style.anchor = self.style.anchor.mirrored();
        if self.text.chars().any(is_right_to_left) {
            self.direction = TextDirection::RightToLeft;
        }
    }
}

fn reflect(x: f64, axis: f64) -> f64 {
    2.0 * axis - x
}
