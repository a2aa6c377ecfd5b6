//! The HTML of ipuz and .jpz. A `<` that opens no known tag is text, since many files do not
//! escape it.

use html_escape::{decode_html_entities, encode_double_quoted_attribute, encode_text};

use super::piece::{Image, MAX_DEPTH, MAX_MARKS, Piece, Style, is_address, push_text};

/// The first tag for a style is the one that is written.
const STYLE_TAGS: [(&str, Style); 12] = [
    ("i", Style::Italic),
    ("b", Style::Bold),
    ("u", Style::Underline),
    ("s", Style::Strike),
    ("sup", Style::Superscript),
    ("sub", Style::Subscript),
    ("em", Style::Italic),
    ("cite", Style::Italic),
    ("strong", Style::Bold),
    ("ins", Style::Underline),
    ("strike", Style::Strike),
    ("del", Style::Strike),
];
/// These start and end a line.
const BLOCK_TAGS: [&str; 15] = [
    "p",
    "div",
    "ul",
    "ol",
    "li",
    "blockquote",
    "center",
    "pre",
    "hr",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
];
const OTHER_TAGS: [&str; 11] =
    ["br", "img", "a", "span", "font", "small", "big", "code", "tt", "mark", "abbr"];

struct Tag<'a> {
    name: String,
    attributes: &'a str,
    closes: bool,
    is_empty: bool,
}

pub(in crate::xword) fn is_tag(name: &str) -> bool {
    STYLE_TAGS.iter().any(|(tag, _)| *tag == name)
        || BLOCK_TAGS.contains(&name)
        || OTHER_TAGS.contains(&name)
}

impl<'a> Tag<'a> {
    /// The tag at the start of what follows a `<`, and the text after it.
    fn parse(input: &'a str) -> Option<(Self, &'a str)> {
        let (tag, after) = input.split_once('>')?;
        let body = tag.trim_start_matches('/');
        let name_end = body.find(|c: char| c.is_whitespace() || c == '/').unwrap_or(body.len());
        let (name, attributes) = body.split_at(name_end);
        let name = name.to_ascii_lowercase();
        let (closes, is_empty) = (tag.starts_with('/'), tag.ends_with('/'));
        // In `a<b and c>d` there is no tag.
        let are_attributes =
            attributes.contains('=') || attributes.trim_matches([' ', '/']).is_empty();
        (is_tag(&name) && are_attributes)
            .then_some((Self { name, attributes, closes, is_empty }, after))
    }

    fn attribute(&self, wanted: &str) -> String {
        let mut rest = self.attributes;
        while let Some((names, after)) = rest.split_once('=') {
            let after = after.trim_start();
            let parts = match after.chars().next() {
                Some(quote @ ('"' | '\'')) => after[1..].split_once(quote),
                _ => after.split_once(char::is_whitespace),
            };
            let value;
            (value, rest) = parts.unwrap_or((after, ""));
            let name = names.split_whitespace().next_back().unwrap_or_default();
            if name.eq_ignore_ascii_case(wanted) {
                return decode_html_entities(value).into_owned();
            }
        }
        String::new()
    }

    /// The tag's inline CSS, without spaces or a final semicolon.
    fn css(&self) -> String {
        self.attribute("style").replace(' ', "").trim_end_matches(';').to_owned()
    }

    fn image(&self) -> Image {
        let [url, alt, width, height] =
            ["src", "alt", "width", "height"].map(|name| self.attribute(name));
        Image { url, alt, width, height, is_block: self.css() == "display:block" }
    }

    /// None for a `span` that only groups text, and for a link that could run something.
    fn style(&self) -> Option<Style> {
        if let Some((_, style)) = STYLE_TAGS.iter().find(|(tag, _)| *tag == self.name) {
            return Some(style.clone());
        }
        let css = self.css();
        let colour = css.strip_prefix("color:").filter(|colour| !colour.contains(';'));
        Some(match (self.name.as_str(), colour) {
            ("a", _) => Style::Link(Some(self.attribute("href")).filter(|url| is_address(url))?),
            ("span", _) if self.attributes.trim().is_empty() => return None,
            ("span", _) if css == "font-variant:small-caps" => Style::SmallCaps,
            ("span", Some(light)) => {
                let dark = Some(self.attribute("data-dark")).filter(|dark| !dark.is_empty());
                Style::Colour(light.to_owned(), dark.unwrap_or_else(|| light.to_owned()))
            }
            _ => Style::Other,
        })
    }
}

