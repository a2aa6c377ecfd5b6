//! Text shaping, which turns a line of characters into positioned glyphs.
//!
//! A PDF stores glyphs from left to right. The line is first split into runs of one direction by
//! the Unicode bidirectional algorithm, and those into runs of one font and one script. Then
//! rustybuzz shapes each run, which joins Arabic letters and puts accents in place. An SVG needs
//! none of this, because its viewer shapes the text.

use std::collections::BTreeSet;
use std::ops::Range;

use krilla::text::{GlyphId, KrillaGlyph};
use rustybuzz::ttf_parser::Tag;
use rustybuzz::{BufferClusterLevel, Direction, Face, Feature, GlyphBuffer, UnicodeBuffer};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::font::{Font, Fonts, Weight, units_to_ems};
use super::marks::TextDirection;

/// The glyph that a font gives for a character that it lacks.
const MISSING_GLYPH: u32 = 0;

/// A character that no font has a glyph for.
#[derive(Debug, PartialEq)]
pub(super) struct MissingCharacter(pub(super) char);

/// Glyphs of one font, from left to right, with their lengths in ems.
///
/// Each glyph records the bytes of the line that it stands for. That lets a reader copy the text.
#[derive(Debug)]
pub(super) struct GlyphRun {
    /// The index of the font in [`Fonts::all`].
    pub(super) font: usize,
    pub(super) glyphs: Vec<KrillaGlyph>,
}

impl GlyphRun {
    pub(super) fn width(&self) -> f64 {
        self.glyphs.iter().map(|glyph| f64::from(glyph.x_advance)).sum()
    }
}

/// A part of a line that has one direction, one font and one script.
struct TextRun {
    bytes: Range<usize>,
    font: usize,
    /// This is `None` while the run has only spaces, digits and the like.
    script: Option<Script>,
}

/// Shapes lines in the fonts of one document.
pub(super) struct Shaper<'a> {
    fonts: &'a Fonts,
    faces: Vec<Face<'a>>,
}

impl<'a> Shaper<'a> {
    pub(super) fn new(fonts: &'a Fonts) -> Self {
        Self { fonts, faces: fonts.all().map(Font::face).collect() }
    }

    /// Returns the runs of a line from left to right.
    pub(super) fn shape(
        &self,
        line: &str,
        weight: Weight,
        direction: TextDirection,
    ) -> Result<Vec<GlyphRun>, MissingCharacter> {
        let base_level = match direction {
            TextDirection::LeftToRight => Level::ltr(),
            TextDirection::RightToLeft => Level::rtl(),
        };
        let bidi = ParagraphBidiInfo::new(line, Some(base_level));
        let (levels, directed_runs) = bidi.visual_runs(0..line.len());

        let mut glyph_runs = Vec::new();
        for bytes in directed_runs {
            let level = levels[bytes.start];
            let mut runs = self.split_by_font_and_script(line, bytes, weight);
            if level.is_rtl() {
                runs.reverse();
            }
            for run in runs {
                glyph_runs.push(self.shape_run(line, run, level)?);
            }
        }
        Ok(glyph_runs)
    }

    fn split_by_font_and_script(
        &self,
        line: &str,
        bytes: Range<usize>,
        weight: Weight,
    ) -> Vec<TextRun> {
        let mut runs: Vec<TextRun> = Vec::new();
        for (offset, cluster) in line[bytes.clone()].grapheme_indices(true) {
            let start = bytes.start + offset;
            let end = start + cluster.len();
            let font = self.font_for(cluster, weight);
            let mut scripts = cluster.chars().map(|character| character.script());
            let script =
                scripts.find(|script| !matches!(script, Script::Common | Script::Inherited));

            if let Some(run) = runs.last_mut()
                && run.font == font
                && (script.is_none() || run.script.is_none() || run.script == script)
            {
                run.bytes.end = end;
                run.script = run.script.or(script);
            } else {
                runs.push(TextRun { bytes: start..end, font, script });
            }
        }
        runs
    }

