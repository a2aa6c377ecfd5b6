//! Reading and writing the HTML in the texts of ipuz and .jpz.
//!
//! Many files do not escape `<`, so it is taken as text unless it starts a known tag. A general
//! HTML parser would instead swallow the word in a clue such as `Say <word>`.

use html_escape::{decode_html_entities, encode_double_quoted_attribute, encode_text};

use super::html_tag::{BLOCK_IMAGE_CSS, SMALL_CAPS_CSS, Tag, tag_name};
use super::token::{Image, MAX_DEPTH, MAX_TOKENS, TextStyle, Token, push_text};

pub(super) fn parse(html: &str) -> Vec<Token> {
    let mut parser = Parser::default();
    let mut parts = html.split('<');
    parser.add_text(parts.next().unwrap_or_default());

    // Each of the remaining parts comes after a `<`.
    for part in parts {
        if let Some((inside, after_tag)) = part.split_once('>')
            && let Some(tag) = Tag::parse(inside)
            && (tag.is_closing || parser.is_within_limits())
        {
            parser.add_tag(tag);
            parser.add_text(after_tag);
        } else {
            parser.add_text("<");
            parser.add_text(part);
        }
    }

    parser.close_tags_from(0);
    parser.tokens
}

#[derive(Default)]
struct Parser {
    tokens: Vec<Token>,
    /// The tags that have not been closed, from the outermost to the innermost.
    open_tags: Vec<OpenTag>,
    line_has_text: bool,
    /// Whether a block has just begun or ended, so that whatever comes next must start a line.
    needs_new_line: bool,
}

struct OpenTag {
    name: String,
    style: Option<TextStyle>,
}

impl Parser {
    fn is_within_limits(&self) -> bool {
        self.open_tags.len() < MAX_DEPTH && self.tokens.len() < MAX_TOKENS
    }

    fn add_text(&mut self, text: &str) {
        let is_space_between_blocks = self.needs_new_line && text.trim().is_empty();
        if text.is_empty() || is_space_between_blocks {
            return;
        }

        self.start_line_if_needed();
        push_text(&mut self.tokens, &decode_html_entities(text));
        self.line_has_text = !text.ends_with('\n');
    }

    fn add_tag(&mut self, tag: Tag) {
        if tag.name == "br" {
            self.break_line();
        } else if tag.is_block() {
            self.needs_new_line = true;
        } else if tag.is_closing {
            if let Some(depth) = self.open_tags.iter().rposition(|open| open.name == tag.name) {
                self.close_tags_from(depth);
            }
        } else if tag.name == "img" {
            self.start_line_if_needed();
            self.tokens.push(Token::Image(tag.image()));
            self.line_has_text = true;
        } else if !tag.is_self_closing {
            self.start_line_if_needed();
            let style = tag.style();
            if let Some(style) = &style {
                self.tokens.push(Token::Open(style.clone()));
            }
            self.open_tags.push(OpenTag { name: tag.name, style });
        }
    }

    fn start_line_if_needed(&mut self) {
        if self.needs_new_line && self.line_has_text {
            self.break_line();
        }
        self.needs_new_line = false;
    }

    fn break_line(&mut self) {
        push_text(&mut self.tokens, "\n");
        self.line_has_text = false;
        self.needs_new_line = false;
    }

    /// Closes the open tag at `depth`, and all those inside it.
    fn close_tags_from(&mut self, depth: usize) {
        for tag in self.open_tags.drain(depth..).rev() {
            if let Some(style) = tag.style {
                self.tokens.push(Token::Close(style));
            }
        }
    }
}

pub(super) fn write(tokens: &[Token]) -> String {
    tokens.iter().map(write_token).collect()
}

fn write_token(token: &Token) -> String {
    match token {
        Token::Text(text) => encode_text(text).replace('\n', "<br>"),
        Token::Open(style) => format!("<{}{}>", tag_name(style), style_attributes(style)),
        Token::Close(style) => format!("</{}>", tag_name(style)),
        Token::Image(image) => format!("<img{}>", image_attributes(image)),
    }
}

fn style_attributes(style: &TextStyle) -> String {
    match style {
        TextStyle::SmallCaps => write_attributes(&[("style", SMALL_CAPS_CSS)]),
        TextStyle::Link { url } => write_attributes(&[("href", url)]),
        TextStyle::Colour { light, dark } => {
            write_attributes(&[("style", &format!("color:{light}")), ("data-dark", dark)])
        }
        _ => String::new(),
    }
}

fn image_attributes(image: &Image) -> String {
    write_attributes(&[
        ("src", &image.url),
        ("alt", &image.alt),
        ("width", &image.width),
        ("height", &image.height),
        ("style", if image.is_block { BLOCK_IMAGE_CSS } else { "" }),
    ])
}

/// Writes each attribute that has a value, with a space before it.
fn write_attributes(attributes: &[(&str, &str)]) -> String {
    attributes
        .iter()
        .filter(|(_, value)| !value.is_empty())
        .map(|(name, value)| format!(" {name}=\"{}\"", encode_double_quoted_attribute(value)))
        .collect()
}
