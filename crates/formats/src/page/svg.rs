//! Painting pages as SVG.

use super::font::Weight;
use super::marks::{Anchor, Colour, MARGIN, Mark, Page, Point, Shape, Type};

const PIXELS_PER_POINT: f64 = 96.0 / 72.0;

pub(super) fn paint(pages: &[Page]) -> String {
    let (mut body, mut height) = (String::new(), 0.0);
    for page in pages {
        body += &format!("<g transform=\"translate(0 {})\">\n", number(height));
        body.extend(page.marks.iter().map(|mark| element(mark) + "\n"));
        body += "</g>\n";
        height += page.depth() + MARGIN;
    }
    let width = pages.iter().map(|page| page.width).fold(0.0, f64::max);
    let [wide, high] = [width, height].map(|points| (points * PIXELS_PER_POINT).round());
    let [width, height] = [width, height].map(number);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{wide}\" height=\"{high}\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"DejaVu Sans Condensed, Helvetica, Arial, sans-serif\">\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"white\"/>\n{body}</svg>\n"
    )
}

fn number(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}

fn colour(colour: Colour) -> String {
    format!("#{colour:06x}")
}

fn points(points: &[Point]) -> String {
    Vec::from_iter(points.iter().map(|&(x, y)| format!("{},{}", number(x), number(y)))).join(" ")
}

fn element(mark: &Mark) -> String {
    let (shape, fill, stroke) = match mark {
        Mark::Text { text, at, style, is_right_to_left } => {
            return text_element(text, *at, style, *is_right_to_left);
        }
        Mark::Shape { shape, fill, stroke } => (shape, fill, stroke),
    };
    let opening = match shape {
        Shape::Rectangle(frame) => {
            let [x, y, width, height] = [frame.x, frame.y, frame.width, frame.height].map(number);
            format!(r#"rect x="{x}" y="{y}" width="{width}" height="{height}""#)
        }
        &Shape::Circle((x, y), radius) => {
            format!(r#"circle cx="{}" cy="{}" r="{}""#, number(x), number(y), number(radius))
        }
        Shape::Line(own) => format!(r#"polyline points="{}" stroke-linejoin="round""#, points(own)),
        Shape::Polygon(own) => format!(r#"polygon points="{}""#, points(own)),
    };
    let stroke = stroke.map(|(own, width)| {
        format!(r#" stroke="{}" stroke-width="{}""#, colour(own), number(width))
    });
    format!(
        r#"<{opening} fill="{}"{}/>"#,
        fill.map_or("none".into(), colour),
        stroke.unwrap_or_default()
    )
}

fn text_element(text: &str, (x, y): Point, style: &Type, is_right_to_left: bool) -> String {
    let mut attributes = String::new();
    let mut add = |is_wanted: bool, name: &str, value: &str| {
        attributes.extend(is_wanted.then(|| format!(r#" {name}="{value}""#)));
    };
    add(style.weight == Weight::Bold, "font-weight", "bold");
    add(style.colour != 0, "fill", &colour(style.colour));
    add(is_right_to_left, "direction", "rtl");
    add(style.anchor == Anchor::Middle, "text-anchor", "middle");
    let far_side = if is_right_to_left { Anchor::Left } else { Anchor::Right };
    add(style.anchor == far_side, "text-anchor", "end");
    let ([x, y, size], text) = ([x, y, style.size].map(number), html_escape::encode_text(text));
    format!(r#"<text x="{x}" y="{y}" font-size="{size}"{attributes}>{text}</text>"#)
}
