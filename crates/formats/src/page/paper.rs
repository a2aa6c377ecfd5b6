//! Sizes of paper, and the margins that each gets.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::geometry::{Frame, POINTS_PER_INCH};
use crate::error::Error;

/// The lengths that a side of the paper may have, in inches.
const SIDES: RangeInclusive<f64> = 4.0..=40.0;

/// The margin at the top and the sides of a page. Any printer reaches this close to the edge.
pub(crate) const MARGIN: f64 = 40.0;
/// Paper that is narrower than this has [`SMALL_MARGIN`] instead.
const SMALL_PAPER_WIDTH: f64 = 7.0 * POINTS_PER_INCH;
const SMALL_MARGIN: f64 = 30.0;
/// The bottom margin is larger, because a book prints its page numbers there.
const BOTTOM_MARGIN: f64 = 50.0;

/// A size of paper. It is parsed from `a4`, `letter`, `a5`, or a size in inches such as `6x9`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8½ by 11 inches.
    Letter,
    /// 148 by 210 mm.
    A5,
    /// Any other size.
    Custom(CustomPaper),
}

/// A size of paper that has no name. Get one by parsing a [`Paper`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CustomPaper {
    /// The width and the height, in thousandths of an inch.
    thousandths: [u32; 2],
}

impl Paper {
    /// Returns the whole sheet.
    pub(crate) fn frame(self) -> Frame {
        let [width, height] = match self {
            Self::A4 => [595.28, 841.89],
            Self::Letter => [612.0, 792.0],
            Self::A5 => [419.53, 595.28],
            Self::Custom(paper) => {
                paper.thousandths.map(|side| f64::from(side) * POINTS_PER_INCH / 1000.0)
            }
        };
        Frame { x: 0.0, y: 0.0, width, height }
    }
}

/// Returns the part of a sheet that is inside the usual margins.
pub(super) fn body_of(sheet: Frame) -> Frame {
    let margin = if sheet.width < SMALL_PAPER_WIDTH { SMALL_MARGIN } else { MARGIN };
    Frame {
        x: margin,
        y: margin,
        width: sheet.width - 2.0 * margin,
        height: sheet.height - margin - BOTTOM_MARGIN,
    }
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let name = text.trim().to_lowercase();
        match name.as_str() {
            "a4" => return Ok(Self::A4),
            "letter" => return Ok(Self::Letter),
            "a5" => return Ok(Self::A5),
            _ => {}
        }

        let parse_side = |side: &str| {
            let inches: f64 = side.trim().replace(',', ".").parse().ok()?;
            SIDES.contains(&inches).then(|| (inches * 1000.0).round() as u32)
        };
        match name.split_once(['x', '×']).map(|(width, height)| [width, height].map(parse_side)) {
            Some([Some(width), Some(height)]) => {
                Ok(Self::Custom(CustomPaper { thousandths: [width, height] }))
            }
            _ => Err(Error::new(format!(
                "give a4, letter, a5, or a size such as 6x9, with each side from {} to {} inches",
                SIDES.start(),
                SIDES.end()
            ))),
        }
    }
}
