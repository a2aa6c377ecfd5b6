//! Styled text as a flat list of tokens, which is the form that all the notations share.

/// Markup that is nested more deeply than this is left as text.
pub(super) const MAX_DEPTH: usize = 32;
/// Once a text has this many tokens, any further markup in it is left as text.
pub(super) const MAX_TOKENS: usize = 10_000;

/// One piece of styled text. In a list of tokens, each `Open` has its `Close`, properly nested.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    Text(String),
    Open(TextStyle),
    Close(TextStyle),
    Image(Image),
}

impl Token {
    pub(super) fn is_text(&self) -> bool {
        matches!(self, Self::Text(_))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum TextStyle {
    Italic,
    Bold,
    Underline,
    Strike,
    Superscript,
    Subscript,
    SmallCaps,
    Link {
        url: String,
    },
    /// One colour is for a light screen, and the other for a dark one.
    Colour {
        light: String,
        dark: String,
    },
    /// A style that only HTML can express.
    Other,
}

/// An image within a text. A field that the file does not give is empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Image {
    pub(super) url: String,
    /// The description that is shown where the image cannot be.
    pub(super) alt: String,
    pub(super) width: String,
    pub(super) height: String,
    /// Whether the image stands on a line of its own.
    pub(super) is_block: bool,
}

impl Image {
    /// Whether the address holds the picture itself.
    pub(super) fn is_embedded(&self) -> bool {
        self.url.starts_with("data:image/")
    }
}

/// Adds text to a list of tokens. It joins any text that comes just before, so that the same styled
/// text always gives the same list.
pub(super) fn push_text(tokens: &mut Vec<Token>, text: &str) {
    if text.is_empty() {
        return;
    }
    match tokens.last_mut() {
        Some(Token::Text(last)) => last.push_str(text),
        _ => tokens.push(Token::Text(text.to_owned())),
    }
}

/// Whether a page could link to this address without running any code, as `javascript:` would.
pub(super) fn is_safe_url(url: &str) -> bool {
    const SAFE_SCHEMES: [&str; 4] = ["http:", "https:", "mailto:", "data:image/"];
    let is_relative = !url.is_empty() && !url.contains(':');
    is_relative || SAFE_SCHEMES.iter().any(|scheme| url.starts_with(scheme))
}
