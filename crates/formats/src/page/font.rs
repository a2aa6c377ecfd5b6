//! The typeface, and the widths of its characters.
//!
//! All pages use DejaVu Sans Condensed, which has Latin, Greek, Cyrillic, Hebrew and Arabic.
//! Widths here are in ems, which are multiples of the type size.

use std::sync::LazyLock;

use rustybuzz::Face;
use unicode_width::UnicodeWidthChar;

const ASCII_CHARACTERS: usize = 128;

/// One of the typeface's two fonts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Weight {
    Regular,
    Bold,
}

impl Weight {
    /// The weights in the order of their discriminants, which index tables of fonts.
    pub(super) const ALL: [Self; 2] = [Self::Regular, Self::Bold];

    /// Returns the bytes of the font's TrueType file.
    pub(super) fn file(self) -> &'static [u8] {
        match self {
            Self::Regular => dejavu::sans_condensed::regular(),
            Self::Bold => dejavu::sans_condensed::bold(),
        }
    }

    /// Returns the parsed font.
    pub(super) fn face(self) -> &'static Face<'static> {
        static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
            Weight::ALL.map(|weight| {
                Face::from_slice(weight.file(), 0).expect("the built-in font is valid")
            })
        });
        &FACES[self as usize]
    }

    /// Converts a length from the font's own units.
    pub(super) fn units_to_ems(self, units: impl Into<f64>) -> f64 {
        units.into() / f64::from(self.face().units_per_em())
    }

    /// Returns the width of a character.
    pub(super) fn char_width(self, character: char) -> f64 {
        // A layout measures all its text once for each plan that it tries, so the commonest
        // characters are looked up in advance.
        static ASCII_WIDTHS: LazyLock<[[f64; ASCII_CHARACTERS]; 2]> = LazyLock::new(|| {
            Weight::ALL.map(|weight| {
                std::array::from_fn(|code| weight.look_up_width(char::from(code as u8)))
            })
        });

        if character.is_ascii() {
            ASCII_WIDTHS[self as usize][character as usize]
        } else {
            self.look_up_width(character)
        }
    }

    fn look_up_width(self, character: char) -> f64 {
        let face = self.face();
        match face.glyph_index(character) {
            Some(glyph) => self.units_to_ems(face.glyph_hor_advance(glyph).unwrap_or(0)),
            None => estimated_width(character),
        }
    }
}

/// Estimates the width of a character that the font lacks, from its width in a terminal.
///
/// The viewer of an SVG draws it in some other font. The estimate is generous, so that the text
/// does not run into its neighbours.
fn estimated_width(character: char) -> f64 {
    match character.width() {
        Some(0) => 0.0,
        Some(1) | None => 0.7,
        Some(_) => 1.0,
    }
}