    /// A letter and its marks must come from one font. Failing that, the letter decides. If no font
    /// has even that, shaping reports it.
    fn font_for(&self, cluster: &str, weight: Weight) -> usize {
        let is_invisible = |c: char| matches!(c, '\u{200C}' | '\u{200D}' | '\u{FE00}'..='\u{FE0F}');
        let first_with = |count: usize| {
            let mut fonts = self.fonts.in_order(weight);
            fonts.find(|(_, font)| {
                cluster.chars().take(count).all(|c| font.has(c) || is_invisible(c))
            })
        };
        first_with(usize::MAX).or_else(|| first_with(1)).map_or(0, |(index, _)| index)
    }

    fn shape_run(
        &self,
        line: &str,
        run: TextRun,
        level: Level,
    ) -> Result<GlyphRun, MissingCharacter> {
        let face = &self.faces[run.font];
        let shaped = shape_text(&line[run.bytes.clone()], face, level);

        let mut glyphs = Vec::new();
        for (index, text_range) in text_ranges(&shaped, run.bytes).into_iter().enumerate() {
            let id = shaped.glyph_infos()[index].glyph_id;
            if id == MISSING_GLYPH {
                let character = line[text_range].chars().next().unwrap_or_default();
                return Err(MissingCharacter(character));
            }

            let position = shaped.glyph_positions()[index];
            glyphs.push(KrillaGlyph {
                glyph_id: GlyphId::new(id),
                text_range,
                x_advance: units_to_ems(face, position.x_advance) as f32,
                y_advance: 0.0,
                x_offset: units_to_ems(face, position.x_offset) as f32,
                y_offset: units_to_ems(face, position.y_offset) as f32,
                location: None,
            });
        }
        Ok(GlyphRun { font: run.font, glyphs })
    }
}

fn shape_text(text: &str, face: &Face, level: Level) -> GlyphBuffer {
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(text);
    // Indic scripts reorder their glyphs. With this level, the text of a PDF is still in order.
    buffer.set_cluster_level(BufferClusterLevel::MonotoneCharacters);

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
    rustybuzz::shape(face, &features, buffer)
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

    fn shape(line: &str, fonts: &Fonts, direction: TextDirection) -> Vec<GlyphRun> {
        Shaper::new(fonts).shape(line, Weight::Regular, direction).unwrap()
    }

    fn text_from_left_to_right(line: &str, direction: TextDirection) -> String {
        let runs = shape(line, &Fonts::default(), direction);
        runs.into_iter().flat_map(|run| run.glyphs).map(|glyph| &line[glyph.text_range]).collect()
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
    fn an_own_font_comes_first_and_the_built_in_one_has_the_rest() {
        // This font has no Hebrew.
        let mut fonts = Fonts::default();
        fonts.add(dejavu::serif::regular().to_vec()).unwrap();

        let runs = shape("ab אב", &fonts, TextDirection::LeftToRight);
        let fonts_and_lengths: Vec<_> =
            runs.iter().map(|run| (run.font, run.glyphs.len())).collect();
        assert_eq!(fonts_and_lengths, [(0, 3), (1, 2)]);
    }

    #[test]
    fn a_line_is_as_wide_as_layout_measured_it() {
        // The fonts would kern AV and To, and join ffi.
        let line = "AVATAR To office";
        let mut with_serif = Fonts::default();
        with_serif.add(dejavu::serif::regular().to_vec()).unwrap();

        for fonts in [Fonts::default(), with_serif] {
            let runs = shape(line, &fonts, TextDirection::LeftToRight);
            let shaped_width: f64 = runs.iter().map(GlyphRun::width).sum();
            assert_eq!(shaped_width, TextStyle::regular(1.0).width_of(line, &fonts));
        }
    }

    #[test]
    fn the_first_missing_character_is_reported() {
        let fonts = Fonts::default();
        let result = Shaper::new(&fonts).shape("é 数独", Weight::Bold, TextDirection::LeftToRight);
        assert_eq!(result.unwrap_err(), MissingCharacter('数'));
    }
}
