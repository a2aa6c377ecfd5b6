//! The lines at the top of a worksheet on which a pupil writes their name and the date.

use super::Setup;
use super::canvas::Page;
use super::geometry::{Frame, Point};
use super::style::{Colour, Stroke, TextStyle};

const TYPE_SIZE: f64 = 11.0;
/// The room for handwriting above the lines.
const WRITING_HEIGHT: f64 = 18.0;
const GAP_BELOW: f64 = 14.0;
/// The share of the width that goes to the name.
const NAME_SHARE: f64 = 0.62;
/// The space after each label, and between the two lines.
const GAP: f64 = 6.0;

/// Draws the lines at the top of `frame` if they are wanted, and returns the part below them.
pub(crate) fn draw_name_line(page: &mut Page, frame: Frame, setup: &Setup) -> Frame {
    if !setup.has_name_line {
        return frame;
    }
    let style = TextStyle::regular(setup.type_size(TYPE_SIZE));
    let stroke = Stroke::new(Colour::BLACK, setup.line_width(0.6));
    let y = frame.y + WRITING_HEIGHT;
    let middle = frame.x + frame.width * NAME_SHARE;

    for (key, left, right) in
        [("name", frame.x, middle - GAP), ("date", middle + GAP, frame.right())]
    {
        let label = setup.phrases().get(key);
        page.draw_text(Point::new(left, y), style, label);
        let start = left + style.width_of(label, &setup.fonts) + GAP;
        page.draw_line(Point::new(start, y), Point::new(right, y), stroke);
    }
    frame.below(y + GAP_BELOW)
}
