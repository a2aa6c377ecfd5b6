//! Italics as an author types them, and as a page shows them.
//!
//! In typed text, italics stand between `<i>` and `</i>`. A tag with no partner is ordinary text.

use super::token::{TextStyle, Token, push_text};
use super::{Prose, html, plain};

const OPEN: &str = "<i>";
const CLOSE: &str = "</i>";

impl Prose {
    pub(in crate::xword) fn from_typed(typed: &str) -> Self {
        let mut tokens = Vec::new();
        let mut rest = typed;
        while let Some((before, opened)) = rest.split_once(OPEN)
            && let Some((italic, after)) = opened.split_once(CLOSE)
        {
            push_text(&mut tokens, before);
            if !italic.is_empty() {
                tokens.push(Token::Open(TextStyle::Italic));
                push_text(&mut tokens, italic);
                tokens.push(Token::Close(TextStyle::Italic));
            }
            rest = after;
        }
        push_text(&mut tokens, rest);
        Self::from_tokens(&tokens, || html::write(&tokens))
    }

    /// The text with its italics, and with no other style.
    pub(in crate::xword) fn to_typed(&self) -> String {
        if !self.is_styled() {
            return self.text.clone();
        }
        with_italics_marked(self.tokens(), OPEN, CLOSE)
    }

    /// For each character of the printed text that is not white space, whether it is in italics.
    /// Breaking the text into lines changes only its white space, so this holds for the lines too.
    pub(in crate::xword) fn italic_characters(&self) -> Vec<bool> {
        // These control characters stand for the two ends of italics.
        const START: &str = "\u{2}";
        const END: &str = "\u{3}";

        if !self.is_styled() {
            return Vec::new();
        }
        let mut tokens = self.tokens();
        tokens.retain(|token| !matches!(token, Token::Image(image) if image.is_embedded()));

        let mut depth = 0usize;
        let mut flags = Vec::new();
        for character in with_italics_marked(tokens, START, END).chars() {
            if START.contains(character) {
                depth += 1;
            } else if END.contains(character) {
                depth = depth.saturating_sub(1);
            } else if !character.is_whitespace() {
                flags.push(depth > 0);
            }
        }
        flags
    }
}

fn with_italics_marked(mut tokens: Vec<Token>, start: &str, end: &str) -> String {
    for token in &mut tokens {
        match token {
            Token::Open(TextStyle::Italic) => *token = Token::Text(start.to_owned()),
            Token::Close(TextStyle::Italic) => *token = Token::Text(end.to_owned()),
            _ => {}
        }
    }
    plain::write(&tokens)
}
