//! Painting pages as PDF.
//!
//! krilla writes the file. It embeds the glyphs that are used, with the text that each stands for.
//! It is given no date, so the same pages always give the same bytes.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use krilla::color::rgb;
use krilla::geom::{Path, PathBuilder, Size, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineJoin, Paint};
use krilla::surface::Surface;
use krilla::text::Font;
use krilla::{Document, SerializeSettings};

use super::canvas::Page;
use super::font::{Fonts, Weight};
use super::geometry::{Point, rounded};
use super::marks::{ImageMark, Mark, Shape, ShapeMark, TextDirection, TextMark};
use super::shaping::{GlyphRun, MissingCharacter, Shaper};
use super::style::Colour;
use crate::error::{Error, Remedy};
use crate::text::printable;

pub(super) fn paint(title: &str, pages: &[Page]) -> Result<Vec<u8>, Error> {
    // The marks do not say what is a heading or a list, so there is no structure to tag.
    let settings = SerializeSettings { enable_tagging: false, ..SerializeSettings::default() };
    let mut document = Document::new_with(settings);
    document.set_metadata(Metadata::new().title(printable(title)).producer("crossbox".to_owned()));

    let fonts = pages.first().map(|page| page.fonts.clone()).unwrap_or_default();
    let mut text_painter = TextPainter::new(&fonts)?;
    for page in pages {
        let size = PageSettings::from_wh(page.width as f32, page.height as f32)
            .expect("a page has a positive, finite size");
        let mut pdf_page = document.start_page_with(size);
        let mut surface = pdf_page.surface();
        for mark in &page.marks {
            match mark {
                Mark::Shape(mark) => paint_shape(&mut surface, mark),
                Mark::Text(mark) => text_painter.paint(&mut surface, mark)?,
                Mark::Image(mark) => paint_image(&mut surface, mark)?,
            }
        }
    }

    document.finish().map_err(|error| Error::new(format!("the PDF cannot be written: {error}")))
}

/// Everything that decides which glyphs a line of text has.
#[derive(PartialEq, Eq, Hash)]
struct ShapingKey<'a> {
    text: &'a str,
    weight: Weight,
    direction: TextDirection,
}

/// Paints the text of one document.
struct TextPainter<'a> {
    /// The fonts, in the order of [`Fonts::all`].
    fonts: Vec<Font>,
    shaper: Shaper<'a>,
    /// The lines that have been shaped. A book has the same few letters thousands of times.
    shaped: HashMap<ShapingKey<'a>, Vec<GlyphRun>>,
}

impl<'a> TextPainter<'a> {
    fn new(fonts: &'a Fonts) -> Result<Self, Error> {
        let mut embedded = Vec::new();
        for font in fonts.all() {
            let file: Arc<dyn AsRef<[u8]> + Send + Sync> = font.file.clone();
            let failure = || Error::new(format!("the font {} cannot go in a PDF", font.family));
            embedded.push(Font::new(file.into(), 0).ok_or_else(failure)?);
        }
        Ok(Self { fonts: embedded, shaper: Shaper::new(fonts), shaped: HashMap::new() })
    }

    fn paint(&mut self, surface: &mut Surface, mark: &'a TextMark) -> Result<(), Error> {
        let style = mark.style;
        let key = ShapingKey { text: &mark.text, weight: style.weight, direction: mark.direction };
        let runs = match self.shaped.entry(key) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                match self.shaper.shape(&mark.text, style.weight, mark.direction) {
                    Ok(runs) => entry.insert(runs),
                    Err(MissingCharacter(character)) => {
                        return Err(font_lacks(character, &mark.text));
                    }
                }
            }
        };

        surface.set_fill(Some(solid_fill(style.colour)));
        surface.set_stroke(None);
        if style.is_italic {
            // The letters lean about their baseline.
            let shift = ITALIC_SLANT * length(mark.position.y);
            surface.push_transform(&krilla::geom::Transform::from_row(
                1.0,
                0.0,
                -ITALIC_SLANT,
                1.0,
                shift,
                0.0,
            ));
        }
        let ems: f64 = runs.iter().map(GlyphRun::width).sum();
        let mut x = mark.position.x - style.anchor.offset(ems * style.size);
        for run in runs {
            let start = krilla::geom::Point::from_xy(length(x), length(mark.position.y));
            let font = self.fonts[run.font].clone();
            // Outlines would look the same as text, but they could not be copied or searched.
            let as_outlines = false;
            surface.draw_glyphs(
                start,
                &run.glyphs,
                font,
                &mark.text,
                length(style.size),
                as_outlines,
            );
            x += run.width() * style.size;
        }
        if style.is_italic {
            surface.pop();
        }
        Ok(())
    }
}