#[derive(Default)]
struct Parser {
    pieces: Vec<Piece>,
    open: Vec<(String, Option<Style>)>,
    line_has_text: bool,
    /// A block has begun or ended, so whatever comes next starts a line.
    owes_break: bool,
}

impl Parser {
    fn text(&mut self, text: &str) {
        if text.is_empty() || self.owes_break && text.trim().is_empty() {
            return;
        }
        self.start_line_if_owed();
        push_text(&mut self.pieces, &decode_html_entities(text));
        self.line_has_text = !text.ends_with('\n');
    }

    fn start_line_if_owed(&mut self) {
        if std::mem::take(&mut self.owes_break) && self.line_has_text {
            self.text("\n");
        }
    }

    fn tag(&mut self, tag: Tag) {
        match tag.name.as_str() {
            "br" => {
                self.owes_break = false;
                self.text("\n");
            }
            name if BLOCK_TAGS.contains(&name) => self.owes_break = true,
            name if tag.closes => {
                if let Some(depth) = self.open.iter().rposition(|(open, _)| open == name) {
                    self.close_down_to(depth);
                }
            }
            "img" => {
                self.start_line_if_owed();
                self.pieces.push(Piece::Image(tag.image()));
                self.line_has_text = true;
            }
            _ if tag.is_empty => {}
            _ => {
                self.start_line_if_owed();
                let style = tag.style();
                self.pieces.extend(style.clone().map(Piece::Open));
                self.open.push((tag.name, style));
            }
        }
    }

    fn close_down_to(&mut self, depth: usize) {
        let styles = self.open.drain(depth..).rev().filter_map(|(_, style)| style);
        self.pieces.extend(styles.map(Piece::Close));
    }
}

pub(super) fn parse(html: &str) -> Vec<Piece> {
    let mut parser = Parser::default();
    let mut parts = html.split('<');
    parser.text(parts.next().unwrap_or_default());
    for part in parts {
        let has_room = parser.open.len() < MAX_DEPTH && parser.pieces.len() < MAX_MARKS;
        match Tag::parse(part).filter(|(tag, _)| has_room || tag.closes) {
            Some((tag, after)) => {
                parser.tag(tag);
                parser.text(after);
            }
            None => {
                parser.text("<");
                parser.text(part);
            }
        }
    }
    parser.close_down_to(0);
    parser.pieces
}

pub(super) fn write(pieces: &[Piece]) -> String {
    let mut html = String::new();
    for piece in pieces {
        html += &match piece {
            Piece::Text(text) => encode_text(text).replace('\n', "<br>"),
            Piece::Open(style) => format!("<{}{}>", tag_name(style), style_attributes(style)),
            Piece::Close(style) => format!("</{}>", tag_name(style)),
            Piece::Image(Image { url, alt, width, height, is_block }) => {
                let css = if *is_block { "display:block" } else { "" };
                let size = attributes(&[("width", width), ("height", height), ("style", css)]);
                format!("<img{}{size}>", attributes(&[("src", url), ("alt", alt)]))
            }
        };
    }
    html
}

pub(super) fn tag_name(style: &Style) -> &'static str {
    match STYLE_TAGS.iter().find(|(_, known)| known == style) {
        Some((tag, _)) => tag,
        None if matches!(style, Style::Link(_)) => "a",
        None => "span",
    }
}

fn style_attributes(style: &Style) -> String {
    match style {
        Style::SmallCaps => attributes(&[("style", "font-variant:small-caps")]),
        Style::Link(url) => attributes(&[("href", url)]),
        Style::Colour(light, dark) => {
            attributes(&[("style", &format!("color:{light}")), ("data-dark", dark)])
        }
        _ => String::new(),
    }
}

fn attributes(pairs: &[(&str, &str)]) -> String {
    let given = pairs.iter().filter(|(_, value)| !value.is_empty());
    given
        .map(|(name, value)| format!(" {name}=\"{}\"", encode_double_quoted_attribute(value)))
        .collect()
}
