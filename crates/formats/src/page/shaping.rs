//! Text shaping, which turns a line of characters into positioned glyphs.
//!
//! A PDF stores glyphs from left to right. The line is first split into runs of one direction by
//! the Unicode bidirectional algorithm. Then rustybuzz shapes each run, which joins Arabic letters
//! and puts accents in place. An SVG needs none of this, because its viewer shapes the text.

use std::collections::BTreeSet;
use std::ops::Range;

use krilla::text::{GlyphId, KrillaGlyph};
use rustybuzz::ttf_parser::Tag;
use rustybuzz::{BufferClusterLevel, Direction, Feature, GlyphBuffer, UnicodeBuffer};
use unicode_bidi::{Level, ParagraphBidiInfo};

use super::font::Weight;
use super::marks::TextDirection;

/// The glyph that a font gives for a character that it lacks.
const MISSING_GLYPH: u32 = 0;

/// A character that the font has no glyph for.
#[derive(Debug, PartialEq)]
pub(super) struct MissingCharacter(pub(super) char);

/// Returns the glyphs of a line from left to right, with their lengths in ems.
///
/// Each glyph records the bytes of `line` that it stands for. That lets a reader copy the text.
pub(super) fn shape(
    line: &str,
    weight: Weight,
    direction: TextDirection,
) -> Result<Vec<KrillaGlyph>, MissingCharacter> {
    let base_level = match direction {
        TextDirection::LeftToRight => Level::ltr(),
        TextDirection::RightToLeft => Level::rtl(),
    };
    let (levels, runs) = ParagraphBidiInfo::new(line, Some(base_level)).visual_runs(0..line.len());

    let mut glyphs = Vec::new();
    for run in runs {
        let shaped = shape_run(&line[run.clone()], weight, levels[run.start]);
        let text_ranges = text_ranges(&shaped, run);

        for (index, text_range) in text_ranges.into_iter().enumerate() {
            let id = shaped.glyph_infos()[index].glyph_id;
            if id == MISSING_GLYPH {
                let character = line[text_range].chars().next().unwrap_or_default();
                return Err(MissingCharacter(character));
            }

            let position = shaped.glyph_positions()[index];
            glyphs.push(KrillaGlyph {
                glyph_id: GlyphId::new(id),
                text_range,
                x_advance: weight.units_to_ems(position.x_advance) as f32,
                y_advance: 0.0,
                x_offset: weight.units_to_ems(position.x_offset) as f32,
                y_offset: weight.units_to_ems(position.y_offset) as f32,
                location: None,
            });
        }
    }
    Ok(glyphs)
}

/// Shapes text that runs in one direction.
fn shape_run(text: &str, weight: Weight, level: Level) -> GlyphBuffer {
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(text);
    buffer.set_cluster_level(BufferClusterLevel::Characters);

    // Layout measures a line as the sum of its characters' widths. Ligatures and kerning would
    // change that width, so they are turned off.
    let mut features = vec![disabled(b"liga")];
    if level.is_rtl() {
        // Kerning stays on here. Without it, rustybuzz leaves the glyphs in reading order.
        buffer.set_direction(Direction::RightToLeft);
    } else {
        buffer.set_direction(Direction::LeftToRight);
        features.push(disabled(b"kern"));
    }
    rustybuzz::shape(weight.face(), &features, buffer)
}

fn disabled(feature: &[u8; 4]) -> Feature {
    Feature::new(Tag::from_bytes(feature), 0, ..)
}

/// Returns the bytes of the line that each glyph stands for, where `run` is the part of the line
/// that was shaped.
///
/// The shaper gives only the start of a glyph's text. That text ends where the next one starts.
fn text_ranges(shaped: &GlyphBuffer, run: Range<usize>) -> Vec<Range<usize>> {
    let starts = shaped.glyph_infos().iter().map(|glyph| run.start + glyph.cluster as usize);
    let boundaries: BTreeSet<usize> = starts.clone().collect();
    starts
        .map(|start| {
            let next_start = boundaries.range(start + 1..).next();
            start..next_start.copied().unwrap_or(run.end)
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::page::style::TextStyle;

    fn text_from_left_to_right(line: &str, direction: TextDirection) -> String {
        let glyphs = shape(line, Weight::Regular, direction).unwrap();
        glyphs.into_iter().map(|glyph| &line[glyph.text_range]).collect()
    }

    #[test]
    fn glyphs_come_in_the_order_in_which_they_are_seen() {
        assert_eq!(
            text_from_left_to_right("say אבג twice", TextDirection::LeftToRight),
            "say גבא twice"
        );
        assert_eq!(text_from_left_to_right("אב גד 12", TextDirection::RightToLeft), "12 דג בא");
    }

    #[test]
    fn a_line_is_as_wide_as_layout_measured_it() {
        // The font would kern AV and To, and join ffi.
        let line = "AVATAR To office";
        let glyphs = shape(line, Weight::Regular, TextDirection::LeftToRight).unwrap();

        let shaped_width: f64 = glyphs.iter().map(|glyph| f64::from(glyph.x_advance)).sum();
        assert_eq!(shaped_width, TextStyle::regular(1.0).width_of(line));
    }

    #[test]
    fn the_first_missing_character_is_reported() {
        let result = shape("é 数独", Weight::Bold, TextDirection::LeftToRight);
        assert_eq!(result.unwrap_err(), MissingCharacter('数'));
    }
}
