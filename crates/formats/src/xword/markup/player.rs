//! Writing styled text as the tree that the player in an HTML page takes.

use serde_json::{Value, json};

use super::plain::describe;
use super::token::{TextStyle, Token};

/// A link may only lead to another site or to a mail program.
const LINK_SCHEMES: [&str; 3] = ["http:", "https:", "mailto:"];

pub(super) fn write(tokens: &[Token], picture_name: &str) -> Value {
    let mut parts = Vec::new();
    // For each style that is open, this has the parts that came before it.
    let mut outer_parts = Vec::new();
    for token in tokens {
        match token {
            Token::Text(text) if text.is_empty() => {}
            Token::Text(text) => parts.push(json!(text)),
            Token::Image(image) if image.is_embedded() => {
                let description = if image.alt.is_empty() { picture_name } else { &image.alt };
                parts.push(json!({ "image": image.url, "description": description }));
            }
            Token::Image(image) => parts.push(json!(describe(image))),
            Token::Open(_) => outer_parts.push(std::mem::take(&mut parts)),
            Token::Close(style) => {
                let children = std::mem::replace(&mut parts, outer_parts.pop().unwrap_or_default());
                parts.push(styled(style, children));
            }
        }
    }
    parts.into()
}

fn styled(style: &TextStyle, children: Vec<Value>) -> Value {
    let tag = match style {
        TextStyle::Italic => "i",
        TextStyle::Bold => "b",
        TextStyle::Underline => "u",
        TextStyle::Strike => "s",
        TextStyle::Superscript => "sup",
        TextStyle::Subscript => "sub",
        TextStyle::SmallCaps => "small",
        TextStyle::Link { .. } | TextStyle::Colour { .. } | TextStyle::Other => "span",
    };
    let mut part = json!({ "tag": tag, "children": children });
    match style {
        TextStyle::Link { url } if LINK_SCHEMES.iter().any(|scheme| url.starts_with(scheme)) => {
            part["link"] = json!(url);
        }
        TextStyle::Colour { light, dark } => {
            part["light"] = json!(light);
            part["dark"] = json!(dark);
        }
        _ => {}
    }
    part
}
