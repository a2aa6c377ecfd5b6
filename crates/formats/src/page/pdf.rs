//! Painting pages as PDF.
//!
//! krilla writes the file. It embeds the glyphs that are used, with the text that each stands for.
//! It is given no date, so the same pages always give the same bytes.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use krilla::color::rgb;
use krilla::geom::{Path, PathBuilder};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineJoin, Paint};
use krilla::surface::Surface;
use krilla::text::{Font, KrillaGlyph};
use krilla::{Document, SerializeSettings};

use super::canvas::Page;
use super::font::Weight;
use super::geometry::{Point, rounded};
use super::marks::{Mark, Shape, ShapeMark, TextDirection, TextMark};
use super::shaping::{self, MissingCharacter};
use super::style::Colour;
use crate::error::Error;
use crate::text::printable;

pub(super) fn paint(title: &str, pages: &[Page]) -> Result<Vec<u8>, Error> {
    // The marks do not say what is a heading or a list, so there is no structure to tag.
    let settings = SerializeSettings { enable_tagging: false, ..SerializeSettings::default() };
    let mut document = Document::new_with(settings);
    document.set_metadata(Metadata::new().title(printable(title)).producer("crossbox".to_owned()));

    let mut text_painter = TextPainter::new();
    for page in pages {
        let size = PageSettings::from_wh(page.width as f32, page.height as f32)
            .expect("a page has a positive, finite size");
        let mut pdf_page = document.start_page_with(size);
        let mut surface = pdf_page.surface();
        for mark in &page.marks {
            match mark {
                Mark::Shape(mark) => paint_shape(&mut surface, mark),
                Mark::Text(mark) => text_painter.paint(&mut surface, mark)?,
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
    /// The font of each weight.
    fonts: [Font; 2],
    /// The lines that have been shaped. A book has the same few letters thousands of times.
    shaped: HashMap<ShapingKey<'a>, Vec<KrillaGlyph>>,
}

impl<'a> TextPainter<'a> {
    fn new() -> Self {
        let fonts = Weight::ALL
            .map(|weight| Font::new(weight.file().into(), 0).expect("the built-in font is valid"));
        Self { fonts, shaped: HashMap::new() }
    }

    fn paint(&mut self, surface: &mut Surface, mark: &'a TextMark) -> Result<(), Error> {
        let style = mark.style;
        let font = self.fonts[style.weight as usize].clone();
        let glyphs = self.glyphs(mark)?;

        let ems: f64 = glyphs.iter().map(|glyph| f64::from(glyph.x_advance)).sum();
        let left = mark.position.x - style.anchor.offset(ems * style.size);
        let start = krilla::geom::Point::from_xy(length(left), length(mark.position.y));

        // Outlines would look the same as text, but they could not be copied or searched.
        let as_outlines = false;
        surface.set_fill(Some(solid_fill(style.colour)));
        surface.set_stroke(None);
        surface.draw_glyphs(start, glyphs, font, &mark.text, length(style.size), as_outlines);
        Ok(())
    }

    fn glyphs(&mut self, mark: &'a TextMark) -> Result<&[KrillaGlyph], Error> {
        let weight = mark.style.weight;
        let key = ShapingKey { text: &mark.text, weight, direction: mark.direction };
        match self.shaped.entry(key) {
            Entry::Occupied(entry) => Ok(entry.into_mut()),
            Entry::Vacant(entry) => match shaping::shape(&mark.text, weight, mark.direction) {
                Ok(glyphs) => Ok(entry.insert(glyphs)),
                Err(MissingCharacter(character)) => Err(font_lacks(character, &mark.text)),
            },
        }
    }
}

fn font_lacks(character: char, line: &str) -> Error {
    let mut message = format!("the PDF's font lacks {character} (U+{:04X})", u32::from(character));
    if line.chars().count() > 1 {
        message += &format!(" in `{line}`");
    }
    Error::new(message).help("write SVG instead, which uses the fonts of whatever shows it")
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
