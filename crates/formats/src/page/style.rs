//! How marks look: colours, strokes and styles of text.

use super::font::{Fonts, Weight};
use crate::text;

/// The distance from one baseline to the next, as a multiple of the type size.
pub(crate) const LINE_SPACING: f64 = 1.22;
/// The lines of a paragraph are this much further apart than those of a list.
const PARAGRAPH_SPACING: f64 = 1.1;

/// Half the height of a capital letter, as a multiple of the type size. Capitals look centred on
/// a point when their baseline is this far below it.
pub(crate) const HALF_CAP_HEIGHT: f64 = 0.365;

/// A colour, written as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(pub(crate) u32);

impl Colour {
    pub(crate) const BLACK: Self = Self(0x00_0000);
    pub(crate) const GREY: Self = Self(0x66_6666);
    pub(crate) const WHITE: Self = Self(0xFF_FFFF);
}

/// The pen that draws a line or the outline of a shape.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stroke {
    pub(crate) colour: Colour,
    pub(crate) width: f64,
}

impl Stroke {
    pub(crate) fn new(colour: Colour, width: f64) -> Self {
        Self { colour, width }
    }
}

/// The part of a line of text that lies at its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Anchor {
    Left,
    Middle,
    Right,
}

impl Anchor {
    /// Returns how far to the left of its position a line of this width starts.
    pub(super) fn offset(self, width: f64) -> f64 {
        match self {
            Self::Left => 0.0,
            Self::Middle => width / 2.0,
            Self::Right => width,
        }
    }

    pub(super) fn mirrored(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Middle => Self::Middle,
            Self::Right => Self::Left,
        }
    }
}

/// How a line of text is set. Layout measures text through its style.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TextStyle {
    /// The type size, in points.
    pub(crate) size: f64,
    pub(super) weight: Weight,
    pub(super) anchor: Anchor,
    pub(super) colour: Colour,
    /// Italics are the upright letters, slanted. So they are just as wide.
    pub(crate) is_italic: bool,
}

impl TextStyle {
    /// Returns the style of black text that starts at its position.
    pub(crate) fn regular(size: f64) -> Self {
        Self {
            size,
            weight: Weight::Regular,
            anchor: Anchor::Left,
            colour: Colour::BLACK,
            is_italic: false,
        }
    }

    pub(crate) fn bold(size: f64) -> Self {
        Self { weight: Weight::Bold, ..Self::regular(size) }
    }

    pub(crate) fn centred(self) -> Self {
        Self { anchor: Anchor::Middle, ..self }
    }

    pub(crate) fn right_aligned(self) -> Self {
        Self { anchor: Anchor::Right, ..self }
    }

    pub(crate) fn with_colour(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    /// Returns this style, made smaller if `text` would otherwise be wider than `width`.
    pub(crate) fn shrunk_to_fit(self, text: &str, width: f64, fonts: &Fonts) -> Self {
        let scale = (width / self.width_of(text, fonts)).min(1.0);
        Self { size: self.size * scale, ..self }
    }

    /// Returns as much of `text` as fits on one line, with an ellipsis if there is more.
    pub(crate) fn cut_to_fit(self, text: &str, width: f64, fonts: &Fonts) -> String {
        let text = text::printable(text);
        if self.width_of(&text, fonts) <= width {
            return text;
        }
        let lines = self.wrap(&text, width - self.width_of("…", fonts), fonts);
        lines.first().map(|line| format!("{line}…")).unwrap_or_default()
    }

    pub(crate) fn line_height(self) -> f64 {
        self.size * LINE_SPACING
    }

    pub(crate) fn paragraph_line_height(self) -> f64 {
        self.line_height() * PARAGRAPH_SPACING
    }

    /// Measures `text` as a single line.
    pub(crate) fn width_of(self, text: &str, fonts: &Fonts) -> f64 {
        let ems: f64 = text.chars().map(|character| fonts.char_width(self.weight, character)).sum();
        ems * self.size
    }

    /// Breaks `text` into lines that are no wider than `width`. Blank text gives no lines.
    pub(crate) fn wrap(self, text: &str, width: f64, fonts: &Fonts) -> Vec<String> {
        // Text that was measured to fit exactly must not break because of a rounding error.
        let width_in_ems = width / self.size + 1e-6;
        text::wrap(text.trim(), width_in_ems, |character| fonts.char_width(self.weight, character))
    }
}
