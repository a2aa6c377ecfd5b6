//! Painting pages as SVG. Each mark becomes one element, on a line of its own.

use super::canvas::Page;
use super::font::Weight;
use super::geometry::{Point, rounded};
use super::marks::{ImageMark, Mark, Shape, ShapeMark, TextDirection, TextMark};
use super::paper::MARGIN;
use super::style::{Anchor, Colour};

/// An inch has 96 CSS pixels and 72 points.
const PIXELS_PER_POINT: f64 = 96.0 / 72.0;
/// Text was measured in the first of these fonts. The others have similar widths.
const FONT_FAMILIES: &str = "DejaVu Sans Condensed, Helvetica, Arial, sans-serif";

/// Paints the pages one under another. Each ends one margin below its lowest mark.
pub(super) fn paint(pages: &[Page]) -> String {
    let mut groups = String::new();
    let mut height = 0.0;
    for page in pages {
        groups += &page_group(page, height);
        height += page.content_bottom() + MARGIN;
    }
    let width = pages.iter().map(|page| page.width).fold(0.0, f64::max);

    let root = Tag::new("svg")
        .attribute("xmlns", "http://www.w3.org/2000/svg")
        .length("width", (width * PIXELS_PER_POINT).round())
        .length("height", (height * PIXELS_PER_POINT).round())
        .attribute("viewBox", &format!("0 0 {} {}", rounded(width), rounded(height)))
        .attribute("font-family", &font_families(pages));
    let background =
        Tag::new("rect").length("width", width).length("height", height).attribute("fill", "white");
    root.enclosing(&format!("\n{}{groups}", background.empty()))
}

/// The user's own fonts, for a viewer that has them installed, and then the usual ones.
fn font_families(pages: &[Page]) -> String {
    let mut families = String::new();
    for font in pages.iter().take(1).flat_map(|page| page.fonts.own()) {
        let name = font.family.replace(|c: char| !c.is_alphanumeric() && c != ' ' && c != '-', "");
        families += &format!("'{name}', ");
    }
    families + FONT_FAMILIES
}

/// Paints one page, which starts at `top` in the whole picture.
fn page_group(page: &Page, top: f64) -> String {
    let mut elements = String::from("\n");
    for mark in &page.marks {
        elements += &match mark {
            Mark::Shape(mark) => shape_element(mark),
            Mark::Text(mark) => text_element(mark),
            Mark::Image(mark) => image_element(mark),
        };
    }
    let translation = format!("translate(0 {})", rounded(top));
    Tag::new("g").attribute("transform", &translation).enclosing(&elements)
}

fn shape_element(mark: &ShapeMark) -> String {
    let tag = match &mark.shape {
        Shape::Rectangle(frame) => Tag::new("rect")
            .length("x", frame.x)
            .length("y", frame.y)
            .length("width", frame.width)
            .length("height", frame.height),
        Shape::Circle { centre, radius } => {
            Tag::new("circle").length("cx", centre.x).length("cy", centre.y).length("r", *radius)
        }
        Shape::Polyline(points) => Tag::new("polyline")
            .attribute("points", &point_list(points))
            .attribute("stroke-linejoin", "round"),
        Shape::Polygon(points) => Tag::new("polygon").attribute("points", &point_list(points)),
    };
    let fill = match mark.fill {
        Some(colour) => hex_colour(colour),
        None => "none".to_owned(),
    };

    tag.attribute("fill", &fill)
        .attribute("stroke", &hex_colour(mark.stroke.colour))
        .length("stroke-width", mark.stroke.width)
        .empty()
}

fn image_element(mark: &ImageMark) -> String {
    Tag::new("image")
        .length("x", mark.frame.x)
        .length("y", mark.frame.y)
        .length("width", mark.frame.width)
        .length("height", mark.frame.height)
        .attribute("href", &mark.image.to_data_url())
        .empty()
}

fn text_element(mark: &TextMark) -> String {
    let style = mark.style;
    let mut tag = Tag::new("text")
        .length("x", mark.position.x)
        .length("y", mark.position.y)
        .length("font-size", style.size);

    // An attribute is left out where it would have its default value.
    if style.weight == Weight::Bold {
        tag = tag.attribute("font-weight", "bold");
    }
    if style.is_italic {
        tag = tag.attribute("font-style", "italic");
    }
    if style.colour != Colour::BLACK {
        tag = tag.attribute("fill", &hex_colour(style.colour));
    }
    if mark.direction == TextDirection::RightToLeft {
        tag = tag.attribute("direction", "rtl");
    }

    // SVG anchors a line at its start or its end, and the direction decides which side that is.
    match (style.anchor, mark.direction) {
        (Anchor::Middle, _) => tag = tag.attribute("text-anchor", "middle"),
        (Anchor::Right, TextDirection::LeftToRight)
        | (Anchor::Left, TextDirection::RightToLeft) => tag = tag.attribute("text-anchor", "end"),
        (Anchor::Left, TextDirection::LeftToRight)
        | (Anchor::Right, TextDirection::RightToLeft) => {}
    }

    tag.enclosing(&html_escape::encode_text(&mark.text))
}

fn hex_colour(colour: Colour) -> String {
    format!("#{:06x}", colour.0)
}

fn point_list(points: &[Point]) -> String {
    let pairs: Vec<String> =
        points.iter().map(|point| format!("{},{}", rounded(point.x), rounded(point.y))).collect();
    pairs.join(" ")
}

/// The name and attributes of an element. Nothing is escaped, so no attribute may hold users' text.
struct Tag {
    name: &'static str,
    attributes: String,
}

impl Tag {
    fn new(name: &'static str) -> Self {
        Self { name, attributes: String::new() }
    }

    fn attribute(mut self, name: &str, value: &str) -> Self {
        self.attributes.extend([" ", name, "=\"", value, "\""]);
        self
    }

    fn length(self, name: &str, value: f64) -> Self {
        self.attribute(name, &rounded(value).to_string())
    }

    /// Writes an element that has no content.
    fn empty(self) -> String {
        format!("<{}{}/>\n", self.name, self.attributes)
    }

    /// Writes an element around `content`, which must already be valid XML.
    fn enclosing(self, content: &str) -> String {
        let Self { name, attributes } = self;
        format!("<{name}{attributes}>{content}</{name}>\n")
    }
}
