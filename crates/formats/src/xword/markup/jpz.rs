//! Writing the small part of HTML that .jpz allows.
//!
//! It has only italics, bold, superscripts and subscripts. Plain text that stands beside one of
//! those goes into a `span`. So does text with a space at either end, which a reader would trim.

use super::html_tag::tag_name;
use super::plain::describe;
use super::token::{TextStyle, Token, push_text};

pub(super) fn write(tokens: &[Token], escape: impl Fn(&str) -> String) -> String {
    let tokens = keep_supported(tokens);
    let has_styles = tokens.len() > 1;

    let mut xml = String::new();
    let mut depth = 0;
    for token in &tokens {
        match token {
            Token::Text(text) if depth == 0 && (has_styles || text.trim() != text) => {
                xml += &format!("<span>{}</span>", escape(text));
            }
            Token::Text(text) => xml += &escape(text),
            Token::Open(style) => {
                xml += &format!("<{}>", tag_name(style));
                depth += 1;
            }
            Token::Close(style) => {
                xml += &format!("</{}>", tag_name(style));
                depth -= 1;
            }
            // Every image has been replaced by its description.
            Token::Image(_) => {}
        }
    }
    xml
}

/// Drops the styles that .jpz lacks, and replaces each image by its description.
fn keep_supported(tokens: &[Token]) -> Vec<Token> {
    use TextStyle::{Bold, Italic, Subscript, Superscript};

    let mut kept = Vec::new();
    for token in tokens {
        match token {
            Token::Text(text) => push_text(&mut kept, text),
            Token::Image(image) => push_text(&mut kept, describe(image)),
            Token::Open(style) | Token::Close(style) => {
                if matches!(style, Italic | Bold | Superscript | Subscript) {
                    kept.push(token.clone());
                }
            }
        }
    }
    kept
}
