//! Points and rectangles on a page.
//!
//! Lengths are in typographic points, of which an inch has 72. The origin is the top left corner
//! of the page, and `y` grows downwards.

pub(super) const POINTS_PER_INCH: f64 = 72.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f64,
    pub(crate) y: f64,
}

impl Point {
    pub(crate) fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }
}

/// An upright rectangle, given by its top left corner and its size.
///
/// A layout usually starts with the frame inside the margins. It draws something at the top, and
/// goes on with the frame that is left below.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Frame {
    pub(crate) x: f64,
    pub(crate) y: f64,
    pub(crate) width: f64,
    pub(crate) height: f64,
}

impl Frame {
    pub(crate) fn right(self) -> f64 {
        self.x + self.width
    }

    pub(crate) fn bottom(self) -> f64 {
        self.y + self.height
    }

    pub(crate) fn centre_x(self) -> f64 {
        self.x + self.width / 2.0
    }

    pub(crate) fn centre(self) -> Point {
        Point::new(self.centre_x(), self.y + self.height / 2.0)
    }

    /// Returns the part of the frame that is below `y`.
    pub(crate) fn below(self, y: f64) -> Self {
        Self { y, height: self.bottom() - y, ..self }
    }

    /// Returns the part of the frame that is to the right of `x`.
    pub(crate) fn right_of(self, x: f64) -> Self {
        Self { x, width: self.right() - x, ..self }
    }

    /// Returns the frame with a strip of this height taken off its top.
    pub(crate) fn after_gap(self, gap: f64) -> Self {
        self.below(self.y + gap)
    }

    /// Cuts the frame into equal columns, with a space of `gutter` between neighbours.
    pub(crate) fn split_into_columns(self, count: usize, gutter: f64) -> Vec<Self> {
        let width = (self.width + gutter) / count as f64 - gutter;
        (0..count)
            .map(|index| Self { x: self.x + index as f64 * (width + gutter), width, ..self })
            .collect()
    }
}

/// Rounds a length for export. A hundredth of a point cannot be seen, and further digits would
/// only make the file longer.
pub(super) fn rounded(length: f64) -> f64 {
    (length * 100.0).round() / 100.0
}
