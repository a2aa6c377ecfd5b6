//! Styled text as a flat list, which every notation is parsed to and printed from.

/// Styles nested deeper than this, and marks past this many in one text, are left as text.
pub(super) const MAX_DEPTH: usize = 32;
pub(super) const MAX_MARKS: usize = 10_000;

/// A step through styled text. In a list of these, each `Open` has its `Close`, properly nested.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Piece {
    Text(String),
    Open(Style),
    Close(Style),
    Image(Image),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Style {
    Italic,
    Bold,
    Underline,
    Strike,
    Superscript,
    Subscript,
    SmallCaps,
    Link(String),
    /// For a light screen and for a dark one.
    Colour(String, String),
    /// One that only HTML can express.
    Other,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Image {
    pub(super) url: String,
    pub(super) alt: String,
    pub(super) width: String,
    pub(super) height: String,
    /// Whether it stands on a line of its own.
    pub(super) is_block: bool,
}

/// Adds text, joining it to any that comes just before, so that equal texts have equal lists.
pub(super) fn push_text(pieces: &mut Vec<Piece>, text: &str) {
    match pieces.last_mut() {
        _ if text.is_empty() => {}
        Some(Piece::Text(last)) => last.push_str(text),
        _ => pieces.push(Piece::Text(text.to_owned())),
    }
}

/// Whether a page could link to it without running anything.
pub(super) fn is_address(url: &str) -> bool {
    let schemes = ["http:", "https:", "mailto:", "data:image/"];
    !url.is_empty() && (!url.contains(':') || schemes.iter().any(|known| url.starts_with(known)))
}
