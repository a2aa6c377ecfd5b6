//! Painting pages as PDF: vector shapes, and text in subsets of the embedded font.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};
use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::types::{CidFontType, FontFlags, LineJoinStyle, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str, TextStr};
use rustybuzz::ttf_parser::GlyphId;
use subsetter::GlyphRemapper;

use super::font::{self, Glyph, Weight};
use super::marks::{Anchor, Colour, Mark, Page, Point, Shape, Type};
use crate::error::Error;
use crate::text::printable;

/// By weight: the name in a page's resources, and the font's own.
const NAMES: [(Name, &str); 2] =
    [(Name(b"R"), "DejaVuSansCondensed"), (Name(b"B"), "DejaVuSansCondensed-Bold")];
const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// A quarter circle is a Bézier curve with its handles this share of the radius long.
const KAPPA: f64 = 0.552_284_75;

pub(super) fn paint(title: &str, pages: &[Page]) -> Result<Vec<u8>, Error> {
    let (mut pdf, mut next, mut painter) = (Pdf::new(), Ref::new(1), Painter::default());
    let contents = pages.iter().map(|page| painter.page(page)).collect::<Result<Vec<_>, _>>()?;
    let used =
        Weight::BOTH.into_iter().zip(&painter.subsets).filter(|(_, set)| !set.texts.is_empty());
    let fonts =
        Vec::from_iter(used.map(|(weight, set)| (weight, set.embed(weight, &mut pdf, &mut next))));

    let (tree, mut kids) = (next.bump(), Vec::new());
    for (page, content) in pages.iter().zip(contents) {
        let (id, stream) = (next.bump(), next.bump());
        pdf.stream(stream, &deflated(&content)).filter(Filter::FlateDecode);
        let mut writer = pdf.page(id);
        writer.parent(tree).contents(stream);
        writer.media_box(Rect::new(0.0, 0.0, page.width as f32, page.height as f32));
        writer
            .resources()
            .fonts()
            .pairs(fonts.iter().map(|&(weight, id)| (NAMES[weight as usize].0, id)));
        kids.push(id);
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    pdf.catalog(next.bump()).pages(tree);
    pdf.document_info(next.bump()).title(TextStr(&printable(title))).producer(TextStr("crossbox"));
    Ok(pdf.finish())
}

fn deflated(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("it is written to memory")
}

fn rounded(value: f64) -> f32 {
    ((value * 100.0).round() / 100.0) as f32
}

fn channels(colour: Colour) -> [f32; 3] {
    [16, 8, 0].map(|shift| rounded(f64::from(colour >> shift & 0xFF) / 255.0))
}

/// The glyphs that are used of one weight.
#[derive(Default)]
struct Subset {
    numbers: GlyphRemapper,
    /// By their new numbers.
    texts: BTreeMap<u16, String>,
}

#[derive(Default)]
struct Painter {
    subsets: [Subset; 2],
    /// A book has the same few letters thousands of times.
    shaped: HashMap<(String, Weight, bool), Vec<Glyph>>,
}

impl Painter {
    fn page(&mut self, page: &Page) -> Result<Vec<u8>, Error> {
        let mut content = Content::new();
        // From here on y runs down the page, as it does in the marks.
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, page.height as f32]);
        for mark in &page.marks {
            match mark {
                Mark::Shape { shape, fill, stroke } => draw(&mut content, shape, *fill, *stroke),
                Mark::Text { text, at, style, is_right_to_left } => {
                    self.text(&mut content, (text, *is_right_to_left), *at, style)?;
                }
            }
        }
        Ok(content.finish().into_vec())
    }

    fn text(
        &mut self,
        content: &mut Content,
        (text, is_right_to_left): (&str, bool),
        (x, y): Point,
        &Type { size, weight, anchor, colour }: &Type,
    ) -> Result<(), Error> {
        let glyphs = match self.shaped.entry((text.to_owned(), weight, is_right_to_left)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new
                .insert(font::shape(text, weight, is_right_to_left).map_err(|c| lacking(c, text))?),
        };
        let width = glyphs.iter().map(|glyph| glyph.advance * size).sum::<f64>();
        let mut pen = match anchor {
            Anchor::Left => x,
            Anchor::Middle => x - width / 2.0,
            Anchor::Right => x - width,
        };
        let [red, green, blue] = channels(colour);
        content.set_fill_rgb(red, green, blue).begin_text();
        content.set_font(NAMES[weight as usize].0, rounded(size));
        // A glyph that shaping has moved, such as an accent, is placed by itself.
        let is_usual =
            |glyph: &Glyph| glyph.offset == (0.0, 0.0) && glyph.advance == weight.advance(glyph.id);
        for run in glyphs.chunk_by(|a, b| is_usual(a) && is_usual(b)) {
            let (x, y) = (pen + run[0].offset.0 * size, y - run[0].offset.1 * size);
            let codes =
                run.iter().flat_map(|glyph| self.subsets[weight as usize].code(glyph, weight));
            content.set_text_matrix([1.0, 0.0, 0.0, -1.0, rounded(x), rounded(y)]);
            content.show(Str(&Vec::from_iter(codes)));
            pen += run.iter().map(|glyph| glyph.advance * size).sum::<f64>();
        }
        content.end_text();
        Ok(())
    }
}

