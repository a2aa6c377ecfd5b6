//! The one typeface: DejaVu Sans Condensed, which has Latin, Greek, Cyrillic, Hebrew and Arabic.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use rustybuzz::ttf_parser::{GlyphId, Tag};
use rustybuzz::{BufferClusterLevel, Direction, Face, Feature, UnicodeBuffer};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_width::UnicodeWidthChar;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Weight {
    Regular,
    Bold,
}

impl Weight {
    pub(super) const BOTH: [Self; 2] = [Self::Regular, Self::Bold];

    pub(super) fn file(self) -> &'static [u8] {
        match self {
            Self::Regular => dejavu::sans_condensed::regular(),
            Self::Bold => dejavu::sans_condensed::bold(),
        }
    }

    pub(super) fn face(self) -> &'static Face<'static> {
        static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
            Weight::BOTH
                .map(|weight| Face::from_slice(weight.file(), 0).expect("the font is sound"))
        });
        &FACES[self as usize]
    }

    pub(super) fn in_ems(self, units: impl Into<f64>) -> f64 {
        units.into() / f64::from(self.face().units_per_em())
    }

    pub(super) fn advance(self, glyph: u16) -> f64 {
        self.in_ems(self.face().glyph_hor_advance(GlyphId(glyph)).unwrap_or(0))
    }
}

/// A character's width. One that the font lacks is left to an SVG's viewer, so this errs wide.
pub(super) fn ems(c: char, weight: Weight) -> f64 {
    static ASCII: LazyLock<[[f64; 128]; 2]> = LazyLock::new(|| {
        Weight::BOTH
            .map(|weight| std::array::from_fn(|byte| look_up(char::from(byte as u8), weight)))
    });
    fn look_up(c: char, weight: Weight) -> f64 {
        let guess = || [0.0, 0.7, 1.0][c.width().unwrap_or(1).min(2)];
        weight.face().glyph_index(c).map_or_else(guess, |glyph| weight.advance(glyph.0))
    }
    ASCII[weight as usize].get(c as usize).copied().unwrap_or_else(|| look_up(c, weight))
}

/// One glyph of a line. Its lengths are in ems.
#[derive(Clone)]
pub(super) struct Glyph {
    pub(super) id: u16,
    /// What a reader who copies it should get.
    pub(super) text: String,
    pub(super) advance: f64,
    pub(super) offset: (f64, f64),
}

/// A line's glyphs from left to right, or a character that the font lacks.
pub(super) fn shape(
    line: &str,
    weight: Weight,
    is_right_to_left: bool,
) -> Result<Vec<Glyph>, char> {
    // Without these, a line is as wide as its characters, which is how it was measured.
    let features = [b"kern", b"liga"].map(|tag| Feature::new(Tag::from_bytes(tag), 0, ..));
    let base = if is_right_to_left { Level::rtl() } else { Level::ltr() };
    let (levels, runs) = ParagraphBidiInfo::new(line, Some(base)).visual_runs(0..line.len());
    let mut glyphs = Vec::new();
    for run in runs {
        let (text, mut buffer) = (&line[run.clone()], UnicodeBuffer::new());
        buffer.push_str(text);
        buffer.set_cluster_level(BufferClusterLevel::Characters);
        // With kerning turned off, rustybuzz leaves a right-to-left run in reading order.
        let (direction, features) = match levels[run.start].is_rtl() {
            true => (Direction::RightToLeft, &features[1..]),
            false => (Direction::LeftToRight, &features[..]),
        };
        buffer.set_direction(direction);
        let shaped = rustybuzz::shape(weight.face(), features, buffer);
        let starts =
            BTreeSet::from_iter(shaped.glyph_infos().iter().map(|info| info.cluster as usize));
        for (info, place) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            let start = info.cluster as usize;
            let own =
                &text[start..starts.range(start + 1..).next().map_or(text.len(), |&next| next)];
            if info.glyph_id == 0 {
                return Err(own.chars().next().unwrap_or_default());
            }
            glyphs.push(Glyph {
                id: info.glyph_id as u16,
                text: own.to_owned(),
                advance: weight.in_ems(place.x_advance),
                offset: (weight.in_ems(place.x_offset), weight.in_ems(place.y_offset)),
            });
        }
    }
    Ok(glyphs)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn glyphs_come_in_the_order_in_which_they_are_seen() {
        let seen = |line, is_right_to_left| {
            String::from_iter(
                shape(line, Weight::Regular, is_right_to_left)
                    .unwrap()
                    .into_iter()
                    .map(|glyph| glyph.text),
            )
        };
        assert_eq!(seen("say אבג twice", false), "say גבא twice");
        assert_eq!(seen("אב גד 12", true), "12 דג בא");
    }
}
