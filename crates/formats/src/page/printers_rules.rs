//! A printer's rules for the inside of a bound book. The figures are Amazon KDP's, without bleed.

use std::ops::RangeInclusive;

use super::geometry::POINTS_PER_INCH;

pub(super) const PAGE_COUNTS: RangeInclusive<usize> = 24..=828;

// These are in points.
pub(super) const MIN_TYPE_SIZE: f64 = 7.0;
pub(super) const MIN_LINE_WIDTH: f64 = 0.75;

pub(super) const MIN_PIXELS_PER_INCH: f64 = 300.0;

/// Returns the narrowest margin beside the spine. A thicker book hides more of each page there.
pub(super) fn min_inside_margin(page_count: usize) -> f64 {
    let inches = match page_count {
        ..=150 => 0.375,
        151..=300 => 0.5,
        301..=500 => 0.625,
        501..=700 => 0.75,
        _ => 0.875,
    };
    inches * POINTS_PER_INCH
}