fn lacking(c: char, text: &str) -> Error {
    let place = if text.chars().count() > 1 { format!(" in `{text}`") } else { String::new() };
    Error::new(format!("the PDF's font lacks {c} (U+{:04X}){place}", u32::from(c)))
        .help("write SVG instead, which uses the fonts of whatever shows it")
}

fn draw(content: &mut Content, shape: &Shape, fill: Option<Colour>, stroke: Option<(Colour, f64)>) {
    if let Some([red, green, blue]) = fill.map(channels) {
        content.set_fill_rgb(red, green, blue);
    }
    if let Some((colour, width)) = stroke {
        let ([red, green, blue], is_line) = (channels(colour), matches!(shape, Shape::Line(_)));
        content.set_stroke_rgb(red, green, blue).set_line_width(rounded(width));
        content.set_line_join(if is_line {
            LineJoinStyle::RoundJoin
        } else {
            LineJoinStyle::MiterJoin
        });
    }
    match shape {
        Shape::Rectangle(frame) => {
            let [x, y, width, height] = [frame.x, frame.y, frame.width, frame.height].map(rounded);
            content.rect(x, y, width, height);
        }
        &Shape::Circle((x, y), radius) => {
            let point = |(dx, dy): Point| (rounded(x + dx * radius), rounded(y + dy * radius));
            content.move_to(point((1.0, 0.0)).0, point((1.0, 0.0)).1);
            for (dx, dy) in [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)] {
                let [from, to, end] = [
                    (dx - dy * KAPPA, dy + dx * KAPPA),
                    (dx * KAPPA - dy, dy * KAPPA + dx),
                    (-dy, dx),
                ]
                .map(point);
                content.cubic_to(from.0, from.1, to.0, to.1, end.0, end.1);
            }
        }
        Shape::Line(points) | Shape::Polygon(points) => {
            for (index, &(x, y)) in points.iter().enumerate() {
                let go = if index == 0 { Content::move_to } else { Content::line_to };
                go(content, rounded(x), rounded(y));
            }
        }
    }
    if matches!(shape, Shape::Circle(..) | Shape::Polygon(_)) {
        content.close_path();
    }
    match (fill, stroke) {
        (Some(_), Some(_)) => content.fill_nonzero_and_stroke(),
        (Some(_), None) => content.fill_nonzero(),
        (None, _) => content.stroke(),
    };
}

impl Subset {
    fn code(&mut self, glyph: &Glyph, weight: Weight) -> [u8; 2] {
        let number = self.numbers.remap(glyph.id);
        // A glyph can stand in for another character's, as `)` does for `(` read from the right.
        let is_own = || {
            glyph
                .text
                .parse()
                .is_ok_and(|c| weight.face().glyph_index(c) == Some(GlyphId(glyph.id)))
        };
        if self.texts.get(&number).is_none_or(|known| *known != glyph.text && is_own()) {
            self.texts.insert(number, glyph.text.clone());
        }
        number.to_be_bytes()
    }

    /// Writes the font's objects, and returns the one that pages name.
    fn embed(&self, weight: Weight, pdf: &mut Pdf, next: &mut Ref) -> Ref {
        let [font, glyphs, descriptor, file, unicode] = [(); 5].map(|()| next.bump());
        let subset = subsetter::subset(weight.file(), 0, &self.numbers).expect("the font is sound");
        // A subset's name starts with six capitals that tell it from other subsets.
        let hash = self
            .numbers
            .remapped_gids()
            .fold(0u32, |hash, id| hash.wrapping_mul(31).wrapping_add(id.into()));
        let tag = String::from_iter(
            (0..6).map(|place| char::from(b'A' + (hash / 26u32.pow(place) % 26) as u8)),
        );
        let name = format!("{tag}+{}", NAMES[weight as usize].1);
        let (name, face) = (Name(name.as_bytes()), weight.face());
        let scaled = |units: i16| rounded(1000.0 * weight.in_ems(units));

        pdf.type0_font(font)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(unicode);
        pdf.cid_font(glyphs)
            .subtype(CidFontType::Type2)
            .base_font(name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor)
            .cid_to_gid_map_predefined(Name(b"Identity"))
            .widths()
            .consecutive(
                0,
                self.numbers.remapped_gids().map(|id| rounded(1000.0 * weight.advance(id))),
            );
        let bounds = face.global_bounding_box();
        pdf.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(
                scaled(bounds.x_min),
                scaled(bounds.y_min),
                scaled(bounds.x_max),
                scaled(bounds.y_max),
            ))
            .italic_angle(0.0)
            .ascent(scaled(face.ascender()))
            .descent(scaled(face.descender()))
            .cap_height(729.0)
            .stem_v(80.0)
            .font_file2(file);
        pdf.stream(file, &deflated(&subset))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), subset.len() as i32);
        let mut texts = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        self.texts
            .iter()
            .for_each(|(&number, text)| texts.pair_with_multiple(number, text.chars()));
        pdf.stream(unicode, &deflated(&texts.finish())).filter(Filter::FlateDecode);
        font
    }
}
