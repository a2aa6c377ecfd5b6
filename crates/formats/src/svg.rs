//! Just enough SVG for both puzzles' pictures.

use textwrap::core::Fragment;
use textwrap::wrap_algorithms::wrap_first_fit;
use unicode_width::UnicodeWidthChar;

use crate::text::printable;

#[derive(Default)]
pub(crate) struct Svg {
    body: String,
    /// The page's width, if it is read from the right.
    mirror: Option<f64>,
}

impl Svg {
    /// A page whose [`Self::across`] counts from the right.
    pub(crate) fn mirrored(width: f64) -> Self {
        Self { mirror: Some(width), ..Self::default() }
    }

    /// The coordinate of what is `x` from the edge where reading starts.
    pub(crate) fn across(&self, x: f64) -> f64 {
        self.mirror.map_or(x, |width| width - x)
    }

    /// Adds text that starts `x` from the edge where reading starts.
    pub(crate) fn text_from(&mut self, (x, y): (f64, f64), size: f64, style: &str, text: &str) {
        let anchor = match self.mirror {
            None => "",
            Some(_) if text.chars().any(is_right_to_left) => r#" direction="rtl""#,
            Some(_) => RIGHT_ALIGNED,
        };
        self.text((self.across(x), y), size, &format!("{style}{anchor}"), text);
    }

    /// Adds a number that ends `x` from the edge where reading starts.
    pub(crate) fn number_to(&mut self, (x, y): (f64, f64), size: f64, style: &str, number: &str) {
        let anchor = if self.mirror.is_some() { "" } else { RIGHT_ALIGNED };
        self.text((self.across(x), y), size, &format!("{style}{anchor}"), number);
    }

    /// Adds an element that holds no user's text.
    pub(crate) fn shape(&mut self, element: String) {
        self.body.extend([&element, "\n"]);
    }

    /// `style` holds further attributes, each after a space.
    pub(crate) fn text(&mut self, (x, y): (f64, f64), size: f64, style: &str, text: &str) {
        let text = printable(text);
        let text = html_escape::encode_text(&text);
        self.shape(format!(
            r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}"{style}>{text}</text>"#
        ));
    }

    pub(crate) fn finish(self, width: f64, height: f64) -> String {
        let size = format!(r#"width="{width:.0}" height="{height:.0}""#);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" {size} viewBox=\"0 0 {width:.0} {height:.0}\" \
             font-family=\"Helvetica, Arial, sans-serif\">\n<rect {size} fill=\"white\"/>\n{}</svg>\n",
            self.body
        )
    }
}

pub(crate) const BOLD: &str = r#" font-weight="bold""#;
pub(crate) const CENTRED: &str = r#" text-anchor="middle""#;
const RIGHT_ALIGNED: &str = r#" text-anchor="end""#;

/// Whether it is a letter of Hebrew, Arabic or another of the blocks that Unicode sets aside for
/// right-to-left scripts. Their digits run from left to right.
pub(crate) fn is_right_to_left(c: char) -> bool {
    c.is_alphabetic()
        && matches!(u32::from(c), 0x590..=0x8FF | 0xFB1D..=0xFDFF | 0xFE70..=0xFEFF | 0x10800..=0x10FFF | 0x1E800..=0x1EFFF)
}

/// The width of a character in ems, erring wide, since the font is the viewer's choice.
pub(crate) fn ems(c: char) -> f64 {
    match c {
        'i' | 'j' | 'l' | 'I' | ' ' | '.' | ',' | '\'' | ':' | ';' | '!' => 0.32,
        'f' | 'r' | 't' | '-' | '(' | ')' => 0.41,
        'm' | 'w' | 'M' | 'W' => 0.95,
        _ if c.is_uppercase() => 0.73,
        _ => [0.0, 0.62, 1.0][c.width().unwrap_or(1).min(2)],
    }
}

/// Text that is not broken, measured in the caller's unit, and the gap after it.
#[derive(Debug)]
struct Piece {
    text: String,
    width: f64,
    gap: f64,
}

impl Fragment for Piece {
    fn width(&self) -> f64 {
        self.width
    }

    fn whitespace_width(&self) -> f64 {
        self.gap
    }

    fn penalty_width(&self) -> f64 {
        0.0
    }
}

/// Breaks text into lines no wider than `room`, between words where it can.
pub(crate) fn wrap(text: &str, room: f64, width: impl Fn(char) -> f64) -> Vec<String> {
    let fit = |texts: Vec<String>, gap: &str| -> Vec<String> {
        let measure = |text: &str| text.chars().map(&width).sum();
        let piece = |text: String| Piece { width: measure(&text), gap: measure(gap), text };
        let join = |line: &[Piece]| Vec::from_iter(line.iter().map(|p| &*p.text)).join(gap);
        wrap_first_fit(&Vec::from_iter(texts.into_iter().map(piece)), &[room])
            .into_iter()
            .map(join)
            .collect()
    };
    // A word that is wider than a line comes out as several.
    let parts = |word: &str| fit(word.chars().map(String::from).collect(), "");
    text.lines()
        .flat_map(|line| fit(line.split_whitespace().flat_map(parts).collect(), " "))
        .collect()
}