/// How far an italic letter leans to the right, for each point of its height.
const ITALIC_SLANT: f32 = 0.2;

fn font_lacks(character: char, line: &str) -> Error {
    let mut message = format!("the PDF's font lacks {character} (U+{:04X})", u32::from(character));
    if line.chars().count() > 1 {
        message += &format!(" in `{line}`");
    }
    Error::new(message).remedy(Remedy::AddFont)
}

fn paint_image(surface: &mut Surface, mark: &ImageMark) -> Result<(), Error> {
    let file = Arc::clone(&mark.image.file).into();
    let is_smoothed = true;
    let image = if mark.image.is_png {
        krilla::image::Image::from_png(file, is_smoothed)
    } else {
        krilla::image::Image::from_jpeg(file, is_smoothed)
    };
    let image =
        image.map_err(|reason| Error::new(format!("a picture cannot go in a PDF: {reason}")))?;

    let frame = mark.frame;
    let size =
        Size::from_wh(frame.width as f32, frame.height as f32).expect("a picture has a size");
    surface.push_transform(&Transform::from_translate(length(frame.x), length(frame.y)));
    surface.draw_image(image, size);
    surface.pop();
    Ok(())
}

fn paint_shape(surface: &mut Surface, mark: &ShapeMark) {
    let Some(path) = outline(&mark.shape) else {
        return;
    };
    let line_join = match mark.shape {
        Shape::Polyline(_) => LineJoin::Round,
        _ => LineJoin::Miter,
    };

    surface.set_fill(mark.fill.map(solid_fill));
    surface.set_stroke(Some(krilla::paint::Stroke {
        paint: solid_paint(mark.stroke.colour),
        width: length(mark.stroke.width),
        line_join,
        ..Default::default()
    }));
    surface.draw_path(&path);
}

/// Returns the path round a shape. A line through fewer than two points has none.
fn outline(shape: &Shape) -> Option<Path> {
    let mut path = PathBuilder::new();
    match shape {
        Shape::Rectangle(frame) => {
            let corners = [
                Point::new(frame.x, frame.y),
                Point::new(frame.right(), frame.y),
                Point::new(frame.right(), frame.bottom()),
                Point::new(frame.x, frame.bottom()),
            ];
            add_lines(&mut path, &corners);
            path.close();
        }
        Shape::Circle { centre, radius } => add_circle(&mut path, *centre, *radius),
        Shape::Polyline(points) => add_lines(&mut path, points),
        Shape::Polygon(points) => {
            add_lines(&mut path, points);
            path.close();
        }
    }
    path.finish()
}

fn add_lines(path: &mut PathBuilder, points: &[Point]) {
    let Some((first, rest)) = points.split_first() else {
        return;
    };
    path.move_to(length(first.x), length(first.y));
    for point in rest {
        path.line_to(length(point.x), length(point.y));
    }
}

/// PDF has no circles, so each quarter of one is drawn as a cubic Bézier curve.
fn add_circle(path: &mut PathBuilder, centre: Point, radius: f64) {
    /// The distance from each end of such a curve to its control point, on a circle of radius 1.
    const KAPPA: f64 = 0.552_284_75;
    let x = |offset: f64| length(centre.x + offset * radius);
    let y = |offset: f64| length(centre.y + offset * radius);

    path.move_to(x(1.0), y(0.0));
    path.cubic_to(x(1.0), y(KAPPA), x(KAPPA), y(1.0), x(0.0), y(1.0));
    path.cubic_to(x(-KAPPA), y(1.0), x(-1.0), y(KAPPA), x(-1.0), y(0.0));
    path.cubic_to(x(-1.0), y(-KAPPA), x(-KAPPA), y(-1.0), x(0.0), y(-1.0));
    path.cubic_to(x(KAPPA), y(-1.0), x(1.0), y(-KAPPA), x(1.0), y(0.0));
    path.close();
}

fn solid_fill(colour: Colour) -> Fill {
    Fill { paint: solid_paint(colour), ..Fill::default() }
}

fn solid_paint(colour: Colour) -> Paint {
    let [_, red, green, blue] = colour.0.to_be_bytes();
    rgb::Color::new(red, green, blue).into()
}

/// Converts a length to the form that is written to the file.
fn length(points: f64) -> f32 {
    rounded(points) as f32
}
